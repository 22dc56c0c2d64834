// A second network namespace, joined to the step's by a veth pair. The relay
// listens there, so its ports stay free for the step's own servers.
#include "launcher.h"
#include <linux/if_link.h>
#include <linux/rtnetlink.h>
#include <linux/sockios.h>
#include <linux/veth.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

// Unless the indexes of the ends differ, the link can take a second to start.
enum { NEAR_INDEX = 100, FAR_INDEX = 101 };

struct name_attribute {
  struct rtattr header;
  char text[8];
};
struct number_attribute {
  struct rtattr header;
  int value;
};
struct peer {
  struct rtattr header;
  struct ifinfomsg link;
  struct name_attribute name;
  struct number_attribute place;
};
struct link_data {
  struct rtattr header;
  struct peer peer;
};
struct link_info {
  struct rtattr header;
  struct name_attribute kind;
  struct link_data data;
};
struct link_request {
  struct nlmsghdr header;
  struct ifinfomsg link;
  struct name_attribute name;
  struct link_info info;
};

static int near_namespace = -1, far_namespace = -1;

int own_socket(int family, int type) {
  return must(socket(family, type | SOCK_CLOEXEC, 0), "open a socket", "");
}

static int open_own_namespace(void) {
  int fd = own_socket(AF_INET, SOCK_DGRAM);
  int place = must(ioctl(fd, SIOCGSKNS), "open the network namespace", "");
  release(fd);
  return place;
}

static void enter(int place) {
  must(setns(place, CLONE_NEWNET), "enter a network namespace", "");
}

static bool add_pair(void) {
  struct name_attribute name = {{sizeof name, IFLA_IFNAME}, VETH_NAME};
  struct peer peer = {{sizeof peer, VETH_INFO_PEER},
                      {.ifi_index = FAR_INDEX},
                      name,
                      {{sizeof peer.place, IFLA_NET_NS_FD}, far_namespace}};
  struct link_info info = {{sizeof info, IFLA_LINKINFO},
                           {{sizeof info.kind, IFLA_INFO_KIND}, "veth"},
                           {{sizeof info.data, IFLA_INFO_DATA}, peer}};
  struct link_request request = {
      {.nlmsg_len = sizeof request,
       .nlmsg_type = RTM_NEWLINK,
       .nlmsg_flags = NLM_F_REQUEST | NLM_F_CREATE | NLM_F_ACK},
      {.ifi_index = NEAR_INDEX},
      name,
      info};
  struct {
    struct nlmsghdr header;
    struct nlmsgerr result;
  } reply;
  int fd = must(socket(AF_NETLINK, SOCK_RAW, NETLINK_ROUTE), "open", "netlink");
  if (!write_all(fd, &request, sizeof request) ||
      !read_all(fd, &reply, sizeof reply))
    fail("ask for", "a veth pair");
  release(fd);
  return reply.result.error == 0;
}

// False on a kernel without veth. The relay then shares the step's namespace.
bool open_veth(void) {
  near_namespace = open_own_namespace();
  must(unshare(CLONE_NEWNET), "make the relay's namespace", "");
  far_namespace = open_own_namespace();
  enter(near_namespace);
  if (add_pair()) return true;
  close_veth();
  return false;
}

// For a step that enters a network which is built already.
void adopt_veth(int relay_namespace) {
  near_namespace = open_own_namespace();
  far_namespace = relay_namespace;
}

bool is_veth_open(void) { return far_namespace >= 0; }

// Keeps the relay's namespace where such a step can find it.
void offer_veth(void) {
  if (is_veth_open()) must(dup2(far_namespace, RELAY_NAMESPACE_FD), "keep", "veth");
}

// A socket stays in the namespace where it was made, and keeps it alive.
int relay_socket(int family, int type) {
  if (far_namespace >= 0) enter(far_namespace);
  int fd = own_socket(family, type);
  if (far_namespace >= 0) enter(near_namespace);
  return fd;
}

void close_veth(void) {
  if (far_namespace < 0) return;
  release(near_namespace);
  release(far_namespace);
  near_namespace = far_namespace = -1;
}
