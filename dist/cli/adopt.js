"use strict";
exports.id = 287;
exports.ids = [287,837];
exports.modules = {

/***/ 4837:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ listFiles; },
/* harmony export */   checkPaths: function() { return /* binding */ checkPaths; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2577);
/* harmony import */ var _core_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4694);
/* harmony import */ var _scan_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3005);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6304);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9563);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9516);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8841);
/* harmony import */ var _repository_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2250);










const NOT_THE_PROJECTS = /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/;
function readTree(root, folder = '') {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true })
        .filter(({ name }) => !NOT_THE_PROJECTS.test(name))
        .flatMap((entry) => {
        const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry.name);
        return entry.isDirectory() ? readTree(root, path) : path;
    });
}
/** The files below a folder, less those that git ignores. */
function listFiles(folder) {
    const listed = (0,_git_js__WEBPACK_IMPORTED_MODULE_8__/* .git */ .$Y)(folder, _git_js__WEBPACK_IMPORTED_MODULE_8__/* .LIST_FILES */ .TF);
    const names = 'output' in listed ? (0,_git_js__WEBPACK_IMPORTED_MODULE_8__/* .fieldsOf */ .Pf)(listed.output) : [];
    const own = names.filter((name) => !NOT_THE_PROJECTS.test(name));
    return [...new Set(own.length > 0 ? own : readTree(folder))].sort();
}
function nameInReport({ workspace }, path) {
    return (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .inWorkspace */ .ve)(workspace, path) ?? (0,_source_js__WEBPACK_IMPORTED_MODULE_5__/* .shellPath */ .G9)(path);
}
function checkFolder(guard, folder, cwd) {
    const isInside = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .inWorkspace */ .ve)(guard.workspace, folder) !== undefined;
    const root = isInside ? guard.workspace : folder;
    return listFiles(folder).flatMap((entry) => {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry);
        const [name, path] = [
            (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .inWorkspace */ .ve)(root, absolute) ?? entry,
            nameInReport(guard, absolute),
        ];
        if ((0,_file_js__WEBPACK_IMPORTED_MODULE_6__/* .isIgnored */ .pi)(guard, path))
            return [];
        const bytes = (0,_repository_file_js__WEBPACK_IMPORTED_MODULE_9__/* .readListedFile */ .I)(root, name, (start) => (0,_scan_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(name, start) !== undefined);
        return bytes
            ? (0,_file_js__WEBPACK_IMPORTED_MODULE_6__/* .checkFile */ .vH)(guard, { path, content: bytes.toString(), cwd })
            : [];
    });
}
/** Another tool's YAML or JSON has no scripts to find, which is not an allow. */
function requireKnownFormat(name, path, content) {
    const kind = (0,_scan_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .assumedKind */ .hz)(path, content);
    const isEmpty = /^[\s{}]*$/.test(content.replace(/^#.*/gm, ''));
    if (kind === 'shell' || kind === 'makefile' || isEmpty)
        return;
    // The finding for NUL bytes says more than the error below.
    if (content.includes('\0'))
        return;
    if ((0,_scan_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(path, content) || /\b(?:jobs|runs|scripts)['"]?\s*:/.test(content))
        return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} is not a workflow, an action or a package.json.`, 'Name one of those, a shell file or a Makefile.');
}
async function checkPath(guard, name, cwd) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(name).isDirectory()) {
            return checkFolder(guard, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(name), cwd);
        }
        const content = (await (0,_core_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readNamedFile */ .wh)(name, name)).toString();
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(name))), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(name));
        const path = nameInReport(guard, absolute);
        requireKnownFormat(name, path, content);
        return (0,_file_js__WEBPACK_IMPORTED_MODULE_6__/* .checkFile */ .vH)(guard, { path, content, cwd });
    }
    catch (error) {
        const isOfTheDisk = error instanceof Error && 'syscall' in error;
        throw isOfTheDisk ? (0,_repository_file_js__WEBPACK_IMPORTED_MODULE_9__/* .cannotRead */ .U)(name, error) : error;
    }
}
/** Judges files, and the scripts in folders; with no name, the workspace's. */
async function checkPaths(guard, names, cwd) {
    const findings = [];
    for (const name of new Set(names.length > 0 ? names : [guard.workspace])) {
        findings.push(await checkPath(guard, name, cwd));
    }
    return findings.flat();
}


/***/ }),

/***/ 3287:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: function() { return /* binding */ main; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(5725);
// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/core/policy.js
var core_policy = __webpack_require__(348);
// EXTERNAL MODULE: ./.cache/compiled/core/redact.js
var redact = __webpack_require__(319);
// EXTERNAL MODULE: ./.cache/compiled/policy/load.js + 3 modules
var load = __webpack_require__(5756);
// EXTERNAL MODULE: ./.cache/compiled/report/log.js
var log = __webpack_require__(3451);
// EXTERNAL MODULE: ./.cache/compiled/check/workspace.js
var check_workspace = __webpack_require__(9516);
// EXTERNAL MODULE: ./.cache/compiled/cli/flags.js
var flags = __webpack_require__(7328);
// EXTERNAL MODULE: ./.cache/compiled/cli/yes-no.js
var yes_no = __webpack_require__(8146);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./.cache/compiled/adopt/write.js




function findExistingAncestor(path) {
    return (0,external_node_fs_.existsSync)(path) ? path : findExistingAncestor((0,external_node_path_.dirname)(path));
}
/** Replaces a file whole, so that a failure leaves the old one. */
function writeOver(workspace, name, text) {
    const path = (0,external_node_path_.join)(workspace, name);
    const fresh = `${path}.${process.pid}.new`;
    if (!(0,check_workspace/* visiblePath */.ex)(workspace, findExistingAncestor((0,external_node_path_.dirname)(path)))) {
        throw new errors/* UserError */.yo(`The folder of ${name} is a link that leads out of the repository.`, 'Make it a real folder.');
    }
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(fresh, text, { flag: 'wx' });
        (0,external_node_fs_.renameSync)(fresh, path);
    }
    catch (error) {
        if ((0,external_node_fs_.existsSync)(fresh))
            (0,external_node_fs_.rmSync)(fresh);
        throw new errors/* UserError */.yo(`Cannot write ${name} (${(0,errors/* codeOf */.$N)(error)}).`, "Check the repository's permissions and free space.");
    }
}
/** Writes a file, but over another only with consent. Says what it did. */
async function writeNew(workspace, name, text, mayOverwrite) {
    const path = (0,external_node_path_.join)(workspace, name);
    const existing = (0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(path)) && (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    const isSameSize = existing && existing.isFile() && existing.size === Buffer.byteLength(text);
    if (isSameSize && (0,external_node_fs_.readFileSync)(path, 'utf8') === text) {
        return `${name} is up to date.`;
    }
    if (existing && !(await mayOverwrite())) {
        return `Kept ${name}, which exists already. --force overwrites it.`;
    }
    writeOver(workspace, name, text);
    return `Wrote ${name}.`;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.cache/compiled/scan/evaluate.js
var evaluate = __webpack_require__(3823);
// EXTERNAL MODULE: ./.cache/compiled/scan/expressions.js
var expressions = __webpack_require__(5209);
// EXTERNAL MODULE: ./.cache/compiled/scan/shells.js
var shells = __webpack_require__(2231);
// EXTERNAL MODULE: ./.cache/compiled/core/home.js
var home = __webpack_require__(1505);
// EXTERNAL MODULE: ./.cache/compiled/core/approvals.js
var approvals = __webpack_require__(1004);
// EXTERNAL MODULE: ./.cache/compiled/core/id.js
var id = __webpack_require__(3975);
// EXTERNAL MODULE: ./.cache/compiled/runner/environment.js
var environment = __webpack_require__(6716);
// EXTERNAL MODULE: ./.cache/compiled/scan/expression-types.js
var expression_types = __webpack_require__(2806);
// EXTERNAL MODULE: ./.cache/compiled/scan/kinds.js
var kinds = __webpack_require__(3005);
// EXTERNAL MODULE: ./.cache/compiled/check/source.js
var source = __webpack_require__(6304);
;// CONCATENATED MODULE: ./.cache/compiled/adopt/obstacles.js











function guardFor(workspace, policy) {
    return {
        workspace,
        env: { HOME: (0,home/* homeOf */.lt)(process.env) },
        policy,
        role: policy.defaultRole,
        strict: false,
        tier: 'isolated',
        scope: id/* LOCAL_SCOPE */.Xq,
        approvals: approvals/* NO_APPROVALS */.J_,
    };
}
/** Why being on the default branch would not be enough for a command. */
function obstacleOf(concern) {
    const { rule, verdict, grant, liftTerms, message } = concern;
    if (verdict === 'deny')
        return `it is denied (${rule})`;
    if (liftTerms?.readsWorkspace) {
        return `it runs the workspace's code outside the sandbox (${rule}), which each pull request would ask about`;
    }
    const lacksGrant = /^(?:network|system)\/(?!process)/.test(rule) && !grant;
    return lacksGrant
        ? `no approval can name what it needs (${message})`
        : undefined;
}
/** Merged text covers a step's own lines, but not those of a script it starts. */
function findScriptObstacle(guard, step) {
    const { readText } = (0,check_workspace/* viewOf */.du)(guard.workspace);
    for (const name of new Set(step.run?.match(/[\w./-]*[./][\w./-]+/g))) {
        const text = readText((0,external_node_path_.join)(guard.workspace, step.workingDirectory ?? '', name));
        if (text === undefined || (0,kinds/* kindOf */.I)(name, text) !== 'shell')
            continue;
        const stopped = (0,source/* concernsOf */.L9)(guard, { text, takesArguments: true }).find(({ rule, allowedByPolicy }) => !allowedByPolicy && /^(?:floor|network|system)\/(?!process)/.test(rule));
        if (stopped)
            return `the sandbox would stop ${name}, in which ${stopped.message}`;
    }
    return undefined;
}
/** Why a step would not pass unasked once it is guarded, if it would not. */
function findStepObstacle(guard, job, step) {
    const secret = (0,environment/* filterEnvironment */._)(step.env, guard.role.env).withheld.find((name) => (0,expressions/* findExpressions */.zV)(step.env[name] ?? '').some(({ body }) => /\bsecrets\b|github\.token/.test(body)));
    if (secret)
        return `it is given the secret ${secret}, which needs a role that names its hosts`;
    const texts = new Set(job.legs
        .filter((leg) => ((0,shells/* systemOfLeg */.B7)(job, leg) ?? 'linux') === 'linux')
        .map((leg) => (0,expression_types/* markByType */.z)((0,expressions/* withMatrix */.Yf)(step.run ?? '', leg))));
    const obstacles = [...texts]
        .flatMap((text) => (0,source/* concernsOf */.L9)(guard, { text }))
        .map(obstacleOf);
    return obstacles.find(Boolean) ?? findScriptObstacle(guard, step);
}

;// CONCATENATED MODULE: ./.cache/compiled/adopt/yaml-edits.js

function pairOf(map, key) {
    return map.items.find((pair) => (0,dist/* isScalar */.jn)(pair.key) && pair.key.value === key);
}
/** Small changes to a YAML text that leave all its other bytes as they are. */
class YamlEdits {
    text;
    edits = [];
    lineEnd;
    constructor(text) {
        this.text = text;
        this.lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    }
    indentAt(offset) {
        const lineStart = this.text.lastIndexOf('\n', offset - 1) + 1;
        return ' '.repeat(offset - lineStart);
    }
    /** Adds a key just before `beside`, or else as the mapping's first. */
    insert(map, key, value, beside) {
        const next = (pairOf(map, beside ?? '') ?? map.items[0])?.key;
        const start = ((0,dist/* isNode */.Ll)(next) ? next.range?.[0] : undefined) ?? (map.range?.[0] ?? 0) + 1;
        const options = { singleQuote: true, lineWidth: 0 };
        const flow = (0,dist.stringify)({ [key]: value }, { ...options, collectionStyle: 'flow' });
        const text = map.flow
            ? `${flow.trim().slice(1, -1).trim()}${next ? ', ' : ''}`
            : (0,dist.stringify)({ [key]: value }, options).replaceAll('\n', this.lineEnd + this.indentAt(start));
        this.edits.push({ start, end: start, text });
    }
    /** Gives each key of `values` its value, and adds those that are missing. */
    set(map, values, beside) {
        for (const [key, value] of Object.entries(values)) {
            const node = pairOf(map, key)?.value;
            if (!(0,dist/* isNode */.Ll)(node))
                this.insert(map, key, value, beside);
            else if ((0,dist/* isMap */.jh)(node) && typeof value !== 'string')
                this.set(node, value);
            else
                this.replace(node, value);
        }
    }
    replace(node, value) {
        const [start = 0, end = 0] = node.range ?? [];
        const text = (0,dist.stringify)(value, {
            collectionStyle: 'flow',
            lineWidth: 0,
            defaultKeyType: 'PLAIN',
            defaultStringType: /^\w+$/.test(String(value)) ? 'PLAIN' : 'QUOTE_SINGLE',
        }).trim();
        this.edits.push({ start, end, text: start === end ? ` ${text}` : text });
    }
    /** Adds a first item to the block list under `key`, above any comment. */
    prepend(map, key, item) {
        const { key: keyNode, value: list } = pairOf(map, key) ?? {};
        if (!(0,dist/* isNode */.Ll)(keyNode) || !(0,dist/* isNode */.Ll)(list))
            return;
        const start = this.text.indexOf('\n', keyNode.range?.[1]) + 1;
        const indent = this.indentAt(list.range?.[0] ?? 0);
        this.edits.push({
            start,
            end: start,
            text: `${indent}- ${item}${this.lineEnd}`,
        });
    }
    result() {
        return this.edits
            .toSorted((one, other) => one.start - other.start)
            .reduceRight((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), this.text);
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/adopt/guard-workflow.js






const SHELL = 'stepfence {0}';
const PLAIN_SHELLS = [undefined, 'bash', 'sh'];
function defaultShell(node) {
    return node.getIn(['defaults', 'run', 'shell']);
}
function picksWindowsLegs(job, test) {
    return job.legs.every((leg) => {
        const system = (0,shells/* systemOfLeg */.B7)(job, leg);
        const results = (0,evaluate/* possibleTexts */.OV)(`\${{ ${test} }}`, { leg });
        return !system || results.every((it) => it === String(system === 'windows'));
    });
}
/** The job's new default shell. Windows legs that use PowerShell keep it. */
function shellFor(job, current) {
    if (current !== undefined) {
        return PLAIN_SHELLS.includes(String(current)) ? SHELL : undefined;
    }
    const systems = job.legs.flatMap((leg) => (0,shells/* systemsOfLeg */.aE)(job, leg));
    if (!systems.includes('windows'))
        return SHELL;
    if (systems.every((system) => system === 'windows'))
        return undefined;
    const test = (0,expressions/* findExpressions */.zV)(job.runsOn.join(' '))
        .map(({ body }) => `contains(${body}, 'windows')`)
        .find((each) => picksWindowsLegs(job, each));
    return test && `\${{ ${test} && 'pwsh' || '${SHELL}' }}`;
}
function sharesNodes(node) {
    let shares = false;
    (0,dist/* visit */.YR)(node, {
        Alias: () => void (shares = true),
        Node: (_, { anchor }) => void (shares ||= anchor !== undefined),
    });
    return shares;
}
function jobObstacle(job, node, shell) {
    const steps = node.get('steps');
    if (job.inContainer || job.runsOn.includes('ubuntu-slim')) {
        return 'it runs in a container, where the sandbox can open no host';
    }
    if (shell === undefined)
        return 'its default shell is not plain bash';
    if (!(0,dist/* isSeq */.oP)(steps) || steps.flow || sharesNodes(node)) {
        return 'it uses YAML anchors or a flow list, so edit it by hand';
    }
    return undefined;
}
/** A called workflow cannot ask for more than its caller has. */
function addPermissions({ edits, root, workflow }, node) {
    const current = node.get('permissions') ?? root.get('permissions');
    if (workflow.triggers.includes('workflow_call'))
        return;
    if (current !== undefined && !(0,dist/* isMap */.jh)(current))
        return;
    const held = current?.toJSON() ?? {};
    const missing = ['contents', 'pull-requests'].filter((scope) => !['read', 'write'].includes(held[scope] ?? ''));
    if (missing.length === 0)
        return;
    const needed = Object.fromEntries(missing.map((scope) => [scope, 'read']));
    edits.set(node, { permissions: { ...held, ...needed } }, 'steps');
}
function runsOnWindows(job, step) {
    return job.legs.some((leg) => (0,shells/* systemsOfLeg */.aE)(job, leg).includes('windows') &&
        !(0,evaluate/* isSkipped */.JR)(step.condition, { leg, system: 'windows' }));
}
/** Returns whether the job is guarded afterwards. */
function guardJob(editing, job) {
    const { guard, action, edits, root, workflow, notes } = editing;
    if (job.steps.some(shells/* callsStepfence */.L7))
        return true;
    const node = root.getIn(['jobs', job.id]);
    if (!(0,dist/* isMap */.jh)(node) || !job.steps.some(({ run }) => run !== undefined))
        return false;
    const shell = shellFor(job, defaultShell(node) ?? defaultShell(root));
    const problem = jobObstacle(job, node, shell);
    if (problem !== undefined || shell === undefined) {
        notes.push(`${workflow.path}, job ${job.id}: ${problem}.`);
        return false;
    }
    const steps = job.steps
        .map((step) => ({ step, map: node.getIn(step.keyPath) }))
        .filter(({ step }) => step.run !== undefined && PLAIN_SHELLS.includes(step.shell))
        .map((each) => ({
        ...each,
        obstacle: findStepObstacle(guard, job, each.step),
    }));
    for (const { step, obstacle } of steps) {
        if (obstacle)
            notes.push(`${workflow.path}:${step.line}: ${obstacle}.`);
    }
    if (steps.every(({ obstacle }) => obstacle))
        return false;
    addPermissions(editing, node);
    edits.set(node, { defaults: { run: { shell } } }, 'steps');
    edits.prepend(node, 'steps', `uses: ${action}`);
    for (const { step, map, obstacle } of steps) {
        if (!(0,dist/* isMap */.jh)(map))
            continue;
        const keepsPowerShell = step.shell === undefined && runsOnWindows(job, step);
        if (map.has('shell') && !obstacle)
            edits.set(map, { shell: SHELL });
        else if (obstacle && keepsPowerShell) {
            notes.push(`${workflow.path}:${step.line}: give this step a \`shell\` yourself, since it also runs on Windows.`);
        }
        else if (obstacle && !map.has('shell'))
            edits.set(map, { shell: 'bash' }, 'run');
    }
    return true;
}
/** The workflow with each job guarded that can be, and nothing else touched. */
function guardWorkflow(workflow, { workspace, policy, action }) {
    const { path, text, jobs } = workflow;
    const root = (0,dist.parseDocument)(text).contents;
    const edits = new YamlEdits(text);
    const notes = [];
    const guard = guardFor(workspace, policy);
    const guarded = (0,dist/* isMap */.jh)(root)
        ? jobs.filter((job) => guardJob({ guard, action, edits, root, workflow, notes }, job))
        : [];
    const checks = guarded.map(({ id, name }) => name && !name.includes('${{') ? name : id);
    return { path, before: text, after: edits.result(), checks, notes };
}

// EXTERNAL MODULE: ./.cache/compiled/scan/uses.js
var scan_uses = __webpack_require__(9692);
// EXTERNAL MODULE: ./.cache/compiled/scan/workflow.js + 1 modules
var workflow = __webpack_require__(7475);
// EXTERNAL MODULE: ./.cache/compiled/check/git.js
var git = __webpack_require__(8841);
// EXTERNAL MODULE: ./.cache/compiled/check/paths.js
var paths = __webpack_require__(4837);
// EXTERNAL MODULE: ./.cache/compiled/check/repository-file.js
var repository_file = __webpack_require__(2250);
;// CONCATENATED MODULE: ./.cache/compiled/adopt/inspect.js










/** For each set: the files that show its ecosystem, and the commands that do. */
const SIGNS = [
    ['npm', /^package\.json$/, /\b(?:npm|npx|pnpm|yarn|bun)\s/],
    [
        'pypi',
        /^(?:pyproject\.toml|setup\.py|requirements.*\.txt|Pipfile|tox\.ini)$/,
        /\b(?:pip3?|pipx|uvx?|tox|nox|poetry|hatch)\s/,
    ],
    ['crates', /^Cargo\.toml$/, /\bcargo\s/],
    ['rustup', /^rust-toolchain(?:\.toml)?$/, /\brustup\s/],
    ['go', /^go\.(?:mod|work)$/, /\bgo (?:build|test|install|run|mod)\b/],
    [
        'maven',
        /^(?:pom\.xml|build\.sbt|(?:build|settings)\.gradle(?:\.kts)?)$/,
        /\b(?:mvnw?|gradlew?)\s/,
    ],
    ['gradle', /^(?:build|settings)\.gradle(?:\.kts)?$/, /\bgradlew?\s/],
    ['rubygems', /^Gemfile$|\.gemspec$/, /\b(?:bundle|gem) install\b/],
    ['nuget', /\.(?:slnx?|[cf]sproj)$/, /\bdotnet\s/],
    ['composer', /^composer\.json$/, /\bcomposer\s/],
    ['playwright', /^playwright\.config\./, /\bplaywright install\b/],
];
const PULL_REQUEST_EVENTS = ['pull_request', 'merge_group'];
function distinct(items) {
    return [...new Set(items)];
}
function readWorkflows(workspace, files, problems) {
    return files
        .filter((path) => (0,kinds/* guardRuleOf */.ly)(path, '') === 'guard/workflow')
        .flatMap((path) => {
        try {
            const text = (0,repository_file/* readListedFile */.I)(workspace, path, () => true)?.toString() ?? '';
            return [{ path, text, ...(0,workflow/* readWorkflow */.S)(text, path) }];
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            problems.push(`Skipped a workflow: ${(0,errors/* messageOf */.bD)(error)}`);
            return [];
        }
    });
}
/** Those that a pull request starts, and the local ones that they call. */
function forPullRequests(workflows, ownNames) {
    const startedBy = (events) => workflows.filter(({ triggers }) => triggers.some((it) => events.includes(it)));
    const direct = startedBy(PULL_REQUEST_EVENTS);
    const chosen = new Set(direct.length > 0 ? direct : startedBy(['push']));
    // Iterating a Set also visits what is added meanwhile.
    for (const { jobs } of chosen) {
        workflows
            .filter(({ path }) => jobs.some(({ uses }) => (0,scan_uses/* localTarget */.b)(uses, ownNames)?.path === path))
            .forEach((called) => chosen.add(called));
    }
    return [...chosen];
}
function unguardedCalls(workflows, ownNames) {
    const reasonFor = (uses) => {
        const target = (0,scan_uses/* localTarget */.b)(uses, ownNames);
        if (!target)
            return 'whose repository is not a git remote of this one';
        if (!workflows.some(({ path }) => path === target.path))
            return 'which could not be read here';
        const isPinned = target.form === 'own name' &&
            !/^(?:refs\/heads\/)?(?:main|master)$/.test(target.ref);
        return isPinned
            ? 'which is guarded only once that ref has the edit'
            : undefined;
    };
    return workflows.flatMap(({ path, jobs }) => jobs.flatMap(({ id, uses }) => {
        const reason = uses && reasonFor(uses);
        return reason ? `${path}, job ${id}: it calls ${uses}, ${reason}.` : [];
    }));
}
/** The runner's side of `5432:5432` or `127.0.0.1:5432:5432/tcp`. */
function runnerPorts({ servicePorts, legs }) {
    return servicePorts
        .flatMap((mapping) => legs.map((leg) => (0,expressions/* withMatrix */.Yf)(mapping, leg)))
        .map((mapping) => Number(/(?:^|:)(\d+):\d+(?:\/tcp)?$/.exec(mapping)?.[1]))
        .filter((port) => port >= 1 && port <= 65535);
}
function harmlessVariables({ steps }) {
    return steps
        .filter(({ run }) => run !== undefined)
        .flatMap(({ env }) => (0,environment/* filterEnvironment */._)(env, []).withheld.filter((name) => /^[A-Za-z_]\w*$/.test(name) && env[name]?.includes('${{') === false));
}
function inspectRepository(workspace, env) {
    const ownNames = [env.GITHUB_REPOSITORY ?? '', ...(0,git/* readRemoteNames */.pg)(workspace)];
    const files = (0,paths/* listFiles */.C)(workspace);
    const problems = [];
    const workflows = forPullRequests(readWorkflows(workspace, files, problems), ownNames);
    const jobs = workflows.flatMap((workflow) => workflow.jobs);
    const commands = jobs
        .flatMap(({ steps }) => steps.map(({ run }) => run))
        .join('\n')
        // A folder's name is no command.
        .replace(/\S*\/\S*/g, '');
    // Deeper manifests are mostly fixtures and examples.
    const manifests = files
        .map((path) => path.split('/'))
        .filter((parts) => parts.length <= 2)
        .map((parts) => parts.at(-1) ?? '');
    return {
        workflows,
        hosts: SIGNS.filter(([, file, command]) => command.test(commands) || manifests.some((it) => file.test(it))).map(([set]) => set),
        ports: distinct(jobs.flatMap(runnerPorts)).sort((a, b) => a - b),
        env: distinct(jobs.flatMap(harmlessVariables)).sort(),
        systems: distinct(jobs.flatMap((job) => job.legs.flatMap((leg) => (0,shells/* systemsOfLeg */.aE)(job, leg).flatMap((it) => it ?? [])))),
        hasDependabot: files.some((path) => /^\.github\/dependabot\.ya?ml$/.test(path)),
        problems,
        unguardedCalls: unguardedCalls(workflows, ownNames),
    };
}

// EXTERNAL MODULE: ./.cache/compiled/policy/yaml-lists.js
var yaml_lists = __webpack_require__(882);
;// CONCATENATED MODULE: ./.cache/compiled/adopt/texts.js


const RERUN_FILE = '.github/workflows/stepfence-rerun.yml';
const WHOLE_DISK_RISK = `The risk of \`disk: whole\`: a pull request's code can then read and change all
that the runner's account can, including the tools that later, unguarded steps
run with your secrets. Such a role can have no hosts. If steps need only a few
folders, \`readable\` and \`writable\` are safer.`;
function section(comment, key, items) {
    const values = items.map((item) => typeof item === 'number' ? item : (0,yaml_lists/* yamlText */.pS)(item));
    return items.length > 0
        ? [`# ${comment}\n${key}: [${values.join(', ')}]`]
        : [];
}
function requirement({ systems }) {
    const unconfined = systems.filter((system) => system !== 'linux').sort();
    if (unconfined.length === 0)
        return [];
    const pairs = unconfined.map((system) => `${system}: none`).join(', ');
    return [
        `# These runners have no sandbox. This lets project code run there unconfined;\n# without it, each such command asks.\nrequire: { ${pairs} }`,
    ];
}
function policyText(facts, action, wholeDisk) {
    const [repository, ref] = action.split('@');
    const schema = `https://raw.githubusercontent.com/${repository}/${ref}/schema/stepfence.schema.json`;
    const parts = [
        `# yaml-language-server: $schema=${schema}\n# The policy of stepfence. In Actions it is read from the default branch.\nversion: 1`,
        ...requirement(facts),
        ...(wholeDisk
            ? ["# Steps reach all that the runner's account does.\ndisk: whole"]
            : section('The registries that builds download from. Every guarded step may reach\n# them, and a host that accepts uploads can carry code out.', 'hosts', facts.hosts)),
        ...section("The service containers, on the runner's localhost.", 'ports', facts.ports),
        ...section('These look like credentials, but the workflows spell them out.', 'env', facts.env),
        [
            'approval:',
            "  # An approval survives pushes that leave its command alone, so later commits'",
            '  # code gets its grant too. With `commit`, each push asks again.',
            '  lasts: pull-request',
            ...(facts.hasDependabot
                ? [
                    "  # Dependabot's own pull requests need no approval, unless someone else pushes.",
                    "  trusted: ['dependabot[bot]']",
                ]
                : []),
        ].join('\n'),
    ];
    return `${parts.join('\n\n')}\n`;
}
/** `workflow_run` takes patterns of names. A nameless workflow goes by its path. */
function workflowNames({ workflows }) {
    const names = workflows.map(({ name, path }) => (0,yaml_lists/* yamlText */.pS)((name ?? path).replace(/[\\*?+![\]]/g, '\\$&')));
    return [...new Set(names)].join(', ') || 'CI';
}
function rerunText(facts, action) {
    return `# Posts the findings of jobs that cannot comment, and re-runs the failed jobs
# after an approval. It checks out nothing, and grants nothing by itself.
name: stepfence rerun
on:
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]
  workflow_run:
    # Name each workflow that has a guarded job.
    workflows: [${workflowNames(facts)}]
    types: [completed]
permissions: {}
jobs:
  rerun:
    if: contains(github.event.comment.body || github.event.review.body, '/stepfence approve')
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
      contents: read
      pull-requests: read
    steps:
      - uses: ${action}
        with:
          mode: rerun
  comment:
    if: github.event.workflow_run.conclusion == 'failure'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      checks: read
      contents: read
      pull-requests: write
    steps:
      - uses: ${action}
        with:
          mode: comment
`;
}
function newJob(action) {
    return `No workflow could be guarded. Add a job like this to one:

    test:
      runs-on: ubuntu-latest
      permissions: { contents: read, pull-requests: read }
      defaults: { run: { shell: 'stepfence {0}' } }
      steps:
        - uses: ${action}
        - uses: actions/checkout@v7
        - run: make test`;
}
function nextSteps({ action, checks, editsRemain }) {
    const names = [...new Set(checks)].join(', ') || 'test';
    const steps = [
        checks.length === 0 && newJob(action),
        editsRemain && 'Make the edits above, or run `stepfence init --apply`.',
        action.startsWith('OWNER/') &&
            "Put the action's owner in place of OWNER. The --action flag does that for you.",
        `Merge these files. ${core_policy/* DEFAULT_POLICY_FILE */.mY} and the rerun workflow take effect\n     once they are on the default branch. The pull request that adds them asks\n     about itself. Approve guard/policy by its id and the rest with\n     \`/stepfence approve all SHA\`, then re-run its jobs by hand.`,
        `Make the guarded jobs required: Settings > Rules > Rulesets > Require status\n     checks to pass, and add these, with each leg of a matrix:\n     ${names}.`,
        'Protect .github/ with CODEOWNERS and required review, since a pull request\n     that edits a workflow can remove the guard.',
    ];
    const numbered = steps
        .filter((step) => step !== false)
        .map((step, index) => `  ${index + 1}. ${step}`);
    return ['\nNext:', ...numbered].join('\n');
}

;// CONCATENATED MODULE: ./.cache/compiled/cli/commands/init.js














const FLAGS = {
    workspace: { type: 'string' },
    action: { type: 'string', default: 'OWNER/stepfence@v1' },
    disk: { type: 'string' },
    apply: { type: 'boolean' },
    force: { type: 'boolean' },
    yes: { type: 'boolean' },
};
/** With no flag and no terminal, the answer is no. */
async function init_confirm(question, given) {
    if (given)
        return true;
    const hasTerminal = process.stdin.isTTY && process.stdout.isTTY;
    return hasTerminal ? (0,yes_no/* askYesNo */.S)(question, process.stdout) : false;
}
function say(text) {
    process.stdout.write(`${(0,log/* withoutLegacyCommands */.Uy)((0,redact/* printable */.g$)((0,redact/* redact */.E$)(text)))}\n`);
}
function findInitWorkspace({ values, positionals }) {
    if (positionals.length > 0) {
        throw new errors/* UserError */.yo('`stepfence init` takes no argument.', 'Name another folder with --workspace.');
    }
    if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(values.action)) {
        throw new errors/* UserError */.yo(`--action cannot be "${values.action}".`, 'Write it as OWNER/REPOSITORY@REF.');
    }
    const workspace = (0,check_workspace/* findWorkspace */.pl)(values.workspace, process.env, process.cwd());
    if ((0,external_node_fs_.statSync)(workspace, { throwIfNoEntry: false })?.isDirectory())
        return workspace;
    throw new errors/* UserError */.yo(`The workspace ${workspace} is not a folder.`, 'Name an existing one with --workspace.');
}
async function agreesToWholeDisk(yes) {
    say(WHOLE_DISK_RISK);
    if (await init_confirm('Use `disk: whole`?', yes))
        return;
    throw new errors/* UserError */.yo('Nothing was written, since `disk: whole` was not confirmed.', 'Leave --disk out, or add --yes to accept the risk.');
}
async function offerEdits(workspace, workflows, unguardedCalls, apply) {
    const edited = workflows.filter(({ before, after }) => before !== after);
    for (const { path, before, after } of edited) {
        say(`\nThis edit guards ${path}:\n`);
        const patch = (0,create/* createTwoFilesPatch */.ss)(`a/${path}`, `b/${path}`, before, after, undefined, undefined, {
            context: 2,
            headerOptions: create/* FILE_HEADERS_ONLY */.jr,
        });
        say(patch.replaceAll('\r\n', '\n').trimEnd());
    }
    const notes = [...workflows.flatMap(({ notes }) => notes), ...unguardedCalls];
    const heading = '\nLeft unguarded, and so unprotected from the code that they run:';
    if (notes.length > 0)
        say([heading, ...notes].join('\n  - '));
    if (edited.length === 0)
        return false;
    if (!(await init_confirm('\nMake these edits?', apply)))
        return true;
    for (const { path, after } of edited) {
        writeOver(workspace, path, after);
        say(`Edited ${path}.`);
    }
    return false;
}
async function main(args) {
    const parsed = (0,flags/* parseFlags */.bQ)('init', args, FLAGS);
    const { action, apply, force, yes } = parsed.values;
    const disk = (0,flags/* oneOf */.yL)('disk', parsed.values.disk, ['workspace', 'whole']);
    const workspace = findInitWorkspace(parsed);
    if (disk === 'whole')
        await agreesToWholeDisk(yes);
    const facts = inspectRepository(workspace, process.env);
    const text = policyText(facts, action, disk === 'whole');
    const policy = (0,load.loadPolicy)(text, core_policy/* DEFAULT_POLICY_FILE */.mY);
    facts.problems.forEach(say);
    const write = (name, content) => writeNew(workspace, name, content, () => init_confirm(`Overwrite ${name}?`, force));
    say(await write(core_policy/* DEFAULT_POLICY_FILE */.mY, text));
    say(await write(RERUN_FILE, rerunText(facts, action)));
    const workflows = facts.workflows.map((workflow) => guardWorkflow(workflow, { workspace, policy, action }));
    const editsRemain = await offerEdits(workspace, workflows, facts.unguardedCalls, apply);
    const checks = workflows.flatMap(({ checks }) => checks);
    say(nextSteps({ action, checks, editsRemain }));
    return 0;
}


/***/ }),

/***/ 8146:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ askYesNo; }
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(481);

/** Asks on the terminal. Anything but a yes is a no. */
function askYesNo(question, output) {
    const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, output });
    return new Promise((answer) => {
        lines.once('close', () => answer(false));
        lines.question(`${question} [y/N] `, (reply) => {
            answer(/^y(es)?$/i.test(reply.trim()));
            lines.close();
        });
    });
}


/***/ }),

/***/ 882:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: function() { return /* binding */ removeFromList; },
/* harmony export */   pS: function() { return /* binding */ yamlText; },
/* harmony export */   vH: function() { return /* binding */ addToList; }
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
// Edits the lists of a YAML text, and leaves all its other bytes as they are.

/** A string as an item of a YAML flow collection. */
function yamlText(text) {
    const isPlain = /^[A-Za-z/][\w./-]*(?::\d+)?$/.test(text) &&
        !/^(?:true|false|null)$/i.test(text);
    return isPlain ? text : `'${text.replaceAll("'", "''")}'`;
}
function flowText(value) {
    if (typeof value === 'string') {
        return /[\r\n]/.test(value) ? JSON.stringify(value) : yamlText(value);
    }
    if (Array.isArray(value))
        return `[${value.map(flowText).join(', ')}]`;
    if (typeof value !== 'object' || value === null)
        return String(value);
    const pairs = Object.entries(value).map(([key, each]) => `${yamlText(key)}: ${flowText(each)}`);
    return `{ ${pairs.join(', ')} }`;
}
function parse(text) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(text, { merge: true, logLevel: 'error' });
}
function splice(text, start, end, put) {
    return text.slice(0, start) + put + text.slice(end);
}
function pairOf(map, key) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(map)
        ? map.items.find((it) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(it.key) && it.key.source === key)
        : undefined;
}
/** Just past a node's own text, before any comment or line end. */
function endOf(node) {
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) && !node.flow) {
        return endOf(node.items.at(-1));
    }
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node))
        return node.range?.[1] ?? 0;
    const { key, value } = node;
    return endOf(value ?? key);
}
function lineStart(text, offset) {
    return text.slice(0, offset).lastIndexOf('\n') + 1;
}
/** Where the line ends on which a node does. A block scalar holds its last. */
function lineEnd(text, node) {
    const found = text.indexOf('\n', endOf(node) - 1);
    return found < 0 ? text.length : found;
}
/** Adds to a collection: `flow` as one item, or else `block` as lines. */
function append(text, collection, flow, block) {
    const [start = 0] = collection.range ?? [];
    const last = collection.items.at(-1);
    if (collection.flow) {
        const at = last ? endOf(last) : start + 1;
        return splice(text, at, at, last ? `, ${flow}` : flow);
    }
    const indent = /^ */.exec(text.slice(lineStart(text, start)))?.[0] ?? '';
    const at = lineEnd(text, last);
    return splice(text, at, at, block.map((it) => `\n${indent}${it}`).join(''));
}
function nested(path, items) {
    return path.reduceRight((value, key) => ({ [key]: value }), items);
}
/** A new key in block style. Only a list of plain words stays on its line. */
function blockLines([key = '', ...rest], items) {
    if (rest.length === 0 && items.every((it) => typeof it === 'string')) {
        return [`${yamlText(key)}: ${flowText(items)}`];
    }
    const inner = rest.length > 0
        ? blockLines(rest, items)
        : items.map((it) => `- ${flowText(it)}`);
    return [`${yamlText(key)}:`, ...inner.map((line) => `  ${line}`)];
}
/** Spells out each alias that lies on `path`, or that repeats a node on it. */
function unshared(text, path) {
    const document = parse(text);
    const nodes = [document.contents];
    for (const key of path)
        nodes.push(pairOf(nodes.at(-1), key)?.value);
    let result = text;
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Alias(_, alias) {
            const source = alias.resolve(document);
            if (!nodes.includes(alias) && !nodes.includes(source))
                return undefined;
            const [start = 0, end = 0] = alias.range ?? [];
            result = splice(text, start, end, flowText(source?.toJS(document)));
            return yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR.BREAK;
        },
    });
    return result === text ? text : unshared(result, path);
}
function fill(text, { key, value }, put) {
    const [start = 0, end = 0] = value?.range ?? [];
    if (end > start)
        return splice(text, start, end, put);
    const at = value === null ? endOf(key) : text.indexOf(':', endOf(key)) + 1;
    return splice(text, at, at, value === null ? `: ${put}` : ` ${put}`);
}
/**
 * Adds `items` to the list at `path`. A list that the text does not spell out
 * there is made, and starts with `inherited`. Lines must end with LF.
 */
function addToList(original, path, items, inherited = []) {
    const text = unshared(original, path);
    const document = parse(text);
    const all = [...inherited, ...items];
    let node = document.contents;
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)) {
        const [start = text.length, end = start] = node?.range ?? [];
        const head = text.slice(0, start).replace(/(?<=[^\n])$/, '\n');
        const tail = text.slice(end).replace(/^\n/, '');
        return `${head}${blockLines(path, all).join('\n')}\n${tail}`;
    }
    for (const [index, key] of path.entries()) {
        const pair = pairOf(node, key);
        const rest = path.slice(index + 1);
        if (!pair) {
            const flow = `${yamlText(key)}: ${flowText(nested(rest, all))}`;
            const block = blockLines(path.slice(index), all);
            return append(text, node, flow, block);
        }
        node = pair.value;
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node)) {
            return fill(text, pair, flowText(nested(rest, all)));
        }
    }
    const texts = items.map(flowText);
    const lines = texts.map((it) => `- ${it}`);
    return append(text, node, texts.join(', '), lines);
}
/** Takes one item out of a list at the top of the text. */
function removeFromList(text, key, index) {
    const list = pairOf(parse(text).contents, key)?.value;
    const item = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(list) ? list.items[index] : undefined;
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(list) || !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(item))
        return text;
    const [start = 0] = item.range ?? [];
    if (list.flow) {
        const comma = /^\s*, ?/.exec(text.slice(endOf(item)))?.[0] ?? '';
        return splice(text, start, endOf(item) + comma.length, '');
    }
    const dash = text.slice(0, start).search(/^ *-\s+(?![^])/m);
    return dash < 0 ? text : splice(text, dash, lineEnd(text, item) + 1, '');
}


/***/ }),

/***/ 6716:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ withLocalCaches; },
/* harmony export */   _: function() { return /* binding */ filterEnvironment; }
/* harmony export */ });
/* harmony import */ var _core_command_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7815);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(319);


/** What speaks to GitHub as the job. No policy can pass these. */
const JOB_AUTHORITY = /^(ACTIONS_|INPUT_TOKEN$)/i;
const ACTION_DATA = /^(INPUT|STATE)_/i;
const CREDENTIAL_NAME = new RegExp([
    'PASSW(OR)?D|PASSPHRASE|CREDENTIAL',
    '(TOKEN|SECRETS?|(API|ACCESS|SECRET|PRIVATE)KEY)\\d*(_|$)',
    '(^|_)(AUTH|AUTHORIZATION|BEARER|COOKIE|CREDS|JWT|PAT)(_|$)',
    '(^|_)(PASS|PW|WEBHOOK|WEBHOOK_URL|CONNECTION_STRING)$|_PWD$|^SSHPASS$',
    '(?<!CACHE|CONFIG|HASH|PARTITION|PRIMARY|PROJECT|PUBLIC|SORT)(^|_)KEY(_|$)',
].join('|'));
const SWITCH = /^(true|false|)$/i;
const LOCAL_URL = /^[a-z][a-z\d+.:-]*:\/\/(?:([^\s/?#@]*)@)?(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?([/?;]\S*)?$/i;
/** The step's environment. `keep` names what the policy vouches for. */
function filterEnvironment(env, keep) {
    const passed = new Map();
    const withheld = [];
    for (const [name, value] of Object.entries(env)) {
        if (value === undefined || isPlumbing(name))
            continue;
        if (isWithheld(name, value, keep))
            withheld.push(name);
        else
            passed.set(name, value);
    }
    // Git refuses to start when one of the settings that it counts is missing.
    if (withheld.some((name) => /^GIT_CONFIG_(KEY|VALUE)_\d+$/.test(name))) {
        if (passed.delete('GIT_CONFIG_COUNT'))
            withheld.push('GIT_CONFIG_COUNT');
    }
    return { env: Object.fromEntries(passed), withheld: withheld.sort() };
}
/**
 * These would have a tool use GitHub's cache, and fail for want of `ACTIONS_*`.
 * Without them it keeps its cache on the disk.
 */
function withLocalCaches(env) {
    const kept = Object.entries(env).filter(([name]) => !name.startsWith('SCCACHE_GHA_'));
    const sources = env.VCPKG_BINARY_SOURCES?.split(';').map((source) => source.replace(/^x-gha\b/, 'default'));
    return {
        ...Object.fromEntries(kept),
        ...(sources && { VCPKG_BINARY_SOURCES: sources.join(';') }),
    };
}
function isPlumbing(name) {
    return name.startsWith('STEPFENCE_') || _core_command_files_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_FILE_VARIABLES */ .X.includes(name);
}
function isWithheld(name, value, keep) {
    if (JOB_AUTHORITY.test(name))
        return true;
    if (keep.includes(name))
        return false;
    return ACTION_DATA.test(name) || looksLikeCredential(name, value);
}
function looksLikeCredential(name, value) {
    if (SWITCH.test(value))
        return false;
    const local = value.includes('://') && LOCAL_URL.exec(value);
    if (local) {
        // A service container's password opens nothing else; a real token would.
        const words = `${local[1] ?? ''} ${local[2] ?? ''}`.split(/[\s:=&;]/);
        return words.some((word) => (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsCredential */ .KK)(word));
    }
    return CREDENTIAL_NAME.test(snakeCase(name)) || (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsCredential */ .KK)(value);
}
function snakeCase(name) {
    return name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, '_').toUpperCase();
}


/***/ }),

/***/ 2806:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ markOf; },
/* harmony export */   z: function() { return /* binding */ markByType; }
/* harmony export */ });
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2049);
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(742);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3823);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5209);




const BOOLEAN_FUNCTION = /^(contains|startswith|endswith|success|failure|always|cancelled)$/;
const PLAIN_TEXT = /^\w[\w.+-]*(\/\w[\w.+-]*)*$/;
/** Text after which a value would go on to name a variable or a user. */
const OPEN_NAME = /([$~]\w*|\\)$/;
function anyOf(...paths) {
    return new RegExp(`^(${paths.join('|').replaceAll('.', '\\.')})$`);
}
const CONTEXTS = [
    [anyOf('github.ref_protected', 'strategy.fail-fast'), ['boolean']],
    [
        anyOf('github.((workflow_)?sha|run_(id|number|attempt)|job|event_name|ref_type)', 'github.(actor(_id)?|repository_(id|owner(_id)?)|retention_days)', 'runner.(os|arch|environment)', 'strategy.(job-index|job-total|max-parallel)', 'job.status'),
        ['plain'],
    ],
    // Only some events, and only steps that have run, give these.
    [
        anyOf('github.event.(number|before|after)', 'github.event.(pull_request|issue|comment|release|workflow_run).(id|number)', 'github.event.pull_request.((head|base).sha|merge_commit_sha|draft|merged)', 'github.event.(workflow_run|merge_group).head_sha', 'steps.[\\w-]+.(outcome|conclusion)', 'needs.[\\w-]+.result'),
        ['plain', 'empty'],
    ],
];
function kindOfText(text) {
    if (text === '')
        return 'empty';
    if (text === 'true' || text === 'false')
        return 'boolean';
    return PLAIN_TEXT.test(text) ? 'plain' : 'unknown';
}
/** What `a` gives in `a && b`, where it is falsy: `false`, 0 or nothing. */
function falsyKinds(node) {
    const kinds = kindsOf(node);
    return kinds.includes('unknown') ? ['plain', 'empty'] : kinds;
}
/** What `a` gives in `a || b`, where it is truthy. */
function truthyKinds(node) {
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Grouping */ .aU)
        return truthyKinds(node.group);
    const isAnd = node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Logical */ .oD && node.operator.lexeme === '&&';
    const last = isAnd ? node.args.at(-1) : undefined;
    return last ? truthyKinds(last) : kindsOf(node).filter((it) => it !== 'empty');
}
function kindsOfFormat([template, ...values]) {
    const text = template instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Literal */ .uS ? template.literal.coerceString() : '';
    const arePlain = values
        .flatMap(kindsOf)
        .every((kind) => kind === 'plain' || kind === 'boolean');
    return arePlain && PLAIN_TEXT.test(text.replace(/\{\d+\}/g, 'x'))
        ? ['plain']
        : ['unknown'];
}
function kindsOfCall({ functionName, args }) {
    const name = functionName.lexeme.toLowerCase();
    if (BOOLEAN_FUNCTION.test(name))
        return ['boolean'];
    if (name === 'hashfiles')
        return ['plain', 'empty'];
    if (name === 'format')
        return kindsOfFormat(args);
    if (name === 'case') {
        const isValue = (_, at) => at % 2 === 1 || at === args.length - 1;
        return args.filter(isValue).flatMap(kindsOf);
    }
    const kinds = /^(to|from)json$/.test(name) ? args.flatMap(kindsOf) : [];
    return kinds.join() === 'boolean' ? kinds : ['unknown'];
}
function kindsOf(node) {
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Unary */ ._c || node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Binary */ .yI)
        return ['boolean'];
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Grouping */ .aU)
        return kindsOf(node.group);
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .FunctionCall */ .R6)
        return kindsOfCall(node);
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Literal */ .uS) {
        return [kindOfText(node.literal.coerceString())];
    }
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Logical */ .oD) {
        const stopping = node.operator.lexeme === '&&' ? falsyKinds : truthyKinds;
        const last = node.args.length - 1;
        const kinds = node.args.flatMap((it, at) => at === last ? kindsOf(it) : stopping(it));
        return [...new Set(kinds)];
    }
    const path = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(node) ?? '';
    return CONTEXTS.find(([paths]) => paths.test(path))?.[1] ?? ['unknown'];
}
/** The mark that stands for an expression of `text`. */
function markOf(text, { start, body }) {
    const tree = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(body);
    const kinds = tree ? kindsOf(tree) : ['unknown'];
    const before = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceExpressions */ ._R)(text.slice(Math.max(0, start - 256), start), () => '');
    if (kinds.includes('unknown') || OPEN_NAME.test(before))
        return _core_word_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    if (kinds.includes('empty'))
        return _core_word_js__WEBPACK_IMPORTED_MODULE_3__/* .OPTIONAL_VALUE */ .x3;
    return kinds.includes('plain') ? _core_word_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN_VALUE */ .PJ : _core_word_js__WEBPACK_IMPORTED_MODULE_3__/* .BOOLEAN_VALUE */ .$D;
}
/** Each `${{ }}` becomes as many marks of its type, so offsets stay the same. */
function markByType(text) {
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceExpressions */ ._R)(text, (expression) => markOf(text, expression).repeat(expression.end - expression.start));
}


/***/ })

};
;