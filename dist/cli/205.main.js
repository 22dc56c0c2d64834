"use strict";
exports.id = 205;
exports.ids = [205];
exports.modules = {

/***/ 7205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/core/exit-codes.js
var exit_codes = __webpack_require__(3197);
// EXTERNAL MODULE: ./.cache/compiled/core/finding.js
var finding = __webpack_require__(4833);
// EXTERNAL MODULE: ./.cache/compiled/report/render.js
var render = __webpack_require__(373);
// EXTERNAL MODULE: ./.cache/compiled/step/open-guard.js + 3 modules
var open_guard = __webpack_require__(4039);
// EXTERNAL MODULE: ./.cache/compiled/step/workspace.js
var step_workspace = __webpack_require__(4912);
// EXTERNAL MODULE: ./.cache/compiled/core/word.js
var word = __webpack_require__(742);
// EXTERNAL MODULE: ./.cache/compiled/scan/expressions.js
var expressions = __webpack_require__(5209);
// EXTERNAL MODULE: ./.cache/compiled/step/check.js
var check = __webpack_require__(8317);
;// CONCATENATED MODULE: ./.cache/compiled/cli/check/text.js



/**
 * A step pasted from a workflow may hold `${{ }}`. Only those that bash would
 * refuse become unknown values: one that opens inside quotes could otherwise
 * swallow the commands after it.
 */
function markRefusedExpressions(guard, text, cwd) {
    const refusedUntil = new Map((0,check/* concernsOf */.L9)(guard, { text, cwd })
        .filter(({ rule }) => rule === 'unknown/syntax')
        .map(({ span }) => [span.start, span.end]));
    // To bash, the first of the two closing braces ends it.
    return (0,expressions/* replaceExpressions */._R)(text, ({ start, end }) => (refusedUntil.get(start) ?? 0) >= end - 1
        ? word/* UNKNOWN */.HV.repeat(end - start)
        : undefined);
}
/** Judges text that is in no file. */
function checkText(guard, raw, cwd) {
    const written = (0,check/* decodeScript */.eo)(Buffer.from(raw));
    const text = written.includes('${{')
        ? markRefusedExpressions(guard, written, cwd)
        : written;
    return (0,check/* checkSource */.As)(guard, { text, written, cwd });
}

// EXTERNAL MODULE: ./.cache/compiled/cli/flags.js
var flags = __webpack_require__(7328);
;// CONCATENATED MODULE: ./.cache/compiled/cli/commands/check.js









const FLAGS = {
    ...flags/* SCRIPT_FLAGS */.Gt,
    changed: { type: 'string' },
    batch: { type: 'boolean' },
};
const EXIT_CODES = { allow: 0, deny: 1, ask: 3 };
function requireOneInput({ values, positionals }) {
    const given = [
        values.command !== undefined && '-c',
        values.changed !== undefined && '--changed',
        values.batch && '--batch',
        positionals.length > 0 && `"${positionals[0]}"`,
    ].filter(Boolean);
    if (given.length > 1) {
        throw new errors/* UserError */.yo(`${given.join(' and ')} cannot be used together.`, "Give files, or -c 'SCRIPT' in quotes, or --changed REF, or --batch.");
    }
    if (values.batch && (values.format ?? 'json') !== 'json') {
        throw new errors/* UserError */.yo('--batch writes JSON Lines.', 'Leave --format out.');
    }
}
/** Where a script would start: here, if that is in the workspace. */
function startingFolder({ workspace }) {
    const here = process.cwd();
    return (0,step_workspace/* inWorkspace */.ve)(workspace, here) === undefined ? workspace : here;
}
async function findingsFor({ values, positionals }, { guard, policyFile }, check) {
    if (values.command !== undefined)
        return check(values.command);
    if (values.changed !== undefined) {
        const { checkChanged } = await Promise.all(/* import() */[__webpack_require__.e(514), __webpack_require__.e(896), __webpack_require__.e(659), __webpack_require__.e(378), __webpack_require__.e(210), __webpack_require__.e(840)]).then(__webpack_require__.bind(__webpack_require__, 3840));
        return checkChanged(guard, values.changed, policyFile);
    }
    const names = positionals.filter((name) => name !== '-');
    const readsInput = names.length < positionals.length;
    const findings = [];
    if (readsInput) {
        const { readBounded } = await __webpack_require__.e(/* import() */ 513).then(__webpack_require__.bind(__webpack_require__, 8894));
        findings.push(check(await readBounded(process.stdin)));
    }
    if (names.length > 0 || !readsInput) {
        const { checkPaths } = await Promise.all(/* import() */[__webpack_require__.e(514), __webpack_require__.e(896), __webpack_require__.e(659), __webpack_require__.e(378), __webpack_require__.e(210), __webpack_require__.e(343)]).then(__webpack_require__.bind(__webpack_require__, 6343));
        findings.push(await checkPaths(guard, names, startingFolder(guard)));
    }
    return findings.flat();
}
async function main(args) {
    const parsed = (0,flags/* parseFlags */.bQ)('check', args, FLAGS);
    const format = (0,flags/* oneOf */.yL)('format', parsed.values.format, render/* FORMATS */.h) ?? 'text';
    requireOneInput(parsed);
    const opened = await (0,open_guard/* openGuard */.E)((0,flags/* guardOptions */._k)(parsed.values));
    const { guard, policyFile } = opened;
    const cwd = startingFolder(guard);
    const check = (text) => checkText(guard, text, cwd);
    if (parsed.values.batch) {
        const { checkBatch } = await __webpack_require__.e(/* import() */ 952).then(__webpack_require__.bind(__webpack_require__, 4952));
        return (await checkBatch(check)) ? 0 : exit_codes/* EXIT */.d.error;
    }
    const report = (0,finding/* reportOf */.EI)(await findingsFor(parsed, opened, check));
    const status = EXIT_CODES[report.verdict];
    const isSilent = format === 'text' && report.findings.length === 0;
    // Opening a pipe as a stream takes longer than judging did.
    if (isSilent && !(0,external_node_fs_.fstatSync)(1).isCharacterDevice())
        return status;
    const options = { colour: (0,flags/* usesColour */.hy)(process.stdout), policyFile };
    const text = await (0,render/* renderReport */.B)(report, format, options);
    if (text !== '')
        process.stdout.write(text);
    else if (process.stdout.isTTY)
        process.stdout.write('allow\n');
    return status;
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

/***/ 373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ renderReport),
/* harmony export */   h: () => (/* binding */ FORMATS)
/* harmony export */ });
const FORMATS = ['text', 'json', 'sarif', 'github'];
/** Loads only the renderer that is used, and none for a silent report. */
async function renderReport(report, format, options) {
    if (format === 'json')
        return (await __webpack_require__.e(/* import() */ 703).then(__webpack_require__.bind(__webpack_require__, 9703))).renderJson(report);
    if (format === 'sarif')
        return (await __webpack_require__.e(/* import() */ 116).then(__webpack_require__.bind(__webpack_require__, 8116))).renderSarif(report);
    if (report.findings.length === 0)
        return '';
    return format === 'github'
        ? (await __webpack_require__.e(/* import() */ 974).then(__webpack_require__.bind(__webpack_require__, 7974))).renderAnnotations(report.findings)
        : (await __webpack_require__.e(/* import() */ 934).then(__webpack_require__.bind(__webpack_require__, 934))).renderText(report, options);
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


/***/ })

};
;