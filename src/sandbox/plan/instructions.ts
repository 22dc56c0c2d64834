/** One order to the launcher: its name, then its arguments. See native/. */
export type Instruction =
  | readonly [name: string, ...rest: string[]]
  | readonly [name: string, bytes: Buffer]

const NUL = '\0'

/** The form that native/plan.c reads. */
export function encodePlan(plan: readonly Instruction[]): Buffer {
  const parts: Buffer[] = []
  // The first four bytes are kept for the size.
  let text = NUL.repeat(4)
  for (const instruction of plan) {
    const [name, bytes] = instruction
    if (instruction.join('').includes(NUL)) {
      throw new Error(`A NUL byte cannot be passed in "${name}".`)
    }
    text += `${instruction.length - 1}${NUL}`
    if (bytes instanceof Buffer) {
      parts.push(Buffer.from(text + name + NUL), bytes)
      text = NUL
    } else {
      text += instruction.join(NUL) + NUL
    }
  }
  const encoded = Buffer.concat([...parts, Buffer.from(text)])
  encoded.writeUInt32LE(encoded.length - 4)
  return encoded
}
