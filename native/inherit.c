// A process inherits its umask and resource limits. A step's must be carried as
// text past the supervisor, which has its own, and past sudo, which resets them.
#include "launcher.h"
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>

// The umask, then each resource's soft and hard limit.
char *describe_inherited(void) {
  static char text[64 * RLIM_NLIMITS];
  mode_t mask = umask(0);
  umask(mask);
  char *end = text + sprintf(text, "%u", mask);
  for (int resource = 0; resource < RLIM_NLIMITS; resource++) {
    struct rlimit limit;
    must(getrlimit(resource, &limit), "read the resource limits", "");
    end += sprintf(end, " %llu %llu", limit.rlim_cur, limit.rlim_max);
  }
  return text;
}

// Only root can raise a hard limit. Others get the most that they can.
static void set_limit(int resource, struct rlimit wanted) {
  if (setrlimit(resource, &wanted) == 0) return;
  struct rlimit most;
  must(getrlimit(resource, &most), "read the resource limits", "");
  most.rlim_cur = wanted.rlim_cur < most.rlim_max ? wanted.rlim_cur : most.rlim_max;
  must(setrlimit(resource, &most), "set the resource limits", "");
}

void apply_inherited(char *text) {
  umask((mode_t)strtoul(text, &text, 10));
  for (int resource = 0; *text; resource++) {
    rlim_t soft = strtoull(text, &text, 10), hard = strtoull(text, &text, 10);
    set_limit(resource, (struct rlimit){soft, hard});
  }
}

// Standard input is a connection to the client, which answers with its own.
static void take_client_input(void) {
  int input;
  if (!write_all(STDIN_FILENO, "I", 1)) fail("ask for standard input", "");
  receive_descriptors(STDIN_FILENO, &input, 1);
  must(dup2(input, STDIN_FILENO), "connect standard input", "");
  release(input);
}

// Starts a program as if the client had. The arguments are what the client
// inherited, "input" to take its standard input or else "", and the command.
void start_for_client(char **arguments) {
  if (*arguments[1]) take_client_input();
  apply_inherited(arguments[0]);
  execv(arguments[2], arguments + 2);
  fail("run", arguments[2]);
}
