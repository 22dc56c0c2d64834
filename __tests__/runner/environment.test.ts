import { describe, expect, test } from '@jest/globals'
import { filterEnvironment } from '../../src/runner/environment.js'

const TOKEN = `ghs_${'a1B2'.repeat(9)}`
const passes = (name, value, keep: string[] = []) =>
  filterEnvironment({ [name]: value }, keep).env[name] === value

describe('the environment filter', () => {
  test.each([
    ['GITHUB_SHA', '0123456789abcdef0123456789abcdef01234567'],
    ['PWD', '/home/runner/work'],
    ['OLDPWD', '/'],
    ['PATH', '/usr/bin:/bin'],
    ['TOKENIZERS_PARALLELISM', '1'],
    ['MAX_TOKENS', '4096'],
    ['GIT_AUTHOR_NAME', 'maintainer'],
    ['GIT_AUTHOR_EMAIL', 'maintainer@example.com'],
    ['SSL_CERT_FILE', '/etc/ssl/cert.pem'],
    ['CACHE_KEY', 'linux-1'],
    ['GIT_CONFIG_KEY_0', 'user.name'],
    ['KEYBOARD', 'us'],
    ['XAUTHORITY', '/tmp/x'],
    ['BYPASS', '1'],
    ['USE_AUTH', 'false'],
    ['GITHUB_SERVER_URL', 'https://github.com'],
    ['DATABASE_URL', 'postgres://app:hunter2@localhost:5432/app'],
    ['REDIS_URL', 'redis://:hunter2@127.0.0.1'],
    ['AUTH_URL', 'http://[::1]:3000/login'],
  ])('passes the ordinary %s', (name, value) => {
    expect(passes(name, value)).toBe(true)
  })

  test.each(
    `GITHUB_TOKEN NODE_AUTH_TOKEN AWS_SECRET_ACCESS_KEY AWS_ACCESS_KEY_ID
     PGPASSWORD MYSQL_PWD DB_PASS STRIPE_KEY OPENAI_API_KEY APIKEY GH_PAT
     npm_config__authToken clientSecret SSH_AUTH_SOCK SLACK_WEBHOOK_URL
     GOOGLE_APPLICATION_CREDENTIALS GPG_PASSPHRASE ACTIONS_RUNTIME_URL
     ACTIONS_ID_TOKEN_REQUEST_URL INPUT_RUN STATE_isPost`.split(/\s+/),
  )('withholds %s by its name', (name) => {
    expect(filterEnvironment({ [name]: 'x' }, [])).toEqual({
      env: {},
      withheld: [name],
    })
  })

  test.each([
    TOKEN,
    `--header ${TOKEN}`,
    'postgres://app:hunter2@db.example.com/app',
    'https://app:hunter2@localhost.example.com',
    'https://localhost:hunter2@example.com',
    `http://x:${TOKEN}@localhost`,
    '-----BEGIN OPENSSH PRIVATE KEY-----',
  ])('withholds the value %s under any name', (value) => {
    expect(passes('SETTING', value)).toBe(false)
  })

  test('passes what the policy vouches for', () => {
    expect(passes('PGPASSWORD', 'x', ['PGPASSWORD'])).toBe(true)
    expect(passes('INPUT_FILE', 'x', ['INPUT_FILE'])).toBe(true)
  })

  test("no policy passes the job's tokens, command files or state", () => {
    const names = `ACTIONS_RUNTIME_TOKEN INPUT_TOKEN GITHUB_ENV GITHUB_OUTPUT
      GITHUB_PATH GITHUB_STATE GITHUB_STEP_SUMMARY GITHUB_ARTIFACTS
      STEPFENCE_STATE`.split(/\s+/)
    const env = Object.fromEntries(names.map((name) => [name, 'x']))
    expect(filterEnvironment(env, names)).toEqual({
      env: {},
      withheld: ['ACTIONS_RUNTIME_TOKEN', 'INPUT_TOKEN'],
    })
  })

  test('leaves git no count of settings that were withheld', () => {
    const { env } = filterEnvironment(
      {
        GIT_CONFIG_COUNT: '1',
        GIT_CONFIG_KEY_0: 'http.extraheader',
        GIT_CONFIG_VALUE_0: 'AUTHORIZATION: basic eDp5',
      },
      [],
    )
    expect(env).toEqual({ GIT_CONFIG_KEY_0: 'http.extraheader' })
  })
})
