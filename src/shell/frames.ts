import { derive, type Frame, type ShellContext } from './shell.js'
import { KEY, ON } from './store.js'
import { resetTraps, runTraps, trapsMayFire } from './traps.js'

/** Runs a block, and continues from its end and from each jump to it. */
export function withFrame(
  { store }: ShellContext,
  run: (frame: Frame) => void,
): void {
  const frame: Frame = { mark: store.mark(), paths: [] }
  run(frame)
  if (frame.paths.length === 0) return
  const last = store.changesSince(frame.mark)
  store.undo(frame.mark)
  store.merge([...frame.paths, last])
}

/** Ends this path. What follows is still judged, but its state is dropped. */
export function jumpTo(
  { store }: ShellContext,
  frame: Frame | undefined,
): void {
  if (store.mayBe(KEY.ended)) return
  frame?.paths.push(store.changesSince(frame.mark))
  store.set(KEY.ended, ON)
}

/** Runs in a copy of the shell, from which only output comes back. */
export function inSubshell(
  shell: ShellContext,
  run: (inner: ShellContext) => void,
): void {
  const { store } = shell
  if (shell.run.budget.isOverdrawn) return
  shell.run.budget.spend(10)
  trapsMayFire(shell)
  const mark = store.mark()
  resetTraps(shell)
  const inner: ShellContext = derive(shell, { loops: [], traps: [] })
  withFrame(shell, (exitFrame) =>
    run(
      derive(inner, { exitFrame, returnFrame: shell.returnFrame && exitFrame }),
    ),
  )
  runTraps(inner)
  const output = store.get(KEY.output)
  store.undo(mark)
  if (output !== store.get(KEY.output)) store.set(KEY.output, output)
}
