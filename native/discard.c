// Removes a run's folders once its tree is dead and its supervisor has hung up,
// or been killed. What this cannot remove, the supervisor does.
#include "launcher.h"
#include <dirent.h>
#include <sys/socket.h>

enum { DEEPEST = 64 };

// Removed folders, still open. The last place is for `leave_to_kernel`.
static int held[MOST_PASSED_FDS];
static int held_count;

static bool is_dots(const char *name) {
  return !strcmp(name, ".") || !strcmp(name, "..");
}

// Follows no link.
static void remove_folder(int parent, const char *name, int depth) {
  int fd = openat(parent, name, O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (fd < 0) return;
  alignas(struct dirent) char entries[2048];
  int size;
  while ((size = getdents(fd, (struct dirent *)entries, sizeof entries)) > 0) {
    for (int at = 0; at < size;) {
      const struct dirent *entry = (void *)(entries + at);
      at += entry->d_reclen;
      if (is_dots(entry->d_name) || unlinkat(fd, entry->d_name, 0) == 0)
        continue;
      if (depth < DEEPEST) remove_folder(fd, entry->d_name, depth + 1);
    }
  }
  (void)unlinkat(parent, name, AT_REMOVEDIR);
  if (held_count < MOST_PASSED_FDS - 1) held[held_count++] = fd;
  else release(fd);
}

// A folder's last close frees its block, which can wait on the disk. A socket
// that holds itself is closed by the kernel, in the background since Linux 6.9.
static void leave_to_kernel(void) {
  int pair[2];
  if (socketpair(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0, pair) < 0) return;
  held[held_count++] = pair[1];
  (void)offer_descriptors(pair[0], "F", held, held_count);
  for (int i = 0; i < held_count; i++) release(held[i]);
  release(pair[0]);
}

// The folder above, then the name.
static void discard(char **place) {
  int parent = open_source(place[0]);
  if (parent >= 0) remove_folder(parent, place[1], 0);
}

void discard_folders(void) {
  static const struct handler handlers[] = {{"discard", 2, discard}};
  apply_instructions(handlers, COUNT(handlers));
  if (held_count > 0) leave_to_kernel();
}
