// Any failure ends the process, and says why to whoever is listening.
#include "launcher.h"
#include <limits.h>
#include <stdio.h>

static bool has_supervisor;

void report_to_supervisor(void) { has_supervisor = true; }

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
