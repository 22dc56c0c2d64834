import { expect, test } from '@jest/globals'
import { describeOnInternet, SITE, SITE_V6 } from './internet.js'

const lines = (text) => text.trim().split('\n')

describeOnInternet("the step's default route", [], (internet) => {
  test('the default route leads nowhere, and a connection fails at once', async () => {
    const project = internet.project({
      policy: { hosts: ['granted.test'] },
      script: `node -e '
        const outcome = (socket) => events.once(socket, "connect")
          .then(() => "reached", (error) => error.code)
        const resolver = new dns.promises.Resolver()
        resolver.setServers(["${SITE}"])
        Promise.all([
          outcome(net.connect(80, "${SITE}")),
          outcome(net.connect(80, "${SITE_V6}")),
          resolver.resolve4("leak.test").then(() => "reached", (it) => it.code),
        ]).then((all) => process.exit(console.log(all.join("\\n"))))'`,
    })
    expect(lines((await project.run()).stdout)).toEqual([
      'ENETUNREACH',
      'ENETUNREACH',
      'ECONNREFUSED',
    ])
    expect(internet.events('dns')).toEqual([])
    expect((await project.outside()).stdout).toBe('reached\n'.repeat(3))
    expect(internet.events('dns')).toEqual(['leak.test'])
  })

  test('IPv6 has one only where the runner has, and it leads nowhere too', async () => {
    const project = internet.project({
      script: `for protocol in udp tcp; do
        (: > /dev/$protocol/${SITE_V6}/80) 2> /dev/null && echo $protocol
      done; echo done`,
    })
    expect((await project.run()).stdout).toBe('done\n')
    const card = `ip link add own0 up type veth peer own1; ip link set own1 up
      ip -6 route add default dev own0`
    expect((await internet.execute(['sh', '-ec', card])).status).toBe(0)
    expect((await project.run()).stdout).toBe('udp\ndone\n')
    expect((await project.outside()).stdout).toBe('udp\ntcp\ndone\n')
  })
})
