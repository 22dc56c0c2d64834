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
const COREPACK_OFFLINE = {
  COREPACK_ENABLE_NETWORK: '0',
  COREPACK_DEFAULT_TO_LATEST: '0',
}
const COREPACK_REFUSAL = /Network access disabled.*can't reach (https:\S+)/

/** How the runner is set up. Nothing in the workspace has a say. */
export class RunnerSettings {
  constructor(
    readonly env: Environment,
    readonly workspace: string,
  ) {}

  /** A file's text, or nothing. `~/` is the runner's home folder. */
  read(path: string): string {
    const place = expandHome(path, homeOf(this.env))
    return this.isTheRunners(place) ? readSettings(place) : ''
  }

  /** Whether a program is on the runner's PATH. */
  has(program: string): boolean {
    return this.find(program) !== undefined
  }

  /**
   * What one of the runner's programs prints; nothing if it is missing or
   * fails. Where corepack would first download it, the answer is the URL of that
   * download. It runs unconfined, so it sees no folder that a step could write.
   */
  async ask(program: string, args: readonly string[]): Promise<string> {
    const path = this.find(program)
    if (!path) return ''
    const PATH = this.programFolders().join(delimiter)
    const HOME = mkdtempSync(join(tmpdir(), 'stepfence-ask-'))
    try {
      const { stdout } = await promisify(execFile)(path, args, {
        cwd: '/',
        env: { PATH, HOME, ...COREPACK_OFFLINE },
        timeout: ASK_MILLISECONDS,
      })
      return stdout.trim()
    } catch (error) {
      return COREPACK_REFUSAL.exec(String(error))?.[1] ?? ''
    } finally {
      rmSync(HOME, { recursive: true, force: true })
    }
  }

  private programFolders(): string[] {
    return (this.env.PATH ?? '')
      .split(delimiter)
      .filter((folder) => this.isTheRunners(folder))
  }

  private find(program: string): string | undefined {
    return this.programFolders()
      .map((folder) => join(folder, program))
      .find((file) => this.isTheRunners(file))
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
