// Builders for the effects that the families' entries list.

import type { HostSet } from '../core/hosts.js'
import { UNKNOWN, type Word } from '../core/word.js'
import { fileOf, hostOf, isUrl } from './address.js'
import type { Destruction, Effect, SystemReach } from './effect.js'
import type { EffectSpec } from './usage.js'

export const CODE: Effect = { kind: 'code' }
export const WRITES_HERE: Effect = { kind: 'write', path: '.' }
/** The program's own settings choose the host, not its arguments. */
export const SOME_HOST: Effect = { kind: 'network', hosts: [UNKNOWN] }

/** An empty word names no file, and `-` is a standard stream. */
function isFile(path: Word | undefined): path is Word {
  return path !== undefined && path !== '' && path !== '-'
}

export function isStandardInput(path: Word): boolean {
  return /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/0)$/.test(path)
}

export function read(path?: Word): Effect[] {
  return isFile(path) ? [{ kind: 'read', path }] : []
}

export function write(path?: Word): Effect[] {
  return isFile(path) ? [{ kind: 'write', path }] : []
}

export function remove(path?: Word): Effect[] {
  return isFile(path) ? [{ kind: 'remove', path }] : []
}

export function writesHome(path: string): EffectSpec {
  return (args) => write(args.inHome(path))
}

export function runCode(path?: Word): Effect[] {
  return isFile(path) ? [{ kind: 'code', path }] : [CODE]
}

export function runScript(text?: Word): Effect[] {
  return text === undefined ? [] : [{ kind: 'script', text }]
}

export function run(argv: Word[]): Effect[] {
  return argv.length === 0 ? [] : [{ kind: 'run', argv }]
}

/** A runner reads the project's own settings first, so it is project code. */
export function runTool(argv: Word[]): Effect[] {
  return argv.length === 0
    ? []
    : [CODE, { kind: 'run', argv, projectTool: true }]
}

/** Runs `NAME=value… program argument…`. */
export function runWithVariables(words: Word[], clearEnv = false): Effect[] {
  const start = words.findIndex((word) => !/^[^=]+=/.test(word))
  if (start < 0) return []
  const env = Object.fromEntries(
    words.slice(0, start).map((word) => splitAt(word, '=')),
  )
  return [{ kind: 'run', argv: words.slice(start), env, clearEnv }]
}

/** Where a program ends up after it enters each folder in turn. */
export function lastFolder(folders: readonly Word[]): Word {
  const start = folders.findLastIndex(
    (folder) => folder.startsWith('/') || folder.startsWith(UNKNOWN),
  )
  return folders.slice(Math.max(start, 0)).join('/')
}

export function within(folder: Word | undefined, effects: Effect[]): Effect[] {
  if (!folder || effects.length === 0) return effects
  return [{ kind: 'within', folder, effects }]
}

export function network(...hosts: (HostSet | Word)[]): Effect {
  return { kind: 'network', hosts }
}

export function reach(address: Word): Effect[] {
  const file = fileOf(address)
  return file === undefined ? [network(hostOf(address))] : read(file)
}

export function readOrReach(word: Word): Effect[] {
  return isUrl(word) ? reach(word) : read(word)
}

export function source(word: Word): Effect[] {
  if (isUrl(word)) return reach(word)
  return /^\.{0,2}\/|^\.{1,2}$/.test(word) ? read(word) : []
}

export function system(what: SystemReach): Effect {
  return { kind: 'system', what }
}

/** A system program that takes files from its folder without naming them. */
export function systemFromHere(what: SystemReach): Effect {
  return { kind: 'system', what, readsWorkspace: true }
}

export function destroy(what: Destruction): Effect {
  return { kind: 'destroy', what }
}

export function unknown(
  what: 'program' | 'command' | 'code',
  why: string,
): Effect {
  return { kind: 'unknown', what, why }
}

/** The text before and after the first separator; all of it is before none. */
export function splitAt(word: Word, separator: string): [Word, Word] {
  const at = word.indexOf(separator)
  return at < 0
    ? [word, '']
    : [word.slice(0, at), word.slice(at + separator.length)]
}

/** An install: it reaches its ecosystem, then runs what it fetched. */
export function installs(...hosts: (HostSet | Word)[]): EffectSpec {
  return (args) =>
    args.has('--offline --no-index') ? [CODE] : [network(...hosts), CODE]
}
