// The system calls that the filter knows, by their numbers in a 64-bit program
// and in a 32-bit one. A test compares the numbers with the kernel's headers.
#pragma once
#include "launcher.h"
#include <linux/audit.h>
#include <sys/socket.h>

#define ABSENT UINT32_MAX
enum width { BITS_64, BITS_32, WIDTHS };
struct call {
  uint32_t number[WIDTHS];
};

#if defined(__x86_64__)
static const uint32_t ARCHITECTURES[] = {AUDIT_ARCH_X86_64, AUDIT_ARCH_I386};
#define NUMBERS(native, x86, arm) {{native, x86}}
#else
static const uint32_t ARCHITECTURES[] = {AUDIT_ARCH_AARCH64, AUDIT_ARCH_ARM};
#define NUMBERS(native, x86, arm) {{native, arm}}
#define SYS_chown ABSENT
#define SYS_lchown ABSENT
#endif
#define CALL(name, x86, arm) NUMBERS(SYS_##name, x86, arm)
#define OLD_CALL(name, x86, arm) NUMBERS(ABSENT, x86, arm) // 32-bit only

static const struct call CLONE = CALL(clone, 120, 120),
                         UNSHARE = CALL(unshare, 310, 337),
                         IOCTL = CALL(ioctl, 54, 54),
                         SECCOMP = CALL(seccomp, 354, 383),
                         SOCKET = CALL(socket, 359, 281),
                         SOCKETPAIR = CALL(socketpair, 360, 288),
                         SOCKETCALL = OLD_CALL(socketcall, 102, ABSENT);

// Kernel surface that no build needs, and keyrings, which have no namespace.
static const struct call FORBIDDEN[] = {
    CALL(add_key, 286, 309),           CALL(request_key, 287, 310),
    CALL(keyctl, 288, 311),            CALL(bpf, 357, 386),
    CALL(userfaultfd, 374, 388),       CALL(perf_event_open, 336, 364),
    CALL(setns, 346, 375),             CALL(syslog, 103, 103),
    CALL(open_by_handle_at, 342, 371), CALL(mount, 21, 21),
    OLD_CALL(umount, 22, ABSENT),      CALL(umount2, 52, 52),
    CALL(pivot_root, 217, 218),        CALL(open_tree, 428, 428),
    CALL(move_mount, 429, 429),        CALL(mount_setattr, 442, 442),
    CALL(fsopen, 430, 430),            CALL(fspick, 433, 433),
    CALL(kexec_load, 283, 347),        CALL(init_module, 128, 128),
    CALL(finit_module, 350, 379),      CALL(delete_module, 129, 129),
};

// A filter cannot see into these. Programs fall back when they are missing.
static const struct call OPAQUE[] = {
    CALL(clone3, 435, 435),         CALL(io_uring_setup, 425, 425),
    CALL(io_uring_enter, 426, 426), CALL(io_uring_register, 427, 427),
};

static const struct call AIMED_AT_A_PROCESS[] = {
    CALL(kill, 37, 37),                CALL(tkill, 238, 238),
    CALL(tgkill, 270, 268),            CALL(rt_sigqueueinfo, 178, 178),
    CALL(rt_tgsigqueueinfo, 335, 363), CALL(pidfd_open, 434, 434),
    CALL(prlimit64, 340, 369),
};

// Without an IPC namespace these reach other processes' objects.
static const struct call SHARED_IPC[] = {
    CALL(shmget, 395, 307),        CALL(shmat, 397, 305),
    CALL(shmctl, 396, 308),        CALL(msgget, 399, 303),
    CALL(msgsnd, 400, 301),        CALL(msgrcv, 401, 302),
    CALL(msgctl, 402, 304),        CALL(semget, 393, 299),
    CALL(semop, ABSENT, 298),      CALL(semctl, 394, 300),
    CALL(semtimedop, ABSENT, 312), OLD_CALL(semtimedop_time64, 420, 420),
    OLD_CALL(ipc, 117, ABSENT),    CALL(mq_open, 277, 274),
    CALL(mq_unlink, 278, 275),
};

// Each argument is a user (u), a group (g) or something else (-). The 32-bit
// numbers are those of the calls that take whole ids, such as chown32.
static const struct {
  struct call call;
  const char *arguments;
} TAKING_IDS[] = {
    {CALL(chown, 212, 212), "-ug"},     {CALL(fchown, 207, 207), "-ug"},
    {CALL(lchown, 198, 198), "-ug"},    {CALL(fchownat, 298, 325), "--ug"},
    {CALL(setuid, 213, 213), "u"},      {CALL(setgid, 214, 214), "g"},
    {CALL(setreuid, 203, 203), "uu"},   {CALL(setregid, 204, 204), "gg"},
    {CALL(setresuid, 208, 208), "uuu"}, {CALL(setresgid, 210, 210), "ggg"},
};

// Other families, such as vsock, reach past a network namespace.
static const uint32_t NAMESPACED_FAMILIES[] = {AF_UNIX, AF_INET, AF_INET6,
                                               AF_NETLINK};

// A pair of datagram sockets can still send to any path.
static const uint32_t CLOSED_PAIRS[] = {SOCK_STREAM, SOCK_SEQPACKET};
#define SOCKET_TYPE_BITS 0xfu
