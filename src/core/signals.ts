/**
 * What a runner, a terminal or a timer sends to end a process. Left alone, each
 * would end stepfence before it has put `.git` right.
 */
export const ENDING_SIGNALS = [
  'SIGTERM',
  'SIGHUP',
  'SIGQUIT',
  'SIGALRM',
  'SIGUSR2',
] as const
