import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('queries', () => {
  testEffects([
    ['systemctl is-active nginx', ''],
    ['service nginx status', ''],
    ['mount', ''],
    ['sysctl -n hw.ncpu', ''],
    ['ip -4 addr show', ''],
    ['hostname -f', ''],
    ['dpkg --print-architecture', ''],
    ['apt list --installed', ''],
    ['ldconfig -p', ''],
    ['brew --prefix openssl', ''],
    ['kill -0 42', ''],
    ['crontab -l', ''],
  ])
})

describe('changes', () => {
  testEffects([
    ['mount -a', 'system state'],
    ['sysctl a.b=1', 'system state'],
    ['ip link set lo up', 'system state'],
    ['ip netns exec x reboot', 'system state, run(reboot)'],
    ['hostname box', 'system state'],
    ['date -s now', 'system state'],
    ['kill -0 -s KILL 42', 'system process'],
    ['apt-get -o A=b install -y jq', 'system package'],
    ['apt-get install ./x.deb', 'system package, read ./x.deb'],
    [
      'apt-get -o APT::Update::Pre-Invoke::=reboot update',
      'script(reboot), system package',
    ],
  ])
})

describe('containers and clouds', () => {
  testEffects([
    ['docker ps', 'system container'],
    ['docker --context x buildx build .', 'system container from here'],
    [
      'docker run -v /src:/src -v cache:/c alpine rm -rf /',
      'read /src, system container',
    ],
    ['aws s3 ls', 'network …'],
    [
      'aws --endpoint-url http://localhost:4566 s3 ls',
      'network localhost:4566',
    ],
    ['kubectl version --client', ''],
    ['helm lint chart', ''],
    ['helm push a.tgz oci://example.com/charts', 'network example.com'],
    ['helm repo add x https://example.com/charts', 'network example.com'],
    ['terraform -chdir=infra apply', 'in infra: network …'],
    ['terraform fmt -check', ''],
  ])
})
