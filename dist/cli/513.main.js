"use strict";
exports.id = 513;
exports.ids = [513];
exports.modules = {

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


/***/ })

};
;