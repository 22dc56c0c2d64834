"use strict";
exports.id = 228;
exports.ids = [228];
exports.modules = {

/***/ 3015:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ Posts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2133);



/**
 * Watched even where they are not installed. Scripts look for `docker` or
 * `apt-get` to choose a branch, so a stub for those would mislead them.
 */
const ALWAYS_THERE = 'sudo shutdown reboot halt poweroff mkfs mkfs.ext4 fdisk parted wipefs';
/** Where the gate's stub stands in for the watched programs. */
class Posts {
    sites;
    watched;
    /** The folders in which a program's real self is looked for. */
    folders;
    linked = new Set();
    constructor(request, sites) {
        this.sites = sites;
        this.watched = new Set(request.gate.programs);
        this.folders = [...new Set([...(0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .searchPath */ .oe)(request.env), ..._programs_js__WEBPACK_IMPORTED_MODULE_2__/* .SYSTEM_PATH */ .sg])];
    }
    isCovered(path) {
        return (this.sites.covered.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)) &&
            this.watched.has((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)));
    }
    /** Call it before the script starts. */
    take() {
        const { covered } = this.sites;
        this.linkAllIn(this.folders.filter((it) => !covered.length || !_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .SYSTEM_PATH */ .sg.includes(it)));
        for (const name of ALWAYS_THERE.split(' ')) {
            if (!covered.some((it) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`${it}/${name}`)))
                this.link(name);
        }
    }
    /** Watches what a lifted command has installed or replaced. */
    refresh() {
        this.linkAllIn(this.folders);
    }
    linkAllIn(folders) {
        for (const folder of folders) {
            for (const name of (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(folder))
                this.link(name);
        }
    }
    link(name) {
        if (!this.watched.has(name) || this.linked.has(name))
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(this.sites.stub, `${this.sites.bin}/${name}`);
        this.linked.add(name);
    }
}


/***/ }),

/***/ 9849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ openGate),
/* harmony export */   d: () => (/* binding */ gateSocket)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2577);
/* harmony import */ var _core_exit_codes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3197);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2133);






/** Several times what the kernel lets one program's arguments be. */
const ROOM_FOR_CALLS = 16 * 1024 * 1024;
const MOST_STUBS = 4096;
const NOT_FOUND = 127;
function gateSocket(folder) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.socket');
}
/**
 * Reads one message of native/stub.c, as its fields. All of a step's stubs share
 * `room`, so that the step cannot fill this process's memory.
 */
function readCall(stub, room, then) {
    let received = Buffer.alloc(0);
    stub.on('close', () => (room.bytes += received.length));
    stub.on('data', function take(chunk) {
        if (chunk.length > room.bytes)
            return void stub.destroy();
        room.bytes -= chunk.length;
        received = Buffer.concat([received, chunk]);
        const end = received.length < 4 ? Infinity : 4 + received.readUInt32LE();
        if (received.length < end)
            return;
        stub.off('data', take);
        then(received.toString('utf8', 4, end - 1).split('\0'));
    });
}
function failCall(stub, exitCode, message) {
    const heading = Buffer.of('F'.charCodeAt(0), exitCode);
    stub.end(Buffer.concat([heading, Buffer.from(message)]));
}
/** The program that a stub stands for. A copied stub has only its name. */
function identify([mountedAt = '', calledAs = ''], posts) {
    if (posts.isCovered(mountedAt)) {
        return { name: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(mountedAt), path: mountedAt };
    }
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(calledAs);
    if (!posts.watched.has(name))
        return { name };
    return { name, path: (0,_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .findProgram */ .Kp)(name, posts.folders) };
}
/** Answers the stubs of one step. `stop` must end its whole tree. */
function openGate(folder, site, stop) {
    site.posts.take();
    // This stays the launcher, even if the step replaces the file.
    const helper = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(site.launcher, 'r');
    const launcher = `/proc/${process.pid}/fd/${helper}`;
    const stubs = new Set();
    const room = { bytes: ROOM_FOR_CALLS };
    const answers = new Set();
    const warnings = new Set();
    async function lift(stub, call, stdin) {
        const { runLifted } = await __webpack_require__.e(/* import() */ 399).then(__webpack_require__.bind(__webpack_require__, 3399));
        const warning = await runLifted(stub, call, stdin, { ...site, launcher }, () => site.posts.refresh());
        if (warning)
            warnings.add(warning);
    }
    async function answer(stub, fields) {
        const [, , folder = '/', , ...args] = fields;
        const { name, path } = identify(fields, site.posts);
        const call = { argv: [name, ...args], folder };
        const decision = site.request.gate.decide(call);
        if (decision.action === 'stop')
            return stop();
        if (decision.action === 'refuse') {
            return failCall(stub, _core_exit_codes_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.refused, decision.message);
        }
        if (decision.action === 'lift')
            return lift(stub, call, decision.stdin);
        if (!path)
            return failCall(stub, NOT_FOUND, `${name}: command not found`);
        stub.end(`R${site.ungated}${node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path)}`);
    }
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)((stub) => {
        stubs.add(stub);
        stub.on('close', () => stubs.delete(stub)).on('error', () => undefined);
        readCall(stub, room, (fields) => {
            const answered = answer(stub, fields)
                .catch((error) => {
                failCall(stub, _core_exit_codes_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.failure, `stepfence: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
            })
                .finally(() => answers.delete(answered));
            answers.add(answered);
        });
    });
    server.maxConnections = MOST_STUBS;
    // A stub that cannot reach the gate fails by itself.
    server.on('error', ({ message }) => warnings.add(`The gate failed: ${message}.`));
    // A socket's address holds only 108 bytes, and this one is always short.
    const handle = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(folder, 'r');
    server.listen({
        path: gateSocket(`/proc/self/fd/${handle}`),
        backlog: MOST_STUBS,
    });
    return {
        async close() {
            server.close();
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(handle);
            for (const stub of stubs)
                stub.destroy();
            await Promise.all(answers);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(helper);
            return [...warnings];
        },
    };
}


/***/ }),

/***/ 331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   cZ: () => (/* binding */ formatConfig),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   pp: () => (/* binding */ editConfig)
/* harmony export */ });
const ESCAPE = String.raw `\\\r?\n|\\.`;
const TOKEN = new RegExp([
    String.raw `[ \t\r\n\uFEFF]+|[#;][^\n]*`,
    String.raw `\[(?<section>[a-z\d.-]+)(?:[ \t]+"(?<subsection>(?:[^"\\\n]|\\.)*)")?\]`,
    String.raw `(?<name>[a-z][a-z\d-]*)[ \t]*(?:=(?<value>(?:[^"\\\n#;]|${ESCAPE}|"(?:[^"\\\n]|${ESCAPE})*")*)|(?![^\r\n]))`,
].join('|'), 'iy');
const ESCAPED = { n: '\n', t: '\t', b: '\b' };
/** Reads a config file's text, and follows no include. */
function parseConfig(text) {
    const settings = [];
    let prefix = '';
    for (let start = 0; start < text.length; start = TOKEN.lastIndex) {
        TOKEN.lastIndex = start;
        const token = TOKEN.exec(text)?.groups;
        if (!token || (token.name && !prefix)) {
            const line = text.slice(0, start).split('\n').length;
            throw new SyntaxError(`line ${line} of a git config is malformed`);
        }
        const { section, subsection, name, value } = token;
        if (section) {
            prefix = `${section.toLowerCase()}.`;
            if (subsection !== undefined) {
                prefix += `${subsection.replace(/\\(.)/g, '$1')}.`;
            }
        }
        else if (name) {
            settings.push({
                key: prefix + name.toLowerCase(),
                value: value === undefined ? null : unquote(value),
                start,
                end: TOKEN.lastIndex,
            });
        }
    }
    return settings;
}
function formatConfig(settings) {
    let text = '';
    let current = '';
    for (const { key, value } of settings) {
        const header = headerOf(key);
        if (header !== current)
            text += `${header}\n`;
        current = header;
        const name = key.slice(key.lastIndexOf('.') + 1);
        text += value === null ? `\t${name}\n` : `\t${name} = ${quote(value)}\n`;
    }
    return text;
}
/** Gives `keys` the values in `settings`, and keeps every other line. */
function editConfig(text, keys, settings) {
    let kept = '';
    let cursor = 0;
    for (const { key, start, end } of parseConfig(text)) {
        if (!keys.has(key))
            continue;
        kept += text.slice(cursor, start).replace(/\n\t$/, '');
        cursor = end;
    }
    kept += text.slice(cursor);
    const separator = kept === '' || kept.endsWith('\n') ? '' : '\n';
    const added = settings.filter(({ key }) => keys.has(key));
    return kept + separator + formatConfig(added);
}
function valueOf(settings, key) {
    return settings.findLast((setting) => setting.key === key)?.value ?? undefined;
}
function headerOf(key) {
    const first = key.indexOf('.');
    const last = key.lastIndexOf('.');
    const section = key.slice(0, first);
    if (first === last)
        return `[${section}]`;
    return `[${section} "${key.slice(first + 1, last).replace(/["\\]/g, '\\$&')}"]`;
}
function unquote(raw) {
    return raw
        .replace(/\\\r?\n|(\\.)/g, '$1')
        .trim()
        .replace(/\\(.)|"/g, (_, mark = '') => ESCAPED[mark] ?? mark);
}
function quote(value) {
    const escaped = value
        .replace(/["\\]/g, '\\$&')
        .replaceAll('\n', '\\n')
        .replaceAll('\t', '\\t');
    return /^\s|\s$|[#;\r]/.test(value) ? `"${escaped}"` : escaped;
}


/***/ }),

/***/ 235:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QF: () => (/* binding */ withoutUrlUsers),
/* harmony export */   ri: () => (/* binding */ withoutCredentials),
/* harmony export */   uo: () => (/* binding */ isCredential)
/* harmony export */ });
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(319);

const CREDENTIAL_KEY = /^http\.(.*\.)?extraheader$|\.[\w-]*(token|secret|pass|password)$/;
/** A helper can be a shell line that prints the password. */
const INLINE_HELPER = /^!.*password=/s;
/** Every token has one, so most settings are spared the slower patterns. */
const LONG_WORD = /[\w-]{16}/;
// Over HTTP a token may stand as the user. Elsewhere, as in ssh://git@, a user
// alone is no secret.
const URL_USER = /(?<=https?:\/\/)[^\s/]+@|(?<=:\/\/)[^\s/:]*:[^\s/]*@/gi;
function withoutUrlUsers(text) {
    return text.includes('@') ? text.replace(URL_USER, '') : text;
}
function isCredential(setting) {
    const { key, value } = setting;
    const text = `${key} ${value}`;
    return isSecret(setting) || withoutUrlUsers(text) !== text;
}
/** URLs lose their user and password, and other credentials are left out. */
function withoutCredentials(settings) {
    return settings
        .map(({ key, value }) => ({
        key: withoutUrlUsers(key),
        value: value && withoutUrlUsers(value),
    }))
        .filter((setting) => !isSecret(setting));
}
function isSecret({ key, value }) {
    if (!value)
        return false;
    return (CREDENTIAL_KEY.test(key) ||
        INLINE_HELPER.test(value) ||
        [key, value].some((text) => LONG_WORD.test(text) && (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsCredential */ .KK)(text)));
}


/***/ }),

/***/ 5694:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R7: () => (/* binding */ findTrees),
/* harmony export */   g8: () => (/* binding */ submoduleTrees),
/* harmony export */   nT: () => (/* binding */ enclosingTree),
/* harmony export */   rq: () => (/* binding */ pointerOf),
/* harmony export */   uw: () => (/* binding */ repositoryAt),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _runner_step_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9410);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4830);
/* harmony import */ var _git_dir_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9059);
/* harmony import */ var _index_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6228);






/** Walking the whole workspace at each step would cost too much. */
const SEARCH_DEPTH = 3;
/** Below that, only folders that hold no file are followed, as in `go/src/\u2026`. */
const CHAIN_DEPTH = 6;
const MAX_POINTER_BYTES = 1024 * 1024;
/** The folders near the top of the workspace that hold a `.git`. */
function findTrees(folder, depth = 0) {
    const entries = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(folder);
    const trees = entries.some(({ name }) => name === '.git') ? [folder] : [];
    const isChain = entries.every((entry) => entry.isDirectory());
    if (depth >= SEARCH_DEPTH && !isChain)
        return trees;
    const descends = depth + 1 < (isChain ? CHAIN_DEPTH : SEARCH_DEPTH);
    for (const entry of entries) {
        if (!entry.isDirectory())
            continue;
        if (entry.name === '.git' || entry.name === 'node_modules')
            continue;
        const child = `${folder}/${entry.name}`;
        if (descends)
            trees.push(...findTrees(child, depth + 1));
        else if ((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .hasEntry */ .Ni)(child, '.git'))
            trees.push(child);
    }
    return trees;
}
/** The work tree that the workspace is a subfolder of, if any. */
function enclosingTree(workspace) {
    for (let folder = workspace; folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);) {
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
        if ((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(folder, '.git')))
            return folder;
    }
    return undefined;
}
/** The path that `tree/.git` stands for, as written. */
function pointerOf(tree) {
    const marker = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(tree, '.git');
    const stats = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(marker);
    if (stats?.isDirectory())
        return '.git';
    if (stats?.isSymbolicLink())
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(marker);
    if (!stats?.isFile() || stats.size > MAX_POINTER_BYTES)
        return undefined;
    const text = (0,_runner_step_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readStepFile */ .P)(marker, MAX_POINTER_BYTES)?.toString() ?? '';
    return /^gitdir: (.*[^\r\n])/s.exec(text)?.[1];
}
/**
 * Undefined unless the pointer leads to a folder by a path with no link in it.
 * Through `/proc/self`, say, git would arrive elsewhere than this process.
 */
function locate(tree, pointer) {
    const path = pointer.replace(/^\.\//, '');
    if (path !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.normalize)(path) || /[\0\uFFFD]/.test(path))
        return undefined;
    const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(tree, path);
    if ((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .dN)(gitDir) !== gitDir)
        return undefined;
    if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(gitDir)?.isDirectory())
        return undefined;
    const isLinked = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(gitDir)) === 'worktrees' &&
        (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(gitDir, 'commondir'));
    return { tree, gitDir, common: isLinked ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir, '../..') : gitDir };
}
function repositoryAt(tree) {
    const pointer = pointerOf(tree);
    return pointer === undefined ? undefined : locate(tree, pointer);
}
/** The folders that git enters as this repository's submodules. */
function submoduleTrees({ tree, gitDir, common }) {
    if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .openFolder */ .NE)(gitDir) || !(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(gitDir, 'index'))?.isFile())
        return [];
    const index = (0,_git_dir_js__WEBPACK_IMPORTED_MODULE_4__/* .readGitFile */ .v3)(gitDir, 'index') ?? Buffer.alloc(0);
    if (!(0,_index_file_js__WEBPACK_IMPORTED_MODULE_5__/* .mayHoldGitlinks */ .Q)(index))
        return [];
    const idBytes = (0,_git_dir_js__WEBPACK_IMPORTED_MODULE_4__/* .idBytesOf */ .QG)((0,_git_dir_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .dN)((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(common, 'config'))));
    return (0,_index_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readIndex */ .v)(index, idBytes).gitlinks.map((path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(tree, path));
}


/***/ }),

/***/ 4830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ stepsTo),
/* harmony export */   Fi: () => (/* binding */ setAside),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   NE: () => (/* binding */ openFolder),
/* harmony export */   Ni: () => (/* binding */ hasEntry),
/* harmony export */   PL: () => (/* binding */ CHANGE),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   dN: () => (/* binding */ realPathOf),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   fj: () => (/* binding */ join)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2577);




const OUT_OF_REACH = ['ENOENT', 'ENOTDIR', 'EACCES', 'ELOOP'];
const IF_PRESENT = { throwIfNoEntry: false };
const ENTER = 0o500;
const CHANGE = 0o700;
/** Undefined where git, run by this account, would find nothing either. */
function ifReachable(read) {
    try {
        return read();
    }
    catch (error) {
        if (OUT_OF_REACH.includes((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? ''))
            return undefined;
        throw error;
    }
}
/** Follows no final link. */
function statOf(path) {
    return ifReachable(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, IF_PRESENT));
}
function realPathOf(path) {
    return ifReachable(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(path));
}
/**
 * Whether `path` is a folder and no link. A step could lock a folder to hide
 * it from this check and open it again later, so the owner gets `rights` back.
 */
function openFolder(path, rights = ENTER) {
    const stats = statOf(path);
    if (!stats?.isDirectory())
        return false;
    if ((stats.mode & rights) !== rights && stats.uid === process.getuid?.()) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(path, stats.mode | rights);
    }
    return true;
}
/** `folder` must be known to be no link. */
function entriesOf(folder) {
    const read = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(`${folder}/.`, { withFileTypes: true });
    return inside(folder, read) ?? [];
}
function hasEntry(folder, name) {
    const read = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(`${folder}/${name}`, IF_PRESENT);
    return inside(folder, read) !== undefined;
}
function inside(folder, read) {
    try {
        return read();
    }
    catch {
        return openFolder(folder) ? ifReachable(read) : undefined;
    }
}
/** `path.join` for parts that are normal already, at a fraction of its cost. */
function join(...parts) {
    return parts.join('/');
}
/** The folders from just below `root` down to `path`, which lies in it. */
function stepsTo(root, path) {
    let current = root;
    return path
        .slice(root.length)
        .split('/')
        .filter(Boolean)
        .map((name) => (current = join(current, name)));
}
/** Puts a file in place whole or not at all, so a kill leaves no half. */
function replaceFile(gitDir, path, write) {
    const temporary = join(gitDir, `stepfence-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
    const target = join(gitDir, path);
    try {
        write(temporary);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
        // Git leaves empty folders where a ref of the same name once had children.
        if (statOf(target)?.isDirectory())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(target, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(temporary, target);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(temporary, { force: true });
    }
}
/** Renames `path` to a name that git ignores, so that nothing is lost. */
function setAside(path, folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)) {
    openFolder((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), CHANGE);
    openFolder(path, CHANGE);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(path, join(folder, `stepfence-set-aside-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`));
}


/***/ }),

/***/ 9059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I1: () => (/* binding */ COMMON_DIR),
/* harmony export */   MB: () => (/* binding */ isWorktree),
/* harmony export */   QG: () => (/* binding */ idBytesOf),
/* harmony export */   WV: () => (/* binding */ listGitDir),
/* harmony export */   Wm: () => (/* binding */ BASE),
/* harmony export */   e2: () => (/* binding */ isControlFile),
/* harmony export */   fw: () => (/* binding */ REFTABLE_STUB),
/* harmony export */   n0: () => (/* binding */ CONFIG_FILES),
/* harmony export */   qD: () => (/* binding */ ALTERNATES),
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   v3: () => (/* binding */ readGitFile),
/* harmony export */   v9: () => (/* binding */ maxBytesOf),
/* harmony export */   vM: () => (/* binding */ isDataFile)
/* harmony export */ });
/* harmony import */ var _runner_step_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9410);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(331);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);



const CONFIG_FILES = ['config', 'config.worktree'];
const ALTERNATES = 'objects/info/alternates';
/** Where, in a private git folder, the real objects are shown. */
const BASE = 'stepfence-base';
/** With refs in tables this is a file, which keeps older versions of git out. */
const REFTABLE_STUB = 'refs/heads';
/** What `commondir` holds in `worktrees/NAME`. */
const COMMON_DIR = '../..\n';
const MAX_ENTRIES = 500_000;
const MAX_CONFIG_BYTES = 4 * 1024 * 1024;
const MAX_FILE_BYTES = 256 * 1024 * 1024;
const LISTED_FOLDER = /^(refs|logs|reftable|hooks|info|remotes|branches|modules|worktrees|rebase-merge|rebase-apply|sequencer)(\/|$)|^objects(\/info)?$/;
const CONTROL_FILE = /^(config|config\.worktree|commondir|info\/attributes|objects\/info\/(http-)?alternates|(hooks|remotes|branches)(\/.*)?)$/s;
const DATA_FILE = /^([A-Z_]+|index|sharedindex\.\w+|packed-refs|shallow|gitdir|locked|info\/(exclude|sparse-checkout)|(refs|logs|reftable|rebase-merge|rebase-apply|sequencer)\/.+)$/;
/** A file that can make git run a program, or read another repository. */
function isControlFile(path) {
    return CONTROL_FILE.test(path) && !/^hooks\/[^/]+\.sample$/.test(path);
}
/** A file that records history, or work in progress. */
function isDataFile(path) {
    return DATA_FILE.test(path) && !path.endsWith('.lock');
}
function isWorktree(nested) {
    return nested.startsWith('worktrees/');
}
function listGitDir(gitDir) {
    const listing = { files: [], oddities: [], nested: [] };
    const folders = [''];
    let count = 0;
    for (const folder of folders) {
        for (const entry of (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)((0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .join */ .fj)(gitDir, folder))) {
            if (++count > MAX_ENTRIES)
                throw new Error('it has too many files');
            const path = folder === '' ? entry.name : `${folder}/${entry.name}`;
            if (entry.isFile())
                listing.files.push(path);
            else if (!entry.isDirectory())
                listing.oddities.push(path);
            else if (isNested(gitDir, path))
                listing.nested.push(path);
            else if (LISTED_FOLDER.test(path))
                folders.push(path);
        }
    }
    return listing;
}
function readGitFile(gitDir, path) {
    return (0,_runner_step_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readStepFile */ .P)((0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .join */ .fj)(gitDir, path), maxBytesOf(path));
}
function maxBytesOf(path) {
    return CONFIG_FILES.includes(path) ? MAX_CONFIG_BYTES : MAX_FILE_BYTES;
}
/** Reads a config that may be a link, as those that a person set up may be. */
function readSettings(realPath) {
    if (!realPath || !(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(realPath)?.isFile())
        return [];
    return (0,_config_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o4)((0,_runner_step_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readStepFile */ .P)(realPath, MAX_CONFIG_BYTES)?.toString() ?? '');
}
function idBytesOf(settings) {
    return (0,_config_js__WEBPACK_IMPORTED_MODULE_1__/* .valueOf */ .RP)(settings, 'extensions.objectformat') === 'sha256' ? 32 : 20;
}
/** A submodule's name may have slashes, so its folder lies at any depth. */
function isNested(gitDir, path) {
    if (isWorktree(path))
        return true;
    return (path.startsWith('modules/') &&
        (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)((0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .join */ .fj)(gitDir, path)).some(({ name }) => name === 'HEAD'));
}


/***/ }),

/***/ 1536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cj: () => (/* binding */ guardGitInPlace),
/* harmony export */   g1: () => (/* binding */ beforeStep),
/* harmony export */   ms: () => (/* binding */ gitHoldsToken),
/* harmony export */   pV: () => (/* binding */ afterStep)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2577);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(235);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4830);
/* harmony import */ var _git_dir_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9059);
/* harmony import */ var _includes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6568);
/* harmony import */ var _notices_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7544);
/* harmony import */ var _watch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8125);








/** For a sandbox with no mounts: undoes, afterwards, what would steer git. */
function guardGitInPlace(workspace) {
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(workspace);
    const notices = new _notices_js__WEBPACK_IMPORTED_MODULE_6__/* .Notices */ .q(root);
    const watch = beforeStep(() => {
        const watch = new _watch_js__WEBPACK_IMPORTED_MODULE_7__/* .RepositoryWatch */ .O(root, notices);
        watch.start([]);
        return watch;
    });
    return {
        finish() {
            afterStep(() => watch.finish());
            return notices.list();
        },
    };
}
/** Whether a repository in the workspace holds a credential, or includes one. */
function gitHoldsToken(workspace) {
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(workspace);
    return beforeStep(() => new _watch_js__WEBPACK_IMPORTED_MODULE_7__/* .RepositoryWatch */ .O(root, new _notices_js__WEBPACK_IMPORTED_MODULE_6__/* .Notices */ .q(root)).repositories.some(({ common }) => (0,_includes_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsSetting */ .Zt)(common, _credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .isCredential */ .uo) || logsToken(common)));
}
/** `git pull URL` writes the URL down as it was typed. */
function logsToken(gitDir) {
    return ['FETCH_HEAD', 'logs/HEAD'].some((path) => {
        if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(gitDir, path))?.isFile())
            return false;
        const text = (0,_git_dir_js__WEBPACK_IMPORTED_MODULE_4__/* .readGitFile */ .v3)(gitDir, path)?.toString() ?? '';
        return (0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutUrlUsers */ .QF)(text) !== text;
    });
}
function beforeStep(prepare) {
    try {
        return prepare();
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The workspace's git repository cannot be protected (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}).`, 'Check that `git status` works there and that the disk has room.');
    }
}
function afterStep(finish) {
    try {
        finish();
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The step's work on the git repository cannot be checked and kept (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}).`, 'Check that the disk has room, and run no unguarded git command in this workspace.');
    }
}


/***/ }),

/***/ 6568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ configsOf),
/* harmony export */   Gm: () => (/* binding */ includedBy),
/* harmony export */   Zt: () => (/* binding */ holdsSetting),
/* harmony export */   dd: () => (/* binding */ isInclude)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4830);
/* harmony import */ var _git_dir_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9059);




function isInclude({ key }) {
    return /^include(if\..*)?\.path$/.test(key);
}
/** The real path of the file that a setting in `configPath` includes. */
function includedBy(configPath, { value }) {
    const path = (value ?? '').replace(/^~(?=\/)/, () => (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)());
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(configPath), path));
}
/** A git folder's configs and all that they include, under any condition. */
function configsOf(gitDir) {
    const files = [];
    const paths = new Set(_git_dir_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_FILES */ .n0.map((name) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .join */ .fj)(gitDir, name)));
    for (const path of paths) {
        const realPath = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .realPathOf */ .dN)(path);
        if (!realPath)
            continue;
        const settings = (0,_git_dir_js__WEBPACK_IMPORTED_MODULE_3__/* .readSettings */ .sb)(realPath);
        files.push({ realPath, settings });
        for (const include of settings.filter(isInclude)) {
            paths.add(includedBy(path, include) ?? path);
        }
    }
    return files;
}
/** Looks in submodules too. A config that git cannot read sets nothing. */
function holdsSetting(gitDir, matches) {
    try {
        return (configsOf(gitDir).some(({ settings }) => settings.some(matches)) ||
            (0,_git_dir_js__WEBPACK_IMPORTED_MODULE_3__/* .listGitDir */ .WV)(gitDir).nested.some((path) => holdsSetting((0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .join */ .fj)(gitDir, path), matches)));
    }
    catch (error) {
        if (error instanceof SyntaxError)
            return false;
        throw error;
    }
}


/***/ }),

/***/ 6228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ mayHoldGitlinks),
/* harmony export */   v: () => (/* binding */ readIndex)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

const HEADER_BYTES = 12;
const MODE_OFFSET = 24;
const STAT_BYTES = 40;
const TYPE_MASK = 0o170000;
const GITLINK = 0o160000;
const GITLINK_MODE = Uint8Array.of(0, 0, GITLINK >> 8, 0);
const EXTENDED_FLAG = 0x4000;
const LENGTH_MASK = 0xfff;
const MAX_GITLINK_BYTES = 1024;
/** Git checks a path when it adds it, and trusts it from then on. */
const ESCAPING_PATH = /(^|\/)(\.{0,2}|\.git)(\/|$)|\0/i;
/** These make git find entries elsewhere than in the list that is read here. */
const REDIRECTING_EXTENSION = /^([^A-Z]|IEOT|EOIE)/;
/** A quick test, sound for each index in which `readIndex` finds no flaw. */
function mayHoldGitlinks(bytes) {
    return bytes.includes(GITLINK_MODE);
}
/** Reads versions 2 to 4 of git's index. `idBytes` is an object id's size. */
function readIndex(bytes, idBytes) {
    const summary = { gitlinks: [] };
    try {
        const end = readEntries(bytes, idBytes, (path, mode) => {
            if (ESCAPING_PATH.test(path)) {
                summary.flaw = 'it names a path outside the work tree';
            }
            else if ((mode & TYPE_MASK) === GITLINK) {
                const name = Buffer.from(path, 'latin1');
                if (mode === GITLINK &&
                    (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(name) &&
                    name.length <= MAX_GITLINK_BYTES) {
                    summary.gitlinks.push(name.toString());
                }
                else
                    summary.flaw = 'it has a submodule whose path cannot be checked';
            }
        });
        const names = extensionNames(bytes.subarray(end, -idBytes));
        if (names.some((name) => REDIRECTING_EXTENSION.test(name))) {
            summary.flaw = 'it is split, sparse or has an offset table';
        }
    }
    catch {
        summary.flaw = 'it is malformed';
    }
    return summary;
}
/** Returns where the entries end. Paths hold a byte in each character. */
function readEntries(bytes, idBytes, visit) {
    const text = bytes.toString('latin1');
    const version = bytes.readUInt32BE(4);
    if (!text.startsWith('DIRC') || version < 2 || version > 4)
        throw new Error();
    let offset = HEADER_BYTES;
    let path = '';
    for (let left = bytes.readUInt32BE(8); left > 0; left--) {
        const flagsAt = offset + STAT_BYTES + idBytes;
        const flags = bytes.readUInt16BE(flagsAt);
        let nameAt = flagsAt + (flags & EXTENDED_FLAG ? 4 : 2);
        let shared = '';
        if (version === 4) {
            const [dropped, next] = readVarint(bytes, nameAt);
            if (dropped > path.length)
                throw new Error();
            shared = path.slice(0, path.length - dropped);
            nameAt = next;
        }
        const nameEnd = text.indexOf('\0', nameAt);
        path = shared + text.slice(nameAt, nameEnd);
        const length = Math.min(path.length, LENGTH_MASK);
        if (nameEnd < 0 || length !== (flags & LENGTH_MASK))
            throw new Error();
        visit(path, bytes.readUInt32BE(offset + MODE_OFFSET));
        offset =
            version === 4 ? nameEnd + 1 : offset + ((nameEnd - offset + 8) & ~7);
    }
    if (offset + idBytes > bytes.length)
        throw new Error();
    return offset;
}
function readVarint(bytes, start) {
    let value = -1;
    for (let offset = start;; offset++) {
        const byte = bytes.readUInt8(offset);
        value = (value + 1) * 0x80 + (byte & 0x7f);
        if (byte < 0x80)
            return [value, offset + 1];
    }
}
function extensionNames(bytes) {
    const names = [];
    let offset = 0;
    for (; offset < bytes.length; offset += 8 + bytes.readUInt32BE(offset + 4)) {
        names.push(bytes.toString('latin1', offset, offset + 4));
    }
    if (offset !== bytes.length)
        throw new Error();
    return names;
}


/***/ }),

/***/ 7544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ Notices)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(319);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(235);



const MAX_NOTICES = 10;
const MAX_NAMES = 8;
const MAX_NAME_LENGTH = 100;
/** Collects warnings about folders. A step chose their names and their number. */
class Notices {
    workspace;
    sentences = new Set();
    constructor(workspace) {
        this.workspace = workspace;
    }
    add(path, text, names = []) {
        const shown = names.slice(0, MAX_NAMES).map(showName);
        if (names.length > MAX_NAMES)
            shown.push(`${names.length - MAX_NAMES} more`);
        const list = shown.length > 0 ? `: ${shown.join(', ')}` : '';
        const place = showName((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(this.workspace, path));
        this.sentences.add(`${place}: ${text}${list}.`);
    }
    list() {
        const all = [...this.sentences];
        const more = all.length - MAX_NOTICES;
        if (more <= 0)
            return all;
        return [...all.slice(0, MAX_NOTICES), `And ${more} more notes about git.`];
    }
}
function showName(name) {
    const line = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutUrlUsers */ .QF)(name).slice(0, MAX_NAME_LENGTH);
    return (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(line).replaceAll('\n', '\\n');
}


/***/ }),

/***/ 3716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ keepHarmless)
/* harmony export */ });
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(331);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(235);


/** Settings that name no program and no path, and send nothing anywhere. */
const HARMLESS = keyPattern('(user|author|committer)\\.(name|email)', 'core\\.(autocrlf|eol|safecrlf|filemode|ignorecase|symlinks|quotepath)', 'core\\.(abbrev|longpaths|logallrefupdates|precomposeunicode|sparsecheckout)', 'branch\\..+\\.(merge|rebase|description)', '(advice|color)\\.[a-z.]+', 'pull\\.(rebase|ff)|merge\\.(ff|conflictstyle)|push\\.autosetupremote', 'init\\.defaultbranch|submodule\\.(.+\\.)?active', 'lfs\\.(repositoryformatversion|.+\\.access)');
/** What `git init` and `git clone` write besides. */
const FOUNDING = keyPattern('core\\.repositoryformatversion|extensions\\.(objectformat|refstorage)', 'remote\\..+\\.(fetch|tagopt|partialclonefilter)');
/** `git submodule` sets it, and git finds the same folder without it. */
const NEEDLESS = 'core.worktree';
/** Neither an option nor a `helper::address`, which names a program. */
const PLAIN_ADDRESS = /^(?!-|.*::)(?:(?:https?|ssh|git|file):\/\/|(?!.*:\/\/))./;
/** Applies a step's harmless changes, and names the keys of the others. */
function keepHarmless(change) {
    const before = valuesByKey(change.shown);
    const after = valuesByKey(change.written);
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter((key) => key !== NEEDLESS &&
        JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key)));
    const kept = new Set(changed.filter((key) => (after.get(key) ?? [undefined]).every((value) => isHarmless(key, value, change.isSecondary && !before.has(key), change))));
    return {
        text: kept.size > 0
            ? (0,_config_js__WEBPACK_IMPORTED_MODULE_0__/* .editConfig */ .pp)(change.original, kept, change.written)
            : change.original,
        refused: changed.filter((key) => !kept.has(key)),
    };
}
/** An undefined value is a removal. */
function isHarmless(key, value, isFounding, { original, written }) {
    if (/\p{Cc}/u.test(key) || value?.includes('\0'))
        return false;
    if (value && (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredential */ .uo)({ key, value }))
        return false;
    if (HARMLESS.test(key))
        return true;
    if (/^submodule\..+\.url$/.test(key)) {
        return value === undefined || PLAIN_ADDRESS.test(value ?? '');
    }
    if (/^branch\..+\.remote$/.test(key)) {
        // Git takes any other word for a path, and a push there runs its hooks.
        const remotes = isFounding ? written : (0,_config_js__WEBPACK_IMPORTED_MODULE_0__/* .parseConfig */ .o4)(original);
        const url = (0,_config_js__WEBPACK_IMPORTED_MODULE_0__/* .valueOf */ .RP)(remotes, `remote.${value}.url`) ?? '';
        return value === undefined || value === '.' || PLAIN_ADDRESS.test(url);
    }
    if (!isFounding || !value)
        return false;
    if (/^remote\..+\.url$/.test(key))
        return PLAIN_ADDRESS.test(value);
    if (/^remote\..+\.promisor$/.test(key)) {
        // Even `git status` fetches from such a remote.
        const urlKey = key.replace(/promisor$/, 'url');
        const urls = written.filter((setting) => setting.key === urlKey);
        return urls.length > 0 && urls.every((url) => isHttps(url.value));
    }
    return key === 'core.bare' ? value === 'false' : FOUNDING.test(key);
}
function isHttps(url) {
    return url?.startsWith('https://') ?? false;
}
function valuesByKey(settings) {
    const values = new Map();
    for (const { key, value } of settings) {
        const list = values.get(key);
        if (list)
            list.push(value);
        else
            values.set(key, [value]);
    }
    return values;
}
function keyPattern(...alternatives) {
    return new RegExp(`^(${alternatives.join('|')})$`);
}


/***/ }),

/***/ 7527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   cV: () => (/* binding */ isRefFile),
/* harmony export */   e3: () => (/* binding */ flawOf)
/* harmony export */ });
/* harmony import */ var _git_dir_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9059);
/* harmony import */ var _index_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6228);


const ID = '[\\da-f]{40}(?:[\\da-f]{24})?';
const REF = new RegExp(`^(?:${ID}|ref: refs/[^\\0-\\x20]+)\\n?$`);
const PACKED_REF = new RegExp(`^(?:# pack-refs .*|\\^${ID}|${ID} refs/[^ ]+|)$`);
const SHALLOW = new RegExp(`^(?:${ID})?$`);
const LEADING_ID = new RegExp(`^${ID}`, 'gm');
/** `git rebase --continue` and its kin run what these lines name. */
const RUNS_A_PROGRAM = [
    [/^(rebase-merge|sequencer)\/.*todo$/, /^\s*(exec|x)\s/m],
    [/^rebase-merge\/strategy$/, /\//],
    [/^rebase-apply\/apply-opt$/, /unsafe|directory/],
    [/^sequencer\/opts$/, /strategy\s*=/i],
];
function isRefFile(path) {
    return /^(HEAD$|packed-refs$|refs\/|reftable\/)/.test(path);
}
/** Why git must not be given a data file that a step wrote. */
function flawOf(path, bytes, idBytes) {
    if (path === 'index')
        return (0,_index_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readIndex */ .v)(bytes, idBytes).flaw;
    const text = bytes.toString('latin1');
    if (!isWellFormed(path, text))
        return 'it is malformed';
    const runs = RUNS_A_PROGRAM.some(([name, line]) => name.test(path) && line.test(text));
    return runs ? 'it names a program for git to run' : undefined;
}
/** The ids of the objects that a ref file points at. */
function targetsOf(path, bytes) {
    if (!isRefFile(path) || path.startsWith('reftable/'))
        return [];
    return bytes.toString('latin1').match(LEADING_ID) ?? [];
}
function isWellFormed(path, text) {
    if (path === _git_dir_js__WEBPACK_IMPORTED_MODULE_0__/* .REFTABLE_STUB */ .fw)
        return text.startsWith('this repository uses');
    if (path === 'HEAD' || path.startsWith('refs/'))
        return REF.test(text);
    // Git deletes the tables that this lists when it compacts them.
    if (path === 'reftable/tables.list')
        return !text.includes('/');
    if (path !== 'packed-refs' && path !== 'shallow')
        return true;
    const pattern = path === 'shallow' ? SHALLOW : PACKED_REF;
    return text.split('\n').every((line) => pattern.test(line));
}


/***/ }),

/***/ 8125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ RepositoryWatch)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/core/paths.js
var core_paths = __webpack_require__(796);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/config.js
var config = __webpack_require__(331);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/files.js
var git_files = __webpack_require__(4830);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/git-dir.js
var git_dir = __webpack_require__(9059);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/settings.js
var settings = __webpack_require__(3716);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/validity.js
var validity = __webpack_require__(7527);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/git/control-files.js








/** Data files that are left to the step, unless git could be misled by them. */
const CHECKED_FILES = ['HEAD', 'index'];
/**
 * Remembers the control files of git folders that a step can write, and puts
 * them back afterwards. A folder that it never saw is left with none.
 */
class ControlFiles {
    workspace;
    notices;
    /** By the folder's identity, since a step may move a repository. */
    snapshots = new Map();
    restored = new Set();
    constructor(workspace, notices) {
        this.workspace = workspace;
        this.notices = notices;
    }
    save(gitDir) {
        const identity = identityOf(gitDir);
        if (this.snapshots.has(identity))
            return;
        const { files, oddities, nested } = (0,git_dir/* listGitDir */.WV)(gitDir);
        const snapshot = new Map();
        for (const path of [...files.filter(isGuarded), ...oddities]) {
            const saved = readSaved(gitDir, path);
            if (saved)
                snapshot.set(path, saved);
        }
        this.snapshots.set(identity, snapshot);
        for (const path of nested)
            this.save((0,external_node_path_.join)(gitDir, path));
    }
    /** `common` is given for the git folder of a linked worktree. */
    restore(gitDir, common) {
        if (this.restored.has(gitDir))
            return;
        this.restored.add(gitDir);
        const known = this.snapshots.get(identityOf(gitDir));
        const before = known ?? new Map();
        const { files, oddities, nested } = (0,git_dir/* listGitDir */.WV)(gitDir);
        const paths = new Set([
            // Links first, lest a file be put back through one.
            ...oddities.filter((path) => isInTheWay(gitDir, path)),
            // The index is read in the format that the config names.
            ...files.filter((path) => git_dir/* CONFIG_FILES */.n0.includes(path)),
            ...files.filter(isGuarded),
            ...before.keys(),
        ]);
        const undone = [];
        for (const path of paths) {
            const [old, now] = [before.get(path), readSaved(gitDir, path)];
            if (isSame(old, now) && (now || !(0,git_files/* statOf */._N)((0,external_node_path_.join)(gitDir, path))))
                continue;
            const place = { gitDir, common, path, isNew: !known };
            const { result, refused } = this.settle(place, old, now);
            if (isSame(result, now) && now)
                continue;
            put(gitDir, path, result, refused.length > 0);
            undone.push(...refused);
        }
        if (undone.length > 0) {
            this.notices.add(gitDir, 'changes that steer git were undone', undone);
        }
        for (const path of nested) {
            this.restore((0,external_node_path_.join)(gitDir, path), (0,git_dir/* isWorktree */.MB)(path) ? gitDir : undefined);
        }
    }
    /** What a changed file becomes, and what of the change is refused. */
    settle(place, old, now) {
        const { gitDir, common, path, isNew } = place;
        const undo = { result: old, refused: [path] };
        const keep = { result: now, refused: [] };
        if (!now)
            return path === 'index' && !(0,git_files/* statOf */._N)((0,external_node_path_.join)(gitDir, path)) ? keep : undo;
        if ('link' in now || (old && 'link' in old))
            return undo;
        const text = now.bytes.toString();
        const rewritten = (text) => ({
            bytes: Buffer.from(text),
            mode: old?.mode ?? 0o644,
        });
        if (CHECKED_FILES.includes(path)) {
            const settings = (0,git_dir/* readSettings */.sb)((0,git_files/* realPathOf */.dN)((0,external_node_path_.join)(common ?? gitDir, 'config')));
            return (0,validity/* flawOf */.e3)(path, now.bytes, (0,git_dir/* idBytesOf */.QG)(settings)) ? undo : keep;
        }
        if (path === 'commondir')
            return common && text === git_dir/* COMMON_DIR */.I1 ? keep : undo;
        if (path === git_dir/* ALTERNATES */.qD && isNew) {
            const lines = this.ownAlternates(gitDir, text);
            return lines ? { result: rewritten(lines), refused: [] } : undo;
        }
        if (!git_dir/* CONFIG_FILES */.n0.includes(path))
            return undo;
        try {
            const original = old?.bytes.toString() ?? '';
            const { text: merged, refused } = (0,settings/* keepHarmless */.z)({
                original,
                shown: (0,config/* parseConfig */.o4)(original),
                written: (0,config/* parseConfig */.o4)(text),
                isSecondary: isNew || gitDir !== (0,external_node_path_.join)(this.workspace, '.git'),
            });
            const isUntouched = old && merged === original;
            return { result: isUntouched ? old : rewritten(merged), refused };
        }
        catch {
            return undo;
        }
    }
    /** A local clone borrows objects. It may, from inside the workspace. */
    ownAlternates(gitDir, text) {
        const paths = text.replaceAll(`/${git_dir/* BASE */.Wm}/objects`, '/objects').split('\n');
        const isInside = (path) => path === (0,external_node_path_.normalize)(path) &&
            !path.startsWith('"') &&
            (0,core_paths/* isWithin */.U)((0,external_node_path_.resolve)(gitDir, 'objects', path), this.workspace);
        return paths.filter(Boolean).every(isInside) ? paths.join('\n') : undefined;
    }
}
function isGuarded(path) {
    return (0,git_dir/* isControlFile */.e2)(path) || CHECKED_FILES.includes(path);
}
/** A daemon's socket is not; any link is, since git writes through it. */
function isInTheWay(gitDir, oddity) {
    return ((0,git_dir/* isControlFile */.e2)(oddity) ||
        (0,git_dir/* isDataFile */.vM)(oddity) ||
        (0,git_files/* statOf */._N)((0,external_node_path_.join)(gitDir, oddity))?.isSymbolicLink() === true);
}
function identityOf(folder) {
    const stats = (0,git_files/* statOf */._N)(folder);
    return `${stats?.dev}:${stats?.ino}:${stats?.birthtimeMs}`;
}
function readSaved(gitDir, path) {
    const stats = (0,git_files/* statOf */._N)((0,external_node_path_.join)(gitDir, path));
    if (stats?.isSymbolicLink())
        return { link: (0,external_node_fs_.readlinkSync)((0,external_node_path_.join)(gitDir, path)) };
    if (!stats?.isFile() || stats.size > (0,git_dir/* maxBytesOf */.v9)(path))
        return undefined;
    if (!(stats.mode & 0o400))
        (0,external_node_fs_.chmodSync)((0,external_node_path_.join)(gitDir, path), stats.mode | 0o400);
    const bytes = (0,git_dir/* readGitFile */.v3)(gitDir, path);
    return bytes && { bytes, mode: stats.mode & 0o777 };
}
function isSame(a, b) {
    if (!a || !b)
        return a === b;
    if ('link' in a)
        return 'link' in b && a.link === b.link;
    return 'bytes' in b && a.mode === b.mode && a.bytes.equals(b.bytes);
}
/** `keepsOld` sets aside what is there, which may be a person's own. */
function put(gitDir, path, saved, keepsOld) {
    const target = (0,external_node_path_.join)(gitDir, path);
    (0,git_files/* openFolder */.NE)(gitDir, git_files/* CHANGE */.PL);
    for (const folder of (0,git_files/* stepsTo */.BA)(gitDir, (0,external_node_path_.dirname)(target))) {
        if (!(0,git_files/* openFolder */.NE)(folder, git_files/* CHANGE */.PL) && (0,git_files/* statOf */._N)(folder))
            (0,git_files/* setAside */.Fi)(folder, gitDir);
    }
    if (keepsOld && (0,git_files/* statOf */._N)(target))
        (0,git_files/* setAside */.Fi)(target, gitDir);
    if (!saved)
        return;
    (0,git_files/* replaceFile */.fR)(gitDir, path, (temporary) => {
        if ('link' in saved)
            return (0,external_node_fs_.symlinkSync)(saved.link, temporary);
        (0,external_node_fs_.writeFileSync)(temporary, saved.bytes, { flag: 'wx' });
        (0,external_node_fs_.chmodSync)(temporary, saved.mode);
    });
}

// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/discover.js
var discover = __webpack_require__(5694);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/git/watch.js








/**
 * Watches each repository that git may enter after a step: those near the top
 * of the workspace, and submodules at any depth.
 */
class RepositoryWatch {
    workspace;
    notices;
    /** Those that were there before the step. */
    repositories = [];
    /** Where each `.git`, and each link on the way to one, led before the step. */
    pointers = new Map();
    withoutHead = [];
    controlFiles;
    rootPointer;
    shielded = [];
    constructor(workspace, notices) {
        this.workspace = workspace;
        this.notices = notices;
        this.controlFiles = new ControlFiles(workspace, notices);
        this.rootPointer = (0,discover/* pointerOf */.rq)(workspace);
        this.visitTrees((tree) => this.note(tree));
    }
    /** `shielded` are git folders that the step cannot reach. */
    start(shielded) {
        this.shielded = shielded;
        for (const { common } of this.repositories) {
            if (this.isShielded(common) || !(0,core_paths/* isWithin */.U)(common, this.workspace))
                continue;
            this.controlFiles.save(common);
        }
    }
    finish() {
        this.restoreRootPointer();
        this.visitTrees((tree) => {
            try {
                return this.check(tree);
            }
            catch (error) {
                this.disable((0,git_files/* join */.fj)(tree, '.git'), `it cannot be checked`, error);
                return [];
            }
        });
        for (const tree of this.withoutHead) {
            // If `.git` is broken, git takes the folder itself for a repository.
            if ((0,git_files/* statOf */._N)((0,git_files/* join */.fj)(tree, 'HEAD')) && (0,git_files/* statOf */._N)((0,git_files/* join */.fj)(tree, 'refs'))) {
                this.disable((0,git_files/* join */.fj)(tree, 'HEAD'), 'it makes its folder a repository');
            }
        }
    }
    /** `visit` returns more trees to visit. */
    visitTrees(visit) {
        const enclosing = (0,discover/* enclosingTree */.nT)(this.workspace);
        const outer = enclosing === undefined ? undefined : (0,discover/* repositoryAt */.uw)(enclosing);
        const trees = new Set([
            ...(0,discover/* findTrees */.R7)(this.workspace),
            ...(outer ? submodulesIfReadable(outer) : []),
        ]);
        for (const tree of trees) {
            if (!(0,core_paths/* isWithin */.U)(tree, this.workspace))
                continue;
            for (const next of visit(tree))
                trees.add(next);
        }
    }
    note(tree) {
        const link = this.linkOnTheWay(tree);
        if (link) {
            this.pointers.set(link, destinationOf(link, (0,external_node_fs_.readlinkSync)(link)));
            return [(0,git_files/* realPathOf */.dN)(tree) ?? tree];
        }
        const pointer = (0,discover/* pointerOf */.rq)(tree);
        if (pointer === undefined)
            return [];
        const marker = (0,git_files/* join */.fj)(tree, '.git');
        this.pointers.set(marker, destinationOf(marker, pointer));
        if (!(0,git_files/* statOf */._N)((0,git_files/* join */.fj)(tree, 'HEAD')))
            this.withoutHead.push(tree);
        const repository = (0,discover/* locate */.x5)(tree, pointer);
        if (!repository)
            return [];
        this.repositories.push(repository);
        return submodulesIfReadable(repository);
    }
    check(tree) {
        const link = this.linkOnTheWay(tree);
        if (link) {
            if (this.isUnchanged(link, (0,external_node_fs_.readlinkSync)(link))) {
                return [(0,git_files/* realPathOf */.dN)(tree) ?? tree];
            }
            this.disable(link, 'a link stands in the place of a submodule');
            return [];
        }
        const pointer = (0,discover/* pointerOf */.rq)(tree);
        if (pointer === undefined)
            return [];
        const marker = (0,git_files/* join */.fj)(tree, '.git');
        const repository = (0,discover/* locate */.x5)(tree, pointer);
        if (repository && this.secure(repository))
            return (0,discover/* submoduleTrees */.g8)(repository);
        if (this.isUnchanged(marker, pointer)) {
            return repository ? submodulesIfReadable(repository) : [];
        }
        this.disable(marker, 'it leads to no repository of the workspace');
        return [];
    }
    /** Whether all that steers git in this repository is now known to be safe. */
    secure({ gitDir, common }) {
        if (this.isShielded(common)) {
            return this.shielded.some((root) => isGitDirOf(root, gitDir));
        }
        if (!(0,core_paths/* isWithin */.U)(common, this.workspace))
            return false;
        this.controlFiles.restore(common);
        return true;
    }
    restoreRootPointer() {
        const { workspace, rootPointer } = this;
        if (rootPointer === undefined || rootPointer === '.git')
            return;
        (0,git_files/* openFolder */.NE)(workspace);
        if ((0,discover/* pointerOf */.rq)(workspace) === rootPointer)
            return;
        const marker = (0,git_files/* join */.fj)(workspace, '.git');
        if ((0,git_files/* statOf */._N)(marker))
            (0,git_files/* setAside */.Fi)(marker);
        (0,external_node_fs_.writeFileSync)(marker, `gitdir: ${rootPointer}\n`, { flag: 'wx' });
        this.notices.add(marker, 'it was changed, and has been put back');
    }
    linkOnTheWay(tree) {
        const stop = (0,git_files/* stepsTo */.BA)(this.workspace, tree).find((step) => !(0,git_files/* openFolder */.NE)(step));
        return stop && (0,git_files/* statOf */._N)(stop)?.isSymbolicLink() ? stop : undefined;
    }
    isShielded(gitDir) {
        return this.shielded.some((root) => (0,core_paths/* isWithin */.U)(gitDir, root));
    }
    isUnchanged(path, pointer) {
        return this.pointers.get(path) === destinationOf(path, pointer);
    }
    disable(path, why, error) {
        (0,git_files/* setAside */.Fi)(path);
        const details = error === undefined ? [] : [(0,errors/* messageOf */.bD)(error)];
        this.notices.add(path, `set aside, since ${why}`, details);
    }
}
function destinationOf(path, pointer) {
    if (pointer.includes('\0'))
        return pointer;
    return `${pointer}\0${(0,git_files/* realPathOf */.dN)((0,external_node_path_.resolve)((0,external_node_path_.dirname)(path), pointer))}`;
}
function isGitDirOf(root, gitDir) {
    if (gitDir === root)
        return true;
    return ((0,core_paths/* isWithin */.U)(gitDir, root) &&
        (0,git_dir/* listGitDir */.WV)(root).nested.some((path) => isGitDirOf((0,git_files/* join */.fj)(root, path), gitDir)));
}
/** A broken repository that no step made must not stop every step. */
function submodulesIfReadable(repository) {
    try {
        return (0,discover/* submoduleTrees */.g8)(repository);
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 3303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ql: () => (/* binding */ launch),
  k7: () => (/* binding */ requireLauncher),
  YN: () => (/* binding */ runnableLauncher)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/plan/instructions.js
const NUL = Buffer.alloc(1);
/** The form that native/plan.c reads. */
function encodePlan(plan) {
    const parts = [];
    let text = '';
    for (const [name, ...fields] of plan) {
        text += `${fields.length}\0${name}\0`;
        for (const field of fields) {
            if (field.includes('\0')) {
                throw new Error(`A NUL byte cannot be passed in "${name}".`);
            }
            if (typeof field === 'string') {
                text += `${field}\0`;
            }
            else {
                parts.push(Buffer.from(text), field, NUL);
                text = '';
            }
        }
    }
    const encoded = Buffer.concat([Buffer.alloc(4), ...parts, Buffer.from(text)]);
    encoded.writeUInt32LE(encoded.length - 4);
    return encoded;
}

// EXTERNAL MODULE: ./.cache/compiled/sandbox/programs.js
var programs = __webpack_require__(2133);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/launcher.js






const START = 0;
function requireLauncher(launcher) {
    if (launcher && (0,external_node_fs_.existsSync)(launcher))
        return launcher;
    throw new errors/* UserError */.yo(`The sandbox's launcher is missing: ${launcher}.`, 'Install stepfence again, with the whole of its dist folder.');
}
/** Archives lose run bits and folders are mounted noexec, so it may be a copy. */
function runnableLauncher(launcher, spare) {
    if ((0,programs/* isRunnable */.iU)(launcher))
        return launcher;
    const copy = (0,external_node_path_.join)(spare(), 'launcher');
    (0,external_node_fs_.copyFileSync)(launcher, copy);
    (0,external_node_fs_.chmodSync)(copy, 0o700);
    return copy;
}
function parseStatus(text) {
    const records = text.split('\0');
    const all = (kind) => records
        .filter((record) => record.startsWith(`${kind} `))
        .map((record) => record.slice(kind.length + 1));
    const [exitCode] = all('exit').map(Number);
    return {
        exitCode,
        failure: all('fail')[0],
        hasStarted: all('starting').length > 0,
        limit: all('limit')[0],
        left: all('left'),
        withoutOverlay: all('no-overlay'),
    };
}
function launch(options) {
    const { launcher, way, plan, stdin, serve } = options;
    const mode = way === 'sudo'
        ? ['--stepfence-sudo', (0,programs/* findSudo */.dV)() ?? 'sudo']
        : ['--stepfence-run'];
    const encoded = encodePlan(plan);
    // Its own session keeps the terminal, and signals to our group, away from it.
    const child = (0,external_node_child_process_.spawn)(launcher, mode, {
        cwd: '/',
        env: {},
        detached: true,
        stdio: [stdin, 'pipe', 'pipe', 'pipe', serve ? 'ipc' : 'pipe', 'pipe'],
    });
    // There are none when the system has no descriptors left to start it.
    const [control, , reports] = (child.stdio ?? []).slice(3);
    const order = (byte) => void control?.write(Buffer.of(byte));
    let said = '';
    // A write fails only once the launcher has gone, which `close` tells.
    control?.on('error', () => undefined).write(encoded);
    reports?.setEncoding('utf8').on('data', (text) => (said += text));
    const expected = plan.filter(([name]) => ['tcp', 'udp'].includes(name)).length;
    const sockets = [];
    let awaited = expected === 0 ? 1 : 2;
    const start = () => void (--awaited === 0 && order(START));
    child.on('message', (_, socket) => {
        if (sockets.push(socket) < expected)
            return;
        serve?.(sockets);
        start();
    });
    const status = new Promise((done) => {
        child.on('error', ({ message }) => (said += `fail ${message}\0`));
        child.on('close', () => {
            if (sockets.length < expected)
                sockets.forEach((it) => it.close());
            done(parseStatus(said));
        });
    });
    return { child, start, signal: order, status };
}


/***/ }),

/***/ 1255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ RESOLVER_ADDRESS),
/* harmony export */   ek: () => (/* binding */ standInAddress),
/* harmony export */   lD: () => (/* binding */ isOutOfBounds),
/* harmony export */   mA: () => (/* binding */ inRanges),
/* harmony export */   ty: () => (/* binding */ STAND_IN_RANGE)
/* harmony export */ });
/* unused harmony export isLoopback */
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7030);

/**
 * Granted names get addresses in this range, which is reserved for testing
 * networks. One in 127/8 would not do: `AI_ADDRCONFIG` ignores it.
 */
const STAND_IN_RANGE = '198.18.0.1/16';
const RESOLVER_ADDRESS = '198.18.0.1';
function standInAddress(index) {
    // The last byte avoids 0 and 255, which some clients will not dial.
    return `198.18.${1 + Math.floor(index / 250)}.${1 + (index % 250)}`;
}
const LOOPBACK = ['127.0.0.0/8', '::1/128'];
const OUT_OF_BOUNDS = [
    ...LOOPBACK,
    // Unspecified: dialling it reaches this machine.
    '0.0.0.0/8',
    '::/96',
    // Link-local, where most clouds serve a machine's credentials.
    '169.254.0.0/16',
    'fe80::/10',
    '64:ff9b::a9fe:0/112',
    // The metadata services elsewhere: Azure, Alibaba, Oracle, AWS and Google.
    '168.63.129.16/32',
    '100.100.100.200/32',
    '192.0.0.192/32',
    'fd00:c1::a9fe:a9fe/128',
    'fd00:ec2::/32',
    'fd20:ce::254/128',
    // Multicast and broadcast.
    '224.0.0.0/3',
    'ff00::/8',
];
function familyOf(address) {
    return address.includes(':') ? 'ipv6' : 'ipv4';
}
/** An IPv4 address mapped into IPv6 is in the ranges of its IPv4 form. */
function inRanges(address, ranges) {
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    for (const range of ranges) {
        const [base = '', bits] = range.split('/');
        list.addSubnet(base, Number(bits), familyOf(base));
    }
    return list.check(address.replace(/%.*/, ''), familyOf(address));
}
function isLoopback(address) {
    return inRanges(address, LOOPBACK);
}
/** Whether no grant may lead to this address. */
function isOutOfBounds(address) {
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 0 || inRanges(address, OUT_OF_BOUNDS);
}


/***/ }),

/***/ 5626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rF: () => (/* binding */ nameFiles),
/* harmony export */   sb: () => (/* binding */ readSettings)
/* harmony export */ });
/* unused harmony export stepHostsFile */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1255);



/** A missing or unreadable file of settings sets nothing. */
function readSettings(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8');
    }
    catch {
        return '';
    }
}
/**
 * Keeps only the runner's names for localhost. Any other entry would send a
 * client to an address that the step cannot reach, past the resolver.
 */
function stepHostsFile(runnerFile, machine, granted) {
    const aliases = runnerFile.split('\n').flatMap((line) => {
        const [address = '', ...names] = line.replace(/#.*/, '').trim().split(/\s+/);
        const kept = names.filter((name) => !granted.includes(name.toLowerCase()));
        const isLocal = address.startsWith('127.') || address === '::1';
        return isLocal && kept.length > 0 ? [[address, ...kept].join(' ')] : [];
    });
    const lines = ['127.0.0.1 localhost', ...aliases, `127.0.0.1 ${machine}`];
    return `${[...new Set(lines)].join('\n')}\n`;
}
/** The files that make every look-up in the step go to the stub resolver. */
function nameFiles(granted) {
    const files = [
        {
            path: '/etc/resolv.conf',
            // Without `search .`, glibc takes a search domain from the host name.
            text: `nameserver ${_addresses_js__WEBPACK_IMPORTED_MODULE_2__/* .RESOLVER_ADDRESS */ .AR}\nsearch .\n`,
        },
        {
            path: '/etc/hosts',
            text: stepHostsFile(readSettings('/etc/hosts'), (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)(), granted),
        },
    ];
    const path = '/etc/nsswitch.conf';
    const sources = readSettings(path);
    const text = sources.replace(/^hosts:(?!.*\bdns\b).*$/m, 'hosts: files dns');
    return text === sources ? files : [...files, { path, text }];
}


/***/ }),

/***/ 2817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b8: () => (/* binding */ stageNewPaths),
/* harmony export */   jx: () => (/* binding */ makeNewPaths),
/* harmony export */   o$: () => (/* binding */ moveOut)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2577);
/* harmony import */ var _plan_layers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3472);
/* harmony import */ var _plan_real_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5048);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2133);






// A granted path may not exist yet, and only the step knows whether it will be
// a file or a folder. Each function here gives what to do once the step is dead.
function canBeMade(path) {
    return (0,_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .mayAccess */ .Sg)((0,_plan_real_path_js__WEBPACK_IMPORTED_MODULE_4__/* .nearestExisting */ .Iv)(path), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
}
function moveOut(stored, path) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(stored, path);
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'EXDEV')
            throw error;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(stored, path, { recursive: true, verbatimSymlinks: true });
    }
}
function keep(stored, path) {
    const { stats, links } = (0,_plan_real_path_js__WEBPACK_IMPORTED_MODULE_4__/* .pathResolver */ .cd)()(stored);
    if (links.length > 0)
        return [`${path} was not kept, because it is a link.`];
    if (!stats)
        return [];
    try {
        moveOut(stored, path);
        return [];
    }
    catch (error) {
        return [`${path} could not be kept: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}.`];
    }
}
/**
 * In `isolated` the step makes it in a private layer, and afterwards that one
 * path is moved to the real disk.
 */
function stageNewPaths(paths, layers, runFolder) {
    const staged = paths.filter(canBeMade);
    for (const path of staged) {
        if (layers.is(path, 'share', 'own', 'overlay'))
            continue;
        const existing = (0,_plan_real_path_js__WEBPACK_IMPORTED_MODULE_4__/* .nearestExisting */ .Iv)(path);
        const above = existing === '/' ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) : existing;
        if (above === '/') {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path);
            layers.add({ path, kind: 'share' });
        }
        else {
            const kind = layers.showsReal(above) ? 'overlay' : 'own';
            layers.add({ path: above, kind, store: (0,_plan_layers_js__WEBPACK_IMPORTED_MODULE_3__/* .storeOf */ .xX)(runFolder, above) });
        }
    }
    return () => staged.flatMap((path) => {
        const stored = layers.storedAt(path);
        return stored ? keep(stored, path) : [];
    });
}
/**
 * Landlock can allow only what exists. So in `restricted` it is made first, as
 * a file if its name has an extension, and removed if it stays empty.
 */
function makeNewPaths(paths) {
    const made = paths.filter(canBeMade);
    for (const path of made) {
        const isFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path) !== '';
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(isFile ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) : path, { recursive: true });
        if (isFile)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, '', { flag: 'wx' });
    }
    return () => {
        for (const path of made) {
            const stats = (0,_plan_real_path_js__WEBPACK_IMPORTED_MODULE_4__/* .statsOf */ .LZ)(path);
            if (stats?.isFile() && stats.size === 0)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path);
            if (stats?.isDirectory() && (0,_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIn */ .wX)(path).length === 0)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path);
        }
        return [];
    };
}


/***/ }),

/***/ 8665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ isolatedInstructions),
/* harmony export */   C7: () => (/* binding */ KERNEL_FOLDERS),
/* harmony export */   bj: () => (/* binding */ INSIDE),
/* harmony export */   qx: () => (/* binding */ entryInstructions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(796);


/** stepfence's own corner of the view. native/stub.c knows where `gate` is. */
const INSIDE = {
    gate: '/.stepfence/gate',
    launcher: '/.stepfence/launcher',
    /** The view once more, without the gate's stubs. */
    ungated: '/.stepfence/real',
    files: '/.stepfence/files',
};
const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'];
const EMPTY = `${INSIDE.files}/empty`;
/** ABI 2 is the first that lets a file move between folders. */
const LANDLOCK = ['landlock', '2'];
/** How the launcher comes by its namespaces. */
function entryInstructions(way) {
    const isolate = [['isolate'], LANDLOCK];
    if (way === 'user-namespace')
        return [['user-namespace'], ...isolate];
    if (way !== 'sudo')
        return isolate;
    const ids = [process.getuid?.(), process.getgid?.(), process.getgroups?.()];
    return [['become', ...ids.flat().map(String)], ...isolate];
}
/** What every view has. It is enough for a probe to try each kind of mount. */
const KERNEL_FOLDERS = [
    ['proc', '/proc'],
    ['tmpfs', '/dev', '0755'],
    ...DEVICES.map((name) => ['device', `/dev/${name}`]),
    ['terminals', '/dev/pts'],
    ['tmpfs', '/dev/shm', '1777'],
    ['link', '/dev/ptmx', 'pts/ptmx'],
    ['link', '/dev/fd', '/proc/self/fd'],
    ['link', '/dev/stdin', '/proc/self/fd/0'],
    ['link', '/dev/stdout', '/proc/self/fd/1'],
    ['link', '/dev/stderr', '/proc/self/fd/2'],
];
/** Where an overlay waits while its parts are put in their places. */
function stageOf(index) {
    return `${INSIDE.files}/overlay-${index}`;
}
function mountOf(layer, parts) {
    const { path } = layer;
    switch (layer.kind) {
        case 'show':
        case 'share':
            return [layer.kind, path, path];
        case 'own':
            return ['share', layer.store, path];
        case 'overlay': {
            const whole = layer.partOf ?? layer;
            const index = parts.overlays.findIndex((it) => it.store === whole.store);
            return ['repeat', stageOf(index) + path.slice(whole.path.length), path];
        }
        case 'hide-folder':
            // It can be crossed to a layer inside it, but not listed.
            return ['tmpfs', path, '0311'];
        case 'hide-file':
        case 'hide-socket':
            return ['cover', EMPTY, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)];
    }
}
function networkInstructions(network) {
    return [
        ...network.addresses.map((range) => {
            return ['address', ...range.split('/')];
        }),
        ...network.listeners.map(({ protocol, address, port }) => {
            return [protocol, address, String(port)];
        }),
        ...network.files.flatMap(({ path, text }, index) => [
            ['file', `${INSIDE.files}/${index}`, text],
            ['cover', `${INSIDE.files}/${index}`, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)],
        ]),
    ];
}
function isolatedInstructions(parts) {
    const { survey, layers, gate } = parts;
    const git = parts.git.map((mount) => ({
        ...mount,
        writable: mount.writable && survey.workspaceIsWritable,
    }));
    const pathsOf = (...kinds) => layers
        .list()
        .flatMap(({ path, kind }) => (kinds.includes(kind) ? path : []));
    // Git's mounts show real folders, so what is covered in those comes after.
    const covers = pathsOf('own', 'hide-folder', 'hide-file', 'hide-socket').filter((path) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .U)(path, survey.workspace));
    const mounts = (afterGit) => layers
        .list()
        .filter(({ path }) => covers.some((it) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .U)(path, it)) === afterGit)
        .map((layer) => mountOf(layer, parts));
    const isOurs = (path) => !layers.over(path) || layers.is(path, 'own');
    return [
        ...KERNEL_FOLDERS,
        ['file', EMPTY, ''],
        ...parts.overlays.map(({ path, store, work }, index) => {
            return ['overlay', path, store, work, stageOf(index)];
        }),
        ...mounts(false),
        ...git.map(({ source, target, writable }) => {
            return [writable ? 'share' : 'show', source, target];
        }),
        ...mounts(true),
        ...parts.overlays.map((_, index) => [
            'unmount',
            stageOf(index),
        ]),
        ...survey.devices.map((path) => ['device', path]),
        ...survey.links
            .filter(({ path }) => isOurs(path))
            .map(({ path, target }) => ['link', path, target]),
        ...survey.missing
            .filter((path) => layers.storedAt(path))
            .map((path) => ['folder', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)]),
        ...networkInstructions(parts.network),
        ['show', gate.folder, INSIDE.gate],
        ['show', gate.launcher, INSIDE.launcher],
        ['folder', INSIDE.ungated],
        ...['/', '/dev', ...pathsOf('hide-folder')].map((path) => {
            return ['seal', path];
        }),
        ['repeat', '/', INSIDE.ungated],
        ...gate.covered.map((folder) => {
            return ['cover', INSIDE.launcher, folder, ...gate.programs];
        }),
        ['may-read', '/'],
        ['may-connect', INSIDE.gate],
        [
            'may-write',
            '/dev',
            ...pathsOf('share', 'own', 'overlay'),
            ...git.flatMap(({ target, writable }) => (writable ? target : [])),
        ],
    ];
}


/***/ }),

/***/ 3472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ layersOf),
/* harmony export */   xX: () => (/* binding */ storeOf)
/* harmony export */ });
/* unused harmony export Layers */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(796);


function storeOf(storage, path) {
    // A name holds 255 bytes, so a long path takes several.
    const names = encodeURIComponent(path).match(/.{1,200}/g) ?? [];
    return `${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(storage, ...names)}=`;
}
class Layers {
    byPath = new Map();
    /** Replaces any layer at the same path. */
    add(layer) {
        this.byPath.set(layer.path, layer);
    }
    remove(path) {
        this.byPath.delete(path);
    }
    /** The layer through which the step sees `path`. */
    over(path) {
        const layer = this.byPath.get(path);
        return layer ?? (path === '/' ? undefined : this.over((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)));
    }
    showsReal(path) {
        return this.is(path, 'show', 'share', 'overlay');
    }
    is(path, ...kinds) {
        const layer = this.over(path);
        return layer !== undefined && kinds.includes(layer.kind);
    }
    /** Where the step's own writes to `path` are kept, if they are not real. */
    storedAt(path) {
        const layer = this.over(path);
        if (!layer || !('store' in layer))
            return undefined;
        return layer.store + path.slice(layer.path.length);
    }
    /** The overlays that the layers are, or are parts of. */
    overlays() {
        const each = this.list().flatMap((layer) => layer.kind === 'overlay' ? (layer.partOf ?? layer) : []);
        return [...new Set(each)];
    }
    /** In the order of mounting. */
    list() {
        return shallowFirst([...this.byPath.values()]);
    }
}
function shallowFirst(places) {
    return places.toSorted((a, b) => a.path.length - b.path.length);
}
function addOwnFolders(layers, survey, storage) {
    for (const [name, path] of Object.entries(survey.own)) {
        if (name === 'tmpdir' && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .U)(path, survey.workspace))
            continue;
        // Where the real one is to be read, the step's writes still stay its own.
        const kind = survey.readable.includes(path) ? 'overlay' : 'own';
        layers.add({ path, kind, store: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(storage, name) });
    }
}
function addTools(layers, survey, storage) {
    // Each overlay costs a step several folders, so HOME's toolchains share one.
    const home = { path: survey.own.home, store: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(storage, 'toolchains') };
    const overlayOf = (path) => {
        if (survey.homeHoldsMounts || !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .U)(path, home.path)) {
            return { path, kind: 'overlay', store: storeOf(storage, path) };
        }
        const store = home.store + path.slice(home.path.length);
        return { path, kind: 'overlay', store, partOf: home };
    };
    for (const { path, kind } of shallowFirst(survey.tools)) {
        if (survey.writable.some((granted) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .U)(path, granted)))
            continue;
        if (kind === 'file') {
            if (!layers.showsReal(path))
                layers.add({ path, kind: 'show' });
        }
        else if (kind !== 'toolchain' && survey.fillsCaches) {
            layers.add({ path, kind: 'share' });
        }
        else if (!layers.is(path, 'overlay')) {
            layers.add(overlayOf(path));
        }
    }
}
/**
 * A mount point cannot be renamed, so this keeps a step from moving what is
 * covered out from under the next step's cover.
 */
function pinFoldersAbove(layers, path) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path);
    const below = layers.over(parent);
    if (below?.kind !== 'share' || below.path === parent)
        return;
    pinFoldersAbove(layers, parent);
    layers.add({ path: parent, kind: 'share' });
}
/** The step's view of the disk, in `isolated`. */
function layersOf(survey, storage) {
    const { workspace, exchange } = survey;
    const layers = new Layers();
    for (const path of survey.system)
        layers.add({ path, kind: 'show' });
    for (const path of survey.whole)
        layers.add({ path, kind: 'share' });
    addOwnFolders(layers, survey, storage);
    addTools(layers, survey, storage);
    for (const path of survey.writable)
        layers.add({ path, kind: 'share' });
    layers.add({
        path: workspace,
        kind: survey.workspaceIsWritable ? 'share' : 'show',
    });
    for (const path of survey.readable.toSorted()) {
        if (!layers.showsReal(path))
            layers.add({ path, kind: 'show' });
    }
    for (const { path, kind } of shallowFirst(survey.hidden)) {
        if (!layers.showsReal(path))
            continue;
        layers.add({ path, kind: `hide-${kind}` });
    }
    // A needless mount point could not be removed or renamed.
    for (const path of survey.writable) {
        const isShared = [path, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)].every((it) => layers.is(it, 'share'));
        if (isShared && path !== workspace && path !== '/')
            layers.remove(path);
    }
    for (const { path, kind } of layers.list()) {
        const isCover = ['hide-folder', 'hide-file', 'own'].includes(kind);
        if (isCover || path === workspace)
            pinFoldersAbove(layers, path);
    }
    if (exchange)
        layers.add({ path: exchange, kind: 'share' });
    return layers;
}


/***/ }),

/***/ 593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ limitsInstruction),
/* harmony export */   v: () => (/* binding */ processInstructions)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);


function memoryBytes({ memory }) {
    if ('bytes' in memory)
        return memory.bytes;
    // In a container the machine's memory is not all ours.
    const available = Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_1__.totalmem)(), process.constrainedMemory() || Infinity);
    return (available * memory.percent) / 100;
}
/** The limits that the launcher watches. Time and output are counted here. */
function limitsInstruction(limits) {
    const values = [
        memoryBytes(limits),
        limits.cpu * 1000,
        limits.processes,
        limits['open-files'],
    ];
    const whole = (value) => String(Math.ceil(Math.min(value, Number.MAX_SAFE_INTEGER)));
    return ['limits', ...values.map(whole)];
}
/**
 * A container job runs as root in a workspace that is the runner's. Without
 * this one capability it could not write there.
 */
function needsOverride(workspace) {
    return process.getuid?.() === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(workspace).uid !== 0;
}
/** What to start, and under which limits: the same in both tiers. */
function processInstructions(request, shell) {
    const variables = Object.entries(shell.env).flatMap(([name, value]) => value === undefined ? [] : `${name}=${value}`);
    const flags = [
        ...(request.stderr === 'stdout' ? ['merge-output'] : []),
        ...(needsOverride(request.workspace) ? ['override-modes'] : []),
    ];
    return [
        ...flags.map((flag) => [flag]),
        limitsInstruction(request.limits),
        ['enter', request.cwd],
        ['environment', ...variables],
        ['script', shell.text],
        ['execute', ...shell.argv],
    ];
}


/***/ }),

/***/ 5048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ nearestExisting),
/* harmony export */   LZ: () => (/* binding */ statsOf),
/* harmony export */   cd: () => (/* binding */ pathResolver),
/* harmony export */   pn: () => (/* binding */ holdsMounts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


const MOST_LINKS = 40;
/** Follows links like `realpath`, but tells of them, and bears a missing end. */
function pathResolver() {
    const seen = new Map();
    const examine = (path) => {
        if (!seen.has(path))
            seen.set(path, statsOf(path));
        return seen.get(path);
    };
    return (named) => {
        const links = [];
        const parts = named.split('/');
        let path = '/';
        for (let part; (part = parts.shift()) !== undefined;) {
            if (part === '' || part === '.')
                continue;
            const next = part === '..' ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) : `${path === '/' ? '' : path}/${part}`;
            const stats = examine(next);
            if (!stats || links.length === MOST_LINKS) {
                return { path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(next, ...parts), links };
            }
            if (!stats.isSymbolicLink()) {
                path = next;
                continue;
            }
            const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(next);
            links.push({ path: next, target });
            parts.unshift(...target.split('/'));
            if (target.startsWith('/'))
                path = '/';
        }
        return { path, stats: examine(path), links };
    };
}
function statsOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function holdsMounts(folder) {
    const escaped = folder.replace(/[ \t\n\\]/g, (it) => `\\${it.charCodeAt(0).toString(8).padStart(3, '0')}`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/mounts', 'utf8').includes(` ${escaped}/`);
}
function nearestExisting(path) {
    return statsOf(path) ? path : nearestExisting((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
}


/***/ }),

/***/ 1975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ restrictedEntry),
/* harmony export */   J: () => (/* binding */ restrictedInstructions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2577);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(796);



const DEVICES = 'null zero full random urandom tty ptmx pts shm'
    .split(' ')
    .map((name) => `/dev/${name}`);
/** Before ABI 3, Landlock lets any file be truncated. */
function restrictedEntry() {
    return [
        ['landlock', '3'],
        ['supervisor', String(process.pid)],
    ];
}
/**
 * Landlock cannot deny a path inside an allowed one. So a folder that holds
 * something hidden is only listed, and its other entries are allowed.
 */
function carve(path, hidden, parts) {
    const inside = hidden.filter((it) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .U)(it, path));
    if (inside.length === 0)
        return [path];
    if (inside.includes(path))
        return [];
    return parts
        .namesIn(path)
        .flatMap((name) => carve((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, name), inside, parts));
}
function restrictedInstructions(parts) {
    const { survey, gate } = parts;
    const { workspace, exchange } = survey;
    const hidden = survey.hidden.flatMap(({ path, kind }) => kind === 'socket' ? [] : path);
    const inWorkspace = hidden.find((path) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .U)(path, workspace));
    if (inWorkspace) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The \`restricted\` sandbox cannot hide ${inWorkspace}, which is in the workspace.`, 'Move it out of the workspace, or use a machine that gives `isolated`.');
    }
    const isFilled = ({ kind }) => survey.fillsCaches && (kind === 'cache' || kind === 'packages');
    const toolsWhere = (filled) => survey.tools.flatMap((it) => (isFilled(it) === filled ? it.path : []));
    const readable = [...survey.system, ...toolsWhere(false), ...survey.readable];
    const writable = [...survey.writable, ...survey.missing, ...toolsWhere(true)];
    const guarded = survey.workspaceIsWritable ? hidden : [...hidden, workspace];
    const carved = (paths, around) => [...new Set(paths)].flatMap((path) => carve(path, around, parts));
    return [
        ['gate', gate.socket],
        ['may-list', ...readable, ...writable, ...survey.whole],
        [
            'may-read',
            '/proc',
            gate.launcher,
            workspace,
            ...carved(readable, hidden),
        ],
        [
            'may-write',
            ...carved([...DEVICES, ...survey.devices], guarded),
            ...parts.own,
            ...(exchange ? [exchange] : []),
            ...(survey.workspaceIsWritable ? [workspace] : []),
            ...carved([...writable, ...survey.whole], guarded),
        ],
    ];
}


/***/ }),

/***/ 6484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n7: () => (/* binding */ findSandbox),
/* harmony export */   xD: () => (/* binding */ TOKEN_IN_GIT)
/* harmony export */ });
/* unused harmony export likeliestSandbox */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(348);
/* harmony import */ var _git_in_place_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1536);
/* harmony import */ var _launcher_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3303);
/* harmony import */ var _plan_isolated_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8665);
/* harmony import */ var _plan_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(593);
/* harmony import */ var _plan_restricted_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1975);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2133);










const ARCHITECTURES = {
    x64: 'x86_64',
    arm64: 'aarch64',
};
const WAYS = {
    root: {
        name: 'As root',
        remedy: 'In a container, run the job on the runner itself, or give the container `--privileged`.',
    },
    'user-namespace': {
        name: 'Through a user namespace',
        remedy: 'Allow unprivileged user namespaces, or sudo without a password.',
    },
    sudo: {
        name: 'Through sudo',
        remedy: 'Let this account use sudo without a password.',
    },
};
const NEEDS_LANDLOCK = 'Use Linux 6.2 or later, with Landlock among its security modules.';
const TOKEN_IN_GIT = {
    reason: "The `restricted` sandbox cannot hide the token in the workspace's .git.",
    remedy: 'Check out with `persist-credentials: false`.',
};
/** The cheapest first. */
function waysIn() {
    return process.getuid?.() === 0
        ? ['root', 'user-namespace']
        : ['user-namespace', 'sudo'];
}
function launcherIn(dist) {
    const architecture = ARCHITECTURES[process.arch];
    if (process.platform !== 'linux' || !architecture)
        return undefined;
    return (0,_launcher_js__WEBPACK_IMPORTED_MODULE_5__/* .requireLauncher */ .k7)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dist, 'native', `launcher-${architecture}`));
}
/** Goes through every layer but runs nothing. Gives the reason if one fails. */
async function failureOf(launcher, way) {
    if (way === 'sudo' && !(0,_programs_js__WEBPACK_IMPORTED_MODULE_9__/* .findSudo */ .dV)())
        return 'sudo is not installed';
    const plan = [
        ...(way
            ? [...(0,_plan_isolated_js__WEBPACK_IMPORTED_MODULE_6__/* .entryInstructions */ .qx)(way), ..._plan_isolated_js__WEBPACK_IMPORTED_MODULE_6__/* .KERNEL_FOLDERS */ .C7]
            : (0,_plan_restricted_js__WEBPACK_IMPORTED_MODULE_8__/* .restrictedEntry */ .I)()),
        (0,_plan_process_js__WEBPACK_IMPORTED_MODULE_7__/* .limitsInstruction */ .N)(_core_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_POLICY */ .zj.defaultRole.limits),
        ['enter', '/'],
    ];
    const { child, start, status } = (0,_launcher_js__WEBPACK_IMPORTED_MODULE_5__/* .launch */ .ql)({
        launcher,
        way,
        plan,
        stdin: 'ignore',
    });
    start();
    let complaint = '';
    child.stderr?.on('data', (text) => (complaint += text));
    const { exitCode, failure } = await status;
    if (exitCode === 0)
        return undefined;
    return failure ?? (complaint.trim() || 'the launcher was stopped');
}
async function strongest(launcher, { ceiling = 'isolated', workspace }) {
    const obstacles = [];
    for (const way of ceiling === 'isolated' ? waysIn() : []) {
        const failure = await failureOf(launcher, way);
        if (!failure)
            return { tier: 'isolated', way, obstacles };
        obstacles.push({
            reason: `${WAYS[way].name}, \`isolated\` fails: ${failure}.`,
            remedy: failure.includes('Landlock') ? NEEDS_LANDLOCK : WAYS[way].remedy,
        });
    }
    const failure = await failureOf(launcher, undefined);
    if (failure) {
        const reason = `\`restricted\` fails: ${failure}.`;
        obstacles.push({ reason, remedy: NEEDS_LANDLOCK });
    }
    else if ((0,_git_in_place_js__WEBPACK_IMPORTED_MODULE_4__/* .gitHoldsToken */ .ms)(workspace)) {
        obstacles.push(TOKEN_IN_GIT);
    }
    else {
        return { tier: 'restricted', obstacles };
    }
    return { tier: 'none', obstacles };
}
/**
 * What most machines give, without the cost of a probe. Where it is wrong, a run
 * throws a SetupError.
 */
function likeliestSandbox({ dist, ceiling = 'isolated', }) {
    const launcher = ceiling === 'isolated' ? launcherIn(dist) : undefined;
    if (!launcher)
        return undefined;
    return { tier: 'isolated', way: waysIn()[0], launcher, obstacles: [] };
}
/** The strongest sandbox that works here, up to `ceiling`. */
async function findSandbox(search) {
    if (search.ceiling === 'none')
        return { tier: 'none', obstacles: [] };
    const launcher = launcherIn(search.dist);
    if (!launcher) {
        const reason = `There is no sandbox for ${process.platform} on ${process.arch}.`;
        const remedy = 'Run guarded steps on Linux, on x86_64 or aarch64.';
        return { tier: 'none', obstacles: [{ reason, remedy }] };
    }
    let spare;
    try {
        const runnable = (0,_launcher_js__WEBPACK_IMPORTED_MODULE_5__/* .runnableLauncher */ .YN)(launcher, () => {
            spare = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(search.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'stepfence-'));
            return spare;
        });
        const sandbox = await strongest(runnable, search);
        return sandbox.tier === 'none' ? sandbox : { ...sandbox, launcher };
    }
    finally {
        if (spare)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(spare, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 2133:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   Sg: () => (/* binding */ mayAccess),
/* harmony export */   dV: () => (/* binding */ findSudo),
/* harmony export */   iU: () => (/* binding */ isRunnable),
/* harmony export */   oe: () => (/* binding */ searchPath),
/* harmony export */   sg: () => (/* binding */ SYSTEM_PATH),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


const SYSTEM_PATH = [
    '/usr/local/sbin',
    '/usr/local/bin',
    '/usr/sbin',
    '/usr/bin',
    '/sbin',
    '/bin',
];
/** A folder that is missing or closed holds nothing. */
function namesIn(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder);
    }
    catch {
        return [];
    }
}
/** `mode` is one of `fs.constants`' `R_OK`, `W_OK` and `X_OK`. */
function mayAccess(path, mode) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, mode);
        return true;
    }
    catch {
        return false;
    }
}
function isRunnable(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
        return stats?.isFile() === true && mayAccess(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
    }
    catch {
        return false;
    }
}
/** PATH's absolute folders. A relative one would depend on the workspace. */
function searchPath(env) {
    const folders = (env.PATH ?? env.Path ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    return [...new Set(folders.filter(node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute).map((it) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(it)))];
}
function findProgram(name, folders) {
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)).find(isRunnable);
}
/** Never from PATH, since it is given more than the caller has. */
function findSudo() {
    return findProgram('sudo', ['/usr/bin', '/bin', '/usr/local/bin']);
}


/***/ }),

/***/ 5300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ runSandboxed)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/gate/server.js
var server = __webpack_require__(9849);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/gate/posts.js
var posts = __webpack_require__(3015);
// EXTERNAL MODULE: ./.cache/compiled/core/paths.js
var core_paths = __webpack_require__(796);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/config.js
var config = __webpack_require__(331);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/credentials.js
var credentials = __webpack_require__(235);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/files.js
var git_files = __webpack_require__(4830);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/git-dir.js
var git_dir = __webpack_require__(9059);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/includes.js
var includes = __webpack_require__(6568);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/git/copy-in.js








/** What all the work trees of a repository share. */
const SHARED_DATA = /^(packed-refs$|shallow$|(logs\/)?refs\/|reftable\/|info\/exclude$)/;
const MAY_HOLD_URLS = /^(FETCH_HEAD$|(logs|remotes|branches)\/)/;
/** With these, git writes an index that `readIndex` refuses. */
const INDEX_LAYOUT = /^(core\.splitindex|index\.(sparse|threads|record(offsettable|endofindexentries)))$/;
function emptyCopy(real, copy) {
    return {
        real,
        copy,
        isNew: true,
        ownsTree: true,
        data: new Map(),
        controls: new Map(),
        settings: new Map(),
        nested: new Map(),
        mounts: [],
        linked: [],
    };
}
/** Copies what git needs and nothing else, so a stray credential stays behind. */
function copyIn(real, copy, workspace, ownsTree) {
    const result = { ...emptyCopy(real, copy), isNew: false, ownsTree };
    const { files, oddities, nested } = (0,git_dir/* listGitDir */.WV)(real);
    const made = new Set(['.']);
    const makeFolder = (path) => {
        if (!made.has(path))
            (0,external_node_fs_.mkdirSync)((0,git_files/* join */.fj)(copy, path), { recursive: true });
        made.add(path);
    };
    const place = (path) => {
        makeFolder((0,external_node_path_.dirname)(path));
        return (0,git_files/* join */.fj)(copy, path);
    };
    (0,external_node_fs_.mkdirSync)(copy, { recursive: true });
    for (const path of files) {
        const isData = (0,git_dir/* isDataFile */.vM)(path) &&
            (ownsTree || path === 'HEAD' || SHARED_DATA.test(path));
        if (!isData && !isCopiedControl(path))
            continue;
        const stats = (0,git_files/* statOf */._N)((0,git_files/* join */.fj)(real, path));
        const bytes = (0,git_dir/* readGitFile */.v3)(real, path);
        if (!stats || !bytes)
            continue;
        const shown = MAY_HOLD_URLS.test(path) ? withoutTokens(bytes) : bytes;
        (0,external_node_fs_.writeFileSync)(place(path), shown, { mode: stats.mode & 0o777 });
        if (isData)
            result.data.set(path, { real: bytes, shown });
        else
            result.controls.set(path, shown);
        // Git compares files' times with the index's own to spot quick edits.
        if (path === 'index')
            (0,external_node_fs_.utimesSync)(place(path), stats.atime, stats.mtime);
    }
    for (const path of oddities) {
        if (!(0,git_dir/* isControlFile */.e2)(path) || !(0,git_files/* statOf */._N)((0,git_files/* join */.fj)(real, path))?.isSymbolicLink()) {
            continue;
        }
        result.linked.push((0,git_files/* realPathOf */.dN)((0,git_files/* join */.fj)(real, path)) ?? real);
        if (isCopiedControl(path)) {
            (0,external_node_fs_.symlinkSync)((0,external_node_fs_.readlinkSync)((0,git_files/* join */.fj)(real, path)), place(path));
        }
    }
    for (const name of git_dir/* CONFIG_FILES */.n0) {
        if (!files.includes(name) && !oddities.includes(name))
            continue;
        const settings = shownSettings((0,git_files/* join */.fj)(real, name), workspace);
        if (files.some((path) => path.startsWith('sharedindex.'))) {
            settings.push({ key: 'core.splitindex', value: 'false' });
        }
        (0,external_node_fs_.writeFileSync)(place(name), (0,config/* formatConfig */.cZ)(settings));
        result.settings.set(name, settings);
    }
    if (!files.includes('commondir')) {
        if (!files.includes(git_dir/* REFTABLE_STUB */.fw))
            makeFolder('refs/heads');
        if (!oddities.includes('hooks'))
            makeFolder('hooks');
        result.mounts = borrowObjects(result);
    }
    for (const path of nested) {
        const gitDir = (0,git_files/* join */.fj)(real, path);
        if (!((0,git_dir/* isWorktree */.MB)(path) ? isOurs(gitDir, workspace) : ownsTree))
            continue;
        result.nested.set(path, copyIn(gitDir, (0,git_files/* join */.fj)(copy, path), workspace, true));
    }
    return result;
}
/** The `.git` file that a linked worktree's git folder points back at. */
function backLinkOf(gitDir) {
    if (!(0,git_files/* statOf */._N)((0,git_files/* join */.fj)(gitDir, 'gitdir'))?.isFile())
        return undefined;
    const text = (0,git_dir/* readGitFile */.v3)(gitDir, 'gitdir')?.toString().trimEnd();
    return text && !text.includes('\0') ? (0,external_node_path_.resolve)(gitDir, text) : undefined;
}
/** A worktree that is not on this disk may be in the job's own /tmp. */
function isOurs(gitDir, workspace) {
    const marker = backLinkOf(gitDir);
    return (marker !== undefined && ((0,core_paths/* isWithin */.U)(marker, workspace) || !(0,git_files/* statOf */._N)(marker)));
}
function isCopiedControl(path) {
    return ((0,git_dir/* isControlFile */.e2)(path) &&
        !git_dir/* CONFIG_FILES */.n0.includes(path) &&
        !path.startsWith('objects/'));
}
function withoutTokens(bytes) {
    return Buffer.from((0,credentials/* withoutUrlUsers */.QF)(bytes.toString('latin1')), 'latin1');
}
function shownSettings(configPath, workspace) {
    return (0,credentials/* withoutCredentials */.ri)((0,git_dir/* readSettings */.sb)((0,git_files/* realPathOf */.dN)(configPath))).filter((setting) => (0,includes/* isInclude */.dd)(setting)
        ? (0,core_paths/* isWithin */.U)((0,includes/* includedBy */.Gm)(configPath, setting) ?? '', workspace)
        : !INDEX_LAYOUT.test(setting.key));
}
/** git-lfs looks for `lfs/objects` beside each alternate, so it finds its own. */
function borrowObjects({ real, copy, controls }) {
    const alternates = Buffer.from(`${(0,git_files/* join */.fj)(real, git_dir/* BASE */.Wm, 'objects')}\n`);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,git_files/* join */.fj)(copy, git_dir/* ALTERNATES */.qD)), { recursive: true });
    (0,external_node_fs_.writeFileSync)((0,git_files/* join */.fj)(copy, git_dir/* ALTERNATES */.qD), alternates);
    controls.set(git_dir/* ALTERNATES */.qD, alternates);
    return ['objects', 'lfs/objects'].flatMap((path) => {
        if (!(0,git_files/* statOf */._N)((0,git_files/* join */.fj)(real, path))?.isDirectory())
            return [];
        if ((0,git_files/* realPathOf */.dN)((0,git_files/* join */.fj)(real, path)) !== (0,git_files/* join */.fj)(real, path))
            return [];
        (0,external_node_fs_.mkdirSync)((0,git_files/* join */.fj)(copy, git_dir/* BASE */.Wm, path), { recursive: true });
        const target = (0,git_files/* join */.fj)(real, git_dir/* BASE */.Wm, path);
        return { source: (0,git_files/* join */.fj)(real, path), target, writable: false };
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/git/objects.js






const LOOSE = /^objects\/([\da-f]{2})\/([\da-f]{38}|[\da-f]{62})$/;
const PACK_INDEX = /^(objects\/pack\/pack-[\da-f]+)\.idx$/;
const LFS = /^lfs\/objects\/[\da-f]{2}\/[\da-f]{2}\/[\da-f]{64}$/;
/** Git sees a pack once its index is there, so that goes last. */
const PACK_PARTS = ['pack', 'promisor', 'mtimes', 'idx'];
const MAX_OBJECT_FILE_BYTES = 16 * 1024 ** 3;
/** A larger loose object is kept unchecked, as packs are. */
const MAX_CHECKED_BYTES = 32 * 1024 * 1024;
const FAN_OUT_AT = 8;
const IDS_AT = FAN_OUT_AT + 256 * 4;
/** Adds the step's new objects to the real ones, and never replaces any. */
function addObjects(copy, real) {
    const files = filesBelow(copy, 'objects', 2);
    const packs = files.flatMap((path) => {
        const name = PACK_INDEX.exec(path)?.[1];
        if (!name || !files.includes(`${name}.pack`))
            return [];
        if ((0,git_files/* statOf */._N)((0,git_files/* join */.fj)(real, path)))
            return [];
        const parts = PACK_PARTS.map((part) => `${name}.${part}`);
        return parts.filter((part) => files.includes(part));
    });
    const loose = files.filter((path) => LOOSE.test(path));
    const large = filesBelow(copy, 'lfs', 4).filter((path) => LFS.test(path));
    for (const path of [...packs, ...loose, ...large]) {
        const size = (0,git_files/* statOf */._N)((0,git_files/* join */.fj)(copy, path))?.size ?? Infinity;
        if (size > MAX_OBJECT_FILE_BYTES || (0,git_files/* statOf */._N)((0,git_files/* join */.fj)(real, path)))
            continue;
        if (LOOSE.test(path) && !isTrueToItsName(copy, path, size))
            continue;
        (0,git_files/* replaceFile */.fR)(real, path, (temporary) => {
            (0,external_node_fs_.copyFileSync)((0,git_files/* join */.fj)(copy, path), temporary);
            (0,external_node_fs_.chmodSync)(temporary, 0o444);
        });
    }
}
/** The first of `ids` that the repository lacks. */
function firstMissing(common, ids) {
    if ((0,git_files/* statOf */._N)((0,git_files/* join */.fj)(common, git_dir/* ALTERNATES */.qD)))
        return undefined;
    let missing = ids.filter((id) => !(0,git_files/* statOf */._N)((0,git_files/* join */.fj)(common, 'objects', id.slice(0, 2), id.slice(2))));
    for (const path of filesBelow(common, 'objects/pack', 1)) {
        if (missing.length === 0 || !PACK_INDEX.test(path))
            continue;
        const index = (0,external_node_fs_.readFileSync)((0,git_files/* join */.fj)(common, path));
        missing = missing.filter((id) => !packHas(index, Buffer.from(id, 'hex')));
    }
    return missing[0];
}
function packHas(index, id) {
    if (index.length < IDS_AT)
        return false;
    const offsetAfter = (byte) => IDS_AT +
        (byte < 0 ? 0 : index.readUInt32BE(FAN_OUT_AT + byte * 4) * id.length);
    const first = id.readUInt8(0);
    return index.subarray(offsetAfter(first - 1), offsetAfter(first)).includes(id);
}
function isTrueToItsName(copy, path, size) {
    if (size > MAX_CHECKED_BYTES)
        return true;
    const id = path.replace(LOOSE, '$1$2');
    try {
        const object = (0,external_node_zlib_.inflateSync)((0,git_dir/* readGitFile */.v3)(copy, path) ?? '', {
            maxOutputLength: MAX_CHECKED_BYTES,
        });
        const hash = (0,external_node_crypto_.createHash)(id.length === 40 ? 'sha1' : 'sha256');
        return hash.update(object).digest('hex') === id;
    }
    catch (error) {
        return (0,errors/* codeOf */.$N)(error) === 'ERR_BUFFER_TOO_LARGE';
    }
}
/** Regular files only, reached through no link. */
function filesBelow(root, folder, depth) {
    if (!(0,git_files/* openFolder */.NE)((0,git_files/* join */.fj)(root, folder)))
        return [];
    return (0,git_files/* entriesOf */.Mc)((0,git_files/* join */.fj)(root, folder)).flatMap((entry) => {
        const path = `${folder}/${entry.name}`;
        if (entry.isFile())
            return [path];
        return depth > 1 ? filesBelow(root, path, depth - 1) : [];
    });
}

// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/validity.js
var validity = __webpack_require__(7527);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/git/changes.js





const MAX_CHANGED_BYTES = 512 * 1024 * 1024;
/**
 * What a step changed of a private copy's data. Its objects must be in `common`
 * already. Throws if the result would be no sound repository.
 */
function changesOf(own, listing, common) {
    const changes = differences(own, listing);
    if (changes.length === 0)
        return { steps: [], lost: [] };
    verify(changes, common);
    const contested = changes.filter(({ path, bytes }) => {
        const now = (0,git_files/* statOf */._N)((0,git_files/* join */.fj)(own.real, path))?.isFile()
            ? (0,git_dir/* readGitFile */.v3)(own.real, path)
            : undefined;
        return !isSame(now, own.data.get(path)?.real) && !isSame(now, bytes);
    });
    const isRef = ({ path }) => (0,validity/* isRefFile */.cV)(path);
    if (contested.some(isRef)) {
        return { steps: [], lost: contested.filter(isRef).map(({ path }) => path) };
    }
    // The index goes with the refs: a mere `git status` rewrites it too.
    const lost = changes.some(isRef) ? [] : contested;
    const kept = changes.filter((change) => !lost.includes(change));
    return {
        steps: [...widenedShallow(own, kept), ...kept.sort(byRank)],
        lost: lost.map(({ path }) => path),
    };
}
function differences(own, { files, oddities }) {
    const isKept = (path) => (0,git_dir/* isDataFile */.vM)(path) && (own.ownsTree || SHARED_DATA.test(path));
    const oddity = oddities.find((path) => isKept(path) || isKept(`${path}/-`));
    if (oddity)
        throw new Error(`${oddity} is not a regular file`);
    if (!files.includes('HEAD'))
        throw new Error('HEAD is gone');
    const changes = [];
    let total = 0;
    for (const path of new Set([...files, ...own.data.keys()].filter(isKept))) {
        const bytes = (0,git_files/* statOf */._N)((0,git_files/* join */.fj)(own.copy, path))?.isFile()
            ? (0,git_dir/* readGitFile */.v3)(own.copy, path)
            : undefined;
        if (isSame(bytes, own.data.get(path)?.shown))
            continue;
        total += bytes?.length ?? 0;
        if (total > MAX_CHANGED_BYTES)
            throw new Error('too much was written');
        changes.push({ path, bytes });
    }
    return changes;
}
function verify(changes, common) {
    const idBytes = (0,git_dir/* idBytesOf */.QG)((0,git_dir/* readSettings */.sb)((0,git_files/* realPathOf */.dN)((0,git_files/* join */.fj)(common, 'config'))));
    const targets = changes.flatMap(({ path, bytes }) => {
        const flaw = bytes && (0,validity/* flawOf */.e3)(path, bytes, idBytes);
        if (flaw)
            throw new Error(`${path} is refused, since ${flaw}`);
        return bytes ? (0,validity/* targetsOf */.QR)(path, bytes) : [];
    });
    const missing = firstMissing(common, targets);
    if (missing)
        throw new Error(`a ref points at ${missing}, which is missing`);
}
/** While refs move, history must end wherever the old or the new ones end. */
function widenedShallow(own, changes) {
    const added = changes.find(({ path }) => path === 'shallow')?.bytes;
    if (!added)
        return [];
    const old = own.data.get('shallow')?.real ?? Buffer.alloc(0);
    return [{ path: 'shallow', bytes: Buffer.concat([old, added]) }];
}
/** Whatever names a thing comes after it, and goes before it. */
function rankOf({ path, bytes }) {
    const order = [
        bytes && /^(sharedindex\.|reftable\/.*\.ref$)/.test(path),
        path === 'packed-refs',
        !bytes && /^(logs\/)?refs\//.test(path),
        bytes && (0,validity/* isRefFile */.cV)(path) && path !== 'HEAD',
        bytes && path !== 'shallow' && path !== 'index',
        path === 'shallow',
    ];
    const rank = order.findIndex(Boolean);
    return rank < 0 ? order.length : rank;
}
function byRank(a, b) {
    return rankOf(a) - rankOf(b);
}
function isSame(a, b) {
    return a && b ? a.equals(b) : a === b;
}

// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/settings.js
var settings = __webpack_require__(3716);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/git/copy-back.js










const MAX_NESTING = 16;
/** Keeps the history that a step made. `parents` hold it, innermost first. */
function copyBack(own, notices, parents = []) {
    const [parent] = parents;
    const isLinked = parent && (0,external_node_path_.dirname)(own.real) === (0,external_node_path_.join)(parent.real, 'worktrees');
    if (own.isNew)
        found(own.real, Boolean(isLinked));
    let listing;
    try {
        if (parents.length > MAX_NESTING)
            throw new Error('it is nested too deeply');
        listing = (0,git_dir/* listGitDir */.WV)(own.copy);
        if (!isLinked)
            addObjects(own.copy, own.real);
        keepSettings(own, listing, notices);
        const changes = changesOf(own, listing, isLinked ? parent.real : own.real);
        applyChanges(own, changes);
        if (changes.lost.length > 0) {
            const text = 'another step changed these meanwhile, so this one lost';
            notices.add(own.real, text, changes.lost);
        }
    }
    catch (error) {
        if (own.isNew)
            (0,external_node_fs_.rmSync)(own.real, { recursive: true, force: true });
        if (['ENOSPC', 'EDQUOT', 'EIO'].includes((0,errors/* codeOf */.$N)(error) ?? ''))
            throw error;
        const text = "the step's commits and staged changes were not kept";
        notices.add(own.real, text, [(0,errors/* messageOf */.bD)(error).replace(/\.$/, '')]);
        return;
    }
    for (const path of listing.nested) {
        const [real, copy] = [(0,external_node_path_.join)(own.real, path), (0,external_node_path_.join)(own.copy, path)];
        const known = own.nested.get(path);
        if (!known && ((0,git_files/* statOf */._N)(real) || (!own.ownsTree && !(0,git_dir/* isWorktree */.MB)(path))))
            continue;
        if (!isPlainPath(own.real, path))
            continue;
        copyBack(known ?? emptyCopy(real, copy), notices, [own, ...parents]);
    }
    for (const [path, { real }] of own.nested) {
        if (!(0,git_dir/* isWorktree */.MB)(path) || listing.nested.includes(path))
            continue;
        if (isRemoved(real))
            (0,external_node_fs_.rmSync)(real, { recursive: true, force: true });
    }
}
/** `git worktree remove` deletes the work tree too; a stray `rm` does not. */
function isRemoved(worktreeDir) {
    return !(0,git_files/* statOf */._N)(backLinkOf(worktreeDir) ?? worktreeDir);
}
/** Starts the git folder of a new submodule or linked worktree. */
function found(real, isLinked) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(real), { recursive: true });
    (0,external_node_fs_.mkdirSync)(real);
    if (isLinked)
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(real, 'commondir'), git_dir/* COMMON_DIR */.I1);
    else
        for (const name of ['objects', 'refs'])
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(real, name));
}
function isPlainPath(root, path) {
    return (0,git_files/* stepsTo */.BA)(root, (0,external_node_path_.join)(root, path)).every((step) => !(0,git_files/* statOf */._N)(step)?.isSymbolicLink());
}
function keepSettings(own, { files }, notices) {
    const refused = files.filter((path) => (0,git_dir/* isControlFile */.e2)(path) &&
        !git_dir/* CONFIG_FILES */.n0.includes(path) &&
        !(own.isNew && path === 'commondir') &&
        !hasBytes(own.copy, path, own.controls.get(path)));
    for (const name of git_dir/* CONFIG_FILES */.n0.filter((name) => files.includes(name))) {
        try {
            refused.push(...keepConfig(own, name));
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) === 'ENOSPC')
                throw error;
            refused.push(name);
        }
    }
    if (refused.length > 0) {
        const text = 'changes that steer git last only for the step that makes them';
        notices.add(own.real, text, refused);
    }
}
function hasBytes(gitDir, path, bytes) {
    return (bytes !== undefined &&
        (0,git_files/* statOf */._N)((0,external_node_path_.join)(gitDir, path))?.size === bytes.length &&
        ((0,git_dir/* readGitFile */.v3)(gitDir, path)?.equals(bytes) ?? false));
}
/** Returns the keys that were refused. */
function keepConfig(own, name) {
    const shown = own.settings.get(name) ?? [];
    const written = (0,git_dir/* readGitFile */.v3)(own.copy, name)?.toString() ?? '';
    if (written === (0,config/* formatConfig */.cZ)(shown))
        return [];
    const original = (0,git_dir/* readGitFile */.v3)(own.real, name)?.toString() ?? '';
    const { text, refused } = (0,settings/* keepHarmless */.z)({
        original,
        shown,
        written: (0,config/* parseConfig */.o4)(written),
        isSecondary: own.isNew,
    });
    if (text !== original) {
        const mode = ((0,git_files/* statOf */._N)((0,external_node_path_.join)(own.real, name))?.mode ?? 0o644) & 0o777;
        (0,git_files/* replaceFile */.fR)(own.real, name, (path) => (0,external_node_fs_.writeFileSync)(path, text, { mode }));
    }
    return refused;
}
function applyChanges(own, { steps }) {
    for (const { path, bytes } of steps) {
        if (!isPlainPath(own.real, (0,external_node_path_.dirname)(path)))
            continue;
        if (!bytes) {
            remove(own.real, path);
            continue;
        }
        (0,git_files/* replaceFile */.fR)(own.real, path, (temporary) => {
            (0,external_node_fs_.writeFileSync)(temporary, bytes, { flag: 'wx' });
            const stats = path === 'index' && (0,git_files/* statOf */._N)((0,external_node_path_.join)(own.copy, path));
            if (stats)
                (0,external_node_fs_.utimesSync)(temporary, stats.atime, stats.mtime);
        });
    }
}
/** Git reads even an empty `rebase-merge` as a rebase in progress. */
function remove(gitDir, path) {
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(gitDir, path), { force: true });
    for (const folder of (0,git_files/* stepsTo */.BA)(gitDir, (0,external_node_path_.join)(gitDir, (0,external_node_path_.dirname)(path))).reverse()) {
        const isStandard = /^\/refs(\/heads|\/tags)?$/.test(folder.slice(gitDir.length));
        if (isStandard || (0,git_files/* entriesOf */.Mc)(folder).length > 0)
            return;
        if ((0,git_files/* statOf */._N)(folder))
            (0,external_node_fs_.rmdirSync)(folder);
    }
}

// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/discover.js
var discover = __webpack_require__(5694);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/in-place.js
var in_place = __webpack_require__(1536);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/notices.js
var git_notices = __webpack_require__(7544);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/git/watch.js + 1 modules
var git_watch = __webpack_require__(8125);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/git/private-git.js














/**
 * Gives a step copies of the checkouts' git folders, without their credentials,
 * and keeps the history that it makes in them. The copies go in `folder`.
 * `writable` and `readable` are what the step has besides the workspace.
 */
function preparePrivateGit(workspace, folder, writable = [], readable = []) {
    const root = (0,external_node_fs_.realpathSync)(workspace);
    const notices = new git_notices/* Notices */.q(root);
    return (0,in_place/* beforeStep */.g1)(() => {
        const watch = new git_watch/* RepositoryWatch */.O(root, notices);
        const shown = [root, ...writable, ...readable];
        const checkouts = checkoutsOf(root, watch.repositories, shown);
        const gitDirs = outermost(checkouts.map(({ common }) => common));
        watch.start(gitDirs);
        const copies = gitDirs.map((real, index) => {
            const ownsTree = checkouts.some(({ gitDir }) => gitDir === real);
            return copyIn(real, (0,external_node_path_.join)(folder, `git-${index}`), root, ownsTree);
        });
        const mayChange = (gitDir) => [root, ...writable].some((it) => (0,core_paths/* isWithin */.U)(gitDir, it)) ||
            checkouts.some((it) => it.common === gitDir && isOwn(root, it));
        const mounts = [
            ...copies.flatMap((own) => [
                { source: own.copy, target: own.real, writable: mayChange(own.real) },
                ...withNested(own).flatMap(({ mounts }) => mounts),
            ]),
            ...controlsInWorkspace(root, checkouts, copies, folder),
        ];
        const pinned = foldersToPin(root, gitDirs, mounts);
        const pins = pinned.map((it) => ({
            source: it,
            target: it,
            writable: true,
        }));
        return {
            mounts: [...pins, ...mounts],
            finish() {
                (0,in_place/* afterStep */.pV)(() => {
                    try {
                        // The step may have locked the folders above a repository.
                        for (const folder of [root, ...pinned])
                            (0,git_files/* openFolder */.NE)(folder);
                        for (const own of copies)
                            copyBack(own, notices);
                    }
                    finally {
                        watch.finish();
                    }
                });
                return notices.list();
            },
        };
    });
}
/**
 * The repositories that get a copy. Others, such as a build's own clones, are
 * guarded in place, since a folder with a mount in it cannot be removed.
 */
function checkoutsOf(workspace, repositories, shown) {
    const isShown = ({ common }) => shown.some((folder) => (0,core_paths/* isWithin */.U)(common, folder));
    const enclosing = (0,discover/* enclosingTree */.nT)(workspace);
    const outer = enclosing === undefined ? undefined : (0,discover/* repositoryAt */.uw)(enclosing);
    const checkouts = outer && isShown(outer) ? [outer] : [];
    for (const repository of repositories) {
        const isCheckout = repository.tree === workspace
            ? isShown(repository) || isOwn(workspace, repository)
            : isShown(repository) &&
                !checkouts.some(({ common }) => (0,core_paths/* isWithin */.U)(repository.common, common)) &&
                isFromCheckoutAction(repository);
        if (isCheckout)
            checkouts.push(repository);
    }
    return checkouts;
}
/** Anyone can write a `.git` file, so the repository that it names must agree. */
function isOwn(workspace, { tree, gitDir, common }) {
    if (tree !== workspace)
        return false;
    if (gitDir !== common)
        return backLinkOf(gitDir) === (0,external_node_path_.join)(tree, '.git');
    const settings = (0,git_dir/* readSettings */.sb)((0,git_files/* realPathOf */.dN)((0,external_node_path_.join)(gitDir, 'config')));
    const worktree = (0,config/* valueOf */.RP)(settings, 'core.worktree');
    return worktree !== undefined && (0,external_node_path_.resolve)(gitDir, worktree) === tree;
}
/** actions/checkout turns off `gc.auto`, even when it keeps no token. */
function isFromCheckoutAction({ common }) {
    return (0,includes/* holdsSetting */.Zt)(common, (it) => (it.key === 'gc.auto' && it.value === '0') || (0,credentials/* isCredential */.uo)(it));
}
function outermost(folders) {
    const unique = [...new Set(folders)];
    return unique.filter((path) => !unique.some((other) => other !== path && (0,core_paths/* isWithin */.U)(path, other)));
}
function withNested(own) {
    return [own, ...[...own.nested.values()].flatMap(withNested)];
}
/** A `.git` file, linked hooks and included configs are shown read-only. */
function controlsInWorkspace(workspace, checkouts, copies, folder) {
    const all = copies.flatMap(withNested);
    const configs = all.flatMap(({ real }) => (0,includes/* configsOf */.$d)(real));
    const paths = [
        ...checkouts
            .map(({ tree }) => (0,external_node_path_.join)(tree, '.git'))
            .filter((marker) => (0,git_files/* statOf */._N)(marker)?.isFile()),
        ...all.flatMap(({ linked }) => linked),
        ...configs.map(({ realPath }) => realPath),
    ].filter((path) => (0,core_paths/* isWithin */.U)(path, workspace) &&
        !copies.some(({ real }) => (0,core_paths/* isWithin */.U)(path, real) || (0,core_paths/* isWithin */.U)(real, path)));
    return [...new Set(paths)].sort().map((target, index) => {
        const settings = configs.find((file) => file.realPath === target)?.settings;
        if (!settings?.some(credentials/* isCredential */.uo)) {
            return { source: target, target, writable: false };
        }
        const source = (0,external_node_path_.join)(folder, `config-${index}`);
        (0,external_node_fs_.writeFileSync)(source, (0,config/* formatConfig */.cZ)((0,credentials/* withoutCredentials */.ri)(settings)));
        return { source, target, writable: false };
    });
}
/**
 * A mount point cannot be renamed. Without that, a step could move the real
 * folder away, with its mount, to where the next step finds it uncovered.
 */
function foldersToPin(workspace, gitDirs, mounts) {
    const folders = mounts
        .map(({ target }) => (0,external_node_path_.dirname)(target))
        .filter((parent) => (0,core_paths/* isWithin */.U)(parent, workspace))
        .filter((parent) => !gitDirs.some((gitDir) => (0,core_paths/* isWithin */.U)(parent, gitDir)))
        .flatMap((parent) => (0,git_files/* stepsTo */.BA)(workspace, parent));
    return [...new Set(folders)].sort();
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: ./.cache/compiled/core/hosts.js
var hosts = __webpack_require__(6931);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/network/addresses.js
var addresses = __webpack_require__(1255);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/network/name-files.js
var name_files = __webpack_require__(5626);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/plan.js






/** What a step's network namespace needs so that `serveNetwork` can serve it. */
function planNetwork(access) {
    const names = [...new Set(access.hosts.map((host) => (0,hosts/* splitHost */.Ve)(host).name))];
    names.forEach(rejectIPv6);
    const granted = names.filter((name) => (0,external_node_net_.isIPv4)(name) && !(0,addresses/* isOutOfBounds */.lD)(name));
    const hostPorts = new Set([
        ...access.hosts.flatMap(hosts/* portsOf */.a5),
        ...(access.admits ? hosts/* WEB_PORTS */.qz : []),
    ]);
    return {
        addresses: [addresses/* STAND_IN_RANGE */.ty, ...granted.map((address) => `${address}/32`)],
        listeners: [
            { protocol: 'udp', address: addresses/* RESOLVER_ADDRESS */.AR, port: 53 },
            ...[...hostPorts].map((port) => tcp('0.0.0.0', port)),
            ...[...new Set(access.ports)].flatMap(serviceListeners),
        ],
        files: (0,name_files/* nameFiles */.rF)(names),
    };
}
function tcp(address, port) {
    return { protocol: 'tcp', address, port };
}
function serviceListeners(port) {
    const hasIPv6 = (0,external_node_fs_.existsSync)('/proc/net/if_inet6');
    return [tcp('127.0.0.1', port), ...(hasIPv6 ? [tcp('::1', port)] : [])];
}
function rejectIPv6(name) {
    if (!name.includes(':') || (0,addresses/* isOutOfBounds */.lD)(name.replace(/^\[|\]$/g, '')))
        return;
    throw new errors/* UserError */.yo(`The IPv6 address ${name} cannot be granted.`, 'Grant a host name that resolves to it, and use that name.');
}

// EXTERNAL MODULE: ./.cache/compiled/sandbox/new-paths.js
var new_paths = __webpack_require__(2817);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/plan/isolated.js
var isolated = __webpack_require__(8665);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/plan/layers.js
var plan_layers = __webpack_require__(3472);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/plan/real-path.js
var real_path = __webpack_require__(5048);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/programs.js
var programs = __webpack_require__(2133);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/replaced-paths.js








// A granted path is a mount point, which nothing can remove or rename over. So
// where a command may do that, the step gets a copy, and what it makes of the
// copy is carried over once it is dead.
const MOST_ENTRIES = 20_000;
const MOST_BYTES = 512 * 1024 * 1024;
/** Changes when anything in the tree does. Undefined if it is too big to copy. */
function fingerprint(top) {
    const paths = [top];
    let bytes = 0;
    let print = '';
    for (const path of paths) {
        const { ino, ctimeNs, size, mode } = (0,external_node_fs_.lstatSync)(path, { bigint: true });
        bytes += Number(size);
        if (paths.length > MOST_ENTRIES || bytes > MOST_BYTES)
            return undefined;
        print += `${ino} ${ctimeNs} ${size} ${mode}\n`;
        if ((Number(mode) & external_node_fs_.constants.S_IFMT) !== external_node_fs_.constants.S_IFDIR)
            continue;
        for (const name of (0,external_node_fs_.readdirSync)(path))
            paths.push((0,external_node_path_.join)(path, name));
    }
    return print;
}
function canBeCopied(path, isRemoved, layers) {
    const stats = (0,real_path/* statsOf */.LZ)(path);
    const parent = (0,external_node_path_.dirname)(path);
    const inside = layers.list().filter((layer) => (0,core_paths/* isWithin */.U)(layer.path, path));
    return (stats?.uid === process.getuid?.() &&
        Boolean(stats?.isFile() || (isRemoved && stats?.isDirectory())) &&
        inside.length === 1 &&
        inside[0]?.path === path &&
        inside[0].kind === 'share' &&
        parent !== '/' &&
        (!layers.over(parent) || layers.is(parent, 'own')) &&
        (0,programs/* mayAccess */.Sg)(parent, external_node_fs_.constants.W_OK));
}
function discard(path) {
    (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
}
/** The copy's fingerprint; undefined if the path has to stay a mount point. */
function replaced_paths_copyIn(path, stored) {
    try {
        if ((0,real_path/* pathResolver */.cd)()(stored).links.length > 0)
            return undefined;
        if (fingerprint(path) === undefined)
            return undefined;
        discard(stored);
        (0,external_node_fs_.cpSync)(path, stored, {
            recursive: true,
            verbatimSymlinks: true,
            preserveTimestamps: true,
        });
        return fingerprint(stored);
    }
    catch {
        return undefined;
    }
}
function carryOver(stored, path, print) {
    const { stats, links } = (0,real_path/* pathResolver */.cd)()(stored);
    if (links.length > 0)
        return [`${path} was left as it was: it became a link.`];
    // The original goes only when its successor is whole, and beside it.
    const successor = `${path}.stepfence-${process.pid}`;
    try {
        if (!stats)
            discard(path);
        else if (fingerprint(stored) !== print) {
            (0,new_paths/* moveOut */.o$)(stored, successor);
            if (stats.isDirectory() || (0,real_path/* statsOf */.LZ)(path)?.isDirectory())
                discard(path);
            (0,external_node_fs_.renameSync)(successor, path);
        }
        discard(stored);
        return [];
    }
    catch (error) {
        return [`${path} could not be changed: ${(0,errors/* messageOf */.bD)(error)}.`];
    }
}
/** Gives what to do once the step is dead. */
function stageReplacedPaths(replacements, layers, runFolder) {
    const copies = replacements.flatMap(({ path: named, isRemoved }) => {
        const { path } = (0,real_path/* pathResolver */.cd)()(named);
        if ((0,real_path/* statsOf */.LZ)(named)?.isSymbolicLink())
            return [];
        if (!canBeCopied(path, isRemoved, layers))
            return [];
        const parent = (0,external_node_path_.dirname)(path);
        const store = layers.storedAt(parent) ?? (0,plan_layers/* storeOf */.xX)(runFolder, parent);
        const stored = store + path.slice(parent.length);
        const print = replaced_paths_copyIn(path, stored);
        if (print === undefined)
            return [];
        if (!layers.over(parent))
            layers.add({ path: parent, kind: 'own', store });
        layers.remove(path);
        return { stored, path, print };
    });
    return () => copies.flatMap(({ stored, path, print }) => carryOver(stored, path, print));
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/isolated.js









/** Makes the layers' stores, and gives each overlay a folder to work in. */
function makeStores(layers, runFolder) {
    for (const layer of layers.list()) {
        if (layer.kind === 'own')
            (0,external_node_fs_.mkdirSync)(layer.store, { recursive: true });
    }
    return layers.overlays().map(({ path, store }, index) => {
        const work = (0,external_node_path_.join)(runFolder, `work-${index}`);
        (0,external_node_fs_.mkdirSync)(store, { recursive: true });
        (0,external_node_fs_.mkdirSync)(work);
        return { path, store, work };
    });
}
function encloseIsolated(ground) {
    const { request, survey, runFolder, gateFolder, launcher } = ground;
    const network = planNetwork(request.network);
    const layers = (0,plan_layers/* layersOf */.w)(survey, ground.storage);
    const keepNewPaths = (0,new_paths/* stageNewPaths */.b8)(survey.missing, layers, runFolder);
    const keepReplaced = stageReplacedPaths(request.replacements ?? [], layers, runFolder);
    const overlays = makeStores(layers, runFolder);
    const covered = survey.programFolders.filter((it) => layers.showsReal(it));
    const sites = { bin: gateFolder, stub: isolated/* INSIDE */.bj.launcher, covered };
    const gitFolder = (0,external_node_path_.join)(runFolder, 'git');
    const git = preparePrivateGit(survey.workspace, gitFolder, [...survey.writable, ...survey.whole], survey.readable);
    return {
        plan: [
            ...(0,isolated/* entryInstructions */.qx)(request.sandbox.way),
            ...(0,isolated/* isolatedInstructions */.B3)({
                survey,
                layers,
                overlays,
                git: git.mounts,
                network,
                gate: {
                    folder: gateFolder,
                    launcher,
                    covered,
                    programs: request.gate.programs,
                },
            }),
        ],
        env: {
            HOME: request.env.HOME?.match(/^\/./)
                ? request.env.HOME
                : survey.own.home,
        },
        gateBin: isolated/* INSIDE */.bj.gate,
        gate: {
            posts: new posts/* Posts */.A(request, sites),
            ungated: isolated/* INSIDE */.bj.ungated,
            storedAt: (path) => layers.is(path, 'own') ? layers.storedAt(path) : undefined,
        },
        finish: () => [...git.finish(), ...keepReplaced(), ...keepNewPaths()],
    };
}

// EXTERNAL MODULE: ./.cache/compiled/sandbox/launcher.js + 1 modules
var sandbox_launcher = __webpack_require__(3303);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/serve.js

/**
 * Answers on the sockets that `planNetwork` asked for. Most steps never use
 * them, so the code that does the work is loaded on first use.
 */
function serveNetwork(sockets, access, runnerEnv) {
    let gateway;
    function open() {
        return (gateway ??= Promise.all(/* import() */[__webpack_require__.e(894), __webpack_require__.e(633)]).then(__webpack_require__.bind(__webpack_require__, 9633)).then(({ Gateway }) => new Gateway(access, runnerEnv)));
    }
    for (const socket of sockets) {
        // A failed accept or reply is one client's loss, which it sees itself.
        socket.on('error', ignore);
        if (socket instanceof external_node_net_.Server) {
            // A server that arrives as a handle was made without options.
            Object.assign(socket, { allowHalfOpen: true, noDelay: true });
            socket.on('connection', async (client) => {
                client.on('error', ignore);
                (await open()).accept(client);
            });
        }
        else {
            socket.on('message', async (query, from) => {
                const reply = await (await open()).answer(query);
                if (reply && isOpen)
                    socket.send(reply, from.port, from.address);
            });
        }
    }
    let isOpen = true;
    return {
        async close() {
            // One more turn accepts a connection that the step made as it ended.
            if (sockets.length > 1)
                await new Promise(setImmediate);
            isOpen = false;
            for (const socket of sockets)
                socket.close();
            if (!gateway)
                return { reached: [], refused: [], warnings: [] };
            return (await gateway).close();
        },
    };
}
function ignore() { }

// EXTERNAL MODULE: ./.cache/compiled/sandbox/plan/process.js
var plan_process = __webpack_require__(593);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/plan/hidden.js




const IN_HOME = `
  .ssh .gnupg .aws .azure .kube .docker .oci .netrc .git-credentials .npmrc
  .pypirc .pgpass .my.cnf .vault-token .password-store .terraformrc
  .terraform.d/credentials.tfrc.json .yarnrc.yml .bundle/config
  .config/gh .config/gcloud .config/hub .config/git/credentials .config/op
  .config/containers/auth.json .config/composer/auth.json .composer/auth.json
  .config/pypoetry/auth.toml .config/rclone .config/NuGet .nuget/NuGet
  .local/share/keyrings .local/share/gem/credentials .gem/credentials
  .local/share/uv/credentials .cargo/credentials .cargo/credentials.toml
  .m2/settings.xml .m2/settings-security.xml .gradle/gradle.properties
  .ivy2/.credentials .sbt/.credentials .pulumi/credentials.json
  .dotnet/corefx/cryptography .cache/huggingface/token .fly/config.yml
  .claude .claude.json .codex .bash_history .zsh_history`;
const IN_SYSTEM = `
  /etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/security/opasswd
  /etc/sudoers /etc/sudoers.d /etc/ssl/private /etc/pki/tls/private
  /etc/ssh/ssh_host_rsa_key /etc/ssh/ssh_host_ecdsa_key
  /etc/ssh/ssh_host_ed25519_key /etc/krb5.keytab /etc/apt/auth.conf
  /etc/apt/auth.conf.d /etc/docker/certs.d /etc/kubernetes /etc/rancher
  /etc/letsencrypt /etc/wireguard /var/lib/waagent /var/lib/cloud
  /var/lib/kubelet /run/secrets /sys/firmware`;
/** Each names a file or folder of credentials. */
const CREDENTIAL_VARIABLES = `
  GOOGLE_APPLICATION_CREDENTIALS CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE
  AWS_SHARED_CREDENTIALS_FILE AWS_WEB_IDENTITY_TOKEN_FILE AZURE_CONFIG_DIR
  AZURE_FEDERATED_TOKEN_FILE KUBECONFIG DOCKER_CONFIG GH_CONFIG_DIR GNUPGHOME
  NETRC NPM_CONFIG_USERCONFIG npm_config_userconfig`;
const IN_TOOL_HOMES = {
    CARGO_HOME: ['credentials', 'credentials.toml'],
    GRADLE_USER_HOME: ['gradle.properties'],
    COMPOSER_HOME: ['auth.json'],
};
const COMMAND_FILES = `
  GITHUB_ENV GITHUB_PATH GITHUB_OUTPUT GITHUB_STATE GITHUB_STEP_SUMMARY`;
const RUNNER_PARTS = `
  .credentials .credentials_rsaparams .runner .env .path _diag bin externals`;
function words(list) {
    return list.trim().split(/\s+/);
}
function pathsNamedBy(variables, env) {
    return words(variables)
        .map((name) => env[name] ?? '')
        .filter((path) => path.startsWith('/'));
}
function credentialPaths(home, env) {
    return [
        ...words(IN_HOME).map((path) => `${home}/${path}`),
        ...words(IN_SYSTEM),
        ...pathsNamedBy(CREDENTIAL_VARIABLES, env),
        ...Object.entries(IN_TOOL_HOMES).flatMap(([variable, names]) => pathsNamedBy(variable, env).flatMap((folder) => names.map((name) => (0,external_node_path_.join)(folder, name)))),
    ];
}
/** What the runner keeps its own secrets in, or later acts on. */
function runnerPaths(home, env) {
    const commandFiles = pathsNamedBy(COMMAND_FILES, env).map((file) => (0,external_node_path_.basename)((0,external_node_path_.dirname)(file)) === '_runner_file_commands' ? (0,external_node_path_.dirname)(file) : file);
    const [temporary] = pathsNamedBy('RUNNER_TEMP', env);
    if (!temporary)
        return commandFiles;
    const work = (0,external_node_path_.dirname)(temporary);
    // A self-hosted runner keeps its work folder beside its own files.
    const isSelfHosted = (0,programs/* namesIn */.wX)((0,external_node_path_.dirname)(work)).includes('.runner');
    const installations = [
        (0,external_node_path_.join)(home, 'runners'),
        (0,external_node_path_.join)(home, 'actions-runner'),
        ...words('/opt/actions-runner /opt/runner /opt/runner-cache /opt/hca'),
    ];
    return [
        ...commandFiles,
        ...(0,programs/* namesIn */.wX)(temporary)
            .filter((name) => name.startsWith('git-credentials-'))
            .map((name) => (0,external_node_path_.join)(temporary, name)),
        (0,external_node_path_.join)(work, '_actions'),
        (0,external_node_path_.join)(work, '_PipelineMapping'),
        ...installations.filter((folder) => !(0,core_paths/* isWithin */.U)(temporary, folder)),
        ...(isSelfHosted ? words(RUNNER_PARTS) : []).map((name) => (0,external_node_path_.join)((0,external_node_path_.dirname)(work), name)),
    ];
}
/**
 * Where this machine's programs listen. Neither a read-only mount nor Landlock
 * before ABI 9 stops `connect`. A relative name is tried in the workspace.
 */
function socketPaths(workspace) {
    const table = (0,external_node_fs_.readFileSync)('/proc/self/net/unix', 'utf8');
    const rows = table.matchAll(/^[0-9a-f]+:(?: +\w+){6} ([^@\n].*)$/gm);
    return [
        ...new Set([...rows].map(([, path = '']) => (0,external_node_path_.resolve)(workspace, path))),
    ];
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/plan/toolchains.js



/**
 * A program, what it keeps, and where: the first place whose variable is set.
 * Only these folders are shown, never the settings and tokens beside them.
 */
const CACHES = [
    ['npm', 'cache', '$npm_config_cache $NPM_CONFIG_CACHE ~/.npm'],
    ['yarn', 'cache', '$YARN_CACHE_FOLDER %/yarn'],
    ['yarn', 'cache', '~/.yarn/berry/cache'],
    ['pnpm', 'cache', '$PNPM_HOME/store ~/.local/share/pnpm/store'],
    ['pnpm', 'cache', '%/pnpm'],
    ['bun', 'cache', '~/.bun/install/cache'],
    ['deno', 'cache', '$DENO_DIR %/deno'],
    ['corepack', 'packages', '$COREPACK_HOME %/node/corepack'],
    ['npm', 'packages', '%/node-gyp'],
    ['npm', 'packages', '$PLAYWRIGHT_BROWSERS_PATH %/ms-playwright'],
    ['npm', 'packages', '$PUPPETEER_CACHE_DIR %/puppeteer'],
    ['npm', 'packages', '$CYPRESS_CACHE_FOLDER %/Cypress'],
    ['pip', 'cache', '$PIP_CACHE_DIR %/pip'],
    ['uv', 'cache', '$UV_CACHE_DIR %/uv'],
    ['poetry', 'cache', '$POETRY_CACHE_DIR %/pypoetry'],
    ['pipenv', 'cache', '%/pipenv'],
    ['pipenv', 'packages', '~/.local/share/virtualenvs'],
    ['pre-commit', 'cache', '$PRE_COMMIT_HOME %/pre-commit'],
    ['go', 'packages', '$GOMODCACHE $GOPATH/pkg/mod ~/go/pkg/mod'],
    ['go', 'cache', '$GOCACHE %/go-build'],
    ['cargo', 'packages', '$CARGO_HOME/registry ~/.cargo/registry'],
    ['cargo', 'packages', '$CARGO_HOME/git ~/.cargo/git'],
    ['sccache', 'cache', '$SCCACHE_DIR %/sccache'],
    ['ccache', 'cache', '$CCACHE_DIR %/ccache'],
    ['java', 'packages', '~/.m2/repository'],
    ['java', 'packages', '~/.m2/wrapper'],
    ['java', 'cache', '$GRADLE_USER_HOME/caches ~/.gradle/caches'],
    ['java', 'cache', '$GRADLE_USER_HOME/wrapper ~/.gradle/wrapper'],
    ['sbt', 'cache', '~/.ivy2/cache'],
    ['sbt', 'cache', '%/coursier'],
    ['dotnet', 'packages', '$NUGET_PACKAGES ~/.nuget/packages'],
    ['composer', 'cache', '$COMPOSER_CACHE_DIR %/composer'],
    ['bundle', 'cache', '~/.bundle/cache'],
    ['dart', 'packages', '$PUB_CACHE ~/.pub-cache'],
    ['zig', 'cache', '$ZIG_GLOBAL_CACHE_DIR %/zig'],
];
const TOOLCHAINS = `
  $RUNNER_TOOL_CACHE $AGENT_TOOLSDIRECTORY $JAVA_HOME $GOROOT $GOPATH $GOBIN
  $CARGO_HOME $RUSTUP_HOME $NVM_DIR $VOLTA_HOME $PNPM_HOME $BUN_INSTALL
  $PYENV_ROOT $VIRTUAL_ENV $CONDA $CONDA_PREFIX $PIPX_HOME $UV_TOOL_DIR
  $UV_PYTHON_INSTALL_DIR $RBENV_ROOT $GEM_HOME $DOTNET_ROOT $ANDROID_HOME
  $GRADLE_HOME $GRADLE_USER_HOME $M2_HOME $SDKMAN_DIR $ASDF_DATA_DIR
  $MISE_DATA_DIR $FLUTTER_ROOT $VCPKG_ROOT $HOMEBREW_PREFIX
  ~/.rustup ~/.local/lib ~/.local/pipx ~/.local/share/pipx ~/.local/share/uv
  ~/.local/share/mise ~/.local/share/fnm ~/.local/share/gem ~/.gem`;
const FILES = `
  $GITHUB_EVENT_PATH $SSL_CERT_FILE $SSL_CERT_DIR $NODE_EXTRA_CA_CERTS
  $REQUESTS_CA_BUNDLE $CURL_CA_BUNDLE $GIT_SSL_CAINFO $PIP_CERT
  ~/.m2/toolchains.xml`;
/** Beside a `bin`, any of these shows that the folder above is a toolchain. */
const PREFIX_PARTS = ['lib', 'lib64', 'libexec', 'pkg', 'versions', 'installs'];
/** `$NAME` is a variable, `~` the home folder and `%` its cache folder. */
function placesOf(list, home, env) {
    const caches = env.XDG_CACHE_HOME || (0,external_node_path_.join)(home, '.cache');
    return list
        .trim()
        .split(/\s+/)
        .flatMap((place) => {
        const [start = '', ...rest] = place.split('/');
        const variable = start.startsWith('$') ? start.slice(1) : undefined;
        const base = variable ? env[variable] : start === '~' ? home : caches;
        if (!base?.startsWith('/'))
            return [];
        return { path: [base, ...rest].join('/'), variable };
    });
}
/** The folder that a PATH entry's programs need, which may be just itself. */
function toolchainOf(entry, home) {
    const [top = ''] = (0,external_node_path_.relative)(home, entry).split('/');
    const isShared = ['.local', '.config', '.cache'].includes(top);
    if ((0,core_paths/* isWithin */.U)(entry, home) && top.startsWith('.') && !isShared) {
        return (0,external_node_path_.join)(home, top);
    }
    if (entry.endsWith('/node_modules/.bin'))
        return (0,external_node_path_.dirname)(entry);
    const above = (0,external_node_path_.dirname)(entry);
    const isPrefix = ['bin', 'sbin', 'shims'].includes((0,external_node_path_.basename)(entry)) &&
        above !== (0,external_node_path_.join)(home, '.local') &&
        (0,programs/* namesIn */.wX)(above).some((name) => PREFIX_PARTS.includes(name));
    return isPrefix ? above : entry;
}
/** What the runner's PATH and usual variables point to. Some may not exist. */
function toolsOf(home, env, isSystem) {
    const entries = (0,programs/* searchPath */.oe)(env).filter((entry) => !isSystem(entry));
    const toolchains = [
        // The entry itself is kept in case the folder above is too wide to show.
        ...entries.flatMap((path) => [{ path: toolchainOf(path, home) }, { path }]),
        ...placesOf(TOOLCHAINS, home, env),
    ];
    return [
        ...toolchains.map((place) => ({ ...place, kind: 'toolchain' })),
        ...placesOf(FILES, home, env).map((it) => ({ ...it, kind: 'file' })),
        ...CACHES.flatMap(([program, kind, places]) => placesOf(places, home, env)
            .slice(0, 1)
            .map((place) => ({ ...place, kind, program }))),
    ];
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/plan/survey.js








const SYSTEM = `
  /usr /bin /sbin /lib /lib32 /lib64 /libx32 /etc /opt /sys /snap /nix /gnu
  /var/lib/dpkg /var/lib/apt /var/lib/rpm /var/lib/alternatives /var/lib/gems
  /var/lib/ca-certificates /var/lib/ghc /var/lib/php /var/lib/texmf
  /var/cache/fontconfig`
    .trim()
    .split(/\s+/);
/** Never shown as part of `/`. */
const SPECIAL = ['proc', 'dev', 'sys', 'run', 'tmp'];
function withinAny(path, folders) {
    return folders.some((folder) => (0,core_paths/* isWithin */.U)(path, folder));
}
/** Drops each path that another one holds. */
function survey_outermost(paths) {
    return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && (0,core_paths/* isWithin */.U)(path, other)));
}
class Surveyor {
    request;
    resolve = (0,real_path/* pathResolver */.cd)();
    links = new Map();
    warnings = [];
    pathFolders;
    workspace;
    home;
    /** A link in one of these may be a step's work, and leads nowhere for us. */
    untrusted;
    reserved;
    credentials;
    constructor(request) {
        this.request = request;
        const { runnerEnv: env, hidden, storage, writable } = request;
        this.workspace = this.reach(request.workspace).path;
        if (this.workspace === '/') {
            throw new errors/* UserError */.yo('The workspace cannot be /, since nothing would be outside it.', "Run stepfence in a project's folder, or name one with --workspace.");
        }
        const home = env.HOME?.startsWith('/') ? env.HOME : (0,external_node_os_.homedir)();
        this.home = this.reach(home === '/' ? '/home/stepfence' : home).path;
        this.untrusted = [
            this.workspace,
            ...writable.map((path) => this.resolve(path).path),
        ];
        this.reserved = [storage, ...hidden, ...runnerPaths(this.home, env)].map(this.resolve);
        this.credentials = credentialPaths(this.home, env).map((path) => 
        // Most are missing, and this is the quickest way to learn it.
        (0,external_node_fs_.existsSync)(path) ? this.resolve(path) : { path, links: [] });
    }
    /** Resolves a path that the step must find under the same name. */
    reach(path) {
        const real = this.resolve(path);
        for (const link of real.links)
            this.links.set(link.path, link);
        return real;
    }
    plantedLink({ links, path }) {
        return links.find((link) => this.untrusted.some((folder) => (0,core_paths/* isWithin */.U)(link.path, folder) && !(0,core_paths/* isWithin */.U)(path, folder)));
    }
    /** A workspace may lie in a hidden folder, and is then a clearing in it. */
    isAmong(path, places) {
        const isInWorkspace = (0,core_paths/* isWithin */.U)(path, this.workspace);
        return places.some((place) => (0,core_paths/* isWithin */.U)(path, place.path) &&
            !(isInWorkspace && (0,core_paths/* isWithin */.U)(this.workspace, place.path)));
    }
    ownFolders() {
        const { RUNNER_TEMP, TMPDIR } = this.request.runnerEnv;
        const named = {
            tmpdir: TMPDIR,
            'runner-temp': RUNNER_TEMP,
            'var-tmp': '/var/tmp',
            tmp: '/tmp',
        };
        const folders = Object.entries(named).flatMap(([name, path]) => path?.startsWith('/') ? [[name, this.reach(path).path]] : []);
        return { ...Object.fromEntries(folders), home: this.home };
    }
    granted(paths, key) {
        const everything = () => (0,programs/* namesIn */.wX)('/')
            .filter((name) => !SPECIAL.includes(name))
            .map((name) => `/${name}`)
            .filter((path) => !this.isAmong(path, this.reserved));
        return paths
            .flatMap((path) => this.resolve(path).path === '/' ? everything() : path)
            .flatMap((path) => {
            const real = this.reach(path);
            this.checkGrant(path, real, key);
            if (!this.isAmong(real.path, this.credentials))
                return real;
            this.warnings.push(`${path} is ${key}, but holds credentials: the real one stays hidden.`);
            return [];
        });
    }
    checkGrant(path, real, key) {
        const link = this.plantedLink(real);
        if (link) {
            throw new errors/* UserError */.yo(`${path} cannot be made ${key}: ${link.path} is a link that a step could have made.`, `Name the real path, ${real.path}, if that is what you mean.`);
        }
        const { RUNNER_TEMP } = this.request.runnerEnv;
        if (this.isAmong(real.path, this.reserved) ||
            (0,core_paths/* isWithin */.U)(real.path, '/proc') ||
            real.path === '/dev' ||
            real.stats?.isSocket() ||
            real.stats?.isBlockDevice() ||
            (RUNNER_TEMP && real.path === this.resolve(RUNNER_TEMP).path)) {
            throw new errors/* UserError */.yo(`${path} cannot be made ${key}: it is the runner's, stepfence's or the kernel's own.`, 'Use another path, or do this in an unguarded step.');
        }
    }
    /** In a job a cache must exist afterwards, or the step that saves it fails. */
    isCacheWanted({ program }) {
        const { runnerEnv: env, fillsCaches } = this.request;
        if (!program || !(fillsCaches || env.GITHUB_ACTIONS === 'true'))
            return false;
        this.pathFolders ??= (0,programs/* searchPath */.oe)(env);
        return this.pathFolders.some((it) => (0,external_node_fs_.existsSync)(`${it}/${program}`));
    }
    tools(own, system) {
        const { runnerEnv: env } = this.request;
        // /opt is where toolchains go. The rest of the system stays read-only.
        const fixed = system.filter((folder) => folder !== '/opt');
        const isSystem = (path) => withinAny(this.resolve(path).path, fixed);
        const concealed = [...this.reserved, ...this.credentials].filter(({ stats }) => stats);
        const closed = [...fixed, this.workspace, '/proc', '/dev'];
        const tooWide = [...own, '/opt'];
        const found = toolsOf(this.home, env, isSystem).filter((tool) => (0,external_node_fs_.existsSync)(tool.path) || this.isCacheWanted(tool));
        return found.flatMap((tool) => {
            const real = this.resolve(tool.path);
            const { path, stats } = real;
            const fits = tool.kind === 'file' ? stats : stats?.isDirectory();
            const isShown = (fits || (!stats && tool.program)) &&
                !withinAny(path, closed) &&
                !tooWide.some((folder) => (0,core_paths/* isWithin */.U)(folder, path)) &&
                !this.plantedLink(real) &&
                !this.isAmong(path, concealed) &&
                (fits || (0,programs/* mayAccess */.Sg)((0,real_path/* nearestExisting */.Iv)(path), external_node_fs_.constants.W_OK));
            if (!isShown)
                return [];
            if (!stats)
                (0,external_node_fs_.mkdirSync)(path, { recursive: true });
            return { ...tool, path: this.reach(tool.path).path };
        });
    }
    hidden() {
        const sockets = socketPaths(this.workspace)
            .map(this.resolve)
            .filter(({ stats }) => stats?.isSocket());
        return [...this.reserved, ...this.credentials, ...sockets].flatMap(({ path, stats }) => {
            if (!stats || path === this.workspace)
                return [];
            if (stats.isDirectory())
                return [{ path, kind: 'folder' }];
            return [{ path, kind: stats.isSocket() ? 'socket' : 'file' }];
        });
    }
    survey() {
        const { disk, exchange, cwd, workspaceIsWritable, fillsCaches } = this.request;
        const pathsOf = (places) => places.map(({ path }) => path);
        const isDevice = ({ stats }) => stats?.isCharacterDevice() === true;
        const existing = (places) => [
            ...new Set(pathsOf(places.filter((it) => it.stats && !isDevice(it)))),
        ];
        const own = this.ownFolders();
        const system = survey_outermost(existing(SYSTEM.filter(external_node_fs_.existsSync).map((path) => this.reach(path))));
        const readable = this.granted([...this.request.readable, ...(disk === 'whole' ? [own.home] : [])], 'readable');
        const writable = this.granted(this.request.writable, 'writable');
        const whole = this.granted(disk === 'whole' ? ['/'] : [], 'writable');
        this.reach(cwd);
        return {
            workspace: this.workspace,
            workspaceIsWritable,
            whole: survey_outermost(existing(whole)),
            own,
            homeHoldsMounts: (0,real_path/* holdsMounts */.pn)(own.home),
            system,
            programFolders: existing(programs/* SYSTEM_PATH */.sg.map(this.resolve)),
            tools: this.tools(Object.values(own), system),
            fillsCaches,
            readable: existing(readable),
            writable: existing(writable),
            missing: survey_outermost(pathsOf(writable.filter(({ stats }) => !stats))),
            devices: pathsOf(writable.filter(isDevice)),
            exchange: exchange && this.reach(exchange).path,
            hidden: this.hidden(),
            links: [...this.links.values()],
            warnings: this.warnings,
        };
    }
}
/** Looks at the disk once, so that the plans can be made from plain data. */
function surveyOf(request) {
    return new Surveyor(request).survey();
}

// EXTERNAL MODULE: ./.cache/compiled/sandbox/shell.js
var sandbox_shell = __webpack_require__(572);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/storage.js
var sandbox_storage = __webpack_require__(8479);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/supervise.js + 1 modules
var supervise = __webpack_require__(3035);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/confined.js













const KILLED = 137;
function scriptEnvironment(env, enclosure) {
    return {
        // Root without capabilities cannot give files away, which tar would try.
        ...(process.getuid?.() === 0 && { TAR_OPTIONS: '--no-same-owner' }),
        ...env,
        ...enclosure.env,
        XDG_RUNTIME_DIR: undefined,
        PATH: `${enclosure.gateBin}:${env.PATH ?? programs/* SYSTEM_PATH */.sg.join(':')}`,
    };
}
function warningsOf(status, lastWords) {
    const left = [...new Set(status.left)].join(', ');
    const ranOutOfFiles = status.exitCode !== 0 && /too many open files/i.test(lastWords);
    return [
        ...status.withoutOverlay.map((path) => `The toolchains and caches in ${path} were read-only: no overlay works where the step's files are kept.`),
        ...(left ? [`Ended what the step left running: ${left}.`] : []),
        ...(ranOutOfFiles
            ? ['To let the step open more files, raise `limits.open-files`.']
            : []),
    ];
}
function failureOf({ failure, hasStarted }) {
    const Failure = hasStarted ? errors/* UserError */.yo : errors/* SetupError */.w3;
    if (!failure) {
        return new Failure("The sandbox's launcher was killed, and the step with it.", 'Check that the machine has not run out of memory.');
    }
    return new Failure(`The sandbox failed: ${failure}.`, /Symbolic link loop|Not a directory/.test(failure)
        ? 'An earlier step put a link or a file in the way: do not replace that path.'
        : 'Run `stepfence doctor` to see what this machine gives.');
}
async function runEnclosed(ground, enclosure) {
    const { request, survey, launcher } = ground;
    const shell = (0,sandbox_shell/* shellFor */.E)(request, scriptEnvironment(request.env, enclosure));
    const plan = [...enclosure.plan, ...(0,plan_process/* processInstructions */.v)(request, shell)];
    const stepWritable = [
        survey.workspace,
        ground.storage,
        ...survey.writable,
        ...survey.missing,
    ];
    let service;
    const running = (0,sandbox_launcher/* launch */.ql)({
        launcher,
        way: request.sandbox.way,
        plan,
        stdin: request.stdin,
        serve: (sockets) => {
            service = serveNetwork(sockets, request.network, request.runnerEnv);
        },
    });
    // The rest is made ready while the launcher mounts.
    const supervisor = new supervise/* Supervisor */.D(request, running.child, running.signal);
    let gate;
    let unready;
    try {
        const site = { ...enclosure.gate, request, launcher, stepWritable };
        gate = (0,server/* openGate */.G)(ground.gateFolder, site, () => supervisor.stop());
        running.start();
    }
    catch (error) {
        unready = error;
        supervisor.stop();
    }
    const status = await running.status;
    supervisor.close();
    const gateWarnings = (await gate?.close()) ?? [];
    const served = await service?.close();
    if (!gate)
        throw unready;
    const exitCode = status.exitCode ?? (supervisor.hasSignalled ? KILLED : undefined);
    if (status.failure || exitCode === undefined)
        throw failureOf(status);
    return {
        exitCode,
        limit: status.limit ?? supervisor.limit,
        network: { reached: served?.reached ?? [], refused: served?.refused ?? [] },
        warnings: [
            ...survey.warnings,
            ...warningsOf(status, supervisor.lastWords()),
            ...gateWarnings,
            ...(served?.warnings ?? []),
        ],
    };
}
async function enclose(ground) {
    if (ground.request.sandbox.tier === 'isolated')
        return encloseIsolated(ground);
    const { encloseRestricted } = await __webpack_require__.e(/* import() */ 997).then(__webpack_require__.bind(__webpack_require__, 4997));
    return encloseRestricted(ground);
}
/** Runs a script under the launcher: the `isolated` and `restricted` tiers. */
async function runConfined(request) {
    const installed = external_node_fs_.realpathSync.native((0,sandbox_launcher/* requireLauncher */.k7)(request.sandbox.launcher));
    (0,external_node_fs_.mkdirSync)(request.storage, { recursive: true, mode: 0o700 });
    const storage = external_node_fs_.realpathSync.native(request.storage);
    const runFolder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(storage, 'run-'));
    try {
        const gateFolder = (0,external_node_path_.join)(runFolder, 'gate');
        (0,external_node_fs_.mkdirSync)(gateFolder);
        const ground = {
            request,
            survey: surveyOf(request),
            storage,
            runFolder,
            gateFolder,
            launcher: (0,sandbox_launcher/* runnableLauncher */.YN)(installed, () => runFolder),
        };
        const enclosure = await enclose(ground);
        const outcome = await runEnclosed(ground, enclosure).catch((error) => {
            enclosure.finish();
            throw error;
        });
        return {
            ...outcome,
            warnings: [...outcome.warnings, ...enclosure.finish()],
        };
    }
    finally {
        (0,sandbox_storage/* removeStorage */.O)(request.sandbox, runFolder);
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/run.js



const NEVER_STARTED = {
    exitCode: 137,
    limit: null,
    network: { reached: [], refused: [] },
    warnings: [],
};
async function runInTier(request) {
    if (request.sandbox.tier !== 'none')
        return runConfined(request);
    const { runUnconfined } = await __webpack_require__.e(/* import() */ 755).then(__webpack_require__.bind(__webpack_require__, 4755));
    return runUnconfined(request);
}
/** Runs a script to its end. Throws a UserError if it cannot be started. */
async function runSandboxed(request) {
    if (request.abort?.aborted)
        return NEVER_STARTED;
    if (!(0,external_node_fs_.statSync)(request.cwd, { throwIfNoEntry: false })?.isDirectory()) {
        throw new errors/* UserError */.yo(`The working directory ${request.cwd} does not exist.`, 'Make it in an earlier step, or name another.');
    }
    try {
        return await runInTier(request);
    }
    catch (error) {
        if (!['ENOSPC', 'EDQUOT'].includes((0,errors/* codeOf */.$N)(error) ?? ''))
            throw error;
        throw new errors/* UserError */.yo(`The disk is full (${(0,errors/* messageOf */.bD)(error)}).`, 'Free some space, and run the step again.');
    }
}


/***/ }),

/***/ 4630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ writeFailure),
/* harmony export */   X6: () => (/* binding */ COMMAND_FILE_VARIABLES),
/* harmony export */   bx: () => (/* binding */ openCommandFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2577);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8025);
/* harmony import */ var _pairs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3400);
/* harmony import */ var _step_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9410);






/** The last three exist so that writing to them works. Nothing reads them. */
const COMMAND_FILE_VARIABLES = [
    'GITHUB_OUTPUT',
    'GITHUB_ENV',
    'GITHUB_PATH',
    'GITHUB_STEP_SUMMARY',
    'GITHUB_STATE',
    'GITHUB_ARTIFACTS',
    'GITHUB_ARTIFACTS_LIST',
];
const MAX_FILE_BYTES = 16 * 1024 * 1024;
/** Linux starts no program whose environment has a longer entry. */
const MAX_VARIABLE_BYTES = 128 * 1024 - 1;
/** Makes a step's own command files in `folder`, which only it may write. */
function openCommandFiles(folder) {
    const env = Object.fromEntries(COMMAND_FILE_VARIABLES.map((name) => [name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)]));
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        for (const path of Object.values(env)) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, '', { flag: 'wx' });
        }
    }
    catch (error) {
        throw writeFailure(`The command files in ${folder}`, error);
    }
    return { env, read: (secrets = []) => readCommandFiles(folder, secrets) };
}
function writeFailure(what, error) {
    const code = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error);
    return code === 'ENOSPC' || code === 'EDQUOT'
        ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${what} cannot be written: the disk is full.`, 'Free some space and run the step again.')
        : new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${what} cannot be written (${code}).`, 'Check that the folder exists and that this account can write to it.');
}
function readCommandFiles(folder, secrets) {
    const mask = (text) => (0,_masking_js__WEBPACK_IMPORTED_MODULE_3__/* .maskSecrets */ .Q)(text, secrets);
    const textOf = (name) => new TextDecoder().decode((0,_step_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readStepFile */ .P)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), MAX_FILE_BYTES));
    const pairsOf = (name) => (0,_pairs_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePairs */ .x)(textOf(name), name).map(([key, text]) => [mask(key), mask(text)]);
    const env = pairsOf('GITHUB_ENV');
    const path = mask(textOf('GITHUB_PATH'))
        .split(/[\r\n]/)
        .filter(Boolean);
    for (const pair of env)
        checkVariable(pair.join('='), 'GITHUB_ENV');
    checkVariable(path.join(':'), 'GITHUB_PATH');
    const summary = mask(textOf('GITHUB_STEP_SUMMARY'));
    return { outputs: pairsOf('GITHUB_OUTPUT'), env, path, summary };
}
/** Such a variable would keep every later step from starting. */
function checkVariable(text, file) {
    if (text.includes('\0') || Buffer.byteLength(text) > MAX_VARIABLE_BYTES) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${file} sets a value that no environment can hold: it has a NUL byte, or is over 128 KiB.`, 'Pass such data in a file.');
    }
}


/***/ }),

/***/ 3668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ filterEnvironment)
/* harmony export */ });
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(319);
/* harmony import */ var _command_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4630);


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
function isPlumbing(name) {
    return name.startsWith('STEPFENCE_') || _command_files_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_FILE_VARIABLES */ .X6.includes(name);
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
    const local = LOCAL_URL.exec(value);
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

/***/ 8025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ maskingStage),
/* harmony export */   Q: () => (/* binding */ maskSecrets)
/* harmony export */ });
const MASK = '***';
/** Shorter fragments, such as a lone brace, would mask ordinary output. */
const MIN_FRAGMENT_LENGTH = 6;
const BASE64_LINE = /.{1,76}/g;
const XML_ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '"': '&quot;',
    "'": '&apos;',
};
function maskSecrets(text, secrets) {
    if (secrets.length === 0)
        return text;
    const masked = maskingStage(secrets)(bytesOf(text), true);
    return Buffer.from(masked, 'latin1').toString();
}
/** Keeps back only an ending that could still grow into a secret. */
function maskingStage(secrets) {
    const forms = [...new Set(secrets.flatMap(formsOf))].map(bytesOf);
    let held = '';
    /** How much of `held` lies under a mask that is already out. */
    let covered = 0;
    return (next, last) => {
        const text = held + next;
        const cut = last ? text.length : undecidedFrom(text, forms);
        let output = '';
        let cursor = covered;
        for (const [start, end] of occurrences(text, forms)) {
            if (start >= cut)
                break;
            if (start >= cursor)
                output += text.slice(cursor, start) + MASK;
            cursor = Math.max(cursor, end);
        }
        held = text.slice(cut);
        covered = Math.max(0, cursor - cut);
        return output + text.slice(cursor, cut);
    };
}
function bytesOf(text) {
    return Buffer.from(text).toString('latin1');
}
function formsOf(secret) {
    const core = secret.trim();
    if (core === '')
        return [];
    const bytes = Buffer.from(core);
    const hex = bytes.toString('hex');
    const fragments = [
        ...core.split(/[\r\n]/).map((line) => line.trim()),
        JSON.stringify(core).slice(1, -1),
        encodeURIComponent(bytes.toString()),
        new URLSearchParams({ '': core }).toString().slice(1),
        core.replace(/[&<>"']/g, (mark) => XML_ENTITIES[mark] ?? mark),
        core.replaceAll("'", "'\\''"),
        hex,
        hex.toUpperCase(),
        ...(bytes.toString('base64').match(BASE64_LINE) ?? []),
        ...[0, 1, 2].flatMap((offset) => base64Within(bytes, offset)),
    ];
    return [core, ...fragments.filter((f) => f.length >= MIN_FRAGMENT_LENGTH)];
}
/** The digits that `bytes` alone decide, `offset` bytes into a longer text. */
function base64Within(bytes, offset) {
    const shifted = Buffer.concat([Buffer.alloc(offset), bytes]);
    const start = Math.ceil((offset * 8) / 6);
    const end = Math.floor((shifted.length * 8) / 6);
    return ['base64', 'base64url'].flatMap((encoding) => {
        const digits = shifted.toString(encoding).slice(start, end);
        return [digits, ...(offset === 0 ? (digits.match(BASE64_LINE) ?? []) : [])];
    });
}
function occurrences(text, forms) {
    const found = [];
    for (const form of forms) {
        let at = text.indexOf(form);
        for (; at >= 0; at = text.indexOf(form, at + 1)) {
            found.push([at, at + form.length]);
        }
    }
    return found.sort(([a], [b]) => a - b);
}
function undecidedFrom(text, forms) {
    let cut = text.length;
    for (const form of forms) {
        const first = form.charAt(0);
        let at = text.indexOf(first, text.length - form.length + 1);
        for (; at >= 0 && at < cut; at = text.indexOf(first, at + 1)) {
            if (form.startsWith(text.slice(at)))
                cut = at;
        }
    }
    return cut;
}


/***/ }),

/***/ 3400:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ formatPairs),
/* harmony export */   x: () => (/* binding */ parsePairs)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2577);


// The runner would read such a name back as another: it drops a byte order
// mark, and a final `<` joins the `<<` that follows.
const AMBIGUOUS_NAME = /^$|[\p{Cc}\p{Cf}]|<$/u;
/** Reads `name=value` and `name<<DELIMITER` as the runner does. */
function parsePairs(text, file) {
    const lines = text.split(process.platform === 'win32' ? /\r?\n/ : '\n');
    const pairs = [];
    for (let index = 0; index < lines.length; index++) {
        const line = lines[index];
        if (!line)
            continue;
        const separator = /=|<</.exec(line);
        if (!separator)
            throw malformed(file, index, 'it has no "=" and no "<<"');
        const name = line.slice(0, separator.index);
        const rest = line.slice(separator.index + separator[0].length);
        if (AMBIGUOUS_NAME.test(name)) {
            throw malformed(file, index, 'it has no usable name');
        }
        if (separator[0] === '=') {
            pairs.push([name, rest]);
            continue;
        }
        const end = rest === '' ? -1 : lines.indexOf(rest, index + 1);
        if (end < 0)
            throw malformed(file, index, 'no line closes its delimiter');
        pairs.push([name, lines.slice(index + 1, end).join('\n')]);
        index = end;
    }
    return pairs;
}
/** No value can end early, since its writer never saw the delimiter. */
function formatPairs(pairs) {
    return pairs
        .map(([name, value]) => {
        if (!/[\r\n]/.test(value))
            return `${name}=${value}\n`;
        const delimiter = `stepfence-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        return `${name}<<${delimiter}\n${value}\n${delimiter}\n`;
    })
        .join('');
}
// The line itself is not shown: it may be part of a secret.
function malformed(file, index, why) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Line ${index + 1} of ${file} is malformed: ${why}.`, 'Write NAME=VALUE, or NAME<<DELIMITER, the value, and the delimiter on a line of its own.');
}


/***/ }),

/***/ 572:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ shellFor),
/* harmony export */   R: () => (/* binding */ SCRIPT_FD)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2577);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(796);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2133);




/** native/script.c uses the same number. */
const SCRIPT_FD = 9;
const IS_WINDOWS = process.platform === 'win32';
const TEXT = 'STEPFENCE_TEXT';
/**
 * The text comes from memory, so that no file can change after it was judged,
 * and is in no argument, where `ps` would show it and `pkill -f` match it.
 * BASH_SOURCE can be set only through the environment. All this is on one
 * line, so that the script's line numbers hold.
 */
const PRELUDE = [
    'declare -a +x BASH_SOURCE || :',
    // Git's bash inherits no extra descriptor, and gets the variable instead.
    ...(IS_WINDOWS
        ? []
        : [
            `LC_ALL=C IFS= read -rd '' -u ${SCRIPT_FD} ${TEXT} || :`,
            `exec ${SCRIPT_FD}<&-`,
        ]),
    `eval "unset ${TEXT}; $${TEXT}"`,
].join('; ');
function findBash({ runnerEnv, workspace }) {
    const folders = (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .searchPath */ .oe)(runnerEnv).filter((it) => !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .U)(it, workspace));
    const bash = IS_WINDOWS
        ? (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)('bash.exe', [
            // Windows' own bash.exe starts WSL.
            ...folders.filter((it) => !/\\(System32|WindowsApps)$/i.test(it)),
            (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runnerEnv.ProgramFiles ?? 'C:\\Program Files', 'Git', 'bin'),
        ])
        : (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)('bash', folders);
    if (bash)
        return bash;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('There is no bash on PATH, and scripts run under bash.', 'Install bash, or add its folder to PATH.');
}
function shellFor(request, env) {
    const name = request.scriptPath ?? 'script';
    // bash skips NUL bytes in a script, whereas `read` would stop at one.
    const text = Buffer.from(request.script.filter((byte) => byte !== 0));
    const options = ['--noprofile', '--norc', '-eo', 'pipefail'];
    return {
        argv: [findBash(request), ...options, '-c', PRELUDE, name],
        env: {
            ...env,
            PWD: request.cwd,
            BASH_SOURCE: name,
            ...(IS_WINDOWS && { [TEXT]: text.toString() }),
        },
        text,
    };
}


/***/ }),

/***/ 8479:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ removeStorage)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2577);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2133);




const FOLDER = node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_DIRECTORY | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NOFOLLOW;
const MOST_CLOSING = 64;
let closing = 0;
/**
 * Freeing a folder can wait on the disk, and happens when it is last closed. So
 * the closes go to other threads, where those waits overlap.
 */
function closeSoon(fd) {
    if (closing === MOST_CLOSING)
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(fd);
    closing++;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.close)(fd, () => closing--);
}
// Not `rmSync`, which stops at a read-only folder such as Go's module cache.
// Paths are latin1, which carries any bytes: a file's name need not be text.
function removeFolder(path) {
    const folder = Buffer.from(path, 'latin1');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(folder, 0o700);
    const options = { withFileTypes: true, encoding: 'latin1' };
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder, options)) {
        const inner = `${path}/${entry.name}`;
        if (entry.isDirectory())
            removeFolder(inner);
        else
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.unlinkSync)(Buffer.from(inner, 'latin1'));
    }
    const held = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(folder, FOLDER);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync)(folder);
    }
    finally {
        closeSoon(held);
    }
}
/** Removes a folder that steps have written in. None may still be running. */
function removeStorage(sandbox, storage) {
    try {
        removeFolder(Buffer.from(storage).toString('latin1'));
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT')
            return;
        // Under sudo an overlay keeps root's folders as root's. `rm` also copes
        // with a tree that is deeper than a path can be long.
        const remove = ['/bin/rm', '-rf', '--', storage];
        const sudo = sandbox.way === 'sudo' && (0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .findSudo */ .dV)();
        const [program = '', ...args] = sudo ? [sudo, '-n', ...remove] : remove;
        if ((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(program, args, { stdio: 'ignore' }).status === 0)
            return;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${storage} could not be removed (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}).`, 'Remove it by hand.');
    }
}


/***/ }),

/***/ 3035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ Supervisor)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/garbage.js
const BYTES_BETWEEN_COLLECTIONS = 4 * 1024 * 1024;
let collector;
let uncollected = 0;
async function loadCollector() {
    const [v8, vm] = await Promise.all([Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 8877, 19)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 714, 19))]);
    v8.setFlagsFromString('--expose-gc');
    return vm.runInNewContext('gc');
}
/**
 * Each read makes a new buffer, and V8 lets dead ones pile up until they have
 * doubled this process's memory. So a flood of output is swept as it passes.
 */
function noteGarbage(bytes) {
    uncollected += bytes;
    if (uncollected < BYTES_BETWEEN_COLLECTIONS)
        return;
    uncollected = 0;
    collector ??= loadCollector();
    void collector.then((collect) => collect({ type: 'minor' }));
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/supervise.js


const { SIGINT, SIGTERM, SIGKILL } = external_node_os_.constants.signals;
const LONGEST_TIMER = 2 ** 31 - 1;
/** The runner kills us 2.5 s after its SIGTERM, and .git must be put right first. */
const TERM_GRACE_MS = 2000;
const TAIL_BYTES = 4096;
/**
 * What is the same in every tier: carrying the output, counting it and the
 * time, and passing on signals.
 */
class Supervisor {
    child;
    send;
    limit = null;
    hasSignalled = false;
    allowance;
    holdsBack = true;
    tails = new Map();
    undo = [];
    constructor(request, child, send) {
        this.child = child;
        this.send = send;
        const { limits, stdout, stderr, abort } = request;
        this.allowance = limits.output;
        this.carry(child.stdout, stdout);
        this.carry(child.stderr, stderr === 'stdout' ? stdout : stderr);
        const milliseconds = Math.min(limits.time * 1000, LONGEST_TIMER);
        this.after(milliseconds, () => this.stop('time'));
        if (request.forwardsSignals) {
            this.listen(process, 'SIGINT', () => this.signal(SIGINT));
            this.listen(process, 'SIGTERM', () => {
                this.signal(SIGTERM);
                this.after(TERM_GRACE_MS, () => this.stop());
            });
        }
        const onAbort = () => this.stop();
        abort?.addEventListener('abort', onAbort);
        this.undo.push(() => abort?.removeEventListener('abort', onAbort));
        if (abort?.aborted)
            this.stop();
    }
    /** Ends the whole tree. */
    stop(limit) {
        this.limit ??= limit ?? null;
        this.signal(SIGKILL);
        this.flush();
    }
    /** Takes what is left in the pipes, even if its reader has stalled. */
    flush() {
        this.holdsBack = false;
        this.child.stdout?.resume();
        this.child.stderr?.resume();
    }
    /** The last that the script printed on each stream. */
    lastWords() {
        return [...this.tails.values()].join('\n');
    }
    close() {
        for (const undo of this.undo)
            undo();
    }
    signal(number) {
        this.hasSignalled = true;
        this.send(number);
    }
    after(milliseconds, act) {
        const timer = setTimeout(act, milliseconds);
        this.undo.push(() => clearTimeout(timer));
    }
    listen(emitter, event, listener) {
        emitter.on(event, listener);
        this.undo.push(() => emitter.off(event, listener));
    }
    carry(source, target) {
        if (!source)
            return;
        this.listen(target, 'drain', () => source.resume());
        // The script then gets SIGPIPE, as it would outside.
        this.listen(target, 'error', () => source.destroy());
        source.on('error', () => undefined);
        source.on('data', (chunk) => {
            const allowed = chunk.subarray(0, this.allowance);
            this.allowance -= allowed.length;
            noteGarbage(chunk.length);
            if (allowed.length > 0) {
                this.tails.set(source, allowed.subarray(-TAIL_BYTES));
                if (!target.write(allowed) && this.holdsBack)
                    source.pause();
            }
            if (allowed.length < chunk.length && !this.limit)
                this.stop('output');
        });
    }
}


/***/ })

};
;