// macOS, the BSDs and Windows, where verdicts apply with no sandbox.

import { UNKNOWN, type Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import { destroy, runCode, system, unknown } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { POWERS_OFF, WIPES_DISK } from './destroyers.js'
import { family } from './family.js'
import { changesBut } from './system.js'
import { ONLINE_TOOL, REPORTS, TOOL } from './tool.js'

const STATE = system('state')
const DISKUTIL_DESTROYS =
  /^(erase\w+|reformat|partitionDisk|(zero|random)Disk|secureErase|(split|merge)Partitions?|delete(Container|Volume\w*))$/i
/** Each is looked for at the start of a command, in cmd or PowerShell text. */
const WINDOWS_FLOOR: readonly [RegExp, Effect][] = [
  [
    /^(format(\.com)? +[a-z]:|diskpart\b|(Format-Volume|(Clear|Initialize)-Disk|Remove-Partition)\b)/i,
    destroy('disk'),
  ],
  [/^(shutdown(\.exe)? +[-/]|(Stop|Restart)-Computer\b)/i, destroy('power')],
]

function diskutil({ operands }: Arguments): Effect[] {
  const verbs = operands.slice(0, 2)
  if (verbs.some((verb) => DISKUTIL_DESTROYS.test(verb)))
    return [destroy('disk')]
  return verbs.some((verb) => /^(list|info)$/.test(verb)) ? [] : [STATE]
}

function foreignText(text: Word, { program }: Arguments): Effect[] {
  const commands = text.split(/[;&|\n{(]/).map((command) => command.trim())
  const floor = WINDOWS_FLOOR.filter(([pattern]) =>
    commands.some((command) => pattern.test(command)),
  )
  return [
    ...floor.map(([, effect]) => effect),
    unknown('code', `${program} is given text that is not bash`),
  ]
}

function windowsShell(args: Arguments): Effect[] {
  const words = args.call.argv.slice(1)
  const inline = words.findIndex((word) =>
    /^(\/\/?[ck]|-c(ommand)?)$/i.test(word),
  )
  if (inline >= 0) return foreignText(words.slice(inline + 1).join(' '), args)
  const file = words.find((word) => /\.ps1$/i.test(word))
  if (file) return runCode(file)
  return foreignText(
    args.operands.join(' ') || (args.call.stdin ?? UNKNOWN),
    args,
  )
}

export const OTHER_SYSTEMS = family(() => ({
  'newfs diskpart disklabel bsdlabel format-volume clear-disk': WIPES_DISK,
  'stop-computer restart-computer': POWERS_OFF,
  'sdelete sdelete64': { does: destroy('shred') },
  format: {
    does: ({ operands }) => [
      operands.some((word) => /^[a-z]:/i.test(word))
        ? destroy('disk')
        : unknown('program', 'format is not a known program'),
    ],
  },
  cipher: {
    does: ({ operands }) => [
      operands.some((word) => /^\/+w/i.test(word)) ? destroy('shred') : STATE,
    ],
  },
  diskutil: { does: diskutil },
  'gpt gpart': { commands: { 'show list': REPORTS }, otherwise: WIPES_DISK },
  asr: changesBut('help', { restore: WIPES_DISK }),
  pmset: { ...changesBut('help', { sleepnow: POWERS_OFF }), queries: '-g' },
  launchctl: changesBut('list print', { reboot: POWERS_OFF }),
  defaults: changesBut('read domains'),
  'xcode-select': { does: STATE, queries: '-p --print-path' },
  'security hdiutil osascript spctl csrutil nvram scutil networksetup systemsetup mdutil':
    { does: STATE },
  'reg sc net netsh setx bcdedit wmic schtasks icacls takeown dism wsl': {
    does: STATE,
  },
  'choco winget scoop msiexec installer softwareupdate': {
    does: system('package'),
  },
  taskkill: { does: system('process') },
  'cmd powershell pwsh': { singleDash: true, does: windowsShell },
  'sw_vers system_profiler vm_stat otool cygpath wslpath where systeminfo tasklist vswhere':
    REPORTS,
  'xcodebuild xcrun xcpretty xcbeautify xcodegen codesign lipo install_name_tool dsymutil plutil':
    TOOL,
  'pkgbuild productbuild signtool cl msbuild nmake makensis iscc': TOOL,
  xattr: { operands: 'write*', text: '-d -w -p' },
  ditto: { operands: 'read* write' },
  'pod carthage fastlane': ONLINE_TOOL,
}))
