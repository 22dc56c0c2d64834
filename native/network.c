// Brings up the namespace's own loopback, and binds the sockets through which
// the supervisor answers names and relays what is granted.
#include "launcher.h"
#include <arpa/inet.h>
#include <net/if.h>
#include <net/route.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

union address {
  struct sockaddr any;
  struct sockaddr_in v4;
  struct sockaddr_in6 v6;
};

enum { LOOPBACK_LINK = 1 };
static const char STEP_END[] = "198.19.0.1", RELAY_END[] = "198.19.0.2";

// Sockets through which the step's namespace and the relay's are set up.
static int step_side, relay_side;
static bool has_veth;

static union address parse_address(const char *text, uint16_t port) {
  union address address = {.v6 = {.sin6_port = htons(port)}};
  if (inet_pton(AF_INET, text, &address.v4.sin_addr) == 1) {
    address.any.sa_family = AF_INET;
  } else if (inet_pton(AF_INET6, text, &address.v6.sin6_addr) == 1) {
    address.any.sa_family = AF_INET6;
  } else {
    errno = EINVAL;
    fail("understand the address", text);
  }
  return address;
}

static void bring_up(int side, const char *link) {
  struct ifreq request = {.ifr_flags = IFF_UP};
  snprintf(request.ifr_name, sizeof request.ifr_name, "%s", link);
  must(ioctl(side, SIOCSIFFLAGS, &request), "bring up", link);
}

static void set_address(int side, const char *link, const char *address,
                        struct sockaddr mask) {
  struct ifreq request = {.ifr_addr = parse_address(address, 0).any};
  snprintf(request.ifr_name, sizeof request.ifr_name, "%s", link);
  must(ioctl(side, SIOCSIFADDR, &request), "add the address", address);
  request.ifr_netmask = mask;
  must(ioctl(side, SIOCSIFNETMASK, &request), "set the mask of", address);
}

// IPv4 address, prefix length. On a loopback, the whole range is local.
static void add_range(char **arguments) {
  const char *address = arguments[0];
  union address base = parse_address(address, 0), mask = base;
  uint64_t size = 1ull << (32 - number(arguments[1]));
  mask.v4.sin_addr.s_addr = htonl((uint32_t)-size);
  base.v4.sin_addr.s_addr &= mask.v4.sin_addr.s_addr;
  char alias[IFNAMSIZ];
  snprintf(alias, sizeof alias, "lo:%x", parse_address(address, 0).v4.sin_addr.s_addr);
  set_address(relay_side, alias, address, mask.any);
  if (!has_veth) return;
  struct rtentry route = {.rt_dst = base.any,
                          .rt_genmask = mask.any,
                          .rt_gateway = parse_address(RELAY_END, 0).any,
                          .rt_flags = RTF_UP | RTF_GATEWAY};
  must(ioctl(step_side, SIOCADDRT, &route), "add a route to", address);
}

static int bind_socket(int type, char **arguments) {
  const char *name = arguments[0];
  union address address = parse_address(name, (uint16_t)number(arguments[1]));
  int family = address.any.sa_family, yes = 1;
  bool is_localhost = !strcmp(name, "127.0.0.1") || !strcmp(name, "::1");
  int fd = is_localhost ? own_socket(family, type) : relay_socket(family, type);
  // It lets the step's own name server take the wildcard address on port 53.
  must(setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes),
       "set up a socket for", name);
  must(bind(fd, &address.any, sizeof address), "listen on", name);
  return fd;
}

// address, port
static void listen_on_tcp(char **arguments) {
  int fd = bind_socket(SOCK_STREAM, arguments);
  must(listen(fd, SOMAXCONN), "listen on", arguments[0]);
  hand_over_listener(fd, "net.Server");
}

static void listen_on_udp(char **arguments) {
  hand_over_listener(bind_socket(SOCK_DGRAM, arguments), "dgram.Socket");
}

// The script has no capability, yet may serve on its own port 80. The setting
// belongs to this network namespace alone.
static void free_low_ports(void) {
  const char *path = "sys/net/ipv4/ip_unprivileged_port_start";
  const char *options[] = {NULL};
  int proc = must(new_filesystem("proc", options, 0), "mount", "/proc");
  int fd = must(openat(proc, path, O_WRONLY | O_CLOEXEC), "open", path);
  if (!write_all(fd, "0", 1)) fail("write", path);
  release(fd);
  release(proc);
}

// With no IPv6 address but ::1, glibc hides ::1 from clients, while a server
// on `localhost` still binds it. A runner has a link-local address, so add one.
static void add_link_local_address(void) {
  int fd = socket(AF_INET6, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  if (fd < 0 && errno == EAFNOSUPPORT) return;
  struct {
    struct in6_addr address;
    uint32_t prefix_length;
    int link;
  } request = {parse_address("fe80::1", 0).v6.sin6_addr, 128, LOOPBACK_LINK};
  // EACCES: IPv6 is switched off.
  if (ioctl(must(fd, "open a socket", ""), SIOCSIFADDR, &request) < 0 &&
      errno != EACCES)
    fail("add the address", "fe80::1");
  release(fd);
}

// A listener on every address would take that port from the step.
static void make_room_for(char **arguments) {
  if (!has_veth && !strcmp(arguments[0], "0.0.0.0"))
    has_veth = open_veth();
}

static void connect_to_relay(void) {
  struct sockaddr mask = parse_address("255.255.255.252", 0).any;
  bring_up(relay_side, "lo");
  set_address(relay_side, VETH_NAME, RELAY_END, mask);
  bring_up(relay_side, VETH_NAME);
  set_address(step_side, VETH_NAME, STEP_END, mask);
  bring_up(step_side, VETH_NAME);
}

// Adds the plan's addresses and listeners to a network that is built.
void add_listeners(void) {
  static const struct handler handlers[] = {
      {"address", add_range},
      {"tcp", listen_on_tcp},
      {"udp", listen_on_udp},
  };
  has_veth = is_veth_open();
  step_side = own_socket(AF_INET, SOCK_DGRAM);
  relay_side = relay_socket(AF_INET, SOCK_DGRAM);
  apply_instructions(handlers, COUNT(handlers));
  release(step_side);
  release(relay_side);
  close_veth();
}

void build_network(void) {
  static const struct handler first[] = {{"tcp", make_room_for}};
  if (find_instruction("hold")) has_veth = open_veth();
  apply_instructions(first, COUNT(first));
  step_side = own_socket(AF_INET, SOCK_DGRAM);
  relay_side = relay_socket(AF_INET, SOCK_DGRAM);
  bring_up(step_side, "lo");
  if (has_veth) connect_to_relay();
  add_link_local_address();
  free_low_ports();
  release(step_side);
  release(relay_side);
}
