export const id = 733;
export const ids = [733];
export const modules = {

/***/ 77988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ receiptVersion),
/* harmony export */   Ln: () => (/* binding */ receiptNames),
/* harmony export */   Wy: () => (/* binding */ parseReceipt),
/* harmony export */   y4: () => (/* binding */ RECEIPT_VERSION)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
// A receipt is an artifact whose name carries a step's figures. The name is a stored format: later releases must
// read every earlier version.


const RECEIPT_VERSION = 1;
const PREFIX = 'headless-gate-receipt-v';
const VERSIONED = new RegExp(`^${PREFIX}(\\d{1,6})~`);
const FIELDS = /^(?<cost>\d{1,9}(?:\.\d{1,9})?)(?<more>\+?)~(?<outcome>passed|failed)~pr(?<pull>\d{0,10})~try(?<attempt>[1-9]\d{0,5})~(?<workflow>[^~]*)~(?<label>[^~]*?)(?:%(?<source>run|replay)-(?<session>[\da-f]{12})-(?<before>\d{1,9}(?:\.\d{1,9})?))?(?<estimate>%est)?~(?<id>[\da-f]{12})(?:-\d)?$/;
/** GitHub allows 256 characters, and a download makes a folder of the name. */
const NAME_BYTES = 255;
const TEXT_BYTES = 80;
/** What GitHub refuses in a name, what does not print, and this format's own signs. */
const ESCAPED = /[":<>|*?\\/%~\p{C}\p{Zl}\p{Zp}]/gu;
const COPIES = ['', '-2', '-3'];
/**
 * The names to try in turn. An upload that broke off keeps its name taken, whether or not it got through, so a
 * second try needs another; readers count them once. The texts must be redacted already.
 */
function receiptNames(content) {
    const start = [
        PREFIX + RECEIPT_VERSION,
        decimal(content.costUsd) + (content.isPartial ? '+' : ''),
        content.hasFailed ? 'failed' : 'passed',
        `pr${content.pullRequest ?? ''}`,
        `try${content.attempt}`,
        fitted(content.workflow, TEXT_BYTES),
    ].join('~');
    const end = `${optionalFields(content)}~${digest(content.id, 12)}`;
    const room = NAME_BYTES - Buffer.byteLength(`${start}~${end}${COPIES.at(-1)}`);
    return COPIES.map((copy) => `${start}~${fitted(content.label, Math.min(room, TEXT_BYTES))}${end}${copy}`);
}
/** They follow the label, where an earlier release takes them for text and still reads the cost. A label's own `%` is escaped. */
function optionalFields({ session, hasEstimate }) {
    const ofSession = session &&
        `%${session.isReplay ? 'replay' : 'run'}-${digest(session.id, 12)}-${decimal(session.costBeforeUsd)}`;
    return (ofSession ?? '') + (hasEstimate ? '%est' : '');
}
function decimal(dollars) {
    return dollars.toFixed(9).replace(/\.?0+$/, '');
}
/** Undefined for any other artifact. */
function receiptVersion(name) {
    const [, version] = VERSIONED.exec(name) ?? [];
    return version === undefined ? undefined : Number(version);
}
/** The ids come back as hashes. A damaged name stands for a step of unknown cost. */
function parseReceipt(name) {
    const fields = FIELDS.exec(name.replace(VERSIONED, ''))?.groups;
    return {
        id: fields?.id ?? name,
        costUsd: Number(fields?.cost ?? 0),
        isPartial: fields?.more !== '',
        hasEstimate: fields?.estimate ? true : undefined,
        session: fields?.session
            ? { id: fields.session, costBeforeUsd: Number(fields.before), isReplay: fields.source === 'replay' }
            : undefined,
        hasFailed: fields?.outcome === 'failed',
        attempt: Number(fields?.attempt ?? 1),
        pullRequest: fields?.pull ? Number(fields.pull) : undefined,
        workflow: (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(fields?.workflow ?? ''),
        label: (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(fields?.label ?? ''),
    };
}
/** A text that is cut ends in a hash of the whole, so that two long names stay two rows of a report. */
function fitted(text, bytes) {
    const pieces = [...text].map((character) => character.replace(ESCAPED, percentEncoded));
    const fits = (candidate) => Buffer.byteLength(candidate) <= bytes;
    if (fits(pieces.join('')))
        return pieces.join('');
    const ending = `…${digest(text, 4)}`;
    let kept = '';
    for (const piece of pieces) {
        if (!fits(kept + piece + ending))
            break;
        kept += piece;
    }
    return kept + ending;
}
function percentEncoded(character) {
    return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}
function digest(text, length) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, length);
}


/***/ }),

/***/ 15354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ accessOf)
/* harmony export */ });
function accessOf({ inputs }, { host, halted, sink }) {
    return { token: inputs.github_token, repository: host.env.GITHUB_REPOSITORY ?? '', halted, log: sink.log };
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

/***/ 94733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  policyUnderCaps: () => (/* binding */ policyUnderCaps),
  spendSource: () => (/* binding */ spendSource)
});

// EXTERNAL MODULE: ./src/checks/facts/ledger.ts
var ledger = __webpack_require__(36900);
// EXTERNAL MODULE: ./src/primitives/waiting.ts
var waiting = __webpack_require__(75501);
// EXTERNAL MODULE: ./src/transcript/stream/run.ts
var run = __webpack_require__(78166);
// EXTERNAL MODULE: ./src/inspect/github/access.ts
var access = __webpack_require__(15354);
// EXTERNAL MODULE: ./src/inspect/github/client.ts
var client = __webpack_require__(70191);
// EXTERNAL MODULE: ./src/primitives/groups.ts
var groups = __webpack_require__(17480);
// EXTERNAL MODULE: ./src/transcript/stream/usage.ts
var usage = __webpack_require__(46984);
;// CONCATENATED MODULE: ./src/checks/facts/repeated-spend.ts
// A session's cost is a running total, which goes on after a resume. So a receipt stands for a range of that total,
// and a replay adds only the part of its range that no other receipt has.


/** Two readings of one total can differ by this much, from rounding. */
const TOLERANCE_USD = 1e-6;
function withoutRepeatedSpend(receipts) {
    const bySession = (0,groups/* groupBy */.$)(receipts, (receipt) => receipt.session?.id ?? receipt);
    return [...bySession.values()].flatMap((ofSession) => {
        // A live step's spend is always new, even on a CLI whose total starts again from 0.
        const counted = ofSession.filter(({ session }) => !session?.isReplay);
        const ranges = counted.map(rangeOf);
        for (const replay of ofSession.filter(({ session }) => session?.isReplay).sort((a, b) => a.at - b.at)) {
            const range = rangeOf(replay);
            const costUsd = sizeOutside(range, ranges);
            const mayHaveMore = replay.isPartial && ranges.every(({ to }) => to <= range.to);
            if (costUsd > TOLERANCE_USD || mayHaveMore || ranges.length === 0)
                counted.push({ ...replay, costUsd });
            ranges.push(range);
        }
        return counted;
    });
}
function rangeOf({ session, costUsd }) {
    const from = session?.costBeforeUsd ?? 0;
    return { from, to: from + costUsd };
}
function sizeOutside({ from, to }, others) {
    let [size, reached] = [0, from];
    for (const other of others.toSorted((a, b) => a.from - b.from)) {
        size += Math.max(0, Math.min(other.from, to) - reached);
        reached = Math.max(reached, other.to);
    }
    return (0,usage/* rounded */.Wf)(size + Math.max(0, to - reached));
}

// EXTERNAL MODULE: ./src/checks/report/receipt.ts
var report_receipt = __webpack_require__(77988);
// EXTERNAL MODULE: ./src/primitives/errors.ts
var errors = __webpack_require__(47611);
// EXTERNAL MODULE: ./src/primitives/phrases.ts
var phrases = __webpack_require__(60228);
;// CONCATENATED MODULE: ./src/inspect/github/recent-artifacts.ts
// Lists the artifacts of a time window, at one request for each hundred and one more.



const PAGE_SIZE = 100;
const MOST_PAGES = 200;
const MOST_REQUESTS = 300;
/** While artifacts are being deleted, each page repeats this many rows of the one before. */
const OVERLAP = 25;
/** After this many pages, the last allowed page is read, to refuse early if the window reaches past it. */
const PAGES_BEFORE_LOOKING_AHEAD = 10;
/** Uploads that overlap are listed a little out of order. */
const DISORDER_MS = 3_600_000;
/** Expired artifacts stay in the listing for a time, and their names are as good as any. */
async function recentArtifacts(github, since) {
    const endsWindow = ({ artifacts, isLast }) => isLast || (artifacts.every(({ at }) => at < since) && isNewestFirst(artifacts));
    // An upload during the listing moves every row down, so a row can come twice.
    const found = new Map();
    let [rowsRead, total, overlap] = [0, 0, 0];
    for (let requests = 1; requests <= MOST_REQUESTS; requests++) {
        const { number, size } = pageFrom(rowsRead - overlap);
        const page = await readPage(github, number, size);
        for (const artifact of page.artifacts)
            if (artifact.at >= since)
                found.set(artifact.id, artifact);
        // A deletion moves the rows below it up, perhaps onto a page that was read already.
        if (page.total < total)
            [rowsRead, overlap] = [Math.max(0, rowsRead - (total - page.total)), OVERLAP];
        total = page.total;
        if ((number - 1) * size <= rowsRead) {
            if (endsWindow(page))
                return [...found.values()];
            rowsRead = Math.max(rowsRead, number * size);
        }
        if (rowsRead > MOST_PAGES * PAGE_SIZE)
            throw tooManyArtifacts(since);
        if (requests === PAGES_BEFORE_LOOKING_AHEAD && !endsWindow(await readPage(github, MOST_PAGES + 1)))
            throw tooManyArtifacts(since);
    }
    throw new errors/* SetupError */.w3('receipts', {
        title: 'Artifacts are being deleted too fast to read the receipts',
        cause: 'GitHub’s list kept changing while its pages were read, so receipts could be missed',
        fix: 'Run this again once the clean-up has ended.',
    });
}
function tooManyArtifacts(since) {
    return new client/* TooMuchToList */.h('receipts', {
        title: 'Too many artifacts to read the receipts',
        cause: `over ${(0,phrases/* grouped */.zD)(MOST_PAGES * PAGE_SIZE)} were uploaded since ${new Date(since).toISOString().slice(0, 10)}, and listing them would drain the repository’s rate limit`,
        fix: 'Delete the runs that uploaded most of them, or shorten the period: lower `spend_days`, or use `max_daily_cost_usd` in place of `max_pull_request_cost_usd`.',
    });
}
/** GitHub does not promise this order. Where a page lacks it, old artifacts do not show that the window is over. */
function isNewestFirst(artifacts) {
    const isInOrder = artifacts.every(({ at }, index) => at <= (artifacts[index - 1]?.at ?? at) + DISORDER_MS);
    return isInOrder && (artifacts.at(0)?.id ?? 0) > (artifacts.at(-1)?.id ?? 0);
}
/** The page that starts at or before this row and reaches furthest. Only its size can move a page's start. */
function pageFrom(row) {
    const sizes = Array.from({ length: PAGE_SIZE / 2 }, (_, less) => PAGE_SIZE - less);
    return sizes
        .map((size) => ({ number: Math.floor(Math.max(0, row) / size) + 1, size }))
        .reduce((best, each) => (each.number * each.size > best.number * best.size ? each : best));
}
async function readPage({ octokit, repo }, page, size = PAGE_SIZE) {
    const { data, headers } = await octokit.rest.actions.listArtifactsForRepo({
        ...repo,
        per_page: size,
        page,
    });
    // A proxy's page of HTML must not read as "nothing was spent".
    if (!Array.isArray(data?.artifacts))
        throw new Error('the answer is not a list of artifacts');
    const artifacts = data.artifacts.map(({ id, name, created_at: created, workflow_run: run }) => ({
        id,
        name,
        // One without a time may be of today.
        at: Date.parse(created ?? '') || Date.now(),
        run: run?.id,
        hasOwnHead: run?.repository_id !== undefined && run.head_repository_id === run.repository_id,
    }));
    return { artifacts, total: data.total_count ?? 0, isLast: !headers.link?.includes('rel="next"') };
}

;// CONCATENATED MODULE: ./src/inspect/github/fork-runs.ts
// A fork's pull request can upload a forged receipt. Only the run's event shows whether it had the key and could really spend.


const EVENTS_WITHOUT_SECRETS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];
const LISTED_EVENTS = ['pull_request_target', ...EVENTS_WITHOUT_SECRETS, 'workflow_run', 'issue_comment'];
/** GitHub ends a filtered listing of runs at 1,000 rows. */
const fork_runs_MOST_PAGES = 10;
/** Up to here, asking for each run is as cheap as listing. */
const FEW_RUNS = 3;
const MOST_SINGLE_RUNS = 50;
/** Of these runs with a fork's head, the ones that may have had secrets. A private repository can give them to any. */
async function runsWithSecrets(github, runs, since) {
    const { octokit, repo } = github;
    const open = new Set(runs);
    const trusted = new Set();
    const classify = ({ id, event, repository }) => {
        if (repository?.private) {
            for (const run of runs)
                trusted.add(run);
            open.clear();
        }
        if (open.delete(id) && !EVENTS_WITHOUT_SECRETS.includes(event))
            trusted.add(id);
    };
    const created = `>=${new Date(since).toISOString().slice(0, 10)}`;
    for (const event of LISTED_EVENTS) {
        for (let page = 1; page <= fork_runs_MOST_PAGES && open.size > FEW_RUNS; page++) {
            const query = { ...repo, event, created, exclude_pull_requests: true, per_page: PAGE_SIZE, page };
            const { data } = await octokit.rest.actions.listWorkflowRunsForRepo(query);
            data.workflow_runs.forEach(classify);
            if (data.workflow_runs.length < PAGE_SIZE)
                break;
        }
    }
    // What the listings missed, such as the re-run of an old run, is never guessed.
    if (open.size > MOST_SINGLE_RUNS) {
        throw new client/* TooMuchToList */.h('receipts', {
            title: 'Too many runs for forks to read the receipts',
            cause: `GitHub’s list of runs leaves out ${open.size} of them, so their receipts cannot be verified`,
            fix: 'Delete the runs that forks started, or lower `spend_days`.',
        });
    }
    for (const id of open)
        classify((await octokit.rest.actions.getWorkflowRun({ ...repo, run_id: id })).data);
    return trusted;
}

// EXTERNAL MODULE: ./src/inspect/github/patient-client.ts
var patient_client = __webpack_require__(11779);
;// CONCATENATED MODULE: ./src/inspect/github/ledger.ts








/** Returns every receipt that was asked for, or throws: with only some of them, a cap would fail open. */
async function readReceipts(access, query) {
    try {
        return await collect((0,patient_client/* patientGitHub */.h)(access), query);
    }
    catch (error) {
        if (error instanceof errors/* SetupError */.w3)
            throw error;
        const { kind, message } = (0,client/* explained */.to)(error, 'actions: read');
        const title = 'The receipts of earlier steps cannot be read';
        throw new errors/* SetupError */.w3('receipts', { title, cause: message, fix: fixFor(kind, access) });
    }
}
function fixFor(kind, { repository }) {
    return {
        token: 'Give a valid token: in a workflow, leave `github_token` at its default; for the command, set `GH_TOKEN`.',
        permission: `Add \`actions: read\` to the job’s \`permissions\`, or give a token that has it for ${(0,phrases/* code */.aY)(repository)}.`,
        'rate-limit': 'Try again within the hour, or give `github_token` a GitHub App’s token, which has its own limit.',
        outage: 'Try again once GitHub’s API can be reached.',
    }[kind];
}
async function collect(github, { since, matters = () => true }) {
    const found = (await recentArtifacts(github, since)).flatMap(({ name, at, run, hasOwnHead }) => {
        const version = (0,report_receipt/* receiptVersion */.D3)(name);
        if (version === undefined)
            return [];
        if (run === undefined)
            throw new Error('GitHub does not say which run left one of them');
        const receipt = { ...(0,report_receipt/* parseReceipt */.Wy)(name), run, at };
        return version > report_receipt/* RECEIPT_VERSION */.y4 || matters(receipt) ? [{ version, hasOwnHead, receipt }] : [];
    });
    // A fork's pull request leaves a receipt of $0 on every push, which is not worth a request.
    const fromForks = found
        .filter(({ hasOwnHead, receipt }) => !hasOwnHead && (receipt.costUsd > 0 || receipt.isPartial))
        .map(({ receipt }) => receipt.run);
    const trusted = await runsWithSecrets(github, fromForks, since);
    const counted = found.filter(({ hasOwnHead, receipt }) => hasOwnHead || trusted.has(receipt.run));
    const newer = counted.find(({ version }) => version > report_receipt/* RECEIPT_VERSION */.y4);
    if (newer) {
        throw new errors/* SetupError */.w3('receipts', {
            title: 'A receipt is from a later release of headless-gate',
            cause: `run ${newer.receipt.run} left one of version ${newer.version}, whose cost this release cannot read`,
            fix: 'Use the same release here as in that run.',
        });
    }
    return withoutRepeatedSpend(withoutCopies(counted.map(({ receipt }) => receipt)));
}
/** A step and its post step may both leave a receipt. The higher cost is the later figure. */
function withoutCopies(receipts) {
    const cheapestFirst = receipts.toSorted((a, b) => a.costUsd - b.costUsd || Number(b.isPartial) - Number(a.isPartial));
    return [...new Map(cheapestFirst.map((receipt) => [`${receipt.run} ${receipt.id}`, receipt])).values()];
}

// EXTERNAL MODULE: ./src/inspect/github/step.ts
var github_step = __webpack_require__(910);
;// CONCATENATED MODULE: ./src/inspect/sources/ledger.ts
// The sources that read receipts: the caps before a live run, and `mode: spend`.







const DAYS_OF_UNDATED_PULL_REQUEST = 30;
async function spendSource(context) {
    const { config, host, facts } = context;
    const days = config.inputs.spend_days;
    const until = Date.now();
    const [since, previousSince] = [until - days * ledger/* DAY_MS */.sO, until - 2 * days * ledger/* DAY_MS */.sO];
    const retentionDays = retentionOf(context);
    const readSince = (start) => readWithCaps(context, until, [{ since: start }]);
    let whyNoPrevious = 2 * days > (retentionDays ?? Infinity) ? 'expired' : undefined;
    const all = await readSince(whyNoPrevious ? since : previousSince).catch((error) => {
        // The comparison is not worth the loss of the report and the caps.
        if (whyNoPrevious || !(error instanceof client/* TooMuchToList */.h))
            throw error;
        whyNoPrevious = 'too-many-artifacts';
        return readSince(since);
    });
    if (!all)
        return;
    const receipts = all.filter(({ at }) => at >= since);
    facts.period = {
        repositoryUrl: `${host.env.GITHUB_SERVER_URL || 'https://github.com'}/${host.env.GITHUB_REPOSITORY}`,
        days,
        until,
        receipts,
        gaps: (0,ledger/* gapsIn */.vY)(receipts, { days, retentionDays }),
        previous: whyNoPrevious ? [] : all.filter(({ at }) => at >= previousSince && at < since),
        whyNoPrevious,
    };
}
/** The step's policy, with its budget lowered to what the caps have left. Undefined if the step must not start. */
async function policyUnderCaps(context) {
    if (!(await readWithCaps(context, Date.now())))
        return undefined;
    const { caps = [] } = context.facts;
    if (caps.some((cap) => (0,ledger/* leftOf */.lC)(cap) === 0))
        return undefined;
    return caps.reduce((policy, cap) => (0,ledger/* leftOf */.lC)(cap) < (policy.maxCostUsd ?? Infinity)
        ? { ...policy, maxCostUsd: (0,ledger/* leftOf */.lC)(cap), loweredBy: cap }
        : policy, context.config.policy);
}
/** Reads the receipts of the step's caps and of these windows in one listing, and adds the caps to the facts. */
async function readWithCaps(context, now, others = []) {
    const { config, facts } = context;
    const step = (0,github_step/* describeStep */.E)(config.inputs);
    const wanted = Object.entries(windowsOf(step, now)).flatMap(([name, window]) => {
        const input = name;
        const limitUsd = config.inputs[input];
        return limitUsd === undefined ? [] : [{ input, limitUsd, window }];
    });
    const windows = [...wanted.flatMap(({ window }) => window ?? []), ...others];
    const all = windows.length > 0 ? await read(context, windows) : [];
    if (!all || wanted.length === 0)
        return all;
    facts.caps = wanted.map(({ window, ...cap }) => {
        if (!window)
            return cap;
        const receipts = all.filter((receipt) => isIn(window, receipt));
        const horizon = {
            days: (now - window.since) / ledger/* DAY_MS */.sO,
            retentionDays: retentionOf(context),
            current: step,
        };
        return { ...cap, used: (0,ledger/* totalOf */.e6)({ receipts, gaps: (0,ledger/* gapsIn */.vY)(receipts, horizon) }) };
    });
    return all;
}
function windowsOf({ pullRequest }, now) {
    return {
        max_daily_cost_usd: { since: now - ledger/* DAY_MS */.sO },
        max_pull_request_cost_usd: pullRequest && {
            since: Date.parse(pullRequest.createdAt ?? '') || now - DAYS_OF_UNDATED_PULL_REQUEST * ledger/* DAY_MS */.sO,
            pullRequest: pullRequest.number,
        },
    };
}
function isIn({ since, pullRequest }, receipt) {
    return receipt.at >= since && (pullRequest === undefined || receipt.pullRequest === pullRequest);
}
function retentionOf({ host }) {
    return Number(host.env.GITHUB_RETENTION_DAYS) || undefined;
}
/** Undefined if a cancel or the deadline came first, which then fails the step. */
async function read(context, windows) {
    const { config, facts, halted } = context;
    const reading = readReceipts((0,access/* accessOf */.Y)(config, context), {
        since: Math.min(...windows.map(({ since }) => since)),
        matters: (receipt) => windows.some((window) => isIn(window, receipt)),
    });
    const receipts = await (0,waiting/* unlessAborted */.W)(halted, reading);
    if (receipts)
        return receipts;
    facts.runs.push({ ...(0,run/* newRun */.uH)(), stop: halted.reason, wasPromptSent: false });
    facts.wasLeftUnchecked = true;
    return undefined;
}


/***/ })

};
