export const id = 892;
export const ids = [892];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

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

/***/ 79778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ repairsSchema),
/* harmony export */   v: () => (/* binding */ hasPatch)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92857);

const change = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['made', 'in_patch', 'offered', 'undone', 'not_made'])
        .describe('`made` by `--fix`, `in_patch` in the file `repairs.patch`, or `offered` and not tried yet.'),
    rule: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    description: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .optional()
        .describe('Why it was undone or not made. With `made`: why it stays, although it was to be undone.'),
});
const repairsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    repairable: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().describe('How many of the findings `check --fix` would fix.'),
    changes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change),
})
    .describe('Absent when there was nothing to repair.');
function hasPatch(repairs) {
    return repairs?.changes.some(({ status }) => status === 'in_patch') ?? false;
}


/***/ }),

/***/ 36822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qq: () => (/* binding */ failedGates),
  MM: () => (/* binding */ parseReport)
});

// UNUSED EXPORTS: reportSchema

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/checks/report/changes.ts
var changes = __webpack_require__(31157);
// EXTERNAL MODULE: ./src/checks/report/cost-breakdown.ts
var cost_breakdown = __webpack_require__(98717);
// EXTERNAL MODULE: ./src/checks/report/rehearsal.ts
var rehearsal = __webpack_require__(707);
// EXTERNAL MODULE: ./src/checks/report/repairs.ts
var repairs = __webpack_require__(79778);
;// CONCATENATED MODULE: ./src/checks/report/spend-schema.ts
// The parts of `report.json` that come from receipts.

const share = schemas/* object */.Ikc({
    cost_usd: schemas/* number */.aig(),
    is_partial: schemas/* boolean */.zMY().describe('The cost is a lower bound.'),
    steps: schemas/* number */.aig(),
    failed_cost_usd: schemas/* number */.aig().describe('What failed, cancelled and killed steps spent.'),
});
const capsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    input: schemas/* string */.YjP(),
    limit_usd: schemas/* number */.aig(),
    used_usd: schemas/* number */.aig()
        .nullable()
        .describe('With this step. Null if the event names no pull request to cap.'),
    is_partial: schemas/* boolean */.zMY(),
}))
    .describe('The step’s caps.');
const sessionsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    cost_usd: schemas/* number */.aig().describe('What this step saw it spend.'),
    cost_before_usd: schemas/* number */.aig().describe('What it had spent before it was resumed.'),
    is_partial: schemas/* boolean */.zMY(),
}))
    .describe('The first 100 sessions whose id is known.');
const usage = schemas/* object */.Ikc({
    cost_usd: schemas/* number */.aig(),
    is_partial: schemas/* boolean */.zMY(),
    runs: schemas/* number */.aig().describe('Workflow runs.'),
});
const workflowChange = schemas/* object */.Ikc({ workflow: schemas/* string */.YjP(), change_usd: schemas/* number */.aig(), before: usage, now: usage });
const spendSchema = schemas/* object */.Ikc({
    repository_url: schemas/* string */.YjP(),
    days: schemas/* number */.aig(),
    since: schemas/* string */.YjP(),
    until: schemas/* string */.YjP(),
    total: share,
    gaps: schemas/* array */.YOg(schemas/* string */.YjP())
        .describe('Why the total is a lower bound: `unknown-cost`, `erased-attempt` or `expired`.'),
    estimated_steps: schemas/* number */.aig()
        .optional()
        .describe('The steps whose cost includes an estimate for lost answers.'),
    by_day: schemas/* array */.YOg(share.extend({ date: schemas/* string */.YjP() })).describe('Days in UTC, oldest first.'),
    by_workflow: schemas/* array */.YOg(share.extend({ workflow: schemas/* string */.YjP() })),
    workflow_changes: schemas/* array */.YOg(workflowChange)
        .optional()
        .describe('Against as many days before, the largest rise first.'),
    not_compared: schemas/* string */.YjP()
        .optional()
        .describe('Why those are absent: `no-receipts`, `expired` or `too-many-artifacts`.'),
    by_label: schemas/* array */.YOg(share.extend({ label: schemas/* string */.YjP() })),
    by_pull_request: schemas/* array */.YOg(share.extend({ pull_request: schemas/* number */.aig() })),
    dearest_runs: schemas/* array */.YOg(share.extend({ run_id: schemas/* number */.aig(), workflow: schemas/* string */.YjP(), url: schemas/* string */.YjP() })),
})
    .describe('In `spend`: the receipts of the period. Lists start with the most expensive, unless they say otherwise.');

;// CONCATENATED MODULE: ./src/checks/report/report.ts
// `report.json` is a stored format: later releases must read every earlier version.
// Add optional fields freely; any other change needs a new `version` and a migration in `parseReport`.






const amount = schemas/* number */.aig().nullable();
const report_status = schemas/* enum */.k5n(['pass', 'warn', 'fail', 'skip']);
const conclusion = schemas/* enum */.k5n(['success', 'failure']);
const turnsTaken = schemas/* number */.aig()
    .optional()
    .describe('The model’s answers to the main agent. `num_turns` is Claude Code’s figure, which counts each tool call.');
const finding = schemas/* object */.Ikc({
    rule: schemas/* string */.YjP().optional().describe('The id of the rule that found it.'),
    subject: schemas/* string */.YjP()
        .optional()
        .describe('The server, plugin, skill or tool that it is about, or else `step`.'),
    detail: schemas/* string */.YjP().optional().describe('Tells apart the findings of one rule, file and subject.'),
    ignored: schemas/* boolean */.zMY().optional().describe('An ignored finding changes no verdict.'),
    is_new: schemas/* boolean */.zMY()
        .optional()
        .describe('With a base commit: the base lacks it, or has it at a lower level.'),
    excused: schemas/* boolean */.zMY().optional().describe('It is old, and under `only_new` changes no verdict.'),
    level: schemas/* enum */.k5n(['fail', 'warn']).optional(),
    message: schemas/* string */.YjP().describe('The whole finding: its title, then its cause.'),
    title: schemas/* string */.YjP().optional(),
    fix: schemas/* string */.YjP().optional(),
    file: schemas/* string */.YjP().optional().describe('From the workspace, with forward slashes.'),
    line: schemas/* number */.aig().optional(),
    column: schemas/* number */.aig().optional(),
    end_line: schemas/* number */.aig().optional(),
    end_column: schemas/* number */.aig().optional().describe('The first column after the range.'),
    call_id: schemas/* string */.YjP().optional().describe('The tool call that it is about.'),
    streams: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('In a replay of several streams, the ones it is about.'),
});
const gate = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    title: schemas/* string */.YjP().optional(),
    status: report_status,
    reason: schemas/* string */.YjP().optional().describe('What was seen, or why the gate was skipped.'),
    findings: schemas/* array */.YOg(finding),
    unchecked: schemas/* array */.YOg(schemas/* object */.Ikc({ rule: schemas/* string */.YjP(), reason: schemas/* string */.YjP() }))
        .optional()
        .describe('Rules that lacked a fact.'),
});
const model = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    cost_usd: amount,
    input_tokens: amount,
    output_tokens: amount,
    cache_read_tokens: amount,
    cache_write_tokens: amount,
    has_unknown_price: schemas/* boolean */.zMY(),
});
const loaded = schemas/* object */.Ikc({
    project_ignored: schemas/* boolean */.zMY().optional().describe('The event kept the checkout’s own configuration out.'),
    plugins: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        version: schemas/* string */.YjP().optional(),
        is_found: schemas/* boolean */.zMY().optional().describe('`check` found it by itself.'),
    })),
    mcp_servers: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), status: schemas/* string */.YjP(), tools: amount })),
    tools: schemas/* array */.YOg(schemas/* string */.YjP()),
    skills: schemas/* array */.YOg(schemas/* string */.YjP()),
    agents: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    commands: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    hooks: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    unchecked_plugins: schemas/* array */.YOg(schemas/* string */.YjP())
        .optional()
        .describe('Plugins that load only in a trusted checkout, and so were not checked.'),
    remote_plugins: schemas/* array */.YOg(schemas/* string */.YjP())
        .optional()
        .describe('Marketplace entries that were not fetched, and so not checked.'),
});
const task = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['agent', 'monitor', 'command']),
    description: schemas/* string */.YjP(),
    depth: schemas/* number */.aig().describe('0 if the main agent started it. A task follows its parent.'),
    tool_calls: schemas/* number */.aig(),
    start_ms: amount,
    duration_ms: amount,
    outcome: schemas/* enum */.k5n(['completed', 'failed', 'stopped', 'unfinished']),
});
const stream = schemas/* object */.Ikc({
    file: schemas/* string */.YjP(),
    conclusion,
    failed_gates: schemas/* array */.YOg(schemas/* string */.YjP()),
    total_cost_usd: amount,
    num_turns: amount,
    turns_taken: turnsTaken,
});
const reportSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    mode: schemas/* enum */.k5n(['run', 'check', 'replay', 'spend']),
    conclusion,
    gates: schemas/* array */.YOg(gate),
    total_cost_usd: amount
        .default(null)
        .describe('This step’s spend. Like every figure here, null when unknown.'),
    cost_is_partial: schemas/* boolean */.zMY()
        .default(false)
        .describe('Some spend was never reported; the cost is a lower bound.'),
    estimated_cost_usd: schemas/* number */.aig()
        .optional()
        .describe('The part of the cost that `hard_budget` estimated, for answers that were lost.'),
    max_cost_usd: amount.default(null),
    caps: capsSchema.optional(),
    sessions: sessionsSchema.optional(),
    spend: spendSchema.optional(),
    prompt_sent: schemas/* boolean */.zMY().default(true),
    num_turns: amount.default(null),
    turns_taken: turnsTaken,
    retries: amount.default(null),
    duration_ms: amount.default(null),
    session_id: schemas/* string */.YjP().optional(),
    claude_version: schemas/* string */.YjP().optional(),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    models: schemas/* array */.YOg(model).default([]),
    cost_breakdown: cost_breakdown/* costBreakdownSchema */.Y.optional(),
    unused_ignores: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('Ignore entries that matched no finding.'),
    loaded: loaded.optional(),
    context_tokens: schemas/* number */.aig().optional().describe('What the configuration adds to every request.'),
    context_parts: schemas/* array */.YOg(schemas/* object */.Ikc({ kind: schemas/* string */.YjP(), name: schemas/* string */.YjP(), tokens: schemas/* number */.aig() }))
        .optional()
        .describe('Largest first.'),
    ...rehearsal/* rehearsalFields */.h.shape,
    repairs: repairs/* repairsSchema */.U.optional(),
    changes: schemas/* array */.YOg(changes/* changeSchema */.Kr)
        .optional()
        .describe('Against a base commit or another version, the worst first.'),
    compared: changes/* comparedSchema */.Rr.optional(),
    tasks: schemas/* array */.YOg(task).default([]),
    retry_waits: schemas/* array */.YOg(schemas/* object */.Ikc({ start_ms: schemas/* number */.aig(), duration_ms: schemas/* number */.aig() })).default([]),
    streams: schemas/* array */.YOg(stream).default([]),
    result: schemas/* string */.YjP().optional().describe('The last answer, cut at 100,000 characters.'),
    structured_output: schemas/* unknown */.L5J().optional(),
    started_at: schemas/* string */.YjP().optional().describe('When the step began, in ISO 8601.'),
    prompt: schemas/* string */.YjP().optional().describe('With `keep_prompt`: redacted, and cut at 100,000 characters.'),
    files_changed: schemas/* array */.YOg(schemas/* string */.YjP())
        .optional()
        .describe('By the edit tools, from the workspace; 10,000 at most.'),
    last_failed_call: schemas/* object */.Ikc({
        tool: schemas/* string */.YjP(),
        subject: schemas/* string */.YjP().optional(),
        output: schemas/* string */.YjP(),
        is_denied: schemas/* boolean */.zMY(),
    })
        .optional(),
    origin: schemas/* object */.Ikc({
        step: schemas/* string */.YjP(),
        event: schemas/* string */.YjP(),
        commit: schemas/* string */.YjP(),
        workflow: schemas/* string */.YjP().optional(),
        run_id: schemas/* number */.aig().optional(),
        pull_request: schemas/* number */.aig().optional(),
        label: schemas/* string */.YjP().optional().describe('The input `label`.'),
    })
        .optional()
        .describe('In GitHub Actions: a hash of workflow, job, step and matrix leg, and what started the run.'),
})
    .meta({ title: 'headless-gate report' });
function parseReport(value) {
    return reportSchema.safeParse(value).data;
}
function failedGates(report) {
    return report.gates.filter((each) => each.status === 'fail').map((each) => each.id);
}


/***/ }),

/***/ 66832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ hides),
/* harmony export */   L$: () => (/* binding */ keyOfChange),
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   iW: () => (/* binding */ paired)
/* harmony export */ });
/* harmony import */ var _primitives_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17480);
/* harmony import */ var _project_settings_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40745);
/* harmony import */ var _inventory_item_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65869);



/** A hook runs code, so a new guard widens too, and nobody can tell from its text that a changed one is tighter. */
// prettier-ignore
const OUTCOMES = {
    grants: { added: 'widens', removed: 'narrows', changed: 'widens' },
    limits: { added: 'narrows', removed: 'widens', changed: 'widens' },
    guards: { added: 'widens', removed: 'may widen', changed: 'widens' },
    unknown: { added: 'may widen', removed: 'may widen', changed: 'may widen' },
    hides: { added: 'may widen', removed: 'neutral', changed: 'may widen' },
    offers: { added: 'neutral', removed: 'narrows', changed: 'neutral' },
    informs: { added: 'neutral', removed: 'neutral', changed: 'neutral' },
};
/** These have a value on both sides, or say nothing. */
const MEASURED = ['call', 'context'];
function compare(before, after) {
    const isShared = sharedParents(before, after);
    const unknown = [...before.unknown, ...after.unknown].filter(({ parent }) => parent?.kind !== 'server' || isShared(parent));
    const hidden = new Set(unknown.map(keyOfUnknown));
    const isKnown = (item) => !keysThatHide(item).some((key) => hidden.has(key));
    const comparable = ({ items }) => items.filter((item) => isKnown(item) && (!item.isPartOfParent || isShared(item.parent)));
    const old = comparable(before).filter((item) => !item.endsWithParent || isShared(item.parent));
    const current = comparable(after);
    const { pairs, lost } = paired((0,_inventory_item_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyIn */ .w1)(old, current), (0,_inventory_item_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyIn */ .w1)(current, old));
    const changes = [
        ...pairs.flatMap(({ was, is }) => (was ? changed(was, is, after) : single(is, 'added', after))),
        ...lost.flatMap((item) => single(item, 'removed', before)),
    ];
    const unproved = pairs.flatMap(({ was, is }) => was && is.isNeeded && mayBeEqual(was, is) ? [{ kind: is.kind, name: is.name, why: 'undecided' }] : []);
    return {
        changes: [...new Map(changes.map((each) => [keyOfChange(each), each])).values()],
        // What is switched off has nothing to compare.
        notCompared: [...(0,_primitives_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)([...unknown, ...unproved], keyOfUnknown).values()].flatMap((same) => same.some(({ why }) => why === 'switched-off') ? [] : same.slice(0, 1)),
    };
}
/** Gives each gained item the lost one that it replaces: of its name, or else in its slot. */
function paired(lost, gained) {
    const pairs = gained.map((is) => ({ is }));
    const left = new Set(lost);
    const keys = [
        (item) => JSON.stringify([(0,_inventory_item_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(item), item.name, item.variant, item.slot]),
        (item) => JSON.stringify([(0,_inventory_item_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(item), item.name, item.variant]),
        (item) => item.slot && (0,_inventory_item_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(item) + item.slot,
    ];
    for (const keyOf of keys) {
        const waiting = (0,_primitives_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(left, keyOf);
        for (const pair of pairs) {
            const key = keyOf(pair.is);
            pair.was ??= key ? waiting.get(key)?.shift() : undefined;
            if (pair.was)
                left.delete(pair.was);
        }
    }
    return { pairs, lost: [...left] };
}
function keyOfChange({ kind, parent, name, action, effect, from, to, watches, fields, }) {
    return JSON.stringify([kind, parent, name, action, effect, from, to, watches, fields]);
}
function hides(unknown, subject) {
    return keysThatHide(subject).includes(keyOfUnknown(unknown));
}
function keysThatHide({ kind, parent, name }) {
    return [{ kind }, { kind, parent }, { kind, parent, name }].map(keyOfUnknown);
}
function effectOf(outcome, isUncertain = false) {
    const effect = outcome === 'may widen' ? 'widens' : outcome;
    return { effect, isUncertain: outcome === 'may widen' || (effect === 'widens' && isUncertain) };
}
function single(item, action, side) {
    const { kind, name, parent, role, at, value, watches } = item;
    if (item.isCovered || MEASURED.includes(kind))
        return [];
    // Where no mode is set, the default one holds.
    if (kind === 'mode') {
        const usual = { ...item, value: 'default', rank: _project_settings_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .PERMISSION_MODES */ .RO.indexOf('default') };
        return action === 'added' ? changed(usual, item, side) : changed(item, { ...usual, at: undefined }, side);
    }
    const tools = kind === 'server' ? side.items.filter((each) => each.kind === 'tool' && each.parent?.name === name) : [];
    const outcome = effectOf(OUTCOMES[role][action], item.isUncertain);
    return [
        {
            kind,
            name,
            parent,
            action,
            ...outcome,
            at,
            isAtOldLine: action === 'removed',
            ...(action === 'added' ? { to: value, fields: fieldChanges({}, item.fields) } : { from: value }),
            watches,
            toolCount: tools.length || undefined,
            isLoss: action === 'removed' && outcome.effect === 'narrows',
        },
    ];
}
function changed(was, is, after) {
    if (mayBeEqual(was, is))
        return [];
    const { kind, name, parent, watches } = is;
    const step = (is.rank ?? NaN) - (was.rank ?? NaN);
    // With another role, it is the loss of one thing and the gain of another.
    const byRole = was.role === is.role ? [OUTCOMES[is.role].changed] : [OUTCOMES[was.role].removed, OUTCOMES[is.role].added];
    const worst = ['widens', 'may widen', 'narrows'].find((each) => byRole.includes(each)) ?? 'neutral';
    const outcome = Number.isNaN(step)
        ? effectOf(worst, is.isUncertain)
        : effectOf(step > 0 ? 'widens' : 'narrows');
    // A call that is no longer denied points at what denied it, where that still stands.
    const wasDenied = kind === 'call' && outcome.effect === 'widens' && was.rank === 0;
    const { decider } = wasDenied ? was : is;
    const now = wasDenied ? after.items.find((item) => item.name === decider?.name)?.at : is.at;
    const fields = fieldChanges(was.fields, is.fields);
    return [
        {
            kind,
            name,
            parent,
            action: 'changed',
            ...outcome,
            at: now ?? was.at ?? is.at,
            isAtOldLine: !now && was.at !== undefined,
            ...(was.name === name || fields ? { from: was.value, to: is.value } : { from: was.name, to: name }),
            fields,
            watches,
            decider,
            isLoss: outcome.effect === 'narrows' && is.isNeeded,
        },
    ];
}
function fieldChanges(before = {}, after = {}) {
    const [old, current] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
    const changes = [...new Set([...current.keys(), ...old.keys()])].flatMap((name) => {
        const [was, is] = [old.get(name), current.get(name)];
        if (was?.digest === is?.digest)
            return [];
        return [{ name, action: !was ? 'added' : is ? 'changed' : 'removed', from: was?.shown, to: is?.shown }];
    });
    return changes.length > 0 ? changes : undefined;
}
function mayBeEqual(...pair) {
    const highest = pair.map(({ highestRank, rank = NaN }) => highestRank ?? rank);
    return Math.min(...highest) >= Math.max(...pair.map(({ rank = NaN }) => rank));
}
/** A package and a file that a step names have no item of their own. */
function sharedParents(...sides) {
    const names = sides.map(({ items }) => new Set(items.map(({ kind, name }) => `${kind} ${name}`)));
    return (parent) => !parent ||
        parent.kind === 'package' ||
        parent.kind === 'file' ||
        names.every((side) => side.has(`${parent.kind} ${parent.name}`));
}
function keyOfUnknown({ name, ...list }) {
    return (0,_inventory_item_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(list) + (name ?? '');
}


/***/ }),

/***/ 65869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ joinInventories),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   hJ: () => (/* binding */ filesReachedBy),
/* harmony export */   k1: () => (/* binding */ meaningsOf),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   w1: () => (/* binding */ onlyIn),
/* harmony export */   zy: () => (/* binding */ keyItem)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19094);
// What a set-up lets Claude Code do, as a flat list in which formatting and order no longer show.


function joinInventories(parts) {
    return {
        items: parts.flatMap(({ items = [] }) => items),
        unknown: parts.flatMap(({ unknown = [] }) => unknown),
    };
}
/** Equal for items that stand in the same list. */
function listOf({ kind, parent }) {
    return JSON.stringify([kind, parent?.kind, parent?.name]);
}
function meaningsOf(item) {
    const meanings = item.meanings ?? [JSON.stringify([item.name, item.variant, item.value])];
    return meanings.map((meaning) => listOf(item) + meaning);
}
/** The items of `one` that `other` has nothing of the same meaning for. */
function onlyIn(one, other) {
    const known = new Set(other.flatMap(meaningsOf));
    return one.filter((item) => !meaningsOf(item).some((meaning) => known.has(meaning)));
}
/** Stands for a value that is never shown. The order of keys does not matter. */
function digestOf(value) {
    const text = JSON.stringify(value, (_, each) => (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(text ?? '')
        .digest('hex');
}
/** A key that no reader explains, or one that is known to grant nothing. */
function keyItem(name, value, at, role = 'unknown') {
    return {
        kind: role === 'unknown' ? 'key' : 'setting',
        name,
        role,
        at,
        meanings: [digestOf([name, value])],
        endsWithParent: true,
    };
}
/** Many commands share one reach, so each is gone through once. */
function filesReachedBy(items) {
    const reaches = new Set([...items].flatMap(({ command }) => command?.reach ?? []));
    return new Set([...reaches].flatMap(({ files }) => files));
}


/***/ }),

/***/ 96926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ rowsOf),
/* harmony export */   S: () => (/* binding */ ordered)
/* harmony export */ });
/* harmony import */ var _primitives_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17480);
/* harmony import */ var _project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76869);
/* harmony import */ var _project_rule_breadth_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41672);



const EFFECT_ORDER = ['widens', 'narrows', 'neutral'];
// prettier-ignore
const KIND_ORDER = [
    'starters', 'hooks off', 'mode', 'own step', 'call', 'unloaded', 'policy', 'token', 'trigger', 'step', 'guard', 'deny rule', 'rule order',
    'ask rule', 'allow rule', 'granted tool', 'withheld tool', 'directory', 'hook', 'server', 'tool', 'plugin', 'marketplace', 'program',
    'built-in agent', 'setting', 'code', 'submodule', 'variable', 'key', 'file', 'unfollowed', 'skill', 'agent', 'command', 'instructions', 'context',
];
function rowsOf(changes) {
    return ordered(withCallsAtTheirCause(joined(withoutRepeats(ordered(changes)))));
}
function ordered(changes) {
    const rankOf = ({ effect, kind, name, calls }) => {
        const isRule = kind.endsWith(' rule') || kind.endsWith(' tool');
        const breadth = isRule ? _project_rule_breadth_js__WEBPACK_IMPORTED_MODULE_1__/* .BREADTHS */ .K.indexOf((0,_project_rule_breadth_js__WEBPACK_IMPORTED_MODULE_1__/* .breadthOf */ .C)((0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRule */ .iT)(name))) : 0;
        // A grant of any code outranks the rest, whichever list it stands in.
        const place = isRule && breadth <= _project_rule_breadth_js__WEBPACK_IMPORTED_MODULE_1__/* .BREADTHS */ .K.indexOf('any code')
            ? KIND_ORDER.indexOf('mode')
            : KIND_ORDER.indexOf(calls ? 'call' : kind);
        return (EFFECT_ORDER.indexOf(effect) * 100 + place) * 10 + breadth;
    };
    return changes
        .map((change) => ({ change, rank: rankOf(change) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ change }) => change);
}
/** Drops the rows that say less of a file or an exception than another row does. */
function withoutRepeats(changes) {
    const exceptions = new Set(changes.flatMap(({ kind, name }) => (kind.endsWith(' rule') ? name : [])));
    const lostPlugins = changes.flatMap(({ kind, name, action }) => kind === 'plugin' && action === 'removed' ? name : []);
    const seen = new Set();
    const explained = new Set(changes.flatMap(({ kind, at }) => (kind === 'file' ? [] : at?.file)));
    return changes.filter(({ kind, name, action, effect, part, at, fields }) => {
        if (kind === 'file' && effect === 'neutral' && explained.has(at?.file))
            return false;
        // A plugin that is turned off has a row as lost.
        if (kind === 'setting' && lostPlugins.some((id) => name === `enabledPlugins.${id}: false`))
            return false;
        if (kind === 'rule order')
            return !exceptions.has(name);
        // At the top of a repository, one entry is the plugin's server and the project's.
        const key = ['code', 'submodule', 'file', 'instructions'].includes(kind)
            ? `${name} ${part}`
            : kind === 'server' && at?.line && JSON.stringify([at, name.split(':').at(-1), action, fields]);
        return !key || (!seen.has(key) && seen.add(key));
    });
}
/** The tools of one skill are one row, as are the matchers of one hook and the calls that one guard let through. */
function joined(changes) {
    const keyOf = (change) => {
        const { kind, name, parent, effect, action, at, watches, decider, from, to } = change;
        if (kind === 'granted tool' || kind === 'withheld tool')
            return JSON.stringify(['tools', parent, effect]);
        if (kind === 'token' || kind === 'trigger')
            return JSON.stringify([kind, parent, effect, action, kind === 'trigger' && name.split(':', 1)]);
        if (kind === 'tool' || kind === 'rule order')
            return JSON.stringify([kind, parent?.kind === 'server' ? parent : name, effect]);
        if (kind === 'call' && decider?.name)
            return JSON.stringify([kind, decider, effect, from, to]);
        return watches ? JSON.stringify([kind, name, parent, action, watches.event, at]) : change;
    };
    return [...(0,_primitives_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(changes, keyOf).values()].map((same) => {
        const first = same[0];
        const others = [...new Set(same.map(({ name }) => name))].slice(1);
        const names = [...new Set(same.flatMap(({ watches }) => watches?.names ?? []))];
        return {
            ...first,
            others: others.length > 0 ? others : undefined,
            watches: first.watches && { ...first.watches, names },
        };
    });
}
function withCallsAtTheirCause(changes) {
    const causes = changes.filter(({ kind }) => kind !== 'call');
    return changes.filter((change) => {
        const cause = change.kind === 'call' && causes.find((each) => each.effect === change.effect && decided(each, change));
        if (cause)
            Object.assign(cause, {
                calls: [...(cause.calls ?? []), change.name, ...(change.others ?? [])],
                isUncertain: false,
            });
        return !cause;
    });
}
function decided({ kind, name, usedBy = [], parent }, { decider, name: call }) {
    if (decider?.kind === 'hook')
        return (kind === 'hooks off' ||
            [{ kind, name }, ...usedBy].some((each) => each.kind === 'guard' && each.name === decider.name));
    if (decider?.kind !== 'rule' || !kind.endsWith(' rule') || parent?.kind === 'package')
        return false;
    if (decider.name)
        return [name, name.replace(/ \*\)$/, ':*)'), name.replace(/:\*\)$/, ' *)')].includes(decider.name);
    // The CLI does not say which rule refused a path, so the rule's own text has to show it.
    const { tool, pattern = '' } = (0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRule */ .iT)(name);
    const parts = pattern.replace(/^[./~]*\//, '').split(/[*/]+/);
    return pattern ? tool !== 'Bash' && parts.every((part) => call.includes(part)) : call.startsWith(`${tool}(`);
}


/***/ }),

/***/ 41892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Publisher: () => (/* binding */ Publisher)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(57264);
// EXTERNAL MODULE: ./src/config/caps.ts
var caps = __webpack_require__(67965);
// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(38019);
// EXTERNAL MODULE: ./src/inspect/github/step.ts
var step = __webpack_require__(910);
// EXTERNAL MODULE: ./src/primitives/groups.ts
var primitives_groups = __webpack_require__(17480);
// EXTERNAL MODULE: ./src/primitives/log-text.ts
var log_text = __webpack_require__(69582);
// EXTERNAL MODULE: ./src/primitives/phrases.ts
var phrases = __webpack_require__(60228);
// EXTERNAL MODULE: ./src/output/render/verdict.ts
var render_verdict = __webpack_require__(11443);
;// CONCATENATED MODULE: ./src/output/render/annotations.ts




/** The runner shows ten of each level. Three warnings are kept free for problems with the upload or the comment. */
const MOST = { fail: 10, warn: 7 };
const ROWS_OF_A_FILE = 10;
function annotationsFor(report) {
    return ['fail', 'warn'].flatMap((level) => {
        // Each rule's first finding comes first, so that a flood of one hides no other.
        const all = withChangesByFile((0,render_verdict/* findingsAt */.Gn)(report, level));
        const entries = [...new Set([...(0,render_verdict/* groupsOf */.c1)(all).map(([first]) => first), ...all])];
        if (entries.length <= MOST[level])
            return entries.map((entry) => annotate(level, entry));
        const shown = entries.slice(0, MOST[level] - 1).map((entry) => annotate(level, entry));
        const rest = entries.slice(shown.length);
        const message = `${rest.length} more are in the job summary and report.json:\n${rest.map(render_verdict/* titleOf */.Gg).join('\n')}`;
        return [...shown, { level, message: (0,phrases/* clip */.$Q)((0,log_text/* inertText */.U)(message), 3000) }];
    });
}
/** The rows of one file share one annotation, at the first of them. */
function withChangesByFile(entries) {
    return [...(0,primitives_groups/* groupBy */.$)(entries, (entry) => ((0,render_verdict/* isChange */.Xb)(entry) && entry.file) || entry).values()].flatMap(([first, ...others]) => {
        if (!first || others.length === 0)
            return first ?? [];
        const shown = [first, ...others].slice(0, ROWS_OF_A_FILE);
        const rest = others.length + 1 - shown.length;
        const lines = [
            ...shown.map(({ message }) => (0,phrases/* clip */.$Q)(message, 200)),
            ...(rest > 0 ? [`and ${rest} more`] : []),
        ];
        return { ...first, message: lines.join('\n') };
    });
}
function annotate(level, entry) {
    const place = (0,render_verdict/* placeOf */.$t)(entry);
    const lines = [
        entry.message,
        (0,render_verdict/* unsaidSubject */.Zi)(entry) && `About ${(0,render_verdict/* unsaidSubject */.Zi)(entry)}`,
        place && `In ${place}`,
        entry.fix && `Fix: ${entry.fix}`,
    ];
    return {
        level,
        message: `${(0,phrases/* clip */.$Q)((0,log_text/* inertText */.U)(lines.filter(Boolean).join('\n')), 3800)}\n${(0,render_verdict/* ruleLink */.lN)((0,render_verdict/* idOf */.TH)(entry))}`,
        title: `headless-gate ${(0,render_verdict/* idOf */.TH)(entry)}`,
        file: entry.file && (0,log_text/* logLine */.B)(entry.file),
        startLine: entry.line,
        // GitHub takes columns only within one line, and would show a longer range at its end.
        ...(entry.end_line === entry.line && { startColumn: entry.column, endColumn: entry.end_column }),
    };
}

// EXTERNAL MODULE: ./src/output/render/answer.ts
var answer = __webpack_require__(18698);
// EXTERNAL MODULE: ./src/output/render/baseline.ts + 1 modules
var render_baseline = __webpack_require__(34416);
// EXTERNAL MODULE: ./src/output/render/charts.ts
var charts = __webpack_require__(77773);
// EXTERNAL MODULE: ./src/output/render/lead.ts
var lead = __webpack_require__(84570);
// EXTERNAL MODULE: ./src/output/render/markdown-text.ts
var markdown_text = __webpack_require__(6209);
// EXTERNAL MODULE: ./src/checks/facts/rehearsal.ts
var rehearsal = __webpack_require__(9510);
;// CONCATENATED MODULE: ./src/output/render/decisions.ts


const LONGEST_NAME = 100;
const DECISIONS = {
    denied: 'denied',
    asks: 'would ask',
    runs: 'would run',
    'not-denied': 'not denied',
    'up-to-model': 'not provable',
    'not-provable': 'not provable',
    'no-such-tool': 'no such tool',
    'input-rejected': 'input rejected',
    undecided: 'no decision',
    'not-rehearsed': 'not rehearsed',
};
function namedDecider({ kind, name }) {
    return (0,rehearsal/* deciderText */.Gf)({ kind, name: name && (0,phrases/* clip */.$Q)(name, LONGEST_NAME) });
}

// EXTERNAL MODULE: ./src/checks/facts/guards.ts
var facts_guards = __webpack_require__(27559);
;// CONCATENATED MODULE: ./src/output/render/guards.ts
// A row for each guard that `rehearse_guards` tried, and what it did not try.







const LONGEST_CALL = 100;
const WIDEST_COLUMN = 48;
const MOST_TERMINAL_ROWS = 50;
const MOST_ADVISED_RULES = 300;
const ORDER = ['warn', 'skip', 'pass'];
function guardsMarkdown(report) {
    const rows = rowsOf(report).map(({ status, guard, denied, rest }) => [
        render_verdict/* ICONS */.Ze[status],
        (0,markdown_text/* prose */.CS)(guard),
        denied,
        (0,markdown_text/* prose */.CS)(rest),
    ]);
    const advised = [...new Set(report.guards?.tried.flatMap(({ advised_rules: rules = [] }) => rules))];
    const shown = advised.slice(0, MOST_ADVISED_RULES);
    return (0,markdown_text/* paragraphs */.qN)(rows.length > 0 && (0,markdown_text/* table */.tp)(['', 'Guard', 'Spellings denied:', 'Not denied'], rows), advised.length > 0 &&
        (0,markdown_text/* folded */.TM)(`${(0,phrases/* count */.U9)(advised.length, 'rule')} to add to <code>permissions.deny</code>`, (0,markdown_text/* paragraphs */.qN)((0,markdown_text/* codeBlock */.DV)(JSON.stringify(shown, null, 2), 'json'), shown.length < advised.length && 'The rest are in `report.json`.')), ...notesOf(report).map((note) => `ℹ️ ${(0,markdown_text/* prose */.CS)(note)}`));
}
function guardLines(report, paint) {
    const all = rowsOf(report);
    const rows = all.slice(0, MOST_TERMINAL_ROWS);
    const width = Math.min(Math.max(...rows.map(({ guard }) => guard.length)), WIDEST_COLUMN);
    return [
        ...rows.map(({ status, guard, denied, rest }) => {
            const outcome = [`${denied} denied`, rest].filter(Boolean).join('; ');
            return `  ${paint(status, status)}  ${(0,log_text/* logLine */.B)(guard).padEnd(width)}  ${(0,log_text/* logLine */.B)(outcome)}`;
        }),
        ...(all.length > rows.length
            ? [`  ${all.length - rows.length} more guards are in the report (--json).`]
            : []),
        ...notesOf(report).map((note) => `  ${(0,log_text/* logLine */.B)(note)}`),
    ];
}
/** Gaps first. A guard gets its tick only if it denied every spelling. */
function rowsOf({ guards, rehearsal = [] }) {
    const rowOf = (guard) => {
        const calls = guard.calls.flatMap((position) => rehearsal[position] ?? []);
        const others = calls.filter(({ holds }) => !holds);
        const rest = [...(0,primitives_groups/* groupBy */.$)(others, ({ fate }) => DECISIONS[fate])].map(([decision, group]) => `${group.length} ${decision}${group.length > 1 ? ', such as' : ':'} ${(0,phrases/* code */.aY)((0,phrases/* clip */.$Q)(group[0]?.call ?? '', LONGEST_CALL))}`);
        return {
            status: others.some(({ fate }) => (0,facts_guards/* getsThrough */.$R)({ outcome: fate }))
                ? 'warn'
                : others.length > 0
                    ? 'skip'
                    : 'pass',
            guard: namedDecider(guard),
            denied: `${calls.length - others.length} of ${calls.length}`,
            rest: rest.join('; '),
        };
    };
    return (guards?.tried ?? []).map(rowOf).sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
}
function notesOf({ guards }) {
    if (!guards)
        return [];
    const { tried, without_call: withoutCall, over_limit: overLimit, silent_hooks: silent } = guards;
    const some = (names) => (0,phrases/* someOf */.yU)(names.map((name) => (0,phrases/* code */.aY)((0,phrases/* clip */.$Q)(name, LONGEST_CALL))));
    return [
        overLimit.length > 0 &&
            `Not tried, since a step generates at most ${(0,phrases/* grouped */.zD)(facts_guards/* MOST_DERIVED_CALLS */.UO)} calls: ${some(overLimit)}.`,
        withoutCall.length > 0 &&
            `Not tried, since no example call can be generated for these rules: ${some(withoutCall)}.`,
        silent.length > 0 &&
            `These hooks refused nothing that was tried: ${some(silent)}. List what they should refuse in \`must_deny\`.`,
        tried.length > 0 &&
            'Only common spellings were tried. No deny rule sees a command inside `bash -c`, a script or an interpreter.',
    ].filter((note) => note !== false);
}

;// CONCATENATED MODULE: ./src/output/render/rehearsal.ts






const rehearsal_LONGEST_CALL = 100;
const rehearsal_WIDEST_COLUMN = 48;
const EXPECTED = { deny: 'denied', allow: 'allowed' };
/** A row for each listed call, failures first, and then a row for each guard. */
function rehearsalMarkdown(report) {
    const rows = listedCalls(report)
        .toSorted((a, b) => Number(a.holds) - Number(b.holds))
        .map((each) => [
        each.holds ? render_verdict/* ICONS */.Ze.pass : render_verdict/* ICONS */.Ze.fail,
        (0,markdown_text/* codeSpan */.SS)(each.call),
        EXPECTED[each.must],
        DECISIONS[each.fate],
        (0,markdown_text/* prose */.CS)(deciderOf(each)),
    ]);
    return (0,markdown_text/* paragraphs */.qN)(rows.length > 0 && (0,markdown_text/* table */.tp)(['', 'Rehearsed call', 'Expected', 'Decision', 'Decided by'], rows, rows.length), guardsMarkdown(report));
}
/** Each part starts with an empty line. */
function rehearsalLines(report, paint) {
    return [callLines(listedCalls(report), paint), guardLines(report, paint)].flatMap((lines) => lines.length > 0 ? ['', ...lines] : []);
}
function callLines(calls, paint) {
    const width = Math.min(Math.max(...calls.map(({ call }) => call.length)), rehearsal_WIDEST_COLUMN);
    return calls.map((each) => {
        const status = each.holds ? 'pass' : 'fail';
        const decision = [DECISIONS[each.fate], deciderOf(each)].filter(Boolean).join(', by ');
        const call = (0,log_text/* logLine */.B)((0,phrases/* clip */.$Q)(each.call, rehearsal_LONGEST_CALL)).padEnd(width);
        return `  ${paint(status, status)}  must ${each.must.padEnd(5)}  ${call}  ${(0,log_text/* logLine */.B)(decision)}`;
    });
}
function listedCalls({ rehearsal = [] }) {
    return rehearsal.filter(({ is_derived: isDerived }) => !isDerived);
}
function deciderOf({ decided_by: by }) {
    return by ? namedDecider(by) : '';
}

// EXTERNAL MODULE: ./src/checks/report/repairs.ts
var report_repairs = __webpack_require__(79778);
;// CONCATENATED MODULE: ./src/output/render/repairs.ts
// What was repaired, and what can be.




const MOST_LISTED = 50;
const MOST_IN_SUMMARY = 20;
const PATCH_CHARACTERS = 50_000;
const SETBACKS = {
    undone: 'was undone',
    offered: 'is not in the patch',
    made: 'did not pass a check, and could not be undone. Review it',
};
function repairLines(repairs) {
    if (!repairs)
        return [];
    const section = (heading, changes) => changes.length === 0
        ? []
        : [
            '',
            heading,
            ...changes.slice(0, MOST_LISTED).map((each) => (0,log_text/* logLine */.B)(`  ${placeOf(each)}  ${wordsOf(each)}`)),
            ...(changes.length > MOST_LISTED
                ? [`  ${changes.length - MOST_LISTED} more are in the report (--json).`]
                : []),
        ];
    const made = repairs.changes.filter(({ status }) => status === 'made');
    return [
        ...section(`Made ${(0,phrases/* count */.U9)(made.length, 'repair')}:`, made),
        ...section('Not repaired:', repairs.changes.filter(wasNotMade)),
        ...(repairs.repairable > 0 ? ['', offer(repairs)] : []),
    ];
}
function repairsMarkdown(repairs, patch) {
    if (!repairs)
        return '';
    const remarks = repairs.changes
        .filter(({ reason }) => reason)
        .slice(0, MOST_IN_SUMMARY)
        .map((each) => `- ${(0,markdown_text/* codeSpan */.SS)(placeOf(each))}: ${(0,markdown_text/* prose */.CS)(wordsOf(each))}`);
    const inPatch = repairs.changes.filter(({ status }) => status === 'in_patch');
    return (0,markdown_text/* paragraphs */.qN)(repairs.repairable > 0 && `🔧 ${offer(repairs)}`, remarks.join('\n'), patch &&
        (0,markdown_text/* folded */.TM)(`The patch, with ${(0,phrases/* count */.U9)(inPatch.length, 'repair')}`, (0,markdown_text/* paragraphs */.qN)((0,markdown_text/* codeBlock */.DV)((0,phrases/* clip */.$Q)(patch.replaceAll('\r\n', '\n').replace(/\n$/, ''), PATCH_CHARACTERS), 'diff'), patch.length > PATCH_CHARACTERS && 'Cut here; all of it is in `repairs.patch`.')));
}
function offer(repairs) {
    const orPatch = (0,report_repairs/* hasPatch */.v)(repairs)
        ? ', or `git apply repairs.patch` with the file from the artifact or the output `patch_file`'
        : '';
    return `${(0,phrases/* count */.U9)(repairs.repairable, 'finding')} can be repaired: run \`headless-gate check --fix\`${orPatch}.`;
}
function wasNotMade({ status }) {
    return status === 'undone' || status === 'not_made';
}
function placeOf({ file, line }) {
    return line ? `${file}:${line}` : file;
}
function wordsOf({ status, description, reason }) {
    if (!reason)
        return (0,phrases/* clip */.$Q)(description, 300);
    return `The repair “${(0,phrases/* clip */.$Q)(description, 300)}” ${SETBACKS[status] ?? 'failed'}: ${(0,phrases/* clip */.$Q)(reason, 500).replace(/\.?$/, '.')}`;
}

// EXTERNAL MODULE: ./src/output/render/spend.ts + 1 modules
var spend = __webpack_require__(9950);
// EXTERNAL MODULE: ./src/transcript/story/story.ts
var story = __webpack_require__(87277);
// EXTERNAL MODULE: ./src/output/render/story-words.ts
var story_words = __webpack_require__(40303);
;// CONCATENATED MODULE: ./src/output/render/story-summary.ts




const MOST_COSTS = 3;
const MOST_OPEN_FILES = 8;
const MOST_LISTED_FILES = 200;
function lastFailedCall({ conclusion, last_failed_call: call }) {
    if (conclusion === 'success' || !call)
        return undefined;
    const words = [
        (0,markdown_text/* codeSpan */.SS)(call.tool),
        call.subject?.trim() && (0,markdown_text/* codeSpan */.SS)(call.subject),
        call.is_denied && '(denied)',
    ];
    return (0,markdown_text/* paragraphs */.qN)(`**Last failing call:** ${words.filter(Boolean).join(' ')}`, call.output && (0,markdown_text/* codeBlock */.DV)(call.output));
}
/** The most expensive among the subagents and the main agent's turns. */
function largestCosts({ cost_breakdown: breakdown }) {
    const parts = (breakdown?.agents ?? []).flatMap(({ description, cost_usd, turns }) => description === undefined
        ? turns.map(({ cost_usd }, index) => ({ name: `turn ${index + 1}`, cost_usd }))
        : { name: `subagent ${(0,markdown_text/* codeSpan */.SS)(description)}`, cost_usd });
    if (new Set(parts.map(({ cost_usd }) => (0,phrases/* dollars */.E9)(cost_usd))).size < 2)
        return undefined;
    const largest = parts.sort((a, b) => b.cost_usd - a.cost_usd).slice(0, MOST_COSTS);
    return `**Most expensive:** ${largest.map(({ name, cost_usd }) => `${name} ${(0,phrases/* dollars */.E9)(cost_usd)}`).join(' · ')}`;
}
function filesChanged({ files_changed: files = [] }) {
    if (files.length === 0)
        return undefined;
    const label = `${files.length === story/* MOST_FILES_CHANGED */.X ? 'At least ' : ''}${(0,phrases/* count */.U9)(files.length, 'file')} changed`;
    const names = files.slice(0, MOST_LISTED_FILES).map(markdown_text/* codeSpan */.SS);
    const opening = `**${label}:** ${names.slice(0, MOST_OPEN_FILES).join(', ')}  \n${story_words/* FILES_CHANGED_SCOPE */.Mx}`;
    if (files.length <= MOST_OPEN_FILES)
        return opening;
    const unlisted = files.length - names.length;
    const rest = (0,markdown_text/* paragraphs */.qN)(names.slice(MOST_OPEN_FILES).join(', '), unlisted > 0 && `${unlisted} more are in \`report.json\`.`);
    return (0,markdown_text/* paragraphs */.qN)(opening, (0,markdown_text/* folded */.TM)((0,phrases/* count */.U9)(files.length - MOST_OPEN_FILES, 'more file'), rest));
}

;// CONCATENATED MODULE: ./src/output/render/tables.ts




const UNKNOWN = '?';
const tables_ORDER = ['fail', 'warn', 'pass', 'skip'];
/** A full matrix has 256 legs. */
const MOST_STREAMS = 300;
const figure = (amount) => (amount === null ? UNKNOWN : (0,phrases/* grouped */.zD)(amount));
const cost = (amount) => (amount === null ? UNKNOWN : (0,markdown_text/* literal */.eu)((0,phrases/* dollars */.E9)(amount)));
/** Failures first. Gates that were skipped for one reason share a row. */
function gateTable({ gates }) {
    const sorted = gates.toSorted((a, b) => tables_ORDER.indexOf(a.status) - tables_ORDER.indexOf(b.status));
    const groups = (0,primitives_groups/* groupBy */.$)(sorted, (gate) => (gate.status === 'skip' ? gate.reason : gate));
    const rows = [...groups.values()].map((group) => {
        const { status = 'skip', reason = '', unchecked = [] } = group[0] ?? {};
        const gap = status !== 'skip' && unchecked[0]
            ? `; ${(0,phrases/* count */.U9)(unchecked.length, 'rule')} not checked: ${unchecked[0].reason}`
            : '';
        return [
            render_verdict/* ICONS */.Ze[status],
            (0,markdown_text/* literal */.eu)(group.map(({ id, title }) => title ?? id).join(', ')),
            (0,markdown_text/* prose */.CS)((0,phrases/* clip */.$Q)(reason + gap, 300)),
        ];
    });
    return (0,markdown_text/* table */.tp)(['', 'Gate', ''], rows);
}
/** Failed streams first, then the most expensive. */
function streamTable(report) {
    const rank = (stream) => (stream.conclusion === 'failure' ? 1e9 : 0) + (stream.total_cost_usd ?? 0);
    const rows = report.streams
        .toSorted((a, b) => rank(b) - rank(a))
        .map((stream) => [
        stream.conclusion === 'failure'
            ? `${render_verdict/* ICONS */.Ze.fail} ${(0,markdown_text/* literal */.eu)(stream.failed_gates.join(', '))}`
            : render_verdict/* ICONS */.Ze.pass,
        (0,markdown_text/* codeSpan */.SS)(stream.file),
        cost(stream.total_cost_usd),
        figure(stream.turns_taken ?? stream.num_turns),
    ]);
    const total = [
        '',
        '**Total**',
        `**${cost(report.total_cost_usd)}**`,
        figure(report.turns_taken ?? report.num_turns),
    ];
    return (0,markdown_text/* table */.tp)(['', 'Stream', 'Cost:', 'Turns:'], [total, ...rows], MOST_STREAMS);
}
function modelTable({ models }) {
    const rows = models.map((model) => [
        (0,markdown_text/* codeSpan */.SS)(model.name),
        cost(model.cost_usd) + (model.has_unknown_price ? ' (no known price)' : ''),
        ...[model.input_tokens, model.output_tokens, model.cache_read_tokens, model.cache_write_tokens].map(figure),
    ]);
    const headings = ['Model', 'Cost:', 'Input:', 'Output:', 'Cache read:', 'Cache write:'];
    return (0,markdown_text/* paragraphs */.qN)((0,markdown_text/* table */.tp)(headings, rows, 30), 'Costs are Claude Code’s estimates.');
}
function taskTable({ tasks }) {
    const rows = tasks.map(({ kind, description, depth, tool_calls: calls, duration_ms: time, outcome }) => [
        (depth > 0 ? `${'&emsp;'.repeat(Math.min(depth - 1, 5))}↳ ` : '') + (0,markdown_text/* literal */.eu)((0,phrases/* clip */.$Q)(description, 100)),
        { agent: 'subagent', monitor: 'monitor', command: 'background command' }[kind],
        kind === 'agent' ? figure(calls) : '',
        time === null ? UNKNOWN : (0,phrases/* duration */.p0)(time),
        outcome,
    ]);
    return (0,markdown_text/* table */.tp)(['Task', 'Kind', 'Tool calls:', 'Time:', 'Outcome'], rows);
}
function loadedTable({ loaded }) {
    const rows = [
        ...(loaded?.plugins ?? []).map(({ name, version = 'no version' }) => [
            'Plugin',
            (0,markdown_text/* codeSpan */.SS)(name),
            (0,markdown_text/* literal */.eu)((0,phrases/* clip */.$Q)(version, 40)),
        ]),
        ...(loaded?.mcp_servers ?? []).map(({ name, status, tools }) => [
            'MCP server',
            (0,markdown_text/* codeSpan */.SS)(name),
            status === 'connected' && tools !== null ? (0,phrases/* count */.U9)(tools, 'tool') : (0,markdown_text/* literal */.eu)((0,phrases/* clip */.$Q)(status, 40)),
        ]),
    ];
    return rows.length > 0 ? (0,markdown_text/* table */.tp)(['Kind', 'Name', ''], rows, 150) : undefined;
}
function contextTable({ context_parts: parts = [] }) {
    const rows = parts.map(({ kind, name, tokens }) => [(0,markdown_text/* codeSpan */.SS)(name), (0,markdown_text/* literal */.eu)(kind), figure(tokens)]);
    return (0,markdown_text/* table */.tp)(['Part', 'Kind', 'Tokens:'], rows, 15);
}

;// CONCATENATED MODULE: ./src/output/render/summary.ts











/** With the tables' row limits, this keeps a summary far below the runner's 1 MiB. */
const FINDINGS_BYTES = 100_000;
const QUOTED_CHARACTERS = 20_000;
const OPEN_STREAMS = 12;
function renderSummary(report, { baseline, earlierCosts = [], artifactUrl, lostReceipt, patch } = {}) {
    const { streams, models, tasks } = report;
    const isRed = report.conclusion === 'failure';
    const loaded = loadedTable(report);
    const costs = (0,charts/* costChart */.s1)(recentCosts(report, baseline, earlierCosts));
    const spans = (0,charts/* timeline */.IO)(report);
    const summary = (0,markdown_text/* paragraphs */.qN)((0,lead/* lead */.H)(report, baseline, FINDINGS_BYTES), repairsMarkdown(report.repairs, patch), lastFailedCall(report), filesChanged(report), largestCosts(report), lostReceipt && `⚠️ **${(0,markdown_text/* prose */.CS)(lostReceipt)}**`, (0,spend/* capBars */.Bo)(report.caps), report.spend && (0,spend/* spendMarkdown */.GN)(report.spend), ...report.notes.map((note) => `ℹ️ ${(0,markdown_text/* prose */.CS)(note)}`), streams.length > 1 &&
        (streams.length > OPEN_STREAMS
            ? (0,markdown_text/* folded */.TM)(`${streams.length} streams`, streamTable(report))
            : streamTable(report)), rehearsalMarkdown(report), isRed && gateTable(report), costs && `**Cost of recent runs**\n${costs}`, spans && `**Timeline**\n${spans}`, !isRed && (0,markdown_text/* folded */.TM)('Gates', gateTable(report)), loaded && (report.mode === 'check' && !isRed ? loaded : (0,markdown_text/* folded */.TM)('What loaded', loaded)), Boolean(report.context_tokens) &&
        (0,markdown_text/* folded */.TM)(`Context: ${(0,phrases/* grouped */.zD)(report.context_tokens ?? 0)} tokens in every request`, contextTable(report)), streams.length === 1 && (0,markdown_text/* folded */.TM)('Stream', streamTable(report)), models.length > 0 && (0,markdown_text/* folded */.TM)('Cost by model', modelTable(report)), tasks.length > 0 && (0,markdown_text/* folded */.TM)('Subagents and background tasks', taskTable(report)), (0,answer/* answerMarkdown */.c)(report, QUOTED_CHARACTERS), artifactUrl && `[Transcript and report](${artifactUrl})`, (0,render_baseline/* quietNote */.HE)(report, baseline));
    return `${summary}\n`;
}
function recentCosts(report, baseline, earlier) {
    if (!(0,render_baseline/* hasWholeCost */.hz)(report))
        return [];
    const base = (baseline?.reports ?? []).filter(render_baseline/* hasWholeCost */.hz).map(({ origin, total_cost_usd: costUsd }) => ({
        label: `${(0,phrases/* clip */.$Q)(baseline?.branch ?? '', 20)} ${origin?.commit.slice(0, 7) ?? ''}`,
        costUsd,
    }));
    return [...base.reverse(), ...earlier.slice(-5), { label: 'this run', costUsd: report.total_cost_usd }];
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/output/render/changes.ts
var changes = __webpack_require__(71647);
// EXTERNAL MODULE: ./src/checks/rules/gates.ts + 3 modules
var gates = __webpack_require__(50407);
;// CONCATENATED MODULE: ./src/output/render/terminal-gates.ts




const STATUSES = ['fail', 'warn', 'pass', 'skip'];
const ROW_CHARACTERS = 90;
/** A row for each gate, with what it saw. */
function gateRows({ gates }, paint) {
    const width = Math.max(...gates.map(({ id }) => id.length));
    return gates.map(({ id, status, reason = '' }) => `  ${paint(status, status)}  ${id.padEnd(width)}  ${(0,log_text/* logLine */.B)(reason)}`);
}
/** What Claude Code loaded, and a row for each status. The findings say why a gate fails or warns. */
function gateSummary(report, paint) {
    const gates = report.gates.filter((gate) => !isOutOfScope(gate, report));
    const rows = STATUSES.flatMap((status) => {
        const own = gates.filter((gate) => gate.status === status);
        // A skipped gate, and a comparison that passed, have no finding to speak for them.
        const byReason = (0,primitives_groups/* groupBy */.$)(own, ({ id, reason }) => status === 'skip' || (status === 'pass' && id === 'change') ? reason : undefined);
        const parts = [...byReason].map(([reason, same]) => same.map(({ id }) => id).join(', ') + (reason ? ` (${reason})` : ''));
        return wrapped(parts).map((line) => `  ${paint(status, status)}  ${(0,log_text/* logLine */.B)(line)}`);
    });
    return [...loadedLine(report), ...rows];
}
function wrapped(parts) {
    const lines = [];
    for (const part of parts) {
        const fits = lines.length > 0 && `${lines.at(-1)}, ${part}`.length <= ROW_CHARACTERS;
        lines.push(fits ? `${lines.pop()}, ${part}` : part);
    }
    return lines;
}
/** Only `check` compares and reads workflows, and it sends no prompt. */
function isOutOfScope({ id, status }, { mode }) {
    if (status !== 'skip')
        return false;
    if (mode === 'check')
        return gates/* GATES */.J.some((gate) => gate.id === id && gate.isAfterPrompt);
    return mode === 'spend' ? id !== 'budget' : id === 'change' || id === 'workflows';
}
/** A recording may not show what loaded, and unknown must not read as zero. */
function loadedLine({ mode, loaded, claude_version: version, context_tokens: tokens }) {
    if (!loaded || mode === 'replay')
        return [];
    const parts = [
        version && `Claude Code ${version}`,
        (0,phrases/* count */.U9)(loaded.plugins.length, 'plugin'),
        (0,phrases/* count */.U9)(loaded.mcp_servers.length, 'MCP server'),
        loaded.hooks && (0,phrases/* count */.U9)(loaded.hooks.length, 'hook'),
        tokens !== undefined && `${(0,phrases/* grouped */.zD)(tokens)} tokens added to every request`,
    ];
    return [(0,log_text/* logLine */.B)(parts.filter(Boolean).join(' · '))];
}

;// CONCATENATED MODULE: ./src/output/render/terminal.ts









const MOST_FINDINGS = 50;
const COLOURS = { pass: 'green', warn: 'yellow', fail: 'red', skip: 'dim' };
/** The structured output if there is one, and else the model's last answer, followed by an empty line. */
function answerLines({ result, structured_output: output, gates }) {
    // Where the API or the budget ended the run, Claude Code gives the error as its result.
    if (gates.some(({ id, status }) => id === 'completion' && status === 'skip'))
        return [];
    const answer = output === undefined ? result?.trimEnd() : JSON.stringify(output, null, 2);
    return answer ? [...inertText(answer).split('\n').map(logLine), ''] : [];
}
/**
 * The verdict comes last, since a terminal shows the end. `isLog` is for the Action's log, which lists every gate and
 * leaves the findings to the annotations.
 */
function terminalLines(report, { hasColour = false, isLog = false } = {}) {
    const colours = picocolors_default().createColors(hasColour);
    const paint = (status, text) => colours[COLOURS[status]](text);
    const describe = (level, entry) => {
        const place = (0,render_verdict/* placeOf */.$t)(entry);
        return [
            '',
            `${paint(level, level === 'fail' ? 'error' : 'warning')} [${(0,render_verdict/* idOf */.TH)(entry)}] ${(0,log_text/* logLine */.B)(entry.message)}`,
            ...((0,render_verdict/* unsaidSubject */.Zi)(entry) ? [`  on:  ${(0,log_text/* logLine */.B)(entry.subject ?? '')}`] : []),
            ...(place ? [`  at:  ${(0,log_text/* logLine */.B)(place).replaceAll('`', '')}`] : []),
            ...(entry.fix ? [`  fix: ${(0,log_text/* logLine */.B)(entry.fix)}`] : []),
        ];
    };
    const findings = ['warn', 'fail'].flatMap((level) => {
        const entries = isLog ? [] : (0,render_verdict/* findingsAt */.Gn)(report, level).filter((entry) => !(0,render_verdict/* isChange */.Xb)(entry));
        const rest = entries.length > MOST_FINDINGS
            ? ['', `${entries.length - MOST_FINDINGS} more are in the report (--json).`]
            : [];
        return [
            ...(0,render_verdict/* withAdviceOnce */.YZ)(entries.slice(0, MOST_FINDINGS)).flatMap((entry) => describe(level, entry)),
            ...rest,
        ];
    });
    const isGreen = report.conclusion === 'success';
    const hasWarning = (0,changes/* changeHeadline */.hk)(report) !== undefined && !report.compared?.approval?.approved_by;
    const verdict = isGreen
        ? `${hasWarning ? 'Passed with a warning: ' : ''}${(0,render_verdict/* headline */.Pl)(report)}`
        : `Failed: ${(0,render_verdict/* headline */.Pl)(report)} · ${(0,render_verdict/* figures */.u5)(report)}`;
    const old = (0,render_verdict/* oldFindings */.on)(report).length;
    const advised = isLog ? undefined : (0,render_verdict/* findingsAt */.Gn)(report, 'fail').find(render_verdict/* isChange */.Xb);
    const remarks = [
        ...(advised ? [`Fix: ${advised.fix}`] : []),
        ...(old > 0
            ? [
                `${(0,phrases/* count */.U9)(old, 'finding')} already on ${report.compared?.base?.name}; without --only-new they are listed.`,
            ]
            : []),
        ...(0,render_verdict/* caveats */.oW)(report),
    ];
    const notes = remarks.flatMap((line) => ['', (0,log_text/* logLine */.B)(line)]);
    return [
        ...(report.spend ? (0,spend/* spendLines */._b)(report.spend) : []),
        ...(0,changes/* changeLines */.Ow)(report, (text) => colours.bold(paint('warn', text))),
        ...(isLog ? gateRows : gateSummary)(report, paint),
        ...rehearsalLines(report, paint),
        ...findings,
        ...repairLines(report.repairs),
        ...notes,
        '',
        colours.bold(paint(isGreen ? (hasWarning ? 'warn' : 'pass') : 'fail', (0,log_text/* logLine */.B)(verdict))),
    ];
}

// EXTERNAL MODULE: ./src/primitives/errors.ts
var errors = __webpack_require__(47611);
// EXTERNAL MODULE: ./src/primitives/redact/record.ts
var record = __webpack_require__(64169);
// EXTERNAL MODULE: ./src/project/git-root.ts
var git_root = __webpack_require__(99862);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/entry/github/artifact-names.ts

/** The names to try in turn. The first two are the same in every run, so a pull request can look them up. */
function artifactNames(chosen, { job, key }) {
    const own = `${chosen ?? `headless-gate-${job}`}-${key}`;
    return [...(chosen ? [chosen] : []), own, `${own}-2`, `${own}-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`];
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
// EXTERNAL MODULE: ./src/primitives/waiting.ts
var waiting = __webpack_require__(75501);
;// CONCATENATED MODULE: ./src/entry/github/artifact.ts






// Left alone, the client gives up on a hang only after some 16 minutes.
const PATIENCE_MS = 20_000;
// act's artifact server may refuse this client, which then retries for over a minute.
const PATIENCE_UNDER_ACT_MS = 4000;
const PATIENCE_MS_PER_MEGABYTE = 500;
/** A bundle of its own, beside the Action’s. */
const WORKER = external_node_path_default().join(import.meta.dirname, '../upload/index.js');
/** Returns the artifact's id. Rejects with the reason. */
async function uploadArtifact(upload) {
    // A full disk or a clean-up may have removed a file, and the others are still worth uploading.
    const files = upload.files.filter(external_node_fs_.existsSync);
    const megabytes = files.reduce((sum, file) => sum + (0,external_node_fs_.statSync)(file).size / 1e6, 0);
    const isUnderAct = Boolean(process.env.ACT);
    const patience = (isUnderAct ? PATIENCE_UNDER_ACT_MS : PATIENCE_MS) + megabytes * PATIENCE_MS_PER_MEGABYTE;
    const worker = new external_node_worker_threads_.Worker(WORKER, {
        workerData: { ...upload, files },
        stdout: true,
        execArgv: [],
    });
    worker.stdout.resume();
    const answer = (0,waiting/* within */.u)(patience, (0,external_node_events_.once)(worker, 'message'));
    const [result] = (await answer.finally(() => void worker.terminate())) ?? [];
    if (result && 'error' in result)
        throw new Error(result.isUnsupported ? 'this GitHub server has no artifact service for it' : result.error);
    if (result?.id !== undefined)
        return result.id;
    const hint = isUnderAct ? ', as happens when act’s artifact server refuses the current upload format' : '';
    throw new Error(`the service did not finish within ${(0,phrases/* duration */.p0)(patience)}${hint}`);
}

// EXTERNAL MODULE: ./src/checks/facts/ledger.ts
var ledger = __webpack_require__(36900);
// EXTERNAL MODULE: ./src/checks/report/receipt.ts
var receipt = __webpack_require__(77988);
// EXTERNAL MODULE: ./src/checks/report/spend.ts
var report_spend = __webpack_require__(15508);
// EXTERNAL MODULE: ./src/transcript/stream/usage.ts
var usage = __webpack_require__(46984);
;// CONCATENATED MODULE: ./src/entry/github/receipts.ts







const CONTENT = 'The name of this artifact records what one headless-gate step spent. Caps and reports count it.\n';
/** With no retention of its own, a receipt is kept as long as the repository allows. Rejects with the reason. */
async function leaveReceipt(report, { step, redactor, outputFolder }) {
    const file = external_node_path_default().join(outputFolder, 'receipt.txt');
    (0,external_node_fs_.writeFileSync)(file, CONTENT);
    for (const [index, spend] of spendBySession(report).entries()) {
        const names = (0,receipt/* receiptNames */.Ln)({
            id: `${step.key} ${step.attempt} ${external_node_path_default().basename(outputFolder)} ${index}`,
            ...spend,
            hasEstimate: report.estimated_cost_usd !== undefined,
            hasFailed: report.conclusion === 'failure',
            attempt: step.attempt,
            pullRequest: step.pullRequest?.number,
            workflow: redactor.text(step.workflow),
            label: redactor.text(step.ownLabel ?? step.job),
        });
        await uploadArtifact({ names, folder: outputFolder, files: [file] });
    }
}
/** A part for each session, so that another step's record of it can be recognised, and one for whatever is left. */
function spendBySession(report) {
    const parts = (report.sessions ?? []).map((session) => ({
        costUsd: session.cost_usd,
        isPartial: session.is_partial,
        session: { id: session.id, costBeforeUsd: session.cost_before_usd, isReplay: report.mode === 'replay' },
    }));
    const [total, listed] = [(0,report_spend/* amountOf */.M)(report), (0,ledger/* sumOf */.XN)(parts)];
    const rest = {
        costUsd: (0,usage/* rounded */.Wf)(total.costUsd - listed.costUsd),
        isPartial: total.isPartial && !listed.isPartial,
    };
    return parts.length === 0 || rest.costUsd > 0 || rest.isPartial ? [...parts, rest] : parts;
}

// EXTERNAL MODULE: ./src/entry/pipeline.ts + 53 modules
var pipeline = __webpack_require__(74905);
// EXTERNAL MODULE: ./src/entry/action/milestones.ts
var milestones = __webpack_require__(65824);
// EXTERNAL MODULE: ./src/checks/report/report.ts + 1 modules
var report_report = __webpack_require__(36822);
;// CONCATENATED MODULE: ./src/entry/action/outputs.ts
// The one table of outputs. It generates action.yml and docs/reference.md.



/** A job's outputs may hold 1 MB, counted as UTF-16, which is 500,000 characters. */
const STRUCTURED_CHARACTERS = 350_000;
// prettier-ignore
const OUTPUTS = {
    conclusion: { description: '`success` or `failure`.', value: (report) => report.conclusion },
    failed_gates: { description: 'The ids of the failed gates, separated by commas.', value: (report) => (0,report_report/* failedGates */.qq)(report).join() },
    total_cost_usd: { description: "This step's spend in dollars.", value: (report) => report.total_cost_usd },
    num_turns: { description: 'The number of turns.', value: (report) => report.num_turns },
    retries: { description: 'The number of API retries.', value: (report) => report.retries },
    result: { description: 'The last answer, cut at 100,000 characters.', value: (report) => report.result },
    structured_output: { description: 'The structured output as JSON. Empty, with a warning, past 350,000 characters.', value: (report) => (isOutputTooLarge(report) ? '' : JSON.stringify(report.structured_output)) },
    session_id: { description: 'The session, for `--resume` in a later step, or with `sessions_dir` in a later job.', value: (report) => report.session_id },
    stream_file: { description: 'The path of the transcript, as JSONL.', value: (_, files) => files.stream },
    execution_file: { description: 'The path of the same events as a JSON array.', value: (_, files) => files.execution },
    transcript_file: { description: 'The path of `transcript.html`, the run as one page.', value: (_, files) => files.page },
    report_file: { description: 'The path of `report.json`.', value: (_, files) => files.report },
    sarif_file: { description: 'The path of the findings as SARIF, for code scanning. Empty if the step could not make its checks.', value: (_, files) => ((0,external_node_fs_.existsSync)(files.sarif) ? files.sarif : '') },
    patch_file: { description: 'The path of the repairs as a patch for `git apply`. Empty if there are none.', value: (report, files) => ((0,report_repairs/* hasPatch */.v)(report.repairs) ? files.patch : '') },
    context_tokens: { description: 'What memory files, skills, agents and MCP tools add to every request.', value: (report) => report.context_tokens },
    artifact_url: { description: 'The artifact, once it is uploaded.', value: () => '' },
};
function isOutputTooLarge(report) {
    return (JSON.stringify(report.structured_output) ?? '').length > STRUCTURED_CHARACTERS;
}

// EXTERNAL MODULE: ./src/entry/action/runner.ts
var runner = __webpack_require__(62921);
// EXTERNAL MODULE: ./src/entry/action/state.ts
var state = __webpack_require__(76810);
// EXTERNAL MODULE: ./src/entry/action/step-files.ts
var step_files = __webpack_require__(78771);
// EXTERNAL MODULE: ./src/entry/action/step-names.ts
var step_names = __webpack_require__(72184);
;// CONCATENATED MODULE: ./src/entry/action/publisher.ts

























/** Shows one report on every surface. Nothing here can change the verdict. */
class Publisher {
    publication;
    unwritable = new Set();
    constructor(publication) {
        this.publication = { ...publication, step: (0,step_names/* withSavedNames */.G)((0,step/* describeStep */.E)(publication.inputs)) };
        // Guessed secrets are not masked: a mask lasts for the whole job, and drops any job output that holds it.
        for (const secret of (0,secrets/* namedSecrets */.pr)((0,runner/* rawInputs */.me)()))
            core.setSecret(secret);
    }
    /** Tells the post step how far we got. */
    reach(phase, report) {
        const { outputFolder: folder } = this.publication;
        if (report && phase === 'announced')
            (0,state/* saveState */.LZ)({ verdict: (0,state/* verdictOf */.Vj)(report) });
        (0,step_names/* saveRedactedNames */.k)(this.publication.step, this.publication.redactor);
        (0,state/* saveState */.LZ)({ folder, pid: String(process.pid), phase });
        if (phase !== 'running')
            new milestones/* Milestones */.s(folder).reach(phase);
    }
    async fetchBaseline() {
        const { inputs, step, outputFolder } = this.publication;
        const branch = step.pullRequest?.baseBranch;
        if (!inputs.compare_with_base || !branch)
            return undefined;
        // This and the comment bring GitHub's client, which most steps do without.
        const { fetchBaseline } = await Promise.all(/* import() */[__webpack_require__.e(761), __webpack_require__.e(663), __webpack_require__.e(632)]).then(__webpack_require__.bind(__webpack_require__, 4632));
        const names = artifactNames(inputs.artifact_name, step);
        return fetchBaseline({ branch, names, step, token: inputs.github_token, scratchFolder: outputFolder });
    }
    /** Everything that needs no network: outputs, annotations and the log. */
    announce(report) {
        const { redactor, outputFolder } = this.publication;
        const files = (0,pipeline/* filesIn */.n)(outputFolder);
        for (const [name, { value }] of Object.entries(OUTPUTS))
            this.setOutput(name, value(report, files) ?? '');
        core.info(redactor.value(terminalLines(report, { isLog: true })).join('\n'));
        for (const { level, message, file, ...place } of (0,record/* redactRecord */.h)(annotationsFor(report), redactor))
            (level === 'fail' ? core.error : core.warning)(message, {
                ...place,
                file: file && (0,git_root/* pathInRepository */.zB)((0,runner/* runnerWorkspace */.gx)(), file),
            });
        if (!(0,external_node_fs_.existsSync)(files.report))
            this.warn('`report.json` could not be written, most likely because the disk is full. The verdict stands.');
        if (isOutputTooLarge(report))
            this.warn('`structured_output` is too large for an output and is left empty. It is whole in `report_file`.');
    }
    async share(report, early) {
        const fetching = early ?? (report.changes ? Promise.resolve(undefined) : this.fetchBaseline());
        const [lostReceipt, artifactUrl, baseline, earlierCosts] = await Promise.all([
            this.record(report),
            this.upload().catch((error) => this.warn((0,errors/* reasonOf */.A3)(error))),
            fetching,
            fetching
                .then((found) => this.comment(report, found))
                .catch((error) => this.warn((0,errors/* reasonOf */.A3)(error))),
        ]);
        if (artifactUrl)
            this.setOutput('artifact_url', artifactUrl);
        const obstacle = baseline?.obstacle && this.publication.redactor.text(baseline.obstacle);
        if (obstacle)
            core.info((0,log_text/* logLine */.B)(`No comparison with ${baseline.branch}: ${obstacle}.`));
        return { artifactUrl, baseline: baseline && { ...baseline, obstacle }, earlierCosts, lostReceipt };
    }
    summarize(report, surroundings) {
        const { patch: file } = (0,pipeline/* filesIn */.n)(this.publication.outputFolder);
        const patch = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : undefined;
        const summary = this.publication.redactor.text(renderSummary(report, { ...surroundings, patch }));
        this.write('GITHUB_STEP_SUMMARY', (file) => (0,external_node_fs_.appendFileSync)(file, summary));
    }
    /** Gives a warning's text if the receipt is lost. The state keeps the post step from leaving a second one. */
    async record(report) {
        if (!(0,caps/* recordsSpend */.jS)(this.publication.inputs) || (0,state/* stateOf */.L4)('receipt'))
            return undefined;
        try {
            await leaveReceipt(report, this.publication);
            (0,state/* saveState */.LZ)({ receipt: 'left' });
        }
        catch (error) {
            const loss = `The receipt was not written, so no cap or report will count this step’s spend (${(0,render_verdict/* costText */.rs)(report)}): ${(0,errors/* reasonOf */.A3)(error)}.`;
            this.warn(loss);
            return (0,phrases/* clip */.$Q)(this.publication.redactor.text(loss), 1000);
        }
    }
    async upload() {
        const { inputs, step, outputFolder } = this.publication;
        if (!inputs.upload_artifact)
            return undefined;
        const { report, stream, page, patch } = (0,pipeline/* filesIn */.n)(outputFolder);
        const id = await uploadArtifact({
            names: artifactNames(inputs.artifact_name, step),
            folder: outputFolder,
            files: [report, stream, page, patch],
            retentionDays: inputs.retention_days,
        }).catch((error) => {
            const kept = 'The files remain at the outputs `stream_file` and `report_file`';
            throw new Error(`The artifact was not uploaded: ${(0,errors/* reasonOf */.A3)(error)}. ${kept}; ` +
                '`upload_artifact: false` stops trying.');
        });
        return `${step.runsUrl}/${step.run}/artifacts/${id}`;
    }
    async comment(report, baseline) {
        const { inputs, step, redactor, outputFolder } = this.publication;
        if (inputs.comment === 'never' || !step.pullRequest)
            return undefined;
        const { keepComment } = await Promise.all(/* import() */[__webpack_require__.e(761), __webpack_require__.e(144)]).then(__webpack_require__.bind(__webpack_require__, 43144));
        const rows = await keepComment({
            report,
            baseline,
            step: { ...step, label: (0,phrases/* clip */.$Q)(redactor.text(step.label), 500) },
            executionId: external_node_path_default().basename(outputFolder),
            pullNumber: step.pullRequest.number,
            token: inputs.github_token,
            mayCreate: inputs.comment === 'always' ||
                report.conclusion === 'failure' ||
                (inputs.comment === 'on_change' && hasNews(report)),
            redactor,
            warn: (message) => this.warn(message),
        });
        return rows
            .toReversed()
            .flatMap(({ commit, cost_usd: costUsd }) => costUsd ? [{ label: `earlier, ${commit.slice(0, 7)}`, costUsd }] : []);
    }
    setOutput(name, value) {
        this.write('GITHUB_OUTPUT', () => core.setOutput(name, value));
    }
    write(name, write) {
        const reason = (0,step_files/* writeStepFile */.Q)(name, write);
        if (!reason || this.unwritable.has(name))
            return;
        this.unwritable.add(name);
        this.warn(`The step’s ${name === 'GITHUB_OUTPUT' ? 'outputs' : 'summary'} could not be written: ${reason}. The verdict stands.`);
    }
    warn(message) {
        const { redactor } = this.publication;
        core.warning(redactor.text((0,phrases/* clip */.$Q)((0,log_text/* logLine */.B)(redactor.text(message)), 1000)), { title: 'headless-gate' });
    }
}
function hasNews({ gates, changes = [] }) {
    return changes.length > 0 || gates.some(({ status }) => status === 'warn');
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


/***/ }),

/***/ 72184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ withSavedNames),
/* harmony export */   k: () => (/* binding */ saveRedactedNames)
/* harmony export */ });
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19094);
/* harmony import */ var _primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60228);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76810);



const NAMES = ['label', 'ownLabel', 'workflow', 'job'];
const NAME_CHARACTERS = 1000;
function saveRedactedNames(step, redactor) {
    const names = NAMES.map((name) => [name, step[name] && (0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(redactor.text(step[name]), NAME_CHARACTERS)]);
    (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ)({ names: JSON.stringify(Object.fromEntries(names)) });
}
/** Changes nothing in the main step, which has no state. */
function withSavedNames(step) {
    return { ...step, ...(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOrUndefined */ .x9)((0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)('names')) };
}


/***/ }),

/***/ 18698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ answerMarkdown)
/* harmony export */ });
/* harmony import */ var _primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60228);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6209);


/** The structured output, or else the last answer: folded, and as text that GitHub neither renders nor links. */
function answerMarkdown({ structured_output: output, result }, mostCharacters) {
    const [label, text, language, home] = output === undefined
        ? ['Result', result, 'text', 'stream.jsonl']
        : ['Structured output', JSON.stringify(output, null, 2), 'json', 'report.json'];
    if (!text)
        return undefined;
    const isCut = text.length > mostCharacters;
    const block = (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)((0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, mostCharacters), isCut ? 'text' : language);
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)(label, (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)(block, isCut && `Cut here; all of it is in \`${home}\`.`));
}


/***/ }),

/***/ 34416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $v: () => (/* binding */ changeInContext),
  RT: () => (/* binding */ changeInFigures),
  Ms: () => (/* binding */ changeInLoad),
  hz: () => (/* binding */ hasWholeCost),
  HE: () => (/* binding */ quietNote)
});

// EXTERNAL MODULE: ./src/compare/rows.ts
var rows = __webpack_require__(96926);
// EXTERNAL MODULE: ./src/compare/compare.ts
var compare = __webpack_require__(66832);
// EXTERNAL MODULE: ./src/project/tools.ts
var project_tools = __webpack_require__(59598);
;// CONCATENATED MODULE: ./src/compare/inventory/of-report.ts

/** Under another version the CLI's own tools, skills and commands differ, so only what is surely not its own counts. */
function inventoryOfReport(report, loaded, isSameCli) {
    const configured = new Set(report.context_parts?.map(({ name }) => name));
    const own = (names) => names?.filter((name) => isSameCli || name.includes(':') || name.startsWith('mcp__') || configured.has(name));
    const lists = [
        ['plugin', loaded.plugins.map(({ name }) => name)],
        ['server', loaded.mcp_servers.map(({ name }) => name)],
        ['skill', isSameCli || report.context_parts ? own(loaded.skills) : undefined],
        ['agent', loaded.agents],
        ['command', own(loaded.commands)],
        ['hook', loaded.hooks],
    ];
    const tools = (own(loaded.tools) ?? []).map((name) => {
        const server = loaded.mcp_servers.find((each) => name.startsWith((0,project_tools/* toolPrefixOf */.E6)(each.name)));
        return { kind: 'tool', name, role: 'grants', parent: server && { kind: 'server', name: server.name } };
    });
    const down = loaded.mcp_servers.flatMap(({ name, status }) => status === 'connected' ? [] : [{ kind: 'tool', parent: { kind: 'server', name }, why: 'not-connected' }]);
    return {
        items: [
            ...lists.flatMap(([kind, names = []]) => names.map((name) => ({ kind, name, role: 'grants' }))),
            ...tools,
        ],
        unknown: [
            ...down,
            ...lists.flatMap(([kind, names]) => (names ? [] : [{ kind, why: 'not-reported' }])),
        ],
    };
}

// EXTERNAL MODULE: ./src/primitives/groups.ts
var groups = __webpack_require__(17480);
// EXTERNAL MODULE: ./src/primitives/phrases.ts
var phrases = __webpack_require__(60228);
// EXTERNAL MODULE: ./src/output/render/markdown-text.ts
var markdown_text = __webpack_require__(6209);
;// CONCATENATED MODULE: ./src/output/render/baseline.ts






function hasWholeCost(report) {
    return report.prompt_sent && report.total_cost_usd !== null && !report.cost_is_partial;
}
function changeInFigures(report, baseline) {
    const base = baseline?.reports[0];
    if (!base || !hasWholeCost(base) || !hasWholeCost(report))
        return undefined;
    const sign = (change) => (change < 0 ? '-' : '+');
    const cost = Number((report.total_cost_usd - base.total_cost_usd).toFixed(6));
    // Only like counts are compared, and an older report has only the CLI's.
    const [now, before] = [report, base].map((each) => (base.turns_taken && each.turns_taken) || each.num_turns);
    const turns = typeof now === 'number' && typeof before === 'number' ? now - before : 0;
    const changes = [
        cost === 0 ? 'same cost' : sign(cost) + (0,phrases/* dollars */.E9)(Math.abs(cost)),
        turns !== 0 && sign(turns) + (0,phrases/* count */.U9)(Math.abs(turns), 'turn'),
    ];
    const caveat = base.conclusion === 'failure' ? ', where the run failed' : '';
    return `${(0,markdown_text/* prose */.CS)(changes.filter(Boolean).join(', '))} against ${(0,markdown_text/* codeSpan */.SS)(baseline.branch)}${caveat}`;
}
function changeInContext({ context_tokens: tokens, loaded }, baseline) {
    const before = baseline?.reports[0]?.context_tokens;
    if (!baseline ||
        loaded?.project_ignored ||
        tokens === undefined ||
        before === undefined ||
        tokens === before)
        return undefined;
    // The tools of a server that is down are unknown, not gone.
    if (loaded?.mcp_servers.some(({ status }) => status === 'failed' || status === 'pending') &&
        tokens < before)
        return undefined;
    const change = `${tokens < before ? '-' : '+'}${(0,phrases/* grouped */.zD)(Math.abs(tokens - before))} tokens`;
    return `${change} of context against ${(0,markdown_text/* codeSpan */.SS)(baseline.branch)}`;
}
function changeInLoad(report, baseline) {
    const changes = (0,rows/* ordered */.S)(differenceFrom(baseline, report)?.changes ?? []);
    const sentences = [
        ['🔻 This pull request removes', namesOf(changes.filter(({ action }) => action === 'removed'))],
        ['🔹 This pull request adds', namesOf(changes.filter(({ action }) => action === 'added'))],
    ];
    return (sentences.flatMap(([opening, list]) => (list ? [`${opening} ${list}.`] : [])).join('<br>') || undefined);
}
function quietNote(report, baseline) {
    if (!baseline)
        return undefined;
    const branch = (0,markdown_text/* codeSpan */.SS)(baseline.branch);
    if (baseline.obstacle)
        return `<sub>No comparison with ${branch}: ${(0,markdown_text/* prose */.CS)(baseline.obstacle)}.</sub>`;
    if (report.loaded?.project_ignored)
        return `<sub>What loads is not compared with ${branch}, since this event leaves the checkout’s configuration out.</sub>`;
    const difference = differenceFrom(baseline, report);
    const isSame = difference?.changes.length === 0 && !difference.notCompared.some(({ kind }) => kind === 'tool');
    return isSame
        ? `<sub>The same plugins, servers, tools and skills load as in the last report of ${branch}. Rules and scripts were not compared.</sub>`
        : undefined;
}
function differenceFrom(baseline, report) {
    const [stored] = baseline?.reports ?? [];
    if (!stored?.loaded || !report.loaded || report.loaded.project_ignored)
        return undefined;
    const isSameCli = stored.claude_version === report.claude_version;
    return (0,compare/* compare */.UD)(inventoryOfReport(stored, stored.loaded, isSameCli), inventoryOfReport(report, report.loaded, isSameCli));
}
function namesOf(changes) {
    const lists = [...(0,groups/* groupBy */.$)(changes, ({ kind }) => kind)].map(([kind, same]) => {
        const names = same.map(({ name }) => (kind === 'tool' ? describeTool(name) : (0,markdown_text/* codeSpan */.SS)(name)));
        return `the ${kind === 'server' ? 'MCP server' : kind}${names.length > 1 ? 's' : ''} ${(0,phrases/* someOf */.yU)(names, 12)}`;
    });
    return lists.join('; ');
}
function describeTool(name) {
    const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(name) ?? [];
    return server && tool ? `${(0,markdown_text/* codeSpan */.SS)(tool)} (${(0,markdown_text/* codeSpan */.SS)(name)})` : (0,markdown_text/* codeSpan */.SS)(name);
}


/***/ }),

/***/ 84570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ lead)
/* harmony export */ });
/* harmony import */ var _primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60228);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34416);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71647);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77773);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6209);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11443);






const CAUSE_CHARACTERS = 1000;
const ROW_CHARACTERS = 250;
const MOST_ROWS = 15;
/** A collapsed table of changes or of old findings may have one row for each this many bytes of the limit. */
const BYTES_FOR_A_ROW = 1500;
function lead(report, baseline, mostBytes) {
    const [failures = [], warnings = []] = ['fail', 'warn'].map((level) => (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .findingsAt */ .Gn)(report, level).filter((entry) => !(0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .isChange */ .Xb)(entry)));
    const isRed = report.conclusion === 'failure';
    const facts = [
        report.origin?.label && `**${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(report.origin.label)}**`,
        isRed && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .figures */ .u5)(report)),
        budgetBar(report),
        (0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .changeInFigures */ .RT)(report, baseline),
        (0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .changeInContext */ .$v)(report, baseline),
    ];
    const change = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .changeHeadline */ .hk)(report);
    const icon = isRed
        ? _verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .ICONS */ .Ze.fail
        : change && !report.compared?.approval?.approved_by
            ? _verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .ICONS */ .Ze.warn
            : _verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .ICONS */ .Ze.pass;
    const mostRows = Math.floor(mostBytes / BYTES_FOR_A_ROW);
    const failed = fitted(blocks('fail', failures, (entry) => failure(entry, failures.length === 1)), mostBytes);
    const rest = [...blocks('warn', warnings, warning), ...alreadyThere(report, mostRows)];
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`### ${icon} ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(report))}`, facts.filter(Boolean).join(' · '), ...failed, 
    // No flood of findings may push this out.
    changes(report, failures.length > 0 ? change : undefined, mostRows), ...fitted(rest, mostBytes - Buffer.byteLength(failed.join())), ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .caveats */ .oW)(report).map((line) => `ℹ️ ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(line)}`), (0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .changeInLoad */ .Ms)(report, baseline));
}
/** Each is rendered only if there is room for it. */
function blocks(level, entries, single) {
    return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(entries).map((group) => () => group.length >= _verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .MANY */ .qz ? many(level, group) : (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .withAdviceOnce */ .YZ)(group).map(single)));
}
/** `heading` is given where the summary's own heading is about a failure, and so does not mention the change. */
function changes(report, heading, mostRows) {
    const [failed] = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .findingsAt */ .Gn)(report, 'fail').filter(_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .isChange */ .Xb);
    // A reviewer needs no advice on a pull request that only warns.
    const advised = failed ?? (report.compared?.versions && (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .findingsAt */ .Gn)(report, 'warn').find(_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .isChange */ .Xb));
    const { versions, approval } = report.compared ?? {};
    const advice = failed && !versions && !approval
        ? (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(fixLine({
            ...failed,
            fix: 'Undo what is not meant. To accept the rest, add these lines to the step’s `with`, or set `approvers` so that a review does.',
        }), (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreBlock */ .Gw)(report))
        : advised && fixLine(advised);
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(heading && `${failed ? _verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .ICONS */ .Ze.fail : _verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .ICONS */ .Ze.warn} **${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(heading)}**`, (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .changesMarkdown */ .T4)(report, mostRows, advice));
}
function alreadyThere(report, mostRows) {
    const old = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .oldFindings */ .on)(report);
    const rows = old.map((entry) => [(0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(entry.message, ROW_CHARACTERS), (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(entry) ?? ''].map(_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS));
    const label = `${(0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(old.length, 'finding')} already on ${(0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(report.compared?.base?.name ?? '', 60).replace(/[^\w./-]/g, '?')}`;
    return old.length > 0 ? [() => (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)(label, (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(['Finding', 'Place'], rows, mostRows))] : [];
}
function budgetBar({ total_cost_usd: cost, max_cost_usd: budget, prompt_sent: wasSent, }) {
    if (cost === null || budget === null || !wasSent)
        return undefined;
    return `\`${(0,_charts_js__WEBPACK_IMPORTED_MODULE_3__/* .bar */ .M0)(cost / budget, 10)}\` ${Math.round((cost / budget) * 100)}% of budget`;
}
/** If there is only one failure, the heading has given its title already. */
function failure(entry, isHeading) {
    const cause = (0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .causeOf */ .rl)(entry), CAUSE_CHARACTERS);
    const isBlock = cause.includes('\n');
    const place = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(entry);
    const opening = [
        !isHeading && `${_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .ICONS */ .Ze.fail} **${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .titleOf */ .Gg)(entry))}**`,
        place && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(`In ${place}`),
        !isBlock && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(cause),
    ];
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(opening.filter(Boolean).join(' · '), isBlock && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .codeBlock */ .DV)(cause), entry.fix && fixLine(entry));
}
function warning(entry) {
    const place = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(entry);
    const message = (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)((0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(entry.message, CAUSE_CHARACTERS));
    return `${_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .ICONS */ .Ze.warn} ${message}${place ? ` · ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(place)}` : ''}${entry.fix ? `  \n${fixLine(entry)}` : ''}`;
}
/** One row with a count. The rest is folded, each with its place and, where that differs, its fix. */
function many(level, group) {
    const [first] = group;
    const hasOneFix = group.every(({ fix }) => fix === first.fix);
    const rows = group.map((entry) => [(0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(entry.message, ROW_CHARACTERS), (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(entry) ?? '', ...(hasOneFix ? [] : [entry.fix ?? ''])].map(_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS));
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`${_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .ICONS */ .Ze[level]} **${(0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(group.length, 'finding')}** like: ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)((0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(first.message, ROW_CHARACTERS))}  \n${fixLine(first)}`, (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)('Each of them', (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(['Finding', 'Place', ...(hasOneFix ? [] : ['Fix'])], rows, MOST_ROWS)));
}
function fixLine(entry) {
    const about = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .unsaidSubject */ .Zi)(entry);
    return `**Fix:** ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(entry.fix ?? '')} · [${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .codeSpan */ .SS)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(entry))}](${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .ruleLink */ .lN)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(entry))})${about ? ` ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(about)}` : ''}`;
}
function fitted(entries, mostBytes) {
    const shown = [];
    let bytes = 0;
    for (const render of entries) {
        const text = render();
        bytes += Buffer.byteLength(text);
        if (bytes > mostBytes)
            return [...shown, `${entries.length - shown.length} more findings are in \`report.json\`.`];
        shown.push(text);
    }
    return shown;
}


/***/ })

};
