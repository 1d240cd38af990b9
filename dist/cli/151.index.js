export const id = 151;
export const ids = [151];
export const modules = {

/***/ 70191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RN: () => (/* binding */ inTime),
/* harmony export */   h: () => (/* binding */ TooMuchToList),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   to: () => (/* binding */ explained)
/* harmony export */ });
/* unused harmony exports GitHubError, withGitHub */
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
        return await inTime(TIMEOUT_MS, work({ octokit: getOctokit(required(token)), repo: context.repo }));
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


/***/ }),

/***/ 11779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ patientGitHub)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10761);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86856);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70191);
// A client that retries and waits out rate limits, for reads that decide a verdict. The comment and the baseline use the plain one.




const REQUEST_TIMEOUT_MS = 15_000;
const RETRIES = 2;
/** In all. A secondary rate limit asks for a minute; the hourly one is not worth a runner's wait. */
const MOST_WAITING_SECONDS = 60;
function patientGitHub({ token, repository, halted, log }) {
    let waited = 0;
    const mayWait = (seconds, _request, _octokit, retries) => {
        waited += seconds;
        const isWorthIt = waited <= MOST_WAITING_SECONDS && retries < RETRIES;
        if (isWorthIt)
            log(`Waiting ${seconds} s for GitHub’s rate limit.`);
        return isWorthIt;
    };
    const options = {
        throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
        retry: { retries: RETRIES },
    };
    // The first plugin is the innermost, so the deadline is for one request and not for the waits between them.
    const deadline = ({ hook }) => hook.wrap('request', (request, details) => {
        halted.throwIfAborted();
        return (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .inTime */ .RN)(REQUEST_TIMEOUT_MS, request(details));
    });
    const [owner = '', repo = ''] = repository.split('/');
    return { octokit: (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .required */ .mw)(token), options, deadline, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_2__/* .throttling */ .A, _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_3__/* .retry */ .L), repo: { owner, repo } };
}


/***/ }),

/***/ 42151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readApprovals: () => (/* binding */ readApprovals),
/* harmony export */   roleOf: () => (/* binding */ roleOf)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70191);
/* harmony import */ var _patient_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11779);


/** A comment leaves a person's earlier verdict standing. */
const VERDICTS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
/** Those whose last verdict approves, each with the commit that it was given on. Rejects with the reason. */
async function readApprovals(access, number) {
    try {
        const { octokit, repo } = (0,_patient_client_js__WEBPACK_IMPORTED_MODULE_1__/* .patientGitHub */ .h)(access);
        const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, {
            ...repo,
            pull_number: number,
            per_page: 100,
        });
        // A review that was begun early and submitted late is listed early.
        const verdicts = reviews
            .filter(({ state }) => VERDICTS.includes(state))
            .sort((a, b) => Date.parse(a.submitted_at ?? '') - Date.parse(b.submitted_at ?? '') || 0);
        const last = new Map(verdicts.map((review) => [review.user?.login, review]));
        return [...last].flatMap(([login, { state, commit_id: commit }]) => login && state === 'APPROVED' && commit && /^[\da-f]+$/.test(commit) ? { login, commit } : []);
    }
    catch (error) {
        throw new Error(`the reviews could not be read: ${(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .explained */ .to)(error, 'pull-requests: read').message}`, {
            cause: error,
        });
    }
}
/** A custom role counts as the built-in one that it extends. */
async function roleOf(access, login) {
    try {
        const { octokit, repo } = (0,_patient_client_js__WEBPACK_IMPORTED_MODULE_1__/* .patientGitHub */ .h)(access);
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username: login });
        return data.role_name === 'maintain' ? data.role_name : data.permission;
    }
    catch (error) {
        throw new Error(`the role of ${login} could not be read: ${(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .explained */ .to)(error, 'contents: read').message}`, {
            cause: error,
        });
    }
}


/***/ })

};
