"use strict";
exports.id = 944;
exports.ids = [944];
exports.modules = {

/***/ 1435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ chooseSandbox),
/* harmony export */   M: () => (/* binding */ requireJobState)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2577);
/* harmony import */ var _core_tier_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(370);
/* harmony import */ var _sandbox_probe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6484);



/** In Actions, the workspace's policy is the pull request's and cannot serve. */
function requireJobState({ guard, job }) {
    if (job || guard.env.GITHUB_ACTIONS !== 'true')
        return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('This job has no stepfence state, so its policy and approvals are unknown.', 'Put `uses: OWNER/stepfence@v1` before this step.');
}
/** The job's sandbox if it is within the guard's tier, or else a new probe's. */
async function chooseSandbox({ guard, job }, dist) {
    const { tier: ceiling, workspace, env } = guard;
    const probed = job?.state.sandbox;
    if (probed && !(0,_core_tier_js__WEBPACK_IMPORTED_MODULE_2__/* .isBelow */ .Yw)(ceiling, probed.tier))
        return probed;
    return (0,_sandbox_probe_js__WEBPACK_IMPORTED_MODULE_1__/* .findSandbox */ .n7)({ dist: job?.dist ?? dist, ceiling, workspace, env });
}


/***/ }),

/***/ 4833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ reportOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   nT: () => (/* binding */ isOpen)
/* harmony export */ });
function isOpen(finding) {
    return finding.verdict === 'deny' || !finding.approved;
}
function verdictOf(findings) {
    if (findings.some((finding) => finding.verdict === 'deny'))
        return 'deny';
    return findings.some(isOpen) ? 'ask' : 'allow';
}
function reportOf(findings, run) {
    const verdict = verdictOf(findings);
    return { version: 1, verdict, findings, ...(run && { run }) };
}


/***/ }),

/***/ 508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ deliver),
/* harmony export */   j: () => (/* binding */ appendOutputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _command_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4630);
/* harmony import */ var _pairs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3400);



const RESERVED_OUTPUTS = ['VERDICT', 'EXIT-CODE', 'SANDBOX', 'REPORT'];
/** Variables that choose what a later, unguarded program loads or trusts. */
const LOADER_VARIABLE = new RegExp(`^(${[
    'PATH|PATHEXT|COMSPEC|HOME|XDG_CONFIG_(HOME|DIRS)|TMPDIR',
    'ENV|BASH_.*|BASHOPTS|SHELL|SHELLOPTS|CDPATH|IFS|PS4|PROMPT_COMMAND|ZDOTDIR',
    'LD_.*|DYLD_.*|GCONV_PATH|GLIBC_TUNABLES|LOCPATH|OPENSSL_(CONF|ENGINES|MODULES)',
    'NODE_(OPTIONS|PATH|COMPILE_CACHE|EXTRA_CA_CERTS|TLS_REJECT_UNAUTHORIZED)',
    'PYTHON(PATH|HOME|STARTUP|USERBASE|WARNINGS)|PERL5?(OPT|LIB)|RUBY(OPT|LIB)',
    '(JAVA_TOOL|_JAVA|JDK_JAVA)_OPTIONS|CLASSPATH|DOTNET_STARTUP_HOOKS',
    'GIT_(CONFIG.*|(COMMON_|TEMPLATE_)?DIR|EXEC_PATH|SSH(_COMMAND)?|ASKPASS)',
    'GIT_(EDITOR|PAGER|EXTERNAL_DIFF|PROXY_COMMAND)|TAR_OPTIONS',
    '(HTTPS?|ALL)_PROXY|SSL_CERT_(FILE|DIR)',
    '(ACTIONS|INPUT|STATE|STEPFENCE)_.*',
].join('|')})$`, 'i');
const MAX_NAMES_SHOWN = 10;
const MAX_NAME_LENGTH = 60;
/**
 * Passes a step's data to the runner's own files. Of its variables, only those
 * in `exported` go. Returns warnings about the rest.
 */
function deliver(data, runnerEnv, exported) {
    const [reserved, outputs] = split(data.outputs, (name) => RESERVED_OUTPUTS.includes(name.trim().toUpperCase()));
    const [loaders, ordinary] = split(data.env, (name) => LOADER_VARIABLE.test(name));
    const [variables, unlisted] = split(ordinary, (name) => exported.includes(name));
    appendOutputs(runnerEnv, outputs);
    append(runnerEnv, 'GITHUB_ENV', (0,_pairs_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPairs */ .h)(variables));
    append(runnerEnv, 'GITHUB_STEP_SUMMARY', data.summary);
    return [
        reserved.length > 0 &&
            `Dropped from GITHUB_OUTPUT: ${namesOf(reserved)}. stepfence sets these outputs itself, so use other names.`,
        unlisted.length > 0 &&
            `Only later guarded steps will see ${namesOf(unlisted)} from GITHUB_ENV. To pass a variable to all steps, list it under \`export\` in the policy.`,
        loaders.length > 0 &&
            `Only later guarded steps will see ${namesOf(loaders)} from GITHUB_ENV. A variable that chooses what programs load is never passed to the runner.`,
        data.path.length > 0 &&
            'Only later guarded steps will see the folders added to GITHUB_PATH.',
    ].filter((warning) => warning !== false);
}
function appendOutputs(runnerEnv, pairs) {
    append(runnerEnv, 'GITHUB_OUTPUT', (0,_pairs_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPairs */ .h)(pairs));
}
function append(runnerEnv, variable, text) {
    const path = runnerEnv[variable];
    if (!path || text === '')
        return;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(path, text);
    }
    catch (error) {
        throw (0,_command_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeFailure */ .EU)(`The runner's ${variable} file`, error);
    }
}
function split(pairs, matches) {
    return [
        pairs.filter(([name]) => matches(name)),
        pairs.filter(([name]) => !matches(name)),
    ];
}
/** The step chose these names, and the runner reads the log for commands. */
function namesOf(pairs) {
    const names = [...new Set(pairs.map(([name]) => name))];
    const shown = names
        .slice(0, MAX_NAMES_SHOWN)
        .map((name) => name.slice(0, MAX_NAME_LENGTH).replace(/[^\w.-]/g, '?'))
        .join(', ');
    const more = names.length - MAX_NAMES_SHOWN;
    return more > 0 ? `${shown} and ${more} more` : shown;
}


/***/ }),

/***/ 110:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N7: () => (/* binding */ NOTHING_CARRIED),
/* harmony export */   R: () => (/* binding */ carryOn),
/* harmony export */   zD: () => (/* binding */ withCarried)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

const NOTHING_CARRIED = { env: [], path: [] };
function carryOn(carried, written, runnerEnv) {
    const variables = new Map(carried.env.map((entry) => [entry.name, entry]));
    for (const [name, value] of written.env) {
        variables.set(name, { name, value, over: runnerEnv[name] });
    }
    const path = new Set([...written.path.toReversed(), ...carried.path]);
    return { env: [...variables.values()], path: [...path] };
}
/** `env`, with what earlier guarded steps left for this one. */
function withCarried(env, carried, runnerEnv) {
    // A value that the runner has changed since is a step's own `env:`, or a
    // later step's, and either would win without stepfence too.
    const current = carried.env.filter(({ name, over }) => [undefined, over].includes(runnerEnv[name]));
    const merged = {
        ...env,
        ...Object.fromEntries(current.map(({ name, value }) => [name, value])),
    };
    if (carried.path.length === 0)
        return merged;
    const path = [...carried.path, merged.PATH].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
    return { ...merged, PATH: path };
}


/***/ }),

/***/ 6884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var _sandbox_runner_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3668);
/* harmony import */ var _state_carried_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(110);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6608);



function without(env, names) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}
function environmentOf(guard, job) {
    const secrets = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretNames */ .XG)(guard.policy).filter((name) => name in guard.env);
    const { env: runner, withheld } = (0,_sandbox_runner_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .filterEnvironment */ ._)(without(guard.env, secrets), guard.role.env);
    const carried = job?.carried() ?? _state_carried_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING_CARRIED */ .N7;
    return {
        runner,
        trusted: without(runner, carried.env.map(({ name }) => name)),
        script: (0,_state_carried_js__WEBPACK_IMPORTED_MODULE_1__/* .withCarried */ .zD)(runner, carried, guard.env),
        withheld: [...withheld, ...secrets].sort(),
    };
}


/***/ }),

/***/ 9093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kv: () => (/* binding */ runContextOf),
/* harmony export */   pW: () => (/* binding */ previewStep),
/* harmony export */   u2: () => (/* binding */ settler)
/* harmony export */ });
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(742);
/* harmony import */ var _judge_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1560);
/* harmony import */ var _sandbox_runner_command_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4630);
/* harmony import */ var _approve_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5208);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8317);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6884);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3687);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3357);








/** The context of a script that is about to run: its variables are known. */
function runContextOf(guard, source, { script }) {
    const context = (0,_check_js__WEBPACK_IMPORTED_MODULE_2__/* .contextOf */ .Vm)(guard, source);
    // These are made for each step, so their real paths must not enter an id.
    const commandFiles = _sandbox_runner_command_files_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_FILE_VARIABLES */ .X6.filter((name) => guard.env[name]).map((name) => [name, `${context.runnerTemp ?? '/tmp'}/${name}`]);
    const secrets = Object.keys(guard.role.secrets).map((name) => [name, _core_word_js__WEBPACK_IMPORTED_MODULE_6__/* .UNKNOWN */ .HV]);
    return {
        ...context,
        env: {
            ...script,
            ...Object.fromEntries([...commandFiles, ...secrets]),
            ...context.env,
        },
        envIsComplete: true,
    };
}
/** Returns what makes a finding of a step's concern, approved if it can be. */
function settler(guard, source, { trusted }) {
    const { approvals } = guard;
    const isMerged = (0,_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standsIn */ .B)(approvals.merged, guard, source, trusted);
    const committed = approvals.all?.scripts ?? [];
    const isCommitted = (0,_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standsIn */ .B)(committed, guard, source, trusted);
    let identify;
    return (concern) => {
        identify ??= (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .identifier */ .Cv)(guard, source);
        const finding = identify(concern);
        if (concern.verdict === 'deny')
            return { concern, finding };
        const by = (0,_approve_js__WEBPACK_IMPORTED_MODULE_7__/* .approverOf */ .hE)({ concern, finding }, approvals, () => isCommitted(concern)) ??
            (!(0,_approve_js__WEBPACK_IMPORTED_MODULE_7__/* .needsPerson */ .z6)(concern, approvals) && isMerged(concern)
                ? 'merged text'
                : (0,_approve_js__WEBPACK_IMPORTED_MODULE_7__/* .scanApproverOf */ .yw)(finding, approvals.scanned));
        return { concern, finding: (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .approvedBy */ .vU)(finding, by) };
    };
}
/** The findings that running this script now would give, before it starts. */
function previewStep(guard, source, job) {
    const environment = (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .environmentOf */ .p)(guard, job);
    const settle = settler(guard, source, environment);
    const context = runContextOf(guard, source, environment);
    return (0,_judge_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeScript */ .v)(source.text, context).map((it) => settle(it).finding);
}


/***/ }),

/***/ 4039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ openGuard)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.cache/compiled/core/approvals.js
var approvals = __webpack_require__(1004);
;// CONCATENATED MODULE: ./.cache/compiled/core/environment.js
/**
 * A step's `env:` reaches stepfence's own process, where these would load the
 * workspace's code outside the sandbox. Whoever starts stepfence in a job
 * renames them, and the script gets them back.
 */
const environment_LOADER_VARIABLES = (/* unused pure expression or super */ null && ([
    'NODE_OPTIONS',
    'NODE_PATH',
    'NODE_COMPILE_CACHE',
    'NODE_V8_COVERAGE',
    'NODE_EXTRA_CA_CERTS',
    'OPENSSL_CONF',
    'LD_PRELOAD',
    'LD_AUDIT',
    'LD_LIBRARY_PATH',
]));
const environment_ASIDE_PREFIX = 'STEPFENCE_ASIDE_';
function restoreLoaderVariables(env) {
    return Object.fromEntries(Object.entries(env).map(([name, value]) => [
        name.startsWith(environment_ASIDE_PREFIX) ? name.slice(environment_ASIDE_PREFIX.length) : name,
        value,
    ]));
}

// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/core/id.js
var id = __webpack_require__(3975);
// EXTERNAL MODULE: ./.cache/compiled/core/policy.js
var core_policy = __webpack_require__(348);
// EXTERNAL MODULE: ./.cache/compiled/state/carried.js
var carried = __webpack_require__(110);
;// CONCATENATED MODULE: ./.cache/compiled/state/install.js



// Not `cp`: it would keep the modes of a read-only or bit-stripped source.
function copyFiles(from, to, mode) {
    mkdirSync(to, { recursive: true });
    if (!existsSync(from))
        return;
    for (const entry of readdirSync(from, { withFileTypes: true })) {
        if (entry.isDirectory())
            continue;
        copyFileSync(join(from, entry.name), join(to, entry.name));
        chmodSync(join(to, entry.name), mode);
    }
}
function quoted(path) {
    return `'${path.replaceAll("'", `'\\''`)}'`;
}
function shellShim({ folder, cli }) {
    // -p keeps bash from reading BASH_ENV. dash drops variables with odd names.
    const shell = existsSync('/bin/bash') ? '/bin/bash -p' : '/bin/sh';
    const setAside = LOADER_VARIABLES.map((name) => `[ -z "\${${name}+set}" ] || { export ${ASIDE_PREFIX}${name}="$${name}"; unset ${name}; }`);
    // Without this, a caller that clears the environment would lose the policy.
    const findJob = `export RUNNER_TEMP=${quoted(dirname(folder))}`;
    const start = `exec ${quoted(process.execPath)} ${quoted(cli)} "$@"`;
    return [`#!${shell}`, ...setAside, findJob, start, ''].join('\n');
}
/** Copies the command-line tool, and writes the `stepfence` that starts it. */
function install_installCopy(source, places) {
    const { bin, dist, cli } = places;
    copyFiles(join(source, 'cli'), join(dist, 'cli'), 0o644);
    copyFiles(join(source, 'native'), join(dist, 'native'), 0o755);
    mkdirSync(bin);
    writeFileSync(join(bin, 'stepfence'), shellShim(places), { mode: 0o755 });
    if (process.platform === 'win32') {
        const start = `@"${process.execPath}" "${cli}" %*\r\n`;
        writeFileSync(join(bin, 'stepfence.cmd'), start);
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/state/job.js





const STATE = 'state.json';
const RECORDS = 'records.jsonl';
const CARRIED = 'carried.json';
/** The folder that a job's steps share. No guarded script can see it. */
class Job {
    folder;
    state;
    /** For PATH: holds the `stepfence` shim. */
    bin;
    /** The job's own copy of the product, which no step can change. */
    dist;
    cli;
    /** The guarded steps' HOME, temporary folders and overlays. */
    storage;
    constructor(folder, state) {
        this.folder = folder;
        this.state = state;
        this.bin = (0,external_node_path_.join)(folder, 'bin');
        this.dist = (0,external_node_path_.join)(folder, 'dist');
        this.cli = (0,external_node_path_.join)(this.dist, 'cli', 'index.js');
        this.storage = (0,external_node_path_.join)(folder, 'storage');
    }
    update(state) {
        this.replace(STATE, state);
        this.state = state;
    }
    record(record) {
        (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(this.folder, RECORDS), `${JSON.stringify(record)}\n`);
    }
    records() {
        const path = (0,external_node_path_.join)(this.folder, RECORDS);
        const lines = (0,external_node_fs_.readFileSync)(path, 'utf8').split('\n').filter(Boolean);
        return lines.map((line) => parseOwn(line, path));
    }
    carried() {
        const path = (0,external_node_path_.join)(this.folder, CARRIED);
        return parseOwn((0,external_node_fs_.readFileSync)(path, 'utf8'), path);
    }
    carry(carried) {
        this.replace(CARRIED, carried);
    }
    /** A path with this name that nothing uses yet. */
    newFile(name) {
        return (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.folder, 'file-')), name);
    }
    replace(name, value) {
        const draft = (0,external_node_path_.join)(this.folder, `${name}.${process.pid}`);
        (0,external_node_fs_.writeFileSync)(draft, JSON.stringify(value));
        (0,external_node_fs_.renameSync)(draft, (0,external_node_path_.join)(this.folder, name));
    }
}
function parseOwn(text, path) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`The job's state in ${path} is damaged (${(0,errors/* messageOf */.bD)(error)}).`, 'Check that the disk is not full, and run the job again.');
    }
}
function jobFolder(env) {
    if (env.RUNNER_TEMP)
        return (0,external_node_path_.join)(env.RUNNER_TEMP, 'stepfence');
    throw new errors/* UserError */.yo('RUNNER_TEMP is not set, so the job has no place for its state.', 'Use the action in a GitHub Actions job, or use the `stepfence` command.');
}
function jobKey(env) {
    return [env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB].join('/');
}
function openJob(env) {
    if (!env.RUNNER_TEMP)
        return undefined;
    const folder = jobFolder(env);
    const path = (0,external_node_path_.join)(folder, STATE);
    if (!(0,external_node_fs_.existsSync)(path))
        return undefined;
    return new Job(folder, parseOwn((0,external_node_fs_.readFileSync)(path, 'utf8'), path));
}
/** Starts the job's state afresh, with its own copy of the product. */
function createJob(env, state, dist) {
    const job = new Job(jobFolder(env), state);
    rmSync(job.folder, { recursive: true, force: true });
    mkdirSync(job.storage, { recursive: true, mode: 0o700 });
    installCopy(dist, job);
    writeFileSync(join(job.folder, RECORDS), '');
    job.carry(NOTHING_CARRIED);
    job.update(state);
    return job;
}

// EXTERNAL MODULE: ./.cache/compiled/step/workspace.js
var step_workspace = __webpack_require__(4912);
;// CONCATENATED MODULE: ./.cache/compiled/step/open-guard.js









async function readPolicy(path, name) {
    let text;
    try {
        text = (0,external_node_fs_.readFileSync)(path, 'utf8');
    }
    catch (error) {
        throw new errors/* UserError */.yo(`Cannot read the policy ${name} (${(0,errors/* codeOf */.$N)(error)}).`, 'Name a readable YAML file with --policy.');
    }
    const { loadPolicy } = await Promise.all(/* import() */[__webpack_require__.e(514), __webpack_require__.e(896), __webpack_require__.e(378)]).then(__webpack_require__.bind(__webpack_require__, 9378));
    return loadPolicy(text, name);
}
async function findPolicy({ policyFile, cwd }, workspace, job) {
    if (policyFile !== undefined) {
        return readPolicy((0,external_node_path_.resolve)(cwd, policyFile), policyFile);
    }
    if (job)
        return job.state.policy;
    const path = (0,external_node_path_.join)(workspace, core_policy/* DEFAULT_POLICY_FILE */.mY);
    return (0,external_node_fs_.existsSync)(path)
        ? readPolicy(path, core_policy/* DEFAULT_POLICY_FILE */.mY)
        : core_policy/* DEFAULT_POLICY */.zj;
}
/** In a job, the job's policy and approvals; elsewhere, the workspace's policy. */
async function openGuard(options) {
    const env = restoreLoaderVariables(options.env);
    const job = openJob(env);
    const state = job?.state;
    const named = options.workspace ?? state?.workspace;
    const workspace = (0,step_workspace/* findWorkspace */.pl)(named, env, options.cwd);
    const policy = await findPolicy(options, workspace, job);
    const guard = {
        workspace,
        env,
        policy,
        roleName: options.role,
        role: (0,core_policy/* roleOf */.kp)(policy, options.role),
        strict: Boolean(policy.strict || state?.strict || options.strict),
        tier: options.tier ?? 'isolated',
        scope: state?.scope ?? id/* LOCAL_SCOPE */.Xq,
        approvals: state?.approvals ?? approvals/* NO_APPROVALS */.J,
        files: (0,step_workspace/* viewOf */.du)(workspace),
    };
    const policyFile = options.policyFile ?? state?.policyFile ?? core_policy/* DEFAULT_POLICY_FILE */.mY;
    return { guard, job, policyFile };
}


/***/ }),

/***/ 1176:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/core/exit-codes.js
var exit_codes = __webpack_require__(3197);
// EXTERNAL MODULE: ./.cache/compiled/core/finding.js
var finding = __webpack_require__(4833);
// EXTERNAL MODULE: ./.cache/compiled/core/redact.js
var redact = __webpack_require__(319);
// EXTERNAL MODULE: ./.cache/compiled/judge/judge.js + 97 modules
var judge = __webpack_require__(1560);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./.cache/compiled/core/code-cache.js
/**
 * Where compiled code is kept between starts. It runs outside the sandbox, so
 * no step may see it, and TMPDIR has no say: that may lie in the workspace.
 */
function codeCacheFolder() {
    const uid = process.getuid?.();
    return uid === undefined ? undefined : `/tmp/.stepfence-code-${uid}`;
}

// EXTERNAL MODULE: ./.cache/compiled/core/hosts.js
var core_hosts = __webpack_require__(6931);
// EXTERNAL MODULE: ./.cache/compiled/programs/watched.js
var watched = __webpack_require__(2268);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/run.js + 13 modules
var run = __webpack_require__(5300);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./.cache/compiled/step/access.js


function placeOf(path, { workspace, env }) {
    const home = env.HOME || (0,external_node_os_.homedir)();
    return (0,external_node_path_.resolve)(workspace, path.replace(/^~(?=\/|$)/, home));
}
/** A redirection writes in place. A program may put a new file there instead. */
function replacementsOf({ concern: { words, grant } }) {
    const [program = '>'] = words;
    if (program.includes('>'))
        return [];
    const isRemoved = /(^|\/)rm(dir)?$/.test(program);
    return (grant?.writable ?? []).map((path) => ({ path, isRemoved }));
}
function accessOf(guard, judged) {
    const { role, roleName, approvals, tier } = guard;
    const place = (path) => placeOf(path, guard);
    // Only `isolated` can open a host or lift, and a step that never needed a
    // scanned line's grant must not fail for the lack of it.
    const scanned = roleName === undefined && tier === 'isolated'
        ? approvals.scanned.filter((line) => line.role === undefined)
        : [];
    const given = [
        ...judged.map(({ concern, finding }) => ({ ...concern, finding })),
        ...scanned.map((finding) => ({ ...finding, finding })),
    ].filter(({ finding }) => finding.approved);
    const grants = given.flatMap(({ grant }) => grant ?? []);
    const all = (key) => [
        ...new Set([...role[key], ...grants.flatMap((grant) => grant[key] ?? [])]),
    ];
    const ofRole = { hosts: role.hosts, writable: role.writable };
    return {
        hosts: all('hosts'),
        readable: role.readable.map(place),
        writable: all('writable').map(place),
        replacements: judged.flatMap(replacementsOf),
        lifts: given.flatMap(({ grant, liftTerms }) => liftTerms
            ? (grant?.lift ?? []).map((argv) => ({ argv, ...liftTerms }))
            : []),
        granted: [
            ...(role.hosts.length + role.writable.length > 0
                ? [{ grant: ofRole, by: 'the policy' }]
                : []),
            ...given.flatMap(({ finding: { grant, approvedBy = '' } }) => grant ? [{ grant, by: approvedBy }] : []),
        ],
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/runner/command-files.js
var command_files = __webpack_require__(4630);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/runner/deliver.js
var deliver = __webpack_require__(508);
// EXTERNAL MODULE: ./.cache/compiled/state/carried.js
var carried = __webpack_require__(110);
// EXTERNAL MODULE: ./.cache/compiled/step/secrets.js
var step_secrets = __webpack_require__(6608);
// EXTERNAL MODULE: ./.cache/compiled/step/standing.js
var standing = __webpack_require__(3357);
;// CONCATENATED MODULE: ./.cache/compiled/step/hand-over.js







function openHandOver(guard, source, parent, job) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(parent, 'commands-'));
    const files = (0,command_files/* openCommandFiles */.bx)(folder);
    return {
        folder,
        env: files.env,
        finish: () => {
            const data = files.read((0,step_secrets/* secretValues */.VX)(guard));
            if (data.env.length + data.path.length > 0) {
                job?.carry((0,carried/* carryOn */.R)(job.carried(), data, guard.env));
            }
            const merged = data.env.length > 0 ? (0,standing/* mergedExports */.Q)(guard, source) : [];
            const exported = [...guard.role.export, ...merged];
            return (0,deliver/* deliver */.c)(data, guard.env, exported);
        },
        discard: () => (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true }),
    };
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/proxy-variables.js
const PROXY_VARIABLE = /^((npm_config|yarn|cargo|global_agent|grpc)_)?((https?|ftp|all|no)_)?proxy$|^pip_proxy$/i;
/**
 * The relay uses the runner's proxy on the step's behalf. A client inside that
 * tried to would find no way to it, so the step is not given these.
 */
function isProxyVariable(name) {
    return name.includes('_') && PROXY_VARIABLE.test(name);
}

;// CONCATENATED MODULE: ./.cache/compiled/step/network.js



// Most steps name no set, and so never load the tables.
const loadSets = () => Promise.all(/* import() */[__webpack_require__.e(417), __webpack_require__.e(347)]).then(__webpack_require__.bind(__webpack_require__, 3347));
/** `env`, fit for the step's own network: the runner's mirrors, and no proxy. */
async function forOwnNetwork(env, granted, guard) {
    if (guard.tier !== 'isolated')
        return env;
    const direct = Object.entries(env).filter(([name]) => !isProxyVariable(name));
    const mirrors = granted.some(core_hosts/* isHostSet */.D7)
        ? await (await loadSets()).mirrorEnvironment(granted, guard.env, guard.workspace)
        : {};
    return {
        // npm's own look-up would become an ask in every step that fails.
        npm_config_update_notifier: 'false',
        ...Object.fromEntries(direct),
        ...mirrors,
    };
}
/**
 * Settles the hosts and the secrets together, since each host that a step can
 * reach is one that a secret could go to. `settledIds` are those of findings
 * that are already known.
 */
async function planReach(guard, granted, refusals, settledIds) {
    const { approvals, role } = guard;
    const expand = async (hosts) => hosts.some(core_hosts/* isHostSet */.D7)
        ? (await loadSets()).expandHosts(hosts, guard.env, guard.workspace)
        : [...hosts];
    const foreseen = [
        ...approvals.byId.flatMap(({ shown }) => shown?.grant?.hosts ?? []),
        ...(approvals.byId.length > 0 ? Object.values(role.secrets).flat() : []),
    ].filter((host) => refusals.admits(host));
    const hosts = await expand([...granted, ...foreseen]);
    const secrets = await (0,step_secrets/* planSecrets */.Ds)(guard, hosts, expand);
    const network = { hosts, ports: role.ports };
    // A bare id does not say what it opens, until the step asks for that host.
    const bare = approvals.byId.filter(({ shown }) => !shown);
    if (bare.length === 0)
        return { network, secrets };
    const known = [...settledIds(), ...refusals.asks([]).map(({ id }) => id)];
    const unexplained = bare.find(({ id }) => !known.includes(id));
    if (!unexplained)
        return { network, secrets };
    const withheld = Object.keys(secrets.passed).map((name) => `The secret ${name} was withheld: approval ${unexplained.id} may open a host that \`secrets.${name}\` does not name.`);
    return {
        network: {
            ...network,
            admits: (name) => (0,core_hosts/* hostsCover */.tF)(hosts, name) || refusals.admits(name),
        },
        secrets: { passed: {}, warnings: [...secrets.warnings, ...withheld] },
    };
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/runner/masking.js
var masking = __webpack_require__(8025);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/runner/workflow-commands.js
const PASSED = ['group', 'endgroup', 'error', 'warning', 'notice', 'add-mask'];
/** What may follow each opener. `::ffff:` starts an IPv6 address. */
const HARMLESS = {
    '::': [...PASSED.flatMap((name) => [`${name} `, `${name}::`]), 'ffff:'],
    '##[': PASSED.flatMap((name) => [`${name} `, `${name}]`]),
};
const LOOKAHEAD = 'add-mask::'.length;
const NAME_START = /^[a-z\x80-\xff]/i;
/** In UTF-8: all that .NET trims from a line, and the byte order mark. */
const INDENT = '(?:[\\t\\v\\f ]|\xc2[\x85\xa0]|\xe1\x9a\x80|\xe2\x80[\x80-\x8a\xa8\xa9\xaf]|\xe2\x81\x9f|\xe3\x80\x80|\xef\xbb\xbf)*';
const LEADING_INDENT = new RegExp(`^${INDENT}`);
/** The runner reads `::` after any indent, and `##[` anywhere in a line. */
const OPENER = new RegExp(`::(?<=[\\r\\n]${INDENT}::)|##\\[`, 'g');
/** How the byte order marks of UTF-16 and UTF-32 begin. */
const WIDE_MARKS = ['\xff\xfe', '\xfe\xff', '\0\0\xfe\xff'];
/**
 * Turns each workflow command that may not pass into plain text, by putting a
 * space before its opener's last character. It decides by the name alone: the
 * runner finds a command's end even with invisible characters inside it.
 */
function workflowCommandStage() {
    /** Stands for the part of the current line that is already out. */
    let context = '\n';
    let held = '';
    return (next, last) => {
        const text = context + held + next;
        let output = '';
        let cursor = context.length;
        let cut = text.length;
        for (const { 0: opener, index } of openersIn(text)) {
            const end = index + opener.length;
            if (end <= context.length)
                continue;
            const verdict = workflow_commands_judge(opener, text.slice(end, end + LOOKAHEAD), last);
            if (verdict === 'wait') {
                cut = end - 1;
                break;
            }
            if (verdict === 'defuse') {
                output += `${text.slice(cursor, end - 1)} `;
                cursor = end - 1;
            }
        }
        held = text.slice(cut);
        context = contextAfter(text.slice(0, cut));
        return output + text.slice(cursor, cut);
    };
}
/**
 * The runner decodes a stream as UTF-16 or UTF-32 if it opens with their mark,
 * and would then find commands that no filter of UTF-8 sees.
 */
function encodingStage() {
    let opening = '';
    return (next, last) => {
        if (opening === undefined)
            return next;
        const text = opening + next;
        const isWide = WIDE_MARKS.some((mark) => text.startsWith(mark));
        if (!isWide && !last && WIDE_MARKS.some((mark) => mark.startsWith(text))) {
            opening = text;
            return '';
        }
        opening = undefined;
        return isWide ? `\n${text}` : text;
    };
}
function openersIn(text) {
    // Most output has neither, and a plain search is several times quicker.
    return text.includes('::') || text.includes('##[')
        ? text.matchAll(OPENER)
        : [];
}
function workflow_commands_judge(opener, following, last) {
    const name = following.toLowerCase();
    const harmless = HARMLESS[opener] ?? [];
    if (harmless.some((start) => name.startsWith(start)))
        return 'pass';
    if (!last && harmless.some((start) => start.startsWith(name)))
        return 'wait';
    return NAME_START.test(following) ? 'defuse' : 'pass';
}
/** The shortest text after which an opener means what it would after `text`. */
function contextAfter(text) {
    const tail = text.slice(text.lastIndexOf('\n') + 1);
    const line = tail.slice(tail.lastIndexOf('\r') + 1);
    const words = line.replace(LEADING_INDENT, '');
    return words.length > 2 ? `\n.${words.slice(-2)}` : `\n${words}`;
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/runner/output-filter.js



/**
 * Filters a step's output as it flows, and leaves all other bytes as they are.
 * Streams that end in one pipe must share one filter.
 */
function outputFilter(rules) {
    const stages = [
        ...(rules.secrets.length > 0 ? [(0,masking/* maskingStage */.B)(rules.secrets)] : []),
        ...(rules.workflowCommands
            ? [workflowCommandStage(), encodingStage()]
            : []),
    ];
    const filter = (chunk, last) => {
        if (stages.length === 0)
            return chunk;
        const input = chunk.toString('latin1');
        const output = stages.reduce((text, stage) => stage(text, last), input);
        return output === input ? chunk : Buffer.from(output, 'latin1');
    };
    return new external_node_stream_.Transform({
        transform: (chunk, _encoding, done) => done(null, filter(chunk, false)),
        flush: (done) => done(null, filter(Buffer.alloc(0), true)),
    });
}

;// CONCATENATED MODULE: ./.cache/compiled/step/output.js

/** Puts the filters between a script and `output`. `drain` flushes them. */
function filterOutput(output, options) {
    const endings = [];
    const filtered = (target) => {
        if (!options.workflowCommands && options.secrets.length === 0)
            return target;
        const filter = outputFilter(options);
        const closed = new Promise((done) => filter.once('close', done));
        // The script must learn that its reader has gone, as it would outside.
        const breakPipe = (error) => filter.destroy(error);
        target.once('error', breakPipe);
        filter.on('error', () => undefined).pipe(target, { end: false });
        endings.push(async () => {
            filter.end();
            await closed;
            target.off('error', breakPipe);
        });
        return filter;
    };
    return {
        stdout: filtered(output.stdout),
        stderr: output.stderr === 'stdout' ? 'stdout' : filtered(output.stderr),
        drain: () => Promise.all(endings.map((end) => end())),
    };
}

// EXTERNAL MODULE: ./.cache/compiled/step/approve.js
var approve = __webpack_require__(5208);
// EXTERNAL MODULE: ./.cache/compiled/step/findings.js
var step_findings = __webpack_require__(3687);
;// CONCATENATED MODULE: ./.cache/compiled/step/refusals.js




/** Of each kind, so that a flood in a step cannot flood the pull request. */
const MOST_RUNTIME_ASKS = 10;
const LONGEST_STEP_QUOTE = 300;
function isSameCall(lift, { argv, folder }) {
    return (lift.folder === folder && JSON.stringify(lift.argv) === JSON.stringify(argv));
}
/** Answers the sandbox's questions, and keeps what it stopped as findings. */
class Refusals {
    guard;
    source;
    context;
    lifts;
    commands = new Map();
    admitted = new Map();
    identify;
    /** What ended the step at the gate. */
    denial;
    constructor(guard, source, context, lifts) {
        this.guard = guard;
        this.source = source;
        this.context = context;
        this.lifts = lifts;
    }
    decide(call) {
        const concerns = (0,judge/* judgeCall */.M)(call.argv, { ...this.context, cwd: call.folder });
        const denied = concerns.find(({ rule }) => rule.startsWith('floor/') || rule === 'policy/deny');
        if (denied) {
            const message = `${denied.message} (called from inside the step)`;
            this.denial ??= this.settle({ ...denied, message });
            return { action: 'stop' };
        }
        const lift = this.lifts.find((each) => isSameCall(each, call));
        if (lift)
            return { action: 'lift', stdin: lift.stdin };
        // The sandbox holds whatever else the call may do.
        const system = concerns.find(({ rule }) => rule.startsWith('system/'));
        if (!system)
            return { action: 'run' };
        const needsPerson = concerns.some(({ rule }) => rule === 'policy/ask');
        return this.ask(system, needsPerson);
    }
    /** Whether a person has approved this host, after an earlier refusal. */
    admits(name) {
        const finding = this.hostAsk(name);
        if (finding.approved)
            this.admitted.set(name, finding);
        return finding.approved;
    }
    hostAsk(host) {
        const text = this.source.text.trim();
        const cut = text.lastIndexOf('\n', LONGEST_STEP_QUOTE);
        const head = text.slice(0, cut > 0 ? cut : LONGEST_STEP_QUOTE);
        return this.settle({
            rule: 'network/refused-host',
            verdict: 'ask',
            command: text.length > LONGEST_STEP_QUOTE ? `${head} \u2026` : text,
            words: [],
            message: `the step tried to reach ${host}, which the sandbox refused`,
            grant: { hosts: [host] },
        });
    }
    /** The asks that came up while the step ran, approved or not. */
    asks(refusedHosts) {
        const hosts = refusedHosts.toSorted().slice(0, MOST_RUNTIME_ASKS);
        return [
            ...this.admitted.values(),
            ...hosts.map((host) => this.hostAsk(host)).filter((it) => !it.approved),
            ...this.commands.values(),
        ];
    }
    ask(system, needsPerson) {
        const [program] = system.words;
        const finding = this.settle({
            ...system,
            rule: 'system/refused-command',
            message: `the step called ${program}, which cannot work in the sandbox`,
            allowedByPolicy: system.allowedByPolicy && !needsPerson,
        });
        const open = [...this.commands.values()].filter((it) => !it.approved);
        if (finding.approved || open.length < MOST_RUNTIME_ASKS) {
            this.commands.set(finding.id, finding);
        }
        if (finding.approved) {
            return system.grant?.lift
                ? { action: 'lift', stdin: false }
                : { action: 'run' };
        }
        const message = `stepfence: refused, as no approval names it: ${finding.command}`;
        return { action: 'refuse', message: (0,redact/* printable */.g$)(message) };
    }
    /** No text shows such a concern, so only its id or the policy approves it. */
    settle(raised) {
        this.identify ??= (0,step_findings/* identifier */.Cv)(this.guard, this.source);
        const concern = { ...raised, span: { start: 0, end: 0 } };
        const finding = {
            ...this.identify(concern),
            end: undefined,
            excerpt: undefined,
        };
        const { approvals } = this.guard;
        const by = (0,approve/* approverOf */.hE)({ concern, finding }, approvals, () => false);
        return (0,step_findings/* approvedBy */.vU)(finding, by);
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/step/confined.js












const WHOLE_DISK = 'The policy says `disk: whole`: this step can read and change all that the account can.';
/** What the sandbox stopped is an ask if the step failed, else only a note. */
function noteOutcome(step, outcome, granted, refusals, { record, warnings }) {
    const { denial } = refusals;
    const { limit } = outcome;
    const secrets = (0,step_secrets/* secretValues */.VX)(step.guard).map((value) => value.toLowerCase());
    const refused = outcome.network.refused.filter((host) => !secrets.some((secret) => host.includes(secret)));
    // Approving cannot help a granted host that was refused for its address.
    const wanted = refused.filter((host) => !(0,core_hosts/* hostsCover */.tF)(granted, host));
    const exitCode = denial ? exit_codes/* EXIT */.d.refused : limit ? exit_codes/* EXIT */.d.limit : outcome.exitCode;
    record.run = { sandbox: step.sandbox.tier, exitCode, limit };
    record.network = { reached: outcome.network.reached, refused };
    for (const ask of refusals.asks(wanted)) {
        if (ask.approved || exitCode !== 0)
            record.findings.push(ask);
        else
            record.notes.push(`The step passed, although ${ask.message}.`);
        if (ask.approvedBy && ask.grant) {
            record.granted.push({ grant: ask.grant, by: ask.approvedBy });
        }
    }
    if (denial)
        record.findings.push(denial);
    warnings.push(...outcome.warnings);
    if (limit) {
        warnings.push(`The step was stopped at its ${limit} limit. To give it more, raise \`limits.${limit}\` in the policy.`);
    }
}
async function runConfined(step, { environment, context, judged }, progress) {
    const { guard, source, job, sandbox, storage } = step;
    const { role, workspace } = guard;
    const access = accessOf(guard, judged);
    const refusals = new Refusals(guard, source, context, access.lifts);
    const { network, secrets } = await planReach(guard, access.hosts, refusals, () => [progress.record, ...(job?.records() ?? [])]
        .flatMap(({ findings }) => findings)
        .map(({ id }) => id));
    const scriptEnv = await forOwnNetwork(environment.script, access.hosts, guard);
    const withheld = environment.withheld.filter((it) => !(it in secrets.passed));
    if (withheld.length > 0) {
        progress.log.push(`Withheld from the step: ${withheld.join(', ')}.`);
    }
    progress.warnings.push(...secrets.warnings);
    if (role.disk === 'whole')
        progress.warnings.push(WHOLE_DISK);
    const handOver = step.commandFiles
        ? openHandOver(guard, source, job?.folder ?? storage, job)
        : undefined;
    const { drain, ...output } = filterOutput(step, {
        workflowCommands: step.commandFiles,
        secrets: (0,step_secrets/* secretValues */.VX)(guard),
    });
    try {
        const outcome = await (0,run/* runSandboxed */.y)({
            sandbox,
            script: step.bytes ?? Buffer.from(source.text),
            scriptPath: source.scriptPath,
            workspace,
            cwd: (0,external_node_path_.resolve)(workspace, source.cwd ?? ''),
            runnerEnv: guard.env,
            env: { ...scriptEnv, ...secrets.passed, ...handOver?.env },
            liftEnv: environment.runner,
            storage,
            exchange: handOver?.folder,
            hidden: [...step.hidden, job?.folder, codeCacheFolder()].filter((path) => path !== undefined),
            disk: role.disk,
            workspaceIsWritable: role.capabilities.includes('write'),
            readable: access.readable,
            writable: access.writable,
            replacements: access.replacements,
            fillsCaches: job?.state.fillsCaches ?? false,
            network,
            gate: {
                programs: watched/* WATCHED_PROGRAMS */.R,
                decide: (call) => refusals.decide(call),
            },
            limits: role.limits,
            stdin: step.stdin,
            ...output,
            forwardsSignals: step.forwardsSignals,
            abort: step.abort,
        });
        progress.record.granted.push(...access.granted);
        noteOutcome(step, outcome, network.hosts, refusals, progress);
        if (!refusals.denial)
            progress.warnings.push(...(handOver?.finish() ?? []));
    }
    finally {
        await drain();
        handOver?.discard();
    }
}

// EXTERNAL MODULE: ./.cache/compiled/step/environment.js
var step_environment = __webpack_require__(6884);
// EXTERNAL MODULE: ./.cache/compiled/step/judge-step.js
var judge_step = __webpack_require__(9093);
;// CONCATENATED MODULE: ./.cache/compiled/step/run.js










async function confirmed(step, judged) {
    const findings = judged.map(({ finding }) => finding);
    if (!step.confirm || (0,finding/* verdictOf */.Vj)(findings) !== 'ask')
        return judged;
    if (!(await step.confirm(findings.filter(finding/* isOpen */.nT))))
        return judged;
    return judged.map(({ concern, finding }) => ({
        concern,
        finding: finding.approved ? finding : (0,step_findings/* approvedBy */.vU)(finding, 'you'),
    }));
}
async function judgeAndRun(step, progress) {
    const { guard, source, job } = step;
    const environment = (0,step_environment/* environmentOf */.p)(guard, job);
    const context = (0,judge_step/* runContextOf */.kv)(guard, source, environment);
    const settle = (0,judge_step/* settler */.u2)(guard, source, environment);
    const concerns = (0,judge/* judgeScript */.v)(source.text, context);
    const judged = await confirmed(step, concerns.map(settle));
    progress.record.findings = judged.map(({ finding }) => finding);
    if ((0,finding/* verdictOf */.Vj)(progress.record.findings) !== 'allow')
        return;
    await runConfined(step, { environment, context, judged }, progress);
}
/**
 * Judges, approves, runs and records: the one path of every front door. It
 * throws when stepfence itself fails, having recorded that too.
 */
async function runStep(step) {
    const record = {
        title: step.title,
        findings: [],
        granted: [],
        network: { reached: [], refused: [] },
        notes: [],
    };
    const progress = { record, log: [], warnings: [] };
    const clean = (text) => (0,redact/* printable */.g$)((0,redact/* redact */.E$)(text, (0,step_secrets/* secretValues */.VX)(step.guard)));
    try {
        await judgeAndRun(step, progress);
    }
    catch (error) {
        record.failure = clean((0,errors/* messageOf */.bD)(error));
        throw error;
    }
    finally {
        step.job?.record(record);
    }
    return {
        report: (0,finding/* reportOf */.EI)(record.findings, record.run),
        exitCode: record.run?.exitCode ?? exit_codes/* EXIT */.d.refused,
        log: [...progress.log, ...record.notes].map(clean),
        warnings: progress.warnings.map(clean),
    };
}


/***/ }),

/***/ 3357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ standsIn),
/* harmony export */   Q: () => (/* binding */ mergedExports)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(796);
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(742);
/* harmony import */ var _scan_expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5209);
/* harmony import */ var _approve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5208);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8317);





/** Whether `text` is `pattern` with something in place of each mark. */
function fits(pattern, text) {
    const [first = '', ...rest] = (0,_core_word_js__WEBPACK_IMPORTED_MODULE_1__/* .knownParts */ .s8)(pattern);
    const last = rest.pop();
    if (last === undefined)
        return pattern === text;
    if (!text.startsWith(first))
        return false;
    let offset = first.length;
    for (const part of rest) {
        const found = text.indexOf(part, offset);
        if (found < 0)
            return false;
        offset = found + part.length;
    }
    return text.length - last.length >= offset && text.endsWith(last);
}
const ARGUMENTS_ARE_CODE = ['unknown/command', 'unknown/code'];
/** An expression may fill an argument, but never add one or supply code. */
function sameCommand(standing, live) {
    if ((0,_core_word_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(standing.command) && standing.command === live.command) {
        return true;
    }
    if (ARGUMENTS_ARE_CODE.includes(standing.rule))
        return false;
    const [program] = standing.words;
    return (program !== undefined &&
        (0,_core_word_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(program) &&
        standing.words.length === live.words.length &&
        standing.words.every((word, index) => fits(word, live.words[index] ?? '')));
}
function sameAsk(standing, live) {
    if (!(0,_approve_js__WEBPACK_IMPORTED_MODULE_2__/* .sameGrant */ .T6)(standing.grant, live.grant))
        return false;
    if (JSON.stringify(standing.liftTerms) !== JSON.stringify(live.liftTerms)) {
        return false;
    }
    // Knowing a variable can turn one unknown into another, and gives nothing.
    const sameRule = standing.rule === live.rule ||
        [standing, live].every(({ rule }) => rule.startsWith('unknown/'));
    return sameRule && sameCommand(standing, live);
}
function ofRole(scripts, { roleName }) {
    return scripts.filter(({ role }) => (role || undefined) === roleName);
}
function judgeStanding(guard, script, trustedEnv) {
    const workspace = (0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .shellPath */ .G9)(guard.workspace);
    const { file, workingDirectory, text } = script;
    const mark = (value) => (0,_scan_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .markExpressions */ .jW)(value.replace(/\$\{\{\s*github\.workspace\s*\}\}/g, () => workspace));
    const declared = Object.entries(script.env).map(([name, value]) => [
        name,
        mark(value),
    ]);
    // The workspace is the pull request's: its files and links are not merged.
    const files = {
        readText: () => undefined,
        readLink: (path) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .U)(path, workspace) ? undefined : guard.files?.readLink(path),
    };
    return (0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .concernsOf */ .L9)({ ...guard, files }, {
        text: file === undefined ? mark(text) : text,
        cwd: workingDirectory && mark(workingDirectory),
        env: { ...trustedEnv, ...Object.fromEntries(declared) },
        scriptPath: file && `${workspace}/${file}`,
    });
}
/**
 * Returns a test of whether the same ask stands in one of `scripts`.
 * `trustedEnv` holds only values that no guarded step could have chosen.
 */
function standsIn(scripts, guard, source, trustedEnv) {
    let standing;
    return (live) => {
        standing ??= ofRole(scripts, guard)
            .filter(({ file, text }) => file === undefined || (file === source.file && text === source.text))
            .flatMap((script) => judgeStanding(guard, script, trustedEnv));
        return standing.some((concern) => sameAsk(concern, live));
    };
}
const PRINTED_NAME = /\b(?:echo|printf)\s+(?:-\w+\s+)*["']?(\w+)(?:=|<<)/g;
const BLOCK_TO_ENV = /\{\s([^{}]|\{[^{}]*\})*\}\s*>>\s*"?\$\{?GITHUB_ENV\b/g;
const DOCUMENT = /^(.*<<-?\s*["']?(\w+)["']?.*)\n([^]*?)^\s*\2$/gm;
function namesSetBy(text) {
    const names = (part, pattern) => [...part.matchAll(pattern)].map(([, name = '']) => name);
    const printing = [
        ...text.split(/\n|;|&&|\|\|/).filter((it) => it.includes('GITHUB_ENV')),
        ...(text.match(BLOCK_TO_ENV) ?? []),
    ];
    const documents = [...text.matchAll(DOCUMENT)]
        .filter(([, opening]) => opening?.includes('GITHUB_ENV'))
        .map(([, , , body = '']) => body);
    return [
        ...printing.flatMap((part) => names(part, PRINTED_NAME)),
        ...documents.flatMap((body) => names(body, /^\s*(\w+)(?:=|<<)/gm)),
    ];
}
/** The variables that this step's text, as merged, writes to GITHUB_ENV. */
function mergedExports(guard, source) {
    const text = source.text.trim();
    return ofRole(guard.approvals.merged, guard)
        .filter((script) => script.text.includes('GITHUB_ENV'))
        .filter((script) => fits((0,_scan_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .markExpressions */ .jW)(script.text.trim()), text))
        .flatMap((script) => namesSetBy(script.text));
}


/***/ })

};
;