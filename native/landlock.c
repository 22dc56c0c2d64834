// The constants are spelled out, because headers lag the kernel.
#include "launcher.h"
#include <stdio.h>
#include <sys/stat.h>

enum {
  EXECUTE = 1 << 0,
  WRITE_FILE = 1 << 1,
  READ_FILE = 1 << 2,
  READ_FOLDER = 1 << 3,
  MAKE_CHARACTER_DEVICE = 1 << 6,
  MAKE_BLOCK_DEVICE = 1 << 11,
  REFER = 1 << 13,        // ABI 2
  TRUNCATE = 1 << 14,     // ABI 3
  IOCTL_DEVICE = 1 << 15, // ABI 5
  // ABI 9. It concerns only sockets that were made outside the sandbox.
  CONNECT = 1 << 16,

  READ = EXECUTE | READ_FILE | READ_FOLDER,
  WRITE = (CONNECT - 1) & ~(MAKE_CHARACTER_DEVICE | MAKE_BLOCK_DEVICE),
  ON_FILES =
      EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | IOCTL_DEVICE | CONNECT,
};
enum { SCOPE_ABSTRACT_SOCKETS = 1 << 0, SCOPE_SIGNALS = 1 << 1 }; // ABI 6
enum { ASK_VERSION = 1, RULE_PATH_BENEATH = 1 };

struct ruleset {
  uint64_t files, network, scopes;
};
struct __attribute__((packed)) rule {
  uint64_t rights;
  int32_t fd;
};

static int ruleset;
static uint64_t handled;

static uint64_t rights_known_to(int abi) {
  uint64_t rights = REFER - 1;
  if (abi >= 2) rights |= REFER;
  if (abi >= 3) rights |= TRUNCATE;
  if (abi >= 5) rights |= IOCTL_DEVICE;
  if (abi >= 9) rights |= CONNECT;
  return rights;
}

static void add_rule(int fd, uint64_t rights, const char *path) {
  struct stat file;
  must(fstat(fd, &file), "examine", path);
  if (!S_ISDIR(file.st_mode)) rights &= ON_FILES;
  struct rule rule = {rights & handled, fd};
  if (!rule.rights) return;
  // EBADFD: it is on no disk, and needs no rule.
  if (syscall(SYS_landlock_add_rule, ruleset, RULE_PATH_BENEATH, &rule, 0) < 0 &&
      errno != EBADFD)
    fail("add a Landlock rule for", path);
}

// A path that cannot be opened stays forbidden.
static void allow(char **paths, uint64_t rights) {
  for (; *paths; paths++) {
    int fd = open_source(*paths);
    if (fd < 0) continue;
    add_rule(fd, rights, *paths);
    release(fd);
  }
}

static void may_list(char **paths) { allow(paths, READ_FOLDER); }
static void may_read(char **paths) { allow(paths, READ); }
static void may_write(char **paths) { allow(paths, WRITE); }
static void may_connect(char **paths) { allow(paths, CONNECT); }

// So that `cat /dev/stdin` works when standard input is a file or a terminal.
static void allow_standard_input(void) {
  struct stat input;
  must(fstat(STDIN_FILENO, &input), "examine", "standard input");
  if (S_ISDIR(input.st_mode)) {
    errno = EISDIR; // it would be a door to all that lies around it
    fail("use", "standard input");
  }
  add_rule(STDIN_FILENO, READ_FILE, "standard input");
}

void restrict_files(void) {
  static const struct handler handlers[] = {
      {"may-list", may_list},
      {"may-read", may_read},
      {"may-write", may_write},
      {"may-connect", may_connect},
  };
  int abi = must(syscall(SYS_landlock_create_ruleset, NULL, 0, ASK_VERSION),
                 "use Landlock", "");
  const char *needed = need_instruction("landlock")[0];
  if ((uint64_t)abi < number(needed)) {
    char versions[64];
    snprintf(versions, sizeof versions, "%s (this kernel has %d)", needed, abi);
    errno = ENOTSUP;
    fail("use Landlock ABI", versions);
  }
  handled = rights_known_to(abi);
  // Steps that share their namespaces may signal and reach each other.
  bool is_scoped = abi >= 6 && !find_instruction("share");
  struct ruleset attributes = {
      .files = handled,
      .scopes = is_scoped ? SCOPE_ABSTRACT_SOCKETS | SCOPE_SIGNALS : 0};
  ruleset = must(
      syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
      "make a Landlock ruleset", "");
  apply_instructions(handlers, COUNT(handlers));
  allow_standard_input();
  must(syscall(SYS_landlock_restrict_self, ruleset, 0), "enforce Landlock", "");
  release(ruleset);
}
