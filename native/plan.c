// A plan is one message. Each instruction in it is the number of its arguments,
// its name, and those arguments. src/sandbox/plan/instructions.ts says what each
// means. A plan with anything that would not be applied is refused whole, since
// what is skipped could be a protection.
#include "launcher.h"

enum { ANY = INT32_MAX };
enum { ONCE = 1 << 0, NEEDS_ISOLATE = 1 << 1 };

static const struct syntax {
  const char *name;
  size_t least, most; // arguments
  int flags;
} SYNTAX[] = {
    // monitor.c
    {"isolate", 0, 0, ONCE},
    // namespaces.c
    {"become", 2, ANY, ONCE | NEEDS_ISOLATE},
    {"user-namespace", 0, 0, ONCE | NEEDS_ISOLATE},
    {"join", 1, 1, ONCE | NEEDS_ISOLATE},
    {"share", 1, 1, ONCE | NEEDS_ISOLATE},
    {"keep-dac-override", 0, 0, ONCE},
    // init.c
    {"hold", 0, 0, ONCE | NEEDS_ISOLATE},
    {"detach", 0, ANY, ONCE | NEEDS_ISOLATE},
    // overlays.c
    {"overlay", 3, 3, NEEDS_ISOLATE},
    {"refresh", 1, 1, NEEDS_ISOLATE},
    // network.c
    {"address", 2, 2, NEEDS_ISOLATE},
    {"route-ipv6", 0, 0, ONCE | NEEDS_ISOLATE},
    {"tcp", 2, 2, NEEDS_ISOLATE},
    {"udp", 2, 2, NEEDS_ISOLATE},
    // mounts.c
    {"ro-bind", 2, 2, NEEDS_ISOLATE},
    {"bind", 2, 2, NEEDS_ISOLATE},
    {"dev-bind", 1, 1, NEEDS_ISOLATE},
    {"root", 1, 1, ONCE | NEEDS_ISOLATE},
    {"rebind", 2, 2, NEEDS_ISOLATE},
    {"tmpfs", 2, 2, NEEDS_ISOLATE},
    {"proc", 1, 1, NEEDS_ISOLATE},
    {"mqueue", 1, 1, NEEDS_ISOLATE},
    {"cards", 1, 1, NEEDS_ISOLATE},
    {"devpts", 1, 1, NEEDS_ISOLATE},
    {"dir", 1, 1, NEEDS_ISOLATE},
    {"file", 2, 2, NEEDS_ISOLATE},
    {"symlink", 2, 2, NEEDS_ISOLATE},
    {"mask", 2, ANY, NEEDS_ISOLATE},
    {"remount-ro", 1, 1, NEEDS_ISOLATE},
    // landlock.c
    {"landlock", 1, 1, ONCE},
    {"may-list", 0, ANY, 0},
    {"may-read", 0, ANY, 0},
    {"may-write", 0, ANY, 0},
    {"may-connect", 0, ANY, 0},
    // seccomp.c
    {"supervisor", 1, 1, ONCE},
    // sockets.c
    {"gate", 2, 2, ONCE},
    // limits.c
    {"limits", 4, 4, ONCE},
    // script.c
    {"merge-output", 0, 0, ONCE},
    {"chdir", 1, 1, ONCE},
    {"environment", 0, ANY, ONCE},
    {"script", 1, 1, ONCE},
    {"execute", 1, ANY, ONCE},
    // discard.c
    {"discard", 2, 2, ONCE},
};

struct instruction {
  const struct syntax *syntax;
  char **arguments; // ends with NULL
};

static struct instruction *instructions;
static size_t instruction_count;

static _Noreturn void reject(const char *part) {
  errno = EINVAL;
  fail("understand the plan at", part);
}

uint64_t number(const char *text) {
  char *end;
  errno = 0;
  uint64_t value = strtoull(text, &end, 10);
  if (errno || end == text || *end || *text == '-') reject(text);
  return value;
}

static const struct syntax *syntax_of(const char *name) {
  for (size_t i = 0; i < COUNT(SYNTAX); i++)
    if (!strcmp(SYNTAX[i].name, name)) return &SYNTAX[i];
  reject(name);
}

// NULL if the plan has none.
char **find_instruction(const char *name) {
  const struct syntax *syntax = syntax_of(name);
  for (size_t i = 0; i < instruction_count; i++)
    if (instructions[i].syntax == syntax) return instructions[i].arguments;
  return NULL;
}

char **need_instruction(const char *name) {
  char **found = find_instruction(name);
  if (!found) reject(name);
  return found;
}

// Gives the number of fields that it took.
static size_t add_instruction(char **fields, size_t available) {
  if (available < 2) reject("its end");
  const struct syntax *syntax = syntax_of(fields[1]);
  size_t count = number(fields[0]);
  if (count < syntax->least || count > syntax->most || count > available - 2 ||
      ((syntax->flags & ONCE) && find_instruction(syntax->name)))
    reject(syntax->name);
  char **arguments = resize(NULL, (count + 1) * sizeof *arguments);
  memcpy(arguments, fields + 2, count * sizeof *arguments);
  arguments[count] = NULL;
  instructions[instruction_count++] = (struct instruction){syntax, arguments};
  return 2 + count;
}

void read_plan(void) {
  uint32_t size;
  char *bytes = receive_bytes(CHANNEL_FD, &size);
  if (!bytes) fail("read the plan", "");
  if (size == 0 || bytes[size - 1]) reject("its end");
  size_t count;
  char **fields = split_fields(bytes, size, &count);
  instructions = resize(NULL, count * sizeof *instructions);
  for (size_t at = 0; at < count;) at += add_instruction(fields + at, count - at);

  if (find_instruction("isolate")) return;
  for (size_t i = 0; i < instruction_count; i++)
    if (instructions[i].syntax->flags & NEEDS_ISOLATE)
      reject(instructions[i].syntax->name);
}

// Applies these kinds of instruction, in the plan's order.
void apply_instructions(const struct handler *handlers, size_t count) {
  for (size_t i = 0; i < instruction_count; i++)
    for (size_t h = 0; h < count; h++)
      if (!strcmp(instructions[i].syntax->name, handlers[h].name))
        handlers[h].apply(instructions[i].arguments);
}
