// Opens paths without following any link. A plan holds only real paths, so a
// link on the way is one that a step planted.
#include "launcher.h"
#include <limits.h>
#include <linux/openat2.h>
#include <stdio.h>
#include <sys/stat.h>

static int open_exactly(int folder, const char *path, uint64_t flags) {
  struct open_how how = {.flags = flags | O_PATH | O_CLOEXEC,
                         .resolve = RESOLVE_NO_SYMLINKS};
  return (int)syscall(SYS_openat2, folder, path, &how, sizeof how);
}

int open_source(const char *path) { return open_exactly(AT_FDCWD, path, 0); }

// Makes the folders above `path`. `name` is left pointing at its last part.
int open_parent(int root, const char *path, const char **name) {
  *name = strrchr(path, '/') + 1;
  char parent[PATH_MAX];
  snprintf(parent, sizeof parent, "%.*s", (int)(*name - path - 1), path);
  return open_place(root, parent, FOLDER);
}

// Opens `path` as it will be seen under `root`. An EXISTING place may be a link
// itself, and is -1 when missing. The other kinds are made if need be.
int open_place(int root, const char *path, enum place place) {
  const char *relative = path[0] && path[1] ? path + 1 : ".";
  uint64_t flags = place == FOLDER ? O_DIRECTORY : O_NOFOLLOW;
  int fd = open_exactly(root, relative, flags);
  if (fd >= 0) return fd;
  if (place == EXISTING && (errno == ENOENT || errno == ENOTDIR)) return -1;
  if (errno != ENOENT) fail("mount on", path);

  const char *name;
  int parent = open_parent(root, path, &name);
  int made = place == FOLDER ? mkdirat(parent, name, 0755)
                             : mknodat(parent, name, S_IFREG | 0644, 0);
  if (made < 0 && errno != EEXIST) fail("make", path);
  fd = must(open_exactly(parent, name, flags), "mount on", path);
  release(parent);
  return fd;
}
