// Takes the last privileges away, and starts the script's shell.
#include "launcher.h"
#include <linux/close_range.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>

enum { SCRIPT_FD = 9 }; // the shell reads its text here

static void reset_signals(void) {
  sigset_t none;
  sigemptyset(&none);
  must(sigprocmask(SIG_SETMASK, &none, NULL), "unblock signals", "");
  if (signal(SIGPIPE, SIG_DFL) == SIG_ERR) fail("restore SIGPIPE", "");
}

static void connect_streams(const int output[2]) {
  int errors = find_instruction("merge-output") ? output[0] : output[1];
  must(dup2(output[0], STDOUT_FILENO), "connect standard output", "");
  must(dup2(errors, STDERR_FILENO), "connect standard error", "");
  must(syscall(SYS_close_range, CHANNEL_FD, ~0u, CLOSE_RANGE_CLOEXEC),
       "close the launcher's descriptors", "");
}

static void offer_text(const char *text) {
  int fd = must(memfd_create("script", MFD_CLOEXEC), "hold the script", "");
  if (!write_all(fd, text, strlen(text))) fail("hold the script", "");
  must(lseek(fd, 0, SEEK_SET), "hold the script", "");
  must(dup2(fd, SCRIPT_FD), "hold the script", "");
  must(fcntl(SCRIPT_FD, F_SETFD, 0), "hold the script", "");
}

static _Noreturn void become_script(const int output[2], int line) {
  // Out of the way of SCRIPT_FD.
  int init = must(fcntl(line, F_DUPFD_CLOEXEC, SCRIPT_FD + 1),
                    "move a descriptor", "");
  // Its own session: one group to signal, and no terminal to control.
  must(setsid(), "start a session", "");
  reset_signals();
  connect_streams(output);
  drop_capabilities();
  int bell = make_bell();
  restrict_files();
  int listener = restrict_calls();
  if (listener < 0) listener = bell;
  if (listener >= 0) send_descriptors(init, "L", &listener, 1);

  char **command = find_instruction("execute");
  if (!command) _exit(0); // a probe, which has now tried every layer
  offer_text(need_instruction("script")[0]);
  limit_open_files();
  const char *folder = need_instruction("chdir")[0];
  must(chdir(folder), "enter", folder);
  execve(command[0], command, need_instruction("environment"));
  fail("run", command[0]);
}

// Returns once the shell runs, or has failed to and said why.
struct script start_script(const int output[2]) {
  int pair[2];
  must(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair),
       "make a socket pair", "");
  struct script script = {must(fork(), "start the script", ""), -1};
  release(pair[script.pid == 0 ? 0 : 1]);
  if (script.pid == 0) become_script(output, pair[1]);
  char byte;
  while (recv(pair[0], &byte, 1, MSG_PEEK) > 0)
    receive_descriptors(pair[0], &script.socket_requests, 1);
  release(pair[0]);
  return script;
}
