// The three ways to the privilege that namespaces take, and giving it up.
#include "launcher.h"
#include <grp.h>
#include <linux/capability.h>
#include <sched.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

// sudo closes all but the standard descriptors, so they wait in a socket that
// stands in for standard input. What sudo says is reported if it fails.
int rerun_under_sudo(char *sudo, char *launcher) {
  report_to_supervisor();
  int pair[2];
  must(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair),
       "make a socket pair", "");
  send_descriptors(pair[0], "D", (int[]){0, 1, 2, CHANNEL_FD}, INHERITED_FDS);
  must(dup2(pair[1], STDIN_FILENO), "redirect standard input", "");
  must(dup2(must(memfd_create("complaint", MFD_CLOEXEC), "listen to", sudo),
            STDERR_FILENO),
       "listen to", sudo);
  pid_t pid = must(fork(), "run", sudo);
  if (pid == 0) {
    execv(sudo, (char *[]){sudo, "-n", launcher, "--stepfence-resume", NULL});
    fail("run", sudo);
  }
  int status;
  must(waitpid(pid, &status, 0), "wait for", sudo);
  char complaint[1024] = {0};
  if (status && pread(STDERR_FILENO, complaint, sizeof complaint - 1, 0) > 0)
    report("fail", complaint);
  return exit_code_of(status);
}

void resume_under_sudo(void) {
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
}

// Keeps the permitted capabilities that are in `mask`, and makes them effective.
static void hold_capabilities(uint64_t mask) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct sets[2];
  must(syscall(SYS_capget, &header, sets), "read the capabilities", "");
  for (int i = 0; i < 2; i++) {
    sets[i].permitted &= (uint32_t)(mask >> (32 * i));
    sets[i].effective = sets[i].permitted;
    sets[i].inheritable = 0;
  }
  must(syscall(SYS_capset, &header, sets), "set the capabilities", "");
}

// Becomes the caller again at once, so that what the launcher makes is theirs.
static void become(char **arguments) {
  uid_t user = (uid_t)number(arguments[0]);
  gid_t group = (gid_t)number(arguments[1]);
  gid_t *groups = NULL;
  size_t count = 0;
  for (char **text = arguments + 2; *text; text++) {
    groups = resize(groups, (count + 1) * sizeof *groups);
    groups[count++] = (gid_t)number(*text);
  }
  must(prctl(PR_SET_KEEPCAPS, 1, 0, 0, 0), "keep the capabilities", "");
  must(setgroups(count, groups), "set the groups", "");
  must(setresgid(group, group, group), "become group", arguments[1]);
  must(setresuid(user, user, user), "become user", arguments[0]);
  hold_capabilities(UINT64_MAX);
  free(groups);
}

static void write_setting(const char *path, const char *text) {
  int fd = must(open(path, O_WRONLY | O_CLOEXEC), "open", path);
  if (!write_all(fd, text, strlen(text))) fail("write", path);
  release(fd);
}

static void map_to_itself(const char *path, unsigned id) {
  char line[32];
  snprintf(line, sizeof line, "%u %u 1", id, id);
  write_setting(path, line);
}

static void enter_user_namespace(char **) {
  uid_t user = geteuid();
  gid_t group = getegid();
  must(unshare(CLONE_NEWUSER), "make a user namespace", "");
  write_setting("/proc/self/setgroups", "deny");
  map_to_itself("/proc/self/uid_map", user);
  map_to_itself("/proc/self/gid_map", group);
}

// The next child is the first process of the PID namespace.
static void isolate(char **) {
  must(unshare(CLONE_NEWPID), "make a PID namespace", "");
}

void enter_namespaces(void) {
  static const struct handler handlers[] = {
      {"become", 2, become},
      {"user-namespace", 0, enter_user_namespace},
      {"isolate", 0, isolate},
  };
  apply_instructions(handlers, COUNT(handlers));
}

void drop_capabilities(void) {
  uint64_t kept =
      find_instruction("override-modes", 0) ? 1u << CAP_DAC_OVERRIDE : 0;
  must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges", "");
  for (unsigned capability = 0; capability < 64; capability++) {
    if ((kept >> capability) & 1) continue;
    if (prctl(PR_CAPBSET_DROP, capability, 0, 0, 0) == 0) continue;
    // Past the last one; or unprivileged, where no_new_privs does the same job.
    if (errno == EINVAL || errno == EPERM) break;
    fail("drop the capabilities", "");
  }
  hold_capabilities(kept);
}
