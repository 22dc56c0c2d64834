/** stepfence's own corner of the view. native/stub.c knows where `gate` is. */
export const INSIDE = {
  gate: '/.stepfence/gate',
  launcher: '/.stepfence/launcher',
  /** The view once more, without the gate's stubs. */
  ungated: '/.stepfence/real',
  files: '/.stepfence/files',
} as const
