import { ANY_DESCENDANT, UNKNOWN, isKnown, type Word } from '../core/word.js'
import { mayEqual } from './pattern.js'

/** The kernel takes no longer path. */
export const LONGEST_PATH = 4096

const DRIVE = /^([A-Za-z]):[\\/]/

/** `path` as seen from `folder`, with its `..` components left in. */
export function absolutePath(folder: Word, path: Word): Word {
  if (path.startsWith('/') || path.startsWith(UNKNOWN)) return path
  const drive = DRIVE.exec(path)?.[1]
  return drive === undefined
    ? `${folder}/${path}`
    : `/${drive.toLowerCase()}/${path.slice(3).replaceAll('\\', '/')}`
}

/** Whether a component may stand for more or less than one level down. */
export function hasUnknownDepth(component: Word): boolean {
  if (isKnown(component)) return false
  return (
    component.includes(UNKNOWN) ||
    component.includes(ANY_DESCENDANT) ||
    (component.startsWith('.') && mayEqual(component, '..'))
  )
}

/** As `cd` joins them: `..` takes off the component before it. */
export function joinPath(folder: Word, path: Word): Word {
  const whole = absolutePath(folder, path)
  const kept: Word[] = []
  for (const component of whole.split('/')) {
    if (component === '' || component === '.') continue
    const last = kept.at(-1) ?? ''
    if (component !== '..' || last === '..' || hasUnknownDepth(last)) {
      kept.push(component)
    } else kept.pop()
  }
  return (whole.startsWith('/') ? '/' : '') + kept.join('/')
}

export function climbs(path: Word): boolean {
  return /(^|\/)\.\.(\/|$)/.test(path)
}

export function lastComponent(path: Word): Word {
  return path.slice(path.lastIndexOf('/') + 1)
}
