// Under `background: job` a role's steps share network, PID and IPC namespaces.
// A launcher that runs no script holds them, and each step's launcher enters.
// src/sandbox/shared-namespaces.ts is the other side.
#include "launcher.h"
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>

// For a step's monitor, whose next child then starts in them.
void enter_shared_namespaces(const char *holder) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%s/fd/%d", holder, RELAY_NAMESPACE_FD);
  int relay = open(path, O_RDONLY | O_CLOEXEC);
  // Without veth, the relay has no namespace of its own.
  if (relay < 0 && errno != ENOENT) fail("open", path);
  join_namespaces(holder, CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC);
  if (relay >= 0) adopt_veth(relay);
  // Here, and not in init, so that the next step to start can count on them.
  add_listeners();
}

// For the holder's init. As the namespace's first process it takes no signal
// from a step, and when it ends the kernel ends every other.
void hold_namespaces(int from_monitor, const char *outer_pid) {
  if (signal(SIGCHLD, SIG_IGN) == SIG_ERR) fail("ignore SIGCHLD", "");
  report("holding", outer_pid);
  struct pollfd watched[] = {{from_monitor, POLLIN, 0}, {CHANNEL_FD, POLLIN, 0}};
  must(poll(watched, COUNT(watched), -1), "hold the namespaces", "");
}

// The supervisor is about to check the step's copies of `.git`, and keep what is
// in them, so what the step left must not change them any more. False if a
// process has one of their files open for writing.
bool freeze_git_copies(char **paths) {
  for (; *paths; paths++) {
    struct mount_attr attributes = {.attr_set = MOUNT_ATTR_RDONLY};
    int place = must(open_source(*paths), "open", *paths);
    long result = syscall(SYS_mount_setattr, place, "", AT_EMPTY_PATH | AT_RECURSIVE,
                          &attributes, sizeof attributes);
    if (result < 0 && errno != EBUSY) fail("restrict the mount at", *paths);
    release(place);
    if (result < 0) return false;
  }
  return true;
}
