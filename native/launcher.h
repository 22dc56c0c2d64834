// The launcher applies a plan that src/sandbox wrote. It decides nothing.
//
//   supervisor (Node)
//     keeper    enters the namespaces, pumps the output, then tidies up
//       warden  builds the view, watches the limits, ends the tree
//         script
//
// The same binary is the gate's stub, the helper that runs a lift, and what
// starts a job's supervisor.
#pragma once
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/types.h>
#include <unistd.h>

#define COUNT(array) (sizeof(array) / sizeof(*(array)))

enum {
  CHANNEL_FD = 3,
  INHERITED_FDS = 4,
  MOST_PASSED_FDS = 128,
  OWN_FAILURE = 125,
};

// The protocol with which a stub that may open no socket asks the warden for
// one. No kernel knows it.
enum { GATE_PROTOCOL = 0x5fe9ce };
#define GATE_SOCKET ".socket"

// channel.c
// Any other order is a signal's number.
enum { NO_ORDER = -1, ORDER_START = 0 };
char *receive_bytes(size_t *size);
int take_order(void);
void await_hang_up(void);
void report(const char *kind, const char *text);
void hand_over(int fd, const char *type, const char *purpose);
int open_socket_to_supervisor(const char *purpose);
bool is_channel_full(void);

// failure.c
void report_to_supervisor(void);
_Noreturn void fail(const char *action, const char *subject);
int must(long result, const char *action, const char *subject);
void *resize(void *memory, size_t size);

// descriptors.c
struct fd_path {
  char text[32];
};
struct fd_path path_of(int fd);
bool read_all(int fd, void *data, size_t size);
bool write_all(int fd, const void *data, size_t size);
bool offer_descriptors(int socket, const char *text, const int *fds, int count);
void send_descriptors(int socket, const char *text, const int *fds, int count);
void receive_descriptors(int socket, int *fds, int count);
int connect_to(const char *path);
void release(int fd);
int exit_code_of(int wait_status);

// plan.c
struct handler {
  const char *name;
  size_t arguments; // at least this many; the list ends with NULL
  void (*apply)(char **arguments);
};
void read_plan(void);
bool read_more_plan(void);
char **find_instruction(const char *name, size_t arguments);
char **need_instruction(const char *name, size_t arguments);
void apply_instructions(const struct handler *handlers, size_t count);
uint64_t number(const char *text);

// identity.c
int rerun_under_sudo(char *sudo, char *launcher);
void resume_under_sudo(void);
void enter_namespaces(void);
void drop_capabilities(void);

// keeper.c
int keep(void);

// discard.c
void discard_folders(void);

// warden.c
_Noreturn void ward(int from_keeper, int to_keeper, const int output[2]);

// tree.c
struct process {
  pid_t pid, parent;
  bool is_ours, is_zombie;
  uint64_t ticks, resident_pages;
  char name[16];
};
struct tree {
  struct process *processes;
  size_t count;
};
void adopt_orphans(void);
bool read_process_file(pid_t pid, const char *name, char *text, size_t size);
size_t count_numbered_entries(const char *folder);
struct tree list_tree(void);
void end_tree(void);

// limits.c
void limit_open_files(void);
const char *exceeded_limit(void);

// places.c
enum place { EXISTING, FOLDER, PLAIN_FILE };
int open_source(const char *path);
int open_place(int root, const char *path, enum place place);
int open_parent(int root, const char *path, const char **name);

// mounts.c
int new_filesystem(const char *type, const char *const *options, int flags);
void build_view(void);

// gateway.c
#define GATEWAY_LINK "eth0"
bool open_gateway(void);
int own_socket(int family, int type);
int gateway_socket(int family, int type);
void close_gateway(void);

// network.c
int build_network(void);

// gate.c
int open_gate(void);
void admit_stub(int gate);

// landlock.c
void restrict_files(void);

// seccomp.c
int restrict_calls(void);
void answer_socket_request(int listener);

// script.c
struct script {
  pid_t pid;
  int line;            // to its process, until that is the shell
  int socket_requests; // -1 where the stub can connect by itself
};
struct script prepare_script(const int output[2]);
void start_script(struct script *script);

// stub.c
int stand_in(char **argv);

// shim.c
_Noreturn void start_tool(char **argv);

// lift.c
int lift(char **arguments);
