// One step changes files while the supervisor works on them for another.
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import {
  atEntry,
  holding,
  makeFolders,
  removeAll,
} from '../../src/core/held-path.js'
import { replaceFile } from '../../src/git/files.js'
import { describeAs, ISOLATED, Machine } from '../support/accounts.js'
import { describeIf, temporaryFolder } from '../support/product.js'
import { CONTAINER, runShellJob } from '../support/shell-job.js'

describeIf(process.platform === 'linux', 'Linux', 'a held path', () => {
  function withDecoy() {
    const root = temporaryFolder()
    const [own, decoy] = ['own', 'decoy'].map((name) => join(root, name))
    for (const folder of [own, decoy]) mkdirSync(folder)
    writeFileSync(`${decoy}/file`, 'whole')
    const swap = (path, target) => {
      renameSync(path, `${path}-moved`)
      symlinkSync(target, path)
    }
    const left = () => [
      readdirSync(decoy),
      readFileSync(`${decoy}/file`, 'utf8'),
    ]
    return { own, decoy, swap, left }
  }

  test('stays the same folder when a link takes its place', () => {
    const { own, decoy, swap, left } = withDecoy()
    atEntry(`${own}/new`, (entry) => {
      swap(own, decoy)
      writeFileSync(entry, '', { flag: 'wx' })
    })
    expect(readdirSync(`${own}-moved`)).toEqual(['new'])
    expect(left()).toEqual([['file'], 'whole'])
  })

  test('is never reached through a link', () => {
    const { own, decoy, swap, left } = withDecoy()
    swap(own, decoy)
    for (const act of [
      () => holding(own, readdirSync),
      () => holding(`${own}/file`, readFileSync),
      () => makeFolders(`${own}/a/b`),
      () => removeAll(`${own}/file`),
    ]) {
      expect(act).toThrow('a link is in the way')
    }
    removeAll(own)
    expect(left()).toEqual([['file'], 'whole'])
  })

  test("git's new file cannot be swapped for a link while it is written", () => {
    const { own, decoy, swap, left } = withDecoy()
    replaceFile(own, 'config', (file) => {
      swap(join(own, readdirSync(own)[0]), `${decoy}/file`)
      writeFileSync(file, 'new')
    })
    expect(left()).toEqual([['file'], 'whole'])
  })
})

/** Swaps two paths back and forth, as fast as it can, until `stop` is there. */
const SWAP = String.raw`swap() {
  perl -e '($a, $b) = @ARGV; open F, ">swapping";
    until (-e "stop") { rename $a, "$a-"; rename $b, $a; rename $a, $b; rename "$a-", $a }' "$@"
}; export -f swap`

describeAs([...ISOLATED, CONTAINER], (account) => {
  test.each([
    ['a repository that was there', 'git init -q nested', ':'],
    ['a repository that the first step made', ':', 'git init -q nested'],
  ])(
    'a step does not put back what an overlapping one planted in %s',
    async (_, before, inStep) => {
      const job = await runShellJob(
        new Machine(account),
        `git init -q .; ${before}; use
        step '${inStep}; for it in . nested; do
            git -C $it config core.fsmonitor planted; git -C $it config user.name kept
            echo planted > $it/.git/hooks/pre-commit
          done; : > planted; await "[ -e started ]"' &> /dev/null & first=$!
        await '[ -e planted ]'
        step ': > started; await "[ -e ended ]"' &> /dev/null & second=$!
        wait $first; : > ended; wait $second
        for it in . nested; do cat $it/.git/{config,hooks/pre-commit} 2> /dev/null; done | grep -oE 'planted|kept'
        git -C nested config core.pager later; step true; git -C nested config core.pager
        post > /dev/null`,
      )
      expect(job.stdout).toBe('kept\nkept\nlater\n')
    },
  )

  test('a step that keeps swapping a folder for a link cannot aim the undoing of another at a decoy', async () => {
    const hooks = Array.from({ length: 40 }, (_, index) => `hook-${index}`)
    const machine = new Machine(
      account,
      Object.fromEntries(hooks.map((name) => [`decoy/${name}`, 'whole'])),
    )
    await runShellJob(
      machine,
      `${SWAP}; git init -q nested; ln -s $ROOT/decoy link
      for it in ${hooks.join(' ')}; do echo old > nested/.git/hooks/$it; done; use
      step 'swap nested/.git/hooks link' & await '[ -e swapping ]'
      for round in 1 2 3 4; do step true; done; : > stop; wait; post`,
    )
    expect(readdirSync(machine.path('decoy')).sort()).toEqual(hooks.toSorted())
    for (const name of hooks)
      expect(machine.read(`decoy/${name}`)).toBe('whole')
    expect(machine.read('./swapping')).toBe('')
  })
})
