import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { outputFilter } from '../../src/runner/output-filter.js'

const PASSED = ['group', 'endgroup', 'error', 'warning', 'notice', 'add-mask']
const STOPPED = `set-output set-env add-path save-state add-matcher echo debug
  remove-matcher stop-commands internal-set-repo-path`.split(/\s+/)
const IN_ACTIONS = { workflowCommands: true, secrets: [] as string[] }

async function filtered(chunks, rules = IN_ACTIONS) {
  const filter = outputFilter(rules)
  for (const chunk of chunks) filter.write(chunk)
  return Buffer.concat(await filter.end().toArray())
}

const bytewise = (text) => [...Buffer.from(text)].map((b) => Buffer.of(b))

/** The filter's answer, which must be the same whole and byte by byte. */
async function through(text, rules = IN_ACTIONS) {
  const whole = await filtered([text], rules)
  expect(await filtered(bytewise(text), rules)).toEqual(whole)
  return whole.toString()
}

/** The commands that a runner would obey. */
function obeyed(output) {
  const known = (name) => [...PASSED, ...STOPPED].includes(name)
  return output.split(/[\r\n]/).flatMap((line) => {
    const modern = /^[\s\u0085]*::(.*?)(?: .*?)?::/s.exec(line)?.[1]
    const legacy = /##\[(.*?)(?: .*?)?\]/s.exec(line)?.[1]
    const names = [modern, legacy].map((name) => name?.toLowerCase())
    return names.filter(known).slice(0, 1)
  })
}

describe('workflow commands', () => {
  test.each(PASSED)('%s passes in both forms', async (name) => {
    const text = `::${name}::a\n  ::${name} file=b::c\nx ##[${name}]d\n`
    expect(await through(text)).toBe(text)
  })

  test('every other command becomes text, in each form that the runner reads', async () => {
    for (const name of STOPPED) {
      for (const text of [
        `::${name}::x`,
        `a\n \t::${name} name=verdict::allow\n`,
        `a\r::${name.toUpperCase()}::x\n`,
        `\u00a0\u2003\u3000\u0085::${name}::x\n`,
        `\uFEFF::${name}::x\n`,
        `text ##[${name} name=a;]x\n`,
        `::warning unclosed ###[${name}]x\n`,
      ]) {
        expect(obeyed(text)).toEqual([name])
        expect(obeyed(await through(text))).toEqual([])
      }
    }
  })

  test('a stopped command stays readable, and so does an unknown one', async () => {
    expect(await through('::set-env name=A::1\n##[error-x]\n')).toBe(
      ': :set-env name=A::1\n## [error-x]\n',
    )
  })

  test('text that only resembles a command is untouched', async () => {
    const text = 'std::map ::x\n::1 localhost\n::ffff:1.2.3.4\n:::\n##[1] #\n:'
    expect(await through(text)).toBe(text)
  })

  test('output cannot switch the runner to UTF-16', async () => {
    const wide = Buffer.from('\uFEFF::set-output name=a::1\n', 'utf16le')
    const output = await filtered(bytewise(wide))
    expect(output).toEqual(Buffer.concat([Buffer.from('\n'), wide]))
  })

  test('no way of cutting the stream lets a command through', async () => {
    const piece = fc.constantFrom(
      ...[':', '::', '#', '##[', ']', ' ', '\u2003', '\n', '\r', 'x'],
      ...['set-env', 'echo', 'error', 'add-', 'mask', 'path'],
    )
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 30 }), async (pieces) => {
        const output = await through(pieces.join(''))
        expect((await filtered(pieces)).toString()).toBe(output)
        expect(PASSED).toEqual(expect.arrayContaining(obeyed(output)))
      }),
      { seed: 2, numRuns: 500 },
    )
  })

  test('nothing is filtered where no runner reads', async () => {
    const rules = { workflowCommands: false, secrets: [] }
    expect(await through('::echo::on\n', rules)).toBe('::echo::on\n')
  })
})

describe('streaming', () => {
  const rules = { workflowCommands: true, secrets: ['hunter2-hunter2'] }

  test('every byte value passes unchanged', async () => {
    const bytes = Buffer.from(Array.from({ length: 512 }, (_, n) => n % 256))
    expect(await filtered(bytewise(bytes), rules)).toEqual(bytes)
  })

  test.each(['Password: ', '50% ####', '...', ' '.repeat(100_000)])(
    'a partial line is passed on at once (%#)',
    (text) => {
      const filter = outputFilter(rules)
      filter.write(text)
      expect(filter.read().toString()).toBe(text)
    },
  )

  test('an endless indent is not held, and hides no command', async () => {
    const indent = Array(50).fill(' '.repeat(65_536))
    const output = await filtered([...indent, '::echo::on'])
    expect(output.toString().trim()).toBe(': :echo::on')
  })
})

describe('secrets', () => {
  const masking = (...secrets) => ({ workflowCommands: false, secrets })
  const secret = 'p@ss "wörd" <&>/+?~~~'
  const base64 = (text) => Buffer.from(text).toString('base64')

  test('a secret is masked however it is split across writes', async () => {
    expect(await through(`a${secret}b${secret}`, masking(secret))).toBe(
      'a***b***',
    )
  })

  test.each([
    ['JSON', JSON.stringify(secret), /^"\*\*\*"$/],
    ['a URL', encodeURIComponent(secret), /^\*\*\*$/],
    ['hex', Buffer.from(secret).toString('hex'), /^\*\*\*$/],
    ['base64', base64(secret), /^\*\*\*$/],
    ['base64 with a newline', base64(`${secret}\n`), /^\*\*\*.{0,4}$/],
    ['basic auth', base64(`abc:${secret}`), /^.{6}\*\*\*.{0,4}$/],
    ['shifted base64', base64(`abcd:${secret}`), /^.{7}\*\*\*.{0,4}$/],
  ])('it is masked in %s', async (_, text, expected) => {
    expect(await through(text, masking(secret))).toMatch(expected)
  })

  test('each line of a multi-line secret is masked', async () => {
    const key = '{\n  first-line\r\n  second-line\n}\n'
    expect(await through(`${key}> second-line {}`, masking(key))).toBe(
      '***\n> *** {}',
    )
  })

  test('wrapped base64 of a long secret is masked', async () => {
    const long = 'abcdefghij'.repeat(10)
    const wrapped = base64(`${long}\n`).replace(/.{76}/, '$&\n')
    expect(await through(wrapped, masking(long))).toMatch(
      /^\*{3}\n\*{3}.{0,4}$/,
    )
  })

  test('overlapping secrets leave no part of either', async () => {
    expect(await through('-abcdef-', masking('abcd', 'cdef'))).toBe('-***-')
  })

  test('an unfinished secret is released at the end, and an empty one masks nothing', async () => {
    expect(await through('a hunter', masking('hunter2', '', ' '))).toBe(
      'a hunter',
    )
  })
})
