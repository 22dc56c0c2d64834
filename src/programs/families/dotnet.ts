import type { Arguments } from '../arguments.js'
import { CODE, installs, runCode } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { TOOL, toolWith, toolWriting } from './tool.js'

const NUGET: Usage = {
  source: '-s --source --add-source -Source',
  write: '--packages --tool-path -OutputDirectory',
  does: installs('nuget'),
}

function runAssembly({ operands: [name = ''] }: Arguments): Effect[] {
  return name.includes('/') ? runCode(name) : [CODE]
}

export const DOTNET = family(() => ({
  dotnet: toolWith(
    {
      'restore add': NUGET,
      'tool workload': toolWith({ 'install update restore': NUGET }),
      nuget: toolWith({ 'push delete': NUGET }),
      'test vstest': toolWriting('--results-directory'),
    },
    {
      queries: '--info --list-sdks --list-runtimes',
      otherwise: { ...TOOL, does: runAssembly },
    },
  ),
  nuget: toolWith({ 'restore install update push': NUGET }),
  'mono mcs csc fsc xbuild reportgenerator coverlet docfx dotnet-coverage dotnet-format csharpier':
    TOOL,
}))
