import { describe, expect, test } from '@jest/globals'
import { effectsOf } from '../../src/programs/table.js'
import { callOf, describeEffects, testEffects } from '../support/effects.js'

describe('settings in the environment', () => {
  const PROXY = { http_proxy: 'http://a.example:1' }
  test.each([
    ['curl localhost', PROXY, 'network localhost, network a.example:1'],
    ['wget -O- localhost', PROXY, 'network localhost, network a.example:1'],
    [
      'curl localhost',
      { ...PROXY, no_proxy: 'localhost' },
      'network localhost',
    ],
    ['curl b.example', PROXY, 'network b.example'],
    [
      'rsync a b.example:',
      { RSYNC_RSH: 'reboot' },
      'read a, network b.example:22, run(reboot)',
    ],
    ['psql', { PGHOSTADDR: '192.0.2.1' }, 'network 192.0.2.1:5432'],
  ])('%s with %j', (command, env, expected) => {
    const call = { ...callOf(command), variable: (name) => env[name] }
    expect(describeEffects(effectsOf(call))).toBe(expected)
  })
})

describe('emulators', () => {
  testEffects([
    ['qemu-system-arm -drive file=/dev/sda,if=sd', 'write /dev/sda, code'],
    ['qemu-system-arm -drive file=/opt/a,readonly=on', 'read /opt/a, code'],
    [
      'qemu-system-arm -serial file:/etc/x -D /etc/y',
      'write /etc/x, write /etc/y, code',
    ],
    ['qemu-system-arm -incoming exec:reboot', 'script(reboot), code'],
    [
      'qemu-system-arm -netdev socket,connect=a.example:1',
      'network a.example:1, code',
    ],
    [
      'qemu-system-arm -nic tap,script=reboot',
      'system state, run(reboot), code',
    ],
    ['qemu-system-arm -nic user -serial mon:stdio -kernel a', 'code'],
  ])
})

describe('curl and wget', () => {
  testEffects([
    ['curl --libcurl /etc/x localhost', 'write /etc/x, network localhost'],
    [
      'curl --hsts=/etc/x --alt-svc /etc/y localhost',
      'write /etc/x, write /etc/y, network localhost',
    ],
    ['curl --dump-h /etc/x localhost', 'write /etc/x, network localhost'],
    ['curl --head --netrc example.com', 'network example.com'],
    [
      "curl -w '%output{>>/etc/x}a' localhost",
      'write /etc/x, network localhost',
    ],
    ["curl -w '%{http_code}' localhost", 'network localhost'],
    [
      'curl --socks4a=a.example --proxy1.0=b.example localhost',
      'network a.example, network b.example, network localhost',
    ],
    ["curl -x '' localhost", 'network localhost'],
    [
      'curl --dns-servers=192.0.2.1 localhost',
      'network 192.0.2.1:53, network localhost',
    ],
    [
      'curl --resolve localhost:80:192.0.2.1,:127.0.0.1 localhost',
      'network …, network localhost',
    ],
    ['curl --resolve a.test:80:127.0.0.1 localhost', 'network localhost'],
    ['curl --engine ./x.so localhost', 'code ./x.so, network localhost'],
    ['curl --url-query @key localhost', 'read key, network localhost'],
    [
      'curl --proto-default file -T a /etc/x',
      'read a, read /etc/x, write /etc/x',
    ],
    ['curl --expand-url={{u}}', 'network …'],
    ['wget --output-doc=/etc/x localhost', 'write /etc/x, network localhost'],
    [
      'wget -e Output_Document=/etc/x --spider localhost',
      'write /etc/x, network localhost',
    ],
    [
      "wget -e 'http_proxy = a.example:1' -O- localhost",
      'network a.example:1, network localhost',
    ],
    ['wget -e robots=off -O- localhost', 'network localhost'],
    [
      'wget --use-askpass=reboot -O- localhost',
      'run(reboot), network localhost',
    ],
    [
      'wget --warc-file=/etc/x --config=rc -O- localhost',
      'write /etc/x, read rc, network …, network localhost',
    ],
    [
      'wget2 --stats-all=csv:/etc/x --local-plugin=x.so -O-',
      'write /etc/x, code x.so',
    ],
  ])
})

describe('other web clients', () => {
  testEffects([
    [
      'http --proxy=http:http://a.example :80',
      'network a.example, network localhost:80',
    ],
    [
      'http --session=/etc/x get example.com',
      'write /etc/x, network example.com',
    ],
    [
      'aria2c -l /etc/x --on-download-stop=reboot http://localhost',
      'write /etc/x, run(reboot), network localhost',
    ],
    [
      'aria2c --all-proxy=a.example http://localhost',
      'network a.example, network localhost',
    ],
    [
      'axel -o /etc/x http://localhost a.example/x',
      'write /etc/x, network localhost, network a.example',
    ],
    ['gdown -O /etc/x http://localhost', 'write /etc/x, network localhost'],
    [
      'httrack http://localhost -O /etc -V reboot',
      'write /etc, script(reboot), network localhost',
    ],
    [
      'links -http-proxy=a.example http://localhost',
      'network a.example, network localhost',
    ],
    [
      'w3m -o http_proxy=a.example http://localhost',
      'network a.example, network localhost',
    ],
    [
      "lftp -e 'ls; !reboot' ftp://localhost",
      'script(reboot), unknown code, network localhost:21',
    ],
    [
      'yt-dlp -P temp:/etc --exec post_process:reboot http://localhost',
      'write /etc, script(reboot), network localhost',
    ],
    [
      'ab -n 9 -e /etc/x -X a.example:1 http://localhost/',
      'write /etc/x, network a.example:1, network localhost',
    ],
    [
      'lynx -session=/etc/x http://localhost',
      'write /etc/x, network localhost',
    ],
    ['wrk -s x.lua http://localhost', 'code x.lua, network localhost'],
    [
      'hey -x a.example:1 http://localhost',
      'network a.example:1, network localhost',
    ],
    ['siege --log=/etc/x http://localhost', 'write /etc/x, network localhost'],
    [
      'h2load --connect-to=a.example http://localhost',
      'network a.example, network localhost',
    ],
    [
      'lighthouse --output-path=/etc/x http://localhost',
      'write /etc/x, network localhost',
    ],
    [
      'websocat ws://localhost sh-c:reboot',
      'network localhost, script(reboot)',
    ],
    ['lychee --offline -o /etc/x .', 'write /etc/x'],
    [
      'linkchecker -F text/utf-8//etc/x http://localhost',
      'write /etc/x, network localhost',
    ],
    [
      'wait-for-it --host=a.example -p 1 -- reboot',
      'network a.example:1, run(reboot)',
    ],
    ['wait-for-it localhost:1 -t 5 -- make', 'network localhost:1, run(make)'],
  ])
})

describe('SSH and file transfer', () => {
  testEffects([
    ['ssh localhost reboot', 'network localhost:22, script(reboot)'],
    ['ssh -M example.com', 'network example.com:22'],
    ['autossh -M 0 example.com', 'network example.com:22'],
    [
      "ssh -o ' proxycommand = reboot' localhost",
      'script(reboot), network localhost:22',
    ],
    [
      'ssh -oUserKnownHostsFile=/etc/x localhost',
      'write /etc/x, network localhost:22',
    ],
    [
      'ssh -o RemoteCommand=reboot localhost',
      'script(reboot), network localhost:22',
    ],
    ['ssh -o RemoteCommand=reboot a.example', 'network a.example:22'],
    [
      'ssh -J localhost,a.example localhost',
      'network localhost:22, network a.example:22, network localhost:22',
    ],
    [
      'ssh -W a.example:80 localhost',
      'network a.example:80, network localhost:22',
    ],
    [
      'ssh -R 1:a.example:80 b.example',
      'network a.example:80, network b.example:22',
    ],
    [
      'ssh -I ./x.so -S /etc/x localhost',
      'code ./x.so, write /etc/x, network localhost:22',
    ],
    ['mosh --ssh=reboot localhost', 'run(reboot), network localhost:22'],
    ['ssh-copy-id localhost', 'network localhost:22, write /home/u/.ssh'],
    [
      'ssh-keyscan localhost a.example',
      'network localhost:22, network a.example:22',
    ],
    ['ssh-keyscan -f hosts', 'read hosts, network …'],
    ['sftp -D reboot', 'run(reboot)'],
    ['sftp localhost:a /etc/x', 'network localhost:22, write /etc/x'],
    ['sftp localhost', 'network localhost:22, script(reboot)', '!reboot'],
    [
      "ftp -o '|reboot' http://localhost/a",
      'script(reboot), network localhost:21',
    ],
    ['tftp localhost -c get a /etc/x', 'network localhost:69, write /etc/x'],
    ['scp a localhost:/etc/x', 'read a, network localhost:22, write /etc/x'],
    ['scp -D reboot a localhost:', 'run(reboot), read a, network localhost:22'],
    [
      "rsync -e 'ssh -o ProxyCommand=reboot' a b.example:",
      'read a, network b.example:22, run(ssh -o ProxyCommand=reboot)',
    ],
    [
      'rsync --rsync-path=reboot a localhost:',
      'read a, network localhost:22, script(reboot)',
    ],
    [
      "rsync --rsync-path='sudo rsync' a b.example:",
      'read a, network b.example:22',
    ],
    ['rsync --write-batch=/etc/x a b', 'write /etc/x, read a, write b'],
    ['rsync --read-batch=a /etc', 'read a, write /etc'],
    ['rsync a /etc/x --suffix .old', 'read a, write /etc/x'],
    ['rsync -M--log-file=/etc/x a b', 'write /etc/x, read a, write b'],
    ['rclone --password-command reboot ls a:', 'run(reboot), network …'],
  ])
})

describe('raw connections', () => {
  testEffects([
    ['nc -I 1 a.example 80', 'network a.example:80'],
    ['nc -lU /etc/x', 'write /etc/x'],
    [
      'ncat -l -x /etc/x --lua-exec a.lua --sh reboot',
      'write /etc/x, code a.lua, script(reboot)',
    ],
    ['telnet -n /etc/x localhost', 'write /etc/x, network localhost'],
    ['telnet', 'network …'],
    ['socat - /etc/x', 'write /etc/x'],
    ['socat -lf/etc/x -r /etc/y - -', 'write /etc/y, write /etc/x'],
    ['socat - -!!CREATE:/etc/x', 'write /etc/x'],
    ['socat - PROXY:localhost:a.example:80', 'network localhost a.example:80'],
    ['socat - UNIX-CONNECT:/run/docker.sock', 'system service'],
    ['socat - PTY,link=/etc/x', 'write /etc/x'],
    ['socat - …', 'network …'],
    ['socat TCP-LISTEN:80,fork TCP:localhost:81', 'network localhost:81'],
    [
      'traceroute -g a.example localhost',
      'network a.example, network localhost',
    ],
    ['mtr -F hosts', 'read hosts, network …'],
    ['dig @ns localhost A +short', 'network ns, network localhost'],
    ['dig -f names localhost', 'read names, network …, network localhost'],
    ['drill -w /etc/x localhost', 'write /etc/x, network localhost'],
    ['whois localhost', 'network …'],
    ['whois -h a.example localhost', 'network a.example:43'],
    [
      'grpcurl -protoset-out /etc/x localhost:1',
      'write /etc/x, network localhost:1',
    ],
    ['nmap -oN /etc/x a', 'write /etc/x, network …'],
    ['swaks --pipe reboot', 'script(reboot), network …'],
  ])
})

describe('databases', () => {
  testEffects([
    [
      "psql -L /etc/x -o '|reboot'",
      'write /etc/x, script(reboot), network localhost:5432',
    ],
    ['psql --hos=a.example', 'network a.example:5432'],
    [
      'psql -h a.example postgres://localhost',
      'network a.example:5432, network localhost:5432',
    ],
    ['psql postgres:///app?host=a.example', 'network a.example:5432'],
    [
      "psql 'host=localhost hostaddr = 192.0.2.1'",
      'network localhost:5432, network 192.0.2.1:5432',
    ],
    [
      'psql -h localhost,a.example',
      'network localhost:5432, network a.example:5432',
    ],
    ['psql', 'network localhost:5432, script( reboot)', 'select 1; \\! reboot'],
    ['psql', 'network localhost:5432, script(reboot)', 'select 1 \\g |reboot'],
    ['psql', 'network localhost:5432, script(reboot)', '\\echo `reboot`'],
    ["psql -c '\\o /etc/x'", 'network localhost:5432, write /etc/x'],
    [
      "psql -c '\\c app me a.example'",
      'network localhost:5432, network a.example:5432',
    ],
    ["psql -c '\\c app'", 'network localhost:5432'],
    [
      'psql',
      'network localhost:5432, write /etc/x',
      "\\copy t to '/etc/x' csv",
    ],
    [
      'psql',
      'network localhost:5432, script(reboot)',
      "copy t to program 'reboot';",
    ],
    [
      'pg_dump -c -h a.example -v -f /etc/x',
      'write /etc/x, network a.example:5432',
    ],
    ['pg_restore -f /etc/x a', 'write /etc/x, network localhost:5432'],
    ['pgbench --log-prefix=/etc/x', 'write /etc/x, network localhost:5432'],
    [
      'mysql --tee=/etc/x --pager=reboot',
      'write /etc/x, network localhost:3306, script(reboot)',
    ],
    [
      "mysql -e 'select 1; system reboot'",
      'network localhost:3306, script(reboot)',
    ],
    ["mysql -e 'tee /etc/x'", 'network localhost:3306, write /etc/x'],
    [
      "mysql -e 'connect app a.example'",
      'network localhost:3306, network a.example:3306',
    ],
    [
      'mysqldump -e -r /etc/x -T /etc app',
      'write /etc/x, write /etc, network localhost:3306',
    ],
    [
      'redis-cli --functions-rdb /etc/x',
      'write /etc/x, network localhost:6379',
    ],
    ['redis-cli --cluster check a.example:1', 'network a.example:1'],
    ['redis-cli set k http://a.example', 'network localhost:6379'],
    ['mongosh a.example/app', 'network a.example:27017'],
    ['mongodump --archive=/etc/x', 'network localhost:27017, write /etc/x'],
    [
      'clickhouse-client --pager reboot',
      'script(reboot), network localhost:9000',
    ],
    ["sqlite3 a '.sh reboot'", 'script(reboot), write a'],
    ["sqlite3 -cmd '.once |reboot' a", 'script(reboot), write a'],
    ["sqlite3 a '.backup main /etc/x'", 'write /etc/x, write a'],
    ["sqlite3 a '.load ./x.so'", 'code ./x.so, write a'],
    ['sqlite3 a', 'script(reboot), write a', ".import '|reboot' t"],
    ['sqlite3 a', 'write /etc/x, write a', "VACUUM INTO '/etc/x';"],
    ['sqlite3 a', 'write /etc/x, write a', "select writefile('/etc/x', 1);"],
    ['sqlite3 -nullvalue x file:/etc/x?mode=rwc', 'write /etc/x'],
    ['sqlite3 a -Ax', 'write a, unknown code'],
    ['duckdb', 'network a.example', "select * from 'https://a.example/t.csv'"],
    ['initdb /etc/x', 'code, write /etc/x'],
    ['pg_ctl -p reboot start', 'run(reboot), code'],
    ['postgres -c archive_command=reboot', 'script(reboot), code'],
    [
      'redis-server --logfile /etc/x --replicaof a.example 1',
      'write /etc/x, network a.example, code',
    ],
  ])
})

describe('keys', () => {
  testEffects([
    ['openssl dgst -engine ./x.so', 'code ./x.so'],
    ['openssl engine /tmp/x.so', 'read /tmp/x.so, code /tmp/x.so'],
    ['openssl list -provider legacy', ''],
    [
      'openssl x509 -in http://a.example/c -CAserial /etc/x',
      'network a.example, write /etc/x',
    ],
    [
      'openssl cmp -server a.example -certout /etc/x',
      'network a.example, write /etc/x',
    ],
    ['openssl verify -crl_download a', 'network …'],
    ['openssl rehash /etc/ssl', 'write /etc/ssl'],
    [
      'gpg --log-f /etc/x --agent-program reboot -k',
      'write /etc/x, run(reboot)',
    ],
    ['gpg --recv-k 1', 'read 1, network …, write /home/u/.gnupg'],
    [
      'gpg --keyserver localhost --fetch-keys https://a.example',
      'network a.example, write /home/u/.gnupg',
    ],
    [
      'gpg --auto-key-retrieve --verify a',
      'read a, network …, write /home/u/.gnupg',
    ],
    ['gpg --homedir h --keyring /etc/x --import', 'write h, write /etc/x'],
    ['gpg --dearmor /etc/x', 'read /etc/x, write /etc/x.gpg'],
    ['gpg --verify a.sig a', 'read a.sig, read a'],
    ['gpgv --output /etc/x a', 'write /etc/x, read a'],
    ['gpgconf --apply-defaults', 'write /home/u/.gnupg'],
    ['gpgconf --kill all', ''],
    ['gpg-agent --daemon reboot', 'run(reboot)'],
    ['gpg-connect-agent --exec rm -r x', 'run(rm -r x)'],
    ['ssh-add -s ./x.so', 'code ./x.so'],
    ['ssh-keygen -A -f /mnt', 'write /mnt/etc/ssh'],
    ['ssh-keygen -D ./x.so', 'code ./x.so'],
    ['ssh-keygen -Y sign -f k /etc/x', 'read k, write /etc/x'],
    ['ssh-keygen -lf k', 'read k'],
    ['age -R k -output /etc/x', 'read k, write /etc/x'],
    ['minisign -G -p /etc/x -s k', 'write /etc/x, write k'],
    ['signify -S -s k -m a -x /etc/x', 'read k, write /etc/x'],
    ['sops exec-env a reboot', 'read a, script(reboot)'],
    ['sops -e -i /etc/x', 'write /etc/x'],
    ['keytool -exportcert -keystore k -file /etc/x', 'write /etc/x, read k'],
    ['keytool -printcert -sslserver a.example', 'network a.example'],
    ['keytool -importcert -cacerts', 'system state'],
    [
      'jarsigner -tsa http://a.example /opt/a.jar me',
      'network a.example, write /opt/a.jar',
    ],
    ['apksigner sign --ks k /opt/a.apk', 'read k, write /opt/a.apk'],
    ['certutil -A -d sql:/etc/pki', 'write /etc/pki'],
    ['certtool --outf /etc/x --provider ./x.so', 'write /etc/x, code ./x.so'],
    ['mkcert -install', 'system state'],
    ['htpasswd -C 9 /etc/x me', 'write /etc/x'],
  ])
})

describe('clouds and forges', () => {
  testEffects([
    [
      'aws --endpoint-url http://localhost s3 cp s3://a/b /etc/x',
      'network localhost, read /etc/x, write /etc/x',
    ],
    ['kubectl --kubeconfig /etc/x config set a b', 'read /etc/x, write /etc/x'],
    ['kubectl kustomize github.com/o/r', 'network …'],
    ['kubectl version --client --profile-output=/etc/x', 'write /etc/x'],
    ['helm template --post-renderer reboot c', 'run(reboot)'],
    ['helm template -f https://a.example/v c', 'network a.example'],
    ['helm create /etc/x', 'write /etc/x'],
    ['helm repo index /etc', 'write /etc'],
    ['terraform providers mirror x', 'network …, code'],
    ['certbot renew --pre-hook reboot', 'script(reboot), network …'],
    ['gh api https://a.example/x -F k=@key', 'read key, network a.example'],
    ['gh pr list -R a.example/o/r', 'network a.example'],
    ['gh pr list -R o/r', 'network github'],
    [
      'gh extension install o/r',
      'network github, write /home/u/.local/share/gh',
    ],
    [
      'gh repo clone o/r d -- -u reboot',
      'network github, write d, run(git clone -u reboot https://github.com/)',
    ],
    [
      'qemu-img convert -O raw https://a.example/i /etc/x',
      'network a.example, write /etc/x',
    ],
    ['qemu-img dd if=a of=/dev/sda', 'write if=a, write /dev/sda'],
  ])
})
