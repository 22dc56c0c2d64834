/**
 * Where compiled code is kept between starts. It runs outside the sandbox, so
 * no step may see it, and TMPDIR has no say: that may lie in the workspace.
 */
export function codeCacheFolder(): string | undefined {
  const uid = process.getuid?.()
  return uid === undefined ? undefined : `/tmp/.stepfence-code-${uid}`
}
