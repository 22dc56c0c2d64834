import { editConfig, parseConfig, type ConfigEntry, valueOf } from './config.js'
import { isCredential } from './credentials.js'

/** Settings that name no program and no path, and send nothing anywhere. */
const HARMLESS = keyPattern(
  '(user|author|committer)\\.(name|email)',
  'core\\.(autocrlf|eol|safecrlf|filemode|ignorecase|symlinks|quotepath)',
  'core\\.(abbrev|longpaths|logallrefupdates|precomposeunicode)',
  'core\\.(sparsecheckout|sparsecheckoutcone|splitindex|untrackedcache)',
  'index\\.(sparse|version|threads|skiphash|record[a-z]+)',
  'splitindex\\.[a-z]+|feature\\.manyfiles',
  'branch\\..+\\.(merge|rebase|description)',
  '(advice|color)\\.[a-z.]+',
  'pull\\.(rebase|ff)|merge\\.(ff|conflictstyle)|push\\.autosetupremote',
  'init\\.defaultbranch|submodule\\.(.+\\.)?active',
  'lfs\\.(repositoryformatversion|.+\\.access)',
)
/** These say how the repository is stored, and are harmless with such values. */
const FORMAT = new Map([
  ['core.repositoryformatversion', /^[01]$/],
  ['extensions.worktreeconfig', /^true$/],
  ['extensions.objectformat', /^(sha1|sha256|)$/],
  ['extensions.refstorage', /^(files|reftable|)$/],
])
/** What `git clone` writes besides. */
const REMOTE_SETTINGS = keyPattern(
  'remote\\..+\\.(fetch|tagopt|partialclonefilter)',
)
/** `git submodule` sets it, and git finds the same folder without it. */
const IGNORED_KEY = 'core.worktree'
/** Neither an option nor a `helper::address`, which names a program. */
const PLAIN_ADDRESS = /^(?!-|.*::)(?:(?:https?|ssh|git|file):\/\/|(?!.*:\/\/))./

interface ConfigChange {
  /** The text that the result is made from. */
  original: string
  /** What the step was given, and what it left. */
  shown: readonly ConfigEntry[]
  written: readonly ConfigEntry[]
  /** A repository other than the checkout may gain remotes and a format. */
  isSecondary: boolean
}

/** Applies a step's harmless changes, and names the keys of the others. */
export function keepHarmless(change: ConfigChange): {
  text: string
  refused: string[]
} {
  const before = valuesByKey(change.shown)
  const after = valuesByKey(change.written)
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (key) =>
      key !== IGNORED_KEY &&
      JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key)),
  )
  const kept = new Set(
    changed.filter((key) =>
      (after.get(key) ?? [undefined]).every((value) =>
        isHarmless(key, value, change.isSecondary && !before.has(key), change),
      ),
    ),
  )
  return {
    text:
      kept.size > 0
        ? editConfig(change.original, kept, change.written)
        : change.original,
    refused: changed.filter((key) => !kept.has(key)),
  }
}

/** An undefined value is a removal. */
function isHarmless(
  key: string,
  value: string | null | undefined,
  mayAddRemotes: boolean,
  { original, written }: ConfigChange,
): boolean {
  if (/\p{Cc}/u.test(key) || value?.includes('\0')) return false
  if (value && isCredential({ key, value })) return false
  if (HARMLESS.test(key) || FORMAT.get(key)?.test(value ?? '')) return true
  if (/^submodule\..+\.url$/.test(key)) {
    return value === undefined || PLAIN_ADDRESS.test(value ?? '')
  }
  if (/^branch\..+\.remote$/.test(key)) {
    // Git takes any other word for a path, and a push there runs its hooks.
    const remotes = mayAddRemotes ? written : parseConfig(original)
    const url = valueOf(remotes, `remote.${value}.url`) ?? ''
    return value === undefined || value === '.' || PLAIN_ADDRESS.test(url)
  }
  if (!mayAddRemotes || !value) return false
  if (/^remote\..+\.url$/.test(key)) return PLAIN_ADDRESS.test(value)
  if (/^remote\..+\.promisor$/.test(key)) {
    // Even `git status` fetches from such a remote.
    const urlKey = key.replace(/promisor$/, 'url')
    const urls = written.filter((setting) => setting.key === urlKey)
    return urls.length > 0 && urls.every((url) => isHttps(url.value))
  }
  return key === 'core.bare' ? value === 'false' : REMOTE_SETTINGS.test(key)
}

function isHttps(url: string | null): boolean {
  return url?.startsWith('https://') ?? false
}

function valuesByKey(
  settings: readonly ConfigEntry[],
): Map<string, ConfigEntry['value'][]> {
  const values = new Map<string, ConfigEntry['value'][]>()
  for (const { key, value } of settings) {
    const list = values.get(key)
    if (list) list.push(value)
    else values.set(key, [value])
  }
  return values
}

function keyPattern(...alternatives: string[]): RegExp {
  return new RegExp(`^(${alternatives.join('|')})$`)
}
