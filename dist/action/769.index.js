export const id = 769;
export const ids = [769];
export const modules = {

/***/ 36769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39442);
/* harmony import */ var _config_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38019);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64615);
/* harmony import */ var _plain_process_life_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39236);
/* harmony import */ var _plain_waiting_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39559);
/* harmony import */ var _redact_redactor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53209);
/* harmony import */ var _guarded_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81950);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29134);








function run() {
    const raw = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .rawInputs */ .me)();
    const redactor = new _redact_redactor_js__WEBPACK_IMPORTED_MODULE_3__/* .Redactor */ .p((0,_config_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsOfStep */ .Td)(raw, process.env));
    return (0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .guarded */ .N)(redactor, async () => {
        const outputFolder = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .newOutputFolder */ .oH)();
        const host = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .runnerHost */ .Bo)(outputFolder, (0,_plain_process_life_js__WEBPACK_IMPORTED_MODULE_6__/* .cancellation */ .W)());
        const config = await (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .readConfig */ .X)(raw, host.env, host.workspace);
        const step = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .describeStep */ .Ey)(config.inputs.matrix);
        const origin = { step: step.key, event: step.event, commit: step.commit };
        const verdict = (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .runPipeline */ .a)({ config, host, redactor, outputFolder, origin });
        // The toolkit loads, and the baseline comes in, while the CLI starts.
        const { Publisher } = await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(838), __webpack_require__.e(302)]).then(__webpack_require__.bind(__webpack_require__, 43302));
        const publisher = new Publisher({ inputs: config.inputs, step, redactor, outputFolder });
        publisher.reach('running');
        const comparison = publisher.compare();
        const report = await verdict;
        publisher.announce(report);
        // A cancelled step has seconds left, so the post step takes over what needs the network.
        const shared = host.cancelled.aborted
            ? undefined
            : await (0,_plain_waiting_js__WEBPACK_IMPORTED_MODULE_7__/* .unlessAborted */ .W)(host.cancelled, publisher.share(report, comparison));
        publisher.summarize(report, shared);
        publisher.reach(shared ? 'done' : 'announced');
        return report.conclusion === 'success' ? 0 : 1;
    });
}


/***/ })

};
