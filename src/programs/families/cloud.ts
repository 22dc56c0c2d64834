import { CODE, reach, SOME_HOST, source, writesHome } from '../deeds.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT, ONLINE_TOOL, REPORTS, TOOL } from './tool.js'
import { reachesUrls } from './web.js'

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
    commands: {
      'help completion': REPORTS,
      kustomize: { operands: 'source', write: '-o --output' },
      version: { ...CLIENT, with: { '--client': { does: [] } } },
      config: { does: writesHome('.kube') },
    },
    otherwise: { ...clientAt('-s --server'), source: '-f --filename' },
  },
  helm: {
    text: '-n --namespace --kube-context --set',
    read: '--kubeconfig -f --values',
    commands: {
      'version help env completion': REPORTS,
      'lint template package create show unittest schema': {
        write: '-d --destination --output-dir',
        operands: 'source*',
        host: '--repo',
      },
      'pull push': { write: '-d --destination --untardir', does: reachesUrls },
      repo: {
        commands: { add: { operands: 'text host' }, 'index list': REPORTS },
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
    ...clientBut('validate show graph providers console', TOOL, {
      fmt: { operands: 'write*', with: { '-check': { operands: 'read*' } } },
      init: ONLINE_TOOL,
    }),
  },
  'tflint terraform-docs terrascan ansible-lint bicep': TOOL,
  'packer pulumi nomad consul vault infracost': clientBut('fmt validate'),
  'ansible ansible-playbook ansible-galaxy ansible-test salt puppet knife kamal':
    { ...ONLINE_TOOL, with: { '--syntax-check': { does: CODE } } },
  'stern k9s tsh mc stripe twilio aws-vault databricks balena': CLIENT,
  'op doppler infisical bw certbot': CLIENT,
}))
