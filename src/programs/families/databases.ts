import type { Word } from '../../core/word.js'
import { hostOf, isUrl } from '../address.js'
import type { Arguments } from '../arguments.js'
import { CODE, network, runScript, write } from '../deeds.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT, TOOL } from './tool.js'

const HOST = '-h --host'
const SHELL_ESCAPE = /^[ \t]*(?:\\!|\.shell\s|\.system\s|system\s)(.*)/gm

interface Server {
  port: number
  portOption: string
  hostVariable?: string
}

function hostIn(args: Arguments, server: Server): Word {
  const words = [
    ...args.operands,
    ...args.options.map(({ value }) => value ?? ''),
  ]
  const url = words.find(isUrl)
  if (url) return /:\/\/(\/|$)/.test(url) ? 'localhost' : hostOf(url)
  const variable =
    server.hostVariable && args.call.variable(server.hostVariable)
  const name =
    args.value(HOST) ??
    words
      .map((word) => /^(?:\w+=\S+ )*host=(\S+)/.exec(word)?.[1])
      .find(Boolean) ??
    // Where the environment is not known, the variable is taken to be unset.
    (variable && /^[\w.-]+$/.test(variable) ? variable : 'localhost')
  if (name.startsWith('/')) return 'localhost'
  return hostOf(name, args.value(server.portOption) ?? server.port)
}

/** The clients can start a shell, from a command or from their input. */
function shellEscapes(args: Arguments): Effect[] {
  const texts = [
    ...args.values('-c --command -e --execute -cmd'),
    ...args.operands,
    args.call.stdin ?? '',
  ]
  return texts.flatMap((text) =>
    [...text.matchAll(SHELL_ESCAPE)].flatMap((match) => runScript(match[1])),
  )
}

function client(server: Server, usage: Usage): Usage {
  return {
    ...usage,
    text: `${HOST} ${server.portOption} ${usage.text ?? ''}`,
    does: [(args) => [network(hostIn(args, server))], shellEscapes],
  }
}

const POSTGRES = { port: 5432, portOption: '-p --port', hostVariable: 'PGHOST' }
const POSTGRES_OPTIONS = '-U --username -d --dbname -c --command -v --set -F -O'

export const DATABASES = family(() => ({
  'psql pg_isready pg_restore pgbench createdb dropdb createuser dropuser vacuumdb':
    client(POSTGRES, {
      text: POSTGRES_OPTIONS,
      read: '-f --file',
      write: '-o --output',
    }),
  'pg_dump pg_dumpall': client(POSTGRES, {
    text: POSTGRES_OPTIONS,
    write: '-f --file',
  }),
  'mysql mariadb mysqladmin mariadb-admin mysqldump mariadb-dump mysqlimport':
    client(
      { port: 3306, portOption: '-P --port', hostVariable: 'MYSQL_HOST' },
      {
        text: '-u --user -D --database -e --execute -S',
        attached: '-p',
        write: '--result-file',
      },
    ),
  'redis-cli valkey-cli redis-benchmark': client(
    { port: 6379, portOption: '-p' },
    { text: '-a -n -u', write: '--rdb' },
  ),
  'mongo mongosh mongodump mongorestore mongoimport mongoexport': client(
    { port: 27017, portOption: '--port' },
    { text: '-u -p --eval --uri', write: '-o --out' },
  ),
  'clickhouse-client': client(
    { port: 9000, portOption: '--port' },
    { text: '-q --query' },
  ),
  'sqlite3 duckdb': {
    singleDash: true,
    text: '-cmd -c -separator -init',
    does: [
      shellEscapes,
      (args) => (args.has('-readonly') ? [] : write(args.operands[0])),
    ],
  },
  'initdb pg_ctl postgres': {
    write: '-D --pgdata -l --log',
    text: '-o',
    does: CODE,
  },
  'mysqld mariadbd mysqld_safe redis-server valkey-server mongod memcached etcd':
    { write: '--datadir --dbpath --dir --data-dir --logpath', does: CODE },
  'dbmate goose migrate sqlx diesel atlas dbt sqitch': TOOL,
  'sqlcmd sqlplus cqlsh influx etcdctl kcat snowsql cockroach': CLIENT,
}))
