import { BlockList, isIP } from 'node:net'

/**
 * Granted names get addresses in this range, which is reserved for testing
 * networks. One in 127/8 would not do: `AI_ADDRCONFIG` ignores it.
 */
export const STAND_IN_RANGE = '198.18.0.1/16'
export const RESOLVER_ADDRESS = '198.18.0.1'
export const DNS_PORT = 53

export function standInAddress(index: number): string {
  // The last byte avoids 0 and 255, which some clients will not dial.
  return `198.18.${1 + Math.floor(index / 250)}.${1 + (index % 250)}`
}

const OUT_OF_BOUNDS = [
  '127.0.0.0/8',
  '::1/128',
  // Unspecified: dialling it reaches this machine.
  '0.0.0.0/8',
  '::/96',
  // Link-local, where most clouds serve a machine's credentials.
  '169.254.0.0/16',
  'fe80::/10',
  '64:ff9b::a9fe:0/112',
  // The metadata services elsewhere: Azure, Alibaba, Oracle, AWS and Google.
  '168.63.129.16/32',
  '100.100.100.200/32',
  '192.0.0.192/32',
  'fd00:c1::a9fe:a9fe/128',
  'fd00:ec2::/32',
  'fd20:ce::254/128',
  // Multicast and broadcast.
  '224.0.0.0/3',
  'ff00::/8',
]

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return address.includes(':') ? 'ipv6' : 'ipv4'
}

/** An IPv4 address mapped into IPv6 is in the ranges of its IPv4 form. */
export function inRanges(address: string, ranges: readonly string[]): boolean {
  const list = new BlockList()
  for (const range of ranges) {
    const [base = '', bits] = range.split('/')
    list.addSubnet(base, Number(bits), familyOf(base))
  }
  return list.check(address.replace(/%.*/, ''), familyOf(address))
}

/** Whether no grant may lead to this address. */
export function isOutOfBounds(address: string): boolean {
  return isIP(address) === 0 || inRanges(address, OUT_OF_BOUNDS)
}
