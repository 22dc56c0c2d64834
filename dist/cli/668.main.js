"use strict";
exports.id = 668;
exports.ids = [668];
exports.modules = {

/***/ 6668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VERSION: () => (/* binding */ VERSION)
/* harmony export */ });
/** A test keeps this equal to package.json's. */
const VERSION = '1.0.0';


/***/ })

};
;