import { describe, expect, test } from '@jest/globals'
import { exportFilter } from '../../src/check/committed-text.js'
import { guardWith } from './support.js'

function filterOf(merged, { onPullRequest = true, live = merged } = {}) {
  const guard = guardWith({
    merged: [{ text: merged, env: {} }],
    onPullRequest,
  })
  return exportFilter(guard, { text: live }, guard.env)
}

describe('merged text exports what it really writes', () => {
  test.each([
    ['echo "A=1" >> "$GITHUB_ENV"; B=2 make', 'A'],
    ['echo C=3\necho "A=$(./version)" >> $GITHUB_ENV', 'A'],
    [
      '{\n echo "A<<END"\n cat notes\n echo END\n echo B=${X}\n} >> "$GITHUB_ENV"',
      'AB',
    ],
    ['cat >> "$GITHUB_ENV" <<END\nA=1\nB=2\nEND\nC=3', 'AB'],
    ['cat <<-END | tee -a "$GITHUB_ENV"\n\tA=1\n\tEND', 'A'],
    ['echo "A=$(git describe || echo B=0)" >> "${GITHUB_ENV}"', 'A'],
    ['echo "A=x;y" \\\n  >> $GITHUB_ENV', 'A'],
    ["printf 'A=%s\\nB=%s\\n' 1 2 >> $GITHUB_ENV", 'AB'],
    ["printf '%s=%s\\n' A 1 B 2 >> $GITHUB_ENV", 'AB'],
    ['{\n  echo "A=${{ inputs.a }}"\n} | tee -a $GITHUB_ENV', 'A'],
    ['echo A=1 | tee --append log "$GITHUB_ENV" > /dev/null', 'A'],
    ['tee -a $GITHUB_ENV <<< A=1', 'A'],
    ['echo C=3 && echo A=1 >> $GITHUB_ENV || echo B=2', 'A'],
    [
      'put() { echo "$1=$2" >> "$GITHUB_ENV"; }; put A 1; put B "$(date)"',
      'AB',
    ],
    ['for n in A B; do echo "$n=1"; done >> $GITHUB_ENV', 'AB'],
    ['f=$GITHUB_ENV; echo A=1 >> "$f"', 'A'],
    [`bash -c 'echo A=1 >> "$GITHUB_ENV"'`, 'A'],
    ['if test -e x; then echo A=1; else echo B=1; fi >> $GITHUB_ENV', 'AB'],
    ['{ ./more; echo A=1; } >> $GITHUB_ENV', 'A'],
    ['echo A=1 > vars; cat vars >> $GITHUB_ENV', 'A'],
    [
      'e=$(openssl rand -hex 8)\n{ echo "A<<$e"; ./notes; echo "$e"; echo B=1; } >> $GITHUB_ENV',
      'AB',
    ],
    [
      'echo "A<<E" >> $GITHUB_ENV; echo C=1 >> $GITHUB_ENV; echo E >> $GITHUB_ENV; echo B=1 >> $GITHUB_ENV',
      'AB',
    ],
    ['# echo "A=1" >> $GITHUB_ENV\nmake', ''],
    ['make # echo "A=1" >> $GITHUB_ENV', ''],
    [`echo 'run: echo "A=1" >> $GITHUB_ENV'`, ''],
    ["cat > doc <<'END'\necho A=1 >> $GITHUB_ENV\nEND", ''],
    ['never() { echo A=1 >> $GITHUB_ENV; }; make', ''],
    ['echo A=1 >> $GITHUB_ENV.bak; echo B=1 >> $GITHUB_OUTPUT', ''],
    ['{ echo A=1 >&2; echo B=1; } >> $GITHUB_ENV', 'B'],
    ['./script-that-uses GITHUB_ENV', ''],
    ['./variables >> $GITHUB_ENV', ''],
    ['echo "${{ inputs.name }}=1" >> $GITHUB_ENV', ''],
  ])('%j', (text, names) => {
    const passed = (live) => {
      const passes = filterOf(text, { onPullRequest: false, live })
      return [...'ABC'].filter((name) => passes([name, 'any'])).join('')
    }
    expect(passed(text)).toBe(names)
    expect(passed(`true\n${text}\ntrue`)).toBe('')
  })
})

describe("a pull request's code cannot choose what merged text exports", () => {
  test.each([
    ['echo CC=clang', 'CC', 'clang', true],
    ['echo CC=clang', 'CC', './mine', false],
    ['echo MODE=ci', 'MODE', '$(id)', false],
    ['echo "V=$(./version)"', 'V', '1.2', true],
    ['echo "V=v$(./version)"', 'V', '1.2', false],
    ['echo "V=${{ inputs.v }}"', 'V', '1.2', true],
    ['{ echo "V<<E"; ./notes; echo E; }', 'V', 'a\nb', true],
    ['echo "JAVA_HOME=$HOME/jdk"', 'JAVA_HOME', '/home/runner/jdk', true],
    ['echo "JAVA_HOME=$(./find)"', 'JAVA_HOME', '/jdk', false],
    ['echo "RUSTC_WRAPPER=$(./find)"', 'RUSTC_WRAPPER', 'x', false],
    ['echo "RUSTFLAGS=$(./find)"', 'RUSTFLAGS', 'x', false],
    ['echo "TEST_FLAGS=$(./find)"', 'TEST_FLAGS', 'x', true],
    ['echo "APT_CONFIG=$(./find)"', 'APT_CONFIG', 'x', false],
    ['echo "STORE_PATH=$(pnpm store path)"', 'STORE_PATH', '/store', true],
  ])('%s, then %s=%j: %s', (command, name, value, isPassed) => {
    const text = `${command} >> "$GITHUB_ENV"; ./test`
    expect(filterOf(text)([name, value])).toBe(isPassed)
    expect(filterOf(text, { onPullRequest: false })([name, value])).toBe(true)
  })
})
