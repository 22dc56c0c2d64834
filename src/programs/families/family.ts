import type { Table } from '../usage.js'

export type Family = () => Table

/** Builds its table on first use, since a script names few of the programs. */
export function family(build: () => Table): Family {
  let table: Table | undefined
  return () => (table ??= build())
}
