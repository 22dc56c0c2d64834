// Builds the script's view of the disk in an empty root, then enters it.
#include "launcher.h"
#include <linux/mount.h>
#include <sys/stat.h>

enum {
  DETACH = 2, // MNT_DETACH: <sys/mount.h> clashes with <linux/mount.h>
  PLAIN = MOUNT_ATTR_NOSUID | MOUNT_ATTR_NODEV,
  READ_ONLY = PLAIN | MOUNT_ATTR_RDONLY,
  // A device stays writable on a read-only mount, but its mode does not.
  DEVICE = MOUNT_ATTR_NOSUID | MOUNT_ATTR_RDONLY,
};

static int root;

static bool configure(int context, const char *const *options) {
  for (; *options; options += 2) {
    int kind = options[1] ? FSCONFIG_SET_STRING : FSCONFIG_SET_FLAG;
    if (syscall(SYS_fsconfig, context, kind, options[0], options[1], 0) < 0)
      return false;
  }
  return syscall(SYS_fsconfig, context, FSCONFIG_CMD_CREATE, NULL, NULL, 0) == 0;
}

// `options` are pairs of a key and its value, or NULL for a flag. -1 on failure.
int new_filesystem(const char *type, const char *const *options, int flags) {
  int context = (int)syscall(SYS_fsopen, type, FSOPEN_CLOEXEC);
  if (context < 0) return -1;
  int tree = configure(context, options)
                 ? (int)syscall(SYS_fsmount, context, FSMOUNT_CLOEXEC, flags)
                 : -1;
  release(context);
  return tree;
}

static void set_flags(int tree, int depth, uint64_t flags, const char *path) {
  struct mount_attr attributes = {.attr_set = flags};
  must(syscall(SYS_mount_setattr, tree, "", AT_EMPTY_PATH | depth, &attributes,
               sizeof attributes),
       "restrict the mount at", path);
}

// Takes `source` over.
static int copy_tree(int source, uint64_t flags, const char *path) {
  must(source, "open", path);
  int how = OPEN_TREE_CLONE | OPEN_TREE_CLOEXEC | AT_EMPTY_PATH | AT_RECURSIVE;
  int tree = must(syscall(SYS_open_tree, source, "", how), "bind", path);
  release(source);
  if (flags) set_flags(tree, AT_RECURSIVE, flags, path);
  return tree;
}

// Takes both descriptors over.
static void attach(int tree, int place, const char *path) {
  must(syscall(SYS_move_mount, tree, "", place, "",
               MOVE_MOUNT_F_EMPTY_PATH | MOVE_MOUNT_T_EMPTY_PATH),
       "mount on", path);
  release(tree);
  release(place);
}

static void attach_at(int tree, const char *path) {
  struct stat top;
  must(fstat(must(tree, "mount", path), &top), "mount", path);
  enum place place = S_ISDIR(top.st_mode) ? FOLDER : PLAIN_FILE;
  attach(tree, open_place(root, path, place), path);
}

static void bind_path(const char *source, const char *target, uint64_t flags) {
  attach_at(copy_tree(open_source(source), flags, source), target);
}

// source, target
static void show(char **paths) { bind_path(paths[0], paths[1], READ_ONLY); }
static void share(char **paths) { bind_path(paths[0], paths[1], PLAIN); }
static void device(char **paths) { bind_path(paths[0], paths[0], DEVICE); }

// The kernel makes these with no permissions, which would stop the runner's own
// clean-up if the supervisor were killed before it could remove them.
static void unlock_work_folder(int work) {
  static const char *const made[] = {"work", "work/incompat",
                                     "work/incompat/volatile"};
  for (size_t i = 0; i < COUNT(made); i++)
    if (fchmodat(work, made[i], 0700, 0) < 0 && errno != ENOENT)
      fail("set the mode of the overlay's", made[i]);
}

// lower, upper, work, target. Where the kernel refuses, the lower folder is
// shown read-only.
static void overlay(char **paths) {
  int layers[3];
  struct fd_path names[3];
  for (int i = 0; i < 3; i++) {
    layers[i] = must(open_source(paths[i]), "open", paths[i]);
    names[i] = path_of(layers[i]);
  }
  // Without `volatile`, each step would end by syncing the whole disk.
  const char *options[] = {"lowerdir",  names[0].text, "upperdir", names[1].text,
                           "workdir",   names[2].text, "volatile", NULL,
                           "userxattr", NULL,          NULL};
  int tree = new_filesystem("overlay", options, PLAIN);
  unlock_work_folder(layers[2]);
  for (int i = 0; i < 3; i++) release(layers[i]);
  if (tree >= 0) {
    attach_at(tree, paths[3]);
    return;
  }
  report("no-overlay", paths[0]);
  bind_path(paths[0], paths[3], READ_ONLY);
}

// path, mode
static void tmpfs(char **arguments) {
  const char *options[] = {"mode", arguments[1], NULL};
  attach_at(new_filesystem("tmpfs", options, PLAIN), arguments[0]);
}

// Read-only, because root needs no capability to write most of /proc/sys.
static void proc(char **paths) {
  const char *options[] = {NULL};
  attach_at(new_filesystem("proc", options, READ_ONLY | MOUNT_ATTR_NOEXEC),
            paths[0]);
}

static void terminals(char **paths) {
  const char *options[] = {"ptmxmode", "0666", "mode", "0620", NULL};
  attach_at(new_filesystem("devpts", options, MOUNT_ATTR_NOSUID), paths[0]);
}

static void folder(char **paths) {
  release(open_place(root, paths[0], FOLDER));
}

// path, text
static void file(char **arguments) {
  const char *path = arguments[0], *name;
  int parent = open_parent(root, path, &name);
  int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
  int fd = must(openat(parent, name, flags, 0444), "make", path);
  if (!write_all(fd, arguments[1], strlen(arguments[1]))) fail("write", path);
  release(fd);
  release(parent);
}

// path, target. What is there already stays.
static void symbolic_link(char **paths) {
  const char *name;
  int parent = open_parent(root, paths[0], &name);
  if (symlinkat(paths[1], parent, name) < 0 && errno != EEXIST)
    fail("make the link", paths[0]);
  release(parent);
}

// A file of the view, a folder, then the names in it to cover with that file:
// each that exists, even if it is a link.
static void cover(char **paths) {
  int parent = open_place(root, paths[1], EXISTING);
  if (parent < 0) return;
  for (char **name = paths + 2; *name; name++) {
    int place = openat(parent, *name, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    if (place < 0 && errno == ENOENT) continue;
    int source = open_place(root, paths[0], EXISTING);
    attach(copy_tree(source, READ_ONLY, paths[0]), must(place, "cover", *name),
           *name);
  }
  release(parent);
}

// Makes one mount read-only, once the mount points in it are made.
static void seal(char **paths) {
  int place = open_place(root, paths[0], FOLDER);
  set_flags(place, 0, READ_ONLY, paths[0]);
  release(place);
}

// A part of the view so far, and where to show it once more.
static void repeat(char **paths) {
  int source = open_place(root, paths[0], FOLDER);
  attach_at(copy_tree(source, 0, paths[0]), paths[1]);
}

// A mount of the view so far, and its new place.
static void move(char **paths) {
  attach_at(open_place(root, paths[0], FOLDER), paths[1]);
}

static void unmount(char **paths) {
  int place = open_place(root, paths[0], FOLDER);
  must(syscall(SYS_umount2, path_of(place).text, DETACH), "unmount", paths[0]);
  release(place);
}

void build_view(void) {
  static const struct handler handlers[] = {
      {"show", 2, show},           {"share", 2, share},
      {"device", 1, device},       {"overlay", 4, overlay},
      {"tmpfs", 2, tmpfs},         {"proc", 1, proc},
      {"terminals", 1, terminals}, {"folder", 1, folder},
      {"file", 2, file},           {"link", 2, symbolic_link},
      {"cover", 2, cover},         {"seal", 1, seal},
      {"repeat", 2, repeat},       {"move", 2, move},
      {"unmount", 1, unmount},
  };
  must(syscall(SYS_mount, NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL),
       "make the mounts private", "");
  const char *options[] = {"mode", "0755", NULL};
  root = must(new_filesystem("tmpfs", options, PLAIN), "make a root", "");
  // A mount on top of / hides nothing: absolute paths still start beneath it.
  must(syscall(SYS_move_mount, root, "", AT_FDCWD, "/", MOVE_MOUNT_F_EMPTY_PATH),
       "mount the root", "");
  do apply_instructions(handlers, COUNT(handlers));
  while (read_more_plan());

  must(fchdir(root), "enter the root", "");
  must(syscall(SYS_pivot_root, ".", "."), "change the root", "");
  must(syscall(SYS_umount2, ".", DETACH), "let go of the old root", "");
  must(chdir("/"), "enter the root", "");
  release(root);
}
