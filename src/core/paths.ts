/** Whether `path` is `folder` or lies in it. Both are absolute and normal. */
export function isWithin(path: string, folder: string): boolean {
  if (!path.startsWith(folder)) return false
  return (
    path.length === folder.length ||
    folder.endsWith('/') ||
    path[folder.length] === '/'
  )
}

/** Drops each path that another one holds. */
export function outermost(paths: readonly string[]): string[] {
  return [...new Set(paths)].filter(
    (path) => !paths.some((other) => other !== path && isWithin(path, other)),
  )
}

/** Whether either path is, or lies in, the other. */
export function overlaps(one: string, other: string): boolean {
  return isWithin(one, other) || isWithin(other, one)
}
