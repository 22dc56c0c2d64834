// Gathers the reads of one turn of the event loop into one GraphQL query.
import { posix } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { ApiError, type PullOverview } from './github.js'
import {
  entriesIn,
  type Entry,
  overviewIn,
  type Place,
  readQuery,
  type ReadReply,
} from './queries.js'
import type { Transport } from './transport.js'

/** GitHub ends a query after ten seconds. */
const MOST_PLACES = 200
const MOST_GUESSES = 50
/** What a script or a workflow is likely to call, among its neighbours. */
const CALLABLE = /\.(?:sh|bash|mk)$|^\.github\/workflows\/[^/]+\.ya?ml$/

function keyOf({ path, commit = '' }: Place): string {
  return `${commit}:${path}`
}

export class ReadBatch {
  private readonly entries = new Map<string, Entry>()
  /** What the next query reads. */
  private readonly wanted = new Map<string, Place>()
  /** The callable files of the folders that were listed. */
  private guesses: Place[] = []
  private number?: number
  private next?: Promise<PullOverview | undefined>
  private last: Promise<unknown> = Promise.resolve()
  private hasFailed = false

  constructor(
    private readonly query: Transport['query'],
    private readonly here: { owner: string; repo: string },
  ) {}

  /** Adds a place to the next query, without causing one. */
  expect(place: Place): void {
    this.wanted.set(keyOf(place), place)
  }

  async read(place: Place): Promise<Entry> {
    if (!this.entries.has(keyOf(place))) {
      this.expect(place)
      const folder = posix.dirname(place.path)
      if (place.commit === undefined && folder !== '.') {
        this.expect({ path: folder })
      }
      await this.schedule()
    }
    return this.entries.get(keyOf(place)) ?? { kind: 'unknown' }
  }

  overview(number: number): Promise<PullOverview | undefined> {
    this.number = number
    return this.schedule()
  }

  /** One query at a time, since the last may bring what the next would ask. */
  private schedule(): Promise<PullOverview | undefined> {
    this.next ??= this.last.then(() => nextTurn()).then(() => this.send())
    this.last = this.next
    return this.next
  }

  private async send(): Promise<PullOverview | undefined> {
    const { number } = this
    const isNew = (place: Place): boolean => !this.entries.has(keyOf(place))
    const isNeeded =
      number !== undefined || [...this.wanted.values()].some(isNew)
    const guesses = isNeeded ? this.guesses.splice(0) : []
    for (const place of guesses.filter(isNew).slice(0, MOST_GUESSES)) {
      this.expect(place)
    }
    const places = [...this.wanted.values()].filter(isNew)
    this.wanted.clear()
    this.next = this.number = undefined
    if (!isNeeded) return undefined
    const overview = await this.ask(places.splice(0, MOST_PLACES), number)
    while (places.length > 0) await this.ask(places.splice(0, MOST_PLACES))
    return overview
  }

  /** After a failure REST answers all, and reports what is really wrong. */
  private async ask(
    places: readonly Place[],
    number?: number,
  ): Promise<PullOverview | undefined> {
    if (this.hasFailed) return undefined
    try {
      const reply = await this.query<ReadReply>(
        readQuery(this.here, places, number),
      )
      const entries = entriesIn(reply, places)
      places.forEach((place, at) => this.keep(place, entries[at]))
      return overviewIn(reply)
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      this.hasFailed = true
      return undefined
    }
  }

  private keep(place: Place, entry: Entry = { kind: 'unknown' }): void {
    this.entries.set(keyOf(place), entry)
    if (entry.kind !== 'folder') return
    const callable = entry.paths.filter((path) => CALLABLE.test(path))
    this.guesses.push(...callable.map((path) => ({ ...place, path })))
  }
}
