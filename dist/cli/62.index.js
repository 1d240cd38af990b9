export const id = 62;
export const ids = [62];
export const modules = {

/***/ 6062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  replaySource: () => (/* binding */ replaySource)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/declared/json-file.ts
var json_file = __webpack_require__(4549);
// EXTERNAL MODULE: ./src/plain/phrases.ts
var phrases = __webpack_require__(1926);
// EXTERNAL MODULE: ./src/plain/problem.ts
var problem = __webpack_require__(979);
// EXTERNAL MODULE: ./src/report/build.ts
var build = __webpack_require__(5066);
// EXTERNAL MODULE: ./node_modules/@streamparser/json/dist/mjs/index.js + 7 modules
var mjs = __webpack_require__(5497);
// EXTERNAL MODULE: ./node_modules/encoding-sniffer/dist/index.js + 22 modules
var encoding_sniffer_dist = __webpack_require__(6434);
// EXTERNAL MODULE: ./src/plain/json.ts
var json = __webpack_require__(2480);
// EXTERNAL MODULE: ./src/stream/lines.ts
var lines = __webpack_require__(3123);
;// CONCATENATED MODULE: ./src/stream/recording.ts
// Turns a recorded file, whichever way it was saved, into one event a line.





/** Resolves to whether the recording is whole. Rejects where a JSON document cannot be read on. */
async function readRecording(input, onLine, onPause) {
    // Errors surface in the loop below.
    const utf8 = (0,external_node_stream_.pipeline)(input, new encoding_sniffer_dist/* DecodeStream */.HI({ defaultEncoding: 'utf-8', maxBytes: 4 }), () => { });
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
    const splitter = new lines/* LineSplitter */.g();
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
    const parser = new mjs/* JSONParser */.oj({ paths: [path], keepStack: false, separator: '', stringBufferSize: 65536 });
    let bytesInValue = 0;
    parser.onValue = ({ value }) => {
        if ((0,json/* nestsTooDeep */.qK)(value, 10 * json/* MAX_NESTING */.M1))
            throw new Error(`it nests over ${10 * json/* MAX_NESTING */.M1} levels`);
        bytesInValue = 0;
        onLine(JSON.stringify(value));
    };
    return {
        push(chunk) {
            bytesInValue += chunk.length;
            if (bytesInValue > lines/* MAX_LINE_MEGABYTES */.A * 1e6)
                throw new Error(`an event is over ${lines/* MAX_LINE_MEGABYTES */.A} MB`);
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

// EXTERNAL MODULE: ./src/stream/run.ts
var run = __webpack_require__(1529);
// EXTERNAL MODULE: ./src/sources/recorded.ts + 1 modules
var recorded = __webpack_require__(4388);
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
        evidence.runs.push((0,run/* newRun */.uH)());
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
    const stream = new recorded/* RecordedStream */.f(name, sink);
    const input = (0,external_node_stream_.addAbortSignal)(halted, file === STDIN ? process.stdin : (0,external_node_fs_.createReadStream)(file));
    try {
        const isWhole = await readRecording(input, (line) => stream.add(line), sink.flush);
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


/***/ })

};
