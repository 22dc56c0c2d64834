import { execFile } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, isAbsolute, join } from 'node:path'
import { promisify } from 'node:util'
import { expandHome, homeOf } from '../core/home.js'
import type { Environment } from '../core/environment.js'
import { isWithin } from '../core/paths.js'
import { readSettings } from './name-files.js'

const ASK_MILLISECONDS = 20_000

/** How the runner is set up. Nothing in the workspace has a say. */
export class RunnerSettings {
  constructor(
    readonly env: Environment,
    private readonly workspace: string,
  ) {}

  /** A file's text, or nothing. `~/` is the runner's home folder. */
  read(path: string): string {
    const place = expandHome(path, homeOf(this.env))
    return this.isTheRunners(place) ? readSettings(place) : ''
  }

  /**
   * What one of the runner's programs prints; nothing if it is missing or
   * fails. It runs unconfined, so it sees no folder that a step could write.
   */
  async ask(program: string, args: readonly string[]): Promise<string> {
    const PATH = (this.env.PATH ?? '')
      .split(delimiter)
      .filter((folder) => this.isTheRunners(folder))
      .join(delimiter)
    const path = PATH.split(delimiter)
      .map((folder) => join(folder, program))
      .find((file) => this.isTheRunners(file))
    if (!path) return ''
    const HOME = mkdtempSync(join(tmpdir(), 'stepfence-ask-'))
    try {
      const { stdout } = await promisify(execFile)(path, args, {
        cwd: '/',
        env: { PATH, HOME, COREPACK_ENABLE_NETWORK: '0' },
        timeout: ASK_MILLISECONDS,
      })
      return stdout.trim()
    } catch {
      return ''
    } finally {
      rmSync(HOME, { recursive: true, force: true })
    }
  }

  private isTheRunners(path: string): boolean {
    try {
      return (
        isAbsolute(path) &&
        !isWithin(path, this.workspace) &&
        !isWithin(realpathSync(path), this.workspace)
      )
    } catch {
      return false
    }
  }
}
