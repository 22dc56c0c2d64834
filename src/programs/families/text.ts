import type { Arguments } from '../arguments.js'
import {
  read,
  readOrReach,
  runCode,
  runScript,
  system,
  unknown,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'

const IN_PLACE = '-i --inplace --in-place'

export const SEARCH: Usage = {
  text: '-e --regexp -m --max-count -A -B -C -d -D --include --exclude --exclude-dir --label',
  read: '-f --file --exclude-from',
  operands: 'text read*',
  with: { '-e --regexp -f --file': { operands: 'read*' } },
}

/** yq takes an optional verb, then an expression, then its files. */
function queryYaml(args: Arguments): Effect[] {
  const words = args.operands.filter(
    (word) => !/^(e|ea|eval|eval-all)$/.test(word),
  )
  const files =
    words.length > 1 && !args.has('--expression --from-file')
      ? words.slice(1)
      : words
  return files.flatMap(args.has(IN_PLACE) ? write : read)
}

/** A callout in a PCRE2 pattern, `(?C"program|argument")`, runs that program. */
function callouts({ call }: Arguments): Effect[] {
  const runs = call.argv.some((word) => /\(\?C[`'"^%#${][^|]/.test(word))
  return runs
    ? [unknown('code', 'the pattern has a callout that starts a program')]
    : []
}

/** Miller's verbs and their expressions stand among its options and files. */
function miller(args: Arguments): Effect[] {
  const words = args.call.argv
  const text = words.join(' ')
  const launches =
    /\b(system|exec)\s*[("]|\b(tee|emit\w?|print\w?|dump)\s*\||\btee( -a)? -p\b/.test(
      text,
    )
  const outputs = [
    ...text.matchAll(/\b(?:tee|emit\w?|print\w?|dump)\s*>>?\s*"([^"]*)"/g),
  ].map((match) => match[1])
  const teed = args.operands.filter((_, at) => args.operands[at - 1] === 'tee')
  const files = [...args.operands, ...args.values('--from')]
  return [
    ...(launches
      ? [unknown('code', 'the Miller expression starts a process')]
      : []),
    ...[...outputs, ...teed].flatMap(write),
    ...files.flatMap(args.has('-I') ? write : read),
  ]
}

function spell(args: Arguments): Effect[] {
  const changes =
    args.has('-c') ||
    args.operands.some((word) => /^(check|create|merge)$/.test(word))
  return changes ? write(args.operands.at(-1)) : []
}

function readXml(args: Arguments): Effect[] {
  const { argv } = args.call
  const values = new Set(
    argv.filter((_, at) => /^--?(string)?param$/.test(argv[at - 2] ?? '')),
  )
  const files = args.operands.filter((word) => !values.has(word))
  return files.flatMap(args.has('--nonet -nonet') ? read : readOrReach)
}

function dasel(args: Arguments): Effect[] {
  const changes =
    /^(put|delete)$/.test(args.operands[0] ?? '') && !args.has('-o --out')
  return args.values('-f --file').flatMap(changes ? write : read)
}

function xmlstarlet(args: Arguments): Effect[] {
  const [verb = ''] = args.operands
  const inPlace = /^ed(it)?$/.test(verb) && args.has('-L --inplace')
  if (inPlace) return args.operands.slice(1).flatMap(write)
  return args.operands.flatMap(args.has('--net') ? readOrReach : read)
}

export const TEXT_TOOLS = family(() => ({
  'grep egrep fgrep zgrep bzgrep xzgrep zstdgrep pcregrep': SEARCH,
  pcre2grep: { ...SEARCH, does: callouts },
  'ag ack': {
    ...SEARCH,
    abbreviates: true,
    script: '--pager',
    code: '--ackrc',
  },
  rg: {
    ...SEARCH,
    text: `${SEARCH.text} -g --glob --iglob -t --type -T --type-not -r --replace -j -M`,
    script: '--pre --hostname-bin',
  },
  'jq gojq jaq': {
    text: '--arg --argjson --indent -L',
    read: '-f --from-file',
    operands: 'read*',
    with: { '-i --in-place': { operands: 'text write*' } },
  },
  'yq xq tomlq': {
    text: '-o -p -I --indent --expression',
    read: '--from-file',
    does: queryYaml,
  },
  'csvlook csvcut jp pup': { operands: 'read*' },
  'jo htmlq': { write: '-o --output', operands: 'read*' },
  gron: { does: ({ operands }) => operands.flatMap(readOrReach) },
  dasel: { text: '-f --file', write: '-o --out', does: dasel },
  mlr: {
    singleDash: true,
    text: '--from',
    script: '--prepipe --prepipex',
    code: '--load',
    write: '--prefix --cpuprofile',
    does: miller,
  },
  xmlstarlet: {
    singleDash: true,
    // Paths in a document, which would look like those of files.
    text: '-u --update -d --delete -i --insert -a --append -s --subnode -r --rename -m --move -v --value -x --expr -N',
    does: xmlstarlet,
  },
  sd: { text: '-f --flags -n', operands: 'text text write*' },
  'xmllint xsltproc': {
    singleDash: true,
    text: '--xpath',
    source: '--schema --relaxng --schematron --dtdvalid',
    write: '-o --output',
    does: readXml,
  },
  tidy: {
    write: '-o -output --output-file -f -file --error-file',
    flags:
      '-indent -omit -numeric -errors -quiet -xml -asxml -asxhtml -ashtml -utf8 -config -modify',
    operands: 'read*',
    with: { '-m -modify --write-back': { operands: 'write*' } },
  },
  'msgfmt msgcat msgattrib msginit': {
    abbreviates: true,
    write: '-o --output-file -d',
    operands: 'read*',
  },
  xgettext: {
    abbreviates: true,
    attached: '-k -c -m -M',
    write: '-o --output -p --output-dir -d --default-domain',
    operands: 'read*',
  },
  msgmerge: {
    abbreviates: true,
    write: '-o --output-file',
    operands: 'read*',
    with: { '-U --update': { operands: 'write read*' } },
  },
  'cmark mandoc': { operands: 'read*' },
  'groff nroff': {
    text: '-T -m -P -L -d -r -w -W -f -F -I -M -K -D -o -n',
    operands: 'read*',
    with: {
      '-U': { does: unknown('code', 'with -U, a document can start programs') },
      '-l': { does: system('service') },
    },
  },
  cloc: {
    singleDash: true,
    abbreviates: true,
    write:
      '--out --report-file --sql --sdir --categorized --counted --diff-alignment --found --ignored --write-lang-def --write-lang-def-incl-dup',
    flags: '--diff',
    script: '--extract-with',
    options: {
      '--vcs --files-from': (command) =>
        /^(git|svn|auto)$/.test(command) ? [] : runScript(command),
    },
  },
  scc: { write: '-o --output' },
  // A cow is a Perl file.
  cowsay: {
    options: { '-f': (cow) => (cow.includes('/') ? runCode(cow) : []) },
  },
  aspell: { does: spell },
  hunspell: { write: '-p' },
  'tokei figlet lolcat ansi2txt': {},
}))
