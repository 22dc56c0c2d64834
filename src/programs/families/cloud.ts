import type { Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  CODE,
  reach,
  readOrReach,
  SOME_HOST,
  source,
  write,
  writesHome,
} from '../effect-specs.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT, ONLINE_TOOL, REPORTS, TOOL, toolWith } from './tool.js'
import { launch } from './values.js'
import { reachesUrls } from './web-tools.js'

/** A client of which only the listed subcommands stay on the machine. */
function clientBut(
  local: string,
  usage: Usage = TOOL,
  more: Table = {},
): Usage {
  return {
    commands: { 'version help completion': REPORTS, [local]: usage, ...more },
    otherwise: CLIENT,
  }
}

/** Where `s3 cp`, `s3api get-object` or `kubectl cp` puts what it fetches. */
function downloadOf({ operands }: Arguments): Word | undefined {
  const copies = operands
    .slice(0, 2)
    .some((word) => /^(cp|mv|sync|get-object|invoke)$/.test(word))
  const target = operands.at(-1)
  return copies && !target?.includes(':') ? target : undefined
}

/** `--endpoint-url` and the like name the host; else the settings do. */
function clientAt(option: string): Usage {
  return {
    text: option,
    does: (args) => {
      const address = args.value(option)
      const files = args.operands.filter((word) => !word.includes('://'))
      return [
        ...(address ? reach(address) : [SOME_HOST]),
        ...files.flatMap(source),
        ...write(downloadOf(args)),
      ]
    },
  }
}

export const CLOUD = family(() => ({
  aws: {
    text: '--region --profile --output --query --endpoint-url',
    commands: { help: REPORTS, configure: { does: writesHome('.aws') } },
    otherwise: clientAt('--endpoint-url'),
  },
  'gcloud gsutil bq az azcopy doctl hcloud linode-cli oci ibmcloud aliyun scw openstack':
    clientBut('info', REPORTS),
  'heroku flyctl fly railway render cf dokku surge': CLIENT,
  'vercel vc netlify wrangler firebase amplify serverless sls sst supabase':
    clientBut('build dev package types emulators:exec'),
  'cdk cdktf sam': clientBut('synth synthesize build validate ls list'),
  'kubectl oc': {
    text: '-n --namespace --context',
    read: '--kubeconfig',
    write:
      '--cache-dir --log-file --log-dir --profile-output --output-directory',
    commands: {
      'help completion': REPORTS,
      kustomize: {
        write: '-o --output',
        options: { '--helm-command': launch },
        does: ({ operands }) =>
          operands.flatMap((word) =>
            /^(git@|[\w-]+\.[a-z.]+\/)/.test(word) ? [SOME_HOST] : source(word),
          ),
        with: {
          '--enable-helm --enable-exec --enable-alpha-plugins': {
            does: [SOME_HOST, CODE],
          },
        },
      },
      version: { ...CLIENT, with: { '--client': { does: [] } } },
      config: {
        does: (args) =>
          write(args.value('--kubeconfig') ?? args.inHome('.kube')),
      },
    },
    otherwise: { ...clientAt('-s --server'), source: '-f --filename' },
  },
  helm: {
    text: '-n --namespace --kube-context --set',
    read: '--kubeconfig',
    options: { '-f --values': readOrReach, '--post-renderer': launch },
    commands: {
      'version help env completion': REPORTS,
      create: { operands: 'write' },
      'lint template package show unittest schema': {
        write: '-d --destination --output-dir',
        operands: 'source*',
        host: '--repo',
        with: { '--dependency-update --validate': { does: SOME_HOST } },
      },
      'pull push': { write: '-d --destination --untardir', does: reachesUrls },
      repo: {
        commands: {
          add: { operands: 'text host' },
          index: { text: '--url --merge', operands: 'write' },
          list: REPORTS,
        },
        otherwise: CLIENT,
      },
    },
    otherwise: CLIENT,
  },
  'kustomize helm-docs kube-linter kube-score kubebuilder operator-sdk ytt kyverno':
    TOOL,
  'kubeconform kubeval helmfile argocd argo flux istioctl linkerd cilium eksctl kops velero':
    clientBut('lint'),
  'ct cr ah': clientBut('lint list-changed package'),
  'terraform tofu terragrunt': {
    singleDash: true,
    folder: '-chdir',
    ...clientBut('validate show graph console', TOOL, {
      fmt: { operands: 'write*', with: { '-check': { operands: 'read*' } } },
      init: ONLINE_TOOL,
      providers: toolWith({ 'lock mirror': ONLINE_TOOL }),
    }),
  },
  'tflint terraform-docs terrascan ansible-lint bicep': TOOL,
  'packer pulumi nomad consul vault infracost': clientBut('fmt validate'),
  'ansible ansible-playbook ansible-galaxy ansible-test salt puppet knife kamal':
    { ...ONLINE_TOOL, with: { '--syntax-check': { does: CODE } } },
  'stern k9s tsh mc stripe twilio aws-vault databricks balena': CLIENT,
  'op doppler infisical bw': CLIENT,
  certbot: {
    ...CLIENT,
    script:
      '--pre-hook --post-hook --deploy-hook --manual-auth-hook --manual-cleanup-hook',
  },
}))
