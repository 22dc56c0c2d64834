// The monitor is the supervisor's child, and init's parent. It stays outside the
// step's view, and carries the output: Node's streams are sockets, on which
// `> /dev/stderr` fails, so the script gets real pipes. It may block on a slow
// reader, which is why init is another process.
#include "launcher.h"
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

enum { STREAMS = 2 };

// Moves what the pipe holds now. False when either side has closed.
static bool pump(int from, int to) {
  static char buffer[1 << 16];
  int waiting;
  must(ioctl(from, FIONREAD, &waiting), "measure the output", "");
  if (waiting == 0) return false;
  while (waiting > 0) {
    ssize_t count = read(from, buffer, sizeof buffer);
    if (count < 0 && errno == EAGAIN) break;
    waiting -= must(count, "read the output", "");
    if (count == 0 || !write_all(to, buffer, (size_t)count)) return false;
  }
  return true;
}

// Stops with init, since a lifted daemon may hold a pipe for ever.
static void pump_until_end(const int pipes[STREAMS], int init) {
  struct pollfd watched[] = {
      {pipes[0], POLLIN, 0}, {pipes[1], POLLIN, 0}, {init, POLLIN, 0}};
  for (bool has_ended = false; !has_ended;) {
    must(poll(watched, COUNT(watched), -1), "wait for output", "");
    has_ended = watched[STREAMS].revents != 0;
    for (int i = 0; i < STREAMS; i++) {
      if (watched[i].fd < 0 || !(watched[i].revents || has_ended)) continue;
      if (pump(watched[i].fd, STDOUT_FILENO + i)) continue;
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

// Returns once the tree is dead, and its output has been passed on.
static void run_tree(void) {
  // Each of the two sees the other's end as the end of a pipe.
  int readers[STREAMS], writers[STREAMS], to_init[2], from_init[2];
  for (int i = 0; i < STREAMS; i++) open_pipe(&readers[i], &writers[i]);
  open_pipe(&to_init[0], &to_init[1]);
  open_pipe(&from_init[0], &from_init[1]);
  pid_t init = must(fork(), "start init", "");
  if (init == 0) {
    for (int i = 0; i < STREAMS; i++) release(readers[i]);
    release(to_init[1]);
    run_init(to_init[0], from_init[1], writers);
  }
  for (int i = 0; i < STREAMS; i++) release(writers[i]);
  release(from_init[1]);
  pump_until_end(readers, from_init[0]);
  for (int i = 0; i < STREAMS; i++) (void)shutdown(STDOUT_FILENO + i, SHUT_WR);

  char byte;
  if (read_all(from_init[0], &byte, 1)) return;
  // init failed or was killed, perhaps before the tree.
  must(waitpid(init, NULL, 0), "wait for init", "");
  end_tree();
  report("ended", "");
}

int monitor(void) {
  report_to_supervisor();
  if (signal(SIGPIPE, SIG_IGN) == SIG_ERR) fail("ignore SIGPIPE", "");
  read_plan();
  adopt_orphans();
  if (find_instruction("isolate")) {
    enter_namespaces();
    mount_overlays();
  }
  report_number("ready", getpid());
  run_tree();

  // Another step may be about to join this process's namespaces.
  int order;
  do order = take_order();
  while (order != ORDER_RELEASE && order != SUPERVISOR_DIED);
  while (wait(NULL) > 0) continue;
  if (order == SUPERVISOR_DIED) discard_storage();
  return 0;
}
