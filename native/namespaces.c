// Enters the namespaces that a plan names, and gives up the privilege after.
#include "launcher.h"
#include <grp.h>
#include <linux/capability.h>
#include <sched.h>
#include <stdio.h>
#include <sys/prctl.h>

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

static void enter_user_namespace(void) {
  uid_t user = geteuid();
  gid_t group = getegid();
  must(unshare(CLONE_NEWUSER), "make a user namespace", "");
  write_setting("/proc/self/setgroups", "deny");
  map_to_itself("/proc/self/uid_map", user);
  map_to_itself("/proc/self/gid_map", group);
}

// A mount that is made here reaches no other namespace.
static void enter_mount_namespace(void) {
  must(unshare(CLONE_NEWNS), "make a mount namespace", "");
  must(syscall(SYS_mount, NULL, "/", NULL, MS_REC | MS_SLAVE, NULL),
       "keep the mounts apart", "");
}

void join_namespaces(const char *pid, int kinds) {
  int other = must(syscall(SYS_pidfd_open, number(pid), 0), "join the namespaces of", pid);
  must(setns(other, kinds), "join the namespaces of", pid);
  release(other);
}

// For the monitor. Its next child starts in the step's PID namespace.
void enter_namespaces(void) {
  char **account = find_instruction("become"), **other = find_instruction("join");
  bool has_user_namespace = find_instruction("user-namespace");
  if (account) become(account);
  if (other) {
    join_namespaces(other[0], CLONE_NEWNS | (has_user_namespace ? CLONE_NEWUSER : 0));
  } else {
    if (has_user_namespace) enter_user_namespace();
    enter_mount_namespace();
  }
  char **holder = find_instruction("share");
  if (holder) enter_shared_namespaces(holder[0]);
  else must(unshare(CLONE_NEWPID), "make a PID namespace", "");
}

void drop_capabilities(void) {
  uint64_t kept =
      find_instruction("keep-dac-override") ? 1u << CAP_DAC_OVERRIDE : 0;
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
