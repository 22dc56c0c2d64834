import { expect, test } from '@jest/globals'
import { Layers } from '../../src/sandbox/plan/layers.js'
import { placeStubs } from '../../src/sandbox/plan/stubs.js'

const STUBS = { launcher: '/l', programs: ['rm'], folders: ['/usr/local/bin'] }
const USR = { path: '/usr', kind: 'show' }

function ordersFor(list, others = []) {
  const layers = new Layers()
  for (const layer of list) layers.add(layer)
  return placeStubs(STUBS, layers, others).map(([name]) => name)
}

test('a folder that the view shows as it is gets the copy made earlier', () => {
  expect(ordersFor([USR])).toEqual(['repeat', 'move'])
})

test.each([
  ['writable', [USR, { path: '/usr/local', kind: 'share' }], []],
  ['an overlay', [{ path: '/usr', kind: 'overlay', store: '/s' }], []],
  [
    'hiding a file',
    [USR, { path: '/usr/local/bin/key', kind: 'hide-file' }],
    [],
  ],
  ['holding a private .git', [USR], ['/usr/local/bin/.git']],
])('a folder that is %s is covered in place', (_, layers, others) => {
  expect(ordersFor(layers, others)).toEqual(['unmount', 'repeat', 'cover'])
})

test('the copy of a hidden folder is dropped', () => {
  const hidden = { path: '/usr/local', kind: 'hide-folder' }
  expect(ordersFor([USR, hidden])).toEqual(['unmount', 'repeat'])
})
