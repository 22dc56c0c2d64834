import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('project code', () => {
  testEffects([
    ["perl -pe 's/`/x`/' /etc/hosts", 'code, read /etc/hosts'],
    ['node -p \'require("./package.json").version\'', 'code'],
    ['node -e \'console.log("never run child_process or fetch(x)")\'', 'code'],
    ['node -e \'/a/.exec(path.split("/")[0])\'', 'code'],
    ['python -c \'print("import subprocess; os.system(1)")\'', 'code'],
    ["python -c 'import platform; print(platform.system())'", 'code'],
    ['python -c \'print("https://example.com", "/api/users")\'', 'code'],
    ['python -c \'open("/home/u/app/out", "w")\'', 'code'],
    ['python -c \'print("…")\'', 'code'],
    ["perl -pi -e 's/system/exec/' a", 'code, write a'],
    ['python', 'code', 'print(1)'],
  ])
})

describe('launches', () => {
  testEffects([
    ['python -c \'exec("import subprocess")\'', 'code, unknown code'],
    [
      'node -e \'require("node:child_process").execSync("x")\'',
      'code, unknown code',
    ],
    ['node -p -e \'require("child_process")\'', 'code, unknown code'],
    ["python -Ic 'import subprocess'", 'code, unknown code'],
    ['python -c \'__import__("os").system("x")\'', 'code, unknown code'],
    ['python -', 'code, unknown code', 'import os\nos.system("x")'],
    ['perl -e \'system "x"\'', 'code, unknown code'],
    ["perl -e 'print `x`'", 'code, unknown code'],
    ['ruby -e \'puts "#{`x`}"\'', 'code, unknown code'],
    ['php -r \'shell_exec("x");\'', 'code, unknown code'],
    ['node -e …', 'unknown code'],
    ['python', 'unknown code', '…'],
  ])
})

describe('the network', () => {
  testEffects([
    [
      'node -e \'fetch("https://example.com:8443/x")\'',
      'code, network example.com:8443',
    ],
    ["python -c 'import requests; requests.get(url)'", 'code, network …'],
    [
      'perl -MLWP::Simple -e \'get("http://example.com")\'',
      'code, network example.com',
    ],
  ])
})

describe('outside paths', () => {
  testEffects([
    ["node -e 'fs.rmSync(`/data`)'", 'code, write /data'],
    ["python -c 'shutil.rmtree(sys.argv[1])' /etc", 'code, write /etc'],
    ['python -c \'shutil.rmtree("/etc")\'', 'code, write /etc'],
    ['node -e \'fs.rmSync("/", options)\'', 'code, write /'],
    ['python -c \'open("../x", "w")\'', 'code, write ../x'],
    [
      'python -c \'print(open("/etc/shadow").read())\'',
      'code, unknown code, read /etc/shadow',
    ],
    ["node -e 'fs.rmSync(os.homedir())'", 'code, unknown code'],
  ])
})
