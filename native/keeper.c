// Node's streams are sockets, on which `> /dev/stderr` fails. So the script
// gets real pipes, and the keeper empties them. It may block on a slow reader,
// which is why the warden is another process.
#include "launcher.h"
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

enum { STREAMS = 2 };

// The sockets to the supervisor. Each is -1 until its stream has any output.
static int outlets[STREAMS] = {-1, -1};

static int outlet_of(int stream) {
  if (outlets[stream] < 0)
    outlets[stream] = open_socket_to_supervisor(stream ? "stderr" : "stdout");
  return outlets[stream];
}

// Says how many there were, so that the supervisor can tell if it lacks one.
static void close_outlets(void) {
  int count = 0;
  for (int i = 0; i < STREAMS; i++) {
    if (outlets[i] < 0) continue;
    release(outlets[i]);
    count++;
  }
  char text[16];
  snprintf(text, sizeof text, "%d", count);
  report("drained", text);
}

// Moves what the pipe holds now. False when either side has closed.
static bool pump(int from, int stream) {
  static char buffer[1 << 16];
  int waiting;
  must(ioctl(from, FIONREAD, &waiting), "measure the output", "");
  if (waiting == 0) return false;
  int to = outlet_of(stream);
  while (waiting > 0) {
    ssize_t count = read(from, buffer, sizeof buffer);
    if (count < 0 && errno == EAGAIN) break;
    waiting -= must(count, "read the output", "");
    if (count == 0 || !write_all(to, buffer, (size_t)count)) return false;
  }
  return true;
}

// Stops with the warden, since a lifted daemon may hold a pipe for ever.
static void pump_until_end(const int pipes[STREAMS], int warden) {
  struct pollfd watched[] = {
      {pipes[0], POLLIN, 0}, {pipes[1], POLLIN, 0}, {warden, POLLIN, 0}};
  for (bool has_ended = false; !has_ended;) {
    must(poll(watched, COUNT(watched), -1), "wait for output", "");
    has_ended = watched[STREAMS].revents != 0;
    for (int i = 0; i < STREAMS; i++) {
      if (watched[i].fd < 0 || !(watched[i].revents || has_ended)) continue;
      if (pump(watched[i].fd, i)) continue;
      release(watched[i].fd);
      watched[i].fd = -1;
    }
  }
}

static void open_pipe(int *reader, int *writer) {
  int ends[2];
  must(pipe2(ends, O_CLOEXEC), "make a pipe", "");
  must(fcntl(ends[0], F_SETFL, O_NONBLOCK), "set up a pipe", "");
  *reader = ends[0];
  *writer = ends[1];
}

int keep(void) {
  report_to_supervisor();
  if (signal(SIGPIPE, SIG_IGN) == SIG_ERR) fail("ignore SIGPIPE", "");
  must(fcntl(CHANNEL_FD, F_SETFL, 0), "set up the supervisor's channel", "");
  read_plan();
  adopt_orphans();
  enter_namespaces();
  must(prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "forbid tracing", "");

  // Each of the two sees the other's end as the end of a pipe.
  int readers[STREAMS], writers[STREAMS], keeper[2], warden[2];
  for (int i = 0; i < STREAMS; i++) open_pipe(&readers[i], &writers[i]);
  open_pipe(&keeper[0], &keeper[1]);
  open_pipe(&warden[0], &warden[1]);
  pid_t pid = must(fork(), "start the warden", "");
  if (pid == 0) {
    for (int i = 0; i < STREAMS; i++) release(readers[i]);
    release(keeper[1]);
    ward(keeper[0], warden[1], writers);
  }
  for (int i = 0; i < STREAMS; i++) release(writers[i]);
  release(warden[1]);
  pump_until_end(readers, warden[0]);
  // The supervisor can tidy up while the warden's namespaces are undone.
  close_outlets();

  char byte;
  if (!read_all(warden[0], &byte, 1)) { // it was killed before the tree
    must(waitpid(pid, NULL, 0), "wait for the warden", "");
    end_tree();
    report("ended", "");
  }
  await_hang_up();
  discard_folders();
  while (wait(NULL) > 0) continue;
  return 0;
}
