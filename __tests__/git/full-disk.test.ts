import { expect, test } from '@jest/globals'
import { describeAs, ROOT } from '../support/accounts.js'
import { openCheckout } from '../support/checkout.js'
import { CLI } from '../support/product.js'

describeAs([ROOT], (account) => {
  test('a disk too full for new commits is a clear error, and the repository stays sound', async () => {
    const { outside } = await openCheckout(account)
    const step =
      'head -c 700K /dev/urandom > large; git add large; git commit -qm large'
    const log = await outside(`mkdir ../small; unshare --mount bash -ec '
      mount -t tmpfs -o size=1M tmpfs ../small; cp -a . ../small; cd ../small
      ${process.execPath} ${CLI} run -c "${step}" 2>&1 || echo "exit $?"
      git fsck --no-dangling; git log --format=%s; ls .git | grep -c stepfence || true'`)
    expect(log).toMatch(/^[^\n]*no space left[^\n]*\nexit 125\nfirst\n0$/)
  })
})
