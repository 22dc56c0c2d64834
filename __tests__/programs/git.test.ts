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

describe('options that launch', () => {
  testEffects([
    ['git grep -Oreboot a', 'script(reboot)'],
    ['git grep -inOreboot a', 'script(reboot)'],
    ['git grep --open=reboot a', 'script(reboot)'],
    ['git grep -O reboot', ''],
    ['git grep -e -Oreboot', ''],
    ['git rebase --exe=reboot', 'script(reboot), write .'],
    ['git difftool --ext=reboot', 'script(reboot)'],
    ['git fetch --upload-p=reboot .', 'script(reboot), read ., write .'],
    ['git archive --remote=. --exec=reboot HEAD', 'read ., script(reboot)'],
    ['git filter-branch --commit-filter reboot', 'script(reboot), write .'],
    ['git filter-branch --tag-name-filter reboot', 'script(reboot), write .'],
    [
      'git filter-repo --blob-callback \'os.system("x")\'',
      'unknown code, write .',
    ],
    ['git send-email --to a --to-cmd reboot', 'script(reboot), network …'],
    ['git clone --template=/opt/t . x', 'code /opt/t, read ., write x'],
    ['git lfs merge-driver --program reboot', 'script(reboot), write .'],
    ['git -c interactive.diffFilter=reboot log', 'script(reboot)'],
    ['git -c core.alternateRefsCommand=reboot log', 'script(reboot)'],
    ['git -c uploadpack.packObjectsHook=reboot log', 'script(reboot)'],
    ['git -c difftool.a.path=reboot log', 'script(reboot)'],
    ["git -c 'submodule.a.update=!reboot' log", 'script(reboot)'],
    ['git -c credential.helper=/sbin/reboot log', 'script(/sbin/reboot)'],
    ['git -c remote.a.url=ext::reboot log', 'script(reboot)'],
    ['git -c include.path=/opt/x log', 'code /opt/x'],
    ['git --config-env=core.pager=PAGER log', 'script(…)'],
    ['git --exec-path', ''],
    ['hg log --config hooks.pre-log=reboot', 'script(reboot)'],
    ['svn diff --diff-cmd reboot', 'script(reboot)'],
  ])
})

describe('options that write or read', () => {
  testEffects([
    ['git config --glob a.b c', 'write /home/u/.gitconfig'],
    ['git config edit --system', 'write /etc/gitconfig'],
    ['git config -f /etc/x --list', 'read /etc/x'],
    ['git -c trace2.eventTarget=/etc/x log', 'write /etc/x'],
    ['git stash show --output=/etc/x', 'write /etc/x'],
    ['git difftool --output=/etc/x', 'write /etc/x'],
    ['git interpret-trailers --in-place /etc/x', 'write /etc/x'],
    ['git fast-export --export-marks=/etc/x', 'write /etc/x'],
    ['git fast-import --export-marks=/etc/x', 'write /etc/x, write .'],
    ['git read-tree --index-output=/etc/x', 'write /etc/x, write .'],
    ['git repack --expire-to=/etc', 'write /etc, write .'],
    ['git commit-graph write --object-dir /etc', 'write /etc, write .'],
    ['git merge-file /etc/x a b', 'write /etc/x, read a, read b'],
    ['git filter-branch -d /etc/x', 'write /etc/x, write .'],
    ['git apply --build-fake-ancestor=/etc/x', 'write /etc/x, write .'],
    ['git --git-dir=/etc/x init', 'write /etc/x'],
    ['git -C /etc format-patch -1', 'in /etc: write .'],
    ['git -C /etc branch -rd a', 'in /etc: write .'],
    ['git -C /etc reflog expire', 'in /etc: write .'],
    ['git credential-store --file /etc/x store', 'write /etc/x'],
    ['git lfs install --system', 'write /etc/gitconfig'],
    ['git lfs checkout --to /etc/x', 'write /etc/x, write .'],
    ['git diff --no-index a /etc/shadow', 'read a, read /etc/shadow'],
    ['git grep --no-index a /etc/shadow', 'read /etc/shadow'],
    ['git hash-object -w /etc/shadow', 'read /etc/shadow'],
    ['git blame --contents /etc/shadow a', 'read /etc/shadow'],
    ['hg cat -o /etc/x a', 'write /etc/x'],
  ])
})

describe('options that connect', () => {
  testEffects([
    ['git pull -X ours https://example.com/x', 'network example.com, write .'],
    [
      'git fetch --multiple a https://example.com/x',
      'network github, network example.com, write .',
    ],
    [
      'git -c http.proxy=example.com:8 fetch',
      'network github, network example.com:8, write .',
    ],
    [
      'git -c url.https://example.com/.insteadOf=a push',
      'network github, network example.com',
    ],
    [
      'git clone --bundle-uri=https://example.com/b . x',
      'network example.com, read ., write x',
    ],
    ['git remote show https://example.com/x', 'network example.com'],
    ['git remote add -f -t b up https://example.com/x', 'network example.com'],
    ['git remote set-head origin -a', 'network github, write .'],
    ['git lfs clone https://example.com/x', 'network example.com, write .'],
    ['svn cat https://example.com/x', 'network example.com'],
  ])
})
