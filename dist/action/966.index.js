export const id = 966;
export const ids = [966];
export const modules = {

/***/ 33966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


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
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/declared/json-file.ts
var json_file = __webpack_require__(84549);
// EXTERNAL MODULE: ./src/plain/phrases.ts
var phrases = __webpack_require__(1926);
// EXTERNAL MODULE: ./src/plain/problem.ts
var problem = __webpack_require__(80979);
// EXTERNAL MODULE: ./src/report/build.ts
var build = __webpack_require__(95066);
// EXTERNAL MODULE: ./src/stream/recording.ts
var recording = __webpack_require__(2691);
// EXTERNAL MODULE: ./src/stream/run.ts
var stream_run = __webpack_require__(21529);
// EXTERNAL MODULE: ./src/judge.ts
var judge = __webpack_require__(66436);
// EXTERNAL MODULE: ./src/stream/decode.ts + 1 modules
var decode = __webpack_require__(27105);
// EXTERNAL MODULE: ./src/stream/fold.ts + 1 modules
var fold = __webpack_require__(49116);
;// CONCATENATED MODULE: ./src/stream/sessions.ts


const OPENS_A_SESSION = ['init', 'assistant', 'result', 'retry'];
/** Sorts the events of one recorded stream into runs, which may follow each other or be interleaved. */
class Sessions {
    stream;
    folds = new Map();
    /** What came before its session opened. On a resume, start hooks carry an id that is never used again. */
    prelude;
    latest;
    constructor(stream) {
        this.stream = stream;
    }
    get runs() {
        const runs = [...this.folds.values()].map((fold) => fold.run);
        // Hooks with no session after them are a run that died while starting.
        return this.prelude && this.prelude.run.hooksRun > 0 ? [...runs, this.prelude.run] : runs;
    }
    /** Returns the run that the event added to, if it added anything. */
    add(event) {
        const fold = this.foldFor(event);
        return fold?.add(event) ? fold.run : undefined;
    }
    markCutOff() {
        const fold = this.latest ?? this.open('');
        fold.run.isCutOff = true;
    }
    foldFor({ kind, sessionId }) {
        const known = sessionId === undefined ? this.latest : this.folds.get(sessionId);
        if (known)
            return (this.latest = known);
        if (OPENS_A_SESSION.includes(kind))
            return this.open(sessionId ?? '');
        return kind === 'hook' || kind === 'text' ? (this.prelude ??= new fold/* Fold */.a((0,stream_run/* newRun */.uH)(this.stream))) : undefined;
    }
    open(sessionId) {
        this.latest = this.prelude ?? new fold/* Fold */.a((0,stream_run/* newRun */.uH)(this.stream));
        this.prelude = undefined;
        this.latest.run.sessionId = sessionId || undefined;
        this.folds.set(sessionId, this.latest);
        return this.latest;
    }
}

;// CONCATENATED MODULE: ./src/sources/recorded.ts





const RECORD_IT = 'Record the run with `claude -p --output-format stream-json --verbose`.';
/** One stream that somebody else wrote, taken line by line. */
class RecordedStream {
    name;
    sink;
    sessionId;
    sessions;
    linesRead = 0;
    /** Held back until it is known whether more follows: at the very end, it is where the stream was cut. */
    brokenLine;
    constructor(name, sink, sessionId) {
        this.name = name;
        this.sink = sink;
        this.sessionId = sessionId;
        this.sessions = new Sessions(name);
    }
    get runs() {
        return this.sessions.runs;
    }
    /** Returns whether the line belongs to a session that we follow. */
    add(line) {
        const event = (0,decode/* decodeLine */.Hj)(line);
        if (this.sessionId && event.sessionId !== this.sessionId)
            return false;
        this.linesRead++;
        if (this.brokenLine)
            this.accept(this.brokenLine, { kind: 'text', text: this.brokenLine });
        this.brokenLine = event.kind === 'text' && line.startsWith('{') ? line : undefined;
        // Control frames hold expanded secrets.
        if (!this.brokenLine && !event.kind.startsWith('control-'))
            this.accept(line, event);
        return true;
    }
    /** Adds the stream's runs to the evidence, or says why it has none. */
    finish(evidence, isWhole = true) {
        if (this.brokenLine)
            this.sink.add(Buffer.from(this.brokenLine), { kind: 'text', text: this.brokenLine }, undefined);
        if (this.brokenLine || !isWhole)
            this.sessions.markCutOff();
        const { runs } = this;
        if (runs.length === 0)
            evidence.problems.push(this.whyNoRun());
        for (const run of runs) {
            // Our own stream of a run that was stopped at load ends after `init`.
            const mayBeUnsent = !(0,stream_run/* showsPrompt */.Py)(run) && !run.isCutOff;
            if (mayBeUnsent && (0,judge/* judgeLoad */.wl)({ ...evidence, problems: [], runs: [run] }).conclusion === 'failure')
                run.wasPromptSent = false;
            evidence.runs.push(run);
        }
    }
    accept(line, event) {
        this.sink.add(Buffer.from(line), event, this.sessions.add(event));
    }
    whyNoRun() {
        const name = (0,phrases/* code */.aY)(this.name);
        if (this.sessionId)
            return {
                title: `${name} has no events of session ${(0,phrases/* code */.aY)(this.sessionId)}`,
                fix: 'Check `--session-id`.',
            };
        if (this.linesRead === 0)
            return { title: `${name} is empty`, fix: `Look at the step that should have written it. ${RECORD_IT}` };
        return {
            title: `${name} is not a stream-json recording`,
            cause: 'it holds plain text or other JSON, and no event of a run',
            fix: RECORD_IT,
        };
    }
}

;// CONCATENATED MODULE: ./src/sources/replay.ts











const STDIN = '-';
/** Judges recorded streams, one after another. */
async function replaySource(context) {
    const { config, evidence, halted } = context;
    const files = new Set();
    for (const pattern of config.inputs.stream_file) {
        const found = await filesFor(pattern, config.directory);
        for (const file of found)
            files.add(file);
        if (found.length > 0)
            continue;
        evidence.problems.push({
            title: `No file matches ${(0,phrases/* code */.aY)(pattern)}`,
            fix: 'Give one path or glob a line, from `working_directory`. Download the streams’ artifacts first.',
        });
    }
    for (const file of files)
        if (!halted.aborted)
            await readStream(file, context);
    if (!halted.aborted)
        return;
    if (evidence.runs.length === 0)
        evidence.runs.push((0,stream_run/* newRun */.uH)());
    for (const run of evidence.runs.slice(-1))
        run.stop = halted.reason;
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
async function readStream(file, { config, evidence, sink, halted }) {
    const name = file === STDIN ? 'stdin' : (0,build/* annotationPath */.Z)(config.directory, file);
    const stream = new RecordedStream(name, sink);
    const input = (0,external_node_stream_.addAbortSignal)(halted, file === STDIN ? process.stdin : (0,external_node_fs_.createReadStream)(file));
    try {
        const isWhole = await (0,recording/* readRecording */.S)(input, (line) => stream.add(line), sink.flush);
        stream.finish(evidence, isWhole);
    }
    catch (error) {
        if (halted.aborted)
            evidence.runs.push(...stream.runs);
        else if (error instanceof problem/* SetupError */.w3)
            evidence.problems.push(...error.problems.map((problem) => ({ ...problem, cause: (0,phrases/* code */.aY)(name) })));
        else
            evidence.problems.push({
                title: `${(0,phrases/* code */.aY)(name)} cannot be read`,
                cause: (0,problem/* reasonOf */.A3)(error),
                fix: 'Give the file as Claude Code or the action wrote it.',
            });
    }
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
