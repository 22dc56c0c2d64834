// Programs that report on the machine, but for a few of their options.

import { hostOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import { network, run, system } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { REPORTS } from './tool.js'
import { launch, socket, SYSTEMD_TARGETS } from './values.js'

const STATE = system('state')

function changesWith(options: string, usage: Usage = {}): Usage {
  return { abbreviates: true, ...usage, with: { [options]: { does: STATE } } }
}

/** `date MMDDhhmm` sets the clock, unless BSD's `-j` says not to. */
function setsClock(args: Arguments): Effect[] {
  const isTime = args.operands.some((word) => /^\d/.test(word))
  return isTime && !args.has('-j') ? [STATE] : []
}

/** After `--` capsh starts a shell, and after `==` itself again. */
function changeCapabilities({ call }: Arguments): Effect[] {
  const at = call.argv.findIndex((word) => /^(--|-\+|==|=\+)$/.test(word))
  if (at < 0) return []
  const chosen = call.argv.findLast((word) => word.startsWith('--shell='))
  const shell = chosen?.slice('--shell='.length) ?? 'bash'
  const program = call.argv[at]?.startsWith('=') ? 'capsh' : shell
  return [system('privilege'), ...run([program, ...call.argv.slice(at + 1)])]
}

export const SYSTEM_QUERIES = family(() => ({
  date: changesWith('-s --set', {
    text: '-d --date -s --set -v --rfc-3339',
    read: '-f --file -r --reference',
    attached: '-I',
    does: setsClock,
  }),
  logger: {
    abbreviates: true,
    text: '-p --priority -P --port -t --tag -S --size --msgid --sd-id --sd-param',
    read: '-f --file',
    options: {
      '-n --server': (host, args) => [
        network(hostOf(host, args.value('-P --port') ?? 514)),
      ],
      '-u --socket': socket,
    },
  },
  journalctl: changesWith(
    `--vacuum-size --vacuum-time --vacuum-files --rotate --flush --sync --relinquish-var --smart-relinquish-var
      --update-catalog --setup-keys`,
    {
      text: '-u --unit -t -p -g -o -S -U -c --cursor -F -D',
      write: '--cursor-file',
      options: {
        '-M --machine': SYSTEMD_TARGETS['-M --machine'],
        '--image': SYSTEMD_TARGETS['--image'],
      },
    },
  ),
  ss: changesWith('-K --kill', {
    text: '-f --family -A --query -N --net',
    read: '-F --filter',
    write: '-D --diag',
  }),
  'nvidia-smi': {
    singleDash: true,
    write: '-f --filename --debug',
    does: ({ options, operands }) => {
      const shows =
        /^-(-query.*|-list.*|-format|-id|-loop.*|-display|-filename|-unit|-xml.*|-matrix|[qLidlfuxmBsch]|lms)$/
      const isQuery =
        options.every(({ name }) => shows.test(name)) &&
        !operands.some((word) => /^(drain|mig|daemon|clocks)$/.test(word))
      return isQuery ? [] : [STATE]
    },
  },
  'rocm-smi': {
    write: '--save',
    does: ({ options }) =>
      options.some(({ name }) =>
        /^(-r|--(set|reset|load|gpureset|ras(en|dis|inj)).*)$/.test(name),
      )
        ? [STATE]
        : [],
  },
  'iptables-save': {
    abbreviates: true,
    text: '-t --table',
    write: '-f --file',
    options: { '-M --modprobe': launch },
  },
  capsh: { does: changeCapabilities },
  'getcap getenforce sestatus aa-status pg_lsclusters': REPORTS,
}))
