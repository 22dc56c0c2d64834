"use strict";
exports.id = 343;
exports.ids = [343];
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


/***/ })

};
;