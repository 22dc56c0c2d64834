// The parts of the view in which the kernel shows the step's own namespaces.
#include "launcher.h"
#include <dirent.h>
#include <limits.h>
#include <stdio.h>

enum { KERNEL_MOUNT = PLAIN_MOUNT | MOUNT_ATTR_NOEXEC };
static const char *const NO_OPTIONS[] = {NULL};

static int open_entry(int folder, const char *name) {
  return openat(folder, name, O_PATH | O_NOFOLLOW | O_CLOEXEC);
}

static void make_read_only(int folder, const char *name) {
  int place = open_entry(folder, name);
  if (place < 0 && errno == ENOENT) return;
  int tree = copy_tree(open_entry(folder, name), READ_ONLY_MOUNT, name);
  attach(tree, must(place, "open", name), name);
}

static bool is_guarded(const struct dirent *entry) {
  pid_t pid = atoi(entry->d_name);
  // Init is not dumpable, so its files are root's. For other accounts it gets no
  // mount, which careful readers of /proc would take for an attack.
  if (pid == getpid()) return geteuid() == 0;
  if (pid > 0) return pid == 1;
  // The links lead into the folder of the process that follows them.
  return entry->d_type != DT_LNK && entry->d_name[0] != '.';
}

// Root needs no capability to write most of /proc/sys, to change the mode of any
// file for the whole machine, or to make init the OOM killer's first choice. So
// only the folders of the step's processes are left writable.
void show_proc(int root, const char *path) {
  int tree = must(new_filesystem("proc", NO_OPTIONS, KERNEL_MOUNT), "mount", path);
  attach(tree, open_place(root, path, FOLDER), path);
  int proc = open_place(root, path, FOLDER);
  DIR *folder = fdopendir(must(openat(proc, ".", O_RDONLY | O_CLOEXEC), "list", path));
  if (!folder) fail("list", path);
  for (struct dirent *entry; (errno = 0, entry = readdir(folder));)
    if (is_guarded(entry)) make_read_only(proc, entry->d_name);
  if (errno) fail("list", path);
  must(closedir(folder), "close", path);
  release(proc);
}

void show_queues(int root, const char *path) {
  int tree = new_filesystem("mqueue", NO_OPTIONS, KERNEL_MOUNT);
  if (tree < 0 && errno == ENODEV) return; // the kernel has none
  attach(must(tree, "mount", path), open_place(root, path, FOLDER), path);
}

static int open_below(int root, const char *folder, const char *name) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  return open_place(root, path, EXISTING);
}

// A sysfs lists the cards of the namespace that mounted it. Only those folders
// are taken from a new one: the rest stays the machine's, with its cgroups.
void show_cards(int root, const char *path) {
  int list = open_below(root, path, "class/net");
  if (list < 0) return;
  int sysfs = new_filesystem("sysfs", NO_OPTIONS, KERNEL_MOUNT | MOUNT_ATTR_RDONLY);
  // A user namespace may mount none where the machine masks a part of its own.
  if (sysfs < 0 && errno == EPERM) {
    release(list);
    return;
  }
  // Parts can be copied only from what is mounted. The last copy covers it.
  attach(must(sysfs, "mount", path), list, path);
  sysfs = open_below(root, path, "class/net");
  int cards = open_below(root, path, "devices/virtual/net");
  if (cards >= 0)
    attach(copy_tree(open_entry(sysfs, "devices/virtual/net"), 0, path), cards, path);
  attach(copy_tree(open_entry(sysfs, "class/net"), 0, path), sysfs, path);
}
