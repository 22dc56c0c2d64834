/** Text pasted from a web page fails on a character that nobody can see. */
export function invisibleSpaceHint(text: string, offset: number): string {
  const start = text.slice(0, offset).lastIndexOf('\n') + 1
  const [line = ''] = text.slice(start).split('\n', 1)
  return line.includes('\u00A0')
    ? ' (this line has a no-break space, U+00A0: type a plain one)'
    : ''
}
