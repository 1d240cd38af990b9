export const id = 404;
export const ids = [404];
export const modules = {

/***/ 18404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   failWithoutVerdict: () => (/* binding */ failWithoutVerdict),
/* harmony export */   warnAfterVerdict: () => (/* binding */ warnAfterVerdict)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57264);
/* harmony import */ var _output_render_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6209);
/* harmony import */ var _primitives_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47611);
/* harmony import */ var _primitives_log_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69582);
/* harmony import */ var _primitives_product_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88225);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76810);
/* harmony import */ var _step_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78771);
// How a step reports an error of ours that left it without a report, or came after the report.








/** There is no verdict, so the step is red. The post step then judges what the transcript holds. */
function failWithoutVerdict(error, redactor) {
    const reason = safeReason(error, redactor);
    const fix = (0,_primitives_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(error)
        ? 'Check that the runner’s temp folder can be written and that its disk has room.'
        : `Please report this at https://github.com/${_primitives_product_js__WEBPACK_IMPORTED_MODULE_6__/* .REPOSITORY */ .Bw}/issues.`;
    _actions_core__WEBPACK_IMPORTED_MODULE_1__.error(`headless-gate could not go on: ${reason}\nFix: ${fix}`);
    (0,_step_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeStepFile */ .Q)('GITHUB_OUTPUT', () => {
        _actions_core__WEBPACK_IMPORTED_MODULE_1__.setOutput('conclusion', 'failure');
        _actions_core__WEBPACK_IMPORTED_MODULE_1__.setOutput('failed_gates', 'setup');
    });
    (0,_step_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeStepFile */ .Q)('GITHUB_STEP_SUMMARY', (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, `### ❌ headless-gate could not go on\n\n${(0,_output_render_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(reason)}\n\n**Fix:** ${(0,_output_render_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(fix)}\n`));
    (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .saveState */ .LZ)({ crash: reason.slice(0, 1000) });
}
function warnAfterVerdict(error, redactor) {
    const reason = safeReason(error, redactor);
    _actions_core__WEBPACK_IMPORTED_MODULE_1__.warning(`The verdict stands, but publishing it or cleaning up failed: ${reason}`, {
        title: 'headless-gate',
    });
}
/** Redacted again once it is formatted, which may join the pieces of a secret. */
function safeReason(error, redactor) {
    return redactor.text((0,_primitives_log_text_js__WEBPACK_IMPORTED_MODULE_7__/* .logLine */ .B)(redactor.text((0,_primitives_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .reasonOf */ .A3)(error))));
}


/***/ }),

/***/ 76810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   LZ: () => (/* binding */ saveState),
/* harmony export */   Vj: () => (/* binding */ verdictOf)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57264);
/* harmony import */ var _step_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78771);
// What the runner carries from the main step to the post step. The prefix keeps it apart from a job's own `STATE_*`.


/** The post step gets its state in environment variables, and on Linux one over 128 KiB would keep it from starting. */
const VERDICT_BYTES = 30_000;
// prettier-ignore
const KEPT_FIELDS = [
    'version', 'mode', 'conclusion', 'total_cost_usd', 'cost_is_partial', 'estimated_cost_usd', 'prompt_sent',
    'num_turns', 'turns_taken', 'origin',
];
function saveState(state) {
    for (const [name, value] of Object.entries(state))
        (0,_step_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeStepFile */ .Q)('GITHUB_STATE', () => _actions_core__WEBPACK_IMPORTED_MODULE_0__.saveState(`headless_gate_${name}`, value));
}
function stateOf(name) {
    return _actions_core__WEBPACK_IMPORTED_MODULE_0__.getState(`headless_gate_${name}`);
}
/** The least that the post step needs if `report.json` is gone by then. */
function verdictOf(report) {
    const { gates } = report;
    const figures = Object.fromEntries(KEPT_FIELDS.map((name) => [name, report[name]]));
    const whole = JSON.stringify({ ...figures, gates });
    if (Buffer.byteLength(whole) <= VERDICT_BYTES)
        return whole;
    return JSON.stringify({ ...figures, gates: gates.map(({ id, status }) => ({ id, status, findings: [] })) });
}


/***/ }),

/***/ 78771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ writeStepFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _primitives_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47611);



/**
 * Runs `write` on one of the files that the runner reads after the step, and returns the reason if that fails. They
 * lie in the temp folder, which the agent may have emptied or filled.
 */
function writeStepFile(name, write) {
    const file = process.env[name];
    if (!file)
        return undefined;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, '');
        const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
        try {
            write(file);
        }
        catch (error) {
            // The runner fails a step that leaves half an entry.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > size)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(file, size);
            throw error;
        }
        return undefined;
    }
    catch (error) {
        return (0,_primitives_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .reasonOf */ .A3)(error);
    }
}


/***/ })

};
