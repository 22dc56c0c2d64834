/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 181:
/***/ ((module) => {

module.exports = require("buffer");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = require("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = require("node:child_process");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = require("node:crypto");

/***/ }),

/***/ 1314:
/***/ ((module) => {

module.exports = require("node:dgram");

/***/ }),

/***/ 1553:
/***/ ((module) => {

module.exports = require("node:dns/promises");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = require("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = require("node:fs");

/***/ }),

/***/ 7067:
/***/ ((module) => {

module.exports = require("node:http");

/***/ }),

/***/ 2467:
/***/ ((module) => {

module.exports = require("node:http2");

/***/ }),

/***/ 7030:
/***/ ((module) => {

module.exports = require("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = require("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = require("node:path");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = require("node:process");

/***/ }),

/***/ 1792:
/***/ ((module) => {

module.exports = require("node:querystring");

/***/ }),

/***/ 481:
/***/ ((module) => {

module.exports = require("node:readline");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = require("node:stream");

/***/ }),

/***/ 8321:
/***/ ((module) => {

module.exports = require("node:stream/consumers");

/***/ }),

/***/ 6466:
/***/ ((module) => {

module.exports = require("node:stream/promises");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 1692:
/***/ ((module) => {

module.exports = require("node:tls");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = require("node:util");

/***/ }),

/***/ 8877:
/***/ ((module) => {

module.exports = require("node:v8");

/***/ }),

/***/ 714:
/***/ ((module) => {

module.exports = require("node:vm");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = require("node:zlib");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = require("process");

/***/ }),

/***/ 2577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   w3: () => (/* binding */ SetupError),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** A failure that the user can mend. It is shown without a stack trace. */
class UserError extends Error {
    constructor(cause, remedy) {
        super(`${cause} ${remedy}`);
        this.name = 'UserError';
    }
}
function messageOf(error) {
    return hasField(error, 'message') ? String(error.message) : String(error);
}
/** The `ENOENT`-style code of a failed system call. */
function codeOf(error) {
    return hasField(error, 'code') ? String(error.code) : undefined;
}
function hasField(value, key) {
    return typeof value === 'object' && value !== null && key in value;
}
/** A layer of the sandbox failed, so nothing of the script has run. */
class SetupError extends UserError {
}


/***/ }),

/***/ 3197:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ EXIT)
/* harmony export */ });
/** `run` passes on the script's status, so its own are ones that are rare. */
const EXIT = {
    error: 2,
    limit: 124,
    failure: 125,
    refused: 126,
};


/***/ }),

/***/ 319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   KK: () => (/* binding */ holdsCredential),
/* harmony export */   X7: () => (/* binding */ redactWords),
/* harmony export */   g$: () => (/* binding */ printable)
/* harmony export */ });
const MASK = '***';
/** Masking shorter values would mangle ordinary text, and hide little. */
const SHORTEST_SECRET = 4;
const TOKEN = new RegExp(`(?<![A-Za-z0-9])(?:${[
    'gh[pousr]_[A-Za-z0-9_.-]{20,}',
    'github_pat_\\w{20,}',
    'glpat-[\\w-]{16,}',
    'npm_[A-Za-z0-9]{30,}',
    'pypi-Ag[\\w-]{30,}',
    '(?:AKIA|ASIA)[A-Z0-9]{16}',
    'AIza[\\w-]{30,}',
    'ya29\\.[\\w-]{20,}',
    'xox[abeoprs]-[\\w-]{10,}',
    'sk-(?:ant-|proj-)[\\w-]{16,}',
    'sk-[A-Za-z0-9]{20,}',
    '[rs]k_(?:live|test)_\\w{16,}',
    'hf_[A-Za-z0-9]{30,}',
    'dckr_pat_[\\w-]{20,}',
    'hvs\\.[\\w-]{20,}',
    '(?<![-_])eyJ[\\w-]{8,}\\.eyJ[\\w-]{8,}\\.[\\w-]*',
].join('|')})`, 'g');
const PRIVATE_KEY = /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----)(?:\s+[A-Za-z0-9+/=]{16,})*/g;
const URL_USER = /:\/\/([^\s/?#'"`;|&<>]{1,2000})@([^\s/:?#'"@]*)/g;
const LOCALHOST = /^(?:localhost|127(?:\.\d+){3}|\[|0\.0\.0\.0)$/i;
const SECRET_NAME = '(?:token|secret|passw(?:or)?d|passphrase|[_-]pass|[_-]pat|credentials?|(?:api|access|secret|private|account)[_-]?key)';
// A value never spans shell syntax, so a mask cannot hide code from a reviewer.
const VALUE = `(?:(?<=')[^\\s';|&][^'\\n;|&\`(]*(?=')|(?<=")[^\\s"$\`;|&][^"$\`\\n;|&]*(?=")|[^\\s'"$\`;|&<>()\\\\-][^\\s'"\`;|&<>()]*)`;
const BARE_VALUE = '[\\w.~+/=%:-]+';
const ON_THE_LINE = '[^\\n;|&]{0,200}?';
/** What comes just before a secret, and the shape of the secret. */
const LABELS = [
    [`[?&](?:key|sig|auth|code|[\\w-]{0,20}signature)=`, BARE_VALUE],
    [
        `(?:authorization:\\s*(?:(?:bearer|basic|token)\\s+)?)(?!bearer|basic|token)`,
        BARE_VALUE,
    ],
    [`-(?:token|key|secret):\\s*`, BARE_VALUE],
    [`${SECRET_NAME}=['"]?`, VALUE],
    [`${SECRET_NAME}\\\\?["']:\\s*\\\\?["']`, BARE_VALUE],
    [`\\s--[\\w-]{0,30}${SECRET_NAME}\\s+['"]?`, VALUE],
    [
        `\\b(?:curl|wget|http)\\b${ON_THE_LINE}\\s(?:-u|--user)[\\s=]*['"]?[\\w.@-]*:`,
        BARE_VALUE,
    ],
    [`\\b(?:login|sshpass|twine)\\b${ON_THE_LINE}\\s-p\\s*['"]?`, VALUE],
    [`\\b(?:mysql|mariadb)\\w*\\b${ON_THE_LINE}\\s-p['"]?`, VALUE],
    ['hooks\\.slack\\.com/services/|/api/webhooks/', BARE_VALUE],
];
let labelledSecrets;
function isSecretUser(user) {
    const secret = user.slice(user.indexOf(':') + 1);
    if (/^\$\{?\w+\}?$|\$\(/.test(secret))
        return false;
    return user.includes(':') ? secret !== '' : /^[\w-]{20,}$/.test(user);
}
/** Masks what looks like a secret, and each of the given values. */
function redact(text, secrets = []) {
    labelledSecrets ??= LABELS.map(([label, value]) => new RegExp(`(${label})${value}`, 'gi'));
    let clean = text;
    for (const secret of secrets) {
        if (secret.length >= SHORTEST_SECRET)
            clean = clean.replaceAll(secret, MASK);
    }
    clean = clean
        .replace(PRIVATE_KEY, `$1${MASK}`)
        .replace(TOKEN, MASK)
        .replace(URL_USER, (whole, user, host) => isSecretUser(user) ? `://${MASK}@${host}` : whole);
    for (const pattern of labelledSecrets) {
        clean = clean.replace(pattern, `$1${MASK}`);
    }
    return clean;
}
/** Redacts an argument list, in which an option may label the next word. */
function redactWords(words, secrets = []) {
    // A space to the patterns, yet one that arguments hardly ever hold.
    const separator = '\uFEFF';
    const each = words.map((word) => redact(word, secrets));
    const together = redact(each.join(separator)).split(separator);
    return together.length === words.length ? together : each;
}
/** Whether a variable's value gives itself away. A localhost URL does not. */
function holdsCredential(value) {
    if (value.search(TOKEN) >= 0 || value.search(PRIVATE_KEY) >= 0)
        return true;
    if (/^(?:authorization:|bearer\s+\S{16})/i.test(value))
        return true;
    if (!value.includes('://'))
        return /;\s*(?:AccountKey|Password)=/i.test(value);
    return value.split(/\s+/).some((url) => {
        // Most URLs have no place for one, and need no pattern compiled.
        if (!/[@?=]|hook/.test(url))
            return false;
        const host = /:\/\/(?:[^/]*@)?(\[(?=::1\])|[^/:?#;]*)/.exec(url)?.[1];
        return host !== undefined && !LOCALHOST.test(host) && redact(url) !== url;
    });
}
const INVISIBLE = /[^\P{Cc}\n\t]|[\p{Cf}\u2028\u2029]/gu;
/** Spells out control and direction characters, so that none takes effect. */
function printable(text) {
    return text.replace(INVISIBLE, (character) => {
        const code = character.codePointAt(0) ?? 0;
        const hex = code.toString(16);
        return code < 0x100 ? `\\x${hex.padStart(2, '0')}` : `\\u{${hex}}`;
    });
}


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".main.js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
__nccwpck_require__.r(__webpack_exports__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2577);
/* harmony import */ var _core_exit_codes_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3197);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(319);





// Each is loaded only when it is used, since start-up is most of a step's cost.
const COMMANDS = {
    check: () => Promise.all(/* import() */[__nccwpck_require__.e(919), __nccwpck_require__.e(821), __nccwpck_require__.e(205)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7205)),
    run: () => Promise.all(/* import() */[__nccwpck_require__.e(919), __nccwpck_require__.e(821), __nccwpck_require__.e(228), __nccwpck_require__.e(944), __nccwpck_require__.e(725)]).then(__nccwpck_require__.bind(__nccwpck_require__, 725)),
    doctor: () => Promise.all(/* import() */[__nccwpck_require__.e(228), __nccwpck_require__.e(407)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1088)),
    init: () => Promise.all(/* import() */[__nccwpck_require__.e(514), __nccwpck_require__.e(896), __nccwpck_require__.e(919), __nccwpck_require__.e(659), __nccwpck_require__.e(821), __nccwpck_require__.e(378), __nccwpck_require__.e(210), __nccwpck_require__.e(589)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2589)),
    explain: () => __nccwpck_require__.e(/* import() */ 253).then(__nccwpck_require__.bind(__nccwpck_require__, 1253)),
    serve: () => Promise.all(/* import() */[__nccwpck_require__.e(514), __nccwpck_require__.e(919), __nccwpck_require__.e(427), __nccwpck_require__.e(821), __nccwpck_require__.e(228), __nccwpck_require__.e(944), __nccwpck_require__.e(638)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7638)),
};
function isCommand(name) {
    return name !== undefined && Object.hasOwn(COMMANDS, name);
}
function asksForHelp(args) {
    return args.some((arg, index) => ['--help', '-h'].includes(arg) && args[index - 1] !== '-c');
}
function fail(error, status) {
    const message = (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g$)((0,_core_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E$)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)));
    process.stderr.write(`stepfence: ${message}\n`);
    return status;
}
async function start(name, args) {
    const failed = name === 'run' ? _core_exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .d.failure : _core_exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .d.error;
    // Node's own status, 1, would read as a deny or as the script's.
    process.on('uncaughtException', (error) => {
        // A reader that stops early, as `head` does, is no fault of ours.
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'EPIPE')
            process.exit(fail(error, failed));
    });
    try {
        const dist = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? ''), '../..');
        const { main } = await COMMANDS[name]();
        return await main(args, dist);
    }
    catch (error) {
        return fail(error, failed);
    }
}
async function dispatch(args) {
    const [first, ...rest] = args;
    if (first === '--version' || first === '-V') {
        const { VERSION } = await __nccwpck_require__.e(/* import() */ 668).then(__nccwpck_require__.bind(__nccwpck_require__, 6668));
        process.stdout.write(`${VERSION}\n`);
        return 0;
    }
    if (first === undefined || first === 'help' || asksForHelp(args)) {
        const { helpFor } = await __nccwpck_require__.e(/* import() */ 224).then(__nccwpck_require__.bind(__nccwpck_require__, 2224));
        const stream = first === undefined ? process.stderr : process.stdout;
        stream.write(helpFor(args.find(isCommand)));
        return first === undefined ? _core_exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .d.error : 0;
    }
    if (isCommand(first))
        return start(first, rest);
    if (/^[a-z]+$/.test(first) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(first)) {
        const names = Object.keys(COMMANDS).join(', ');
        const cause = `"${first}" is neither a command nor a file.`;
        return fail(new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(cause, `The commands are: ${names}.`), _core_exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .d.failure);
    }
    return start('run', args);
}
void dispatch(process.argv.slice(2)).then((status) => {
    process.exitCode = status;
});

module.exports = __webpack_exports__;
/******/ })()
;