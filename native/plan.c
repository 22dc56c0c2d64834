// A plan is NUL-terminated fields. Each instruction is the number of its
// arguments, its name, and those arguments. A plan that ends in `more` is
// followed by another part, so work can begin before the supervisor knows all.
#include "launcher.h"

struct instruction {
  const char *name;
  size_t count;
  char **arguments;
};

static struct instruction *instructions;
static size_t instruction_count, capacity;
static size_t latest_part; // the index of its first instruction

static _Noreturn void reject(const char *part) {
  errno = EINVAL;
  fail("understand the plan at", part);
}

uint64_t number(const char *text) {
  char *end;
  errno = 0;
  uint64_t value = strtoull(text, &end, 10);
  if (errno || end == text || *end) reject(text);
  return value;
}

static char *take_field(char **cursor, const char *end) {
  char *field = *cursor;
  char *last = memchr(field, 0, (size_t)(end - field));
  if (!last) reject("its end");
  *cursor = last + 1;
  return field;
}

static struct instruction take_instruction(char **cursor, const char *end) {
  size_t count = number(take_field(cursor, end));
  const char *name = take_field(cursor, end);
  if (count > (size_t)(end - *cursor)) reject(name);
  char **arguments = resize(NULL, (count + 1) * sizeof *arguments);
  for (size_t i = 0; i < count; i++) arguments[i] = take_field(cursor, end);
  arguments[count] = NULL;
  return (struct instruction){name, count, arguments};
}

void read_plan(void) {
  size_t size;
  char *cursor = receive_bytes(&size);
  latest_part = instruction_count;
  for (const char *end = cursor + size; cursor < end;) {
    if (instruction_count == capacity) {
      capacity = 2 * capacity + 256;
      instructions = resize(instructions, capacity * sizeof *instructions);
    }
    instructions[instruction_count++] = take_instruction(&cursor, end);
  }
}

static bool matches(size_t index, const char *name, size_t arguments) {
  if (strcmp(instructions[index].name, name) != 0) return false;
  if (instructions[index].count < arguments) reject(name);
  return true;
}

// False if the plan was whole already.
bool read_more_plan(void) {
  if (instruction_count == latest_part ||
      !matches(instruction_count - 1, "more", 0))
    return false;
  read_plan();
  return true;
}

char **find_instruction(const char *name, size_t arguments) {
  for (size_t i = 0; i < instruction_count; i++)
    if (matches(i, name, arguments)) return instructions[i].arguments;
  return NULL;
}

char **need_instruction(const char *name, size_t arguments) {
  char **found = find_instruction(name, arguments);
  if (!found) reject(name);
  return found;
}

// Those of the latest part, in order. The others belong to other stages.
void apply_instructions(const struct handler *handlers, size_t count) {
  for (size_t i = latest_part; i < instruction_count; i++)
    for (size_t h = 0; h < count; h++)
      if (matches(i, handlers[h].name, handlers[h].arguments))
        handlers[h].apply(instructions[i].arguments);
}
