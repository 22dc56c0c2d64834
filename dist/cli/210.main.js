"use strict";
exports.id = 210;
exports.ids = [210,513];
exports.modules = {

/***/ 6624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   TF: () => (/* binding */ LIST_FILES)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2577);



/**
 * Runs git in a repository whose configuration is not trusted. Use it only for
 * commands that never read the work tree's contents, since those run filters.
 */
function git(folder, args) {
    const { status, stdout, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', ['-C', folder, '-c', 'core.fsmonitor=', '--no-replace-objects', ...args], {
        // Windows looks for a program in the current folder first.
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(process.execPath),
        env: {
            ...process.env,
            // A partial clone would fetch, through a command of its own choice.
            GIT_ALLOW_PROTOCOL: 'none',
            GIT_NO_LAZY_FETCH: '1',
            GIT_OPTIONAL_LOCKS: '0',
        },
        stdio: ['ignore', 'pipe', 'pipe'],
        encoding: 'utf8',
        maxBuffer: 256 * 1024 * 1024,
    });
    if (status === 0)
        return { output: stdout };
    if (error)
        return { failure: `git could not be run: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error)}` };
    return {
        failure: stderr
            .replace(/^fatal: /, '')
            .split('\n', 1)
            .join(''),
    };
}
/** The fields of output that was asked for with `-z`. */
function fieldsOf(output) {
    return output.split('\0').slice(0, -1);
}
/** Tracked files, and those that git does not ignore. */
const LIST_FILES = [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
];


/***/ }),

/***/ 8894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readBounded: () => (/* binding */ readBounded),
/* harmony export */   u: () => (/* binding */ MOST_BYTES)
/* harmony export */ });
/** Above the limit of the judge and of each reader, which refuse a cut text. */
const MOST_BYTES = 8 * 1024 * 1024;
/** A stream's text, or only its start if there is more than can be judged. */
async function readBounded(stream) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        chunks.push(chunk);
        if ((size += chunk.length) > MOST_BYTES)
            break;
    }
    return Buffer.concat(chunks).toString();
}


/***/ }),

/***/ 5609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ readListedFile),
/* harmony export */   U: () => (/* binding */ cannotRead)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2577);
/* harmony import */ var _step_workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4912);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8894);





const SHEBANG_BYTES = 256;
function cannotRead(name, error) {
    const code = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error);
    return code === 'ENOENT'
        ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} does not exist.`, 'Check the path, or give a command with -c.')
        : new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Cannot read ${name} (${code}).`, 'Check its permissions.');
}
function readStart(path, length) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        const bytes = Buffer.allocUnsafe(length);
        return bytes.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, bytes));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/**
 * The bytes of a listed file, if `isWanted` says so of its first ones. Findings
 * quote what was read, so a link that leads out of `root` is never followed.
 */
function readListedFile(root, name, isWanted) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name);
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
            return undefined;
        const real = (0,_step_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .visiblePath */ .ex)(root, path);
        if (real === undefined) {
            if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isSymbolicLink() || !isWanted(''))
                return undefined;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} is a link that leads out of the repository's files.`, 'Commit the script itself, or name it under `scan.ignore`.');
        }
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(real);
        const wanted = stats.isFile() && isWanted(readStart(real, SHEBANG_BYTES).toString());
        return wanted
            ? readStart(real, Math.min(stats.size, _read_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_BYTES */ .u))
            : undefined;
    }
    catch (error) {
        throw error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo ? error : cannotRead(name, error);
    }
}


/***/ }),

/***/ 3005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   hz: () => (/* binding */ assumedKind),
/* harmony export */   ly: () => (/* binding */ guardRuleOf)
/* harmony export */ });
/* unused harmony export isCandidate */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/i;
const ACTION = /(?:^|\/)action\.ya?ml$/i;
const MAKEFILE = /(?:^|\/)(?:(?:gnu)?makefile(?:\.(?:inc|common|include|local|defs|rules))?|[^/]+\.(?:mk|mak|make|makefile))$/i;
const SHELL_FILE = /\.(?:sh|bash|dash|ksh|zsh|command)$|(?:^|\/)\.(?:envrc|bashrc|bash_profile|profile)$|(?:^|\/)\.husky\/[\w-]+$/i;
const SHELL_PROGRAM = /(?:^#!|[\s/]|-S)(?:(?:r?ba|da|a|m?k|z)?sh|stepfence)(?:\s|$)/;
const MAKE_PROGRAM = /[\s/]g?make(?:\s|$)/;
function kindByName(path) {
    if (WORKFLOW.test(path) || ACTION.test(path))
        return 'workflow';
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).toLowerCase() === 'package.json')
        return 'package';
    if (SHELL_FILE.test(path))
        return 'shell';
    return MAKEFILE.test(path) ? 'makefile' : undefined;
}
function kindByShebang(content) {
    const shebang = /^\uFEFF?(#!.*)/.exec(content.slice(0, 256))?.[1] ?? '';
    if (SHELL_PROGRAM.test(shebang))
        return 'shell';
    return MAKE_PROGRAM.test(shebang) ? 'makefile' : undefined;
}
/** How a repository's file is read; undefined if it holds no scripts. */
function kindOf(path, content) {
    return kindByName(path) ?? kindByShebang(content);
}
/** How a file is read that a user asked about, whatever its name. */
function assumedKind(path, content) {
    if (/\.ya?ml$/i.test(path))
        return kindByShebang(content) ?? 'workflow';
    if (/\.json$/i.test(path))
        return kindByShebang(content) ?? 'package';
    const isMakefile = /^makefile\./i.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    return kindOf(path, content) ?? (isMakefile ? 'makefile' : 'shell');
}
/** Whether the name alone says that a file might hold scripts. */
function isCandidate(path) {
    return kindByName(path) !== undefined || posix.extname(path) === '';
}
/** The rule that asks about any change to this file, if there is one. */
function guardRuleOf(path, policyFile) {
    // A checkout on macOS or Windows ignores letter case.
    const name = path.toLowerCase();
    if (name === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(policyFile).toLowerCase())
        return 'guard/policy';
    if (WORKFLOW.test(name))
        return 'guard/workflow';
    const isAction = ACTION.test(name) || name.startsWith('.github/actions/');
    return isAction ? 'guard/action' : undefined;
}


/***/ }),

/***/ 4677:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ isSkipped),
/* harmony export */   x: () => (/* binding */ legsOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5209);
/* harmony import */ var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(904);



/** GitHub runs no more than 256, but `exclude` may thin a larger product. */
const MOST_LEGS = 1024;
const DEEPEST_VALUE = 4;
/** Keys are in lower case, since expressions ignore it. */
function flatten(tree, key, node, depth = 0) {
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) || depth > DEEPEST_VALUE)
        return [];
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node))
        return [[key.toLowerCase(), (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(node) ?? '']];
    return [...tree.entries(node)].flatMap(([name, value]) => flatten(tree, key ? `${key}.${name}` : name, value, depth + 1));
}
function legOf(tree, key, node) {
    return Object.fromEntries(flatten(tree, key, node));
}
/** An `include` entry joins each leg whose own values it leaves alone. */
function withIncludes(base, includes) {
    const joins = (leg, extra) => Object.entries(extra).every(([key, it]) => (leg[key] ?? it) === it);
    return [
        ...base.map((leg) => Object.assign({}, leg, ...includes.filter((it) => joins(leg, it)))),
        ...includes.filter((extra) => !base.some((leg) => joins(leg, extra))),
    ];
}
/** A key that a leg lacks is empty there, as GitHub has it. */
function withEveryKey(legs, spend) {
    const keys = [...new Set(legs.flatMap(Object.keys))];
    spend(keys.length * legs.length);
    const blanks = Object.fromEntries(keys.map((key) => [key, '']));
    return legs.map((leg) => ({ ...blanks, ...leg }));
}
/**
 * The combinations that a job runs with. Without a matrix there is one, with
 * no values. What an expression computes is left out, and so stays unknown.
 */
function legsOf(tree, matrix, spend) {
    const entries = tree.entries(matrix);
    const listed = (key) => tree.items(entries.get(key)).map((item) => legOf(tree, '', item));
    const axes = [...entries].filter(([key]) => !/^(?:in|ex)clude$/.test(key));
    let base = axes.length > 0 ? [{}] : [];
    for (const [key, node] of axes.filter(([, node]) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))) {
        const values = tree.items(node).map((item) => legOf(tree, key, item));
        if (base.length * values.length > MOST_LEGS)
            return [{}];
        const width = Object.keys({ ...base[0], ...values[0] }).length;
        spend(base.length * values.length * width);
        base = base.flatMap((leg) => values.map((value) => ({ ...leg, ...value })));
    }
    const [excludes, includes] = [listed('exclude'), listed('include')];
    spend(base.length * [...excludes, ...includes].flatMap(Object.keys).length);
    const kept = base.filter((leg) => !excludes.some((excluded) => Object.entries(excluded).every(([key, it]) => leg[key] === it)));
    const legs = withIncludes(kept, includes);
    const isComputed = [...entries.values()].some((node) => !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node));
    // The leg with no values stands for all that the expression may add.
    if (isComputed || legs.length === 0)
        return [...legs, {}];
    return withEveryKey(legs, spend);
}
const OPERAND = String.raw `([\w.-]+)`;
const COMPARISON = new RegExp(`^${OPERAND}\\s*([=!])=\\s*'([^']*)'$`);
const TEST = new RegExp(`^(!?)\\s*(startswith|contains)\\(\\s*${OPERAND}\\s*,\\s*'([^']*)'\\s*\\)$`);
function termFails(term, valueOf) {
    const [, name = '', sign, literal] = COMPARISON.exec(term) ?? [];
    const [, not, test, subject = '', part = ''] = TEST.exec(term) ?? [];
    const value = valueOf(name || subject)?.toLowerCase();
    if (value === undefined || value.includes('${{'))
        return false;
    if (sign) {
        // GitHub compares a number with a string as numbers.
        if (!Number.isNaN(Number(value)))
            return false;
        return (value === literal) !== (sign === '=');
    }
    const holds = test === 'contains' ? value.includes(part) : value.startsWith(part);
    return holds === (not === '!');
}
/**
 * Whether an `if:` is sure to skip a step in this leg. Only tests of the matrix
 * and of `runner.os`, joined by `&&`, are understood; in doubt the step runs.
 */
function isSkipped(condition, leg, runnerOs) {
    const body = (condition ?? '').trim().replace(/^\$\{\{([^]*)\}\}$/, '$1');
    if (/\|\||\$\{\{/.test(body))
        return false;
    const terms = body
        .toLowerCase()
        .split('&&')
        .map((term) => term.trim());
    const isWhole = (term) => term.split('(').length === term.split(')').length &&
        term.split("'").length % 2 === 1;
    const valueOf = (name) => name === 'runner.os' ? runnerOs : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .matrixValue */ .Pj)(name, leg);
    return terms.every(isWhole) && terms.some((term) => termFails(term, valueOf));
}


/***/ }),

/***/ 2231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ systemOfLeg),
/* harmony export */   IC: () => (/* binding */ roleOfStep),
/* harmony export */   L7: () => (/* binding */ callsStepfence),
/* harmony export */   ev: () => (/* binding */ runsInBash),
/* harmony export */   l6: () => (/* binding */ mayBeBash)
/* harmony export */ });
/* unused harmony export hasStepfenceShell */
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5209);

/** Any other custom shell is read as bash, since most are wrappers of it. */
const OTHER_LANGUAGE = /^(?:pwsh|powershell|cmd|python[\d.]*|pypy[\d.]*|uv|node|deno|bun|tsx|ruby|perl|php|julia|rscript|lua|nu|fish|cmake|groovy|elixir|racket|osascript)$/;
const POSIX_SHELL = /(?:^|[\s/\\])(?:ba|da|k|z)?sh(?:\.exe)?(?:\s|$)/;
function programOf(shell) {
    const [program = ''] = shell
        .replace(/^\s*(?:(?:\S*\/)?(?:env|sudo)\s+(?:-\S+\s+)*)*/, '')
        .split(/\s/, 1);
    return program.replace(/^.*[/\\]|\.exe$/gi, '').toLowerCase();
}
function mayBeBash(shell) {
    return POSIX_SHELL.test(shell) || !OTHER_LANGUAGE.test(programOf(shell));
}
function hasStepfenceShell({ shell }) {
    return shell !== undefined && programOf(shell) === 'stepfence';
}
/** Whether a step uses this action, under any owner or from a local copy. */
function callsStepfence({ uses = '' }) {
    return /\/stepfence(?:[@/]|$)/i.test(uses);
}
/** The role that a step names, in the action's input or in its shell. */
function roleOfStep(step, leg) {
    if (step.run === undefined)
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .withMatrix */ .Yf)(step.with.role ?? '', leg) || undefined;
    return /\s--role[=\s]+['"]?([\w.-]+)/.exec((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .withMatrix */ .Yf)(step.shell ?? '', leg))?.[1];
}
/** The system that a leg runs on; undefined if its labels do not say. */
function systemOfLeg(job, leg) {
    const labels = job.runsOn.map((label) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .withMatrix */ .Yf)(label, leg)).join(' ');
    if (labels.includes('${{'))
        return undefined;
    if (/ubuntu|linux/i.test(labels))
        return 'linux';
    if (/macos/i.test(labels))
        return 'macos';
    return /windows/i.test(labels) ? 'windows' : undefined;
}
/** Whether a `run` step's text may be given to bash, or to a shell like it. */
function runsInBash(step, leg, system) {
    const shell = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .withMatrix */ .Yf)(step.shell ?? '', leg);
    if (shell === '')
        return system !== 'windows';
    return mayBeBash(shell);
}


/***/ }),

/***/ 931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ UnreadableError),
/* harmony export */   Wt: () => (/* binding */ SCRIPT_COST),
/* harmony export */   ak: () => (/* binding */ openBudget)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2577);

/** A file whose scripts cannot all be found. It is never allowed. */
class UnreadableError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    rule;
    problem;
    offset;
    constructor(rule, 
    /** Why, as a phrase that can follow the file's name. */
    problem, file, offset = 0) {
        super(`${file} ${problem}.`, rule === 'unknown/syntax' ? 'Mend the file.' : 'Split the file.');
        this.rule = rule;
        this.problem = problem;
        this.offset = offset;
    }
}
const KIB = 1024;
/** GitHub's own limit for a workflow is just below this. */
const LARGEST_FILE = 512 * KIB;
/** Aliases, matrices and variables multiply a file's text. */
const MOST_WORK = 4 * KIB * KIB;
/** About what it costs to start judging a script, in characters. */
const SCRIPT_COST = 200;
/** The budget for reading one file, which must not be too large to begin with. */
function openBudget(content, file, largest = LARGEST_FILE) {
    if (content.length > largest) {
        const problem = `is larger than ${largest / KIB} KiB`;
        throw new UnreadableError('unknown/too-large', problem, file);
    }
    let left = MOST_WORK;
    return (cost) => {
        left -= cost;
        if (left >= 0)
            return;
        const problem = 'expands to more than can be judged';
        throw new UnreadableError('unknown/too-large', problem, file);
    };
}


/***/ }),

/***/ 6945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readWorkflow)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _core_position_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(173);
/* harmony import */ var _matrix_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4677);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(931);
/* harmony import */ var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(904);





function inherit(tree, node, from) {
    const defaults = tree.texts(tree.at(node, 'defaults', 'run'));
    return {
        shell: defaults.shell || from?.shell,
        workingDirectory: defaults['working-directory'] || from?.workingDirectory,
        env: { ...from?.env, ...tree.texts(tree.at(node, 'env')) },
    };
}
/** A wrong shape could hide a script, so it is refused rather than skipped. */
function shaped(tree, node, fits, problem) {
    if (!node || fits(node) || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.value === null))
        return node;
    throw tree.invalid(problem, node.range?.[0]);
}
function readStep(reading, node, job) {
    const { tree, spend, locate } = reading;
    const keys = tree.entries(shaped(tree, node, yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh, 'a step is not a mapping'));
    const text = (key) => (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(keys.get(key));
    const inputs = [...tree.entries(keys.get('with'))].map(([name, value]) => [name.toLowerCase(), value]);
    const scalar = shaped(tree, keys.get('run'), yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn, '`run` is not text') ??
        new Map(inputs).get('run');
    const run = text('run');
    spend(Object.keys(job.env).length);
    return {
        id: text('id'),
        name: text('name'),
        condition: text('if'),
        ...(run !== undefined && {
            run,
            shell: text('shell') ?? job.shell,
            workingDirectory: text('working-directory') ?? job.workingDirectory,
        }),
        env: { ...job.env, ...tree.texts(keys.get('env')) },
        uses: text('uses'),
        with: Object.fromEntries(inputs.map(([name, value]) => [name, (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(value) ?? ''])),
        line: locate(node.range?.[0] ?? 0).line,
        scalar: (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(scalar) ? scalar : undefined,
    };
}
/** One text, or each of a list's. */
function textsOf(tree, node) {
    return [node, ...tree.items(node)].flatMap((item) => (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(item) ?? []);
}
function readJob(reading, [id, node], workflow) {
    const { tree, spend } = reading;
    const keys = tree.entries(shaped(tree, node, yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh, 'a job is not a mapping'));
    spend(Object.keys(workflow.env).length);
    const inherited = inherit(tree, node, workflow);
    const runsOn = keys.get('runs-on');
    const steps = shaped(tree, keys.get('steps'), yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP, '`steps` is not a list');
    return {
        id,
        name: (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(keys.get('name')),
        uses: (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(keys.get('uses')),
        runsOn: textsOf(tree, tree.at(runsOn, 'labels') ?? runsOn),
        legs: (0,_matrix_js__WEBPACK_IMPORTED_MODULE_1__/* .legsOf */ .x)(tree, tree.at(keys.get('strategy'), 'matrix'), spend),
        servicePorts: [...tree.entries(keys.get('services')).values()].flatMap((service) => textsOf(tree, tree.at(service, 'ports'))),
        inContainer: keys.has('container'),
        steps: tree.items(steps).map((step) => readStep(reading, step, inherited)),
    };
}
/** Reads a workflow or an action's metadata. Throws `UnreadableError`. */
function readWorkflow(text, file, spend = (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .openBudget */ .ak)(text, file)) {
    const tree = new _yaml_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .YamlTree */ .cE(text, file, spend);
    const reading = { tree, spend, locate: (0,_core_position_js__WEBPACK_IMPORTED_MODULE_4__/* .locator */ .f)(text) };
    const root = shaped(tree, tree.root, yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh, 'the top level is not a mapping');
    const keys = tree.entries(root);
    const on = keys.get('on');
    const jobs = [
        ...tree.entries(shaped(tree, keys.get('jobs'), yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh, '`jobs` is not a mapping')),
        ...[...keys].filter(([key]) => key === 'runs'),
    ];
    const inherited = inherit(tree, root);
    return {
        name: (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(keys.get('name')),
        triggers: [...textsOf(tree, on), ...tree.entries(on).keys()],
        jobs: jobs.map((job) => readJob(reading, job, inherited)),
    };
}


/***/ }),

/***/ 904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ scalarOrigins),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cE: () => (/* binding */ YamlTree)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2577);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(931);



const NODE_COST = 16;
const DEEPEST_MERGE = 20;
/** Ten times the largest real workflow. The parser's memory grows with each. */
const MOST_TOKENS = 100_000;
const DEEPEST_NESTING = 100;
/** Whether parsing stays within bounds; the lexer alone is cheap. */
function isWithinLimits(text) {
    let [tokens, brackets, dashes] = [0, 0, 0];
    for (const token of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        if (token === '[' || token === '{')
            brackets++;
        else if (token === ']' || token === '}')
            brackets--;
        else if (token === '-' || token === '?')
            dashes++;
        else if (token.endsWith('\n'))
            dashes = 0;
        const depth = Math.abs(brackets) + dashes;
        if (++tokens > MOST_TOKENS || depth > DEEPEST_NESTING)
            return false;
    }
    return true;
}
/** A YAML file's nodes, with aliases and merge keys followed on a budget. */
class YamlTree {
    file;
    spend;
    root;
    anchored = new Map();
    constructor(text, file, spend) {
        this.file = file;
        this.spend = spend;
        // GitHub ends a line at a lone CR, and the parser does not.
        const lines = text.replace(/\r(?!\n)/g, '\n');
        if (!isWithinLimits(lines)) {
            const problem = 'has too many parts, or nests too deeply';
            throw new _unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreadableError */ .Gy('unknown/too-large', problem, file);
        }
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(lines, {
            prettyErrors: false,
            // The parser's own check is quadratic, so `entries` makes it instead.
            uniqueKeys: false,
        });
        const [error] = document.errors;
        if (error)
            throw this.invalid((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), error.pos[0]);
        const anchors = new Map();
        (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
            Node: (_, node) => {
                if (node.anchor)
                    anchors.set(node.anchor, node);
                if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
                    return;
                const target = anchors.get(node.source);
                const problem = `no anchor is named ${node.source}`;
                if (!target)
                    throw this.invalid(problem, node.range?.[0]);
                this.anchored.set(node, target);
            },
        });
        this.root = this.follow(document.contents);
    }
    invalid(problem, offset) {
        const phrase = `is not valid: ${problem}`;
        return new _unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreadableError */ .Gy('unknown/syntax', phrase, this.file, offset);
    }
    follow(node) {
        this.spend(NODE_COST);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
            return this.anchored.get(node);
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) || (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) || (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? node : undefined;
    }
    items(node) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
            return [];
        return node.items.flatMap((item) => this.follow(item) ?? []);
    }
    entries(node, depth = 0) {
        const own = new Map();
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node))
            return own;
        for (const pair of node.items) {
            const keyNode = this.follow(pair.key);
            const key = textOf(keyNode) ?? '';
            if (own.has(key)) {
                throw this.invalid(`the key ${key} is repeated`, keyNode?.range?.[0]);
            }
            own.set(key, this.follow(pair.value));
        }
        const merged = own.get('<<');
        if (!merged)
            return own;
        if (depth > DEEPEST_MERGE) {
            throw this.invalid('merge keys nest too deeply', node.range?.[0]);
        }
        own.delete('<<');
        const inherited = ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(merged) ? this.items(merged) : [merged])
            .reverse()
            .flatMap((base) => [...this.entries(base, depth + 1)]);
        return new Map([...inherited, ...own]);
    }
    at(node, ...keys) {
        return keys.reduce((parent, key) => this.entries(parent).get(key), node);
    }
    /** A mapping's scalar values, as text. */
    texts(node) {
        const pairs = [...this.entries(node)]
            .filter(([, value]) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value))
            .map(([key, value]) => [key, textOf(value) ?? '']);
        return Object.fromEntries(pairs);
    }
}
/** A scalar as GitHub turns it into text; undefined for null and collections. */
function textOf(node) {
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) || node.value === null)
        return undefined;
    const isPrimitive = typeof node.value !== 'object' && typeof node.value !== 'symbol';
    return isPrimitive ? String(node.value) : node.source;
}
const ESCAPE = /\\(?:x..|u.{4}|U.{8}|[^])/y;
const BLANK = /[ \t\r\n]/;
const BLANK_ESCAPE = /^\\(?:[ \t\r\nrnt]|(?:x|u00|U0{6})(?:20|0[9aAdD]))$/;
/** How long the spelling of one character is, and whether it is white space. */
function unitAt(content, offset, style) {
    if (style === 'QUOTE_DOUBLE' && content[offset] === '\\') {
        ESCAPE.lastIndex = offset;
        const escape = ESCAPE.exec(content)?.[0] ?? '\\';
        return { length: escape.length, isBlank: BLANK_ESCAPE.test(escape) };
    }
    const isQuote = style === 'QUOTE_SINGLE' && content[offset] === "'";
    return { length: isQuote ? 2 : 1, isBlank: BLANK.test(content[offset] ?? '') };
}
function bodyOffset(content, { type, range }) {
    const [start = 0, end = 0] = range ?? [];
    if (type?.startsWith('QUOTE'))
        return start + 1;
    if (!type?.startsWith('BLOCK'))
        return start;
    return start + content.slice(start, end).search(/[\r\n]|$/);
}
/**
 * For each offset in a scalar's value, and for its end, the offset in the file.
 * Every style keeps all but white space in order, so that is what is matched.
 */
function scalarOrigins(content, scalar, value) {
    const origins = new Uint32Array(value.length + 1);
    const end = scalar.range?.[1] ?? 0;
    let offset = bodyOffset(content, scalar);
    for (let index = 0; index < value.length; index++) {
        origins[index] = offset;
        if (BLANK.test(value[index] ?? ''))
            continue;
        let unit = unitAt(content, offset, scalar.type);
        while (unit.isBlank && offset < end) {
            offset += unit.length;
            unit = unitAt(content, offset, scalar.type);
        }
        origins[index] = offset;
        const spellsPair = unit.length === 10 && (value.codePointAt(index) ?? 0) > 0xffff;
        if (spellsPair)
            origins[++index] = offset;
        offset = Math.min(end, offset + unit.length);
    }
    origins[value.length] = offset;
    return origins;
}


/***/ }),

/***/ 2449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $_: () => (/* binding */ checkChange),
  vH: () => (/* binding */ checkFile),
  pi: () => (/* binding */ isIgnored)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(1318);
;// CONCATENATED MODULE: ./.cache/compiled/scan/added-lines.js

/** A diff costs the square of this; past it, every line in doubt is added. */
const MOST_EDITS = 1500;
function linesOf(text) {
    const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
/** The lines of `after`, counted from 1, that are new or changed. */
function addedLines(before, after) {
    const [old, now] = [linesOf(before), linesOf(after)];
    const shorter = Math.min(old.length, now.length);
    let head = 0;
    while (head < shorter && old[head] === now[head])
        head++;
    let tail = 0;
    while (tail < shorter - head && old.at(-1 - tail) === now.at(-1 - tail))
        tail++;
    const middle = now.slice(head, now.length - tail);
    const changes = (0,array/* diffArrays */.E)(old.slice(head, old.length - tail), middle, {
        maxEditLength: MOST_EDITS,
    }) ?? [{ added: true, removed: false, count: middle.length }];
    const added = new Set();
    let line = head + 1;
    for (const change of changes.filter(({ removed }) => !removed)) {
        for (const end = line + change.count; line < end; line++) {
            if (change.added)
                added.add(line);
        }
    }
    return added;
}

// EXTERNAL MODULE: ./.cache/compiled/scan/kinds.js
var kinds = __webpack_require__(3005);
// EXTERNAL MODULE: ./.cache/compiled/core/position.js
var position = __webpack_require__(173);
// EXTERNAL MODULE: ./.cache/compiled/core/word.js
var word = __webpack_require__(742);
;// CONCATENATED MODULE: ./.cache/compiled/scan/make-syntax.js
const MODIFIERS = String.raw `(?:(?:export|override|private)\s+)*`;
const DEFINE = new RegExp(String.raw `^\s*(${MODIFIERS})define\s+([^\s=:+?]+)`);
const ENDEF = /^\s*endef\b/;
const ASSIGNMENT = new RegExp(String.raw `^\s*${MODIFIERS}([^\s=:]+?)\s*(:{0,3}=|[+?!]=)[ \t]*`);
const CONDITIONAL = /^\s*(?:(if(?:n?eq|n?def))|(endif)|else)(?![^\s(])(?!\s*[:+?]?=)/;
const DIRECTIVE = /^\s*(?:[-s]?include|(?:un)?export|vpath|undefine)(?:\s|$)/;
/** The lines of a stretch, where a backslash joins one to the next. */
function logicalLines(content, { start, end }) {
    const lines = [];
    let from = start;
    for (let offset = start; offset < end; offset++) {
        if (content[offset] === '\\')
            offset++;
        else if (content[offset] === '\n') {
            lines.push({ start: from, end: offset });
            from = offset + 1;
        }
    }
    return from < end ? [...lines, { start: from, end }] : lines;
}
/** Just past the reference whose `$` is at `start`. */
function endOfReference(content, start, end) {
    const open = content[start + 1];
    if (open !== '(' && open !== '{')
        return Math.min(end, start + 2);
    const close = open === '(' ? ')' : '}';
    let depth = 0;
    for (let offset = start + 1; offset < end; offset++) {
        if (content[offset] === open)
            depth++;
        else if (content[offset] === close && --depth === 0)
            return offset + 1;
    }
    return end;
}
/** A line without its comment, and with each reference blanked out. */
function outline(content, { start, end }) {
    let text = '';
    for (let offset = start; offset < end && content[offset] !== '#';) {
        const character = content[offset] ?? '';
        let next = offset + 1;
        if (character === '$') {
            next = endOfReference(content, offset, end);
            text += '$'.repeat(next - offset);
        }
        else if (character === '\\' && next < end) {
            text += content[next++] === '\n' ? '  ' : '\\\\';
        }
        else
            text += character;
        offset = next;
    }
    return text;
}
class Parser {
    content;
    makefile = {
        recipes: [],
        captures: [],
        statements: [],
        variables: new Map(),
        blocks: new Map(),
        exported: new Set(),
        oneShell: false,
    };
    recipe;
    prefix = '\t';
    conditions = 0;
    block;
    constructor(content) {
        this.content = content;
    }
    read(line) {
        const hasPrefix = this.content[line.start] === this.prefix;
        if (this.block)
            return hasPrefix ? undefined : this.readBlock(line);
        if (hasPrefix && this.recipe)
            return this.addCommand(line.start + 1, line);
        const text = outline(this.content, line);
        if (text.trim() === '')
            return;
        if (this.readStatement(text, line) || this.readRule(text, line))
            return;
        if (text.trimStart().startsWith('$') && !hasPrefix) {
            this.makefile.statements.push(line);
        }
        else {
            // make would stop here, but a fragment or a lost tab hides no command.
            this.addCommand(line.start + Number(hasPrefix), line);
        }
    }
    /** A `define` that is never closed runs to the end. */
    finish(end) {
        if (this.block)
            this.closeBlock(end);
        return this.makefile;
    }
    openRecipe() {
        this.recipe = [];
        this.makefile.recipes.push(this.recipe);
        return this.recipe;
    }
    addCommand(start, { end }) {
        const recipe = this.recipe ?? this.openRecipe();
        recipe.push({ start, end });
    }
    readBlock(line) {
        if (!this.block)
            return;
        const text = this.content.slice(line.start, line.end);
        if (DEFINE.test(text))
            this.block.depth++;
        if (ENDEF.test(text) && --this.block.depth === 0) {
            this.closeBlock(line.start - 1);
        }
    }
    closeBlock(end) {
        const { name = '', start = end } = this.block ?? {};
        const body = { start, end: Math.max(start, end) };
        // Each body is judged, even one whose name is defined again.
        const isRepeat = this.makefile.blocks.has(name);
        this.makefile.blocks.set(isRepeat ? `${name} ${start}` : name, body);
        this.assign(name, isRepeat ? '?=' : '=', body);
        this.block = undefined;
    }
    assign(name, operator, value) {
        const { variables, captures, statements } = this.makefile;
        if (operator === '!=')
            captures.push(value);
        else if (!this.block)
            statements.push(value);
        if (name === '.RECIPEPREFIX') {
            this.prefix =
                value.end > value.start ? this.content.charAt(value.start) : '\t';
        }
        const earlier = variables.get(name);
        if (this.conditions > 0 || ['?=', '!='].includes(operator)) {
            variables.set(name, undefined);
        }
        else if (operator === '+=')
            earlier?.push(value);
        else
            variables.set(name, [value]);
    }
    readStatement(text, line) {
        const { statements, exported } = this.makefile;
        const whole = { start: line.start, end: line.start + text.length };
        const conditional = CONDITIONAL.exec(text);
        if (conditional) {
            this.conditions += conditional[1] ? 1 : conditional[2] ? -1 : 0;
            statements.push(whole);
            return true;
        }
        const [head, name = '', operator = ''] = ASSIGNMENT.exec(text) ?? [];
        const [, modifiers, defined] = DEFINE.exec(text) ?? [];
        if (head !== undefined) {
            this.assign(name, operator, { ...whole, start: line.start + head.length });
        }
        else if (defined !== undefined) {
            this.block = { name: defined, start: line.end + 1, depth: 1 };
            if (modifiers?.includes('export'))
                exported.add(defined);
        }
        else if (DIRECTIVE.test(text)) {
            const [directive, ...names] = text.trim().split(/\s+/);
            if (directive === 'export')
                names.forEach((it) => exported.add(it));
            statements.push(whole);
        }
        else
            return false;
        this.recipe = undefined;
        return true;
    }
    readRule(text, line) {
        const colon = text.indexOf(':');
        const looksLikeCommand = /^\s/.test(text) &&
            /^:\/\/|['"]/.test(text.slice(colon, colon + 3) + text.slice(0, colon));
        if (colon < 0 || looksLikeCommand)
            return false;
        const { statements, variables, captures } = this.makefile;
        if (/(?:^|\s)\.ONESHELL\s*$/.test(text.slice(0, colon))) {
            this.makefile.oneShell = true;
        }
        const [head, name, operator] = ASSIGNMENT.exec(text.slice(colon + 1)) ?? [];
        const semicolon = text.indexOf(';', colon);
        const valueStart = colon + 1 + (head?.length ?? 0);
        const end = line.start + text.length;
        if (name !== undefined && (semicolon < 0 || semicolon >= valueStart)) {
            // It has this value for one target only.
            variables.set(name, undefined);
            const value = { start: line.start + valueStart, end };
            (operator === '!=' ? captures : statements).push(value);
            return true;
        }
        this.openRecipe();
        statements.push({
            ...line,
            end: semicolon < 0 ? end : line.start + semicolon,
        });
        if (semicolon >= 0)
            this.addCommand(line.start + semicolon + 1, line);
        return true;
    }
}
function parseMakefile(content, stretch) {
    const parser = new Parser(content);
    for (const line of logicalLines(content, stretch))
        parser.read(line);
    return parser.finish(stretch.end);
}

;// CONCATENATED MODULE: ./.cache/compiled/scan/mapped-text.js


/** Shell text that is put together from pieces of a file, and knows whence. */
class MappedText {
    /** What the judge reads. */
    text = '';
    /** The same, offset for offset, with what each `UNKNOWN` stands for. */
    written = '';
    starts = [];
    origins = [];
    add(text, written, { start, end }, isCopy) {
        if (text === '')
            return;
        this.starts.push(this.text.length);
        this.origins.push({ start, end, isCopy });
        this.text += text;
        this.written += written;
    }
    /** Adds text that stands in the file as it is, from `start` on. */
    copy(text, start) {
        this.add(text, text, { start, end: start + text.length }, true);
    }
    /** Adds the value of what is written at `origin`. */
    substitute(value, origin) {
        this.add(value, value.replaceAll(word/* UNKNOWN */.HV, '\u2026'), origin, false);
    }
    addUnknown(written, origin) {
        this.add(word/* UNKNOWN */.HV.repeat(written.length), written, origin, false);
    }
    /** The offset in the file of an offset in the text, or of its end. */
    originOf(offset) {
        const index = (0,position/* lastStartAt */.w)(this.starts, offset);
        const { start = 0, end = 0, isCopy } = this.origins[index] ?? {};
        if (offset >= this.text.length)
            return end;
        return isCopy ? start + offset - (this.starts[index] ?? 0) : start;
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/scan/make-expansion.js


const BUILT_IN = new Map([
    ['MAKE', 'make'],
    ['RM', 'rm -f'],
]);
/** By custom, whoever calls make says where things are installed. */
const CALLERS_CHOICE = /^(?:destdir|(?:\w+_)?prefix|(?:s?bin|lib|include|man|data|sysconf)_?dir)$/i;
const SILENT_FUNCTIONS = ['info', 'warning', 'error', 'eval'];
const DEEPEST_REFERENCE = 24;
const REFERENCE_COST = 8;
function splitArguments(content, { start, end }) {
    const args = [];
    let [from, depth] = [start, 0];
    for (let offset = start; offset < end; offset++) {
        const character = content.charAt(offset);
        if ('({'.includes(character))
            depth++;
        else if (')}'.includes(character))
            depth--;
        else if (character === ',' && depth === 0) {
            args.push({ start: from, end: offset });
            from = offset + 1;
        }
    }
    return [...args, { start: from, end }];
}
/** Turns make's text into what the shell would get, as far as the file says. */
class Expansion {
    reading;
    isRecipe;
    mapped = new MappedText();
    /** Some reference's value is known only when make runs. */
    hasUnknown = false;
    atLineStart;
    constructor(reading, 
    /** In a recipe, make takes `@`, `-` and `+` off the start of each line. */
    isRecipe) {
        this.reading = reading;
        this.isRecipe = isRecipe;
        this.atLineStart = isRecipe;
    }
    addLine(line) {
        this.expand(line, { names: [], depth: 0 });
        this.mapped.substitute('\n', { start: line.end, end: line.end });
        this.atLineStart = this.isRecipe;
        return this;
    }
    emit(text, start, { site }) {
        const kept = this.atLineStart ? text.replace(/^[\s@+-]+/, '') : text;
        if (kept === '')
            return;
        this.atLineStart = false;
        if (site)
            this.mapped.substitute(kept, site);
        else
            this.mapped.copy(kept, start + text.length - kept.length);
    }
    emitUnknown(reference, { site = reference }) {
        const { content } = this.reading;
        this.hasUnknown = true;
        // As in `$(Q)rm`, where the variable is `@` or nothing.
        const isPrefix = /[a-z]/.test(content.charAt(reference.end));
        if (this.atLineStart && isPrefix)
            return;
        this.atLineStart = false;
        const written = content.slice(reference.start, reference.end);
        this.mapped.addUnknown(written, site);
    }
    expand({ start, end }, frame) {
        const { content, spend } = this.reading;
        spend(end - start + REFERENCE_COST);
        let from = start;
        const flush = (to) => this.emit(content.slice(from, to), from, frame);
        for (let offset = start; offset < end;) {
            const character = content[offset];
            if (character !== '$' && character !== '\n' && character !== '\\') {
                offset++;
                continue;
            }
            flush(offset);
            offset = from =
                character === '$'
                    ? this.expandDollar(offset, end, frame)
                    : this.expandBreak(offset, end, frame);
        }
        flush(end);
    }
    /** A backslash or a line's end. Returns the offset after it. */
    expandBreak(start, end, frame) {
        const { content } = this.reading;
        const pair = content.slice(start, Math.min(end, start + 2));
        if (pair === '\\\n') {
            const next = start + (content[start + 2] === '\t' ? 3 : 2);
            const staysBroken = this.isRecipe && frame.site === undefined;
            if (!this.atLineStart) {
                this.emit(staysBroken ? pair : ' ', start, frame);
            }
            return next;
        }
        const text = pair === '\\\\' ? pair : content.charAt(start);
        this.emit(text, start, frame);
        if (text === '\n')
            this.atLineStart = this.isRecipe;
        return start + text.length;
    }
    expandDollar(start, limit, outer) {
        const { content } = this.reading;
        const end = endOfReference(content, start, limit);
        const reference = { start, end };
        if (end - start === 1 || content[start + 1] === '$') {
            this.emit('$', start, outer);
            return end;
        }
        const frame = {
            ...outer,
            site: outer.site ?? reference,
            depth: outer.depth + 1,
        };
        const inner = end - start > 2
            ? { start: start + 2, end: end - 1 }
            : { start: start + 1, end };
        if (frame.depth > DEEPEST_REFERENCE)
            this.reading.spend(Infinity);
        if (!this.expandReference(inner, frame))
            this.emitUnknown(reference, frame);
        return end;
    }
    /** Returns whether the value is known. */
    expandReference(inner, frame) {
        const { content, shellCalls } = this.reading;
        const text = content.slice(inner.start, inner.end);
        const [head, name = ''] = /^([a-z-]+)(?:\s|\\\n)+/.exec(text) ?? [];
        if (head === undefined && !text.includes('$')) {
            return this.expandVariable(text, frame);
        }
        const rest = { ...inner, start: inner.start + (head?.length ?? 0) };
        if (name === 'call' && this.expandCall(rest, frame))
            return true;
        if (name === 'strip') {
            this.expand(rest, frame);
            return true;
        }
        if (name === 'shell')
            shellCalls.set(rest.start, rest);
        // The value is dropped, but a command inside is still found.
        const printsText = SILENT_FUNCTIONS.includes(name) && name !== 'eval';
        const used = printsText ? this.reading.used : new Set();
        new Expansion({ ...this.reading, used }, false).expand(rest, frame);
        return SILENT_FUNCTIONS.includes(name);
    }
    expandCall(rest, frame) {
        const { content } = this.reading;
        const args = splitArguments(content, rest);
        const name = content.slice(rest.start, args[0]?.end).trim();
        return this.expandVariable(name, { ...frame, call: { args, frame } });
    }
    expandVariable(name, frame) {
        const { variables, used } = this.reading;
        const { call } = frame;
        if (call && /^\d+$/.test(name)) {
            const argument = call.args[Number(name)];
            if (argument)
                this.expand(argument, { ...call.frame, depth: frame.depth });
            return true;
        }
        const builtIn = variables.has(name) ? undefined : BUILT_IN.get(name);
        if (builtIn !== undefined) {
            this.emit(builtIn, 0, frame);
            return true;
        }
        const parts = variables.get(name);
        // An empty variable is there for the caller to set.
        const hasValue = parts?.some(({ start, end }) => end > start);
        if (!parts || !hasValue || CALLERS_CHOICE.test(name))
            return false;
        if (frame.names.includes(name))
            return false;
        used.add(name);
        const inside = { ...frame, names: [...frame.names, name] };
        parts.forEach((part, index) => {
            if (index > 0)
                this.emit(' ', part.start, inside);
            this.expand(part, inside);
        });
        return true;
    }
}

// EXTERNAL MODULE: ./.cache/compiled/scan/shells.js
var scan_shells = __webpack_require__(2231);
// EXTERNAL MODULE: ./.cache/compiled/scan/unreadable.js
var unreadable = __webpack_require__(931);
;// CONCATENATED MODULE: ./.cache/compiled/scan/make-scripts.js





function cannotBePlaced({ rule }) {
    return rule.startsWith('unknown/') && rule !== 'unknown/too-large';
}
function scriptOf(reading, lines, isRecipe) {
    reading.spend(unreadable/* SCRIPT_COST */.Wt);
    const expansion = new Expansion(reading, isRecipe);
    for (const line of lines)
        expansion.addLine(line);
    const { mapped, hasUnknown } = expansion;
    const { content } = reading;
    // What one of make's variables names or holds is project code.
    const isProjectCode = (concern) => {
        const { rule, span, command, words: [program = ''], } = concern;
        if (rule === 'unknown/syntax' || !cannotBePlaced(concern))
            return false;
        if (rule !== 'unknown/program')
            return hasUnknown;
        const start = mapped.originOf(span.start);
        const written = content.slice(start, mapped.originOf(span.end));
        const followsVariable = /[)}]/.test(content.charAt(start - 1)) && hasUnknown;
        const assignments = command.slice(0, Math.max(0, command.lastIndexOf(program)));
        return (followsVariable || !(0,word/* isKnown */.qE)(assignments) || !written.includes(program));
    };
    return {
        text: mapped.text,
        written: mapped.written,
        originOf: (offset) => mapped.originOf(offset),
        isProjectCode,
    };
}
/**
 * A `define` that no recipe here uses may be a recipe for another file, a
 * template of rules, or mere text. So only what is plain to see in it counts.
 */
function blockScripts(reading, body) {
    const { content } = reading;
    const lines = logicalLines(content, body);
    const firstTab = lines.findIndex(({ start }) => content[start] === '\t');
    const head = lines[firstTab - 1];
    const isTemplate = head !== undefined && /:(?:\s|$)/.test(content.slice(head.start, head.end));
    const commands = isTemplate
        ? parseMakefile(content, body).recipes.flat()
        : lines;
    return commands.map((line) => ({
        ...scriptOf(reading, [line], true),
        isProjectCode: cannotBePlaced,
    }));
}
function shellOf(reading, { variables }) {
    const [value] = variables.get('SHELL') ?? [];
    return value ? new Expansion(reading, false).addLine(value).mapped.text : '';
}
/** The recipes of a makefile, and the commands that it runs as it is read. */
function makeScripts(content, file) {
    const spend = (0,unreadable/* openBudget */.ak)(content, file);
    const makefile = parseMakefile(content, { start: 0, end: content.length });
    const { variables, recipes, captures, blocks, exported } = makefile;
    const reading = {
        content,
        variables,
        spend,
        shellCalls: new Map(),
        used: new Set(),
    };
    if (!(0,scan_shells/* mayBeBash */.l6)(shellOf(reading, makefile)))
        return [];
    const shells = makefile.oneShell ? recipes : recipes.flat().map((it) => [it]);
    const scripts = [
        ...shells.map((lines) => scriptOf(reading, lines, true)),
        ...captures.map((command) => scriptOf(reading, [command], false)),
        ...[...blocks]
            .filter(([name]) => !reading.used.has(name) && !exported.has(name))
            .flatMap(([, body]) => blockScripts(reading, body)),
    ];
    const unexpanded = { ...reading, variables: new Map() };
    for (const line of makefile.statements) {
        new Expansion(unexpanded, false).addLine(line);
    }
    // Iterating a Map also visits what is added meanwhile.
    for (const command of reading.shellCalls.values()) {
        scripts.push(scriptOf(reading, [command], false));
    }
    return scripts.filter(({ text }) => text.trim() !== '');
}

// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/scan/yaml-tree.js
var yaml_tree = __webpack_require__(904);
;// CONCATENATED MODULE: ./.cache/compiled/scan/package-scripts.js




/** An editor extension's manifest is the largest real one, at about 1 MiB. */
const LARGEST_MANIFEST = 2 * 1024 * 1024;
const INSTALLS_TOOLS = /^(?:workspaces|(?:dev|peer|optional)?dependencies)$/i;
function parse(content, file) {
    let manifest;
    try {
        manifest = content.trim() === '' ? {} : JSON.parse(content);
    }
    catch (error) {
        // The parser's message quotes the file, so only its position is used.
        const offset = Number(/at position (\d+)/.exec((0,errors/* messageOf */.bD)(error))?.[1] ?? 0);
        const problem = 'is not valid JSON';
        throw new unreadable/* UnreadableError */.Gy('unknown/syntax', problem, file, offset);
    }
    if (manifest && typeof manifest === 'object' && !Array.isArray(manifest)) {
        return manifest;
    }
    throw new unreadable/* UnreadableError */.Gy('unknown/syntax', 'is not a JSON object', file);
}
function endOfString(content, start) {
    let offset = start + 1;
    while (content[offset] !== '"')
        offset += content[offset] === '\\' ? 2 : 1;
    return offset + 1;
}
/**
 * Where each string directly under `scripts` stands, in JSON that is valid.
 * Of a repeated key the last one counts, as it does for npm.
 */
function scriptSpans(content) {
    const spans = new Map();
    const keys = [];
    const token = /["{}[\]:,]/g;
    let [depth, isValue] = [0, false];
    for (let found; (found = token.exec(content));) {
        const [mark] = found;
        if (mark === '"') {
            token.lastIndex = endOfString(content, found.index);
            if (!isValue && depth <= 2) {
                keys[depth] = JSON.parse(content.slice(found.index, token.lastIndex));
                if (depth === 1 && keys[1] === 'scripts')
                    spans.clear();
            }
            else if (depth === 2 && keys[1] === 'scripts') {
                spans.set(keys[2] ?? '', [found.index, token.lastIndex]);
            }
        }
        else if ('{['.includes(mark))
            depth++;
        else if ('}]'.includes(mark))
            depth--;
        isValue = mark === ':';
    }
    return [...spans.values()];
}
/** Such a name is looked for in node_modules/.bin first. */
function isInstalledTool({ rule, words: [program = ''] }) {
    return rule === 'unknown/program' && !program.includes('/');
}
/** The `scripts` of a package.json. */
function packageScripts(content, file) {
    const spend = (0,unreadable/* openBudget */.ak)(content, file, LARGEST_MANIFEST);
    const keys = Object.keys(parse(content, file));
    // A nested package also finds the tools of the packages above it.
    const isNested = !external_node_path_.posix.isAbsolute(file) && file.includes('/');
    const hasTools = isNested || keys.some((key) => INSTALLS_TOOLS.test(key));
    return scriptSpans(content).map(([start, end]) => {
        const text = JSON.parse(content.slice(start, end));
        spend(text.length + unreadable/* SCRIPT_COST */.Wt);
        let origins;
        const originOf = (offset) => {
            // A JSON string is also a double-quoted YAML scalar.
            origins ??= (0,yaml_tree/* scalarOrigins */.CC)(content, { type: 'QUOTE_DOUBLE', range: [start, end, end] }, text);
            return origins[offset] ?? end;
        };
        const isProjectCode = hasTools ? isInstalledTool : undefined;
        return { text, written: text, originOf, isProjectCode };
    });
}

// EXTERNAL MODULE: ./.cache/compiled/scan/expressions.js
var expressions = __webpack_require__(5209);
// EXTERNAL MODULE: ./.cache/compiled/scan/matrix.js
var matrix = __webpack_require__(4677);
// EXTERNAL MODULE: ./.cache/compiled/scan/workflow.js
var workflow = __webpack_require__(6945);
;// CONCATENATED MODULE: ./.cache/compiled/scan/workflow-scripts.js








const SYSTEMS = ['linux', 'macos', 'windows'];
/** The legs in which bash may be given this step's text. */
function bashLegs(job, step) {
    const places = job.legs.flatMap((leg) => {
        const system = (0,scan_shells/* systemOfLeg */.B7)(job, leg);
        return (system ? [system] : SYSTEMS).map((each) => ({ leg, system: each }));
    });
    const running = places.filter(({ leg, system }) => !(0,matrix/* isSkipped */.J)(step.condition, leg, system));
    const legs = (running.length > 0 ? running : places)
        .filter(({ leg, system }) => step.run === undefined || (0,scan_shells/* runsInBash */.ev)(step, leg, system))
        .map(({ leg }) => leg);
    return [...new Set(legs)];
}
/** An expression's value in one leg; undefined if only the runner knows it. */
function knownValue(body, leg, contexts, env = {}) {
    const name = body.toLowerCase();
    if (Object.hasOwn(contexts, name))
        return contexts[name];
    const variable = /^env\.(\w+)$/.exec(body)?.[1] ?? '';
    if (!Object.hasOwn(env, variable)) {
        const value = (0,expressions/* matrixValue */.Pj)(body, leg);
        return value && (0,expressions/* replaceExpressions */._R)(value, () => word/* UNKNOWN */.HV);
    }
    const value = (0,expressions/* replaceExpressions */._R)(env[variable] ?? '', (inner) => knownValue(inner.body, leg, contexts) ?? word/* UNKNOWN */.HV);
    // An empty one is there for an earlier step to set.
    return value !== '' && (0,word/* isKnown */.qE)(value) ? value : undefined;
}
function expandRun(run, valueOf) {
    const mapped = new MappedText();
    let offset = 0;
    for (const { start, end, body } of (0,expressions/* findExpressions */.zV)(run)) {
        mapped.copy(run.slice(offset, start), offset);
        const value = valueOf(body);
        if (value === undefined)
            mapped.addUnknown(run.slice(start, end), { start, end });
        else
            mapped.substitute(value, { start, end });
        offset = end;
    }
    mapped.copy(run.slice(offset), offset);
    return mapped;
}
function scriptsOfStep({ content, contexts, spend }, step, scalar, legs) {
    const run = (0,yaml_tree/* textOf */.b6)(scalar) ?? '';
    const folder = step.workingDirectory ?? step.with['working-directory'];
    const scripts = new Map();
    let origins;
    for (const leg of legs) {
        const valueOf = (body) => {
            const value = knownValue(body, leg, contexts, step.env);
            spend(value?.length ?? 0);
            return value;
        };
        const expand = (text) => (0,expressions/* replaceExpressions */._R)(text, ({ body }) => valueOf(body) ?? word/* UNKNOWN */.HV);
        const mapped = expandRun(run, valueOf);
        const cwd = folder && expand(folder);
        const env = Object.fromEntries(Object.entries(step.env).map(([name, value]) => [name, expand(value)]));
        const key = JSON.stringify([mapped.text, cwd, env]);
        // Comparing a text is far cheaper than judging it.
        spend(key.length / 32);
        if (scripts.has(key))
            continue;
        spend(mapped.text.length + unreadable/* SCRIPT_COST */.Wt);
        scripts.set(key, {
            text: mapped.text,
            written: mapped.written,
            originOf: (offset) => {
                origins ??= (0,yaml_tree/* scalarOrigins */.CC)(content, scalar, run);
                return origins[mapped.originOf(offset)] ?? 0;
            },
            cwd,
            env,
            role: (0,scan_shells/* roleOfStep */.IC)(step, leg),
        });
    }
    return [...scripts.values()];
}
function holdsScript(step) {
    const isLocal = step.uses?.startsWith('./') === true;
    return step.run !== undefined || (0,scan_shells/* callsStepfence */.L7)(step) || isLocal;
}
/** Each `run:` that bash may get, once for each text that the matrix makes. */
function workflowScripts(content, file, contexts) {
    const spend = (0,unreadable/* openBudget */.ak)(content, file);
    const reading = { content, contexts, spend };
    return (0,workflow/* readWorkflow */.S)(content, file, spend).jobs.flatMap((job) => job.steps.flatMap((step) => {
        if (!step.scalar || !holdsScript(step))
            return [];
        spend(job.legs.length * (1 + (step.condition?.length ?? 0) / 16));
        return scriptsOfStep(reading, step, step.scalar, bashLegs(job, step));
    }));
}

// EXTERNAL MODULE: ./.cache/compiled/step/check.js
var check = __webpack_require__(8317);
// EXTERNAL MODULE: ./.cache/compiled/step/findings.js
var step_findings = __webpack_require__(3687);
;// CONCATENATED MODULE: ./.cache/compiled/step/file-findings.js








/** The judge bounds each script, but a file may hold thousands. */
const MOST_CPU_SECONDS = 5;
/** bash and make would take such a file for one line, perhaps all comment. */
function endsLinesWithCr(content) {
    return !content.includes('\n') && content.trimEnd().includes('\r');
}
/** The one finding of a file whose scripts cannot all be found. */
function unreadableFindings(guard, { path, content }, { rule, problem, offset }) {
    const start = Math.min(offset, content.length);
    const concern = {
        rule,
        verdict: guard.strict ? 'deny' : 'ask',
        command: path,
        span: { start, end: start },
        words: [],
        message: `${path} ${problem}`,
    };
    return (0,step_findings/* findingsOf */.WX)(guard, { text: content, file: path }, [concern]);
}
function contextsOf(guard, folder) {
    const workspace = (0,check/* shellPath */.G9)(guard.workspace);
    const paths = {
        'github.workspace': workspace,
        'github.action_path': external_node_path_.posix.join(workspace, folder),
        'runner.temp': (0,check/* shellPath */.G9)(guard.env.RUNNER_TEMP || '/tmp'),
    };
    // A runner's paths need no quoting, though a laptop's may.
    return Object.fromEntries(Object.entries(paths).filter(([, path]) => /^[\w./-]+$/.test(path)));
}
function scriptsOf(guard, kind, { path, content }) {
    const folder = external_node_path_.posix.isAbsolute(path) ? '.' : external_node_path_.posix.dirname(path);
    if (kind === 'workflow') {
        return workflowScripts(content, path, contextsOf(guard, folder));
    }
    const read = kind === 'package' ? packageScripts : makeScripts;
    return read(content, path).map((script) => ({ ...script, cwd: folder }));
}
function inRole(guard, roleName) {
    const { roles } = guard.policy;
    const role = roleName && Object.hasOwn(roles, roleName) && roles[roleName];
    return role && guard.roleName === undefined
        ? { ...guard, roleName, role }
        : guard;
}
/** What the role and the sandbox make of project code, said of this command. */
function asProjectCode(guard, concern) {
    const { command, span, words } = concern;
    const policy = { ...guard.policy, rules: [] };
    return (0,check/* concernsOf */.L9)({ ...guard, policy }, { text: './project-code' }).map(({ rule, verdict, message }) => ({
        rule,
        verdict,
        message: message.replace(/(?:\.\/)?project-code/, 'this command'),
        command,
        span,
        words,
        allowedByPolicy: concern.allowedByPolicy && verdict === 'ask',
    }));
}
function judgeScripts(guard, { path, content }, scripts) {
    const positionOf = (0,position/* locator */.f)(content);
    const started = process.cpuUsage();
    let isCut = false;
    const findings = scripts.flatMap((script) => {
        isCut ||= process.cpuUsage(started).user > MOST_CPU_SECONDS * 1e6;
        if (isCut)
            return [];
        const { text, written, cwd, env, originOf, isProjectCode } = script;
        const locate = (offset) => positionOf(originOf(offset));
        const holder = { content, locate };
        const source = { text, written, cwd, env, file: path, holder };
        const scriptGuard = inRole(guard, script.role);
        const concerns = (0,check/* concernsOf */.L9)(scriptGuard, source).flatMap((concern) => isProjectCode?.(concern) ? asProjectCode(scriptGuard, concern) : concern);
        return (0,step_findings/* findingsOf */.WX)(scriptGuard, source, concerns);
    });
    if (isCut) {
        const problem = 'takes too long to judge';
        const error = new unreadable/* UnreadableError */.Gy('unknown/too-large', problem, path);
        findings.push(...unreadableFindings(guard, { path, content }, error));
    }
    // Matrix legs and aliases judge one place more than once.
    const byPlace = new Map(findings.map((it) => [`${it.line}:${it.column} ${it.id}`, it]));
    return [...byPlace.values()].sort((one, other) => one.line - other.line || one.column - other.column);
}
function judgeAs(guard, kind, file) {
    if (kind === 'shell') {
        return (0,check/* checkSource */.As)(guard, {
            text: file.content,
            file: file.path,
            cwd: file.cwd,
            scriptPath: external_node_path_.posix.resolve((0,check/* shellPath */.G9)(guard.workspace), file.path),
            takesArguments: true,
        });
    }
    try {
        return judgeScripts(guard, file, scriptsOf(guard, kind, file));
    }
    catch (error) {
        if (!(error instanceof unreadable/* UnreadableError */.Gy))
            throw error;
        return unreadableFindings(guard, file, error);
    }
}
/** Every finding of a file, with positions in that file. */
function judgeFile(guard, kind, raw) {
    const file = { ...raw, content: (0,check/* decodeScript */.eo)(Buffer.from(raw.content)) };
    const findings = judgeAs(guard, kind, file);
    const readsCr = kind === 'workflow' || kind === 'package';
    if (readsCr || !endsLinesWithCr(file.content))
        return findings;
    const problem = 'ends its lines with CR alone: save it with LF';
    const error = new unreadable/* UnreadableError */.Gy('unknown/syntax', problem, file.path);
    return [...unreadableFindings(guard, file, error), ...findings];
}

// EXTERNAL MODULE: ./.cache/compiled/core/id.js
var id = __webpack_require__(3975);
// EXTERNAL MODULE: ./.cache/compiled/core/policy.js
var core_policy = __webpack_require__(348);
// EXTERNAL MODULE: ./.cache/compiled/policy/load.js + 4 modules
var load = __webpack_require__(9378);
// EXTERNAL MODULE: ./.cache/compiled/core/hosts.js
var hosts = __webpack_require__(6931);
// EXTERNAL MODULE: ./.cache/compiled/core/tier.js
var tier = __webpack_require__(370);
// EXTERNAL MODULE: ./.cache/compiled/policy/quantities.js
var quantities = __webpack_require__(4180);
;// CONCATENATED MODULE: ./.cache/compiled/policy/loosening.js



const SELF_APPROVERS = ['nobody', 'admins', 'writers'];
const STRICTNESS = ['allow', 'ask', 'deny'];
function added(before = [], after = []) {
    return after.filter((item) => !before.includes(item));
}
function addedHosts(before = [], after = []) {
    return after.filter((host) => !(0,hosts/* hostsCover */.tF)(before, host));
}
/** One sentence about all the items, or none if there are none. */
function about(items, say) {
    return items.length > 0 ? [say(items.join(', '))] : [];
}
function when(isSo, sentence) {
    return isSo ? [sentence] : [];
}
/** A limit's amount, and its text. Amounts of unlike units cannot be compared. */
function measure(limits, key) {
    const value = limits[key];
    if (typeof value === 'object') {
        return 'bytes' in value
            ? { amount: value.bytes, text: (0,quantities/* showSize */.tY)(value.bytes) }
            : { amount: value.percent, text: `${value.percent}%` };
    }
    if (key === 'output')
        return { amount: value, text: (0,quantities/* showSize */.tY)(value) };
    const isTime = key === 'cpu' || key === 'time';
    return { amount: value, text: isTime ? (0,quantities/* showDuration */.kJ)(value) : String(value) };
}
function raisedLimits(before, after) {
    return Object.keys(after).flatMap((key) => {
        const [old, now] = [measure(before, key), measure(after, key)];
        const unitsDiffer = old.text.endsWith('%') !== now.text.endsWith('%');
        return when(unitsDiffer || now.amount > old.amount, `has its ${key} limit ${unitsDiffer ? 'changed' : 'raised'} from ${old.text} to ${now.text}`);
    });
}
function roleLoosenings(who, before, after) {
    const secrets = Object.entries(after.secrets).flatMap(([name, hosts]) => Object.hasOwn(before.secrets, name)
        ? about(addedHosts(before.secrets[name], hosts), (it) => `may send the secret ${name} to ${it}`)
        : [`gets the secret ${name}, for ${hosts.join(', ') || 'no host'}`]);
    return [
        ...about(added(before.capabilities, after.capabilities), (it) => `gains the capability ${it}`),
        ...when(after.disk === 'whole' && before.disk !== 'whole', 'may read and write the whole disk'),
        ...about(added(before.readable, after.readable), (it) => `may read ${it}`),
        ...about(added(before.writable, after.writable), (it) => `may write ${it}`),
        ...about(addedHosts(before.hosts, after.hosts), (it) => `may reach ${it}`),
        ...about(added(before.ports, after.ports), (it) => `may reach the runner's port ${it}`),
        ...about(added(before.env, after.env), (it) => `gets ${it}, even if that holds a credential`),
        ...about(added(before.export, after.export), (it) => `may set ${it} for unguarded steps`),
        ...secrets,
        ...raisedLimits(before.limits, after.limits),
    ].map((phrase) => `${who} ${phrase}`);
}
function ruleLoosenings(before, after) {
    const like = (rule, rules) => rules.filter(({ words }) => words.join('\0') === rule.words.join('\0'));
    const rank = ({ verdict }) => STRICTNESS.indexOf(verdict);
    const dropped = before
        .filter((rule) => rule.verdict !== 'allow')
        .filter((rule) => !like(rule, after).some((it) => rank(it) >= rank(rule)))
        .map(({ match, verdict }) => `the ${verdict} rule for "${match}" is gone`);
    const widened = after
        .filter((rule) => rule.verdict !== 'deny')
        .flatMap((rule) => {
        const old = like(rule, before).filter((it) => it.verdict === rule.verdict);
        const held = (key) => old.flatMap((it) => it[key] ?? []);
        return [
            ...when(rule.verdict === 'allow' && old.length === 0, 'is allowed without asking'),
            ...about(addedHosts(held('hosts'), rule.hosts), (it) => `may reach ${it}`),
            ...about(added(held('writable'), rule.writable), (it) => `may write ${it}`),
        ].map((phrase) => `"${rule.match}" ${phrase}`);
    });
    return [...dropped, ...widened];
}
function approvalLoosenings({ approval: before }, { approval: after }) {
    const lower = (logins) => logins.map((it) => it.toLowerCase());
    return [
        ...when(after.merged && !before.merged, 'merged text counts as approved'),
        ...when(SELF_APPROVERS.indexOf(after.self) > SELF_APPROVERS.indexOf(before.self), `${after.self} may approve their own pull requests`),
        ...about(added(lower(after.never), lower(before.never)), (it) => `${it} may approve again`),
        ...about(added(lower(before.trusted), lower(after.trusted)), (it) => `the pull requests of ${it} are approved unseen`),
    ];
}
/** Each thing that `after` permits and `before` does not, as plain text. */
function loosenings(before, after) {
    const systems = Object.keys(after.require);
    return [
        ...when(before.strict && !after.strict, 'strict mode is off'),
        ...systems.flatMap((system) => when((0,tier/* isBelow */.Yw)(after.require[system], before.require[system]), `on ${system}, project code runs unasked with the sandbox "${after.require[system]}" (was "${before.require[system]}")`)),
        ...ruleLoosenings(before.rules, after.rules),
        ...about(added(before.scan.ignore, after.scan.ignore), (it) => `the scan ignores ${it}, floor included`),
        ...approvalLoosenings(before, after),
        ...roleLoosenings('the default role', before.defaultRole, after.defaultRole),
        ...Object.entries(after.roles).flatMap(([name, role]) => {
            const old = Object.hasOwn(before.roles, name) && before.roles[name];
            const who = `the ${old ? '' : 'new '}role ${name}`;
            return roleLoosenings(who, old || before.defaultRole, role);
        }),
    ];
}

;// CONCATENATED MODULE: ./.cache/compiled/step/guard-asks.js








const NOUNS = {
    'guard/workflow': 'a workflow',
    'guard/action': 'a local action',
    'guard/policy': 'the policy',
};
function tryPolicy(text, file) {
    try {
        return text === undefined ? core_policy/* DEFAULT_POLICY */.zj : (0,load.loadPolicy)(text, file);
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return error;
        throw error;
    }
}
/** The rest of a sentence about the policy; each loosening is a line of a list. */
function policyEffect({ policy }, { path, before, after }) {
    const proposed = tryPolicy(after, path);
    if (proposed instanceof errors/* UserError */.yo) {
        return `, and the new one does not load: ${(0,errors/* messageOf */.bD)(proposed)}`;
    }
    // On a laptop the policy in force is the proposed one already.
    const isInForce = policy.digest === (after === undefined ? '' : (0,id/* digest */.br)(after));
    const current = isInForce ? tryPolicy(before, path) : policy;
    const lines = loosenings(current instanceof errors/* UserError */.yo ? core_policy/* DEFAULT_POLICY */.zj : current, proposed);
    return lines.length === 0
        ? ', and loosens nothing'
        : [', and loosens it:', ...lines].join('\n- ');
}
function firstChangedLine({ before = '', after = '' }) {
    const [line = 1] = addedLines(before, after);
    const lines = after.split('\n', line);
    const last = lines.pop() ?? '';
    const start = lines.reduce((sum, each) => sum + each.length + 1, 0);
    return { start, end: start + last.trimEnd().length };
}
function guardAsk(guard, change, policyFile) {
    const { path, before, after } = change;
    const rule = (0,kinds/* guardRuleOf */.ly)(path, policyFile);
    if (rule === undefined)
        return [];
    const verb = after === undefined ? 'removes' : before === undefined ? 'adds' : 'edits';
    const effect = rule === 'guard/policy' ? policyEffect(guard, change) : '';
    return (0,step_findings/* findingsOf */.WX)(guard, { text: after ?? '', file: path }, [
        {
            rule,
            verdict: 'ask',
            command: path,
            span: firstChangedLine(change),
            words: [],
            message: `this change ${verb} ${NOUNS[rule]}${effect}`,
        },
    ]);
}
/** The `guard/*` asks of a change. `scan.ignore` does not turn them off. */
function guardAsks(guard, change, policyFile) {
    const { path, previousPath = path, before, after } = change;
    const changes = previousPath === path
        ? [change]
        : [
            { path: previousPath, before },
            { path, after },
        ];
    return changes.flatMap((each) => guardAsk(guard, each, policyFile));
}

;// CONCATENATED MODULE: ./.cache/compiled/step/check-file.js






/** An ask of these rules stands for all that could not be read. */
const UNREAD = ['unknown/syntax', 'unknown/too-large'];
function meaningOf({ rule, command, message, grant, liftTerms, }) {
    return JSON.stringify([rule, command, message, grant, liftTerms]);
}
/**
 * The findings on added lines, and those that the change causes on other
 * lines, as when it gives a variable another value.
 */
function broughtBy(added, findings, judgeEarlier) {
    const isOnAddedLine = ({ line, end }) => {
        for (let each = line; each <= (end?.line ?? line); each++) {
            if (added.has(each))
                return true;
        }
        return false;
    };
    const untouched = findings.filter((finding) => !UNREAD.includes(finding.rule) && !isOnAddedLine(finding));
    const earlier = new Map();
    for (const finding of untouched.length > 0 ? judgeEarlier() : []) {
        const meaning = meaningOf(finding);
        earlier.set(meaning, (earlier.get(meaning) ?? 0) + 1);
    }
    const old = new Set(untouched.filter((finding) => {
        const left = earlier.get(meaningOf(finding)) ?? 0;
        earlier.set(meaningOf(finding), left - 1);
        return left > 0;
    }));
    return findings.filter((finding) => !old.has(finding));
}
function checkAs(guard, kind, file, earlierPath = file.path) {
    const { before, content } = file;
    if (before === undefined)
        return judgeFile(guard, kind, file);
    const sameFolder = external_node_path_.posix.dirname(earlierPath) === external_node_path_.posix.dirname(file.path);
    if (before === content && sameFolder)
        return [];
    return broughtBy(addedLines(before, content), judgeFile(guard, kind, file), () => judgeFile(guard, kind, { ...file, path: earlierPath, content: before }));
}
/** Judges the scripts in one file. A file of no known kind is read as bash. */
function checkFile(guard, file) {
    return checkAs(guard, (0,kinds/* assumedKind */.hz)(file.path, file.content), file);
}
/** Whether `scan.ignore` names the file, or a folder that holds it. */
function isIgnored({ policy }, path) {
    const patterns = policy.scan.ignore
        .map((pattern) => pattern.replace(/^\.?\/|\/$/g, ''))
        .flatMap((pattern) => [pattern, `${pattern}/**`]);
    return picomatch(patterns, { dot: true, nonegate: true, windows: false })(path);
}
function scanChange(guard, change) {
    const { path, previousPath = path, before, after } = change;
    if (after === undefined || isIgnored(guard, path))
        return [];
    const kind = (0,kinds/* kindOf */.I)(path, after);
    if (kind === undefined)
        return [];
    // Text that the scan never judged is new, whatever the diff says.
    const wasJudged = before !== undefined &&
        (0,kinds/* kindOf */.I)(previousPath, before) === kind &&
        !isIgnored(guard, previousPath);
    const file = { path, content: after, before: wasJudged ? before : undefined };
    return checkAs(guard, kind, file, previousPath);
}
/** The scan of one changed file. */
function checkChange(guard, change, policyFile) {
    return [...guardAsks(guard, change, policyFile), ...scanChange(guard, change)];
}


/***/ })

};
;