"use strict";
exports.id = 952;
exports.ids = [952,513,703];
exports.modules = {

/***/ 4952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkBatch: () => (/* binding */ checkBatch)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4833);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9703);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8894);



const SHAPE = 'Write one {"id": \u2026, "command": "\u2026"} a line.';
/** The whole lines of each chunk. An endless line is kept only in part. */
async function* linesOf(chunks) {
    let rest = '';
    for await (const chunk of chunks) {
        const [first = '', ...others] = chunk.split('\n');
        const lines = [rest.length > _read_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_BYTES */ .u ? rest : rest + first, ...others];
        rest = lines.pop() ?? '';
        yield lines;
    }
    yield [rest];
}
function parseRequest(line) {
    if (line.length > _read_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_BYTES */ .u)
        return { id: null, problem: 'is too long' };
    try {
        const { id = null, command } = JSON.parse(line.trim()) ?? {};
        // An id that nests too deeply to be written back fails here.
        JSON.stringify(id);
        return typeof command === 'string'
            ? { id, command }
            : { id, problem: 'has no "command" text' };
    }
    catch {
        return { id: null, problem: 'is not JSON' };
    }
}
/** Resolves to whether the reader is still there. */
function write(text) {
    return new Promise((done) => process.stdout.write(text, (error) => done(!error)));
}
/** Answers each line as it arrives. Resolves to whether all were well formed. */
async function checkBatch(checkText) {
    let [lineNumber, allGood] = [0, true];
    const answer = (line) => {
        lineNumber++;
        if (line.trim() === '')
            return '';
        const request = parseRequest(line);
        const { id } = request;
        if ('command' in request) {
            const report = (0,_core_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .reportOf */ .EI)(checkText(request.command));
            return (0,_report_json_js__WEBPACK_IMPORTED_MODULE_2__.jsonLine)({ id, ...(0,_report_json_js__WEBPACK_IMPORTED_MODULE_2__.publicReport)(report) });
        }
        allGood = false;
        const error = `Line ${lineNumber} ${request.problem}. ${SHAPE}`;
        process.stderr.write(`stepfence: ${error}\n`);
        return (0,_report_json_js__WEBPACK_IMPORTED_MODULE_2__.jsonLine)({ id, error });
    };
    for await (const lines of linesOf(process.stdin.setEncoding('utf8'))) {
        if (!(await write(lines.map(answer).join(''))))
            break;
    }
    return allGood;
}


/***/ }),

/***/ 8894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readBounded: () => (/* binding */ readBounded),
/* harmony export */   u: () => (/* binding */ MOST_BYTES)
/* harmony export */ });
/** Above the limit of the judge and of each reader, which refuse a cut text. */
const MOST_BYTES = 8 * 1024 * 1024;
/** A stream's text, or only its start if there is more than can be judged. */
async function readBounded(stream) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        chunks.push(chunk);
        if ((size += chunk.length) > MOST_BYTES)
            break;
    }
    return Buffer.concat(chunks).toString();
}


/***/ }),

/***/ 9703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jsonLine: () => (/* binding */ jsonLine),
/* harmony export */   publicReport: () => (/* binding */ publicReport),
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
const UNSAFE_IN_A_LOG = /[\x7f-\x9f\p{Cf}\u2028\u2029]|(?<=##)\[/gu;
function escapeUnits(character) {
    return character
        .split('')
        .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .join('');
}
/** One line of JSON that means the same, but that no terminal or runner obeys. */
function jsonLine(value) {
    return `${JSON.stringify(value).replace(UNSAFE_IN_A_LOG, escapeUnits)}\n`;
}
function publicFinding(finding) {
    const { id, rule, verdict, approved, command } = finding;
    const { file, line, column, message, grant } = finding;
    return {
        id,
        rule,
        verdict,
        approved,
        command,
        file,
        line,
        column,
        message,
        grant,
    };
}
/** The report with only the fields that users may rely on. */
function publicReport({ version, verdict, findings, run, }) {
    return { version, verdict, findings: findings.map(publicFinding), run };
}
function renderJson(report) {
    return jsonLine(publicReport(report));
}


/***/ })

};
;