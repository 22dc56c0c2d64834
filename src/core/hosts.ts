/** Names that a grant may use for all the hosts of one ecosystem. */
export const HOST_SETS = [
  'npm',
  'pypi',
  'crates',
  'rustup',
  'go',
  'maven',
  'gradle',
  'rubygems',
  'nuget',
  'composer',
  'playwright',
  'github',
] as const
export type HostSet = (typeof HOST_SETS)[number]

/** What a host without a port is granted on. */
export const WEB_PORTS: readonly number[] = [80, 443]

export function isHostSet(host: string): host is HostSet {
  return (HOST_SETS as readonly string[]).includes(host)
}

export function splitHost(host: string): { name: string; port?: number } {
  const match = /^(\[.*\]|[^:]*):(\d+)$/.exec(host)
  const name = (match?.[1] ?? host).toLowerCase().replace(/\.$/, '')
  return match ? { name, port: Number(match[2]) } : { name }
}

export function portsOf(host: string): readonly number[] {
  const { port } = splitHost(host)
  return port === undefined ? WEB_PORTS : [port]
}

/** `*.example.com` matches names at any depth below it, but not itself. */
export function nameMatches(pattern: string, name: string): boolean {
  return pattern.startsWith('*.')
    ? name.endsWith(pattern.slice(1))
    : pattern === name
}

/** Whether `held` gives all that `wanted` does. A set covers only itself. */
export function hostsCover(held: readonly string[], wanted: string): boolean {
  const { name } = splitHost(wanted)
  const ports = held
    .filter((host) => nameMatches(splitHost(host).name, name))
    .flatMap(portsOf)
  return portsOf(wanted).every((port) => ports.includes(port))
}

const HOST_NAME = /^(?:[\w-]{1,63}(?:\.[\w-]{1,63})*|\[[\da-f:.]+\])$/

/** A set, or a name or address with or without a port. No wildcard. */
export function isValidHost(host: string): boolean {
  const { name, port = 443 } = splitHost(host)
  return HOST_NAME.test(name) && port >= 1 && port <= 65535
}
