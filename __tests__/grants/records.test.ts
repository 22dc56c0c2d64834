import { expect, test } from '@jest/globals'
import { describeOnInternet } from './internet.js'

/** Prints a line for each `name type`, in turn: its records, or the error. */
function lookUps(...queries) {
  return `node -e '(async () => {
    for (const query of ${JSON.stringify(queries)}) {
      const records = await dns.promises.resolve(...query.split(" ")).catch((it) => it.code)
      console.log(JSON.stringify(records))
    }
  })()'`
}

const parse = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse)

describeOnInternet('DNS records', [], (internet) => {
  test('of a granted name, and of its services, are the real ones', async () => {
    const types = 'TXT MX CNAME NS PTR CAA NAPTR SOA'.split(' ')
    const project = internet.project({
      policy: { hosts: ['granted.test', '*.wild.test:27017', 'missing.test'] },
      script: lookUps(
        '_ldap._tcp.granted.test SRV',
        '_mongodb._TCP.a.Wild.test SRV',
        '_dmarc.granted.test TXT',
        ...types.map((type) => `granted.test ${type}`),
        'missing.test MX',
      ),
    })
    const confined = await project.run()
    expect(confined.stderr).toBe('')
    const [control, records] = [await project.outside(), confined].map(parse)
    expect(records[0]).toMatchObject([{ name: 'other.test', port: 8080 }])
    expect(records.filter((it) => typeof it === 'string')).toEqual([
      'ENOTFOUND',
    ])
    expect(records).toEqual(control)
  })

  test('no record is fetched for another name, and each refusal is noted', async () => {
    const queries = [
      'text.test TXT',
      '_ldap._tcp.service.test SRV',
      'granted.test.mail.test MX',
      '_a._tcp.below.granted.test SRV',
      '_data._someone.granted.test TXT',
      'data._a._tcp.granted.test TXT',
      `_${'a'.repeat(40)}._tcp.granted.test SRV`,
    ]
    const project = internet.project({
      policy: { hosts: ['granted.test'] },
      script: `${lookUps(...queries)}; exit 1`,
    })
    const confined = await project.run()
    expect(parse(confined)).toEqual(queries.map(() => 'ENOTFOUND'))
    expect(internet.events('dns')).toEqual([])
    expect(confined.findings.flatMap((it) => it.grant.hosts).sort()).toEqual([
      'below.granted.test',
      'granted.test.mail.test',
      'service.test',
      'text.test',
    ])
    expect(confined.stderr).toContain(
      'A look-up below granted.test was refused',
    )
    expect(parse(await project.outside())).not.toContain('ENOTFOUND')
  })

  test('a step can spell only so many service names', async () => {
    const names = Array.from(
      { length: 70 },
      (_, n) => `_s${n}._tcp.granted.test`,
    )
    const { stderr } = await internet
      .project({
        policy: { hosts: ['granted.test'] },
        script: lookUps(...names.map((name) => `${name} SRV`)),
      })
      .run()
    expect([...new Set(internet.events('dns'))]).toEqual(names.slice(0, 64))
    expect(stderr).toContain('64 services at most')
  })
})
