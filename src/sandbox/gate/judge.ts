// The floor for a real call. Text cannot tell where `dd of=x` or `cp a ~` will
// land, so it denies them all. Here the disk can tell.
import { isWithin } from '../../core/paths.js'
import type { Concern, JudgeContext } from '../../judge/context.js'
import { describeProtection } from '../../judge/files.js'
import { shown } from '../../judge/finding-collector.js'
import { judgeCall } from '../../judge/judge.js'
import type { Location } from '../../judge/locations.js'
import { type Protection, Zones } from '../../judge/zones.js'
import { commandLine } from '../../shell/quote.js'
import { literal } from '../../shell/entry.js'
import type { GateCall } from '../request.js'
import type { StepView } from '../view.js'
import { type RealChange, realChangesOf } from './changes.js'

/** All that `dd` may write in /dev and /proc. */
const OUTPUT =
  /^\/(dev\/(null|stdout|stderr|shm\/.*)|(dev|proc\/self)\/fd\/\d+)$/

function locationOf(path: string): Location {
  const known = literal(path)
  return { path: known, known, rest: [], mayEscape: false }
}

function isDevice({ stats }: RealChange): boolean {
  return Boolean(stats?.isBlockDevice() || stats?.isCharacterDevice())
}

class Floor {
  /** In `restricted` there are two homes: the runner's and the step's. */
  private readonly zones: Zones[]

  constructor(
    context: JudgeContext,
    private readonly view: StepView,
  ) {
    const homes = new Set([context.home, view.home])
    this.zones = [...homes].map((home) => new Zones({ ...context, home }))
  }

  /** Why `dd` may not make this change, as the end of a sentence. */
  againstDd(change: RealChange): string | undefined {
    const { path } = change
    if (OUTPUT.test(path) && !isDevice(change)) return undefined
    if (isDevice(change) || isWithin(path, '/dev')) return 'a device'
    return this.isOwn(path)
      ? undefined
      : "not in the workspace, scratch or the job's own HOME"
  }

  /** The same for the other four. */
  againstOthers(change: RealChange): string | undefined {
    const { path, how, into } = change
    if (how === 'write' && isDevice(change)) return 'a device'
    const isOwn = this.isOwn(path)
    // `cp -r skeleton/. ~` only adds to a folder.
    if (isOwn && how === 'write') return undefined
    const removes = how === 'remove' || isWithin(path, '/dev')
    const found = this.protectionOf(path, removes)
    // TMPDIR may lie in a system folder.
    if (found?.place === 'system' && this.isInOwnFolder(path)) return undefined
    if (found) return describeProtection(found)
    const around = !isOwn && into && this.protectionOf(into, false)
    return around ? `in ${describeProtection(around)}` : undefined
  }

  private protectionOf(path: string, removes: boolean): Protection | undefined {
    return this.zones
      .map((zones) => zones.protectionOf(locationOf(path), removes))
      .find(Boolean)
  }

  private isInOwnFolder(path: string): boolean {
    return this.view.own.some(
      (it) => it.path !== path && isWithin(path, it.path),
    )
  }

  private isOwn(path: string): boolean {
    const zone = this.zones[0]?.zoneOf(locationOf(path))
    return (
      zone === 'workspace' ||
      zone === 'scratch' ||
      this.view.own.some((it) => isWithin(path, it.path))
    )
  }
}

/** All that keeps a call that the gate has caught from simply running. */
export function judgeRealCall(
  call: GateCall,
  context: JudgeContext,
  view: StepView,
): Concern[] {
  const here = { ...context, cwd: call.folder }
  const real = realChangesOf(call, view)
  if (!real) return judgeCall(call.argv, here)
  const floor = new Floor(context, view)
  const isDd = real.program === 'dd'
  for (const change of real.changes) {
    const why = isDd ? floor.againstDd(change) : floor.againstOthers(change)
    if (why === undefined) continue
    const words = call.argv.map(literal)
    const verb = change.how === 'remove' ? 'removes' : 'writes'
    const path = shown(literal(change.path))
    return [
      {
        rule: isDd ? 'floor/dd' : 'floor/protected-path',
        verdict: 'deny',
        command: commandLine(words),
        span: { start: 0, end: 0 },
        words,
        message: `${real.program} ${verb} ${path}, which is ${why}`,
      },
    ]
  }
  return judgeCall(call.argv, here, ['floor/dd', 'floor/protected-path'])
}
