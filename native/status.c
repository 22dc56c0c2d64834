// Status has its own channel, so that nothing a script prints can pass for it.
#include "launcher.h"
#include <limits.h>
#include <stdio.h>

static bool has_supervisor;

void report_to_supervisor(void) { has_supervisor = true; }

// A record is its kind, a space, its text and a NUL.
void report(const char *kind, const char *text) {
  char record[2 * PATH_MAX];
  int length = snprintf(record, sizeof record, "%s %.*s", kind, PATH_MAX, text);
  // With the supervisor gone there is nobody to tell, and the lifeline acts.
  (void)write_all(STATUS_FD, record, (size_t)length + 1);
}

void fail(const char *action, const char *subject) {
  char text[PATH_MAX];
  snprintf(text, sizeof text, "cannot %s%s%s: %s", action, *subject ? " " : "",
           subject, strerror(errno));
  if (has_supervisor) report("fail", text);
  else dprintf(STDERR_FILENO, "stepfence: %s\n", text);
  _exit(OWN_FAILURE);
}

int must(long result, const char *action, const char *subject) {
  if (result < 0) fail(action, subject);
  return (int)result;
}

void *resize(void *memory, size_t size) {
  void *resized = realloc(memory, size);
  if (!resized) fail("allocate memory", "");
  return resized;
}
