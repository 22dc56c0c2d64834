import { createHash } from 'node:crypto'
import { holdsCredential } from '../../core/redact.js'
import { filterEnvironment } from '../../runner/environment.js'
import type { SettingsFile, SettingsRequest } from './files.js'
import type { Format, Kind } from './formats.js'

/** A shorter value turns up in a host's name by chance. */
const SHORTEST_SECRET = 8
const SCHEME = /^(?:bearer|basic|token) +/i
const SWITCH = /^(?:true|false|\d{1,2}(?:\.\d{1,3}){0,2})$/
const LOGIN = /(?<=\/\/)[^/]*@/
const HOST_AND_PORT = /^[^/]*\/\/(?:\[[\da-f:]+\]|[^/:@]*)(?::\d+)?(?:\/|$)/i
const USER_NAME = /^[\w.@+-]{1,39}$/

/** What any role is kept from, since all of them see the same copy. */
function secretsOf({ runnerEnv, secrets }: SettingsRequest): string[] {
  const withheld = filterEnvironment(runnerEnv, [])
    .withheld.map((name) => runnerEnv[name] ?? '')
    .filter((value) => !/^\/|:\/\//.test(value))
  return [...withheld, ...secrets]
    .map((it) => it.trim())
    .filter((it) => it.length >= SHORTEST_SECRET)
}

/**
 * Cleans the values of one file. In a credential's place the copy names a
 * variable, so that what one step is given is on no disk for another to read.
 */
export class Values {
  private readonly variables: Record<string, string> = {}
  private readonly secrets: string[]
  private readonly prefix: string

  constructor(
    { path }: SettingsFile,
    private readonly format: Format,
    private readonly request: SettingsRequest,
  ) {
    this.secrets = secretsOf(request)
    const id = createHash('sha256').update(path).digest('hex').slice(0, 6)
    this.prefix = `STEPFENCE_LOGIN_${id.toUpperCase()}_`
  }

  /** What the copy has for a setting; undefined leaves it out. */
  clean(levels: readonly string[], value: string): string | undefined {
    const name = levels.join('>')
    if (!this.isHarmless(name) || /\/\/[^/]*@/.test(name)) return undefined
    const [kind] =
      Object.entries(this.format.keeps).find(([, it]) => it.test(name)) ?? []
    switch (kind as Kind | undefined) {
      case 'key':
        return this.key(value)
      case 'url':
        return this.urls(value)
      case 'switch':
        return SWITCH.test(value) || this.isReference(value) ? value : undefined
      case 'text':
        if (this.isHarmless(value)) return value
        // Some registries take the token as the user's name.
        return /username$/i.test(name) ? this.key(value) : undefined
      case undefined:
        return undefined
    }
  }

  /** The variables that a step needs in order to use this copy. */
  variablesFor(copy: string): Record<string, string> {
    const { variables } = this.format
    const unset = (
      variables?.mustBeSet ? [...copy.matchAll(variables.pattern)] : []
    )
      .map(([, name = '']) => name)
      .filter((name) => this.request.stepEnv[name] === undefined)
    return {
      ...Object.fromEntries(unset.map((name) => [name, ''])),
      ...this.variables,
    }
  }

  private isHarmless(text: string): boolean {
    return (
      !holdsCredential(text) && !this.secrets.some((it) => text.includes(it))
    )
  }

  private withReferencesAs(word: string, text: string): string {
    const { variables } = this.format
    return variables ? text.replace(variables.pattern, word) : text
  }

  /** Whether it is made of references alone, as `${USER}:${TOKEN}` is. */
  private isReference(value: string): boolean {
    return /^:?$/.test(this.withReferencesAs('', value))
  }

  private urls(value: string): string | undefined {
    // pip takes several, but a folder's name may hold a space.
    const each = value.trim().split(/\s+(?=[a-z+]+:\/\/)/i)
    const kept = each
      .map((url) => url.replace(LOGIN, '').replace(/(?:\?(?!\})|#).*/s, ''))
      .filter((url) => {
        const plain = this.withReferencesAs('0', url)
        // A login with a `/` in it leaves something that is no host.
        const isWhole = plain.includes('//')
          ? HOST_AND_PORT.test(plain)
          : !plain.includes('@')
        return isWhole && !/\$\{/.test(plain) && this.isHarmless(url)
      })
    return kept.length > 0 ? kept.join(' ') : undefined
  }

  private key(value: string): string | undefined {
    const scheme = SCHEME.exec(value)?.[0] ?? ''
    const key = value.slice(scheme.length)
    if (this.isReference(key)) return value
    if (!this.format.variables) return undefined
    const name = this.prefix + (Object.keys(this.variables).length + 1)
    const given = this.forStep(key) ?? this.encodedForStep(key)
    this.variables[name] = given === undefined ? '' : scheme + given
    return this.format.variables.refer(name)
  }

  /** The step's value of a variable that has this value on the runner. */
  private givenFor(literal: string): string | undefined {
    const { runnerEnv, stepEnv } = this.request
    const isSame = (name: string): boolean =>
      literal !== '' && runnerEnv[name] === literal
    const names = Object.keys(runnerEnv).filter(isSame)
    return names.map((name) => stepEnv[name]).find(Boolean)
  }

  /** The same for a key that may be `user:password`, or name a variable. */
  private forStep(key: string): string | undefined {
    const { variables } = this.format
    const literal = variables
      ? key.replace(
          variables.pattern,
          (_, name: string) =>
            this.request.runnerEnv[name.replace(/^env\./, '')] ?? '',
        )
      : key
    const whole = this.givenFor(literal)
    if (whole !== undefined) return whole
    const [user = '', ...rest] = literal.split(':')
    const password = this.givenFor(rest.join(':'))
    const isPlain = USER_NAME.test(user) && this.isHarmless(user)
    const name = isPlain ? user : this.givenFor(user)
    return password && name ? `${name}:${password}` : undefined
  }

  /** npm's `_auth` and `_password` are in Base64, as a Basic header is. */
  private encodedForStep(key: string): string | undefined {
    const given = this.forStep(Buffer.from(key, 'base64').toString())
    return given && Buffer.from(given).toString('base64')
  }
}
