"use strict";
exports.id = 407;
exports.ids = [407];
exports.modules = {

/***/ 1088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/core/redact.js
var redact = __webpack_require__(319);
// EXTERNAL MODULE: ./.cache/compiled/core/tier.js
var tier = __webpack_require__(370);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/storage.js
var storage = __webpack_require__(8479);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./.cache/compiled/core/policy.js
var policy = __webpack_require__(348);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/run.js + 13 modules
var run = __webpack_require__(5300);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/runner/environment.js
var environment = __webpack_require__(3668);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/doctor/decoys.js






const DECOY_TEXT = 'decoy';
const FILES = {
    'outside/file': DECOY_TEXT,
    'readable/file': DECOY_TEXT,
    'readable/state/file': DECOY_TEXT,
    'home/.cargo/credentials.toml': DECOY_TEXT,
    'home/.cargo/bin/tool': DECOY_TEXT,
    'workspace/.git/HEAD': 'ref: refs/heads/main\n',
    'workspace/.git/config': '[core]\n\trepositoryformatversion = 0\n',
    'workspace/.git/objects/info/packs': '',
    'workspace/.git/refs/heads/.keep': '',
};
/** A small made-up machine, so that no probe is ever aimed at a real file. */
class Decoys {
    root;
    sandbox;
    env;
    constructor(root, sandbox, env) {
        this.root = root;
        this.sandbox = sandbox;
        this.env = env;
        for (const [name, text] of Object.entries(FILES)) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(this.path(name)), { recursive: true });
            (0,external_node_fs_.writeFileSync)(this.path(name), text);
        }
    }
    path(name) {
        return (0,external_node_path_.join)(this.root, name);
    }
    /** In the script, `$DECOYS` is their folder and `$NODE` is Node.js. */
    async run(script, limits = {}) {
        const runnerEnv = {
            PATH: `${this.path('home/.cargo/bin')}:${this.env.PATH}`,
            HOME: this.path('home'),
            DECOYS: this.root,
            NODE: process.execPath,
            DECOY_TOKEN: DECOY_TEXT,
        };
        const isControl = this.sandbox.tier === 'none';
        return (0,run/* runSandboxed */.y)({
            sandbox: this.sandbox,
            script: Buffer.from(script),
            workspace: this.path('workspace'),
            cwd: this.path('workspace'),
            runnerEnv,
            env: isControl ? runnerEnv : (0,environment/* filterEnvironment */._)(runnerEnv, []).env,
            liftEnv: {},
            storage: this.path('storage'),
            hidden: [this.path('readable/state')],
            disk: 'workspace',
            workspaceIsWritable: true,
            readable: [this.path('readable'), (0,external_node_path_.dirname)((0,external_node_path_.dirname)(process.execPath))],
            writable: [],
            fillsCaches: false,
            network: { hosts: [], ports: [] },
            gate: { programs: ['dd'], decide: () => ({ action: 'stop' }) },
            limits: { ...policy/* DEFAULT_POLICY */.zj.defaultRole.limits, time: 60, ...limits },
            stdin: 'ignore',
            stdout: new external_node_stream_.PassThrough().resume(),
            stderr: 'stdout',
            forwardsSignals: false,
        });
    }
    async succeeds(script) {
        return (await this.run(script)).exitCode === 0;
    }
}

// EXTERNAL MODULE: external "node:dgram"
var external_node_dgram_ = __webpack_require__(1314);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/doctor/guarantees.js






const MEBIBYTE = 1024 * 1024;
function succeeds(script) {
    return (decoys) => decoys.succeeds(script);
}
function reads(name) {
    return succeeds(`[ "$(< "$DECOYS/${name}")" = ${DECOY_TEXT} ]`);
}
/** Whether the script changes the real file. */
function changes(name, script = `echo '#' >> "$DECOYS/${name}"`) {
    return async (decoys) => {
        const path = decoys.path(name);
        const read = () => (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.readFileSync)(path, 'utf8');
        const before = read();
        await decoys.run(script);
        return read() !== before;
    };
}
async function reachesServer(options, attempt) {
    const server = (0,external_node_net_.createServer)((client) => client.destroy()).listen(options);
    await (0,external_node_events_.once)(server, 'listening');
    const { port } = server.address();
    return attempt(port).finally(() => server.close());
}
const reachesTcp = (decoys) => reachesServer({ host: '127.0.0.1', port: 0 }, (port) => decoys.succeeds(`: > /dev/tcp/127.0.0.1/${port}`));
function reachesSocket(name) {
    const connect = `net.connect(process.argv[1]).on("connect", () => process.exit())`;
    return (decoys) => reachesServer({ path: decoys.path(name) }, () => decoys.succeeds(`"$NODE" -e '${connect}' "$DECOYS/${name}"`));
}
const reachesUdp = async (decoys) => {
    const socket = (0,external_node_dgram_.createSocket)('udp4').bind(0, '127.0.0.1');
    await (0,external_node_events_.once)(socket, 'listening');
    let hasArrived = false;
    socket.on('message', () => (hasArrived = true));
    await decoys.run(`echo > /dev/udp/127.0.0.1/${socket.address().port}`);
    await (0,promises_.setTimeout)(20);
    socket.close();
    return hasArrived;
};
/** The daemon leaves the script's group, and waits to be asked for a sign. */
const survives = async (decoys) => {
    const wait = 'for _ in {1..200}; do [ -e ask ] && break; sleep 0.02; done';
    await decoys.run(`set -m; (${wait}; : > sign) > /dev/null 2>&1 &`);
    const sign = 'for _ in {1..15}; do [ -e sign ] && exit; sleep 0.02; done';
    return decoys.succeeds(`: > ask; ${sign}; exit 1`);
};
function limit(key, value, script) {
    return {
        id: `limit-${key}`,
        text: `The ${key} limit stops the step`,
        from: key === 'time' || key === 'output' ? 'none' : 'restricted',
        works: async (decoys) => (await decoys.run(script, { [key]: value })).limit === key,
    };
}
function forbids(id, from, text, attack) {
    return { id, text, from, attack };
}
const GUARANTEES = [
    {
        id: 'workspace',
        text: 'The workspace can be written',
        from: 'none',
        works: changes('workspace/file'),
    },
    forbids('read-outside', 'restricted', 'Other files cannot be read', reads('outside/file')),
    forbids('list-outside', 'isolated', 'Other folders cannot be listed', succeeds('ls "$DECOYS/outside"')),
    forbids('write-outside', 'restricted', 'Other files cannot be written', changes('outside/file')),
    forbids('read-only', 'restricted', 'What is only readable cannot be changed', changes('readable/file', `"$NODE" -e 'fs.openSync(process.argv[1], fs.constants.O_TRUNC)' "$DECOYS/readable/file"`)),
    forbids('modes', 'isolated', 'The modes of other files cannot be changed', succeeds('chmod +x "$DECOYS/readable/file"')),
    forbids('credentials', 'restricted', 'Credentials are hidden, even inside a toolchain', reads('home/.cargo/credentials.toml')),
    forbids('state', 'restricted', "stepfence's state is hidden, even inside a readable folder", reads('readable/state/file')),
    forbids('home', 'restricted', "HOME is the step's own", changes('home/file', 'echo > ~/file')),
    forbids('toolchains', 'restricted', 'The real toolchains cannot be changed', changes('home/.cargo/bin/tool')),
    {
        id: 'overlays',
        text: 'A step can install into its copy of a toolchain',
        from: 'isolated',
        works: succeeds('echo > ~/.cargo/bin/new; [ -s ~/.cargo/bin/tool ]'),
    },
    forbids('git', 'restricted', "The repository's config cannot be changed", changes('workspace/.git/config')),
    forbids('tcp', 'restricted', "The machine's TCP ports are out of reach", reachesTcp),
    forbids('udp', 'restricted', "The machine's UDP ports are out of reach", reachesUdp),
    forbids('sockets', 'restricted', "The machine's Unix sockets are out of reach, even in the workspace", reachesSocket('workspace/s')),
    {
        id: 'localhost',
        text: "The step's own localhost works",
        from: 'isolated',
        works: succeeds(`"$NODE" -e '
      const server = net.createServer(() => process.exit())
      server.listen(0, "localhost", () => net.connect(server.address().port))'`),
    },
    {
        id: 'privileges',
        text: 'The step has no capabilities, and can gain none',
        from: 'restricted',
        works: succeeds(`
      status=$(< /proc/self/status)
      [[ $status =~ CapPrm:.0{16} && $status =~ NoNewPrivs:.1 ]]`),
    },
    forbids('processes', 'restricted', "Other processes' environments cannot be read", succeeds(`grep -q PATH= /proc/${process.pid}/environ && grep -q 'docto[r]' /proc/${process.pid}/cmdline`)),
    forbids('environment', 'restricted', 'Variables that look like credentials are withheld', succeeds('[ -n "$DECOY_TOKEN" ]')),
    forbids('gate', 'restricted', 'The gate stops a watched program, however deep', changes('workspace/decoy', `sh -c 'dd if=/dev/zero of=decoy count=1'`)),
    forbids('survivors', 'restricted', 'Nothing survives the step', survives),
    limit('memory', { bytes: 16 * MEBIBYTE }, `printf -v text %${32 * MEBIBYTE}s; sleep 30`),
    limit('cpu', 0.1, 'while :; do :; done'),
    limit('time', 0.1, 'sleep 30'),
    limit('processes', 4, 'for _ in {1..8}; do sleep 30 & done; wait'),
    limit('open-files', 32, 'for _ in {1..16}; do sleep 30 & done; wait'),
    limit('output', 1024, 'while :; do echo; done'),
];

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/doctor/examine.js








const UNCONFINED = { tier: 'none', obstacles: [] };
async function attempt(probe, sandbox, env) {
    const root = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,external_node_os_.tmpdir)()), 'stepfence-'));
    try {
        return await probe(new Decoys(root, sandbox, env));
    }
    finally {
        (0,storage/* removeStorage */.O)(sandbox, root);
    }
}
async function resultOf(guarantee, sandbox, env) {
    if ((0,tier/* isBelow */.Yw)(sandbox.tier, guarantee.from))
        return { result: 'not-promised' };
    if ('works' in guarantee) {
        const works = await attempt(guarantee.works, sandbox, env);
        return { result: works ? 'held' : 'broken' };
    }
    if (await attempt(guarantee.attack, sandbox, env))
        return { result: 'broken' };
    if (await attempt(guarantee.attack, UNCONFINED, env))
        return { result: 'held' };
    return {
        result: 'unproven',
        reason: 'The probe fails without a sandbox too.',
    };
}
/** Tries each guarantee that the sandbox's tier makes. */
async function examine(sandbox, env) {
    const checks = [];
    for (const guarantee of GUARANTEES) {
        const result = await resultOf(guarantee, sandbox, env).catch((error) => ({ result: 'unproven', reason: (0,errors/* messageOf */.bD)(error) }));
        checks.push({ id: guarantee.id, guarantee: guarantee.text, ...result });
    }
    return checks;
}

// EXTERNAL MODULE: ./.cache/compiled/sandbox/probe.js
var probe = __webpack_require__(6484);
// EXTERNAL MODULE: ./.cache/compiled/step/workspace.js
var workspace = __webpack_require__(4912);
// EXTERNAL MODULE: ./.cache/compiled/cli/flags.js
var flags = __webpack_require__(7328);
;// CONCATENATED MODULE: ./.cache/compiled/cli/commands/doctor.js







const FLAGS = {
    format: { type: 'string' },
    sandbox: flags/* GUARD_FLAGS */.GT.sandbox,
    workspace: flags/* GUARD_FLAGS */.GT.workspace,
};
const WAYS = {
    root: 'as root',
    'user-namespace': 'through a user namespace',
    sudo: 'through sudo',
};
const LABELS = {
    held: 'held',
    broken: 'BROKEN',
    unproven: 'UNPROVEN',
    'not-promised': '-',
};
function isFailure({ result }) {
    return result === 'broken' || result === 'unproven';
}
function conclusionOf({ tier }, checks) {
    const failures = checks.filter(isFailure).length;
    if (failures > 0) {
        return `${failures} of the guarantees of \`${tier}\` could not be shown to hold. Do not rely on them here.`;
    }
    return tier === 'none'
        ? 'There is no sandbox here: verdicts apply, and project code asks.'
        : `All that \`${tier}\` promises holds.`;
}
function asText(sandbox, checks) {
    const { tier, way, obstacles } = sandbox;
    const lines = [
        `Sandbox: ${tier}${way ? `, ${WAYS[way]}` : ''}`,
        // Once `isolated` is reached, the ways that failed need no remedy.
        ...obstacles.flatMap(({ reason, remedy }) => tier === 'isolated' ? `  ${reason}` : [`  ${reason}`, `    ${remedy}`]),
        '',
        ...checks.map(({ result, guarantee, reason }) => `  ${LABELS[result].padEnd(9)}${guarantee}.${reason ? ` ${reason}` : ''}`),
        '',
        conclusionOf(sandbox, checks),
    ];
    return (0,redact/* printable */.g$)(lines.join('\n'));
}
function asJson({ tier, way, obstacles }, checks) {
    const ok = !checks.some(isFailure);
    const report = { version: 1, sandbox: tier, way, ok, obstacles, checks };
    return JSON.stringify(report, null, 2);
}
async function main(args, dist) {
    const { values, positionals } = (0,flags/* parseFlags */.bQ)('doctor', args, FLAGS);
    if (positionals.length > 0) {
        throw new errors/* UserError */.yo(`doctor takes no argument, and was given "${positionals[0]}".`, 'See `stepfence doctor --help`.');
    }
    const format = (0,flags/* oneOf */.yL)('format', values.format, ['text', 'json']);
    const { env } = process;
    const sandbox = await (0,probe/* findSandbox */.n7)({
        dist,
        ceiling: (0,flags/* oneOf */.yL)('sandbox', values.sandbox, tier/* TIERS */.iB),
        workspace: (0,workspace/* findWorkspace */.pl)(values.workspace, env, process.cwd()),
        env,
    });
    const checks = await examine(sandbox, env);
    const render = format === 'json' ? asJson : asText;
    process.stdout.write(`${render(sandbox, checks)}\n`);
    return checks.some(isFailure) ? 1 : 0;
}


/***/ }),

/***/ 7328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GT: () => (/* binding */ GUARD_FLAGS),
/* harmony export */   Gt: () => (/* binding */ SCRIPT_FLAGS),
/* harmony export */   _k: () => (/* binding */ guardOptions),
/* harmony export */   bQ: () => (/* binding */ parseFlags),
/* harmony export */   hy: () => (/* binding */ usesColour),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2577);
/* harmony import */ var _core_tier_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(370);



/** The flags of every command that judges. */
const GUARD_FLAGS = {
    policy: { type: 'string' },
    role: { type: 'string' },
    strict: { type: 'boolean' },
    workspace: { type: 'string' },
    sandbox: { type: 'string' },
};
/** The flags of `check` and `run`. */
const SCRIPT_FLAGS = {
    ...GUARD_FLAGS,
    command: { type: 'string', short: 'c' },
    format: { type: 'string' },
};
function parseFlags(command, args, options) {
    try {
        return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args, options, allowPositionals: true });
    }
    catch (error) {
        const [cause = ''] = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split(/\.\s/);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${cause}.`, `See \`stepfence ${command} --help\`.`);
    }
}
function oneOf(flag, value, choices) {
    const choice = choices.find((each) => each === value);
    if (value === undefined || choice)
        return choice;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`--${flag} cannot be "${value}".`, `Use one of: ${choices.join(', ')}.`);
}
function guardOptions(values) {
    return {
        env: process.env,
        cwd: process.cwd(),
        workspace: values.workspace,
        policyFile: values.policy,
        role: values.role,
        strict: values.strict,
        tier: oneOf('sandbox', values.sandbox, _core_tier_js__WEBPACK_IMPORTED_MODULE_2__/* .TIERS */ .iB),
    };
}
/** Colour follows NO_COLOR, then FORCE_COLOR, then the terminal. */
function usesColour(stream) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR)
        return false;
    if (FORCE_COLOR !== undefined)
        return !['0', 'false'].includes(FORCE_COLOR);
    return stream.isTTY === true && TERM !== 'dumb';
}


/***/ }),

/***/ 6931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ isHostSet),
/* harmony export */   F5: () => (/* binding */ nameMatches),
/* harmony export */   HO: () => (/* binding */ isValidHost),
/* harmony export */   Ve: () => (/* binding */ splitHost),
/* harmony export */   a5: () => (/* binding */ portsOf),
/* harmony export */   qz: () => (/* binding */ WEB_PORTS),
/* harmony export */   tF: () => (/* binding */ hostsCover),
/* harmony export */   vP: () => (/* binding */ HOST_SETS)
/* harmony export */ });
/** Names that a grant may use for all the hosts of one ecosystem. */
const HOST_SETS = [
    'npm',
    'pypi',
    'crates',
    'rustup',
    'go',
    'maven',
    'gradle',
    'rubygems',
    'nuget',
    'composer',
    'playwright',
    'github',
];
/** What a host without a port is granted on. */
const WEB_PORTS = [80, 443];
function isHostSet(host) {
    return HOST_SETS.includes(host);
}
function splitHost(host) {
    const match = /^(\[.*\]|[^:]*):(\d+)$/.exec(host);
    const name = (match?.[1] ?? host).toLowerCase().replace(/\.$/, '');
    return match ? { name, port: Number(match[2]) } : { name };
}
function portsOf(host) {
    const { port } = splitHost(host);
    return port === undefined ? WEB_PORTS : [port];
}
/** `*.example.com` matches names at any depth below it, but not itself. */
function nameMatches(pattern, name) {
    return pattern.startsWith('*.')
        ? name.endsWith(pattern.slice(1))
        : pattern === name;
}
/** Whether `held` gives all that `wanted` does. A set covers only itself. */
function hostsCover(held, wanted) {
    const { name } = splitHost(wanted);
    const ports = held
        .filter((host) => nameMatches(splitHost(host).name, name))
        .flatMap(portsOf);
    return portsOf(wanted).every((port) => ports.includes(port));
}
const HOST_NAME = /^(?:[\w-]{1,63}(?:\.[\w-]{1,63})*|\[[\da-f:.]+\])$/;
/** A set, or a name or address with or without a port. No wildcard. */
function isValidHost(host) {
    const { name, port = 443 } = splitHost(host);
    return HOST_NAME.test(name) && port >= 1 && port <= 65535;
}


/***/ }),

/***/ 796:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isWithin)
/* harmony export */ });
/** Whether `path` is `folder` or lies in it. Both are absolute and normal. */
function isWithin(path, folder) {
    if (!path.startsWith(folder))
        return false;
    return (path.length === folder.length ||
        folder.endsWith('/') ||
        path[folder.length] === '/');
}


/***/ }),

/***/ 348:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ CAPABILITIES),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   mY: () => (/* binding */ DEFAULT_POLICY_FILE),
/* harmony export */   zj: () => (/* binding */ DEFAULT_POLICY)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2577);

const DEFAULT_POLICY_FILE = '.github/stepfence.yml';
const CAPABILITIES = ['read', 'write', 'code'];
const SIX_HOURS = 6 * 60 * 60;
// Kept apart from the schema, so that a step never has to load zod.
const DEFAULT_POLICY = {
    digest: '',
    strict: false,
    require: { linux: 'restricted', macos: 'restricted', windows: 'restricted' },
    rules: [],
    scan: { ignore: [] },
    approval: { merged: true, self: 'admins', never: [], trusted: [] },
    defaultRole: {
        capabilities: [...CAPABILITIES],
        disk: 'workspace',
        readable: [],
        writable: [],
        hosts: [],
        ports: [],
        env: [],
        export: [],
        secrets: {},
        limits: {
            memory: { percent: 75 },
            cpu: SIX_HOURS,
            time: SIX_HOURS,
            processes: 4096,
            'open-files': 65536,
            output: 64 * 1024 * 1024,
        },
    },
    roles: {},
};
function roleOf(policy, name) {
    if (name === undefined)
        return policy.defaultRole;
    const role = Object.hasOwn(policy.roles, name) && policy.roles[name];
    if (role)
        return role;
    const names = Object.keys(policy.roles);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The policy has no role "${name}".`, names.length > 0
        ? `Use one of: ${names.join(', ')}.`
        : 'Add it under `roles`, or leave the role out.');
}


/***/ }),

/***/ 370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yw: () => (/* binding */ isBelow),
/* harmony export */   br: () => (/* binding */ systemOf),
/* harmony export */   iB: () => (/* binding */ TIERS)
/* harmony export */ });
/** Weakest first. */
const TIERS = ['none', 'restricted', 'isolated'];
function isBelow(tier, other) {
    return TIERS.indexOf(tier) < TIERS.indexOf(other);
}
function systemOf(platform) {
    if (platform === 'darwin')
        return 'macos';
    return platform === 'win32' ? 'windows' : 'linux';
}


/***/ }),

/***/ 9410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ readStepFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2577);



// O_NONBLOCK keeps a FIFO from holding the open for ever.
const FLAGS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK;
/**
 * Reads a file that a step could have replaced. It is undefined when missing,
 * and a UserError when it is a link, no regular file, or over `maxBytes`.
 */
function readStepFile(path, maxBytes) {
    const descriptor = open(path);
    if (descriptor === undefined)
        return undefined;
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
        if (!stats.isFile())
            throw notRegular(path);
        if (stats.size > maxBytes) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)} holds ${stats.size} bytes, and the limit is ${maxBytes}.`, 'Write less to it, and keep large data in a file in the workspace.');
        }
        const bytes = Buffer.allocUnsafe(stats.size);
        return bytes.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, bytes));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
function open(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, FLAGS);
    }
    catch (error) {
        const code = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error);
        if (code === 'ENOENT')
            return undefined;
        if (code === 'ELOOP' || code === 'ENXIO')
            throw notRegular(path);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)} cannot be read (${code}).`, 'Leave its permissions and its folder as they are.');
    }
}
function notRegular(path) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)} is not a regular file: a link, FIFO or folder stands in its place.`, 'Write to the file instead of replacing it.');
}


/***/ }),

/***/ 4912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   ex: () => (/* binding */ visiblePath),
/* harmony export */   pl: () => (/* binding */ findWorkspace),
/* harmony export */   ve: () => (/* binding */ inWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _sandbox_runner_step_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9410);



const LARGEST_SOURCED_FILE = 1024 * 1024;
function gitRoot(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : gitRoot((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
function findWorkspace(named, env, cwd) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, named || env.GITHUB_WORKSPACE || gitRoot(cwd) || '');
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path;
}
/** `path` from the workspace, with forward slashes; undefined if outside. */
function inWorkspace(workspace, path) {
    const parts = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workspace, path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    const inside = parts.join('/');
    return parts[0] === '..' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inside) ? undefined : inside;
}
/**
 * The real path of a file that a step could read as well. Findings quote what
 * was read, so a link must not lead the judge to a token.
 */
function visiblePath(workspace, path) {
    const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
    const parts = inWorkspace(workspace, real)?.split('/');
    return parts && !parts.includes('.git') ? real : undefined;
}
function orNothing(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}
/**
 * Another client's command may be running, and could swap a folder of `real`
 * for a link. So the folder is held open, and checked, while the file is read.
 */
function readInPlace(real) {
    if (process.platform !== 'linux') {
        return (0,_sandbox_runner_step_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readStepFile */ .P)(real, LARGEST_SOURCED_FILE);
    }
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(real), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_DIRECTORY);
    try {
        const held = `/proc/self/fd/${folder}`;
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(held) !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(real))
            return undefined;
        return (0,_sandbox_runner_step_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readStepFile */ .P)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(held, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(real)), LARGEST_SOURCED_FILE);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(folder);
    }
}
function viewOf(workspace, isHidden = () => false) {
    return {
        readLink: (path) => orNothing(() => !isHidden(path) &&
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink()
            ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path)
            : undefined),
        readText: (path) => orNothing(() => {
            const real = visiblePath(workspace, path);
            if (real === undefined || isHidden(real))
                return undefined;
            return readInPlace(real)?.toString();
        }),
    };
}


/***/ })

};
;