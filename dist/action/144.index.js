export const id = 144;
export const ids = [144];
export const modules = {

/***/ 43144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  keepComment: () => (/* binding */ keepComment)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/primitives/json.ts
var json = __webpack_require__(19094);
// EXTERNAL MODULE: ./src/transcript/stream/usage.ts
var usage = __webpack_require__(46984);
;// CONCATENATED MODULE: ./src/checks/report/history.ts
// The state hidden in a pull request's comment. It is a stored format: later releases must read every earlier version.



const KEPT_ROWS = 10;
const KEPT_FAILURES = 50;
/** A comment has room for the words of only so many. */
const EXPLAINED_FAILURES = 4;
const row = schemas/* object */.Ikc({
    /** One execution of the step, which its post step may record a second time. */
    id: schemas/* string */.YjP().max(100),
    run: schemas/* int */.Whr().nonnegative(),
    attempt: schemas/* int */.Whr().positive(),
    commit: schemas/* string */.YjP().regex(/^[\da-f]{0,64}$/),
    conclusion: schemas/* enum */.k5n(['success', 'failure']),
    cost_usd: schemas/* number */.aig().nonnegative().nullable(),
});
const failure = row.pick({ id: true, run: true, attempt: true }).extend({
    /** Its verdict and findings, as Markdown. */
    lead: schemas/* string */.YjP().optional(),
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
    /** The red results that no later run or attempt has replaced. Twins, which share an identity, each leave one. */
    failures: schemas/* array */.YOg(failure).optional(),
});
const NO_HISTORY = { version: 1, runs: 0, total_cost_usd: 0, is_partial: false, rows: [] };
/** Every run adds to the total, a re-run too: its money was spent as well. */
function withRun(history, identity, report, lead) {
    const { conclusion, total_cost_usd: cost } = report;
    const standing = failuresIn(history).filter((each) => each.id !== identity.id && byAge(each, identity) <= 0);
    const isStanding = conclusion === 'failure' && !isOutdated(history, identity);
    const { id, run, attempt } = identity;
    const failures = [...standing, ...(isStanding ? [{ id, run, attempt, lead }] : [])];
    return {
        ...withRow(history, { ...identity, conclusion, cost_usd: cost }, report.cost_is_partial),
        failures: failures
            .slice(0, KEPT_FAILURES)
            .map((each, index) => (index < EXPLAINED_FAILURES ? each : { ...each, lead: undefined })),
    };
}
/** Whether a later run or attempt has been recorded already. */
function isOutdated({ rows }, identity) {
    return rows.some((each) => byAge(each, identity) < 0);
}
/** Newest first. GitHub numbers runs as they start. */
function byAge(first, second) {
    return second.run - first.run || second.attempt - first.attempt;
}
/** Twins that end together can each post a comment. This takes what the second one holds into the first. */
function joined(first, second) {
    const failures = new Map([...failuresIn(first), ...failuresIn(second)].map((each) => [each.id, each]));
    return {
        ...second.rows.reduceRight((history, each) => withRow(history, each, second.is_partial), first),
        failures: [...failures.values()],
    };
}
function withRow(history, added, isPartial) {
    if (history.rows.some(({ id }) => id === added.id))
        return history;
    return {
        ...history,
        runs: history.runs + 1,
        total_cost_usd: (0,usage/* rounded */.Wf)(history.total_cost_usd + (added.cost_usd ?? 0)),
        is_partial: history.is_partial || added.cost_usd === null || isPartial,
        rows: [added, ...history.rows].sort(byAge).slice(0, KEPT_ROWS),
    };
}
/** State from before `failures` was stored shows them only in its rows. */
function failuresIn({ failures, rows }) {
    return (failures ?? rows.filter(({ conclusion }) => conclusion === 'failure').map((each) => failure.parse(each)));
}
function encodeHistory(history) {
    return Buffer.from(JSON.stringify(history)).toString('base64');
}
function decodeHistory(encoded) {
    return historySchema.safeParse((0,json/* parseOrUndefined */.x9)(Buffer.from(encoded, 'base64').toString())).data;
}

// EXTERNAL MODULE: ./src/inspect/github/client.ts
var client = __webpack_require__(70191);
// EXTERNAL MODULE: ./src/primitives/phrases.ts
var phrases = __webpack_require__(60228);
// EXTERNAL MODULE: ./src/output/render/answer.ts
var answer = __webpack_require__(18698);
// EXTERNAL MODULE: ./src/output/render/lead.ts
var lead = __webpack_require__(84570);
// EXTERNAL MODULE: ./src/output/render/markdown-text.ts
var markdown_text = __webpack_require__(6209);
// EXTERNAL MODULE: ./src/output/render/verdict.ts
var verdict = __webpack_require__(11443);
;// CONCATENATED MODULE: ./src/output/render/comment.ts





/** A comment holds 65,536 characters. */
const FINDINGS_BYTES = 12_000;
const ANSWER_CHARACTERS = 10_000;
const OTHER_STEP_FINDINGS_BYTES = 3000;
/** `resultsIn` looks for this text, also in comments that earlier releases wrote. */
const TOTAL = '**This pull request so far:';
/** Marks the same place in the comment of a check, which has no total. */
const CHECKS = '<!-- checks -->';
/** What the comment keeps of a red result, to show it again when another step that shares the comment edits it. */
function leadToKeep(report) {
    return (0,lead/* lead */.H)(report, undefined, OTHER_STEP_FINDINGS_BYTES);
}
/** The part of a comment above its table of runs. */
function resultsIn(comment) {
    const end = Math.max(...[TOTAL, CHECKS].map((start) => comment.lastIndexOf(`\n${start}`)));
    return end > 0 ? comment.slice(0, end).trimEnd() : undefined;
}
function renderComment(report, parts) {
    const { history, otherFailures = [], baseline, label, runsUrl } = parts;
    const total = (0,phrases/* atLeast */.jZ)(history.total_cost_usd, history.is_partial);
    const rows = history.rows.map(({ run, attempt, commit, conclusion, cost_usd: cost }) => [
        (0,markdown_text/* codeSpan */.SS)(commit.slice(0, 7) || 'unknown'),
        conclusion === 'success' ? `${verdict/* ICONS */.Ze.pass} passed` : `${verdict/* ICONS */.Ze.fail} failed`,
        cost === null ? 'unknown' : (0,markdown_text/* literal */.eu)((0,phrases/* dollars */.E9)(cost)),
        `[${attempt > 1 ? `attempt ${attempt}` : 'summary'}](${runsUrl}/${run}/attempts/${attempt})`,
    ]);
    const older = history.runs > rows.length ? `; the last ${rows.length} are below` : '';
    const runs = (0,phrases/* count */.U9)(history.runs, 'recorded run') + older;
    const runTable = (0,markdown_text/* table */.tp)(['Commit', 'Verdict', 'Cost:', 'Run'], rows);
    const isFree = report.mode === 'check' && history.total_cost_usd === 0 && !history.is_partial;
    return (0,markdown_text/* paragraphs */.qN)(parts.laterResults ??
        (0,markdown_text/* paragraphs */.qN)(...otherResults(otherFailures), (0,lead/* lead */.H)(report, baseline, FINDINGS_BYTES), (0,answer/* answerMarkdown */.c)(report, ANSWER_CHARACTERS)), ...(isFree ? [CHECKS, (0,markdown_text/* folded */.TM)(runs, runTable)] : [`${TOTAL} ${(0,markdown_text/* literal */.eu)(total)}** in ${runs}`, runTable]), `<sub>headless-gate · ${(0,markdown_text/* codeSpan */.SS)(label)}</sub>`);
}
/** They come first, so that the comment's heading is red for as long as any of them is. */
function otherResults(failures) {
    if (failures.length === 0)
        return [];
    const leads = failures.flatMap((each) => each.lead ?? []);
    const untold = failures.length - leads.length;
    return [
        ...leads,
        ...(untold > 0 ? [`### ${verdict/* ICONS */.Ze.fail} ${(0,phrases/* count */.U9)(untold, 'other step')} failed; see the run’s summary`] : []),
        '---',
        'The above comes from another step that shares this comment. A `label` keeps steps apart. The step that finished last:',
    ];
}

// EXTERNAL MODULE: ./src/primitives/errors.ts
var errors = __webpack_require__(47611);
;// CONCATENATED MODULE: ./src/entry/github/comment.ts





const WORKFLOW_BOT = 'github-actions[bot]';
// Only the last marker counts: one quoted in a finding is just text.
const MARKER = /^<!-- headless-gate step=(\w+) author=(\S+) state=(.*)$/gm;
const JOINED = '<sub>headless-gate: this result has moved into the step’s first comment.</sub>';
/** Longer than another step that shares the comment takes from reading it to writing it. */
const SETTLING_MS = 1500;
/** Posts or edits this step's one comment, and returns the earlier runs that it recorded. */
async function keepComment(request) {
    try {
        const write = () => (0,client/* withGitHub */.WN)(request.token, 'pull-requests: write', (github) => update(github, request));
        const earlier = await write();
        // GitHub has no conditional edit, so another step that read the comment before our write can undo it.
        // The second write is only a precaution, so an error in it is not reported.
        if (request.report.conclusion === 'failure')
            await (0,promises_.setTimeout)(SETTLING_MS)
                .then(write)
                .catch(() => { });
        return earlier;
    }
    catch (error) {
        const forks = (0,errors/* reasonOf */.A3)(error).includes('lacks')
            ? '. Add it to the job’s `permissions`; a fork’s pull request gets it only where a private repository allows that'
            : '';
        throw new Error(`The comment was not posted: ${(0,errors/* reasonOf */.A3)(error)}${forks}.`, { cause: error });
    }
}
async function update(github, request) {
    const { report, baseline, step, pullNumber } = request;
    const { octokit, repo } = github;
    const ours = await findOurs(github, pullNumber, step.key);
    const [existing, ...doubles] = ours;
    if (!existing && !request.mayCreate)
        return [];
    if (ours.some(({ history }) => !history))
        request.warn('The comment’s stored history is damaged, so its total starts again with this run.');
    const earlier = existing
        ? ours.map(({ history }) => history ?? { ...NO_HISTORY, is_partial: true }).reduce(joined)
        : NO_HISTORY;
    const { executionId: id } = request;
    const earlierRows = earlier.rows.filter((row) => row.id !== id);
    if (doubles.length === 0 && earlierRows.length < earlier.rows.length)
        return earlierRows;
    const identity = { id, run: step.run, attempt: step.attempt, commit: step.commit };
    const history = withRun(earlier, identity, report, request.redactor.text(leadToKeep(report)));
    const otherFailures = history.failures?.filter((failure) => failure.id !== id);
    const newest = ours.find((each) => each.history?.rows.some((row) => row.id === history.rows[0]?.id));
    const text = renderComment(report, {
        history,
        laterResults: newest && isOutdated(earlier, identity) ? resultsIn(newest.body) : undefined,
        otherFailures,
        baseline,
        label: step.label,
        runsUrl: step.runsUrl,
    });
    const bodyBy = (author) => `${request.redactor.text(text)}\n\n<!-- headless-gate step=${step.key} author=${author} state=${encodeHistory(history)} -->`;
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
    for (const double of doubles)
        await octokit.rest.issues.updateComment({ ...repo, comment_id: double.id, body: JOINED });
    return earlierRows;
}
/**
 * The marker names the comment's author, so a copy that someone else posted does not match. A person could write their
 * own name into it, so an author who is not a bot must also own the token.
 */
async function findOurs({ octokit, repo }, pullNumber, key) {
    const ours = [];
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
                ours.push({ id, author, body, history: decodeHistory(state.replace(/\s*-->\s*$/, '')) });
        }
    }
    return ours;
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
