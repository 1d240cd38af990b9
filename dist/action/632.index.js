export const id = 632;
export const ids = [632];
export const modules = {

/***/ 4632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fetchBaseline: () => (/* binding */ fetchBaseline)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./src/config/launch.ts + 3 modules
var launch = __webpack_require__(9301);
// EXTERNAL MODULE: ./src/inspect/github/client.ts
var client = __webpack_require__(70191);
// EXTERNAL MODULE: ./src/primitives/errors.ts
var errors = __webpack_require__(47611);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(20663);
// EXTERNAL MODULE: ./src/checks/report/report.ts + 1 modules
var report = __webpack_require__(36822);
;// CONCATENATED MODULE: ./src/entry/github/zipped-report.ts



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

;// CONCATENATED MODULE: ./src/entry/github/baseline.ts







const MOST_PAGES = 5;
const MOST_DOWNLOADS = 8;
const RUNS_IN_CHART = 4;
/** Older reports only add to the chart, which is not worth a long download. */
const OLDER_ARTIFACT_BYTES = 5e6;
/** Never rejects: without a baseline there is only a reason. */
async function fetchBaseline(request) {
    const { branch } = request;
    const reports = [];
    let obstacle = 'it has no unexpired artifact from this step yet';
    await (0,client/* withGitHub */.WN)(request.token, 'actions: read', (github) => collect(github, request, reports)).catch((error) => (obstacle = (0,errors/* reasonOf */.A3)(error)));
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

/***/ 70191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RN: () => (/* binding */ inTime),
/* harmony export */   WN: () => (/* binding */ withGitHub),
/* harmony export */   h: () => (/* binding */ TooMuchToList),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   to: () => (/* binding */ explained)
/* harmony export */ });
/* unused harmony export GitHubError */
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10761);
/* harmony import */ var _primitives_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47611);
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19094);
/* harmony import */ var _primitives_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60228);
/* harmony import */ var _primitives_waiting_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75501);





const TIMEOUT_MS = 10_000;
/** Its message can follow a colon. */
class GitHubError extends Error {
    kind;
    constructor(kind, message) {
        super(message);
        this.kind = kind;
    }
}
/** A shorter time might still be read. */
class TooMuchToList extends _primitives_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3 {
}
/** Bounds a piece of work, and rejects with a reason that names the permission where one is missing. */
async function withGitHub(token, permission, work) {
    try {
        return await inTime(TIMEOUT_MS, work({ octokit: (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(required(token)), repo: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo }));
    }
    catch (error) {
        throw explained(error, permission);
    }
}
function required(token) {
    if (!token)
        throw new GitHubError('token', '`github_token` is empty');
    return token;
}
async function inTime(ms, work) {
    const done = await (0,_primitives_waiting_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .u)(ms, Promise.all([work]));
    if (!done)
        throw new GitHubError('outage', `GitHub did not answer within ${(0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(ms)}`);
    return done[0];
}
function explained(error, permission) {
    if (error instanceof GitHubError)
        return error;
    const status = (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(error) ? error.status : undefined;
    if (status === 429 || /rate limit/i.test((0,_primitives_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(error)))
        return new GitHubError('rate-limit', 'GitHub’s rate limit was hit');
    if (status === 403 || status === 404)
        return new GitHubError('permission', `the token lacks \`${permission}\``);
    const reason = status ? `GitHub answered ${String(status)}` : (0,_primitives_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(error);
    return new GitHubError(status === 401 ? 'token' : 'outage', reason);
}


/***/ })

};
