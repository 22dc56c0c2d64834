"use strict";
exports.id = 88;
exports.ids = [88];
exports.modules = {

/***/ 1088:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: function() { return /* binding */ main; }
});

// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/core/redact.js
var redact = __webpack_require__(319);
// EXTERNAL MODULE: ./.cache/compiled/core/tier.js
var tier = __webpack_require__(370);
// EXTERNAL MODULE: ./.cache/compiled/core/temporary-folder.js
var temporary_folder = __webpack_require__(9764);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/remove-tree.js
var remove_tree = __webpack_require__(2901);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./.cache/compiled/core/policy.js
var policy = __webpack_require__(348);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/run.js + 30 modules
var run = __webpack_require__(4678);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/spawner.js + 1 modules
var spawner = __webpack_require__(9446);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/storage.js + 1 modules
var sandbox_storage = __webpack_require__(9030);
// EXTERNAL MODULE: ./.cache/compiled/runner/environment.js
var environment = __webpack_require__(6716);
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
        const discarded = new external_node_stream_.PassThrough().resume();
        const storage = new sandbox_storage/* Storage */.w((0,external_node_fs_.mkdtempSync)(this.path('storage-')), this.sandbox.privilegeMethod);
        const request = {
            sandbox: this.sandbox,
            script: Buffer.from(script),
            workspace: this.path('workspace'),
            cwd: this.path('workspace'),
            runnerEnv,
            env: isControl ? runnerEnv : (0,environment/* filterEnvironment */._)(runnerEnv, []).env,
            liftEnv: {},
            storage,
            hidden: [this.path('readable/state')],
            disk: 'workspace',
            workspaceIsWritable: true,
            readable: [this.path('readable'), (0,external_node_path_.dirname)((0,external_node_path_.dirname)(process.execPath))],
            writable: [],
            fillsCaches: false,
            network: { hosts: [], ports: [] },
            gate: { programs: ['dd'], decide: () => ({ action: 'stop' }) },
            limits: { ...policy/* DEFAULT_POLICY */.zj.defaultRole.limits, time: 60, ...limits },
            caller: spawner/* THIS_PROCESS */.F,
            takesInput: false,
            stdout: discarded,
            stderr: 'stdout',
            forwardsSignals: false,
        };
        return (0,run/* runSandboxed */.y)(request).finally(() => storage.remove());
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
        id: 'address',
        text: 'The step has an address of its own, and a route that leads nowhere',
        from: 'isolated',
        // Nothing is sent: connecting a UDP socket only looks the route up.
        works: succeeds(`
      : > /dev/udp/192.0.2.1/9
      [[ $(< /proc/net/fib_trie) = *198.19.0.1* ]]`),
    },
    {
        id: 'own-proc',
        text: "A process's own files in /proc can be written, and no others",
        from: 'isolated',
        works: succeeds(`
      echo 1000 > /proc/self/oom_score_adj
      for file in /proc/{sys/kernel/core_pattern,sysrq-trigger,1/oom_score_adj}; do
        [ ! -w $file ]
      done`),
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
    const root = (0,temporary_folder/* makeTemporaryFolder */.w)('stepfence-');
    try {
        return await probe(new Decoys(root, sandbox, env));
    }
    finally {
        (0,remove_tree/* removeTree */.d)(root, sandbox.privilegeMethod);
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
// EXTERNAL MODULE: ./.cache/compiled/check/workspace.js
var workspace = __webpack_require__(9516);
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
    const { tier, privilegeMethod: way, obstacles } = sandbox;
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
function asJson({ tier, privilegeMethod: way, obstacles }, checks) {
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
    const sandbox = await (0,probe/* findSandbox */.n)({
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


/***/ })

};
;