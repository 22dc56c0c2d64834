import { COMMAND_FILE_VARIABLES } from '../core/command-files.js'
import { ANY_DESCENDANT, UNKNOWN, type Word } from '../core/word.js'
import type { ScriptOptions } from '../shell/entry.js'
import { SOME_NAME, UNSET, scalar, untrusted } from '../shell/values.js'
import type { JudgeContext } from './context.js'

/** Some folder in scratch, from which `..` may lead anywhere. */
const ANY_SCRATCH = `/tmp/${SOME_NAME}${ANY_DESCENDANT}`

/** The runner sets these to one plain name or number. */
const PLAIN_NAME =
  /^(GITHUB_(SHA|RUN_(ID|NUMBER|ATTEMPT)|JOB|EVENT_NAME|ACTOR|REPOSITORY_OWNER)|RUNNER_(OS|ARCH)|USER|LOGNAME)$/

/** Names that a runner, or a step that sets up a tool, is likely to have set. */
const COMMON_VARIABLE =
  /^((GITHUB|RUNNER|XDG|ANDROID|CONDA)_\w+|(JAVA|CARGO|RUSTUP|GRADLE_USER|GEM|PNPM|PIPX|MAVEN)_HOME|(DOTNET|PYENV|VCPKG)_ROOT|GO(PATH|ROOT|BIN)|VIRTUAL_ENV|NVM_DIR|OLDPWD)$/

/** What can be said of a variable without seeing the environment. */
function assumedValue(name: string, context: JudgeContext): Word {
  const { workspace, home, runnerTemp } = context
  if (PLAIN_NAME.test(name)) return SOME_NAME
  if (COMMAND_FILE_VARIABLES.includes(name)) return `/tmp/${SOME_NAME}/${name}`
  switch (name) {
    case 'HOME':
      return home
    case 'GITHUB_WORKSPACE':
      return workspace
    case 'GITHUB_ACTION_PATH':
      return `${workspace}/${ANY_DESCENDANT}`
    case 'RUNNER_TEMP':
      return runnerTemp ?? ANY_SCRATCH
    case 'TMPDIR':
      return ANY_SCRATCH
    case 'PATH':
      return `${UNKNOWN}/bin`
    case 'SHELL':
      return '/bin/bash'
    default:
      return UNKNOWN
  }
}

export function variableOf(
  name: string,
  context: JudgeContext,
): Word | undefined {
  const { env, envIsComplete } = context
  const given = Object.hasOwn(env, name) ? env[name] : undefined
  if (envIsComplete) return given && untrusted(given)
  return given ?? assumedValue(name, context)
}

export function scriptOptionsOf(context: JudgeContext): ScriptOptions {
  const { workspace, home, cwd, scriptPath, takesArguments = false } = context
  return {
    workspace,
    home,
    folder: cwd,
    name: scriptPath ?? 'bash',
    hasUnknownArguments: takesArguments || !context.envIsComplete,
    // Steps run under `bash -e`. Other files say so themselves.
    endsOnFailure: !takesArguments,
    isInherited: (name) =>
      Object.hasOwn(context.env, name) || COMMON_VARIABLE.test(name),
    variable(name) {
      const value = variableOf(name, context)
      if (value === undefined) return UNSET
      // Runners do not set TMPDIR, though many other machines do.
      return value === ANY_SCRATCH && name === 'TMPDIR'
        ? [[value], []]
        : scalar(value)
    },
  }
}
