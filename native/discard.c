// Removes the steps' own files when the supervisor has died, and so cannot.
#include "launcher.h"
#include <dirent.h>
#include <linux/openat2.h>

enum { DEEPEST = 64 };

static bool is_dots(const char *name) {
  return !strcmp(name, ".") || !strcmp(name, "..");
}

// Follows no link, and enters no mount.
static void remove_folder(int parent, const char *name, int depth) {
  struct open_how how = {.flags = O_DIRECTORY | O_CLOEXEC,
                         .resolve = RESOLVE_NO_SYMLINKS | RESOLVE_NO_XDEV};
  int fd = (int)syscall(SYS_openat2, parent, name, &how, sizeof how);
  DIR *folder = fd < 0 ? NULL : fdopendir(fd);
  if (!folder) return;
  for (struct dirent *entry; (entry = readdir(folder));) {
    if (is_dots(entry->d_name) || unlinkat(fd, entry->d_name, 0) == 0) continue;
    if (depth < DEEPEST) remove_folder(fd, entry->d_name, depth + 1);
  }
  must(closedir(folder), "close", name);
  (void)unlinkat(parent, name, AT_REMOVEDIR);
}

void discard_storage(void) {
  char **place = find_instruction("discard");
  if (!place) return;
  unmount_overlays();
  int parent = open_source(place[0]);
  if (parent >= 0) remove_folder(parent, place[1], 0);
}
