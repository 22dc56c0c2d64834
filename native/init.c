// init is the parent of the whole tree: the first process of its PID namespace,
// or else the adopter of its orphans. It builds the sandbox, starts the script,
// watches the limits and ends the tree.
#include "launcher.h"
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <time.h>

enum {
  WATCH_INTERVAL_MS = 50,
  // Lets `exec > >(tee log)` finish writing.
  GRACE_MS = 250,
  MOST_NAMES = 64,
};

struct watch {
  struct script script;
  int monitor, children;
  int exit_code; // -1 while the script runs
};

static int64_t now_ms(void) {
  struct timespec now;
  must(clock_gettime(CLOCK_MONOTONIC, &now), "read the clock", "");
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static int open_child_signals(void) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  must(sigprocmask(SIG_BLOCK, &signals, NULL), "block SIGCHLD", "");
  return must(signalfd(-1, &signals, SFD_CLOEXEC), "watch for SIGCHLD", "");
}

// False once no process is left.
static bool reap(struct watch *watch) {
  struct signalfd_siginfo signal;
  must(read(watch->children, &signal, sizeof signal), "read SIGCHLD", "");
  int status;
  pid_t pid;
  while ((pid = waitpid(-1, &status, WNOHANG | __WALL)) > 0)
    if (pid == watch->script.pid) watch->exit_code = exit_code_of(status);
  return pid == 0;
}

// False when the tree must end.
static bool obey(const struct watch *watch) {
  int order = take_order();
  if (order == SIGKILL || order == SUPERVISOR_DIED) return false;
  if (kill(-watch->script.pid, order) < 0 && errno != ESRCH)
    fail("signal the script", "");
  return true;
}

// Handles what happens next. False when there is no more to wait for.
static bool attend(struct watch *watch, int64_t deadline) {
  struct pollfd watched[] = {{watch->monitor, POLLIN, 0},
                             {CHANNEL_FD, POLLIN, 0},
                             {watch->children, POLLIN, 0},
                             {watch->script.socket_requests, POLLIN, 0}};
  int64_t left = deadline - now_ms();
  must(poll(watched, COUNT(watched), left > 0 ? (int)left : 0),
       "watch the script", "");
  if (watched[0].revents) return false;
  if (watched[1].revents && !obey(watch)) return false;
  if (watched[2].revents && !reap(watch)) return false;
  if (watched[3].revents & POLLIN) answer_socket_request(watched[3].fd);
  return true;
}

static void watch_script(struct watch *watch) {
  int64_t deadline = now_ms() + WATCH_INTERVAL_MS;
  while (watch->exit_code < 0) {
    if (!attend(watch, deadline)) return;
    if (now_ms() < deadline) continue;
    const char *limit = exceeded_limit();
    if (limit) {
      report("limit", limit);
      return;
    }
    deadline = now_ms() + WATCH_INTERVAL_MS;
  }
  deadline = now_ms() + GRACE_MS;
  while (now_ms() < deadline)
    if (!attend(watch, deadline)) return;

  struct tree tree = list_tree();
  for (size_t i = 0; i < tree.count && i < MOST_NAMES; i++)
    if (!tree.processes[i].is_zombie) report("left", tree.processes[i].name);
}

// `from_monitor` is a pipe that closes if the monitor dies. On `to_monitor`,
// one byte says that the tree is dead.
void run_init(int from_monitor, int to_monitor, const int output[2]) {
  must(prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "forbid tracing", "");
  if (find_instruction("isolate")) {
    must(unshare(CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC),
         "make the namespaces", "");
    build_network();
    build_view();
  }
  adopt_orphans();
  struct watch watch = {.monitor = from_monitor, .exit_code = -1};
  watch.children = open_child_signals();
  watch.script = start_script(output);
  // A fork bomb must not starve its watcher. Only root may ask for this.
  if (setpriority(PRIO_PROCESS, 0, -20) < 0 && errno != EACCES &&
      errno != EPERM)
    fail("raise init's priority", "");
  watch_script(&watch);
  end_tree();
  report_number("exit", watch.exit_code < 0 ? 128 + SIGKILL : watch.exit_code);
  (void)write_all(to_monitor, "E", 1);
  _exit(0);
}
