// What tests of a graphical program start around it, and desktop metadata.

import type { Word } from '../../core/word.js'
import { hostOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import { network, run, SOME_HOST, system, write } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { REPORTS } from './tool.js'

const FIRST_X_PORT = 6000

/** `HOST:0` is a display on another machine. */
function display(name: Word): Effect[] {
  const [, host, number] = /^([^:/]+):(\d+)/.exec(name) ?? []
  if (host === undefined || host === 'unix') return []
  return [network(hostOf(host, FIRST_X_PORT + Number(number)))]
}

const X_CLIENT: Usage = {
  singleDash: true,
  options: { '-display -d': display },
}
const SYSTEM_WIDE = { '--system': { does: system('service') } }

function authority(args: Arguments): Effect[] {
  const [command = '', file] = args.operands
  if (/^n?extract$/.test(command)) return write(file)
  if (/^(n?list|info|version|help)$/.test(command)) return []
  const chosen = args.value('-f') ?? args.call.variable('XAUTHORITY')
  return [
    ...write(chosen || args.inHome('.Xauthority')),
    ...(command === 'generate' ? display(file ?? '') : []),
  ]
}

/** Commands can be chained, so `exec` may stand anywhere. */
function automate({ call: { argv } }: Arguments): Effect[] {
  const at = argv.indexOf('exec')
  const words = at < 0 ? [] : argv.slice(at + 1)
  return run(words.slice(words[0] === '--sync' ? 1 : 0))
}

export const DESKTOP = family(() => ({
  xvfb: {
    singleDash: true,
    write: '-fbdir',
    host: '-query -indirect',
    with: { '-broadcast': { does: SOME_HOST } },
  },
  'xdpyinfo xset xrandr glxinfo': X_CLIENT,
  fluxbox: { ...X_CLIENT, write: '-log', code: '-rc' },
  openbox: { script: '--startup', code: '--config-file' },
  xauth: { text: '-f', does: authority },
  xdotool: { does: automate },
  vulkaninfo: { write: '-o --output' },
  'dbus-daemon': { code: '--config-file', with: SYSTEM_WIDE },
  pulseaudio: {
    abbreviates: true,
    code: '-F --file -p --dl-search-path',
    options: {
      '--log-target': (target) => write(/file:(.*)/s.exec(target)?.[1]),
      '-L --load': (module) => [
        ...write(/\bfile=(\S+)/.exec(module)?.[1]),
        ...(/\b(server|destination\w*)=/.test(module) ? [SOME_HOST] : []),
      ],
    },
    with: SYSTEM_WIDE,
  },
  'gnome-keyring-daemon': { write: '-C --control-directory' },
  'desktop-file-validate': REPORTS,
  'glib-compile-schemas': {
    write: '--targetdir',
    operands: 'write',
    with: { '--targetdir --dry-run': { operands: 'read' } },
  },
  'appstreamcli appstream-util': {
    commands: {
      'install remove uninstall put refresh refresh-cache install-origin': {
        does: system('package'),
      },
      'convert make-desktop-file metainfo-to-news news-to-metainfo new-template':
        { operands: 'read write*' },
      'compose modify upgrade add-language add-provide replace-screenshots': {
        write: '--result-root --data-dir --icons-dir --media-dir --hints-dir',
        operands: 'write',
      },
      'mirror-screenshots': { does: SOME_HOST },
    },
    otherwise: REPORTS,
  },
}))
