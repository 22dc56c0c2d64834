#!/usr/bin/env bash
# Builds both launchers into OUT_DIR. With zig 0.15.2 the bytes are the same on
# every machine, which is how CI knows that dist/ matches the source.
set -euo pipefail

out=${1:?usage: scripts/build-launcher.sh OUT_DIR}
mkdir -p "$out"
out=$(cd "$out" && pwd)
cd "$(dirname "$0")/../native"
export LC_ALL=C

for architecture in x86_64 aarch64; do
  zig cc -target "$architecture-linux-musl" -std=c23 -Os -static -s \
    -Wall -Wextra -Wshadow -Wconversion -Wformat=2 -Werror \
    -fstack-protector-strong -o "$out/launcher-$architecture" ./*.c
done

# The launchers hold a copy of musl, so its licence goes with them.
library=$(zig env | sed -n 's/.*\.lib_dir = "\(.*\)",/\1/p')
cat "$library/libc/musl/COPYRIGHT" >"$out/licenses.txt"
