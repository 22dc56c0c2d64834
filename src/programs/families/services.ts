import type { Arguments } from '../arguments.js'
import { destroy, runScript, source, system } from '../deeds.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { POWERS_OFF } from './destroyers.js'
import { family } from './family.js'

const POWER_VERBS =
  'halt poweroff reboot soft-reboot kexec suspend hibernate hybrid-sleep suspend-then-hibernate sleep'
const POWER_UNIT =
  /^(systemd-)?(halt|poweroff|reboot|soft-reboot|kexec|shutdown|suspend|hibernate|hybrid-sleep|suspend-then-hibernate|rescue|emergency|ctrl-alt-del|runlevel[016])(\.target|\.service)?$/
const POWER_METHOD =
  /(^|login1\.Manager\.|systemd1\.Manager\.)(PowerOff|Reboot|Halt|KExec|Suspend|Hibernate|HybridSleep)$/

const SERVICE = system('service')
const MANAGES: Usage = { does: SERVICE }

function powerOr(pattern: RegExp): (args: Arguments) => Effect[] {
  return ({ operands }) =>
    operands.some((word) => pattern.test(word)) ? [destroy('power')] : [SERVICE]
}

function controlService(args: Arguments): Effect[] {
  const onlyReports = args.has('--status-all') || args.operands[1] === 'status'
  return onlyReports ? [] : [SERVICE]
}

export const SERVICES = family(() => ({
  systemctl: {
    abbreviates: true,
    text: '-t --type -p --property -P -s --signal -H --host -M --machine -n --lines -o --output --state --job-mode --root --kill-whom --when --message --check-inhibitors --boot-loader-entry --boot-loader-menu --reboot-argument',
    commands: {
      [`${POWER_VERBS} rescue emergency exit`]: POWERS_OFF,
      'start restart reload-or-restart isolate': { does: powerOr(POWER_UNIT) },
      'enable link': {
        does: [powerOr(POWER_UNIT), ({ operands }) => operands.flatMap(source)],
      },
      'status show cat help is-active is-enabled is-failed is-system-running get-default show-environment':
        {},
      'list-units list-unit-files list-timers list-sockets list-jobs list-dependencies':
        {},
    },
    otherwise: MANAGES,
  },
  loginctl: {
    commands: {
      [POWER_VERBS]: POWERS_OFF,
      'list-sessions list-users list-seats show-session show-user session-status user-status':
        {},
    },
    otherwise: MANAGES,
  },
  'busctl dbus-send gdbus': { does: powerOr(POWER_METHOD) },
  'service rc-service invoke-rc.d': { does: controlService },
  'update-rc.d rc-update chkconfig initctl start-stop-daemon supervisorctl':
    MANAGES,
  'pg_ctlcluster pg_createcluster pg_dropcluster a2enmod a2ensite apachectl':
    MANAGES,
  'systemd-run': {
    text: '-u --unit -p --property -E --setenv -M --machine -H --host --uid --gid --slice --description --nice --on-active --on-calendar --service-type',
    folder: '--working-directory',
    operands: 'command',
    does: SERVICE,
  },
  crontab: { text: '-u', queries: '-l', operands: 'read', does: SERVICE },
  'at batch': {
    read: '-f',
    queries: '-l',
    does: [SERVICE, ({ call }) => runScript(call.stdin)],
  },
}))
