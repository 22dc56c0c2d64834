import { describe, expect, test } from '@jest/globals'
import { checkFile } from '../../src/check/file.js'
import { places, runnerGuard } from '../support/reading.js'

const FLOOR = 'floor/protected-path'

describe('package.json', () => {
  const check = (content, path = 'package.json', guard = runnerGuard()) =>
    checkFile(guard, { path, content })
  const manifest = (script, rest = {}) =>
    JSON.stringify({ scripts: { a: script }, ...rest })

  test('positions hold through escapes, tabs, a BOM and CRLF', () => {
    const text =
      '{\n\t"name": "é",\n\t"scripts": {\n\t\t"a": "echo \\"\\u00e9\\/\\" && reboot"\n\t}\n}\n'
    for (const variant of [
      text,
      `\uFEFF${text}`,
      text.replaceAll('\n', '\r\n'),
    ]) {
      expect(places(check(variant))).toEqual(['floor/power 4:30'])
    }
  })

  test('many costly scripts are refused together, though each is within bounds', () => {
    const loop =
      'for a in {1..16}; do for b in {1..16}; do rm $a/$b; done; done'
    const times = (count) =>
      JSON.stringify({ scripts: { ...Array(count).fill(loop) } })
    expect(check(times(2))).toEqual([])
    expect(check(times(2000))).toMatchObject([{ rule: 'unknown/too-large' }])
  })

  test('only what npm would run is read', () => {
    expect(
      check(
        '{"description":"reboot","a":{"scripts":{"b":"reboot"}},"scripts":{"c":["reboot"]}}',
      ),
    ).toEqual([])
    expect(
      check('{"scripts":{"a":"reboot"},"scripts":{"a":"reboot","a":"make"}}'),
    ).toEqual([])
    expect(
      check('{"scr\\u0069pts":{"a":"make","a":"r\\u0065boot"}}'),
    ).toMatchObject([{ command: 'reboot' }])
  })

  test('an unknown program is a tool of the project, if it installs any', () => {
    const installs = manifest('frobnicate src', { devDependencies: { a: '1' } })
    expect(check(installs)).toEqual([])
    expect(
      check(manifest('frobnicate src'), 'packages/a/package.json'),
    ).toEqual([])
    expect(check(manifest('frobnicate src'))).toMatchObject([
      { rule: 'unknown/program' },
    ])
    expect(
      check(installs, undefined, runnerGuard({ tier: 'none' })),
    ).toMatchObject([
      { rule: 'unconfined/project-code', command: 'frobnicate src' },
    ])
  })

  test("scripts start in the package's folder", () => {
    expect(
      check(manifest('rm -rf ../dist'), 'packages/a/package.json'),
    ).toEqual([])
    expect(check(manifest('rm -rf ../dist'))).toMatchObject([
      { rule: 'outside/write' },
    ])
  })

  test.each(['{"scripts":', '[]', 'null', '{"a":1,}'])(
    '%j is never allowed',
    (content) => {
      expect(check(content)).toMatchObject([{ rule: 'unknown/syntax' }])
    },
  )
})

describe('Makefiles', () => {
  const check = (content, guard = runnerGuard()) =>
    checkFile(guard, { path: 'Makefile', content })

  test.each([
    ['prefixes', 'a:\n\t@-+ rm -rf /usr', `${FLOOR} 2:6`],
    ['a variable as a prefix', 'a:\n\t$(Q)rm -rf /usr', `${FLOOR} 2:6`],
    [
      'a continuation',
      'a:\n\tmake && \\\n\t  rm -rf \\\n\t/usr',
      `${FLOOR} 3:4`,
    ],
    ['$$', 'a:\n\td=/usr; echo $$d; rm -rf $$d', `${FLOOR} 2:20`],
    ['a recipe after a semicolon', 'a: b ; reboot', 'floor/power 1:8'],
    [
      'comments and conditions',
      'a:\n# c\n\nifdef X\n\treboot\nendif',
      'floor/power 5:2',
    ],
    ['a variable', 'D := /usr\na:\n\trm -rf $(D)/lib', `${FLOOR} 3:2`],
    [
      'an appended variable',
      'D = out\nD += /usr\na:\n\t$(RM) -r ${D}',
      `${FLOOR} 4:2`,
    ],
    ['.ONESHELL', '.ONESHELL:\na:\n\t@cd /usr\n\t@rm -rf lib', `${FLOOR} 4:3`],
    ['.RECIPEPREFIX', '.RECIPEPREFIX = >\na:\n> reboot', 'floor/power 3:3'],
    [
      'a used define',
      'define go\n@echo a\n@rm -rf $(1)\nendef\na:\n\t$(call go,/usr)',
      `${FLOOR} 6:2`,
    ],
    ['an unused define', 'define go\n\t@reboot\nendef', 'floor/power 2:3'],
    [
      'a template of rules',
      'define t\n$(1):\n\treboot\nendef\n$(eval $(call t,a))',
      'floor/power 3:2',
    ],
    [
      '$(shell)',
      'V := $(strip $(shell curl https://example.com)) # c',
      'network/request 1:22',
    ],
    ['$(shell) in a recipe', 'a:\n\techo $(shell reboot)', 'floor/power 2:15'],
    [
      '$(shell) in a condition',
      'ifeq ($(shell reboot),)\nendif',
      'floor/power 1:15',
    ],
    ['!=', 'V != reboot', 'floor/power 1:6'],
    [
      'spaces for a tab',
      'a:\n    curl https://example.com',
      'network/request 2:5',
    ],
    ['an unknown program', 'a:\n\tfrobnicate $(X)', 'unknown/program 2:2'],
    ['a host in a variable', 'a:\n\tcurl $(URL)', 'network/request 2:2'],
  ])('%s', (_, text, place) => {
    for (const variant of [
      text,
      `\uFEFF${text}\n`,
      text.replaceAll('\n', '\r\n'),
    ]) {
      expect(places(check(variant))).toEqual([place])
    }
  })

  test.each([
    '%.o: %.c\n\t$(CC) $(CFLAGS) -c $< -o $@',
    'a:\n\trm -rf $(OBJECTS:.c=.o) $(wildcard *.d)',
    'TOOL = frobnicate\na:\n\t$(TOOL) src',
    'a:\n\t$(CROSS)frobnicate src',
    'PREFIX = /usr/local\nDESTDIR =\na:\n\tcp tool $(DESTDIR)$(PREFIX)/bin',
    'a:\n\tcd /usr\n\trm -rf lib',
    'A = reboot\n# reboot\nreboot: shutdown\n\t# reboot\n\t$(info reboot)',
    'define HELP\nreboot the board, then flash it\nendef\nexport HELP',
    'SHELL := python3\na:\n\tprint("a")',
    'A = $(B)\nB = $(A)\na:\n\t$(A)',
    'a: V = 1; reboot',
    '',
  ])("make's variables are project code, and text is text: %j", (content) => {
    expect(check(content)).toEqual([])
  })

  test('without a sandbox, a variable that is run asks as project code does', () => {
    expect(
      check('a:\n\t$(CC) a.c', runnerGuard({ tier: 'none' })),
    ).toMatchObject([{ rule: 'unconfined/project-code', command: '$(CC) a.c' }])
  })

  test('variables that double are refused, not expanded', () => {
    const levels = Array.from(
      { length: 20 },
      (_, n) => `V${n + 1} = $(V${n}) $(V${n})`,
    )
    expect(
      check(['V0 = x', ...levels, 'a:\n\techo $(V20)'].join('\n')),
    ).toMatchObject([{ rule: 'unknown/too-large' }])
  })
})
