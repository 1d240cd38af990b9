export const id = 540;
export const ids = [540];
export const modules = {

/***/ 11540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fetchComparison: () => (/* binding */ fetchComparison)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./src/config/launch.ts + 1 modules
var launch = __webpack_require__(43661);
// EXTERNAL MODULE: ./src/plain/problem.ts
var problem = __webpack_require__(80979);
// EXTERNAL MODULE: ./src/action/github.ts
var github = __webpack_require__(36339);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(20663);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __webpack_require__(88850);
;// CONCATENATED MODULE: ./src/action/zipped-report.ts



const MOST_REPORT_BYTES = 32e6;
/** Unpacks `report.json` alone, whatever the size of the transcript beside it. Undefined if it is absent or damaged. */
async function readZippedReport(file) {
    try {
        const zip = await yauzl.openPromise(file);
        for await (const entry of zip.eachEntry()) {
            if (entry.fileName !== 'report.json' || entry.uncompressedSize > MOST_REPORT_BYTES)
                continue;
            return (0,report/* parseReport */.MM)(await (0,consumers_.json)(await zip.openReadStreamPromise(entry)));
        }
    }
    catch {
        // An older artifact may still serve.
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/action/baseline.ts







const MOST_PAGES = 5;
const MOST_DOWNLOADS = 8;
const RUNS_IN_CHART = 4;
/** Older reports only add to the chart, which is not worth a long download. */
const OLDER_ARTIFACT_BYTES = 5e6;
/** Never rejects: without a baseline there is only a reason. */
async function fetchComparison(request) {
    const { branch } = request;
    const reports = [];
    let obstacle = 'it has no unexpired artifact from this step yet';
    await (0,github/* withGitHub */.W)(request.token, 'actions: read', (github) => collect(github, request, reports)).catch((error) => (obstacle = (0,problem/* reasonOf */.A3)(error)));
    return reports.length > 0 ? { branch, reports: [...reports] } : { branch, reports: [], obstacle };
}
async function collect(github, request, reports) {
    const lists = await Promise.all(request.names.slice(0, -1).map((name) => candidatesNamed(github, name, request)));
    const newestFirst = lists
        .flat()
        .sort((a, b) => Date.parse(b.created_at ?? '') - Date.parse(a.created_at ?? '') || b.id - a.id);
    for (const { id, size_in_bytes: size } of newestFirst.slice(0, MOST_DOWNLOADS)) {
        if (reports.length >= RUNS_IN_CHART || (reports.length > 0 && size > OLDER_ARTIFACT_BYTES))
            return;
        const report = await download(github, id, request.scratchFolder);
        if (report && isBaseline(report, request.step))
            reports.push(report);
    }
}
/** Legs can share an `artifact_name`, and some events run under the base branch's name on a pull request's code. */
function isBaseline({ origin }, step) {
    return (origin?.step === step.key &&
        !origin.event.startsWith('pull_request') &&
        !launch/* UNTRUSTED_EVENTS */.f4.includes(origin.event));
}
async function candidatesNamed({ octokit, repo }, name, { branch, step }) {
    let pages = 0;
    return octokit.paginate(octokit.rest.actions.listArtifactsForRepo, { ...repo, name, per_page: 100 }, ({ data }, done) => {
        // A fork's branch can be called main.
        const trusted = data.filter(({ expired, workflow_run: run }) => {
            const isOwn = run?.repository_id !== undefined && run.head_repository_id === run.repository_id;
            return !expired && isOwn && run.head_branch === branch && run.id !== step.run;
        });
        if (trusted.length > 0 || ++pages === MOST_PAGES)
            done();
        return trusted;
    });
}
async function download({ octokit, repo }, id, folder) {
    const request = { parseSuccessResponseBody: false };
    const { data } = await octokit.rest.actions.downloadArtifact({
        ...repo,
        artifact_id: id,
        archive_format: 'zip',
        request,
    });
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    const zip = external_node_path_default().join(folder, `baseline-${id}.zip`);
    try {
        await (0,promises_.pipeline)(data, (0,external_node_fs_.createWriteStream)(zip));
        return await readZippedReport(zip);
    }
    finally {
        (0,external_node_fs_.rmSync)(zip, { force: true, maxRetries: 3 });
    }
}


/***/ }),

/***/ 36339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ withGitHub)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _plain_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2480);
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1926);
/* harmony import */ var _plain_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80979);
/* harmony import */ var _plain_waiting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39559);





const PATIENCE_MS = 10_000;
/** Bounds a piece of work, and rejects with a reason that names the permission where one is missing. */
async function withGitHub(token, permission, work) {
    if (!token)
        throw new Error('`github_token` is empty');
    const attempt = async () => [await work({ octokit: (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token), repo: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo })];
    const done = await (0,_plain_waiting_js__WEBPACK_IMPORTED_MODULE_4__/* .within */ .u)(PATIENCE_MS, attempt()).catch((error) => {
        const status = (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(error) ? error.status : undefined;
        if (status === 429 || /rate limit/i.test((0,_plain_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .reasonOf */ .A3)(error)))
            throw new Error('GitHub’s rate limit was hit');
        if (status === 403 || status === 404)
            throw new Error(`the token lacks \`${permission}\``);
        throw new Error(status ? `GitHub answered ${String(status)}` : (0,_plain_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .reasonOf */ .A3)(error));
    });
    if (!done)
        throw new Error(`GitHub did not answer within ${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(PATIENCE_MS)}`);
    return done[0];
}


/***/ })

};
