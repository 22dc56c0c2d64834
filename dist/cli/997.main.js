"use strict";
exports.id = 997;
exports.ids = [997];
exports.modules = {

/***/ 4997:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   encloseRestricted: () => (/* binding */ encloseRestricted)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2577);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(796);
/* harmony import */ var _gate_posts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3015);
/* harmony import */ var _gate_server_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9849);
/* harmony import */ var _git_in_place_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1536);
/* harmony import */ var _new_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2817);
/* harmony import */ var _plan_restricted_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1975);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6484);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2133);











const XDG_FOLDERS = ['CONFIG', 'CACHE', 'DATA', 'STATE'];
function checkGrants({ network, workspace }) {
    const wanted = [...network.hosts, ...network.ports.map((it) => `port ${it}`)];
    if (wanted.length > 0) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The \`restricted\` sandbox has no network, so it cannot open ${wanted[0]}.`, 'Fetch what is needed in an unguarded step, or see `stepfence doctor` for how to get `isolated`.');
    }
    // The checkout may have come after the probe.
    if ((0,_git_in_place_js__WEBPACK_IMPORTED_MODULE_5__/* .gitHoldsToken */ .ms)(workspace)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(_probe_js__WEBPACK_IMPORTED_MODULE_8__/* .TOKEN_IN_GIT */ .xD.reason, _probe_js__WEBPACK_IMPORTED_MODULE_8__/* .TOKEN_IN_GIT */ .xD.remedy);
    }
}
/** A cache that cannot be written is worse than an empty one. */
function isOfUse({ kind }, survey) {
    return kind !== 'cache' || survey.fillsCaches;
}
/**
 * Links the real HOME's toolchains into the step's own. Only a new HOME is
 * furnished, since a step could have planted links in an old one.
 */
function furnishHome(home, survey) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(home))
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(home);
    const linked = [];
    const paths = survey.tools
        .filter((tool) => isOfUse(tool, survey))
        .map(({ path }) => path);
    for (const path of [...paths, ...survey.writable, ...survey.missing].sort()) {
        const isNew = !linked.some((folder) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .isWithin */ .U)(path, folder));
        if (!isNew || !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .isWithin */ .U)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), survey.own.home))
            continue;
        const link = home + path.slice(survey.own.home.length);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(link), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(path, link);
        linked.push(path);
    }
}
/** Removing these lets each program fall back on the step's own HOME. */
function unusableVariables(survey) {
    const names = [
        ...XDG_FOLDERS.map((folder) => `XDG_${folder}_HOME`),
        ...survey.tools.flatMap((tool) => isOfUse(tool, survey) ? [] : (tool.variable ?? [])),
    ];
    return Object.fromEntries(names.map((name) => [name, undefined]));
}
function encloseRestricted(ground) {
    const { request, survey, storage, gateFolder, launcher } = ground;
    checkGrants(request);
    const own = {
        // Not `isolated`'s, which has mount points where this one has links.
        HOME: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storage, 'linked-home'),
        TMPDIR: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storage, 'tmp'),
        ...(request.env.RUNNER_TEMP && {
            RUNNER_TEMP: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storage, 'runner-temp'),
        }),
    };
    furnishHome(own.HOME, survey);
    for (const path of Object.values(own))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true });
    const plan = (0,_plan_restricted_js__WEBPACK_IMPORTED_MODULE_7__/* .restrictedInstructions */ .J)({
        survey,
        own: Object.values(own),
        gate: { socket: (0,_gate_server_js__WEBPACK_IMPORTED_MODULE_4__/* .gateSocket */ .d)(gateFolder), launcher },
        namesIn: _programs_js__WEBPACK_IMPORTED_MODULE_9__/* .namesIn */ .wX,
    });
    const posts = new _gate_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .Posts */ .A(request, {
        bin: gateFolder,
        stub: launcher,
        covered: [],
    });
    const removeUnused = (0,_new_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .makeNewPaths */ .jx)(survey.missing);
    const git = (0,_git_in_place_js__WEBPACK_IMPORTED_MODULE_5__/* .guardGitInPlace */ .cj)(survey.workspace);
    return {
        plan: [...(0,_plan_restricted_js__WEBPACK_IMPORTED_MODULE_7__/* .restrictedEntry */ .I)(), ...plan],
        env: { ...unusableVariables(survey), ...own },
        gateBin: gateFolder,
        gate: { posts, ungated: '', storedAt: () => undefined },
        finish: () => [...git.finish(), ...removeUnused()],
    };
}


/***/ })

};
;