/** One order to the launcher: its name, then its arguments. See native/. */
export type Instruction =
  | readonly [name: string, ...rest: string[]]
  | readonly [name: string, bytes: Buffer]

const NUL = '\0'

function hexOf(text: string): string {
  return Buffer.from(text).toString('hex')
}

/** The form that native/plan.c reads, as native/channel.c takes it. */
export function encodePlan(plan: readonly Instruction[]): string {
  let encoded = ''
  let text = ''
  for (const instruction of plan) {
    const [name, bytes] = instruction
    if (instruction.join('').includes(NUL)) {
      throw new Error(`A NUL byte cannot be passed in "${name}".`)
    }
    text += `${instruction.length - 1}${NUL}`
    if (bytes instanceof Buffer) {
      encoded += hexOf(text + name + NUL) + bytes.toString('hex')
      text = NUL
    } else {
      text += instruction.join(NUL) + NUL
    }
  }
  return encoded + hexOf(text)
}
