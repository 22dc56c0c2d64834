// Connects the stubs to the supervisor, which judges their calls.
#include "launcher.h"
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>

enum { MOST_WAITING_STUBS = 4096 };

// The stubs' listener, in the folder that the plan names; -1 if it names none.
int open_gate(void) {
  char **paths = find_instruction("gate", 1);
  if (!paths) return -1;
  // An address holds only 108 bytes, and this one is always short.
  int folder = must(open_source(paths[0]), "open", paths[0]);
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  snprintf(address.sun_path, sizeof address.sun_path, "%s/" GATE_SOCKET,
           path_of(folder).text);
  int type = SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK;
  int gate = must(socket(AF_UNIX, type, 0), "open the gate", "");
  must(bind(gate, (struct sockaddr *)&address, sizeof address),
       "open the gate in", paths[0]);
  must(listen(gate, MOST_WAITING_STUBS), "open the gate in", paths[0]);
  release(folder);
  return gate;
}

// A stub that has gone meanwhile concerns nobody.
void admit_stub(int gate) {
  int stub = accept4(gate, NULL, NULL, SOCK_CLOEXEC);
  if (stub >= 0) hand_over(stub, "net.Socket", "gate");
}
