"use strict";
exports.id = 725;
exports.ids = [725,703];
exports.modules = {

/***/ 725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/report/json.js
var json = __webpack_require__(9703);
// EXTERNAL MODULE: ./.cache/compiled/report/render.js
var render = __webpack_require__(373);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/runner/deliver.js
var deliver = __webpack_require__(508);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/storage.js
var sandbox_storage = __webpack_require__(8479);
;// CONCATENATED MODULE: ./.cache/compiled/state/lock.js



function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return (0,errors/* codeOf */.$N)(error) === 'EPERM';
    }
}
// A hard link appears whole or not at all, so the holder's pid is always there.
function tryLink(claim, lock) {
    try {
        (0,external_node_fs_.linkSync)(claim, lock);
        return true;
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === 'EEXIST')
            return false;
        throw error;
    }
}
function isAbandoned(lock) {
    try {
        return !isRunning(Number((0,external_node_fs_.readFileSync)(lock, 'utf8')));
    }
    catch (error) {
        return (0,errors/* codeOf */.$N)(error) === 'ENOENT';
    }
}
/**
 * Takes the job's one turn to run a guarded step, and returns its release.
 * Steps share overlays and a private `.git`, which two at once would corrupt.
 */
function takeTurn(folder) {
    const lock = (0,external_node_path_.join)(folder, 'turn');
    const claim = `${lock}.${process.pid}`;
    (0,external_node_fs_.writeFileSync)(claim, String(process.pid));
    try {
        if (!tryLink(claim, lock)) {
            if (isAbandoned(lock))
                (0,external_node_fs_.rmSync)(lock, { force: true });
            if (!tryLink(claim, lock)) {
                throw new errors/* UserError */.yo('Another guarded step of this job is still running.', 'Guarded steps run one at a time: wait for it, or start both commands from one step.');
            }
        }
    }
    finally {
        (0,external_node_fs_.rmSync)(claim);
    }
    return () => (0,external_node_fs_.rmSync)(lock, { force: true });
}

// EXTERNAL MODULE: ./.cache/compiled/step/open-guard.js + 3 modules
var open_guard = __webpack_require__(4039);
// EXTERNAL MODULE: ./.cache/compiled/step/run.js + 10 modules
var run = __webpack_require__(1176);
// EXTERNAL MODULE: ./.cache/compiled/step/workspace.js
var step_workspace = __webpack_require__(4912);
// EXTERNAL MODULE: ./.cache/compiled/cli/flags.js
var flags = __webpack_require__(7328);
;// CONCATENATED MODULE: ./.cache/compiled/cli/run/report-file.js



/**
 * Settles where the report goes before the step runs. The step may be able to
 * write there, so a link that it leaves must not redirect the report.
 */
function reserveReportFile(name) {
    const explained = (act) => {
        try {
            return act();
        }
        catch (error) {
            throw new errors/* UserError */.yo(`Cannot write the report to ${name} (${(0,errors/* codeOf */.$N)(error) ?? 'its folder was replaced'}).`, 'Give --report a file in an existing folder that the script leaves alone.');
        }
    };
    const folder = explained(() => (0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)((0,external_node_path_.resolve)(name))));
    const path = (0,external_node_path_.join)(folder, (0,external_node_path_.basename)(name));
    const isStream = /^\/(?:dev\/(?!shm\/)|proc\/)/.test(path);
    const replace = (text) => {
        if ((0,external_node_fs_.realpathSync)(folder) !== folder)
            throw new Error('replaced');
        if (!isStream)
            (0,external_node_fs_.rmSync)(path, { force: true });
        (0,external_node_fs_.writeFileSync)(path, text, { flag: isStream ? 'a' : 'wx' });
    };
    return { path, write: (text) => explained(() => replace(text)) };
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/runner/step-file.js
var step_file = __webpack_require__(9410);
// EXTERNAL MODULE: ./.cache/compiled/step/check.js
var check = __webpack_require__(8317);
;// CONCATENATED MODULE: ./.cache/compiled/cli/run/script.js







/** Above the judge's own limit, so that the judge is the one to refuse. */
const LARGEST_FILE = 64 * 1024 * 1024;
function scriptOf(raw, place = {}) {
    const bytes = (0,check/* cleanScript */.xO)(raw);
    return { bytes, source: { text: bytes.toString('utf8'), ...place } };
}
function realPathOf(name) {
    try {
        const real = (0,external_node_fs_.realpathSync)(name);
        if ((0,external_node_fs_.statSync)(real).isFile())
            return real;
    }
    catch (error) {
        const cause = (0,errors/* codeOf */.$N)(error) === 'ENOENT' ? 'does not exist' : 'cannot be read';
        throw new errors/* UserError */.yo(`The script ${name} ${cause}.`, 'Check its path, and in a workflow that the checkout comes first.');
    }
    throw new errors/* UserError */.yo(`The script ${name} is not a regular file.`, 'Name a shell file, or use - to read standard input.');
}
function readFile(name, workspace, inJob) {
    const real = realPathOf(name);
    const liesInside = (0,step_workspace/* inWorkspace */.ve)(workspace, (0,external_node_path_.resolve)(name)) !== undefined;
    if (inJob && liesInside && !(0,step_workspace/* visiblePath */.ex)(workspace, real)) {
        throw new errors/* UserError */.yo(`The script ${name} is a link that leads out of the workspace's files.`, 'Commit the script itself.');
    }
    const file = (0,step_workspace/* inWorkspace */.ve)(workspace, real);
    // The runner's copy of a step's text has a new name in each attempt.
    const scriptPath = inJob && file === undefined ? undefined : real;
    const raw = (0,step_file/* readStepFile */.P)(real, LARGEST_FILE) ?? Buffer.alloc(0);
    return scriptOf(raw, { file, scriptPath });
}
async function readScript({ command, positionals }, workspace, inJob) {
    const [name] = positionals;
    if (positionals.length + (command === undefined ? 0 : 1) !== 1) {
        throw new errors/* UserError */.yo('`stepfence run` takes exactly one script.', "Give a FILE, or -c 'SCRIPT', or - for standard input.");
    }
    if (name === undefined)
        return scriptOf(Buffer.from(command ?? ''));
    if (name === '-')
        return scriptOf(await (0,consumers_.buffer)(process.stdin));
    return readFile(name, workspace, inJob);
}

// EXTERNAL MODULE: ./.cache/compiled/core/finding.js
var finding = __webpack_require__(4833);
// EXTERNAL MODULE: ./.cache/compiled/report/log.js
var report_log = __webpack_require__(3451);
;// CONCATENATED MODULE: ./.cache/compiled/cli/run/tell.js




function tellLog({ log, warnings }, onRunner) {
    const warn = (line) => onRunner
        ? `::warning title=stepfence::${(0,report_log/* logLine */.BP)(line).replaceAll('%', '%25')}\n`
        : `stepfence: warning: ${(0,report_log/* logLine */.BP)(line)}\n`;
    const text = [
        ...log.map((line) => `stepfence: ${(0,report_log/* logLine */.BP)(line)}\n`),
        ...warnings.map(warn),
    ].join('');
    // The script's last line may lack its end, and a command must start one.
    if (text)
        process.stderr.write(onRunner ? `\n${text}` : text);
}
/** Says what became of a step. Allowed work adds nothing to its own output. */
async function tell(result, { format, policyFile, onRunner, wasPrompted }) {
    const { report } = result;
    tellLog(result, onRunner);
    if (format === 'text' && report.findings.length === 0)
        return;
    const options = {
        colour: (0,flags/* usesColour */.hy)(process.stderr),
        policyFile,
        approveWith: onRunner || wasPrompted ? undefined : 'run it again with --approve',
    };
    if (format !== 'text') {
        process.stdout.write(await (0,render/* renderReport */.B)(report, format, options));
        return;
    }
    const open = report.findings.filter(finding/* isOpen */.nT);
    if (open.length > 0 && (report.run || !wasPrompted)) {
        process.stderr.write(await (0,render/* renderReport */.B)((0,finding/* reportOf */.EI)(open), 'text', options));
    }
    if (onRunner) {
        process.stdout.write(`\n${await (0,render/* renderReport */.B)(report, 'github', options)}`);
    }
}

// EXTERNAL MODULE: ./.cache/compiled/cli/setting.js
var setting = __webpack_require__(1435);
;// CONCATENATED MODULE: ./.cache/compiled/cli/commands/run.js

















const FLAGS = {
    ...flags/* SCRIPT_FLAGS */.Gt,
    report: { type: 'string' },
    approve: { type: 'string', multiple: true },
};
function checkSetting(values, { guard, job }) {
    if (job && (values.policy !== undefined || values.approve)) {
        throw new errors/* UserError */.yo('In a job, --policy and --approve would go around the review.', "Use the action's `policy-file` input, and approve in the pull request.");
    }
    const badId = values.approve?.find((id) => !/^[0-9a-f]{32}$/.test(id));
    if (badId !== undefined) {
        throw new errors/* UserError */.yo(`--approve cannot be "${badId}".`, "Give a finding's id: 32 hexadecimal digits.");
    }
    if (!(0,external_node_fs_.statSync)(guard.workspace, { throwIfNoEntry: false })?.isDirectory()) {
        throw new errors/* UserError */.yo(`The workspace ${guard.workspace} is not a folder.`, 'Name an existing one with --workspace.');
    }
}
/** One pipe for both keeps their order, where both go to one place anyway. */
function errorStream() {
    const [out, error] = [(0,external_node_fs_.fstatSync)(1), (0,external_node_fs_.fstatSync)(2)];
    const isShared = out.ino !== 0 && out.ino === error.ino && out.dev === error.dev;
    return isShared ? 'stdout' : process.stderr;
}
async function runInStorage(step, job) {
    const storage = job?.storage ?? (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,external_node_os_.tmpdir)()), 'stepfence-'));
    const release = job
        ? takeTurn(job.folder)
        : () => (0,sandbox_storage/* removeStorage */.O)(step.sandbox, storage);
    try {
        return await (0,run/* runStep */.e)({ ...step, storage });
    }
    finally {
        release();
    }
}
function withApprovals(guard, ids) {
    if (!ids)
        return guard;
    const byId = ids.map((id) => ({ id, by: '--approve' }));
    return { ...guard, approvals: { ...guard.approvals, byId } };
}
async function main(args, dist) {
    const { values, positionals } = (0,flags/* parseFlags */.bQ)('run', args, FLAGS);
    const format = (0,flags/* oneOf */.yL)('format', values.format, render/* FORMATS */.h) ?? 'text';
    const opened = await (0,open_guard/* openGuard */.E)((0,flags/* guardOptions */._k)(values));
    (0,setting/* requireJobState */.M)(opened);
    checkSetting(values, opened);
    const { job, policyFile } = opened;
    const { workspace, env } = opened.guard;
    const named = { command: values.command, positionals };
    const { source, bytes } = await readScript(named, workspace, Boolean(job));
    const reportPath = values.report ?? job?.newFile('report.json');
    const reportFile = reportPath && reserveReportFile(reportPath);
    const sandbox = await (0,setting/* chooseSandbox */.H)(opened, dist);
    const guard = withApprovals(opened.guard, values.approve);
    const startsHere = job || (0,step_workspace/* inWorkspace */.ve)(workspace, process.cwd()) !== undefined;
    const onRunner = Boolean(job ?? env.GITHUB_OUTPUT ?? env.GITHUB_ENV);
    let wasPrompted = false;
    const confirm = async (asks) => {
        if (job || !process.stderr.isTTY || !process.stdin.isTTY)
            return false;
        const { confirmAtTerminal } = await __webpack_require__.e(/* import() */ 323).then(__webpack_require__.bind(__webpack_require__, 2323));
        wasPrompted = true;
        return confirmAtTerminal(asks, policyFile);
    };
    const result = await runInStorage({
        guard: { ...guard, tier: sandbox.tier },
        source: { ...source, cwd: startsHere ? process.cwd() : workspace },
        bytes,
        sandbox,
        hidden: [],
        job,
        title: source.file ?? env.GITHUB_ACTION ?? 'step',
        commandFiles: onRunner,
        stdin: 'inherit',
        stdout: process.stdout,
        stderr: errorStream(),
        forwardsSignals: true,
        confirm,
    }, job);
    await tell(result, { format, policyFile, onRunner, wasPrompted });
    if (reportFile)
        reportFile.write((0,json.renderJson)(result.report));
    if (job && reportFile) {
        (0,deliver/* appendOutputs */.j)(env, [
            ['verdict', result.report.verdict],
            ['exit-code', String(result.exitCode)],
            ['sandbox', sandbox.tier],
            ['report', reportFile.path],
        ]);
    }
    return result.exitCode;
}


/***/ }),

/***/ 9703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jsonLine: () => (/* binding */ jsonLine),
/* harmony export */   publicReport: () => (/* binding */ publicReport),
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
const UNSAFE_IN_A_LOG = /[\x7f-\x9f\p{Cf}\u2028\u2029]|(?<=##)\[/gu;
function escapeUnits(character) {
    return character
        .split('')
        .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .join('');
}
/** One line of JSON that means the same, but that no terminal or runner obeys. */
function jsonLine(value) {
    return `${JSON.stringify(value).replace(UNSAFE_IN_A_LOG, escapeUnits)}\n`;
}
function publicFinding(finding) {
    const { id, rule, verdict, approved, command } = finding;
    const { file, line, column, message, grant } = finding;
    return {
        id,
        rule,
        verdict,
        approved,
        command,
        file,
        line,
        column,
        message,
        grant,
    };
}
/** The report with only the fields that users may rely on. */
function publicReport({ version, verdict, findings, run, }) {
    return { version, verdict, findings: findings.map(publicFinding), run };
}
function renderJson(report) {
    return jsonLine(publicReport(report));
}


/***/ }),

/***/ 3451:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   BP: () => (/* binding */ logLine),
/* harmony export */   Uy: () => (/* binding */ withoutLegacyCommands)
/* harmony export */ });
/* unused harmony export oneLine */
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(319);

/** The runner obeys `##[name]` anywhere in a line. */
function withoutLegacyCommands(text) {
    return text.replaceAll('##[', '##\\[');
}
/** Untrusted text on one line, with every character visible. */
function oneLine(text) {
    return (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).replaceAll('\n', '\\n');
}
/** Untrusted text as one line that neither a terminal nor the runner obeys. */
function logLine(text) {
    return withoutLegacyCommands(oneLine(text)).replace(/^(\s*:):/, '$1\\:');
}
/** At most `length` characters, the last of which then shows the cut. */
function clip(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}\u2026`;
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


/***/ })

};
;