#include "launcher.h"
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>

union rights {
  struct cmsghdr header;
  char space[CMSG_SPACE(INHERITED_FDS * sizeof(int))];
};

// A short name for an open file, for calls that take only paths.
struct fd_path path_of(int fd) {
  struct fd_path path;
  snprintf(path.text, sizeof path.text, "/proc/self/fd/%d", fd);
  return path;
}

// Whether a failed read or write is worth another try. A step's streams may be
// non-blocking, so this waits until they are ready.
static bool should_retry(int fd, short event) {
  if (errno == EAGAIN) (void)poll(&(struct pollfd){fd, event, 0}, 1, -1);
  return errno == EAGAIN || errno == EINTR;
}

ssize_t read_some(int fd, void *data, size_t size) {
  ssize_t count;
  do count = read(fd, data, size);
  while (count < 0 && should_retry(fd, POLLIN));
  return count;
}

bool read_all(int fd, void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t count = read_some(fd, (char *)data + done, size - done);
    if (count == 0) errno = EPIPE;
    if (count <= 0) return false;
    done += (size_t)count;
  }
  return true;
}

bool write_all(int fd, const void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t count = write(fd, (const char *)data + done, size - done);
    if (count >= 0) done += (size_t)count;
    else if (!should_retry(fd, POLLOUT)) return false;
  }
  return true;
}

bool offer_descriptors(int socket, const char *text, const int *fds, int count,
                       int flags) {
  size_t size = (size_t)count * sizeof(int);
  union rights rights = {.space = {0}};
  rights.header.cmsg_len = (socklen_t)CMSG_LEN(size);
  rights.header.cmsg_level = SOL_SOCKET;
  rights.header.cmsg_type = SCM_RIGHTS;
  memcpy(rights.space + CMSG_LEN(0), fds, size);
  struct iovec data = {(char *)text, strlen(text)};
  struct msghdr message = {.msg_iov = &data,
                           .msg_iovlen = 1,
                           .msg_control = &rights,
                           .msg_controllen = (socklen_t)CMSG_SPACE(size)};
  return sendmsg(socket, &message, MSG_NOSIGNAL | flags) >= 0;
}

void send_descriptors(int socket, const char *text, const int *fds, int count) {
  if (!offer_descriptors(socket, text, fds, count, 0)) fail("pass descriptors", "");
}

// Takes one byte of text, with exactly `count` descriptors.
void receive_descriptors(int socket, int *fds, int count) {
  size_t size = (size_t)count * sizeof(int);
  union rights rights = {.space = {0}};
  char byte;
  struct iovec data = {&byte, 1};
  struct msghdr message = {.msg_iov = &data,
                           .msg_iovlen = 1,
                           .msg_control = &rights,
                           .msg_controllen = sizeof rights};
  must(recvmsg(socket, &message, MSG_CMSG_CLOEXEC), "receive descriptors", "");
  if (rights.header.cmsg_type != SCM_RIGHTS ||
      rights.header.cmsg_len != CMSG_LEN(size)) {
    errno = EBADMSG;
    fail("receive descriptors", "");
  }
  memcpy(fds, rights.space + CMSG_LEN(0), size);
}

// -1 on failure. It goes through a descriptor, since a socket's address holds
// only 108 bytes. `flags` are those of `socket`.
int connect_to(const char *path, int flags) {
  int file = open(path, O_PATH | O_CLOEXEC);
  if (file < 0) return -1;
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  strcpy(address.sun_path, path_of(file).text);
  int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
  if (fd >= 0 && connect(fd, (struct sockaddr *)&address, sizeof address) < 0) {
    release(fd);
    fd = -1;
  }
  release(file);
  return fd;
}

// A closed stream's number must not go to a connection.
void fill_closed_streams(void) {
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
    if (fcntl(fd, F_GETFD) < 0)
      must(open("/dev/null", O_RDWR | O_CLOEXEC), "open", "/dev/null");
}

void release(int fd) { must(close(fd), "close a descriptor", ""); }

int exit_code_of(int wait_status) {
  return WIFSIGNALED(wait_status) ? 128 + WTERMSIG(wait_status)
                                  : WEXITSTATUS(wait_status);
}
