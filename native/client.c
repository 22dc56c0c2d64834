// A job's `stepfence`. It hands its call to the job's supervisor, relays signals
// and streams, and exits as it is told. It is static, so a step's LD_PRELOAD
// loads nothing into it. src/supervisor/client-caller.ts is the other side.
#include "launcher.h"
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/stat.h>

// From the supervisor: one of these bytes, a size, and that many bytes.
enum {
  WRITE_STDOUT = '1',
  WRITE_STDERR = '2',
  PASS_INPUT = 'P', // a token for the new connection
  COPY_INPUT = 'C', // the same
  EXECUTE = 'X',    // the number of arguments, those, and the environment
  EXIT = 'E',       // the status
};
// To the supervisor: two bytes. A write is answered with its kind and errno.
enum { SIGNALLED = 'S' };

static const int RELAYED[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR2};

static char socket_path[PATH_MAX];
static int supervisor;

static _Noreturn void fail_without_supervisor(void) {
  dprintf(STDERR_FILENO,
          "stepfence: The job's supervisor cannot be reached (%s), so no guarded "
          "step can run. It may have been killed, or have run out of memory. "
          "Run the job again.\n",
          strerror(errno));
  const char *outputs = getenv("GITHUB_OUTPUT");
  int fd = outputs ? open(outputs, O_WRONLY | O_APPEND) : -1;
  if (fd >= 0) dprintf(fd, "exit-code=%d\n", OWN_FAILURE);
  _exit(OWN_FAILURE);
}

static int open_connection(char **const *message) {
  int fd = connect_to(socket_path, 0);
  if (fd < 0 || !send_message(fd, message)) fail_without_supervisor();
  return fd;
}

static void tell(int kind, int value) {
  // If the supervisor has gone, the next read says so.
  (void)write_all(supervisor, (char[]){(char)kind, (char)value}, 2);
}

static void relay_signal(int number) {
  int interrupted = errno;
  tell(SIGNALLED, number);
  errno = interrupted;
}

static void set_handler(int number, void (*handler)(int)) {
  if (signal(number, handler) == SIG_ERR) fail("handle a signal", "");
}

static bool is_one_output(void) {
  struct stat out, errors;
  return fstat(STDOUT_FILENO, &out) == 0 && fstat(STDERR_FILENO, &errors) == 0 &&
         out.st_dev == errors.st_dev && out.st_ino == errors.st_ino;
}

static char *flag(bool is_set) { return is_set ? "1" : ""; }

static int send_call(int argc, char **argv) {
  char pid[16], count[16], folder[PATH_MAX];
  snprintf(pid, sizeof pid, "%d", getpid());
  snprintf(count, sizeof count, "%d", argc - 1);
  if (!getcwd(folder, sizeof folder)) fail("find the current folder", "");
  char *heading[] = {"call",
                     pid,
                     folder,
                     describe_inherited(),
                     flag(isatty(STDOUT_FILENO)),
                     flag(isatty(STDERR_FILENO)),
                     flag(is_one_output()),
                     count,
                     NULL};
  return open_connection((char **[]){heading, argv + 1, environ, NULL});
}

static int open_input_connection(char *token) {
  return open_connection((char **[]){(char *[]){"input", token, NULL}, NULL});
}

// Node cannot take a descriptor, so it gives this connection to the program
// that it starts, and that asks for it: see inherit.c.
static void pass_input(char *token) {
  int fd = open_input_connection(token);
  char request;
  if (read_all(fd, &request, 1)) send_descriptors(fd, "I", (int[]){STDIN_FILENO}, 1);
  release(fd);
}

// In a process of its own, so that neither direction can hold up the other.
static void copy_input(char *token) {
  if (must(fork(), "copy standard input", "") > 0) return;
  must(prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0), "copy standard input", "");
  for (size_t i = 0; i < COUNT(RELAYED); i++) set_handler(RELAYED[i], SIG_IGN);
  release(supervisor);
  int fd = open_input_connection(token);
  static char buffer[1 << 16];
  for (ssize_t count; (count = read_some(STDIN_FILENO, buffer, sizeof buffer)) > 0;)
    if (!write_all(fd, buffer, (size_t)count)) break;
  _exit(0);
}

static _Noreturn void execute(char *bytes, uint32_t size) {
  size_t count;
  char **fields = split_fields(bytes, size, &count);
  size_t argc = number(fields[0]);
  char **variables = fields + 1 + argc;
  memmove(fields, fields + 1, argc * sizeof *fields);
  fields[argc] = NULL;
  set_handler(SIGPIPE, SIG_DFL);
  execve(fields[0], fields, variables);
  fail("run", fields[0]);
}

static void obey(int kind, char *bytes, uint32_t size) {
  if (kind == EXIT) _exit((unsigned char)bytes[0]);
  if (kind == EXECUTE) execute(bytes, size);
  if (kind == PASS_INPUT) pass_input(bytes);
  else if (kind == COPY_INPUT) copy_input(bytes);
  else if (kind == WRITE_STDOUT || kind == WRITE_STDERR)
    tell(kind, write_all(kind - '0', bytes, size) ? 0 : errno);
  else fail("understand the supervisor", "");
}

// `self` is this program's path, in the `bin` of the job's folder.
void run_client(const char *self, int argc, char **argv) {
  int length = (int)(strrchr(self, '/') - self);
  snprintf(socket_path, sizeof socket_path, "%.*s/../private/socket", length, self);
  if (getenv("STEPFENCE_ENDS_WITH_PARENT"))
    must(prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0), "follow the parent", "");
  fill_closed_streams();
  set_handler(SIGPIPE, SIG_IGN);
  supervisor = send_call(argc, argv);
  for (size_t i = 0; i < COUNT(RELAYED); i++) set_handler(RELAYED[i], relay_signal);
  for (;;) {
    char kind, *bytes;
    uint32_t size;
    if (!read_all(supervisor, &kind, 1) || !(bytes = receive_bytes(supervisor, &size)))
      fail_without_supervisor();
    obey(kind, bytes, size);
    free(bytes);
  }
}
