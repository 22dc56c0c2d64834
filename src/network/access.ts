export interface NetworkAccess {
  /** Names, `*.domain` and `name:port`. Sets are already expanded. */
  hosts: readonly string[]
  /** Ports of the runner's localhost. */
  ports: readonly number[]
  /** Asked about any other name; true opens it on ports 80 and 443. */
  admits?: (name: string) => boolean
}
