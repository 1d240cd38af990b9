export const id = 645;
export const ids = [645];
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

/***/ 53645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ post_run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(57264);
// EXTERNAL MODULE: ./src/checks/report/report.ts + 1 modules
var report = __webpack_require__(36822);
// EXTERNAL MODULE: ./src/config/claude-env.ts
var claude_env = __webpack_require__(91868);
// EXTERNAL MODULE: ./src/config/config.ts + 4 modules
var config_config = __webpack_require__(16990);
// EXTERNAL MODULE: ./src/config/read-inputs.ts
var read_inputs = __webpack_require__(21264);
// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(38019);
// EXTERNAL MODULE: ./src/inspect/claude/home.ts
var home = __webpack_require__(65540);
// EXTERNAL MODULE: ./src/inspect/github/step.ts
var step = __webpack_require__(910);
// EXTERNAL MODULE: ./src/transcript/stream/ingest.ts + 2 modules
var stream_ingest = __webpack_require__(39286);
// EXTERNAL MODULE: ./src/transcript/stream/run-builder.ts + 2 modules
var run_builder = __webpack_require__(91636);
// EXTERNAL MODULE: ./src/transcript/stream/run.ts
var run = __webpack_require__(78166);
// EXTERNAL MODULE: ./src/inspect/sources/spend-file.ts
var spend_file = __webpack_require__(43824);
;// CONCATENATED MODULE: ./src/inspect/sources/salvage.ts





/** Reads back our own transcript of a step that was killed. */
function salvageSource(file, stop) {
    return async ({ config, host, facts, sink }) => {
        const runBuilder = new run_builder/* RunBuilder */.r((0,run/* newRun */.uH)(), config.policy.requiredCalls);
        facts.runs.push(runBuilder.run);
        const ingest = new stream_ingest/* Ingest */.Z((line) => {
            runBuilder.add(line.event);
            sink.add(line, undefined);
        });
        for await (const chunk of (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.createReadStream)(file) : []) {
            ingest.push(chunk);
            await sink.backlog();
        }
        ingest.end();
        Object.assign(runBuilder.run, {
            stop,
            hasUncountedSpend: true,
            metered: (0,spend_file/* meteredBeforeKill */.Q)(host.spendFile),
            wasPromptSent: !config.verdictOptions.isCheck,
        });
        facts.wasLeftUnchecked = runBuilder.run.answers === 0 || undefined;
    };
}

// EXTERNAL MODULE: ./src/primitives/json.ts
var json = __webpack_require__(19094);
// EXTERNAL MODULE: ./src/primitives/log-text.ts
var log_text = __webpack_require__(69582);
// EXTERNAL MODULE: ./src/primitives/redact/redactor.ts + 5 modules
var redact_redactor = __webpack_require__(92288);
// EXTERNAL MODULE: ./src/entry/pipeline.ts + 53 modules
var pipeline = __webpack_require__(74905);
// EXTERNAL MODULE: ./src/entry/action/guarded.ts
var guarded = __webpack_require__(49247);
// EXTERNAL MODULE: ./src/entry/action/internal-errors.ts
var internal_errors = __webpack_require__(18404);
// EXTERNAL MODULE: ./src/entry/action/milestones.ts
var action_milestones = __webpack_require__(65824);
// EXTERNAL MODULE: ./src/entry/action/origin.ts
var action_origin = __webpack_require__(42585);
// EXTERNAL MODULE: ./src/entry/action/publisher.ts + 14 modules
var action_publisher = __webpack_require__(41892);
// EXTERNAL MODULE: ./src/entry/action/runner.ts
var runner = __webpack_require__(62921);
// EXTERNAL MODULE: ./src/entry/action/state.ts
var state = __webpack_require__(76810);
// EXTERNAL MODULE: ./src/entry/action/step-names.ts
var step_names = __webpack_require__(72184);
;// CONCATENATED MODULE: ./src/entry/action/post.ts
// Finishes what a cancelled, killed or crashed step left undone. It never fails the job.






















function post_run() {
    const raw = (0,runner/* rawInputs */.me)();
    const env = (0,claude_env/* withClaudeEnv */.w)(process.env, raw);
    const redactor = new redact_redactor/* Redactor */.p((0,secrets/* secretsOfStep */.Td)(raw, env));
    const work = async () => {
        const outputFolder = (0,state/* stateOf */.L4)('folder');
        const milestones = new action_milestones/* Milestones */.s(outputFolder);
        await milestones.stopMain(Number((0,state/* stateOf */.L4)('pid')));
        if (milestones.has('done'))
            return 0;
        const host = (0,runner/* runnerHost */.Bo)(outputFolder, env, new AbortController().signal);
        (0,home/* clearHome */.bb)(host.privateFolder, (line) => core.info(redactor.text((0,log_text/* logLine */.B)(line))));
        const { inputs } = (0,read_inputs/* readInputs */.K)(raw);
        const publisher = new action_publisher.Publisher({ inputs, redactor, outputFolder });
        const origin = (0,action_origin/* originOf */.y)((0,step_names/* withSavedNames */.G)((0,step/* describeStep */.E)(inputs)), redactor);
        const report = storedReport(outputFolder) ?? (await salvage(raw, host, redactor, outputFolder, origin));
        const wasAnnounced = (0,state/* stateOf */.L4)('phase') === 'announced' || milestones.has('announced');
        if (!wasAnnounced)
            publisher.announce(report);
        const shared = await publisher.share(report);
        if (!wasAnnounced)
            publisher.summarize(report, shared);
        return 0;
    };
    return (0,guarded/* guarded */.N)(work, async (error) => {
        (0,internal_errors.warnAfterVerdict)(error, redactor);
        return 0;
    });
}
function storedReport(outputFolder) {
    const { report: file } = (0,pipeline/* filesIn */.n)(outputFolder);
    if (!(0,external_node_fs_.existsSync)(file) && (0,state/* stateOf */.L4)('verdict')) {
        core.warning('The step’s files were removed from the temp folder. Only its verdict and cost are left to publish.');
        (0,external_node_fs_.writeFileSync)(file, (0,state/* stateOf */.L4)('verdict'));
    }
    return (0,external_node_fs_.existsSync)(file) ? (0,report/* parseReport */.MM)((0,json/* parseOrUndefined */.x9)((0,external_node_fs_.readFileSync)(file, 'utf8'))) : undefined;
}
/** The step ended before its verdict, so the lines that it had written are judged. */
async function salvage(raw, host, redactor, outputFolder, origin) {
    const { stream } = (0,pipeline/* filesIn */.n)(outputFolder);
    const remains = `${stream}.remains`;
    if ((0,external_node_fs_.existsSync)(stream))
        (0,external_node_fs_.renameSync)(stream, remains);
    const crash = (0,state/* stateOf */.L4)('crash');
    const stop = new action_milestones/* Milestones */.s(outputFolder).has('cancelled') ? 'cancelled' : 'killed';
    const source = (context) => {
        if (crash)
            context.facts.errors.push(new Error(crash));
        if (!(0,external_node_fs_.existsSync)(remains))
            context.facts.removedFiles = 'lost';
        return salvageSource(remains, crash ? 'fault' : stop)(context);
    };
    // Later steps may have changed the files that the inputs name, which is no fault of this one.
    const config = { ...(await (0,config_config/* readConfig */.X)(raw, host.env, host.workspace)), errors: [], launch: undefined };
    return (0,pipeline/* runPipeline */.a)({ config, host, redactor, outputFolder, origin, source });
}


/***/ }),

/***/ 43824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ meteredBeforeKill),
/* harmony export */   S: () => (/* binding */ keepSpend)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
// The hard budget's total, kept on disk for the post step of a step that is killed.

/** What a killed step had metered. The requests that were under way are not in it. */
function meteredBeforeKill(spendFile) {
    if (!spendFile || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(spendFile))
        return undefined;
    return { usage: JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(spendFile, 'utf8')), isPartial: true };
}
function keepSpend(file, usage) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.next`, JSON.stringify(usage));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.next`, file);
}


/***/ })

};
