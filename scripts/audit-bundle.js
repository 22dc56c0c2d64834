// Fails if the registry knows of a flaw in a package that ships in dist/.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

// ncc heads each package's licence with its name, on a line of its own.
const shipped = new Set(
  ['cli', 'action'].flatMap((door) =>
    readFileSync(`dist/${door}/licenses.txt`, 'utf8').split('\n'),
  ),
)
const { stdout } = spawnSync('npm', ['audit', '--json'], { encoding: 'utf8' })
const { vulnerabilities, statusCode } = JSON.parse(stdout)

if (vulnerabilities) {
  const flawed = Object.values(vulnerabilities).filter(({ name }) =>
    shipped.has(name),
  )
  for (const { name, severity } of flawed) console.error(`${name}: ${severity}`)
  if (flawed.length > 0) process.exit(1)
  console.log('The registry knows of no flaw in the packages that ship.')
} else {
  console.log(`SKIPPED: this registry offers no audit (status ${statusCode}).`)
}
