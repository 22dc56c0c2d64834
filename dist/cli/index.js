#!/usr/bin/env node
/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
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
const DEFERRED = /^node:(?:crypto|zlib|os)$/;
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;
const entry = external_node_fs_namespaceObject.realpathSync.native(process.argv[1] ?? '');
const folder = (0,external_node_path_namespaceObject.dirname)(entry);
const builtIn = (0,external_node_module_namespaceObject.createRequire)(entry);
const uncached = [];
/** The cache only saves time, so no failure of it is ever an error. */
function attempt(act) {
    try {
        return act();
    }
    catch {
        return undefined;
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
const cache = attempt(ownCacheFolder);
const build = (0,external_node_fs_namespaceObject.readFileSync)((0,external_node_path_namespaceObject.join)(folder, 'build-id'), 'utf8').trim();
// Each command runs other functions, and only those that ran are cached.
const command = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0] ?? 'run';
const key = [build, process.version, process.arch, command].join('-');
/** Chunks are ASCII, which is the quickest text to read. */
function loadChunk(name) {
    const filename = (0,external_node_path_namespaceObject.join)(folder, name);
    const cachePath = cache && (0,external_node_path_namespaceObject.join)(cache, `${key}-${name}`);
    const cachedData = cachePath
        ? attempt(() => (0,external_node_fs_namespaceObject.readFileSync)(cachePath))
        : undefined;
    const script = new external_node_vm_namespaceObject.Script(`(function (exports, require, module, __filename, __dirname) {${(0,external_node_fs_namespaceObject.readFileSync)(filename, 'latin1')}\n})`, { filename, cachedData });
    if (cachePath && (!cachedData || script.cachedDataRejected)) {
        uncached.push([cachePath, script]);
    }
    const chunk = { exports: {} };
    script.runInThisContext()(chunk.exports, load, chunk, filename, folder);
    return chunk.exports;
}
function load(name) {
    if (name.startsWith('./'))
        return loadChunk(name.slice(2));
    if (!DEFERRED.test(name))
        return builtIn(name);
    return new Proxy({}, { get: (_, member) => builtIn(name)[member] });
}
function saveCache() {
    if (!cache || uncached.length === 0)
        return;
    for (const [path, script] of uncached) {
        const draft = `${path}.${process.pid}`;
        (0,external_node_fs_namespaceObject.writeFileSync)(draft, script.createCachedData());
        (0,external_node_fs_namespaceObject.renameSync)(draft, path);
    }
    for (const name of (0,external_node_fs_namespaceObject.readdirSync)(cache)) {
        const path = (0,external_node_path_namespaceObject.join)(cache, name);
        if ((0,external_node_fs_namespaceObject.lstatSync)(path).mtimeMs < Date.now() - KEPT_FOR_MS)
            (0,external_node_fs_namespaceObject.rmSync)(path);
    }
}
process.once('exit', () => attempt(saveCache));
loadChunk('main.js');

module.exports = __webpack_exports__;
/******/ })()
;