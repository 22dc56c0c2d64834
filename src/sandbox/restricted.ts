import { existsSync, mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Environment } from '../core/environment.js'
import { UserError } from '../core/errors.js'
import { isWithin } from '../core/paths.js'
import type { Enclosure, Ground } from './enclosure.js'
import { Posts } from './gate/posts.js'
import { gitHoldsToken, guardGitInPlace } from '../git/in-place.js'
import { finishAll, grantedPathsOf, stageInHome } from './granted-paths.js'
import { stageCopiesInHome } from './job-copies.js'
import { INSIDE } from './plan/inside.js'
import { restrictedEntry, restrictedInstructions } from './plan/restricted.js'
import { type Survey, surveyOf } from './plan/survey.js'
import { TOKEN_IN_GIT } from './probe.js'
import { namesIn } from './programs.js'
import type { SandboxRequest } from './request.js'

const XDG_FOLDERS = ['CONFIG', 'CACHE', 'DATA', 'STATE']

function checkGrants({ network, workspace }: SandboxRequest): void {
  const wanted = [...network.hosts, ...network.ports.map((it) => `port ${it}`)]
  if (wanted.length > 0) {
    throw new UserError(
      `The \`restricted\` sandbox has no network, so it cannot open ${wanted[0]}.`,
      'Fetch what is needed in an unguarded step, or see `stepfence doctor` for how to get `isolated`.',
    )
  }
  // The checkout may have come after the probe.
  if (gitHoldsToken(workspace)) {
    throw new UserError(TOKEN_IN_GIT.reason, TOKEN_IN_GIT.remedy)
  }
}

/** A cache that cannot be written is worse than an empty one. */
function isOfUse({ kind }: Survey['tools'][number], survey: Survey): boolean {
  return kind !== 'cache' || survey.fillsCaches
}

/**
 * Links the real HOME's toolchains into the step's own. Only a new HOME is
 * furnished, since a step could have planted links in an old one.
 */
function furnishHome(home: string, survey: Survey): void {
  if (existsSync(home)) return
  mkdirSync(home)
  const linked: string[] = []
  const paths = survey.tools
    .filter((tool) => isOfUse(tool, survey))
    .map(({ path }) => path)
  for (const path of [...paths, ...survey.writable, ...survey.missing].sort()) {
    const isNew = !linked.some((folder) => isWithin(path, folder))
    if (!isNew || !isWithin(dirname(path), survey.own.home)) continue
    const link = home + path.slice(survey.own.home.length)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(path, link)
    linked.push(path)
  }
}

/** Removing these lets each program fall back on the step's own HOME. */
function unusableVariables(survey: Survey): Environment {
  const names = [
    ...XDG_FOLDERS.map((folder) => `XDG_${folder}_HOME`),
    ...survey.tools.flatMap((tool) =>
      isOfUse(tool, survey) ? [] : (tool.variable ?? []),
    ),
  ]
  return Object.fromEntries(names.map((name) => [name, undefined]))
}

export function encloseRestricted(ground: Ground): Enclosure {
  const { request, storage, gateFolder, launcher } = ground
  const survey = surveyOf(request)
  checkGrants(request)
  const own = {
    // Not `isolated`'s, which has mount points where this one has links.
    HOME: join(storage, 'linked-home'),
    TMPDIR: join(storage, 'tmp'),
    ...(request.env.RUNNER_TEMP && {
      RUNNER_TEMP: join(storage, 'runner-temp'),
    }),
  }
  furnishHome(own.HOME, survey)
  for (const path of Object.values(own)) mkdirSync(path, { recursive: true })
  const keepSettings = stageCopiesInHome(request, survey, own.HOME)
  const plan = restrictedInstructions({
    survey,
    own: Object.values(own),
    launcher,
    namesIn,
  })
  const posts = new Posts(request, {
    bin: gateFolder,
    stub: launcher,
    covered: [],
  })
  // Inside another step, the programs are that step's stubs, and would call back.
  const ungated = existsSync(INSIDE.ungated) ? INSIDE.ungated : ''
  const granted = grantedPathsOf(request, survey)
  const keepPaths = stageInHome(granted, survey.own.home, own.HOME)
  const git = guardGitInPlace(survey.workspace)
  return {
    survey,
    plan: [...restrictedEntry(), ...plan],
    env: { ...unusableVariables(survey), ...own },
    gateBin: gateFolder,
    gate: { posts, ungated, storedAt: () => undefined },
    finish: () => finishAll([keepPaths, git.finish, keepSettings]),
  }
}
