"use strict";
exports.id = 821;
exports.ids = [821];
exports.modules = {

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

/***/ 1004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ NO_APPROVALS)
/* harmony export */ });
const NO_APPROVALS = {
    byId: [],
    merged: [],
    scanned: [],
    onPullRequest: false,
};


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

/***/ 3975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xq: () => (/* binding */ LOCAL_SCOPE),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   zK: () => (/* binding */ findingId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);

const LOCAL_SCOPE = {
    repository: '',
    pullRequest: null,
    commit: '',
};
function digest(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
/** Approval comments store ids, so this recipe must never change. */
function findingId(parts) {
    const { scope, grant } = parts;
    const recipe = [
        'stepfence-id-1',
        scope.repository,
        scope.pullRequest,
        scope.commit,
        parts.policyDigest,
        parts.role ?? null,
        parts.textDigest,
        parts.rule,
        parts.command,
        grant?.hosts ?? [],
        grant?.writable ?? [],
        grant?.lift ?? [],
        parts.folder ?? null,
    ];
    return digest(JSON.stringify(recipe)).slice(0, 32);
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

/***/ 173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ locator),
/* harmony export */   w: () => (/* binding */ lastStartAt)
/* harmony export */ });
/** The index of the last of the rising `starts` that is not past `offset`. */
function lastStartAt(starts, offset) {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
        const middle = Math.ceil((low + high) / 2);
        if ((starts[middle] ?? 0) <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
/** Returns what turns an offset in `text` into its line and column. */
function locator(text) {
    const starts = [0];
    for (const { index } of text.matchAll(/\n/g))
        starts.push(index + 1);
    return (offset) => {
        const index = lastStartAt(starts, offset);
        return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
    };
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

/***/ 742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   J: () => (/* binding */ ANY_CHARACTER),
/* harmony export */   L3: () => (/* binding */ ANY_DESCENDANT),
/* harmony export */   aY: () => (/* binding */ showWord),
/* harmony export */   dA: () => (/* binding */ ANY_NAME),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   s8: () => (/* binding */ knownParts)
/* harmony export */ });
/** Any text at all. In a script's source it stands for `${{ }}` too. */
const UNKNOWN = '\uFDD0';
/** An unquoted `*`: any text without a slash. */
const ANY_NAME = '\uFDD1';
/** An unquoted `?` or `[\u2026]`: one character other than a slash. */
const ANY_CHARACTER = '\uFDD2';
/** A relative path of any depth that never climbs, as `find` prints them. */
const ANY_DESCENDANT = '\uFDD3';
const MARK = /[\uFDD0-\uFDEF]/;
const MARKS = /[\uFDD0-\uFDEF]+/g;
function isKnown(word) {
    return !MARK.test(word);
}
/** The known stretches of a word, around its marks. */
function knownParts(word) {
    return word.split(MARKS);
}
function showWord(word) {
    return word.replace(MARKS, (marks) => {
        if (marks.includes(UNKNOWN))
            return '\u2026';
        return marks === ANY_CHARACTER ? '?' : '*';
    });
}


/***/ }),

/***/ 1560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ judgeCall),
  v: () => (/* binding */ judgeScript)
});

;// CONCATENATED MODULE: ./.cache/compiled/shell/limits.js
/** Past any of these a script is refused. docs/judge.md states them. */
const LIMITS = {
    /** Characters in one script. */
    size: 1024 * 1024,
    /** Blocks, substitutions, calls and shells inside one another. */
    nesting: 100,
    /** Units of work; a short command costs about five. */
    work: 200_000,
    /** Characters in one variable. */
    value: 256 * 1024,
    /** Elements of an array, and pieces of one word. */
    elements: 20_000,
    /** Words that one brace expansion stands for. */
    braces: 100_000,
};
/** Past any of these the judge knows less, and carries on. */
const PRECISION = {
    /** Values that a variable may have at once. */
    alternatives: 24,
    /** Combinations of values tried for one command. */
    combinations: 64,
    /** Times that nested loops repeat their innermost body. */
    repeats: 256,
    /** Times that a function is followed into itself with its own arguments. */
    recursion: 2,
    /** Words of a brace expansion that are spelled out. */
    braces: 1024,
    /** Characters of a value that patterns are matched against. */
    matched: 4096,
};
/** What is used once a script has proved costly, so that it can be finished. */
const COARSE = {
    ...PRECISION,
    alternatives: 4,
    combinations: 4,
    repeats: 1,
    recursion: 0,
};
const CHARACTERS_PER_UNIT = 32;
const BORROWED_WORK = LIMITS.work / 4;
class Budget {
    own = 0;
    borrowed = 0;
    /** Project code has its own allowance, so it cannot exhaust the script's. */
    isBorrowing = false;
    spend(units) {
        if (this.isBorrowing)
            this.borrowed += units;
        else if (this.isSpent)
            this.own += units;
        // One dear step must not take what is kept for reading the rest.
        else
            this.own = Math.min(this.own + units, LIMITS.work + 1);
    }
    spendOnText(length) {
        this.spend(1 + length / CHARACTERS_PER_UNIT);
    }
    get spent() {
        return this.own + this.borrowed;
    }
    get isTight() {
        return this.spent > LIMITS.work / 16;
    }
    get precision() {
        return this.isTight ? COARSE : PRECISION;
    }
    /** The rest is read once, without calls or repeats, to find the floor. */
    get isSpent() {
        return this.isBorrowing
            ? this.borrowed > BORROWED_WORK
            : this.own > LIMITS.work;
    }
    /** Nothing more is read. */
    get isOverdrawn() {
        return this.isBorrowing ? this.isSpent : this.own > LIMITS.work * 1.2;
    }
}

// EXTERNAL MODULE: ./.cache/compiled/core/word.js
var core_word = __webpack_require__(742);
;// CONCATENATED MODULE: ./.cache/compiled/shell/values.js

/** Text with no slash that is never empty, such as a number or a date. */
const SOME_NAME = core_word/* ANY_CHARACTER */.J + core_word/* ANY_NAME */.dA;
/** The process id of the shell, or of a job that it started. */
const OWN_PROCESS = '\uFDD4';
/** Ends an element that stands for any number of elements. */
const SEVERAL = '\uFDD5';
/** An empty variable, on a path where a test has found it not to be. */
const UNREACHED = '\uFDD6';
const UNSET = [[]];
const ANY_LIST = [core_word/* UNKNOWN */.HV + SEVERAL];
/** Outside text may not use the marks, which promise what a word can be. */
function untrusted(text) {
    return text.replace(/[\uFDD1-\uFDEF]/g, core_word/* UNKNOWN */.HV);
}
function scalar(word) {
    return [[word]];
}
function scalars(words) {
    return words.length === 0 ? UNSET : words.map((word) => [word]);
}
/** The scalars among the values, without the unset ones. */
function wordsOf(values) {
    const words = [];
    for (const list of values) {
        if (list[0] !== undefined)
            words.push(single(list[0]));
    }
    return words;
}
function single(element) {
    return element.endsWith(SEVERAL) ? element.slice(0, -1) : element;
}
function several(element) {
    return single(element) + SEVERAL;
}
function isEmpty(list) {
    return list.length === 0 || (list.length === 1 && list[0] === '');
}
/** One word that stands for each of the given ones. */
function generalise(words) {
    const [first = ''] = words;
    if (words.every((word) => word === first))
        return first;
    let length = first.length;
    for (const word of words) {
        let shared = 0;
        while (shared < length && word[shared] === first[shared])
            shared++;
        length = shared;
    }
    const areNames = words.every((word) => {
        const rest = word.slice(length);
        return (0,core_word/* isKnown */.qE)(rest) && /^[\w+][\w.+-]*$/.test(rest);
    });
    return first.slice(0, length) + (areNames ? SOME_NAME : core_word/* UNKNOWN */.HV);
}
/** One list that stands for each of the given ones. */
function widen(values) {
    if (values.every((list) => list.length <= 1)) {
        return [generalise(values.map((list) => single(list[0] ?? '')))];
    }
    const [first = []] = values;
    const differs = first.findIndex((word, index) => values.some((list) => list[index] !== word));
    return [...(differs < 0 ? first : first.slice(0, differs)), ...ANY_LIST];
}
function sizeOf(values) {
    let size = 0;
    for (const list of values)
        for (const word of list)
            size += word.length + 1;
    return size;
}
function keyOf(list) {
    return list.length === 0 ? '\0\0' : list.join('\0');
}
/** Each distinct list. Too many are cut down, and one stands for the rest. */
function distinct(values, most) {
    if (values.length <= 1)
        return values;
    const byKey = new Map(values.map((list) => [keyOf(list), list]));
    if (byKey.size > 1)
        byKey.delete(UNREACHED);
    if (byKey.size <= most)
        return [...byKey.values()];
    // The floor's paths and programs are short, so the short ones are kept.
    const sorted = [...byKey]
        .sort(([one], [other]) => one.length - other.length)
        .map(([, list]) => list);
    const kept = sorted.slice(0, most / 2);
    const rest = sorted.slice(kept.length);
    return [...kept, byKey.has(keyOf(ANY_LIST)) ? ANY_LIST : widen(rest)];
}
function includesAll(values, others) {
    if (values === others)
        return true;
    const keys = new Set(values.map(keyOf));
    return others.every((list) => keys.has(keyOf(list)));
}
/** What may be at an index, when some elements stand for several. */
function elementsAt(list, index) {
    const loose = list.findIndex((element) => element.endsWith(SEVERAL));
    if (index === undefined || (index < 0 && loose >= 0)) {
        return scalars(list.map(single));
    }
    if (loose >= 0 && index >= loose) {
        return scalars(list.slice(loose).map(single));
    }
    const element = list.at(index);
    return element === undefined ? UNSET : scalar(element);
}
/** The list without its first elements. */
function dropElements(list, count) {
    const loose = list.findIndex((element) => element.endsWith(SEVERAL));
    return list.slice(loose < 0 ? count : Math.min(loose, count));
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/store.js

/** The state that is not a variable. No variable's name starts with a colon. */
const KEY = {
    arguments: ':arguments',
    name: ':name',
    folder: ':folder',
    /** Folders that the last `cd` left, until it is known to have worked. */
    left: ':left',
    /** Folders that the shell is in if an earlier command failed. */
    doubts: ':doubts',
    stack: ':stack',
    input: ':input',
    /** What was printed so far. Set only while something captures it. */
    output: ':output',
    /** This path has left through `exit`, `return`, `break` or `continue`. */
    ended: ':ended',
    errexit: ':errexit',
    allexport: ':allexport',
    lastpipe: ':lastpipe',
    /** Text that could not be read may have set any variable. */
    opaque: ':opaque',
    /** Project code that could not be read may have defined any function. */
    library: ':library',
};
const ON = scalar('on');
/**
 * The shell's state. A journal undoes changes, so a branch costs what it
 * changes and not what the state holds.
 */
class Store {
    budget;
    initial;
    cells = new Map();
    journal = [];
    /** While set, it gathers every value that a changed key has had. */
    history;
    /** While set, it gathers the keys that are read. */
    reads;
    constructor(budget, initial) {
        this.budget = budget;
        this.initial = initial;
    }
    get(key) {
        this.reads?.add(key);
        return this.cells.get(key) ?? this.initial(key);
    }
    /** Whether the script itself has set it. */
    has(key) {
        return this.cells.has(key);
    }
    /** Whether a flag is on along any path to here. */
    mayBe(key) {
        const values = this.get(key);
        return values !== UNSET && values.some((list) => list.length > 0);
    }
    /** Whether a flag is on along every path to here. */
    mustBe(key) {
        return this.get(key).every((list) => list.length > 0);
    }
    set(key, values) {
        if (this.history) {
            const before = this.history.get(key) ?? this.cells.get(key) ?? values;
            this.history.set(key, this.union([before, values]));
        }
        this.journal.push([key, this.cells.get(key)]);
        this.cells.set(key, values);
    }
    /**
     * Returns what puts the key back as it is now. If it `isReplaced` meanwhile,
     * reading it says nothing about the value that was saved.
     */
    save(key, isReplaced = false) {
        const saved = this.cells.get(key);
        const wasRead = this.reads?.has(key);
        return () => {
            if (isReplaced && !wasRead)
                this.reads?.delete(key);
            this.journal.push([key, this.cells.get(key)]);
            this.put(key, saved);
        };
    }
    mark() {
        return this.journal.length;
    }
    changesSince(mark) {
        this.budget.spend((this.journal.length - mark) / 4);
        const changes = new Map();
        if (mark === this.journal.length || this.budget.isOverdrawn)
            return changes;
        for (const [key] of this.journal.slice(mark))
            changes.set(key, this.get(key));
        return changes;
    }
    undo(mark) {
        if (mark === this.journal.length)
            return;
        for (const [key, values] of this.journal.splice(mark).reverse()) {
            this.put(key, values);
        }
    }
    /** Runs one path, takes its changes back, and returns them. */
    attempt(path) {
        const mark = this.mark();
        path();
        const changes = this.changesSince(mark);
        this.undo(mark);
        return changes;
    }
    /** Continues from wherever any of the paths has come to. */
    merge(paths) {
        if (paths.every((path) => path.size === 0))
            return;
        const live = paths.filter((path) => !path.get(KEY.ended)?.[0]?.length);
        const merged = live.length > 0 ? live : paths;
        const byKey = new Map();
        for (const path of merged) {
            for (const [key, values] of path) {
                const found = byKey.get(key);
                if (found)
                    found.push(values);
                else
                    byKey.set(key, [values]);
            }
        }
        for (const [key, found] of byKey) {
            if (found.length < merged.length)
                found.unshift(this.get(key));
            const values = this.union(found);
            if (values !== this.get(key))
                this.set(key, values);
        }
    }
    /** Runs each item from this same state, then merges what they did. */
    either(items, run) {
        if (this.budget.isOverdrawn)
            return;
        if (items.length === 1)
            items.forEach(run);
        else
            this.merge(items.map((item) => this.attempt(() => run(item))));
    }
    union(all) {
        const [first] = all;
        if (first && all.every((values) => values === first))
            return first;
        const values = [];
        for (const some of all)
            for (const list of some)
                values.push(list);
        this.budget.spendOnText(sizeOf(values) + values.length * 8);
        return distinct(values, this.budget.precision.alternatives);
    }
    put(key, values) {
        if (values)
            this.cells.set(key, values);
        else
            this.cells.delete(key);
    }
}

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 15 modules
var parser = __webpack_require__(8919);
;// CONCATENATED MODULE: ./.cache/compiled/shell/syntax.js

const NESTING_TOKEN = /\\[^]|[$<>]\(|\$[{[]|[()}\]"']/g;
const CLOSER = {
    '(': ')',
    '{': '}',
    '[': ']',
};
/**
 * About how many characters the parser will visit. It reads a substitution
 * again for each one around it, and nothing can stop it once it has begun.
 */
function parsingCost(text) {
    const open = [];
    let cost = 0;
    let counted = 0;
    let quotedUntil = 0;
    for (const { 0: token, index } of text.matchAll(NESTING_TOKEN)) {
        if (index < quotedUntil || token.startsWith('\\'))
            continue;
        const { closer, depth = 1 } = open.at(-1) ?? {};
        cost += (index - counted) * depth;
        counted = index;
        if (token === closer)
            open.pop();
        else if (token.length === 2) {
            open.push({ closer: CLOSER[token.charAt(1)] ?? '', depth: depth + 1 });
        }
        else if (closer === '"')
            continue;
        else if (token === '"')
            open.push({ closer: '"', depth });
        else if (token === '(')
            open.push({ closer: ')', depth });
        else if (token === "'") {
            // A lone apostrophe, as in a comment, quotes nothing.
            const rest = text.slice(index + 1, index + 256);
            quotedUntil = index + 1 + (/^[^'\n]*'/.exec(rest)?.[0].length ?? 0);
        }
    }
    return cost + (text.length - counted) * (open.at(-1)?.depth ?? 1);
}
function parseScript(text) {
    return (0,parser/* parse */.qg)(text);
}
/**
 * Parses text in which only `$`, backticks and backslashes are special, as in
 * a here-document. The parts' offsets index `source`.
 */
function parseExpansions(text) {
    const longest = (text.match(/^_+$/gm) ?? []).reduce((length, line) => Math.max(length, line.length), 0);
    const delimiter = '_'.repeat(longest + 1);
    const source = `<<${delimiter}\n${text} \n${delimiter}`;
    const command = (0,parser/* parse */.qg)(source).commands[0]?.command;
    const document = command?.type === 'Command' ? command.prefix[0] : undefined;
    return {
        source,
        parts: document?.type === 'HereDoc' ? document.body.parts : undefined,
    };
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/shell.js




const SHORT_TEXT = 120;
/**
 * A copy with some fields changed. It is made for every node, and a spread,
 * which gives each copy a new hidden class, doubled the time of a judgement.
 */
function derive(shell, changes) {
    const copy = {
        run: shell.run,
        store: shell.store,
        observer: shell.observer,
        origin: shell.origin,
        range: shell.range,
        depth: shell.depth,
        repeats: shell.repeats,
        isTested: shell.isTested,
        isSubstitution: shell.isSubstitution,
        wasAssigned: shell.wasAssigned,
        exitFrame: shell.exitFrame,
        returnFrame: shell.returnFrame,
        loops: shell.loops,
        locals: shell.locals,
        calls: shell.calls,
        backgroundAt: shell.backgroundAt,
        traps: shell.traps,
        defined: shell.defined,
    };
    return Object.assign(copy, changes);
}
function siteOf({ origin, range }, node = range) {
    const { text, at, isBorrowed } = origin;
    return {
        command: text.slice(node.pos, node.end),
        span: typeof at === 'number'
            ? { start: at + node.pos, end: at + node.end }
            : at,
        isBorrowed,
    };
}
function foldersOf({ store }) {
    return wordsOf(store.get(KEY.folder));
}
function doubtsOf({ store }) {
    return wordsOf(store.get(KEY.left)).concat(wordsOf(store.get(KEY.doubts)));
}
/** The running command, in each folder that the shell may be in. */
function placesOf(shell, node) {
    const site = siteOf(shell, node);
    const doubts = doubtsOf(shell);
    return foldersOf(shell).map((folder) => ({ site, folder, doubts }));
}
function report(shell, problem, message, node) {
    shell.observer.problem(problem, message, siteOf(shell, node));
}
/** Pays for parsing text; false, and reported, if that would take too long. */
function mayParse(shell, text) {
    const { budget } = shell.run;
    if (budget.isOverdrawn)
        return false;
    const cost = text.length < SHORT_TEXT ? text.length : parsingCost(text);
    const fits = text.length <= LIMITS.size && cost <= LIMITS.size * 1.5;
    if (fits)
        budget.spendOnText(cost * 3);
    else {
        const { pos } = shell.range;
        const line = shell.origin.text.slice(pos, pos + SHORT_TEXT).search(/\n|$/);
        const message = text.length > LIMITS.size
            ? `it is over ${LIMITS.size} characters long`
            : 'its substitutions are too long and too deeply nested to parse';
        report(shell, 'too-large', message, { pos, end: pos + line });
    }
    return fits;
}
/** The shell one level further in; undefined, and reported, past the limit. */
function deeper(shell) {
    if (shell.depth < LIMITS.nesting)
        return derive(shell, { depth: shell.depth + 1 });
    report(shell, 'too-large', `it nests more than ${LIMITS.nesting} levels deep`);
    return undefined;
}
/**
 * The origin of text that the running command evaluates. Where the command
 * holds it word for word, findings point into it. `lead` characters at its
 * start, and all after `length` more, were added only to parse it.
 */
function originWithin(shell, text, lead = 0, length = text.length) {
    const { at, isBorrowed } = shell.origin;
    const { command, span } = siteOf(shell);
    shell.run.budget.spendOnText(command.length / 8);
    const index = typeof at === 'number'
        ? command.indexOf(text.slice(lead, lead + length))
        : -1;
    return { text, at: index < 0 ? span : span.start + index - lead, isBorrowed };
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/braces.js


const DEEPEST = 32;
const RANGE = /^(?:([-+]?\d+)\.\.([-+]?\d+)|([A-Za-z])\.\.([A-Za-z]))(?:\.\.([-+]?\d+))?$/;
function only(word) {
    return { words: [word], count: 1 };
}
function range(body) {
    const match = RANGE.exec(body);
    if (!match)
        return undefined;
    const [, low = '', high = '', firstLetter, lastLetter, by] = match;
    const from = firstLetter?.charCodeAt(0) ?? Number(low);
    const to = lastLetter?.charCodeAt(0) ?? Number(high);
    const step = (Math.abs(Number(by ?? 1)) || 1) * (to < from ? -1 : 1);
    const count = Math.floor((to - from) / step) + 1;
    const isPadded = /^-?0\d/.test(low) || /^-?0\d/.test(high);
    const width = isPadded ? Math.max(low.length, high.length) : 0;
    const spell = (index) => {
        const value = from + index * step;
        if (firstLetter)
            return String.fromCharCode(value);
        const sign = value < 0 ? '-' : '';
        return sign + String(Math.abs(value)).padStart(width - sign.length, '0');
    };
    return count <= PRECISION.braces
        ? { words: Array.from({ length: count }, (_, at) => spell(at)), count }
        : { words: [spell(0), SOME_NAME], count: count || Infinity };
}
function product(left, right) {
    const count = left.count * right.count;
    const [heads, tails] = [left.words, right.words];
    if (heads.length * tails.length <= PRECISION.braces) {
        const words = heads.flatMap((head) => tails.map((tail) => head + tail));
        return { words, count };
    }
    // Each part still shows once, and the caller refuses what is left unseen.
    const words = Array.from({ length: Math.max(heads.length, tails.length) }, (_, at) => `${heads[at % heads.length]}${tails[at % tails.length]}`);
    return { words, count: Infinity };
}
/** For each `{` that is closed: its commas, then its `}`. */
function pairs(text) {
    const closed = new Map();
    const open = [];
    for (const { 0: token, index } of text.matchAll(/\\[^]|[{},]/g)) {
        if (token === '{')
            open.push({ at: index, stops: [] });
        else if (token === ',')
            open.at(-1)?.stops.push(index);
        else if (token === '}') {
            const pair = open.pop();
            if (pair)
                closed.set(pair.at, [...pair.stops, index]);
        }
    }
    return closed;
}
/** Brace expansion of unquoted text, in which a backslash quotes. */
function expandBraces(text, spend) {
    const stopsAt = pairs(text);
    const choices = (open, stops, depth) => {
        const all = stops.map((stop, index) => expand((stops[index - 1] ?? open) + 1, stop, depth + 1));
        return {
            words: all.flatMap(({ words }) => words),
            count: all.reduce((sum, { count }) => sum + count, 0),
        };
    };
    const expand = (start, end, depth) => {
        let result = only('');
        let done = start;
        for (let at = start; at < end; at++) {
            const stops = stopsAt.get(at);
            const close = stops?.at(-1);
            if (!stops || close === undefined)
                continue;
            if (depth === DEEPEST || !spend(result.words.length * 8)) {
                return { words: result.words.slice(0, 1), count: Infinity };
            }
            const inner = stops.length > 1
                ? choices(at, stops, depth)
                : range(text.slice(at + 1, close));
            if (!inner)
                continue;
            result = product(product(result, only(text.slice(done, at))), inner);
            done = close + 1;
            at = close;
        }
        return product(result, only(text.slice(done, end)));
    };
    return expand(0, text.length, 0);
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/pattern.js

/** Any text at all. */
const STAR = Symbol('star');
const anyCharacter = () => true;
const CLASSES = {
    alnum: /[\p{L}\d]/u,
    alpha: /\p{L}/u,
    blank: /[ \t]/,
    digit: /\d/,
    lower: /\p{Ll}/u,
    punct: /[!-/:-@[-`{-~]/,
    space: /\s/,
    upper: /\p{Lu}/u,
    xdigit: /[\da-f]/i,
};
/** A bracket expression. Its length is bounded to keep searches linear. */
const BRACKET = /\[[!^]?\]?(?:\[:[a-z]{1,8}:\]|[^\]]){0,64}\]/;
const TOKEN = new RegExp(`\\\\[^]|(?!\\[[!^]?\\][^\\]]*$)${BRACKET.source}|[^]`, 'gu');
function bracket(text) {
    const isNegated = /^\[[!^]/.test(text);
    const body = text.slice(isNegated ? 2 : 1, -1);
    const members = [...body.matchAll(/\[:(\w+):\]|\\?([^])(?:-\\?([^]))?/gu)];
    return (character) => isNegated !==
        members.some(([, name, low = '', high = low]) => name === undefined
            ? low <= character && character <= high
            : CLASSES[name]?.test(character));
}
/** A shell pattern, in which a backslash quotes. */
function patternTokens(pattern) {
    return (pattern.match(TOKEN) ?? []).map((text) => {
        if (text === '*')
            return STAR;
        if (text === '?')
            return anyCharacter;
        if (text.startsWith('\\'))
            return text.slice(1) || text;
        return text.startsWith('[') && text.length > 1 ? bracket(text) : text;
    });
}
/**
 * Each index up to which the pattern matches from `start`, ascending. It never
 * backtracks, so no pattern makes it slow.
 */
function matchEnds(tokens, characters, start = 0) {
    const ends = [];
    let states = new Set([0]);
    for (let at = start; states.size > 0 && at <= characters.length; at++) {
        const next = new Set();
        const character = characters[at] ?? '';
        for (const state of states) {
            const token = tokens[state];
            if (token === undefined)
                ends.push(at);
            else if (token === STAR) {
                states.add(state + 1);
                next.add(state);
            }
            else if (typeof token === 'string' ? token === character : token(character)) {
                next.add(state + 1);
            }
        }
        states = next;
    }
    return ends;
}
/** Whether a word, whatever its marks stand for, may be this text. */
function mayEqual(word, text) {
    if ((0,core_word/* isKnown */.qE)(word))
        return word === text;
    const tokens = [...word].map((character) => {
        if ((0,core_word/* isKnown */.qE)(character))
            return character;
        return character === core_word/* ANY_CHARACTER */.J ? anyCharacter : STAR;
    });
    const characters = [...text];
    return matchEnds(tokens, characters).at(-1) === characters.length;
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/fields.js



const ABSENT = { text: '', kind: 'absent' };
const DEFAULT_IFS = ' \t\n';
const GLOB = new RegExp(`\\*+|\\?|(?!\\[[!^]?\\])${BRACKET.source}`, 'g');
/**
 * Taken as empty, `$out/lib` would be `/lib` on a path that the script's
 * author has ruled out. That is a doubt to ask about, not a reason to deny.
 */
function withDoubt(pieces) {
    const absent = pieces.findIndex(({ kind }) => kind === 'absent');
    if (absent < 0)
        return pieces;
    const first = pieces.findIndex(({ text }) => text !== '');
    return first > absent && pieces[first]?.text.startsWith('/')
        ? [{ text: core_word/* UNKNOWN */.HV, kind: 'quoted' }, ...pieces]
        : pieces;
}
/** The pieces as one word, as in an assignment. */
function joinPieces(pieces) {
    let word = '';
    for (const { text, kind } of withDoubt(pieces)) {
        word += kind === 'break' ? ' ' : single(text);
    }
    return word;
}
/** The pieces as a pattern, with backslashes in place of quotes. */
function patternOf(pieces) {
    return pieces
        .map(({ text, kind }) => kind === 'quoted' ? text.replace(/[*?[\]\\!^&-]/g, '\\$&') : text)
        .join('');
}
/** `bare` is `text` with its quoted characters blanked out. */
function markGlobs(text, bare) {
    let marked = '';
    let done = 0;
    for (const { 0: glob, index } of bare.matchAll(GLOB)) {
        if (text.slice(index, index + glob.length).includes('/'))
            continue;
        marked += text.slice(done, index);
        if (glob === '*')
            marked += core_word/* ANY_NAME */.dA;
        else
            marked += glob.startsWith('*') ? core_word/* ANY_DESCENDANT */.L3 : core_word/* ANY_CHARACTER */.J;
        done = index + glob.length;
    }
    return marked + text.slice(done);
}
class Fields {
    words = [];
    text = '';
    bare = '';
    exists = false;
    mayBeSeveral = false;
    /** Blanks have just ended a field, and one more separator may follow them. */
    followsBlank = false;
    add(element, isQuoted) {
        const text = single(element);
        if (element.endsWith(SEVERAL))
            this.mayBeSeveral = true;
        if (text === '' && !isQuoted)
            return;
        this.text += text;
        this.bare += isQuoted ? '_'.repeat(text.length) : text;
        this.exists = true;
        this.followsBlank = false;
        if (!isQuoted && /[\uFDD0\uFDD1\uFDD3]/.test(text))
            this.mayBeSeveral = true;
    }
    split(text, separators) {
        let done = 0;
        for (let at = 0; at < text.length; at++) {
            const character = text.charAt(at);
            if (!separators.includes(character))
                continue;
            this.add(text.slice(done, at), false);
            done = at + 1;
            if (DEFAULT_IFS.includes(character)) {
                this.followsBlank ||= this.exists;
            }
            else {
                this.exists ||= !this.followsBlank;
                this.followsBlank = false;
            }
            this.end();
        }
        this.add(text.slice(done), false);
    }
    end() {
        if (!this.exists)
            return;
        const { text, bare } = this;
        // No folder is named `https:`, so bash leaves a URL as it is.
        const isGlob = /[*?[]/.test(bare) && !/^\w+:\/\//.test(text);
        const word = isGlob ? markGlobs(text, bare) : text;
        this.words.push(this.mayBeSeveral || word !== text ? several(word) : word);
        this.text = this.bare = '';
        this.exists = this.mayBeSeveral = false;
    }
}
/** Word splitting, then globbing. A glob stays one word, with marks. */
function fieldsOf(pieces, ifs) {
    const fields = new Fields();
    for (const { text, kind } of withDoubt(pieces)) {
        if (kind === 'break')
            fields.end();
        else if (kind !== 'expanded')
            fields.add(text, kind === 'quoted');
        else if (ifs().includes(core_word/* UNKNOWN */.HV))
            fields.add(text && core_word/* UNKNOWN */.HV, false);
        else
            fields.split(text, ifs());
    }
    fields.end();
    return fields.words;
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/paths.js


/** The kernel takes no longer path. */
const LONGEST_PATH = 4096;
const DRIVE = /^([A-Za-z]):[\\/]/;
/** `path` as seen from `folder`, with its `..` components left in. */
function absolutePath(folder, path) {
    if (path.startsWith('/') || path.startsWith(core_word/* UNKNOWN */.HV))
        return path;
    const drive = DRIVE.exec(path)?.[1];
    return drive === undefined
        ? `${folder}/${path}`
        : `/${drive.toLowerCase()}/${path.slice(3).replaceAll('\\', '/')}`;
}
/** Whether a component may stand for more or less than one level down. */
function hasUnknownDepth(component) {
    if ((0,core_word/* isKnown */.qE)(component))
        return false;
    return (component.includes(core_word/* UNKNOWN */.HV) ||
        component.includes(core_word/* ANY_DESCENDANT */.L3) ||
        (component.startsWith('.') && mayEqual(component, '..')));
}
/** As `cd` joins them: `..` takes off the component before it. */
function joinPath(folder, path) {
    const whole = absolutePath(folder, path);
    const kept = [];
    for (const component of whole.split('/')) {
        if (component === '' || component === '.')
            continue;
        const last = kept.at(-1) ?? '';
        if (component !== '..' || last === '..' || hasUnknownDepth(last)) {
            kept.push(component);
        }
        else
            kept.pop();
    }
    return (whole.startsWith('/') ? '/' : '') + kept.join('/');
}
function climbs(path) {
    return /(^|\/)\.\.(\/|$)/.test(path);
}
function lastComponent(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/string-operations.js





/** A glob's marks are matched as characters: they hide no slash and no `..`. */
function canMatch(word, pattern, budget) {
    if (word.length > PRECISION.matched || budget.isSpent)
        return false;
    budget.spend((word.length * Math.min(pattern.length, 8)) / 16);
    return pattern.length < 256 && (0,core_word/* isKnown */.qE)(pattern) && !word.includes(core_word/* UNKNOWN */.HV);
}
/** The last component of a path, of which some may be unknown. */
function nameOf(path) {
    return lastComponent(path).replace(/^[^]*[\uFDD0\uFDD3]/, SOME_NAME);
}
/** `${word#pattern}` and its kin. */
function removeMatch(word, operator, pattern, budget) {
    if (operator === '##' && pattern === '*/')
        return nameOf(word);
    if (!canMatch(word, pattern, budget))
        return core_word/* UNKNOWN */.HV;
    const fromEnd = operator.startsWith('%');
    const turned = (items) => fromEnd ? items.reverse() : items;
    const characters = turned([...word]);
    const ends = matchEnds(turned(patternTokens(pattern)), characters);
    const end = ends.at(operator.length === 1 ? 0 : -1) ?? 0;
    return turned(characters.slice(end)).join('');
}
/** `${word/pattern/replacement}` and its kin. `&` is the text that matched. */
function replaceMatches(word, operator, pattern, replacement, budget) {
    if (!canMatch(word, pattern, budget))
        return core_word/* UNKNOWN */.HV;
    if (!(0,core_word/* isKnown */.qE)(word) && /\/|^\.+$/.test(replacement))
        return core_word/* UNKNOWN */.HV;
    const tokens = patternTokens(pattern);
    const characters = [...word];
    const isAnchored = operator === '/#' || operator === '/%';
    const cost = tokens.includes(STAR) ? (word.length * tokens.length) / 16 : 0;
    let result = '';
    let at = 0;
    do {
        budget.spend(cost);
        if (budget.isSpent || result.length > LIMITS.value)
            return core_word/* UNKNOWN */.HV;
        const end = matchEnds(tokens, characters, at).at(-1) ?? -1;
        const matches = (end > at || (end === at && (isAnchored || (!word && !!pattern)))) &&
            (operator !== '/%' || end === characters.length);
        if (matches) {
            const matched = characters.slice(at, end).join('');
            result += replacement.replace(/\\([^])|&/g, (_, escaped) => escaped ?? matched);
            at = end;
            if (operator !== '//' || at === characters.length)
                break;
        }
        else
            result += characters[at++] ?? '';
    } while (operator !== '/#' && at <= characters.length);
    return result + characters.slice(at).join('');
}
/** `${word:offset:length}`. */
function sliceOf(word, offset, length) {
    if (!(0,core_word/* isKnown */.qE)(word)) {
        return offset === 0 && word === SOME_NAME ? SOME_NAME : core_word/* UNKNOWN */.HV;
    }
    if (word.length > PRECISION.matched)
        return core_word/* UNKNOWN */.HV;
    const characters = [...word];
    if (-offset > characters.length)
        return '';
    return characters.slice(offset).slice(0, length).join('');
}
function changeCase(word, operator) {
    const length = operator.length === 1 ? 1 : word.length;
    const head = word.slice(0, length);
    const changed = operator[0] === '^' ? head.toUpperCase() : head.toLowerCase();
    return changed + word.slice(length);
}

// EXTERNAL MODULE: ./.cache/compiled/shell/quote.js
var quote = __webpack_require__(9803);
;// CONCATENATED MODULE: ./.cache/compiled/shell/parameter.js










/** Elements of an array that are still expanded once the budget is spent. */
const KEPT_ELEMENTS = 16;
const PARAMETER = /^([A-Za-z_]\w*|\d+|[@*#?$!-])$/;
function variableIn(outcome, name) {
    return outcome.choose(name, () => valuesOf(outcome.shell, name));
}
function stateIn(outcome, key) {
    return outcome.choose(key, () => outcome.shell.store.get(key));
}
function countOf(list) {
    return list.some((word) => word.endsWith(SEVERAL))
        ? SOME_NAME
        : String(list.length);
}
function parameter_select(outcome, name, index) {
    const element = (list, at) => ({
        list: outcome.among(elementsAt(list, at)),
    });
    if (isName(name)) {
        const list = variableIn(outcome, name);
        if (index === '@' || index === '*')
            return { list, all: index };
        if (index === undefined)
            return element(list, 0);
        // A variable that nothing is known of may be an array.
        if (list[0] === core_word/* UNKNOWN */.HV && list.length === 1)
            return { list };
        return element(list, (0,core_word/* isKnown */.qE)(index) ? Number(index) : undefined);
    }
    if (name === '0')
        return { list: stateIn(outcome, KEY.name) };
    if (name === '$' || name === '!')
        return { list: [OWN_PROCESS] };
    if (name === '?' || name === '-')
        return { list: [SOME_NAME] };
    const list = stateIn(outcome, KEY.arguments);
    if (name === '@' || name === '*')
        return { list, all: name };
    if (name === '#')
        return { list: [countOf(list)] };
    return element(list, Number(name) - 1);
}
function piecesOf(outcome, { list: whole, all }, quoting) {
    const kind = isQuoted(quoting) ? 'quoted' : 'expanded';
    if (all === undefined)
        return [{ text: single(whole[0] ?? ''), kind }];
    const { budget } = outcome.shell.run;
    const isCut = budget.isSpent && whole.length > KEPT_ELEMENTS;
    const list = isCut ? [...whole.slice(0, KEPT_ELEMENTS), ...ANY_LIST] : whole;
    budget.spend(list.length);
    const separator = separatorsIn(outcome).charAt(0);
    // Unquoted, an empty element survives only between separators that are not blank.
    const isJoined = kind === 'quoted' ? all === '*' : /\S/.test(separator) && list.includes('');
    if (isJoined) {
        return [{ text: list.map(single).join(separator), kind }];
    }
    const pieces = [];
    for (const text of list)
        pieces.push({ text: '', kind: 'break' }, { text, kind });
    return pieces.slice(1);
}
function expandVariable(outcome, name, quoting, selection = parameter_select(outcome, name)) {
    const pieces = piecesOf(outcome, selection, quoting);
    return isEmpty(selection.list) && !selection.all && outcome.hadOptions(name)
        ? [ABSENT, ...pieces]
        : pieces;
}
function numberIn(outcome, word) {
    const find = () => arithmeticValue(outcome.shell, word.text);
    return outcome.choose(word, () => scalar(find()))[0] ?? SOME_NAME;
}
/** `${!name}`: the parameter that a value names. */
function indirect(outcome, { list }) {
    const [target = ''] = list;
    if (PARAMETER.test(target))
        return parameter_select(outcome, target);
    evaluateArithmetic(outcome.shell, target);
    const [, name, index = ''] = /^(\w+)\[([@*]|\d+)\]$/.exec(target) ?? [];
    return name ? parameter_select(outcome, name, index) : { list: [core_word/* UNKNOWN */.HV] };
}
function selectPart(outcome, part) {
    const { parameter, prefix, index, operation } = part;
    const subscript = index && (/^[@*]$/.test(index.text) ? index.text : numberIn(outcome, index));
    const selection = parameter_select(outcome, parameter, subscript);
    const { list, all } = selection;
    if (prefix === '#') {
        const [word = ''] = list;
        if (all)
            return { list: [countOf(list)] };
        return { list: [(0,core_word/* isKnown */.qE)(word) ? String([...word].length) : SOME_NAME] };
    }
    if (prefix !== '!')
        return selection;
    return all || operation?.type === 'Names'
        ? { list: ANY_LIST, all: '@' }
        : indirect(outcome, selection);
}
function withDefault(outcome, name, selection, { operator, operand }, quoting) {
    const { list } = selection;
    const inner = isQuoted(quoting) ? quoting : 'operand';
    const other = wordPieces(outcome, operand, inner);
    const value = (chosen) => piecesOf(outcome, { ...selection, list: chosen }, quoting);
    let isMissing = operator.startsWith(':') ? isEmpty(list) : list.length === 0;
    if (operator.endsWith('?'))
        return value(isMissing ? [UNREACHED] : list);
    if (/^[\uFDD0\uFDD5]+$/.test(list.join(''))) {
        isMissing = isEmpty(outcome.among([list, []]));
    }
    const nothing = piecesOf(outcome, { list: [] }, quoting);
    if (operator.endsWith('+'))
        return isMissing ? nothing : [...nothing, ...other];
    if (!isMissing)
        return value(list);
    if (operator.endsWith('='))
        outcome.setDefault(name, [joinPieces(other)]);
    return [...nothing, ...other];
}
function sliced({ list, all }, isArguments, offset, length) {
    if (!(0,core_word/* isKnown */.qE)(offset + (length ?? '')))
        return all ? ANY_LIST : [core_word/* UNKNOWN */.HV];
    const count = length === undefined ? undefined : Number(length);
    const from = Number(offset);
    if (!all)
        return [sliceOf(list[0] ?? '', from, count)];
    if (countOf(list) !== SOME_NAME) {
        const elements = isArguments ? [SOME_NAME, ...list] : list;
        return elements.slice(from).slice(0, count);
    }
    return dropElements(list, Math.max(0, isArguments ? from - 1 : from));
}
function transformed(outcome, word, letter) {
    if (letter === 'P') {
        return outcome.among(scalars(expandAgain(outcome.shell, word)))[0] ?? '';
    }
    if (letter === 'Q')
        return (0,quote/* quote */.h)(word);
    if (letter === 'U')
        return word.toUpperCase();
    if (letter === 'L')
        return word.toLowerCase();
    return letter === 'u' ? changeCase(word, '^') : core_word/* UNKNOWN */.HV;
}
/** What an operation does to each element. */
function changeOf(outcome, operation) {
    const { budget } = outcome.shell.run;
    const pattern = (word) => patternOf(wordPieces(outcome, word, 'none'));
    switch (operation.type) {
        case 'Remove': {
            const removed = pattern(operation.operand);
            return (word) => removeMatch(word, operation.operator, removed, budget);
        }
        case 'Replace': {
            const from = pattern(operation.pattern);
            const to = pattern(operation.replacement);
            return (word) => replaceMatches(word, operation.operator, from, to, budget);
        }
        case 'CaseModification':
            return operation.operand && pattern(operation.operand) !== ''
                ? () => core_word/* UNKNOWN */.HV
                : (word) => changeCase(word, operation.operator);
        case 'Transform':
            return (word) => transformed(outcome, word, operation.operand.text);
        default:
            return (word) => word;
    }
}
function expandOperation(outcome, part, quoting) {
    const { parameter, operation } = part;
    const selection = selectPart(outcome, part);
    if (!operation)
        return expandVariable(outcome, parameter, quoting, selection);
    if (operation.type === 'Default') {
        return withDefault(outcome, parameter, selection, operation, quoting);
    }
    let list;
    if (operation.type === 'Slice') {
        const offset = numberIn(outcome, operation.offset);
        const length = operation.length && numberIn(outcome, operation.length);
        list = sliced(selection, !isName(parameter), offset, length);
    }
    else {
        const change = changeOf(outcome, operation);
        list = selection.list.map((word) => word.endsWith(SEVERAL) ? several(change(single(word))) : change(word));
    }
    return piecesOf(outcome, { ...selection, list }, quoting);
}
function expandParameter(outcome, part, quoting) {
    const { shell } = outcome;
    const unknown = piecesOf(outcome, { list: [core_word/* UNKNOWN */.HV] }, quoting);
    if (!PARAMETER.test(part.parameter) || part.operation?.type === 'Unknown') {
        if ((0,core_word/* isKnown */.qE)(part.text))
            report(shell, 'syntax', 'bad substitution', part);
        outcome.choose(part, () => scalars(expandAgain(shell, part.text.slice(2))));
        return unknown;
    }
    const depth = shell.depth + outcome.nesting;
    const isInner = outcome.nesting > 0;
    if (isInner &&
        !(deeper(derive(shell, { depth })) && mayParse(shell, part.text))) {
        return unknown;
    }
    outcome.nesting++;
    const pieces = expandOperation(outcome, part, quoting);
    outcome.nesting--;
    return pieces;
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/conditions.js







// Every branch is judged, whatever its condition. A condition only narrows
// what is known inside the branch.
const VARIABLE = /^"?\$\{?([A-Za-z_]\w*)(?::?-)?\}?"?$/;
const NUMERIC_TEST = /^-(eq|ne|lt|le|gt|ge)$/;
function assumeFilled(shell, operand) {
    const name = VARIABLE.exec(operand ?? '')?.[1];
    if (name === undefined || mayHave(shell, name, 'n'))
        return;
    const { store } = shell;
    const values = store.get(name);
    const filled = values.filter((list) => !isEmpty(list));
    if (filled.length === values.length || store.mayBe(KEY.opaque))
        return;
    store.set(name, filled.length > 0 ? filled : scalar(UNREACHED));
}
function assumeUnary(shell, operator, operand, holds) {
    const needsText = holds ? /^-[ndefrswx]$/ : /^-z$/;
    if (needsText.test(operator ?? ''))
        assumeFilled(shell, operand);
}
function assumeTest(shell, test, holds) {
    if (test.type === 'TestUnary') {
        assumeUnary(shell, test.operator, test.operand.text, holds);
    }
    else if (test.type === 'TestNot') {
        assumeTest(shell, test.operand, holds === (test.negations.length % 2 === 0));
    }
    else if (test.type === 'TestLogical') {
        if (holds !== (test.operator === '&&'))
            return;
        for (const operand of test.operands)
            assumeTest(shell, operand, holds);
    }
}
function isMove(node) {
    return node.type === 'Command' && /^(cd|pushd)$/.test(node.name?.text ?? '');
}
function isTest(node) {
    if (node.type !== 'Command')
        return node.type === 'TestCommand';
    return node.name?.text === '[' || node.name?.text === 'test';
}
function assumeCommand(shell, node, holds) {
    const { store } = shell;
    if (isMove(node) && store.mayBe(KEY.left)) {
        if (!holds)
            store.set(KEY.folder, store.get(KEY.left));
        store.set(KEY.left, UNSET);
    }
    if (!isTest(node))
        return;
    const words = node.args.map(({ text }) => text).filter((text) => text !== ']');
    const isNegated = words[0] === '!';
    const [operator, operand, more] = words.slice(isNegated ? 1 : 0);
    // Unquoted and empty, the operand vanishes and `[ -n ]` holds.
    if (more === undefined && (operator === '-z' || operand?.startsWith('"'))) {
        assumeUnary(shell, operator, operand, holds !== isNegated);
    }
}
/** Narrows the state to where a command has just succeeded, or just failed. */
function assume(shell, node, holds) {
    if (node.type === 'Command')
        assumeCommand(shell, node, holds);
    else if (node.type === 'TestCommand')
        assumeTest(shell, node.expression, holds);
    else if (node.type === 'CompoundList') {
        const last = node.commands.at(-1);
        if (last && !last.background)
            assume(shell, last.command, holds);
    }
    else if (node.type === 'Pipeline' && node.commands.length === 1) {
        const negations = node.prefixes.filter(({ type }) => type === 'Negation');
        const isNegated = negations.length % 2 === 1;
        for (const only of node.commands)
            assume(shell, only, holds !== isNegated);
    }
    else if (node.type === 'AndOr' && node.commands.every(isTest)) {
        if (node.operators.includes(holds ? '||' : '&&'))
            return;
        for (const test of node.commands)
            assume(shell, test, holds);
    }
}
function runIf(shell, node) {
    const { store } = shell;
    const mark = store.mark();
    const paths = [];
    for (const { clause, then } of [node, ...node.elif]) {
        runNode(derive(shell, { isTested: true }), clause);
        const tested = store.mark();
        assume(shell, clause, true);
        runNode(shell, then);
        paths.push(store.changesSince(mark));
        store.undo(tested);
        assume(shell, clause, false);
    }
    if (node.else)
        runNode(shell, node.else);
    paths.push(store.changesSince(mark));
    store.undo(mark);
    store.merge(paths);
}
/**
 * After `mkdir out && cd out` the author counts on being in `out`, so the
 * folder of a path that left the chain early is only a doubt.
 */
function demoteFolder(shell, path, folder) {
    const { store } = shell;
    const own = path.get(KEY.folder) ?? store.get(KEY.folder);
    if (own === folder)
        return;
    const doubts = path.get(KEY.doubts) ?? scalars(doubtsOf(shell));
    path.set(KEY.doubts, store.union([doubts, own]));
    path.set(KEY.folder, folder);
}
function runAndOr(shell, { commands, operators }) {
    const { store } = shell;
    const mark = store.mark();
    /** The paths that have skipped the commands since the operator last changed. */
    let skipping = [];
    const failedMoves = new Set();
    const rejoin = (haveFailed) => {
        const folder = store.get(KEY.folder);
        const output = store.get(KEY.output);
        const demotes = haveFailed && !store.mayBe(KEY.ended);
        const running = store.changesSince(mark);
        store.undo(mark);
        for (const path of demotes ? skipping : []) {
            demoteFolder(shell, path, folder);
            // `$(cd "$here" && pwd)` is taken to print a folder.
            if (failedMoves.has(path))
                path.set(KEY.output, output);
        }
        store.merge([...skipping, running]);
    };
    commands.forEach((command, index) => {
        const [before, next] = [operators[index - 1], operators[index]];
        runNode(next ? derive(shell, { isTested: true }) : shell, command);
        if (next === undefined) {
            if (!shell.isTested && store.mustBe(KEY.errexit)) {
                assume(shell, command, true);
            }
            return rejoin(before === '&&');
        }
        const tested = store.mark();
        assume(shell, command, next === '||');
        const skipped = store.changesSince(mark);
        store.undo(tested);
        assume(shell, command, next === '&&');
        if (before !== undefined && before !== next) {
            rejoin(before === '&&');
            skipping = [];
        }
        skipping.push(skipped);
        if (isMove(command))
            failedMoves.add(skipped);
    });
}
/** Judges the words of `[[ \u2026 ]]`. */
function runTest(shell, expression) {
    const pending = [expression];
    for (let test = pending.pop(); test; test = pending.pop()) {
        if (test.type === 'TestGroup')
            pending.push(test.expression);
        else if (test.type === 'TestNot')
            pending.push(test.operand);
        else if (test.type === 'TestLogical') {
            for (const operand of test.operands)
                pending.push(operand);
        }
        else {
            const words = test.type === 'TestUnary' ? [test.operand] : [test.left, test.right];
            const isEvaluated = test.operator === '-v' || NUMERIC_TEST.test(test.operator);
            for (const word of words) {
                if (!isEvaluated)
                    visitWord(shell, word);
                else
                    for (const text of textsOf(shell, word))
                        evaluateArithmetic(shell, text);
            }
        }
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/frames.js



/** Runs a block, and continues from its end and from each jump to it. */
function withFrame({ store }, run) {
    const frame = { mark: store.mark(), paths: [] };
    run(frame);
    if (frame.paths.length === 0)
        return;
    const last = store.changesSince(frame.mark);
    store.undo(frame.mark);
    store.merge([...frame.paths, last]);
}
/** Ends this path. What follows is still judged, but its state is dropped. */
function jumpTo({ store }, frame) {
    if (store.mayBe(KEY.ended))
        return;
    frame?.paths.push(store.changesSince(frame.mark));
    store.set(KEY.ended, ON);
}
/** A trap can fire at any time, so it sees each value since it was set. */
function runTraps({ store, traps }) {
    const { history } = store;
    store.history = undefined;
    for (const [key, values] of history ?? []) {
        const filled = values.filter((list) => !isEmpty(list));
        const isSeen = key === KEY.folder || !key.startsWith(':');
        if (isSeen && filled.length > 0)
            store.set(key, filled);
    }
    // A trap may set another, which joins the list.
    for (const trap of traps)
        store.attempt(trap);
}
/** Runs in a copy of the shell, from which only output comes back. */
function inSubshell(shell, run) {
    const { store } = shell;
    if (shell.run.budget.isOverdrawn)
        return;
    shell.run.budget.spend(4);
    const { history } = store;
    const mark = store.mark();
    store.history = undefined;
    const inner = derive(shell, { loops: [], traps: [] });
    withFrame(shell, (exitFrame) => run(derive(inner, { exitFrame, returnFrame: shell.returnFrame && exitFrame })));
    runTraps(inner);
    const output = store.get(KEY.output);
    store.undo(mark);
    store.history = history;
    if (output !== store.get(KEY.output))
        store.set(KEY.output, output);
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/streams.js





const STANDARD_INPUT = ['/dev/stdin', '/dev/fd/0', '/proc/self/fd/0'];
function isCaptured({ store }) {
    return store.mayBe(KEY.output);
}
function appended(texts, added) {
    return texts.flatMap((text) => added.map((more) => {
        if (more === core_word/* UNKNOWN */.HV && text.endsWith(core_word/* UNKNOWN */.HV))
            return text;
        return text.length + more.length > LIMITS.value ? core_word/* UNKNOWN */.HV : text + more;
    }));
}
/** The command prints one of these texts. */
function print(shell, texts) {
    const { store } = shell;
    if (!isCaptured(shell))
        return;
    const all = appended(wordsOf(store.get(KEY.output)), texts);
    shell.run.budget.spend(all.length);
    store.set(KEY.output, all.length === 1 ? scalars(all) : store.union(all.map(scalar)));
}
/** Runs with the output going elsewhere, and returns each text it may be. */
function capture(shell, run) {
    const { store } = shell;
    const restore = store.save(KEY.output);
    store.set(KEY.output, scalar(''));
    run();
    const texts = wordsOf(store.get(KEY.output));
    restore();
    return texts;
}
function discardOutput(shell, run) {
    if (!isCaptured(shell))
        return run();
    const restore = shell.store.save(KEY.output);
    shell.store.set(KEY.output, UNSET);
    run();
    restore();
}
/** Each text that standard input may hold. */
function inputOf({ store }) {
    return store.get(KEY.input).map(([text = core_word/* UNKNOWN */.HV]) => text);
}
/** Whether a path is a stream, whose text is what the script fed it. */
function isStream(path) {
    return STANDARD_INPUT.includes(path) || path.startsWith('/dev/fd/');
}
/** Each text that the script has put in a file or stream. */
function writtenTo(shell, folder, path) {
    if (STANDARD_INPUT.includes(path))
        return inputOf(shell);
    const { files } = shell.run;
    return (files.size > 0 && files.get(joinPath(folder, path))) || [];
}
/** Each text that a file may hold. Anything may have changed a plain file. */
function contentsOf(shell, folder, path) {
    if (path === '/dev/null')
        return [''];
    if (shell.run.budget.isSpent)
        return [core_word/* UNKNOWN */.HV];
    const texts = writtenTo(shell, folder, path);
    const isSettled = texts.length > 0 &&
        (isStream(path) || texts.every((text) => text === `${OWN_PROCESS}\n`));
    return isSettled ? [...texts] : [...texts, core_word/* UNKNOWN */.HV];
}
/** Files outlive branches and subshells, so earlier texts stay possible. */
function remember({ run }, path, texts, appends) {
    const before = run.files.get(path) ?? [];
    const all = appends && before.length > 0
        ? appended(before, texts)
        : [...before, ...texts];
    run.files.set(path, all.slice(-PRECISION.alternatives));
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/summaries.js




const ANYTHING = [ANY_LIST];
const ANY_TEXT = scalar(core_word/* UNKNOWN */.HV);
const MOST_SUMMARIES = 8;
/** After this many calls of such a cost, or one far dearer, what varies between calls is given up on. */
const COSTLY = { calls: 2, work: 300, once: 3000 };
/** Options and attributes are taken to be the same at each call. */
function matters(key) {
    return !key.startsWith(':') || key === KEY.folder || key === KEY.input;
}
function summarise(shell, args, blurred, call) {
    const { store, run } = shell;
    const outer = store.reads;
    const keys = (store.reads = new Set());
    const before = run.budget.spent;
    let printed;
    const changes = store.attempt(() => {
        for (const key of blurred)
            store.set(key, key.startsWith(':') ? ANY_TEXT : ANYTHING);
        if (isCaptured(shell))
            printed = capture(shell, () => call(args));
        else
            call(args);
    });
    store.reads = outer;
    const read = new Map([...keys].filter(matters).map((key) => [key, store.get(key)]));
    for (const key of blurred)
        read.set(key, ANYTHING);
    for (const [key, values] of changes) {
        if (values === store.get(key) || values === ANYTHING || values === ANY_TEXT)
            changes.delete(key);
    }
    return { store, args, read, changes, printed, cost: run.budget.spent - before };
}
function covers(shell, summary, args) {
    const { store, run } = shell;
    if (summary.store !== store || !includesAll(summary.args, args))
        return false;
    if (!summary.printed && isCaptured(shell))
        return false;
    for (const [key, values] of summary.read) {
        run.budget.spend(1 / 8);
        const now = store.get(key);
        const wasUnknown = summary.args === ANYTHING && wordsOf(values).includes(core_word/* UNKNOWN */.HV);
        if (!wasUnknown && !includesAll(values, now))
            return false;
    }
    return true;
}
/** What a function reads that differs from call to call. */
function changingKeys({ store }, summaries) {
    const keys = new Set();
    for (const { read } of summaries) {
        for (const [key, values] of read) {
            if (key !== 'IFS' && !includesAll(values, store.get(key)))
                keys.add(key);
        }
    }
    return [...keys];
}
/**
 * Calls a function, unless an earlier call saw all that this one would. Without
 * this, a library whose functions call one another takes exponential time.
 */
function callOrRecall(shell, summaries, given, call) {
    const costly = summaries.filter(({ cost }) => cost > COSTLY.work);
    const isCostly = costly.length >= COSTLY.calls || costly.some(({ cost }) => cost > COSTLY.once);
    const args = isCostly ? ANYTHING : given;
    let summary = summaries.find((earlier) => covers(shell, earlier, args));
    if (!summary) {
        const blurred = isCostly ? changingKeys(shell, costly) : [];
        summary = summarise(shell, args, blurred, call);
        summaries.unshift(summary);
        summaries.splice(MOST_SUMMARIES);
    }
    for (const [key, values] of summary.changes)
        shell.store.set(key, values);
    if (summary.printed)
        print(shell, summary.printed);
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/functions.js









function defineFunction(shell, node) {
    const { definitions, indexOfDefinition } = shell.run;
    let index = indexOfDefinition.get(node);
    if (index === undefined) {
        const definition = { node, origin: shell.origin, wasCalled: false, summaries: [] };
        index = definitions.push(definition) - 1;
        indexOfDefinition.set(node, index);
        shell.defined.push(definition);
    }
    shell.store.set(functionKey(node.name.value), scalar(String(index)));
}
/** Evaluates text of another origin. Project code has a budget of its own. */
function inOrigin(shell, origin, run) {
    const { budget } = shell.run;
    const wasBorrowing = budget.isBorrowing;
    budget.isBorrowing = origin.isBorrowed;
    run(derive(shell, { origin, range: { pos: 0, end: origin.text.length } }));
    const wasCut = origin.isBorrowed && budget.isSpent;
    budget.isBorrowing = wasBorrowing;
    if (wasCut)
        skipProjectCode(shell);
}
/** Project code that is not read may have set, defined or printed anything. */
function skipProjectCode(shell) {
    shell.store.set(KEY.opaque, ON);
    shell.store.set(KEY.library, ON);
    print(shell, [core_word/* UNKNOWN */.HV]);
}
/** Runs a function's body or a sourced file, which `return` leaves. */
function withReturn(shell, args, run) {
    const { store } = shell;
    const restore = args && store.save(KEY.arguments);
    if (args)
        store.set(KEY.arguments, args);
    withFrame(shell, (returnFrame) => run(derive(shell, { returnFrame })));
    restore?.();
}
function callFunction(shell, definition, args) {
    const isFromItself = shell.calls.at(-1) === definition;
    if (isFromItself && shell.backgroundAt === shell.calls.length) {
        report(shell, 'too-large', 'the function starts copies of itself');
    }
    const depth = shell.calls.filter((call) => call === definition).length;
    // A function is followed into itself a last time with any arguments, either
    // here or, to save work, when the shell ends.
    const deepest = shell.run.budget.precision.recursion;
    // Past the budget, each function is still read once.
    const isSkipped = shell.run.budget.isSpent && definition.wasCalled;
    if (isSkipped)
        shell.store.set(KEY.opaque, ON);
    if (depth > deepest && deepest === 0 && !definition.owesAnyArguments) {
        definition.owesAnyArguments = true;
        shell.defined.push({ ...definition, wasCalled: false });
    }
    if (isSkipped || depth > deepest)
        return print(shell, [core_word/* UNKNOWN */.HV]);
    definition.wasCalled = true;
    shell.run.budget.spend(4);
    const given = depth > 0 && depth === deepest ? [ANY_LIST] : args;
    const call = (values) => runFunction(shell, definition, values);
    if (!shell.run.budget.isTight)
        call(given);
    else
        callOrRecall(shell, definition.summaries, given, call);
}
function runFunction(shell, definition, args) {
    const { node, origin } = definition;
    const locals = new Map();
    const caller = derive(shell, { locals, calls: [...shell.calls, definition] });
    const at = origin.isBorrowed ? siteOf(shell).span : origin.at;
    inOrigin(caller, { ...origin, at }, (inner) => withReturn(derive(inner, { range: node }), args, (body) => runNode(body, node.body)));
    for (const restore of locals.values())
        restore();
}
/** Something that is not seen here may call them, with any arguments. */
function callUncalled(shell) {
    const { store, defined } = shell;
    // The last is most often the one that calls the others.
    for (let next = defined.pop(); next; next = defined.pop()) {
        const definition = next;
        if (definition.wasCalled || definition.origin.isBorrowed)
            continue;
        inSubshell(shell, (inner) => {
            store.set(KEY.ended, UNSET);
            store.set(KEY.opaque, ON);
            callFunction(inner, definition, [ANY_LIST]);
        });
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/loops.js











/** Passes after which the values that still change are given up on. */
const EXACT_PASSES = 2;
const MOST_PASSES = 16;
function runBody(shell, exit, body) {
    withFrame(shell, (next) => {
        const loops = [{ break: exit, continue: next }, ...shell.loops];
        runNode(derive(shell, { loops }), body);
    });
}
/** Values that stand for all that further passes may make of a key. */
function givenUp(key, values) {
    if (key === KEY.arguments)
        return [[...new Set(values.flat().map(several))]];
    if (key === KEY.stack || key === KEY.folder)
        return scalar(core_word/* UNKNOWN */.HV);
    return key.startsWith(':') ? values : [ANY_LIST];
}
/** Takes in what a pass did to a key. True if the next pass could differ. */
function absorb(shell, key, after, isExact) {
    const { store } = shell;
    const before = store.get(key);
    if (includesAll(before, after))
        return false;
    if (key === KEY.output) {
        // One pass's lines stand for those of every pass.
        const areLines = after.every(([text = '']) => /(^|\n)$/.test(text.slice(-1)));
        store.set(key, store.union([before, areLines ? after : scalar(core_word/* UNKNOWN */.HV)]));
        return false;
    }
    const merged = store.union([before, after]);
    const all = isExact ? after : givenUp(key, merged);
    store.set(key, store.union([merged, all]));
    if (isExact)
        return true;
    const isFlag = all === merged;
    return !isFlag && !includesAll(before, all);
}
/** Runs a pass until more of them would teach nothing new. */
function repeat(outer, pass) {
    const { store, run } = outer;
    const shell = derive(outer, { repeats: outer.repeats * 2 });
    const exactPasses = shell.repeats > run.budget.precision.repeats ? 0 : EXACT_PASSES;
    for (let count = 0; count < MOST_PASSES; count++) {
        const changes = store.attempt(() => pass(shell));
        if (changes.get(KEY.ended)?.[0]?.length)
            return;
        let isSettled = true;
        for (const [key, after] of changes) {
            if (absorb(shell, key, after, count < exactPasses))
                isSettled = false;
        }
        if (isSettled || run.budget.isSpent)
            return;
    }
    report(shell, 'too-large', 'the values in this loop do not settle');
}
function itemsOf(shell, { wordlist }) {
    if (!wordlist)
        return shell.store.get(KEY.arguments);
    return eachOutcome(shell, (outcome) => wordlist.flatMap((word) => expandFields(outcome, word)));
}
function runFor(shell, node) {
    const lists = itemsOf(shell, node);
    const [items = []] = lists;
    const name = node.name.text;
    const repeats = shell.repeats * items.length;
    const isCounted = node.type === 'For' &&
        lists.length === 1 &&
        items.length > 0 &&
        repeats <= shell.run.budget.precision.repeats &&
        !items.some((item) => item.endsWith(SEVERAL));
    withFrame(shell, (exit) => {
        const pass = (inner, words) => {
            variables_assign(inner, name, scalars(words));
            runBody(inner, exit, node.body);
        };
        if (isCounted) {
            const inner = derive(shell, { repeats });
            for (let at = 0; at < items.length;) {
                const count = shell.run.budget.isSpent ? items.length : 1;
                pass(inner, items.slice(at, (at += count)));
            }
        }
        else {
            const all = [...new Set(lists.flat().map(single))];
            repeat(shell, (inner) => pass(inner, all.length > 0 ? all : [UNREACHED]));
        }
    });
}
function runWhile(shell, { kind, clause, body }) {
    withFrame(shell, (exit) => {
        const test = (inner) => runBody(derive(inner, { isTested: true }), exit, clause);
        test(shell);
        repeat(shell, (inner) => {
            assume(inner, clause, kind === 'while');
            runBody(inner, exit, body);
            if (!inner.run.budget.isSpent)
                test(inner);
        });
    });
}
function runArithmeticFor(shell, node) {
    const { initialize, test, update } = node;
    const evaluate = (part) => part &&
        evaluateArithmetic(shell, shell.origin.text.slice(part.pos, part.end));
    withFrame(shell, (exit) => {
        for (const part of [initialize, test, update])
            evaluate(part);
        repeat(shell, (inner) => {
            runBody(inner, exit, node.body);
            for (const part of [update, test])
                evaluate(part);
        });
    });
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/redirections.js









function documentTexts(shell, document) {
    const { body, delimiter, closing, operator } = document;
    if (!closing) {
        report(shell, 'syntax', 'the here-document is never closed', document);
    }
    const { parts } = body;
    const unescape = (text) => text.replace(/\\(?:\n|([$`\\]))/g, '$1');
    const texts = parts
        ? eachOutcome(shell, (outcome) => expandDocument(outcome, parts))
        : [delimiter?.quoted ? body.text : unescape(body.text)];
    return operator === '<<-'
        ? texts.map((text) => text.replace(/^\t+/gm, ''))
        : texts;
}
function isDescriptor(word) {
    return /^(\d*-?|\uFDD2\uFDD1)$/.test(word);
}
/** Judges one redirection. Returns where it sends standard output, if it does. */
function redirect(shell, node, site) {
    const { descriptor, operator } = node;
    const reads = operator.startsWith('<');
    const isNamed = descriptor?.type === 'FileDescriptorVariable';
    if (isNamed)
        variables_assign(shell, descriptor.name, scalar(SOME_NAME));
    const number = isNamed ? undefined : (descriptor?.value ?? (reads ? 0 : 1));
    const feed = (texts) => {
        if (number === 0)
            shell.store.set(KEY.input, scalars(texts));
    };
    if (node.type === 'HereDoc')
        return feed(documentTexts(shell, node));
    const { target } = node;
    if (!target)
        return undefined;
    if (node.type === 'HereString') {
        return feed(textsOf(shell, target).map((text) => `${text}\n`));
    }
    const words = eachOutcome(shell, (outcome) => expandFields(outcome, target));
    const paths = [...new Set(words.flat().map(single))].filter((path) => !(operator.endsWith('&') && isDescriptor(path)));
    const access = reads && operator !== '<>' ? 'read' : 'write';
    for (const place of placesOf(shell, site)) {
        for (const path of paths)
            shell.observer.redirection(access, path, place);
    }
    const files = foldersOf(shell).flatMap((folder) => paths.map((path) => joinPath(folder, path)));
    if (!reads) {
        const kept = files.filter((file) => !file.startsWith('/dev/'));
        return number === 1
            ? { paths: kept, appends: operator.endsWith('>>') }
            : undefined;
    }
    if (number === 0 && files.join() === '/dev/null') {
        shell.store.set(KEY.input, UNSET);
        return undefined;
    }
    const texts = files.flatMap((file) => contentsOf(shell, '/', file));
    return feed(texts.length > 0 ? texts : [core_word/* UNKNOWN */.HV]);
}
/**
 * Runs with the redirections in force. Findings name `command`, or else the
 * redirection itself. Under `exec`, the new input `lasts`.
 */
function withRedirections(shell, redirections, command, run, lasts = false) {
    if (redirections.length === 0)
        return run();
    const restoreInput = shell.store.save(KEY.input);
    let destination;
    for (const node of redirections) {
        destination = redirect(shell, node, command ?? node) ?? destination;
    }
    if (!destination)
        run();
    else if (destination.paths.length === 0)
        discardOutput(shell, run);
    else {
        const texts = capture(shell, run);
        for (const path of destination.paths) {
            remember(shell, path, texts, destination.appends);
        }
    }
    if (!lasts)
        restoreInput();
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/evaluate.js













const MOST_SYNTAX_ERRORS = 3;
function lineAt(text, offset) {
    const at = Math.min(offset, text.trimEnd().length - 1);
    const end = text.indexOf('\n', at);
    return {
        pos: at <= 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1,
        end: end < 0 ? text.length : end,
    };
}
/** Reports a script's syntax errors, and judges what could be parsed of it. */
function runParsed(shell, script) {
    for (const { message, pos } of script.errors?.slice(0, MOST_SYNTAX_ERRORS) ??
        []) {
        const problem = /nesting|depth/.test(message) ? 'too-large' : 'syntax';
        report(shell, problem, message, lineAt(shell.origin.text, pos));
    }
    runStatements(shell, script.commands);
}
function runStatements(outer, statements) {
    const shell = deeper(outer);
    if (!shell)
        return;
    for (const { command, background } of statements) {
        if (shell.run.budget.isOverdrawn)
            return;
        if (background) {
            const backgroundAt = shell.calls.length;
            inSubshell(derive(shell, { backgroundAt }), (inner) => runNode(inner, command));
            continue;
        }
        runNode(shell, command);
        const endsOnFailure = !shell.isTested && shell.store.mustBe(KEY.errexit);
        if (endsOnFailure && command.type === 'Command')
            assume(shell, command, true);
    }
}
function runPipeline(shell, { commands, prefixes }) {
    const [only] = commands;
    if (only && commands.length === 1) {
        const isNegated = prefixes.some(({ type }) => type === 'Negation');
        return runNode(derive(shell, { isTested: shell.isTested || isNegated }), only);
    }
    let input = shell.store.get(KEY.input);
    commands.forEach((command, index) => {
        const run = (inner) => {
            const restore = inner.store.save(KEY.input);
            inner.store.set(KEY.input, input);
            runNode(inner, command);
            restore();
        };
        if (index < commands.length - 1) {
            input = scalars(capture(shell, () => inSubshell(shell, run)));
        }
        else if (shell.store.mayBe(KEY.lastpipe)) {
            shell.store.either([true, false], (stays) => stays ? run(shell) : inSubshell(shell, run));
        }
        else
            inSubshell(shell, run);
    });
}
function runCase(shell, { word, items }) {
    const { store } = shell;
    visitWord(shell, word);
    const paths = items.map((item, index) => {
        for (const pattern of item.pattern)
            visitWord(shell, pattern);
        return store.attempt(() => {
            for (let at = index; at < items.length; at++) {
                const { body, terminator } = items[at] ?? item;
                if (at > index && shell.run.budget.isSpent)
                    break;
                if (at > index && items[at - 1]?.terminator === ';;&') {
                    store.either([true, false], (runs) => runs && runNode(shell, body));
                }
                else
                    runNode(shell, body);
                if (terminator !== ';&' && terminator !== ';;&')
                    break;
            }
        });
    });
    const matchesAll = items.some(({ pattern }) => pattern.some(({ text }) => text === '*'));
    store.merge(matchesAll ? paths : [...paths, new Map()]);
}
function runNode(outer, node) {
    if (outer.run.budget.isOverdrawn)
        return;
    outer.run.budget.spend(2);
    if (node.type === 'Command')
        return runCommand(outer, node);
    if (node.type === 'CompoundList')
        return runStatements(outer, node.commands);
    const shell = derive(outer, { range: node });
    switch (node.type) {
        case 'AndOr':
            return runAndOr(shell, node);
        case 'Pipeline':
            return runPipeline(shell, node);
        case 'If':
            return runIf(shell, node);
        case 'Case':
            return runCase(shell, node);
        case 'For':
        case 'Select':
            return runFor(shell, node);
        case 'While':
            return runWhile(shell, node);
        case 'ArithmeticFor':
            return runArithmeticFor(shell, node);
        case 'Function':
            return defineFunction(shell, node);
        case 'BraceGroup':
            return runNode(shell, node.body);
        case 'Subshell':
            return inSubshell(shell, (inner) => runNode(inner, node.body));
        case 'Coproc':
            shell.store.set(`${node.name?.text ?? 'COPROC'}_PID`, scalar(OWN_PROCESS));
            return inSubshell(shell, (inner) => {
                inner.store.set(KEY.input, scalar(core_word/* UNKNOWN */.HV));
                if (node.name)
                    visitWord(inner, node.name);
                runNode(inner, node.body);
            });
        case 'Redirected':
            return withRedirections(shell, node.redirects, undefined, () => runNode(shell, node.command));
        case 'TestCommand':
            return runTest(shell, node.expression);
        case 'ArithmeticCommand':
            return evaluateArithmetic(shell, node.body);
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/substitution.js







function runSubstitution(shell, part) {
    const { script } = part;
    if (!script)
        return report(shell, 'too-large', 'it nests too deeply', part);
    if (!mayParse(shell, part.text))
        return;
    // Inside escaped backticks, offsets index the unescaped text.
    const inner = script.source
        ? derive(shell, {
            origin: originWithin(shell, script.source),
            range: { pos: 0, end: script.source.length },
        })
        : shell;
    runParsed(derive(inner, { isSubstitution: true }), script);
}
function withoutFinalNewlines(text) {
    let end = text.length;
    while (text[end - 1] === '\n')
        end--;
    return text.slice(0, end).replaceAll('\0', '');
}
/** Each text that `$(\u2026)` may give. */
function substituteCommand(shell, part) {
    const texts = capture(shell, () => {
        // `${ \u2026; }` runs in the shell itself.
        if (part.text.startsWith('${'))
            return runSubstitution(shell, part);
        inSubshell(shell, (inner) => {
            inner.store.set(KEY.errexit, UNSET);
            runSubstitution(inner, part);
        });
    });
    return texts.map(withoutFinalNewlines);
}
/** The path that `<(\u2026)` or `>(\u2026)` gives. */
function substituteProcess(shell, part) {
    const texts = capture(shell, () => inSubshell(shell, (inner) => {
        if (part.operator === '>')
            inner.store.set(KEY.input, scalar(core_word/* UNKNOWN */.HV));
        runSubstitution(inner, part);
    }));
    const path = `/dev/fd/${63 + shell.run.files.size}`;
    remember(shell, path, texts, false);
    return path;
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/words.js










const SLOT = '\uFDE0';
const TEMPLATE_TOKEN = /\\[^]|\$[A-Za-z_]\w*|\uFDE0\d+\uFDE0|[^][^\\$\uFDE0]*/g;
const PLAIN = /^[\w./:=,@%+-]+$/;
function addParts(template, parts) {
    for (const part of parts) {
        const isGroup = part.type === 'BraceExpansion' || part.type === 'Glob';
        if (isGroup && part.parts) {
            template.text += part.text.charAt(0);
            addParts(template, part.parts);
            template.text += part.text.slice(-1);
        }
        else if (isGroup ||
            part.type === 'Literal' ||
            (part.type === 'SimpleExpansion' && /^\$[A-Za-z_]/.test(part.text))) {
            template.text += part.text;
        }
        else
            template.text += SLOT + (template.slots.push(part) - 1) + SLOT;
    }
}
function templateOf({ text, parts }) {
    const template = { text: parts ? '' : text, slots: [] };
    if (parts)
        addParts(template, parts);
    return template;
}
function tilde(outcome, user) {
    if (user === 'root')
        return '/root';
    if (/^[+-]?\d/.test(user))
        return core_word/* UNKNOWN */.HV;
    const name = { '': 'HOME', '+': 'PWD', '-': 'OLDPWD' }[user];
    if (typeof name !== 'string')
        return `/home/${user}`;
    const fallback = user === '' ? outcome.shell.run.home : core_word/* UNKNOWN */.HV;
    return single(variableIn(outcome, name)[0] ?? fallback);
}
function withTildes(outcome, { text, slots }, isAssigned) {
    if (!text.includes('~'))
        return { text, slots };
    let prefix = /^~([\w.+-]*)(?=\/|$)/g;
    if (isAssigned)
        prefix = /(?<=^|:)~([\w.+-]*)(?=[/:]|$)/g;
    else if (/^\w+=/.test(text))
        prefix = /~(?<=^\w+=~|:~)([\w.+-]*)(?=[/:]|$)/g;
    const quoted = text.replace(prefix, (_, user) => tilde(outcome, user).replace(/[^\w/]/g, '\\$&'));
    return { text: quoted, slots };
}
function templatePieces(outcome, { text, slots }, quoting) {
    const kind = quoting === 'operand' ? 'expanded' : 'literal';
    const pieces = [];
    for (const token of text.match(TEMPLATE_TOKEN) ?? []) {
        if (outcome.shell.run.budget.isOverdrawn)
            break;
        const [first, rest] = [token.charAt(0), token.slice(1)];
        const part = first === SLOT && slots[Number(rest.slice(0, -1))];
        if (part)
            append(pieces, partPieces(outcome, part, quoting));
        else if (first === '$' && /^[A-Za-z_]/.test(rest)) {
            append(pieces, expandVariable(outcome, rest, quoting));
        }
        else if (first !== '\\' || rest === '')
            pieces.push({ text: token, kind });
        else if (rest !== '\n')
            pieces.push({ text: rest, kind: 'quoted' });
    }
    return pieces;
}
/** Unlike a spread, it takes any number of items. */
function append(list, items) {
    for (const item of items)
        list.push(item);
}
function isQuoted(quoting) {
    return quoting === 'double' || quoting === 'document';
}
function partPieces(outcome, part, quoting) {
    const { shell } = outcome;
    shell.run.budget.spend(1);
    const kind = isQuoted(quoting) ? 'quoted' : 'expanded';
    const once = (find) => outcome.choose(part, () => find().map((word) => [word]))[0] ?? '';
    switch (part.type) {
        case 'Literal':
            return [{ text: part.value, kind: 'quoted' }];
        case 'AnsiCQuoted':
            return [
                { text: untrusted(part.value.split('\0')[0] ?? ''), kind: 'quoted' },
            ];
        case 'SingleQuoted':
            // In a here-document's `${x:-'\u2026'}` the quotes are ordinary characters.
            return isQuoted(quoting)
                ? [{ text: once(() => expandAgain(shell, part.text)), kind }]
                : [{ text: part.value, kind: 'quoted' }];
        case 'DoubleQuoted':
        case 'LocaleString':
            return part.parts.length === 0
                ? [{ text: '', kind: 'quoted' }]
                : quotedPieces(outcome, part.parts, 'double');
        case 'SimpleExpansion':
            return expandVariable(outcome, part.text.slice(1), quoting);
        case 'ParameterExpansion':
            return expandParameter(outcome, part, quoting);
        case 'CommandExpansion': {
            const text = once(() => substituteCommand(shell, part));
            return text === '' && outcome.hadOptions(part)
                ? [ABSENT, { text, kind }]
                : [{ text, kind }];
        }
        case 'ProcessSubstitution':
            return [
                { text: once(() => [substituteProcess(shell, part)]), kind: 'quoted' },
            ];
        case 'ArithmeticExpansion': {
            const body = part.text.replace(/^\$(\(\(|\[)|(\)\)|\])$/g, '');
            return [{ text: once(() => [arithmeticValue(shell, body)]), kind }];
        }
        case 'ExtendedGlob':
            quotedPieces(outcome, part.parts ?? [], 'none');
            return [{ text: core_word/* ANY_NAME */.dA, kind: 'literal' }];
        case 'Glob':
        case 'BraceExpansion':
            return part.parts
                ? [
                    { text: part.text.charAt(0), kind },
                    ...quotedPieces(outcome, part.parts, quoting),
                    { text: part.text.slice(-1), kind },
                ]
                : [{ text: part.text, kind }];
    }
}
function quotedPieces(outcome, parts, quoting) {
    const pieces = [];
    for (const part of parts) {
        if (outcome.shell.run.budget.isOverdrawn)
            break;
        append(pieces, partPieces(outcome, part, quoting));
    }
    return pieces;
}
/** A word's pieces, with no brace expansion. */
function wordPieces(outcome, word, quoting, isAssigned = false) {
    if (isQuoted(quoting)) {
        return word.parts
            ? quotedPieces(outcome, word.parts, quoting)
            : [{ text: word.text.replace(/\\([$`"\\}])/g, '$1'), kind: 'quoted' }];
    }
    const template = withTildes(outcome, templateOf(word), isAssigned);
    return templatePieces(outcome, template, quoting);
}
/** Charges for the pieces, and cuts them short once the budget is spent. */
function paidFor({ shell }, pieces) {
    const { budget } = shell.run;
    let size = 0;
    const most = budget.isSpent ? PRECISION.matched : LIMITS.size;
    const kept = pieces.findIndex(({ text }, index) => {
        size += text.length;
        return size > most || index > 2 * LIMITS.elements;
    });
    budget.spendOnText(kept >= 0 && budget.isSpent ? 0 : Math.min(size, most));
    if (kept < 0)
        return pieces;
    if (!budget.isSpent)
        report(shell, 'too-large', 'a word expands too far');
    return [...pieces.slice(0, kept), { text: core_word/* UNKNOWN */.HV, kind: 'quoted' }];
}
/** A word as one string, with no splitting or globbing, as in an assignment. */
function expandText(outcome, word, isAssigned = false) {
    if (PLAIN.test(word.text))
        return word.text;
    const pieces = wordPieces(outcome, word, 'none', isAssigned);
    return joinPieces(paidFor(outcome, pieces));
}
function expandDocument(outcome, parts) {
    return joinPieces(paidFor(outcome, quotedPieces(outcome, parts, 'document')));
}
function braced({ shell }, text) {
    if (!text.includes('{') || !text.includes('}'))
        return [text];
    const { budget } = shell.run;
    const { words, count } = expandBraces(text, (characters) => {
        budget.spendOnText(characters);
        return characters < 256 || !budget.isSpent;
    });
    if (count > LIMITS.braces) {
        report(shell, 'too-large', 'its braces expand to too many words');
    }
    return words;
}
function separatorsIn(outcome) {
    return variableIn(outcome, 'IFS')[0] ?? DEFAULT_IFS;
}
/** The arguments that a word becomes. Some may end in `SEVERAL`. */
function expandFields(outcome, word) {
    const { budget } = outcome.shell.run;
    if (PLAIN.test(word.text)) {
        budget.spendOnText(word.text.length);
        return [word.text];
    }
    if (budget.isOverdrawn)
        return [];
    const { text, slots } = templateOf(word);
    const fields = [];
    for (const variant of braced(outcome, text)) {
        const template = withTildes(outcome, { text: variant, slots }, false);
        const pieces = paidFor(outcome, templatePieces(outcome, template, 'none'));
        const found = fieldsOf(pieces, () => separatorsIn(outcome));
        budget.spend(found.length);
        append(fields, found);
        if (budget.isSpent && fields.length > 16)
            return [...fields, core_word/* UNKNOWN */.HV + SEVERAL];
    }
    return fields;
}
/** Judges the substitutions in a word whose value does not matter. */
function visitWord(shell, word) {
    if (/[$`(]/.test(word.text)) {
        eachOutcome(shell, (outcome) => expandText(outcome, word), true);
    }
}
/** Each string that a word may be. */
function textsOf(shell, word) {
    return eachOutcome(shell, (outcome) => expandText(outcome, word));
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/latent.js







// Bash expands some text a second time, where the parser sees no command: in
// arithmetic, subscripts and prompts, even inside single quotes.
const INTEGER = /^\s*\(?(-?(?:0|[1-9]\d{0,14}))\)?\s*$/;
const NAME = /(\+\+|--)?\s?\b([A-Za-z_]\w*)\s*(\+\+|--|(?:[-+*/%&|^]|<<|>>)?=(?!=))?/g;
/** Each string that text gives when its `$` and backticks are expanded. */
function expandAgain(shell, text) {
    if (!/[$`]/.test(text))
        return [text];
    const inner = deeper(shell);
    if (!inner || !mayParse(shell, text))
        return [core_word/* UNKNOWN */.HV];
    shell.run.budget.spend(4);
    const { source, parts } = parseExpansions(text);
    if (!parts) {
        if (/\$\(|`/.test(text.replace(/\\[^]/g, ''))) {
            report(shell, 'command', 'it expands text that cannot be read');
        }
        return [text];
    }
    const lead = source.indexOf('\n') + 1;
    const origin = originWithin(shell, source, lead, text.length);
    const range = { pos: lead, end: lead + text.length };
    return eachOutcome(derive(inner, { origin, range }), (outcome) => expandDocument(outcome, parts).replace(/ \n$/, ''));
}
/** Judges an expression, and the variables in it, which are expressions too. */
function evaluateArithmetic(shell, expression) {
    const pending = new Set([expression]);
    for (const text of pending) {
        if (INTEGER.test(text) || shell.run.budget.isOverdrawn)
            continue;
        shell.run.budget.spendOnText(text.length * 4);
        for (const expanded of expandAgain(shell, text)) {
            if (text === expression)
                pending.add(expanded);
            for (const [, before, name = '', after] of expanded.matchAll(NAME)) {
                for (const word of valuesOf(shell, name).flat())
                    pending.add(word);
                if ((before ?? after) && !mayHave(shell, name, 'i')) {
                    const kept = valuesOf(shell, name).filter((list) => list.length > 0);
                    variables_assign(shell, name, shell.store.union([kept, scalar(SOME_NAME)]));
                }
            }
        }
    }
}
/** An expression's value, where it is just a number or a variable holding one. */
function arithmeticValue(shell, expression) {
    const name = expression.trim().replace(/^\$/, '');
    const value = isName(name)
        ? generalise(wordsOf(valuesOf(shell, name)))
        : expression;
    evaluateArithmetic(shell, expression);
    return INTEGER.exec(value)?.[1] ?? SOME_NAME;
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/variables.js






const LONGEST_REFERENCE_CHAIN = 8;
const KEPT_OF_A_LONG_VALUE = 256;
function isName(word) {
    return /^[A-Za-z_]\w*$/.test(word);
}
function attributesKey(name) {
    return `:attributes:${name}`;
}
function functionKey(name) {
    return `:function:${name}`;
}
/** Whether `declare` may have given it this option's letter. */
function mayHave(shell, name, letter) {
    // Only `x` can come from the environment, and most names have no others.
    if (letter !== 'x' && !shell.run.hasAttributes)
        return false;
    return shell.store
        .get(attributesKey(name))
        .some((list) => list[0]?.includes(letter));
}
function setAttributes({ store, run }, name, added, removed = '') {
    if (added === '' && removed === '')
        return;
    run.hasAttributes ||= /[^x]/.test(added);
    const key = attributesKey(name);
    const changed = store
        .get(key)
        .map(([letters = '']) => [...new Set(letters + added)]
        .filter((letter) => !removed.includes(letter))
        .join(''));
    store.set(key, scalars(changed));
}
/** The variable that a name stands for, through `declare -n`. */
function referent(shell, name) {
    let target = name;
    for (let hops = 0; mayHave(shell, target, 'n'); hops++) {
        const next = generalise(wordsOf(shell.store.get(target)));
        if (next === '')
            break;
        if (hops === LONGEST_REFERENCE_CHAIN || !isName(next))
            return core_word/* UNKNOWN */.HV;
        target = next;
    }
    return target;
}
function valuesOf(shell, name) {
    const { store } = shell;
    const target = referent(shell, name);
    if (target === core_word/* UNKNOWN */.HV)
        return scalar(core_word/* UNKNOWN */.HV);
    const values = store.get(target);
    if (target === 'IFS' || !store.mayBe(KEY.opaque))
        return values;
    return values.map((list) => (list.length === 0 ? [core_word/* UNKNOWN */.HV] : list));
}
function bounded(shell, list) {
    if (list.length <= LIMITS.elements && sizeOf([list]) <= LIMITS.value)
        return list;
    report(shell, 'too-large', 'a variable grows too large');
    return list
        .slice(0, 8)
        .map((word) => word.slice(0, KEPT_OF_A_LONG_VALUE) + core_word/* UNKNOWN */.HV);
}
function converted(shell, name, values) {
    const each = (change) => values.map((list) => list.map(change));
    if (mayHave(shell, name, 'i')) {
        for (const word of values.flat())
            evaluateArithmetic(shell, word);
        return each(() => SOME_NAME);
    }
    if (mayHave(shell, name, 'l'))
        return each((word) => word.toLowerCase());
    if (mayHave(shell, name, 'u'))
        return each((word) => word.toUpperCase());
    return values;
}
/** `name` may be a computed word, or an element such as `a[1]`. */
function variables_assign(shell, name, given) {
    const { store } = shell;
    const target = isName(name) ? referent(shell, name) : name;
    if (!isName(target))
        return assignComputed(shell, target, given);
    const values = converted(shell, target, given.map((list) => bounded(shell, list)));
    if (target === 'PS4') {
        for (const prompt of wordsOf(values))
            expandAgain(shell, prompt);
    }
    if (target === 'BASH_CMDS' || target === 'BASH_ALIASES') {
        report(shell, 'command', `${target} changes what command names mean`);
    }
    if (store.mayBe(KEY.allexport))
        setAttributes(shell, target, 'x');
    const isFixed = mayHave(shell, target, 'r');
    store.set(target, isFixed ? store.union([store.get(target), values]) : values);
}
function assignComputed(shell, name, values) {
    evaluateArithmetic(shell, name);
    const array = /^([A-Za-z_]\w*)(?:\[|\uFDD2$)/.exec(name)?.[1];
    if (array === undefined)
        return shell.store.set(KEY.opaque, ON);
    variables_assign(shell, array, shell.store.union([valuesOf(shell, array), values]));
}
/** What a program that the shell starts finds in a variable. */
function exportedValues(shell, name) {
    const flags = shell.store.get(attributesKey(name));
    const exported = flags.filter(([letters]) => letters?.includes('x'));
    if (exported.length === 0)
        return UNSET;
    const values = shell.store.get(name);
    return exported.length === flags.length ? values : [...values, []];
}
/** Makes a variable local to the running function, if there is one. */
function localise({ store, locals }, name) {
    if (!locals || locals.has(name))
        return;
    const restore = [name, attributesKey(name)].map((key) => store.save(key, true));
    locals.set(name, () => restore.forEach((put) => put()));
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/choices.js


/**
 * One way in which a command's words may expand. Expansion deals with a single
 * value at a time, and is run again for each combination of the possible ones.
 */
class Outcome {
    shell;
    options;
    defaults;
    pick;
    chosen = new Map();
    /** How many options each choice had, in order. */
    counts = [];
    /** How many `${\u2026}` are open around the part being expanded. */
    nesting = 0;
    constructor(shell, options, defaults, pick) {
        this.shell = shell;
        this.options = options;
        this.defaults = defaults;
        this.pick = pick;
    }
    /** `find` runs once for all outcomes, and one key gives one answer in each. */
    choose(key, find) {
        const chosen = this.chosen.get(key);
        if (chosen)
            return chosen;
        const options = this.options.get(key) ?? find();
        this.options.set(key, options);
        const list = this.among(options);
        this.chosen.set(key, list);
        return list;
    }
    among(options) {
        if (options.length <= 1)
            return options[0] ?? [];
        return this.pick(options, this.counts.push(options.length) - 1);
    }
    /** Whether the key was chosen from several values. */
    hadOptions(key) {
        return (this.options.get(key)?.length ?? 0) > 1;
    }
    /** Assigns as `${name:=value}` does. */
    setDefault(name, list) {
        this.chosen.set(name, list);
        this.defaults.set(name, [...(this.defaults.get(name) ?? []), list]);
    }
}
/** The next combination, counting like an odometer; undefined after the last. */
function advance(path, counts) {
    const turn = counts.findLastIndex((count, at) => (path[at] ?? 0) + 1 < count);
    if (turn < 0)
        return undefined;
    const next = counts.slice(0, turn).map((_, at) => path[at] ?? 0);
    return [...next, (path[turn] ?? 0) + 1];
}
/**
 * What `expand` gives for each combination of the values that it reads. With
 * `takesOne`, only for the first, which still judges every substitution.
 */
function eachOutcome(shell, expand, takesOne = false) {
    const { budget } = shell.run;
    const options = new Map();
    const defaults = new Map();
    const results = [];
    let most = 0;
    let choices = 0;
    const run = (pick) => {
        const outcome = new Outcome(shell, options, defaults, pick);
        results.push(expand(outcome));
        for (const count of outcome.counts)
            most = Math.max(most, count);
        choices = Math.max(choices, outcome.counts.length);
        return outcome.counts;
    };
    let path = [];
    do {
        const taken = path;
        path = advance(taken, run((values, turn) => values[taken[turn] ?? 0] ?? []));
        if (takesOne)
            path = undefined;
    } while (path && results.length < budget.precision.combinations && !budget.isSpent);
    if (path) {
        // Too many: try each value once, then one that stands for any of them.
        for (let index = 0; index < most && !budget.isSpent; index++) {
            run((values) => values[index % values.length] ?? []);
        }
        if (choices > 1 || budget.isSpent)
            run(widen);
    }
    for (const [name, lists] of defaults) {
        const kept = valuesOf(shell, name).filter((list) => !isEmpty(list));
        variables_assign(shell, name, shell.store.union([kept, lists]));
    }
    return results;
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/assignment.js







const KEYED_ELEMENT = /^\[([^]*?)\]\+?=/;
/** An array whose order is not followed: any index gives any element. */
function loosely(list) {
    return list.map(several);
}
function arrayOf(outcome, elements) {
    if (!elements.some(({ text }) => KEYED_ELEMENT.test(text))) {
        return elements.flatMap((element) => expandFields(outcome, element));
    }
    return loosely(elements.map((element) => {
        const text = expandText(outcome, element);
        const [prefix = '', key = ''] = KEYED_ELEMENT.exec(text) ?? [];
        evaluateArithmetic(outcome.shell, key);
        return text.slice(prefix.length);
    }));
}
function withElement(list, index, change) {
    const at = Number(index);
    const isExact = (0,core_word/* isKnown */.qE)(index) &&
        at >= 0 &&
        at <= list.length &&
        !list.some((element) => element.endsWith(SEVERAL));
    return isExact
        ? list.toSpliced(at, 1, change(list[at] ?? ''))
        : loosely([...new Set([...list, ''].map(single).map(change)), ...list]);
}
/** Each list that an assignment may leave in its variable. */
function assignedValues(shell, node) {
    const { name, value, append, index } = node;
    const position = index ? arithmeticValue(shell, index.text) : '0';
    const isArray = index !== undefined ||
        shell.store.get(name).some((list) => list.length > 1) ||
        mayHave(shell, name, 'A');
    const lists = eachOutcome(shell, (outcome) => {
        const old = () => variableIn(outcome, name);
        if (value.type === 'ArrayValue') {
            const elements = arrayOf(outcome, value.elements);
            const list = append ? old().concat(elements) : elements;
            shell.run.budget.spendOnText(list.length);
            return mayHave(shell, name, 'A') ? loosely(list) : list;
        }
        const text = expandText(outcome, value, true);
        const change = (before) => (append ? before + text : text);
        if (!isArray)
            return [append ? change(single(old()[0] ?? '')) : text];
        shell.run.budget.spend(old().length / 4);
        return withElement(old(), position, change);
    });
    return lists.length === 1
        ? lists
        : shell.store.union(lists.map((one) => [one]));
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/scripts.js










const COST_OF_A_TEXT = 10;
const EXPORTED = scalar('x');
const ATTRIBUTES = attributesKey('');
const SET_BY_BASH = new Map([
    ['_', scalar(core_word/* UNKNOWN */.HV)],
    ['IFS', scalar(' \t\n')],
    ['BASH', scalar('/bin/bash')],
    ['BASHPID', scalar(OWN_PROCESS)],
    ...['BASH_REMATCH', 'FUNCNAME', 'BASH_COMMAND', 'DIRSTACK', 'BASH_ARGV'].map((name) => [name, [ANY_LIST]]),
    ...[
        ...['BASH_VERSION', 'BASH_VERSINFO', 'EPOCHSECONDS', 'EPOCHREALTIME'],
        ...['EUID', 'HOSTNAME', 'HOSTTYPE', 'LINENO', 'MACHTYPE', 'OPTIND'],
        ...['OSTYPE', 'PIPESTATUS', 'PPID', 'RANDOM', 'SECONDS', 'SRANDOM', 'UID'],
    ].map((name) => [name, scalar(SOME_NAME)]),
]);
function newShell(run, observer, origin, start, inheritedState = () => UNSET) {
    const store = new Store(run.budget, (key) => {
        if (!key.startsWith(':'))
            return SET_BY_BASH.get(key) ?? start.inherited(key);
        if (!key.startsWith(ATTRIBUTES))
            return inheritedState(key);
        // A variable that came from the environment stays exported.
        const name = key.slice(ATTRIBUTES.length);
        const values = name.startsWith(':')
            ? inheritedState(name)
            : start.inherited(name);
        if (values === UNSET)
            return UNSET;
        return values[0]?.[0] === core_word/* UNKNOWN */.HV ? [...EXPORTED, []] : EXPORTED;
    });
    store.set(KEY.folder, scalar(start.folder));
    store.set('PWD', scalar(start.folder));
    store.set(KEY.name, scalar(start.name));
    store.set('BASH_SOURCE', scalar(start.name));
    store.set(KEY.arguments, [start.args]);
    return {
        run,
        store,
        observer,
        origin,
        range: { pos: 0, end: origin.text.length },
        depth: 0,
        repeats: 1,
        isTested: false,
        loops: [],
        calls: [],
        backgroundAt: 0,
        traps: [],
        defined: [],
    };
}
function parseAndRun(shell) {
    const { text } = shell.origin;
    const { budget, reread } = shell.run;
    if (budget.isSpent) {
        if (reread.has(text))
            return;
        reread.add(text);
    }
    budget.spend(COST_OF_A_TEXT);
    shell.run.readsLastWord ||= /\$\{?_\b/.test(text);
    if (mayParse(shell, text))
        runParsed(shell, parseScript(text));
}
/** Runs a shell's whole text, then its traps and the functions never called. */
function runWhole(shell) {
    parseAndRun(shell);
    runTraps(shell);
    callUncalled(shell);
}
/** The origin of computed text; undefined when nothing of it is known. */
function originOfText(shell, text, isBorrowed) {
    if (text.includes(core_word/* UNKNOWN */.HV)) {
        if (!isBorrowed) {
            report(shell, 'command', 'it runs text that is known only at run time');
        }
        if (/^[\uFDD0\s]*$/.test(text))
            return undefined;
    }
    const origin = originWithin(shell, text);
    return isBorrowed ? { text, at: siteOf(shell).span, isBorrowed } : origin;
}
/** Runs text in this same shell, as `eval` does. */
function runText(shell, text, isBorrowed = false) {
    const origin = originOfText(shell, text, isBorrowed);
    if (origin)
        inOrigin(shell, origin, parseAndRun);
    if (!text.includes(core_word/* UNKNOWN */.HV))
        return;
    shell.store.set(KEY.opaque, ON);
    print(shell, [core_word/* UNKNOWN */.HV]);
}
/** Runs text in a new shell, which sees only what this one exports. */
function runInNewShell(parent, script) {
    const { set, clears } = script.environment;
    const origin = originOfText(parent, script.text, script.isBorrowed);
    if (!origin)
        return;
    const [name = 'bash', ...args] = script.args;
    const passed = new Map();
    for (const [key, value] of Object.entries(set))
        passed.set(key, scalar(value));
    const inherited = (variable) => {
        const values = passed.get(variable) ??
            (clears ? UNSET : exportedValues(parent, variable));
        passed.set(variable, values);
        return values;
    };
    const inheritedState = (key) => {
        const isPassed = key === KEY.opaque ||
            key === KEY.doubts ||
            key === KEY.left ||
            (key.startsWith(':function:') && mayHave(parent, key, 'x'));
        return isPassed ? parent.store.get(key) : UNSET;
    };
    const start = { folder: script.folder, name, args, inherited };
    const child = newShell(parent.run, script.observer, origin, start, inheritedState);
    const { depth, repeats, calls } = parent;
    if (script.stdin !== undefined)
        child.store.set(KEY.input, scalar(script.stdin));
    const wasAssigned = (variable) => isName(variable) &&
        (Object.hasOwn(set, variable) || (!clears && isAssigned(parent, variable)));
    inOrigin(derive(child, { depth, repeats, calls, wasAssigned }), origin, runWhole);
}
/** Whether the script, rather than the runner, gave a variable its value. */
function isAssigned(shell, name) {
    return shell.store.has(name) || (shell.wasAssigned?.(name) ?? false);
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/builtins/options.js

/** Reads a builtin's leading options. The `valued` letters take a value. */
function readOptions(args, valued = '') {
    const options = new Map();
    let at = 0;
    for (; /^-./.test(args[at] ?? ''); at++) {
        const word = single(args[at] ?? '');
        if (word === '--')
            return { options, operands: args.slice(at + 1) };
        for (let index = 1; index < word.length; index++) {
            const letter = word.charAt(index);
            if (!valued.includes(letter))
                options.set(letter, '');
            else {
                options.set(letter, word.slice(index + 1) || single(args[++at] ?? ''));
                break;
            }
        }
    }
    return { options, operands: args.slice(at) };
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/builtins/declare.js











const DECLARERS = ['declare', 'export', 'local', 'readonly', 'typeset'];
const IMPLIED = { export: 'x', readonly: 'r' };
/** One call of `declare` or its kin, as its arguments are read. */
class Declaration {
    shell;
    builtin;
    added;
    removed = '';
    constructor(shell, builtin) {
        this.shell = shell;
        this.builtin = builtin;
        this.added = IMPLIED[builtin] ?? '';
    }
    declare(name, values) {
        const { shell, builtin, added, removed } = this;
        const isLocal = !(builtin in IMPLIED) && !added.includes('g');
        if (isLocal && shell.locals && !shell.locals.has(name)) {
            localise(shell, name);
            shell.store.set(name, UNSET);
            setAttributes(shell, name, '', 'Ailnru');
        }
        setAttributes(shell, name, added.replace(/[^Ailux]/g, ''), removed);
        if (added.includes('n'))
            setAttributes(shell, name, '', 'n');
        if (values)
            variables_assign(shell, name, values);
        if (added.includes('n')) {
            for (const [target = ''] of values ?? [])
                evaluateArithmetic(shell, target);
        }
        setAttributes(shell, name, added.replace(/[^nr]/g, ''));
    }
    /** An argument that was not an assignment until it was expanded. */
    read(word) {
        const { shell, builtin, added } = this;
        if (word.startsWith('+'))
            this.removed += word.slice(1);
        else if (word === '-n' && builtin === 'export')
            this.removed += 'x';
        else if (word.startsWith('-'))
            this.added += word.slice(1);
        else if (/[fF]/.test(added)) {
            setAttributes(shell, functionKey(word), added.replace(/[^x]/g, ''));
        }
        else if (added.includes('p'))
            print(shell, [core_word/* UNKNOWN */.HV]);
        else
            this.readAssignment(word);
    }
    readAssignment(word) {
        const { shell } = this;
        const [, name, index, append, value] = /^([A-Za-z_]\w*)(\[[^]*?\])?(?:(\+)?=([^]*))?$/.exec(word) ?? [];
        if (name === undefined)
            return shell.store.set(KEY.opaque, ON);
        if (value === undefined)
            return this.declare(name);
        if (index !== undefined)
            return variables_assign(shell, name + index, scalar(value));
        const mayBeArray = /[aA]/.test(this.added) || valuesOf(shell, name).some((old) => old[1]);
        if (mayBeArray && /^\([^]*\)$/.test(value)) {
            this.declare(name);
            return runText(shell, word);
        }
        const before = append ? valuesOf(shell, name) : UNSET;
        this.declare(name, before.map(([old = '']) => [single(old) + value]));
    }
}
function declare(shell, args, builtin) {
    const declaration = new Declaration(shell, builtin);
    // Every argument is expanded before any of them is assigned.
    const steps = args.map((arg) => {
        if (arg.type === 'Assignment') {
            const values = assignedValues(shell, arg);
            return () => {
                declaration.declare(arg.name, values);
                for (const [text = ''] of arg.value.type === 'Word' ? values : []) {
                    if (text.startsWith('('))
                        declaration.read(`${arg.name}=${text}`);
                }
            };
        }
        const lists = eachOutcome(shell, (outcome) => expandFields(outcome, arg));
        return () => shell.store.either(lists, (words) => {
            for (const word of words)
                declaration.read(single(word));
        });
    });
    for (const step of steps)
        step();
}
/** `declare` when it is reached through `command` or a variable. */
function declareWords(shell, args, builtin) {
    const declaration = new Declaration(shell, builtin);
    for (const word of args)
        declaration.read(single(word));
}
function unset(shell, args) {
    const { store } = shell;
    const { options, operands } = readOptions(args);
    for (const name of operands.map(single)) {
        if (!options.has('v') && store.has(functionKey(name))) {
            const key = functionKey(name);
            store.set(key, options.has('f') ? UNSET : store.union([store.get(key), UNSET]));
        }
        if (options.has('f'))
            continue;
        if (isName(name)) {
            if (options.has('n'))
                setAttributes(shell, name, '', 'n');
            variables_assign(shell, name, UNSET);
            if (!mayHave(shell, name, 'r') && !mayHave(shell, name, 'n')) {
                store.set(attributesKey(name), UNSET);
            }
        }
        else {
            evaluateArithmetic(shell, name);
            const array = /^[A-Za-z_]\w*/.exec(name)?.[0];
            if (array === undefined)
                store.set(KEY.opaque, ON);
            else {
                const loose = valuesOf(shell, array).map((list) => list.map(several));
                variables_assign(shell, array, [...loose, []]);
            }
        }
    }
}

// EXTERNAL MODULE: ./.cache/compiled/core/paths.js
var paths = __webpack_require__(796);
;// CONCATENATED MODULE: ./.cache/compiled/shell/builtins/folders.js









const MOST_DOUBTS = 8;
const DEEPEST_STACK = 16;
function moveTo(shell, folders) {
    const { store } = shell;
    store.set('OLDPWD', store.get(KEY.folder));
    store.set(KEY.folder, folders);
    store.set('PWD', folders);
}
/** Goes back to a folder that the shell has been in, which cannot fail. */
function returnTo(shell, folders) {
    moveTo(shell, scalars(folders.length > 0 ? folders : [core_word/* UNKNOWN */.HV]));
    shell.store.set(KEY.left, UNSET);
    shell.store.set(KEY.doubts, UNSET);
}
function searched(shell, target) {
    if (/^(\/|\.\.?(\/|$))/.test(target) || !shell.store.has('CDPATH')) {
        return [target];
    }
    const roots = wordsOf(valuesOf(shell, 'CDPATH')).flatMap((path) => path.split(':').filter(Boolean));
    return [target, ...roots.map((root) => `${root}/${target}`)];
}
function enter(shell, targets, isPhysical) {
    const { store, run } = shell;
    const from = (folders) => folders.flatMap((folder) => targets
        .flatMap((target) => searched(shell, target))
        .map((target) => isPhysical && climbs(target)
        ? absolutePath(folder, target)
        : joinPath(folder, target)));
    const entered = store.union(from(foldersOf(shell)).map((folder) => {
        run.budget.spendOnText(folder.length * 16);
        return scalar(folder.length > LONGEST_PATH ? core_word/* UNKNOWN */.HV : folder);
    }));
    // `cd ..` undoes a `cd` whose failure was in doubt, and the doubt with it.
    const doubted = doubtsOf(shell).filter((folder) => !targets.some(climbs) || !(0,paths/* isWithin */.U)(folder, run.workspace));
    const doubts = [...new Set(from(doubted))].slice(0, MOST_DOUBTS);
    store.set(KEY.doubts, scalars(doubts));
    store.set(KEY.left, store.get(KEY.folder));
    moveTo(shell, entered);
}
function cd(shell, args) {
    const { options, operands } = readOptions(args);
    const [target] = operands.map(single);
    if (target === '-') {
        const folders = wordsOf(valuesOf(shell, 'OLDPWD'));
        print(shell, [core_word/* UNKNOWN */.HV]);
        return returnTo(shell, folders);
    }
    const targets = target === undefined ? wordsOf(valuesOf(shell, 'HOME')) : [target];
    enter(shell, targets.length > 0 ? targets : ['.'], options.has('P'));
}
function pushd(shell, args) {
    const { store } = shell;
    const { options, operands } = readOptions(args);
    const [target] = operands.map(single);
    print(shell, [core_word/* UNKNOWN */.HV]);
    if (target === undefined || options.size > 0 || /^[+-]/.test(target)) {
        store.set(KEY.stack, scalar(core_word/* UNKNOWN */.HV));
        return returnTo(shell, [...foldersOf(shell), core_word/* UNKNOWN */.HV]);
    }
    const stacks = store
        .get(KEY.stack)
        .flatMap((stack) => foldersOf(shell).map((folder) => [
        [folder, ...(stack.length < DEEPEST_STACK ? stack : [core_word/* UNKNOWN */.HV])],
    ]));
    store.set(KEY.stack, store.union(stacks));
    enter(shell, [target], false);
}
function popd(shell, args) {
    const { store } = shell;
    const stacks = args.length > 0 ? scalar(core_word/* UNKNOWN */.HV) : store.get(KEY.stack);
    const folders = stacks.flatMap(([top]) => top ?? foldersOf(shell));
    store.set(KEY.stack, stacks.map((stack) => (stack[0] === core_word/* UNKNOWN */.HV ? stack : stack.slice(1))));
    print(shell, [core_word/* UNKNOWN */.HV]);
    returnTo(shell, [...new Set(folders)]);
}
function pwd(shell) {
    print(shell, foldersOf(shell).map((folder) => `${folder}\n`));
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/builtins/input.js







/** The records of each text that the input may be. */
function recordsOf(shell, { options }) {
    if (['u', 'n', 'N'].some((letter) => options.has(letter)))
        return [[core_word/* UNKNOWN */.HV]];
    const delimiter = (options.get('d') ?? '\n').charAt(0) || '\0';
    return inputOf(shell).map((text) => {
        shell.run.budget.spendOnText(text.length * 4);
        const records = text.split(delimiter);
        return records.length > 1 && records.at(-1) === ''
            ? records.slice(0, -1)
            : records;
    });
}
/** Splits a record into at most `count` fields; the last takes the rest. */
function split(record, separators, count) {
    if (separators.includes(core_word/* UNKNOWN */.HV))
        return [core_word/* UNKNOWN */.HV];
    const isBlank = (character = '\0') => separators.includes(character) && DEFAULT_IFS.includes(character);
    const fields = [];
    let [at, end] = [0, record.length];
    while (isBlank(record[end - 1]))
        end--;
    while (at < end && isBlank(record[at]))
        at++;
    while (at < end && fields.length < count - 1) {
        const start = at;
        while (at < end && !separators.includes(record.charAt(at)))
            at++;
        fields.push(record.slice(start, at));
        while (at < end && isBlank(record[at]))
            at++;
        if (at < end && separators.includes(record.charAt(at)))
            at++;
        while (at < end && isBlank(record[at]))
            at++;
    }
    return at < end ? [...fields, record.slice(at, end)] : fields;
}
/** Which record a `read` is at is not followed, so it may get any of them. */
function read(shell, args) {
    const parsed = readOptions(args, 'adinNptu');
    const { options, operands } = parsed;
    const separators = generalise(valuesOf(shell, 'IFS').map(([text = DEFAULT_IFS]) => text));
    const records = [...new Set(recordsOf(shell, parsed).flat())].map((record) => options.has('r') ? record : record.replace(/\\([^])/g, '$1'));
    const array = options.get('a');
    if (array !== undefined) {
        const lists = records.map((record) => record.includes(core_word/* UNKNOWN */.HV) ? ANY_LIST : split(record, separators, Infinity));
        return variables_assign(shell, array, lists);
    }
    if (operands.length === 0)
        return variables_assign(shell, 'REPLY', scalars(records));
    const rows = records.map((record) => split(record, separators, operands.length));
    operands.forEach((name, index) => {
        const fields = rows.map((row) => {
            const isBlurred = row.slice(0, index).some((one) => one.includes(core_word/* UNKNOWN */.HV));
            return isBlurred ? core_word/* UNKNOWN */.HV : (row[index] ?? '');
        });
        variables_assign(shell, single(name), scalars([...new Set(fields)]));
    });
}
function mapfile(shell, args) {
    const parsed = readOptions(args, 'dnOsuCc');
    const callback = parsed.options.get('C');
    if (callback !== undefined)
        runText(shell, `${callback} 0 "${core_word/* UNKNOWN */.HV}"`);
    const lists = recordsOf(shell, parsed).map((records) => records.map(several));
    variables_assign(shell, single(parsed.operands[0] ?? 'MAPFILE'), lists);
}
function getopts(shell, [, name = '']) {
    variables_assign(shell, single(name), scalar(SOME_NAME));
    variables_assign(shell, 'OPTARG', scalar(core_word/* UNKNOWN */.HV));
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/builtins/printing.js







const ESCAPES = {
    a: '\x07',
    b: '\b',
    e: '\x1b',
    E: '\x1b',
    f: '\f',
    n: '\n',
    r: '\r',
    t: '\t',
    v: '\v',
    '\\': '\\',
};
const CONVERSION = /(%(?:%|[-+ #0-9.*]*(?:\([^)]*\))?[A-Za-z]))/;
/** Octal escapes start with `\0` in arguments, and need not in a format. */
function printing_unescape(text, isFormat) {
    const escape = isFormat
        ? /\\(?:([0-7]{1,3})|x([\da-f]{1,2})|u([\da-f]{1,4})|([^]))/gi
        : /\\(?:(0[0-7]{0,3})|x([\da-f]{1,2})|u([\da-f]{1,4})|([^]))/gi;
    return text.replace(escape, (whole, octal, hex, wide, other = '') => {
        if (whole.startsWith('\\U') || (other === 'c' && !isFormat))
            return core_word/* UNKNOWN */.HV;
        if (isFormat && /["'?]/.test(other))
            return other;
        if (other)
            return ESCAPES[other] ?? whole;
        const code = octal
            ? parseInt(octal, 8) % 256
            : parseInt(hex ?? wide ?? '', 16);
        const character = String.fromCharCode(code);
        return (0,core_word/* isKnown */.qE)(character) ? character : core_word/* UNKNOWN */.HV;
    });
}
function echo(shell, args) {
    if (!isCaptured(shell))
        return;
    const first = args.findIndex((word) => !/^-[neE]+$/.test(word));
    const count = first < 0 ? args.length : first;
    const options = args.slice(0, count).join('');
    const text = args.slice(count).map(single).join(' ');
    const ending = options.includes('n') ? '' : '\n';
    print(shell, [
        (/e[^E]*$/.test(options) ? printing_unescape(text, false) : text) + ending,
    ]);
}
function printing_converted(conversion, word) {
    if (conversion === '%s')
        return word;
    if (conversion === '%b')
        return printing_unescape(word, false);
    if (conversion === '%q')
        return /^[\w./-]+$/.test(word) ? word : (0,quote/* quote */.h)(word);
    if (conversion === '%d' && /^(0|[1-9]\d*)$/.test(word))
        return word;
    return /^%[\d.]*[diuoxXf]$/.test(conversion) ? SOME_NAME : core_word/* UNKNOWN */.HV;
}
function formatted(format, words) {
    if (format.includes(core_word/* UNKNOWN */.HV))
        return core_word/* UNKNOWN */.HV;
    const parts = format.split(CONVERSION);
    let text = '';
    let next = 0;
    do {
        if (text.length > LIMITS.value)
            return text + core_word/* UNKNOWN */.HV;
        parts.forEach((part, index) => {
            if (index % 2 === 0)
                text += printing_unescape(part, true);
            else
                text += part === '%%' ? '%' : printing_converted(part, words[next++] ?? '');
        });
    } while (next > 0 && next < words.length);
    return text;
}
function printf(shell, args) {
    const { options, operands } = readOptions(args, 'v');
    const name = options.get('v');
    if (name === undefined && !isCaptured(shell))
        return;
    const [format = '', ...words] = operands.map(single);
    const text = formatted(format, words);
    shell.run.budget.spendOnText(text.length * 4);
    if (name === undefined)
        print(shell, [text]);
    else
        variables_assign(shell, name, scalar(text));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./.cache/compiled/shell/outputs.js








const INSTALLED = /^(\/usr|\/usr\/local|\/opt\/homebrew|.*\/\.linuxbrew)?\/bin\/[^/]+$/;
function lines(words) {
    return [words.map((word) => `${word}\n`).join('')];
}
/** Where a program on PATH is. The judge takes this shape as the program. */
function locationOf(program) {
    return program.includes('/') ? program : `${core_word/* UNKNOWN */.HV}/bin/${program}`;
}
function dirname(path) {
    const name = external_node_path_.posix.basename(path);
    if (name.includes(core_word/* UNKNOWN */.HV))
        return core_word/* UNKNOWN */.HV;
    // What `find` prints lies below its start, so its folder is the start or in it.
    return name.includes(core_word/* ANY_DESCENDANT */.L3) ? path : external_node_path_.posix.dirname(path);
}
const basename = ({ options, operands: [path = '', suffix] }) => {
    if (options.length > 0)
        return undefined;
    const name = nameOf(path.replace(/(?<=[^/])\/+$/, '')) || path;
    const strips = suffix && name !== suffix && name.endsWith(suffix);
    return lines([strips ? name.slice(0, -suffix.length) : name]);
};
/** Links are left in the path: the judge follows them when it is used. */
const realpath = ({ folder, options, operands }) => {
    if (options.some((option) => option.startsWith('--relative')))
        return undefined;
    return lines(operands.map((path) => {
        const whole = absolutePath(folder, path);
        return climbs(whole) ? `${whole}/.` : joinPath(folder, path);
    }));
};
const mktemp = ({ shell, args, options, operands }) => {
    const flag = args.findIndex((word) => /^-[dqu]*p$/.test(word));
    const given = flag >= 0
        ? args[flag + 1]
        : options
            .map((option) => /^(?:--tmpdir=|-[dqu]*p)(.+)/.exec(option)?.[1])
            .find(Boolean);
    const template = operands.findLast((word) => word !== given);
    const name = (template ?? 'tmp.XXX').replace(/X{3,}(?=[^X]*$)|$/, SOME_NAME);
    const isPlaced = template !== undefined &&
        given === undefined &&
        !options.some((option) => /^(-[dqu]*t[dqu]*|--tmpdir)$/.test(option));
    if (isPlaced)
        return lines([name]);
    const folders = wordsOf(exportedValues(shell, 'TMPDIR'));
    const temporary = generalise(folders) || '/tmp';
    return lines([`${given ?? temporary}/${name}`]);
};
const date = ({ args }) => {
    const format = args.find((word) => word.startsWith('+'));
    if (format === undefined || /%[-_0^#]?[Dxcn]/.test(format))
        return undefined;
    return lines([format.slice(1).replace(/%[-_0^#:\d]*[^]/g, SOME_NAME)]);
};
const git = ({ shell, folder, args: [command, ...rest] }) => {
    const { workspace } = shell.run;
    if (command !== 'rev-parse')
        return undefined;
    if (rest.join() === '--show-toplevel') {
        return (0,paths/* isWithin */.U)(folder, workspace) ? lines([workspace]) : undefined;
    }
    const isRevision = rest.every((word) => /^(--short(=\d+)?|HEAD)$/.test(word));
    return isRevision ? lines([SOME_NAME]) : undefined;
};
const cat = ({ shell, folder, options, operands }) => {
    if (options.length > 0 || operands.length > 1)
        return undefined;
    const [path] = operands;
    return path === undefined ? inputOf(shell) : contentsOf(shell, folder, path);
};
/** Text for `eval` that sets variables, of which nothing more is known. */
const SETTINGS = lines([`export ${SOME_NAME}=`]);
function settingsUnder(...subcommands) {
    return ({ operands: [first = ''] }) => subcommands.includes(first) ? SETTINGS : undefined;
}
const sshAgent = ({ operands }) => operands.length > 0
    ? undefined
    : lines([
        `export SSH_AUTH_SOCK=/tmp/${SOME_NAME} SSH_AGENT_PID=${OWN_PROCESS}`,
    ]);
const someName = () => lines([SOME_NAME]);
const nothing = () => [''];
const PRINTERS = {
    arch: someName,
    basename,
    brew: settingsUnder('shellenv'),
    cat,
    chmod: nothing,
    conda: settingsUnder('shell.bash'),
    date,
    'dbus-launch': settingsUnder(''),
    dirname: ({ operands }) => lines(operands.map(dirname)),
    fnm: settingsUnder('env'),
    git,
    hostname: someName,
    id: someName,
    lsb_release: someName,
    micromamba: settingsUnder('shell'),
    mise: settingsUnder('activate', 'env'),
    mkdir: nothing,
    mktemp,
    nproc: someName,
    opam: settingsUnder('env'),
    pgrep: ({ args }) => args.join(' ') === `-P ${OWN_PROCESS}` ? lines([OWN_PROCESS]) : undefined,
    poetry: settingsUnder('env'),
    pyenv: settingsUnder('init', 'virtualenv-init'),
    rbenv: settingsUnder('init'),
    readlink: (call) => call.options.some((option) => /^-(\w*[fem]|-canon)/.test(option))
        ? realpath(call)
        : undefined,
    realpath,
    seq: ({ options }) => (options.length > 0 ? undefined : lines([core_word/* ANY_NAME */.dA])),
    sleep: nothing,
    'ssh-agent': sshAgent,
    tee: ({ shell }) => inputOf(shell),
    touch: nothing,
    uname: someName,
    uuidgen: someName,
    wc: ({ operands }) => (operands.length > 0 ? undefined : lines([SOME_NAME])),
    which: ({ operands }) => lines(operands.map(locationOf)),
    whoami: someName,
};
/** Each text that a program may print, if it is one of those above. */
function printedBy(shell, [program = '', ...args], folder) {
    const name = INSTALLED.test(program) ? lastComponent(program) : program;
    if (!Object.hasOwn(PRINTERS, name))
        return undefined;
    const options = args.filter((word) => /^-./.test(word) && word !== '--');
    const operands = args.filter((word) => !word.startsWith('-'));
    return PRINTERS[name]?.({ shell, folder, args, options, operands });
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/builtins/running.js











function evaluate(shell, args) {
    const words = args[0] === '--' ? args.slice(1) : args;
    runText(shell, words.map(single).join(' '));
}
function source(shell, args) {
    const [file, ...rest] = readOptions(args, 'p').operands;
    if (file === undefined)
        return;
    const path = single(file);
    shell.store.either(placesOf(shell), (place) => {
        const isFed = isStream(path);
        const onDisk = isFed ? undefined : shell.observer.source(path, place);
        const texts = [...writtenTo(shell, place.folder, path)];
        if (onDisk !== undefined)
            texts.push(untrusted(onDisk));
        if (isFed && texts.length === 0)
            texts.push(core_word/* UNKNOWN */.HV);
        const key = `:source:${absolutePath(place.folder, path)}`;
        if (shell.calls.includes(key))
            return;
        if (texts.length === 0)
            return skipProjectCode(shell);
        const restore = shell.store.save('BASH_SOURCE');
        shell.store.set('BASH_SOURCE', scalar(path));
        const inner = derive(shell, { calls: [...shell.calls, key] });
        shell.store.either(texts, (text) => withReturn(inner, rest.length > 0 ? [rest] : undefined, (sourcing) => runText(sourcing, text, !isFed)));
        restore();
    });
}
function trap(shell, args) {
    const { options, operands } = readOptions(args);
    const [action = '-', signal] = operands.map(single);
    if (options.size > 0 || signal === undefined || /^-?$/.test(action))
        return;
    const key = `:trap:${action}`;
    const { store } = shell;
    if (shell.calls.includes(key))
        return;
    store.history ??= new Map();
    // When it fires, the blocks around this command have ended.
    const later = derive(shell, {
        exitFrame: undefined,
        returnFrame: undefined,
        loops: [],
        locals: undefined,
        calls: [key],
    });
    shell.traps.push(() => runText(later, action));
}
function alias(shell, args) {
    for (const word of readOptions(args).operands.map(single)) {
        const equals = word.indexOf('=');
        const name = word.slice(0, equals < 0 ? word.length : equals);
        const text = word.slice(equals + 1);
        const isKeyword = /^(if|then|else|fi|for|while|do|done|case|time|!|\{|\[\[)$/;
        if (name.includes(core_word/* UNKNOWN */.HV) || isKeyword.test(name) || /\s$/.test(text)) {
            report(shell, 'command', 'the alias can change what later text means');
        }
        if (equals > 0)
            shell.store.set(aliasKey(name), scalar(text));
    }
}
function locate(shell, names) {
    print(shell, [names.map((name) => `${locationOf(single(name))}\n`).join('')]);
}
/** `command` and `builtin`. */
function command(shell, args) {
    const { options, operands } = readOptions(args);
    if (options.has('v') || options.has('V'))
        return locate(shell, operands);
    const inner = deeper(shell);
    if (inner)
        runWithoutFunctions(inner, operands);
}
function exec(shell, args) {
    const { options, operands } = readOptions(args, 'a');
    if (operands.length === 0)
        return;
    const argv = operands.map(single);
    runProgram(shell, options.has('c') ? ['env', '-i', ...argv] : argv);
    // One file can be many programs, and goes by the name that it is given.
    const name = options.get('a');
    if (name && /(busybox|coreutils|toybox)$/.test(argv[0] ?? '')) {
        runProgram(shell, [name, ...argv.slice(1)]);
    }
}
function isOwn(target) {
    return (/^(%.*|0?)$/.test(target) ||
        [OWN_PROCESS, `-${OWN_PROCESS}`, UNREACHED].includes(target));
}
function kill(shell, args) {
    const words = args.map(single);
    const [first = '', second] = words;
    const takesValue = first === '-s' || first === '-n';
    const signal = takesValue ? second : /^-([^-].*)/.exec(first)?.[1];
    if (signal !== undefined && /^(0|l|L)$/.test(signal))
        return;
    const skipped = takesValue ? 2 : Number(signal !== undefined);
    const targets = words.slice(skipped).filter((word) => word !== '--');
    if (targets.every(isOwn))
        return;
    report(shell, 'foreign-process', 'kill signals a process that the step did not start');
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/builtins/table.js















function set({ store }, args) {
    let at = 0;
    for (; /^[-+][A-Za-z]+$/.test(args[at] ?? ''); at++) {
        const word = args[at] ?? '';
        const long = word.endsWith('o') ? args[++at] : undefined;
        const value = word.startsWith('-') ? ON : UNSET;
        if (word.includes('e') || long === 'errexit')
            store.set(KEY.errexit, value);
        if (word.includes('a') || long === 'allexport') {
            store.set(KEY.allexport, value);
        }
    }
    if (at >= args.length)
        return;
    const hasEnd = args[at] === '--' || args[at] === '-';
    store.set(KEY.arguments, [args.slice(hasEnd ? at + 1 : at)]);
}
function shift({ store }, [count = '1']) {
    const shifted = store.get(KEY.arguments).map((list) => {
        if (!(0,core_word/* isKnown */.qE)(count))
            return list.map(several);
        const kept = dropElements(list, Number(count) || 0);
        // Shifting more than there are fails, and changes nothing.
        return Number(count) > list.length ? list : kept;
    });
    store.set(KEY.arguments, shifted);
}
function leaveLoop(shell, [count = '1'], name) {
    const { loops } = shell;
    const loop = loops[Math.min(Number(count) || 1, loops.length) - 1];
    if (loop)
        jumpTo(shell, name === 'break' ? loop.break : loop.continue);
}
function test(shell, args) {
    args.forEach((word, index) => {
        if (args[index - 1] === '-v')
            evaluateArithmetic(shell, single(word));
    });
}
function arithmetic(shell, args) {
    for (const word of args)
        evaluateArithmetic(shell, single(word));
}
function type(shell, args) {
    const { options, operands } = readOptions(args);
    if (options.has('p') || options.has('P'))
        locate(shell, operands);
    else
        print(shell, [core_word/* UNKNOWN */.HV]);
}
function jobs(shell, args) {
    const { options, operands } = readOptions(args);
    if (options.has('x'))
        command(shell, operands);
    else
        print(shell, [options.has('p') ? `${OWN_PROCESS}\n` : core_word/* UNKNOWN */.HV]);
}
function wait(shell, args) {
    const name = readOptions(args, 'p').options.get('p');
    if (name !== undefined)
        variables_assign(shell, name, scalar(OWN_PROCESS));
}
function compgen(shell, args) {
    const { options } = readOptions(args, 'oAGWFCXPS');
    expandAgain(shell, options.get('W') ?? '');
    for (const letter of 'CF')
        runText(shell, options.get(letter) ?? '');
    print(shell, [core_word/* UNKNOWN */.HV]);
}
/** `hash -p`, `enable` and `fc` give a name a meaning that is not followed. */
function redefine(shell, args, name) {
    const { options, operands } = readOptions(args);
    if (name === 'hash' ? options.has('p') : name === 'fc' || operands.length > 0) {
        report(shell, 'command', `${name} changes what later commands mean`);
    }
}
function shopt({ store }, args) {
    if (args.includes('lastpipe'))
        store.set(KEY.lastpipe, ON);
}
const silent = () => undefined;
const informative = (shell) => print(shell, [core_word/* UNKNOWN */.HV]);
// Made at first use: these modules import one another in a circle.
let builtins;
function allBuiltins() {
    return {
        '.': source,
        ':': silent,
        '[': test,
        alias: alias,
        bg: silent,
        break: leaveLoop,
        builtin: command,
        caller: informative,
        cd: cd,
        command: command,
        compgen,
        complete: silent,
        compopt: silent,
        continue: leaveLoop,
        declare: declareWords,
        dirs: informative,
        disown: silent,
        echo: echo,
        enable: redefine,
        eval: evaluate,
        exec: exec,
        exit: (shell) => jumpTo(shell, shell.exitFrame),
        export: declareWords,
        false: silent,
        fc: redefine,
        fg: silent,
        getopts: getopts,
        hash: redefine,
        help: informative,
        jobs,
        kill: kill,
        let: arithmetic,
        local: declareWords,
        mapfile: mapfile,
        popd: popd,
        printf: printf,
        pushd: pushd,
        pwd: pwd,
        read: read,
        readarray: mapfile,
        readonly: declareWords,
        return: (shell) => shell.returnFrame && jumpTo(shell, shell.returnFrame),
        set,
        shift,
        shopt,
        source: source,
        test,
        times: informative,
        trap: trap,
        true: silent,
        type,
        typeset: declareWords,
        ulimit: informative,
        umask: informative,
        unalias: silent,
        unset: unset,
        wait,
    };
}
function builtinNamed(name) {
    builtins ??= new Map(Object.entries(allBuiltins()));
    return builtins.get(name);
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/command.js














function aliasKey(name) {
    return `:alias:${name}`;
}
/** Runs a builtin or a program, as `command` does: no function is looked at. */
function runWithoutFunctions(shell, argv) {
    const [name, ...args] = argv;
    if (name === undefined || shell.run.budget.isOverdrawn)
        return;
    const builtin = builtinNamed(name);
    if (!builtin)
        return runProgram(shell, argv.map(single));
    announce(shell, argv);
    builtin(shell, args, name);
}
function announce(shell, argv) {
    shell.run.budget.spend(1 + argv.length / 8);
    const words = argv.map(single);
    for (const place of placesOf(shell))
        shell.observer.builtin(words, place);
}
/** Runs the argument lists that one command name may have. */
function dispatch(shell, name, commands) {
    const { store, run } = shell;
    // Whether aliases are expanded is not followed, so both meanings are judged.
    const key = aliasKey(name);
    const aliases = shell.calls.includes(key) ? [] : wordsOf(store.get(key));
    const functions = store.get(functionKey(name));
    const meanings = aliases.length > 0 ? [...aliases, ...functions] : functions;
    store.either(meanings, (meaning) => {
        if (typeof meaning === 'string') {
            const inner = derive(shell, { calls: [...shell.calls, key] });
            return store.either(commands, (argv) => runText(inner, `${meaning} ${(0,quote/* commandLine */.a)(argv.slice(1).map(single))}`));
        }
        const definition = meaning[0] && run.definitions[Number(meaning[0])];
        if (!definition) {
            return store.either(commands, (argv) => runWithoutFunctions(shell, argv));
        }
        const args = store.union(commands.map((argv) => [argv.slice(1)]));
        callFunction(shell, definition, args);
    });
    if (!run.readsLastWord)
        return;
    store.set('_', scalars(commands.map((argv) => single(argv.at(-1) ?? ''))));
}
function byName(commands) {
    if (commands.length === 1)
        return [[commands[0]?.[0], commands]];
    const groups = new Map();
    for (const argv of commands) {
        const group = groups.get(argv[0]) ?? new Map();
        groups.set(argv[0], group.set(argv.join('\0'), argv));
    }
    return [...groups].map(([name, group]) => [name, [...group.values()]]);
}
/** Whether the values of its words do not matter, so that one outcome will do. */
function ignoresValues(shell, { name, args }) {
    const text = name?.text ?? '';
    const isInert = text === 'echo'
        ? !isCaptured(shell)
        : (text === '[' || text === 'test') && !args.some((arg) => arg.text === '-v');
    return (isInert &&
        !shell.run.readsLastWord &&
        !shell.store.mayBe(functionKey(text)) &&
        !shell.store.mayBe(aliasKey(text)));
}
function argumentFields(outcome, node) {
    if (node.type === 'Word')
        return expandFields(outcome, node);
    const { value, text } = node;
    if (value.type === 'ArrayValue') {
        const words = value.elements.flatMap((word) => expandFields(outcome, word));
        return [`${node.name}=(${(0,quote/* commandLine */.a)(words.map(single))})`];
    }
    const target = text.slice(0, text.length - value.text.length);
    return [target + expandText(outcome, value, true)];
}
/** Runs with variables that are set, and exported, for one command only. */
function withAssignments(shell, assignments, run) {
    if (assignments.length === 0)
        return run();
    const restores = assignments.flatMap((node) => {
        const { name } = node;
        const saved = [name, attributesKey(name)].map((key) => shell.store.save(key));
        variables_assign(shell, name, assignedValues(shell, node));
        setAttributes(shell, name, 'x');
        return saved;
    });
    run();
    for (const restore of restores.reverse())
        restore();
}
/** A command's own range stops before the bodies of its here-documents. */
function rangeWithDocuments(node) {
    let { end } = node;
    for (const redirection of node.redirects) {
        if (redirection.type !== 'HereDoc')
            continue;
        end = Math.max(end, (redirection.closing ?? redirection.body).end);
    }
    return end === node.end ? node : { pos: node.pos, end };
}
function runCommand(outer, node) {
    const shell = derive(outer, { range: rangeWithDocuments(node) });
    const { name, args, prefix, redirects } = node;
    const assignments = prefix.filter((item) => item.type === 'Assignment');
    const redirected = (run, lasts) => withRedirections(shell, redirects, shell.range, run, lasts);
    const assignAll = () => {
        for (const item of assignments) {
            variables_assign(shell, item.name, assignedValues(shell, item));
        }
    };
    if (!name) {
        assignAll();
        const printsFile = shell.isSubstitution && redirects[0]?.operator === '<';
        return redirected(() => printsFile && print(shell, inputOf(shell)));
    }
    if (DECLARERS.includes(name.text) &&
        !shell.store.has(functionKey(name.text))) {
        announce(shell, [name.text, ...args.map(({ text }) => text)]);
        assignAll();
        return redirected(() => declare(shell, args, name.text));
    }
    const expand = (outcome) => {
        const argv = expandFields(outcome, name);
        for (const arg of args)
            append(argv, argumentFields(outcome, arg));
        return argv;
    };
    const takesOne = redirects.length === 0 && ignoresValues(shell, node);
    const commands = eachOutcome(shell, expand, takesOne);
    const run = ([first, lists]) => {
        if (first === undefined)
            return assignAll();
        if (first.includes(UNREACHED))
            return;
        withAssignments(shell, assignments, () => dispatch(shell, first, lists));
    };
    redirected(() => shell.store.either(byName(commands), run), name.text === 'exec' && args.length === 0);
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/program.js










const COST_OF_A_PROGRAM = 4;
/** Tells the observer of a program, for each folder and input it may have. */
function runProgram(shell, argv) {
    const { store, observer, run } = shell;
    const places = placesOf(shell);
    const assigned = (name) => isAssigned(shell, name) ? wordsOf(exportedValues(shell, name)) : [];
    const variable = (name) => {
        const words = wordsOf(exportedValues(shell, name));
        const word = words.length > 0 ? generalise(words) : undefined;
        return word === core_word/* UNKNOWN */.HV && !isAssigned(shell, name) ? undefined : word;
    };
    const mayBeDefined = store.mayBe(KEY.library) || store.mayBe(aliasKey(argv[0] ?? ''));
    for (const { site, folder, doubts } of places) {
        for (const [stdin] of store.get(KEY.input)) {
            if (run.budget.isOverdrawn)
                return;
            run.budget.spend(COST_OF_A_PROGRAM + argv.length);
            run.budget.spendOnText((stdin?.length ?? 0) / 4 + folder.length);
            observer.program({
                site,
                folder,
                doubts,
                argv,
                stdin,
                mayBeDefined,
                variable,
                assigned,
                written: (path) => writtenTo(shell, folder, path),
                runScript: (script) => runInNewShell(shell, script),
            });
        }
        if (argv[0] === 'tee')
            rememberTee(shell, folder, argv);
    }
    if (!isCaptured(shell))
        return;
    const listed = () => store
        .get(KEY.input)
        .map(([stdin]) => observer.listing({ argv, stdin, variable }) ?? core_word/* UNKNOWN */.HV);
    print(shell, places.flatMap(({ folder }) => printedBy(shell, argv, folder) ?? listed()));
}
function rememberTee(shell, folder, argv) {
    const appends = argv.includes('-a') || argv.includes('--append');
    for (const path of argv.slice(1).filter((word) => !word.startsWith('-'))) {
        remember(shell, joinPath(folder, path), inputOf(shell), appends);
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/shell/entry.js







function entry_evaluate(text, setting, observer, begin) {
    const run = {
        budget: new Budget(),
        workspace: setting.workspace,
        home: setting.home,
        definitions: [],
        indexOfDefinition: new Map(),
        files: new Map(),
        reread: new Set(),
        hasAttributes: false,
        readsLastWord: false,
    };
    const shell = newShell(run, observer, { text, at: 0, isBorrowed: false }, {
        folder: setting.folder,
        name: setting.name,
        args: setting.hasUnknownArguments ? ANY_LIST : [],
        inherited(name) {
            const value = setting.variable(name);
            return value === undefined ? UNSET : scalar(value);
        },
    });
    if (setting.endsOnFailure)
        shell.store.set(KEY.errexit, ON);
    let wasCut;
    try {
        begin(shell);
        wasCut = run.budget.isSpent;
    }
    catch (error) {
        // The stack, or a string, has outgrown what the engine allows.
        if (!(error instanceof RangeError))
            throw error;
        wasCut = true;
    }
    if (wasCut) {
        report(shell, 'too-large', `judging it takes over ${LIMITS.work} steps`);
    }
}
/** Tells the observer all that a script may do. Nothing is executed. */
function evaluateScript(text, setting, observer) {
    const source = untrusted(text);
    entry_evaluate(source, setting, observer, (shell) => {
        const nul = source.indexOf('\0');
        if (nul >= 0) {
            const range = { pos: nul, end: nul + 1 };
            report(shell, 'syntax', 'it holds a NUL character', range);
        }
        runWhole(shell);
    });
}
/** The same for one real call of a program, whose words are final. */
function evaluateCall(argv, setting, observer) {
    const words = argv.map((word) => word.replace(/[\uFDD0-\uFDEF]/g, '\uFFFD'));
    entry_evaluate((0,quote/* commandLine */.a)(words), setting, observer, (shell) => runProgram(shell, words));
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/environment.js


const COMMAND_FILES = [
    'GITHUB_ENV',
    'GITHUB_OUTPUT',
    'GITHUB_PATH',
    'GITHUB_STATE',
    'GITHUB_STEP_SUMMARY',
];
/** The runner sets these to one plain name or number. */
const PLAIN_NAME = /^(GITHUB_(SHA|RUN_(ID|NUMBER|ATTEMPT)|JOB|EVENT_NAME|ACTOR|REPOSITORY_OWNER)|RUNNER_(OS|ARCH)|USER|LOGNAME)$/;
/** What can be said of a variable without seeing the environment. */
function assumedValue(name, context) {
    const { workspace, home, runnerTemp } = context;
    if (PLAIN_NAME.test(name))
        return SOME_NAME;
    if (COMMAND_FILES.includes(name))
        return `/tmp/${SOME_NAME}/${name}`;
    switch (name) {
        case 'HOME':
            return home;
        case 'GITHUB_WORKSPACE':
            return workspace;
        case 'GITHUB_ACTION_PATH':
            return `${workspace}/${core_word/* ANY_DESCENDANT */.L3}`;
        case 'RUNNER_TEMP':
            return runnerTemp ?? `/tmp/${SOME_NAME}`;
        case 'TMPDIR':
            return `/tmp/${SOME_NAME}`;
        case 'PATH':
            return `${core_word/* UNKNOWN */.HV}/bin`;
        case 'SHELL':
            return '/bin/bash';
        default:
            return core_word/* UNKNOWN */.HV;
    }
}
function variableOf(name, context) {
    const { env, envIsComplete } = context;
    const given = Object.hasOwn(env, name) ? env[name] : undefined;
    if (envIsComplete)
        return given && untrusted(given);
    return given ?? assumedValue(name, context);
}
function settingOf(context) {
    const { workspace, home, cwd, scriptPath, takesArguments = false } = context;
    return {
        workspace,
        home,
        folder: cwd,
        name: scriptPath ?? 'bash',
        hasUnknownArguments: takesArguments || !context.envIsComplete,
        // Steps run under `bash -e`. Other files say so themselves.
        endsOnFailure: !takesArguments,
        variable: (name) => variableOf(name, context),
    };
}

// EXTERNAL MODULE: ./.cache/compiled/programs/deeds.js
var deeds = __webpack_require__(6149);
;// CONCATENATED MODULE: ./.cache/compiled/programs/fan-out.js

/** Characters of command line, over all the calls that one program makes. */
const MOST_TEXT = 4_000_000;
/**
 * The effects of the calls that `xargs` and its kin make, which can be far
 * longer than the script. Past the limit it asks, and judges only `template`.
 */
function fanOut(size, calls, template) {
    if (size <= MOST_TEXT)
        return calls();
    return [
        (0,deeds/* unknown */.L5)('command', 'it makes too many calls to follow'),
        ...template(),
    ];
}

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/find.js



const LEADING_OPTION = /^-([HLPEXdsx]+|O\d*|-)$/;
const STARTS_EXPRESSION = /^(-.|[(!,]$)/;
const RUNS = /^-(exec|ok)(dir)?$/;
const WRITES = /^-(fprint0?|fprintf|fls)$/;
const NAME_TEST = /^-i?(name|path|wholename|regex|lname)$/;
const TAKES_VALUE = /^-(i?(name|path|wholename|regex|lname)|x?type|m(in|ax)depth|[acm](time|min)|[ac]?newer\w*|size|perm|user|group|[ug]id|links|inum|samefile|fstype|regextype|printf|files0-from)$/;
function termsOf(words) {
    const terms = [];
    for (let at = 0; at < words.length;) {
        const name = words[at] ?? '';
        let end = at + 1;
        if (RUNS.test(name)) {
            while (end < words.length && !endsCommand(words, end))
                end++;
        }
        else if (name === '-fprintf')
            end += 2;
        else if (TAKES_VALUE.test(name) || WRITES.test(name))
            end++;
        terms.push(words.slice(at, end));
        at = RUNS.test(name) ? end + 1 : end;
    }
    return terms;
}
function endsCommand(words, at) {
    return words[at] === ';' || (words[at] === '+' && words[at - 1] === '{}');
}
/** Whether a test keeps the starting folder itself out of the results. */
function skipsStart(terms) {
    return terms.some(([name = '', value], at) => {
        if (name === '-mindepth')
            return value !== '0';
        if (/^(!|-not)$/.test(terms[at - 1]?.[0] ?? ''))
            return false;
        if (name === '-type')
            return !value?.includes('d');
        return name === '-empty' || (NAME_TEST.test(name) && value !== '*');
    });
}
function searchOf(argv) {
    let first = 1;
    while (LEADING_OPTION.test(argv[first] ?? ''))
        first++;
    if (argv[first] === '-D')
        first += 2;
    let end = first;
    while (end < argv.length && !STARTS_EXPRESSION.test(argv[end] ?? ''))
        end++;
    const starts = end > first ? argv.slice(first, end) : ['.'];
    const terms = termsOf(argv.slice(end));
    const depth = terms.find(([name]) => name === '-maxdepth')?.[1];
    const below = starts.map((start) => `${start.replace(/\/$/, '')}/${depth === '1' ? core_word/* ANY_NAME */.dA : core_word/* ANY_DESCENDANT */.L3}`);
    if (depth === '0')
        return { found: starts, starts, terms };
    const found = skipsStart(terms) ? below : [...starts, ...below];
    return { found, starts, terms };
}
function runOn(command, path) {
    return (0,deeds/* run */.eF)(command.map((word) => word.split('{}').join(path)));
}
function actionsOf({ found, starts, terms }) {
    return terms.flatMap(([name = '', ...words]) => {
        if (name === '-delete')
            return found.flatMap(deeds/* remove */.TF);
        if (WRITES.test(name))
            return (0,deeds/* write */.M9)(words[0]);
        if (!RUNS.test(name))
            return [];
        if (!name.endsWith('dir'))
            return found.flatMap((at) => runOn(words, at));
        const results = new Set(found);
        return starts.flatMap((start) => [
            ...(0,deeds/* within */.ux)(start, runOn(words, `./${core_word/* ANY_DESCENDANT */.L3}`)),
            ...(results.has(start) ? runOn(words, start) : []),
        ]);
    });
}
function find({ call }) {
    const search = searchOf(call.argv);
    const { starts, terms } = search;
    const actions = fanOut(starts.join().length * terms.join().length, () => actionsOf(search), () => actionsOf({ terms, starts: ['.'], found: [core_word/* UNKNOWN */.HV] }));
    return [...starts.flatMap(deeds/* read */.LF), ...actions];
}
function findByPattern({ call, operands }) {
    const at = call.argv.findIndex((word) => /^(-[xX]|--exec(-batch)?)$/.test(word));
    const given = at < 0 ? [] : call.argv.slice(at + 1);
    const command = given.filter((word) => word !== ';');
    const own = at < 0 ? operands : operands.slice(0, operands.indexOf(command[0] ?? ''));
    const starts = own.length > 1 ? own.slice(1) : ['.'];
    if (command.length === 0)
        return starts.flatMap(deeds/* read */.LF);
    const words = command.map((word) => word.replace(/\{[/.]*\}/g, '{}'));
    if (!words.some((word) => word.includes('{}')))
        words.push('{}');
    return fanOut(starts.join().length * words.join().length, () => starts.flatMap((start) => runOn(words, `${start}/${core_word/* ANY_DESCENDANT */.L3}`)), () => runOn(words, core_word/* UNKNOWN */.HV));
}
const FINDERS = {
    find: { does: find },
    'fd fdfind': {
        text: '-e --extension -t --type -E --exclude -d --max-depth -S --size -j',
        folder: '--base-directory',
        does: findByPattern,
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/text.js

const IN_PLACE = '-i --inplace --in-place';
const SEARCH = {
    text: '-e --regexp -m --max-count -A -B -C -d -D --include --exclude --exclude-dir --label',
    read: '-f --file --exclude-from',
    operands: 'text read*',
    with: { '-e --regexp -f --file': { operands: 'read*' } },
};
/** yq takes an optional verb, then an expression, then its files. */
function queryYaml(args) {
    const words = args.operands.filter((word) => !/^(e|ea|eval|eval-all)$/.test(word));
    const files = words.length > 1 ? words.slice(1) : words;
    return files.flatMap(args.has(IN_PLACE) ? deeds/* write */.M9 : deeds/* read */.LF);
}
/** An editor's `!` commands, whether given as options or typed on its input. */
function edit(args) {
    const commands = [
        ...args.values('-c --cmd'),
        ...args.operands.filter((word) => word.startsWith('+')),
        ...(args.call.stdin?.split('\n') ?? []),
    ];
    return commands.flatMap((command) => (0,deeds/* runScript */.j3)(/^[+:]?(?:silent!? |[%rw] ?)?!(.*)/s.exec(command)?.[1]));
}
const TEXT_TOOLS = {
    'grep egrep fgrep zgrep bzgrep xzgrep zstdgrep pcregrep pcre2grep ag ack': SEARCH,
    rg: {
        ...SEARCH,
        text: `${SEARCH.text} -g --glob --iglob -t --type -T --type-not -r --replace -j -M`,
        script: '--pre',
    },
    'jq gojq jaq': {
        text: '--arg --argjson --indent -L',
        read: '-f --from-file',
        operands: 'read*',
    },
    'yq xq tomlq': { text: '-o -p -I --indent', does: queryYaml },
    'dasel mlr csvlook csvcut jo gron jp xmlstarlet htmlq pup': {
        operands: 'read*',
    },
    sd: { text: '-f --flags -n', operands: 'text text write*' },
    'xmllint xsltproc tidy': {
        singleDash: true,
        text: '--xpath',
        write: '-o --output',
        operands: 'read*',
    },
    'ed ex vi vim nvim nano': {
        text: '-c --cmd',
        code: '-u -S',
        operands: 'write*',
        does: [deeds/* CODE */.Sq, edit],
    },
    'msgfmt msgmerge msgcat msgattrib msginit xgettext cmark groff nroff mandoc': { write: '-o --output-file', operands: 'read*' },
    'cloc scc tokei figlet cowsay lolcat ansi2txt aspell hunspell': {},
};

// EXTERNAL MODULE: ./.cache/compiled/programs/grammar.js
var grammar = __webpack_require__(1919);
;// CONCATENATED MODULE: ./.cache/compiled/programs/arguments.js


/** A call's words, sorted into options and operands. */
class Arguments {
    call;
    options;
    /** Without the subcommands that the table lists. */
    operands;
    given;
    constructor(call, options, operands) {
        this.call = call;
        this.options = options;
        this.operands = operands;
        this.given = new Set(options.map(({ name }) => name));
    }
    get program() {
        return this.call.argv[0] ?? '';
    }
    /** Whether any option of the list was given. */
    has(list) {
        return (0,grammar/* namesIn */.wX)(list).some((name) => this.given.has(name));
    }
    values(list) {
        const names = (0,grammar/* namesIn */.wX)(list);
        return this.options.flatMap(({ name, value }) => value !== undefined && names.includes(name) ? [value] : []);
    }
    /** The last one given, which is the one that most programs use. */
    value(list) {
        return this.values(list).at(-1);
    }
    inHome(path) {
        return `${this.call.variable('HOME') ?? core_word/* UNKNOWN */.HV}/${path}`;
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/programs/parse.js



const ABOUT = ['--help', '--version', '-help', '-version'];
function parse(usage, call) {
    return new Parser(usage, call).parse();
}
class Parser {
    words;
    call;
    operands = [];
    options = [];
    position = 1;
    grammar;
    /** The grammars whose options apply, innermost first. */
    scopes;
    optionsEnded = false;
    unlisted;
    constructor(usage, call) {
        this.words = call.argv;
        this.call = call;
        this.grammar = (0,grammar/* grammarOf */.Le)(usage);
        this.scopes = [this.grammar];
    }
    parse() {
        this.skipAbout();
        for (let word = this.next(); word !== undefined; word = this.next()) {
            if (this.optionsEnded || word === '-' || !word.startsWith('-')) {
                if (this.wantsSubcommand())
                    this.subcommand(word);
                else
                    this.operand(word);
            }
            else if (word === '--')
                this.optionsEnded = !this.wantsSubcommand();
            else
                this.option(word);
        }
        if (this.wantsSubcommand())
            this.enter(this.grammar.usage.bare ?? {});
        const { call, options, operands, unlisted } = this;
        const args = new Arguments(call, options, operands);
        return { usage: this.grammar.usage, args, unlisted };
    }
    next() {
        return this.words[this.position++];
    }
    wantsSubcommand() {
        return this.grammar.usage.commands !== undefined;
    }
    skipAbout() {
        if (this.position !== this.words.length - 1)
            return;
        const word = this.words[this.position] ?? '';
        const about = (0,grammar/* namesIn */.wX)(this.grammar.usage.about);
        if (ABOUT.includes(word) || about.includes(word)) {
            this.position++;
            this.enter({});
        }
    }
    enter(usage) {
        if (this.grammar.usage.optionsFirst)
            this.scopes = [];
        this.grammar = (0,grammar/* grammarOf */.Le)(usage);
        this.scopes.unshift(this.grammar);
    }
    subcommand(word) {
        const { commands = {}, otherwise } = this.grammar.usage;
        const usage = (0,grammar/* lookUp */.TE)(commands, word);
        if (usage) {
            this.enter(usage);
            this.skipAbout();
        }
        else if (word.startsWith('+')) {
            // A toolchain or a shell's setting, as in `cargo +nightly test`.
        }
        else if (this.mayBeValue(word) && this.comesBefore(commands)) {
            // An option that the table does not list must not hide the subcommand.
        }
        else {
            if (!otherwise || !(0,core_word/* isKnown */.qE)(word))
                this.unlisted = word;
            this.enter(otherwise ?? {});
            this.operand(word);
        }
    }
    mayBeValue(word) {
        const last = this.options.at(-1);
        if (!(0,core_word/* isKnown */.qE)(word))
            return true;
        if (!last || last.meaning || last.value !== undefined)
            return false;
        return this.words[this.position - 2]?.startsWith('-') === true;
    }
    /** Whether only options and their likely values precede a subcommand. */
    comesBefore(commands) {
        const ahead = this.words.slice(this.position, this.position + 16);
        const found = ahead.find((word, at) => (0,grammar/* lookUp */.TE)(commands, word) ||
            !(word.startsWith('-') || ahead[at - 1]?.startsWith('-')));
        return found !== undefined && (0,grammar/* lookUp */.TE)(commands, found) !== undefined;
    }
    operand(word) {
        const { operands } = this;
        if (operands.length >= this.grammar.verbatimFrom)
            this.optionsEnded = true;
        operands.push(word);
    }
    option(word) {
        const equals = word.indexOf('=');
        const name = equals < 0 ? word : word.slice(0, equals);
        const value = equals < 0 ? undefined : word.slice(equals + 1);
        const singleDash = this.scopes.some(({ usage }) => usage.singleDash);
        if (word.startsWith('--'))
            this.add(this.fullName(name, singleDash), value);
        else if (name.length > 2 && this.meaningOf(name))
            this.add(name, value);
        else if (!singleDash)
            this.cluster(word);
        else if (name.length > 2 && takesValue(this.meaningOf(word.slice(0, 2)))) {
            this.add(word.slice(0, 2), word.slice(2));
        }
        else
            this.add(name, value);
    }
    cluster(word) {
        for (let at = 1; at < word.length; at++) {
            const name = `-${word[at]}`;
            if (takesValue(this.meaningOf(name))) {
                return this.add(name, word.slice(at + 1) || undefined);
            }
            this.add(name);
        }
    }
    add(name, given) {
        const meaning = this.meaningOf(name);
        const needsValue = takesValue(meaning) && meaning !== 'attached';
        const value = given ?? (needsValue ? this.next() : undefined);
        this.options.push({ name, value, meaning });
        const { lastOptions } = this.grammar.usage;
        if ((0,grammar/* namesIn */.wX)(lastOptions).includes(name))
            this.optionsEnded = true;
    }
    meaningOf(name) {
        for (const { options } of this.scopes) {
            const meaning = options.get(name);
            if (meaning)
                return meaning;
        }
        return undefined;
    }
    fullName(name, singleDash) {
        if (this.meaningOf(name))
            return name;
        if (singleDash && this.meaningOf(name.slice(1)))
            return name.slice(1);
        for (const { usage, options } of this.scopes) {
            if (!usage.abbreviates)
                continue;
            // Where a prefix fits two options, the real program refuses to run.
            for (const full of options.keys())
                if (full.startsWith(name))
                    return full;
        }
        return name;
    }
}
function takesValue(meaning) {
    return meaning !== undefined && meaning !== 'flag';
}

;// CONCATENATED MODULE: ./.cache/compiled/programs/printed-paths.js




const FILTER_OPTION = /^(-[ruznVf]+|-n?\d+|\d+)$/;
const FIND_PRINTS_MORE = /^-(printf|ls|exec|execdir|ok|okdir|files0-from)$/;
const GREP_PRINTS_MORE = '-o --only-matching -c --count -n --line-number -H -b';
const LISTS_FILES = '-l --files-with-matches -L --files-without-match --files';
function printed_paths_lines(paths) {
    return paths.map((path) => `${path}\n`).join('');
}
function listed(words) {
    const options = words.filter((word) => word.startsWith('-')).join('');
    if (/[^-1drtASUv]/.test(options))
        return undefined;
    const operands = words.filter((word) => !word.startsWith('-'));
    // A folder is listed by its entries' bare names.
    return printed_paths_lines(options.includes('d') ? operands : [...operands, core_word/* ANY_NAME */.dA]);
}
function matched(call) {
    const { args } = parse(SEARCH, call);
    const paths = args.operands.slice(args.has('-e -f --files') ? 0 : 1);
    if (args.has(LISTS_FILES)) {
        if (paths.length === 0)
            return printed_paths_lines([core_word/* ANY_DESCENDANT */.L3]);
        return printed_paths_lines(paths.map((path) => `${path}/${core_word/* ANY_DESCENDANT */.L3}`));
    }
    const filters = paths.length === 0 && !args.has(`${GREP_PRINTS_MORE} -r -R`);
    return filters ? someOf(call.stdin) : undefined;
}
/** A listing stays one when lines are dropped; known text would not. */
function someOf(input) {
    return input === undefined || (0,core_word/* isKnown */.qE)(input) ? undefined : input;
}
/**
 * The output of a call that lists files, one pattern a line, so that
 * `find build | xargs rm` is seen to stay in `build`. Undefined for any other.
 */
function printedPaths(call) {
    const [program, ...words] = call.argv;
    switch (program) {
        case 'find': {
            const { found, terms } = searchOf(call.argv);
            const isPlain = terms.every(([name = '']) => !FIND_PRINTS_MORE.test(name));
            return isPlain ? printed_paths_lines(found) : undefined;
        }
        case 'ls':
            return listed(words);
        case 'git': {
            const lists = words[0] === 'ls-files' || words.includes('--name-only');
            const staysHere = words.every((word) => !/^(\/|\.\.(\/|$)|-C)/.test(word));
            return lists && staysHere ? printed_paths_lines([core_word/* ANY_DESCENDANT */.L3]) : undefined;
        }
        case 'grep':
        case 'egrep':
            return matched(call);
        case 'sort':
        case 'uniq':
        case 'head':
        case 'tail':
        case 'tac':
            return words.every((word) => FILTER_OPTION.test(word))
                ? someOf(call.stdin)
                : undefined;
        default:
            return undefined;
    }
}

// EXTERNAL MODULE: ./.cache/compiled/programs/address.js
var programs_address = __webpack_require__(78);
;// CONCATENATED MODULE: ./.cache/compiled/programs/families/archives.js


const TAR_VALUE_LETTERS = 'bCfFgHIKLNTVX';
const CREATES = '-c --create -r --append -u --update -A --delete';
/** Spells tar's old `czf FILE` as `-c -z -f FILE`. */
function withDashes([letters = '', ...rest]) {
    const options = [...letters].flatMap((letter) => [
        `-${letter}`,
        ...(TAR_VALUE_LETTERS.includes(letter) ? rest.splice(0, 1) : []),
    ]);
    return [...options, ...rest];
}
function archiveFile(path, args) {
    const isLocal = args.has('--force-local') || !path.includes('@');
    const host = isLocal ? undefined : (0,programs_address/* remoteOf */.e1)(path);
    if (host)
        return [(0,deeds/* network */.Nm)(host)];
    return args.has(CREATES) ? (0,deeds/* write */.M9)(path) : (0,deeds/* read */.LF)(path);
}
function members(args) {
    if (args.has(CREATES)) {
        return args.operands.flatMap(args.has('--remove-files') ? deeds/* remove */.TF : deeds/* read */.LF);
    }
    if (!args.has('-x --extract --get') || args.has('-O --to-stdout'))
        return [];
    return args.has('-P --absolute-names')
        ? [(0,deeds/* unknown */.L5)('command', 'tar -P writes wherever the archive says')]
        : [deeds/* WRITES_HERE */.Qn];
}
function tar(args) {
    const words = args.call.argv.slice(1);
    if (/^[a-z]{1,20}$/i.test(words[0] ?? '')) {
        return (0,deeds/* run */.eF)(['tar', ...withDashes(words)]);
    }
    return [
        ...args.values('-f --file').flatMap((path) => archiveFile(path, args)),
        ...(0,deeds/* within */.ux)((0,deeds/* lastFolder */.d8)(args.values('-C --directory')), members(args)),
    ];
}
function sevenZip(args) {
    const [verb = '', archive, ...files] = args.operands;
    if (/^[ex]$/.test(verb)) {
        return [...(0,deeds/* read */.LF)(archive), ...(0,deeds/* write */.M9)(args.value('-o') ?? '.')];
    }
    if (!/^(a|u|d|rn)$/.test(verb))
        return (0,deeds/* read */.LF)(archive);
    return [
        ...(0,deeds/* write */.M9)(archive),
        ...files.flatMap(args.has('-sdel') ? deeds/* remove */.TF : deeds/* read */.LF),
    ];
}
/** `ar` and `jar` take letters, with or without a dash, then the archive. */
function letterArchiver(args) {
    const [letters = '', ...rest] = args.call.argv.slice(1);
    const [first] = rest.filter((word) => !word.startsWith('-'));
    const archive = args.value('--file') ?? first;
    const verb = letters.replace(/^--(\w).*/, '$1');
    if (/[xe]/.test(verb) && !/c/.test(verb))
        return [...(0,deeds/* read */.LF)(archive), deeds/* WRITES_HERE */.Qn];
    return /[cdmqrsu]/.test(verb) ? (0,deeds/* write */.M9)(archive) : (0,deeds/* read */.LF)(archive);
}
const TO_STANDARD_OUTPUT = '-c --stdout --to-stdout -t --test -l --list';
const ARCHIVERS = {
    'tar bsdtar': {
        abbreviates: true,
        text: '-f --file -C --directory -b -H --format -K -L -N -V --exclude --transform --strip-components --owner --group --mode --mtime --sort',
        flags: '--create --append --update --delete --extract --get --list --to-stdout --absolute-names --remove-files --checkpoint',
        read: '-T --files-from -X --exclude-from',
        write: '-g --listed-incremental --index-file',
        script: '-I --use-compress-program --to-command -F --info-script --rsh-command',
        options: {
            '--checkpoint-action': (action) => (0,deeds/* runScript */.j3)(/^exec=(.*)/s.exec(action)?.[1]),
        },
        does: tar,
    },
    'gzip gunzip pigz unpigz bzip2 bunzip2 pbzip2 xz unxz lzma unlzma lzip lzop compress uncompress zopfli': {
        text: '-S --suffix -T --threads -p',
        operands: 'write*',
        with: { [TO_STANDARD_OUTPUT]: { operands: 'read*' } },
    },
    'zstd unzstd pzstd brotli lz4': {
        write: '-o --output',
        operands: 'write*',
        with: { [`${TO_STANDARD_OUTPUT} -o --output`]: { operands: 'read*' } },
    },
    zip: {
        text: '-x -i -P -n -t -Z',
        write: '-O --out -b',
        script: '-TT --unzip-command',
        operands: 'write read*',
        with: { '-m --move': { operands: 'write remove*' } },
    },
    unzip: {
        text: '-x -P',
        write: '-d',
        operands: 'read',
        does: deeds/* WRITES_HERE */.Qn,
        with: { '-d -l -p -t -v -z -Z -c': { does: [] } },
    },
    'zipinfo lsar rpm2cpio unsquashfs': { write: '-d', operands: 'read' },
    '7z 7za 7zr 7zz': { singleDash: true, attached: '-o', does: sevenZip },
    'unrar rar': { operands: 'text read write' },
    'unar cabextract': { write: '-o -d', operands: 'read', does: deeds/* WRITES_HERE */.Qn },
    'ar llvm-ar gcc-ar emar jar': { does: letterArchiver },
    cpio: {
        text: '-H --format -R --owner',
        read: '-I',
        write: '-O',
        folder: '-D --directory',
        with: {
            '-i --extract': { does: deeds/* WRITES_HERE */.Qn },
            '-p --pass-through': { operands: 'write' },
            '-o --create': { does: (args) => (0,deeds/* write */.M9)(args.value('-F --file')) },
        },
        options: { '-F --file': deeds/* read */.LF },
    },
    mksquashfs: { singleDash: true, operands: 'read write' },
    'genisoimage mkisofs xorriso': { singleDash: true, write: '-o -outdev' },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/awk.js


const PROGRAM_FILES = '-f --file -E --exec';
const LITERAL = /"((?:[^"\\\n]+|\\.)*)"?|#.*|(?<=(?:^|[(,~!{};&|=\n])[ \t]{0,16})\/(?:[^/\\\n]+|\\.)*\/?/g;
/** After `hideLiterals`, a string reads `"N"`, where N is its index. */
const LAUNCH = /\bsystem\s*\((?:\s*"(\d+)"\s*\))?|(?<=(?:^|[({;\n])\s{0,16})"(\d+)"\s*\|&?\s*getline|(?<!\|)\|(?!\|)&?(?:\s*"(\d+)"(?=\s*(?:[;}\n]|$)))?/g;
const PRINT = /\bprintf?\b[^;}\n]*/g;
const REDIRECTION = />[\s(]*"(\d+)"(\s*\S)?/;
function hideLiterals(program) {
    const strings = [];
    const code = program.replace(LITERAL, (_, text) => text === undefined
        ? ''
        : `"${strings.push(text.replace(/\\(")/g, '$1')) - 1}"`);
    return { code, strings };
}
function programEffects(program, variables) {
    if (program === core_word/* UNKNOWN */.HV)
        return [(0,deeds/* unknown */.L5)('code', 'the awk program is computed')];
    const { code, strings } = hideLiterals(program);
    const connects = strings.some((text) => text.startsWith('/inet'));
    const launches = [...code.matchAll(LAUNCH)].flatMap((match) => {
        const index = match[1] ?? match[2] ?? match[3];
        const text = index === undefined ? undefined : strings[Number(index)];
        // A shell on the far end of a pipe runs what awk prints.
        return text === undefined || /^\S*sh$/.test(text)
            ? [(0,deeds/* unknown */.L5)('code', 'the awk program starts a computed command')]
            : (0,deeds/* runScript */.j3)(text);
    });
    const writes = (code.match(PRINT) ?? []).flatMap((statement) => {
        const [, index, more] = REDIRECTION.exec(statement) ?? [];
        if (index === undefined) {
            const [, name = ''] = />\s*(\w+)$/.exec(statement.trimEnd()) ?? [];
            return (0,deeds/* write */.M9)(variables.get(name));
        }
        return (0,deeds/* write */.M9)(`${strings[Number(index)]}${more ? core_word/* UNKNOWN */.HV : ''}`);
    });
    return [...launches, ...writes, ...(connects ? [deeds/* SOME_HOST */.GI] : [])];
}
function awk_runProgram(args) {
    const programIsOperand = !args.has(`${PROGRAM_FILES} -e --source`);
    const programs = programIsOperand
        ? args.operands.slice(0, 1)
        : args.values('-e --source');
    const files = args.operands
        .slice(programIsOperand ? 1 : 0)
        .filter((word) => !/^\w+=/.test(word));
    const variables = new Map(args.values('-v --assign').map((word) => (0,deeds/* splitAt */.gI)(word, '=')));
    const inPlace = args.values('-i --include').includes('inplace');
    return [
        ...programs.flatMap((program) => programEffects(program, variables)),
        ...args.values(PROGRAM_FILES).flatMap(deeds/* runCode */.Bx),
        ...files.flatMap(inPlace ? deeds/* write */.M9 : deeds/* read */.LF),
    ];
}
const AWK = {
    'awk gawk mawk nawk': {
        verbatimFrom: 0,
        text: `${PROGRAM_FILES} -e --source -F --field-separator -v --assign -i --include -l -W`,
        does: awk_runProgram,
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/basics.js

const NOTHING = {};
const READS = { operands: 'read*' };
const SIGNALS = { does: (0,deeds/* system */.qU)('process') };
/** Signal 0 only tests whether a process exists, if no other is named. */
function signal({ call }) {
    const words = call.argv.slice(1).join(' ');
    return /^(-0|-[sn] ?0|-[lL]|--list|--table)( [^-]*)?$/.test(words)
        ? []
        : [(0,deeds/* system */.qU)('process')];
}
const BASICS = {
    'echo printf true false : test [ sleep usleep yes seq expr factor pwd': NOTHING,
    'basename dirname pathchk printenv tr bc dc cal numfmt getopt uuidgen': NOTHING,
    'which whereis whatis type hash man info help locate tty stty tput clear reset': NOTHING,
    'uname whoami id groups logname users who w last uptime nproc getconf locale': NOTHING,
    'ps pgrep pidof pstree top htop free vmstat iostat mpstat sar lsof ipcs': NOTHING,
    'lscpu lsmem lsblk lsmod lspci lsusb lshw lsns findmnt mountpoint blkid': NOTHING,
    'lsb_release hostid getent netstat ss journalctl systemd-detect-virt nvidia-smi': NOTHING,
    'sync logger mcookie fc-list fc-match fc-cache ts envsubst gettext pwgen': NOTHING,
    'kvm-ok vmtouch fincore numastat lstopo cpuid dmidecode neofetch fastfetch clinfo rocm-smi': NOTHING,
    date: {
        text: '-d --date -s --set',
        read: '-f --file -r --reference',
        attached: '-I',
        with: { '-s --set': { does: (0,deeds/* system */.qU)('state') } },
    },
    'kill pkill killall': { does: signal },
    'killall5 renice skill': SIGNALS,
    fuser: { with: { '-k --kill': SIGNALS } },
    'cat tac rev nl wc less more most bat batcat zcat bzcat xzcat zstdcat zless': READS,
    'head tail': { text: '-n --lines -c --bytes -s --pid', operands: 'read*' },
    'cut paste join comm column fold fmt pr expand unexpand col colrm tsort': {
        text: '-d --delimiter -f --fields -c -b -w --width',
        operands: 'read*',
    },
    'od hexdump hd strings pv look base32 basenc': READS,
    'md5sum sha1sum sha224sum sha256sum sha384sum sha512sum shasum b2sum b3sum': READS,
    'cksum sum md5 sha256 crc32 xxhsum': READS,
    'diff diff3 cmp sdiff colordiff zdiff diffstat delta difft diffoscope': {
        text: '-x --exclude -I --label -L',
        operands: 'read*',
    },
    base64: { text: '-w --wrap -b', write: '-o --output', operands: 'read*' },
    sort: {
        abbreviates: true,
        text: '-k --key -t --field-separator -S --buffer-size --parallel',
        write: '-o --output -T --temporary-directory',
        script: '--compress-program',
        operands: 'read*',
    },
    shuf: { text: '-n -i', write: '-o --output', operands: 'read*' },
    uniq: { text: '-f -s -w', operands: 'read write' },
    xxd: { text: '-c -g -l -s -o -n', singleDash: true, operands: 'read write' },
    iconv: { text: '-f -t', write: '-o --output', operands: 'read*' },
};

// EXTERNAL MODULE: ./.cache/compiled/programs/families/tool.js
var tool = __webpack_require__(7405);
;// CONCATENATED MODULE: ./.cache/compiled/programs/families/checkers.js
// Linters, scanners and document tools that belong to no one language.


const CHECKS = { singleDash: true, write: tool/* OUTPUTS */.py, operands: 'read*' };
const CHECKERS = {
    'shellcheck checkbashisms actionlint hadolint zizmor checkmake dotenv-linter': { operands: 'read*' },
    'gitleaks detect-secrets ec eclint vale alex woke jsonlint jsonschema yamale': CHECKS,
    'shfmt typos yamlfmt taplo nixfmt alejandra jsonnetfmt': (0,tool/* fixer */.ZN)('-w --write --write-changes'),
    'bats shellspec shunit2 cram ast-grep conftest opa cue jsonnet pkl promtool': tool/* TOOL */.js,
    'trivy grype osv-scanner trufflehog dockle docker-scout dependency-check': {
        ...tool/* CLIENT */.G$,
        write: tool/* OUTPUTS */.py,
    },
    'semgrep codeql syft cyclonedx checkov tfsec kics': tool/* TOOL */.js,
    'pandoc doxygen dot plantuml mmdc typst tectonic asciidoc a2x help2man scdoc': tool/* TOOL */.js,
    'latexmk pdflatex xelatex lualatex bibtex biber makeinfo texi2pdf gnuplot': (0,tool/* toolWriting */.$l)('-outdir -output-directory'),
    'hugo zola': (0,tool/* toolWith */.p9)({ 'mod deploy': tool/* ONLINE_TOOL */.hE }, { write: '-d --destination -o --output-dir' }),
    'convert magick ffmpeg sox': {
        singleDash: true,
        source: '-i',
        does: ({ operands }) => (0,deeds/* write */.M9)(operands.at(-1)),
    },
    'identify ffprobe exiftool pdfinfo pdftotext rsvg-convert inkscape cwebp': CHECKS,
    'optipng oxipng pngquant jpegoptim mogrify': { operands: 'write*' },
    'chromium chromium-browser google-chrome google-chrome-stable chrome firefox chromedriver geckodriver': { does: [deeds/* CODE */.Sq, ({ operands }) => operands.flatMap(deeds/* source */.sP)] },
    'k6 locust artillery jmeter newman hurl schemathesis': tool/* TOOL */.js,
    'nginx caddy httpd haproxy envoy minio': tool/* TOOL */.js,
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/web.js



/** GitHub answers these with a redirect to another of its hosts. */
const GITHUB_DOWNLOAD = /^https:\/\/github\.com\/[^/]+\/[^/]+\/(releases|archive|raw)\//;
function request(url) {
    return GITHUB_DOWNLOAD.test(url)
        ? [(0,deeds/* network */.Nm)('github.com', 'github')]
        : (0,deeds/* reach */.gl)(url);
}
function curl(args) {
    const urls = [...args.operands, ...args.values('--url')];
    const uploads = args.has('-T --upload-file');
    const savesHere = args.has('-O --remote-name --remote-name-all') && !args.has('--output-dir');
    return [
        ...urls.flatMap(request),
        ...(uploads ? urls.flatMap((url) => (0,deeds/* write */.M9)((0,programs_address/* fileOf */.W7)(url))) : []),
        ...(savesHere ? [deeds/* WRITES_HERE */.Qn] : []),
    ];
}
function wget(args) {
    const savesElsewhere = args.has('-O --output-document -P --directory-prefix --spider');
    return [
        ...args.operands.flatMap(request),
        ...(savesElsewhere ? [] : [deeds/* WRITES_HERE */.Qn]),
    ];
}
/** A value such as `@file` or `name=@file` sends that file. */
function sendsFile(value) {
    return (0,deeds/* read */.LF)(/^(?:[\w-]*=?)[@<]([^;]+)/.exec(value)?.[1]);
}
const choosesHost = (path) => [...(0,deeds/* read */.LF)(path), deeds/* SOME_HOST */.GI];
/** HTTPie takes an optional method, and reads `:3000/x` as localhost. */
function httpie({ operands }) {
    const [url, ...items] = operands.filter((word) => !/^[A-Z]+$/.test(word));
    if (url === undefined)
        return [];
    return [(0,deeds/* network */.Nm)((0,programs_address/* hostOf */.w4)(url)), ...items.flatMap(sendsFile)];
}
/** The URLs among a program's words, or else a host that they do not give. */
function reachesUrls({ call }) {
    const urls = call.argv.filter(programs_address/* isUrl */.gU);
    return urls.length > 0 ? urls.flatMap(deeds/* reach */.gl) : [(0,deeds/* network */.Nm)(core_word/* UNKNOWN */.HV)];
}
const WEB_CLIENTS = {
    curl: {
        about: '-V -h',
        text: `-X --request -u --user -A --user-agent -e --referer -m --max-time -w --write-out -r --range
      -C --continue-at -U --proxy-user -y -Y -z --time-cond -Q --quote -t -P --url --data-raw --form-string
      --connect-timeout --retry --retry-delay --retry-max-time --max-redirs --max-filesize --limit-rate
      --proto --proto-redir --proto-default --oauth2-bearer --aws-sigv4 --ciphers --tls-max --noproxy
      --interface --cert-type --key-type --pass --speed-limit --speed-time --keepalive-time --url-query
      --mail-from --mail-rcpt --request-target --parallel-max --create-file-mode --pinnedpubkey --rate`,
        read: '-T --upload-file -E --cert --key --cacert --capath --netrc-file -b --cookie --etag-compare',
        write: '-o --output --output-dir -D --dump-header -c --cookie-jar --trace --trace-ascii --stderr --etag-save',
        host: '-x --proxy --preproxy --socks4 --socks5 --socks5-hostname --doh-url',
        options: {
            '-d --data --data-binary --data-ascii --data-urlencode --json -F --form -H --header': sendsFile,
            '-K --config': choosesHost,
            '--resolve --connect-to': (value) => /:(127\.0\.0\.1|localhost)(:\d+)?$/.test(value) ? [] : [deeds/* SOME_HOST */.GI],
            '--unix-socket --abstract-unix-socket': (path) => /^\/(var\/)?run\//.test(path) ? [(0,deeds/* system */.qU)('service')] : (0,deeds/* read */.LF)(path),
        },
        does: curl,
    },
    'wget wget2': {
        about: '-V -h',
        text: `-t --tries -T --timeout -w --wait --waitretry -U --user-agent -e --execute -l --level -A --accept
      -R --reject -D --domains -I -X -Q -B -n --header --user --password --http-user --http-password --method
      --post-data --body-data --progress --referer --limit-rate --cut-dirs --read-timeout --connect-timeout
      --retry-on-http-error --secure-protocol`,
        read: '--post-file --body-file --load-cookies --ca-certificate --certificate --private-key',
        write: '-O --output-document -P --directory-prefix -o --output-file -a --append-output --save-cookies',
        options: { '-i --input-file': choosesHost },
        does: wget,
    },
    'http https httpie xh': {
        text: '-a --auth -A --auth-type --timeout -p --print --session --verify',
        write: '-o --output',
        does: httpie,
    },
    'aria2c httrack gdown axel lynx w3m links lftp yt-dlp youtube-dl': {
        write: '-o --out --output -d --dir',
        does: reachesUrls,
    },
    'ab wrk hey oha siege autocannon h2load nghttp websocat wscat lighthouse': {
        does: reachesUrls,
    },
    'wait-on': {
        text: '-t --timeout -i --interval -d --delay -c --config',
        does: ({ operands }) => operands.flatMap((resource) => resource.startsWith('tcp:')
            ? (0,deeds/* reach */.gl)(resource.slice(4).replace(/^\d+$/, ':$&'))
            : (0,deeds/* source */.sP)(resource.replace(/^(https?)-get/, '$1'))),
    },
    'wait-for-it': { text: '-t --timeout', operands: 'host command' },
    'lychee linkchecker markdown-link-check muffet linkinator': {
        does: reachesUrls,
        with: { '--offline': { does: [] } },
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/cloud.js



/** A client of which only the listed subcommands stay on the machine. */
function clientBut(local, usage = tool/* TOOL */.js, more = {}) {
    return {
        commands: { 'version help completion': tool/* REPORTS */.Sk, [local]: usage, ...more },
        otherwise: tool/* CLIENT */.G$,
    };
}
/** `--endpoint-url` and the like name the host; else the settings do. */
function clientAt(option) {
    return {
        text: option,
        does: (args) => {
            const address = args.value(option);
            const files = args.operands.filter((word) => !word.includes('://'));
            return [
                ...(address ? (0,deeds/* reach */.gl)(address) : [deeds/* SOME_HOST */.GI]),
                ...files.flatMap(deeds/* source */.sP),
            ];
        },
    };
}
const CLOUD = {
    aws: {
        text: '--region --profile --output --query --endpoint-url',
        commands: { help: tool/* REPORTS */.Sk, configure: { does: (0,deeds/* writesHome */.Iy)('.aws') } },
        otherwise: clientAt('--endpoint-url'),
    },
    'gcloud gsutil bq az azcopy doctl hcloud linode-cli oci ibmcloud aliyun scw openstack': clientBut('info', tool/* REPORTS */.Sk),
    'heroku flyctl fly railway render cf dokku surge': tool/* CLIENT */.G$,
    'vercel vc netlify wrangler firebase amplify serverless sls sst supabase': clientBut('build dev package types emulators:exec'),
    'cdk cdktf sam': clientBut('synth synthesize build validate ls list'),
    'kubectl oc': {
        text: '-n --namespace --context',
        read: '--kubeconfig',
        commands: {
            'help completion': tool/* REPORTS */.Sk,
            kustomize: { operands: 'source', write: '-o --output' },
            version: { ...tool/* CLIENT */.G$, with: { '--client': { does: [] } } },
            config: { does: (0,deeds/* writesHome */.Iy)('.kube') },
        },
        otherwise: { ...clientAt('-s --server'), source: '-f --filename' },
    },
    helm: {
        text: '-n --namespace --kube-context --set',
        read: '--kubeconfig -f --values',
        commands: {
            'version help env completion': tool/* REPORTS */.Sk,
            'lint template package create show unittest schema': {
                write: '-d --destination --output-dir',
                operands: 'source*',
                host: '--repo',
            },
            'pull push': { write: '-d --destination --untardir', does: reachesUrls },
            repo: {
                commands: { add: { operands: 'text host' }, 'index list': tool/* REPORTS */.Sk },
                otherwise: tool/* CLIENT */.G$,
            },
        },
        otherwise: tool/* CLIENT */.G$,
    },
    'kustomize helm-docs kube-linter kube-score kubebuilder operator-sdk ytt kyverno': tool/* TOOL */.js,
    'kubeconform kubeval helmfile argocd argo flux istioctl linkerd cilium eksctl kops velero': clientBut('lint'),
    'ct cr ah': clientBut('lint list-changed package'),
    'terraform tofu terragrunt': {
        singleDash: true,
        folder: '-chdir',
        ...clientBut('validate show graph providers console', tool/* TOOL */.js, {
            fmt: { operands: 'write*', with: { '-check': { operands: 'read*' } } },
            init: tool/* ONLINE_TOOL */.hE,
        }),
    },
    'tflint terraform-docs terrascan ansible-lint bicep': tool/* TOOL */.js,
    'packer pulumi nomad consul vault infracost': clientBut('fmt validate'),
    'ansible ansible-playbook ansible-galaxy ansible-test salt puppet knife kamal': { ...tool/* ONLINE_TOOL */.hE, with: { '--syntax-check': { does: deeds/* CODE */.Sq } } },
    'stern k9s tsh mc stripe twilio aws-vault databricks balena': tool/* CLIENT */.G$,
    'op doppler infisical bw certbot': tool/* CLIENT */.G$,
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/containers.js


// Even a listing goes through the daemon's socket, which the sandbox hides.
const CONTAINER = (0,deeds/* system */.qU)('container');
const USES_DAEMON = { does: CONTAINER };
const BUILDS = { does: (0,deeds/* systemFromHere */.kc)('container') };
/** `-v SOURCE:TARGET` shows a folder, unless SOURCE names a volume. */
function volume(value) {
    const [from] = (0,deeds/* splitAt */.gI)(value, ':');
    return /^[\w-]+$/.test(from) ? [] : (0,deeds/* read */.LF)(from);
}
function mount(value) {
    return volume(/(?:^|,)(?:source|src)=([^,]*)/.exec(value)?.[1] ?? 'none');
}
function copiedFiles({ operands }) {
    return operands.filter((word) => !word.includes(':')).flatMap(deeds/* read */.LF);
}
const containers_RUNS = {
    singleDash: true,
    read: '--env-file',
    options: { '-v --volume': volume, '--mount': mount },
    does: CONTAINER,
};
const COMMANDS = {
    'build bud bake compose stack kube play': BUILDS,
    'run create exec': containers_RUNS,
    cp: { does: [CONTAINER, copiedFiles] },
    load: { read: '-i --input', does: CONTAINER },
    import: { operands: 'read', does: CONTAINER },
    help: tool/* REPORTS */.Sk,
};
const CONTAINERS = {
    'docker podman buildah nerdctl': {
        about: '-v',
        optionsFirst: true,
        text: '-H --host -c --context -l --log-level',
        read: '--config',
        commands: {
            ...COMMANDS,
            'buildx builder image container': {
                commands: COMMANDS,
                otherwise: USES_DAEMON,
            },
        },
        otherwise: USES_DAEMON,
    },
    'docker-compose podman-compose buildctl earthly dagger skaffold tilt devcontainer act': BUILDS,
    'pack vagrant molecule snapcraft flatpak-builder mkosi': BUILDS,
    'kind k3d minikube': { ...USES_DAEMON, read: '--config' },
    'dockerd containerd ctr crictl runc crun k3s microk8s lxc lxd incus virsh multipass': USES_DAEMON,
    'colima lima limactl apptainer singularity dive criu firecracker': USES_DAEMON,
    'qemu-system-x86_64 qemu-system-i386 qemu-system-aarch64 qemu-system-arm qemu-system-riscv64': tool/* TOOL */.js,
    'skopeo crane oras regctl cosign notation ko apko melange': (0,tool/* toolWith */.p9)({ 'version help': tool/* REPORTS */.Sk }, { otherwise: tool/* CLIENT */.G$, bare: tool/* REPORTS */.Sk }),
    'qemu-img': { operands: 'text write*', text: '-f -O -o -b -F' },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/databases.js



const HOST = '-h --host';
const SHELL_ESCAPE = /^[ \t]*(?:\\!|\.shell\s|\.system\s|system\s)(.*)/gm;
function hostIn(args, server) {
    const words = [
        ...args.operands,
        ...args.options.map(({ value }) => value ?? ''),
    ];
    const url = words.find(programs_address/* isUrl */.gU);
    if (url)
        return /:\/\/(\/|$)/.test(url) ? 'localhost' : (0,programs_address/* hostOf */.w4)(url);
    const variable = server.hostVariable && args.call.variable(server.hostVariable);
    const name = args.value(HOST) ??
        words
            .map((word) => /^(?:\w+=\S+ )*host=(\S+)/.exec(word)?.[1])
            .find(Boolean) ??
        // Where the environment is not known, the variable is taken to be unset.
        (variable && /^[\w.-]+$/.test(variable) ? variable : 'localhost');
    if (name.startsWith('/'))
        return 'localhost';
    return (0,programs_address/* hostOf */.w4)(name, args.value(server.portOption) ?? server.port);
}
/** The clients can start a shell, from a command or from their input. */
function shellEscapes(args) {
    const texts = [
        ...args.values('-c --command -e --execute -cmd'),
        ...args.operands,
        args.call.stdin ?? '',
    ];
    return texts.flatMap((text) => [...text.matchAll(SHELL_ESCAPE)].flatMap((match) => (0,deeds/* runScript */.j3)(match[1])));
}
function client(server, usage) {
    return {
        ...usage,
        text: `${HOST} ${server.portOption} ${usage.text ?? ''}`,
        does: [(args) => [(0,deeds/* network */.Nm)(hostIn(args, server))], shellEscapes],
    };
}
const POSTGRES = { port: 5432, portOption: '-p --port', hostVariable: 'PGHOST' };
const POSTGRES_OPTIONS = '-U --username -d --dbname -c --command -v --set -F -O';
const DATABASES = {
    'psql pg_isready pg_restore pgbench createdb dropdb createuser dropuser vacuumdb': client(POSTGRES, {
        text: POSTGRES_OPTIONS,
        read: '-f --file',
        write: '-o --output',
    }),
    'pg_dump pg_dumpall': client(POSTGRES, {
        text: POSTGRES_OPTIONS,
        write: '-f --file',
    }),
    'mysql mariadb mysqladmin mariadb-admin mysqldump mariadb-dump mysqlimport': client({ port: 3306, portOption: '-P --port', hostVariable: 'MYSQL_HOST' }, {
        text: '-u --user -D --database -e --execute -S',
        attached: '-p',
        write: '--result-file',
    }),
    'redis-cli valkey-cli redis-benchmark': client({ port: 6379, portOption: '-p' }, { text: '-a -n -u', write: '--rdb' }),
    'mongo mongosh mongodump mongorestore mongoimport mongoexport': client({ port: 27017, portOption: '--port' }, { text: '-u -p --eval --uri', write: '-o --out' }),
    'clickhouse-client': client({ port: 9000, portOption: '--port' }, { text: '-q --query' }),
    'sqlite3 duckdb': {
        singleDash: true,
        text: '-cmd -c -separator -init',
        does: [
            shellEscapes,
            (args) => (args.has('-readonly') ? [] : (0,deeds/* write */.M9)(args.operands[0])),
        ],
    },
    'initdb pg_ctl postgres': {
        write: '-D --pgdata -l --log',
        text: '-o',
        does: deeds/* CODE */.Sq,
    },
    'mysqld mariadbd mysqld_safe redis-server valkey-server mongod memcached etcd': { write: '--datadir --dbpath --dir --data-dir --logpath', does: deeds/* CODE */.Sq },
    'dbmate goose migrate sqlx diesel atlas dbt sqitch': tool/* TOOL */.js,
    'sqlcmd sqlplus cqlsh influx etcdctl kcat snowsql cockroach': tool/* CLIENT */.G$,
};

// EXTERNAL MODULE: ./.cache/compiled/programs/families/destroyers.js
var destroyers = __webpack_require__(5605);
;// CONCATENATED MODULE: ./.cache/compiled/programs/families/dotnet.js


const NUGET = {
    source: '-s --source --add-source -Source',
    write: '--packages --tool-path -OutputDirectory',
    does: (0,deeds/* installs */.ps)('nuget'),
};
const DOTNET = {
    dotnet: (0,tool/* toolWith */.p9)({
        'restore add': NUGET,
        'tool workload': (0,tool/* toolWith */.p9)({ 'install update restore': NUGET }),
        nuget: (0,tool/* toolWith */.p9)({ 'push delete': NUGET }),
        'test vstest': (0,tool/* toolWriting */.$l)('--results-directory'),
    }, { queries: '--info --list-sdks --list-runtimes' }),
    nuget: (0,tool/* toolWith */.p9)({ 'restore install update push': NUGET }),
    'mono mcs csc fsc xbuild reportgenerator coverlet docfx dotnet-coverage dotnet-format csharpier': tool/* TOOL */.js,
};

// EXTERNAL MODULE: ./.cache/compiled/programs/families/files.js
var files = __webpack_require__(9676);
;// CONCATENATED MODULE: ./.cache/compiled/programs/families/forges.js


function reachGitHub(args) {
    const host = args.value('--hostname') ?? 'github.com';
    return host === 'github.com' ? [(0,deeds/* network */.Nm)('github')] : (0,deeds/* reach */.gl)(host);
}
const CALLS = { does: reachGitHub };
const DOWNLOADS = { write: '-D --dir -O --output', does: reachGitHub };
const GITHUB_TOOL = {
    ...tool/* TOOL */.js,
    does: [(0,deeds/* network */.Nm)('github'), deeds/* CODE */.Sq],
};
function callsBut(commands) {
    return { commands, otherwise: CALLS };
}
const FORGES = {
    'gh hub': {
        text: '-R --repo --hostname -t --title -b --body -f --raw-field -q --jq -H -X',
        read: '--body-file --notes-file --input',
        ...callsBut({
            'help version completion': tool/* REPORTS */.Sk,
            'config alias': {
                commands: { 'get list': tool/* REPORTS */.Sk },
                otherwise: { does: (0,deeds/* writesHome */.Iy)('.config/gh') },
            },
            auth: callsBut({ 'setup-git': { does: (0,deeds/* writesHome */.Iy)('.gitconfig') } }),
            'release run': callsBut({
                download: DOWNLOADS,
                'create upload': { ...CALLS, operands: 'text read*' },
            }),
            gist: callsBut({ create: { ...CALLS, operands: 'read*' } }),
            repo: callsBut({
                clone: { does: [reachGitHub, ({ operands }) => (0,deeds/* write */.M9)(operands[1])] },
            }),
        }),
    },
    'glab tea jira jf jfrog sentry-cli datadog-ci buildkite-agent circleci': tool/* CLIENT */.G$,
    'codecov codecovcli coveralls goveralls sonar-scanner snyk fossa chromatic percy': tool/* CLIENT */.G$,
    'cloudsmith package_cloud anaconda smokeshow crowdin tx wlc cc-test-reporter bencher codspeed': tool/* CLIENT */.G$,
    'claude codex gemini aider copilot opencode': tool/* CLIENT */.G$,
    'semantic-release release-it release-please release-plz conventional-github-releaser changelogithub ghr github-release reviewdog danger renovate gh-pages ghp-import scorecard': GITHUB_TOOL,
    goreleaser: (0,tool/* toolWith */.p9)({
        release: { ...GITHUB_TOOL, with: { '--snapshot': { does: tool/* TOOL */.js.does } } },
    }),
    'git-cliff git-chglog conventional-changelog standard-version commitlint gitlint cz': tool/* TOOL */.js,
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/git.js




const GITHUB = (0,deeds/* network */.Nm)('github');
const RUNS_VALUE = /^(core\.(pager|editor|sshcommand|fsmonitor|askpass|gitproxy)|sequence\.editor|diff\.external|pager\..+|gpg\.(.+\.)?program|.+\.(textconv|command|cmd|driver|clean|smudge|process|uploadpack|receivepack))$/i;
const CONFIG_QUERIES = '--get --get-all --get-regexp --get-urlmatch --get-color --get-colorbool -l --list';
const TRANSFER_OPTIONS = '--depth --deepen --shallow-since --shallow-exclude --filter -j --jobs -o --push-option --server-option --refmap';
const TRANSFER_PROGRAMS = '--upload-pack --receive-pack --exec';
/** What git would later run, given this setting. */
function settingEffects(key, value) {
    if (/^core\.hookspath$/i.test(key)) {
        return value === '/dev/null' ? [] : (0,deeds/* runCode */.Bx)(value);
    }
    if (/^(alias\.|credential\.(.+\.)?helper$)/i.test(key)) {
        return value.startsWith('!') ? (0,deeds/* runScript */.j3)(value.slice(1)) : [];
    }
    return RUNS_VALUE.test(key) && value !== '' ? (0,deeds/* runScript */.j3)(value) : [];
}
function change(args) {
    const places = args.values('--git-dir --work-tree');
    return (places.length > 0 ? places : ['.']).flatMap(deeds/* write */.M9);
}
const setting = (pair) => settingEffects(...(0,deeds/* splitAt */.gI)(pair, '='));
function configure(args) {
    const [verb = ''] = args.operands;
    const hasVerb = /^(get|list|set|unset|(rename|remove)-section)$/.test(verb);
    const [key = '', value] = args.operands.slice(hasVerb ? 1 : 0);
    const changes = hasVerb
        ? !/^(get|list)$/.test(verb)
        : args.has('--unset --unset-all --remove-section -e --edit') ||
            (value !== undefined && !args.has(CONFIG_QUERIES));
    if (!changes)
        return [];
    let file = args.value('-f --file') ?? '.';
    if (args.has('--global'))
        file = args.inHome('.gitconfig');
    if (args.has('--system'))
        file = '/etc/gitconfig';
    return [...(0,deeds/* write */.M9)(file), ...settingEffects(key, value ?? '')];
}
/** A remote's name stands for the repository's own forge. */
function repository(address) {
    if (address === undefined)
        return [GITHUB];
    if (address.startsWith('ext::'))
        return (0,deeds/* runScript */.j3)(address.slice(5));
    if ((0,programs_address/* isUrl */.gU)(address))
        return (0,deeds/* reach */.gl)(address);
    const host = (0,programs_address/* remoteOf */.e1)(address);
    if (host)
        return [(0,deeds/* network */.Nm)(host)];
    const local = (0,deeds/* source */.sP)(address);
    return local.length > 0 ? local : [GITHUB];
}
function talksToRemote(args) {
    return repository(args.value('--repo --remote') ?? args.operands[0]);
}
function push(args) {
    return talksToRemote(args).flatMap((effect) => effect.kind === 'read' ? (0,deeds/* write */.M9)(effect.path) : [effect]);
}
function clone({ operands: [address, folder] }) {
    if (address === undefined)
        return [];
    const isPath = !address.includes(':') && !address.includes(core_word/* UNKNOWN */.HV);
    return [
        ...(isPath ? (0,deeds/* read */.LF)(address) : repository(address)),
        ...(0,deeds/* write */.M9)(folder ?? '.'),
    ];
}
const CHANGES = { does: change };
const git_READS = { write: '--output' };
const FETCHES = {
    text: TRANSFER_OPTIONS,
    script: TRANSFER_PROGRAMS,
    does: [talksToRemote, change],
};
/** Lists when it has no operand or one of these options; else it changes. */
function listsOr(listing, text) {
    return {
        text,
        read: '-F --file',
        does: (args) => args.operands.length === 0 || args.has(listing) ? [] : change(args),
    };
}
function withLocalRest(commands) {
    return { commands, otherwise: CHANGES };
}
const git_COMMANDS = {
    'status log show diff shortlog whatchanged blame annotate describe range-diff': git_READS,
    'rev-parse rev-list ls-files ls-tree cat-file show-ref show-branch for-each-ref': git_READS,
    'merge-base name-rev cherry diff-tree diff-index diff-files count-objects fsck': git_READS,
    'check-ignore check-attr check-ref-format check-mailmap verify-commit verify-tag': git_READS,
    'version help var hash-object patch-id stripspace interpret-trailers merge-tree': git_READS,
    'fast-export verify-pack reflog': git_READS,
    grep: {
        text: '-e -A -B -C',
        options: { '--open-files-in-pager': deeds/* runScript */.j3 },
    },
    'add stage rm mv restore reset checkout switch merge revert cherry-pick am': CHANGES,
    'update-index update-ref symbolic-ref read-tree write-tree commit-tree mktree': CHANGES,
    'gc prune repack pack-refs notes replace rerere sparse-checkout fast-import': CHANGES,
    'filter-repo commit-graph merge-file update-server-info mergetool': CHANGES,
    commit: {
        text: '-m --message -C -c --author --date --trailer --fixup --squash',
        read: '-F --file -t --template',
        does: change,
    },
    tag: listsOr('-l --list -v --contains --points-at --merged', '-m --message -u --sort --format'),
    branch: listsOr('-l --list -r -a --contains --points-at --merged', '--sort --format'),
    stash: {
        ...withLocalRest({ 'list show': tool/* REPORTS */.Sk }),
        text: '-m',
        bare: CHANGES,
    },
    apply: { write: '--directory', operands: 'read*', does: change },
    clean: {
        text: '-e --exclude',
        does: (args) => (0,deeds/* remove */.TF)(`${args.value('--work-tree') ?? '.'}/${core_word/* ANY_DESCENDANT */.L3}`),
        with: { '-n --dry-run': { does: [] } },
    },
    init: {
        text: '-b --initial-branch --template --object-format',
        write: '--separate-git-dir',
        does: ({ operands }) => (0,deeds/* write */.M9)(operands[0] ?? '.'),
    },
    config: { text: '-f --file --type --default --blob', does: configure },
    'checkout-index': { write: '--prefix', does: change },
    'format-patch': { write: '-o --output-directory --output' },
    archive: {
        text: '--format --prefix --remote',
        write: '-o --output',
        with: { '--remote': { does: talksToRemote } },
    },
    bundle: { commands: { create: { operands: 'write' } }, otherwise: tool/* REPORTS */.Sk },
    worktree: withLocalRest({
        list: tool/* REPORTS */.Sk,
        add: { text: '-b -B --reason', operands: 'write' },
        move: { operands: 'remove write' },
        remove: { operands: 'remove' },
    }),
    rebase: { text: '-s -X --onto', script: '-x --exec', does: change },
    difftool: { script: '-x --extcmd' },
    bisect: withLocalRest({ run: { operands: 'command' } }),
    'filter-branch': {
        script: '--setup --env-filter --tree-filter --index-filter --parent-filter --msg-filter',
        does: change,
    },
    'fetch pull': FETCHES,
    'ls-remote': { ...FETCHES, does: talksToRemote },
    push: { ...FETCHES, text: `${TRANSFER_OPTIONS} --repo`, does: push },
    clone: {
        text: `${TRANSFER_OPTIONS} -b --branch --origin --template --revision`,
        read: '--reference --reference-if-able',
        write: '--separate-git-dir',
        script: '-u --upload-pack',
        options: { '-c --config': setting },
        does: clone,
    },
    remote: withLocalRest({
        'get-url': tool/* REPORTS */.Sk,
        'update prune': { does: GITHUB },
        show: {
            does: (args) => args.operands.length > 0 && !args.has('-n') ? [GITHUB] : [],
        },
        add: {
            does: change,
            with: { '-f --fetch': { does: (args) => repository(args.operands[1]) } },
        },
    }),
    submodule: withLocalRest({
        'status summary': tool/* REPORTS */.Sk,
        update: { does: [GITHUB, change], with: { '-N --no-fetch': CHANGES } },
        add: { text: '-b --branch --name --depth', does: clone },
        foreach: {
            verbatimFrom: 0,
            does: ({ operands }) => (0,deeds/* runScript */.j3)(operands.join(' ')),
        },
    }),
    subtree: {
        ...withLocalRest({ 'add pull': FETCHES, push: { does: push } }),
        text: '-P --prefix -m --message',
    },
    lfs: withLocalRest({
        'ls-files status env version': tool/* REPORTS */.Sk,
        'fetch pull push clone lock unlock locks': { does: GITHUB },
        install: {
            does: (args) => (0,deeds/* write */.M9)(args.has('--local') ? '.' : args.inHome('.gitconfig')),
        },
    }),
    'credential credential-store': {
        does: (args) => (0,deeds/* read */.LF)(args.inHome('.git-credentials')),
    },
    'send-email svn p4 request-pull imap-send': tool/* CLIENT */.G$,
    maintenance: withLocalRest({ 'start register': { does: (0,deeds/* system */.qU)('service') } }),
};
const GIT = {
    git: {
        optionsFirst: true,
        text: '--namespace --config-env --git-dir --work-tree',
        folder: '-C',
        options: { '-c': setting, '--exec-path': deeds/* runCode */.Bx },
        commands: git_COMMANDS,
    },
    'hg svn fossil bzr jj': {
        commands: {
            'status st log diff id identify root info cat': tool/* REPORTS */.Sk,
            'add commit ci revert purge': CHANGES,
        },
        otherwise: {
            does: ({ operands }) => operands.some(programs_address/* isUrl */.gU) ? operands.flatMap(deeds/* source */.sP) : [deeds/* SOME_HOST */.GI],
        },
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/go.js


function download({ call }) {
    return call.variable('GOPROXY') === 'off' ? [] : [(0,deeds/* network */.Nm)('go')];
}
/** Only a package with a version is fetched for certain. */
function fetchesVersions(args) {
    const versioned = args.operands.some((word) => word.includes('@'));
    return versioned ? [...download(args), deeds/* CODE */.Sq] : [deeds/* CODE */.Sq];
}
function runPackage(args) {
    const [name = ''] = args.operands;
    if (name.includes('@'))
        return [...download(args), deeds/* CODE */.Sq];
    return /^\.{0,2}\//.test(name) ? (0,deeds/* runCode */.Bx)(name) : [deeds/* CODE */.Sq];
}
const go_DOWNLOADS = { does: download };
const go_BUILDS = {
    text: '-tags -ldflags -gcflags -asmflags -run -bench -timeout -count -p -mod -coverpkg -covermode -cpu -fuzz -skip',
    write: '-o -coverprofile -cpuprofile -memprofile -blockprofile -mutexprofile -trace -outputdir',
    options: { '-exec -toolexec': deeds/* runScript */.j3 },
    does: deeds/* CODE */.Sq,
};
const GO = {
    go: {
        singleDash: true,
        folder: '-C',
        commands: {
            'build test vet generate fix tool clean work fmt': go_BUILDS,
            run: { ...go_BUILDS, verbatimFrom: 0, does: runPackage },
            install: { ...go_BUILDS, does: fetchesVersions },
            get: go_DOWNLOADS,
            mod: (0,tool/* toolWith */.p9)({ 'download tidy vendor': go_DOWNLOADS }),
            list: { with: { '-u -versions': go_DOWNLOADS } },
            env: { with: { '-w -u': { does: (0,deeds/* writesHome */.Iy)('.config/go') } } },
            'version doc help telemetry': tool/* REPORTS */.Sk,
        },
    },
    'gofmt goimports gofumpt golines': {
        singleDash: true,
        text: '-r -local',
        operands: 'read*',
        with: { '-w': { operands: 'write*' } },
    },
    'golangci-lint': (0,tool/* fixer */.ZN)('--fix', '-c'),
    'staticcheck golint revive errcheck gosec ineffassign misspell gocyclo deadcode gci': tool/* TOOL */.js,
    'gotestsum ginkgo richgo tparse go-junit-report gocov gocover-cobertura benchstat': (0,tool/* toolWriting */.$l)('--junitfile --jsonfile'),
    'mage mockgen mockery stringer wire swag sqlc controller-gen oapi-codegen go-licenses': tool/* TOOL */.js,
    'tinygo gox gomobile addlicense gopls promu goyacc gotip gotestfmt gocovmerge apidiff gorelease': tool/* TOOL */.js,
    'protoc-gen-go protoc-gen-go-grpc go-md2man moq go-bindata goconst go-acc gomplate go-fuzz-build': tool/* TOOL */.js,
    xcaddy: (0,tool/* toolWith */.p9)({ build: { does: [download, deeds/* CODE */.Sq] } }),
    govulncheck: { does: [(0,deeds/* network */.Nm)('go', 'vuln.go.dev'), deeds/* CODE */.Sq] },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/inline-code.js
// Reads `node -e`, `python -c` and their kin for what their text shows. It is
// no parser: the sandbox holds whatever the text keeps out of sight.





const STRING = /"((?:[^"\\\n]+|\\.)*)"?|'((?:[^'\\\n]+|\\.)*)'?/g;
const TEMPLATE = /`([^`$]*)[^`]*`?/g;
const EVALUATES = /(?<![\w.])(eval|exec|Function)\s*\(\s*['"]/;
const CHANGES_FILES = /\b(rm(tree|dir|_rf?|_f)?|remove\w*|unlink|delete|rename|move|mv|copy\w*|cp(_r)?|truncate|chmod|chown|symlink|mkdirs?|makedirs|mkdir_p|touch|write_?(file|text|bytes|textfile)|appendFile|createWriteStream|file_put_contents|File\.write)(Sync)?\b/i;
const WRITE_MODE = /^([wax][bt+]{0,2}|r[bt]?\+|>>?.*)$/;
const OUTSIDE_START = /^(\.\.\/|~(\/|$)|\/(bin|boot|dev|etc|home|lib\w*|media|mnt|opt|proc|root|run|sbin|snap|srv|sys|usr|var|Users|Library|System|Applications)(\/|$))/;
const NAMES_HOME = /\b(homedir\(|Path\.home\(|Dir\.home\b|(environ|getenv|env|ENV)(\.get)?[.[({]['"]?HOME\b)/;
const REMOVES_PATH = /\b(rmtree|rm|rmSync|rmdirSync|rm_rf?|unlink|unlinkSync|os\.remove|remove_tree|chdir)[( ]\s?['"`](\/[^'"`\s]{0,200}|\.\.)['"`]/g;
const HARMLESS = /^\/(dev\/(null|std\w+|u?random|zero|shm)|var\/tmp)(\/|$)/;
function outsidePathsOf(code, strings, args) {
    const { call } = args;
    const ownFolders = ['GITHUB_WORKSPACE', 'RUNNER_TEMP'].flatMap((name) => call.variable(name) || []);
    const isOutside = (path) => {
        const start = path.startsWith('/') ? '/' : (call.variable('PWD') ?? core_word/* UNKNOWN */.HV);
        const full = external_node_path_.posix.join(start, path);
        if (HARMLESS.test(full) || (0,paths/* isWithin */.U)(full, '/tmp'))
            return false;
        return !ownFolders.some((folder) => (0,paths/* isWithin */.U)(full, folder));
    };
    const named = strings
        .map((text) => text.replace(/^[<>]+\s*/, ''))
        .filter((text) => OUTSIDE_START.test(text) && !/\s/.test(text))
        .map((path) => (path[0] === '~' ? args.inHome(path.slice(2)) : path));
    const removed = [...code.matchAll(REMOVES_PATH)].map((match) => match[2] ?? '');
    const home = NAMES_HOME.test(code) ? [args.inHome(core_word/* UNKNOWN */.HV)] : [];
    return [...new Set([...named, ...removed, ...home])].filter(isOutside);
}
function hostsOf(strings) {
    const hosts = strings.filter(programs_address/* isUrl */.gU).map((url) => (0,programs_address/* hostOf */.w4)(url));
    if (hosts.length > 0)
        return [...new Set(hosts)];
    const isLocal = strings.some((text) => /^(localhost|127\.0\.0\.1)$/.test(text));
    return [isLocal ? 'localhost' : core_word/* UNKNOWN */.HV];
}
function inlineCode(language, code, args) {
    const cannotPlace = (why) => (0,deeds/* unknown */.L5)('code', `the code given to ${args.program} ${why}`);
    if (code.includes(core_word/* UNKNOWN */.HV) && (0,core_word/* knownParts */.s8)(code).join('').trim() === '') {
        return [cannotPlace('is computed')];
    }
    // Its arguments are strings that it can use, and `eval` makes code of any.
    const strings = language.editsOperands ? [] : [...args.operands];
    const evaluates = EVALUATES.test(code);
    const bare = code.replace(STRING, (_, double, single) => {
        const text = double ?? single;
        strings.push(text);
        return evaluates || language.interpolation?.test(text) ? ` ${text} ` : '""';
    });
    for (const [, text = ''] of bare.matchAll(TEMPLATE))
        strings.push(text);
    // Options name modules too, as in `perl -MLWP::Simple`.
    const loaded = args.values('-M -m').join(' ');
    const shows = (inCode, withStrings) => inCode.test(`${loaded}\n${bare}`) ||
        withStrings?.test(code.replaceAll('\\', '')) === true;
    const effects = [deeds/* CODE */.Sq];
    if (shows(language.launches, language.launchesByName)) {
        effects.push(cannotPlace('starts a process'));
    }
    if (shows(language.connects, language.connectsByName)) {
        effects.push({ kind: 'network', hosts: hostsOf(strings) });
    }
    const paths = outsidePathsOf(code, strings, args);
    if (paths.length === 0)
        return effects;
    const writes = CHANGES_FILES.test(bare) ||
        (/open\b/i.test(bare) && strings.some((text) => WRITE_MODE.test(text)));
    const known = paths.filter((path) => !path.includes(core_word/* UNKNOWN */.HV));
    if (!writes || known.length < paths.length) {
        effects.push(cannotPlace('names a path outside the workspace'));
    }
    return [...effects, ...known.flatMap(writes ? deeds/* write */.M9 : deeds/* read */.LF)];
}
/** An interpreter runs its inline code, else a file, else its input. */
function interpreter(language, inlineOptions) {
    return (args) => {
        const inline = args.values(inlineOptions);
        if (inline.length > 0)
            return inlineCode(language, inline.join('\n'), args);
        const [file = '-'] = args.operands;
        if (file !== '-' && file !== '/dev/stdin')
            return (0,deeds/* runCode */.Bx)(file);
        const { stdin } = args.call;
        return stdin === undefined ? [deeds/* CODE */.Sq] : inlineCode(language, stdin, args);
    };
}

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/interpreters.js


const PERL = {
    editsOperands: true,
    launches: /(?<![\w$@%/|-])(system|exec)\s*[("$@q]|\b(qx|fork|syscall)\b\W|(?<![^\s=(;{,.])`[^`]*`|IPC::/,
    launchesByName: /\bopen\b[^;]{0,200}?["'](-?\||[^"']{0,200}\|-?["'])/,
    connects: /\b(LWP|HTTP::Tiny|IO::Socket|Net::\w|socket\s*\()/,
};
const RUBY = {
    editsOperands: true,
    launches: /(?<![\w$@/|-])(system|exec|spawn|popen\w*)\s*[("']|\bfork\b|`[^`]*`|%x\W|\b(Open3|PTY)\b/,
    connects: /\b(Net::\w|TCPSocket|UDPSocket|Socket\.tcp|URI\.open)/,
    interpolation: /#\{/,
};
const PHP = {
    launches: /\b(system|exec|shell_exec|passthru|popen|proc_open|pcntl_exec)\s*\(|`[^`]*`/,
    connects: /\b(curl_init|fsockopen|stream_socket_client|socket_connect)\s*\(/,
    connectsByName: /\b(file_get_contents|fopen|copy|readfile|file)\s*\(\s*['"](http|ftp)/,
};
/** For the languages that are rarely inline: the names that most of them use. */
const ANY_LANGUAGE = {
    launches: /\b(system2?|exec|execute|spawn|popen|shell|cmd|run|call-process|ProcessBuilder)\b/,
    connects: /\b(socket|download|install\.packages|install_\w+|Pkg\.\w+|url|http)\b/i,
};
/** With `-e`, the operands are files that the code reads, or edits under `-i`. */
function lineEditor(language, inline) {
    return [
        interpreter(language, inline),
        (args) => args.operands
            .slice(args.has(inline) ? 0 : 1)
            .flatMap(args.has('-i') ? deeds/* write */.M9 : deeds/* read */.LF),
    ];
}
function language(inline) {
    return {
        singleDash: true,
        verbatimFrom: 0,
        text: inline,
        does: interpreter(ANY_LANGUAGE, inline),
    };
}
const INTERPRETERS = {
    perl: {
        about: '-v -V',
        verbatimFrom: 0,
        text: '-e -E -I',
        attached: '-i -M -m -F -x -C -d -V',
        does: lineEditor(PERL, '-e -E'),
    },
    'ruby jruby truffleruby': {
        about: '-v',
        verbatimFrom: 0,
        text: '-e -I -r -E',
        attached: '-i -F -W -x',
        folder: '-C',
        does: lineEditor(RUBY, '-e'),
        with: { '-S': { operands: 'tool', does: [] } },
    },
    php: {
        about: '-v -m -i --ini',
        verbatimFrom: 0,
        text: '-r -R -B -E -d -c -t -S',
        code: '-f',
        does: interpreter(PHP, '-r -R -B -E'),
        with: { '-l': { operands: 'read*', does: [] }, '-S -f': { does: deeds/* CODE */.Sq } },
    },
    'lua luajit rscript r julia groovy elixir racket': language('-e --eval'),
    'tclsh wish expect guile': language('-c'),
    'emacs sbcl octave erl': language('--eval -eval'),
    'escript runghc runhaskell jshell': { verbatimFrom: 0, operands: 'code' },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/javascript-tools.js


const REGISTRY = { does: (0,deeds/* installs */.ps)('npm') };
/** Tools that a project installs for itself, so `npx` need not fetch them. */
const JAVASCRIPT_TOOLS = {
    'tsc tsgo vue-tsc svelte-check tsd tstyche attw publint api-extractor flow': (0,tool/* toolWriting */.$l)('--declarationDir --tsBuildInfoFile'),
    'jest vitest mocha _mocha ava tap tape uvu jasmine karma qunit borp wtr web-test-runner': { ...(0,tool/* toolWriting */.$l)('--outputFile --coverageDirectory'), flags: '-o' },
    'cucumber-js testcafe wdio nightwatch stryker detox jest-it-up test-storybook': tool/* TOOL */.js,
    'webpack webpack-cli rollup rolldown vite esbuild parcel tsup tsdown unbuild rspack': (0,tool/* toolWriting */.$l)('--file --dir --dist-dir'),
    'rsbuild swc babel browserify terser uglifyjs ncc microbundle nexe gulp grunt': (0,tool/* toolWriting */.$l)('-d'),
    'next nuxt nuxi astro gatsby remix react-scripts ng nest vue-cli-service svelte-kit': tool/* TOOL */.js,
    'ember expo react-native electron electron-builder electron-forge tauri cap napi': tool/* TOOL */.js,
    'storybook docusaurus vitepress vuepress eleventy typedoc jsdoc hexo docsify': tool/* TOOL */.js,
    'sass lessc stylus postcss tailwindcss autoprefixer svgo lightningcss': tool/* TOOL */.js,
    'knip depcheck madge dependency-cruiser depcruise syncpack sherif size-limit bundlesize': tool/* TOOL */.js,
    'cspell markdownlint-cli2 remark textlint htmlhint html-validate jshint lockfile-lint': tool/* TOOL */.js,
    'license-checker editorconfig-checker ls-lint secretlint spectral redocly ajv': tool/* TOOL */.js,
    'husky lint-staged lefthook simple-git-hooks patch-package wireit hereby just-scripts': tool/* TOOL */.js,
    'npm-run-all run-s run-p turbo nx rush moon lage nodemon pm2 serve http-server': tool/* TOOL */.js,
    'node-gyp prebuildify cmake-js graphql-codegen openapi-typescript drizzle-kit knex': tool/* TOOL */.js,
    'sequelize typeorm prisma hardhat truffle semver json5 js-yaml envinfo istanbul': tool/* TOOL */.js,
    'eslint eslint_d oxlint stylelint tslint standard xo markdownlint': (0,tool/* fixer */.ZN)('--fix', '-c --ext --ignore-path --ignore-pattern --rule -f --format'),
    prettier: (0,tool/* fixer */.ZN)('--write -w', '--ignore-path --plugin --log-level'),
    'biome rome': (0,tool/* fixer */.ZN)('--write --fix --apply', '--config-path'),
    'oxfmt dprint': (0,tool/* formatter */.X9)('--check'),
    'rimraf del-cli premove': { operands: 'remove*' },
    mkdirp: { operands: 'write*' },
    shx: { operands: 'command' },
    'nyc c8': {
        text: '-r --reporter -x --exclude -n --include --lines --branches --functions --statements',
        write: '-o --report-dir --reports-dir --temp-dir --temp-directory',
        operands: 'tool',
    },
    'dotenv dotenvx env-cmd': { read: '-e -f', text: '-v -c', operands: 'tool' },
    concurrently: {
        text: '-n --names -c --prefix-colors -p --prefix -s --success -m',
        does: ({ operands }) => operands.map((text) => /^(npm|pnpm|yarn|bun):/.test(text) ? deeds/* CODE */.Sq : { kind: 'script', text }),
    },
    'start-server-and-test start-test browserslist cpy cpx copyfiles ncp tsc-alias vp tree-sitter': tool/* TOOL */.js,
    'doctoc imagemin sort-package-json type-coverage ts-prune tsc-watch auto-changelog webpack-dev-server bundlewatch': tool/* TOOL */.js,
    'rescript elm-test spago purs prebuild es-check  asc svelte-package': tool/* TOOL */.js,
    playwright: (0,tool/* toolWith */.p9)({
        install: {
            does: (0,deeds/* network */.Nm)('playwright'),
            with: {
                '--with-deps': { does: [(0,deeds/* network */.Nm)('playwright'), (0,deeds/* system */.qU)('package')] },
            },
        },
        'install-deps': { does: (0,deeds/* system */.qU)('package') },
    }),
    cypress: (0,tool/* toolWith */.p9)({
        install: { does: (0,deeds/* network */.Nm)('download.cypress.io', 'cdn.cypress.io') },
        run: { ...tool/* TOOL */.js, with: { '--record': tool/* ONLINE_TOOL */.hE } },
    }),
    puppeteer: (0,tool/* toolWith */.p9)({ 'browsers install': tool/* CLIENT */.G$ }),
    'lerna changeset': (0,tool/* toolWith */.p9)({ 'publish bootstrap add': REGISTRY }),
    'vsce ovsx web-ext': (0,tool/* toolWith */.p9)({ 'publish sign': tool/* ONLINE_TOOL */.hE }),
    'npm-check-updates ncu taze audit-ci': REGISTRY,
    'pkg-pr-new jsr lhci eas': tool/* ONLINE_TOOL */.hE,
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/javascript.js






const JAVASCRIPT = {
    launches: /\b(Bun\.(spawn\w*|\$)|Deno\.(run|Command)|process\.(binding|kill))|\$`/,
    launchesByName: /['"`](node:)?(child_process|execa|shelljs|zx|cross-spawn)['"`]|\bchild_process\./,
    connects: /(?<![\w$])(fetch|WebSocket|XMLHttpRequest)\s*\(|\b(https?|net|tls)\.(get|request|connect|createConnection)\(/,
    connectsByName: /(require\(|import\(|from )\s*['"`](node:)?(https?|http2|net|tls|dns|dgram|axios|got|undici|node-fetch)['"`]/,
};
const INLINE = '-e --eval -p --print -pe';
const NPM = (0,deeds/* network */.Nm)('npm');
/** Packages whose program has another name. */
const PROGRAMS = new Map([
    ['typescript', 'tsc'],
    ['@playwright/test', 'playwright'],
    ['@biomejs/biome', 'biome'],
    ['@changesets/cli', 'changeset'],
    ['@angular/cli', 'ng'],
    ['@vscode/vsce', 'vsce'],
    ['@commitlint/cli', 'commitlint'],
    ['@arethetypeswrong/cli', 'attw'],
    ['markdownlint-cli', 'markdownlint'],
]);
const RUNTIME_TOOLS = /^(tsx|ts-node|jiti|zx|cross-env|commitlint|wait-on|node|npm)$/;
function isProjectTool(name) {
    return (RUNTIME_TOOLS.test(name) || (0,grammar/* lookUp */.TE)(JAVASCRIPT_TOOLS, name) !== undefined);
}
/** `npx`: it runs the project's own copy if there is one, and else fetches. */
function javascript_runPackage(args, alwaysFetches = false) {
    const [given, ...rest] = args.operands;
    const spec = given?.replace(/(?<=.)@.*/s, '');
    const name = spec === undefined ? undefined : (PROGRAMS.get(spec) ?? spec);
    const isPath = name !== undefined && /^\.{0,2}\//.test(name);
    const fetches = alwaysFetches ||
        args.has('-y --yes -p --package') ||
        spec !== given ||
        (name !== undefined && !isPath && !isProjectTool(name));
    const mayFetch = !args.has('--no --no-install --offline');
    const runs = name === undefined || (name.includes('/') && !isPath)
        ? [deeds/* CODE */.Sq]
        : (0,deeds/* runTool */.qI)([name, ...rest.filter((word, at) => at > 0 || word !== '--')]);
    return [...(fetches && mayFetch ? [NPM] : []), ...runs];
}
/** `yarn NAME` and `pnpm NAME` run a script of that name, or else a tool. */
function runScriptOrTool({ operands }) {
    const [name = ''] = operands;
    return isProjectTool(name) ? (0,deeds/* runTool */.qI)(operands) : [deeds/* CODE */.Sq];
}
function javascript_configure(file) {
    return {
        commands: { 'get list ls': tool/* REPORTS */.Sk },
        otherwise: {
            does: (args) => (0,deeds/* write */.M9)(args.value('--location') === 'project' ? '.' : args.inHome(file)),
        },
    };
}
/** `yarn workspace NAME \u2026` is `yarn \u2026` in a folder of the project. */
function inWorkspace({ operands, program }) {
    return (0,deeds/* runTool */.qI)([program, ...operands.slice(1)]);
}
function runsPath({ operands: [name] }) {
    return name?.includes('/') && (0,core_word/* isKnown */.qE)(name) ? (0,deeds/* runCode */.Bx)(name) : [];
}
function runModule({ operands: [module = ''] }) {
    if (/^(npm|jsr):/.test(module))
        return [(0,deeds/* network */.Nm)('npm', 'jsr.io'), deeds/* CODE */.Sq];
    return module.includes('://') ? [...(0,deeds/* source */.sP)(module), deeds/* CODE */.Sq] : (0,deeds/* runCode */.Bx)(module);
}
const EXECUTES = {
    verbatimFrom: 0,
    text: '-p --package -w --workspace --cache',
    host: '--registry',
    script: '-c --call',
    does: javascript_runPackage,
};
const FETCHES_AND_RUNS = {
    ...EXECUTES,
    does: (args) => javascript_runPackage(args, true),
};
const INSTALLS = { operands: 'source*', does: (0,deeds/* installs */.ps)('npm') };
const ASKS_REGISTRY = { does: NPM };
const SCRIPT = { verbatimFrom: 0, does: deeds/* CODE */.Sq };
const SCRIPT_OR_TOOL = { verbatimFrom: 0, does: runScriptOrTool };
const PACKAGE_COMMANDS = {
    'install i in ci add update up upgrade dedupe install-test it install-ci-test cit clean-install': INSTALLS,
    publish: { ...INSTALLS, with: { '--dry-run': { does: deeds/* CODE */.Sq } } },
    'audit outdated view info show search ping whoami login logout adduser unpublish deprecate dist-tag owner access token': ASKS_REGISTRY,
    'ls list ll why explain root bin prefix help query': tool/* REPORTS */.Sk,
    'test t start stop restart rebuild version prune link unlink uninstall remove rm un cache pkg': { does: deeds/* CODE */.Sq },
    pack: { write: '--pack-destination -o --out --filename', does: deeds/* CODE */.Sq },
    create: { does: [NPM, deeds/* CODE */.Sq] },
};
const NODE = {
    about: '-v',
    singleDash: true,
    verbatimFrom: 0,
    text: `${INLINE} -r --require --import --loader --experimental-loader -C --conditions --input-type --run --test-reporter --test-name-pattern --tsconfig -P --project`,
    read: '--env-file',
    write: '--test-reporter-destination',
    does: (args) => 
    // In `-p -e CODE`, `-p` takes no value.
    args.value('-p --print') === '-e'
        ? inlineCode(JAVASCRIPT, args.operands[0] ?? '', args)
        : interpreter(JAVASCRIPT, INLINE)(args),
    with: { '--test --run': { does: deeds/* CODE */.Sq } },
};
const JAVASCRIPT_RUNTIMES = {
    'node nodejs tsx ts-node babel-node vite-node jiti esno zx qjs': NODE,
    npm: {
        singleDash: true,
        text: '-w --workspace --loglevel --tag --access --otp --location --omit --include',
        read: '--userconfig',
        write: '--cache',
        host: '--registry',
        folder: '--prefix -C',
        commands: {
            ...PACKAGE_COMMANDS,
            'run run-script rum urn shrinkwrap fund doctor sbom diff': { does: deeds/* CODE */.Sq },
            'exec x': EXECUTES,
            init: {
                does: ({ operands }) => (operands.length > 0 ? [NPM, deeds/* CODE */.Sq] : [deeds/* CODE */.Sq]),
            },
            'config c': javascript_configure('.npmrc'),
            get: tool/* REPORTS */.Sk,
            set: { does: (0,deeds/* writesHome */.Iy)('.npmrc') },
        },
    },
    'npx bunx': EXECUTES,
    pnpx: FETCHES_AND_RUNS,
    pnpm: {
        singleDash: true,
        text: '-F --filter --filter-prod --reporter --loglevel --workspace-concurrency --tag --access --location',
        write: '--store-dir',
        host: '--registry',
        folder: '-C --dir --prefix',
        commands: {
            ...PACKAGE_COMMANDS,
            'fetch self-update env': INSTALLS,
            'run run-script': SCRIPT,
            exec: {
                operands: 'tool',
                with: {
                    '-c --shell-mode': {
                        operands: '',
                        does: ({ operands }) => (0,deeds/* runScript */.j3)(operands.join(' ')),
                    },
                },
            },
            dlx: FETCHES_AND_RUNS,
            'config c': javascript_configure('.config/pnpm'),
            store: tool/* REPORTS */.Sk,
        },
        otherwise: SCRIPT_OR_TOOL,
    },
    'yarn yarnpkg': {
        about: '-v',
        singleDash: true,
        text: '--network-timeout --mutex --mode --tag --access',
        write: '--cache-folder --modules-folder',
        host: '--registry',
        folder: '--cwd',
        commands: {
            ...PACKAGE_COMMANDS,
            'npm set plugin policies': INSTALLS,
            global: { commands: { 'bin dir list': tool/* REPORTS */.Sk }, otherwise: INSTALLS },
            run: SCRIPT_OR_TOOL,
            exec: { operands: 'tool' },
            dlx: FETCHES_AND_RUNS,
            config: javascript_configure('.yarnrc'),
            workspace: { verbatimFrom: 0, does: inWorkspace },
            workspaces: { commands: { focus: INSTALLS }, otherwise: SCRIPT },
        },
        otherwise: SCRIPT_OR_TOOL,
        bare: INSTALLS,
    },
    bun: {
        singleDash: true,
        text: `${INLINE} --filter -F`,
        folder: '--cwd',
        commands: {
            ...PACKAGE_COMMANDS,
            x: EXECUTES,
            exec: { operands: 'script' },
            build: tool/* TOOL */.js,
            run: { verbatimFrom: 0, does: [runScriptOrTool, runsPath] },
        },
        otherwise: { verbatimFrom: 0, does: [runScriptOrTool, runsPath] },
        bare: { does: interpreter(JAVASCRIPT, INLINE) },
    },
    deno: {
        text: '-c --config --import-map',
        commands: {
            'install i add cache update outdated publish upgrade': {
                operands: 'source*',
                does: (0,deeds/* installs */.ps)('npm', 'jsr.io', 'deno.land'),
            },
            eval: {
                does: (args) => inlineCode(JAVASCRIPT, args.operands[0] ?? '', args),
            },
            'run serve': { verbatimFrom: 0, does: runModule },
        },
        otherwise: tool/* TOOL */.js,
    },
    corepack: {
        commands: {
            'enable disable': { write: '--install-directory' },
            'prepare install use up pack': ASKS_REGISTRY,
        },
        otherwise: { operands: 'tool' },
    },
    'ni nci': INSTALLS,
    nr: SCRIPT,
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/jvm.js


const MAVEN_FETCHES = /^(dependency:(go-offline|get|resolve[\w-]*|copy[\w-]*)|versions:(display|use|update)[\w-]*|wrapper:wrapper|archetype:generate)$/;
const MAVEN_PUBLISHES = /^(deploy(:.*)?|site-deploy|release:.*|sonar:sonar|jib:build)$/;
const GRADLE_PUBLISHES = /(^|:)(publish(?!\w*MavenLocal)\w*|uploadArchives|sonar\w*|jib)$/;
function maven(args) {
    const has = (goal) => !args.has('-o --offline') && args.operands.some((word) => goal.test(word));
    return [
        deeds/* CODE */.Sq,
        ...(has(MAVEN_FETCHES) ? [(0,deeds/* network */.Nm)('maven')] : []),
        ...(has(MAVEN_PUBLISHES) ? [deeds/* SOME_HOST */.GI] : []),
    ];
}
function gradle(args) {
    const publishes = args.operands.some((task) => GRADLE_PUBLISHES.test(task));
    return [
        deeds/* CODE */.Sq,
        ...(args.has('--refresh-dependencies') ? [(0,deeds/* network */.Nm)('gradle', 'maven')] : []),
        ...(publishes ? [deeds/* SOME_HOST */.GI] : []),
    ];
}
function mavenProperty(property) {
    const [key, value] = (0,deeds/* splitAt */.gI)(property, '=');
    return /^(maven\.repo\.local|outputDirectory)$/.test(key) ? (0,deeds/* write */.M9)(value) : [];
}
function java(args) {
    const [main = ''] = args.operands;
    const file = args.value('-jar') ?? (main.endsWith('.java') ? main : undefined);
    return (0,deeds/* runCode */.Bx)(file);
}
const JVM = {
    java: {
        singleDash: true,
        verbatimFrom: 0,
        lastOptions: '-jar',
        text: '-jar -cp -classpath --class-path -p --module-path -m --module --add-opens --add-modules',
        does: java,
    },
    'javac javadoc kotlinc scalac groovyc': (0,tool/* toolWriting */.$l)('-d'),
    'javap jdeps jlink jpackage jmod native-image kotlin scala jps jstack jcmd': tool/* TOOL */.js,
    'mvn mvnw mvnd': {
        about: '-v',
        singleDash: true,
        text: '-P --activate-profiles -pl --projects -T --threads -rf',
        read: '-s --settings -gs -t',
        write: '-l --log-file',
        code: '-f --file',
        options: { '-D --define': mavenProperty },
        does: maven,
    },
    'gradle gradlew': {
        about: '-v',
        singleDash: true,
        text: '-x --exclude-task --tests -P -D',
        code: '-I --init-script',
        folder: '-p --project-dir',
        does: gradle,
    },
    'sbt sbtn mill lein': (0,tool/* toolWith */.p9)({
        'update deps': { does: (0,deeds/* installs */.ps)('maven') },
        'publish publishSigned deploy ci-release': tool/* ONLINE_TOOL */.hE,
    }),
    'cs coursier jbang': { does: (0,deeds/* installs */.ps)('maven') },
    'ant clojure clj bb scala-cli clj-kondo checkstyle pmd spotbugs detekt scalafmt': tool/* TOOL */.js,
    'ktlint google-java-format ktfmt': (0,tool/* fixer */.ZN)('-F --format -i --replace'),
    'flyway liquibase jreleaser sdkmanager': tool/* CLIENT */.G$,
    'adb avdmanager emulator zipalign aapt aapt2 bundletool ndk-build': tool/* TOOL */.js,
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/keys.js

const KEYSERVER = '--recv-keys --recv-key --receive-keys --recv --send-keys --search-keys --refresh-keys --locate-keys --fetch-keys';
function keyring(args) {
    const chosen = args.value('--homedir') ?? args.call.variable('GNUPGHOME');
    return chosen || args.inHome('.gnupg');
}
function fetchKeys(args) {
    const server = args.value('--keyserver');
    return [...(server ? (0,deeds/* reach */.gl)(server) : [deeds/* SOME_HOST */.GI]), ...(0,deeds/* write */.M9)(keyring(args))];
}
const KEY_TOOLS = {
    openssl: {
        singleDash: true,
        text: '-subj -passin -passout -pass -days -servername -addext -hmac',
        read: '-in -key -inkey -CA -CAkey -CAfile -cert -config -signkey -sign',
        write: '-out -keyout -keylogfile -sess_out -writerand',
        host: '-connect -host -proxy -url',
        operands: 'text read*',
        does: (args) => args.operands[0] === 's_client' && !args.has('-connect -host')
            ? (0,deeds/* reach */.gl)(args.operands[1] ?? 'localhost')
            : [],
    },
    'gpg gpg2': {
        text: '--homedir --keyserver -r --recipient -u --local-user --default-key --passphrase --passphrase-fd --pinentry-mode',
        read: '--passphrase-file',
        write: '-o --output',
        operands: 'read*',
        with: {
            [KEYSERVER]: { does: fetchKeys },
            '--import --import-ownertrust --gen-key --generate-key --quick-gen-key --quick-generate-key --edit-key --delete-key --delete-keys --delete-secret-keys': { does: (args) => (0,deeds/* write */.M9)(keyring(args)) },
            '--export-secret-keys --export-secret-subkeys -s --sign -b --detach-sign --clearsign': { does: (args) => (0,deeds/* read */.LF)(keyring(args)) },
        },
    },
    'gpgv gpgconf gpg-agent gpg-connect-agent ssh-add': { operands: 'read*' },
    'ssh-keygen': {
        text: '-t -b -C -N -P -m -R -F -Y -n -I -E -f',
        does: (args) => (0,deeds/* write */.M9)(args.value('-f') ?? args.inHome('.ssh')),
        with: { '-l -y -e -F -Y': { does: (args) => (0,deeds/* read */.LF)(args.value('-f')) } },
    },
    'age minisign signify sops': {
        read: '-i --identity -s',
        write: '-o --output',
        operands: 'read*',
    },
    'keytool jarsigner apksigner': {
        singleDash: true,
        write: '-keystore -destkeystore --out',
    },
    'certutil pk12util softhsm2-util certtool': { write: '-o --outfile' },
    mkcert: {
        singleDash: true,
        write: '-cert-file -key-file',
        does: (0,deeds/* writesHome */.Iy)('.local/share/mkcert'),
    },
    htpasswd: { operands: 'write', with: { '-n': { operands: '' } } },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/native.js


const INSTALL_FOLDER = /^(DESTDIR|PREFIX|prefix)$/;
/** `cmake -E` has its own spellings of the file commands. */
const CMAKE_COMMANDS = new Map([
    ['rm', 'rm'],
    ['remove', 'rm'],
    ['remove_directory', 'rm'],
    ['rename', 'mv'],
    ['copy', 'cp'],
    ['copy_directory', 'cp'],
    ['copy_if_different', 'cp'],
    ['create_symlink', 'ln'],
    ['make_directory', 'mkdir'],
    ['touch', 'touch'],
    ['tar', 'tar'],
    ['env', 'env'],
    ['time', 'time'],
]);
/** `make install DESTDIR=\u2026` says where it writes. */
function installFolder({ operands }) {
    if (!operands.includes('install'))
        return [];
    const settings = operands
        .map((word) => (0,deeds/* splitAt */.gI)(word, '='))
        .filter(([name]) => INSTALL_FOLDER.test(name));
    const staged = settings.find(([name]) => name === 'DESTDIR');
    return (0,deeds/* write */.M9)((staged ?? settings[0])?.[1]);
}
function cmakeCommand({ operands: [name = '', ...rest] }) {
    if (name === 'chdir')
        return (0,deeds/* within */.ux)(rest[0], (0,deeds/* run */.eF)(rest.slice(1)));
    const program = CMAKE_COMMANDS.get(name);
    return program ? (0,deeds/* run */.eF)([program, ...rest]) : [];
}
function makefile(path) {
    return path === '-' || path === '/dev/stdin'
        ? [(0,deeds/* unknown */.L5)('code', 'make reads its makefile from standard input')]
        : (0,deeds/* runCode */.Bx)(path);
}
const COMPILER = {
    about: '-v -dumpversion -dumpmachine',
    singleDash: true,
    text: '-I -L -D -U -l -x -isystem -include -target -arch',
    write: '-o -MF',
    operands: 'read*',
    does: deeds/* CODE */.Sq,
};
const NATIVE_TOOLS = {
    'make bmake remake mingw32-make': {
        about: '-v',
        text: '-I -o -W --eval',
        attached: '-j -l -O',
        folder: '-C --directory',
        options: { '-f --file --makefile': makefile },
        does: [deeds/* CODE */.Sq, installFolder],
    },
    'cc c++ gcc g++ cpp clang clang++ clang-cl tcc icx icpx nvcc hipcc gfortran flang': COMPILER,
    'emcc em++ musl-gcc mpicc mpicxx afl-clang-fast as ld lld ld.lld mold nasm yasm': COMPILER,
    cmake: {
        singleDash: true,
        text: '-D -G -A -T -U -S -C --preset --config --target -t --toolchain --install --component',
        write: '-B --build --prefix',
        code: '-P',
        lastOptions: '-E',
        does: deeds/* CODE */.Sq,
        with: { '-E': { does: cmakeCommand } },
    },
    ctest: {
        ...(0,tool/* toolWriting */.$l)('--output-junit -O --output-log'),
        folder: '--test-dir',
    },
    'ninja samu scons': { ...tool/* TOOL */.js, folder: '-C' },
    meson: (0,tool/* toolWith */.p9)({ 'wrap subprojects': tool/* ONLINE_TOOL */.hE }, { folder: '-C', write: '--destdir' }),
    'bazel bazelisk buck2 pants': (0,tool/* toolWith */.p9)({ 'fetch sync vendor': tool/* ONLINE_TOOL */.hE }),
    'conan vcpkg spack emsdk xmake platformio pio west arduino-cli': (0,tool/* toolWith */.p9)({
        'install create upload download update search': tool/* ONLINE_TOOL */.hE,
    }),
    'just task mask cpack qmake qmake6 premake5 gn b2 waf mpirun mpiexec buildifier': tool/* TOOL */.js,
    'autoreconf autoconf autoheader automake aclocal autopoint libtoolize libtool m4': tool/* TOOL */.js,
    'bison yacc flex lex re2c gperf swig protoc flatc thrift capnp glslc ragel': tool/* TOOL */.js,
    buf: (0,tool/* toolWith */.p9)({ 'push dep mod registry': { does: deeds/* SOME_HOST */.GI } }),
    'clang-format astyle uncrustify cmake-format gersemi indent': (0,tool/* fixer */.ZN)('-i --in-place --replace'),
    'clang-tidy run-clang-tidy git-clang-format cppcheck cpplint include-what-you-use iwyu': tool/* TOOL */.js,
    'gcov gcovr lcov genhtml llvm-cov llvm-profdata kcov fastcov afl-fuzz abidiff': tool/* TOOL */.js,
    'pkg-config pkgconf llvm-config python-config python3-config pg_config curl-config': tool/* REPORTS */.Sk,
    'nm objdump readelf size ldd addr2line c++filt llvm-nm llvm-objdump llvm-readelf llvm-size llvm-symbolizer bloaty': { operands: 'read*' },
    'strip llvm-strip ranlib llvm-ranlib upx chrpath': {
        text: '-R -K -N -r',
        write: '-o',
        operands: 'write*',
        with: { '-o': { operands: 'read*' } },
    },
    'objcopy llvm-objcopy': {
        text: '-O -I -B -j -R',
        does: ({ operands }) => [...(0,deeds/* read */.LF)(operands[0]), ...(0,deeds/* write */.M9)(operands.at(-1))],
    },
    patchelf: {
        text: '--set-rpath --add-rpath --set-interpreter --set-soname --add-needed --remove-needed',
        queries: '--print-rpath --print-interpreter --print-needed --print-soname',
        operands: 'write*',
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/other-languages.js


const PUB = (0,tool/* toolWith */.p9)({
    'get upgrade downgrade add outdated publish global': {
        does: (0,deeds/* installs */.ps)('pub.dev', 'storage.googleapis.com'),
    },
});
const HEX = { does: (0,deeds/* installs */.ps)('repo.hex.pm', 'builds.hex.pm', 'hex.pm') };
const OTHER_LANGUAGES = {
    'dart flutter': (0,tool/* toolWith */.p9)({
        'pub packages': PUB,
        'upgrade precache': tool/* ONLINE_TOOL */.hE,
    }),
    melos: (0,tool/* toolWith */.p9)({ 'bootstrap bs publish': tool/* ONLINE_TOOL */.hE }),
    swift: (0,tool/* toolWith */.p9)({
        package: (0,tool/* toolWith */.p9)({ 'resolve update': { does: (0,deeds/* installs */.ps)('github') } }),
    }),
    'swiftc swiftlint swiftformat swift-format': tool/* TOOL */.js,
    mix: (0,tool/* toolWith */.p9)({
        'deps.get deps.update local.hex local.rebar hex.publish hex.audit archive.install': HEX,
    }),
    'rebar3 gleam': (0,tool/* toolWith */.p9)({ 'get-deps deps update upgrade hex publish': HEX }),
    'cabal stack': (0,tool/* toolWith */.p9)({
        'update install upload setup': { does: (0,deeds/* installs */.ps)('hackage.haskell.org') },
        exec: { operands: 'tool' },
    }),
    opam: (0,tool/* toolWith */.p9)({
        'install init update upgrade pin switch': tool/* ONLINE_TOOL */.hE,
        exec: { operands: 'tool' },
    }),
    'luarocks nimble shards dub': (0,tool/* toolWith */.p9)({
        'install upload update fetch': tool/* ONLINE_TOOL */.hE,
    }),
    'ghcup cpan cpanm cpm': tool/* ONLINE_TOOL */.hE,
    zig: (0,tool/* toolWith */.p9)({ fetch: { operands: 'source', does: deeds/* CODE */.Sq } }, { write: '-p --prefix' }),
    'ghc hlint ormolu fourmolu dune ocaml ocamlfind ocamlopt erlc dialyzer elm nim crystal': tool/* TOOL */.js,
    'luacheck stylua busted selene prove perlcritic perltidy dmd ldc2 forge solc lake': tool/* TOOL */.js,
};

// EXTERNAL MODULE: ./.cache/compiled/programs/families/system.js
var system = __webpack_require__(9570);
;// CONCATENATED MODULE: ./.cache/compiled/programs/families/other-systems.js
// macOS, the BSDs and Windows, where verdicts apply with no sandbox.





const STATE = (0,deeds/* system */.qU)('state');
const DISKUTIL_DESTROYS = /^(erase\w+|reformat|partitionDisk|(zero|random)Disk|secureErase|(split|merge)Partitions?|delete(Container|Volume\w*))$/i;
/** Each is looked for at the start of a command, in cmd or PowerShell text. */
const WINDOWS_FLOOR = [
    [
        /^(format(\.com)? +[a-z]:|diskpart\b|(Format-Volume|(Clear|Initialize)-Disk|Remove-Partition)\b)/i,
        (0,deeds/* destroy */.zr)('disk'),
    ],
    [/^(shutdown(\.exe)? +[-/]|(Stop|Restart)-Computer\b)/i, (0,deeds/* destroy */.zr)('power')],
];
function diskutil({ operands }) {
    const verbs = operands.slice(0, 2);
    if (verbs.some((verb) => DISKUTIL_DESTROYS.test(verb)))
        return [(0,deeds/* destroy */.zr)('disk')];
    return verbs.some((verb) => /^(list|info)$/.test(verb)) ? [] : [STATE];
}
function foreignText(text, { program }) {
    const commands = text.split(/[;&|\n{(]/).map((command) => command.trim());
    const floor = WINDOWS_FLOOR.filter(([pattern]) => commands.some((command) => pattern.test(command)));
    return [
        ...floor.map(([, effect]) => effect),
        (0,deeds/* unknown */.L5)('code', `${program} is given text that is not bash`),
    ];
}
function windowsShell(args) {
    const words = args.call.argv.slice(1);
    const inline = words.findIndex((word) => /^(\/\/?[ck]|-c(ommand)?)$/i.test(word));
    if (inline >= 0)
        return foreignText(words.slice(inline + 1).join(' '), args);
    const file = words.find((word) => /\.ps1$/i.test(word));
    if (file)
        return (0,deeds/* runCode */.Bx)(file);
    return foreignText(args.operands.join(' ') || (args.call.stdin ?? core_word/* UNKNOWN */.HV), args);
}
const OTHER_SYSTEMS = {
    'newfs diskpart disklabel bsdlabel format-volume clear-disk': destroyers/* WIPES_DISK */.Jw,
    'stop-computer restart-computer': destroyers/* POWERS_OFF */.RU,
    'sdelete sdelete64': { does: (0,deeds/* destroy */.zr)('shred') },
    format: {
        does: ({ operands }) => [
            operands.some((word) => /^[a-z]:/i.test(word))
                ? (0,deeds/* destroy */.zr)('disk')
                : (0,deeds/* unknown */.L5)('program', 'format is not a known program'),
        ],
    },
    cipher: {
        does: ({ operands }) => [
            operands.some((word) => /^\/+w/i.test(word)) ? (0,deeds/* destroy */.zr)('shred') : STATE,
        ],
    },
    diskutil: { does: diskutil },
    'gpt gpart': { commands: { 'show list': tool/* REPORTS */.Sk }, otherwise: destroyers/* WIPES_DISK */.Jw },
    asr: (0,system/* changesBut */.H)('help', { restore: destroyers/* WIPES_DISK */.Jw }),
    pmset: { ...(0,system/* changesBut */.H)('help', { sleepnow: destroyers/* POWERS_OFF */.RU }), queries: '-g' },
    launchctl: (0,system/* changesBut */.H)('list print', { reboot: destroyers/* POWERS_OFF */.RU }),
    defaults: (0,system/* changesBut */.H)('read domains'),
    'xcode-select': { does: STATE, queries: '-p --print-path' },
    'security hdiutil osascript spctl csrutil nvram scutil networksetup systemsetup mdutil': { does: STATE },
    'reg sc net netsh setx bcdedit wmic schtasks icacls takeown dism wsl': {
        does: STATE,
    },
    'choco winget scoop msiexec installer softwareupdate': {
        does: (0,deeds/* system */.qU)('package'),
    },
    taskkill: { does: (0,deeds/* system */.qU)('process') },
    'cmd powershell pwsh': { singleDash: true, does: windowsShell },
    'sw_vers system_profiler vm_stat otool cygpath wslpath where systeminfo tasklist vswhere': tool/* REPORTS */.Sk,
    'xcodebuild xcrun xcpretty xcbeautify xcodegen codesign lipo install_name_tool dsymutil plutil': tool/* TOOL */.js,
    'pkgbuild productbuild signtool cl msbuild nmake makensis iscc': tool/* TOOL */.js,
    xattr: { operands: 'write*', text: '-d -w -p' },
    ditto: { operands: 'read* write' },
    'pod carthage fastlane': tool/* ONLINE_TOOL */.hE,
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/php.js


const COMPOSER = { does: (0,deeds/* installs */.ps)('composer') };
function configureComposer(args) {
    const isGlobal = args.has('-g --global') && args.operands.length > 1;
    return isGlobal ? (0,deeds/* write */.M9)(args.inHome('.config/composer')) : [deeds/* CODE */.Sq];
}
const php_PHP = {
    composer: (0,tool/* toolWith */.p9)({
        'install i update u upgrade require remove create-project audit outdated global self-update selfupdate': COMPOSER,
        exec: { operands: 'tool' },
        config: { does: configureComposer },
    }, { about: '-V', folder: '-d --working-dir' }),
    'phpunit pest paratest behat codecept phpspec infection phpbench simple-phpunit': (0,tool/* toolWriting */.$l)('--log-junit --coverage-clover --coverage-html'),
    'phpstan psalm phan phpcs phpcbf phpmd php-cs-fixer pint rector parallel-lint deptrac': tool/* TOOL */.js,
    'cs2pr phpize php-config phpdbg composer-normalize composer-require-checker box': tool/* TOOL */.js,
    'pecl pear pie phive': tool/* ONLINE_TOOL */.hE,
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/shells.js

const shells_STANDARD_INPUT = ['/dev/stdin', '/dev/fd/0', '/proc/self/fd/0'];
const START_UP_FILE = ['--rcfile', '--init-file'];
/**
 * Shells read their options in a way of their own: `+e` is one too, and each
 * `o` in a cluster takes the next word, wherever in the cluster it stands.
 */
function invocationOf(words) {
    const startUpFiles = [];
    let letters = '';
    let at = 0;
    for (let word = words[0]; word && /^[-+]/.test(word); word = words[at]) {
        at++;
        if (word === '-' || word === '--')
            break;
        if (START_UP_FILE.includes(word))
            startUpFiles.push(words[at++] ?? '');
        else if (word === '--command')
            letters += 'c';
        else if (!word.startsWith('--')) {
            at += word.match(/o/gi)?.length ?? 0;
            letters =
                word.startsWith('-') || word.includes('c')
                    ? letters + word
                    : letters.replaceAll('n', '');
        }
    }
    return { letters, startUpFiles, operands: words.slice(at) };
}
/** A shell that was given no script runs what is fed to it. */
function shellOnInput(args, words = []) {
    const { program, call } = args;
    return call.stdin === undefined
        ? [(0,deeds/* unknown */.L5)('code', `${program} runs whatever its standard input holds`)]
        : [{ kind: 'script', text: call.stdin, args: [program, ...words] }];
}
function startShell(args) {
    const invocation = invocationOf(args.call.argv.slice(1));
    return [
        ...invocation.startUpFiles.flatMap(deeds/* runCode */.Bx),
        ...scriptOf(invocation, args),
    ];
}
function scriptOf(invocation, args) {
    const { letters, operands } = invocation;
    const [first, ...rest] = operands;
    if (letters.includes('c')) {
        if (first === undefined)
            return [];
        const words = rest.length > 0 ? rest : [args.program];
        return [{ kind: 'script', text: first, args: words }];
    }
    if (letters.includes('n') && !letters.includes('i'))
        return (0,deeds/* read */.LF)(first);
    if (first === undefined || letters.includes('s')) {
        return shellOnInput(args, operands);
    }
    return shells_STANDARD_INPUT.includes(first)
        ? shellOnInput(args, rest)
        : (0,deeds/* runCode */.Bx)(first);
}
const SHELLS = {
    'sh bash rbash dash ash hush zsh ksh ksh93 mksh yash posh fish csh tcsh': {
        does: startShell,
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/privilege.js


const PRIVILEGE = (0,deeds/* system */.qU)('privilege');
const COMMAND = '-c --command --session-command';
function runAsRoot(args) {
    const [first, second] = args.operands;
    if (args.has('-s --shell -i --login') && second === undefined) {
        return first === undefined ? shellOnInput(args) : (0,deeds/* runScript */.j3)(first);
    }
    return (0,deeds/* runWithVariables */.FF)(args.operands);
}
/** `su [-] [USER [ARGUMENT\u2026]]` hands its arguments to the user's shell. */
function switchUser(args) {
    if (args.has('-u --user'))
        return (0,deeds/* run */.eF)(args.operands);
    if (args.has(COMMAND))
        return args.values(COMMAND).flatMap(deeds/* runScript */.j3);
    const words = args.operands.filter((word) => word !== '-').slice(1);
    return (0,deeds/* run */.eF)([args.value('-s --shell') ?? 'sh', ...words]);
}
function changeRoot(args) {
    const [root, ...command] = args.operands;
    return (0,deeds/* within */.ux)(root, (0,deeds/* run */.eF)(command.length > 0 ? command : ['sh']));
}
function privileged(text, operands = 'command') {
    return { abbreviates: true, text, operands, does: PRIVILEGE };
}
const PRIVILEGED = {
    'sudo sudo-rs': {
        abbreviates: true,
        about: '-V -h',
        verbatimFrom: 0,
        text: '-u --user -g --group -h --host -p --prompt -C --close-from -r --role -t --type -T --command-timeout -U --other-user -R --chroot -a -c',
        folder: '-D --chdir',
        flags: '--shell --login',
        does: [PRIVILEGE, runAsRoot],
        with: {
            '-e --edit': { operands: 'write*', does: PRIVILEGE },
            '-l --list': { does: PRIVILEGE },
        },
    },
    sudoedit: { operands: 'write*', does: PRIVILEGE },
    doas: { verbatimFrom: 0, text: '-u -C -a', does: [PRIVILEGE, runAsRoot] },
    'su runuser': {
        abbreviates: true,
        text: `${COMMAND} -s --shell -g --group -G --supp-group -u --user -w --whitelist-environment`,
        does: [PRIVILEGE, switchUser],
    },
    sg: { script: '-c', operands: 'text script', does: PRIVILEGE },
    newgrp: { does: [PRIVILEGE, ({ call }) => (0,deeds/* runScript */.j3)(call.stdin)] },
    pkexec: privileged('-u --user'),
    run0: {
        ...privileged('-u --user -g --group --setenv --unit --nice'),
        folder: '-D --chdir',
    },
    'gosu su-exec': privileged('', 'text command'),
    setpriv: privileged('--reuid --regid --ruid --rgid --euid --egid --groups --inh-caps --ambient-caps --bounding-set --securebits --pdeathsig'),
    chroot: {
        verbatimFrom: 0,
        text: '--userspec --groups',
        does: [PRIVILEGE, changeRoot],
    },
    nsenter: {
        ...privileged('-t --target -S --setuid -G --setgid'),
        attached: '-m -u -i -n -p -U -C -T -r -w',
    },
    unshare: {
        ...privileged('-S --setuid -G --setgid -R --root --map-user --map-group --map-users --map-groups --propagation --setgroups'),
        flags: '--user --mount --map-root-user',
        folder: '-w --wd',
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/interpret.js




const EFFECTS = {
    text: () => [],
    folder: () => [],
    read: deeds/* read */.LF,
    write: deeds/* write */.M9,
    remove: deeds/* remove */.TF,
    code: deeds/* runCode */.Bx,
    script: deeds/* runScript */.j3,
    host: deeds/* reach */.gl,
    source: deeds/* source */.sP,
};
/** What a call does, given how its program is used. */
function interpret(program, call) {
    const { usage, args, unlisted } = parse(program, call);
    const { options } = args;
    if (isQuery(usage, args) || isQuery(program, args))
        return [];
    const { operands, does = [] } = behaviourOf(usage, args);
    const effects = [
        options.flatMap(({ meaning, value }) => {
            if (!meaning || value === undefined)
                return [];
            if (meaning === 'flag' || meaning === 'attached')
                return [];
            return typeof meaning === 'function'
                ? meaning(value, args)
                : EFFECTS[meaning](value);
        }),
        ...[does]
            .flat()
            .map((deed) => (typeof deed === 'function' ? deed(args) : [deed])),
        operandEffects((0,grammar/* namesIn */.wX)(operands), args.operands),
    ].flat();
    if (unlisted !== undefined && !effects.some(asksAnyway)) {
        effects.push(unplacedSubcommand(args.program, unlisted));
    }
    const folders = options.flatMap(({ meaning, value }) => meaning === 'folder' && value ? [value] : []);
    return (0,deeds/* within */.ux)((0,deeds/* lastFolder */.d8)(folders), effects);
}
function isQuery({ queries }, { options }) {
    if (queries === undefined || options.length === 0)
        return false;
    return options.every(({ name }) => (0,grammar/* namesIn */.wX)(queries).includes(name));
}
function behaviourOf(usage, args) {
    for (const list in usage.with) {
        if (args.has(list))
            return { ...usage, ...usage.with[list] };
    }
    return usage;
}
function operandEffects(roles, words) {
    const last = roles.at(-1);
    if (last === 'command' || last === 'tool') {
        const start = roles.length - 1;
        return [
            ...operandEffects(roles.slice(0, start), words.slice(0, start)),
            ...(last === 'tool' ? deeds/* runTool */.qI : deeds/* run */.eF)(words.slice(start)),
        ];
    }
    const star = roles.findIndex((role) => role.endsWith('*'));
    return words.flatMap((word, index) => {
        const fromEnd = roles.length - (words.length - index);
        const role = star < 0 || index < star ? roles[index] : roles[Math.max(star, fromEnd)];
        return role ? EFFECTS[role.replace('*', '')](word) : [];
    });
}
function asksAnyway({ kind }) {
    return kind === 'system' || kind === 'network' || kind === 'unknown';
}
function unplacedSubcommand(program, name) {
    return (0,core_word/* isKnown */.qE)(name)
        ? (0,deeds/* unknown */.L5)('program', `${program} ${(0,core_word/* showWord */.aY)(name)} is not a known command`)
        : (0,deeds/* unknown */.L5)('command', `the subcommand of ${program} is computed`);
}

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/python-packaging.js



const PYPI = (0,deeds/* network */.Nm)('pypi');
const INDEXES = '-i --index-url --extra-index-url --index --default-index';
/** Usual names of a project's scripts, which system programs have too. */
const SCRIPT_NAMES = ['format', 'init', 'script'];
const ADDS_PACKAGES = '--with --with-requirements -w';
const UV_OPTIONS = '-p --python --group --only-group --no-group --extra --package --project --color --resolution --config-file --python-preference --exclude-newer --link-mode --no-extra --prerelease --reinstall-package --upgrade-package -P';
/** A requirement may be `name @ URL`. */
function requirement(word) {
    return (0,deeds/* source */.sP)(word.replace(/^[\w.[\],-]+ ?@ ?(?=\S+:\/\/)/, ''));
}
function runInProject(args) {
    const [first = ''] = args.operands;
    const adds = args.has(ADDS_PACKAGES) && !args.has('--offline') ? [PYPI] : [];
    if (SCRIPT_NAMES.includes(first))
        return [deeds/* CODE */.Sq];
    if ((0,programs_address/* isUrl */.gU)(first))
        return [...(0,deeds/* reach */.gl)(first), deeds/* CODE */.Sq];
    if (args.has('-m --module')) {
        return [...adds, ...(0,deeds/* runTool */.qI)(['python', '-m', ...args.operands])];
    }
    const isScript = first === '-' || args.has('-s --script');
    if (isScript)
        return [...adds, ...(0,deeds/* runTool */.qI)(['python', ...args.operands])];
    const runs = first.endsWith('.py') ? (0,deeds/* runCode */.Bx)(first) : (0,deeds/* runTool */.qI)(args.operands);
    return [...adds, ...runs];
}
/** `uvx` and `pipx run` fetch a package and run its program. */
function runFetched(args) {
    const [spec, ...rest] = args.operands;
    if (spec === undefined)
        return [];
    const name = spec.replace(/[@=<>~[].*/s, '');
    return [...(args.has('--offline') ? [] : [PYPI]), ...(0,deeds/* runTool */.qI)([name, ...rest])];
}
function upload(args) {
    const url = args.value('--repository-url --publish-url');
    if (url)
        return (0,deeds/* reach */.gl)(url);
    const isTest = args.value('-r --repository') === 'testpypi';
    return [(0,deeds/* network */.Nm)(isTest ? 'test.pypi.org' : 'upload.pypi.org')];
}
const python_packaging_INSTALLS = {
    text: '--python-version --platform --only-binary --no-binary --upgrade-strategy -C --config-settings',
    source: '-r --requirement -c --constraint -e --editable -f --find-links',
    write: '-t --target --prefix --root -d --dest --wheel-dir -o --output-file --out-dir --report',
    host: INDEXES,
    does: [(0,deeds/* installs */.ps)('pypi'), ({ operands }) => operands.flatMap(requirement)],
};
const UPLOADS = {
    text: '-r --repository --repository-url --publish-url -u --username -p --password',
    operands: 'read*',
    does: upload,
};
const python_packaging_RUNS = { verbatimFrom: 0, does: runInProject };
const python_packaging_FETCHES_AND_RUNS = {
    verbatimFrom: 0,
    text: `${ADDS_PACKAGES} -p --python --pip-args -c --constraints`,
    source: '--from --spec',
    host: INDEXES,
    does: runFetched,
};
const PIP = {
    about: '-V',
    text: '--python --timeout --retries --trusted-host',
    write: '--cache-dir --log',
    host: '--proxy',
    commands: {
        'install download wheel sync compile lock index search': python_packaging_INSTALLS,
        'freeze show check tree inspect debug hash help cache': tool/* REPORTS */.Sk,
        list: { with: { '-o --outdated -u --uptodate': { does: PYPI } } },
        uninstall: { does: deeds/* CODE */.Sq },
        config: {
            commands: { 'get list debug': tool/* REPORTS */.Sk },
            otherwise: { does: (0,deeds/* writesHome */.Iy)('.config/pip') },
        },
    },
};
const CONDA_INSTALLS = {
    does: [deeds/* SOME_HOST */.GI, deeds/* CODE */.Sq],
    with: { '--offline': { does: deeds/* CODE */.Sq } },
};
const PYTHON_PACKAGING = {
    pip: PIP,
    'pip-compile pip-sync easy_install': python_packaging_INSTALLS,
    uv: {
        about: '-V',
        text: UV_OPTIONS,
        write: '--cache-dir',
        folder: '--directory',
        commands: {
            pip: { commands: PIP.commands },
            'sync add remove build lock': python_packaging_INSTALLS,
            run: {
                ...python_packaging_RUNS,
                text: `${ADDS_PACKAGES} --with-editable --env-file`,
                host: INDEXES,
            },
            venv: { operands: 'write' },
            publish: UPLOADS,
            tool: (0,tool/* toolWith */.p9)({ 'install upgrade': python_packaging_INSTALLS, run: python_packaging_FETCHES_AND_RUNS }),
            python: (0,tool/* toolWith */.p9)({ 'install upgrade': { does: (0,deeds/* network */.Nm)('github') } }),
            self: (0,tool/* toolWith */.p9)({ update: { does: (0,deeds/* network */.Nm)('github') } }),
            'init version export tree cache format help': tool/* TOOL */.js,
        },
    },
    uvx: python_packaging_FETCHES_AND_RUNS,
    pipx: (0,tool/* toolWith */.p9)({
        'install inject upgrade upgrade-all reinstall runpip': python_packaging_INSTALLS,
        run: python_packaging_FETCHES_AND_RUNS,
        ensurepath: { does: (0,deeds/* writesHome */.Iy)('.bashrc') },
    }),
    'poetry pdm pipenv rye hatch flit': (0,tool/* toolWith */.p9)({
        'install sync add update lock remove self upgrade': python_packaging_INSTALLS,
        publish: UPLOADS,
        run: python_packaging_RUNS,
        config: {
            does: (args) => args.operands.length < 2 || args.has('--local -l')
                ? []
                : (0,deeds/* write */.M9)(args.inHome(`.config/${args.program.replace('poetry', 'pypoetry')}`)),
        },
    }, { folder: '-C --directory', text: '-P --project -e --env' }),
    twine: { commands: { upload: UPLOADS, check: { operands: 'read*' } } },
    virtualenv: { text: '-p --python --prompt', operands: 'write' },
    maturin: (0,tool/* toolWith */.p9)({ 'publish upload': UPLOADS }),
    'pyproject-build': python_packaging_INSTALLS,
    cibuildwheel: {
        does: (0,deeds/* systemFromHere */.kc)('container'),
        with: { '--print-build-identifiers': { does: deeds/* CODE */.Sq } },
    },
    'conda mamba micromamba pixi': (0,tool/* toolWith */.p9)({
        'install create update upgrade search add global build lock': CONDA_INSTALLS,
        env: (0,tool/* toolWith */.p9)({ 'create update': CONDA_INSTALLS }),
        run: python_packaging_RUNS,
        init: { does: (0,deeds/* writesHome */.Iy)('.bashrc') },
        config: {
            does: (0,deeds/* writesHome */.Iy)('.condarc'),
            queries: '--show --show-sources --get --describe',
        },
    }, { text: '-n --name -p --prefix -e --environment -c --channel' }),
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/python-tools.js


function testsAbove({ operands }) {
    return operands.filter((word) => word.startsWith('../')).flatMap(deeds/* runCode */.Bx);
}
const PYTHON_TOOLS = {
    'pytest py.test nosetests nose2 trial stestr behave robot green ward': {
        ...(0,tool/* toolWriting */.$l)('--junitxml --junit-xml --html --basetemp --report-log'),
        text: '-k -m -p -W -c',
        does: [deeds/* CODE */.Sq, testsAbove],
    },
    'tox nox invoke inv doit poe spin asv pytest-benchmark hypothesis mutmut': tool/* TOOL */.js,
    'mypy dmypy stubtest stubgen pyright basedpyright pyre pyrefly pytype ty': tool/* TOOL */.js,
    'flake8 pylint pyflakes pycodestyle pydocstyle pydoclint bandit vulture radon deptry': tool/* TOOL */.js,
    'lint-imports interrogate slotscheck check-manifest check-wheel-contents validate-pyproject': tool/* TOOL */.js,
    'yamllint doc8 rstcheck sphinx-lint check-jsonschema reuse cfn-lint sqlfluff djlint': tool/* TOOL */.js,
    'black isort ufmt pyupgrade mdformat toml-sort pyproject-fmt': (0,tool/* formatter */.X9)('--check --check-only --diff', '-l --line-length -t --target-version --exclude --profile --settings-path'),
    'yapf autopep8 autoflake docformatter': (0,tool/* fixer */.ZN)('-i --in-place'),
    codespell: (0,tool/* fixer */.ZN)('-w --write-changes'),
    ruff: (0,tool/* toolWith */.p9)({
        check: (0,tool/* fixer */.ZN)('--fix --fix-only', '--select --ignore --exclude'),
        format: (0,tool/* formatter */.X9)('--check --diff', '--exclude'),
    }),
    coverage: (0,tool/* toolWith */.p9)({
        run: {
            verbatimFrom: 0,
            text: '--source --include --omit --rcfile --context --concurrency',
            write: '--data-file',
            operands: 'code',
            with: { '-m --module': { operands: 'tool' } },
        },
        html: (0,tool/* toolWriting */.$l)('-d --directory'),
    }),
    'diff-cover genbadge coverage-badge py-spy pyinstrument memray': tool/* TOOL */.js,
    'sphinx-build': {
        text: '-b -M -c -D -A -t -j --builder --jobs',
        write: '-d -w',
        operands: 'read write',
        does: deeds/* CODE */.Sq,
    },
    'sphinx-apidoc sphinx-autobuild sphinx-intl pdoc pydoc towncrier scriv pybabel': tool/* TOOL */.js,
    'mkdocs zensical mike': (0,tool/* toolWith */.p9)({ 'gh-deploy': { does: [(0,deeds/* network */.Nm)('github'), deeds/* CODE */.Sq] } }, { write: '-d --site-dir' }),
    'jupyter jupytext jupyter-book nbqa nbstripout papermill marimo quarto': tool/* TOOL */.js,
    'django-admin flask uvicorn gunicorn hypercorn celery alembic streamlit scrapy': tool/* TOOL */.js,
    'cython cythonize pyinstaller nuitka f2py auditwheel delocate-wheel abi3audit wheel': (0,tool/* toolWriting */.$l)('-w --wheel-dir --distpath'),
    'bumpversion bump2version bump-my-version setuptools-scm pipdeptree pip-licenses': tool/* TOOL */.js,
    'delvewheel cmake-lint blacken-docs nbconvert pymarkdown refurb lit mpremote esptool kernprof': tool/* TOOL */.js,
    'pre-commit prek': (0,tool/* toolWith */.p9)({
        'autoupdate install-hooks try-repo': { does: (0,deeds/* installs */.ps)('github', 'pypi') },
    }),
    'pip-audit safety': { does: (0,deeds/* network */.Nm)('pypi') },
    'torchrun accelerate deepspeed mypy_primer pyperf pyperformance pyroma nbdev_test breathe proselint': tool/* TOOL */.js,
    'huggingface-cli hf wandb kaggle': tool/* CLIENT */.G$,
    dvc: (0,tool/* toolWith */.p9)({ 'pull push fetch import get': tool/* ONLINE_TOOL */.hE }),
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/python.js







const PYTHON = {
    launches: /\b(subprocess|pexpect|pty\.spawn|create_subprocess_\w+|ctypes)\b|(?<!platform)\.(system|popen|exec[lv]p?e?|spawn[lv]p?e?|posix_spawnp?|killpg)\s*\(|\bos\.kill\b|\bfrom os import [\w, ]{0,200}\b(system|popen|exec\w+)|\bfrom os import \*/,
    launchesByName: /(__import__|import_module)\(\s*['"](subprocess|pty)/,
    connects: /\b(urllib\.request|urllib[23]|urlopen|urlretrieve|http\.client|ftplib|smtplib|paramiko|boto3|create_connection|socket\.socket|(requests|httpx)\.(get|post|put|patch|delete|head|request|Session|Client)|ClientSession)\b|\bfrom (requests|httpx) import/,
    interpolation: /\{[\w.]+\(/,
};
/** Modules that `python -m` runs and that are no program by themselves. */
const MODULES = {
    venv: { text: '--prompt', operands: 'write*' },
    'site sysconfig platform ensurepip this': tool/* REPORTS */.Sk,
    'json.tool': { text: '--indent', operands: 'read write' },
    'zipfile tarfile': {
        with: {
            '-e --extract': { operands: 'read write' },
            '-c --create': { operands: 'write read*' },
        },
    },
    // It fills a fresh environment with the build's requirements.
    build: {
        write: '-o --outdir',
        does: [(0,deeds/* network */.Nm)('pypi'), deeds/* CODE */.Sq],
        with: { '-n --no-isolation': { does: deeds/* CODE */.Sq } },
    },
    timeit: {
        text: '-n -r -s',
        does: (args) => inlineCode(PYTHON, args.call.argv.join('\n'), args),
    },
    playwright: { verbatimFrom: 0, does: ({ call }) => (0,deeds/* runTool */.qI)([...call.argv]) },
};
function python_runModule(name, args) {
    const argv = [name.replaceAll('_', '-'), ...args.operands];
    const [program = ''] = argv;
    if ((0,grammar/* lookUp */.TE)(PYTHON_PACKAGING, program) ?? (0,grammar/* lookUp */.TE)(PYTHON_TOOLS, program)) {
        return (0,deeds/* runTool */.qI)(argv);
    }
    return interpret((0,grammar/* lookUp */.TE)(MODULES, name) ?? tool/* TOOL */.js, { ...args.call, argv });
}
function python(args) {
    const module = args.value('-m');
    return module === undefined
        ? interpreter(PYTHON, '-c')(args)
        : python_runModule(module, args);
}
const PYTHON_RUNTIMES = {
    pyp: { does: (args) => inlineCode(PYTHON, args.operands.join('\n'), args) },
    'python pypy pythonw py ipython graalpy': {
        about: '-V -VV -h',
        verbatimFrom: 0,
        text: '-c -m -W -X --check-hash-based-pycs',
        lastOptions: '-c -m',
        does: python,
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/split-words.js
const WORD = /(?:[^\s'"\\]+|\\.|'[^']*'|"[^"]*")+/gs;
const QUOTING = /\\(.)|'([^']*)'|"([^"]*)"/gs;
/** Splits at blanks and takes quotes off, as `xargs` and `env -S` do. */
function splitWords(text) {
    return (text.match(WORD) ?? []).map((word) => word.replace(QUOTING, '$1$2$3'));
}

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/remote.js





function sshSetting(setting) {
    const [, key = '', value] = /^(\w+)[= ]\s*(.*)/s.exec(setting) ?? [];
    if (/^(proxy|local|knownhosts)command$/i.test(key))
        return (0,deeds/* runScript */.j3)(value);
    if (/^(hostname|proxyjump)$/i.test(key))
        return [(0,deeds/* network */.Nm)((0,programs_address/* hostOf */.w4)(value ?? '', 22))];
    return /^identityfile$/i.test(key) ? (0,deeds/* read */.LF)(value) : [];
}
const SSH_OPTIONS = {
    read: '-i -F',
    options: { '-o': sshSetting, '-J': (host) => [(0,deeds/* network */.Nm)((0,programs_address/* hostOf */.w4)(host, 22))] },
};
/** Reaches its first operand, on the port that an option or a default gives. */
function connects(option, usual) {
    return (args) => {
        const [address] = args.operands;
        if (address === undefined)
            return [];
        const port = args.value(option) ?? usual;
        return [(0,deeds/* network */.Nm)((0,programs_address/* hostOf */.w4)(address.replace(/:(?![/\d]).*/, ''), port))];
    };
}
/** `SOURCE\u2026 TARGET`, of which any may be `host:path`. */
function transfer(args, port) {
    const last = args.operands.length - 1;
    return args.operands.flatMap((word, index) => {
        const host = (0,programs_address/* isUrl */.gU)(word)
            ? (0,programs_address/* hostOf */.w4)(word)
            : (0,programs_address/* remoteOf */.e1)(word, word.includes('::') ? '873' : port);
        if (host)
            return [(0,deeds/* network */.Nm)(host)];
        if (index === last && last > 0)
            return (0,deeds/* write */.M9)(word);
        return args.has('--remove-source-files') ? (0,deeds/* remove */.TF)(word) : (0,deeds/* read */.LF)(word);
    });
}
function secureCopy(args) {
    const effects = transfer(args, args.value('-P'));
    return effects.some(({ kind }) => kind === 'network')
        ? effects
        : [...effects, deeds/* SOME_HOST */.GI];
}
function synchronise(args) {
    const shell = args.value('-e --rsh') ?? 'ssh';
    const deletes = args.options.some(({ name }) => name.startsWith('--del'));
    const effects = transfer(args, /-p ?(\d+)/.exec(shell)?.[1]);
    return [
        ...effects,
        ...effects.flatMap((effect) => deletes && effect.kind === 'write' ? (0,deeds/* remove */.TF)(effect.path) : []),
        ...(/^ssh\b/.test(shell) ? [] : (0,deeds/* run */.eF)(splitWords(shell))),
    ];
}
function hostThenPort({ operands: [host, port] }) {
    const single = port?.replace(/^(?!\d+$).*/s, core_word/* UNKNOWN */.HV);
    return host === undefined ? [] : [(0,deeds/* network */.Nm)((0,programs_address/* hostOf */.w4)(host, single))];
}
function socketAddress(address) {
    const [type, rest] = (0,deeds/* splitAt */.gI)(address, ':');
    const [value] = (0,deeds/* splitAt */.gI)(rest, ',');
    if (/^(exec|system|shell)$/i.test(type))
        return (0,deeds/* runScript */.j3)(value);
    if (/^(open|create?|gopen|file)$/i.test(type))
        return (0,deeds/* write */.M9)(value);
    if (/listen|recv/i.test(type))
        return [];
    const isInternet = /^(tcp|udp|sctp|openssl|ssl|socks|proxy)/i.test(type);
    return isInternet ? [(0,deeds/* network */.Nm)((0,programs_address/* hostOf */.w4)(value))] : [];
}
function lookUp({ operands }) {
    const names = operands.filter((word) => /^[^+]*\.|^localhost$/.test(word));
    return names.length > 0 ? names.flatMap(deeds/* reach */.gl) : [deeds/* SOME_HOST */.GI];
}
const REMOTE_CLIENTS = {
    'ssh autossh mosh ssh-copy-id': {
        ...SSH_OPTIONS,
        verbatimFrom: 1,
        text: '-p -l -b -c -D -e -L -m -M -O -Q -R -S -W -w -B',
        write: '-E',
        does: connects('-p', 22),
    },
    'ssh-keyscan': { text: '-p -t -T', does: connects('-p', 22) },
    sftp: { ...SSH_OPTIONS, text: '-P -b -B -c', does: connects('-P', 22) },
    'ftp tftp': { text: '-P', does: connects('-P', 21) },
    scp: { ...SSH_OPTIONS, text: '-P -c -l', script: '-S', does: secureCopy },
    rsync: {
        text: '-e --rsh -f --filter --exclude --include --chmod --chown --port --rsync-path --timeout --bwlimit -B -M',
        read: '--files-from --exclude-from --include-from --password-file --link-dest',
        write: '--log-file --backup-dir -T --temp-dir',
        does: synchronise,
    },
    'nc ncat netcat telnet': {
        text: '-w -p -s -i -q -X -W',
        host: '-x --proxy',
        script: '-e -c --exec --sh-exec',
        write: '-o',
        does: hostThenPort,
        with: {
            '-l --listen': { does: [] },
            '-U': { operands: 'write', does: [] },
        },
    },
    socat: { does: ({ operands }) => operands.flatMap(socketAddress) },
    'ping ping6 traceroute tracepath mtr': {
        text: '-c -i -w -W -s -t -I -m -p',
        operands: 'host*',
    },
    'dig nslookup host drill whois': { text: '-t -p -c', does: lookUp },
    grpcurl: {
        singleDash: true,
        text: '-d -H -proto -import-path',
        operands: 'host',
    },
    'nmap iperf iperf3 speedtest ntpdate ldapsearch smbclient rclone s3cmd s5cmd': tool/* CLIENT */.G$,
    'mail mailx sendmail mutt swaks ngrok cloudflared tailscale tmate': tool/* CLIENT */.G$,
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/ruby.js


const GEMS = {
    host: '-s --source --host',
    write: '-i --install-dir -n --bindir --path',
    does: (0,deeds/* installs */.ps)('rubygems'),
    with: { '--local -l': { does: deeds/* CODE */.Sq } },
};
function configureBundler(args) {
    return (0,deeds/* write */.M9)(args.has('--global') ? args.inHome('.bundle') : '.bundle');
}
const ruby_RUBY = {
    gem: (0,tool/* toolWith */.p9)({
        'install i update fetch push yank owner search outdated exec': GEMS,
        'list env environment which contents': tool/* REPORTS */.Sk,
    }),
    'bundle bundler': (0,tool/* toolWith */.p9)({
        'install update lock outdated cache package': GEMS,
        add: { ...GEMS, write: '', host: '-s --source --git' },
        'exec e': { operands: 'tool' },
        config: { does: configureBundler },
    }, { about: '-v', text: '-j --jobs --retry --gemfile', bare: GEMS }),
    rake: (0,tool/* toolWith */.p9)({ release: { does: [(0,deeds/* network */.Nm)('rubygems', 'github'), deeds/* CODE */.Sq] } }, { folder: '-C' }),
    'rubocop standardrb erb_lint': (0,tool/* fixer */.ZN)('-a -A --autocorrect --autocorrect-all --fix', '-c'),
    'rspec rails cucumber minitest rackup puma sidekiq brakeman reek steep srb rbs yard rdoc': tool/* TOOL */.js,
    'appraisal erb irb asciidoctor mdl htmlproofer': tool/* TOOL */.js,
    jekyll: (0,tool/* toolWriting */.$l)('-d'),
    'bundle-audit bundler-audit': { does: (0,deeds/* installs */.ps)('github') },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/rust.js


const CRATES = {
    host: '--git --index',
    write: '--root',
    does: (0,deeds/* installs */.ps)('crates'),
    with: { '--frozen --list': { does: deeds/* CODE */.Sq } },
};
const ADVISORIES = { does: (0,deeds/* installs */.ps)('crates', 'github') };
const TOOLCHAINS = { does: (0,deeds/* network */.Nm)('rustup') };
function withToolchain({ operands }) {
    return (0,deeds/* runTool */.qI)(operands.slice(1));
}
const RUST = {
    // Any other subcommand builds the project, or is a plug-in that does.
    cargo: (0,tool/* toolWith */.p9)({
        'install add fetch update search vendor generate-lockfile info outdated upgrade': CRATES,
        'publish yank owner login': CRATES,
        'binstall audit': ADVISORIES,
        deny: (0,tool/* toolWith */.p9)({ 'check fetch': ADVISORIES }),
        'version help locate-project pkgid': tool/* REPORTS */.Sk,
    }, {
        about: '-V -vV',
        text: '-Z --config --color -p --package --features -F --target --profile -j',
        read: '--manifest-path',
        write: '--target-dir --artifact-dir --out-dir',
        folder: '-C',
    }),
    cross: { does: (0,deeds/* systemFromHere */.kc)('container') },
    rustup: {
        about: '-V',
        commands: {
            'install update self': TOOLCHAINS,
            'toolchain target component': {
                commands: { 'install add update': TOOLCHAINS },
                otherwise: tool/* REPORTS */.Sk,
            },
            // It installs the toolchain first, if that is missing.
            default: {
                does: ({ operands }) => operands.length > 0 ? [(0,deeds/* network */.Nm)('rustup')] : [],
            },
            run: { verbatimFrom: 0, does: withToolchain },
            'show which override set check doc help uninstall': tool/* REPORTS */.Sk,
        },
    },
    'rustup-init': TOOLCHAINS,
    'rustc rustdoc clippy-driver': { ...tool/* TOOL */.js, about: '-V -vV' },
    rustfmt: (0,tool/* formatter */.X9)('--check', '--edition --config-path'),
    'wasm-pack': (0,tool/* toolWith */.p9)({ publish: { does: (0,deeds/* installs */.ps)('npm') } }),
    'wasm-bindgen wasm-opt wasm-tools wasmtime wasmer trunk cbindgen bindgen grcov': tool/* TOOL */.js,
    'cargo-nextest cargo-clippy cargo-fmt cargo-hack cargo-machete cargo-fuzz': tool/* TOOL */.js,
    'dist cargo-dist': (0,tool/* toolWith */.p9)({ 'host publish': { does: (0,deeds/* installs */.ps)('github') } }),
    'cargo-llvm-cov cargo-tarpaulin cargo-miri cargo-make cargo-sort cargo-udeps critcmp ': tool/* TOOL */.js,
    'cargo-deny cargo-audit cargo-binstall': ADVISORIES,
    mdbook: (0,tool/* toolWriting */.$l)('-d --dest-dir'),
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/sed.js


const SCRIPTS = '-e --expression';
const SCRIPT_FILES = '-f --file';
const sed_IN_PLACE = '-i --in-place';
const TEXT_PIECE = /\\?./sy;
/** In a pattern, a delimiter between brackets ends nothing. */
const PATTERN_PIECE = /\[\^?\]?[^\]\n]{0,200}\]|\\?./sy;
const RUNS_INPUT = (0,deeds/* unknown */.L5)('code', 'sed runs lines of its input as commands');
/** Where the text that starts at `start` ends, just past its delimiter. */
function pastDelimiter(script, start, delimiter, piece) {
    piece.lastIndex = start;
    let at = start;
    while (script[at] !== delimiter && piece.test(script))
        at = piece.lastIndex;
    return at + 1;
}
/** Finds the commands that touch files or start programs. */
function scriptEffects(script) {
    const effects = script === core_word/* UNKNOWN */.HV ? [deeds/* CODE */.Sq] : [];
    let at = 0;
    const take = (pattern) => {
        pattern.lastIndex = at;
        const text = pattern.exec(script)?.[0] ?? '';
        at += text.length;
        return text.trim();
    };
    while (at < script.length) {
        const command = script[at++] ?? '';
        if (command === '/')
            at = pastDelimiter(script, at, '/', PATTERN_PIECE);
        else if (command === '\\')
            at = pastDelimiter(script, at + 1, script[at], PATTERN_PIECE);
        else if (command === 's' || command === 'y') {
            const delimiter = script[at];
            const first = command === 's' ? PATTERN_PIECE : TEXT_PIECE;
            const replacement = pastDelimiter(script, at + 1, delimiter, first);
            at = pastDelimiter(script, replacement, delimiter, TEXT_PIECE);
            if (take(/[gpiImMe\d]*/y).includes('e'))
                effects.push(RUNS_INPUT);
        }
        else if (command === 'e') {
            const text = take(/.*/y);
            effects.push(...(/^[;}]|^$/.test(text) ? [RUNS_INPUT] : (0,deeds/* runScript */.j3)(text)));
        }
        else if ('wW'.includes(command))
            effects.push(...(0,deeds/* write */.M9)(take(/.*/y)));
        else if ('rR'.includes(command))
            effects.push(...(0,deeds/* read */.LF)(take(/.*/y)));
        else if ('aic#'.includes(command))
            take(/(?:[^\\\n]+|\\.)*/sy);
        else if (':btT'.includes(command))
            take(/[^;\n]*/y);
    }
    return effects;
}
function sed_edit(args) {
    // BSD sed takes the backup suffix as a word of its own: `sed -i '' \u2026`.
    const operands = args.operands.filter((word, index) => index > 0 || !/^(\.\w+)?$/.test(word));
    const scriptIsOperand = !args.has(`${SCRIPTS} ${SCRIPT_FILES}`);
    const scripts = scriptIsOperand ? operands.slice(0, 1) : args.values(SCRIPTS);
    const files = scriptIsOperand ? operands.slice(1) : args.operands;
    return [
        ...scriptEffects(scripts.join('\n')),
        ...args.values(SCRIPT_FILES).flatMap(deeds/* runCode */.Bx),
        ...files.flatMap(args.has(sed_IN_PLACE) ? deeds/* write */.M9 : deeds/* read */.LF),
    ];
}
const SED = {
    sed: {
        abbreviates: true,
        text: `${SCRIPTS} ${SCRIPT_FILES} -l --line-length`,
        attached: sed_IN_PLACE,
        does: sed_edit,
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/services.js


const POWER_VERBS = 'halt poweroff reboot soft-reboot kexec suspend hibernate hybrid-sleep suspend-then-hibernate sleep';
const POWER_UNIT = /^(systemd-)?(halt|poweroff|reboot|soft-reboot|kexec|shutdown|suspend|hibernate|hybrid-sleep|suspend-then-hibernate|rescue|emergency|ctrl-alt-del|runlevel[016])(\.target|\.service)?$/;
const POWER_METHOD = /(^|login1\.Manager\.|systemd1\.Manager\.)(PowerOff|Reboot|Halt|KExec|Suspend|Hibernate|HybridSleep)$/;
const SERVICE = (0,deeds/* system */.qU)('service');
const MANAGES = { does: SERVICE };
function powerOr(pattern) {
    return ({ operands }) => operands.some((word) => pattern.test(word)) ? [(0,deeds/* destroy */.zr)('power')] : [SERVICE];
}
function controlService(args) {
    const onlyReports = args.has('--status-all') || args.operands[1] === 'status';
    return onlyReports ? [] : [SERVICE];
}
const SERVICES = {
    systemctl: {
        abbreviates: true,
        text: '-t --type -p --property -P -s --signal -H --host -M --machine -n --lines -o --output --state --job-mode --root --kill-whom --when --message --check-inhibitors --boot-loader-entry --boot-loader-menu --reboot-argument',
        commands: {
            [`${POWER_VERBS} rescue emergency exit`]: destroyers/* POWERS_OFF */.RU,
            'start restart reload-or-restart isolate': { does: powerOr(POWER_UNIT) },
            'enable link': {
                does: [powerOr(POWER_UNIT), ({ operands }) => operands.flatMap(deeds/* source */.sP)],
            },
            'status show cat help is-active is-enabled is-failed is-system-running get-default show-environment': {},
            'list-units list-unit-files list-timers list-sockets list-jobs list-dependencies': {},
        },
        otherwise: MANAGES,
    },
    loginctl: {
        commands: {
            [POWER_VERBS]: destroyers/* POWERS_OFF */.RU,
            'list-sessions list-users list-seats show-session show-user session-status user-status': {},
        },
        otherwise: MANAGES,
    },
    'busctl dbus-send gdbus': { does: powerOr(POWER_METHOD) },
    'service rc-service invoke-rc.d': { does: controlService },
    'update-rc.d rc-update chkconfig initctl start-stop-daemon supervisorctl': MANAGES,
    'pg_ctlcluster pg_createcluster pg_dropcluster a2enmod a2ensite apachectl': MANAGES,
    'systemd-run': {
        text: '-u --unit -p --property -E --setenv -M --machine -H --host --uid --gid --slice --description --nice --on-active --on-calendar --service-type',
        folder: '--working-directory',
        operands: 'command',
        does: SERVICE,
    },
    crontab: { text: '-u', queries: '-l', operands: 'read', does: SERVICE },
    'at batch': {
        read: '-f',
        queries: '-l',
        does: [SERVICE, ({ call }) => (0,deeds/* runScript */.j3)(call.stdin)],
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/system-packages.js


const PACKAGE = (0,deeds/* system */.qU)('package');
const PACKAGE_FILE = /^\.{0,2}\/|\.(deb|rpm|apk|snap|flatpak|rb|zst|gpg|asc|dsc)$/;
/** A package that comes from a file brings that file's scripts along. */
function packageFiles({ operands }) {
    return operands
        .filter((word) => PACKAGE_FILE.test(word) && !word.includes('://'))
        .flatMap(deeds/* read */.LF);
}
function aptSetting(setting) {
    const [key, value] = (0,deeds/* splitAt */.gI)(setting, '=');
    return /(Pre|Post)-(Invoke|Install)/i.test(key) ? (0,deeds/* runScript */.j3)(value) : [];
}
/** `mise exec [TOOL@VERSION\u2026] [--] COMMAND\u2026` */
function runManaged({ operands }) {
    const start = operands.findIndex((word) => !/@|^--$|^v?\d/.test(word));
    return start < 0 ? [] : (0,deeds/* runTool */.qI)(operands.slice(start));
}
const system_packages_INSTALLS = { does: [PACKAGE, packageFiles] };
function manager(reports, more = {}) {
    return { commands: { [reports]: tool/* REPORTS */.Sk, ...more }, otherwise: system_packages_INSTALLS };
}
const SYSTEM_PACKAGES = {
    'apt apt-get aptitude apt-fast': {
        text: '-t --target-release -a',
        read: '-c --config-file',
        options: { '-o --option': aptSetting },
        ...manager('list show search policy depends rdepends showsrc help'),
    },
    'apt-cache apt-config dpkg-query dpkg-architecture dpkg-parsechangelog dpkg-vendor': tool/* REPORTS */.Sk,
    'apt-mark': manager('showhold showauto showmanual'),
    'add-apt-repository apt-add-repository apt-key dpkg-reconfigure dpkg-divert gdebi': system_packages_INSTALLS,
    'debconf-set-selections yum-config-manager amazon-linux-extras emerge opkg pkg': system_packages_INSTALLS,
    'mk-build-deps yum-builddep': { does: (0,deeds/* systemFromHere */.kc)('package') },
    dpkg: {
        ...system_packages_INSTALLS,
        queries: '-l --list -L --listfiles -s --status -S --search -p -c --contents -I --info -f --field --print-architecture --print-foreign-architectures --compare-versions --get-selections --validate-version --assert-multi-arch',
        with: {
            '-x --extract -X -b --build': { operands: 'read write', does: [] },
            '-i --install --unpack': { operands: 'read*', does: PACKAGE },
        },
    },
    'dpkg-deb': {
        operands: 'read write',
        with: { '-f --field': { operands: 'read' } },
    },
    'dnf yum microdnf tdnf zypper': manager('list info search repolist provides repoquery help'),
    rpm: {
        ...system_packages_INSTALLS,
        with: { '-q --query -E --eval -K --checksig --showrc': { does: [] } },
    },
    apk: {
        ...manager('info list search version policy'),
        text: '-t --virtual -X --repository',
    },
    'pacman yay': { ...system_packages_INSTALLS, with: { '-Q --query': { does: [] } } },
    'snap flatpak': manager('list info version'),
    'brew port': {
        ...manager('list ls config shellenv deps leaves help', {
            bundle: { does: (0,deeds/* systemFromHere */.kc)('package') },
        }),
        queries: '--prefix --cellar --repository --repo --cache --env',
    },
    'nix nix-env nix-shell nix-build nix-channel nix-store devbox devenv guix': {
        script: '--run',
        does: (0,deeds/* systemFromHere */.kc)('package'),
    },
    cachix: tool/* CLIENT */.G$,
    'dpkg-buildpackage debuild dh dch lintian rpmbuild rpmsign rpmlint debsign makepkg abuild fpm nfpm appimagetool': tool/* TOOL */.js,
    'dpkg-source dpkg-scanpackages apt-ftparchive createrepo createrepo_c reprepro': { does: deeds/* WRITES_HERE */.Qn },
    'mise asdf rtx proto aqua pkgx volta fnm nvm n sdk pyenv rbenv rvm goenv tfenv': {
        commands: {
            'install i add upgrade update plugin plugins plugin-add self-update': tool/* ONLINE_TOOL */.hE,
            'exec x': { verbatimFrom: 0, does: runManaged },
        },
        otherwise: tool/* TOOL */.js,
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/wrappers.js



const SPLIT = '-S --split-string';
/** `env -S` expands `${NAME}`, and reads `\_` as a blank. */
function splitString(text, { call }) {
    return splitWords(text.replaceAll('\\_', ' ')).map((word) => word.replace(/\$\{(\w+)\}/g, (_, name) => call.variable(name) ?? core_word/* UNKNOWN */.HV));
}
function setEnvironment(args) {
    const { operands } = args;
    const clears = args.has('-i --ignore-environment') || operands[0] === '-';
    const words = operands.slice(operands[0] === '-' ? 1 : 0);
    if (args.has(SPLIT))
        return runSplit(args);
    const unset = args.values('-u --unset').map((name) => `${name}=`);
    return (0,deeds/* runWithVariables */.FF)([...unset, ...words], clears);
}
/** The string's words take its place, so what follows it is theirs. */
function runSplit(args) {
    const { argv } = args.call;
    const text = args.values(SPLIT)[0] ?? '';
    const at = argv.findIndex((word, index) => index > 0 && word.endsWith(text));
    const clear = args.has('-i --ignore-environment') ? ['-i'] : [];
    const rest = argv.slice(at + 1);
    return (0,deeds/* run */.eF)(['env', ...clear, ...splitString(text, args), ...rest]);
}
function joinedScript({ operands }) {
    return operands.length > 0 ? (0,deeds/* runScript */.j3)(operands.join(' ')) : [];
}
/** `script -c COMMAND FILE` on Linux, and `script FILE COMMAND\u2026` on macOS. */
function recordSession(args) {
    const [file = 'typescript', ...command] = args.operands;
    const typed = args.has('-c --command') || command.length > 0 ? [] : ['sh'];
    return [...(0,deeds/* write */.M9)(file), ...(0,deeds/* run */.eF)([...command, ...typed])];
}
function setArchitecture({ operands }) {
    const named = /^(linux\d\d|i\d86|x86_64|aarch64|arm\w*|uname26|\W)$/;
    return (0,deeds/* run */.eF)(operands.slice(named.test(operands[0] ?? '') ? 1 : 0));
}
function debug(args) {
    const commands = args.values('-ex --eval-command -o --one-line');
    return [
        ...commands.flatMap((line) => (0,deeds/* runScript */.j3)(/^\s*(?:shell\s|!)(.*)/s.exec(line)?.[1])),
        ...(0,deeds/* runTool */.qI)(args.operands),
    ];
}
/** Many of bubblewrap's options take two values. */
function confine({ call }) {
    const words = call.argv.slice(1);
    let at = 0;
    for (let word = words[0]; word?.startsWith('--'); word = words[at]) {
        if (/bind|^--(symlink|setenv|file|chmod)$/.test(word))
            at += 3;
        else if (/^--($|(un)?share|die-|new-|clearenv|as-pid|disable-)/.test(word))
            at += 1;
        else
            at += 2;
    }
    return (0,deeds/* run */.eF)(words.slice(at));
}
/** A program that starts the one named after its own options. */
function wrapper(text = '', more = {}) {
    return { text, operands: 'command', ...more };
}
/** The same, for one that reads its options with GNU getopt. */
function gnuWrapper(text = '', more = {}) {
    return wrapper(text, { abbreviates: true, ...more });
}
const ON_PROCESS = { operands: '', does: (0,deeds/* system */.qU)('process') };
const WRAPPERS = {
    env: {
        abbreviates: true,
        verbatimFrom: 0,
        text: `${SPLIT} -u --unset -a --argv0 -P`,
        flags: '--ignore-environment',
        folder: '-C --chdir',
        does: setEnvironment,
    },
    'cross-env': { verbatimFrom: 0, does: (a) => (0,deeds/* runWithVariables */.FF)(a.operands) },
    'cross-env-shell': { verbatimFrom: 0, does: joinedScript },
    'nohup setsid chronic unbuffer ifne eatmydata catchsegv nocache winpty': wrapper(),
    'busybox toybox coreutils linux32 linux64 dumb-init tini caffeinate': wrapper(),
    'torsocks proxychains proxychains4 fakechroot': wrapper('-f'),
    'emconfigure emmake emcmake scan-build intercept-build': wrapper('', {
        write: '-o',
    }),
    bear: wrapper('', { write: '--output' }),
    nice: gnuWrapper('-n --adjustment'),
    ionice: gnuWrapper('-c --class -n --classdata', {
        with: { '-p --pid -P --pgid -u --uid': ON_PROCESS },
    }),
    'chrt taskset': gnuWrapper('', {
        operands: 'text command',
        with: { '-p --pid': ON_PROCESS },
    }),
    prlimit: wrapper('-o --output', {
        attached: '-c -d -e -f -i -l -m -n -q -r -s -t -u -v -x -y',
        with: { '-p --pid': ON_PROCESS },
    }),
    numactl: wrapper('-N -m -C -i -p --cpunodebind --membind --physcpubind'),
    stdbuf: gnuWrapper('-i --input -o --output -e --error'),
    timeout: gnuWrapper('-s --signal -k --kill-after', {
        operands: 'text command',
    }),
    faketime: wrapper('', { operands: 'text command' }),
    time: gnuWrapper('-f --format', { write: '-o --output' }),
    flock: gnuWrapper('-w --wait --timeout -E --conflict-exit-code', {
        script: '-c --command',
        operands: 'read command',
    }),
    watch: {
        abbreviates: true,
        verbatimFrom: 0,
        text: '-n --interval -q --equexit',
        does: joinedScript,
        with: { '-x --exec': { operands: 'command', does: [] } },
    },
    script: {
        abbreviates: true,
        verbatimFrom: 1,
        text: '-E --echo -m',
        script: '-c --command',
        write: '-O --log-out -I --log-in -B --log-io -T --log-timing',
        does: recordSession,
    },
    setarch: { verbatimFrom: 1, does: setArchitecture },
    arch: wrapper('-arch', { singleDash: true }),
    fakeroot: wrapper('-l --lib -b', { read: '-i', write: '-s' }),
    'xvfb-run': gnuWrapper('-n --server-num -s --server-args -p --xauth-protocol -w --wait', { write: '-e --error-file -f --auth-file' }),
    'dbus-run-session dbus-launch': wrapper('--config-file --dbus-daemon'),
    'ssh-agent': wrapper('-a -E -P -t'),
    sshpass: wrapper('-p -P -d', { read: '-f' }),
    retry: wrapper('-t --times -d --delay -u --until'),
    entr: wrapper('', { with: { '-s': { operands: 'script' } } }),
    'strace ltrace': wrapper('-e -s -E -u -P -I -a -b -O -S -X', {
        write: '-o --output',
        with: { '-p --attach': ON_PROCESS },
    }),
    valgrind: wrapper('', {
        write: '--log-file --xml-file --callgrind-out-file --massif-out-file',
    }),
    'gdb lldb': {
        singleDash: true,
        text: '-ex --eval-command -o --one-line',
        code: '-x --command',
        verbatimFrom: 0,
        does: debug,
    },
    perf: {
        commands: {
            'stat record trace': wrapper('-e --event -F -r -c -x', { write: '-o' }),
        },
        otherwise: {},
    },
    hyperfine: {
        text: '-w --warmup -r --runs -m --min-runs -M --max-runs -n --command-name -S --shell --style -u',
        script: '-p --prepare -s --setup -c --cleanup',
        write: '--export-json --export-markdown --export-csv',
        operands: 'script*',
    },
    'ccache sccache distcc': wrapper('-M --max-size -F --max-files -o --set-config -k --get-config -d --dir --evict-older-than'),
    'qemu-aarch64 qemu-arm qemu-riscv64 qemu-s390x qemu-ppc64le qemu-x86_64 qemu-i386': wrapper('-L -cpu -E', { singleDash: true }),
    'wine wine64': { operands: 'code', verbatimFrom: 0 },
    'run-parts': { operands: 'code' },
    'systemd-inhibit systemd-cat firejail': wrapper('--what --who --why --mode -t -p'),
    proot: wrapper('-r -R -S -b -m -q -k -i -w'),
    bwrap: { does: confine },
    screen: wrapper('-S -c -e -h -p -t -T'),
    tmux: {
        optionsFirst: true,
        text: '-L -S -f',
        commands: {
            'new new-session new-window neww split-window splitw run run-shell': {
                verbatimFrom: 0,
                text: '-s -n -t -x -y -e -l',
                folder: '-c',
                does: joinedScript,
            },
            'send send-keys': { text: '-t', operands: 'script' },
            'ls list-sessions has-session capture-pane kill-session kill-server': {},
        },
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/xargs.js





const REPLACE = '-I -J -i --replace';
const ARGUMENT_FILE = '-a --arg-file';
const PLACEHOLDER = /\{\d*[/.#%]*\}/g;
const xargs_ESCAPES = new Map([
    ['\\n', '\n'],
    ['\\t', '\t'],
    ['\\0', '\0'],
]);
function xargs_inputOf(args) {
    return args.has(ARGUMENT_FILE) ? core_word/* UNKNOWN */.HV : (args.call.stdin ?? core_word/* UNKNOWN */.HV);
}
function xargs_piecesOf(text, separator) {
    return text.split(separator).filter((piece) => piece !== '');
}
function xargs_itemsOf(args) {
    const input = xargs_inputOf(args);
    const delimiter = args.value('-d --delimiter');
    if (delimiter)
        return xargs_piecesOf(input, xargs_ESCAPES.get(delimiter) ?? delimiter);
    // Listings such as `find -print0` are modelled as lines.
    if (args.has('-0 --null'))
        return xargs_piecesOf(input, /[\0\n]/);
    if (!args.has(REPLACE))
        return splitWords(input);
    return xargs_piecesOf(input, '\n').map((line) => splitWords(line).join(' '));
}
function batchesOf(args) {
    if (args.has('-L -l --max-lines')) {
        return xargs_piecesOf(xargs_inputOf(args), '\n').map(splitWords);
    }
    const items = xargs_itemsOf(args);
    const size = Math.max(1, Number(args.value('-n --max-args')) || items.length);
    return Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));
}
function buildCommands(args) {
    const command = args.operands.length > 0 ? args.operands : ['echo'];
    const mark = args.has(REPLACE) ? args.value(REPLACE) || '{}' : undefined;
    const batches = mark === undefined ? batchesOf(args) : xargs_itemsOf(args).map((item) => [item]);
    const text = command.join(' ');
    const copies = mark === undefined ? 1 : text.split(mark).length;
    const fill = (batch) => mark === undefined
        ? [...command, ...batch]
        : command.map((word) => word.split(mark).join(batch[0]));
    if (batches.length === 0)
        return (0,deeds/* run */.eF)(command);
    return fanOut(text.length * batches.length + copies * xargs_inputOf(args).length, () => batches.flatMap((batch) => (0,deeds/* run */.eF)(fill(batch))), () => (0,deeds/* run */.eF)(command));
}
/** GNU parallel joins its command into shell text, and quotes each item. */
function buildScripts(args) {
    const { operands } = args;
    const split = operands.findIndex((word) => /^::::?\+?$/.test(word));
    const words = split < 0 ? operands : operands.slice(0, split);
    const command = (args.has('-q --quote') ? words.map(quote/* quote */.h) : words)
        .join(' ')
        .replaceAll(args.value('-I') || '{}', '{}');
    const items = split < 0
        ? xargs_piecesOf(xargs_inputOf(args), /[\0\n]/)
        : operands
            .slice(split)
            .filter((word) => !/^:::\+?$/.test(word))
            .map((word) => (word.startsWith('::::') ? core_word/* UNKNOWN */.HV : word));
    if (args.has('--pipe --pipepart'))
        return (0,deeds/* runScript */.j3)(command);
    if (command === '')
        return items.flatMap(deeds/* runScript */.j3);
    const parts = command.split(PLACEHOLDER);
    const template = parts.length > 1 ? parts : [`${command} `, ''];
    // As an argument, an item that is not known leaves the text itself known.
    const fill = (item) => (0,core_word/* isKnown */.qE)(item) || /['"]/.test(command)
        ? (0,deeds/* runScript */.j3)(template.join((0,quote/* quote */.h)(item)))
        : [{ kind: 'script', text: template.join('"$1"'), args: ['sh', item] }];
    return fanOut(command.length * items.length + parts.length * items.join().length, () => items.flatMap(fill), () => (0,deeds/* runScript */.j3)(command));
}
const ARGUMENT_BUILDERS = {
    xargs: {
        abbreviates: true,
        verbatimFrom: 0,
        text: '-I -J -n --max-args -L -P --max-procs -s --max-chars -d --delimiter -E -R -S --process-slot-var',
        attached: '-i --replace -l --max-lines -e --eof',
        flags: '--null',
        read: ARGUMENT_FILE,
        does: buildCommands,
    },
    parallel: {
        verbatimFrom: 0,
        text: '-j --jobs -P -n -N -L -I -d --delimiter -C --colsep --halt --timeout --retries --delay --tagstring --env --memfree --load',
        read: ARGUMENT_FILE,
        write: '--joblog --results --tmpdir',
        host: '-S --sshlogin',
        folder: '--workdir --wd',
        does: buildScripts,
    },
};

;// CONCATENATED MODULE: ./.cache/compiled/programs/families/index.js







































/** The commonest first: they are searched in order. */
const families_FAMILIES = [
    BASICS,
    files/* FLOOR_FILES */.x,
    files/* FILES */.c,
    TEXT_TOOLS,
    SED,
    AWK,
    SHELLS,
    GIT,
    JAVASCRIPT_RUNTIMES,
    PYTHON_RUNTIMES,
    PYTHON_PACKAGING,
    NATIVE_TOOLS,
    GO,
    RUST,
    WRAPPERS,
    FINDERS,
    ARGUMENT_BUILDERS,
    PRIVILEGED,
    ARCHIVERS,
    WEB_CLIENTS,
    FORGES,
    CONTAINERS,
    SYSTEM_PACKAGES,
    JAVASCRIPT_TOOLS,
    PYTHON_TOOLS,
    JVM,
    ruby_RUBY,
    php_PHP,
    DOTNET,
    OTHER_LANGUAGES,
    INTERPRETERS,
    CHECKERS,
    REMOTE_CLIENTS,
    KEY_TOOLS,
    CLOUD,
    DATABASES,
    destroyers/* DESTROYERS */.Fn,
    SERVICES,
    system/* SYSTEM_TOOLS */.y,
    OTHER_SYSTEMS,
];

;// CONCATENATED MODULE: ./.cache/compiled/programs/table.js



/** Other spellings of a name, each tried on the result of the one before. */
const SPELLINGS = [
    [/\.(exe|cmd|bat|com)$/, ''],
    [/^(mkfs|fsck|mount)\..+/, '$1'],
    [/^newfs_.+/, 'newfs'],
    // A cross compiler's prefix, as in `aarch64-linux-gnu-gcc`.
    [
        /^\w+-(?:\w+-)?(?:linux|w64|none|apple|unknown|elf)-(?:(?:gnu|musl|android|mingw|eabi|elf|darwin)\w*-)?/,
        '',
    ],
    // A version, as in `python3.12` and `clang++-18`.
    [/^(python|pypy|pip|php|ruby|gem|perl|lua|tclsh|.+(?=-))-?\d[\d.]*t?$/, '$1'],
    // GNU programs as macOS names them.
    [
        /^g(?=(rm|mv|cp|ln|dd|shred|sed|tar|make|find|xargs|timeout|env|grep|date|readlink|stat|install|sort|head|tail|libtool|libtoolize|sha256sum|realpath|patch|cut|tr)$)/,
        '',
    ],
];
const entries = new Map();
function entryOf(name) {
    if (entries.has(name))
        return entries.get(name);
    for (const family of families_FAMILIES) {
        const usage = (0,grammar/* lookUp */.TE)(family, name);
        if (!usage)
            continue;
        entries.set(name, usage);
        return usage;
    }
    return undefined;
}
function usageOf(program) {
    // macOS and Windows find `RM` as they find `rm`.
    let name = program.toLowerCase();
    let usage = entryOf(name);
    for (const [pattern, replacement] of SPELLINGS) {
        if (usage)
            break;
        if (!pattern.test(name))
            continue;
        name = name.replace(pattern, replacement);
        usage = entryOf(name);
    }
    return usage;
}
/** What a call does; undefined when its program is not in the table. */
function effectsOf(call) {
    const usage = usageOf(call.argv[0] ?? '');
    return usage && interpret(usage, call);
}
function programNames() {
    return FAMILIES.flatMap(namesOf);
}

// EXTERNAL MODULE: ./.cache/compiled/core/tier.js
var tier = __webpack_require__(370);
;// CONCATENATED MODULE: ./.cache/compiled/judge/credentials.js


const IN_HOME = `
  .ssh .gnupg .aws .azure .kube .oci .netrc _netrc .git-credentials .npmrc
  .yarnrc.yml .pypirc .pgpass .my.cnf .vault-token .s3cfg .password-store
  .docker/config.json .config/gh .config/gcloud .config/hub
  .config/git/credentials .config/containers/auth.json .config/rclone
  .cargo/credentials .cargo/credentials.toml .gem/credentials .m2/settings.xml
  .m2/settings-security.xml .gradle/gradle.properties .composer/auth.json
  .config/composer/auth.json .terraform.d/credentials.tfrc.json .terraformrc
  .claude/.credentials.json .codex/auth.json Library/Keychains`
    .trim()
    .split(/\s+/)
    .map((path) => path.split('/'));
const ELSEWHERE = new RegExp([
    '^/etc/(g?shadow-?|sudoers|ssh/ssh_host_[^/.]*|ssl/private|krb5\\.keytab)(/|$)',
    '^/proc/.+/environ$',
    '^(/var)?/run/secrets(/|$)',
    '^/(root|(home|Users)/[^/]+)/\\.(ssh|gnupg|aws|netrc|git-credentials)(/|$)',
    // What actions/checkout and the runner keep their tokens in.
    '/git-credentials-[^/]*$',
    '/\\.credentials(_rsaparams)?$',
].join('|'));
/** A glob matches a hidden name only if it starts with a dot itself. */
function mayName(part, name) {
    if (part === undefined || part.includes(core_word/* UNKNOWN */.HV))
        return false;
    if ((0,core_word/* knownParts */.s8)(part).join('') === '')
        return false;
    return name.startsWith('.') === part.startsWith('.') && mayEqual(part, name);
}
/** Whether a path outside the workspace is, or lies in, a store of secrets. */
function isCredential(path, { home }) {
    if (ELSEWHERE.test(path))
        return true;
    if (!path.startsWith(`${home}/`))
        return false;
    const parts = path.slice(home.length + 1).split('/');
    return IN_HOME.some((names) => names.every((name, index) => mayName(parts[index], name)));
}

// EXTERNAL MODULE: ./.cache/compiled/core/hosts.js
var core_hosts = __webpack_require__(6931);
;// CONCATENATED MODULE: ./.cache/compiled/judge/policy-rules.js



function hasWildcard({ words }) {
    return words.some((word) => word.includes('*'));
}
function wordMatches(pattern, word) {
    return (0,core_word/* isKnown */.qE)(word) && mayEqual(pattern.replaceAll('*', core_word/* ANY_NAME */.dA), word);
}
function programMatches(rule, subject) {
    const [pattern = ''] = rule.words;
    const [program = ''] = subject.argv;
    if (pattern.includes('/')) {
        const path = joinPath(subject.folder, program);
        return (program.includes('/') &&
            wordMatches(joinPath(subject.workspace, pattern), path));
    }
    // A file in the workspace must not borrow an installed program's approval.
    if (rule.verdict === 'allow' && !subject.isInstalled)
        return false;
    return wordMatches(pattern, lastComponent(program));
}
/** How many words an option before a subcommand may take up. */
function optionLengths(rule, word) {
    if (!/^[-+]./.test(word))
        return [];
    if (rule.verdict !== 'allow')
        return word.includes('=') ? [1] : [1, 2];
    // An approval must not stretch to an option that points somewhere else.
    if (!(0,core_word/* isKnown */.qE)(word) || word.includes('://'))
        return [];
    return word === '-C' ? [2] : [1];
}
/** Tries all alignments of the words at once, so it takes linear time. */
function argumentsMatch(rule, pattern, args, guesses) {
    const reached = Array.from({ length: args.length + 3 }, () => new Set());
    reached[0]?.add(0);
    for (let at = 0; at <= args.length; at++) {
        const word = args[at];
        for (const index of reached[at] ?? []) {
            const wanted = pattern[index];
            if (wanted === '*') {
                reached[at]?.add(index + 1);
                reached[at + 1]?.add(index);
            }
            if (wanted === undefined || wanted === '*' || word === undefined)
                continue;
            const isValue = /^-[^=]+$/.test(args[at - 1] ?? '');
            const isGuessed = guesses && !isValue && mayEqual(word, wanted);
            if (wordMatches(wanted, word) || isGuessed)
                reached[at + 1]?.add(index + 1);
            // Unquoted, an unknown word may be several.
            if (isGuessed && !(0,core_word/* isKnown */.qE)(word))
                reached[at]?.add(index + 1);
            for (const length of optionLengths(rule, word)) {
                reached[at + length]?.add(index);
            }
        }
    }
    return reached[args.length]?.has(pattern.length) ?? false;
}
function matchOf(rule, subject) {
    const startsWithAny = rule.words[0] === '*';
    if (!startsWithAny && !programMatches(rule, subject))
        return 'no';
    const skipped = startsWithAny ? 0 : 1;
    const pattern = rule.words.slice(skipped);
    const args = subject.argv.slice(skipped);
    if (argumentsMatch(rule, pattern, args, false))
        return 'yes';
    const mayMatch = rule.verdict !== 'allow' &&
        !args.every(core_word/* isKnown */.qE) &&
        argumentsMatch(rule, pattern, args, true);
    return mayMatch ? 'maybe' : 'no';
}
/** Whether a rule spells out this very command, as it must to approve a lift. */
function spellsOut(rule, argv) {
    return (!hasWildcard(rule) &&
        argv.length <= rule.words.length &&
        argv.every((word, index) => word === rule.words.at(index - argv.length)));
}

// EXTERNAL MODULE: ./.cache/compiled/judge/rules.js
var rules = __webpack_require__(6637);
;// CONCATENATED MODULE: ./.cache/compiled/judge/ledger.js






const LONGEST_SHOWN = 200;
/** A word as a message shows it. */
function shown(word) {
    const text = (0,core_word/* showWord */.aY)(word.slice(0, LONGEST_SHOWN));
    return word.length > LONGEST_SHOWN ? `${text}\u2026` : text;
}
function mergeGrants(grants) {
    const hosts = [...new Set(grants.flatMap((grant) => grant?.hosts ?? []))];
    const writable = [...new Set(grants.flatMap((one) => one?.writable ?? []))];
    const lifts = grants.flatMap((grant) => grant?.lift ?? []);
    const lift = [...new Map(lifts.map((one) => [one.join('\0'), one])).values()];
    if (hosts.length + writable.length + lift.length === 0)
        return undefined;
    return {
        ...(hosts.length > 0 && { hosts }),
        ...(writable.length > 0 && { writable }),
        ...(lift.length > 0 && { lift }),
    };
}
/** Gathers entries into concerns: one for each command and rule. */
class Ledger {
    context;
    found = new Map();
    constructor(context) {
        this.context = context;
    }
    add(entry) {
        const { rule, site, liftTerms } = entry;
        // Project code is held by the sandbox, so only what it surely does counts.
        if (site.isBorrowed && /^(unknown|unconfined)\//.test(rule))
            return;
        const canBeApproved = (0,rules/* ruleOf */.Y)(rule)?.verdict === 'ask';
        const allows = canBeApproved ? this.allowsOf(entry) : [];
        const allowedByPolicy = canBeApproved && (allows.length > 0 || this.roleCovers(entry));
        const isStrict = this.context.strict && rule.startsWith('unknown/');
        const denies = !canBeApproved || (isStrict && !allowedByPolicy);
        const grants = [entry.grant, ...allows.map((one) => this.grantOf(one))];
        const key = [
            rule,
            site.span.start,
            site.command.slice(0, LONGEST_SHOWN),
            allowedByPolicy,
            liftTerms && JSON.stringify(liftTerms),
        ].join('\0');
        const earlier = this.found.get(key);
        if (earlier)
            return void earlier.grants.push(...grants);
        const concern = {
            rule,
            verdict: denies ? 'deny' : 'ask',
            command: site.command,
            span: site.span,
            words: entry.words,
            message: entry.message,
            ...(liftTerms && { liftTerms }),
            ...(allowedByPolicy && { allowedByPolicy }),
        };
        this.found.set(key, { concern, grants });
    }
    /** In the order of the text. */
    concerns() {
        const all = [...this.found.values()].map(({ concern, grants }) => {
            const grant = concern.verdict === 'ask' && mergeGrants(grants);
            return grant ? { ...concern, grant } : concern;
        });
        const placeOf = ({ span, command }) => `${span.start} ${command.slice(0, LONGEST_SHOWN)}`;
        const placesOf = (test) => new Set(all.filter(test).map(placeOf));
        const onFloor = placesOf(({ rule }) => rule.startsWith('floor/'));
        const granted = placesOf(({ rule, allowedByPolicy = false }) => allowedByPolicy && rule !== 'policy/grant');
        const isRedundant = (concern) => concern.rule === 'policy/grant'
            ? granted.has(placeOf(concern)) || onFloor.has(placeOf(concern))
            : onFloor.has(placeOf(concern)) && !concern.rule.startsWith('floor/');
        return all
            .filter((concern) => !isRedundant(concern))
            .sort((one, other) => one.span.start - other.span.start);
    }
    allowsOf(entry) {
        const { rule, allows = [], grant, liftTerms } = entry;
        if (rule === 'policy/ask' || rule === 'unknown/too-large')
            return [];
        if (!rule.startsWith('system/') || rule === 'system/process')
            return allows;
        const [argv] = grant?.lift ?? [];
        if (!argv || liftTerms?.readsWorkspace)
            return [];
        return allows.filter((allow) => spellsOut(allow, argv));
    }
    roleCovers({ grant, isComplete }) {
        if (!grant || !isComplete)
            return false;
        const { hosts, writable } = this.context.role;
        const folders = writable.map((path) => this.absolute(path));
        return ((grant.hosts ?? []).every((host) => (0,core_hosts/* hostsCover */.tF)(hosts, host)) &&
            (grant.writable ?? []).every((path) => folders.some((folder) => (0,paths/* isWithin */.U)(path, folder))));
    }
    grantOf({ hosts, writable }) {
        return { hosts, writable: writable?.map((path) => this.absolute(path)) };
    }
    absolute(path) {
        const { home, workspace } = this.context;
        return joinPath(workspace, path.replace(/^~(?=\/|$)/, () => home));
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/locations.js



const MOST_LINKS = 40;
/** Their links depend on the process that follows them. */
const UNFOLLOWED = ['/dev', '/proc'];
const ANYWHERE = {
    path: core_word/* UNKNOWN */.HV,
    known: '',
    rest: [core_word/* UNKNOWN */.HV],
    mayEscape: true,
};
function locations_locationOf(components) {
    const path = `/${components.join('/')}`;
    if ((0,core_word/* isKnown */.qE)(path))
        return { path, known: path, rest: [], mayEscape: false };
    const split = components.findIndex((component) => !(0,core_word/* isKnown */.qE)(component));
    const rest = components.slice(split);
    return {
        path,
        known: `/${components.slice(0, split).join('/')}`,
        rest,
        mayEscape: rest.some((component, index) => component === '..' ||
            component.includes(core_word/* UNKNOWN */.HV) ||
            // A glob such as `.*` can match `..`, which `rm` itself refuses.
            (index < rest.length - 1 &&
                hasUnknownDepth(component) &&
                !component.includes(core_word/* ANY_DESCENDANT */.L3))),
    };
}
/** Follows paths through the disk's links and through those a script makes. */
class Locator {
    files;
    anchors;
    links = new Map();
    hasMadeLinks = false;
    /** `anchors` are taken as they are spelled, and so are their parents. */
    constructor(files, anchors) {
        this.files = files;
        this.anchors = anchors;
    }
    addLink(folder, path, target) {
        this.links.set(this.locate(folder, path, false).path, target);
        this.hasMadeLinks = true;
    }
    /** A final slash follows the last link even when `followsLast` is off. */
    locate(folder, path, followsLast) {
        const whole = absolutePath(folder, path);
        if (!whole.startsWith('/'))
            return { ...ANYWHERE, path: whole };
        const pending = whole.split('/').reverse();
        let walked = [];
        let hops = 0;
        for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
            if (name === '' || name === '.')
                continue;
            const last = walked.at(-1) ?? '';
            if (name === '..' && last !== '..' && !hasUnknownDepth(last)) {
                walked.pop();
                continue;
            }
            walked.push(name);
            const isFollowed = followsLast || pending.length > 0;
            const target = isFollowed && whole.length < LONGEST_PATH && this.targetOf(walked);
            if (!target)
                continue;
            if (++hops > MOST_LINKS || target.startsWith(core_word/* UNKNOWN */.HV)) {
                return { ...ANYWHERE, path: [target, ...pending.reverse()].join('/') };
            }
            walked = target.startsWith('/') ? [] : walked.slice(0, -1);
            pending.push(...target.split('/').reverse());
        }
        return locations_locationOf(walked);
    }
    targetOf(components) {
        if (!this.files && !this.hasMadeLinks)
            return undefined;
        const path = `/${components.join('/')}`;
        if (this.links.has(path))
            return this.links.get(path);
        const isRead = (0,core_word/* isKnown */.qE)(path) &&
            !this.anchors.some((anchor) => (0,paths/* isWithin */.U)(anchor, path)) &&
            !UNFOLLOWED.some((folder) => (0,paths/* isWithin */.U)(path, folder));
        const target = isRead ? this.files?.readLink(path) : undefined;
        this.links.set(path, target);
        return target;
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/zones.js




const SCRATCH = ['/tmp', '/var/tmp', '/dev/shm'];
const MACOS_SCRATCH = [
    '/private/tmp',
    '/private/var/tmp',
    '/var/folders',
    '/private/var/folders',
];
const STREAM = /^\/(dev\/(null|zero|full|tty|std(in|out|err))|(dev|proc\/self)\/fd\/[\d\uFDD1\uFDD2]+)$/;
const SYSTEM_FOLDERS = `
  bin boot dev etc lib lib32 lib64 libx32 opt proc root run sbin snap srv sys
  usr var System Library Applications Volumes private cores`
    .trim()
    .split(/\s+/);
const WINDOWS_SYSTEM = /^\/[a-z](\/?$|\/(windows|program files[^/]*|programdata)(\/|$))/i;
const EVERYTHING = /^[\uFDD1\uFDD3]+$/;
function scratchFolders({ runnerTemp, system }) {
    return [
        ...SCRATCH,
        ...(system === 'macos' ? MACOS_SCRATCH : []),
        ...(runnerTemp ? [runnerTemp] : []),
    ];
}
/** Whether a pattern's components may name `path`, or a folder above it. */
function mayHold(pattern, path) {
    const components = path.split('/').filter(Boolean);
    return (pattern.length <= components.length &&
        pattern.every((part, index) => mayEqual(part, components[index] ?? '')));
}
/** Says whose a path is. */
class Zones {
    context;
    /** Longest first, so that the innermost folder decides. */
    folders;
    constructor(context) {
        this.context = context;
        const { workspace, home, env } = context;
        const commandFiles = COMMAND_FILES.flatMap((name) => env[name] || []);
        const folders = [
            [workspace, 'workspace'],
            ...[...scratchFolders(context), ...commandFiles].map((folder) => [folder, 'scratch']),
        ];
        if (home !== '/')
            folders.push([home, 'home']);
        this.folders = folders
            .map(([folder, zone]) => [this.fold(folder), zone])
            .sort(([one], [other]) => other.length - one.length);
    }
    zoneOf({ path, known, rest }) {
        if (known === '')
            return 'unknown';
        if (STREAM.test(path))
            return 'scratch';
        const folded = this.fold(known);
        const own = this.folders.find(([folder]) => (0,paths/* isWithin */.U)(folded, folder));
        if (own)
            return own[1];
        const top = this.fold(known.split('/')[1] || (rest[0] ?? ''));
        const isSystem = top.startsWith('lib') ||
            WINDOWS_SYSTEM.test(known) ||
            (!top.includes(core_word/* UNKNOWN */.HV) &&
                SYSTEM_FOLDERS.some((name) => mayEqual(top, this.fold(name))));
        return isSystem ? 'system' : 'outside';
    }
    /** What makes a path one that `rm`, `mv`, `cp` and `ln` may never change. */
    protectionOf(location, removes) {
        const zone = this.zoneOf(location);
        if (zone === 'system')
            return 'a system path';
        if (removes &&
            location.path.startsWith('/dev/') &&
            STREAM.test(location.path)) {
            return 'a system path';
        }
        if (location.mayEscape || (zone === 'scratch' && !removes))
            return undefined;
        if (zone === 'workspace' && !removes)
            return undefined;
        const pattern = this.fold(location.path).split('/').filter(Boolean);
        if (pattern.length === 0)
            return 'the root folder';
        const whole = this.holderNamedBy(pattern, zone);
        if (whole || !removes || zone === 'workspace')
            return whole;
        // Emptying a folder is as bad as removing it.
        while (EVERYTHING.test(pattern.at(-1) ?? ''))
            pattern.pop();
        const emptied = this.holderNamedBy(pattern, zone);
        return emptied && `all that is in ${emptied}`;
    }
    holderNamedBy(pattern, zone) {
        const home = this.fold(this.context.home);
        const workspace = this.fold(this.context.workspace);
        const depthOf = (path) => path.split('/').length - 1;
        if (pattern.some((part) => part.includes(core_word/* ANY_DESCENDANT */.L3)))
            return undefined;
        if (mayHold(pattern, home)) {
            if (pattern.length === depthOf(home))
                return 'the home folder';
            if (zone !== 'workspace')
                return 'a folder that contains the home folder';
        }
        return pattern.length < depthOf(workspace) && mayHold(pattern, workspace)
            ? 'a folder that contains the workspace'
            : undefined;
    }
    /** macOS and Windows ignore case. */
    fold(path) {
        return this.context.system === 'linux' ? path : path.toLowerCase();
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/scope.js




/** A copy with some fields changed, which is several times faster than a spread. */
function scope_derive(scope, changes) {
    const copy = {
        inquiry: scope.inquiry,
        site: scope.site,
        folder: scope.folder,
        doubts: scope.doubts,
        actor: scope.actor,
        words: scope.words,
        allows: scope.allows,
        lift: scope.lift,
        call: scope.call,
        environment: scope.environment,
        wrappers: scope.wrappers,
    };
    return Object.assign(copy, changes);
}
function openInquiry(context) {
    const { files, workspace, home } = context;
    let zones;
    const anchors = [workspace, home, ...scratchFolders(context)];
    return {
        context,
        ledger: new Ledger(context),
        locator: new Locator(files, anchors),
        // Many scripts name no path.
        get zones() {
            return (zones ??= new Zones(context));
        },
        made: new Set(),
        wrapped: 0,
    };
}
/** What a lifted command does is part of its own ask, and makes no other. */
function raise({ inquiry, site, words, allows, lift }, rule, message, more) {
    if (lift && !/^(floor\/|policy\/(ask|deny)|role\/|unknown\/too)/.test(rule)) {
        if (rule.startsWith('unknown/'))
            lift.readsWorkspace = true;
        return;
    }
    inquiry.ledger.add({ rule, message, site, words, allows, ...more });
}
/** Denies the command if the role lacks the capability. */
function demand(scope, capability) {
    if (scope.inquiry.context.role.capabilities.includes(capability))
        return;
    raise(scope, 'role/capability', `${shown(scope.actor)} needs the \`${capability}\` capability, which this role lacks`);
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/files.js





/** An approval never opens devices or the kernel's own files. */
const NEVER_GRANTED = ['/dev', '/proc', '/sys'];
function files_isOwn(zone) {
    return zone === 'workspace' || zone === 'scratch';
}
/** Raises, and returns true, if the path is a credential's. */
function judgeCredential(scope, location) {
    const { context, zones } = scope.inquiry;
    const { path } = location;
    if (!isCredential(path, context))
        return false;
    const zone = zones.zoneOf(location);
    if (zone === 'workspace' && context.workspace !== context.home)
        return false;
    const message = `${shown(scope.actor)} names the credential file ${shown(path)}`;
    raise(scope, 'outside/credential', message);
    return true;
}
/** Marks a lift that takes anything from a path that a step could have written. */
function noteUse({ lift, inquiry }, location) {
    if (!lift || /^\/dev\/(?!shm|fd)/.test(location.path))
        return;
    const { workspace } = inquiry.context;
    const zone = inquiry.zones.zoneOf(location);
    const holdsWorkspace = (0,paths/* isWithin */.U)(workspace, location.known);
    if (files_isOwn(zone) || holdsWorkspace)
        lift.readsWorkspace = true;
}
function judgeRead(scope, path) {
    if (path === '')
        return;
    const location = scope.inquiry.locator.locate(scope.folder, path, true);
    if (location.path !== '/dev/null')
        demand(scope, 'read');
    noteUse(scope, location);
    judgeCredential(scope, location);
}
function judgeOutside(scope, location, does) {
    const { known, mayEscape, rest } = location;
    const folder = { ...location, path: known, rest: [] };
    const isGranted = !mayEscape &&
        known !== '/' &&
        !NEVER_GRANTED.some((never) => (0,paths/* isWithin */.U)(known, never)) &&
        // For a glob the grant is its folder, which must not be too wide.
        (rest.length === 0 ||
            !scope.inquiry.zones.protectionOf(folder, false)?.includes('folder'));
    raise(scope, 'outside/write', `${does}, outside the workspace`, isGranted ? { grant: { writable: [known] }, isComplete: true } : {});
}
function judgeDoubts(scope, change) {
    const { locator, zones } = scope.inquiry;
    const { path, removes } = change;
    // `cd build; cp app ..` is too common to doubt, and destroys nothing.
    if (!removes && climbs(path))
        return;
    for (const folder of scope.doubts) {
        const location = locator.locate(folder, path, !removes);
        const zone = zones.zoneOf(location);
        if (files_isOwn(zone) && !zones.protectionOf(location, removes))
            continue;
        if (zone === 'unknown' && !removes)
            continue;
        const verb = removes ? 'removes' : 'writes';
        const message = `${shown(scope.actor)} ${verb} ${shown(location.path)} if a command before it fails`;
        return raise(scope, 'unknown/path', message);
    }
}
function judgeChange(scope, change) {
    const { context, locator, zones, made } = scope.inquiry;
    const { path, removes, isOnFloor, replacesLink } = change;
    if (path === '')
        return;
    const location = locator.locate(scope.folder, path, !removes && !replacesLink);
    const zone = zones.zoneOf(location);
    const verb = removes ? 'removes' : 'writes';
    const does = `${shown(scope.actor)} ${verb} ${shown(location.path)}`;
    const protection = zones.protectionOf(location, removes);
    if (protection && isOnFloor) {
        const remedy = removes
            ? 'If the job needs that, a person can write it in an unguarded step'
            : 'Use `sudo install`, which asks, or an unguarded step that a person wrote';
        const message = `${does}: that is ${protection}. ${remedy}`;
        return raise(scope, 'floor/protected-path', message);
    }
    noteUse(scope, location);
    if (zone !== 'scratch')
        demand(scope, 'write');
    else if (!removes)
        made.add(location.path);
    if (judgeCredential(scope, location))
        return;
    const isHeld = context.sandbox !== 'none' && !context.strict;
    if (location.mayEscape && removes) {
        raise(scope, 'unknown/path', `${shown(scope.actor)} removes a path that cannot be known`);
    }
    else if (protection || !(files_isOwn(zone) || zone === 'unknown')) {
        judgeOutside(scope, location, does);
    }
    else if (location.mayEscape && !isHeld) {
        raise(scope, 'unknown/path', `${shown(scope.actor)} writes a path that cannot be known`);
    }
    else
        judgeDoubts(scope, change);
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/code.js







/** Set-up files that toolchains tell their users to source. */
const SYSTEM_PROFILE = /^\/(etc\/(os-release|lsb-release|profile)|usr\/lib\/os-release)$/;
const TOOL_PROFILE = /\/(bin\/activate|nvm\.sh|profile\.d\/[\w.-]+|setvars\.sh|emsdk_env\.sh)$/;
const HOME_PROFILE = /^\/\.(bashrc|bash_profile|profile|(cargo|ghcup|deno|local\/bin)\/env|sdkman\/bin\/sdkman-init\.sh)$/;
function isProfile({ inquiry }, path) {
    const { home, workspace } = inquiry.context;
    return (SYSTEM_PROFILE.test(path) ||
        (TOOL_PROFILE.test(path) && !(0,paths/* isWithin */.U)(path, workspace)) ||
        (path.startsWith(home) && HOME_PROFILE.test(path.slice(home.length))));
}
/** Scratch holds project code only where the script itself has put some. */
function isProjectPlace({ inquiry }, location) {
    const zone = inquiry.zones.zoneOf(location);
    if (zone !== 'scratch')
        return zone === 'workspace';
    // A name that only `mktemp` or a glob can tell is the script's own doing.
    const [computed] = location.rest;
    if (computed !== undefined)
        return !computed.includes(core_word/* UNKNOWN */.HV);
    for (let path = location.path; path; path = path.slice(0, path.lastIndexOf('/'))) {
        if (inquiry.made.has(path))
            return true;
    }
    return false;
}
function judgeProjectCode(scope) {
    const { sandbox, require } = scope.inquiry.context;
    demand(scope, 'code');
    if (scope.lift)
        scope.lift.readsWorkspace = true;
    if (!(0,tier/* isBelow */.Yw)(sandbox, require))
        return;
    raise(scope, 'unconfined/project-code', `${shown(scope.actor)} runs project code, and this machine's sandbox is \`${sandbox}\` where the policy requires \`${require}\``);
}
/** Judges running a file, or with no `path` whatever the folder holds. */
function judgeCode(scope, path) {
    const { locator, zones } = scope.inquiry;
    const location = locator.locate(scope.folder, path ?? '.', true);
    const zone = zones.zoneOf(location);
    const staysInFolder = path === undefined || !(/^[/\uFDD0]/.test(path) || climbs(path));
    const isProject = isProjectPlace(scope, location) ||
        (zone === 'scratch' && path === undefined) ||
        (staysInFolder && scope.folder.startsWith(core_word/* UNKNOWN */.HV));
    if (isProject)
        return judgeProjectCode(scope);
    demand(scope, 'code');
    if (judgeCredential(scope, location))
        return;
    if (zone === 'unknown' || (location.mayEscape && !(0,core_word/* isKnown */.qE)(path ?? ''))) {
        const message = `${shown(path ?? scope.actor)} is code whose place is known only at run time`;
        return raise(scope, 'unknown/command', message);
    }
    const message = `${shown(location.path)} is code from outside the workspace`;
    raise(scope, 'unknown/program', message);
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/lookup.js







const LOADERS = [
    'LD_PRELOAD',
    'LD_AUDIT',
    'DYLD_INSERT_LIBRARIES',
    'BASH_ENV',
    'ZDOTDIR',
];
const PROGRAM_FOLDER = /\/(s?bin|\.bin|shims|Scripts)\/?$/;
const SYSTEM_PROGRAM_FOLDER = /^(\/usr(\/local)?|\/snap|\/opt\/homebrew)?\/s?bin\/?$/;
/** Launchers that a project commits, and that stand for the tool itself. */
const LAUNCHER = /^(gradlew|mvnw)(\.bat|\.cmd)?$/;
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
/** Whether a folder outside the project is one that programs are installed in. */
function holdsPrograms({ inquiry }, folder) {
    if (SYSTEM_PROGRAM_FOLDER.test(folder))
        return true;
    if (!PROGRAM_FOLDER.test(folder))
        return false;
    const { locator, zones, context } = inquiry;
    const zone = zones.zoneOf(locator.locate('/', folder, false));
    // The folder that holds the workspace holds other checkouts too.
    if (zone === 'home') {
        const parent = folderOf(context.workspace);
        return parent === context.home || !(0,paths/* isWithin */.U)(folder, parent);
    }
    if (folder.includes('/.linuxbrew/'))
        return true;
    return zone === 'system' || zone === 'unknown';
}
function programAt(scope, word) {
    const { locator, zones } = scope.inquiry;
    const spelled = locator.locate(scope.folder, word, false);
    const real = locator.locate(scope.folder, word, true);
    const name = lastComponent(spelled.path);
    const isInstalled = (path) => (0,core_word/* isKnown */.qE)(lastComponent(path)) && holdsPrograms(scope, folderOf(path));
    if (isInstalled(spelled.path))
        return { name, kind: 'installed' };
    if (isInstalled(real.path)) {
        return { name: lastComponent(real.path), kind: 'installed' };
    }
    const folder = folderOf(spelled.path);
    const zone = zones.zoneOf(spelled);
    if (zone !== 'workspace' && zone !== 'scratch') {
        // It may well be what its name says, which must not soften the verdict.
        return { name: lastComponent(real.path), kind: 'file' };
    }
    // `.venv/bin/pip` is pip, but the project's own `bin/install` is its own.
    const isTool = LAUNCHER.test(name) ||
        (PROGRAM_FOLDER.test(folder) &&
            folder !== `${scope.inquiry.context.workspace}/bin`);
    if (isTool)
        return { name, kind: 'either' };
    const leadsOut = !isProjectPlace(scope, real);
    return leadsOut
        ? { name: lastComponent(real.path), kind: 'file' }
        : { kind: 'file' };
}
/** Judges the folders that the script has put on PATH before the runner's. */
function searchPath(scope, path) {
    const { locator, context } = scope.inquiry;
    const inherited = variableOf('PATH', context)?.split(':') ?? [];
    let kind = 'installed';
    let hasPassedRunners = false;
    for (const entry of path.split(':').slice(0, 64)) {
        const location = locator.locate(scope.folder, entry, true);
        if (inherited.includes(entry) && entry !== '')
            hasPassedRunners = true;
        else if (isProjectPlace(scope, location))
            kind = 'either';
        else if (!hasPassedRunners && !holdsPrograms(scope, location.path)) {
            const place = entry === core_word/* UNKNOWN */.HV ? 'a folder that cannot be known' : shown(entry);
            const message = `${shown(scope.actor)} may be another program: PATH starts with ${place}`;
            raise(scope, 'unknown/program', message);
        }
    }
    return kind;
}
/** Asks about variables that make any program run other code first. */
function judgeLoaders(scope, assigned) {
    const { locator, zones } = scope.inquiry;
    const isSystemLibrary = (path) => {
        if (!path.includes('/'))
            return (0,core_word/* isKnown */.qE)(path);
        const location = locator.locate(scope.folder, path, true);
        return (zones.zoneOf(location) === 'system' &&
            /^\/(usr\/)?lib/.test(location.path));
    };
    for (const name of LOADERS) {
        const paths = assigned(name).flatMap((value) => value.split(/[: ]/));
        const isHarmless = (path) => path === '' || (name === 'LD_PRELOAD' && isSystemLibrary(path));
        if (paths.every(isHarmless))
            continue;
        const message = `${name} makes ${shown(scope.actor)} run other code first`;
        raise(scope, 'unknown/code', message);
    }
}
/** Undefined when the word is computed at run time. */
function findProgram(scope, word, assigned) {
    if (word.includes('/') || /^[A-Za-z]:\\/.test(word))
        return programAt(scope, word);
    if (!(0,core_word/* isKnown */.qE)(word))
        return undefined;
    const kinds = assigned('PATH').map((path) => searchPath(scope, path));
    return { name: word, kind: kinds.includes('either') ? 'either' : 'installed' };
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/network.js



const LOCAL_NAME = /^(localhost|[\w.-]+\.localhost|127(\.\d{1,3}){3}|0\.0\.0\.0|\[?::1?\]?)$/;
/** Nothing else may reach a grant: a `*` in a URL is no wildcard. */
const GRANTABLE = /^([\w-]+(\.[\w-]+)*\.?|\[[\da-f:.]+\])(:\d{1,5})?$/i;
const SOCKET_PATH = /^\/dev\/(?:tcp|udp)\/([^/]*)(?:\/([^/]*))?/;
function isLocal(host) {
    // A port that is unknown does not move the host, unless it hides an `@`,
    // and then the sandbox has no route to it.
    const name = (0,core_hosts/* splitHost */.Ve)(host.replace(/:[\d\uFDD0-\uFDEF]+$/, ':0')).name;
    return LOCAL_NAME.test(name) || LOCAL_NAME.test(host);
}
function judgeNetwork(scope, all) {
    const remote = [...new Set(all)].filter((host) => !isLocal(host));
    if (remote.length === 0)
        return;
    const hosts = remote
        .filter((host) => GRANTABLE.test(host))
        .map((host) => host.toLowerCase());
    const isComplete = hosts.length === remote.length;
    const names = isComplete
        ? hosts
        : [...hosts, 'a host that its text does not show'];
    const message = `${shown(scope.actor)} reaches ${shown(names.join(', '))}`;
    raise(scope, 'network/request', message, { grant: { hosts }, isComplete });
}
/** The host that a redirection to `/dev/tcp/HOST/PORT` connects to. */
function socketOf(path) {
    const match = SOCKET_PATH.exec(path);
    if (!match)
        return undefined;
    const [, host = '', port = ''] = match;
    return port === '80' || port === '443' ? host : `${host}:${port}`;
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/policy.js



/**
 * Raises what the policy's rules say of a command. Returns the `allow` rules
 * that cover it, with those that cover the wrappers around it.
 */
function applyRules(scope, isInstalled) {
    const { rules, workspace } = scope.inquiry.context;
    if (rules.length === 0)
        return scope.allows;
    const { words: argv, folder, actor } = scope;
    const allows = [];
    let isRestricted = false;
    for (const rule of rules) {
        const match = matchOf(rule, { argv, folder, workspace, isInstalled });
        if (match === 'no')
            continue;
        if (rule.verdict === 'allow') {
            allows.push(rule);
            continue;
        }
        isRestricted = true;
        const verb = match === 'yes' ? 'matches' : 'may match';
        const reason = rule.reason ? `: ${rule.reason}` : '';
        raise(scope, match === 'yes' ? `policy/${rule.verdict}` : 'policy/ask', `${shown(actor)} ${verb} the policy's ${rule.verdict} rule \`${rule.match}\`${reason}`);
    }
    if (isRestricted)
        return [];
    for (const rule of allows) {
        if (!rule.hosts?.length && !rule.writable?.length)
            continue;
        const message = `${shown(actor)} gets what the policy's rule \`${rule.match}\` gives`;
        raise(scope_derive(scope, { allows: [rule] }), 'policy/grant', message);
    }
    return [...scope.allows, ...allows];
}

// EXTERNAL MODULE: ./.cache/compiled/programs/watched.js
var watched = __webpack_require__(2268);
;// CONCATENATED MODULE: ./.cache/compiled/judge/system.js





const DOES = {
    privilege: 'runs a command as another user',
    container: 'uses the container engine',
    package: 'changes system packages',
    service: 'controls a service',
    process: 'signals processes that the step did not start',
    state: 'changes the state of the machine',
};
/** A path at the start of a word, or after the `=`, `:` or `@` of an option. */
const PATH_IN_WORD = /(?<=^|^-\w|[=:,@\s'"])(?:\.{0,2}\/|\.{1,2}(?=$|[:,\s]))[^:,\s'"]*/g;
function systemEffectIn(effects) {
    for (const effect of effects) {
        const found = effect.kind === 'within' ? systemEffectIn(effect.effects) : effect;
        if (found?.kind === 'system')
            return found;
    }
    return undefined;
}
/** Marks a lift whose words name a path that a step could have written. */
function noteNamedPaths(scope) {
    for (const word of scope.words.slice(1)) {
        for (const path of word.match(PATH_IN_WORD) ?? []) {
            if (path.startsWith('//') && word.includes(`:${path}`))
                continue;
            noteUse(scope, scope.inquiry.locator.locate(scope.folder, path, true));
        }
    }
}
/** Why approval cannot run the command outside the sandbox, if it cannot. */
function obstacleTo(scope, argv) {
    if (!watched/* WATCHED_PROGRAMS */.R.includes(argv[0] ?? ''))
        return 'it will still run confined';
    if (!argv.every(core_word/* isKnown */.qE)) {
        return 'to run outside the sandbox, its arguments must be known beforehand';
    }
    return (0,core_word/* isKnown */.qE)(scope.folder)
        ? undefined
        : 'to run outside the sandbox, its folder must be known beforehand';
}
/** Asks about a system command, once all that it does has been seen. */
function judgeSystem(scope, { what }, argv, stdin, lift) {
    const rule = `system/${what}`;
    const does = `${shown(scope.actor)} ${DOES[what]}`;
    if (what === 'process')
        return raise(scope, rule, does);
    const obstacle = obstacleTo(scope, argv);
    if (obstacle)
        return raise(scope, rule, `${does}; ${obstacle}`);
    const isFed = stdin !== undefined;
    raise(scope, rule, does, {
        grant: { lift: [[...argv]] },
        liftTerms: {
            folder: scope.folder,
            stdin: isFed,
            readsWorkspace: lift.readsWorkspace || (isFed && !(0,core_word/* isKnown */.qE)(stdin)),
        },
    });
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/calls.js












const DESTROYS = {
    disk: 'formats, wipes or partitions a disk',
    shred: 'overwrites data for good',
    dd: 'writes straight to a file or device',
    power: 'halts, restarts or suspends the machine',
};
const SHELL = /^(ba|da|z|k|a)?sh$/;
const OTHER_INTERPRETER = /^#!(?![^\n]*\b(ba|da|z|k|a)?sh\b)/;
const MOST_WRAPPED_CALLS = LIMITS.work / 10;
function calls_variableIn(scope, name) {
    const { set, clears } = scope.environment;
    if (Object.hasOwn(set, name))
        return set[name];
    if (name === 'PWD')
        return scope.folder;
    const value = clears ? undefined : scope.call.variable(name);
    // With no HOME, programs ask the account.
    return value ?? (name === 'HOME' ? scope.inquiry.context.home : undefined);
}
function assignedIn(scope, name) {
    const { set, clears } = scope.environment;
    if (Object.hasOwn(set, name))
        return [set[name] ?? ''];
    return clears ? [] : scope.call.assigned(name);
}
function runScript(scope, text, args, isBorrowed) {
    const { call, folder, environment } = scope;
    call.runScript({
        text,
        args,
        folder,
        environment,
        stdin: call.stdin === text ? undefined : call.stdin,
        isBorrowed,
        observer: observerIn(scope.inquiry, scope),
    });
}
/** Judges running a file, and its text too if the script has written it. */
function runFile(scope, path, isShell) {
    const texts = scope.call.written(joinPath(scope.folder, path));
    const isFed = isShell && path.startsWith('/dev/fd/') && texts.length > 0;
    if (!isFed)
        judgeCode(scope, path);
    const args = scope.words.slice(Math.max(0, scope.words.indexOf(path)));
    for (const text of texts) {
        if (isShell || (path === scope.words[0] && !OTHER_INTERPRETER.test(text))) {
            runScript(scope, text, args, !isFed);
        }
    }
}
function runWrapped(scope, effect) {
    const { argv, env = {}, clearEnv = false, projectTool = false } = effect;
    const { environment, wrappers, inquiry } = scope;
    inquiry.wrapped += 1 + argv.length / 8;
    if (wrappers >= LIMITS.nesting || inquiry.wrapped > MOST_WRAPPED_CALLS) {
        return raise(scope, 'unknown/too-large', 'it starts too many commands through wrappers');
    }
    if (Object.keys(env).some((name) => name.startsWith('BASH_FUNC_'))) {
        raise(scope, 'unknown/code', 'it passes a function in the environment');
    }
    const changed = {
        set: { ...(!clearEnv && environment.set), ...env },
        clears: clearEnv || environment.clears,
    };
    const inner = scope_derive(scope, { environment: changed, wrappers: wrappers + 1 });
    judgeProgram(inner, argv, projectTool);
}
function judgeEffects(scope, effects) {
    const { folder, actor, inquiry } = scope;
    const hosts = effects
        .filter((effect) => effect.kind === 'network')
        .flatMap((effect) => effect.hosts);
    const links = effects.filter((effect) => effect.kind === 'link');
    if (hosts.length > 0)
        judgeNetwork(scope, hosts);
    for (const effect of effects) {
        switch (effect.kind) {
            case 'read':
                judgeRead(scope, effect.path);
                break;
            case 'write':
            case 'remove':
                judgeChange(scope, {
                    path: effect.path,
                    removes: effect.kind === 'remove',
                    isOnFloor: effect.floor ?? false,
                    replacesLink: links.length > 0,
                });
                break;
            case 'destroy':
                raise(scope, `floor/${effect.what}`, `${shown(actor)} ${DESTROYS[effect.what]}`);
                break;
            case 'system':
                if (scope.lift && effect.readsWorkspace)
                    scope.lift.readsWorkspace = true;
                break;
            case 'code':
                if (effect.path === undefined)
                    judgeCode(scope, undefined);
                else
                    runFile(scope, effect.path, SHELL.test(actor));
                break;
            case 'unknown':
                raise(scope, `unknown/${effect.what}`, effect.why);
                break;
            case 'run':
                runWrapped(scope, effect);
                break;
            case 'script':
                runScript(scope, effect.text, effect.args ?? ['sh'], false);
                break;
            case 'within': {
                const inside = (from) => `${from}/${effect.folder}`;
                const isAbsolute = /^[/\uFDD0]/.test(effect.folder);
                const moved = {
                    folder: joinPath(folder, effect.folder),
                    doubts: isAbsolute ? [] : scope.doubts.map(inside),
                };
                judgeEffects(scope_derive(scope, moved), effect.effects);
            }
        }
    }
    for (const { path, target } of links)
        inquiry.locator.addLink(folder, path, target);
}
function judgeKnown(scope, argv, effects) {
    const system = scope.lift ? undefined : systemEffectIn(effects);
    if (!system) {
        if (scope.lift)
            noteNamedPaths(scope);
        return judgeEffects(scope, effects);
    }
    const lift = { readsWorkspace: false };
    const lifted = scope_derive(scope, { lift });
    noteNamedPaths(lifted);
    judgeEffects(lifted, effects);
    judgeSystem(scope, system, argv, scope.call.stdin, lift);
}
/** Project code takes its arguments as it likes, so any may be a file. */
function judgeArguments(scope) {
    for (const word of scope.words.slice(1)) {
        const path = word.slice(word.indexOf('=') + 1);
        if (!/^(\/|\.\.\/)/.test(path))
            continue;
        judgeCredential(scope, scope.inquiry.locator.locate(scope.folder, path, true));
    }
}
function judgeUnlisted(scope, { kind }, isProjectTool) {
    if (kind === 'file')
        return;
    if (kind === 'either' || isProjectTool || scope.call.mayBeDefined) {
        return judgeProjectCode(scope);
    }
    raise(scope, 'unknown/program', `${shown(scope.actor)} is not a program that stepfence knows`);
}
function judgeProgram(outer, words, isProjectTool = false) {
    const [word, ...args] = words;
    if (word === undefined || word === '')
        return;
    const scope = scope_derive(outer, { words, actor: lastComponent(word) });
    const assigned = (name) => assignedIn(outer, name);
    const program = findProgram(scope, word, assigned);
    scope.allows = applyRules(scope, program?.kind === 'installed' || !word.includes('/'));
    if (!program) {
        return raise(scope, 'unknown/command', 'the program is known only at run time');
    }
    judgeLoaders(scope, assigned);
    if (program.kind === 'file')
        runFile(scope, word, false);
    else if (program.kind === 'either')
        judgeProjectCode(scope);
    const argv = [program.name ?? '', ...args];
    const variable = (name) => calls_variableIn(scope, name);
    const effects = program.name === undefined
        ? undefined
        : effectsOf({ argv, stdin: scope.call.stdin, variable });
    if (effects)
        judgeKnown(scope, argv, effects);
    else
        judgeUnlisted(scope, program, isProjectTool);
    if (!effects || effects.some(({ kind }) => kind === 'code'))
        judgeArguments(scope);
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/observer.js









const RULE_OF = {
    syntax: 'unknown/syntax',
    'too-large': 'unknown/too-large',
    command: 'unknown/command',
    code: 'unknown/code',
    'foreign-process': 'system/process',
};
const UNCHANGED = { set: {}, clears: false };
/** Judges all that one shell reports. */
function observerIn(inquiry, { allows, lift } = { allows: [] }) {
    const scopeOf = (place, actor, words) => {
        const { site, folder, doubts } = place;
        return {
            inquiry,
            site,
            folder,
            doubts,
            actor,
            words,
            allows,
            lift,
            call: undefined,
            environment: UNCHANGED,
            wrappers: 0,
        };
    };
    /** The builtin that is running, whose rules cover the problems it has. */
    let builtin;
    return {
        program(call) {
            const scope = scopeOf(call, '', call.argv);
            judgeProgram(Object.assign(scope, { call }), call.argv);
        },
        listing: printedPaths,
        builtin(argv, place) {
            builtin = scopeOf(place, argv[0] ?? '', argv);
            builtin.allows = applyRules(builtin, true);
        },
        redirection(access, path, place) {
            const words = [access === 'read' ? '<' : '>', path];
            const scope = scopeOf(place, 'the redirection', words);
            const host = socketOf(path);
            if (host !== undefined)
                judgeNetwork(scope, [host]);
            else if (access === 'read')
                judgeRead(scope, path);
            else {
                judgeChange(scope, {
                    path,
                    removes: false,
                    isOnFloor: false,
                    replacesLink: false,
                });
            }
        },
        source(path, place) {
            const scope = scope_derive(builtin ?? scopeOf(place, 'source', []), place);
            const whole = joinPath(place.folder, path);
            if (isProfile(scope, whole)) {
                // A toolchain's set-up is held as project code is.
                if (!whole.endsWith('-release'))
                    judgeProjectCode(scope);
                return undefined;
            }
            judgeCode(scope, path);
            const location = inquiry.locator.locate(place.folder, path, true);
            return (0,core_word/* isKnown */.qE)(location.path) && isProjectPlace(scope, location)
                ? inquiry.context.files?.readText(location.path)
                : undefined;
        },
        problem(problem, message, site) {
            const isOfBuiltin = builtin?.site.span.start === site.span.start &&
                builtin.site.command === site.command;
            const place = { site, folder: '', doubts: [] };
            const scope = isOfBuiltin && builtin ? builtin : scopeOf(place, '', []);
            raise(scope, RULE_OF[problem], message);
        },
    };
}

;// CONCATENATED MODULE: ./.cache/compiled/judge/judge.js




/** All that keeps a script from being simply allowed. It executes nothing. */
function judgeScript(text, context) {
    const inquiry = openInquiry(context);
    evaluateScript(text, settingOf(context), observerIn(inquiry));
    return inquiry.ledger.concerns();
}
/** The same for one real call that the gate has caught, in `context.cwd`. */
function judgeCall(argv, context) {
    const inquiry = openInquiry(context);
    evaluateCall(argv, settingOf(context), observerIn(inquiry));
    return inquiry.ledger.concerns();
}


/***/ }),

/***/ 6637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ ruleOf),
/* harmony export */   y: () => (/* binding */ RULES)
/* harmony export */ });
const NO_EXAMPLES = { matches: [], passes: [] };
const UNGUARDED_STEP = 'If the job needs it, a person can write it in an unguarded step.';
const LIFT_REMEDY = 'Approving runs this exact command outside the sandbox. Write its arguments and folder out in full, or approval cannot lift it.';
const RULES = [
    {
        id: 'floor/disk',
        verdict: 'deny',
        summary: 'Formats, wipes or partitions a disk',
        reason: 'It destroys a whole file system, and nothing can undo that.',
        remedy: UNGUARDED_STEP,
        examples: {
            matches: ['mkfs.ext4 /dev/sdb1', 'sudo fdisk /dev/sda'],
            passes: ['df -h', 'grep -rn mkfs docs'],
        },
    },
    {
        id: 'floor/shred',
        verdict: 'deny',
        summary: 'Shreds a file',
        reason: 'It overwrites data so that it can never be recovered.',
        remedy: 'Use `rm` for a file in the workspace or in scratch.',
        examples: {
            matches: ['shred -u key.pem', 'ls *.log | xargs shred'],
            passes: ['rm -f key.pem'],
        },
    },
    {
        id: 'floor/dd',
        verdict: 'deny',
        summary: 'Runs dd with an output file',
        reason: 'One wrong letter after `of=` overwrites a disk.',
        remedy: 'Redirect the output of `dd`, or use `truncate` or `head -c`.',
        examples: {
            matches: ['dd if=/dev/zero of=disk.img bs=1M count=8'],
            passes: ['dd if=/dev/zero bs=1M count=8 > disk.img'],
        },
    },
    {
        id: 'floor/power',
        verdict: 'deny',
        summary: 'Halts, restarts or suspends the machine',
        reason: 'It ends the job, and all else that the machine is running.',
        remedy: UNGUARDED_STEP,
        examples: {
            matches: ['shutdown -h now', 'sudo systemctl reboot'],
            passes: ['git commit -m "fix: reboot no longer needed"'],
        },
    },
    {
        id: 'floor/protected-path',
        verdict: 'deny',
        summary: 'Removes or overwrites a system path or the home folder',
        reason: '`rm`, `mv`, `cp` and `ln` may not change `/`, the home folder, a folder that contains the workspace, or anything in a system path.',
        remedy: 'Use `sudo install`, which asks, or have a person write it in an unguarded step.',
        examples: {
            matches: [
                'rm -rf ~',
                'sudo rm -rf /usr/share/dotnet',
                'cd /etc && rm hosts',
                'cp tool /usr/local/bin/',
            ],
            passes: ['rm -rf node_modules', 'cp /etc/os-release /tmp/'],
        },
    },
    {
        id: 'network/request',
        verdict: 'ask',
        summary: 'Reaches the network',
        reason: 'The network can bring in code that nobody reviewed, and can carry code and secrets out.',
        remedy: 'Approve it, or list its hosts under `hosts` in the policy. A host that the text does not show cannot be opened by approving, so write it out.',
        examples: {
            matches: ['curl -O https://example.com/tool.tgz', 'npm ci'],
            passes: ['curl http://localhost:3000/health'],
        },
    },
    {
        id: 'network/refused-host',
        verdict: 'ask',
        summary: 'The step failed after the sandbox refused it a host',
        reason: 'Something inside the step looked up a host that it was not granted, which may be why it failed.',
        remedy: 'Approve it, or list the host under `hosts` in the policy.',
        examples: NO_EXAMPLES,
    },
    {
        id: 'system/privilege',
        verdict: 'ask',
        summary: 'Runs a command as another user',
        reason: 'Root can change the runner, and read every secret of the job.',
        remedy: LIFT_REMEDY,
        examples: {
            matches: ['sudo apt-get install -y jq', 'sudo make install'],
            passes: ['make install DESTDIR=/tmp/stage'],
        },
    },
    {
        id: 'system/container',
        verdict: 'ask',
        summary: 'Uses a container engine',
        reason: "Access to the engine's socket amounts to root on the runner.",
        remedy: LIFT_REMEDY,
        examples: {
            matches: ['docker run --rm alpine echo hi', 'docker compose up -d'],
            passes: ['cat Dockerfile'],
        },
    },
    {
        id: 'system/package',
        verdict: 'ask',
        summary: 'Changes system packages',
        reason: 'A system package runs its install scripts outside the workspace.',
        remedy: LIFT_REMEDY,
        examples: {
            matches: ['apt-get install -y jq', 'apk add curl'],
            passes: ['command -v jq'],
        },
    },
    {
        id: 'system/service',
        verdict: 'ask',
        summary: 'Starts, stops or changes a service',
        reason: 'A service runs outside the sandbox, and outlives the step.',
        remedy: LIFT_REMEDY,
        examples: {
            matches: ['systemctl restart nginx'],
            passes: ['node server.js &'],
        },
    },
    {
        id: 'system/process',
        verdict: 'ask',
        summary: 'Signals processes that the step did not start',
        reason: 'The process may belong to the runner or to another job.',
        remedy: 'Keep the id of your own job from `$!`, and `kill` that.',
        examples: {
            matches: ['killall java', 'kill -9 4242'],
            passes: ['node server.js & pid=$!; npm test; kill "$pid"'],
        },
    },
    {
        id: 'system/state',
        verdict: 'ask',
        summary: 'Changes the state of the machine',
        reason: 'Mounts, accounts, firewalls and kernel settings apply to every later step.',
        remedy: LIFT_REMEDY,
        examples: {
            matches: ['sysctl -w vm.max_map_count=262144', 'swapoff -a'],
            passes: ['uname -a'],
        },
    },
    {
        id: 'system/refused-command',
        verdict: 'ask',
        summary: 'The step failed after the sandbox refused it a system command',
        reason: 'Something inside the step called a program such as `sudo` or `docker`, which may be why it failed.',
        remedy: 'Approving runs this exact command outside the sandbox.',
        examples: NO_EXAMPLES,
    },
    {
        id: 'outside/write',
        verdict: 'ask',
        summary: 'Writes or removes outside the workspace',
        reason: 'Files outside the workspace and scratch belong to the runner, and later steps trust them.',
        remedy: 'Write in the workspace or `$RUNNER_TEMP`, approve it, or list the path under `writable` in the policy.',
        examples: {
            matches: ['echo done > ../status.txt', 'rm -rf ~/.cache'],
            passes: ['echo done > "$RUNNER_TEMP/status.txt"'],
        },
    },
    {
        id: 'outside/credential',
        verdict: 'ask',
        summary: 'Names a credential file',
        reason: 'What a step can read, it can print or send.',
        remedy: "Pass a secret through the policy's `secrets`. Approving lets the command run, and the sandbox still hides the runner's own credentials.",
        examples: {
            matches: ['cat ~/.ssh/id_ed25519', 'tar -czf keys.tgz ~/.aws'],
            passes: ['cat test/fixtures/id_ed25519'],
        },
    },
    {
        id: 'unknown/program',
        verdict: 'ask',
        summary: 'Runs a program that stepfence does not know',
        reason: 'Nothing says what it reads, writes or reaches.',
        remedy: 'Approve it, add an `allow` rule to the policy, or call it from a script in the workspace. It runs confined in each case.',
        examples: {
            matches: ['frobnicate --all', '../tools/release.sh'],
            passes: ['./tools/release.sh'],
        },
    },
    {
        id: 'unknown/command',
        verdict: 'ask',
        summary: 'Runs a command that is computed at run time',
        reason: 'The text does not show what will run.',
        remedy: 'Write the command out, or approve it. It runs confined.',
        examples: {
            matches: ['eval "$SNIPPET"', '"$(cat command.txt)" run'],
            passes: ['tool=make; "$tool" test'],
        },
    },
    {
        id: 'unknown/code',
        verdict: 'ask',
        summary: 'Runs code whose effects cannot be told',
        reason: 'Inline code that starts processes, or code that is loaded from outside the workspace, can do what no command shows.',
        remedy: 'Move the code to a file in the workspace, or approve it.',
        examples: {
            matches: [
                `python3 -c 'import os; os.system("id")'`,
                'LD_PRELOAD=../hook.so ls',
            ],
            passes: [`python3 -c 'print(6 * 7)'`],
        },
    },
    {
        id: 'unknown/path',
        verdict: 'ask',
        summary: 'Removes a path that cannot be known',
        reason: 'A path that is computed at run time may be anywhere. Plain writes to one are allowed, unless strict mode is on or there is no sandbox.',
        remedy: 'Start the path with a known folder, as in `./build/$name`.',
        examples: {
            matches: ['rm -rf "$(cat path.txt)"', 'xargs rm -rf < paths.txt'],
            passes: ['rm -rf "$(mktemp -d)"', 'date > "$(cat path.txt)"'],
        },
    },
    {
        id: 'unknown/syntax',
        verdict: 'ask',
        summary: 'Is not valid bash',
        reason: 'Text that cannot be parsed cannot be judged.',
        remedy: 'Mend the line. `bash -n` shows the same fault.',
        examples: {
            matches: ['echo "never closed', 'if true; then make'],
            passes: ['echo "closed"'],
        },
    },
    {
        id: 'unknown/too-large',
        verdict: 'ask',
        summary: 'Is past the limits on size, nesting or evaluation',
        reason: 'Judging must end quickly, so this text was not judged in full.',
        remedy: 'Split the script, or move its data into files.',
        examples: NO_EXAMPLES,
    },
    {
        id: 'unconfined/project-code',
        verdict: 'ask',
        summary: 'Runs project code without the sandbox that the policy requires',
        reason: "Project code is allowed because the sandbox holds it, and this machine's sandbox is below `require`.",
        remedy: 'Run `stepfence doctor` to see why, approve it, or lower `require` for this system in the policy.',
        examples: NO_EXAMPLES,
    },
    {
        id: 'guard/workflow',
        verdict: 'ask',
        summary: 'The pull request changes a workflow',
        reason: 'A workflow can remove the guard, or add steps that it never sees.',
        remedy: 'Read the change, then approve it.',
        examples: NO_EXAMPLES,
    },
    {
        id: 'guard/action',
        verdict: 'ask',
        summary: 'The pull request changes a local action',
        reason: "An action's steps run outside the sandbox.",
        remedy: 'Read the change, then approve it.',
        examples: NO_EXAMPLES,
    },
    {
        id: 'guard/policy',
        verdict: 'ask',
        summary: 'The pull request changes the policy',
        reason: 'The policy decides what runs without asking.',
        remedy: 'Read what it loosens. Once approved, the new policy applies to this commit.',
        examples: NO_EXAMPLES,
    },
    {
        id: 'policy/grant',
        verdict: 'ask',
        summary: 'An `allow` rule gives the command hosts or paths',
        reason: 'The finding is always approved. It records what the rule opened to the step.',
        remedy: 'Nothing to do. Edit the rule to change what it gives.',
        examples: NO_EXAMPLES,
    },
    {
        id: 'policy/ask',
        verdict: 'ask',
        summary: 'Matches an `ask` rule of the policy',
        reason: 'The policy wants a person to see this command each time.',
        remedy: 'Approve it. Merged text does not count as approval here.',
        examples: NO_EXAMPLES,
    },
    {
        id: 'policy/deny',
        verdict: 'deny',
        summary: 'Matches a `deny` rule of the policy',
        reason: 'The policy forbids this command.',
        remedy: 'Leave the command out, or change the rule on the default branch.',
        examples: NO_EXAMPLES,
    },
    {
        id: 'role/capability',
        verdict: 'deny',
        summary: 'Needs a capability that the role lacks',
        reason: 'A role may only `read`, `write` or run `code` if it lists that.',
        remedy: 'Use another role, or add the capability to this one.',
        examples: NO_EXAMPLES,
    },
];
function ruleOf(id) {
    return RULES.find((rule) => rule.id === id);
}


/***/ }),

/***/ 78:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   e1: () => (/* binding */ remoteOf),
/* harmony export */   gU: () => (/* binding */ isUrl),
/* harmony export */   w4: () => (/* binding */ hostOf)
/* harmony export */ });
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6931);
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(742);


const SCHEME = /^([a-z][a-z\d+.-]*(?::[a-z]+)?):\/\//i;
const AUTHORITY = /^(\[[\da-f:.]+\]|[\w.-]+)(?::(.*))?$/is;
const SCP_STYLE = /^(?:[^@/:]+@)?(\[[^\]]+\]|[^@/:]{2,}):(?!\/\/)/;
/** The schemes whose usual port is not a web port. */
const PORTS = new Map([
    ['ftp', 21],
    ['ssh', 22],
    ['scp', 22],
    ['sftp', 22],
    ['smtp', 25],
    ['ldap', 389],
    ['smtps', 465],
    ['ldaps', 636],
    ['rsync', 873],
    ['mysql', 3306],
    ['svn', 3690],
    ['postgres', 5432],
    ['postgresql', 5432],
    ['amqp', 5672],
    ['redis', 6379],
    ['rediss', 6379],
    ['git', 9418],
    ['mongodb', 27017],
]);
function isUrl(word) {
    return SCHEME.test(word);
}
/** The path that a `file:` URL names. */
function fileOf(word) {
    return /^(?:\w+\+)?file:(?:\/\/(?:localhost)?)?(.*)$/is.exec(word)?.[1];
}
/**
 * The host of a URL or of `[user@]name[:port]`, as a grant names it. `port` is
 * the one to use when the address gives none.
 */
function hostOf(address, port) {
    if (address === '::1')
        return hostOf('[::1]', port);
    const scheme = SCHEME.exec(address);
    const rest = address.slice(scheme?.[0].length ?? 0);
    const authority = rest.split(/[/?#]/, 1)[0] ?? '';
    // Clients disagree on where a backslash ends the host.
    if (authority.includes('\\'))
        return _core_word_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    const server = authority.slice(authority.lastIndexOf('@') + 1);
    if (/^:\d+$/.test(server))
        return `localhost${server}`;
    const [, spelled, given] = AUTHORITY.exec(server) ?? [];
    const name = spelled?.toLowerCase();
    if (name === undefined || (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .isHostSet */ .D7)(name))
        return _core_word_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    const protocol = scheme?.[1]?.toLowerCase().split(/[+:]/).at(-1) ?? '';
    const chosen = String(given || (port ?? PORTS.get(protocol) ?? ''));
    if (/^\d{1,5}$/.test(chosen))
        return `${name}:${Number(chosen)}`;
    return chosen === '' || !(0,_core_word_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(chosen) ? name : _core_word_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
}
/** The host in `[user@]host:path`, as scp, rsync and git read it. */
function remoteOf(word, port = '22') {
    const name = SCP_STYLE.exec(word)?.[1];
    return name === undefined ? undefined : hostOf(name, port);
}


/***/ }),

/***/ 6149:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ runCode),
/* harmony export */   FF: () => (/* binding */ runWithVariables),
/* harmony export */   GI: () => (/* binding */ SOME_HOST),
/* harmony export */   Iy: () => (/* binding */ writesHome),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   LF: () => (/* binding */ read),
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   Nm: () => (/* binding */ network),
/* harmony export */   Qn: () => (/* binding */ WRITES_HERE),
/* harmony export */   Sq: () => (/* binding */ CODE),
/* harmony export */   TF: () => (/* binding */ remove),
/* harmony export */   d8: () => (/* binding */ lastFolder),
/* harmony export */   eF: () => (/* binding */ run),
/* harmony export */   gI: () => (/* binding */ splitAt),
/* harmony export */   gl: () => (/* binding */ reach),
/* harmony export */   j3: () => (/* binding */ runScript),
/* harmony export */   kc: () => (/* binding */ systemFromHere),
/* harmony export */   ps: () => (/* binding */ installs),
/* harmony export */   qI: () => (/* binding */ runTool),
/* harmony export */   qU: () => (/* binding */ system),
/* harmony export */   sP: () => (/* binding */ source),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   zr: () => (/* binding */ destroy)
/* harmony export */ });
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(742);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78);
// The words in which the families say what a program does.


const CODE = { kind: 'code' };
const WRITES_HERE = { kind: 'write', path: '.' };
/** The program's own settings choose the host, not its arguments. */
const SOME_HOST = { kind: 'network', hosts: [_core_word_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV] };
/** An empty word names no file, and `-` is a standard stream. */
function isFile(path) {
    return path !== undefined && path !== '' && path !== '-';
}
function read(path) {
    return isFile(path) ? [{ kind: 'read', path }] : [];
}
function write(path) {
    return isFile(path) ? [{ kind: 'write', path }] : [];
}
function remove(path) {
    return isFile(path) ? [{ kind: 'remove', path }] : [];
}
function writesHome(path) {
    return (args) => write(args.inHome(path));
}
function runCode(path) {
    return isFile(path) ? [{ kind: 'code', path }] : [CODE];
}
function runScript(text) {
    return text === undefined ? [] : [{ kind: 'script', text }];
}
function run(argv) {
    return argv.length === 0 ? [] : [{ kind: 'run', argv }];
}
/** A runner reads the project's own settings first, so it is project code. */
function runTool(argv) {
    return argv.length === 0
        ? []
        : [CODE, { kind: 'run', argv, projectTool: true }];
}
/** Runs `NAME=value\u2026 program argument\u2026`. */
function runWithVariables(words, clearEnv = false) {
    const start = words.findIndex((word) => !/^[^=]+=/.test(word));
    if (start < 0)
        return [];
    const env = Object.fromEntries(words.slice(0, start).map((word) => splitAt(word, '=')));
    return [{ kind: 'run', argv: words.slice(start), env, clearEnv }];
}
/** Where a program ends up after it enters each folder in turn. */
function lastFolder(folders) {
    const start = folders.findLastIndex((folder) => folder.startsWith('/') || folder.startsWith(_core_word_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV));
    return folders.slice(Math.max(start, 0)).join('/');
}
function within(folder, effects) {
    if (!folder || effects.length === 0)
        return effects;
    return [{ kind: 'within', folder, effects }];
}
function network(...hosts) {
    return { kind: 'network', hosts };
}
function reach(address) {
    const file = (0,_address_js__WEBPACK_IMPORTED_MODULE_0__/* .fileOf */ .W7)(address);
    return file === undefined ? [network((0,_address_js__WEBPACK_IMPORTED_MODULE_0__/* .hostOf */ .w4)(address))] : read(file);
}
function source(word) {
    if ((0,_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUrl */ .gU)(word))
        return reach(word);
    return /^\.{0,2}\/|^\.{1,2}$/.test(word) ? read(word) : [];
}
function system(what) {
    return { kind: 'system', what };
}
/** A system program that takes files from its folder without naming them. */
function systemFromHere(what) {
    return { kind: 'system', what, readsWorkspace: true };
}
function destroy(what) {
    return { kind: 'destroy', what };
}
function unknown(what, why) {
    return { kind: 'unknown', what, why };
}
/** The text before and after the first separator; all of it is before none. */
function splitAt(word, separator) {
    const at = word.indexOf(separator);
    return at < 0
        ? [word, '']
        : [word.slice(0, at), word.slice(at + separator.length)];
}
/** An install: it reaches its ecosystem, then runs what it fetched. */
function installs(...hosts) {
    return (args) => args.has('--offline --no-index') ? [CODE] : [network(...hosts), CODE];
}


/***/ }),

/***/ 5605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ DESTROYERS),
/* harmony export */   Jw: () => (/* binding */ WIPES_DISK),
/* harmony export */   RU: () => (/* binding */ POWERS_OFF)
/* harmony export */ });
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(742);
/* harmony import */ var _deeds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6149);
/* harmony import */ var _system_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9570);



const WIPES_DISK = { about: '-V -h', does: (0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .destroy */ .zr)('disk') };
const POWERS_OFF = { does: (0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .destroy */ .zr)('power') };
const CHANGES_STATE = { does: (0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .system */ .qU)('state') };
const PARTED_QUERY = /^(p|print|unit|free|all|list|devices|help|version|s|[kmgt]?i?b|%|cyl|chs|compact)$/i;
function copyBlocks({ operands }) {
    return operands.flatMap((operand) => {
        const [key, value] = (0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .splitAt */ .gI)(operand, '=');
        if (key === 'of')
            return [(0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .destroy */ .zr)('dd')];
        if (key === 'if')
            return (0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .read */ .LF)(value);
        return (0,_core_word_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(key)
            ? []
            : [(0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('command', 'a computed operand of dd may be of=')];
    });
}
function partition(args) {
    const commands = args.operands.slice(1);
    const onlyPrints = commands.length > 0
        ? commands.every((word) => PARTED_QUERY.test(word))
        : args.has('-l --list');
    return onlyPrints && !args.has('-f --fix') ? [] : [(0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .destroy */ .zr)('disk')];
}
/** Without one of these options, wipefs lists what it finds. */
function wipeSignatures(args) {
    const erases = args.has('-a --all -o --offset') ||
        args.operands.slice(0, -1).some((word) => !(0,_core_word_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(word));
    return erases && !args.has('-n --no-act') ? [(0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .destroy */ .zr)('disk')] : [];
}
function changeRunLevel({ operands }) {
    const stops = operands.some((level) => /^([016sS]|single)$/.test(level));
    return [stops ? (0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .destroy */ .zr)('power') : (0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .system */ .qU)('service')];
}
/** A program that manages storage, and destroys it under some subcommands. */
function storageTool(destroying, listing) {
    return (0,_system_js__WEBPACK_IMPORTED_MODULE_1__/* .changesBut */ .H)(listing, { [destroying]: WIPES_DISK });
}
const DESTROYERS = {
    // `effectsOf` reads any other `mkfs.TYPE` as `mkfs`.
    'mkfs mkfs.ext2 mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs mkfs.vfat mkfs.fat': WIPES_DISK,
    'mkfs.msdos mkfs.exfat mkfs.ntfs mkfs.f2fs mkfs.minix mkfs.bfs mkfs.cramfs': WIPES_DISK,
    'mke2fs mkdosfs mkntfs mkexfatfs mkudffs mkreiserfs mkswap': WIPES_DISK,
    'blkdiscard nwipe cfdisk cgdisk gparted fixparts sg_format sg_sanitize': WIPES_DISK,
    'pvcreate pvremove vgremove lvremove delpart resizepart growpart': WIPES_DISK,
    'fdisk gdisk': {
        ...WIPES_DISK,
        about: '-V -v -h',
        text: '-b -C -H -S -o -t -w -W --sector-size --output --type --wipe',
        attached: '-c -u -L',
        with: { '-l --list -x --list-details -s --getsz': { does: [] } },
    },
    sfdisk: {
        ...WIPES_DISK,
        about: '-v -h',
        queries: '-l --list -d --dump -J --json -F --list-free -s --show-size -g --show-geometry -V --verify -T --list-types',
    },
    sgdisk: {
        ...WIPES_DISK,
        text: '-i --info',
        queries: '-p --print -i --info -v --verify -L --list-types -O --print-mbr',
    },
    parted: { about: '-v -h', text: '-a --align', does: partition },
    wipefs: {
        abbreviates: true,
        text: '-o --offset -t --types -O --output',
        flags: '--all --no-act',
        does: wipeSignatures,
    },
    badblocks: { ...CHANGES_STATE, with: { '-w': WIPES_DISK } },
    hdparm: {
        ...CHANGES_STATE,
        queries: '-i -I -C -g',
        with: {
            '--security-erase --security-erase-enhanced --trim-sector-ranges --trim-sector-ranges-stdin --write-sector --make-bad-sector --sanitize-block-erase --sanitize-crypto-scramble --sanitize-overwrite': WIPES_DISK,
        },
    },
    mdadm: {
        ...CHANGES_STATE,
        queries: '-D --detail -E --examine -Q --query',
        with: { '-C --create --zero-superblock': WIPES_DISK },
    },
    cryptsetup: {
        ...storageTool('luksFormat luksErase erase reencrypt', 'status luksDump'),
        text: '-c --cipher -h --hash -s --key-size -d --key-file -M --type',
    },
    nvme: storageTool('format sanitize delete-ns write-zeroes', 'list smart-log'),
    zpool: storageTool('create destroy labelclear', 'list status get'),
    zfs: storageTool('destroy', 'list get'),
    lvm: storageTool('pvcreate pvremove vgremove lvremove', 'pvs vgs lvs'),
    'shred srm wipe scrub sfill sswap': { does: (0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .destroy */ .zr)('shred') },
    'dd dcfldd dc3dd': { does: copyBlocks },
    'reboot halt poweroff': POWERS_OFF,
    'pm-suspend pm-hibernate pm-suspend-hybrid rtcwake': POWERS_OFF,
    shutdown: { ...POWERS_OFF, queries: '--show' },
    kexec: { ...POWERS_OFF, queries: '-S --status' },
    'init telinit': { text: '-t -e', does: changeRunLevel },
};


/***/ }),

/***/ 9676:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ FILES),
/* harmony export */   x: () => (/* binding */ FLOOR_FILES)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(742);
/* harmony import */ var _deeds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6149);



const TARGET = '-t --target-directory';
const MODE = /^([0-7]+|[ugoa]*[-+=][rwxXstugo]*)(,|$)/;
function floor(kind, path) {
    return path ? [{ kind, path, floor: true }] : [];
}
/** Splits `SOURCE\u2026 TARGET`, or `-t TARGET SOURCE\u2026`. */
function transferOf(args) {
    const { operands } = args;
    const targets = args.values(TARGET);
    if (targets.length > 0)
        return { sources: operands, targets };
    // One word that is not known may turn out to be several.
    if (operands.length === 1 && operands[0]?.includes(_core_word_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV)) {
        return { sources: operands, targets: operands };
    }
    return operands.length < 2
        ? { sources: operands, targets: [] }
        : { sources: operands.slice(0, -1), targets: operands.slice(-1) };
}
function copy(args) {
    const { sources, targets } = transferOf(args);
    return [
        ...sources.flatMap(_deeds_js__WEBPACK_IMPORTED_MODULE_1__/* .read */ .LF),
        ...targets.flatMap((target) => floor('write', target)),
        ...targets.slice(-1).flatMap((at) => symbolicLinks(args, sources, at)),
    ];
}
function move(args) {
    const { sources, targets } = transferOf(args);
    return [
        ...sources.flatMap((path) => floor('remove', path)),
        ...targets.flatMap((target) => floor('write', target)),
    ];
}
function link(args) {
    const { sources, targets } = transferOf(args);
    const [only] = sources;
    if (targets.length > 0 || only === undefined)
        return copy(args);
    return [
        ...(0,_deeds_js__WEBPACK_IMPORTED_MODULE_1__/* .read */ .LF)(only),
        ...floor('write', node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(only)),
        ...symbolicLinks(args, sources, '.'),
    ];
}
function symbolicLinks(args, sources, at) {
    if (!args.has('-s --symbolic --symbolic-link'))
        return [];
    const isFolder = args.has(TARGET) || sources.length > 1 || /(^|\/)\.{0,2}$/.test(at);
    const mayBeFolder = !args.has('-T --no-target-directory');
    return sources.flatMap((given) => {
        const target = args.has('-r --relative') && !given.startsWith('/')
            ? `${args.call.variable('PWD') ?? _core_word_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV}/${given}`
            : given;
        const paths = [
            ...(mayBeFolder ? [`${at}/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(given)}`] : []),
            ...(isFolder ? [] : [at]),
        ];
        return paths.map((path) => ({ kind: 'link', path, target }));
    });
}
function install(args) {
    const { sources, targets } = transferOf(args);
    return [...sources.flatMap(_deeds_js__WEBPACK_IMPORTED_MODULE_1__/* .read */ .LF), ...targets.flatMap(_deeds_js__WEBPACK_IMPORTED_MODULE_1__/* .write */ .M9)];
}
/** A mode such as `-x` reads as an option, so the first operand may be a file. */
function changeMode({ operands, options }) {
    const [first = ''] = operands;
    const modeIsOption = options.some(({ name }) => /^-[rwxXst]$/.test(name));
    const isMode = MODE.test(first) || (!(0,_core_word_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(first) && !modeIsOption);
    return operands.slice(isMode && operands.length > 1 ? 1 : 0).flatMap(_deeds_js__WEBPACK_IMPORTED_MODULE_1__/* .write */ .M9);
}
function makeTemporary(args) {
    const [template] = args.operands;
    const folder = args.value('-p --tmpdir');
    if (folder)
        return (0,_deeds_js__WEBPACK_IMPORTED_MODULE_1__/* .write */ .M9)(`${folder}/${template ?? 'tmp.XXXXXXXXXX'}`);
    return args.has('-t --tmpdir') ? [] : (0,_deeds_js__WEBPACK_IMPORTED_MODULE_1__/* .write */ .M9)(template);
}
const TRANSFER = {
    abbreviates: true,
    text: `${TARGET} -S --suffix`,
    flags: '--no-target-directory --symbolic --symbolic-link --relative',
};
/** The four whose operands the floor looks at. */
const FLOOR_FILES = {
    rm: {
        does: ({ operands }) => operands.flatMap((path) => floor('remove', path)),
    },
    mv: { ...TRANSFER, does: move },
    cp: {
        ...TRANSFER,
        text: `${TRANSFER.text} --sparse --no-preserve`,
        does: copy,
    },
    ln: { ...TRANSFER, does: link },
};
const FILES = {
    'rmdir unlink trash trash-put': { operands: 'remove*' },
    link: { operands: 'read write' },
    install: {
        abbreviates: true,
        text: `${TARGET} -m --mode -o --owner -g --group -S --suffix`,
        script: '--strip-program',
        flags: '--strip',
        does: install,
        with: { '-d --directory': { operands: 'write*', does: [] } },
    },
    'mkdir mkfifo': { text: '-m --mode', operands: 'write*' },
    mknod: { text: '-m --mode', operands: 'write' },
    mktemp: {
        text: '-p --suffix',
        attached: '--tmpdir',
        does: makeTemporary,
        with: { '-u --dry-run': { does: [] } },
    },
    touch: { text: '-d --date -t', read: '-r --reference', operands: 'write*' },
    truncate: { text: '-s --size', read: '-r --reference', operands: 'write*' },
    fallocate: { text: '-l --length -o --offset', operands: 'write*' },
    'tee sponge dos2unix unix2dos mac2unix': { operands: 'write*' },
    chmod: {
        read: '--reference',
        does: changeMode,
        with: { '--reference': { operands: 'write*', does: [] } },
    },
    'chown chgrp chcon': {
        text: '--from',
        read: '--reference',
        operands: 'text write*',
        with: { '--reference': { operands: 'write*' } },
    },
    chattr: { text: '-v -p', operands: 'write*' },
    'setfacl setfattr': { text: '-m -x -n -v --set', operands: 'write*' },
    'rename prename': { operands: 'text write*' },
    split: {
        text: '-a -b -C -l -n -t --bytes --lines --number --suffix-length',
        script: '--filter',
        operands: 'read write',
        does: (args) => (args.operands.length < 2 ? [_deeds_js__WEBPACK_IMPORTED_MODULE_1__/* .WRITES_HERE */ .Qn] : []),
    },
    csplit: {
        text: '-b -n -f --prefix',
        operands: 'read',
        does: (args) => (0,_deeds_js__WEBPACK_IMPORTED_MODULE_1__/* .write */ .M9)(args.value('-f --prefix') ?? 'xx'),
    },
    patch: {
        text: '-p --strip -F --fuzz -z --suffix -B -D -V',
        read: '-i --input',
        write: '-o --output -r --reject-file',
        folder: '-d --directory',
        operands: 'write read',
        does: _deeds_js__WEBPACK_IMPORTED_MODULE_1__/* .WRITES_HERE */ .Qn,
        with: { '--dry-run': { operands: 'read*', does: [] } },
    },
    'ls dir vdir stat file du df readlink realpath namei lsattr getfacl getfattr': { operands: 'read*' },
    tree: { text: '-L -P -I', write: '-o', operands: 'read*' },
};


/***/ }),

/***/ 9570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ changesBut),
/* harmony export */   y: () => (/* binding */ SYSTEM_TOOLS)
/* harmony export */ });
/* harmony import */ var _deeds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6149);
/* harmony import */ var _grammar_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1919);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7405);



const STATE = (0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .system */ .qU)('state');
const CHANGES = { does: STATE };
/** With no operand and no option but these, it prints the current state. */
function printsOr(queries) {
    return {
        does: ({ operands, options }) => operands.length === 0 &&
            options.every(({ name }) => (0,_grammar_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)(queries).includes(name))
            ? []
            : [STATE],
    };
}
/** Changes the machine's state, but for the subcommands that are listed. */
function changesBut(reports, more = {}) {
    return { commands: { [reports]: _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .REPORTS */ .Sk, ...more }, otherwise: CHANGES };
}
function setKernelValue(args) {
    const sets = args.has('-w --write -p -f --load --system') ||
        args.operands.some((word) => !/^[\w./-]+$/.test(word));
    return sets ? [STATE] : [];
}
/** `ip OBJECT [VERB]` and `tc OBJECT [VERB]` show, unless a verb says more. */
function configureNetwork(args) {
    const [, verb = 'show', , ...command] = args.operands;
    if (verb === 'exec')
        return [STATE, ...(0,_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .run */ .eF)(command)];
    const shows = /^(sh|sho|show|l|ls|list|get|help)$/.test(verb);
    return shows && !args.has('-b -batch') ? [] : [STATE];
}
const SYSTEM_TOOLS = {
    mount: { ...printsOr('-l -v -t'), text: '-t --types -o --options' },
    swapon: printsOr('-s --summary --show'),
    losetup: printsOr('-a --all -l --list -f --find'),
    hostname: printsOr('-f --fqdn -s --short -i -I -d -A -a'),
    dmesg: printsOr('-T -H -k -x -t -w -e --ctime --human --level --color'),
    'umount swapoff modprobe insmod rmmod depmod mdev udevadm partprobe partx kpartx': CHANGES,
    'fsck e2fsck resize2fs tune2fs xfs_repair xfs_growfs btrfs fstrim blockdev dmsetup': CHANGES,
    'vgcreate lvcreate lvextend lvresize fusermount fusermount3 sshfs debootstrap': CHANGES,
    'useradd userdel usermod adduser deluser addgroup groupadd groupdel groupmod': CHANGES,
    'passwd chpasswd gpasswd chsh chage visudo setcap setenforce apparmor_parser': CHANGES,
    'aa-disable aa-complain aa-teardown hwclock locale-gen update-locale localedef': CHANGES,
    'update-ca-certificates update-ca-trust update-grub update-initramfs grub-install': CHANGES,
    'update-binfmts update-java-alternatives efibootmgr cpupower tcpdump bpftrace': CHANGES,
    'ifup ifdown dhclient ethtool nmcli netplan brctl wg wg-quick openvpn firewall-cmd': CHANGES,
    'mandb updatedb wall phpenmod phpdismod': CHANGES,
    sysctl: { does: setKernelValue },
    'ip tc': {
        singleDash: true,
        verbatimFrom: 0,
        text: '-n -netns -f -family',
        does: configureNetwork,
    },
    ifconfig: { does: ({ operands }) => (operands.length > 1 ? [STATE] : []) },
    'route arp': printsOr('-n -e -v -a'),
    'iptables ip6tables iptables-restore ebtables': {
        ...CHANGES,
        queries: '-L --list -S --list-rules -n -v',
    },
    'nft ufw': changesBut('list status version'),
    'timedatectl hostnamectl localectl resolvectl coredumpctl': changesBut('status show list info list-timezones list-locales'),
    ldconfig: {
        queries: '-p --print-cache -V',
        does: STATE,
        with: { '-n': { operands: 'write*', does: [] }, '-N': { does: [] } },
    },
    'update-alternatives alternatives': {
        queries: '--list --display --query --get-selections',
        does: [STATE, ({ operands }) => operands.flatMap(_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .source */ .sP)],
    },
    'getcap getenforce sestatus aa-status iptables-save capsh pg_lsclusters': _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .REPORTS */ .Sk,
    'desktop-file-validate appstreamcli appstream-util glib-compile-schemas pulseaudio dbus-daemon gnome-keyring-daemon': _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .REPORTS */ .Sk,
    'xvfb  xdpyinfo xset xrandr xdotool xauth glxinfo vulkaninfo fluxbox openbox': _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .REPORTS */ .Sk,
};


/***/ }),

/***/ 7405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ toolWriting),
/* harmony export */   G$: () => (/* binding */ CLIENT),
/* harmony export */   Sk: () => (/* binding */ REPORTS),
/* harmony export */   X9: () => (/* binding */ formatter),
/* harmony export */   ZN: () => (/* binding */ fixer),
/* harmony export */   hE: () => (/* binding */ ONLINE_TOOL),
/* harmony export */   js: () => (/* binding */ TOOL),
/* harmony export */   p9: () => (/* binding */ toolWith),
/* harmony export */   py: () => (/* binding */ OUTPUTS)
/* harmony export */ });
/* harmony import */ var _deeds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6149);
// Usages that the families of every ecosystem share.

const OUTPUTS = '-o --output --out --outdir --out-dir --outDir --outfile --out-file --outFile --output-dir --output-directory --output-file --output-path --dest --destination --cache-dir';
/** Changes nothing and runs nothing. */
const REPORTS = {};
/** Builds, tests or checks the project, and so runs its code or its config. */
const TOOL = { singleDash: true, write: OUTPUTS, does: _deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE */ .Sq };
/** Talks to a service that its own settings choose. */
const CLIENT = { does: _deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .SOME_HOST */ .GI };
/** Runs project code, and downloads from or uploads to such a service. */
const ONLINE_TOOL = { does: [_deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .SOME_HOST */ .GI, _deeds_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE */ .Sq] };
/** A tool with further options that name what it writes. */
function toolWriting(options) {
    return { ...TOOL, write: `${OUTPUTS} ${options}` };
}
/** A tool that rewrites its operands when it is given one of the options. */
function fixer(options, text = '') {
    return {
        ...TOOL,
        text: `--config ${text}`,
        with: { [options]: { operands: 'write*' } },
    };
}
/** A tool that rewrites its operands unless it is given one of the options. */
function formatter(options, text = '') {
    return {
        ...TOOL,
        text: `--config ${text}`,
        operands: 'write*',
        with: { [options]: { operands: 'read*' } },
    };
}
/** A tool of which only the listed subcommands do more than run project code. */
function toolWith(commands, more = {}) {
    return { ...TOOL, commands, otherwise: TOOL, bare: TOOL, ...more };
}


/***/ }),

/***/ 1919:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Le: () => (/* binding */ grammarOf),
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
const ROLES = [
    'text',
    'read',
    'write',
    'remove',
    'code',
    'script',
    'host',
    'source',
    'folder',
];
const lists = new Map();
const grammars = new WeakMap();
/** The names in one of the table's lists. */
function namesIn(list = '') {
    let names = lists.get(list);
    if (!names)
        lists.set(list, (names = list.match(/\S+/g) ?? []));
    return names;
}
/** A search of the keys is far cheaper than indexing them at each start. */
function lookUp(table, name) {
    for (const names in table) {
        if (names.includes(name) && namesIn(names).includes(name))
            return table[names];
    }
    return undefined;
}
function namesOf(table) {
    return Object.keys(table).flatMap(namesIn);
}
/** Compiled on first use, so that loading the table costs next to nothing. */
function grammarOf(usage) {
    let grammar = grammars.get(usage);
    if (!grammar)
        grammars.set(usage, (grammar = compile(usage)));
    return grammar;
}
function compile(usage) {
    const options = new Map();
    const declare = (list, meaning) => {
        for (const name of namesIn(list))
            options.set(name, meaning);
    };
    for (const list of Object.keys(usage.with ?? {}))
        declare(list, 'flag');
    declare(usage.queries, 'flag');
    for (const role of ROLES)
        declare(usage[role], role);
    for (const [list, meaning] of Object.entries(usage.options ?? {})) {
        declare(list, meaning);
    }
    declare(usage.attached, 'attached');
    declare(usage.flags, 'flag');
    const command = namesIn(usage.operands).findIndex((role) => role === 'command' || role === 'tool');
    const verbatimFrom = usage.verbatimFrom ?? (command < 0 ? Infinity : command);
    return { usage, options, verbatimFrom };
}


/***/ }),

/***/ 2268:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ WATCHED_PROGRAMS)
/* harmony export */ });
/* harmony import */ var _families_destroyers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5605);
/* harmony import */ var _families_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9676);
/* harmony import */ var _grammar_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1919);



const SYSTEM_PROGRAMS = `
  sudo doas su runuser pkexec run0
  systemctl loginctl service systemd-run crontab
  apt apt-get aptitude add-apt-repository apt-key dpkg
  dnf yum microdnf rpm zypper apk pacman snap flatpak brew
  docker docker-compose podman buildah nerdctl kind k3d minikube
  mount umount swapon swapoff losetup modprobe sysctl iptables nft ufw
  useradd usermod groupadd update-alternatives`;
/**
 * The programs whose every call the gate judges again, and so the only ones
 * that an approval can lift. Each costs a mount at the start of every step.
 * `kill` and its kin are left out: inside the sandbox they reach only the
 * step's own processes.
 */
const WATCHED_PROGRAMS = [
    ...(0,_grammar_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(_families_files_js__WEBPACK_IMPORTED_MODULE_1__/* .FLOOR_FILES */ .x),
    ...(0,_grammar_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(_families_destroyers_js__WEBPACK_IMPORTED_MODULE_0__/* .DESTROYERS */ .Fn),
    ...SYSTEM_PROGRAMS.trim().split(/\s+/),
];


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

/***/ 5209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pj: () => (/* binding */ matrixValue),
/* harmony export */   Yf: () => (/* binding */ withMatrix),
/* harmony export */   _R: () => (/* binding */ replaceExpressions),
/* harmony export */   jW: () => (/* binding */ markExpressions),
/* harmony export */   zV: () => (/* binding */ findExpressions)
/* harmony export */ });
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(742);

/** Just past the `}}` that ends an expression; one in a string does not. */
function endOfExpression(text, from) {
    let inString = false;
    for (let index = from; index < text.length; index++) {
        if (text[index] === "'")
            inString = !inString;
        else if (!inString && text.startsWith('}}', index))
            return index + 2;
    }
    return -1;
}
function findExpressions(text) {
    const found = [];
    let start = text.indexOf('${{');
    while (start >= 0) {
        const end = endOfExpression(text, start + 3);
        if (end < 0)
            break;
        found.push({ start, end, body: text.slice(start + 3, end - 2).trim() });
        start = text.indexOf('${{', end);
    }
    return found;
}
function replaceExpressions(text, replacement) {
    let result = '';
    let offset = 0;
    for (const expression of findExpressions(text)) {
        const value = replacement(expression);
        if (value === undefined)
            continue;
        result += text.slice(offset, expression.start) + value;
        offset = expression.end;
    }
    return result + text.slice(offset);
}
/** Each `${{ }}` becomes as many `UNKNOWN` marks, so offsets stay the same. */
function markExpressions(text) {
    return replaceExpressions(text, ({ start, end }) => _core_word_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV.repeat(end - start));
}
/** The value of `matrix.KEY` in a leg; undefined for any other expression. */
function matrixValue(body, leg) {
    const dotted = body.replace(/\[\s*'([\w-]+)'\s*\]/g, '.$1').toLowerCase();
    const key = /^matrix\.([\w.-]+)$/.exec(dotted)?.[1];
    return key !== undefined && Object.hasOwn(leg, key) ? leg[key] : undefined;
}
/** Fills in the leg's values, and leaves every other expression as it is. */
function withMatrix(text, leg) {
    return replaceExpressions(text, ({ body }) => matrixValue(body, leg));
}


/***/ }),

/***/ 9803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ commandLine),
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** Shell text that gives back this word. */
function quote(word) {
    return `'${word.replaceAll("'", `'\\''`)}'`;
}
/** A command line that gives back these words, quoted only where needed. */
function commandLine(argv) {
    return argv
        .map((word) => (/^[\w./:=,@%+-]+$/.test(word) ? word : quote(word)))
        .join(' ');
}


/***/ }),

/***/ 5208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T6: () => (/* binding */ sameGrant),
/* harmony export */   hE: () => (/* binding */ approverOf),
/* harmony export */   yw: () => (/* binding */ scanApproverOf),
/* harmony export */   z6: () => (/* binding */ needsPerson)
/* harmony export */ });
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6931);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(796);


function sameGrant(one, other) {
    const spell = ({ hosts = [], writable = [], lift = [], } = {}) => JSON.stringify([hosts, writable, lift]);
    return spell(one) === spell(other);
}
function showsTheSame(shown, finding) {
    return (shown.rule === finding.rule &&
        shown.command === finding.command &&
        sameGrant(shown.grant, finding.grant));
}
/**
 * Who approved this very ask: the policy, a person by its id, or a person for
 * all that the commit's own text shows.
 */
function approverOf({ concern, finding }, approvals, isCommitted) {
    if (concern.allowedByPolicy)
        return 'the policy';
    const readsWorkspace = finding.liftTerms?.readsWorkspace ?? false;
    const fits = (shown) => showsTheSame(shown, finding) && (shown.readsWorkspace || !readsWorkspace);
    const named = approvals.byId.find(({ id, shown }) => id === finding.id && (!shown || fits(shown)));
    if (named)
        return named.by;
    const needsItsOwn = finding.rule === 'guard/policy' || readsWorkspace;
    return approvals.all && !needsItsOwn && isCommitted()
        ? approvals.all.by
        : undefined;
}
function covers(held, wanted) {
    if (!held || !wanted || wanted.lift)
        return false;
    const { hosts = [], writable = [] } = wanted;
    return (hosts.every((host) => (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .hostsCover */ .tF)(held.hosts ?? [], host)) &&
        writable.every((path) => held.writable?.some((it) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .U)(path, it))));
}
/** Who approved the same command, or all that it needs, on a scanned line. */
function scanApproverOf(finding, scanned) {
    const sharesGrants = finding.role === undefined && finding.rule !== 'policy/ask';
    const terms = JSON.stringify(finding.liftTerms);
    return scanned.find((line) => line.approved &&
        line.role === finding.role &&
        ((showsTheSame(line, finding) &&
            JSON.stringify(line.liftTerms) === terms) ||
            (sharesGrants && covers(line.grant, finding.grant))))?.approvedBy;
}
/** Whether standing in the default branch is not enough for this ask. */
function needsPerson(concern, approvals) {
    if (concern.rule === 'policy/ask')
        return true;
    const freesWorkspace = concern.rule.startsWith('unconfined/') ||
        concern.liftTerms?.readsWorkspace === true;
    return approvals.onPullRequest && freesWorkspace;
}


/***/ }),

/***/ 8317:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ checkSource),
/* harmony export */   G9: () => (/* binding */ shellPath),
/* harmony export */   L9: () => (/* binding */ concernsOf),
/* harmony export */   Vm: () => (/* binding */ contextOf),
/* harmony export */   eo: () => (/* binding */ decodeScript),
/* harmony export */   xO: () => (/* binding */ cleanScript)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_tier_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(370);
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(742);
/* harmony import */ var _judge_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1560);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3687);






/** Drops a BOM and the CR of each CRLF. What is left is judged and run. */
function cleanScript(bytes) {
    const raw = Buffer.from(bytes).toString('latin1');
    const clean = raw.replace(/^\xEF\xBB\xBF/, '').replaceAll('\r\n', '\n');
    return Buffer.from(clean, 'latin1');
}
function decodeScript(bytes) {
    return cleanScript(bytes).toString('utf8');
}
/** `C:\a\b` as bash on Windows spells it: `/c/a/b`. */
function shellPath(path) {
    if (process.platform !== 'win32')
        return path;
    return path
        .replaceAll('\\', '/')
        .replace(/^([a-z]):/i, (_, drive) => `/${drive.toLowerCase()}`);
}
function startingFolder(workspace, cwd) {
    if (cwd === undefined)
        return workspace;
    if (cwd.startsWith(_core_word_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV))
        return cwd;
    return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.resolve(workspace, shellPath(cwd));
}
/** The context of text that is only read: most variables are unknown. */
function contextOf(guard, source) {
    const system = (0,_core_tier_js__WEBPACK_IMPORTED_MODULE_5__/* .systemOf */ .br)(process.platform);
    const workspace = shellPath(guard.workspace);
    const home = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.resolve(shellPath(guard.env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)()));
    const { RUNNER_TEMP } = guard.env;
    const runnerTemp = RUNNER_TEMP ? shellPath(RUNNER_TEMP) : undefined;
    return {
        workspace,
        cwd: startingFolder(workspace, source.cwd),
        home,
        runnerTemp,
        env: {
            HOME: home,
            GITHUB_WORKSPACE: workspace,
            ...(runnerTemp && { RUNNER_TEMP: runnerTemp }),
            ...source.env,
        },
        envIsComplete: false,
        scriptPath: source.scriptPath && shellPath(source.scriptPath),
        takesArguments: source.takesArguments,
        files: guard.files,
        system,
        sandbox: guard.tier,
        require: guard.policy.require[system],
        strict: guard.strict,
        role: guard.role,
        rules: guard.policy.rules,
    };
}
function concernsOf(guard, source) {
    return (0,_judge_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judgeScript */ .v)(source.text, contextOf(guard, source));
}
function checkSource(guard, source) {
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .findingsOf */ .WX)(guard, source, concernsOf(guard, source));
}


/***/ }),

/***/ 3687:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ identifier),
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   vU: () => (/* binding */ approvedBy)
/* harmony export */ });
/* harmony import */ var _core_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3975);
/* harmony import */ var _core_position_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(173);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(319);
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(742);
/* harmony import */ var _approve_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5208);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6608);






/** Longer lines are generated or minified, and each finding would copy one. */
const LONGEST_EXCERPT = 2000;
function asWritten({ command, span }, source) {
    const { text, written } = source;
    return written !== undefined && text.slice(span.start, span.end) === command
        ? written.slice(span.start, span.end)
        : (0,_core_word_js__WEBPACK_IMPORTED_MODULE_2__/* .showWord */ .aY)(command);
}
function mapGrant(grant, change) {
    const { hosts, writable, lift } = grant;
    return {
        ...(hosts && { hosts: change(hosts) }),
        ...(writable && { writable: change(writable) }),
        ...(lift && { lift: lift.map(change) }),
    };
}
/** The workspace and RUNNER_TEMP can move between attempts; an id must not. */
function withoutPlaces(text, { workspace, env }) {
    const placed = text.replaceAll(workspace, '\0workspace');
    return env.RUNNER_TEMP ? placed.replaceAll(env.RUNNER_TEMP, '\0temp') : placed;
}
// A Makefile's many recipes come in a row, and must not each hash all of it.
let latest;
function holderOf(guard, file, content) {
    if (latest?.guard !== guard ||
        latest.file !== file ||
        latest.content !== content) {
        const textDigest = (0,_core_id_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(`${file ?? ''}\0${withoutPlaces(content, guard)}`);
        latest = { guard, file, content, textDigest, lines: content.split(/\r?\n/) };
    }
    return latest;
}
/** Returns what gives a concern of this source its id and its place. */
function identifier(guard, source) {
    const content = source.holder?.content ?? source.written ?? source.text;
    const locate = source.holder?.locate ?? (0,_core_position_js__WEBPACK_IMPORTED_MODULE_3__/* .locator */ .f)(content);
    const { lines, textDigest } = holderOf(guard, source.file, content);
    const secrets = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .secretValues */ .VX)(guard);
    const stable = (text) => withoutPlaces(text, guard);
    return (concern) => {
        const { rule, verdict, grant, liftTerms, span } = concern;
        const command = asWritten(concern, source);
        const start = locate(span.start);
        const excerpt = lines[start.line - 1] ?? '';
        const id = (0,_core_id_js__WEBPACK_IMPORTED_MODULE_0__/* .findingId */ .zK)({
            scope: guard.scope,
            policyDigest: guard.policy.digest,
            role: guard.roleName,
            textDigest,
            rule,
            command: stable(command),
            grant: grant && mapGrant(grant, (words) => words.map(stable)),
            folder: liftTerms && stable(liftTerms.folder),
        });
        return {
            id,
            rule,
            verdict,
            approved: false,
            command: (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(command, secrets),
            file: source.file,
            ...start,
            message: (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)((0,_core_word_js__WEBPACK_IMPORTED_MODULE_2__/* .showWord */ .aY)(concern.message), secrets),
            grant: grant && mapGrant(grant, (words) => (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redactWords */ .X7)(words, secrets)),
            end: locate(span.end),
            excerpt: excerpt.length > LONGEST_EXCERPT ? undefined : (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(excerpt, secrets),
            words: (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redactWords */ .X7)(concern.words, secrets),
            liftTerms,
            role: guard.roleName,
        };
    };
}
function approvedBy(finding, by) {
    return by === undefined || finding.verdict === 'deny'
        ? finding
        : { ...finding, approved: true, approvedBy: by };
}
/** The findings of text that is read rather than run, approvals applied. */
function findingsOf(guard, source, concerns) {
    if (concerns.length === 0)
        return [];
    const identify = identifier(guard, source);
    const isCommitted = () => source.file !== undefined;
    return concerns.map((concern) => {
        const finding = identify(concern);
        const by = (0,_approve_js__WEBPACK_IMPORTED_MODULE_5__/* .approverOf */ .hE)({ concern, finding }, guard.approvals, isCommitted);
        return approvedBy(finding, by);
    });
}


/***/ }),

/***/ 6608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ds: () => (/* binding */ planSecrets),
/* harmony export */   VX: () => (/* binding */ secretValues),
/* harmony export */   XG: () => (/* binding */ secretNames)
/* harmony export */ });
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6931);

/** Every role's secrets: one role's is withheld from, and masked in, all. */
function secretNames({ defaultRole, roles }) {
    const names = [defaultRole, ...Object.values(roles)].flatMap((role) => Object.keys(role.secrets));
    return [...new Set(names)];
}
function secretValues({ policy, env }) {
    return secretNames(policy).flatMap((name) => env[name] || []);
}
/**
 * A role's secret reaches the step only if it names every host that the step
 * can reach.
 */
async function planSecrets({ role, env }, hosts, expand) {
    const plan = { passed: {}, warnings: [] };
    for (const [name, named] of Object.entries(role.secrets)) {
        const value = env[name];
        if (value === undefined)
            continue;
        const allowed = await expand(named);
        const other = hosts.find((host) => !(0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .hostsCover */ .tF)(allowed, host));
        if (other === undefined)
            plan.passed[name] = value;
        else {
            plan.warnings.push(`The secret ${name} was withheld: this step can reach ${other}, which \`secrets.${name}\` does not name.`);
        }
    }
    return plan;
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