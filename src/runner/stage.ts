/**
 * One pass over a stream whose text holds a byte in each character (latin1).
 * It may keep back a few bytes until the next call, but none when `last`.
 * What it returns in all does not depend on how the stream was cut.
 */
export type Stage = (text: string, last: boolean) => string
