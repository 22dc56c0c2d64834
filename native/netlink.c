// Requests to the kernel's routing service, built one at a time.
#include "launcher.h"
#include <linux/rtnetlink.h>

static union {
  struct nlmsghdr header;
  char bytes[512];
} request;

static void *append(const void *data, size_t size) {
  errno = E2BIG;
  if (request.header.nlmsg_len + NLMSG_ALIGN(size) > sizeof request)
    fail("set up", "the network");
  void *place = memcpy(request.bytes + request.header.nlmsg_len, data, size);
  request.header.nlmsg_len += (uint32_t)NLMSG_ALIGN(size);
  return place;
}

void begin_request(uint16_t type, const void *body, size_t size) {
  memset(&request, 0, sizeof request);
  request.header = (struct nlmsghdr){
      .nlmsg_len = sizeof request.header,
      .nlmsg_type = type,
      .nlmsg_flags = NLM_F_REQUEST | NLM_F_CREATE | NLM_F_ACK};
  append(body, size);
}

// What is added up to `end_attribute` goes inside this one.
struct rtattr *add_attribute(uint16_t type, const void *data, size_t size) {
  struct rtattr header = {(uint16_t)RTA_LENGTH(size), type};
  struct rtattr *attribute = append(&header, sizeof header);
  append(data, size);
  return attribute;
}

void end_attribute(struct rtattr *attribute) {
  char *end = request.bytes + request.header.nlmsg_len;
  attribute->rta_len = (uint16_t)(end - (char *)attribute);
}

void add_number(uint16_t type, int value) {
  add_attribute(type, &value, sizeof value);
}

// It acts on the namespace where `netlink` was opened. -1 if the kernel refuses.
int send_request(int netlink) {
  struct {
    struct nlmsghdr header;
    struct nlmsgerr result;
  } reply;
  if (!write_all(netlink, &request, request.header.nlmsg_len) ||
      !read_all(netlink, &reply, sizeof reply))
    fail("set up", "the network");
  errno = -reply.result.error;
  return errno ? -1 : 0;
}
