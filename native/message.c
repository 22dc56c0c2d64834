// A message is its size in 32 bits, then fields that each end with a NUL.
// src/sandbox/message.ts is the other side.
#include "launcher.h"

// `lists` ends with NULL, and so does each list of fields in it.
bool send_message(int fd, char **const *lists) {
  uint32_t size = 0;
  for (char **const *list = lists; *list; list++)
    for (char **field = *list; *field; field++)
      size += (uint32_t)strlen(*field) + 1;
  char *message = resize(NULL, sizeof size + size);
  memcpy(message, &size, sizeof size);
  char *end = message + sizeof size;
  for (char **const *list = lists; *list; list++)
    for (char **field = *list; *field; field++) end = stpcpy(end, *field) + 1;
  bool is_sent = write_all(fd, message, sizeof size + size);
  free(message);
  return is_sent;
}

// Reads a size and that many bytes, and adds a NUL. NULL if the line closes.
char *receive_bytes(int fd, uint32_t *size) {
  if (!read_all(fd, size, sizeof *size)) return NULL;
  char *bytes = resize(NULL, (size_t)*size + 1);
  bytes[*size] = 0;
  return read_all(fd, bytes, *size) ? bytes : NULL;
}

// The fields of a message's bytes, as a list that ends with NULL.
char **split_fields(char *bytes, uint32_t size, size_t *count) {
  *count = 0;
  for (uint32_t i = 0; i < size; i++) *count += bytes[i] == 0;
  char **fields = resize(NULL, (*count + 1) * sizeof *fields);
  for (size_t i = 0; i < *count; i++, bytes += strlen(bytes) + 1)
    fields[i] = bytes;
  fields[*count] = NULL;
  return fields;
}
