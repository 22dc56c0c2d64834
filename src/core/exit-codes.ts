/** `run` passes on the script's status, so its own are ones that are rare. */
export const EXIT = {
  error: 2,
  limit: 124,
  failure: 125,
  refused: 126,
} as const
