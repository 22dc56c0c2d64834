"use strict";
exports.id = 323;
exports.ids = [323];
exports.modules = {

/***/ 2323:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   confirmAtTerminal: function() { return /* binding */ confirmAtTerminal; }
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4833);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(934);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7328);
/* harmony import */ var _yes_no_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8146);




/** Shows the asks on the terminal. Anything but a yes is a no. */
function confirmAtTerminal(asks, policyFile, policyText) {
    const colour = (0,_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .usesColour */ .hy)(process.stderr);
    process.stderr.write((0,_report_text_js__WEBPACK_IMPORTED_MODULE_0__.renderText)((0,_core_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .reportOf */ .EI)(asks), { colour, policyFile, policyText }));
    const these = asks.length === 1 ? 'this' : `these ${asks.length}`;
    return (0,_yes_no_js__WEBPACK_IMPORTED_MODULE_2__/* .askYesNo */ .S)(`Approve ${these} and run the script?`, process.stderr);
}


/***/ }),

/***/ 8146:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ askYesNo; }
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


/***/ })

};
;