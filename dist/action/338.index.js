export const id = 338;
export const ids = [338];
export const modules = {

/***/ 48338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   uploadArtifact: () => (/* binding */ uploadArtifact)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_artifact__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9645);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64615);
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1926);
/* harmony import */ var _plain_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80979);
/* harmony import */ var _plain_waiting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39559);






// The client cannot be aborted, and gives up on a hang only after some 16 minutes.
const PATIENCE_MS = 20_000;
const PATIENCE_MS_PER_MEGABYTE = 500;
/** Returns the artifact's id. Rejects with a message for the user. */
async function uploadArtifact(names, folder, retentionDays) {
    const { report, stream } = (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .filesIn */ .n)(folder);
    const patience = PATIENCE_MS + ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(stream).size / 1e6) * PATIENCE_MS_PER_MEGABYTE;
    const upload = async ([name = '', ...others]) => {
        try {
            return (await new _actions_artifact__WEBPACK_IMPORTED_MODULE_1__/* .DefaultArtifactClient */ .t9().uploadArtifact(name, [report, stream], folder, { retentionDays })).id;
        }
        catch (error) {
            if (others.length > 0 && (0,_plain_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonOf */ .A3)(error).includes('(409) Conflict'))
                return upload(others);
            throw error;
        }
    };
    const id = await (0,_plain_waiting_js__WEBPACK_IMPORTED_MODULE_5__/* .within */ .u)(patience, upload(names)).catch((error) => {
        const isUnavailable = error instanceof _actions_artifact__WEBPACK_IMPORTED_MODULE_1__/* .GHESNotSupportedError */ .jK;
        throw failure(isUnavailable
            ? 'this GitHub server has no artifact service for it; set `upload_artifact: false`'
            : (0,_plain_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonOf */ .A3)(error));
    });
    if (id === undefined)
        throw failure(`the service did not finish within ${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(patience)}`);
    return id;
}
function failure(reason) {
    return new Error(`The artifact was not uploaded: ${reason}. The files remain at the outputs \`stream_file\` and \`report_file\`.`);
}


/***/ })

};
