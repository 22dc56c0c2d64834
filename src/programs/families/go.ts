import type { Arguments } from '../arguments.js'
import {
  CODE,
  network,
  runCode,
  runScript,
  writesHome,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { fixer, REPORTS, TOOL, toolWith, toolWriting } from './tool.js'

function download({ call }: Arguments): Effect[] {
  return call.variable('GOPROXY') === 'off' ? [] : [network('go')]
}

/** Only a package with a version is fetched for certain. */
function fetchesVersions(args: Arguments): Effect[] {
  const versioned = args.operands.some((word) => word.includes('@'))
  return versioned ? [...download(args), CODE] : [CODE]
}

function runPackage(args: Arguments): Effect[] {
  const [name = ''] = args.operands
  if (name.includes('@')) return [...download(args), CODE]
  return /^\.{0,2}\//.test(name) ? runCode(name) : [CODE]
}

const DOWNLOADS: Usage = { does: download }
const BUILDS: Usage = {
  text: '-tags -ldflags -gcflags -asmflags -run -bench -timeout -count -p -mod -coverpkg -covermode -cpu -fuzz -skip',
  write:
    '-o -coverprofile -cpuprofile -memprofile -blockprofile -mutexprofile -trace -outputdir',
  options: { '-exec -toolexec': runScript },
  does: CODE,
}

export const GO = family(() => ({
  go: {
    singleDash: true,
    folder: '-C',
    commands: {
      'build test vet generate fix tool clean work fmt': BUILDS,
      run: { ...BUILDS, verbatimFrom: 0, does: runPackage },
      install: { ...BUILDS, does: fetchesVersions },
      get: DOWNLOADS,
      mod: toolWith({ 'download tidy vendor': DOWNLOADS }),
      list: { options: BUILDS.options, with: { '-u -versions': DOWNLOADS } },
      env: { with: { '-w -u': { does: writesHome('.config/go') } } },
      'version doc help telemetry': REPORTS,
    },
  },
  'gofmt goimports gofumpt golines': {
    singleDash: true,
    text: '-r -local',
    write: '-cpuprofile -memprofile -trace',
    operands: 'read*',
    with: { '-w': { operands: 'write*' } },
  },
  'golangci-lint': fixer('--fix', '-c'),
  'staticcheck golint revive errcheck gosec ineffassign misspell gocyclo deadcode gci':
    TOOL,
  'gotestsum ginkgo richgo tparse go-junit-report gocov gocover-cobertura benchstat':
    toolWriting('--junitfile --jsonfile'),
  'mage mockgen mockery stringer wire swag sqlc controller-gen oapi-codegen go-licenses':
    TOOL,
  'tinygo gox gomobile addlicense gopls promu goyacc gotip gotestfmt gocovmerge apidiff gorelease':
    TOOL,
  'protoc-gen-go protoc-gen-go-grpc go-md2man moq go-bindata goconst go-acc gomplate go-fuzz-build':
    TOOL,
  xcaddy: toolWith({ build: { does: [download, CODE] } }),
  govulncheck: { does: [network('go', 'vuln.go.dev'), CODE] },
}))
