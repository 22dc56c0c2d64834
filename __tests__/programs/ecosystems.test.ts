import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('JavaScript', () => {
  testEffects([
    ['npm ci', 'network npm, code'],
    ['npm ci --offline', 'code'],
    ['npm test -- install', 'code'],
    ['npm config set a b', 'write /home/u/.npmrc'],
    ['yarn', 'network npm, code'],
    ['yarn --frozen-lockfile', 'network npm, code'],
    ['yarn shutdown', 'code'],
    ['yarn playwright install', 'code, tool(playwright install)'],
    ['pnpm --filter web add x', 'network npm, code'],
    ['pnpm exec rm -rf x', 'code, tool(rm -rf x)'],
    ['pnpm dlx prettier', 'network npm, code, tool(prettier)'],
    ['npx eslint -y', 'code, tool(eslint -y)'],
    ['npx --yes eslint', 'network npm, code, tool(eslint)'],
    ['npx eslint@9', 'network npm, code, tool(eslint)'],
    ['npx some-generator', 'network npm, code, tool(some-generator)'],
    ['npx --no-install some-generator', 'code, tool(some-generator)'],
    ['playwright install --with-deps', 'network playwright, system package'],
    ['prettier --write ../x', 'code, write ../x'],
    ['prettier --check ../x', 'code'],
    ['tsc --outDir ../x', 'write ../x, code'],
  ])
})

describe('Python', () => {
  testEffects([
    ['hatch run test', 'code, tool(test)'],
    ['pdm run format', 'code'],
    ['pytest -k ../x ../y', 'code, code ../y'],
    ['python -m pip install -c x y', 'code, tool(pip install -c x y)'],
    ['python -m venv ../env', 'write ../env'],
    ['python -m shutdown', 'code'],
    ['python x.py -c y', 'code x.py'],
    ['pip install -r needs.txt', 'network pypi, code'],
    ['pip install --no-index ./x', 'code, read ./x'],
    [
      'pip install git+https://example.com/x',
      'network pypi, code, network example.com',
    ],
    ['pip list', ''],
    ['uv run --group test pytest -p x', 'code, tool(pytest -p x)'],
    ['uv run --with x ../y.py', 'network pypi, code ../y.py'],
    ['uv pip install x', 'network pypi, code'],
    ['uvx ruff@1 check', 'network pypi, code, tool(ruff check)'],
    ['poetry run rm x', 'code, tool(rm x)'],
    ['twine upload a', 'network upload.pypi.org, read a'],
    ['coverage run -m pytest -x', 'code, tool(pytest -x)'],
  ])
})

describe('Go, Rust and the JVM', () => {
  testEffects([
    ['go test ./...', 'code'],
    ['go install ./cmd/x', 'code'],
    ['go install example.com/x@v1', 'network go, code'],
    ['go run ./gen a@b', 'code ./gen'],
    ['go mod download', 'network go'],
    ['cargo test --target-dir ../t', 'write ../t, code'],
    ['cargo nextest run', 'code'],
    ['cargo fetch', 'network crates, code'],
    ['rustup target add x', 'network rustup'],
    ['rustup run stable cargo test', 'code, tool(cargo test)'],
    ['mvn -B verify', 'code'],
    ['mvn dependency:go-offline', 'code, network maven'],
    ['gradle publishToMavenLocal', 'code'],
    ['gradle :lib:publish', 'code, network …'],
    ['java -jar ../x.jar -cp y', 'code ../x.jar'],
  ])
})

describe('Ruby, PHP, .NET and C', () => {
  testEffects([
    ['bundle', 'network rubygems, code'],
    ['bundle exec rake -T', 'code, tool(rake -T)'],
    ['composer install', 'network composer, code'],
    ['composer test', 'code'],
    ['dotnet restore', 'network nuget, code'],
    ['dotnet publish -o ../out', 'write ../out, code'],
    ['make -C ../x -j 4', 'in ../x: code'],
    ['make install PREFIX=/usr DESTDIR=stage', 'code, write stage'],
    ['cmake -S . -B ../build -DX=1', 'write ../build, code'],
    ['cmake -E rm -rf /etc', 'run(rm -rf /etc)'],
  ])
})

describe('tools that run no project code', () => {
  testEffects([
    ['actionlint -shellcheck=reboot', 'script(reboot)'],
    ['hadolint -o /etc/x a', 'write /etc/x, read a'],
    ['gitleaks -r /etc/x', 'write /etc/x'],
    ['zizmor --fix /etc/x', 'write /etc/x'],
    ['cmake -E create_hardlink a /etc/x', 'run(ln a /etc/x)'],
    ['pkg-config --log-file=/etc/x a', 'write /etc/x'],
    ['nm --plugin /opt/p a', 'code /opt/p, read a'],
    ['objcopy --dump-section .a=/etc/x a', 'write /etc/x, read a, write a'],
    ['objcopy a /etc/x --pad-to 9', 'read a, write /etc/x, write 9'],
    ['patchelf --output=/etc/x a', 'write /etc/x, write a'],
    ['go list -toolexec reboot', 'script(reboot)'],
    ['gofmt -cpuprofile /etc/x a', 'write /etc/x, read a'],
    ['pip --log-file /etc/x freeze', 'write /etc/x'],
    ['pip install --src /etc a', 'write /etc, network pypi, code'],
    [
      'twine upload --sign-with reboot a',
      'script(reboot), network upload.pypi.org, read a',
    ],
    ['virtualenv --download v', 'network pypi, write v'],
    ['php --run \'system("x");\'', 'code, unknown code'],
    ['fish -C reboot -c true', 'script(reboot), script(true)'],
    ['fish --command=reboot', 'script(reboot)'],
    ['fish -o /etc/x a', 'write /etc/x, code a'],
    ['bash -n +o noexec /opt/x', 'code /opt/x'],
    ['zsh --emulate sh -c reboot', 'script(reboot)'],
  ])
})
