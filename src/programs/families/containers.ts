import type { Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import { read, splitAt, system, systemFromHere } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT, REPORTS, toolWith } from './tool.js'

// Even a listing goes through the daemon's socket, which the sandbox hides.
const CONTAINER = system('container')
const USES_DAEMON: Usage = { does: CONTAINER }
const BUILDS: Usage = { does: systemFromHere('container') }

/** `-v SOURCE:TARGET` shows a folder, unless SOURCE names a volume. */
function volume(value: Word): Effect[] {
  const [from] = splitAt(value, ':')
  return /^[\w-]+$/.test(from) ? [] : read(from)
}

function mount(value: Word): Effect[] {
  return volume(/(?:^|,)(?:source|src)=([^,]*)/.exec(value)?.[1] ?? 'none')
}

function copiedFiles({ operands }: Arguments): Effect[] {
  return operands.filter((word) => !word.includes(':')).flatMap(read)
}

const RUNS: Usage = {
  singleDash: true,
  read: '--env-file',
  options: { '-v --volume': volume, '--mount': mount },
  does: CONTAINER,
}
const COMMANDS: Table = {
  'build bud bake compose stack kube play': BUILDS,
  'run create exec': RUNS,
  cp: { does: [CONTAINER, copiedFiles] },
  load: { read: '-i --input', does: CONTAINER },
  import: { operands: 'read', does: CONTAINER },
  help: REPORTS,
}

export const CONTAINERS = family(() => ({
  'docker podman buildah nerdctl': {
    about: '-v',
    optionsFirst: true,
    text: '-H --host -c --context -l --log-level',
    read: '--config',
    commands: {
      ...COMMANDS,
      'buildx builder image container': {
        commands: COMMANDS,
        otherwise: USES_DAEMON,
      },
    },
    otherwise: USES_DAEMON,
  },
  'docker-compose podman-compose buildctl earthly dagger skaffold tilt devcontainer act':
    BUILDS,
  'pack vagrant molecule snapcraft flatpak-builder mkosi': BUILDS,
  'kind k3d minikube': { ...USES_DAEMON, read: '--config' },
  'dockerd containerd ctr crictl runc crun k3s microk8s lxc lxd incus virsh multipass':
    USES_DAEMON,
  'colima lima limactl apptainer singularity dive criu firecracker':
    USES_DAEMON,
  'skopeo crane oras regctl cosign notation ko apko melange': toolWith(
    { 'version help': REPORTS },
    { otherwise: CLIENT, bare: REPORTS },
  ),
}))
