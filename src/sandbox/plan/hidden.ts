import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Environment } from '../../core/environment.js'
import { isWithin } from '../../core/paths.js'
import { namesIn } from '../programs.js'

const IN_HOME = `
  .ssh .gnupg .aws .azure .kube .docker .oci .netrc .git-credentials .npmrc
  .pypirc .pgpass .my.cnf .vault-token .password-store .terraformrc
  .terraform.d/credentials.tfrc.json .yarnrc.yml .bundle/config
  .config/gh .config/gcloud .config/hub .config/git/credentials .config/op
  .config/containers/auth.json .config/composer/auth.json .composer/auth.json
  .config/pypoetry/auth.toml .config/rclone .config/NuGet .nuget/NuGet
  .local/share/keyrings .local/share/gem/credentials .gem/credentials
  .local/share/uv/credentials .cargo/credentials .cargo/credentials.toml
  .m2/settings.xml .m2/settings-security.xml .gradle/gradle.properties
  .ivy2/.credentials .sbt/.credentials .pulumi/credentials.json
  .dotnet/corefx/cryptography .cache/huggingface/token .fly/config.yml
  .claude .claude.json .codex .bash_history .zsh_history`

const IN_SYSTEM = `
  /etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/security/opasswd
  /etc/sudoers /etc/sudoers.d /etc/ssl/private /etc/pki/tls/private
  /etc/ssh/ssh_host_rsa_key /etc/ssh/ssh_host_ecdsa_key
  /etc/ssh/ssh_host_ed25519_key /etc/krb5.keytab /etc/apt/auth.conf
  /etc/apt/auth.conf.d /etc/docker/certs.d /etc/kubernetes /etc/rancher
  /etc/letsencrypt /etc/wireguard /var/lib/waagent /var/lib/cloud
  /var/lib/kubelet /run/secrets /sys/firmware`

/** Each names a file or folder of credentials. */
const CREDENTIAL_VARIABLES = `
  GOOGLE_APPLICATION_CREDENTIALS CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE
  AWS_SHARED_CREDENTIALS_FILE AWS_WEB_IDENTITY_TOKEN_FILE AZURE_CONFIG_DIR
  AZURE_FEDERATED_TOKEN_FILE KUBECONFIG DOCKER_CONFIG GH_CONFIG_DIR GNUPGHOME
  NETRC NPM_CONFIG_USERCONFIG npm_config_userconfig`

const IN_TOOL_HOMES = {
  CARGO_HOME: ['credentials', 'credentials.toml'],
  GRADLE_USER_HOME: ['gradle.properties'],
  COMPOSER_HOME: ['auth.json'],
}

const COMMAND_FILES = `
  GITHUB_ENV GITHUB_PATH GITHUB_OUTPUT GITHUB_STATE GITHUB_STEP_SUMMARY`

const RUNNER_PARTS = `
  .credentials .credentials_rsaparams .runner .env .path _diag bin externals`

function words(list: string): string[] {
  return list.trim().split(/\s+/)
}

function pathsNamedBy(variables: string, env: Environment): string[] {
  return words(variables)
    .map((name) => env[name] ?? '')
    .filter((path) => path.startsWith('/'))
}

export function credentialPaths(home: string, env: Environment): string[] {
  return [
    ...words(IN_HOME).map((path) => `${home}/${path}`),
    ...words(IN_SYSTEM),
    ...pathsNamedBy(CREDENTIAL_VARIABLES, env),
    ...Object.entries(IN_TOOL_HOMES).flatMap(([variable, names]) =>
      pathsNamedBy(variable, env).flatMap((folder) =>
        names.map((name) => join(folder, name)),
      ),
    ),
  ]
}

/** What the runner keeps its own secrets in, or later acts on. */
export function runnerPaths(home: string, env: Environment): string[] {
  const commandFiles = pathsNamedBy(COMMAND_FILES, env).map((file) =>
    basename(dirname(file)) === '_runner_file_commands' ? dirname(file) : file,
  )
  const [temporary] = pathsNamedBy('RUNNER_TEMP', env)
  if (!temporary) return commandFiles
  const work = dirname(temporary)
  // A self-hosted runner keeps its work folder beside its own files.
  const isSelfHosted = existsSync(join(dirname(work), '.runner'))
  const installations = [
    join(home, 'runners'),
    join(home, 'actions-runner'),
    ...words('/opt/actions-runner /opt/runner /opt/runner-cache /opt/hca'),
  ]
  return [
    ...commandFiles,
    ...namesIn(temporary)
      .filter((name) => name.startsWith('git-credentials-'))
      .map((name) => join(temporary, name)),
    join(work, '_actions'),
    join(work, '_PipelineMapping'),
    ...installations.filter((folder) => !isWithin(temporary, folder)),
    ...(isSelfHosted ? words(RUNNER_PARTS) : []).map((name) =>
      join(dirname(work), name),
    ),
  ]
}

/**
 * Where this machine's programs listen. Neither a read-only mount nor Landlock
 * before ABI 9 stops `connect`. A relative name is tried in the workspace.
 */
export function socketPaths(workspace: string): string[] {
  const table = readFileSync('/proc/self/net/unix', 'utf8')
  const rows = table.matchAll(/^[0-9a-f]+:(?: +\w+){6} ([^@\n].*)$/gm)
  return [
    ...new Set([...rows].map(([, path = '']) => resolve(workspace, path))),
  ]
}
