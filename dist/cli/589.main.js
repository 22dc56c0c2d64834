"use strict";
exports.id = 589;
exports.ids = [589,343];
exports.modules = {

/***/ 6343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ listFiles),
/* harmony export */   checkPaths: () => (/* binding */ checkPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2577);
/* harmony import */ var _scan_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3005);
/* harmony import */ var _step_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8317);
/* harmony import */ var _step_check_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2449);
/* harmony import */ var _step_workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4912);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6624);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8894);
/* harmony import */ var _repository_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5609);










const NOT_THE_PROJECTS = /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/;
function walk(root, folder = '') {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true })
        .filter(({ name }) => !NOT_THE_PROJECTS.test(name))
        .flatMap((entry) => {
        const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry.name);
        return entry.isDirectory() ? walk(root, path) : path;
    });
}
/** The files below a folder, less those that git ignores. */
function listFiles(folder) {
    const listed = (0,_git_js__WEBPACK_IMPORTED_MODULE_7__/* .git */ .$Y)(folder, _git_js__WEBPACK_IMPORTED_MODULE_7__/* .LIST_FILES */ .TF);
    const names = 'output' in listed ? (0,_git_js__WEBPACK_IMPORTED_MODULE_7__/* .fieldsOf */ .Pf)(listed.output) : [];
    const own = names.filter((name) => !NOT_THE_PROJECTS.test(name));
    return [...new Set(own.length > 0 ? own : walk(folder))].sort();
}
function nameInReport({ workspace }, path) {
    return (0,_step_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .inWorkspace */ .ve)(workspace, path) ?? (0,_step_check_js__WEBPACK_IMPORTED_MODULE_4__/* .shellPath */ .G9)(path);
}
function checkFolder(guard, folder, cwd) {
    const isInside = (0,_step_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .inWorkspace */ .ve)(guard.workspace, folder) !== undefined;
    const root = isInside ? guard.workspace : folder;
    return listFiles(folder).flatMap((entry) => {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry);
        const [name, path] = [
            (0,_step_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .inWorkspace */ .ve)(root, absolute) ?? entry,
            nameInReport(guard, absolute),
        ];
        if ((0,_step_check_file_js__WEBPACK_IMPORTED_MODULE_5__/* .isIgnored */ .pi)(guard, path))
            return [];
        const bytes = (0,_repository_file_js__WEBPACK_IMPORTED_MODULE_8__/* .readListedFile */ .I)(root, name, (start) => (0,_scan_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(name, start) !== undefined);
        return bytes
            ? (0,_step_check_file_js__WEBPACK_IMPORTED_MODULE_5__/* .checkFile */ .vH)(guard, { path, content: bytes.toString(), cwd })
            : [];
    });
}
/** Another tool's YAML or JSON has no scripts to find, which is not an allow. */
function requireKnownFormat(name, path, content) {
    const kind = (0,_scan_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .assumedKind */ .hz)(path, content);
    const isEmpty = /^[\s{}]*$/.test(content.replace(/^#.*/gm, ''));
    if (kind === 'shell' || kind === 'makefile' || isEmpty)
        return;
    if ((0,_scan_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(path, content) || /\b(?:jobs|runs|scripts)['"]?\s*:/.test(content))
        return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} is not a workflow, an action or a package.json.`, 'Name one of those, a shell file or a Makefile.');
}
async function checkPath(guard, name, cwd) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(name).isDirectory()) {
            return checkFolder(guard, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(name), cwd);
        }
        const content = await (0,_read_js__WEBPACK_IMPORTED_MODULE_9__.readBounded)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(name));
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(name))), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(name));
        const path = nameInReport(guard, absolute);
        requireKnownFormat(name, path, content);
        return (0,_step_check_file_js__WEBPACK_IMPORTED_MODULE_5__/* .checkFile */ .vH)(guard, { path, content, cwd });
    }
    catch (error) {
        const isOfTheDisk = error instanceof Error && 'syscall' in error;
        throw isOfTheDisk ? (0,_repository_file_js__WEBPACK_IMPORTED_MODULE_8__/* .cannotRead */ .U)(name, error) : error;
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

/***/ 2589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(6311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/core/policy.js
var core_policy = __webpack_require__(348);
// EXTERNAL MODULE: ./.cache/compiled/core/redact.js
var redact = __webpack_require__(319);
// EXTERNAL MODULE: ./.cache/compiled/policy/load.js + 4 modules
var load = __webpack_require__(9378);
// EXTERNAL MODULE: ./.cache/compiled/report/log.js
var log = __webpack_require__(3451);
// EXTERNAL MODULE: ./.cache/compiled/step/workspace.js
var step_workspace = __webpack_require__(4912);
// EXTERNAL MODULE: ./.cache/compiled/cli/flags.js
var flags = __webpack_require__(7328);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.cache/compiled/cli/yes-no.js
var yes_no = __webpack_require__(8146);
;// CONCATENATED MODULE: ./.cache/compiled/cli/init/consent.js





/** With no flag and no terminal, the answer is no. */
async function consent_confirm(question, given) {
    if (given)
        return true;
    const hasTerminal = process.stdin.isTTY && process.stdout.isTTY;
    return hasTerminal ? (0,yes_no/* askYesNo */.S)(question, process.stdout) : false;
}
function nearestExisting(path) {
    return (0,external_node_fs_.existsSync)(path) ? path : nearestExisting((0,external_node_path_.dirname)(path));
}
/** Replaces a file whole, so that a failure leaves the old one. */
function writeOver(workspace, name, text) {
    const path = (0,external_node_path_.join)(workspace, name);
    const fresh = `${path}.${process.pid}.new`;
    if (!(0,step_workspace/* visiblePath */.ex)(workspace, nearestExisting((0,external_node_path_.dirname)(path)))) {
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
async function writeNew(workspace, name, text, force) {
    const path = (0,external_node_path_.join)(workspace, name);
    const existing = (0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(path)) && (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    if (existing && existing.isFile() && (0,external_node_fs_.readFileSync)(path, 'utf8') === text) {
        return `${name} is up to date.`;
    }
    if (existing && !(await consent_confirm(`Overwrite ${name}?`, force))) {
        return `Kept ${name}, which exists already. --force overwrites it.`;
    }
    writeOver(workspace, name, text);
    return `Wrote ${name}.`;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.cache/compiled/scan/expressions.js
var expressions = __webpack_require__(5209);
// EXTERNAL MODULE: ./.cache/compiled/scan/matrix.js
var matrix = __webpack_require__(4677);
// EXTERNAL MODULE: ./.cache/compiled/scan/shells.js
var shells = __webpack_require__(2231);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./.cache/compiled/core/approvals.js
var approvals = __webpack_require__(1004);
// EXTERNAL MODULE: ./.cache/compiled/core/id.js
var id = __webpack_require__(3975);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/runner/environment.js
var environment = __webpack_require__(3668);
// EXTERNAL MODULE: ./.cache/compiled/scan/kinds.js
var kinds = __webpack_require__(3005);
// EXTERNAL MODULE: ./.cache/compiled/step/check.js
var check = __webpack_require__(8317);
;// CONCATENATED MODULE: ./.cache/compiled/cli/init/obstacles.js










function guardFor(workspace, policy) {
    return {
        workspace,
        env: { HOME: (0,external_node_os_.homedir)() },
        policy,
        role: policy.defaultRole,
        strict: false,
        tier: 'isolated',
        scope: id/* LOCAL_SCOPE */.Xq,
        approvals: approvals/* NO_APPROVALS */.J,
    };
}
/** Why standing on the default branch would not be enough for a command. */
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
function scriptObstacle(guard, step) {
    const { readText } = (0,step_workspace/* viewOf */.du)(guard.workspace);
    for (const name of new Set(step.run?.match(/[\w./-]*[./][\w./-]+/g))) {
        const text = readText((0,external_node_path_.join)(guard.workspace, step.workingDirectory ?? '', name));
        if (text === undefined || (0,kinds/* kindOf */.I)(name, text) !== 'shell')
            continue;
        const stopped = (0,check/* concernsOf */.L9)(guard, { text, takesArguments: true }).find(({ rule, allowedByPolicy }) => !allowedByPolicy && /^(?:floor|network|system)\/(?!process)/.test(rule));
        if (stopped)
            return `the sandbox would stop ${name}, in which ${stopped.message}`;
    }
    return undefined;
}
/** Why a step would not pass unasked once it is guarded, if it would not. */
function stepObstacle(guard, job, step) {
    const secret = (0,environment/* filterEnvironment */._)(step.env, guard.role.env).withheld.find((name) => (0,expressions/* findExpressions */.zV)(step.env[name] ?? '').some(({ body }) => /\bsecrets\b|github\.token/.test(body)));
    if (secret)
        return `it is given the secret ${secret}, which needs a role that names its hosts`;
    const texts = new Set(job.legs
        .filter((leg) => ((0,shells/* systemOfLeg */.B7)(job, leg) ?? 'linux') === 'linux')
        .map((leg) => (0,expressions/* markExpressions */.jW)((0,expressions/* withMatrix */.Yf)(step.run ?? '', leg))));
    const obstacles = [...texts]
        .flatMap((text) => (0,check/* concernsOf */.L9)(guard, { text }))
        .map(obstacleOf);
    return obstacles.find(Boolean) ?? scriptObstacle(guard, step);
}

;// CONCATENATED MODULE: ./.cache/compiled/cli/init/yaml-edits.js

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
        const flow = (0,dist/* stringify */.As)({ [key]: value }, { ...options, collectionStyle: 'flow' });
        const text = map.flow
            ? `${flow.trim().slice(1, -1).trim()}${next ? ', ' : ''}`
            : (0,dist/* stringify */.As)({ [key]: value }, options).replaceAll('\n', this.lineEnd + this.indentAt(start));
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
        const text = (0,dist/* stringify */.As)(value, {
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

;// CONCATENATED MODULE: ./.cache/compiled/cli/init/guard-workflow.js






const SHELL = 'stepfence {0}';
const PLAIN_SHELLS = [undefined, 'bash', 'sh'];
function defaultShell(node) {
    return node.getIn(['defaults', 'run', 'shell']);
}
/** The job's new default shell. Windows legs that use PowerShell keep it. */
function shellFor(job, current) {
    if (current !== undefined) {
        return PLAIN_SHELLS.includes(String(current)) ? SHELL : undefined;
    }
    const systems = job.legs.map((leg) => (0,shells/* systemOfLeg */.B7)(job, leg));
    if (!systems.includes('windows'))
        return SHELL;
    const [label] = (0,expressions/* findExpressions */.zV)(job.runsOn.join(' '));
    if (!label || systems.every((system) => system === 'windows'))
        return undefined;
    return `\${{ contains(${label.body}, 'windows') && 'pwsh' || '${SHELL}' }}`;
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
    const needed = {
        contents: held.contents === 'write' ? 'write' : 'read',
        'pull-requests': 'write',
    };
    if (held.contents === needed.contents && held['pull-requests'] === 'write')
        return;
    edits.set(node, { permissions: { ...held, ...needed } }, 'steps');
}
function runsOnWindows(job, step) {
    return job.legs.some((leg) => (0,shells/* systemOfLeg */.B7)(job, leg) === 'windows' &&
        !(0,matrix/* isSkipped */.J)(step.condition, leg, 'windows'));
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
        .map((step, index) => ({ step, map: node.getIn(['steps', index]) }))
        .filter(({ step }) => step.run !== undefined && PLAIN_SHELLS.includes(step.shell))
        .map((each) => ({ ...each, obstacle: stepObstacle(guard, job, each.step) }));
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
    const root = (0,dist/* parseDocument */.Tp)(text).contents;
    const edits = new YamlEdits(text);
    const notes = [];
    const guard = guardFor(workspace, policy);
    const guarded = (0,dist/* isMap */.jh)(root)
        ? jobs.filter((job) => guardJob({ guard, action, edits, root, workflow, notes }, job))
        : [];
    const checks = guarded.map(({ id, name }) => name && !name.includes('${{') ? name : id);
    return { path, before: text, after: edits.result(), checks, notes };
}

// EXTERNAL MODULE: ./.cache/compiled/scan/workflow.js
var workflow = __webpack_require__(6945);
// EXTERNAL MODULE: ./.cache/compiled/cli/check/files.js
var check_files = __webpack_require__(6343);
// EXTERNAL MODULE: ./.cache/compiled/cli/check/repository-file.js
var repository_file = __webpack_require__(5609);
;// CONCATENATED MODULE: ./.cache/compiled/cli/init/survey.js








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
function forPullRequests(workflows) {
    const startedBy = (events) => workflows.filter(({ triggers }) => triggers.some((it) => events.includes(it)));
    const direct = startedBy(PULL_REQUEST_EVENTS);
    const chosen = new Set(direct.length > 0 ? direct : startedBy(['push']));
    // Iterating a Set also visits what is added meanwhile.
    for (const { jobs } of chosen) {
        workflows
            .filter(({ path }) => jobs.some(({ uses }) => uses === `./${path}`))
            .forEach((called) => chosen.add(called));
    }
    return [...chosen];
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
function surveyRepository(workspace) {
    const files = (0,check_files/* listFiles */.C)(workspace);
    const problems = [];
    const workflows = forPullRequests(readWorkflows(workspace, files, problems));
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
        systems: distinct(jobs.flatMap((job) => job.legs.flatMap((leg) => (0,shells/* systemOfLeg */.B7)(job, leg) ?? []))),
        hasDependabot: files.some((path) => /^\.github\/dependabot\.ya?ml$/.test(path)),
        problems,
    };
}

// EXTERNAL MODULE: ./.cache/compiled/report/advice.js
var advice = __webpack_require__(1125);
;// CONCATENATED MODULE: ./.cache/compiled/cli/init/texts.js


const RERUN_FILE = '.github/workflows/stepfence-rerun.yml';
const WHOLE_DISK_RISK = `The risk of \`disk: whole\`: a pull request's code can then read and change all
that the runner's account can, including the tools that later, unguarded steps
run with your secrets. Such a role can have no hosts. If steps need only a few
folders, \`readable\` and \`writable\` are safer.`;
function section(comment, key, items) {
    const values = items.map((item) => typeof item === 'number' ? item : (0,advice/* yamlText */.pS)(item));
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
function policyText(survey, action, wholeDisk) {
    const [repository, ref] = action.split('@');
    const schema = `https://raw.githubusercontent.com/${repository}/${ref}/schema/stepfence.schema.json`;
    const parts = [
        `# yaml-language-server: $schema=${schema}\n# The policy of stepfence. In Actions it is read from the default branch.\nversion: 1`,
        ...requirement(survey),
        ...(wholeDisk
            ? ["# Steps reach all that the runner's account does.\ndisk: whole"]
            : section('The registries that builds download from. Every guarded step may reach\n# them, and a host that accepts uploads can carry code out.', 'hosts', survey.hosts)),
        ...section("The service containers, on the runner's localhost.", 'ports', survey.ports),
        ...section('These look like credentials, but the workflows spell them out.', 'env', survey.env),
        ...(survey.hasDependabot
            ? [
                "# Dependabot's own pull requests need no approval, unless someone else pushes.\napproval:\n  trusted: ['dependabot[bot]']",
            ]
            : []),
    ];
    return `${parts.join('\n\n')}\n`;
}
function rerunText(action) {
    return `# Re-runs the failed jobs after an approval. It grants nothing by itself.
name: stepfence rerun
on:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
permissions: {}
jobs:
  rerun:
    if: contains(github.event.comment.body, '/stepfence approve')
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
`;
}
function newJob(action) {
    return `No workflow could be guarded. Add a job like this to one:

    test:
      runs-on: ubuntu-latest
      permissions: { contents: read, pull-requests: write }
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
        `Merge these files. ${core_policy/* DEFAULT_POLICY_FILE */.mY} and the rerun workflow take effect\n     once they are on the default branch. The pull request that adds them asks\n     about itself (guard/*): approve that, and re-run its jobs by hand.`,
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
function say(text) {
    process.stdout.write(`${(0,log/* withoutLegacyCommands */.Uy)((0,redact/* printable */.g$)((0,redact/* redact */.E$)(text)))}\n`);
}
function workspaceOf({ values, positionals }) {
    if (positionals.length > 0) {
        throw new errors/* UserError */.yo('`stepfence init` takes no argument.', 'Name another folder with --workspace.');
    }
    if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(values.action)) {
        throw new errors/* UserError */.yo(`--action cannot be "${values.action}".`, 'Write it as OWNER/REPOSITORY@REF.');
    }
    const workspace = (0,step_workspace/* findWorkspace */.pl)(values.workspace, process.env, process.cwd());
    if ((0,external_node_fs_.statSync)(workspace, { throwIfNoEntry: false })?.isDirectory())
        return workspace;
    throw new errors/* UserError */.yo(`The workspace ${workspace} is not a folder.`, 'Name an existing one with --workspace.');
}
async function agreesToWholeDisk(yes) {
    say(WHOLE_DISK_RISK);
    if (await consent_confirm('Use `disk: whole`?', yes))
        return;
    throw new errors/* UserError */.yo('Nothing was written, since `disk: whole` was not confirmed.', 'Leave --disk out, or add --yes to accept the risk.');
}
async function offerEdits(workspace, workflows, apply) {
    const edited = workflows.filter(({ before, after }) => before !== after);
    for (const { path, before, after } of edited) {
        say(`\nThis edit guards ${path}:\n`);
        const patch = createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, {
            context: 2,
            headerOptions: FILE_HEADERS_ONLY,
        });
        say(patch.replaceAll('\r\n', '\n').trimEnd());
    }
    const notes = workflows.flatMap(({ notes }) => notes);
    const heading = '\nLeft unguarded, and so unprotected from the code that they run:';
    if (notes.length > 0)
        say([heading, ...notes].join('\n  - '));
    if (edited.length === 0)
        return false;
    if (!(await consent_confirm('\nMake these edits?', apply)))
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
    const workspace = workspaceOf(parsed);
    if (disk === 'whole')
        await agreesToWholeDisk(yes);
    const survey = surveyRepository(workspace);
    const text = policyText(survey, action, disk === 'whole');
    const policy = (0,load.loadPolicy)(text, core_policy/* DEFAULT_POLICY_FILE */.mY);
    survey.problems.forEach(say);
    say(await writeNew(workspace, core_policy/* DEFAULT_POLICY_FILE */.mY, text, force));
    say(await writeNew(workspace, RERUN_FILE, rerunText(action), force));
    const workflows = survey.workflows.map((workflow) => guardWorkflow(workflow, { workspace, policy, action }));
    const editsRemain = await offerEdits(workspace, workflows, apply);
    const checks = workflows.flatMap(({ checks }) => checks);
    say(nextSteps({ action, checks, editsRemain }));
    return 0;
}


/***/ }),

/***/ 8146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ askYesNo)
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

/***/ 1125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ grantSentences),
/* harmony export */   Dx: () => (/* binding */ policyLine),
/* harmony export */   SM: () => (/* binding */ remedyOf),
/* harmony export */   pS: () => (/* binding */ yamlText)
/* harmony export */ });
/* unused harmony export grantPhrases */
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6931);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(319);
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(742);
/* harmony import */ var _judge_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6637);
/* harmony import */ var _policy_rule_audit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1097);
/* harmony import */ var _shell_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9803);






/** A longer line would be cut where it is shown. */
const LONGEST_LINE = 1000;
function showHosts(hosts) {
    return hosts
        .map((host) => ((0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isHostSet */ .D7)(host) ? `the ${host} hosts` : (0,_core_word_js__WEBPACK_IMPORTED_MODULE_4__/* .showWord */ .aY)(host)))
        .join(', ');
}
/** One phrase for each part of a grant, as in "it was given \u2026". */
function grantPhrases({ hosts, writable, lift }) {
    return [
        ...(hosts?.length ? [`access to ${showHosts(hosts)}`] : []),
        ...(writable ?? []).map((path) => `write access to ${path}`),
        ...(lift ?? []).map((argv) => `${commandLine(argv)}, outside the sandbox`),
    ];
}
function withoutGrant({ rule }) {
    if (rule === 'guard/policy') {
        return 'Approving makes the changed policy apply to this commit.';
    }
    if (rule.startsWith('guard/')) {
        return 'Approving accepts the change, and opens nothing.';
    }
    if (rule.startsWith('unconfined/')) {
        return 'Approving runs the code of the workspace with less confinement than the policy requires.';
    }
    return 'Approving lets the command run, confined as usual, and opens nothing.';
}
/** What approval gives, with its risks, as plain text. Nothing for a deny. */
function grantSentences(finding) {
    if (finding.verdict === 'deny')
        return [];
    const { hosts = [], writable = [], lift = [] } = finding.grant ?? {};
    const sentences = lift.map((argv) => `Approving runs exactly this outside the sandbox: ${(0,_shell_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .commandLine */ .a)(argv)}`);
    if (lift.length > 0 && finding.liftTerms?.readsWorkspace) {
        sentences.push("It reads the workspace, so approval gives the pull request's code control of the runner.");
    }
    if (hosts.length > 0) {
        sentences.push(`Approving opens ${showHosts(hosts)} to this step.`, 'A host that accepts uploads can carry code out.');
    }
    if (writable.length > 0) {
        sentences.push(`Approving lets this step write ${writable.join(', ')}.`);
    }
    return sentences.length > 0 ? sentences : [withoutGrant(finding)];
}
/** A policy cannot name what is unknown, masked, invisible or a pattern. */
function isLiteral(word) {
    return ((0,_core_word_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(word) && !/[*\n\t]|##\[|<!--/.test(word) && (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(word) === word);
}
/** A string as an item of a YAML flow collection. */
function yamlText(text) {
    const isPlain = /^[A-Za-z/][\w./-]*(?::\d+)?$/.test(text) &&
        !/^(?:true|false|null)$/i.test(text);
    return isPlain ? text : `'${text.replaceAll("'", "''")}'`;
}
function allowRule(words, rest = []) {
    if (words.length === 0 || !words.every(isLiteral))
        return undefined;
    const match = [(0,_shell_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .commandLine */ .a)(words), ...rest].join(' ');
    return (0,_policy_rule_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .auditPattern */ .K)({ match, words: [...words, ...rest], verdict: 'allow' })
        ? undefined
        : `rules: [{ match: ${yamlText(match)}, verdict: allow }]`;
}
function accessLine({ grant, role }) {
    const { hosts = [], writable = [] } = grant ?? {};
    const canBeHeld = [...hosts, ...writable].every(isLiteral) &&
        hosts.every(_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isValidHost */ .HO) &&
        !writable.includes('/');
    const keys = Object.entries({ hosts, writable })
        .filter(([, items]) => items.length > 0)
        .map(([key, items]) => `${key}: [${items.map(yamlText).join(', ')}]`);
    if (!canBeHeld || keys.length === 0)
        return undefined;
    if (role !== undefined) {
        return `roles: { ${yamlText(role)}: { ${keys.join(', ')} } }`;
    }
    return keys.length === 1 ? keys[0] : undefined;
}
/** No policy line settles these: each needs a person, or a mended script. */
const NEVER_FOR_GOOD = /^(?:guard\/|policy\/|unknown\/(?:syntax|too-large)$)/;
function settlingLine(finding) {
    const { verdict, rule, grant, liftTerms, words = [] } = finding;
    if (verdict === 'deny' || NEVER_FOR_GOOD.test(rule))
        return undefined;
    if (grant?.lift?.length) {
        return liftTerms?.readsWorkspace ? undefined : allowRule(words);
    }
    if (grant?.hosts?.length || grant?.writable?.length) {
        return accessLine(finding);
    }
    // With no grant a rule would silence the ask, and the sandbox still refuse.
    if (/^(?:network|system|outside)\//.test(rule))
        return undefined;
    // A known program may be an interpreter, so it gets no wildcard.
    return rule === 'unknown/program'
        ? allowRule(words.slice(0, 1), ['*'])
        : allowRule(words);
}
/**
 * The line of a policy that would approve this ask for good. There is none
 * where the audit would refuse it, or where it would not settle the ask.
 */
function policyLine(finding) {
    const line = settlingLine(finding);
    return line && line.length <= LONGEST_LINE ? line : undefined;
}
/** The rule's remedy, unless a grant already says what approval does. */
function remedyOf({ rule, verdict, grant }) {
    const remedy = (0,_judge_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleOf */ .Y)(rule)?.remedy;
    return remedy && (verdict === 'deny' || !grant) ? [remedy] : [];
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


/***/ })

};
;