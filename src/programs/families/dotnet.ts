import { installs } from '../deeds.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { TOOL, toolWith, toolWriting } from './tool.js'

const NUGET: Usage = {
  source: '-s --source --add-source -Source',
  write: '--packages --tool-path -OutputDirectory',
  does: installs('nuget'),
}

export const DOTNET = family(() => ({
  dotnet: toolWith(
    {
      'restore add': NUGET,
      'tool workload': toolWith({ 'install update restore': NUGET }),
      nuget: toolWith({ 'push delete': NUGET }),
      'test vstest': toolWriting('--results-directory'),
    },
    { queries: '--info --list-sdks --list-runtimes' },
  ),
  nuget: toolWith({ 'restore install update push': NUGET }),
  'mono mcs csc fsc xbuild reportgenerator coverlet docfx dotnet-coverage dotnet-format csharpier':
    TOOL,
}))
