export const id = 621;
export const ids = [621];
export const modules = {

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

/***/ 63621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  replaySource: () => (/* binding */ replaySource)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 3 modules
var dist = __webpack_require__(56128);
// EXTERNAL MODULE: ./src/checks/report/report.ts + 1 modules
var report = __webpack_require__(36822);
// EXTERNAL MODULE: ./src/primitives/errors.ts
var errors = __webpack_require__(47611);
// EXTERNAL MODULE: ./src/primitives/paths.ts
var paths = __webpack_require__(13106);
// EXTERNAL MODULE: ./src/primitives/phrases.ts
var phrases = __webpack_require__(60228);
// EXTERNAL MODULE: ./src/project/json-file.ts
var json_file = __webpack_require__(60798);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/encoding-sniffer/dist/index.js + 22 modules
var encoding_sniffer_dist = __webpack_require__(46434);
;// CONCATENATED MODULE: ./src/transcript/stream/encoding.ts




/** Hands a saved stream over as UTF-8: PowerShell, for one, redirects to UTF-16. */
function readSaved(input, take) {
    const write = (0,external_node_util_.callbackify)(async (chunk) => take(chunk));
    const output = new external_node_stream_.Writable({ write: (chunk, _, done) => write(chunk, done) });
    return (0,promises_.pipeline)(input, new encoding_sniffer_dist/* DecodeStream */.HI({ defaultEncoding: 'utf-8', maxBytes: 4 }), output);
}

// EXTERNAL MODULE: ./src/transcript/stream/line.ts + 2 modules
var line = __webpack_require__(35280);
// EXTERNAL MODULE: ./src/transcript/stream/run.ts
var stream_run = __webpack_require__(78166);
// EXTERNAL MODULE: ./src/transcript/stream/ingest.ts + 2 modules
var ingest = __webpack_require__(39286);
// EXTERNAL MODULE: ./src/transcript/stream/run-builder.ts + 2 modules
var run_builder = __webpack_require__(91636);
;// CONCATENATED MODULE: ./src/transcript/stream/sessions.ts


const OPENS_A_SESSION = ['init', 'assistant', 'result', 'retry', 'cut'];
/** Sorts the events of one recorded stream into runs, which may follow each other or be interleaved. */
class Sessions {
    stream;
    requiredCalls;
    builders = new Map();
    /** What came before its session opened. On a resume, start hooks carry an id that is never used again. */
    prelude;
    latest;
    constructor(stream, requiredCalls = []) {
        this.stream = stream;
        this.requiredCalls = requiredCalls;
    }
    get runs() {
        const runs = [...this.builders.values()].map((runBuilder) => runBuilder.run);
        // Hooks with no session after them are a run that died while starting, and a damaged line may be a whole run.
        const early = this.prelude?.run;
        return early && (early.hooksRun > 0 || (early.unreadableLines > 0 && runs.length > 0))
            ? [...runs, early]
            : runs;
    }
    /** Returns the run that the event added to, if it added anything. */
    add(event) {
        const runBuilder = this.foldFor(event);
        return runBuilder?.add(event) ? runBuilder.run : undefined;
    }
    foldFor({ kind, sessionId }) {
        const known = sessionId === undefined ? this.latest : this.builders.get(sessionId);
        if (known)
            return (this.latest = known);
        if (OPENS_A_SESSION.includes(kind))
            return this.open(sessionId ?? '');
        return ['hook', 'text', 'unreadable'].includes(kind) ? (this.prelude ??= this.newBuilder()) : undefined;
    }
    newBuilder() {
        return new run_builder/* RunBuilder */.r((0,stream_run/* newRun */.uH)(this.stream), this.requiredCalls);
    }
    open(sessionId) {
        this.latest = this.prelude ?? this.newBuilder();
        this.prelude = undefined;
        this.latest.run.sessionId = sessionId || undefined;
        this.builders.set(sessionId, this.latest);
        return this.latest;
    }
}

;// CONCATENATED MODULE: ./src/inspect/sources/recorded.ts




/** One stream that somebody else wrote, taken chunk by chunk. */
class RecordedStream {
    ingest = new ingest/* Ingest */.Z((line) => this.accept(line));
    /** Lines of the sessions that we follow. */
    linesRead = 0;
    name;
    sink;
    sessionId;
    sessions;
    constructor(name, { config, sink }, sessionId) {
        this.name = name;
        this.sink = sink;
        this.sessionId = sessionId;
        this.sessions = new Sessions(name, config.policy.requiredCalls);
    }
    get runs() {
        return this.sessions.runs;
    }
    /** Adds the stream and its runs to the facts. `stored` is the report of the step that wrote it. */
    finish(facts, stored) {
        this.ingest.end();
        const { name, sessionId } = this;
        const isUnsent = stored?.prompt_sent === false && !this.runs.some(stream_run/* showsPrompt */.Py);
        const runs = isUnsent && this.runs.length === 0 ? [(0,stream_run/* newRun */.uH)(name)] : this.runs;
        for (const run of runs) {
            // Our own stream of a run that was stopped at load ends after `init`.
            if (isUnsent || (!(0,stream_run/* showsPrompt */.Py)(run) && !run.isCutOff && showsFailedLoad(run)))
                run.wasPromptSent = false;
            if (stored && isUnsent)
                run.storedFailures = (0,report/* failedGates */.qq)(stored);
            run.foundPlugins = stored?.loaded?.plugins.flatMap((plugin) => (plugin.is_found ? plugin.name : []));
        }
        const noRun = sessionId ? 'other-sessions' : this.linesRead === 0 ? 'empty' : 'no-events';
        facts.runs.push(...runs);
        facts.recordings?.push({ name, sessionId, obstacle: runs.length > 0 ? undefined : noRun });
    }
    accept(line) {
        const { event } = line;
        const mayBeOurs = event.sessionId === this.sessionId || (!event.sessionId && event.kind === 'unreadable');
        if (this.sessionId && !mayBeOurs)
            return;
        this.linesRead++;
        // Control frames hold expanded secrets.
        if (!event.kind.startsWith('control-'))
            this.sink.add(line, this.sessions.add(event));
    }
}
/** Says of the facts that they come from recordings, which show only what the stream holds. */
function expectRecordings(facts) {
    facts.recordings = [];
    for (const name of ['repo', 'plugins', 'pluginComplaints', 'servers'])
        facts.lacks[name] = 'a recording does not show the checkout';
    facts.lacks.settings = 'a recording does not show settings';
}
function showsFailedLoad({ init, hookFailures }) {
    return (hookFailures.some(({ event }) => event === 'SessionStart') ||
        [init?.pluginErrors, init?.serverErrors].some((errors) => errors?.length) ||
        (init?.servers ?? []).some(({ status }) => !['connected', 'pending', 'disabled'].includes(status)));
}

;// CONCATENATED MODULE: ./src/inspect/sources/replay.ts













const STDIN = '-';
/** Judges recorded streams, one after another. */
async function replaySource(context) {
    const { config, facts, halted } = context;
    expectRecordings(facts);
    const files = new Set();
    for (const pattern of config.inputs.stream_file) {
        const found = await filesFor(pattern, config.directory);
        for (const file of found)
            files.add(file);
        if (found.length > 0)
            continue;
        facts.errors.push(new errors/* SetupError */.w3('input', {
            title: `No file matches ${(0,phrases/* code */.aY)(pattern)}`,
            fix: 'Give one path or glob a line, from `working_directory`. Download the streams’ artifacts first.',
        }));
    }
    for (const file of files)
        if (!halted.aborted)
            await readStream(file, context);
    if (!halted.aborted)
        return;
    if (facts.runs.length === 0)
        facts.runs.push((0,stream_run/* newRun */.uH)());
    for (const run of facts.runs.slice(-1))
        run.stop = halted.reason;
    facts.wasLeftUnchecked = true;
}
async function filesFor(pattern, directory) {
    if (pattern === STDIN)
        return [STDIN];
    // A name such as `run (1).jsonl` is a path before it is a glob.
    const literal = external_node_path_default().resolve(directory, pattern);
    if ((0,json_file/* isFile */.fo)(literal) || pattern.startsWith('/dev/'))
        return [literal];
    const options = { cwd: directory, absolute: true, dot: true, expandDirectories: false };
    return (await (0,dist/* glob */.TI)(pattern.replaceAll((external_node_path_default()).sep, '/'), options)).map((file) => external_node_path_default().resolve(file)).sort();
}
async function readStream(file, { config, facts, sink, halted }) {
    const name = file === STDIN ? 'stdin' : (0,paths/* relativePath */.iZ)(config.directory, file);
    const stream = new RecordedStream(name, { config, sink });
    const input = (0,external_node_stream_.addAbortSignal)(halted, file === STDIN ? process.stdin : (0,external_node_fs_.createReadStream)(file));
    try {
        await readSaved(input, (chunk) => {
            stream.ingest.push(chunk);
            return sink.backlog();
        });
        stream.finish(facts, reportBeside(file));
    }
    catch (error) {
        if (halted.aborted)
            facts.runs.push(...stream.runs);
        else if (error instanceof line/* BinaryStream */.c3)
            facts.recordings?.push({ name, obstacle: 'binary' });
        else
            facts.errors.push(setupErrorOf(name, error));
    }
}
/** An artifact holds both, and only the report says whether the step had a prompt. */
function reportBeside(file) {
    if (!['stream.jsonl', 'execution.json'].includes(external_node_path_default().basename(file)))
        return undefined;
    return (0,report/* parseReport */.MM)((0,json_file/* readJsonFile */.JE)(external_node_path_default().join(external_node_path_default().dirname(file), 'report.json'))?.value);
}
function setupErrorOf(name, error) {
    if (error instanceof errors/* SetupError */.w3)
        return new errors/* SetupError */.w3(error.kind, ...error.findings.map((finding) => ({ ...finding, subject: name, cause: (0,phrases/* code */.aY)(name) })));
    const fix = 'Give the file as Claude Code or the action wrote it.';
    return new errors/* SetupError */.w3('input', {
        subject: name,
        title: `${(0,phrases/* code */.aY)(name)} cannot be read`,
        cause: (0,errors/* reasonOf */.A3)(error),
        fix,
    });
}


/***/ })

};
