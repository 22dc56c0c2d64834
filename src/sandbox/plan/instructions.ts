/** One order to the launcher: its name, then its arguments. See native/. */
export type Instruction = readonly [name: string, ...rest: (string | Buffer)[]]

const NUL = Buffer.alloc(1)

/** The form that native/plan.c reads. */
export function encodePlan(plan: readonly Instruction[]): Buffer {
  const parts: Buffer[] = []
  let text = ''
  for (const [name, ...fields] of plan) {
    text += `${fields.length}\0${name}\0`
    for (const field of fields) {
      if (field.includes('\0')) {
        throw new Error(`A NUL byte cannot be passed in "${name}".`)
      }
      if (typeof field === 'string') {
        text += `${field}\0`
      } else {
        parts.push(Buffer.from(text), field, NUL)
        text = ''
      }
    }
  }
  const encoded = Buffer.concat([Buffer.alloc(4), ...parts, Buffer.from(text)])
  encoded.writeUInt32LE(encoded.length - 4)
  return encoded
}
