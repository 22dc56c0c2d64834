// The other names under which systems install a program.

const COREUTILS = `
  arch b2sum base32 base64 basename basenc cat chcon chgrp chmod chown chroot
  cksum comm cp csplit cut date dd df dir dirname du echo env expand expr factor
  false fmt fold groups head hostid install join kill link ln logname ls md5sum
  mkdir mkfifo mknod mktemp mv nice nl nohup nproc numfmt od paste pathchk
  printenv printf pwd readlink realpath rm rmdir runcon seq sha1sum sha224sum
  sha256sum sha384sum sha512sum shred shuf sleep sort split stat stdbuf stty sum
  tac tail tee timeout touch tr true truncate tsort tty uname unexpand uniq
  unlink uptime users vdir wc who whoami yes`
const OTHER_GNU = `
  sed tar make find xargs grep egrep fgrep patch diff cpio time which libtool
  libtoolize`
/** With a `g` before them, these are better known as other programs. */
const TAKEN_WITH_G = 'id pr sync test \\['

function anyOf(names: string): string {
  return `(?:${names.trim().split(/\s+/).join('|')})$`
}

/** Each is tried on the result of the one before. */
export const SPELLINGS: readonly [RegExp, string][] = [
  [/\.(exe|cmd|bat|com)$/, ''],
  [/^(mkfs|fsck|mount)\..+/, '$1'],
  [/^newfs_.+/, 'newfs'],
  // One of several builds, as in `sudo.ws`, `su-rs` and `vim.tiny`.
  [/\.(ws|gnu|coreutils|util-linux|distrib|static|basic|tiny|nox)$/, ''],
  [/^(su|sudo|sudoedit|visudo)-rs$/, '$1'],
  [/^(busybox)-static$|^(?:gnu-?|uu-|uutils-)(coreutils)$/, '$1$2'],
  // A cross compiler's prefix, as in `aarch64-linux-gnu-gcc`.
  [
    /^\w+-(?:\w+-)?(?:linux|w64|none|apple|unknown|elf)-(?:(?:gnu|musl|android|mingw|eabi|elf|darwin)\w*-)?/,
    '',
  ],
  // A version, as in `python3.12` and `clang++-18`.
  [/^(python|pypy|pip|php|ruby|gem|perl|lua|tclsh|.+(?=-))-?\d[\d.]*t?$/, '$1'],
  // Ubuntu has `gnurm`, macOS `grm`, and packages of uutils `uu-rm`.
  [
    new RegExp(
      `^(?:gnu-?|uu[-_]?|uutils-)(?=${anyOf(`${COREUTILS} ${OTHER_GNU} ${TAKEN_WITH_G}`)})|^g(?=${anyOf(`${COREUTILS} ${OTHER_GNU}`)})`,
    ),
    '',
  ],
]
