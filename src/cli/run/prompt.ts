import { type Finding, reportOf } from '../../core/finding.js'
import { renderText } from '../../report/text.js'
import { usesColour } from '../flags.js'
import { askYesNo } from '../yes-no.js'

/** Shows the asks on the terminal. Anything but a yes is a no. */
export function confirmAtTerminal(
  asks: Finding[],
  policyFile: string,
  policyText: string | undefined,
): Promise<boolean> {
  const colour = usesColour(process.stderr)
  process.stderr.write(
    renderText(reportOf(asks), { colour, policyFile, policyText }),
  )
  const these = asks.length === 1 ? 'this' : `these ${asks.length}`
  return askYesNo(`Approve ${these} and run the script?`, process.stderr)
}
