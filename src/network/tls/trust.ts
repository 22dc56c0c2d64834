// Whom the runner trusts, and how a step's clients come to trust the job's
// authority as well.
import { createHash } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { rootCertificates } from 'node:tls'
import type { Environment } from '../../core/environment.js'
import { SYSTEM_BUNDLES, TRUST_BUNDLE } from '../access.js'

/** Each names a file that replaces a client's own list of authorities. */
const BUNDLE_VARIABLES = [
  'SSL_CERT_FILE',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'REQUESTS_CA_BUNDLE',
  'PIP_CERT',
  'HTTPLIB2_CA_CERTS',
  'CARGO_HTTP_CAINFO',
  'AWS_CA_BUNDLE',
  'CLOUDSDK_CORE_CUSTOM_CA_CERTS_FILE',
  'NIX_SSL_CERT_FILE',
  'DENO_CERT',
]
const NPM_VARIABLES = ['npm_config_cafile', 'NPM_CONFIG_CAFILE']
const NODE_FILE = 'node.pem'
const JAVA_FILE = 'java.jks'

const CERTIFICATE =
  /-----BEGIN CERTIFICATE-----[\w\s+/=]+-----END CERTIFICATE-----/g
const LARGEST_BUNDLE = 16 * 1024 * 1024

/** Only certificates are taken, since the step is shown them. */
function certificatesIn(path: string): string[] {
  try {
    const stats = statSync(path)
    if (!stats.isFile() || stats.size > LARGEST_BUNDLE) return []
    return readFileSync(path, 'latin1').match(CERTIFICATE) ?? []
  } catch {
    // Clients, too, go on without a bundle that they cannot read.
    return []
  }
}

function derOf(pem: string): Buffer {
  return Buffer.from(pem.replace(/-----[A-Z ]+-----/g, ''), 'base64')
}

export interface RunnerTrust {
  all: string[]
  /** What the runner adds to Node's own list. */
  ofNode: string[]
}

/** Node's authorities, the system's, and those that the runner's variables name. */
export function runnerTrust(env: Environment, workspace: string): RunnerTrust {
  const named = (variables: string[]): string[] =>
    variables.flatMap((it) => env[it] || []).map((it) => resolve(workspace, it))
  const ofNode = named(['NODE_EXTRA_CA_CERTS']).flatMap(certificatesIn)
  const files = [
    ...SYSTEM_BUNDLES,
    ...named([...BUNDLE_VARIABLES, ...NPM_VARIABLES]),
  ]
  const found = [
    ...rootCertificates,
    ...ofNode,
    ...[...new Set(files)].flatMap(certificatesIn),
  ]
  const distinct = new Map(found.map((pem) => [pem.replace(/\s/g, ''), pem]))
  return { all: [...distinct.values()], ofNode }
}

/** Java reads no PEM. This is a JKS store of trusted certificates alone. */
function javaStore(certificates: readonly string[]): Buffer {
  const number = (value: number, width: number): Buffer =>
    Buffer.from(value.toString(16).padStart(2 * width, '0'), 'hex')
  const text = (value: string): Buffer[] => [
    number(value.length, 2),
    Buffer.from(value),
  ]
  const [magic, version, trustedEntry, date] = [0xfeedfeed, 2, 2, 0]
  const store = Buffer.concat([
    ...[magic, version, certificates.length].map((it) => number(it, 4)),
    ...certificates
      .map(derOf)
      .flatMap((der, index) => [
        number(trustedEntry, 4),
        ...text(`authority-${index}`),
        number(date, 8),
        ...text('X.509'),
        number(der.length, 4),
        der,
      ]),
  ])
  // The format's checksum, under the password that every JDK's store has.
  const checksum = createHash('sha1')
    .update(Buffer.from('changeit', 'utf16le').swap16())
    .update('Mighty Aphrodite')
    .update(store)
  return Buffer.concat([store, checksum.digest()])
}

/** By their names in the step's trust folder. */
export function trustFiles(
  authority: string,
  { all, ofNode }: RunnerTrust,
): Record<string, Buffer> {
  const bundle = (others: string[]): Buffer =>
    Buffer.from([authority, ...others, ''].join('\n'))
  return {
    [TRUST_BUNDLE]: bundle(all),
    // Node reads it at each start, so it holds no more than it must.
    [NODE_FILE]: bundle(ofNode),
    [JAVA_FILE]: javaStore([authority, ...all]),
  }
}

/** Points clients at those files, which the step finds in `folder`. */
export function trustVariables(folder: string, env: Environment): Environment {
  const names = [...BUNDLE_VARIABLES, ...NPM_VARIABLES.filter((it) => env[it])]
  const java = `-Djavax.net.ssl.trustStore=${folder}/${JAVA_FILE}`
  return {
    ...Object.fromEntries(names.map((it) => [it, `${folder}/${TRUST_BUNDLE}`])),
    NODE_EXTRA_CA_CERTS: `${folder}/${NODE_FILE}`,
    JAVA_TOOL_OPTIONS: `${java} ${env.JAVA_TOOL_OPTIONS ?? ''}`.trim(),
  }
}
