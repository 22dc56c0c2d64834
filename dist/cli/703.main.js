"use strict";
exports.id = 703;
exports.ids = [703];
exports.modules = {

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