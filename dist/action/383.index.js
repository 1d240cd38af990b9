export const id = 383;
export const ids = [383,302];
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

/***/ 52383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ post_run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/claude/home.ts
var home = __webpack_require__(69039);
// EXTERNAL MODULE: ./src/config/config.ts + 3 modules
var config_config = __webpack_require__(39442);
// EXTERNAL MODULE: ./src/config/read-inputs.ts
var read_inputs = __webpack_require__(21264);
// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(38019);
// EXTERNAL MODULE: ./src/pipeline.ts + 26 modules
var pipeline = __webpack_require__(64615);
// EXTERNAL MODULE: ./src/plain/json.ts
var json = __webpack_require__(2480);
// EXTERNAL MODULE: ./src/redact/redactor.ts + 2 modules
var redact_redactor = __webpack_require__(53209);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(88850);
// EXTERNAL MODULE: ./src/stream/decode.ts + 1 modules
var decode = __webpack_require__(27105);
// EXTERNAL MODULE: ./src/stream/fold.ts + 1 modules
var stream_fold = __webpack_require__(49116);
// EXTERNAL MODULE: ./src/stream/recording.ts
var recording = __webpack_require__(2691);
// EXTERNAL MODULE: ./src/stream/run.ts
var run = __webpack_require__(21529);
;// CONCATENATED MODULE: ./src/sources/salvage.ts





/** Reads back our own transcript of a step that was killed. */
function salvageSource(file) {
    return async ({ evidence, sink }) => {
        const fold = new stream_fold/* Fold */.a((0,run/* newRun */.uH)());
        evidence.runs.push(fold.run);
        const add = (line) => {
            const event = (0,decode/* decodeLine */.Hj)(line);
            fold.add(event);
            sink.add(Buffer.from(line), event, undefined);
        };
        if ((0,external_node_fs_.existsSync)(file))
            await (0,recording/* readRecording */.S)((0,external_node_fs_.createReadStream)(file), add, sink.flush);
        Object.assign(fold.run, {
            stop: 'cancelled',
            hasUncountedSpend: true,
            wasPromptSent: evidence.policy.mode !== 'check',
        });
    };
}

// EXTERNAL MODULE: ./src/action/guarded.ts
var guarded = __webpack_require__(81950);
// EXTERNAL MODULE: ./src/action/publisher.ts + 6 modules
var action_publisher = __webpack_require__(43302);
// EXTERNAL MODULE: ./src/action/step.ts
var action_step = __webpack_require__(29134);
;// CONCATENATED MODULE: ./src/action/post.ts
// Finishes what a cancelled or killed step left undone.













function post_run() {
    const raw = (0,action_step/* rawInputs */.me)();
    const redactor = new redact_redactor/* Redactor */.p((0,secrets/* secretsOfStep */.Td)(raw, process.env));
    return (0,guarded/* guarded */.N)(redactor, async () => {
        const outputFolder = process.env.STATE_folder ?? '';
        const host = (0,action_step/* runnerHost */.Bo)(outputFolder, new AbortController().signal);
        (0,home/* clearHome */.b)(host.privateFolder);
        const { inputs } = (0,read_inputs/* readInputs */.K)(raw);
        const step = (0,action_step/* describeStep */.Ey)(inputs.matrix);
        const publisher = new action_publisher.Publisher({ inputs, step, redactor, outputFolder });
        const { report: reportFile } = (0,pipeline/* filesIn */.n)(outputFolder);
        const stored = (0,external_node_fs_.existsSync)(reportFile)
            ? (0,report_report/* parseReport */.MM)((0,json/* parseOrUndefined */.x9)((0,external_node_fs_.readFileSync)(reportFile, 'utf8')))
            : undefined;
        const report = stored ?? (await salvage(raw, host, redactor, outputFolder, step));
        const wasAnnounced = process.env.STATE_phase === 'announced';
        if (!wasAnnounced)
            publisher.announce(report);
        const shared = await publisher.share(report, publisher.compare());
        if (!wasAnnounced)
            publisher.summarize(report, shared);
        return 0;
    });
}
/** The step was killed before its verdict, so the lines that it had written are judged. */
async function salvage(raw, host, redactor, outputFolder, step) {
    const { stream } = (0,pipeline/* filesIn */.n)(outputFolder);
    const remains = `${stream}.remains`;
    if ((0,external_node_fs_.existsSync)(stream))
        (0,external_node_fs_.renameSync)(stream, remains);
    // Later steps may have changed the files that the inputs name, which is no fault of this one.
    const config = { ...(await (0,config_config/* readConfig */.X)(raw, host.env, host.workspace)), problems: [], launch: undefined };
    const origin = { step: step.key, event: step.event, commit: step.commit };
    return (0,pipeline/* runPipeline */.a)({ config, host, redactor, outputFolder, origin, source: salvageSource(remains) });
}


/***/ }),

/***/ 43302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Publisher: () => (/* binding */ Publisher)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/pipeline.ts + 26 modules
var pipeline = __webpack_require__(64615);
// EXTERNAL MODULE: ./src/plain/phrases.ts
var phrases = __webpack_require__(1926);
// EXTERNAL MODULE: ./src/plain/problem.ts
var problem = __webpack_require__(80979);
// EXTERNAL MODULE: ./src/render/log-text.ts
var log_text = __webpack_require__(19136);
// EXTERNAL MODULE: ./src/render/verdict.ts
var render_verdict = __webpack_require__(51165);
;// CONCATENATED MODULE: ./src/render/annotations.ts



/** The runner shows ten of a level. Warnings leave room for those about publishing. */
const MOST = { fail: 10, warn: 7 };
function annotationsFor(report) {
    return ['fail', 'warn'].flatMap((level) => {
        const entries = (0,render_verdict/* findingsAt */.Gn)(report, level);
        if (entries.length <= MOST[level])
            return entries.map((entry) => annotate(level, entry));
        const shown = entries.slice(0, MOST[level] - 1).map((entry) => annotate(level, entry));
        const rest = entries.slice(shown.length);
        const message = `${rest.length} more are in the job summary and report.json:\n${rest.map(render_verdict/* titleOf */.Gg).join('\n')}`;
        return [...shown, { level, message: (0,phrases/* clip */.$Q)((0,log_text/* inertText */.U)(message), 3000) }];
    });
}
function annotate(level, entry) {
    const place = (0,render_verdict/* placeOf */.$t)(entry);
    const lines = [entry.message, place && `In ${place}`, entry.fix && `Fix: ${entry.fix}`];
    return {
        level,
        message: `${(0,phrases/* clip */.$Q)((0,log_text/* inertText */.U)(lines.filter(Boolean).join('\n')), 3800)}\n${(0,render_verdict/* helpLink */.Cp)(entry.gate)}`,
        title: `headless-gate ${entry.gate}`,
        file: entry.file && (0,log_text/* logLine */.B)(entry.file),
        startLine: entry.line,
    };
}

// EXTERNAL MODULE: ./src/render/charts.ts
var charts = __webpack_require__(47259);
// EXTERNAL MODULE: ./src/render/comparison.ts
var render_comparison = __webpack_require__(43059);
// EXTERNAL MODULE: ./src/render/lead.ts
var lead = __webpack_require__(78508);
// EXTERNAL MODULE: ./src/render/markdown-text.ts
var markdown_text = __webpack_require__(40043);
// EXTERNAL MODULE: ./src/plain/groups.ts
var plain_groups = __webpack_require__(3802);
;// CONCATENATED MODULE: ./src/render/tables.ts




const UNKNOWN = '?';
const ORDER = ['fail', 'warn', 'pass', 'skip'];
/** A full matrix has 256 legs. */
const MOST_STREAMS = 300;
const figure = (amount) => amount?.toLocaleString('en-US') ?? UNKNOWN;
const cost = (amount) => (amount === null ? UNKNOWN : (0,markdown_text/* literal */.eu)((0,phrases/* dollars */.E9)(amount)));
/** Failures first. Gates that were skipped for one reason share a row. */
function gateTable({ gates }) {
    const sorted = gates.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
    const groups = (0,plain_groups/* groupBy */.$)(sorted, (gate) => (gate.status === 'skip' ? gate.reason : gate));
    const rows = [...groups.values()].map((group) => {
        const { status = 'skip', reason = '' } = group[0] ?? {};
        return [
            render_verdict/* ICONS */.Ze[status],
            (0,markdown_text/* literal */.eu)(group.map(({ id, title }) => title ?? id).join(', ')),
            (0,markdown_text/* prose */.CS)((0,phrases/* clip */.$Q)(reason, 300)),
        ];
    });
    return (0,markdown_text/* table */.tp)(['', 'Gate', ''], rows);
}
/** Failed streams first, then the dearest. */
function streamTable(report) {
    const rank = (stream) => (stream.conclusion === 'failure' ? 1e9 : 0) + (stream.total_cost_usd ?? 0);
    const rows = report.streams
        .toSorted((a, b) => rank(b) - rank(a))
        .map(({ file, conclusion, failed_gates: failed, total_cost_usd: spent, num_turns: turns }) => [
        conclusion === 'failure' ? `${render_verdict/* ICONS */.Ze.fail} ${(0,markdown_text/* literal */.eu)(failed.join(', '))}` : render_verdict/* ICONS */.Ze.pass,
        (0,markdown_text/* codeSpan */.SS)(file),
        cost(spent),
        figure(turns),
    ]);
    const total = ['', '**Total**', `**${cost(report.total_cost_usd)}**`, figure(report.num_turns)];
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

;// CONCATENATED MODULE: ./src/render/summary.ts






/** With the tables' row limits, this keeps a summary far below the runner's 1 MiB. */
const FINDINGS_BYTES = 100_000;
const QUOTED_CHARACTERS = 20_000;
const OPEN_STREAMS = 12;
function renderSummary(report, { comparison, earlierCosts = [], artifactUrl } = {}) {
    const { streams, models, tasks, result, structured_output: output } = report;
    const isRed = report.conclusion === 'failure';
    const loaded = loadedTable(report);
    const costs = (0,charts/* costChart */.s1)(recentCosts(report, comparison, earlierCosts));
    const spans = (0,charts/* timeline */.IO)(report);
    const summary = (0,markdown_text/* paragraphs */.qN)((0,lead/* lead */.H)(report, comparison, FINDINGS_BYTES), ...report.notes.map((note) => `ℹ️ ${(0,markdown_text/* prose */.CS)(note)}`), streams.length > 1 &&
        (streams.length > OPEN_STREAMS
            ? (0,markdown_text/* folded */.TM)(`${streams.length} streams`, streamTable(report))
            : streamTable(report)), isRed && gateTable(report), costs && `**Cost of recent runs**\n${costs}`, spans && `**Timeline**\n${spans}`, !isRed && (0,markdown_text/* folded */.TM)('Gates', gateTable(report)), loaded && (report.mode === 'check' && !isRed ? loaded : (0,markdown_text/* folded */.TM)('What loaded', loaded)), streams.length === 1 && (0,markdown_text/* folded */.TM)('Stream', streamTable(report)), models.length > 0 && (0,markdown_text/* folded */.TM)('Cost by model', modelTable(report)), tasks.length > 0 && (0,markdown_text/* folded */.TM)('Subagents and background tasks', taskTable(report)), output !== undefined &&
        (0,markdown_text/* folded */.TM)('Structured output', quoted(JSON.stringify(output, null, 2), 'json', 'report.json')), result && output === undefined && (0,markdown_text/* folded */.TM)('Result', quoted(result, 'text', 'stream.jsonl')), artifactUrl && `[Transcript and report](${artifactUrl})`, (0,render_comparison/* quietNote */.HE)(report, comparison));
    return `${summary}\n`;
}
function quoted(text, language, home) {
    const isCut = text.length > QUOTED_CHARACTERS;
    return (0,markdown_text/* paragraphs */.qN)((0,markdown_text/* codeBlock */.DV)((0,phrases/* clip */.$Q)(text, QUOTED_CHARACTERS), isCut ? 'text' : language), isCut && `Cut here; all of it is in \`${home}\`.`);
}
function recentCosts(report, comparison, earlier) {
    if (!(0,render_comparison/* hasWholeCost */.hz)(report))
        return [];
    const base = (comparison?.reports ?? [])
        .filter(render_comparison/* hasWholeCost */.hz)
        .map(({ origin, total_cost_usd: costUsd }) => ({
        label: `${(0,phrases/* clip */.$Q)(comparison?.branch ?? '', 20)} ${origin?.commit.slice(0, 7) ?? ''}`,
        costUsd,
    }));
    return [...base.reverse(), ...earlier.slice(-5), { label: 'this run', costUsd: report.total_cost_usd }];
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
;// CONCATENATED MODULE: ./src/render/terminal.ts



const MOST_FINDINGS = 50;
const COLOURS = { pass: 'green', warn: 'yellow', fail: 'red', skip: 'dim' };
/** The verdict comes last, where the eye lands. In the Action, annotations already print the findings. */
function terminalLines(report, { hasColour = false, hasFindings = true } = {}) {
    const colours = picocolors_default().createColors(hasColour);
    const paint = (status, text) => colours[COLOURS[status]](text);
    const describe = (level, entry) => {
        const place = (0,render_verdict/* placeOf */.$t)(entry);
        return [
            '',
            `${paint(level, level === 'fail' ? 'error' : 'warning')} [${entry.gate}] ${(0,log_text/* logLine */.B)(entry.message)}`,
            ...(place ? [`  at:  ${(0,log_text/* logLine */.B)(place).replaceAll('`', '')}`] : []),
            ...(entry.fix ? [`  fix: ${(0,log_text/* logLine */.B)(entry.fix)}`] : []),
        ];
    };
    const findings = ['warn', 'fail'].flatMap((level) => {
        const entries = hasFindings ? (0,render_verdict/* findingsAt */.Gn)(report, level) : [];
        const rest = entries.length > MOST_FINDINGS
            ? ['', `${entries.length - MOST_FINDINGS} more are in the report (--json).`]
            : [];
        return [...entries.slice(0, MOST_FINDINGS).flatMap((entry) => describe(level, entry)), ...rest];
    });
    const width = Math.max(...report.gates.map(({ id }) => id.length));
    const gates = report.gates.map(({ id, status, reason = '' }) => `  ${paint(status, status)}  ${id.padEnd(width)}  ${(0,log_text/* logLine */.B)(reason)}`);
    const isGreen = report.conclusion === 'success';
    const verdict = isGreen ? (0,render_verdict/* headline */.Pl)(report) : `Failed: ${(0,render_verdict/* headline */.Pl)(report)} · ${(0,render_verdict/* figures */.u5)(report)}`;
    return [...gates, ...findings, '', colours.bold(paint(isGreen ? 'pass' : 'fail', (0,log_text/* logLine */.B)(verdict)))];
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/action/artifact-names.ts

/** The names to try in turn. The first two are the same in every run, so a pull request can look them up. */
function artifactNames(chosen, { job, key }) {
    const own = `${chosen ?? `headless-gate-${job}`}-${key}`;
    return [...(chosen ? [chosen] : []), own, `${own}-2`, `${own}-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`];
}

// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(88850);
;// CONCATENATED MODULE: ./src/action/outputs.ts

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
    session_id: { description: 'The session, for `--resume` in a later step of the job.', value: (report) => report.session_id },
    stream_file: { description: 'The path of the transcript, as JSONL.', value: (_, files) => files.stream },
    execution_file: { description: 'The path of the same events as a JSON array.', value: (_, files) => files.execution },
    report_file: { description: 'The path of `report.json`.', value: (_, files) => files.report },
    artifact_url: { description: 'The artifact, once it is uploaded.', value: () => '' },
};
function isOutputTooLarge(report) {
    return (JSON.stringify(report.structured_output) ?? '').length > STRUCTURED_CHARACTERS;
}

;// CONCATENATED MODULE: ./src/action/publisher.ts











/** Shows one report on every surface. Nothing here can change the verdict. */
class Publisher {
    publication;
    constructor(publication) {
        this.publication = publication;
        publication.redactor.watch((secret) => secret
            .split(/[\r\n]+/)
            .filter((line) => line.trim().length >= 4)
            .forEach(core.setSecret));
    }
    /** Tells the post step how far we got. */
    reach(phase) {
        core.saveState('folder', this.publication.outputFolder);
        core.saveState('phase', phase);
    }
    async compare() {
        const { inputs, step, outputFolder } = this.publication;
        const branch = step.pullRequest?.baseBranch;
        if (!inputs.compare_with_base || !branch)
            return undefined;
        const { fetchComparison } = await Promise.all(/* import() */[__webpack_require__.e(351), __webpack_require__.e(663), __webpack_require__.e(540)]).then(__webpack_require__.bind(__webpack_require__, 11540));
        const names = artifactNames(inputs.artifact_name, step);
        return fetchComparison({ branch, names, step, token: inputs.github_token, scratchFolder: outputFolder });
    }
    /** Everything that needs no network: outputs, annotations and the log. */
    announce(report) {
        const files = (0,pipeline/* filesIn */.n)(this.publication.outputFolder);
        for (const [name, { value }] of Object.entries(OUTPUTS))
            core.setOutput(name, value(report, files) ?? '');
        core.info(terminalLines(report, { hasFindings: false }).join('\n'));
        for (const { level, message, ...place } of annotationsFor(report))
            (level === 'fail' ? core.error : core.warning)(message, place);
        if (isOutputTooLarge(report))
            this.warn('`structured_output` is too large for an output and is left empty. It is whole in `report_file`.');
    }
    async share(report, comparing) {
        const [artifactUrl, comparison, earlierCosts] = await Promise.all([
            this.upload().catch((error) => this.warn((0,problem/* reasonOf */.A3)(error))),
            comparing,
            comparing
                .then((found) => this.comment(report, found))
                .catch((error) => this.warn((0,problem/* reasonOf */.A3)(error))),
        ]);
        if (artifactUrl)
            core.setOutput('artifact_url', artifactUrl);
        const obstacle = comparison?.obstacle && this.publication.redactor.text(comparison.obstacle);
        if (obstacle)
            core.info((0,log_text/* logLine */.B)(`No comparison with ${comparison.branch}: ${obstacle}.`));
        return { artifactUrl, comparison: comparison && { ...comparison, obstacle }, earlierCosts };
    }
    summarize(report, surroundings) {
        const file = process.env.GITHUB_STEP_SUMMARY;
        if (file)
            (0,external_node_fs_.appendFileSync)(file, renderSummary(report, surroundings));
    }
    async upload() {
        const { inputs, step, outputFolder } = this.publication;
        if (!inputs.upload_artifact)
            return undefined;
        const { uploadArtifact } = await Promise.all(/* import() */[__webpack_require__.e(351), __webpack_require__.e(645), __webpack_require__.e(338)]).then(__webpack_require__.bind(__webpack_require__, 48338));
        const id = await uploadArtifact(artifactNames(inputs.artifact_name, step), outputFolder, inputs.retention_days);
        return `${step.runsUrl}/${step.run}/artifacts/${id}`;
    }
    async comment(report, comparison) {
        const { inputs, step, redactor } = this.publication;
        if (inputs.comment === 'never' || !step.pullRequest)
            return undefined;
        const { keepComment } = await Promise.all(/* import() */[__webpack_require__.e(351), __webpack_require__.e(869)]).then(__webpack_require__.bind(__webpack_require__, 19869));
        const rows = await keepComment({
            report,
            comparison,
            step: { ...step, label: redactor.text(step.label) },
            pullNumber: step.pullRequest.number,
            token: inputs.github_token,
            mayCreate: inputs.comment === 'always' || report.conclusion === 'failure',
            warn: (message) => this.warn(message),
        });
        return rows
            .toReversed()
            .flatMap(({ commit, cost_usd: costUsd }) => costUsd ? [{ label: `earlier, ${commit.slice(0, 7)}`, costUsd }] : []);
    }
    warn(message) {
        core.warning((0,phrases/* clip */.$Q)((0,log_text/* logLine */.B)(this.publication.redactor.text(message)), 1000), { title: 'headless-gate' });
    }
}


/***/ }),

/***/ 47259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ timeline),
/* harmony export */   M0: () => (/* binding */ bar),
/* harmony export */   s1: () => (/* binding */ costChart)
/* harmony export */ });
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1926);
/* harmony import */ var _log_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19136);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40043);
// Text bars: GitHub draws them with no hosted image, and they read the same in an email.



const WIDTH = 32;
const LABEL_CHARACTERS = 32;
const MOST_TASKS = 20;
function bar(share, width) {
    const filled = share > 0 ? Math.min(width, Math.max(1, Math.round(share * width))) : 0;
    return '█'.repeat(filled).padEnd(width, '░');
}
/** Nothing for a single run or for equal costs, where bars would say nothing. */
function costChart(points) {
    if (new Set(points.map(({ costUsd }) => (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd))).size < 2)
        return undefined;
    const most = Math.max(...points.map(({ costUsd }) => costUsd));
    return chart(points.map(({ label, costUsd }) => [label, bar(costUsd / most, WIDTH), (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)]));
}
/** Nothing when the main agent did everything without waiting. */
function timeline({ tasks, retry_waits: waits, duration_ms: time }) {
    const timed = tasks.flatMap(({ start_ms, duration_ms, depth, description }) => start_ms === null || duration_ms === null
        ? []
        : [{ start_ms, duration_ms, label: '  '.repeat(Math.min(depth, 4) + 1) + description }]);
    const all = [...timed, ...waits];
    const total = all.reduce((latest, span) => Math.max(latest, span.start_ms + span.duration_ms), time ?? 0);
    if (all.length === 0 || total <= 0)
        return undefined;
    const row = (label, spans) => {
        const cells = Array(WIDTH).fill('░');
        for (const span of spans) {
            const first = Math.max(0, Math.min(WIDTH - 1, Math.floor((span.start_ms / total) * WIDTH)));
            cells.fill('█', first, Math.max(first + 1, Math.round(((span.start_ms + span.duration_ms) / total) * WIDTH)));
        }
        return [label, cells.join(''), (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(spans.reduce((sum, span) => sum + span.duration_ms, 0))];
    };
    return chart([
        row('Whole run', [{ start_ms: 0, duration_ms: total }]),
        ...timed.slice(0, MOST_TASKS).map((task) => row(task.label, [task])),
        ...(timed.length > MOST_TASKS
            ? [row(`  ${timed.length - MOST_TASKS} more`, timed.slice(MOST_TASKS))]
            : []),
        ...(waits.length > 0 ? [row('Retry waits', waits)] : []),
    ]);
}
function chart(rows) {
    const labels = rows.map(([label]) => (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logLine */ .B)(label), LABEL_CHARACTERS));
    const width = Math.max(...labels.map((label) => label.length));
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(rows.map(([, bars, figure], index) => `${labels[index]?.padEnd(width)}  ${bars}  ${figure}`).join('\n'));
}


/***/ }),

/***/ 43059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HE: () => (/* binding */ quietNote),
/* harmony export */   Ms: () => (/* binding */ changeInLoad),
/* harmony export */   RT: () => (/* binding */ changeInFigures),
/* harmony export */   hz: () => (/* binding */ hasWholeCost)
/* harmony export */ });
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1926);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40043);
// What changed against the base branch. It informs and never fails.


const KINDS = [
    ['plugin', ({ plugins }) => plugins.map(({ name }) => name)],
    [
        'MCP server',
        ({ mcp_servers: servers }) => servers.filter(({ status }) => status === 'connected').map(({ name }) => name),
    ],
    ['tool', ({ tools }) => tools],
    ['skill', ({ skills }) => skills],
];
function hasWholeCost(report) {
    return report.prompt_sent && report.total_cost_usd !== null && !report.cost_is_partial;
}
function changeInFigures(report, comparison) {
    const base = comparison?.reports[0];
    if (!base || !hasWholeCost(base) || !hasWholeCost(report))
        return undefined;
    const sign = (change) => (change < 0 ? '-' : '+');
    const cost = Number((report.total_cost_usd - base.total_cost_usd).toFixed(6));
    const turns = report.num_turns === null || base.num_turns === null ? 0 : report.num_turns - base.num_turns;
    const changes = [
        cost === 0 ? 'same cost' : sign(cost) + (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(Math.abs(cost)),
        turns !== 0 && sign(turns) + (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(Math.abs(turns), 'turn'),
    ];
    const caveat = base.conclusion === 'failure' ? ', where the run failed' : '';
    return `${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(changes.filter(Boolean).join(', '))} against ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSpan */ .SS)(comparison.branch)}${caveat}`;
}
function changeInLoad({ loaded }, comparison) {
    const before = comparison?.reports[0]?.loaded;
    if (!loaded || !before)
        return undefined;
    const sentences = [
        ['🔻 This pull request removes', onlyIn(before, loaded)],
        ['🔹 This pull request adds', onlyIn(loaded, before)],
    ];
    return (sentences.flatMap(([opening, list]) => (list ? [`${opening} ${list}.`] : [])).join('<br>') || undefined);
}
function quietNote(report, comparison) {
    if (!comparison)
        return undefined;
    const branch = (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSpan */ .SS)(comparison.branch);
    if (comparison.obstacle)
        return `<sub>No comparison with ${branch}: ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(comparison.obstacle)}.</sub>`;
    const isSame = report.loaded && comparison.reports[0]?.loaded && !changeInLoad(report, comparison);
    return isSame ? `<sub>The same plugins, servers, tools and skills load as on ${branch}.</sub>` : undefined;
}
function onlyIn(first, second) {
    const lists = KINDS.flatMap(([noun, namesOf]) => {
        const others = new Set(namesOf(second));
        const names = namesOf(first).filter((name) => !others.has(name));
        const shown = names.map(noun === 'tool' ? describeTool : _markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSpan */ .SS);
        return names.length > 0 ? [`the ${noun}${names.length > 1 ? 's' : ''} ${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(shown, 12)}`] : [];
    });
    return lists.join('; ');
}
function describeTool(name) {
    const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(name) ?? [];
    return server && tool ? `${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSpan */ .SS)(tool)} (${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSpan */ .SS)(name)})` : (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSpan */ .SS)(name);
}


/***/ }),

/***/ 78508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ lead)
/* harmony export */ });
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1926);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47259);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43059);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40043);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51165);
// What a reviewer reads in five seconds. The summary and the comment both start with it.





const CAUSE_CHARACTERS = 1000;
function lead(report, comparison, mostBytes) {
    const failures = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .findingsAt */ .Gn)(report, 'fail');
    const isRed = report.conclusion === 'failure';
    const facts = [isRed && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .figures */ .u5)(report)), budgetBar(report), (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .changeInFigures */ .RT)(report, comparison)];
    const entries = [
        ...failures.map((entry) => () => failure(entry, failures.length === 1)),
        ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .findingsAt */ .Gn)(report, 'warn').map((entry) => () => warning(entry)),
    ];
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`### ${isRed ? _verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .ICONS */ .Ze.fail : _verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .ICONS */ .Ze.pass} ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(report))}`, facts.filter(Boolean).join(' · '), ...fitted(entries, mostBytes), (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .changeInLoad */ .Ms)(report, comparison));
}
function budgetBar({ total_cost_usd: cost, max_cost_usd: budget, prompt_sent: wasSent, }) {
    if (cost === null || budget === null || !wasSent)
        return undefined;
    return `\`${(0,_charts_js__WEBPACK_IMPORTED_MODULE_1__/* .bar */ .M0)(cost / budget, 10)}\` ${Math.round((cost / budget) * 100)}% of budget`;
}
/** A sole failure's title is the heading already. */
function failure(entry, isHeading) {
    const cause = (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(entry), CAUSE_CHARACTERS);
    const isBlock = cause.includes('\n');
    const place = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOf */ .$t)(entry);
    const opening = [
        !isHeading && `${_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .ICONS */ .Ze.fail} **${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .titleOf */ .Gg)(entry))}**`,
        place && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(place),
        !isBlock && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(cause),
    ];
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(opening.filter(Boolean).join(' · '), isBlock && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(cause), `**Fix:** ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(entry.fix ?? '')} [More](${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .helpLink */ .Cp)(entry.gate)})`);
}
function warning(entry) {
    const place = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOf */ .$t)(entry);
    const message = (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(entry.message, CAUSE_CHARACTERS));
    return `${_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .ICONS */ .Ze.warn} ${message}${place ? ` · ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(place)}` : ''}<br><sub>Fix: ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(entry.fix ?? '')}</sub>`;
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


/***/ }),

/***/ 40043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   SS: () => (/* binding */ codeSpan),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1926);
/* harmony import */ var _log_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19136);
// The one place where untrusted text is made safe for Markdown.


const ZERO_WIDTH_SPACE = '&#8203;';
/** Escapes markup and breaks what GitHub would link: URLs, mentions and references. */
function literal(text) {
    return (0,_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inertText */ .U)(text)
        .replace(/\s+/g, ' ')
        .replace(/[\\`*_[\]<>|~&!#$]|:(?=\/\/|[\w+-]+:)|(?<=www)\.|(?<=^ ?)[-+=]|(?<=^ ?\d+)[.)](?= )/gi, '\\$&')
        .replace(/(?<![a-z\d])@|#(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
/** A message on one line, with its backtick pairs as code. It is safe in a table's cell too. */
function prose(message) {
    return (0,_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inertText */ .U)(message)
        .split(/(?<!`)`([^`]+)`(?!`)/)
        .map((part, index) => index % 2 === 1 && !part.includes('|') ? `\`${part.replace(/\s+/g, ' ')}\`` : literal(part))
        .join('');
}
function codeSpan(name) {
    return prose(`\`${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(name, 200).replaceAll('`', "'")}\``);
}
function codeBlock(text, language = 'text') {
    const body = (0,_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inertText */ .U)(text);
    const longestRun = (body.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
/** Cells must be Markdown already. A heading that ends in `:` aligns its column to the right. */
function table(headings, rows, most = 100) {
    const line = (cells) => `| ${cells.join(' | ')} |`;
    const head = [
        line(headings.map((each) => each.replace(/:$/, ''))),
        line(headings.map((each) => (each.endsWith(':') ? '--:' : '---'))),
    ];
    const rest = rows.length > most ? `\n\n${rows.length - most} more rows are in \`report.json\`.` : '';
    return [...head, ...rows.slice(0, most).map(line)].join('\n') + rest;
}
/** The label must be our own text. */
function folded(label, body) {
    return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join('\n\n');
}


/***/ }),

/***/ 51165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Cp: () => (/* binding */ helpLink),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Gn: () => (/* binding */ findingsAt),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Ze: () => (/* binding */ ICONS),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   u5: () => (/* binding */ figures)
/* harmony export */ });
/* unused harmony export costText */
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1926);
/* harmony import */ var _plain_product_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85019);
// The words that the summary, the comment, the annotations and the terminal share.


const ICONS = { pass: '✅', warn: '⚠️', fail: '❌', skip: '➖' };
/** Each gate's first finding comes before any gate's second, so that a limit hides no gate. */
function findingsAt(report, level) {
    return report.gates
        .flatMap(({ id, status, findings }) => findings
        .filter((finding) => (finding.level ?? status) === level)
        .map((finding, rank) => ({ entry: { ...finding, gate: id }, rank })))
        .sort((a, b) => a.rank - b.rank)
        .map(({ entry }) => entry);
}
function titleOf(finding) {
    return finding.title ?? finding.message;
}
function causeOf(finding) {
    return finding.message.slice(titleOf(finding).length + ': '.length);
}
function placeOf({ file, line, streams }) {
    if (file)
        return (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(line ? `${file}:${line}` : file);
    return streams && (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(streams.map(_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY), 3);
}
function helpLink(gate) {
    return `${_plain_product_js__WEBPACK_IMPORTED_MODULE_1__/* .GATES_PAGE */ .tF}#${gate}`;
}
function costText({ total_cost_usd: cost, cost_is_partial: isPartial, }) {
    return cost === null ? 'cost unknown' : `${isPartial ? 'at least ' : ''}${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(cost)}`;
}
/** Such as "$0.42 of $2.00 · 14 turns · 1m 52s". */
function figures(report) {
    const { max_cost_usd: budget, num_turns: turns, duration_ms: time, streams } = report;
    if (!report.prompt_sent)
        return `${report.mode === 'check' ? 'No model call' : 'Stopped before any model call'} · ${costText(report)}`;
    return [
        costText(report) + (budget !== null && report.total_cost_usd !== null ? ` of ${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(budget)}` : ''),
        streams.length > 1 && (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(streams.length, 'stream'),
        turns !== null && (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(turns, 'turn'),
        time !== null && (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(time),
    ]
        .filter(Boolean)
        .join(' · ');
}
function headline(report) {
    const [first, ...others] = findingsAt(report, 'fail');
    if (first)
        return titleOf(first) + (others.length > 0 ? ` (and ${others.length} more)` : '');
    const warnings = findingsAt(report, 'warn').length;
    const passed = report.mode === 'check' ? 'Load health passed' : 'Passed';
    return `${passed}${warnings > 0 ? ` with ${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(warnings, 'warning')}` : ''} · ${figures(report)}`;
}


/***/ }),

/***/ 88850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ parseReport),
/* harmony export */   qq: () => (/* binding */ failedGates)
/* harmony export */ });
/* unused harmony export reportSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38816);
// `report.json` is a stored format: later releases must read every earlier version.
// Add optional fields freely; any other change needs a new `version` and a migration in `parseReport`.

const amount = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable();
const status = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['pass', 'warn', 'fail', 'skip']);
const conclusion = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['success', 'failure']);
const finding = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    level: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['fail', 'warn']).optional(),
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('The whole finding: its title, then its cause.'),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    fix: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('From the workspace, with forward slashes.'),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    streams: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional().describe('In a replay of several streams, the ones it is about.'),
});
const gate = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    status,
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('What was seen, or why the gate was skipped.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(finding),
});
const model = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    cost_usd: amount,
    input_tokens: amount,
    output_tokens: amount,
    cache_read_tokens: amount,
    cache_write_tokens: amount,
    has_unknown_price: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
});
const loaded = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    plugins: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() })),
    mcp_servers: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), tools: amount })),
    tools: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    skills: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
});
const task = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['agent', 'monitor', 'command']),
    description: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    depth: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().describe('0 if the main agent started it. A task follows its parent.'),
    tool_calls: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    start_ms: amount,
    duration_ms: amount,
    outcome: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['completed', 'failed', 'stopped', 'unfinished']),
});
const stream = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    conclusion,
    failed_gates: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    total_cost_usd: amount,
    num_turns: amount,
});
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(1),
    mode: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['run', 'check', 'replay']),
    conclusion,
    gates: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(gate),
    total_cost_usd: amount
        .default(null)
        .describe('This step’s spend. Like every figure here, null when unknown.'),
    cost_is_partial: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .default(false)
        .describe('Some spend was never reported; the cost is a lower bound.'),
    max_cost_usd: amount.default(null),
    prompt_sent: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true),
    num_turns: amount.default(null),
    retries: amount.default(null),
    duration_ms: amount.default(null),
    session_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    claude_version: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    notes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    models: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(model).default([]),
    loaded: loaded.optional(),
    tasks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(task).default([]),
    retry_waits: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ start_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), duration_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() })).default([]),
    streams: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(stream).default([]),
    result: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('The last answer, cut at 100,000 characters.'),
    structured_output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    origin: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ step: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), event: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })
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

/***/ 2691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readRecording)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _streamparser_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75497);
/* harmony import */ var encoding_sniffer__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46434);
/* harmony import */ var _plain_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2480);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3123);
// Turns a recorded file, whichever way it was saved, into one event a line.





/** Resolves to whether the recording is whole. Rejects where a JSON document cannot be read on. */
async function readRecording(input, onLine, onPause) {
    // Errors surface in the loop below.
    const utf8 = (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.pipeline)(input, new encoding_sniffer__WEBPACK_IMPORTED_MODULE_4__/* .DecodeStream */ .HI({ defaultEncoding: 'utf-8', maxBytes: 4 }), () => { });
    let reader;
    let opening = '';
    for await (const chunk of utf8) {
        if (reader) {
            reader.push(chunk);
        }
        else {
            opening = (opening + chunk.toString()).trimStart();
            if (/^[[{]?\s*$/.test(opening))
                continue;
            reader = readerFor(opening, onLine);
            reader.push(Buffer.from(opening));
        }
        onPause();
    }
    return reader ? reader.end() : opening === '';
}
function readerFor(opening, onLine) {
    if (/^\[\s*[{\]]/.test(opening))
        return documentReader('$.*', onLine);
    return /^\{[ \t]*[\r\n]/.test(opening) ? documentReader('$', onLine) : lineReader(onLine);
}
function lineReader(onLine) {
    const splitter = new _lines_js__WEBPACK_IMPORTED_MODULE_3__/* .LineSplitter */ .g();
    // `trim` also takes the byte-order marks that joining files leaves behind.
    const emit = (bytes) => {
        const line = bytes.toString().trim();
        if (line)
            onLine(line);
    };
    return {
        push: (chunk) => splitter.push(chunk).forEach(emit),
        end: () => (emit(splitter.take()), true),
    };
}
/** A JSON array, or objects that span lines. */
function documentReader(path, onLine) {
    const parser = new _streamparser_json__WEBPACK_IMPORTED_MODULE_1__/* .JSONParser */ .oj({ paths: [path], keepStack: false, separator: '', stringBufferSize: 65536 });
    let bytesInValue = 0;
    parser.onValue = ({ value }) => {
        if ((0,_plain_json_js__WEBPACK_IMPORTED_MODULE_2__/* .nestsTooDeep */ .qK)(value, 10 * _plain_json_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_NESTING */ .M1))
            throw new Error(`it nests over ${10 * _plain_json_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_NESTING */ .M1} levels`);
        bytesInValue = 0;
        onLine(JSON.stringify(value));
    };
    return {
        push(chunk) {
            bytesInValue += chunk.length;
            if (bytesInValue > _lines_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_LINE_MEGABYTES */ .A * 1e6)
                throw new Error(`an event is over ${_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_LINE_MEGABYTES */ .A} MB`);
            parser.write(chunk);
        },
        end() {
            try {
                parser.end();
                return true;
            }
            catch {
                return false;
            }
        },
    };
}


/***/ })

};
