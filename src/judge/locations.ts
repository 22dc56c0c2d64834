import { isWithin } from '../core/paths.js'
import { ANY_DESCENDANT, UNKNOWN, isKnown, type Word } from '../core/word.js'
import { LONGEST_PATH, absolutePath, hasUnknownDepth } from '../shell/paths.js'
import { mayEqual } from '../shell/pattern.js'
import type { FileView } from './context.js'

/** Where a path leads, once `..` and symbolic links are followed. */
export interface Location {
  /** The whole path, with its marks. */
  path: Word
  /** Its leading components that are known; empty when not even one is. */
  known: string
  /** The components after those. */
  rest: Word[]
  /** What is unknown of it may climb out of `known`. */
  mayEscape: boolean
}

/** The marks other than those of globs. */
const COMPUTED = /[\uFDD0\uFDD4-\uFDEF]/
const MOST_LINKS = 40

/** Their links depend on the process that follows them. */
const UNFOLLOWED = ['/dev', '/proc']

const ANYWHERE: Location = {
  path: UNKNOWN,
  known: '',
  rest: [UNKNOWN],
  mayEscape: true,
}

/** Whether a component is this name, or a glob that may match it. */
export function mayName(component: Word, name: string): boolean {
  return !COMPUTED.test(component) && mayEqual(component, name)
}

function locationOf(components: Word[]): Location {
  const path = `/${components.join('/')}`
  if (isKnown(path)) return { path, known: path, rest: [], mayEscape: false }
  const split = components.findIndex((component) => !isKnown(component))

  const rest = components.slice(split)
  return {
    path,
    known: `/${components.slice(0, split).join('/')}`,
    rest,
    mayEscape: rest.some(
      (component, index) =>
        component === '..' ||
        component.includes(UNKNOWN) ||
        // A glob such as `.*` can match `..`, which `rm` itself refuses.
        (index < rest.length - 1 &&
          hasUnknownDepth(component) &&
          !component.includes(ANY_DESCENDANT)),
    ),
  }
}

/** Follows paths through the disk's links and through those a script makes. */
export class Locator {
  private readonly links = new Map<Word, Word | undefined>()
  private hasMadeLinks = false

  /** `anchors` are taken as they are spelled, and so are their parents. */
  constructor(
    private readonly files: FileView | undefined,
    private readonly anchors: readonly string[],
  ) {}

  addLink(folder: Word, path: Word, target: Word): void {
    this.links.set(this.locate(folder, path, false).path, target)
    this.hasMadeLinks = true
  }

  /** A final slash follows the last link even when `followsLast` is off. */
  locate(folder: Word, path: Word, followsLast: boolean): Location {
    const whole = absolutePath(folder, path)
    if (!whole.startsWith('/')) return { ...ANYWHERE, path: whole }
    const pending = whole.split('/').reverse()
    let walked: Word[] = []
    let hops = 0
    // How much of the path is still to walk within an anchor, and so is no link.
    let anchored = this.anchorOf(whole).length
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === '' || name === '.') continue
      const last = walked.at(-1) ?? ''
      if (name === '..' && last !== '..' && !hasUnknownDepth(last)) {
        walked.pop()
        continue
      }
      walked.push(name)
      anchored -= name.length + 1
      if (anchored >= 0) continue
      const isFollowed = followsLast || pending.length > 0
      const target =
        isFollowed && whole.length < LONGEST_PATH && this.targetOf(walked)
      if (!target) continue
      if (++hops > MOST_LINKS || target.startsWith(UNKNOWN)) {
        return { ...ANYWHERE, path: [target, ...pending.reverse()].join('/') }
      }
      walked = target.startsWith('/') ? [] : walked.slice(0, -1)
      pending.push(...target.split('/').reverse())
    }
    return locationOf(walked)
  }

  private anchorOf(path: Word): string {
    if (this.hasMadeLinks) return ''
    const anchor = this.anchors.find((it) => isWithin(path, it)) ?? ''
    // Only in a normal one are the components those that will be walked.
    return /\/[./]|\/$/.test(anchor) ? '' : anchor
  }

  private targetOf(components: Word[]): Word | undefined {
    if (!this.files && !this.hasMadeLinks) return undefined
    const path = `/${components.join('/')}`
    if (this.links.has(path)) return this.links.get(path)
    const isRead =
      isKnown(path) &&
      !this.anchors.some((anchor) => isWithin(anchor, path)) &&
      !UNFOLLOWED.some((folder) => isWithin(path, folder))
    const target = isRead ? this.files?.readLink(path) : undefined
    this.links.set(path, target)
    return target
  }
}
