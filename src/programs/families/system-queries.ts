import { system } from '../deeds.js'
import { family } from './family.js'

export const SYSTEM_QUERIES = family(() => ({
  'logger journalctl ss nvidia-smi rocm-smi': {},
  date: {
    text: '-d --date -s --set',
    read: '-f --file -r --reference',
    attached: '-I',
    with: { '-s --set': { does: system('state') } },
  },
}))
