import { readFileSync, writeFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect } from '@jest/globals'
import { NO_APPROVALS } from '../../src/core/approvals.js'
import type { Finding } from '../../src/core/finding.js'
import { LOCAL_SCOPE } from '../../src/core/id.js'
import { DEFAULT_POLICY, roleOf } from '../../src/core/policy.js'
import type { Guard } from '../../src/check/guard.js'
import { REPOSITORY, temporaryFolder } from './product.js'

/** A guard on an imagined runner, whose disk is never looked at. */
export function runnerGuard(overrides: Partial<Guard> = {}): Guard {
  const policy = overrides.policy ?? DEFAULT_POLICY
  return {
    workspace: '/home/runner/work/app/app',
    env: { HOME: '/home/runner', RUNNER_TEMP: '/home/runner/work/_temp' },
    policy,
    role: roleOf(policy, overrides.roleName),
    strict: policy.strict,
    tier: 'isolated',
    scope: LOCAL_SCOPE,
    approvals: NO_APPROVALS,
    ...overrides,
  }
}

/** Each finding as `rule line:column`. */
export function places(findings: readonly Finding[]) {
  return findings.map(({ rule, line, column }) => `${rule} ${line}:${column}`)
}

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  return folder
}

export function folderWith(files: Record<string, string>) {
  return writeFiles(temporaryFolder(), files)
}

/** Checks a generated file. With STEPFENCE_UPDATE=1 it is written first. */
export async function expectCurrent(name: string, text: string) {
  const filepath = join(REPOSITORY, name)
  const { format, resolveConfig } = await import('prettier')
  const formatted = await format(text, {
    ...(await resolveConfig(filepath)),
    filepath,
  })
  if (process.env.STEPFENCE_UPDATE) writeFileSync(filepath, formatted)
  expect(readFileSync(filepath, 'utf8')).toBe(formatted)
}
