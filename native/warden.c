// The parent of the whole tree: the first process of its PID namespace, or
// else the adopter of its orphans.
#include "launcher.h"
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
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
  int keeper, children;
  int gate;      // -1 where stubs ask for a socket instead
  int resolver;  // -1 once the supervisor has it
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
  if (order == SIGKILL) return false;
  if (order == NO_ORDER) return true;
  if (kill(-watch->script.pid, order) < 0 && errno != ESRCH)
    fail("signal the script", "");
  return true;
}

static void pass_on_queries(struct watch *watch) {
  struct pollfd resolver = {watch->resolver, POLLIN, 0};
  if (!must(poll(&resolver, 1, 0), "watch the resolver", "")) return;
  hand_over(watch->resolver, "dgram.Socket", "network");
  watch->resolver = -1;
}

// Handles what happens next. False when there is no more to wait for.
static bool attend(struct watch *watch, int64_t deadline) {
  // Stubs wait while the supervisor is behind, so that this never has to.
  bool is_full = is_channel_full();
  struct pollfd watched[] = {
      {watch->keeper, POLLIN, 0},
      {CHANNEL_FD, is_full ? POLLIN | POLLOUT : POLLIN, 0},
      {watch->children, POLLIN, 0},
      {is_full ? -1 : watch->script.socket_requests, POLLIN, 0},
      {is_full ? -1 : watch->gate, POLLIN, 0},
      {watch->resolver, POLLIN, 0}};
  int64_t left = deadline - now_ms();
  must(poll(watched, COUNT(watched), left > 0 ? (int)left : 0),
       "watch the script", "");
  if (watched[0].revents) return false;
  if ((watched[1].revents & ~POLLOUT) && !obey(watch)) return false;
  if (watched[2].revents && !reap(watch)) return false;
  if (watched[3].revents & POLLIN) answer_socket_request(watched[3].fd);
  if (watched[4].revents) admit_stub(watch->gate);
  if (watched[5].revents) pass_on_queries(watch);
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

void ward(int from_keeper, int to_keeper, const int output[2]) {
  struct watch watch = {.keeper = from_keeper, .resolver = -1, .exit_code = -1};
  watch.gate = open_gate();
  if (find_instruction("isolate", 0)) {
    must(unshare(CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC),
         "make the namespaces", "");
    watch.resolver = build_network();
    build_view();
  }
  while (read_more_plan()) continue;
  adopt_orphans();
  watch.children = open_child_signals();
  watch.script = prepare_script(output);
  int order;
  do order = take_order();
  while (order == NO_ORDER);
  if (order != ORDER_START) _exit(OWN_FAILURE);

  start_script(&watch.script);
  // A fork bomb must not starve its watcher. Only root may ask for this.
  if (setpriority(PRIO_PROCESS, 0, -20) < 0 && errno != EACCES &&
      errno != EPERM)
    fail("raise the warden's priority", "");
  watch_script(&watch);
  end_tree();
  pass_on_queries(&watch);

  char code[16];
  snprintf(code, sizeof code, "%d",
           watch.exit_code < 0 ? 128 + SIGKILL : watch.exit_code);
  report("exit", code);
  (void)write_all(to_keeper, "E", 1);
  // Otherwise they would stay open until the kernel has undone the mounts.
  must(syscall(SYS_close_range, 0, ~0u, 0), "close the channels", "");
  _exit(0);
}
