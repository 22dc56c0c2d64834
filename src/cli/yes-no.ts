import { createInterface } from 'node:readline'

/** Asks on the terminal. Anything but a yes is a no. */
export function askYesNo(
  question: string,
  output: NodeJS.WritableStream,
): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output })
  return new Promise((answer) => {
    lines.once('close', () => answer(false))
    lines.question(`${question} [y/N] `, (reply) => {
      answer(/^y(es)?$/i.test(reply.trim()))
      lines.close()
    })
  })
}
