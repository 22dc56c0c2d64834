import type { Arguments } from '../arguments.js'
import {
  run,
  runScript,
  runWithVariables,
  system,
  within,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { orShell } from './values.js'
import { shellOnInput } from './shells.js'

const PRIVILEGE = system('privilege')
const COMMAND = '-c --command --session-command'

function runAsRoot(args: Arguments): Effect[] {
  const [first, second] = args.operands
  if (args.has('-s --shell -i --login') && second === undefined) {
    return first === undefined ? shellOnInput(args) : runScript(first)
  }
  // Root's command gets none of the caller's variables, unless it is told to.
  return runWithVariables(args.operands, !args.has('-E --preserve-env'))
}

/** `su [-] [USER [ARGUMENT…]]` hands its arguments to the user's shell. */
function switchUser(args: Arguments): Effect[] {
  if (args.has('-u --user')) return run(args.operands)
  const shell = args.value('-s --shell')
  if (args.has(COMMAND)) {
    const isShell = shell === undefined || /(^|\/)\w{0,2}sh$/.test(shell)
    return args
      .values(COMMAND)
      .flatMap((text) => (isShell ? runScript(text) : run([shell, '-c', text])))
  }
  const words = args.operands.filter((word) => word !== '-').slice(1)
  return run([shell ?? 'sh', ...words])
}

/** `sg [-] GROUP [[-c] COMMAND]` */
function switchGroup(args: Arguments): Effect[] {
  const [, command] = args.operands.filter((word) => word !== '-')
  return args.has('-c') ? [] : runScript(command ?? args.call.stdin)
}

function changeRoot(args: Arguments): Effect[] {
  const [root, ...command] = args.operands
  return within(root, run(command.length > 0 ? command : ['sh']))
}

function privileged(text: string, operands = 'command'): Usage {
  return { abbreviates: true, text, operands, does: [PRIVILEGE, orShell] }
}

export const PRIVILEGED = family(() => ({
  'sudo sudo-rs': {
    abbreviates: true,
    about: '-V -h',
    verbatimFrom: 0,
    text: '-u --user -g --group -h --host -p --prompt -C --close-from -r --role -t --type -T --command-timeout -U --other-user -R --chroot -a -c',
    folder: '-D --chdir',
    flags: '--shell --login',
    does: [PRIVILEGE, runAsRoot],
    with: {
      '-e --edit': { operands: 'write*', does: PRIVILEGE },
      '-l --list': { does: PRIVILEGE },
    },
  },
  sudoedit: { operands: 'write*', does: PRIVILEGE },
  doas: { verbatimFrom: 0, text: '-u -C -a', does: [PRIVILEGE, runAsRoot] },
  'su runuser': {
    abbreviates: true,
    text: `${COMMAND} -s --shell -g --group -G --supp-group -u --user -w --whitelist-environment`,
    does: [PRIVILEGE, switchUser],
  },
  sg: { script: '-c', does: [PRIVILEGE, switchGroup] },
  newgrp: { does: [PRIVILEGE, ({ call }) => runScript(call.stdin)] },
  pkexec: privileged('-u --user'),
  run0: {
    ...privileged('-u --user -g --group --setenv --unit --nice'),
    folder: '-D --chdir',
  },
  'gosu su-exec': privileged('', 'text command'),
  setpriv: privileged(
    '--reuid --regid --ruid --rgid --euid --egid --groups --inh-caps --ambient-caps --bounding-set --securebits --pdeathsig --selinux-label --apparmor-profile',
  ),
  chroot: {
    abbreviates: true,
    verbatimFrom: 0,
    text: '--userspec --groups',
    does: [PRIVILEGE, changeRoot],
  },
  nsenter: {
    ...privileged('-t --target -S --setuid -G --setgid -W'),
    attached: '-m -u -i -n -p -U -C -T -r -w',
  },
  unshare: {
    ...privileged(
      '-S --setuid -G --setgid -R --root --map-user --map-group --map-users --map-groups --propagation --setgroups --monotonic --boottime',
    ),
    flags: '--user --mount --map-root-user',
    folder: '-w --wd',
  },
}))
