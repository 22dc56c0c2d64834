import { readFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { RESOLVER_ADDRESS } from './addresses.js'

export interface NameFile {
  path: string
  text: string
}

/** A missing or unreadable file of settings sets nothing. */
export function readSettings(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

/**
 * Keeps only the runner's names for localhost. Any other entry would send a
 * client to an address that the step cannot reach, past the resolver.
 */
export function stepHostsFile(
  runnerFile: string,
  machine: string,
  granted: readonly string[],
): string {
  const aliases = runnerFile.split('\n').flatMap((line) => {
    const [address = '', ...names] = line.replace(/#.*/, '').trim().split(/\s+/)
    const kept = names.filter((name) => !granted.includes(name.toLowerCase()))
    const isLocal = address.startsWith('127.') || address === '::1'
    return isLocal && kept.length > 0 ? [[address, ...kept].join(' ')] : []
  })
  const lines = ['127.0.0.1 localhost', ...aliases, `127.0.0.1 ${machine}`]
  return `${[...new Set(lines)].join('\n')}\n`
}

/** The files that make every look-up in the step go to the stub resolver. */
export function nameFiles(granted: readonly string[]): NameFile[] {
  const files = [
    {
      path: '/etc/resolv.conf',
      // Without `search .`, glibc takes a search domain from the host name.
      text: `nameserver ${RESOLVER_ADDRESS}\nsearch .\n`,
    },
    {
      path: '/etc/hosts',
      text: stepHostsFile(readSettings('/etc/hosts'), hostname(), granted),
    },
  ]
  const path = '/etc/nsswitch.conf'
  const sources = readSettings(path)
  const text = sources.replace(/^hosts:(?!.*\bdns\b).*$/m, 'hosts: files dns')
  return text === sources ? files : [...files, { path, text }]
}
