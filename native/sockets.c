// The sockets that init makes for the step, when the filter asks it to: a stub's
// connection to the gate, and what a 32-bit x86 program opens with socketcall.
// A failure here concerns the process that asked, and it alone.
#include "calls.h"
#include <linux/capability.h>
#include <linux/net.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

struct request {
  int listener;
  uint64_t id;
};

// socketcall's arguments, as they lie in the caller's memory.
struct arguments {
  uint32_t family, type, protocol, pair_address;
};

static void reply(struct request request, int error) {
  struct seccomp_notif_resp response = {.id = request.id, .error = -error};
  (void)syscall(SYS_ioctl, request.listener, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

// Gives the caller a copy of `fd`, and returns its number there, or -1. With
// SECCOMP_ADDFD_FLAG_SEND, that number is also the result of its call.
static int give(struct request request, int fd, uint32_t type, uint32_t flags) {
  struct seccomp_notif_addfd gift = {
      .id = request.id,
      .flags = flags,
      .srcfd = (uint32_t)fd,
      .newfd_flags = type & SOCK_CLOEXEC ? O_CLOEXEC : 0};
  return (int)syscall(SYS_ioctl, request.listener, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
}

// Never blocking, since init must go on watching the limits. -1 on failure.
int open_gate(void) {
  int fd = connect_to(need_instruction("gate")[0], SOCK_NONBLOCK);
  if (fd >= 0) must(fcntl(fd, F_SETFL, 0), "set up", "a connection to the gate");
  return fd;
}

static void connect_to_gate(struct request request) {
  int fd = open_gate();
  if (fd < 0 || give(request, fd, SOCK_CLOEXEC, SECCOMP_ADDFD_FLAG_SEND) < 0)
    reply(request, errno);
  if (fd >= 0) release(fd);
}

static bool is_among(uint32_t value, const uint32_t *list, size_t count) {
  while (count--)
    if (list[count] == value) return true;
  return false;
}

// What the filter says to the same call made directly: an error, or 0.
static int refusal_of(struct arguments asked, bool is_pair) {
  if (find_instruction("isolate"))
    return is_among(asked.family, NAMESPACED_FAMILIES, COUNT(NAMESPACED_FAMILIES))
               ? 0
               : EAFNOSUPPORT;
  bool is_closed =
      is_among(asked.type & SOCKET_TYPE_BITS, CLOSED_PAIRS, COUNT(CLOSED_PAIRS));
  return is_pair && asked.family == AF_UNIX && is_closed ? 0 : EACCES;
}

// Without init's capabilities, which would allow a raw socket. An error, or 0.
static int open_unprivileged(struct arguments asked, bool is_pair, int fds[2]) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct held[2], none[2];
  must(syscall(SYS_capget, &header, held), "read the capabilities", "");
  memcpy(none, held, sizeof none);
  none[0].effective = none[1].effective = 0;
  must(syscall(SYS_capset, &header, none), "set the capabilities", "");
  int family = (int)asked.family, protocol = (int)asked.protocol;
  int type = (int)asked.type | SOCK_CLOEXEC;
  int result = is_pair ? socketpair(family, type, protocol, fds)
                       : (fds[0] = socket(family, type, protocol));
  int error = result < 0 ? errno : 0;
  must(syscall(SYS_capset, &header, held), "set the capabilities", "");
  return error;
}

static void give_pair(struct request request, int memory, struct arguments asked,
                      const int fds[2]) {
  int given[2];
  for (int i = 0; i < 2; i++) {
    given[i] = give(request, fds[i], asked.type, 0);
    if (given[i] >= 0) continue;
    reply(request, errno);
    return;
  }
  ssize_t written = pwrite(memory, given, sizeof given, asked.pair_address);
  reply(request, written == sizeof given ? 0 : EFAULT);
}

// The socket is made from init's own copy of the arguments. To let the call go
// on instead would let another thread change them after they were checked.
static void make_sockets(struct request request, int memory, bool is_pair,
                         uint32_t address) {
  struct arguments asked = {0};
  size_t size = is_pair ? sizeof asked : offsetof(struct arguments, pair_address);
  int fds[2];
  int error = pread(memory, &asked, size, address) == (ssize_t)size
                  ? refusal_of(asked, is_pair)
                  : EFAULT;
  if (!error) error = open_unprivileged(asked, is_pair, fds);
  if (error) {
    reply(request, error);
    return;
  }
  if (is_pair) {
    give_pair(request, memory, asked, fds);
    release(fds[1]);
  } else if (give(request, fds[0], asked.type, SECCOMP_ADDFD_FLAG_SEND) < 0) {
    reply(request, errno);
  }
  release(fds[0]);
}

static void answer_socketcall(struct request request,
                              const struct seccomp_notif *call) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%u/mem", call->pid);
  int memory = open(path, O_RDWR | O_CLOEXEC);
  if (memory < 0) {
    reply(request, EACCES);
    return;
  }
  // If the caller still waits, its id has not passed to another process.
  if (!syscall(SYS_ioctl, request.listener, SECCOMP_IOCTL_NOTIF_ID_VALID, &request.id))
    make_sockets(request, memory, (uint32_t)call->data.args[0] == SYS_SOCKETPAIR,
                 (uint32_t)call->data.args[1]);
  release(memory);
}

void answer_socket_request(int listener) {
  struct stat kind;
  must(fstat(listener, &kind), "hear the step", "");
  if (S_ISFIFO(kind.st_mode)) {
    answer_bell(listener);
    return;
  }
  struct seccomp_notif call = {0};
  if (syscall(SYS_ioctl, listener, SECCOMP_IOCTL_NOTIF_RECV, &call) < 0) return;
  struct request request = {listener, call.id};
  if (call.data.arch == ARCHITECTURES[BITS_32] &&
      (uint32_t)call.data.nr == SOCKETCALL.number[BITS_32])
    answer_socketcall(request, &call);
  else
    connect_to_gate(request);
}
