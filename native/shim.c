// The interpreter of a job's `stepfence`. A shell in its place would be loaded
// with the step's LD_PRELOAD, which this static program ignores.
#include "launcher.h"
#include <limits.h>
#include <stdio.h>

// The shim's text ends at a NUL. Then come these, each ending in one too, and
// the names of the variables to set aside.
enum { NODE, TOOL, RUNNER_TEMP, PREFIX, NAMES, MOST_FIELDS = 64 };

static void set_variable(const char *name, const char *value) {
  must(setenv(name, value, true), "set", name);
}

static void set_aside(const char *prefix, const char *name) {
  const char *value = getenv(name);
  if (!value) return;
  char renamed[NAME_MAX];
  snprintf(renamed, sizeof renamed, "%s%s", prefix, name);
  set_variable(renamed, value);
  must(unsetenv(name), "unset", name);
}

// From the flag on: the shim's path, then the tool's own arguments.
void start_tool(char **argv) {
  static char text[8 * PATH_MAX];
  const char *shim = argv[1];
  int fd = must(open(shim, O_RDONLY | O_CLOEXEC), "open", shim);
  char *end = text + must(read(fd, text, sizeof text - 1), "read", shim);
  char *fields[MOST_FIELDS];
  size_t count = 0;
  for (char *next = text + strlen(text) + 1; next < end && count < MOST_FIELDS;
       next += strlen(next) + 1)
    fields[count++] = next;
  errno = EINVAL;
  if (count < NAMES) fail("understand", shim);

  for (size_t i = NAMES; i < count; i++) set_aside(fields[PREFIX], fields[i]);
  set_variable("RUNNER_TEMP", fields[RUNNER_TEMP]);
  argv[0] = fields[NODE];
  argv[1] = fields[TOOL];
  execv(argv[0], argv);
  fail("run", argv[0]);
}
