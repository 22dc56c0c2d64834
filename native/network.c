// Gives the namespace its addresses and routes, and binds the sockets through
// which the supervisor answers names and relays what is granted.
#include "launcher.h"
#include <arpa/inet.h>
#include <linux/fib_rules.h>
#include <linux/rtnetlink.h>
#include <net/if.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

union address {
  struct sockaddr any;
  struct sockaddr_in v4;
  struct sockaddr_in6 v6;
};

static const char STEP_END[] = "198.19.0.1", RELAY_END[] = "198.19.0.2";
static const char STEP_IPV6[] = "fd19:8019::1";

// Netlink sockets in the step's namespace and in the relay's.
static int step_side, relay_side;
// Without veth there is one namespace, and its loopback stands in for the card.
static bool has_veth;
static int card;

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

static uint8_t family_of(const char *address) {
  return (uint8_t)parse_address(address, 0).any.sa_family;
}

static void add_address_attribute(uint16_t type, const char *text) {
  union address address = parse_address(text, 0);
  if (address.any.sa_family == AF_INET)
    add_attribute(type, &address.v4.sin_addr, sizeof address.v4.sin_addr);
  else
    add_attribute(type, &address.v6.sin6_addr, sizeof address.v6.sin6_addr);
}

static void bring_up(int side, int link, unsigned flags) {
  struct ifinfomsg change = {
      .ifi_index = link, .ifi_flags = IFF_UP | flags, .ifi_change = IFF_UP | flags};
  begin_request(RTM_NEWLINK, &change, sizeof change);
  must(send_request(side), "bring up", "a network card");
}

// -1 on failure.
static int add_address(int side, int link, const char *address, uint8_t prefix) {
  struct ifaddrmsg body = {.ifa_family = family_of(address),
                           .ifa_prefixlen = prefix,
                           .ifa_flags = IFA_F_NODAD,
                           .ifa_index = (uint32_t)link};
  begin_request(RTM_NEWADDR, &body, sizeof body);
  add_address_attribute(IFA_LOCAL, address);
  if (address == STEP_END) add_address_attribute(IFA_BROADCAST, "198.19.0.3");
  return send_request(side);
}

// Through the step's card. `start` is the first address of the range.
static void add_route(const char *start, uint8_t prefix) {
  bool has_gateway = has_veth && family_of(start) == AF_INET;
  struct rtmsg body = {.rtm_family = family_of(start),
                       .rtm_dst_len = prefix,
                       .rtm_table = RT_TABLE_MAIN,
                       .rtm_protocol = RTPROT_BOOT,
                       .rtm_type = RTN_UNICAST};
  begin_request(RTM_NEWROUTE, &body, sizeof body);
  add_address_attribute(RTA_DST, start);
  add_number(RTA_OIF, card);
  if (has_gateway) add_address_attribute(RTA_GATEWAY, RELAY_END);
  must(send_request(step_side), "add a route to", start);
}

// IPv4 address, prefix length. On a loopback, the whole range is local.
static void add_range(char **arguments) {
  const char *address = arguments[0];
  uint8_t prefix = (uint8_t)number(arguments[1]);
  must(add_address(relay_side, LOOPBACK, address, prefix), "add the address", address);
  if (!has_veth) return;
  struct in_addr first = parse_address(address, 0).v4.sin_addr;
  first.s_addr &= htonl((uint32_t)-(1ull << (32 - prefix)));
  char start[INET_ADDRSTRLEN];
  add_route(inet_ntop(AF_INET, &first, start, sizeof start), prefix);
}

// False on a kernel without routing rules.
static bool add_tcp_rule(uint8_t family, int priority, uint8_t action) {
  struct fib_rule_hdr body = {.family = family, .action = action};
  uint8_t tcp = IPPROTO_TCP;
  if (action == FR_ACT_TO_TBL) body.table = RT_TABLE_MAIN;
  begin_request(RTM_NEWRULE, &body, sizeof body);
  add_number(FRA_PRIORITY, priority);
  add_attribute(FRA_IP_PROTO, &tcp, sizeof tcp);
  if (action == FR_ACT_TO_TBL) add_number(FRA_SUPPRESS_PREFIXLEN, 0);
  return send_request(step_side) == 0;
}

// Programs learn their own address from it, and multicast needs it. TCP may take
// any route but this one, so that a connection to nowhere fails at once.
static void add_default_route(const char *any) {
  if (add_tcp_rule(family_of(any), 1, FR_ACT_TO_TBL) &&
      add_tcp_rule(family_of(any), 2, FR_ACT_UNREACHABLE))
    add_route(any, 0);
}

// The address is refused where IPv6 is off, or an earlier step has added it.
static void route_ipv6(char **) {
  if (has_veth && add_address(step_side, card, STEP_IPV6, 64) == 0)
    add_default_route("::");
}

// The far end takes every address for its own. So it forwards nothing, and tells
// a UDP client that the port is closed, where silence would make it wait.
static void end_all_routes(void) {
  struct rtmsg body = {.rtm_family = AF_INET,
                       .rtm_table = RT_TABLE_LOCAL,
                       .rtm_protocol = RTPROT_BOOT,
                       .rtm_scope = RT_SCOPE_HOST,
                       .rtm_type = RTN_LOCAL};
  begin_request(RTM_NEWROUTE, &body, sizeof body);
  add_number(RTA_OIF, LOOPBACK);
  must(send_request(relay_side), "add a route to", "the relay");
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

// Each setting belongs to this network namespace alone, and those of IPv6 are
// missing on a kernel without it.
static void adjust_settings(void) {
  static const char *const settings[][2] = {
      // The script has no capability, yet may serve on its own port 80.
      {"sys/net/ipv4/ip_unprivileged_port_start", "0"},
      // An address of the kernel's making would appear a second into the step.
      {"sys/net/ipv6/conf/default/addr_gen_mode", "1"},
  };
  const char *options[] = {NULL};
  int proc = must(new_filesystem("proc", options, 0), "mount", "/proc");
  for (size_t i = 0; i < COUNT(settings); i++) {
    const char *path = settings[i][0], *value = settings[i][1];
    int fd = openat(proc, path, O_WRONLY | O_CLOEXEC);
    if (fd < 0 && errno == ENOENT) continue;
    if (!write_all(must(fd, "open", path), value, strlen(value))) fail("write", path);
    release(fd);
  }
  release(proc);
}

// The kernel marks a card as running a moment after it is up, and libuv lists no
// card that is not.
static void wait_for_card(int side) {
  struct ifreq request = {.ifr_name = VETH_NAME};
  for (int tries = 0; tries < 5000; tries++) {
    must(ioctl(side, SIOCGIFFLAGS, &request), "examine", VETH_NAME);
    if (request.ifr_flags & IFF_RUNNING) return;
    usleep(200);
  }
}

static void connect_card(void) {
  bring_up(step_side, LOOPBACK, has_veth ? 0 : IFF_MULTICAST);
  must(add_address(step_side, card, STEP_END, 30), "add the address", STEP_END);
  if (has_veth) {
    bring_up(relay_side, LOOPBACK, 0);
    must(add_address(relay_side, RELAY_CARD, RELAY_END, 30), "add the address",
         RELAY_END);
    bring_up(relay_side, RELAY_CARD, 0);
    bring_up(step_side, STEP_CARD, 0);
    end_all_routes();
  }
  add_default_route("0.0.0.0");
  // With no IPv6 address but ::1, glibc hides ::1 from clients, while a server on
  // `localhost` still binds it. This fails where IPv6 is missing or switched off.
  (void)add_address(step_side, card, "fe80::1", 64);
}

static void open_sides(void) {
  has_veth = is_veth_open();
  card = has_veth ? STEP_CARD : LOOPBACK;
  step_side = own_socket(AF_NETLINK, SOCK_RAW);
  relay_side = relay_socket(AF_NETLINK, SOCK_RAW);
}

static void close_sides(void) {
  release(step_side);
  release(relay_side);
}

void build_network(void) {
  adjust_settings();
  open_veth();
  open_sides();
  connect_card();
  close_sides();
}

// Adds the plan's addresses and listeners to a network that is built.
void add_listeners(void) {
  static const struct handler handlers[] = {
      {"address", add_range},
      {"route-ipv6", route_ipv6},
      {"tcp", listen_on_tcp},
      {"udp", listen_on_udp},
  };
  open_sides();
  apply_instructions(handlers, COUNT(handlers));
  if (has_veth) {
    wait_for_card(step_side);
    wait_for_card(relay_side);
  }
  close_sides();
  close_veth();
}
