#!/usr/bin/env node
/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: ./.cache/compiled/core/attempt.js
/** For what is optional: any failure gives undefined. */
function attempt(act) {
    try {
        return act();
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/core/code-cache.js
/**
 * Where compiled code is kept between starts. It runs outside the sandbox, so
 * no step may see it, and TMPDIR has no say: that may lie in the workspace.
 */
function codeCacheFolder() {
    const uid = process.getuid?.();
    return uid === undefined ? undefined : `/tmp/.stepfence-code-${uid}`;
}

;// CONCATENATED MODULE: ./.cache/compiled/cli/boot.js
// The bundle's entry. Compiling the rest costs more than all that a step does,
// so this loads its chunks through V8's code cache.





/** Slow to load, and most steps never call them. */
const DEFERRED = 'child_process crypto dgram net os stream util zlib'
    .split(' ')
    .map((name) => `node:${name}`);
/** A start that failed may have run little, so its cache serves until one passes. */
const STOPGAP = '.stopgap';
const LONGEST_USE = 80;
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;
const entry = external_node_fs_namespaceObject.realpathSync.native(process.argv[1] ?? '');
const folder = (0,external_node_path_namespaceObject.dirname)(entry);
const builtIn = require;
const scratch = Buffer.allocUnsafe(1024 * 1024);
const uncached = [];
/** Fresh memory is slow to touch, so the result lasts only until the next call. */
function readBriefly(path) {
    const file = (0,external_node_fs_namespaceObject.openSync)(path, 'r');
    try {
        const size = (0,external_node_fs_namespaceObject.readSync)(file, scratch);
        return size < scratch.length
            ? scratch.subarray(0, size)
            : (0,external_node_fs_namespaceObject.readFileSync)(path);
    }
    finally {
        (0,external_node_fs_namespaceObject.closeSync)(file);
    }
}
function ownCacheFolder() {
    const path = codeCacheFolder();
    if (path === undefined)
        return undefined;
    if (!(0,external_node_fs_namespaceObject.lstatSync)(path, { throwIfNoEntry: false }))
        (0,external_node_fs_namespaceObject.mkdirSync)(path, 0o700);
    const stats = (0,external_node_fs_namespaceObject.lstatSync)(path);
    const isOwn = stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0;
    return stats.isDirectory() && isOwn ? path : undefined;
}
/** Each use runs other functions, and only those that ran are cached. */
function useOf([command = '', ...rest]) {
    const words = [command, ...rest.filter((arg) => arg.startsWith('-'))];
    const names = words.map((word) => /^[a-z-]+(?==|$)/.exec(word)?.[0] ?? '');
    const place = process.env.RUNNER_TEMP ? 'job' : 'local';
    // Guarding a repository is much of the code that a run needs.
    const repository = (0,external_node_fs_namespaceObject.existsSync)('.git') ? 'git' : '';
    return `${place}${repository}-${names.join('')}`.slice(0, LONGEST_USE);
}
// The cache only saves time, so no failure of it is ever an error.
const cache = attempt(ownCacheFolder);
const build = (0,external_node_fs_namespaceObject.readFileSync)((0,external_node_path_namespaceObject.join)(folder, 'build-id'), 'utf8').trim();
const use = useOf(process.argv.slice(2));
const key = [build, process.version, process.arch, use].join('-');
/** A chunk is one function, in ASCII, which is the quickest text to read. */
function loadChunk(name) {
    const filename = (0,external_node_path_namespaceObject.join)(folder, name);
    const source = readBriefly(filename).toString('latin1');
    const path = cache && (0,external_node_path_namespaceObject.join)(cache, `${key}-${name}`);
    const read = (suffix) => path ? attempt(() => readBriefly(path + suffix)) : undefined;
    const kept = read('');
    const script = new external_node_vm_namespaceObject.Script(source, {
        filename,
        cachedData: kept ?? read(STOPGAP),
    });
    const isCached = script.cachedDataRejected === false;
    if (path && !(kept && isCached)) {
        uncached.push({ path, script, hasStopgap: isCached });
    }
    const chunk = { exports: {} };
    script.runInThisContext()(chunk.exports, load, chunk, filename, folder);
    return chunk.exports;
}
function load(name) {
    if (name.startsWith('./'))
        return loadChunk(name.slice(2));
    if (!DEFERRED.includes(name))
        return builtIn(name);
    return new Proxy({}, { get: (_, member) => builtIn(name)[member] });
}
function saveCache(hasPassed) {
    const due = uncached.filter(({ hasStopgap }) => hasPassed || !hasStopgap);
    if (!cache || due.length === 0)
        return;
    for (const { path, script } of due) {
        const draft = `${path}.${process.pid}`;
        (0,external_node_fs_namespaceObject.writeFileSync)(draft, script.createCachedData());
        (0,external_node_fs_namespaceObject.renameSync)(draft, hasPassed ? path : path + STOPGAP);
    }
    for (const name of (0,external_node_fs_namespaceObject.readdirSync)(cache)) {
        const path = (0,external_node_path_namespaceObject.join)(cache, name);
        if ((0,external_node_fs_namespaceObject.lstatSync)(path).mtimeMs < Date.now() - KEPT_FOR_MS)
            (0,external_node_fs_namespaceObject.rmSync)(path);
    }
}
process.once('exit', (status) => attempt(() => saveCache(status === 0)));
loadChunk('main.js');

module.exports = __webpack_exports__;
/******/ })()
;