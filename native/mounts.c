// Builds the script's view of the disk in an empty root, then enters it.
#include "launcher.h"
#include <sys/stat.h>

// A device stays writable on a read-only mount, but its mode does not.
enum { DEVICE_MOUNT = MOUNT_ATTR_NOSUID | MOUNT_ATTR_RDONLY };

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
int copy_tree(int source, uint64_t flags, const char *path) {
  must(source, "open", path);
  int how = OPEN_TREE_CLONE | OPEN_TREE_CLOEXEC | AT_EMPTY_PATH | AT_RECURSIVE;
  int tree = must(syscall(SYS_open_tree, source, "", how), "bind", path);
  release(source);
  if (flags) set_flags(tree, AT_RECURSIVE, flags, path);
  return tree;
}

// Takes both descriptors over.
void attach(int tree, int place, const char *path) {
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

static void ro_bind(char **paths) {
  bind_path(paths[0], paths[1], READ_ONLY_MOUNT);
}

static void rw_bind(char **paths) { bind_path(paths[0], paths[1], PLAIN_MOUNT); }
static void dev_bind(char **paths) { bind_path(paths[0], paths[0], DEVICE_MOUNT); }

// path, mode
static void tmpfs(char **arguments) {
  const char *options[] = {"mode", arguments[1], NULL};
  attach_at(new_filesystem("tmpfs", options, PLAIN_MOUNT), arguments[0]);
}

static void proc(char **paths) { show_proc(root, paths[0]); }
static void mqueue(char **paths) { show_queues(root, paths[0]); }
static void cards(char **paths) { show_cards(root, paths[0]); }

static void devpts(char **paths) {
  const char *options[] = {"ptmxmode", "0666", "mode", "0620", NULL};
  attach_at(new_filesystem("devpts", options, MOUNT_ATTR_NOSUID), paths[0]);
}

static void dir(char **paths) {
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

// A file of the view, a folder, then the names in it to mask with that file:
// each that exists, even if it is a link.
static void mask(char **paths) {
  int parent = open_place(root, paths[1], EXISTING);
  if (parent < 0) return;
  for (char **name = paths + 2; *name; name++) {
    int place = openat(parent, *name, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    if (place < 0 && errno == ENOENT) continue;
    int source = open_place(root, paths[0], EXISTING);
    attach(copy_tree(source, READ_ONLY_MOUNT, paths[0]), must(place, "mask", *name),
           *name);
  }
  release(parent);
}

// Makes one mount read-only, once the mount points in it are made.
static void remount_ro(char **paths) {
  int place = open_place(root, paths[0], FOLDER);
  set_flags(place, 0, READ_ONLY_MOUNT, paths[0]);
  release(place);
}

// A part of the view so far, and where to show it once more.
static void rebind(char **paths) {
  int source = open_place(root, paths[0], FOLDER);
  attach_at(copy_tree(source, 0, paths[0]), paths[1]);
}

static int new_root(void) {
  char **folder = find_instruction("root");
  if (folder) return copy_tree(open_source(folder[0]), PLAIN_MOUNT, folder[0]);
  const char *options[] = {"mode", "0755", NULL};
  return must(new_filesystem("tmpfs", options, PLAIN_MOUNT), "make a root", "");
}

void build_view(void) {
  static const struct handler handlers[] = {
      {"ro-bind", ro_bind},   {"bind", rw_bind},
      {"dev-bind", dev_bind}, {"rebind", rebind},
      {"tmpfs", tmpfs},       {"proc", proc},
      {"devpts", devpts},     {"dir", dir},
      {"file", file},         {"symlink", symbolic_link},
      {"mask", mask},         {"remount-ro", remount_ro},
      {"mqueue", mqueue},     {"cards", cards},
  };
  must(syscall(SYS_mount, NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL),
       "make the mounts private", "");
  root = new_root();
  // A mount on top of / hides nothing: absolute paths still start beneath it.
  must(syscall(SYS_move_mount, root, "", AT_FDCWD, "/", MOVE_MOUNT_F_EMPTY_PATH),
       "mount the root", "");
  apply_instructions(handlers, COUNT(handlers));

  must(fchdir(root), "enter the root", "");
  must(syscall(SYS_pivot_root, ".", "."), "change the root", "");
  must(syscall(SYS_umount2, ".", DETACH), "let go of the old root", "");
  must(chdir("/"), "enter the root", "");
  release(root);
}
