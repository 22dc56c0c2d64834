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

struct init {
  pid_t pid;
  int line;    // on which it tells what has ended
  int signals; // SIGCHLD
  int output[STREAMS];
};

// Moves what the pipe holds now, or drops it if `to` is -1. False if the reader
// has gone.
static bool pump(int from, int to) {
  static char buffer[1 << 16];
  int waiting;
  must(ioctl(from, FIONREAD, &waiting), "measure the output", "");
  while (waiting > 0) {
    ssize_t count = read(from, buffer, sizeof buffer);
    if (count < 0 && errno == EAGAIN) break;
    waiting -= must(count, "read the output", "");
    if (count == 0 || (to >= 0 && !write_all(to, buffer, (size_t)count))) return false;
  }
  return true;
}

// Gives what init says next, or 0 if it has died. It stops then, since a lifted
// daemon may hold a pipe for ever.
static char pump_until_word(struct init *init, bool is_wanted) {
  for (bool has_word = false; !has_word;) {
    struct pollfd watched[] = {{init->output[0], POLLIN, 0},
                               {init->output[1], POLLIN, 0},
                               {init->line, POLLIN, 0},
                               {init->signals, POLLIN, 0}};
    must(poll(watched, COUNT(watched), -1), "wait for output", "");
    has_word = watched[STREAMS].revents != 0;
    // If init has not ended, it has been stopped, and watches no limit.
    if (watched[STREAMS + 1].revents) (void)kill(init->pid, SIGKILL);
    for (int i = 0; i < STREAMS; i++) {
      if (init->output[i] < 0 || !(watched[i].revents || has_word)) continue;
      bool is_closed = watched[i].revents == POLLHUP;
      if (!is_closed && pump(init->output[i], is_wanted ? STDOUT_FILENO + i : -1))
        continue;
      release(init->output[i]);
      init->output[i] = -1;
    }
  }
  char word;
  return read_all(init->line, &word, 1) ? word : 0;
}

static void open_pipe(int *reader, int *writer) {
  int ends[2];
  must(pipe2(ends, O_CLOEXEC), "make a pipe", "");
  must(fcntl(ends[0], F_SETFL, O_NONBLOCK), "set up a pipe", "");
  *reader = ends[0];
  *writer = ends[1];
}

static struct init start_init(void) {
  // Each of the two sees the other's death as the end of a pipe.
  struct init init = {.signals = open_child_signals()};
  int writers[STREAMS], from_monitor, to_init, to_monitor;
  for (int i = 0; i < STREAMS; i++) open_pipe(&init.output[i], &writers[i]);
  open_pipe(&from_monitor, &to_init);
  open_pipe(&init.line, &to_monitor);
  init.pid = must(fork(), "start init", "");
  if (init.pid == 0) {
    for (int i = 0; i < STREAMS; i++) release(init.output[i]);
    release(to_init);
    run_init(from_monitor, to_monitor, writers);
  }
  for (int i = 0; i < STREAMS; i++) release(writers[i]);
  release(to_monitor);
  return init;
}

// Returns once the tree is dead, and its output has been passed on.
static void run_tree(void) {
  struct init init = start_init();
  char word = pump_until_word(&init, true);
  for (int i = 0; i < STREAMS; i++) (void)shutdown(STDOUT_FILENO + i, SHUT_WR);
  // A server may go on printing, and must neither block nor get SIGPIPE.
  if (word == SCRIPT_ENDED) word = pump_until_word(&init, false);
  must(waitpid(init.pid, NULL, 0), "wait for init", "");
  if (word == TREE_ENDED) return;
  // init failed or was killed, perhaps before the tree.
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
  if (order == SUPERVISOR_DIED) discard_storage();
  return 0;
}
