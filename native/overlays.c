// Mounts the overlays that steps bind into their views. Two mounts of one upper
// layer would damage it, so steps that run at once share the mount namespace
// that holds these: see src/sandbox/storage.ts.
#include "launcher.h"
#include <sys/stat.h>

// The kernel makes these with no permissions, which would stop the runner's own
// clean-up if the supervisor were killed before it could remove them.
static void unlock_work_folder(int work) {
  static const char *const made[] = {"work", "work/incompat",
                                     "work/incompat/volatile"};
  for (size_t i = 0; i < COUNT(made); i++)
    if (fchmodat(work, made[i], 0700, 0) < 0 && errno != ENOENT)
      fail("set the mode of the overlay's", made[i]);
}

// Where the kernel refuses an overlay, the lower folder is bound read-only.
static void overlay(char **paths) {
  enum { LOWER, UPPER, WORK, LAYERS };
  int layers[LAYERS];
  struct fd_path names[LAYERS];
  for (int i = 0; i < LAYERS; i++) {
    layers[i] = must(open_source(paths[i]), "open", paths[i]);
    names[i] = path_of(layers[i]);
  }
  // Without `volatile`, each step would end by syncing the whole disk.
  const char *options[] = {"lowerdir",  names[LOWER].text,
                           "upperdir",  names[UPPER].text,
                           "workdir",   names[WORK].text,
                           "volatile",  NULL,
                           "userxattr", NULL,
                           NULL};
  int tree = new_filesystem("overlay", options, PLAIN_MOUNT);
  unlock_work_folder(layers[WORK]);
  release(layers[UPPER]);
  if (tree >= 0) {
    release(layers[LOWER]);
  } else {
    report("no-overlay", paths[LOWER]);
    tree = copy_tree(layers[LOWER], READ_ONLY_MOUNT, paths[LOWER]);
  }
  attach(tree, layers[WORK], paths[WORK]);
}

// An unguarded step may have changed the lower folder since it was mounted.
// Reconfiguring, even with no change, makes the kernel forget what it looked up.
static void refresh(char **paths) {
  int place = must(open_source(paths[0]), "open", paths[0]);
  int context = must(syscall(SYS_fspick, place, "", FSPICK_CLOEXEC | FSPICK_EMPTY_PATH),
                     "refresh", paths[0]);
  must(syscall(SYS_fsconfig, context, FSCONFIG_CMD_RECONFIGURE, NULL, NULL, 0),
       "refresh", paths[0]);
  release(context);
  release(place);
}

void mount_overlays(void) {
  static const struct handler handlers[] = {{"overlay", overlay},
                                            {"refresh", refresh}};
  apply_instructions(handlers, COUNT(handlers));
}

static void unmount(char **paths) {
  (void)syscall(SYS_umount2, paths[2], DETACH | NO_FOLLOW);
}

void unmount_overlays(void) {
  static const struct handler handlers[] = {{"overlay", unmount}};
  apply_instructions(handlers, COUNT(handlers));
}
