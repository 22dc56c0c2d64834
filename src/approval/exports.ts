// Which of a step's variables merged text passes on to the runner.
import { isKnown, type Word } from '../core/word.js'
import { fitsPattern } from './same-ask.js'

/** Variables that name where programs find their code or their settings. */
const NAMES_A_PLACE = new RegExp(
  [
    '^(PATH|ENV|BASH_ENV|ZDOTDIR|CONDA|VIRTUAL_ENV|GOROOT|GOBIN|GOENV)$',
    '^(LD|DYLD|XDG_(CONFIG|DATA)|NPM_CONFIG|BUNDLE|TF_CLI)_',
    '^(NODE|GEM|LIBRARY|CMAKE_\\w+|GIT_EXEC)_PATH$|[A-Z]PATH$|^(PERL5?|RUBY)LIB$',
    '^GIT_(\\w+_)?DIR$|^PYTHON(HOME|STARTUP|USERBASE)$|^(NVM|SDKMAN)_DIR$',
    '_HOME$|(SDK|NDK|ENV|DOTNET|VCPKG|FLUTTER)_ROOT$|^(CONDA|HOMEBREW)_PREFIX$',
    '(CONFIG|_CONF)(_(FILE|DIR|PATH|GLOBAL|SYSTEM))?$|[^S]RC$',
  ].join('|'),
  'i',
)

/** Variables that name a program to run, its options, or its server. */
const NAMES_A_PROGRAM = new RegExp(
  [
    '^(CC|CXX|CPP|FC|AR|AS|LD|MAKE|RUSTC|RUSTDOC|PYTHON|EDITOR|VISUAL|PAGER|BROWSER)$',
    '(^|_)(C|CXX|CPP|F|LD|GO|MAKE|RUST|RUSTDOC)FLAGS$',
    '(_OPTS|_OPTIONS|_WRAPPER|_LAUNCHER|_LINKER|_RUNNER|_COMMAND|ASKPASS)$',
    '^(DOCKER_(HOST|CONTEXT)|CONTAINER_HOST|GOPROXY|GOTOOLCHAIN|RUSTUP_\\w+)$',
    '^(PIP|UV|YARN|COREPACK|HOMEBREW)_',
  ].join('|'),
  'i',
)

export function namesSensitivePlace(name: string): boolean {
  return NAMES_A_PLACE.test(name)
}

/**
 * Whether the runner gets a variable that a step wrote. `merged` is what the
 * step's merged text writes. Any code in the step can write the same name, so
 * unmerged code gets only the value that the text shows, and never chooses
 * what a later program runs.
 */
export function isExported(
  [name, value]: readonly [string, string],
  merged: readonly { name: string; value: Word }[],
  isCodeMerged: boolean,
): boolean {
  const shown = merged.filter((it) => it.name === name).map((it) => it.value)
  if (isCodeMerged) return shown.length > 0
  const steers = NAMES_A_PLACE.test(name) || NAMES_A_PROGRAM.test(name)
  return shown.some(
    (pattern) => (isKnown(pattern) || !steers) && fitsPattern(pattern, value),
  )
}
