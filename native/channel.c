// The one line to the supervisor: Node's IPC channel, on which each message is
// a line of JSON. It is closed to the script, so nothing that one prints can
// pass for a report, and its end is the lifeline. Any other socket is slow for
// Node to set up, and is handed over on this one once it has something to carry.
#include "launcher.h"
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>

// Takes no byte past the line's end, so `poll` tells whether there is another.
// NULL once the supervisor has gone.
static char *read_line(void) {
  enum { STEP = 8192 };
  static char *line;
  static size_t capacity;
  for (size_t length = 0;;) {
    if (length + STEP > capacity)
      line = resize(line, capacity = 2 * length + STEP);
    char *next = line + length;
    ssize_t count = recv(CHANNEL_FD, next, STEP, MSG_PEEK);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return NULL;
    char *end = memchr(next, '\n', (size_t)count);
    size_t taken = (size_t)(end ? end + 1 - next : count);
    if (!read_all(CHANNEL_FD, next, taken)) return NULL;
    length += taken;
    if (!end) continue;
    *end = 0;
    return line;
  }
}

// Node may answer a socket that it is sent, and does if it could not take it.
static bool is_answer(const char *line) {
  if (line[0] != '{') return false;
  errno = EMFILE;
  if (strstr(line, "NACK")) fail("hand over a socket", "");
  return true;
}

static int digit_of(char hex) { return hex <= '9' ? hex - '0' : hex - 'a' + 10; }

// They come as a string of hexadecimal digits, since a script need not be text.
char *receive_bytes(size_t *size) {
  const char *line;
  do line = read_line();
  while (line && is_answer(line));
  errno = line ? EBADMSG : EPIPE;
  if (!line || line[0] != '"') fail("read the plan", "");
  const char *hex = line + 1;
  *size = strcspn(hex, "\"") / 2;
  char *bytes = resize(NULL, *size + 1);
  for (size_t i = 0; i < *size; i++)
    bytes[i] = (char)(digit_of(hex[2 * i]) * 16 + digit_of(hex[2 * i + 1]));
  return bytes;
}

int take_order(void) {
  const char *line = read_line();
  if (!line) return SIGKILL;
  return is_answer(line) ? NO_ORDER : (int)number(line);
}

// Node may drop what it has not read yet if this side hangs up first.
void await_hang_up(void) {
  while (read_line()) continue;
}

// A report is one string: its kind, a space and its text.
void report(const char *kind, const char *text) {
  enum { LONGEST_ESCAPE = sizeof "\\u0000" - 1, FRAME = 64 };
  static char line[LONGEST_ESCAPE * PATH_MAX + FRAME];
  char *end = line + sprintf(line, "\"%s ", kind);
  for (size_t i = 0; i < PATH_MAX && text[i]; i++) {
    unsigned char byte = (unsigned char)text[i];
    if (byte >= ' ' && byte != '"' && byte != '\\') *end++ = text[i];
    else end += sprintf(end, "\\u%04x", byte);
  }
  end = stpcpy(end, "\"\n");
  // With the supervisor gone there is nobody to tell, and the lifeline acts.
  (void)write_all(CHANNEL_FD, line, (size_t)(end - line));
}

// Node's own way to pass a handle between processes. Takes `fd` over. Without a
// supervisor the socket is simply closed.
void hand_over(int fd, const char *type, const char *purpose) {
  // Node assumes this, and would otherwise stop to wait on the step.
  must(fcntl(fd, F_SETFL, O_NONBLOCK), "hand over a socket", "");
  char line[160];
  snprintf(line, sizeof line,
           "{\"cmd\":\"NODE_HANDLE\",\"type\":\"%s\",\"dgramType\":\"udp4\","
           "\"msg\":\"%s\"}\n",
           type, purpose);
  if (!offer_descriptors(CHANNEL_FD, line, &fd, 1) && errno != EPIPE &&
      errno != ECONNRESET)
    fail("hand over a socket", "");
  release(fd);
}

int open_socket_to_supervisor(const char *purpose) {
  int pair[2];
  must(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair),
       "make a socket pair", "");
  hand_over(pair[0], "net.Socket", purpose);
  return pair[1];
}

bool is_channel_full(void) {
  struct pollfd channel = {CHANNEL_FD, POLLOUT, 0};
  return !must(poll(&channel, 1, 0), "watch the supervisor", "");
}
