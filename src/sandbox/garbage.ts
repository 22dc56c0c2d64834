const BYTES_BETWEEN_COLLECTIONS = 4 * 1024 * 1024

type Collect = (options: { type: 'minor' }) => void

let collector: Promise<Collect> | undefined
let uncollected = 0

async function loadCollector(): Promise<Collect> {
  const [v8, vm] = await Promise.all([import('node:v8'), import('node:vm')])
  v8.setFlagsFromString('--expose-gc')
  return vm.runInNewContext('gc') as Collect
}

/**
 * Each read makes a new buffer, and V8 lets dead ones pile up until they have
 * doubled this process's memory. So a flood of output is swept as it passes.
 */
export function noteGarbage(bytes: number): void {
  uncollected += bytes
  if (uncollected < BYTES_BETWEEN_COLLECTIONS) return
  uncollected = 0
  collector ??= loadCollector()
  void collector.then((collect) => collect({ type: 'minor' }))
}
