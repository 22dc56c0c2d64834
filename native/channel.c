// The line to the supervisor. The plan and then orders come in, and reports go
// out. It is closed to the script, so nothing that one prints can pass for a
// report. When it closes the supervisor has died, and the tree must end.
#include "launcher.h"
#include <limits.h>
#include <stdio.h>

// A report is its kind, a space and its text, and ends with a NUL.
void report(const char *kind, const char *text) {
  char line[PATH_MAX];
  snprintf(line, sizeof line, "%s %s", kind, text);
  // If this fails the supervisor has died, which `take_order` will tell.
  (void)write_all(CHANNEL_FD, line, strlen(line) + 1);
}

void report_number(const char *kind, int value) {
  char text[16];
  snprintf(text, sizeof text, "%d", value);
  report(kind, text);
}

// An order is one byte: a signal's number, or ORDER_RELEASE.
int take_order(void) {
  unsigned char order;
  return read_all(CHANNEL_FD, &order, 1) ? order : SUPERVISOR_DIED;
}

// Gives Node a listening socket for the relay, and closes it here. Node takes
// descriptors only on its IPC channel, in this message, which it does not
// document. `type` is the class that Node makes of the socket.
void hand_over_listener(int fd, const char *type) {
  // Node assumes this, and would otherwise stop to wait on the step.
  must(fcntl(fd, F_SETFL, O_NONBLOCK), "hand over a listener", "");
  char line[160];
  snprintf(line, sizeof line,
           "{\"cmd\":\"NODE_HANDLE\",\"type\":\"%s\",\"dgramType\":\"udp4\","
           "\"msg\":\"listener\"}\n",
           type);
  send_descriptors(NODE_IPC_FD, line, &fd, 1);
  release(fd);

  char answer[64] = {0};
  for (size_t at = 0; at < sizeof answer - 1 && !strchr(answer, '\n'); at++)
    if (!read_all(NODE_IPC_FD, answer + at, 1)) fail("hand over a listener", "");
  errno = EMFILE;
  if (!strstr(answer, "NODE_HANDLE_ACK")) fail("hand over a listener", "");
}
