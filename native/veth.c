// The step's network card: a veth pair, whose far end is in a namespace with no
// other card. The relay listens there, so its ports stay free for the step.
#include "launcher.h"
#include <linux/if_link.h>
#include <linux/rtnetlink.h>
#include <linux/sockios.h>
#include <linux/veth.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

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
  struct ifinfomsg near = {.ifi_index = STEP_CARD}, far = {.ifi_index = RELAY_CARD};
  begin_request(RTM_NEWLINK, &near, sizeof near);
  add_attribute(IFLA_IFNAME, VETH_NAME, sizeof VETH_NAME);
  struct rtattr *info = add_attribute(IFLA_LINKINFO, "", 0);
  add_attribute(IFLA_INFO_KIND, "veth", sizeof "veth");
  struct rtattr *data = add_attribute(IFLA_INFO_DATA, "", 0);
  struct rtattr *peer = add_attribute(VETH_INFO_PEER, &far, sizeof far);
  add_attribute(IFLA_IFNAME, VETH_NAME, sizeof VETH_NAME);
  add_number(IFLA_NET_NS_FD, far_namespace);
  end_attribute(peer);
  end_attribute(data);
  end_attribute(info);
  int netlink = own_socket(AF_NETLINK, SOCK_RAW);
  bool is_added = send_request(netlink) == 0;
  release(netlink);
  return is_added;
}

// On a kernel without veth, the relay shares the step's namespace.
void open_veth(void) {
  near_namespace = open_own_namespace();
  must(unshare(CLONE_NEWNET), "make the relay's namespace", "");
  far_namespace = open_own_namespace();
  enter(near_namespace);
  if (!add_pair()) close_veth();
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
