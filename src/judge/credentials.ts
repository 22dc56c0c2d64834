import { isKnown, knownParts, type Word } from '../core/word.js'
import type { JudgeContext } from './context.js'
import { mayName } from './locations.js'

const IN_HOME = `
  .ssh .gnupg .aws .azure .kube .oci .netrc _netrc .git-credentials .npmrc
  .yarnrc.yml .pypirc .pgpass .my.cnf .vault-token .s3cfg .password-store
  .docker/config.json .config/gh .config/gcloud .config/hub
  .config/git/credentials .config/containers/auth.json .config/rclone
  .cargo/credentials .cargo/credentials.toml .gem/credentials .m2/settings.xml
  .m2/settings-security.xml .gradle/gradle.properties .composer/auth.json
  .config/composer/auth.json .terraform.d/credentials.tfrc.json .terraformrc
  .claude/.credentials.json .codex/auth.json Library/Keychains`
  .trim()
  .split(/\s+/)
  .map((path) => path.split('/'))

const TOP_NAMES = new Set(IN_HOME.map(([name]) => name))

const ELSEWHERE = new RegExp(
  [
    '^/etc/(g?shadow-?|sudoers|ssh/ssh_host_[^/.]*|ssl/private|krb5\\.keytab)(/|$)',
    '^/proc/.+/environ$',
    '^(/var)?/run/secrets(/|$)',
    '^/(root|(home|Users)/[^/]+)/\\.(ssh|gnupg|aws|netrc|git-credentials)(/|$)',
    // What actions/checkout and the runner keep their tokens in.
    '/git-credentials-[^/]*$',
    '/\\.credentials(_rsaparams)?$',
  ].join('|'),
)

/** A glob matches a hidden name only if it starts with a dot itself. */
function reaches(part: Word | undefined, name: string): boolean {
  if (part === undefined || knownParts(part).join('') === '') return false
  return name.startsWith('.') === part.startsWith('.') && mayName(part, name)
}

/** Whether a path outside the workspace is, or lies in, a store of secrets. */
export function isCredential(path: Word, { home }: JudgeContext): boolean {
  if (ELSEWHERE.test(path)) return true
  if (!path.startsWith(`${home}/`)) return false
  const parts = path.slice(home.length + 1).split('/')
  const [top = ''] = parts
  if (isKnown(top) && !TOP_NAMES.has(top)) return false
  return IN_HOME.some((names) =>
    names.every((name, index) => reaches(parts[index], name)),
  )
}
