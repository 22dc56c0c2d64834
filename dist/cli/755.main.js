"use strict";
exports.id = 755;
exports.ids = [755];
exports.modules = {

/***/ 4755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runUnconfined: () => (/* binding */ runUnconfined)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2577);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(572);
/* harmony import */ var _supervise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3035);







const IS_WINDOWS = process.platform === 'win32';
const GRACE_MS = 250;
const TICK_MS = 2;
/** On Linux `> /dev/stderr` fails on Node's streams, so `cat` makes pipes. */
function redirections(mergesOutput) {
    const relay = ">(trap '' INT TERM; command -p cat)";
    if (process.platform !== 'linux')
        return mergesOutput ? 'exec 2>&1' : ':';
    return mergesOutput
        ? `exec > ${relay} 2>&1`
        : `exec 3>&1 >&2 2> ${relay} >&3 3>&- > ${relay}`;
}
function signalGroup({ pid }, signal) {
    if (pid === undefined)
        return;
    if (IS_WINDOWS) {
        const system = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(process.env.SystemRoot ?? 'C:\\Windows', 'System32');
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(system, 'taskkill.exe'), ['/T', '/F', '/PID', String(pid)]);
        return;
    }
    try {
        process.kill(-pid, signal);
    }
    catch (error) {
        // macOS says EPERM of a group that holds only zombies.
        if (!['ESRCH', 'EPERM'].includes((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? ''))
            throw error;
    }
}
/** Waits for the output to end, but not for a daemon that keeps it open. */
async function settle(child, closed) {
    let isClosed = false;
    void closed.then(() => (isClosed = true));
    // Many short waits, so that time spent blocked on a slow reader does not count.
    for (let waited = 0; waited < GRACE_MS && !isClosed; waited += TICK_MS) {
        await Promise.race([closed, new Promise((done) => setTimeout(done, TICK_MS))]);
    }
    if (!IS_WINDOWS)
        signalGroup(child, node_os__WEBPACK_IMPORTED_MODULE_2__.constants.signals.SIGKILL);
    for (const stream of child.stdio)
        stream?.destroy();
}
/** The `none` tier: only the time and output limits hold. */
async function runUnconfined(request) {
    const { argv, env, text } = (0,_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .shellFor */ .E)(request, request.env);
    const outer = `${redirections(request.stderr === 'stdout')}; exec "$@"`;
    const unused = Array(_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .SCRIPT_FD */ .R - 3).fill('ignore');
    const scriptPipe = IS_WINDOWS ? [] : [...unused, 'pipe'];
    // -p: only the script's own shell may read BASH_ENV.
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(argv[0], ['--norc', '-pc', outer, 'bash', ...argv], {
        cwd: request.cwd,
        env,
        detached: !IS_WINDOWS,
        stdio: [request.stdin, 'pipe', 'pipe', ...scriptPipe],
    });
    const scriptInput = child.stdio.at(_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .SCRIPT_FD */ .R);
    scriptInput?.on('error', () => undefined).end(text);
    const closed = new Promise((done) => child.on('close', done));
    const supervisor = new _supervise_js__WEBPACK_IMPORTED_MODULE_6__/* .Supervisor */ .D(request, child, (signal) => signalGroup(child, signal));
    try {
        const [code, signal] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit'));
        supervisor.flush();
        await settle(child, closed);
        return {
            exitCode: code ?? 128 + node_os__WEBPACK_IMPORTED_MODULE_2__.constants.signals[signal],
            limit: supervisor.limit,
            network: { reached: [], refused: [] },
            warnings: [],
        };
    }
    finally {
        supervisor.close();
    }
}


/***/ })

};
;