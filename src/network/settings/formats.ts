// What each tool's copy keeps. A setting that is not listed here is left out:
// proxies, client certificates, and paths that a step may not have.
import type { Tool } from './files.js'
import { ini, maven, nuget, pipIni, toml, yaml } from './syntax.js'
import type { Syntax } from './syntax.js'

/**
 * `text` is kept, and so is a `url`, less its login and query. A `key` never is.
 * A `switch` is kept if it is true, false or a version number.
 */
export type Kind = 'text' | 'url' | 'key' | 'switch'

export interface Format {
  syntax: Syntax
  /** Each pattern is for a setting's whole name, with `>` between its levels. */
  keeps: Partial<Record<Kind, RegExp>>
  /** How the file refers to a variable, if it can. */
  variables?: {
    pattern: RegExp
    refer(name: string): string
    /** A reference to a variable that is not set is an error. */
    mustBeSet?: boolean
  }
}

/** `*` is any one level. */
function names(list: string): RegExp {
  const each = list.trim().split(/\s+/).join('|')
  return new RegExp(`^(?:${each.replaceAll('*', '[^>]+')})$`, 'i')
}

const BRACES: Format['variables'] = {
  pattern: /\$\{(\w+)(?:\?|:?-)?\}/g,
  refer: (name) => `\${${name}}`,
  mustBeSet: true,
}

const FOR_HOST = '(//*:)?'
const FOR_SCOPE = '((npmScopes|npmRegistries)>*>)?'
const PROFILE = 'profiles>profile'
const REPOSITORY = `${PROFILE}>(repositories>repository|pluginRepositories>pluginRepository)`
const SERVER = 'servers>server'
const PIP = '(global|install|download|wheel)'

export const FORMATS: Record<Tool, Format> = {
  npm: {
    syntax: ini,
    variables: BRACES,
    keeps: {
      url: names('(@*:)?registry disturl'),
      key: names(`${FOR_HOST}(_authToken|_auth|_password)`),
      text: names(`
        ${FOR_HOST}(always-auth|username|email) strict-ssl cafile scope access
        replace-registry-host audit audit-level fund progress loglevel
        update-notifier fetch-(retries|timeout|retry-[a-z]+) maxsockets offline
        prefer-(offline|online) legacy-peer-deps strict-peer-deps engine-strict
        ignore-scripts save-exact save-prefix package-lock before
        min(imum)?-release-age auto-install-peers node-linker`),
    },
  },
  yarn: {
    syntax: yaml,
    variables: BRACES,
    keeps: {
      url: names(`${FOR_SCOPE}npm(RegistryServer|(Publish|Audit)Registry)`),
      key: names(`${FOR_SCOPE}npmAuth(Token|Ident)`),
      text: names(`
        ${FOR_SCOPE}npmAlwaysAuth unsafeHttpWhitelist httpRetry httpTimeout
        networkConcurrency nodeLinker
        enable(Telemetry|Scripts|StrictSsl|GlobalCache|ImmutableInstalls)`),
    },
  },
  maven: {
    syntax: maven,
    variables: {
      pattern: /\$\{([\w.-]+)\}/g,
      refer: (name) => `\${env.${name}}`,
    },
    keeps: {
      url: names(`
        (mirrors>mirror|${REPOSITORY})>url
        ${PROFILE}>properties>(*[._-])?(repo|repository|registry|mirror|host)[._-]?url`),
      key: names(`
        ${SERVER}>(password|passphrase)
        ${SERVER}>configuration>httpHeaders>property>value`),
      text: names(`
        interactiveMode offline pluginGroups>pluginGroup
        activeProfiles>activeProfile ${SERVER}>(id|username)
        ${SERVER}>configuration>(httpHeaders>property>name|(connect|request)?timeout)
        mirrors>mirror>(id|name|mirrorOf|layout|mirrorOfLayouts|blocked)
        ${PROFILE}>(id|activation>*(>*)?)
        ${REPOSITORY}>(id|name|layout|(releases|snapshots)>(enabled|updatePolicy|checksumPolicy))`),
      switch: names(`${PROFILE}>properties>*`),
    },
  },
  nuget: {
    syntax: nuget,
    variables: { pattern: /%(\w+)%/g, refer: (name) => `%${name}%` },
    keeps: {
      url: names('(packageSources|auditSources)>* config>defaultPushSource'),
      key: names('packageSourceCredentials>*>(ClearText)?Password'),
      text: names(`
        packageSourceCredentials>*>(Username|ValidAuthenticationTypes)
        (disabledPackageSources|packageRestore)>*
        config>(dependencyVersion|maxHttpRequestsPerSource)
        @(key|pattern|protocolVersion|allowInsecureConnections)`),
    },
  },
  pip: {
    syntax: pipIni,
    keeps: {
      url: names(`${PIP}>((extra[-_])?index[-_]url|find[-_]links)`),
      text: names(`
        ${PIP}>(trusted[-_]host|(default[-_])?timeout|retries|no[-_]index)
        ${PIP}>(disable[-_]pip[-_]version[-_]check|break[-_]system[-_]packages)`),
    },
  },
  cargo: {
    syntax: toml,
    keeps: {
      url: names('source>*>registry registries>*>index'),
      text: names(`
        source>*>replace-with registry>default registries>*>protocol
        net>(retry|offline|git-fetch-with-cli) http>(timeout|multiplexing)`),
    },
  },
  bundler: {
    syntax: yaml,
    keeps: {
      text: names(`
        BUNDLE_(JOBS|RETRY|TIMEOUT|FROZEN|WITH|WITHOUT)
        BUNDLE_MIRROR__*__FALLBACK_TIMEOUT`),
      url: names('BUNDLE_MIRROR__*'),
    },
  },
}
