#include "launcher.h"

static bool is_mode(int argc, char **argv, const char *flag, int arguments) {
  return argc >= 2 + arguments && strcmp(argv[1], flag) == 0;
}

int main(int argc, char **argv) {
  if (is_mode(argc, argv, "--stepfence-run", 0)) return keep();
  if (is_mode(argc, argv, "--stepfence-sudo", 1))
    return rerun_under_sudo(argv[2], argv[0]);
  if (is_mode(argc, argv, "--stepfence-resume", 0)) {
    resume_under_sudo();
    return keep();
  }
  if (is_mode(argc, argv, "--stepfence-lift", 4)) return lift(argv + 2);
  if (is_mode(argc, argv, "--stepfence-shim", 1)) start_tool(argv + 1);
  // Under any other arguments it was called in a watched program's place.
  return stand_in(argv);
}
