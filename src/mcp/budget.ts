import type { LimitKey, Limits } from '../core/policy.js'

/** What a client's commands may still use, all of them together. */
export interface Budget {
  /** Seconds of wall time. */
  time: number
  /** Bytes of output. */
  output: number
}

export const NO_BUDGET: Budget = { time: 0, output: 0 }

const MILLISECONDS = 1000

/** Time is kept in whole milliseconds, so that sums are exact. */
function tidy(time: number, output: number): Budget {
  return {
    time: Math.max(0, Math.round(time * MILLISECONDS) / MILLISECONDS),
    output: Math.max(0, output),
  }
}

export function plus(budget: Budget, more: Budget): Budget {
  return tidy(budget.time + more.time, budget.output + more.output)
}

export function minus(budget: Budget, less: Budget): Budget {
  return tidy(budget.time - less.time, budget.output - less.output)
}

/** `share` is from 0 to 1. */
export function shareOf(budget: Budget, share: number): Budget {
  return tidy(budget.time * share, Math.floor(budget.output * share))
}

export function spentKey(budget: Budget): keyof Budget | undefined {
  if (budget.time <= 0) return 'time'
  return budget.output <= 0 ? 'output' : undefined
}

/** What a command costs. One that a limit stopped has used all of that part. */
export function costOf(
  allowed: Budget,
  measured: Budget,
  limit: LimitKey | null | undefined,
): Budget {
  return {
    time: limit === 'time' ? allowed.time : measured.time,
    output: limit === 'output' ? allowed.output : measured.output,
  }
}

export function budgetOf({ time, output }: Limits): Budget {
  return { time, output }
}
