// Runs one approved command outside the sandbox, on the stub's streams. The
// supervisor gives the command, its folder and its environment.
#include "launcher.h"
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

enum { STUB_FD = 3, GRACE_MS = 1000 };
enum { SUDO, INPUT, PROGRAM, ARGV };
enum { NO_INPUT, ANY_INPUT, CHECKED_INPUT };

// Shows the supervisor all of the input, and waits for its word. Returns a copy
// that the step cannot change.
static int checked_input(int from) {
  static char buffer[1 << 16];
  int copy = must(memfd_create("input", MFD_CLOEXEC), "hold the input", "");
  for (;;) {
    struct pollfd watched[] = {{STUB_FD, POLLIN, 0}, {from, POLLIN, 0}};
    must(poll(watched, COUNT(watched), -1), "wait for the input", "");
    if (watched[0].revents) _exit(128 + SIGKILL);
    size_t count =
        (size_t)must(read(from, buffer, sizeof buffer), "read the input", "");
    if (count == 0) break;
    if (!write_all(copy, buffer, count) ||
        !write_all(STDOUT_FILENO, buffer, count))
      fail("hold the input", "");
  }
  must(shutdown(STDOUT_FILENO, SHUT_WR), "show the input", "");
  if (!read_all(STDIN_FILENO, buffer, 1)) _exit(OWN_FAILURE);
  must(lseek(copy, 0, SEEK_SET), "hold the input", "");
  return copy;
}

static _Noreturn void become_command(char **arguments, const int streams[3],
                                     const sigset_t *mask) {
  must(setsid(), "start a session", "");
  must(sigprocmask(SIG_SETMASK, mask, NULL), "unblock signals", "");
  int first =
      number(arguments[INPUT]) == NO_INPUT ? STDOUT_FILENO : STDIN_FILENO;
  for (int fd = first; fd <= STDERR_FILENO; fd++)
    must(dup2(streams[fd], fd), "connect a stream", "");
  execv(arguments[PROGRAM], arguments + ARGV);
  fail("run", arguments[PROGRAM]);
}

static void signal_group(char *sudo, pid_t group, int signal) {
  if (kill(-group, signal) < 0 && errno != ESRCH && errno != EPERM)
    fail("end the lifted command", "");
  if (!*sudo) return;
  // What sudo started is root's, so only sudo can end it.
  char command[64];
  snprintf(command, sizeof command, "kill -%d -%d", signal, group);
  pid_t pid = must(fork(), "run", sudo);
  if (pid == 0) {
    execv(sudo, (char *[]){sudo, "-n", "/bin/sh", "-c", command, NULL});
    fail("run", sudo);
  }
  must(waitpid(pid, NULL, 0), "wait for", sudo);
}

// The command is not reaped meanwhile, so that its id cannot be reused.
static void end_command(char *sudo, pid_t pid) {
  signal_group(sudo, pid, SIGTERM);
  siginfo_t ended = {0};
  for (int waited = 0; waited < GRACE_MS && !ended.si_pid; waited += 10) {
    must(usleep(10000), "wait for the lifted command", "");
    must(waitid(P_PID, (id_t)pid, &ended, WEXITED | WNOHANG | WNOWAIT),
         "wait for the lifted command", "");
  }
  signal_group(sudo, pid, SIGKILL);
}

// sudo's path or nothing, the kind of input, the program, its argv.
// Exits as the command did, and the supervisor tells the stub.
int lift(char **arguments) {
  must(fcntl(STUB_FD, F_SETFD, FD_CLOEXEC), "take the stub's connection", "");
  if (!write_all(STUB_FD, "L", 1)) fail("answer the stub", "");
  must(poll(&(struct pollfd){STUB_FD, POLLIN, 0}, 1, -1), "hear the stub", "");
  int streams[3];
  receive_descriptors(STUB_FD, streams, 3);
  if (number(arguments[INPUT]) == CHECKED_INPUT)
    streams[0] = checked_input(streams[0]);

  sigset_t child, before;
  sigemptyset(&child);
  sigaddset(&child, SIGCHLD);
  must(sigprocmask(SIG_BLOCK, &child, &before), "block SIGCHLD", "");
  int ended = must(signalfd(-1, &child, SFD_CLOEXEC), "watch for SIGCHLD", "");
  pid_t pid = must(fork(), "start", arguments[PROGRAM]);
  if (pid == 0) become_command(arguments, streams, &before);

  int status;
  do {
    struct pollfd watched[] = {{STUB_FD, POLLIN, 0}, {ended, POLLIN, 0}};
    must(poll(watched, COUNT(watched), -1), "wait for", arguments[PROGRAM]);
    if (watched[0].revents) {
      end_command(arguments[SUDO], pid);
      return 128 + SIGKILL;
    }
    struct signalfd_siginfo signal;
    must(read(ended, &signal, sizeof signal), "read SIGCHLD", "");
  } while (!must(waitpid(pid, &status, WNOHANG), "wait for the command", ""));
  return exit_code_of(status);
}
