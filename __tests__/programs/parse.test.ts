import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('options', () => {
  testEffects([
    ['sort -ro out in', 'write out, read in'],
    ['sort -oout in', 'write out, read in'],
    ['sort --output=out in', 'write out, read in'],
    ['sort in --output out', 'write out, read in'],
    ['sort --out out in', 'write out, read in'],
    ['sort -k 2 -t , in', 'read in'],
    ['sort -- -o in', 'read -o, read in'],
    ['sort -o - in', 'read in'],
    ['sort in -o', 'read in'],
    ['go build -race -o=bin/app', 'write bin/app, code'],
    ['go build --o bin/app', 'write bin/app, code'],
    ['gcc -obin/app -O2 a.c', 'write bin/app, code, read a.c'],
  ])
})

describe('subcommands', () => {
  testEffects([
    ['npm --prefix web --silent ci', 'in web: network npm, code'],
    ['npm --some-new-option value ci', 'network npm, code'],
    ['npm --one a --two b ci', 'network npm, code'],
    ['cargo +nightly --locked publish', 'network crates, code'],
    ['cargo … publish', 'network crates, code'],
    ['npm run install', 'code'],
    ['git frobnicate', 'unknown program'],
    ['git …', 'unknown command'],
    ['docker …', 'system container'],
    ['git', ''],
  ])
})

describe('help and versions', () => {
  testEffects([
    ['npm --version', ''],
    ['npm install --help', ''],
    ['shred --help', ''],
    ['shred --help file', 'destroy shred'],
    ['shutdown -h', 'destroy power'],
    ['mkfs.ext4 -V', ''],
    ['mkfs -V /dev/sda', 'destroy disk'],
  ])
})

describe('spellings of a name', () => {
  testEffects([
    ['test1', 'not listed'],
    ['mkfs.bcachefs /dev/sda', 'destroy disk'],
    ['newfs_apfs disk2', 'destroy disk'],
    ['RM.EXE x', 'remove! x'],
    ['grm x', 'remove! x'],
    ['python3.13t x.py', 'code x.py'],
    ['aarch64-linux-gnu-gcc-12 -o a', 'write a, code'],
    ['arm-none-eabi-strip a', 'write a'],
    ['mkfs-notes', 'not listed'],
    ['constructor', 'not listed'],
  ])
})

describe('other names of a program', () => {
  testEffects([
    ['gnurm x', 'remove! x'],
    ['gnucp a b', 'read a, write! b'],
    ['gnudd of=x', 'destroy dd'],
    ['gnushred x', 'destroy shred'],
    ['gnuenv rm x', 'run(rm x)'],
    ['gnutee /etc/x', 'write /etc/x'],
    ['gnutar -xf a -C /usr', 'read a, in /usr: write .'],
    ['gchmod 777 /etc/x', 'write /etc/x'],
    ['gtruncate -s 0 /etc/x', 'write /etc/x'],
    ['uu-rm x', 'remove! x'],
    ['rm.coreutils x', 'remove! x'],
    ['busybox.static rm x', 'run(rm x)'],
    ['gnuplot x', 'code'],
    ['gtest', 'not listed'],
    ['gnurmx', 'not listed'],
  ])
})

describe('a computed word where a subcommand may stand', () => {
  testEffects([
    ['dotnet out/…Tests.dll', 'code out/…Tests.dll'],
    ['dotnet /opt/…', 'code /opt/…'],
    ['dotnet …/a.dll', 'code …/a.dll, unknown command'],
    ['dotnet nu… push', 'code, unknown command'],
    ['bun ../…', 'code, code ../…'],
    ['deno https://example.com/…', 'network example.com, code'],
    ['yarn test:…', 'code'],
    ['yarn rim… /usr', 'code, unknown command'],
    ['mix deps.…', 'code, unknown command'],
    ['git a/…', 'unknown command'],
  ])
})
