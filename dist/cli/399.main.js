"use strict";
exports.id = 399;
exports.ids = [399];
exports.modules = {

/***/ 3399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runLifted: () => (/* binding */ runLifted)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2577);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(796);
/* harmony import */ var _plan_real_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5048);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2133);







/** Options of sudo that change nothing for root. */
const IDLE_SUDO_OPTION = /^(-[EHnk]+|--(preserve-env(=.*)?|set-home|non-interactive))$/;
/** Root's containers often have no sudo, and root needs none. */
function withoutSudo(argv) {
    const start = argv.findIndex((it, at) => at > 0 && !IDLE_SUDO_OPTION.test(it));
    const command = argv.slice(start + (argv[start] === '--' ? 1 : 0));
    if (start > 0 && command[0] && !command[0].startsWith('-')) {
        // `env` takes the assignments that sudo would.
        return ['env', ...command];
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('sudo is not installed, and these options need it.', 'Install sudo, or leave it out: this step is root already.');
}
/** Absolute paths in a word: alone, or as in `--file=/a` and `/a:/b`. */
function pathsIn(word) {
    return word.split(/[=:,\s]/).filter((part) => part.startsWith('/'));
}
/**
 * A lifted command sees the real /tmp and HOME. Giving it the step's files
 * would give it what the reviewer was not shown, so it is refused instead.
 */
function checkPaths(call, site) {
    const [name] = call.argv;
    const named = call.argv.slice(1).flatMap(pathsIn);
    const ownPaths = named.filter((path) => site.storedAt(path));
    const onlyInside = [call.folder, ...ownPaths].find((path) => {
        const stored = (0,_plan_real_path_js__WEBPACK_IMPORTED_MODULE_4__/* .statsOf */ .LZ)(site.storedAt(path) ?? '');
        return stored && !(stored.isDirectory() && (0,_plan_real_path_js__WEBPACK_IMPORTED_MODULE_4__/* .statsOf */ .LZ)(path));
    });
    if (onlyInside) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${name} runs outside the sandbox, and cannot see this step's own ${onlyInside}.`, 'Put the file in the workspace instead.');
    }
    if ((0,_plan_real_path_js__WEBPACK_IMPORTED_MODULE_4__/* .pathResolver */ .cd)()(call.folder).links.length > 0) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${name} was approved for ${call.folder}, which is now a link.`, 'Run it in the real folder.');
    }
    if (ownPaths.length === 0)
        return undefined;
    return `${name} ran outside the sandbox, so it used the real ${ownPaths[0]} and not this step's own.`;
}
/**
 * Runs an approved command outside, on the stub's streams. `beforeReturn` is
 * called once it has ended, before the step goes on. Gives a warning, if any.
 */
async function runLifted(stub, call, feedsInput, site, beforeReturn) {
    const { liftEnv } = site.request;
    const resolve = (0,_plan_real_path_js__WEBPACK_IMPORTED_MODULE_4__/* .pathResolver */ .cd)();
    const isTrusted = (named) => {
        const { path, links } = resolve(named);
        return ![path, ...links.map((it) => it.path)].some((each) => site.stepWritable.some((it) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .U)(each, it)));
    };
    const folders = (0,_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .searchPath */ .oe)(liftEnv).filter(isTrusted);
    const isRoot = process.getuid?.() === 0;
    const needsNoSudo = call.argv[0] === 'sudo' && isRoot && !(0,_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .findProgram */ .Kp)('sudo', folders);
    const argv = needsNoSudo ? withoutSudo(call.argv) : call.argv;
    const program = (0,_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .findProgram */ .Kp)(argv[0] ?? '', folders);
    if (!program || !isTrusted(program)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${argv[0]} is approved, but is not on the runner's PATH, apart from what a step can write.`, 'Install it in an earlier step.');
    }
    const warning = checkPaths(call, site);
    if (stub.destroyed)
        return undefined;
    const sudo = !isRoot && argv[0] === 'sudo' ? (0,_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .findSudo */ .dV)() : undefined;
    const terms = [sudo ?? '', feedsInput ? '1' : '0', program, ...argv];
    // The helper takes the connection over, so Node must read no more of it.
    const helper = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(site.launcher, ['--stepfence-lift', ...terms], {
        cwd: call.folder,
        env: { ...liftEnv, PATH: folders.join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter), PWD: call.folder },
        detached: true,
        stdio: ['ignore', 'ignore', 'ignore', stub],
    });
    const [exitCode] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(helper, 'exit'));
    beforeReturn();
    stub.end(Buffer.of(exitCode ?? 1));
    return warning;
}


/***/ })

};
;