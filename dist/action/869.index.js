export const id = 869;
export const ids = [869];
export const modules = {

/***/ 19869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  keepComment: () => (/* binding */ keepComment)
});

// EXTERNAL MODULE: ./src/plain/problem.ts
var problem = __webpack_require__(80979);
// EXTERNAL MODULE: ./src/plain/phrases.ts
var phrases = __webpack_require__(1926);
// EXTERNAL MODULE: ./src/render/lead.ts
var lead = __webpack_require__(78508);
// EXTERNAL MODULE: ./src/render/markdown-text.ts
var markdown_text = __webpack_require__(40043);
// EXTERNAL MODULE: ./src/render/verdict.ts
var verdict = __webpack_require__(51165);
;// CONCATENATED MODULE: ./src/render/comment.ts




/** A comment holds 65,536 characters. */
const FINDINGS_BYTES = 12_000;
function renderComment(report, { history, comparison, label, runsUrl }) {
    const total = `${history.is_partial ? 'at least ' : ''}${(0,phrases/* dollars */.E9)(history.total_cost_usd)}`;
    const rows = history.rows.map(({ run, attempt, commit, conclusion, cost_usd: cost }) => [
        (0,markdown_text/* codeSpan */.SS)(commit.slice(0, 7) || 'unknown'),
        conclusion === 'success' ? `${verdict/* ICONS */.Ze.pass} passed` : `${verdict/* ICONS */.Ze.fail} failed`,
        cost === null ? 'unknown' : (0,markdown_text/* literal */.eu)((0,phrases/* dollars */.E9)(cost)),
        `[${attempt > 1 ? `attempt ${attempt}` : 'summary'}](${runsUrl}/${run}/attempts/${attempt})`,
    ]);
    const older = history.runs > rows.length ? `; the last ${rows.length} are below` : '';
    return (0,markdown_text/* paragraphs */.qN)((0,lead/* lead */.H)(report, comparison, FINDINGS_BYTES), `**This pull request so far: ${(0,markdown_text/* literal */.eu)(total)}** in ${(0,phrases/* count */.U9)(history.runs, 'recorded run')}${older}`, (0,markdown_text/* table */.tp)(['Commit', 'Verdict', 'Cost:', 'Run'], rows), `<sub>headless-gate · ${(0,markdown_text/* codeSpan */.SS)(label)}</sub>`);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./src/plain/json.ts
var json = __webpack_require__(2480);
// EXTERNAL MODULE: ./src/stream/usage.ts
var usage = __webpack_require__(66119);
;// CONCATENATED MODULE: ./src/report/history.ts
// The state hidden in a pull request's comment. It is a stored format: later releases must read every earlier version.



const KEPT_ROWS = 10;
const row = schemas/* object */.Ikc({
    run: schemas/* int */.Whr().nonnegative(),
    attempt: schemas/* int */.Whr().positive(),
    commit: schemas/* string */.YjP().regex(/^[\da-f]{0,64}$/),
    conclusion: schemas/* enum */.k5n(['success', 'failure']),
    cost_usd: schemas/* number */.aig().nonnegative().nullable(),
});
// The totals stand apart from the rows, so they stay right after old rows are dropped.
const historySchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    runs: schemas/* int */.Whr().nonnegative(),
    total_cost_usd: schemas/* number */.aig().nonnegative(),
    /** Some run's cost is unknown or lost, so the total is a lower bound. */
    is_partial: schemas/* boolean */.zMY(),
    /** Newest first. */
    rows: schemas/* array */.YOg(row).max(100),
});
const NO_HISTORY = { version: 1, runs: 0, total_cost_usd: 0, is_partial: false, rows: [] };
/** Every run adds to the total, a re-run too: its money was spent as well. */
function withRun(history, identity, report) {
    const { conclusion, total_cost_usd: cost } = report;
    return {
        version: 1,
        runs: history.runs + 1,
        total_cost_usd: (0,usage/* rounded */.Wf)(history.total_cost_usd + (cost ?? 0)),
        is_partial: history.is_partial || cost === null || report.cost_is_partial,
        rows: [{ ...identity, conclusion, cost_usd: cost }, ...history.rows].slice(0, KEPT_ROWS),
    };
}
function encodeHistory(history) {
    return Buffer.from(JSON.stringify(history)).toString('base64');
}
function decodeHistory(encoded) {
    return historySchema.safeParse((0,json/* parseOrUndefined */.x9)(Buffer.from(encoded, 'base64').toString())).data;
}

// EXTERNAL MODULE: ./src/action/github.ts
var github = __webpack_require__(36339);
;// CONCATENATED MODULE: ./src/action/comment.ts




const WORKFLOW_BOT = 'github-actions[bot]';
// Only the last marker counts: one quoted in a finding is just text.
const MARKER = /^<!-- headless-gate step=(\w+) author=(\S+) state=(.*)$/gm;
/** Posts or edits this step's one comment, and returns the earlier runs that it recorded. */
async function keepComment(request) {
    try {
        return await (0,github/* withGitHub */.W)(request.token, 'pull-requests: write', (github) => update(github, request));
    }
    catch (error) {
        const forks = (0,problem/* reasonOf */.A3)(error).includes('lacks') ? '. Fork and Dependabot pull requests never have it' : '';
        throw new Error(`The comment was not posted: ${(0,problem/* reasonOf */.A3)(error)}${forks}.`, { cause: error });
    }
}
async function update(github, request) {
    const { report, comparison, step, pullNumber } = request;
    const { octokit, repo } = github;
    const existing = await findOurs(github, pullNumber, step.key);
    if (!existing && !request.mayCreate)
        return [];
    const stored = existing ? decodeHistory(existing.state) : NO_HISTORY;
    if (!stored)
        request.warn('The comment’s stored history is damaged, so its total starts again with this run.');
    const earlier = stored ?? { ...NO_HISTORY, is_partial: true };
    const history = withRun(earlier, { run: step.run, attempt: step.attempt, commit: step.commit }, report);
    const text = renderComment(report, { history, comparison, label: step.label, runsUrl: step.runsUrl });
    const bodyBy = (author) => `${text}\n\n<!-- headless-gate step=${step.key} author=${author} state=${encodeHistory(history)} -->`;
    if (existing) {
        await octokit.rest.issues.updateComment({
            ...repo,
            comment_id: existing.id,
            body: bodyBy(existing.author),
        });
    }
    else {
        const { data } = await octokit.rest.issues.createComment({
            ...repo,
            issue_number: pullNumber,
            body: bodyBy(WORKFLOW_BOT),
        });
        // An app's token cannot ask who it is, and learns it only by posting.
        const author = data.user?.login ?? WORKFLOW_BOT;
        if (author !== WORKFLOW_BOT)
            await octokit.rest.issues.updateComment({ ...repo, comment_id: data.id, body: bodyBy(author) });
    }
    return earlier.rows;
}
/** A copy of our comment names an author other than its own. A person could forge that, so they must be the token's owner. */
async function findOurs({ octokit, repo }, pullNumber, key) {
    const ownLogin = () => octokit.rest.users.getAuthenticated().then(({ data }) => data.login, () => undefined);
    const pages = octokit.paginate.iterator(octokit.rest.issues.listComments, {
        ...repo,
        issue_number: pullNumber,
        per_page: 100,
    });
    for await (const { data: comments } of pages) {
        for (const { id, body = '', user } of comments) {
            const [, step, author, state = ''] = [...body.matchAll(MARKER)].at(-1) ?? [];
            if (step !== key || !user || author !== user.login)
                continue;
            if (user.type === 'Bot' || author === (await ownLogin()))
                return { id, author, state: state.replace(/\s*-->\s*$/, '') };
        }
    }
    return undefined;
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
