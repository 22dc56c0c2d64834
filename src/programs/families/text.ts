import type { Arguments } from '../arguments.js'
import { CODE, read, runScript, write } from '../deeds.js'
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
  const files = words.length > 1 ? words.slice(1) : words
  return files.flatMap(args.has(IN_PLACE) ? write : read)
}

/** An editor's `!` commands, whether given as options or typed on its input. */
function edit(args: Arguments): Effect[] {
  const commands = [
    ...args.values('-c --cmd'),
    ...args.operands.filter((word) => word.startsWith('+')),
    ...(args.call.stdin?.split('\n') ?? []),
  ]
  return commands.flatMap((command) =>
    runScript(/^[+:]?(?:silent!? |[%rw] ?)?!(.*)/s.exec(command)?.[1]),
  )
}

export const TEXT_TOOLS = family(() => ({
  'grep egrep fgrep zgrep bzgrep xzgrep zstdgrep pcregrep pcre2grep ag ack':
    SEARCH,
  rg: {
    ...SEARCH,
    text: `${SEARCH.text} -g --glob --iglob -t --type -T --type-not -r --replace -j -M`,
    script: '--pre',
  },
  'jq gojq jaq': {
    text: '--arg --argjson --indent -L',
    read: '-f --from-file',
    operands: 'read*',
  },
  'yq xq tomlq': { text: '-o -p -I --indent', does: queryYaml },
  'dasel mlr csvlook csvcut jo gron jp xmlstarlet htmlq pup': {
    operands: 'read*',
  },
  sd: { text: '-f --flags -n', operands: 'text text write*' },
  'xmllint xsltproc tidy': {
    singleDash: true,
    text: '--xpath',
    write: '-o --output',
    operands: 'read*',
  },
  'ed ex vi vim nvim nano': {
    text: '-c --cmd',
    code: '-u -S',
    operands: 'write*',
    does: [CODE, edit],
  },
  'msgfmt msgmerge msgcat msgattrib msginit xgettext cmark groff nroff mandoc':
    { write: '-o --output-file', operands: 'read*' },
  'cloc scc tokei figlet cowsay lolcat ansi2txt aspell hunspell': {},
}))
