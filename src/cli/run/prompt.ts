import { createInterface } from 'node:readline'
import { type Finding, reportOf } from '../../core/finding.js'
import { renderText } from '../../report/text.js'
import { usesColour } from '../flags.js'

/** Shows the asks on the terminal. Anything but a yes is a no. */
export function confirmAtTerminal(
  asks: Finding[],
  policyFile: string,
): Promise<boolean> {
  const colour = usesColour(process.stderr)
  process.stderr.write(renderText(reportOf(asks), { colour, policyFile }))
  const lines = createInterface({
    input: process.stdin,
    output: process.stderr,
  })
  const these = asks.length === 1 ? 'this' : `these ${asks.length}`
  return new Promise((answer) => {
    lines.once('close', () => answer(false))
    lines.question(`Approve ${these} and run the script? [y/N] `, (reply) => {
      answer(/^y(es)?$/i.test(reply.trim()))
      lines.close()
    })
  })
}
