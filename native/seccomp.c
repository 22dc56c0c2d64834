// Closes the calls that namespaces and Landlock leave open.
#include "launcher.h"
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#if defined(__x86_64__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#endif
#define X32_CALLS 0x40000000
#define SOCKET_TYPE_BITS 0xf
#define ALLOW SECCOMP_RET_ALLOW
#define REFUSE(error) (SECCOMP_RET_ERRNO | (error))

// Kernel surface that no build needs, and keyrings, which have no namespace.
static const uint32_t FORBIDDEN[] = {
    SYS_add_key,     SYS_request_key,   SYS_keyctl,
    SYS_bpf,         SYS_userfaultfd,   SYS_perf_event_open,
    SYS_setns,       SYS_syslog,        SYS_open_by_handle_at,
    SYS_mount,       SYS_umount2,       SYS_pivot_root,
    SYS_open_tree,   SYS_move_mount,    SYS_mount_setattr,
    SYS_fsopen,      SYS_fspick,        SYS_kexec_load,
    SYS_init_module, SYS_finit_module,  SYS_delete_module,
};
// A filter cannot see into these. Programs fall back when they are missing.
static const uint32_t OPAQUE[] = {SYS_clone3, SYS_io_uring_setup,
                                  SYS_io_uring_enter, SYS_io_uring_register};
static const uint32_t AIMED_AT_A_PROCESS[] = {
    SYS_kill,       SYS_tkill,    SYS_tgkill, SYS_rt_sigqueueinfo,
    SYS_rt_tgsigqueueinfo, SYS_pidfd_open, SYS_prlimit64};
// Without an IPC namespace these reach other processes' objects.
static const uint32_t SYSTEM_V_IPC[] = {
    SYS_shmget, SYS_shmat,  SYS_shmctl, SYS_msgget, SYS_msgsnd,    SYS_msgrcv,
    SYS_msgctl, SYS_semget, SYS_semop,  SYS_semctl, SYS_semtimedop};

static struct sock_filter program[512];
static unsigned short length;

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
static size_t begin_call(uint32_t call) {
  emit(BPF_JMP | BPF_JEQ | BPF_K, 0, 0, call);
  return length;
}

static void end_call(size_t start, uint32_t otherwise) {
  answer(otherwise);
  program[start - 1].jf = (uint8_t)(length - start);
}

static void refuse_all(const uint32_t *calls, size_t count, uint32_t error) {
  for (size_t i = 0; i < count; i++)
    answer_if(BPF_JEQ, calls[i], REFUSE(error));
}

static void forbid_user_namespace(uint32_t call) {
  size_t start = begin_call(call);
  load_argument(0);
  answer_if(BPF_JSET, CLONE_NEWUSER, REFUSE(EPERM));
  end_call(start, ALLOW);
}

static void forbid_typing_into_terminals(void) {
  size_t start = begin_call(SYS_ioctl);
  load_argument(1);
  answer_if(BPF_JEQ, TIOCSTI, REFUSE(EPERM));
  answer_if(BPF_JEQ, TIOCLINUX, REFUSE(EPERM));
  end_call(start, ALLOW);
}

// Other families, such as vsock, reach past a network namespace.
static void allow_namespaced_sockets(void) {
  static const uint32_t families[] = {AF_UNIX, AF_INET, AF_INET6, AF_NETLINK};
  size_t start = begin_call(SYS_socket);
  load_argument(0);
  for (size_t i = 0; i < COUNT(families); i++)
    answer_if(BPF_JEQ, families[i], ALLOW);
  end_call(start, REFUSE(EAFNOSUPPORT));
}

static void forbid_sockets(void) {
  size_t start = begin_call(SYS_socket);
  load_argument(2);
  answer_if(BPF_JEQ, GATE_PROTOCOL, SECCOMP_RET_USER_NOTIF);
  end_call(start, REFUSE(EACCES));

  // A pair of datagram sockets can still send to any path.
  start = begin_call(SYS_socketpair);
  load_argument(1);
  emit(BPF_ALU | BPF_AND | BPF_K, 0, 0, SOCKET_TYPE_BITS);
  answer_if(BPF_JEQ, SOCK_STREAM, ALLOW);
  answer_if(BPF_JEQ, SOCK_SEQPACKET, ALLOW);
  end_call(start, REFUSE(EACCES));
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

// Returns the descriptor on which stubs ask for a socket, or -1.
int restrict_calls(void) {
  load(offsetof(struct seccomp_data, arch));
  emit(BPF_JMP | BPF_JEQ | BPF_K, 1, 0, ARCHITECTURE);
  answer(SECCOMP_RET_KILL_PROCESS);
  load(offsetof(struct seccomp_data, nr));
  answer_if(BPF_JGE, X32_CALLS, REFUSE(ENOSYS));
  forbid_typing_into_terminals();
  forbid_user_namespace(SYS_clone);
  forbid_user_namespace(SYS_unshare);
  refuse_all(FORBIDDEN, COUNT(FORBIDDEN), EPERM);
  refuse_all(OPAQUE, COUNT(OPAQUE), ENOSYS);

  bool is_isolated = find_instruction("isolate");
  if (is_isolated) {
    allow_namespaced_sockets();
  } else {
    forbid_sockets();
    refuse_all(SYSTEM_V_IPC, COUNT(SYSTEM_V_IPC), EPERM);
    shield_watchers((pid_t)number(need_instruction("supervisor")[0]));
  }
  answer(ALLOW);

  struct sock_fprog filter = {length, program};
  unsigned flags = is_isolated ? 0 : SECCOMP_FILTER_FLAG_NEW_LISTENER;
  int listener =
      must(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter),
           "install the seccomp filter", "");
  return is_isolated ? -1 : listener;
}

// Gives a stub a socket that is already connected to the gate. A failure here
// means that the stub was interrupted or has gone, and concerns it alone.
void answer_socket_request(int listener) {
  struct seccomp_notif request = {0};
  if (syscall(SYS_ioctl, listener, SECCOMP_IOCTL_NOTIF_RECV, &request) < 0)
    return;
  // Never blocking, since init must go on watching the limits.
  int connection = connect_to(need_instruction("gate")[0], SOCK_NONBLOCK);
  struct seccomp_notif_addfd gift = {.id = request.id,
                                     .flags = SECCOMP_ADDFD_FLAG_SEND,
                                     .srcfd = (uint32_t)connection,
                                     .newfd_flags = O_CLOEXEC};
  if (connection < 0 || fcntl(connection, F_SETFL, 0) < 0 ||
      syscall(SYS_ioctl, listener, SECCOMP_IOCTL_NOTIF_ADDFD, &gift) < 0) {
    struct seccomp_notif_resp refusal = {.id = request.id, .error = -errno};
    (void)syscall(SYS_ioctl, listener, SECCOMP_IOCTL_NOTIF_SEND, &refusal);
  }
  if (connection >= 0) release(connection);
}
