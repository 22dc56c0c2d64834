import type { Word } from '../../core/word.js'
import { fileOf, hostOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  CODE,
  network,
  read,
  runScript,
  SOME_HOST,
  splitAt,
  unknown,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { EffectSpec, Usage } from '../usage.js'
import { family } from './family.js'
import {
  DUCKDB,
  escapes,
  hostSettings,
  MYSQL,
  PSQL,
  SQLITE,
} from './sql-scripts.js'
import { CLIENT, TOOL } from './tool.js'
import { launch, reachEach, writeOrPipe } from './values.js'

const HOST = '-h --host'
const DATABASE_URL =
  /^(postgres(?:ql)?|mysql|rediss?|valkeys?|mongodb(?:\+srv)?|clickhouse):\/\/(?:[^/?]*@)?([^/?]*)/i

interface Server {
  port: number
  portOption: string
  hostVariables?: readonly string[]
  /** Its own ways to name a host. */
  otherHosts?: (args: Arguments) => Word[]
}

function hostsInUrl(word: Word): Word[] {
  const match = DATABASE_URL.exec(word)
  return match?.[2] ? [match[2]] : []
}

/** Every host that the words name: which of them wins differs by client. */
function reachServer(args: Arguments, server: Server): Effect[] {
  const words = [
    ...args.operands,
    ...args.values('-d --dbname -u --uri -l --maintenance-db'),
  ]
  const named = [
    ...args.values(HOST),
    ...words.flatMap(hostsInUrl),
    ...(server.otherHosts?.(args) ?? []),
  ]
  // Where the environment is not known, a variable is taken to be unset.
  const inherited = (server.hostVariables ?? [])
    .map((name) => args.call.variable(name) ?? '')
    .filter((host) => /^[\w.,-]+$/.test(host))
  const lists = [named, inherited].find(({ length }) => length > 0)
  const port = args.value(server.portOption) ?? server.port
  return (lists ?? ['localhost'])
    .flatMap((list) => list.split(','))
    .map((host) =>
      network(/^(\/|%2f|$)/i.test(host) ? 'localhost' : hostOf(host, port)),
    )
}

function client(server: Server, usage: Usage, ...more: EffectSpec[]): Usage {
  return {
    ...usage,
    text: `${HOST} ${server.portOption} ${usage.text ?? ''}`,
    does: [(args) => reachServer(args, server), ...more],
  }
}

const POSTGRES: Server = {
  port: 5432,
  portOption: '-p --port',
  hostVariables: ['PGHOST', 'PGHOSTADDR'],
  otherHosts: (args) =>
    [...args.operands, ...args.values('-d --dbname --maintenance-db')].flatMap(
      hostSettings,
    ),
}

/** A letter that takes a value in one of these programs is a flag in another. */
function postgres(
  text: string,
  usage: Usage = {},
  ...more: EffectSpec[]
): Usage {
  const own = { abbreviates: true, text: `-U --username ${text}`, ...usage }
  return client(POSTGRES, own, ...more)
}

function mysql(text: string, usage: Usage = {}, ...more: EffectSpec[]): Usage {
  return client(
    { port: 3306, portOption: '-P --port', hostVariables: ['MYSQL_HOST'] },
    {
      abbreviates: true,
      text: `-u --user -S --socket ${text}`,
      attached: '-p --password --pager',
      read: '--defaults-file --defaults-extra-file',
      code: '--plugin-dir --plugin_dir',
      ...usage,
    },
    ...more,
  )
}

const MONGO: Server = {
  port: 27017,
  portOption: '--port',
  otherHosts: ({ operands }) =>
    operands.flatMap(
      (word) =>
        /^([\w.-]+)(:\d+|\/\w+$)/.exec(word)?.[0].replace(/\/.*/, '') ?? [],
    ),
}

function fileDatabase(dialect: EffectSpec): Usage {
  return {
    singleDash: true,
    text: '-cmd -c -separator -newline -nullvalue -vfs -mmap -maxsize -nonce',
    read: '-init',
    does: [
      dialect,
      (args) => {
        const [name = ''] = args.operands
        const path = fileOf(name)?.replace(/\?.*/s, '') ?? name
        return args.has('-readonly') ? read(path) : write(path)
      },
      ({ options }) =>
        options.some(({ name }) => /^--?A/.test(name))
          ? [unknown('code', 'sqlite3 -A writes the files of an archive')]
          : [],
    ],
  }
}

/** `postgres -c NAME=VALUE` */
function serverSetting(setting: Word): Effect[] {
  const [name, value] = splitAt(setting, '=')
  if (/[_-]command$/.test(name)) return runScript(value)
  return /^(data|log)[_-]directory$/.test(name) ? write(value) : []
}

export const DATABASES = family(() => ({
  psql: postgres(
    '-d --dbname -c --command -v --set --variable -F -P --pset -R -T',
    {
      read: '-f --file',
      write: '-L --log-file',
      options: { '-o --output': writeOrPipe },
    },
    escapes(PSQL, '-c --command'),
  ),
  pg_isready: postgres('-d --dbname -t --timeout'),
  pg_restore: postgres('-d --dbname -F -I -j -n -N -P -S -t -T', {
    read: '-L --use-list',
    write: '-f --file',
  }),
  pg_dump: postgres('-d --dbname -e -E -F -j -n -N -S -t -T -Z', {
    write: '-f --file',
  }),
  pg_dumpall: postgres('-d --dbname -E -S -l', { write: '-f --file' }),
  pgbench: postgres('-b -c -D -F -I -j -L -M -P -R -s -t -T', {
    flags: '--log',
    read: '-f --file',
    write: '--log-prefix',
  }),
  createdb: postgres('--maintenance-db -D -E -l -O -S -T'),
  'dropdb dropuser': postgres('--maintenance-db'),
  createuser: postgres('-c -g'),
  vacuumdb: postgres('-d --dbname --maintenance-db -j -P -t'),
  'mysql mariadb': mysql(
    '-D --database -e --execute --init-command',
    { write: '--tee' },
    escapes(MYSQL, '-e --execute --init-command'),
    (args) => args.values('--pager').flatMap(runScript),
  ),
  'mysqldump mariadb-dump': mysql('-w --where', {
    write:
      '-r --result-file --result_file -T --tab --dir --log-error --log_error',
  }),
  'mysqladmin mariadb-admin mysqlimport': mysql('-c'),
  'redis-cli valkey-cli redis-benchmark': client(
    {
      port: 6379,
      portOption: '-p',
      otherHosts: (args) =>
        args.has('--cluster')
          ? args.operands.filter((word) => /:\d+$|\./.test(word))
          : [],
    },
    {
      text: '-a -n -u --user --pass',
      read: '--eval --cert --key --cacert',
      write: '--rdb --functions-rdb',
    },
  ),
  'mongo mongosh mongodump mongorestore mongoimport mongoexport': client(
    MONGO,
    {
      text: '-u -p --eval --uri',
      write: '-o --out',
      attached: '--archive',
    },
    (args) =>
      args
        .values('--archive')
        .flatMap(args.program === 'mongorestore' ? read : write),
  ),
  'clickhouse-client': client(
    { port: 9000, portOption: '--port' },
    { text: '-q --query', write: '--history_file', script: '--pager' },
    escapes(MYSQL, '-q --query'),
  ),
  sqlite3: fileDatabase(escapes(SQLITE, '-cmd')),
  duckdb: fileDatabase(escapes(DUCKDB, '-cmd -c')),
  initdb: {
    abbreviates: true,
    text: '-A --auth -E --encoding -U --username -T --locale',
    read: '--pwfile -L',
    write: '-D --pgdata -X --waldir',
    operands: 'write',
    does: CODE,
  },
  pg_ctl: {
    abbreviates: true,
    write: '-D --pgdata -l --log',
    options: {
      '-p': launch,
      // They are pasted into a shell's command line.
      '-o --options': (words) => runScript(`postgres ${words}`),
    },
    does: CODE,
  },
  postgres: { write: '-D -r', options: { '-c': serverSetting }, does: CODE },
  'mysqld mariadbd mysqld_safe redis-server valkey-server mongod memcached etcd':
    {
      write: `--datadir --dbpath --dir --data-dir --logpath --logfile --log-error --pidfile --pid-file --pidfilepath
        --wal-dir --general-log-file`,
      code: '--loadmodule --plugin-dir --malloc-lib --crash-script',
      options: {
        '--replicaof --slaveof': (host) => reachEach(host.split(' ')[0] ?? ''),
        '--discovery --discovery-srv': () => [SOME_HOST],
      },
      does: CODE,
    },
  'dbmate goose migrate sqlx diesel atlas dbt sqitch': TOOL,
  'sqlcmd sqlplus cqlsh influx etcdctl kcat snowsql cockroach': CLIENT,
}))
