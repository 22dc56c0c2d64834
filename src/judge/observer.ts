import type { PolicyRule } from '../core/policy.js'
import type { RuleId } from '../core/rule.js'
import { isKnown, type Word } from '../core/word.js'
import { printedPaths } from '../programs/printed-paths.js'
import type { Observer, CommandPlace, Problem } from '../shell/observer.js'
import { joinPath } from '../shell/paths.js'
import { judgeProgram } from './calls.js'
import {
  isProfile,
  isProjectPlace,
  judgeCode,
  judgeProjectCode,
} from './code.js'
import { variableOf } from './environment.js'
import { judgeChange, judgeRead } from './files.js'
import { judgeNetwork, socketOf } from './network.js'
import { applyRules } from './policy.js'
import {
  derive,
  raise,
  type JudgeState,
  type Lift,
  type Scope,
} from './scope.js'

/** What a shell inherits from the command that started it. */
interface ParentCommand {
  allows: readonly PolicyRule[]
  lift?: Lift
}

const RULE_OF: Record<Problem, RuleId> = {
  syntax: 'unknown/syntax',
  'too-large': 'unknown/too-large',
  command: 'unknown/command',

  'foreign-process': 'system/process',
}

const UNCHANGED = { set: {}, clears: false }

/** Judges all that one shell reports. */
export function observerIn(
  state: JudgeState,
  { allows, lift }: ParentCommand = { allows: [] },
): Observer {
  const scopeOf = (
    place: CommandPlace,
    actor: string,
    words: readonly Word[],
  ): Scope => {
    const { site, folder, cwdsIfCdFailed } = place
    return {
      state,
      site,
      folder,
      cwdsIfCdFailed,
      actor,
      words,
      allows,
      lift,
      call: undefined,
      environment: UNCHANGED,
      wrappers: 0,
    }
  }
  /** The builtin that is running, whose rules cover the problems it has. */
  let builtin: Scope | undefined

  return {
    program(call) {
      const scope = scopeOf(call, '', call.argv)
      judgeProgram(Object.assign(scope, { call }), call.argv)
    },

    listing: printedPaths,

    builtin(argv, place) {
      builtin = scopeOf(place, argv[0] ?? '', argv)
      builtin.allows = applyRules(builtin, true)
    },

    redirection(access, path, place) {
      const words = [access === 'read' ? '<' : '>', path]
      const scope = scopeOf(place, 'the redirection', words)
      const host = socketOf(path)
      if (host !== undefined) judgeNetwork(scope, [host])
      else if (access === 'read') judgeRead(scope, path)
      else {
        judgeChange(scope, {
          path,
          removes: false,
          isOnFloor: false,
          replacesLink: false,
        })
      }
    },

    wrote(path, texts) {
      for (const [name, writes] of Object.entries(state.commandFiles)) {
        if (path === variableOf(name, state.context)) writes.push(texts)
      }
    },

    source(path, place) {
      const scope = derive(builtin ?? scopeOf(place, 'source', []), place)
      const whole = joinPath(place.folder, path)
      if (isProfile(scope, whole)) {
        // A toolchain's set-up is held as project code is.
        if (!whole.endsWith('-release')) judgeProjectCode(scope)
        return undefined
      }
      judgeCode(scope, path)
      const location = state.locator.locate(place.folder, path, true)
      return isKnown(location.path) && isProjectPlace(scope, location)
        ? state.context.files?.readText(location.path)
        : undefined
    },

    problem(problem, message, site) {
      const isOfBuiltin =
        builtin?.site.span.start === site.span.start &&
        builtin.site.command === site.command
      const place = { site, folder: '', cwdsIfCdFailed: [] }
      const scope = isOfBuiltin && builtin ? builtin : scopeOf(place, '', [])
      raise(scope, RULE_OF[problem], message)
    },
  }
}
