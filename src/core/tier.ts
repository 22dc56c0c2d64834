/** Weakest first. */
export const TIERS = ['none', 'restricted', 'isolated'] as const
export type Tier = (typeof TIERS)[number]

export type System = 'linux' | 'macos' | 'windows'

export function isBelow(tier: Tier, other: Tier): boolean {
  return TIERS.indexOf(tier) < TIERS.indexOf(other)
}

export function systemOf(platform: string): System {
  if (platform === 'darwin') return 'macos'
  return platform === 'win32' ? 'windows' : 'linux'
}
