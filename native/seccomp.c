// Closes the calls that namespaces and Landlock leave open. Each rule is written
// once, and emitted for 64-bit programs and again for 32-bit ones.
#include "calls.h"
#include <linux/filter.h>
#include <linux/net.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#define X32_CALLS 0x40000000
#define ALLOW SECCOMP_RET_ALLOW
#define ASK_INIT SECCOMP_RET_USER_NOTIF
#define REFUSE(error) (SECCOMP_RET_ERRNO | (error))

static struct sock_filter program[1024];
static unsigned short length;
static enum width width; // of the programs whose rules are being emitted

static void emit(uint16_t code, uint8_t yes, uint8_t no, uint32_t value) {
  errno = E2BIG;
  if (length == COUNT(program)) fail("build the seccomp filter", "");
  program[length++] = (struct sock_filter){code, yes, no, value};
}

static void load(size_t offset) {
  emit(BPF_LD | BPF_W | BPF_ABS, 0, 0, (uint32_t)offset);
}

// The low half, which is all that the kernel reads of an int.
static void load_argument(size_t index) {
  load(offsetof(struct seccomp_data, args) + index * sizeof(uint64_t));
}

static void answer(uint32_t action) { emit(BPF_RET | BPF_K, 0, 0, action); }

static void answer_if(uint16_t test, uint32_t value, uint32_t action) {
  emit(BPF_JMP | test | BPF_K, 0, 1, value);
  answer(action);
}

// What is emitted up to `end_call` runs for this call alone.
static size_t begin_call(struct call call) {
  emit(BPF_JMP | BPF_JEQ | BPF_K, 0, 0, call.number[width]);
  return length;
}

static void end_call(size_t start, uint32_t otherwise) {
  answer(otherwise);
  program[start - 1].jf = (uint8_t)(length - start);
  if (program[start - 1].k == ABSENT) length = (unsigned short)(start - 1);
}

static void refuse_all(const struct call *calls, size_t count, uint32_t error) {
  for (size_t i = 0; i < count; i++) end_call(begin_call(calls[i]), REFUSE(error));
}

static void refuse_flag(struct call call, size_t argument, uint32_t flag,
                        uint32_t error) {
  size_t start = begin_call(call);
  load_argument(argument);
  answer_if(BPF_JSET, flag, REFUSE(error));
  end_call(start, ALLOW);
}

static void forbid_typing_into_terminals(void) {
  size_t start = begin_call(IOCTL);
  load_argument(1);
  answer_if(BPF_JEQ, TIOCSTI, REFUSE(EPERM));
  answer_if(BPF_JEQ, TIOCLINUX, REFUSE(EPERM));
  end_call(start, ALLOW);
}

static void allow_namespaced_sockets(struct call call) {
  size_t start = begin_call(call);
  load_argument(0);
  for (size_t i = 0; i < COUNT(NAMESPACED_FAMILIES); i++)
    answer_if(BPF_JEQ, NAMESPACED_FAMILIES[i], ALLOW);
  end_call(start, REFUSE(EAFNOSUPPORT));
}

static void forbid_sockets(void) {
  size_t start = begin_call(SOCKET);
  load_argument(2);
  answer_if(BPF_JEQ, GATE_PROTOCOL, ASK_INIT);
  end_call(start, REFUSE(EACCES));

  start = begin_call(SOCKETPAIR);
  load_argument(0);
  emit(BPF_JMP | BPF_JEQ | BPF_K, 1, 0, AF_UNIX);
  answer(REFUSE(EACCES));
  load_argument(1);
  emit(BPF_ALU | BPF_AND | BPF_K, 0, 0, SOCKET_TYPE_BITS);
  for (size_t i = 0; i < COUNT(CLOSED_PAIRS); i++)
    answer_if(BPF_JEQ, CLOSED_PAIRS[i], ALLOW);
  end_call(start, REFUSE(EACCES));
}

// Its arguments are in memory, which a filter cannot read: see sockets.c.
static void hand_socketcall_to_init(void) {
  size_t start = begin_call(SOCKETCALL);
  load_argument(0);
  answer_if(BPF_JEQ, SYS_SOCKET, ASK_INIT);
  answer_if(BPF_JEQ, SYS_SOCKETPAIR, ASK_INIT);
  end_call(start, ALLOW);
}

// Landlock scopes signals only from ABI 6, and prlimit never. The monitor leads
// the session, and the process group that init is in.
static void shield_watchers(pid_t supervisor) {
  pid_t monitor = must(getsid(getppid()), "find the monitor", "");
  pid_t shielded[] = {-1, supervisor, monitor, -monitor, getppid()};
  for (size_t call = 0; call < COUNT(AIMED_AT_A_PROCESS); call++) {
    size_t start = begin_call(AIMED_AT_A_PROCESS[call]);
    load_argument(0);
    for (size_t i = 0; i < COUNT(shielded); i++)
      answer_if(BPF_JEQ, (uint32_t)shielded[i], REFUSE(EPERM));
    end_call(start, ALLOW);
  }
}

// A user namespace knows no other account, and calls its id invalid. Programs
// such as fakeroot expect what they get outside: that it is not permitted.
static void refuse_other_ids(void) {
  for (size_t call = 0; call < COUNT(TAKING_IDS); call++) {
    const char *ids = TAKING_IDS[call].arguments;
    size_t start = begin_call(TAKING_IDS[call].call);
    for (size_t i = 0; ids[i]; i++) {
      if (ids[i] == '-') continue;
      load_argument(i);
      emit(BPF_JMP | BPF_JEQ | BPF_K, 2, 0, UINT32_MAX); // "leave it as it is"
      emit(BPF_JMP | BPF_JEQ | BPF_K, 1, 0, ids[i] == 'u' ? getuid() : getgid());
      answer(REFUSE(EPERM));
    }
    end_call(start, ALLOW);
  }
}

static void emit_rules(bool is_isolated, bool listens) {
  load(offsetof(struct seccomp_data, nr));
  answer_if(BPF_JGE, X32_CALLS, REFUSE(ENOSYS));
  forbid_typing_into_terminals();
  refuse_flag(CLONE, 0, CLONE_NEWUSER, EPERM);
  refuse_flag(UNSHARE, 0, CLONE_NEWUSER, EPERM);
  refuse_all(FORBIDDEN, COUNT(FORBIDDEN), EPERM);
  refuse_all(OPAQUE, COUNT(OPAQUE), ENOSYS);
  hand_socketcall_to_init();
  // The kernel says the same while init lives. After that, a listener of the
  // step's own could answer in init's place.
  if (listens) refuse_flag(SECCOMP, 1, SECCOMP_FILTER_FLAG_NEW_LISTENER, EBUSY);
  if (find_instruction("user-namespace")) refuse_other_ids();
  if (is_isolated) {
    allow_namespaced_sockets(SOCKET);
    allow_namespaced_sockets(SOCKETPAIR);
  } else {
    forbid_sockets();
    refuse_all(SHARED_IPC, COUNT(SHARED_IPC), EPERM);
    shield_watchers((pid_t)number(need_instruction("supervisor")[0]));
  }
  answer(ALLOW);
}

// Returns the descriptor on which the step asks init for sockets, or -1.
int restrict_calls(void) {
  bool is_isolated = find_instruction("isolate");
  bool listens = !is_isolated || SOCKETCALL.number[BITS_32] != ABSENT;
  load(offsetof(struct seccomp_data, arch));
  for (width = BITS_64; width < WIDTHS; width++) {
    emit(BPF_JMP | BPF_JEQ | BPF_K, 1, 0, ARCHITECTURES[width]);
    emit(BPF_JMP | BPF_JA, 0, 0, 0);
    size_t start = length;
    emit_rules(is_isolated, listens);
    program[start - 1].k = (uint32_t)(length - start);
  }
  answer(SECCOMP_RET_KILL_PROCESS);

  struct sock_fprog filter = {length, program};
  unsigned flags = listens ? SECCOMP_FILTER_FLAG_NEW_LISTENER : 0;
  long listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter);
  // Whatever started stepfence has the one listener that a process may have.
  // What the filter would have asked init then fails with ENOSYS: see bell.c.
  if (listener < 0 && errno == EBUSY) {
    listens = false;
    listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &filter);
  }
  must(listener, "install the seccomp filter", "");
  return listens ? (int)listener : -1;
}
