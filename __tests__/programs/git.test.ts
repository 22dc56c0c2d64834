import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('local work', () => {
  testEffects([
    ['git --git-dir=../x/.git commit', 'write ../x/.git'],
    ['git log -S reboot -C', ''],
    ["git commit -C HEAD -m 'rm -rf /'", 'write .'],
    ['git -C ../x clean -fdx', 'in ../x: remove ./*'],
    ["git tag -l 'v*'", ''],
    ['git tag v1', 'write .'],
    ['git worktree add -b x ../x', 'write ../x'],
    ['git remote -v', ''],
    ['git remote add up https://example.com/x', 'write .'],
  ])
})

describe('remotes', () => {
  testEffects([
    ['git --no-pager -c a.b=c push origin main', 'network github'],
    [
      'git fetch --depth 1 https://example.com/x',
      'network example.com, write .',
    ],
    [
      'git clone -b v1 git@example.com:o/r ../r',
      'network example.com:22, write ../r',
    ],
    ['git clone . /tmp/copy', 'read ., write /tmp/copy'],
    ['git push ../bare', 'write ../bare'],
    ['git submodule update --init', 'network github, write .'],
    ["gh pr create --body 'rm -rf /'", 'network github'],
    ['gh run download -D ../x', 'write ../x, network github'],
  ])
})

describe('settings and commands', () => {
  testEffects([
    ['git config user.name bot', 'write .'],
    ['git config --global user.name bot', 'write /home/u/.gitconfig'],
    ['git config --global --get user.name', ''],
    ['git config set --system a.b c', 'write /etc/gitconfig'],
    ["git -c core.pager='rm x' log", 'script(rm x)'],
    ["git -c 'alias.x=!rm x' x", 'script(rm x), unknown program'],
    ["git rebase -x 'rm x' main", 'script(rm x), write .'],
    ["git submodule foreach 'rm x'", 'script(rm x)'],
    ['git bisect run make -j2', 'run(make -j2)'],
  ])
})
