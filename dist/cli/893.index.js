export const id = 893;
export const ids = [893];
export const modules = {

/***/ 3893:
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
var run = __webpack_require__(78166);
// EXTERNAL MODULE: ./src/inspect/sources/recorded.ts + 1 modules
var recorded = __webpack_require__(47314);
;// CONCATENATED MODULE: ./src/inspect/sources/replay.ts













const STDIN = '-';
/** Judges recorded streams, one after another. */
async function replaySource(context) {
    const { config, facts, halted } = context;
    (0,recorded/* expectRecordings */.s)(facts);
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
        facts.runs.push((0,run/* newRun */.uH)());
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
    const stream = new recorded/* RecordedStream */.f(name, { config, sink });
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
