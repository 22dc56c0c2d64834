// Starts the monitor through sudo, where user namespaces cannot be used.
#include "launcher.h"
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

// sudo closes all but the standard descriptors, so they wait in a socket that
// stands in for standard input. What sudo says is reported if it fails.
int rerun_under_sudo(char *sudo, char *launcher) {
  report_to_supervisor();
  int pair[2];
  must(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair),
       "make a socket pair", "");
  int inherited[INHERITED_FDS] = {0, 1, 2, CHANNEL_FD, NODE_IPC_FD};
  send_descriptors(pair[0], "D", inherited, INHERITED_FDS);
  must(dup2(pair[1], STDIN_FILENO), "redirect standard input", "");
  int words = must(memfd_create("sudo", MFD_CLOEXEC), "listen to", sudo);
  must(dup2(words, STDOUT_FILENO), "listen to", sudo);
  must(dup2(words, STDERR_FILENO), "listen to", sudo);
  pid_t pid = must(fork(), "run", sudo);
  if (pid == 0) {
    execv(sudo, (char *[]){sudo, "-n", launcher, "--stepfence-resume",
                           describe_inherited(), NULL});
    fail("run", sudo);
  }
  int status;
  must(waitpid(pid, &status, 0), "wait for", sudo);
  char complaint[1024] = {0};
  if (status && pread(words, complaint, sizeof complaint - 1, 0) > 0)
    report("fail", complaint);
  return exit_code_of(status);
}

void resume_under_sudo(char *inherited) {
  int fds[INHERITED_FDS];
  receive_descriptors(STDIN_FILENO, fds, INHERITED_FDS);
  // They arrive on the very numbers that they must take, so move them away.
  for (int i = 0; i < INHERITED_FDS; i++) {
    int moved = fcntl(fds[i], F_DUPFD, 2 * INHERITED_FDS);
    release(fds[i]);
    fds[i] = must(moved, "move a descriptor", "");
  }
  for (int i = 0; i < INHERITED_FDS; i++) {
    must(dup2(fds[i], i), "move a descriptor", "");
    release(fds[i]);
  }
  apply_inherited(inherited);
}
