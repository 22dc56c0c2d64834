import { describe, expect, test } from '@jest/globals'
import { classOf, rulesIn } from '../support/judging.js'

/** A version manager's shape: long functions that call one another and `main`. */
function library(count) {
  const one = (n) => `
tool_${n}() {
  local version flag result
  while [ $# -ne 0 ]; do
    case "$1" in
      --flag) flag=1 ;;
      --version=*) version="\${1##--version=}" ;;
      *) say "unknown: $1"; return 3 ;;
    esac
    shift
  done
  STATE_${n % 7}="$version"
  result="$(tool_${Math.floor(n / 2)} "$version" | sort | head -n 1)"
  if [ -z "$result" ]; then
    result="$(tool_${Math.floor(n / 3)} --flag "$STATE_${(n + 1) % 7}")"
  elif [ "$flag" = 1 ]; then
    main list "$result" > /dev/null || return 1
  fi
  for item in $result; do say "$item in $(basename "$PWD")"; done
}`
  const numbers = Array.from({ length: count }, (_, n) => n)
  return `say() { command printf '%s\\n' "$*"; }
${numbers.map(one).join('')}
main() {
  case "$1" in
${numbers.map((n) => `    c${n}) shift; tool_${n} "$@" ;;`).join('\n')}
  esac
}
`
}

describe('a long library', () => {
  const script = `${library(120)}main "$@"\n`

  test('is judged, with less precision', () => {
    expect(script.length).toBeGreaterThan(60_000)
    expect(rulesIn(script)).toEqual([])
  })

  test.each([
    ['after it', `${script}rm -rf /usr`],
    ['deep in it', script.replace('tool_99() {', '$& shred a')],
    ['in a function that is never called', `spare() { reboot; }\n${script}`],
    [
      'in an argument of a later call',
      `${script.replace('tool_9() {', '$& rm -rf "$3"')}tool_9 a b /etc`,
    ],
    [
      'in a variable of a later call',
      `${script.replace('tool_9() {', '$& rm -rf "$OUT"')}OUT=a; tool_9; OUT=/etc; tool_9`,
    ],
  ])('hides no floor command %s', (_, text) => {
    expect(classOf(text)).toBe('floor')
    expect(rulesIn(text)).not.toContain('unknown/too-large')
  })
})

describe('a loop over many values that calls a helper', () => {
  const values = Array.from({ length: 70 }, (_, n) => `v${n}`)
  const helper = `${library(20)}clean() { tool_19 "$1"; rm -rf "$1"; }`
  const files = { readLink: () => undefined, readText: () => helper }
  const steps = 'out=$(echo "$v" | sort); [ -n "$out" ] && make "$v" || ls\n'
  const loop = (items) =>
    `. ./helper.sh\nfor v in ${items.join(' ')}; do\nfor mode in a b c; do\n${steps.repeat(60)}done\nclean "$v"\nrm -rf "$v"\ndone`

  test('is judged', () => {
    expect(rulesIn(loop(values), { files })).toEqual([])
  })

  test.each([0, 35, 69])('hides no protected path at place %i', (at) => {
    const script = loop(values.with(at, '/usr/local'))
    expect(new Set(rulesIn(script, { files }))).toEqual(
      new Set(['floor/protected-path']),
    )
  })
})
