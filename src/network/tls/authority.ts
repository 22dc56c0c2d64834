// The certificate library needs this loaded before it.
import 'reflect-metadata'
import { KeyObject, randomBytes, webcrypto } from 'node:crypto'
import { isIP } from 'node:net'
import * as x509 from '@peculiar/x509'
import type { Authority, Identity } from '../access.js'

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' }
const DAY = 24 * 60 * 60 * 1000
/** Longer than any job may run. */
const LIFETIME = 30 * DAY

function newKeys(isExtractable: boolean): Promise<webcrypto.CryptoKeyPair> {
  const uses: webcrypto.KeyUsage[] = ['sign', 'verify']
  return webcrypto.subtle.generateKey(ALGORITHM, isExtractable, uses)
}

/** A certificate authority for one job. Its key cannot be exported. */
export async function createAuthority(): Promise<Authority> {
  const [keys, hostKeys] = await Promise.all([newKeys(false), newKeys(true)])
  const terms = {
    notBefore: new Date(Date.now() - DAY),
    notAfter: new Date(Date.now() + LIFETIME),
    signingAlgorithm: ALGORITHM,
  }
  const root = await x509.X509CertificateGenerator.createSelfSigned({
    ...terms,
    name: `CN=stepfence job ${randomBytes(4).toString('hex')}`,
    keys,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  })
  const key = KeyObject.from(hostKeys.privateKey)
    .export({ type: 'pkcs8', format: 'pem' })
    .toString()

  async function issue(name: string): Promise<Identity> {
    const certificate = await x509.X509CertificateGenerator.create({
      ...terms,
      subject: 'O=stepfence',
      issuer: root.subject,
      publicKey: hostKeys.publicKey,
      signingKey: keys.privateKey,
      extensions: [
        new x509.BasicConstraintsExtension(false, undefined, true),
        new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
        new x509.SubjectAlternativeNameExtension([
          { type: isIP(name) ? 'ip' : 'dns', value: name },
        ]),
        await x509.AuthorityKeyIdentifierExtension.create(keys.publicKey),
      ],
    })
    return { key, cert: certificate.toString('pem') }
  }

  const issued = new Map<string, Promise<Identity>>()
  return {
    certificate: root.toString('pem'),
    identityOf(name) {
      const identity = issued.get(name) ?? issue(name)
      issued.set(name, identity)
      return identity
    },
  }
}
