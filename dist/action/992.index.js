export const id = 992;
export const ids = [992];
export const modules = {

/***/ 81950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ guarded)
/* harmony export */ });
/* harmony import */ var _plain_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80979);
/* harmony import */ var _plain_process_life_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39236);
/* harmony import */ var _render_log_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19136);



/** Runs a step to its exit code. Even a fault of ours ends red, in one line and with no secret. */
async function guarded(redactor, work) {
    const crash = async (error) => {
        const core = await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(838)]).then(__webpack_require__.bind(__webpack_require__, 33838));
        core.setOutput('conclusion', 'failure');
        core.setOutput('failed_gates', 'setup');
        core.error(`headless-gate could not go on: ${(0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logLine */ .B)(redactor.text((0,_plain_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(error)))}`);
        return (0,_plain_process_life_js__WEBPACK_IMPORTED_MODULE_2__/* .exitAfterOutput */ .q)(1);
    };
    process.once('uncaughtException', (error) => void crash(error));
    return work().then(_plain_process_life_js__WEBPACK_IMPORTED_MODULE_2__/* .exitAfterOutput */ .q, crash);
}


/***/ }),

/***/ 29134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bo: () => (/* binding */ runnerHost),
/* harmony export */   Ey: () => (/* binding */ describeStep),
/* harmony export */   me: () => (/* binding */ rawInputs),
/* harmony export */   oH: () => (/* binding */ newOutputFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38816);
/* harmony import */ var _config_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64389);
/* harmony import */ var _declared_json_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84549);
/* harmony import */ var _plain_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2480);
// What the runner says about this step.








const pull = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    head: (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_6__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ sha: _plain_json_js__WEBPACK_IMPORTED_MODULE_6__/* .maybeText */ .oX })),
    base: (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_6__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ ref: _plain_json_js__WEBPACK_IMPORTED_MODULE_6__/* .maybeText */ .oX })),
});
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    pull_request: (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_6__/* .maybe */ .no)(pull),
    issue: (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_6__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(), pull_request: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({}) })),
    workflow_run: (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_6__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ pull_requests: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(pull) })),
})
    .partial()
    .catch({});
/** Read without `core.getInput`, so that the CLI can start while the toolkit is still loading. */
function rawInputs() {
    return Object.fromEntries(_config_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .INPUT_ROWS */ .r.map(([name]) => [name, process.env[`INPUT_${name.toUpperCase()}`]]));
}
function describeStep(matrixJson = '') {
    const { env } = process;
    const eventFile = env.GITHUB_EVENT_PATH ?? '';
    const payload = payloadSchema.parse((0,_declared_json_file_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(eventFile) ? (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseOrUndefined */ .x9)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(eventFile, 'utf8')) : {});
    const request = payload.pull_request ?? payload.workflow_run?.pull_requests[0];
    const number = request?.number ?? payload.issue?.number;
    const leg = (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_6__/* .entriesOf */ .Mc)((0,_plain_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseOrUndefined */ .x9)(matrixJson)).sort(([a], [b]) => (a < b ? -1 : 1));
    const [workflow = '', job = '', id = ''] = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION];
    const legLabel = leg
        .map(([, value]) => (typeof value === 'string' ? value : JSON.stringify(value)))
        .join(', ');
    return {
        key: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
            .update(JSON.stringify([workflow, job, id, leg]))
            .digest('hex')
            .slice(0, 12),
        label: [workflow, legLabel ? `${job} (${legLabel})` : job, id.startsWith('__') ? '' : id]
            .filter(Boolean)
            .join(' / '),
        job,
        event: env.GITHUB_EVENT_NAME ?? '',
        run: Number(env.GITHUB_RUN_ID ?? 0),
        attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
        commit: request?.head?.sha ?? env.GITHUB_SHA ?? '',
        pullRequest: number === undefined ? undefined : { number, baseBranch: request?.base?.ref },
        runsUrl: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs`,
    };
}
function jobFolder() {
    return node_path__WEBPACK_IMPORTED_MODULE_3___default().join(process.env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_2___default().tmpdir(), 'headless-gate');
}
function newOutputFolder() {
    return node_path__WEBPACK_IMPORTED_MODULE_3___default().join(jobFolder(), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)());
}
function runnerHost(outputFolder, cancelled) {
    return {
        env: process.env,
        workspace: process.env.GITHUB_WORKSPACE ?? process.cwd(),
        privateFolder: `${outputFolder}-private`,
        sessionsFolder: node_path__WEBPACK_IMPORTED_MODULE_3___default().join(jobFolder(), 'sessions'),
        toolCache: process.env.RUNNER_TOOL_CACHE ?? node_path__WEBPACK_IMPORTED_MODULE_3___default().join(jobFolder(), 'tools'),
        cancelled,
        print: (lines) => void process.stdout.write(`${lines.join('\n')}\n`),
        fetchIdentityToken: async (audience) => (await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(838)]).then(__webpack_require__.bind(__webpack_require__, 33838))).getIDToken(audience),
    };
}


/***/ }),

/***/ 79411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var _plain_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80979);

/** Runs a short command. It cannot be aborted; at a deadline it is ended through its marker. */
async function runCommand({ executable, cwd, env }, args) {
    const { getExecOutput } = await __webpack_require__.e(/* import() */ 260).then(__webpack_require__.bind(__webpack_require__, 81260));
    const defined = Object.entries(env).filter((entry) => entry[1] !== undefined);
    const options = {
        cwd,
        env: Object.fromEntries(defined),
        silent: true,
        ignoreReturnCode: true,
        input: Buffer.alloc(0),
    };
    try {
        const { exitCode, stdout, stderr } = await getExecOutput(`"${executable}"`, args, options);
        return {
            isOk: exitCode === 0,
            stdout,
            complaint: stderr.trim() || stdout.trim() || `exit code ${exitCode}`,
        };
    }
    catch (error) {
        return { isOk: false, stdout: '', complaint: (0,_plain_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(error) };
    }
}


/***/ }),

/***/ 69039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ clearHome),
/* harmony export */   w: () => (/* binding */ Home)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _platform_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51379);



/**
 * One step's private folder. A fresh configuration keeps out the machine's `~/.claude`, an earlier step's
 * plugins and the CLI's memory of failed servers. Only the sessions are shared, for `--resume`.
 */
class Home {
    folder;
    configFolder;
    constructor(folder, sessionsFolder) {
        this.folder = folder;
        this.configFolder = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'config');
        for (const each of [this.configFolder, sessionsFolder])
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(each, { recursive: true, mode: 0o700 });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(sessionsFolder, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.configFolder, 'projects'), 'junction');
    }
    file(name) {
        return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.folder, name);
    }
    /** For JSON that may hold secrets, which a process list would show on the command line. */
    write(name, text) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.file(name), text, { mode: 0o600 });
        return this.file(name);
    }
}
/** Ends every process of a step and deletes its private folder, whose name is its marker. */
function clearHome(folder) {
    _platform_js__WEBPACK_IMPORTED_MODULE_2__/* .processes */ .uF.killMarked(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(folder));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
}


/***/ }),

/***/ 51379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ cliPackageFor),
/* harmony export */   a0: () => (/* binding */ MARKER_VARIABLE),
/* harmony export */   uF: () => (/* binding */ processes)
/* harmony export */ });
/* unused harmony export processControlFor */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _plain_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80979);
// Everything that differs between Linux, macOS and Windows.



/** Every process that we start inherits this variable, which is how orphans are found. */
const MARKER_VARIABLE = 'HEADLESS_GATE_STEP';
function cliPackageFor({ os, arch, isMusl }) {
    if (!['linux', 'darwin', 'win32'].includes(os) || !['x64', 'arm64'].includes(arch)) {
        throw new _plain_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3({
            title: `Claude Code has no build for ${os} on ${arch}`,
            fix: 'Use an x64 or arm64 runner, or set `path_to_claude_code_executable`.',
        });
    }
    return {
        name: `@anthropic-ai/claude-code-${os}-${arch}${os === 'linux' && isMusl ? '-musl' : ''}`,
        executable: os === 'win32' ? 'claude.exe' : 'claude',
    };
}
const THIS_SYSTEM = {
    signal(pid, name) {
        try {
            process.kill(pid, name);
        }
        catch {
            // It has ended already.
        }
    },
    run: (program, args) => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(program, args, { encoding: 'utf8', maxBuffer: 64e6, windowsHide: true }).stdout ?? '',
};
function processControlFor(os, system = THIS_SYSTEM) {
    if (os === 'win32') {
        // Windows has no signals and shows no other process's environment; the runner ends orphans after the job.
        const killTree = (pid) => void system.run('taskkill', ['/pid', String(pid), '/t', '/f']);
        return {
            isDetached: false,
            interrupt: () => { },
            terminate: killTree,
            kill: killTree,
            killMarked: () => { },
        };
    }
    return {
        isDetached: true,
        interrupt: (pid) => system.signal(-pid, 'SIGINT'),
        terminate: (pid) => system.signal(-pid, 'SIGTERM'),
        kill: (pid) => system.signal(-pid, 'SIGKILL'),
        killMarked(marker) {
            const entry = `${MARKER_VARIABLE}=${marker}`;
            const pids = os === 'linux' ? markedInProc(entry) : markedInPs(entry, system);
            for (const pid of pids)
                system.signal(pid, 'SIGKILL');
        },
    };
}
function markedInProc(entry) {
    const isMarked = (pid) => {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/environ`).includes(entry);
        }
        catch {
            return false;
        }
    };
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc')
        .filter((name) => /^\d+$/.test(name) && isMarked(name))
        .map(Number);
}
function markedInPs(entry, system) {
    const rows = system.run('ps', ['-axEww', '-o', 'pid=,command=']).split('\n');
    return rows.filter((row) => row.includes(entry)).map((row) => parseInt(row));
}
const processes = processControlFor(process.platform);


/***/ }),

/***/ 39442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ readConfig)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/plain/phrases.ts
var phrases = __webpack_require__(1926);
// EXTERNAL MODULE: ./src/plain/problem.ts
var problem = __webpack_require__(80979);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
;// CONCATENATED MODULE: ./src/config/words.ts


// shlex knows no comments and no space after a continuation. Quotes and escapes are matched only to be kept.
const KEPT_OR_DROPPED = /('[^']*'|"(?:\\.|[^"\\])*"|\\\S|\\\n)|\\[ \t]*(?=\n|$|#)|(?<=^|\s)#[^\n]*/gs;
/** Splits `claude_args` as a shell would, with nothing expanded. */
function splitWords(typed) {
    const cleaned = typed.replace(/\r\n?/g, '\n').replace(KEPT_OR_DROPPED, (_, kept) => kept ?? ' ');
    try {
        return (0,shlex/* split */.lD)(cleaned.trim());
    }
    catch {
        throw new problem/* SetupError */.w3({
            title: 'Input `claude_args` has a quote that is never closed',
            fix: `Close the quote. Put text with an apostrophe in double quotes: \`"it's"\`.`,
        });
    }
}

;// CONCATENATED MODULE: ./src/config/claude-args.ts



/** Flags that we pass ourselves, after gating or combining their values. */
const TAKEN = [
    '--json-schema',
    '--max-budget-usd',
    '--plugin-dir',
    '--mcp-config',
    '--settings',
    '--setting-sources',
    '--debug-file',
    '--append-system-prompt',
];
const REPEATS_OURS = ['-p', '--print', '--verbose'];
const FORMATS = ['--output-format', '--input-format'];
// prettier-ignore
const BREAKS_THE_STREAM = [
    '--', '-h', '--help', '-v', '--version', '--bg', '--background', '--cloud', '--desktop', '--environment',
    '--init-only', '--remote-control', '--sdk-url', '--teleport', '--tmux',
];
const TAKES_FREE_TEXT = ['--system-prompt', '--name', '-n'];
const TAKES_RULES = /^--(dis)?allowed(Tools|-tools)$/;
function readClaudeArgs(typed) {
    const words = splitWords(typed);
    const taken = Object.fromEntries(TAKEN.map((flag) => [flag, []]));
    const rest = [];
    const problems = [];
    const refuse = (word, cause, fix = `Remove ${(0,phrases/* code */.aY)(word)}.`) => {
        problems.push({ title: `Input \`claude_args\` cannot hold ${(0,phrases/* code */.aY)(word)}`, cause, fix });
    };
    const valuesAhead = () => {
        const end = words.findIndex((word) => word.startsWith('-'));
        return words.splice(0, end === -1 ? words.length : end);
    };
    for (const word of valuesAhead().slice(0, 1)) {
        refuse(word, 'it belongs to no flag', 'Start with a flag, and put the prompt in `prompt`.');
    }
    for (let word; (word = words.shift()) !== undefined;) {
        const [, flag = word, attached] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? [];
        const value = () => attached ?? words.shift();
        if (isTaken(flag)) {
            const first = value();
            if (first === undefined)
                refuse(flag, 'it has no value', `Put a value after ${(0,phrases/* code */.aY)(flag)}.`);
            else
                taken[flag].push(first, ...(flag === '--mcp-config' ? valuesAhead() : []));
        }
        else if (FORMATS.includes(flag)) {
            if (value() !== 'stream-json')
                refuse(flag, 'the gates read the run as `stream-json`');
        }
        else if (BREAKS_THE_STREAM.includes(flag)) {
            refuse(flag, 'it would leave no stream to judge');
        }
        else if (TAKES_RULES.test(flag)) {
            if (attached !== undefined)
                words.unshift(attached);
            rest.push(flag, ...takeRules(words));
        }
        else if (TAKES_FREE_TEXT.includes(word)) {
            rest.push(word, ...words.splice(0, 1));
        }
        else if (!REPEATS_OURS.includes(word)) {
            rest.push(word);
        }
    }
    if (problems.length > 0)
        throw new problem/* SetupError */.w3(...problems);
    return { taken, rest };
}
function isTaken(flag) {
    return TAKEN.includes(flag);
}
/** An unquoted `Bash(git push:*)` falls into two words, and half a deny rule denies nothing. */
function takeRules(words) {
    const rules = [];
    while (words[0] !== undefined && !words[0].startsWith('-')) {
        let length = 1;
        const joined = () => words.slice(0, length).join(' ');
        while (length <= words.length && joined().split('(').length > joined().split(')').length)
            length++;
        rules.push(words.splice(0, length > words.length ? 1 : length).join(' '));
    }
    return rules;
}

// EXTERNAL MODULE: ./src/config/launch.ts + 1 modules
var config_launch = __webpack_require__(43661);
// EXTERNAL MODULE: ./src/config/documents.ts
var documents = __webpack_require__(39040);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
;// CONCATENATED MODULE: ./src/config/policy.ts




async function readPolicy(inputs, args, directory, attempt) {
    return {
        mode: inputs.mode,
        requiredPlugins: inputs.required_plugins,
        requiredServers: inputs.required_mcp_servers,
        requiredTools: inputs.required_tools,
        optionalServers: inputs.optional_mcp_servers,
        maxCostUsd: attempt(() => lowestBudget(inputs, args)),
        maxRetries: inputs.max_retries,
        timeoutMinutes: inputs.timeout_minutes,
        warnOnly: inputs.warn_only,
        strict: inputs.strict,
        ...(await readSchemas(inputs, args, directory, attempt)),
    };
}
function lowestBudget(inputs, args) {
    const budgets = args.taken['--max-budget-usd'].map((typed) => {
        const parsed = values/* money */.TG.parser.safeParse(typed);
        if (parsed.success)
            return parsed.data;
        throw new problem/* SetupError */.w3({
            title: '`--max-budget-usd` in `claude_args` is not valid',
            cause: `it is ${(0,phrases/* code */.aY)(typed)}`,
            fix: `Give ${parsed.error.issues[0]?.message}`,
        });
    });
    if (inputs.max_cost_usd !== undefined)
        budgets.push(inputs.max_cost_usd);
    return budgets.length > 0 ? Math.min(...budgets) : undefined;
}
async function readSchemas(inputs, args, directory, attempt) {
    const given = [...(inputs.json_schema ? [inputs.json_schema] : []), ...args.taken['--json-schema']];
    const { pass_schema: pass } = inputs;
    if (given.length === 0 && !pass)
        return {};
    const { compileOutputSchema, compilePassSchema } = await Promise.all(/* import() */[__webpack_require__.e(745), __webpack_require__.e(99)]).then(__webpack_require__.bind(__webpack_require__, 33099));
    const read = (input, typed) => (0,documents/* requireSyntax */.LC)(input, (0,documents/* readDocument */.u0)(input, typed, directory));
    const outputSchema = attempt(() => {
        const name = inputs.json_schema ? 'json_schema' : '--json-schema';
        const documents = given.map((typed) => read(name, typed));
        if (new Set(documents.map((document) => JSON.stringify(document.value))).size > 1) {
            throw new problem/* SetupError */.w3({
                title: 'Two different output schemas are given',
                fix: 'Keep one: `json_schema`, or `--json-schema` in `claude_args`.',
            });
        }
        if (!documents[0] && inputs.mode === 'run') {
            throw new problem/* SetupError */.w3({
                title: 'Input `pass_schema` needs `json_schema`',
                fix: 'Add `json_schema`, which tells the model what to return.',
            });
        }
        return documents[0] && compileOutputSchema(name, documents[0]);
    });
    return {
        outputSchema,
        passSchema: pass ? attempt(() => compilePassSchema(read('pass_schema', pass))) : undefined,
    };
}

// EXTERNAL MODULE: ./src/config/read-inputs.ts
var read_inputs = __webpack_require__(21264);
// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(38019);
;// CONCATENATED MODULE: ./src/config/config.ts









async function readConfig(raw, env, root) {
    const { inputs, problems } = (0,read_inputs/* readInputs */.K)(raw);
    const attempt = (read) => {
        try {
            return read();
        }
        catch (error) {
            problems.push(...(0,problem/* problemsOf */.GW)(error));
            return undefined;
        }
    };
    const workspace = (0,external_node_fs_.realpathSync)(root);
    const typedDirectory = inputs.working_directory ?? env.CLAUDE_WORKING_DIR ?? '';
    const directory = attempt(() => resolveDirectory(workspace, typedDirectory)) ?? workspace;
    const args = attempt(() => readClaudeArgs(inputs.claude_args ?? '')) ?? readClaudeArgs('');
    const policy = await readPolicy(inputs, args, directory, attempt);
    const launch = inputs.mode === 'replay' ? undefined : (0,config_launch/* readLaunch */.AC)(inputs, args, directory, env, attempt);
    attempt(() => checkCombinations(inputs));
    return { inputs, workspace, directory, policy, launch, problems };
}
// The CLI reports real paths, and findings are matched to them.
function resolveDirectory(workspace, typed) {
    const directory = external_node_path_default().resolve(workspace, typed);
    if ((0,external_node_fs_.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        return (0,external_node_fs_.realpathSync)(directory);
    throw new problem/* SetupError */.w3({
        title: 'Input `working_directory` is not a folder',
        cause: `${(0,phrases/* code */.aY)(typed)} does not exist`,
        fix: 'Check out the repository first, and give a path inside it.',
    });
}
function checkCombinations(inputs) {
    const problems = [];
    for (const id of inputs.strict.filter((gate) => inputs.warn_only.includes(gate))) {
        problems.push({
            title: `Gate ${(0,phrases/* code */.aY)(id)} is in both \`strict\` and \`warn_only\``,
            fix: 'Keep it in one.',
        });
    }
    if (inputs.mode === 'replay' && inputs.stream_file.length === 0) {
        problems.push({
            title: 'Input `stream_file` is empty',
            fix: 'Give `replay` a path, such as `run.jsonl`.',
        });
    }
    if (inputs.mode !== 'replay' && inputs.stream_file.length > 0) {
        problems.push({
            title: 'Input `stream_file` is only for `replay`',
            fix: 'Add `mode: replay`, or remove it.',
        });
    }
    // Short lines are normal inside a multi-line secret, such as the braces of a JSON key.
    if (inputs.redact.length > 0 && inputs.redact.every((line) => line.length < secrets/* SHORTEST_SECRET */.c3)) {
        problems.push({
            title: 'Input `redact` is too short to replace',
            fix: `Give values of at least ${secrets/* SHORTEST_SECRET */.c3} characters.`,
        });
    }
    if (problems.length > 0)
        throw new problem/* SetupError */.w3(...problems);
}


/***/ }),

/***/ 39040:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   LC: () => (/* binding */ requireSyntax),
/* harmony export */   sW: () => (/* binding */ isInlineJson),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _declared_json_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84549);
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1926);
/* harmony import */ var _plain_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80979);
// Inputs that name a file or hold JSON.





const MAX_FILE_MEGABYTES = 8;
function readTextFile(input, typed, directory) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(directory, typed);
    const refusal = (cause, fix) => new _plain_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3({ title: `Input ${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(input)} cannot be read`, cause: `${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(typed)} ${cause}`, fix });
    if (!(0,_declared_json_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(file)) {
        throw refusal('is not a file', 'Check out the repository first. Paths start at `working_directory`.');
    }
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > MAX_FILE_MEGABYTES * 1e6) {
        throw refusal(`is over the limit of ${MAX_FILE_MEGABYTES} MB`, 'Make the file smaller.');
    }
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        throw refusal('is not UTF-8 text', 'Save the file as UTF-8.');
    }
}
function isInlineJson(typed) {
    return /^\s*[{[]/.test(typed);
}
function readDocument(input, typed, directory) {
    if (isInlineJson(typed))
        return requireSyntax(input, new _declared_json_file_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonDocument */ .qd(typed.trim()));
    return new _declared_json_file_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonDocument */ .qd(readTextFile(input, typed, directory), node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(directory, typed));
}
function requireSyntax(input, document) {
    if (!document.syntaxError)
        return document;
    throw new _plain_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3({
        title: `Input ${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(input)} is not valid JSON`,
        ...document.syntaxError,
        fix: 'Correct the JSON. It allows no comments and no trailing commas.',
    });
}


/***/ }),

/***/ 64389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ INPUT_ROWS)
/* harmony export */ });
/* unused harmony export INPUTS */
/* harmony import */ var _gates_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64957);
/* harmony import */ var _plain_product_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85019);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
// The one table of inputs. It generates action.yml, docs/reference.md and the command line's flags.



const ALL = ['run', 'check', 'replay', 'watch'];
const LIVE = ['run', 'check'];
const JUDGED = ['run', 'replay', 'watch'];
const RUN = ['run'];
const ACTION_ONLY = [];
const gateIds = _gates_index_js__WEBPACK_IMPORTED_MODULE_0__/* .GATES */ .J.map((gate) => gate.id);
const jsonOrPath = _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('json-or-path');
// prettier-ignore
const INPUTS = {
    mode: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq('run', 'check', 'replay'), commands: ACTION_ONLY, default: 'run', description: '`run` checks load health and then sends the prompt. `check` checks load health alone, with no key and no model call. `replay` judges recorded streams.' },
    prompt: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .verbatim */ .Bj, commands: RUN, description: 'The prompt. `run` needs exactly one of `prompt` and `prompt_file`.' },
    prompt_file: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('path'), commands: RUN, description: 'A UTF-8 file that holds the prompt.' },
    claude_args: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .verbatim */ .Bj, commands: LIVE, description: 'Further Claude Code flags, split as a shell would but with nothing expanded. `#` starts a comment.' },
    settings: { type: jsonOrPath, commands: LIVE, description: 'Claude Code settings, as JSON or a path.' },
    working_directory: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('path'), commands: ALL, description: 'Where Claude Code runs and where paths start. Default: `CLAUDE_WORKING_DIR`, else the workspace.' },
    plugin_dirs: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .Mn('folder'), commands: LIVE, description: 'Plugin folders, or folders of plugins, one a line.' },
    mcp_config: { type: { ...jsonOrPath, isList: true }, commands: LIVE, description: 'MCP servers, as JSON or as paths, one a line.' },
    plugins: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy, commands: LIVE, description: 'Plugins to install first, each as `name@marketplace`.' },
    plugin_marketplaces: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .Mn('source'), commands: LIVE, description: 'Marketplaces to add first: git URLs or local paths, one a line.' },
    required_plugins: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy, commands: ALL, description: 'Plugins that must be loaded.' },
    required_mcp_servers: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy, commands: ALL, description: 'MCP servers that must be connected.' },
    required_tools: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy, commands: ALL, description: 'Tools that must be available, such as `mcp__db__query`.' },
    optional_mcp_servers: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy, commands: ALL, description: 'MCP servers whose failure only warns. `*` is a wildcard.' },
    project_config: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq('auto', 'load', 'ignore'), commands: LIVE, default: 'auto', description: "Whether the checkout's settings, hooks and `.mcp.json` load: `auto`, `load` or `ignore`. `auto` ignores them on `pull_request_target`, `workflow_run` and `issue_comment`." },
    max_cost_usd: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .money */ .TG, commands: JUDGED, description: 'The budget for this step in dollars; in `replay`, for all streams together.' },
    max_retries: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD(0), commands: JUDGED, description: 'More API retries than this stops and fails the run.' },
    timeout_minutes: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .minutes */ .Gx, commands: ALL, default: '30', description: 'The deadline; fractions are allowed. For `watch`, how long the stream may stay silent.' },
    json_schema: { type: jsonOrPath, commands: JUDGED, description: 'The shape that the model must return: a JSON Schema (draft-07 to 2020-12), as JSON or a path.' },
    pass_schema: { type: jsonOrPath, commands: JUDGED, description: 'A second schema that the output must meet. The model never sees it.' },
    warn_only: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .namesFrom */ .nQ(gateIds.filter((id) => id !== 'setup')), commands: ALL, description: 'Gates whose failures only warn.' },
    strict: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .namesFrom */ .nQ(gateIds), commands: ALL, description: 'Gates whose warnings fail.' },
    stream_file: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .Mn('path'), commands: ACTION_ONLY, description: 'For `replay`: paths or globs, one a line. Each file holds JSONL, a JSON array or one result.' },
    upload_artifact: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, commands: ACTION_ONLY, default: 'true', description: 'Upload `stream.jsonl` and `report.json` as an artifact.' },
    artifact_name: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .matching */ .wC('name', /^[^":<>|*?\\/\r\n]+$/, 'a name without any of `":<>|*?\\/`'), commands: ACTION_ONLY, description: "The artifact's name; one already taken gets a suffix. Default: `headless-gate-`, the job and a hash of the step and matrix leg." },
    retention_days: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD(0), commands: ACTION_ONLY, description: "Days to keep the artifact. Default, and `0`: the repository's setting." },
    redact: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .Mn('secret'), commands: ALL, description: 'Further secret values, one a line, to keep out of everything that is written.' },
    comment: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq('never', 'on_failure', 'always'), commands: ACTION_ONLY, default: 'never', description: 'When to keep a comment on the pull request: `never`, `on_failure` or `always`. Needs `pull-requests: write`.' },
    compare_with_base: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, commands: ACTION_ONLY, default: 'true', description: "On a pull request, compare with the base branch's latest artifact. Needs `actions: read`." },
    github_token: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('token'), commands: ACTION_ONLY, expression: '${{ github.token }}', description: 'The token for the comment and the comparison. Claude Code never gets it.' },
    matrix: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('json'), commands: ACTION_ONLY, expression: '${{ toJSON(matrix) }}', description: 'Tells matrix legs apart. Leave it as it is.' },
    show_full_output: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, commands: LIVE, default: 'false', description: 'Print every event in the log, with secrets replaced.' },
    claude_version: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .matching */ .wC('version', /^(v?\d+\.\d+\.\d+(-[\w.]+)?|[a-z]+)$/i, 'an exact version such as `2.1.240`, or a tag such as `latest`'), commands: LIVE, default: _plain_product_js__WEBPACK_IMPORTED_MODULE_2__/* .PINNED_CLI_VERSION */ .bx, description: 'The Claude Code version to install, or an npm tag such as `latest`.' },
    path_to_claude_code_executable: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('path'), commands: LIVE, description: 'Use this Claude Code executable and install nothing.' },
    anthropic_api_key: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('key'), commands: RUN, description: 'An Anthropic API key. `ANTHROPIC_API_KEY` in the environment works too.' },
    claude_code_oauth_token: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('token'), commands: RUN, description: 'A token from `claude setup-token`. `CLAUDE_CODE_OAUTH_TOKEN` in the environment works too.' },
    use_bedrock: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, commands: RUN, description: 'Use Amazon Bedrock.' },
    use_vertex: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, commands: RUN, description: 'Use Google Vertex AI.' },
    use_foundry: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, commands: RUN, description: 'Use Microsoft Foundry.' },
    anthropic_federation_rule_id: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('id'), commands: RUN, description: 'Workload identity federation: the rule. Needs `id-token: write`.' },
    anthropic_organization_id: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('id'), commands: RUN, description: 'Workload identity federation: the organization.' },
    anthropic_service_account_id: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('id'), commands: RUN, description: 'Workload identity federation: the service account, if any.' },
    anthropic_workspace_id: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('id'), commands: RUN, description: 'Workload identity federation: the workspace, if any.' },
    anthropic_oidc_audience: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('url'), commands: ACTION_ONLY, default: 'https://api.anthropic.com', description: 'Workload identity federation: the audience of the OIDC token.' },
    use_node_cache: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .verbatim */ .Bj, commands: ACTION_ONLY, description: 'No effect. Accepted so that workflows for the official base action keep working.' },
    path_to_bun_executable: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .verbatim */ .Bj, commands: ACTION_ONLY, description: 'No effect. Accepted so that workflows for the official base action keep working.' },
};
const INPUT_ROWS = Object.entries(INPUTS);


/***/ }),

/***/ 43661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f4: () => (/* binding */ UNTRUSTED_EVENTS),
  r6: () => (/* binding */ loadsProject),
  AC: () => (/* binding */ readLaunch)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/declared/json-file.ts
var json_file = __webpack_require__(84549);
// EXTERNAL MODULE: ./src/plain/json.ts
var json = __webpack_require__(2480);
// EXTERNAL MODULE: ./src/plain/problem.ts
var problem = __webpack_require__(80979);
// EXTERNAL MODULE: ./src/plain/phrases.ts
var phrases = __webpack_require__(1926);
;// CONCATENATED MODULE: ./src/config/credentials.ts


/** Each of these inputs reaches the CLI as the variable of the same name in upper case. */
const FORWARDED = [
    'anthropic_api_key',
    'claude_code_oauth_token',
    'anthropic_federation_rule_id',
    'anthropic_organization_id',
    'anthropic_service_account_id',
    'anthropic_workspace_id',
];
// Each inner list of `needs` is met by any one of its variables.
const PROVIDERS = [
    {
        input: 'use_bedrock',
        needs: [
            ['AWS_REGION'],
            [
                'AWS_ACCESS_KEY_ID',
                'AWS_BEARER_TOKEN_BEDROCK',
                'AWS_PROFILE',
                'AWS_WEB_IDENTITY_TOKEN_FILE',
                'AWS_CONTAINER_CREDENTIALS_FULL_URI',
                'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI',
                'CLAUDE_CODE_SKIP_BEDROCK_AUTH',
            ],
        ],
    },
    { input: 'use_vertex', needs: [['ANTHROPIC_VERTEX_PROJECT_ID'], ['CLOUD_ML_REGION']] },
    { input: 'use_foundry', needs: [['ANTHROPIC_FOUNDRY_RESOURCE', 'ANTHROPIC_FOUNDRY_BASE_URL']] },
];
function resolveCredentials(inputs, env, hasKeyHelper) {
    const variables = {};
    for (const input of FORWARDED) {
        variables[input.toUpperCase()] = inputs[input] ?? (env[input.toUpperCase()]?.trim() || undefined);
    }
    const chosen = PROVIDERS.filter((provider) => {
        const variable = `CLAUDE_CODE_${provider.input.toUpperCase()}`;
        const isOn = inputs[provider.input] ?? /^(1|true)$/i.test(env[variable] ?? '');
        variables[variable] = isOn ? '1' : undefined;
        return isOn;
    });
    if (chosen.length > 1) {
        throw new problem/* SetupError */.w3({
            title: 'More than one provider is chosen',
            cause: chosen.map((provider) => (0,phrases/* code */.aY)(provider.input)).join(' and '),
            fix: 'Keep one of them.',
        });
    }
    if (chosen[0])
        return { variables, origin: checkProvider(chosen[0], env) };
    const direct = ['anthropic_api_key', 'claude_code_oauth_token'].find((input) => variables[input.toUpperCase()]);
    const token = env.ANTHROPIC_AUTH_TOKEN ? 'ANTHROPIC_AUTH_TOKEN' : undefined;
    if (direct) {
        const origin = (0,phrases/* code */.aY)(inputs[direct] ? direct : direct.toUpperCase());
        // A key or token takes precedence over federation.
        variables.ANTHROPIC_FEDERATION_RULE_ID = undefined;
        return { variables, origin: token ? `${(0,phrases/* code */.aY)(token)} and ${origin}` : origin };
    }
    if (variables.ANTHROPIC_FEDERATION_RULE_ID ?? inputs.anthropic_organization_id) {
        requireFederationIds(variables);
        const oidcAudience = env.ANTHROPIC_IDENTITY_TOKEN_FILE ? undefined : inputs.anthropic_oidc_audience;
        return { variables, origin: '`anthropic_federation_rule_id` and the rule that it names', oidcAudience };
    }
    if (token ?? hasKeyHelper)
        return { variables, origin: (0,phrases/* code */.aY)(token ?? 'apiKeyHelper') };
    throw new problem/* SetupError */.w3({
        title: 'No credentials',
        cause: '`anthropic_api_key` and `claude_code_oauth_token` are both empty',
        fix: env.GITHUB_ACTIONS
            ? 'Set one from a secret. Fork and Dependabot pull requests get no secrets: use `mode: check` there.'
            : 'Set `ANTHROPIC_API_KEY` to an API key, or `CLAUDE_CODE_OAUTH_TOKEN` to what `claude setup-token` prints.',
    });
}
function checkProvider({ input, needs }, env) {
    const unmet = needs.filter((choices) => !choices.some((name) => env[name])).map((c) => c.slice(0, 2));
    const missing = unmet.map((choices) => choices.map(phrases/* code */.aY).join(' or '));
    const lacksSecretKey = env.AWS_ACCESS_KEY_ID && !env.AWS_SECRET_ACCESS_KEY && !env.AWS_BEARER_TOKEN_BEDROCK;
    if (input === 'use_bedrock' && lacksSecretKey)
        missing.push('`AWS_SECRET_ACCESS_KEY`');
    if (missing.length === 0)
        return `the cloud credentials for ${(0,phrases/* code */.aY)(input)}`;
    throw new problem/* SetupError */.w3({
        title: `${(0,phrases/* code */.aY)(input)} lacks ${missing.join(', and ')}`,
        fix: "Set what is missing in `env:`, or run the provider's login action first.",
    });
}
function requireFederationIds(variables) {
    for (const input of ['anthropic_federation_rule_id', 'anthropic_organization_id']) {
        if (variables[input.toUpperCase()])
            continue;
        throw new problem/* SetupError */.w3({
            title: `Workload identity federation lacks ${(0,phrases/* code */.aY)(input)}`,
            fix: 'Set both `anthropic_federation_rule_id` and `anthropic_organization_id`.',
        });
    }
}

// EXTERNAL MODULE: ./src/config/documents.ts
var documents = __webpack_require__(39040);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
;// CONCATENATED MODULE: ./src/config/launch.ts
// The part of the configuration that says how to start the CLI.







/** These events give secrets to a workflow that may have checked out a stranger's code. */
const UNTRUSTED_EVENTS = ['pull_request_target', 'workflow_run', 'issue_comment'];
function readLaunch(inputs, args, directory, env, attempt) {
    const readAll = (typed, read) => typed.flatMap((entry) => attempt(() => read(entry)) ?? []);
    const mcpInput = inputs.mcp_config ?? '';
    const typedMcp = [
        ...((0,documents/* isInlineJson */.sW)(mcpInput) ? [mcpInput] : (0,values/* splitLines */.uz)(mcpInput)),
        ...args.taken['--mcp-config'],
    ];
    const typedSettings = [...(inputs.settings ? [inputs.settings] : []), ...args.taken['--settings']];
    const pluginDirs = [...inputs.plugin_dirs, ...args.taken['--plugin-dir']];
    const launch = {
        args,
        pluginDirs: [...new Set(pluginDirs.map((folder) => external_node_path_default().resolve(directory, folder)))],
        mcpConfigs: readAll(typedMcp, (typed) => (0,documents/* requireSyntax */.LC)('mcp_config', (0,documents/* readDocument */.u0)('mcp_config', typed, directory))),
        // One broken file goes to the CLI and fails `settings`. Several have to be merged, and so must parse.
        settings: readAll(typedSettings, (typed) => {
            const document = (0,documents/* readDocument */.u0)('settings', typed, directory);
            return typedSettings.length > 1 ? (0,documents/* requireSyntax */.LC)('settings', document) : document;
        }),
        ...chooseSources(inputs, args, env),
    };
    if (inputs.mode === 'run') {
        launch.prompt = attempt(() => readPrompt(inputs, directory));
        launch.credentials = attempt(() => findCredentials(inputs, launch, directory, env));
    }
    return launch;
}
function loadsProject(launch) {
    return (launch.settingSources?.includes('project') ?? true) && !launch.args.rest.includes('--restricted');
}
function chooseSources(inputs, args, env) {
    const event = env.GITHUB_EVENT_NAME ?? '';
    const ignored = "The checkout's settings, hooks and `.mcp.json` are ignored";
    if (inputs.project_config === 'ignore') {
        return { settingSources: ['user'], projectNote: `${ignored} (\`project_config: ignore\`).` };
    }
    if (inputs.project_config === 'auto' && UNTRUSTED_EVENTS.includes(event)) {
        const why = `on \`${event}\` they could be a stranger's. Set \`project_config: load\` if you trust them.`;
        return { settingSources: ['user'], projectNote: `${ignored}: ${why}` };
    }
    // `user` is our own empty folder, and it records the plugins that we install.
    const typed = args.taken['--setting-sources'].at(-1);
    return typed === undefined
        ? {}
        : { settingSources: [...new Set(['user', ...(typed.match(/[^\s,]+/g) ?? [])])] };
}
function readPrompt({ prompt, prompt_file: file }, directory) {
    if (prompt && file) {
        throw new problem/* SetupError */.w3({ title: 'Both `prompt` and `prompt_file` are set', fix: 'Keep one of them.' });
    }
    const text = file ? (0,documents/* readTextFile */.Gu)('prompt_file', file, directory) : prompt;
    if (text?.trim())
        return text;
    throw new problem/* SetupError */.w3(file
        ? { title: 'Input `prompt_file` names an empty file', fix: 'Write the prompt in it.' }
        : { title: 'No prompt', fix: 'Set `prompt` or `prompt_file`, or use `check` for load health alone.' });
}
/** Settings can hold credentials too, as `env` or `apiKeyHelper`. */
function findCredentials(inputs, launch, directory, env) {
    const project = loadsProject(launch)
        ? (0,json_file/* readJsonFile */.JE)(external_node_path_default().join(directory, '.claude', 'settings.json'))
        : undefined;
    const settings = [project, ...launch.settings].map((document) => document?.value).filter(json/* isObject */.Gv);
    const fromSettings = settings
        .flatMap((each) => (0,json/* entriesOf */.Mc)(each.env))
        .map(([name, value]) => [name, String(value)]);
    const hasKeyHelper = settings.some((each) => each.apiKeyHelper);
    return resolveCredentials(inputs, { ...Object.fromEntries(fromSettings), ...env }, hasKeyHelper);
}


/***/ }),

/***/ 21264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readInputs)
/* harmony export */ });
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1926);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64389);


/** A bad input is reported and read as unset, so that the other inputs are still checked. */
function readInputs(raw) {
    const problems = [];
    const read = (name, { type, default: fallback }) => {
        const given = raw[name];
        if (given?.trim()) {
            const parsed = type.parser.safeParse(given);
            if (parsed.success)
                return parsed.data;
            const wanted = new Set(parsed.error.issues.map((issue) => `Give ${issue.message}`));
            problems.push({
                title: `Input ${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)} is not valid`,
                cause: `it is ${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(given.trim())}`,
                fix: [...wanted].join(' '),
            });
        }
        return fallback !== undefined || type.isList ? type.parser.parse(fallback ?? '') : undefined;
    };
    const inputs = Object.fromEntries(_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .INPUT_ROWS */ .r.map(([name, row]) => [name, read(name, row)]));
    return { inputs, problems };
}


/***/ }),

/***/ 38019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Td: () => (/* binding */ secretsOfStep),
/* harmony export */   c3: () => (/* binding */ SHORTEST_SECRET),
/* harmony export */   vD: () => (/* binding */ secretsOfEntry)
/* harmony export */ });
/* unused harmony export secretsAmong */
/* harmony import */ var _plain_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2480);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
// Which values count as secrets.


/** Shorter values would match ordinary text all over the transcript. */
const SHORTEST_SECRET = 4;
const SHORTEST_GUESSED_SECRET = 6;
const SECRET_NAME = /(^|[_-])(\w*TOKEN|\w*SECRETS?|\w*PASSWORD|PASSWD|PASS|PASSPHRASE|PAT|CREDENTIALS?|AUTH|AUTHORIZATION|COOKIE|APIKEY|(?<!(CACHE|PUBLIC|SORT|PRIMARY|PARTITION|PROJECT)[_-])KEY|WEBHOOK|WEBHOOK_URL|CONNECTION_STRING)(_(\d+|B64|BASE64|JSON|BEDROCK|VALUE))?$|^(SECRET|PASSWORD)_(?!.*(FILE|PATH|DIR|NAME|ID|ARN|URL|LENGTH)$)/i;
const PASSWORD_NAME = /PASS|SECRET/i;
const SWITCH = /^(true|false|enabled|disabled|default|required|optional|undefined|always|\$\{.*\})$/i;
const FILE_PATH = /^(\/(home|tmp|run|var|etc|opt|root|usr|Users|github|__w)\/|\.{1,2}\/|~\/|[A-Z]:\\)/;
const URL_USER = /\b[a-z][a-z\d+.-]{0,20}:\/\/(?:[^\s/:@]*:([^\s/@]+)|([^\s/:@]{20,}))@/gi;
function looksSecret(name, value) {
    if (!SECRET_NAME.test(name) || value.length < SHORTEST_GUESSED_SECRET)
        return false;
    const isQuantity = /^\d{1,9}$/.test(value) && !PASSWORD_NAME.test(name);
    return !isQuantity && !SWITCH.test(value) && !FILE_PATH.test(value);
}
function passwordsInUrls(text) {
    return [...text.matchAll(URL_USER)]
        .map(([, password, token]) => password ?? token ?? '')
        .filter((secret) => secret.length >= SHORTEST_GUESSED_SECRET && !SWITCH.test(secret));
}
/** The secrets among environment variables or HTTP headers. */
function secretsAmong(named) {
    return (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(named).flatMap(([name, given]) => {
        if (typeof given !== 'string')
            return [];
        const value = given.trim().replace(/^(Bearer|Basic|Token) +/i, '');
        return looksSecret(name, value) ? [value] : passwordsInUrls(value);
    });
}
function secretsOfStep(raw, env) {
    const headers = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(env.ANTHROPIC_CUSTOM_HEADERS ?? '').map((line) => line.split(/:(.*)/, 2));
    const redact = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(raw.redact ?? '').filter((line) => line.length >= SHORTEST_SECRET);
    return [
        ...[raw.anthropic_api_key, raw.claude_code_oauth_token, raw.github_token].map((v) => v?.trim() ?? ''),
        ...redact,
        ...secretsAmong(env),
        ...secretsAmong(Object.fromEntries(headers)),
        ...passwordsInUrls(raw.plugin_marketplaces ?? ''),
    ];
}
/** The secrets in a settings document or an MCP server's entry, with `${VAR}` looked up. */
function secretsOfEntry(entry, env) {
    if (!(0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(entry))
        return [];
    const named = [...(0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(entry.env), ...(0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(entry.headers), ['url', entry.url]];
    return named.flatMap(([name, value]) => {
        const text = typeof value === 'string' ? value : '';
        const expanded = text.replace(/\$\{(\w+)(:-[^}]*)?\}/g, (all, variable) => env[variable] ?? all);
        return secretsAmong({ [name]: expanded });
    });
}


/***/ }),

/***/ 73750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Gx: () => (/* binding */ minutes),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TG: () => (/* binding */ money),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   nQ: () => (/* binding */ namesFrom),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38816);
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1926);
// How the text of an input becomes a value. Each message completes "Give ...".


const trimmed = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim();
const verbatim = { parser: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), placeholder: 'text' };
function text(placeholder) {
    return { parser: trimmed, placeholder };
}
function matching(placeholder, pattern, wanted) {
    return { parser: trimmed.regex(pattern, `${wanted}.`), placeholder };
}
function choice(...choices) {
    const parser = trimmed.toLowerCase().pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(choices, `one of ${choices.map(_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY).join(', ')}.`));
    return { parser, placeholder: choices.join('|') };
}
const flag = {
    parser: choice('true', 'false').parser.transform((word) => word === 'true'),
    placeholder: 'true|false',
};
function numeric(pattern, least, most, wanted) {
    return trimmed
        .regex(pattern, wanted)
        .transform((digits) => Number(digits.replace('$', '')))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(wanted).min(least, wanted).max(most, wanted));
}
function wholeNumber(least) {
    const wanted = `a whole number from ${least}, such as \`3\`.`;
    return { parser: numeric(/^\d+$/, least, Number.MAX_SAFE_INTEGER, wanted), placeholder: 'number' };
}
const money = {
    parser: numeric(/^(\$ ?)?(\d+\.?\d*|\.\d+)(e-\d+)?$/i, Number.MIN_VALUE, Number.MAX_SAFE_INTEGER, 'dollars above 0, with a point and no comma, such as `1.50`.'),
    placeholder: 'dollars',
};
// Timers overflow at about 35,000 minutes.
const minutes = {
    parser: numeric(/^(\d+\.?\d*|\.\d+)$/, Number.MIN_VALUE, 30_000, 'minutes above 0 and up to 30000, such as `30` or `0.5`.'),
    placeholder: 'minutes',
};
function split(list, separator) {
    const entries = list.split(separator).map((entry) => entry.trim());
    return [...new Set(entries.filter(Boolean))];
}
function splitLines(list) {
    return split(list, /[\r\n]/);
}
function lines(placeholder) {
    return { parser: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform(splitLines), placeholder, isList: true };
}
const names = {
    parser: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((list) => split(list, /[\r\n,]/)),
    placeholder: 'names',
    isList: true,
};
function namesFrom(known) {
    const parser = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .transform((list) => split(list.toLowerCase(), /[\s,]/))
        .superRefine((given, context) => {
        for (const name of given.filter((entry) => !known.includes(entry))) {
            context.addIssue(`ids from ${known.map(_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY).join(', ')}.${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .au)(name, known)}`);
        }
    });
    return { parser, placeholder: 'gates', isList: true };
}


/***/ }),

/***/ 84549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JE: () => (/* binding */ readJsonFile),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   qd: () => (/* binding */ JsonDocument),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _plain_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2480);



/** JSON that can say on which line a value stands. Inline JSON has no file, and so no places. */
class JsonDocument {
    text;
    file;
    /** As much as can be read, even past a syntax error. */
    value;
    syntaxError;
    constructor(text, file) {
        this.text = text;
        this.file = file;
        const strict = (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOrUndefined */ .x9)(text);
        const errors = [];
        try {
            if ((0,_plain_json_js__WEBPACK_IMPORTED_MODULE_2__/* .nestsTooDeep */ .qK)(strict))
                throw new RangeError();
            this.value = strict ?? jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parse(text, errors, { disallowComments: true });
        }
        catch {
            this.syntaxError = { cause: 'it is nested too deeply', at: this.placeAt(0) };
        }
        const [error] = errors;
        if (error) {
            const words = jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&');
            const cause = text.trim()
                ? `${words.toLowerCase()} on line ${this.lineAt(error.offset)}`
                : 'it is empty';
            this.syntaxError = { cause, at: this.placeAt(error.offset) };
        }
    }
    /** Where the value at `path` stands, or else its nearest parent. */
    placeOf(path) {
        const tree = this.value === undefined ? undefined : jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parseTree(this.text);
        for (let length = path.length; tree && length > 0; length--) {
            const node = jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.findNodeAtLocation(tree, path.slice(0, length));
            if (node)
                return this.placeAt((node.parent?.type === 'property' ? node.parent : node).offset);
        }
        return this.file === undefined ? undefined : { file: this.file };
    }
    lineAt(offset) {
        return this.text.slice(0, offset).split('\n').length;
    }
    placeAt(offset) {
        return this.file === undefined ? undefined : { file: this.file, line: this.lineAt(offset) };
    }
}
function isFile(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
function readJsonFile(file) {
    return isFile(file) ? new JsonDocument(new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)), file) : undefined;
}
/** The place that one of the CLI's messages means by a file and a path such as `hooks.Stop[0]`. */
function locate(file, dottedPath = '') {
    const document = file.endsWith('.json') ? readJsonFile(file) : undefined;
    const path = (dottedPath.match(/[^.[\]]+/g) ?? []).map((part) => (/^\d+$/.test(part) ? Number(part) : part));
    return document?.syntaxError?.at ?? document?.placeOf(path) ?? { file };
}


/***/ }),

/***/ 64957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ GATES)
});

// EXTERNAL MODULE: ./src/plain/groups.ts
var groups = __webpack_require__(3802);
// EXTERNAL MODULE: ./src/plain/phrases.ts
var phrases = __webpack_require__(1926);
// EXTERNAL MODULE: ./src/stream/run.ts
var stream_run = __webpack_require__(21529);
;// CONCATENATED MODULE: ./src/gates/gate.ts


const NOT_REACHED = 'not reached';
function fail(problem) {
    return { ...problem, level: 'fail' };
}
function warn(problem) {
    return { ...problem, level: 'warn' };
}
function skip(reason) {
    return { findings: [], note: reason, isSkipped: true };
}
/** Judges each run alone and joins the outcomes. */
function eachRun(judge) {
    return (context) => {
        const outcomes = context.runs.map((run) => ({ ...judge(run, context), run }));
        const checked = outcomes.filter((outcome) => !outcome.isSkipped);
        const [first] = checked;
        if (!first)
            return skip(outcomes[0]?.note ?? NOT_REACHED);
        const findings = new Map();
        for (const { run, findings: found } of checked) {
            for (const finding of found) {
                const key = JSON.stringify(finding);
                const same = findings.get(key) ?? { ...finding, runs: [] };
                same.runs.push(run);
                findings.set(key, same);
            }
        }
        const share = `${checked.length} of ${(0,phrases/* count */.U9)(outcomes.length, 'session')} checked`;
        return { findings: [...findings.values()], note: outcomes.length === 1 ? first.note : share };
    };
}
/** For a gate that reads what loaded. */
function eachLoad(judge) {
    return eachRun((run, context) => {
        if (context.policy.mode !== 'replay')
            return run.init && context.load ? judge(run.init, run, context) : skip(NOT_REACHED);
        return run.init ? judge(run.init, run, context) : skip('the recording has no init event');
    });
}
/** For a gate that reads what happened after the prompt. */
function eachPrompt(judge) {
    return eachRun((run, context) => whyNoPrompt(run, context) ?? judge(run, context));
}
function whyNoPrompt(run, { policy }) {
    if (policy.mode === 'check')
        return skip('not part of a check');
    const isReached = policy.mode === 'replay' ? run.wasPromptSent !== false : (0,stream_run/* showsPrompt */.Py)(run) && run.stop !== 'fault';
    return isReached ? undefined : skip(NOT_REACHED);
}

// EXTERNAL MODULE: ./src/gates/limits.ts
var limits = __webpack_require__(40050);
;// CONCATENATED MODULE: ./src/gates/api.ts




const RERUN = 'Run the job again; if it keeps happening, see status.claude.com.';
const api = {
    id: 'api',
    title: 'API',
    phase: 'run',
    judge: eachPrompt((run, { policy, credentialsOrigin = 'the key or token of that run' }) => {
        const checkCredentials = `Check ${credentialsOrigin}: it may be mistyped, revoked or expired.`;
        const errors = run.results.filter(({ ending }) => ending === 'api');
        const findings = errors.map((result) => fromResult(result, checkCredentials));
        if ((0,limits/* isKeyRejected */.IG)(run) && !errors.some(({ apiStatus }) => apiStatus === 401)) {
            findings.push(fail({
                title: 'The API rejected the credentials',
                cause: 'authentication failed with status 401',
                fix: checkCredentials,
            }));
        }
        if ((0,limits/* isOverRetries */.bw)(run, policy)) {
            const cause = `${(0,phrases/* count */.U9)(run.retries.length, 'retry', 'retries')}, and \`max_retries\` is ${policy.maxRetries}`;
            findings.push(fail({ title: 'Too many API retries', cause, fix: `${RERUN} Or raise \`max_retries\`.` }));
        }
        findings.push(...retryWarnings(run), ...run.fallbacks.map(fromFallback));
        const showsRetries = run.init !== undefined || run.hasModelSpoken || run.retries.length > 0;
        if (findings.length === 0 && !showsRetries)
            return skip('the recording does not show retries');
        if (findings.length === 0 && !run.hasModelSpoken && run.results.length === 0)
            return skip('no answer from the API was seen');
        const retries = run.retries.length > 0 ? (0,phrases/* count */.U9)(run.retries.length, 'retry', 'retries') : 'no retries';
        return { findings, note: errors.length > 0 ? `${(0,phrases/* count */.U9)(errors.length, 'error')}, ${retries}` : retries };
    }),
};
function fromResult({ text = '', apiStatus }, checkCredentials) {
    const found = (title, fix) => {
        const status = apiStatus && !text.includes(String(apiStatus)) ? ` (status ${apiStatus})` : '';
        return fail({ title, cause: `${text}${status}`.trim() || undefined, fix });
    };
    if (/credit|billing|usage limit/i.test(text))
        return found('The account is out of credit', 'Add credit or raise its limit, then run the job again.');
    if (apiStatus === 401 || apiStatus === 403 || /API key|authenticat/i.test(text))
        return found('The API rejected the credentials', checkCredentials);
    if (apiStatus === 429)
        return found('The API rate limit was hit', 'Run fewer jobs at once, or try again later.');
    const isOurRequest = apiStatus !== undefined && apiStatus < 500;
    return found('The run ended on an API error', isOurRequest ? 'Check the model and the flags in `claude_args`, and the prompt.' : RERUN);
}
/** One warning for each cause, so that any number of retries fits the runner's ten annotations. */
function retryWarnings({ retries }) {
    const byCause = (0,groups/* groupBy */.$)(retries, ({ cause, status }) => (status ? `${cause}, ${status}` : cause));
    return [...byCause].map(([cause, group]) => {
        const waitMs = group.reduce((sum, retry) => sum + (retry.waitMs ?? 0), 0);
        const worst = group.reduce((a, b) => ((b.attempt ?? 0) > (a.attempt ?? 0) ? b : a));
        const attempt = worst.attempt ? `up to attempt ${worst.attempt} of ${worst.maxAttempts ?? '?'}` : '';
        return warn({
            title: `${(0,phrases/* count */.U9)(group.length, 'API retry', 'API retries')} (${cause})`,
            cause: [waitMs > 0 ? `${(0,phrases/* duration */.p0)(waitMs)} waiting` : '', attempt].filter(Boolean).join(', ') || undefined,
            fix: 'None if it is rare. `max_retries` sets a limit.',
        });
    });
}
function fromFallback({ from = 'the chosen model', to = 'another model', }) {
    return warn({
        title: 'The run fell back to another model',
        cause: `${to} answered in place of ${from}`,
        fix: 'Check that the credentials may use the model that you chose.',
    });
}

// EXTERNAL MODULE: ./src/stream/totals.ts
var totals = __webpack_require__(92957);
;// CONCATENATED MODULE: ./src/gates/budget.ts




const SPEND_LESS = 'Raise `max_cost_usd`, or narrow the task, choose a cheaper model or set `--max-turns`.';
const budget = {
    id: 'budget',
    title: 'Budget',
    phase: 'run',
    judge(context) {
        const { runs, policy, problems } = context;
        const [first] = runs;
        if (!first || runs.every((run) => whyNoPrompt(run, context)))
            return (first && whyNoPrompt(first, context)) ?? skip(NOT_REACHED);
        const limit = policy.maxCostUsd;
        const { costUsd, isPartial, models } = (0,totals/* spendOf */.Ii)(runs);
        const findings = [...overruns(context), ...unknownPrices(models)];
        const spent = costUsd === undefined ? 'unknown' : `${isPartial ? 'at least ' : ''}${(0,phrases/* dollars */.E9)(costUsd)}`;
        if (limit === undefined)
            return findings.length > 0 ? { findings, note: spent } : skip('no budget set');
        const note = `${spent} of ${(0,phrases/* dollars */.E9)(limit)}`;
        if (findings.some(({ level }) => level === 'fail'))
            return { findings, note };
        const unknown = runs.filter((run) => (0,totals/* hasUnknownSpend */.$N)(run) && !isExplained(run, context));
        if (unknown.length > 0) {
            const cause = `the stream does not report all of the spend, so the budget of ${(0,phrases/* dollars */.E9)(limit)} cannot be checked`;
            findings.unshift({
                ...fail({
                    title: 'The cost is unknown',
                    cause,
                    fix: 'Let the run finish, and keep its last `result` event.',
                }),
                runs: unknown,
            });
        }
        return findings.length === 0 && (isPartial || problems.length > 0)
            ? skip(`${note}; the rest is unknown`)
            : { findings, note };
    },
};
/** A run that broke off, with its cost known up to then, has already failed for that. */
function isExplained(run, { hasFailed }) {
    return hasFailed(['api'], run) || (run.usage !== undefined && hasFailed(['completion'], run));
}
function overruns({ runs, policy }) {
    const { costUsd = 0 } = (0,totals/* spendOf */.Ii)(runs);
    const limit = policy.maxCostUsd ?? Infinity;
    const hasStoppedAgent = (run) => [...run.tasks.values()].some(({ kind, outcome }) => kind === 'agent' && outcome === 'stopped');
    const stopped = runs.filter((run) => run.stop === 'budget' ||
        run.results.some(({ ending }) => ending === 'budget') ||
        (costUsd === limit && hasStoppedAgent(run)));
    if ((0,limits/* isOverBudget */.qr)(runs, policy)) {
        const [spent, allowed] = (0,phrases/* dollars */.E9)(costUsd) === (0,phrases/* dollars */.E9)(limit) ? [`$${costUsd}`, `$${limit}`] : [(0,phrases/* dollars */.E9)(costUsd), (0,phrases/* dollars */.E9)(limit)];
        const cause = stopped.length > 0 ? 'the run was stopped, so its work may be unfinished' : undefined;
        return [fail({ title: `The cost of ${spent} is over the budget of ${allowed}`, cause, fix: SPEND_LESS })];
    }
    if (stopped.length === 0)
        return [];
    const cause = stopped[0]?.results.find(({ ending }) => ending === 'budget')?.text;
    return [{ ...fail({ title: 'Claude Code stopped at its budget', cause, fix: SPEND_LESS }), runs: stopped }];
}
function unknownPrices(models) {
    const names = Object.entries(models).flatMap(([name, usage]) => (usage.hasUnknownPrice ? [(0,phrases/* code */.aY)(name)] : []));
    if (names.length === 0)
        return [];
    const cause = 'Claude Code priced it as its default model, so the cost is a guess';
    return [
        warn({
            title: `No known price for ${(0,phrases/* someOf */.yU)(names)}`,
            cause,
            fix: 'Check the model’s name, or use a newer `claude_version`.',
        }),
    ];
}

;// CONCATENATED MODULE: ./src/gates/completion.ts





const SEE_STREAM = 'The end of `stream.jsonl` shows how far it got.';
const completion = {
    id: 'completion',
    title: 'Completion',
    phase: 'run',
    judge: eachRun((run, context) => {
        const stopped = stoppedFromOutside(run, context);
        const unreached = whyNoPrompt(run, context);
        if (unreached)
            return stopped ? { findings: [stopped], note: 'stopped before the prompt' } : unreached;
        // A run that was cut short at a limit fails that limit's gate, not this one too.
        const limit = (0,limits/* crossedLimit */.T1)(run, context.policy);
        const isExcused = stopped !== undefined ||
            (limit !== undefined && (run.stop !== undefined || isOwned(limit, run, context)));
        const failures = [
            ...(stopped ? [stopped] : []),
            ...run.results.flatMap((result) => completion_fromResult(result, isExcused) ?? []),
            ...(isExcused ? [] : (unfinished(run) ?? [])),
        ];
        const findings = [...failures, ...warnings(run, isExcused)];
        const wasCutShort = run.results.some(({ ending }) => !['success', 'hook'].includes(ending)) || !(0,stream_run/* isAnswered */.Qy)(run);
        if (findings.length === 0 && (wasCutShort || (isExcused && run.stop)))
            return skip('ended early, for a cause that another gate gives');
        const turns = (0,totals/* turnsOf */.oA)([run]);
        return {
            findings,
            note: turns === undefined ? ((0,stream_run/* isAnswered */.Qy)(run) ? 'finished' : 'no result') : (0,phrases/* count */.U9)(turns, 'turn'),
        };
    }),
};
/** In a recording nobody stopped the run for us, so a limit explains its end only where that limit fails the step. */
function isOwned(limit, run, { hasFailed, policy }) {
    return limit === 'budget' ? !policy.warnOnly.includes('budget') : hasFailed(['api'], run);
}
function stoppedFromOutside({ stop }, { policy }) {
    const limit = `\`timeout_minutes\` is ${policy.timeoutMinutes}`;
    if (stop === 'cancelled') {
        return fail({
            title: 'The run was cancelled',
            fix: 'Run it again. If the job timed out, set `timeout_minutes` below the job’s limit.',
        });
    }
    if (stop === 'deadline') {
        return fail({
            title: 'The run passed its deadline',
            cause: limit,
            fix: `Raise \`timeout_minutes\`, or narrow the task. ${SEE_STREAM}`,
        });
    }
    return stop === 'idle'
        ? fail({ title: 'The stream stopped growing', cause: limit, fix: 'Check that Claude Code still runs.' })
        : undefined;
}
function completion_fromResult({ ending, text, reason = 'unknown' }, isExcused) {
    if (ending === 'turn-limit') {
        return fail({
            title: 'The run hit its turn limit',
            cause: text,
            fix: 'Raise `--max-turns` in `claude_args`, or narrow the task.',
        });
    }
    if (ending === 'interrupted' && !isExcused)
        return fail({ title: 'The run was interrupted', fix: `Run it again. ${SEE_STREAM}` });
    if (ending === 'hook')
        return warn({
            title: 'A hook ended the run early',
            cause: text || undefined,
            fix: 'Check that the hook was meant to stop it.',
        });
    if (ending !== 'error')
        return undefined;
    const fix = reason === 'prompt_too_long' ? 'Shorten the prompt, or let the agent read files itself.' : SEE_STREAM;
    const cause = [text, reason === 'success' ? '' : `(${(0,phrases/* code */.aY)(reason)})`].filter(Boolean).join(' ');
    return fail({ title: 'The run ended with an error', cause: cause || undefined, fix });
}
function unfinished(run) {
    const { exit, results } = run;
    const how = exit?.signal ? `was killed by ${exit.signal}` : `exited with code ${exit?.code}`;
    const cause = exit && `Claude Code ${how}${exit.stderr ? `: ${exit.stderr.split('\n').slice(-8).join('\n')}` : ''}`;
    if (run.isCutOff) {
        return [
            fail({
                title: 'The stream is cut off',
                cause: cause ?? 'its last event is incomplete',
                fix: 'Keep the whole output, and wait for Claude Code to exit.',
            }),
        ];
    }
    if (!(0,stream_run/* isAnswered */.Qy)(run)) {
        return [
            fail({
                title: 'The run ended without a result',
                cause,
                fix: `${SEE_STREAM} A kill often means that memory ran out.`,
            }),
        ];
    }
    if (results.some(({ ending }) => ending !== 'success'))
        return undefined;
    if (exit && !run.stop && (exit.code !== 0 || openAgents(run).length > 0)) {
        return [
            fail({
                title: exit.code === 0 ? 'Claude Code exited while a subagent was working' : 'Claude Code ended badly',
                cause,
                fix: SEE_STREAM,
            }),
        ];
    }
    if (run.hasModelSpoken || (0,totals/* turnsOf */.oA)([run]) !== 0)
        return undefined;
    const fix = 'A local command such as `/usage`, an unknown one, or a hook that blocks the prompt ends this way. Check the prompt.';
    return [fail({ title: 'The prompt never reached a model', cause: results.at(-1)?.text || undefined, fix })];
}
function openAgents(run) {
    return [...run.tasks.values()].filter(({ kind, taskId, outcome }) => kind === 'agent' && taskId && !outcome);
}
function warnings(run, isExcused) {
    const agents = isExcused ? [] : [...run.tasks.values()].filter(({ kind }) => kind === 'agent');
    const findings = agents.flatMap((agent) => {
        const name = `Subagent ${(0,phrases/* code */.aY)(agent.description)}`;
        if (agent.outcome === 'failed')
            return warn({
                title: `${name} failed`,
                cause: agent.summary,
                fix: 'Check that the result is whole without its work.',
            });
        const isLeftOpen = !run.exit && (0,stream_run/* isAnswered */.Qy)(run) && openAgents(run).includes(agent);
        return isLeftOpen
            ? warn({
                title: `${name} was still working when the stream ended`,
                fix: 'Record until Claude Code exits.',
            })
            : [];
    });
    if (run.strayLines === 0)
        return findings;
    const title = `The stream has ${(0,phrases/* count */.U9)(run.strayLines, 'line that is', 'lines that are')} not JSON`;
    return [
        ...findings,
        warn({
            title,
            cause: run.firstStrayLine,
            fix: 'Send a wrapper’s or a shell profile’s messages to stderr.',
        }),
    ];
}

;// CONCATENATED MODULE: ./src/gates/broken-script.ts

function scriptProblem({ owner, script, flaw, at }, title) {
    const [state, fix] = {
        missing: [
            'does not exist',
            'Commit the script, or correct its path. A guard hook that cannot run lets the tool through.',
        ],
        'not-executable': [
            'is not executable',
            `Run \`git update-index --chmod=+x\` on ${(0,phrases/* code */.aY)(script)}, or name its interpreter in the command.`,
        ],
        crlf: ['has Windows line ends, so its `#!` line names no program', 'Save the script with LF line ends.'],
    }[flaw];
    return { title, cause: `the ${owner} runs ${(0,phrases/* code */.aY)(script)}, which ${state}`, fix, at };
}

;// CONCATENATED MODULE: ./src/gates/hooks.ts



const hooks = {
    id: 'hooks',
    title: 'Hooks',
    phase: 'load',
    judge: eachRun((run, { load, policy, hasFailed }) => {
        const isReplay = policy.mode === 'replay';
        if (!isReplay && !load)
            return skip(NOT_REACHED);
        if (isReplay && run.hooksRun === 0)
            return skip('the recording shows no hooks');
        // A plugin's missing script has already failed `plugins`.
        const reported = hasFailed(['plugins']) ? (load?.pluginScripts ?? []).map(({ script }) => script) : [];
        const failures = run.hookFailures.filter(({ output }) => !reported.some((script) => output?.includes(script)));
        const scripts = (load?.settingsScripts ?? []).map((script) => warn(scriptProblem(script, 'A hook has a script that cannot run')));
        const findings = [...failures.map((failure) => fromFailure(failure, load)), ...scripts];
        if (findings.length === 0 && run.hookFailures.length > 0)
            return skip('a plugin’s script cannot run');
        const ran = run.hooksRun > 0 ? `${(0,phrases/* count */.U9)(run.hooksRun, 'hook')} reported` : 'none ran at start';
        return { findings, note: failures.length > 0 ? `${failures.length} of ${run.hooksRun} failed` : ran };
    }),
};
function fromFailure({ event, timedOut, exitCode, output = '' }, load) {
    const cause = output.trim() || (exitCode && !timedOut ? `it exited with code ${exitCode}` : undefined);
    const fix = timedOut
        ? 'Make it faster, or raise its `timeout` (seconds).'
        : 'Run its command by hand, and make it exit with 0.';
    if (event === 'SessionStart') {
        return fail({
            title: `A SessionStart hook ${timedOut ? 'timed out' : 'failed'}`,
            cause,
            fix,
            at: placeOf(output, load),
        });
    }
    return warn({ title: `A ${event} hook gave no verdict`, cause: cause ?? 'the run went on unchecked', fix });
}
/** The event does not say which hook it was, so a place is given only where one fits. */
function placeOf(output, load) {
    const all = load?.startHooks ?? [];
    const named = all.filter(({ command }) => command.match(/[\w-]+\.\w+/g)?.some((file) => output.includes(file)));
    const candidates = named.length > 0 ? named : all;
    if (candidates.length === 1)
        return candidates[0]?.at;
    const [file, other] = new Set(candidates.map(({ at }) => at?.file));
    return file && !other ? { file } : undefined;
}

;// CONCATENATED MODULE: ./src/gates/mcp.ts


const OR_OPTIONAL = 'If the run can do without it, add it to `optional_mcp_servers`.';
// prettier-ignore
const DOWN = new Map([
    ['failed', ['did not start', 'Check its command or URL, and give it the variables that it needs in `env:`.']],
    ['needs-auth', ['needs authentication', 'CI cannot log in through a browser: send a token in its `headers`.']],
    ['pending', ['never became ready', 'Make it start faster, or raise `MCP_TIMEOUT` (milliseconds) in `env:`.']],
    ['absent', ['is declared but did not load', 'Correct its entry: a local server needs `command`, a remote one `type` and `url`.']],
]);
const mcp = {
    id: 'mcp',
    title: 'MCP servers',
    phase: 'load',
    judge: eachLoad((init, run, context) => {
        const servers = serversOf(init, context).filter(({ status }) => status !== 'disabled');
        if (!init.servers && servers.length === 0)
            return skip('this CLI does not report servers');
        const files = (context.load?.serverFileFaults ?? []).map(({ cause, at }) => fail({
            title: '`.mcp.json` is ignored',
            cause,
            at,
            fix: 'Write it as `{"mcpServers": {"<name>": {…}}}`, with no comments or trailing commas.',
        }));
        const lost = [...run.lostTools].map((tool) => warn({
            title: `The server of ${(0,phrases/* code */.aY)(tool)} closed during a call`,
            fix: 'Look for the crash in that tool.',
        }));
        const connected = servers.filter(({ status }) => status === 'connected').length;
        const none = files.length > 0 ? 'none loaded' : 'none declared';
        return {
            findings: [
                ...files,
                ...servers.flatMap((server) => judgeServer(server, context)),
                ...missingRequired(servers, init, context),
                ...lost,
            ],
            note: servers.length > 0 ? `${connected} of ${servers.length} connected` : none,
        };
    }),
};
function serversOf(init, { load }) {
    const servers = new Map(load?.servers.map((server) => [server.name, server]));
    const add = (name, fields) => void servers.set(name, { name, unsetVariables: [], ...servers.get(name), ...fields });
    for (const { name, status } of init.servers ?? [])
        if (!servers.has(name) || status === 'failed')
            add(name, { status });
    for (const { name, message } of init.serverErrors)
        add(name, { status: 'absent', cause: message });
    return [...servers.values()];
}
/** A plugin's server answers to its short name too. */
function isNamed(server, pattern) {
    const parts = pattern.split('*').map((part) => part.replace(/[^\w-]/g, '\\$&'));
    return new RegExp(`^(plugin:[^:]*:)?${parts.join('.*')}$`, 'i').test(server);
}
function judgeServer(server, { policy }) {
    const { name, status, at } = server;
    const title = (what) => `MCP server ${(0,phrases/* code */.aY)(name)} ${what}`;
    const isListedIn = (patterns) => patterns.some((pattern) => isNamed(name, pattern));
    const isOptional = isListedIn(policy.optionalServers) && !isListedIn(policy.requiredServers);
    const broken = (what, cause, fix) => isOptional
        ? warn({ title: title(what), cause, fix, at })
        : fail({ title: title(what), cause, fix: `${fix} ${OR_OPTIONAL}`, at });
    const findings = [];
    const down = DOWN.get(status);
    if (status === 'pending' && policy.mode === 'replay') {
        findings.push(warn({
            title: title('was still starting'),
            cause: 'the model may have run without its tools',
            fix: '`mode: run` waits for slow servers.',
        }));
    }
    else if (down) {
        findings.push(broken(down[0], server.cause, down[1]));
    }
    else if (status !== 'connected') {
        findings.push(broken(`is ${(0,phrases/* code */.aY)(status)}, not connected`, server.cause, 'Start it by hand to see why.'));
    }
    else if (server.toolListError) {
        findings.push(broken('could not list its tools', server.toolListError, 'Make its `tools/list` succeed.'));
    }
    else if (server.toolCount === 0) {
        findings.push(warn({
            title: title('offers no tools'),
            fix: 'Unless it serves only resources or prompts, check its configuration.',
            at,
        }));
    }
    if (server.unsetVariables.length > 0) {
        const cause = `${server.unsetVariables.map(phrases/* code */.aY).join(', ')} is not set, so the server got the literal text`;
        findings.push(warn({
            title: title('uses an unset variable'),
            cause,
            fix: 'Set it in `env:`, or write `${NAME:-default}`.',
            at,
        }));
    }
    return findings;
}
function missingRequired(servers, { tools }, context) {
    const { policy } = context;
    const failing = servers.filter((server) => judgeServer(server, context).some(({ level }) => level === 'fail'));
    const prefixes = failing.map(({ name }) => `mcp__${name.replace(/[^\w-]/g, '_')}__`);
    // The tools of a broken server or plugin are missing for a cause that is already reported.
    if (context.hasFailed(['plugins']))
        prefixes.push('mcp__plugin_');
    const hasTool = (name) => tools?.includes(name === 'Agent' ? 'Task' : name) || tools?.includes(name) || false;
    const names = servers.map(({ name }) => name);
    return [
        ...policy.requiredServers
            .filter((wanted) => !names.some((name) => isNamed(name, wanted)))
            .map((wanted) => fail({
            title: `Required MCP server ${(0,phrases/* code */.aY)(wanted)} is not loaded`,
            fix: `Declare it in \`.mcp.json\` or \`mcp_config\`, or correct \`required_mcp_servers\`.${(0,phrases/* didYouMean */.au)(wanted, names)}`,
        })),
        ...policy.requiredTools
            .filter((wanted) => !hasTool(wanted) && !prefixes.some((prefix) => wanted.startsWith(prefix)))
            .map((wanted) => fail({
            title: `Required tool ${(0,phrases/* code */.aY)(wanted)} is missing`,
            fix: `Restore it, or correct \`required_tools\`. MCP tools are named \`mcp__<server>__<tool>\`.${(0,phrases/* didYouMean */.au)(wanted, tools ?? [])}`,
        })),
    ];
}

// EXTERNAL MODULE: ./src/stream/structured-output.ts
var structured_output = __webpack_require__(52787);
;// CONCATENATED MODULE: ./src/gates/output.ts



const output = {
    id: 'output',
    title: 'Structured output',
    phase: 'run',
    judge: eachPrompt((run, context) => {
        const failed = (note, title, cause, fix) => ({
            note,
            findings: [fail({ title, cause, fix })],
        });
        const { outputSchema, passSchema } = context.policy;
        const gaveUp = run.results.find(({ ending }) => ending === 'output');
        if (gaveUp) {
            return failed('never valid', 'The model never gave valid structured output', gaveUp.text, 'Explain the fields in the prompt, or loosen `json_schema`.');
        }
        if (!outputSchema && !passSchema)
            return skip('no schema given');
        const value = (0,structured_output/* structuredOutputOf */.i)(run, outputSchema?.isWrapped);
        if (value === undefined) {
            if (wasCutShort(run, context))
                return skip(NOT_REACHED);
            const fix = 'Tell the model in the prompt to finish with the `StructuredOutput` tool. A recorded run needs `--json-schema`.';
            return failed('missing', 'The structured output is missing', 'the run ended without giving any', fix);
        }
        const errors = outputSchema?.check(value) ?? [];
        if (errors.length > 0) {
            return failed('invalid', 'The output does not match `json_schema`', errors.join('\n'), 'Explain these fields in the prompt, or loosen the schema.');
        }
        const objections = passSchema?.check(value) ?? [];
        if (objections.length > 0) {
            return failed('not a pass', 'The output does not meet `pass_schema`', objections.join('\n'), 'This is the model’s own answer: read the structured output, and act on it.');
        }
        const unenforced = [outputSchema, passSchema].flatMap((schema) => schema?.unknownFormats ?? []).map(phrases/* code */.aY);
        return {
            findings: [],
            note: unenforced.length > 0 ? `valid; format ${unenforced.join(', ')} is unknown and not checked` : 'valid',
        };
    }),
};
/** Under `warn_only` the other gate does not fail, and then the missing output must. */
function wasCutShort(run, { hasFailed }) {
    const wasStopped = run.stop === 'budget' ||
        run.isTurnOpen ||
        run.results.some(({ ending }) => ending === 'budget' || ending === 'interrupted');
    return hasFailed(['api', 'completion'], run) || (wasStopped && hasFailed(['budget']));
}

;// CONCATENATED MODULE: ./src/gates/permissions.ts



const HAS_SUBCOMMANDS = /^(git|gh|npm|pnpm|yarn|bun|cargo|go|docker|kubectl|pip|uv|make)$/;
const permissions = {
    id: 'permissions',
    title: 'Permissions',
    phase: 'run',
    judge: eachPrompt((run) => {
        const denials = [...run.denials.values()];
        if (denials.length === 0)
            return run.results.length > 0 ? { findings: [], note: 'nothing denied' } : skip('no result to read');
        const findings = [...(0,groups/* groupBy */.$)(denials, ({ name }) => name)].map(([tool, calls]) => {
            const subjects = [...new Set(calls.flatMap(({ subject }) => subject ?? []))];
            const rules = [...new Set(calls.flatMap(rulesFor))].slice(0, 8);
            return warn({
                title: `${(0,phrases/* code */.aY)(tool)} was denied ${calls.length === 1 ? 'once' : `${calls.length} times`}`,
                cause: (0,phrases/* someOf */.yU)(subjects.map(phrases/* code */.aY), 3) || undefined,
                fix: `To allow it, add ${(0,phrases/* code */.aY)(`--allowedTools "${rules.join(',')}"`)} to \`claude_args\`. A deny rule or a hook would still win.`,
            });
        });
        return { findings, note: `${(0,phrases/* count */.U9)(denials.length, 'call')} denied` };
    }),
};
/** The narrowest rules that are still worth typing. */
function rulesFor({ name, subject = '' }) {
    if (name === 'WebFetch' && URL.canParse(subject))
        return [`WebFetch(domain:${new URL(subject).hostname})`];
    if (name !== 'Bash')
        return [name];
    const commands = (subject.split('\n', 1)[0] ?? '').replace(/"[^"]*"|'[^']*'/g, '""').split(/&&|\|\|?|;/);
    const rules = commands.flatMap((command) => {
        const [, program, next] = /^\s*(?:\w+=\S*\s+)*([\w./-]+)(?:\s+([a-z][\w-]*))?/.exec(command) ?? [];
        if (!program)
            return [];
        return `Bash(${next && HAS_SUBCOMMANDS.test(program) ? `${program} ${next}` : program}:*)`;
    });
    return rules.length > 0 ? rules : [name];
}

;// CONCATENATED MODULE: ./src/gates/plugins.ts



// prettier-ignore
const WORDING = {
    marketplace: ['Marketplace % could not be added', 'Give `plugin_marketplaces` a git URL, or a folder that has `.claude-plugin/marketplace.json`.'],
    install: ['Plugin % could not be installed', 'Write it as `name@marketplace`, and add that marketplace to `plugin_marketplaces`.'],
    'no-folder': ['Plugin folder % does not exist', 'Check out the repository first, and give `plugin_dirs` one path a line, from `working_directory`.'],
    empty: ['Folder % holds no plugin', 'Point `plugin_dirs` at the folder that has `.claude-plugin/plugin.json`.'],
    'no-manifest': ['Plugin % was passed over', 'In a folder of plugins, each needs `.claude-plugin/plugin.json`. Add it, or list the plugins one by one.'],
    'off-by-default': ['Plugin % is off by default', 'Switch it on in `settings`: `{"enabledPlugins": {"<name>@inline": true}}`.'],
    'not-installed': ['Plugin % is enabled but not installed', 'Add it to `plugins` and its marketplace to `plugin_marketplaces`, or set it to `false` in `enabledPlugins`.'],
    absent: ['Plugin % did not load', 'Load it with `claude --debug` to see why.'],
    component: ['Plugin % is broken', 'Correct what the message names. `claude plugin validate <folder>` checks most files on your machine.'],
    advice: ['Plugin % has a validator warning', 'Correct it; `claude plugin validate <folder>` shows the same warning.'],
};
const plugins = {
    id: 'plugins',
    title: 'Plugins',
    phase: 'load',
    judge: eachLoad((init, _, { load, policy }) => {
        const faults = load?.pluginFaults ??
            init.pluginErrors.map(({ plugin, path, message }) => ({
                plugin: path ?? plugin,
                kind: 'component',
                cause: message,
            }));
        if (!init.plugins && faults.length === 0)
            return skip('this CLI does not report plugins');
        const loaded = init.plugins ?? [];
        const scripts = (load?.pluginScripts ?? []).map((script) => (script.isCertain ? fail : warn)(scriptProblem(script, `Plugin ${(0,phrases/* code */.aY)(script.plugin)} has a script that cannot run`)));
        const isExplained = (name) => faults.some(({ plugin, kind }) => kind !== 'advice' && plugin.split('@')[0] === name);
        const missing = policy.requiredPlugins.filter((name) => !loaded.some((plugin) => plugins_isNamed(plugin, name)) && !isExplained(name));
        return {
            findings: [...faults.map(fromFault), ...scripts, ...missing.map((name) => required(name, loaded))],
            note: loaded.length > 0 ? `${loaded.length} loaded` : 'none loaded',
        };
    }),
};
function plugins_isNamed({ name, id }, wanted) {
    return [name, id].some((each) => each?.toLowerCase() === wanted.toLowerCase());
}
function fromFault({ plugin, kind, cause, at }) {
    const [title, fix] = WORDING[kind];
    return (kind === 'advice' ? warn : fail)({ title: title.replace('%', () => (0,phrases/* code */.aY)(plugin)), cause, fix, at });
}
function required(name, loaded) {
    const hint = (0,phrases/* didYouMean */.au)(name, loaded.map((plugin) => plugin.name));
    return fail({
        title: `Required plugin ${(0,phrases/* code */.aY)(name)} is not loaded`,
        fix: `Add it to \`plugin_dirs\` or \`plugins\`, or correct \`required_plugins\`.${hint}`,
    });
}

;// CONCATENATED MODULE: ./src/gates/settings.ts


const settings = {
    id: 'settings',
    title: 'Settings',
    phase: 'load',
    judge({ load, policy }) {
        if (policy.mode === 'replay')
            return skip('a recording does not show settings');
        if (!load?.settings)
            return skip(load ? 'this CLI does not report settings' : NOT_REACHED);
        const { filesLoaded, faults } = load.settings;
        const clean = filesLoaded > 0 ? `${(0,phrases/* count */.U9)(filesLoaded, 'source')} loaded` : 'none given';
        return {
            findings: faults.map(settings_fromFault),
            note: faults.length > 0 ? (0,phrases/* count */.U9)(faults.length, 'problem') : clean,
        };
    },
};
function settings_fromFault({ kind, cause, at }) {
    if (kind === 'ignored-file') {
        const title = at ? 'A settings file is ignored' : 'Input `settings` is ignored';
        return fail({
            title,
            cause,
            at,
            fix: 'Correct it. One error makes Claude Code drop all of it, deny rules and hooks included.',
        });
    }
    // A lost allow rule only makes the run more careful.
    const level = kind === 'dropped-allow-rule' ? warn : fail;
    return level({ title: 'A settings entry is ignored', cause, at, fix: 'Correct or remove the entry.' });
}

// EXTERNAL MODULE: ./src/plain/product.ts
var product = __webpack_require__(85019);
;// CONCATENATED MODULE: ./src/gates/setup.ts



const setup = {
    id: 'setup',
    title: 'Setup',
    phase: 'load',
    judge({ problems, load, runs, policy }) {
        const findings = problems.map(fail);
        const version = runs[0]?.init?.cliVersion;
        if (load?.unchecked.length) {
            findings.push(warn({
                title: `Claude Code ${version ?? 'of this version'} cannot make every check`,
                cause: `it did not ${load.unchecked.join(', or ')}`,
                fix: `Use ${product/* PINNED_CLI_VERSION */.bx}, the default \`claude_version\`, or a later one.`,
            }));
        }
        if (problems.length > 0)
            return { findings, note: (0,phrases/* count */.U9)(problems.length, 'problem') };
        if (policy.mode === 'replay')
            return { findings, note: `${(0,phrases/* count */.U9)(new Set(runs.map((run) => run.stream)).size, 'stream')} read` };
        return { findings, note: version ? `Claude Code ${version}` : 'inputs are valid' };
    },
};

;// CONCATENATED MODULE: ./src/gates/index.ts










/** The order is public: it is the order of `failed_gates`. */
const GATES = [
    setup,
    plugins,
    mcp,
    hooks,
    settings,
    api,
    completion,
    budget,
    output,
    permissions,
];


/***/ }),

/***/ 40050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IG: () => (/* binding */ isKeyRejected),
/* harmony export */   T1: () => (/* binding */ crossedLimit),
/* harmony export */   bw: () => (/* binding */ isOverRetries),
/* harmony export */   qr: () => (/* binding */ isOverBudget)
/* harmony export */ });
/* harmony import */ var _stream_totals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92957);

/** One 401 can be a token that has just expired and is being renewed. */
function isKeyRejected(run) {
    return run.rejectionsInARow >= 2;
}
function isOverRetries(run, { maxRetries = Infinity }) {
    return run.retries.length > maxRetries;
}
function isOverBudget(runs, { maxCostUsd }) {
    return maxCostUsd !== undefined && ((0,_stream_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .spendOf */ .Ii)(runs).costUsd ?? 0) > maxCostUsd;
}
function crossedLimit(run, policy) {
    if (isKeyRejected(run))
        return 'credentials';
    if (isOverRetries(run, policy))
        return 'retries';
    return isOverBudget([run], policy) ? 'budget' : undefined;
}


/***/ }),

/***/ 66436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   d0: () => (/* binding */ failsFor),
/* harmony export */   wl: () => (/* binding */ judgeLoad)
/* harmony export */ });
/* harmony import */ var _gates_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64957);

function judge(evidence, gates = _gates_index_js__WEBPACK_IMPORTED_MODULE_0__/* .GATES */ .J) {
    const { warnOnly, strict } = evidence.policy;
    const verdicts = [];
    const context = {
        ...evidence,
        hasFailed: (ids, run) => verdicts.some((gate) => ids.includes(gate.id) && failsFor(gate, run)),
    };
    for (const { id, title, judge: judgeGate } of gates) {
        const outcome = judgeGate(context);
        const forced = warnOnly.includes(id) ? 'warn' : strict.includes(id) ? 'fail' : undefined;
        const findings = outcome.findings.map((finding) => ({ ...finding, level: forced ?? finding.level }));
        const worst = ['fail', 'warn'].find((level) => findings.some((finding) => finding.level === level));
        verdicts.push({
            id,
            title,
            findings,
            note: outcome.note,
            status: worst ?? (outcome.isSkipped ? 'skip' : 'pass'),
        });
    }
    const hasFailure = verdicts.some(({ status }) => status === 'fail');
    return { conclusion: hasFailure ? 'failure' : 'success', gates: verdicts };
}
/** The verdict that decides whether the prompt is sent. */
function judgeLoad(evidence) {
    return judge(evidence, _gates_index_js__WEBPACK_IMPORTED_MODULE_0__/* .GATES */ .J.filter(({ phase }) => phase === 'load'));
}
function failsFor({ findings }, run) {
    return findings.some(({ level, runs }) => level === 'fail' && (!run || runs?.includes(run)));
}


/***/ }),

/***/ 64615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ filesIn),
  a: () => (/* binding */ runPipeline)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/judge.ts
var judge = __webpack_require__(66436);
// EXTERNAL MODULE: ./src/plain/problem.ts
var problem = __webpack_require__(80979);
// EXTERNAL MODULE: ./src/report/build.ts
var build = __webpack_require__(95066);
// EXTERNAL MODULE: ./src/plain/phrases.ts
var phrases = __webpack_require__(1926);
// EXTERNAL MODULE: ./src/render/log-text.ts
var log_text = __webpack_require__(19136);
;// CONCATENATED MODULE: ./src/render/progress.ts

/** The live log's lines for one event. Partial messages give none, so nothing is printed twice. */
function progressLines(event, run) {
    const speaker = () => event.parent ? `[${run.tasks.get(event.parent)?.description ?? 'subagent'}] ` : '';
    switch (event.kind) {
        case 'assistant':
            return event.calls.map(({ name, subject }) => `→ ${speaker()}${name} ${subject ?? ''}`.trimEnd());
        case 'retry': {
            const { cause, status, attempt = '?', maxAttempts = '?', waitMs } = event.retry;
            const wait = waitMs === undefined ? '' : `, waiting ${(0,phrases/* duration */.p0)(waitMs)}`;
            return [
                `↻ ${speaker()}API retry ${attempt} of ${maxAttempts}: ${cause}${status ? ` (${status})` : ''}${wait}`,
            ];
        }
        case 'fallback':
            return [`↻ Falling back to ${event.to ?? 'another model'}`];
        case 'denial':
            return [`✗ ${event.call.name} was denied`];
        default:
            return [];
    }
}

;// CONCATENATED MODULE: ./src/stream/batched-file.ts

const BATCH_BYTES = 256 * 1024;
/** Gathers small writes in one reused buffer. Writing synchronously is what holds a fast CLI back. */
class BatchedFile {
    descriptor;
    batch = Buffer.allocUnsafe(BATCH_BYTES);
    length = 0;
    constructor(path) {
        this.descriptor = (0,external_node_fs_.openSync)(path, 'w');
    }
    write(bytes) {
        if (this.length + bytes.length > BATCH_BYTES)
            this.flush();
        if (bytes.length > BATCH_BYTES)
            return (0,external_node_fs_.writeFileSync)(this.descriptor, bytes);
        this.batch.set(bytes, this.length);
        this.length += bytes.length;
    }
    flush() {
        const pending = this.batch.subarray(0, this.length);
        this.length = 0;
        if (pending.length > 0)
            (0,external_node_fs_.writeFileSync)(this.descriptor, pending);
    }
    close() {
        this.flush();
        (0,external_node_fs_.closeSync)(this.descriptor);
    }
}

// EXTERNAL MODULE: ./src/stream/decode.ts + 1 modules
var decode = __webpack_require__(27105);
;// CONCATENATED MODULE: ./src/stream/delta-window.ts

/** A stalled message must not hold back the lines of other agents without bound. */
const MOST_HELD_BYTES = 16e6;
/** With `--include-partial-messages` a secret arrives a few characters a line, so deltas wait for their successors. */
class DeltaWindow {
    redactor;
    release;
    speakers = new Map();
    queue = [];
    heldBytes = 0;
    constructor(redactor, release) {
        this.redactor = redactor;
        this.release = release;
    }
    push(line, event) {
        if (event.kind !== 'delta' && this.queue.length === 0)
            return this.release(line);
        this.queue.push(line);
        this.heldBytes += line.bytes.length;
        const speaker = `${event.sessionId} ${event.parent}`;
        if (event.kind === 'delta')
            this.hold(speaker, Object.assign(line, { text: event.text }));
        else if (event.kind === 'message-edge' || event.kind === 'result')
            this.settle(speaker, 0);
        if (this.heldBytes > MOST_HELD_BYTES)
            this.flush();
        else
            this.releaseSettled();
    }
    flush() {
        for (const speaker of [...this.speakers.keys()])
            this.settle(speaker, 0);
        this.releaseSettled();
    }
    hold(speaker, line) {
        const window = this.speakers.get(speaker) ?? { deltas: [], characters: 0 };
        this.speakers.set(speaker, window);
        window.deltas.push(line);
        window.characters += line.text.length;
        // Searching only once the window has doubled keeps the work linear.
        const { reach } = this.redactor;
        if (window.characters > 2 * reach)
            this.settle(speaker, reach);
    }
    /** Redacts what a speaker's deltas spell, and goes on holding only the last `keep` characters. */
    settle(speaker, keep) {
        const deltas = this.speakers.get(speaker)?.deltas ?? [];
        const texts = this.redactor.pieces(deltas.map((delta) => delta.text ?? ''));
        const kept = [];
        let characters = 0;
        for (const [index, delta] of [...deltas.entries()].reverse()) {
            const text = texts[index] ?? '';
            if (text !== delta.text) {
                const bytes = Buffer.from((0,decode/* withDeltaText */.uL)(delta.bytes.toString(), text));
                this.heldBytes += bytes.length - delta.bytes.length;
                delta.bytes = bytes;
            }
            delta.text = characters < keep ? text : undefined;
            if (delta.text === undefined)
                continue;
            kept.push(delta);
            characters += text.length;
        }
        if (kept.length > 0)
            this.speakers.set(speaker, { deltas: kept.reverse(), characters });
        else
            this.speakers.delete(speaker);
    }
    releaseSettled() {
        const firstHeld = this.queue.findIndex((line) => line.text !== undefined);
        if (firstHeld === 0)
            return;
        const settled = this.queue;
        this.queue = firstHeld === -1 ? [] : settled.splice(firstHeld);
        for (const line of settled) {
            this.heldBytes -= line.bytes.length;
            this.release(line);
        }
    }
}

;// CONCATENATED MODULE: ./src/stream/transcript.ts


const NEWLINE = Buffer.from('\n');
const NEXT_ELEMENT = Buffer.from(',\n');
/** Writes each line, with secrets replaced, to the JSONL file and to the JSON array. */
class Transcript {
    redactor;
    options;
    jsonl;
    array;
    window;
    hasElements = false;
    constructor(redactor, options) {
        this.redactor = redactor;
        this.options = options;
        this.jsonl = new BatchedFile(options.streamFile);
        this.array = new BatchedFile(options.executionFile);
        this.array.write(Buffer.from('['));
        this.window = new DeltaWindow(redactor, (line) => this.write(line));
    }
    add(bytes, event) {
        this.window.push({ bytes, isJson: event.kind !== 'text' }, event);
    }
    flush() {
        this.jsonl.flush();
    }
    close() {
        this.window.flush();
        this.array.write(Buffer.from('\n]\n'));
        this.jsonl.close();
        this.array.close();
    }
    write(line) {
        const bytes = this.redacted(line);
        this.jsonl.write(bytes);
        this.jsonl.write(NEWLINE);
        this.options.onLine?.(bytes.toString());
        if (!line.isJson)
            return;
        this.array.write(this.hasElements ? NEXT_ELEMENT : NEWLINE);
        this.array.write(bytes);
        this.hasElements = true;
    }
    redacted({ bytes, isJson }) {
        const isUnusual = this.options.isForeign && (bytes.includes('\\u') || bytes.includes('\\/'));
        if (!isUnusual && !this.redactor.mayHoldSecret(bytes))
            return bytes;
        const text = bytes.toString();
        const redacted = isJson ? this.redactor.json(text) : this.redactor.text(text);
        return redacted === text ? bytes : Buffer.from(redacted);
    }
}

;// CONCATENATED MODULE: ./src/sink.ts
// Where a source's lines go: to the transcript, and as short lines to the log.




const PROGRESS_CHARACTERS = 200;
const MOST_PROGRESS_LINES = 5000;
const FULL_OUTPUT_CHARACTERS = 65_000;
function openSink(host, redactor, options) {
    let waiting = [];
    let progressCount = 0;
    const queue = (text, length) => void waiting.push((0,log_text/* logLine */.B)((0,phrases/* clip */.$Q)(redactor.text(text), length)));
    const onLine = options.showsFullOutput
        ? (line) => queue(line, FULL_OUTPUT_CHARACTERS)
        : undefined;
    const transcript = options.transcript && new Transcript(redactor, { ...options.transcript, onLine });
    const flush = () => {
        transcript?.flush();
        if (waiting.length > 0)
            host.print(waiting);
        waiting = [];
    };
    return {
        add(line, event, run) {
            transcript?.add(line, event);
            if (!run || !options.showsProgress || progressCount > MOST_PROGRESS_LINES)
                return;
            for (const text of progressLines(event, run)) {
                queue(text, PROGRESS_CHARACTERS);
                progressCount++;
            }
            if (progressCount > MOST_PROGRESS_LINES)
                waiting.push('The log stops here; the rest is in stream.jsonl.');
        },
        flush,
        log(line) {
            queue(line, 2 * PROGRESS_CHARACTERS);
            flush();
        },
        close() {
            transcript?.close();
            flush();
        },
    };
}

// EXTERNAL MODULE: ./src/plain/json.ts
var plain_json = __webpack_require__(2480);
;// CONCATENATED MODULE: ./src/claude/environment.ts
/** Our inputs and state, the runner's tokens, and the files through which a step changes later ones. */
const RUNNER_ONLY = /^(INPUT_.*|STATE_.*|ACTIONS_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/i;
/** What lets a process call a model, or makes it look for a way to. */
const MODEL_ACCESS = new RegExp('^(ANTHROPIC_(.*(KEY|TOKEN).*|CUSTOM_HEADERS|PROFILE|FEDERATION_RULE_ID)' +
    '|CLAUDE_CODE_(OAUTH_.*|API_KEY_FILE_DESCRIPTOR|USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|ANTHROPIC_.*))' +
    '|AWS_(ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|BEARER_TOKEN_.*|WEB_IDENTITY_TOKEN_FILE|CONTAINER_.*)' +
    '|GOOGLE_(APPLICATION_CREDENTIALS|GHA_CREDS_PATH)|CLOUDSDK_AUTH_.*' +
    '|AZURE_(CLIENT_SECRET|CLIENT_CERTIFICATE_.*|FEDERATED_TOKEN_FILE))$', 'i');
function withoutRunnerPowers(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !RUNNER_ONLY.test(name)));
}
/** Also drops a key that the job keeps under a name of its own. */
function withoutModelAccess(env, knownKeys = []) {
    const keys = [env.ANTHROPIC_API_KEY, env.CLAUDE_CODE_OAUTH_TOKEN, env.ANTHROPIC_AUTH_TOKEN, ...knownKeys];
    const isKey = (value = '') => value.startsWith('sk-ant-') || (value.length > 8 && keys.includes(value));
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => !MODEL_ACCESS.test(name) && !isKey(value)));
}

;// CONCATENATED MODULE: ./src/claude/argv.ts



const PROTOCOL = ['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
function invocationFor(launch, maxCostUsd, directory, home) {
    const { taken, rest } = launch.args;
    const debugFile = external_node_path_default().resolve(directory, taken['--debug-file'].at(-1) ?? home.file('debug.log'));
    const mcpFiles = launch.mcpConfigs.map(({ file, text }, index) => file ?? home.write(`mcp-${index}.json`, text));
    // The CLI would keep only the last.
    const appended = taken['--append-system-prompt'].join('\n\n');
    const flags = [
        ...launch.pluginDirs.map((folder) => ['--plugin-dir', folder]),
        ...mcpFiles.map((file) => ['--mcp-config', file]),
        ['--settings', settingsFile(launch, home)],
        ['--setting-sources', launch.settingSources?.join(',')],
        ['--max-budget-usd', launch.prompt ? maxCostUsd?.toString() : undefined],
        ['--append-system-prompt', appended || undefined],
        ['--debug-file', debugFile],
    ];
    const ours = flags.flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
    return { argv: [...PROTOCOL, ...ours, ...rest], debugFile };
}
/** The CLI takes one `--settings`, so several are merged. In `check` their credentials are taken out. */
function settingsFile({ settings, credentials }, home) {
    const [first] = settings;
    if (!first)
        return undefined;
    const all = settings.map((document) => document.value).reduce(merge);
    const given = credentials || first.syntaxError || !(0,plain_json/* isObject */.Gv)(all) ? all : withoutCredentials(all);
    const json = JSON.stringify(given);
    return first.file && json === JSON.stringify(first.value) ? first.file : home.write('settings.json', json);
}
function withoutCredentials(settings) {
    const texts = (0,plain_json/* entriesOf */.Mc)(settings.env).map(([name, value]) => [name, String(value)]);
    const allowed = withoutModelAccess(Object.fromEntries(texts));
    const env = Object.fromEntries((0,plain_json/* entriesOf */.Mc)(settings.env).filter(([name]) => name in allowed));
    return { ...settings, apiKeyHelper: undefined, env: (0,plain_json/* isObject */.Gv)(settings.env) ? env : settings.env };
}
function merge(earlier, later) {
    if (Array.isArray(earlier) && Array.isArray(later))
        return [...earlier, ...later];
    if (!(0,plain_json/* isObject */.Gv)(earlier) || !(0,plain_json/* isObject */.Gv)(later))
        return later;
    return {
        ...earlier,
        ...Object.fromEntries(Object.entries(later).map(([key, value]) => [key, merge(earlier[key], value)])),
    };
}

;// CONCATENATED MODULE: ./src/claude/debug-log.ts
// Some causes stand only in the CLI's debug file. It holds secrets, so only matched parts leave this class.


class DebugLog {
    messages;
    constructor(text) {
        const messages = [...text.matchAll(/^\S+ \[[A-Z]+\] (.*)$/gm)].map(([, message = '']) => {
            // A message of several lines is written as a JSON string.
            const unquoted = message.startsWith('"') ? (0,plain_json/* parseOrUndefined */.x9)(message) : undefined;
            return typeof unquoted === 'string' ? unquoted.trim() : message;
        });
        this.messages = [...new Set(messages)];
    }
    static read(file) {
        return new DebugLog((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : '');
    }
    stderrOf(server) {
        const name = `MCP server "${server}"`;
        return (this.after(`${name} Server stderr: `) ??
            this.after(`${name}: stderr of the stdio server before restarting it: `));
    }
    toolListErrorOf(server) {
        return this.after(`MCP server "${server}" Failed to fetch tools: `);
    }
    /** The CLI drops a plugin's server that has the same command as another. */
    isDuplicate(server) {
        return this.after(`Suppressing plugin MCP server "${server}"`) !== undefined;
    }
    unsetPluginOptions() {
        return this.matches(/^Plugin MCP server error .*Plugin option "(.+?)" isn't set/).map(([option = '']) => option);
    }
    droppedSettings() {
        const pattern = /^Invalid setting skipped without dialog \(automated session\): (.+?): (\S*): (.*)$/s;
        return this.matches(pattern).map(([file = '', path = '', message = '']) => ({ file, path, message }));
    }
    brokenPluginFiles() {
        const languageServers = this.matches(/^((?:LSP config validation failed|Failed to read\/parse).*? (\S+\.json) in plugin (\S+): .*)$/s);
        const settings = this.matches(/^(Failed to parse (settings\.json) for plugin (\S+): .*)$/s);
        return [...languageServers, ...settings].map(([message = '', file = '', plugin = '']) => ({
            plugin,
            file,
            message,
        }));
    }
    brokenFrontmatter() {
        const found = this.matches(/^Failed to parse YAML frontmatter in (.+?\.md): (.*)$/s);
        return found.map(([file = '', message = '']) => ({
            file,
            message: `its frontmatter does not parse (${message})`,
        }));
    }
    after(prefix) {
        return this.messages.findLast((message) => message.startsWith(prefix))?.slice(prefix.length);
    }
    matches(pattern) {
        return this.messages.flatMap((message) => {
            const match = pattern.exec(message);
            return match ? [match.slice(1)] : [];
        });
    }
}

// EXTERNAL MODULE: ./src/claude/home.ts
var home = __webpack_require__(69039);
;// CONCATENATED MODULE: ./src/claude/identity.ts


/** GitHub's tokens last five minutes. */
const RENEW_EVERY_MS = 4 * 60_000;
/** Keeps a fresh OIDC token in a private file. Each can be exchanged once, so only the main process is told of it. */
async function keepIdentityToken(fetchToken, home, log) {
    const file = home.file('identity-token');
    const renew = async () => (0,external_node_fs_.renameSync)(home.write('identity-token.next', await fetchToken()), file);
    await renew().catch((error) => {
        throw new problem/* SetupError */.w3({
            title: 'No OIDC token for workload identity federation',
            cause: (0,problem/* reasonOf */.A3)(error),
            fix: 'Give the job `permissions: id-token: write`. Outside GitHub Actions, set `ANTHROPIC_IDENTITY_TOKEN_FILE`.',
        });
    });
    const timer = setInterval(() => {
        renew().catch((error) => log(`The OIDC token was not renewed: ${(0,problem/* reasonOf */.A3)(error)}`));
    }, RENEW_EVERY_MS);
    return { file, stopRenewing: () => clearInterval(timer) };
}

// EXTERNAL MODULE: ./src/claude/platform.ts
var platform = __webpack_require__(51379);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./src/stream/decode-result.ts
var decode_result = __webpack_require__(88028);
;// CONCATENATED MODULE: ./src/claude/probe.ts
// Asks a started CLI what it has loaded, before any model call.




const DEFAULT_MCP_TIMEOUT_MS = 30_000;
const POLL_MS = 25;
const anyObject = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const serverStatus = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    error: plain_json/* maybeText */.oX,
    config: anyObject,
    tools: (0,plain_json/* maybe */.no)(schemas/* array */.YOg(schemas/* unknown */.L5J())),
});
const mcpStatus = (0,plain_json/* maybe */.no)(schemas/* object */.Ikc({ mcpServers: (0,plain_json/* listOf */.c3)(serverStatus) }));
const settingsStatus = schemas/* object */.Ikc({
    effective: anyObject,
    sources: (0,plain_json/* listOf */.c3)(schemas/* object */.Ikc({ source: schemas/* string */.YjP(), settings: anyObject })),
    errors: (0,plain_json/* listOf */.c3)(schemas/* object */.Ikc({ file: plain_json/* maybeText */.oX, path: plain_json/* maybeText */.oX, message: schemas/* string */.YjP() })),
});
async function probeLoad(session, jsonSchema, mcpTimeout) {
    // The schema goes here because argv ends at 128 KiB.
    await session.request('initialize', { jsonSchema });
    // The CLI bounds each attempt itself. This only bounds a CLI that does not.
    const servers = await settledServers(session, 2 * (Number(mcpTimeout) || DEFAULT_MCP_TIMEOUT_MS) + 5000);
    const [settings, usage, result] = await Promise.all([
        session.request('get_settings'),
        askUsage(session),
        session.probe(),
    ]);
    return { result, servers, usage, settings: (0,plain_json/* maybe */.no)(settingsStatus).parse(settings) };
}
async function askUsage(session) {
    return (0,decode_result/* decodeUsageResponse */.rB)(await session.request('get_usage', { skip_behaviors: true }));
}
/** Left alone, the CLI would go on after two seconds, without the slow servers' tools. */
async function settledServers(session, patienceMs) {
    const deadline = Date.now() + patienceMs;
    for (;;) {
        const servers = mcpStatus.parse(await session.request('mcp_status'))?.mcpServers;
        if (!servers?.some(({ status }) => status === 'pending') || Date.now() > deadline)
            return servers;
        await (0,promises_.setTimeout)(POLL_MS);
    }
}

// EXTERNAL MODULE: ./src/stream/lines.ts
var lines = __webpack_require__(3123);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/plain/waiting.ts
var waiting = __webpack_require__(39559);
;// CONCATENATED MODULE: ./src/claude/process.ts



const KEPT_STDERR_CHARACTERS = 16_384;
/** The CLI as an operating-system process. It knows nothing of the protocol. */
class CliProcess {
    /** Settles once the process has ended and its output has been handed over. */
    ended;
    child;
    stderr = '';
    hasExited = false;
    constructor({ executable, cwd, env }, argv, onOutput) {
        this.child = (0,external_node_child_process_.spawn)(executable, argv, { cwd, env, detached: platform/* processes */.uF.isDetached, windowsHide: true });
        this.child.stdout.on('data', onOutput);
        this.child.stderr.setEncoding('utf8').on('data', (text) => this.keep(text));
        // A CLI that has gone shows in its exit, which says more than EPIPE.
        this.child.stdin.on('error', () => { });
        this.ended = this.awaitEnd(env[platform/* MARKER_VARIABLE */.a0] ?? '');
    }
    get acceptsInput() {
        return !this.hasExited && this.child.stdin.writable;
    }
    send(message) {
        if (this.acceptsInput)
            this.child.stdin.write(`${JSON.stringify(message)}\n`);
    }
    endInput() {
        this.child.stdin.end();
    }
    signal(how) {
        if (!this.hasExited && this.child.pid !== undefined)
            platform/* processes */.uF[how](this.child.pid);
    }
    keep(text) {
        this.stderr += text;
        if (this.stderr.length <= KEPT_STDERR_CHARACTERS)
            return;
        // Whole lines only: half a secret would escape redaction.
        const cut = this.stderr.indexOf('\n', this.stderr.length - KEPT_STDERR_CHARACTERS);
        this.stderr = cut === -1 ? '' : this.stderr.slice(cut + 1);
    }
    async awaitEnd(marker) {
        const { child } = this;
        const closed = new Promise((resolve) => child.once('close', () => resolve(true)));
        const exit = await new Promise((resolve) => {
            child.once('exit', (code, signal) => resolve({ code: code ?? undefined, signal: signal ?? undefined }));
            child.on('error', (error) => resolve({ startError: error.message }));
        });
        this.hasExited = true;
        // An orphan can hold the pipes open.
        if (!(await (0,waiting/* within */.u)(500, closed)))
            platform/* processes */.uF.killMarked(marker);
        if (platform/* processes */.uF.isDetached && child.pid !== undefined)
            platform/* processes */.uF.kill(child.pid);
        await (0,waiting/* within */.u)(500, closed);
        child.stdout.destroy();
        child.stderr.destroy();
        return { ...exit, stderr: this.stderr.trim() };
    }
}

;// CONCATENATED MODULE: ./src/claude/session.ts



/** The stream-json conversation with one CLI process. */
class Session {
    process;
    ended;
    listener;
    splitter = new lines/* LineSplitter */.g();
    waiting = new Map();
    requests = 0;
    onProbeResult;
    isBroken = false;
    constructor(program, argv, listener) {
        this.listener = listener;
        this.process = new CliProcess(program, argv, (chunk) => this.guarded(() => this.read(chunk)));
        this.ended = this.process.ended.then((exit) => {
            const rest = this.splitter.take();
            if (rest.length > 0)
                this.guarded(() => this.route(rest, (0,decode/* decodeLine */.Hj)(rest.toString())));
            for (const resolve of [...this.waiting.values(), this.onProbeResult])
                resolve?.(undefined);
            return exit;
        });
    }
    /** Undefined if the CLI has gone or does not know the request. Responses hold expanded secrets: never store one. */
    request(subtype, fields = {}) {
        if (!this.process.acceptsInput)
            return Promise.resolve(undefined);
        const id = `headless-gate-${++this.requests}`;
        this.process.send({ type: 'control_request', request_id: id, request: { subtype, ...fields } });
        return new Promise((resolve) => this.waiting.set(id, resolve));
    }
    /** Makes the CLI report `init` with no model call. Any string as content, even "", would reach the model later. */
    probe() {
        if (!this.process.acceptsInput)
            return Promise.resolve(undefined);
        this.process.send({ type: 'user', message: { role: 'user', content: [] }, shouldQuery: false });
        return new Promise((resolve) => (this.onProbeResult = resolve));
    }
    sendPrompt(prompt) {
        this.process.send({ type: 'user', message: { role: 'user', content: prompt } });
    }
    guarded(work) {
        if (this.isBroken)
            return;
        try {
            work();
        }
        catch (error) {
            this.isBroken = true;
            this.listener.onError(error);
        }
    }
    read(chunk) {
        for (const line of this.splitter.push(chunk)) {
            this.route(line, (0,decode/* isBulkyToolResult */.RB)(line) ? { kind: 'other' } : (0,decode/* decodeLine */.Hj)(line.toString()));
        }
        this.listener.onPause();
    }
    route(line, event) {
        if (event.kind === 'control-response') {
            this.waiting.get(event.requestId)?.(event.response);
            this.waiting.delete(event.requestId);
        }
        else if (event.kind === 'control-request') {
            const response = { subtype: 'error', request_id: event.requestId, error: 'Nobody can answer in CI.' };
            this.process.send({ type: 'control_response', response });
        }
        else if (event.kind === 'result' && this.onProbeResult) {
            this.onProbeResult(event.result);
            this.onProbeResult = undefined;
            if (event.result.ending !== 'success' || event.result.turns)
                this.listener.onLine(line, event);
        }
        else if (!isControlDebris(event) && !(this.onProbeResult && event.kind === 'tool-results')) {
            this.listener.onLine(line, event);
        }
    }
}
/** A response that was cut short, or that stray text ran into, still holds secrets. */
function isControlDebris(event) {
    return event.kind === 'text' && event.text.includes('"control_response"');
}

// EXTERNAL MODULE: ./src/stream/run.ts
var stream_run = __webpack_require__(21529);
;// CONCATENATED MODULE: ./src/claude/supervisor.ts



/** An answer's cost is booked just after its last event. */
const METER_DELAY_MS = 200;
/** A finished task wakes the next turn within milliseconds. */
const WAKE_GRACE_MS = 1000;
const LINGER_MS = 10_000;
/** The steps of a stop add up to under five of the 7.5 seconds that a cancelled step has. */
const STOP_STEP_MS = 1000;
/** Decides when the CLI's input closes and when the CLI is ended. */
class Supervisor {
    session;
    fold;
    run;
    reasonToStop;
    timers = {};
    resultsSeen = 0;
    isOver = false;
    canMeter = true;
    constructor(session, fold, reasonToStop) {
        this.session = session;
        this.fold = fold;
        this.run = fold.run;
        this.reasonToStop = reasonToStop;
        void session.ended.then(() => {
            this.isOver = true;
            Object.values(this.timers).forEach(clearTimeout);
        });
    }
    /** Call when the run has changed. */
    review() {
        const { run } = this;
        if (run.stop || this.isOver || !run.wasPromptSent)
            return;
        const tasks = (0,stream_run/* openTasks */.bJ)(run);
        const isIdle = (0,stream_run/* isAnswered */.Qy)(run);
        const reason = isIdle && tasks.length === 0 ? undefined : this.reasonToStop();
        if (reason)
            return void this.stop(reason);
        // Only an open input lets us ask for the cost, which no result reports while background agents spend.
        const isNewResult = run.results.length > this.resultsSeen;
        this.resultsSeen = run.results.length;
        this.keepTimer('meter', this.canMeter && run.hasUncountedSpend, METER_DELAY_MS, () => void this.meter().then(() => this.review()));
        const mayClose = isIdle && !tasks.some((task) => task.isAgent) && this.session.process.acceptsInput;
        this.keepTimer('close', mayClose, isNewResult ? 0 : WAKE_GRACE_MS, () => void this.closeInput());
        this.keepTimer('linger', isIdle && tasks.length === 0, LINGER_MS, () => void this.stop('lingering'));
    }
    /** Ends a CLI that was never given the prompt. */
    dismiss() {
        this.session.process.endInput();
        this.keepTimer('linger', !this.isOver, LINGER_MS, () => void this.stop('lingering'));
    }
    /** Records why, then asks ever less politely. An interrupt makes the CLI report its cost; a signal may not. */
    async stop(reason) {
        const { run, session } = this;
        if (run.stop || this.isOver)
            return;
        const wasDone = (0,stream_run/* isAnswered */.Qy)(run) && (0,stream_run/* openTasks */.bJ)(run).length === 0;
        run.stop = reason === 'deadline' && wasDone ? 'lingering' : reason;
        Object.values(this.timers).forEach(clearTimeout);
        if (!session.process.acceptsInput)
            session.process.signal('interrupt');
        else if (run.wasPromptSent)
            await (0,waiting/* within */.u)(STOP_STEP_MS, session.request('interrupt').then(() => this.meter()));
        session.process.endInput();
        for (const how of ['terminate', 'kill']) {
            if (await (0,waiting/* within */.u)(STOP_STEP_MS, session.ended))
                return;
            session.process.signal(how);
        }
    }
    async meter() {
        const usage = await askUsage(this.session);
        if (usage)
            this.fold.addUsage(usage);
        else
            this.canMeter = false;
    }
    async closeInput() {
        if (this.run.hasUncountedSpend)
            await (0,waiting/* within */.u)(STOP_STEP_MS, this.meter());
        if (!this.run.stop)
            this.session.process.endInput();
    }
    /** Keeps a timer running for as long as its condition holds. */
    keepTimer(name, holds, ms, action) {
        if (holds) {
            this.timers[name] ??= setTimeout(() => {
                this.timers[name] = undefined;
                action();
            }, ms);
        }
        else {
            clearTimeout(this.timers[name]);
            this.timers[name] = undefined;
        }
    }
}

// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(38019);
// EXTERNAL MODULE: ./src/gates/limits.ts
var limits = __webpack_require__(40050);
;// CONCATENATED MODULE: ./src/declared/hooks.ts

/** The command hooks of a section that maps events to matchers, or has such a map under `hooks`. */
function hooksIn({ document, path, value }) {
    if ((0,plain_json/* isObject */.Gv)(value) && (0,plain_json/* isObject */.Gv)(value.hooks))
        return hooksIn({ document, path: [...path, 'hooks'], value: value.hooks });
    return (0,plain_json/* entriesOf */.Mc)(value).flatMap(([event, matchers]) => objectsIn(matchers).flatMap(([group, matcher]) => objectsIn(matcher.hooks).flatMap(([index, { command, args, shell }]) => {
        if (typeof command !== 'string' || shell === 'powershell')
            return [];
        return {
            event,
            owner: `${event} hook`,
            command,
            args: Array.isArray(args) ? args.map(String) : undefined,
            place: () => document.placeOf([...path, event, group, 'hooks', index, 'command']),
        };
    })));
}
function objectsIn(list) {
    return Array.isArray(list) ? [...list.entries()].filter(([, item]) => (0,plain_json/* isObject */.Gv)(item)) : [];
}

// EXTERNAL MODULE: ./src/declared/json-file.ts
var json_file = __webpack_require__(84549);
;// CONCATENATED MODULE: ./src/declared/scripts.ts



/** Node and its kin try these when a script is named without one. */
const IMPLIED_EXTENSIONS = ['.js', '.mjs', '.cjs', '.ts'];
async function findBrokenScripts(commands, root, rootVariable) {
    if (commands.length === 0)
        return [];
    const { scriptsRunBy } = await Promise.all(/* import() */[__webpack_require__.e(919), __webpack_require__.e(560)]).then(__webpack_require__.bind(__webpack_require__, 10560));
    return commands.flatMap(({ owner, command, args, place }) => scriptsRunBy(command, args, rootVariable).flatMap((script) => {
        const file = external_node_path_default().join(root, script.path);
        const flaw = flawOf(file, script.isDirect);
        // A whole folder that is missing after another script ran is most likely that script's output.
        if (!flaw || (script.followsScript && !(0,external_node_fs_.existsSync)(external_node_path_default().dirname(file))))
            return [];
        return {
            owner,
            script: external_node_path_default().posix.normalize(script.path),
            flaw,
            isCertain: !script.followsScript,
            at: place(),
        };
    }));
}
function flawOf(file, isDirect) {
    if (!isDirect)
        return ['', ...IMPLIED_EXTENSIONS].some((ending) => (0,external_node_fs_.existsSync)(file + ending)) ? undefined : 'missing';
    if (process.platform === 'win32')
        return ['', '.exe', '.cmd'].some((ending) => (0,json_file/* isFile */.fo)(file + ending)) ? undefined : 'missing';
    if (!(0,json_file/* isFile */.fo)(file))
        return 'missing';
    const { mode, size } = (0,external_node_fs_.statSync)(file);
    if ((mode & 0o111) === 0)
        return 'not-executable';
    return size < 1e6 && /^#!\s*\S+( \w+)?\r\n/.test((0,external_node_fs_.readFileSync)(file, 'latin1')) ? 'crlf' : undefined;
}

// EXTERNAL MODULE: ./src/claude/command.ts
var command = __webpack_require__(79411);
;// CONCATENATED MODULE: ./src/claude/subcommands.ts
// What the CLI's own subcommands can tell or do.





const remarks = (0,plain_json/* listOf */.c3)(schemas/* object */.Ikc({ path: plain_json/* maybeText */.oX, message: schemas/* string */.YjP() }));
const validatedFile = schemas/* object */.Ikc({ file: schemas/* string */.YjP(), errors: remarks, warnings: remarks });
// `directory.findings` is left unread: it holds the rules of Anthropic's catalogue, such as a README.
const validation = (0,plain_json/* maybe */.no)(schemas/* object */.Ikc({ success: schemas/* boolean */.zMY(), manifest: (0,plain_json/* maybe */.no)(validatedFile), contents: (0,plain_json/* listOf */.c3)(validatedFile) }));
const installedPlugins = (0,plain_json/* listOf */.c3)(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), errors: (0,plain_json/* listOf */.c3)(schemas/* string */.YjP()) }));
/** Undefined where the CLI gives no JSON report, as older ones do not. */
async function validatePlugin(cli, target) {
    const { stdout } = await (0,command/* runCommand */.d)(cli, ['plugin', 'validate', '--json', target]);
    const report = validation.parse((0,plain_json/* parseOrUndefined */.x9)(stdout));
    if (!report)
        return undefined;
    const all = [...(report.manifest ? [report.manifest] : []), ...report.contents].flatMap(({ file, errors, warnings }) => [
        ...errors.map((remark) => ({ ...remark, file, isError: true })),
        ...warnings.map((remark) => ({ ...remark, file, isError: false })),
    ]);
    // A plugin needs no manifest, though the validator asks for one.
    return all.filter((remark) => remark.path !== 'directory');
}
/** Errors of installed plugins, which `init` leaves out. */
async function installedPluginErrors(cli) {
    const { stdout } = await (0,command/* runCommand */.d)(cli, ['plugin', 'list', '--json']);
    return installedPlugins
        .parse((0,plain_json/* parseOrUndefined */.x9)(stdout))
        .flatMap(({ id, errors }) => errors.map((message) => ({ id, message })));
}
/** Returns the CLI's complaint, if it has one. */
async function addMarketplace(cli, source, directory) {
    const local = external_node_path_default().resolve(directory, source);
    const isLocal = (0,external_node_fs_.existsSync)(local) || source.startsWith('.');
    const { isOk, complaint } = await (0,command/* runCommand */.d)(cli, [
        'plugin',
        'marketplace',
        'add',
        '--',
        isLocal ? local : source,
    ]);
    return isOk ? undefined : complaint;
}
/** Returns the CLI's complaint, if it has one. Asking for a plugin overrides its `defaultEnabled: false`. */
async function installPlugin(cli, id) {
    let result = await (0,command/* runCommand */.d)(cli, ['plugin', 'install', '--', id]);
    if (result.stdout.includes('disabled by default'))
        result = await (0,command/* runCommand */.d)(cli, ['plugin', 'enable', '--', id]);
    return result.isOk ? undefined : result.complaint;
}
/** Why entries of the project's `.mcp.json` were skipped, by server name. Only `doctor` says. */
async function skippedServerReasons(cli) {
    const offline = { ...cli, env: { ...cli.env, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' } };
    const { stdout } = await (0,command/* runCommand */.d)(offline, ['doctor']);
    const rows = stdout.matchAll(/mcpServers\.(.+?): Skipped — (.*)$/gm);
    return new Map([...rows].map(([, name = '', reason = '']) => [name, reason]));
}

// EXTERNAL MODULE: ./src/config/launch.ts + 1 modules
var config_launch = __webpack_require__(43661);
;// CONCATENATED MODULE: ./src/declared/servers.ts



/** The CLI reads `.mcp.json` in every folder up to the root. The nearest comes last, since it wins. */
function projectServerFiles(directory) {
    const parent = external_node_path_default().dirname(directory);
    const own = (0,json_file/* readJsonFile */.JE)(external_node_path_default().join(directory, '.mcp.json'));
    return [...(parent === directory ? [] : projectServerFiles(parent)), ...(own ? [own] : [])];
}
function serversInFile(document, origin) {
    const value = (0,plain_json/* isObject */.Gv)(document.value) ? document.value.mcpServers : undefined;
    return serversIn({ document, path: ['mcpServers'], value }, origin, '');
}
/** A plugin may leave out the `mcpServers` key. */
function serversOfPlugin(section, plugin) {
    const { document, path: at, value } = section;
    const isKeyed = (0,plain_json/* isObject */.Gv)(value) && 'mcpServers' in value;
    const servers = isKeyed ? { document, path: [...at, 'mcpServers'], value: value.mcpServers } : section;
    return serversIn(servers, 'plugin', `plugin:${plugin}:`).filter(({ entry }) => (0,plain_json/* isObject */.Gv)(entry));
}
function serversIn({ document, path: at, value }, origin, prefix) {
    return (0,plain_json/* entriesOf */.Mc)(value).map(([name, entry]) => ({
        name: prefix + name,
        origin,
        entry,
        document,
        at: document.placeOf([...at, name]),
    }));
}
/** Why a file declares no server that the CLI can see, if it was meant to. */
function flawInServerFile(document) {
    const { value, syntaxError } = document;
    if (syntaxError)
        return { cause: `it is not valid JSON (${syntaxError.cause})`, at: syntaxError.at };
    if (!(0,plain_json/* isObject */.Gv)(value))
        return { cause: 'it is not a JSON object', at: document.placeOf([]) };
    if ((0,plain_json/* isObject */.Gv)(value.mcpServers))
        return undefined;
    const key = Object.keys(value).find((name) => name !== '$schema');
    return key === undefined
        ? undefined
        : { cause: 'it has no `mcpServers` object', at: document.placeOf([key]) };
}
/** The `${VAR}` references in an entry. */
function variablesIn(entry) {
    const matches = (JSON.stringify(entry) ?? '').matchAll(/\$\{([A-Za-z_]\w*)(:-)?(?:(?<=:-)|\})/g);
    return [...matches].map(([, name = '', fallback]) => ({ name, hasDefault: fallback !== undefined }));
}

// EXTERNAL MODULE: ./src/redact/redactor.ts + 2 modules
var redactor = __webpack_require__(53209);
;// CONCATENATED MODULE: ./src/load/servers.ts






const ONLY_GIVEN_SERVERS = ['--strict-mcp-config', '--bare', '--safe-mode'];
const SET_FOR_PLUGINS = ['CLAUDE_PLUGIN_ROOT', 'CLAUDE_PLUGIN_DATA', 'CLAUDE_PROJECT_DIR'];
const STDERR_LINES = 12;
/** The servers of `.mcp.json` and `mcp_config`. Of two with one name, the later wins. */
function configuredServers(launch, directory) {
    return [
        ...projectFiles(launch, directory).flatMap((document) => serversInFile(document, 'project')),
        ...launch.mcpConfigs.flatMap((document) => serversInFile(document, 'input')),
    ];
}
/** A file that already fails `plugins` is left out, so that one cause fails one gate. */
function serversOfPlugins(plugins, faults) {
    const broken = new Set(faults.filter(({ kind }) => kind === 'component').map(({ at }) => at?.file));
    return plugins.flatMap(({ name, folder }) => folder
        .servers()
        .flatMap((section) => (broken.has(section.document.file) ? [] : serversOfPlugin(section, name))));
}
async function inspectServers(survey, pluginServers) {
    const { launch, config, init, probe } = survey;
    const statuses = new Map();
    for (const status of [...(init.servers ?? []), ...(probe.servers ?? [])])
        statuses.set(status.name, status);
    const declared = new Map([...configuredServers(launch, config.directory), ...pluginServers].map((each) => [each.name, each]));
    // A file whose servers did load is not broken, whatever a stricter parser thinks of it.
    const unread = projectFiles(launch, config.directory).filter((file) => flawInServerFile(file) && !serversInFile(file, 'project').some(({ name }) => statuses.has(name)));
    const absent = [...declared.values()].filter((server) => !statuses.has(server.name) &&
        !unread.some(({ file }) => file === server.document.file) &&
        !isSwitchedOff(server, survey));
    const needsDoctor = absent.some(({ origin }) => origin === 'project');
    const reasons = needsDoctor
        ? await skippedServerReasons({ ...survey.cli, cwd: config.directory })
        : undefined;
    const servers = [
        ...[...statuses].map(([name, status]) => describe(name, status, declared.get(name), survey)),
        ...absent.map((server) => {
            const error = reasons?.get(server.name) ?? reasonForAbsence(server, survey);
            return describe(server.name, { status: 'absent', error }, server, survey);
        }),
    ];
    return { servers, serverFileFaults: unread.flatMap((file) => flawInServerFile(file) ?? []) };
}
function projectFiles(launch, directory) {
    return (0,config_launch/* loadsProject */.r6)(launch) && !takesOnlyGivenServers(launch) ? projectServerFiles(directory) : [];
}
function takesOnlyGivenServers(launch) {
    return launch.args.rest.some((flag) => ONLY_GIVEN_SERVERS.includes(flag));
}
function isSwitchedOff({ name, origin, entry }, { launch, probe, debug }) {
    const { disabledMcpjsonServers: disabled, deniedMcpServers: denied, allowedMcpServers: allowed, } = probe.settings?.effective ?? {};
    // Rules by command or URL are the CLI's to match, so any of them may be the reason.
    const mayName = (rule) => (0,plain_json/* isObject */.Gv)(rule) && (rule.serverName ?? name) === name;
    const isNamed = (rule) => (0,plain_json/* isObject */.Gv)(rule) && rule.serverName === name;
    if (Array.isArray(denied) && denied.some(mayName))
        return true;
    if (Array.isArray(allowed) && !allowed.some(isNamed))
        return true;
    if (launch.args.rest.includes('--safe-mode') || ((0,plain_json/* isObject */.Gv)(entry) && entry.disabled === true))
        return true;
    if (origin === 'plugin')
        return takesOnlyGivenServers(launch) || debug.isDuplicate(name);
    return origin === 'project' && Array.isArray(disabled) && disabled.includes(name);
}
function reasonForAbsence({ name, entry }, { init, debug }) {
    const option = debug
        .unsetPluginOptions()
        .find((key) => JSON.stringify(entry).includes(`user_config.${key}}`));
    if (option)
        return `the plugin's option ${(0,phrases/* code */.aY)(option)} is not set (\`pluginConfigs\` in \`settings\` sets it)`;
    return init.serverErrors.find((error) => error.name === name)?.message;
}
function describe(name, { status, error, config = {}, tools }, declared, { debug, env }) {
    const variables = variablesIn(declared?.entry).filter((variable) => declared?.origin !== 'plugin' || !SET_FOR_PLUGINS.includes(variable.name));
    // A cause may repeat the configuration, in which any value can be a secret.
    const values = [
        ...[...(0,plain_json/* entriesOf */.Mc)(config.env), ...(0,plain_json/* entriesOf */.Mc)(config.headers)].map(([, value]) => String(value)),
        ...variables.map((variable) => env[variable.name] ?? ''),
        /\/\/[^/]+\/(.{16,})/.exec(String(config.url))?.[1]?.split('?')[0] ?? '',
    ];
    const hidden = new redactor/* Redactor */.p(values.filter((value) => value.length >= 8 && !value.startsWith('/') && !value.includes('${')));
    // Older CLIs name the transport where they mean the command.
    const reason = error?.replace('"stdio"', `"${String(config.command)}"`);
    const stderr = status === 'connected' ? undefined : debug.stderrOf(name);
    const cause = stderr ? `${gistOf(stderr)}\n(${reason ?? status})` : reason;
    const toolListError = tools?.length ? undefined : debug.toolListErrorOf(name);
    const unset = variables.filter((variable) => !variable.hasDefault && env[variable.name] === undefined);
    return {
        name,
        status,
        cause: cause && hidden.text(cause),
        toolCount: tools?.length,
        toolListError: toolListError && hidden.text(toolListError),
        unsetVariables: [...new Set(unset.map((variable) => variable.name))],
        at: declared?.at,
    };
}
/** The last lines, without stack frames. */
function gistOf(stderr) {
    const lines = stderr.split('\n').filter((line) => /\w/.test(line) && !/^\s+at |^Node\.js v/.test(line));
    return lines.slice(-STDERR_LINES).join('\n');
}

;// CONCATENATED MODULE: ./src/load/settings.ts




const PROJECT_FILES = { projectSettings: 'settings.json', localSettings: 'settings.local.json' };
const RULE_LISTS = ['allow', 'deny', 'ask'];
/** The user's settings that the CLI has loaded. */
function settingsFiles({ config, launch, probe }) {
    return (probe.settings?.sources ?? []).flatMap(({ source, settings: kept }) => {
        if (source === 'flagSettings')
            return launch.settings.map((document) => ({ document, kept }));
        const name = PROJECT_FILES[source];
        const document = name && (0,json_file/* readJsonFile */.JE)(external_node_path_default().join(config.directory, '.claude', name));
        return document ? [{ document, kept }] : [];
    });
}
function inspectSettings(survey, status, files) {
    // Inline settings reach the CLI through a file of ours, which means nothing to the user.
    const placeIn = (file, at) => file === undefined || file.startsWith(survey.cli.cwd)
        ? undefined
        : (0,json_file/* locate */.x5)(external_node_path_default().resolve(survey.config.directory, file), at);
    const ignored = status.errors.map(({ file, path: at, message }) => ({
        kind: 'ignored-file',
        cause: at ? `${(0,phrases/* code */.aY)(at)}: ${message}` : ((0,json_file/* readJsonFile */.JE)(file ?? '')?.syntaxError?.cause ?? message),
        at: placeIn(file, at),
    }));
    const logged = survey.debug
        .droppedSettings()
        .filter(({ file }) => !status.errors.some((error) => error.file === file));
    const dropped = logged.map(({ file, path: at, message }) => droppedEntry(at, message.replace(/ Valid events: .*/s, ''), placeIn(file, at)));
    // Older CLIs log nothing, but their loaded settings show what is gone.
    return {
        filesLoaded: files.length,
        faults: [...ignored, ...(dropped.length > 0 ? dropped : files.flatMap(lostEntries))],
    };
}
function droppedEntry(key, cause, at) {
    return { kind: key.startsWith('permissions.allow') ? 'dropped-allow-rule' : 'dropped-entry', cause, at };
}
function lostEntries({ document, kept }) {
    const written = (0,plain_json/* isObject */.Gv)(document.value) ? document.value : {};
    const rulesOf = (settings, list) => (0,plain_json/* isObject */.Gv)(settings.permissions) ? [settings.permissions[list] ?? []].flat() : [];
    const rules = RULE_LISTS.flatMap((list) => rulesOf(written, list).flatMap((rule, index) => {
        if (rulesOf(kept, list).includes(rule))
            return [];
        const cause = `the rule ${(0,phrases/* code */.aY)(String(rule))} is not valid`;
        return droppedEntry(`permissions.${list}`, cause, document.placeOf(['permissions', list, index]));
    }));
    const keptEvents = (0,plain_json/* entriesOf */.Mc)(kept.hooks).map(([event]) => event);
    const events = (0,plain_json/* entriesOf */.Mc)(written.hooks).filter(([event, matchers]) => !keptEvents.includes(event) && String(matchers) !== '');
    const hooks = events.map(([event]) => droppedEntry('hooks', `${(0,phrases/* code */.aY)(event)} is not a hook event`, document.placeOf(['hooks', event])));
    return [...rules, ...hooks];
}

;// CONCATENATED MODULE: ./src/load/inspect.ts




/** Compares what was declared with what loaded. */
async function inspectLoad(survey, audit, onServers) {
    const { probe, config } = survey;
    const plugins = await audit.finish(survey);
    const pluginServers = serversOfPlugins(plugins.loaded, plugins.faults);
    onServers(pluginServers);
    const files = settingsFiles(survey);
    const settingsHooks = probe.settings?.effective.disableAllHooks
        ? []
        : files.flatMap(({ document }) => hooksIn({ document, path: [], value: document.value }));
    const pluginHooks = plugins.loaded.flatMap(({ folder }) => folder.hooks().flatMap(hooksIn));
    const startHooks = [...settingsHooks, ...pluginHooks].filter(({ event }) => event === 'SessionStart');
    const laterHooks = settingsHooks.filter((hook) => !startHooks.includes(hook));
    const checks = {
        'validate plugins (`plugin validate --json`)': plugins.wasValidated,
        'say why an MCP server failed (`mcp_status`)': probe.servers,
        'say which settings it ignores (`get_settings`)': probe.settings,
        'report its cost while it runs (`get_usage`)': probe.usage ?? config.inputs.mode === 'check',
    };
    return {
        pluginFaults: plugins.faults,
        pluginScripts: plugins.scripts,
        ...(await inspectServers(survey, pluginServers)),
        settings: probe.settings && inspectSettings(survey, probe.settings, files),
        settingsScripts: await findBrokenScripts(laterHooks, config.directory, 'CLAUDE_PROJECT_DIR'),
        startHooks: startHooks.map(({ command, place }) => ({ command, at: place() })),
        unchecked: Object.entries(checks).flatMap(([check, wasMade]) => (wasMade ? [] : [check])),
    };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/declared/plugin.ts




const MANIFEST = external_node_path_default().join('.claude-plugin', 'plugin.json');
const COMPONENT_FILES = ['SKILL.md', 'hooks/hooks.json', 'monitors/monitors.json', '.mcp.json', '.lsp.json'];
const MARKDOWN_FOLDERS = ['commands', 'agents', 'output-styles'];
/** A plugin's folder, read for what should have loaded. */
class PluginFolder {
    root;
    manifest;
    constructor(root) {
        this.root = (0,external_node_fs_.existsSync)(root) ? (0,external_node_fs_.realpathSync)(root) : root;
        this.manifest = (0,json_file/* readJsonFile */.JE)(external_node_path_default().join(this.root, MANIFEST));
    }
    get fields() {
        return (0,plain_json/* isObject */.Gv)(this.manifest?.value) ? this.manifest.value : {};
    }
    get name() {
        return typeof this.fields.name === 'string' ? this.fields.name : external_node_path_default().basename(this.root);
    }
    /** A manifest is optional, so a folder is a plugin if it has anything to load. */
    get hasComponents() {
        const hasMarkdown = (folder) => namesIn(this.file(folder)).some((name) => name.endsWith('.md'));
        const hasFile = COMPONENT_FILES.some((file) => (0,json_file/* isFile */.fo)(this.file(file)));
        return hasFile || MARKDOWN_FOLDERS.some(hasMarkdown) || this.skillNames().length > 0;
    }
    file(relative) {
        return external_node_path_default().resolve(this.root, relative);
    }
    hooks() {
        return this.sections('hooks', 'hooks/hooks.json');
    }
    servers() {
        return this.sections('mcpServers', '.mcp.json');
    }
    languageServers() {
        return this.sections('lspServers', '.lsp.json');
    }
    /** Unlike the other components, monitors in the manifest replace the default file. */
    monitors() {
        const { experimental, monitors } = this.fields;
        const nested = (0,plain_json/* isObject */.Gv)(experimental) ? experimental.monitors : undefined;
        const value = nested ?? monitors ?? 'monitors/monitors.json';
        if (typeof value === 'string')
            return this.wholeFile(value);
        return this.manifest
            ? [{ document: this.manifest, path: nested ? ['experimental', 'monitors'] : ['monitors'], value }]
            : [];
    }
    /** Skills go by their folder or by the name in their frontmatter, and commands count as skills. */
    skillNames() {
        const roots = ['skills', this.fields.skills].flat().filter((folder) => typeof folder === 'string');
        const folders = roots.map((folder) => this.file(folder)).flatMap((root) => [root, ...childrenOf(root)]);
        const skills = folders.flatMap((folder) => {
            const file = external_node_path_default().join(folder, 'SKILL.md');
            if (!(0,json_file/* isFile */.fo)(file))
                return [];
            return [
                external_node_path_default().basename(folder),
                ...(/^name:\s*["']?([\w.-]+)/m.exec((0,external_node_fs_.readFileSync)(file, 'utf8'))?.slice(1) ?? []),
            ];
        });
        const commands = namesIn(this.file('commands')).filter((name) => name.endsWith('.md'));
        return [...skills, ...commands.map((name) => external_node_path_default().basename(name, '.md'))];
    }
    /** A manifest field holds a path, an inline object or a list of either, and adds to the default file. */
    sections(field, defaultFile) {
        const declared = this.fields[field];
        const entries = Array.isArray(declared)
            ? declared.map((value, index) => [[field, index], value])
            : [[[field], declared]];
        const named = entries.map(([, value]) => value).filter((value) => typeof value === 'string');
        const files = new Set([defaultFile, ...named].filter((file) => file.endsWith('.json')).map((file) => this.file(file)));
        const { manifest } = this;
        const inline = entries.flatMap(([at, value]) => manifest && (0,plain_json/* isObject */.Gv)(value) ? [{ document: manifest, path: at, value }] : []);
        return [...[...files].flatMap((file) => this.wholeFile(file)), ...inline];
    }
    wholeFile(file) {
        const document = (0,json_file/* readJsonFile */.JE)(this.file(file));
        return document ? [{ document, path: [], value: document.value }] : [];
    }
}
/** What one `plugin_dirs` entry asks for: the folder itself, or each plugin in it. */
function pluginsIn(folder) {
    const whole = new PluginFolder(folder);
    if (whole.manifest || whole.hasComponents)
        return [whole];
    const visible = childrenOf(folder).filter((child) => !external_node_path_default().basename(child).startsWith('.'));
    const children = visible.map((child) => new PluginFolder(child));
    const isMeantAsPlugin = (child) => child.manifest !== undefined || child.hasComponents || (0,json_file/* isFile */.fo)(child.file('plugin.json'));
    return children.some(isMeantAsPlugin) ? children.filter(isMeantAsPlugin) : [whole];
}
function namesIn(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder).sort();
    }
    catch {
        return [];
    }
}
function childrenOf(folder) {
    return namesIn(folder).map((name) => external_node_path_default().join(folder, name));
}

;// CONCATENATED MODULE: ./src/declared/monitors.ts
// The CLI never starts monitors under `-p`, so only reading them can show that one is broken.


const REQUIRED_FIELDS = ['name', 'command', 'description'];
const ON_SKILL = 'on-skill-invoke:';
function readMonitors({ document, path, value }, knownSkills) {
    const result = { commands: [], flaws: [] };
    const flaw = (cause, ...steps) => {
        result.flaws.push({ cause, at: document.placeOf([...path, ...steps]) });
    };
    if (!Array.isArray(value)) {
        flaw('monitors must be a JSON array');
        return result;
    }
    const names = new Set();
    for (const [index, entry] of value.entries()) {
        const monitor = (0,plain_json/* isObject */.Gv)(entry) ? entry : {};
        const { name, command, when = 'always' } = monitor;
        const owner = `monitor ${typeof name === 'string' ? (0,phrases/* code */.aY)(name) : index + 1}`;
        const missing = REQUIRED_FIELDS.filter((field) => typeof monitor[field] !== 'string' || !monitor[field]);
        if (missing.length > 0)
            flaw(`${owner} lacks ${missing.map(phrases/* code */.aY).join(' and ')}`, index);
        if (name !== undefined && names.has(name))
            flaw(`${owner} is declared twice`, index, 'name');
        names.add(name);
        const trigger = when === 'always' ? undefined : flawInTrigger(when, knownSkills());
        if (trigger)
            flaw(`${owner} ${trigger}`, index, 'when');
        if (typeof command === 'string') {
            result.commands.push({ owner, command, place: () => document.placeOf([...path, index, 'command']) });
        }
    }
    return result;
}
function flawInTrigger(when, skills) {
    if (typeof when !== 'string' || !when.startsWith(ON_SKILL) || when === ON_SKILL) {
        return `has the \`when\` ${(0,phrases/* code */.aY)(JSON.stringify(when))}, which must be \`always\` or \`${ON_SKILL}<skill>\``;
    }
    const skill = when.slice(ON_SKILL.length);
    if (skills.includes(skill))
        return undefined;
    return `waits for the skill ${(0,phrases/* code */.aY)(skill)}, which the plugin does not have.${(0,phrases/* didYouMean */.au)(skill, skills)}`;
}

;// CONCATENATED MODULE: ./src/load/plugin-components.ts
// One broken file can show in the validator, in `init`, in the debug file and in our own reading.
// The report with the best place is kept.






/** What only reading the plugin shows. */
async function readComponents({ name, folder }, loadedSkills) {
    const [hooks, monitorSections] = [folder.hooks(), folder.monitors()];
    const skills = () => {
        const own = loadedSkills
            .filter((skill) => skill.startsWith(`${name}:`))
            .map((skill) => skill.slice(name.length + 1));
        return [...own, ...folder.skillNames()].flatMap((skill) => [skill, `${name}:${skill}`]);
    };
    const sections = [...hooks, ...monitorSections, ...folder.servers(), ...folder.languageServers()];
    const syntax = [...new Set(sections.map(({ document }) => document))].flatMap(({ syntaxError }) => syntaxError ? [{ cause: `it is not valid JSON (${syntaxError.cause})`, at: syntaxError.at }] : []);
    const monitors = monitorSections
        .filter(({ document }) => !document.syntaxError)
        .map((each) => readMonitors(each, skills));
    const commands = [...hooks.flatMap(hooksIn), ...monitors.flatMap((each) => each.commands)];
    const scripts = await findBrokenScripts(commands, folder.root, 'CLAUDE_PLUGIN_ROOT');
    return {
        flaws: [...syntax, ...monitors.flatMap((each) => each.flaws)],
        scripts: scripts.map((script) => ({ ...script, plugin: name })),
    };
}
function componentFaults({ name, folder }, remarks, flaws, debug) {
    const fromRemark = ({ file, path: at, message }) => {
        const isWorthNaming = at && !['json', 'frontmatter'].includes(at) && !message.includes(at);
        return { cause: isWorthNaming ? `\`${at}\`: ${message}` : message, at: (0,json_file/* locate */.x5)(file, at) };
    };
    const logged = [
        ...debug
            .brokenPluginFiles()
            .flatMap(({ plugin, file, message }) => plugin === name ? [{ file: folder.file(file), message }] : []),
        ...debug.brokenFrontmatter().filter(({ file }) => file.startsWith(folder.root + (external_node_path_default()).sep)),
    ];
    const errors = [];
    for (const source of [
        remarks.filter(({ isError }) => isError).map(fromRemark),
        flaws,
        logged.map(({ file, message }) => ({ cause: message, at: (0,json_file/* locate */.x5)(file) })),
    ]) {
        errors.push(...source.filter((flaw) => !errors.some(({ at }) => at?.file === flaw.at?.file)));
    }
    return [
        ...errors.map((flaw) => ({ ...flaw, plugin: name, kind: 'component' })),
        ...remarks
            .filter(({ isError }) => !isError)
            .map((remark) => ({ ...fromRemark(remark), plugin: name, kind: 'advice' })),
    ];
}
/** The CLI's own errors, less those that `known` already explains. */
function faultsFromErrors(errors, plugins, known) {
    const failures = known.filter(({ kind }) => kind !== 'advice');
    const faults = errors.flatMap((error) => {
        const root = error.path && new PluginFolder(error.path).root;
        const owner = plugins.find(({ id, name, folder }) => [id, name].includes(error.plugin) || folder.root === root);
        const plugin = owner?.name ?? error.path ?? error.plugin;
        const at = owner && placeOf(error, owner.folder);
        const isKnown = failures.some((fault) => root ? [plugin, root].includes(fault.plugin) : at !== undefined && fault.at?.file === at.file);
        return isKnown ? [] : [{ plugin, kind: 'component', cause: error.message, at }];
    });
    return [...new Map(faults.map((fault) => [`${fault.plugin} ${fault.cause}`, fault])).values()];
}
function placeOf({ type = '', message }, folder) {
    const sections = [...folder.monitors(), ...folder.servers(), ...folder.languageServers(), ...folder.hooks()];
    const named = sections.find(({ document }) => document.file && message.includes(document.file));
    const about = `${type} ${message.slice(0, 20)}`;
    const guessed = /hook/i.test(about)
        ? folder.hooks()[0]
        : /mcp/i.test(about)
            ? folder.servers()[0]
            : undefined;
    const file = (named ?? guessed)?.document.file ?? folder.manifest?.file;
    return file && (0,json_file/* isFile */.fo)(file) ? (0,json_file/* locate */.x5)(file, type.includes('dependency') ? 'dependencies' : '') : undefined;
}

;// CONCATENATED MODULE: ./src/load/plugins.ts









/** Installs plugins, validates them while the CLI starts, and then compares them with what it loaded. */
class PluginAudit {
    cli;
    asked;
    installFaults = [];
    validations = new Map();
    limit = (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)());
    constructor(cli, pluginDirs) {
        this.cli = cli;
        // An archive is the CLI's to unpack, and it reports one that it cannot.
        this.asked = pluginDirs
            .filter((entry) => !(0,json_file/* isFile */.fo)(entry))
            .flatMap((entry) => pluginsIn(entry).map((folder) => ({ folder, isNamed: folder.root === new PluginFolder(entry).root })));
    }
    /** One at a time: each writes the same settings file. */
    async install({ inputs, directory }, log) {
        for (const source of inputs.plugin_marketplaces) {
            log(`Adding marketplace ${source}`);
            const cause = await addMarketplace(this.cli, source, directory);
            if (cause)
                this.installFaults.push({ plugin: source, kind: 'marketplace', cause });
        }
        for (const plugin of inputs.plugins) {
            log(`Installing plugin ${plugin}`);
            const cause = await installPlugin(this.cli, plugin);
            if (cause)
                this.installFaults.push({ plugin, kind: 'install', cause });
        }
    }
    startValidating() {
        for (const { folder } of this.asked)
            if ((0,external_node_fs_.existsSync)(folder.root))
                void this.validate(folder);
    }
    abandon() {
        this.limit.clearQueue();
    }
    async finish(survey) {
        const { init, config } = survey;
        const loaded = (init.plugins ?? []).flatMap(({ name, id, path }) => path ? [{ name, id, folder: new PluginFolder(path) }] : []);
        const roots = new Set(loaded.map(({ folder }) => folder.root));
        const missing = this.asked.filter(({ folder, isNamed }) => !roots.has(folder.root) && !isOff(folder, isNamed, survey));
        const examined = [
            ...loaded,
            ...missing.map(({ folder }) => ({ name: folder.name, id: `${folder.name}@inline`, folder })),
        ];
        const [listed, ...reports] = await Promise.all([
            config.inputs.plugins.length > 0 || loaded.some(({ id }) => !id?.endsWith('@inline'))
                ? installedPluginErrors(this.cli)
                : [],
            ...examined.map(async (plugin) => {
                const remarks = (0,external_node_fs_.existsSync)(plugin.folder.root) ? await this.validate(plugin.folder) : [];
                const { flaws, scripts } = await readComponents(plugin, init.skills ?? []);
                return { remarks, scripts, faults: componentFaults(plugin, remarks ?? [], flaws, survey.debug) };
            }),
        ]);
        const faults = [
            ...this.installFaults,
            ...this.folderFaults(missing),
            ...reports.flatMap((report) => report.faults),
        ];
        const errors = [
            ...init.pluginErrors,
            ...listed.map(({ id, message }) => ({ plugin: id, message })),
        ];
        faults.push(...faultsFromErrors(errors, examined, faults));
        faults.push(...unexplained(missing, faults), ...notInstalled(survey, faults));
        return {
            loaded,
            faults,
            scripts: reports.flatMap((report) => report.scripts),
            wasValidated: reports.every((report) => report.remarks),
        };
    }
    validate({ root, manifest }) {
        // Given a folder that is a marketplace too, the validator would read that manifest instead.
        const validation = this.validations.get(root) ?? this.limit(() => validatePlugin(this.cli, manifest?.file ?? root));
        this.validations.set(root, validation);
        return validation;
    }
    folderFaults(missing) {
        return this.asked.flatMap((asked) => {
            const { folder, isNamed } = asked;
            const plugin = folder.root;
            if (!(0,external_node_fs_.existsSync)(folder.root))
                return [{ plugin, kind: 'no-folder' }];
            if (folder.manifest)
                return [];
            if (!isNamed)
                return missing.includes(asked) ? [{ plugin, kind: 'no-manifest' }] : [];
            return folder.hasComponents ? [] : [{ plugin, kind: 'empty' }];
        });
    }
}
function isDisabledByUser(id, { probe }) {
    return (0,plain_json/* entriesOf */.Mc)(probe.settings?.effective.enabledPlugins).some(([key, isOn]) => key === id && isOn === false);
}
function isOff(folder, isNamed, survey) {
    return (isDisabledByUser(`${folder.name}@inline`, survey) || (!isNamed && folder.fields.defaultEnabled === false));
}
function isExplained(names, faults) {
    return faults.some(({ plugin, kind }) => kind !== 'advice' && names.includes(plugin));
}
function unexplained(missing, faults) {
    return missing.flatMap(({ folder }) => {
        if (isExplained([folder.name, folder.root], faults))
            return [];
        const kind = folder.fields.defaultEnabled === false ? 'off-by-default' : 'absent';
        return { plugin: folder.name, kind, at: folder.manifest?.placeOf(['defaultEnabled']) };
    });
}
/** Plugins that `plugins` or `enabledPlugins` names, and that are not there. */
function notInstalled(survey, faults) {
    const { init, config, probe, launch } = survey;
    if (launch.args.rest.includes('--safe-mode'))
        return [];
    const enabled = (0,plain_json/* entriesOf */.Mc)(probe.settings?.effective.enabledPlugins).flatMap(([id, isOn]) => isOn ? [id] : []);
    const wanted = new Set([...enabled, ...config.inputs.plugins.filter((id) => id.includes('@'))]);
    return [...wanted].flatMap((id) => {
        const [name = id, marketplace] = id.split('@');
        // A folder of the same name stands in for an installed plugin.
        const isLoaded = init.plugins?.some((plugin) => plugin.id === id || plugin.id === `${name}@inline`);
        if (isLoaded ||
            marketplace === 'builtin' ||
            isDisabledByUser(id, survey) ||
            isExplained([id, name], faults))
            return [];
        const places = settingsFiles(survey).flatMap(({ document, kept }) => (0,plain_json/* entriesOf */.Mc)(kept.enabledPlugins).some(([key]) => key === id)
            ? (document.placeOf(['enabledPlugins', id]) ?? [])
            : []);
        return {
            plugin: id,
            kind: config.inputs.plugins.includes(id) ? 'absent' : 'not-installed',
            at: places.at(-1),
        };
    });
}

// EXTERNAL MODULE: ./src/stream/fold.ts + 1 modules
var fold = __webpack_require__(49116);
;// CONCATENATED MODULE: ./src/sources/start-failure.ts

/** Why the CLI never answered the load probe. */
function startFailure(executable, exit, probeResult) {
    if (exit.startError) {
        return {
            title: `Claude Code cannot be started from ${(0,phrases/* code */.aY)(executable)}`,
            cause: exit.startError,
            fix: 'Point `path_to_claude_code_executable` at an executable file, or leave it out to have one installed.',
        };
    }
    if (probeResult?.turns) {
        return {
            title: 'This Claude Code is too old to check load health without a model call',
            fix: 'Use the default `claude_version`.',
        };
    }
    const silence = exit.signal
        ? `it was killed by ${exit.signal}`
        : `it exited with code ${exit.code} and said nothing`;
    return {
        title: 'Claude Code refused to start',
        cause: probeResult?.text || exit.stderr || silence,
        fix: 'Correct what the message names, most often a flag in `claude_args`; `claude --help` lists them.',
    };
}

;// CONCATENATED MODULE: ./src/sources/live.ts






















/** Starts the CLI, checks load health, and only then releases the prompt. */
async function liveSource(context, launch) {
    const step = new LiveStep(context, launch);
    try {
        await step.execute();
    }
    finally {
        step.cleanUp();
    }
}
class LiveStep {
    context;
    launch;
    home;
    fold = new fold/* Fold */.a((0,stream_run/* newRun */.uH)());
    audit;
    identity;
    constructor(context, launch) {
        this.context = context;
        this.launch = launch;
        this.home = new home/* Home */.w(context.host.privateFolder, context.host.sessionsFolder);
        context.evidence.runs.push(this.fold.run);
        context.evidence.credentialsOrigin = launch.credentials?.origin;
    }
    async execute() {
        const { config, halted, redactor, host } = this.context;
        redactor.add(this.launch.settings.flatMap(({ value }) => (0,secrets/* secretsOfEntry */.vD)(value, host.env)));
        this.learnSecrets(configuredServers(this.launch, config.directory));
        const prepared = await (0,waiting/* unlessAborted */.W)(halted, this.prepare());
        if (prepared)
            await this.converse(prepared.cli, prepared.audit);
        else
            this.fold.run.stop = halted.reason;
    }
    cleanUp() {
        this.fold.run.wasPromptSent ??= false;
        this.audit?.abandon();
        this.identity?.stopRenewing();
        (0,home/* clearHome */.b)(this.home.folder);
    }
    learnSecrets(servers) {
        this.context.redactor.add(servers.flatMap(({ entry }) => (0,secrets/* secretsOfEntry */.vD)(entry, this.context.host.env)));
    }
    baseEnvironment() {
        return {
            ...withoutRunnerPowers(this.context.host.env),
            [platform/* MARKER_VARIABLE */.a0]: external_node_path_default().basename(this.home.folder),
            CLAUDE_CONFIG_DIR: this.home.configFolder,
            DISABLE_AUTOUPDATER: '1',
        };
    }
    async prepare() {
        const { config, host, sink, redactor } = this.context;
        const { anthropic_api_key: key, claude_code_oauth_token: token } = config.inputs;
        const env = withoutModelAccess(this.baseEnvironment(), [key, token]);
        const cli = { executable: await this.findExecutable(env), cwd: this.home.folder, env };
        const audit = (this.audit = new PluginAudit(cli, this.launch.pluginDirs));
        await audit.install(config, sink.log);
        const audience = this.launch.credentials?.oidcAudience;
        if (audience) {
            const fetchToken = async () => {
                if (!host.fetchIdentityToken)
                    throw new Error('only GitHub Actions issues one');
                const fresh = await host.fetchIdentityToken(audience);
                redactor.add([fresh]);
                return fresh;
            };
            this.identity = await keepIdentityToken(fetchToken, this.home, sink.log);
        }
        return { cli, audit };
    }
    async findExecutable(env) {
        const { config, host, sink } = this.context;
        const given = config.inputs.path_to_claude_code_executable;
        if (given)
            return /[\\/]/.test(given) ? external_node_path_default().resolve(config.directory, given) : given;
        const { installCli } = await __webpack_require__.e(/* import() */ 153).then(__webpack_require__.bind(__webpack_require__, 84153));
        return installCli({
            version: config.inputs.claude_version,
            toolCache: host.toolCache,
            env,
            log: sink.log,
        });
    }
    async converse(cli, audit) {
        const { config, evidence, halted, sink } = this.context;
        const { fold, launch } = this;
        const { run } = fold;
        const { argv, debugFile } = invocationFor(launch, config.policy.maxCostUsd, config.directory, this.home);
        const identity = this.identity && { ANTHROPIC_IDENTITY_TOKEN_FILE: this.identity.file };
        const env = launch.credentials
            ? { ...this.baseEnvironment(), ...launch.credentials.variables, ...identity }
            : cli.env;
        const abandon = (error) => {
            evidence.problems.push(...(0,problem/* problemsOf */.GW)(error));
            void supervisor.stop('fault');
        };
        run.startedAt = Date.now();
        const session = new Session({ executable: cli.executable, cwd: config.directory, env }, argv, {
            onLine(line, event) {
                event.at = Date.now();
                sink.add(line, event, fold.add(event) ? run : undefined);
            },
            onPause() {
                sink.flush();
                supervisor.review();
            },
            onError: abandon,
        });
        const supervisor = new Supervisor(session, fold, () => (0,limits/* crossedLimit */.T1)(run, config.policy));
        halted.addEventListener('abort', () => void supervisor.stop(halted.reason));
        audit.startValidating();
        const probe = await probeLoad(session, launch.prompt ? config.policy.outputSchema?.forModel : undefined, env.MCP_TIMEOUT);
        const isStarted = run.init !== undefined && probe.result?.ending === 'success' && !probe.result.turns;
        if (isStarted)
            await (0,waiting/* unlessAborted */.W)(halted, this.inspect(cli, audit, probe, debugFile)).catch(abandon);
        const isHealthy = evidence.load !== undefined && !run.stop && (0,judge/* judgeLoad */.wl)(evidence).conclusion === 'success';
        // A CLI that took the probe for a prompt has spent something.
        run.wasPromptSent = (isHealthy && launch.prompt !== undefined) || run.hasModelSpoken;
        if (isHealthy && launch.prompt)
            this.release(session, launch.prompt, probe);
        else
            supervisor.dismiss();
        this.record(await session.ended, isStarted, probe, cli);
    }
    async inspect(cli, audit, probe, debugFile) {
        const { config, evidence, host } = this.context;
        const { init } = this.fold.run;
        if (!init)
            return;
        const fromSettings = Object.fromEntries((0,plain_json/* entriesOf */.Mc)(probe.settings?.effective.env));
        const env = { ...host.env, ...this.launch.credentials?.variables, ...fromSettings };
        const survey = { config, launch: this.launch, env, cli, init, probe, debug: DebugLog.read(debugFile) };
        const load = await inspectLoad(survey, audit, (servers) => this.learnSecrets(servers));
        // The CLI drops a schema that it cannot use without a word.
        if (this.launch.prompt &&
            config.policy.outputSchema &&
            init.tools &&
            !init.tools.includes('StructuredOutput')) {
            throw new problem/* SetupError */.w3({
                title: 'Claude Code did not take `json_schema`',
                fix: 'Do not disallow the `StructuredOutput` tool, and use the default `claude_version`.',
            });
        }
        evidence.load = load;
    }
    release(session, prompt, { usage, result }) {
        const { run } = this.fold;
        run.usageBefore = usage ?? result?.usage;
        this.context.sink.log('Load health passed; sending the prompt');
        session.sendPrompt(prompt);
    }
    record(exit, isStarted, probe, cli) {
        const { run } = this.fold;
        run.exit = exit;
        run.lastEventAt = Date.now();
        // Nobody took a last reading, so a request may have been paid for unseen.
        if (run.wasPromptSent && !run.stop && !(0,stream_run/* isAnswered */.Qy)(run))
            run.hasUncountedSpend = true;
        const wasStoppedByUs = run.stop !== undefined && run.stop !== 'lingering';
        if (!isStarted && !wasStoppedByUs)
            throw new problem/* SetupError */.w3(startFailure(cli.executable, exit, probe.result));
    }
}

;// CONCATENATED MODULE: ./src/pipeline.ts
// inputs → Config → source → Run → gates → Report. Publishing is the caller's.







function filesIn(folder) {
    return {
        stream: external_node_path_default().join(folder, 'stream.jsonl'),
        execution: external_node_path_default().join(folder, 'execution.json'),
        report: external_node_path_default().join(folder, 'report.json'),
    };
}
/** Gives a report on every outcome. */
async function runPipeline({ config, host, redactor, outputFolder, origin, source, }) {
    const { inputs, launch, policy, workspace } = config;
    const startedAt = Date.now();
    const evidence = { policy, problems: [...config.problems], runs: [] };
    const notes = launch?.projectNote ? [launch.projectNote] : [];
    const files = outputFolder === undefined ? undefined : filesIn(outputFolder);
    if (outputFolder !== undefined)
        (0,external_node_fs_.mkdirSync)(outputFolder, { recursive: true });
    const sink = openSink(host, redactor, {
        transcript: files && { streamFile: files.stream, executionFile: files.execution, isForeign: !launch },
        showsProgress: launch !== undefined || inputs.stream_file.includes('-'),
        showsFullOutput: inputs.show_full_output,
    });
    const halt = new AbortController();
    const deadline = source
        ? undefined
        : setTimeout(() => halt.abort('deadline'), policy.timeoutMinutes * 60_000);
    host.cancelled.addEventListener('abort', () => halt.abort('cancelled'));
    if (host.cancelled.aborted)
        halt.abort('cancelled');
    try {
        notes.forEach(sink.log);
        if (evidence.problems.length === 0)
            await (source ?? modeSource)({ config, host, redactor, sink, evidence, halted: halt.signal });
    }
    catch (error) {
        evidence.problems.push(...(0,problem/* problemsOf */.GW)(error));
    }
    finally {
        clearTimeout(deadline);
        sink.close();
    }
    const elapsedMs = launch ? Date.now() - startedAt : undefined;
    const report = (0,build/* buildReport */.F)(evidence, (0,judge/* judge */.S4)(evidence), { workspace, redactor, notes, origin, elapsedMs });
    if (files)
        (0,external_node_fs_.writeFileSync)(files.report, `${JSON.stringify(report, null, 2)}\n`);
    return report;
}
async function modeSource(context) {
    const { launch } = context.config;
    if (launch)
        return liveSource(context, launch);
    const { replaySource } = await Promise.all(/* import() */[__webpack_require__.e(402), __webpack_require__.e(382), __webpack_require__.e(966)]).then(__webpack_require__.bind(__webpack_require__, 33966));
    return replaySource(context);
}


/***/ }),

/***/ 3802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 2480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cc: () => (/* binding */ maybeNumber),
/* harmony export */   no: () => (/* binding */ maybe),
/* harmony export */   oX: () => (/* binding */ maybeText),
/* harmony export */   qK: () => (/* binding */ nestsTooDeep),
/* harmony export */   rn: () => (/* binding */ maybeFlag),
/* harmony export */   x9: () => (/* binding */ parseOrUndefined)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38816);

/** Real documents stay under 30 levels; recursive code overflows the stack at some thousands. */
const MAX_NESTING = 200;
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function entriesOf(value) {
    return isObject(value) ? Object.entries(value) : [];
}
function parseOrUndefined(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function nestsTooDeep(value, levels = MAX_NESTING) {
    if (typeof value !== 'object' || value === null)
        return false;
    return levels === 0 || Object.values(value).some((child) => nestsTooDeep(child, levels - 1));
}
/** A field that another version of the CLI may lack or type differently. */
function maybe(type) {
    return type.optional().catch(undefined);
}
const maybeText = maybe(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const maybeNumber = maybe(zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig());
const maybeFlag = maybe(zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY());
/** A list in which an entry of unknown shape does not hide its neighbours. */
function listOf(type) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(maybe(type))
        .catch([])
        .transform((items) => items.filter((item) => item !== undefined));
}


/***/ }),

/***/ 1926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** Amounts under ten cents keep three decimals, and more where three would read as nothing. */
function dollars(amount) {
    if (amount === 0 || amount >= 0.1)
        return `$${amount.toFixed(2)}`;
    return amount >= 0.0005 ? `$${amount.toFixed(3)}` : `$${Number(amount.toFixed(6))}`;
}
function duration(ms) {
    if (ms < 9950)
        return `${Number((ms / 1000).toFixed(1))} s`;
    const seconds = Math.round(ms / 1000);
    if (seconds < 60)
        return `${seconds} s`;
    const minutes = Math.floor(seconds / 60);
    return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function count(amount, one, many = `${one}s`) {
    return `${amount} ${amount === 1 ? one : many}`;
}
/** Marks a name as code. Messages are plain text in which only backticks carry meaning. */
function code(name) {
    return `\`${name.replaceAll('`', "'")}\``;
}
function clip(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function someOf(names, most = 5) {
    const rest = names.length > most ? ` and ${names.length - most} more` : '';
    return names.slice(0, most).join(', ') + rest;
}
/** A sentence with a leading space, or nothing when no candidate is close. */
function didYouMean(typed, candidates) {
    const [best] = candidates
        .map((name) => ({ name, edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed.toLowerCase(), name.toLowerCase()) }))
        .sort((a, b) => a.edits - b.edits);
    return best && best.edits <= Math.max(2, typed.length / 5) ? ` Did you mean ${code(best.name)}?` : '';
}


/***/ }),

/***/ 80979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   w3: () => (/* binding */ SetupError)
/* harmony export */ });
/** Thrown where a step cannot start. The pipeline turns it into findings of the `setup` gate. */
class SetupError extends Error {
    problems;
    constructor(...problems) {
        super(problems.map((problem) => problem.title).join('; '));
        this.problems = problems;
    }
}
function reasonOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function problemsOf(error) {
    if (error instanceof SetupError)
        return error.problems;
    return [
        {
            title: 'headless-gate could not go on',
            cause: reasonOf(error),
            fix: 'If the cause is not on this machine (a full disk, a missing folder), report it with `report.json`.',
        },
    ];
}


/***/ }),

/***/ 39236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ cancellation),
/* harmony export */   q: () => (/* binding */ exitAfterOutput)
/* harmony export */ });
/** Fires when the runner cancels the step or a person presses Ctrl-C. */
function cancellation() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'])
        process.on(name, () => controller.abort());
    return controller.signal;
}
/** Ends the process despite abandoned requests, but not before a pipe has taken all output. */
async function exitAfterOutput(code) {
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write('', resolve))));
    process.exit(code);
}


/***/ }),

/***/ 85019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bx: () => (/* binding */ PINNED_CLI_VERSION),
/* harmony export */   tF: () => (/* binding */ GATES_PAGE)
/* harmony export */ });
/* unused harmony exports VERSION, REPOSITORY */
const VERSION = '1.0.0';
/** The Claude Code release that the tests run against. */
const PINNED_CLI_VERSION = '2.1.358';
const REPOSITORY = 'OWNER/headless-gate';
const GATES_PAGE = `https://github.com/${REPOSITORY}/blob/v1/docs/gates.md`;


/***/ }),

/***/ 39559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ unlessAborted),
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/** The promise's value, or undefined once `ms` have passed. The work itself is not stopped. */
async function within(ms, work) {
    let timer;
    const expiry = new Promise((resolve) => (timer = setTimeout(resolve, ms, undefined)));
    try {
        return await Promise.race([work, expiry]);
    }
    finally {
        clearTimeout(timer);
    }
}
/** The promise's value, or undefined once the signal fires. The work itself is not stopped. */
function unlessAborted(signal, work) {
    const aborted = new Promise((resolve) => {
        if (signal.aborted)
            resolve(undefined);
        signal.addEventListener('abort', () => resolve(undefined), { once: true });
    });
    return Promise.race([work, aborted]);
}


/***/ }),

/***/ 53209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/plain/json.ts
var json = __webpack_require__(2480);
;// CONCATENATED MODULE: ./src/redact/forms.ts
const SHORTEST_PART = 6;
function jsonEscaped(text) {
    return JSON.stringify(text).slice(1, -1);
}
/** Every spelling in which we look for a secret. A multi-line secret is also caught line by line. */
function formsOf(secret) {
    const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
    const parts = lines.length > 1 ? lines.filter((line) => line.length >= SHORTEST_PART) : lines;
    return [...new Set([...parts, lines.join('')])].filter(Boolean).flatMap((part) => {
        const escaped = jsonEscaped(part);
        const ascii = escaped.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
        const inUrl = encodeURIComponent(Buffer.from(part).toString());
        return [part, escaped, jsonEscaped(escaped), ascii, inUrl, ...base64Forms(part)];
    });
}
/** At each of the three alignments, the characters that depend on the secret alone. */
function base64Forms(secret) {
    return [0, 1, 2].flatMap((shift) => {
        const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(secret)]);
        const [start, end] = [Math.ceil((shift * 8) / 6), Math.floor((bytes.length * 8) / 6)];
        const encodings = end - start < SHORTEST_PART ? [] : ['base64', 'base64url'];
        return encodings.map((encoding) => bytes.toString(encoding).slice(start, end));
    });
}

;// CONCATENATED MODULE: ./src/redact/sieve.ts
const GRAM = 4;
/**
 * Says in one pass whether bytes hold any of many needles. Every needle is at least `stride + 3` bytes long,
 * so it covers one of the four-byte groups that start `stride` apart, and only those groups are read.
 */
class Sieve {
    stride;
    isKnownHash = new Uint8Array(1 << 16);
    candidates = new Map();
    tooShort;
    constructor(needles) {
        this.tooShort = needles.filter((needle) => needle.length < GRAM);
        const long = needles.filter((needle) => needle.length >= GRAM);
        this.stride = long.reduce((shortest, needle) => Math.min(shortest, needle.length), 64) - GRAM + 1;
        for (const needle of long) {
            for (let offset = 0; offset < this.stride; offset++) {
                const gram = needle.readInt32LE(offset);
                this.isKnownHash[hash(gram)] = 1;
                this.candidates.set(gram, [...(this.candidates.get(gram) ?? []), { needle, offset }]);
            }
        }
    }
    matches(bytes) {
        const { stride, isKnownHash } = this;
        const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
        for (let at = 0, last = bytes.length - GRAM; at <= last; at += stride) {
            const gram = view.getInt32(at, true);
            if (isKnownHash[hash(gram)] === 1 && this.confirms(bytes, at, gram))
                return true;
        }
        return this.tooShort.some((needle) => bytes.includes(needle));
    }
    confirms(bytes, at, gram) {
        return (this.candidates.get(gram) ?? []).some(({ needle, offset }) => at >= offset && needle.equals(bytes.subarray(at - offset, at - offset + needle.length)));
    }
}
function hash(gram) {
    return Math.imul(gram, 0x9e3779b1) >>> 16;
}

;// CONCATENATED MODULE: ./src/redact/redactor.ts




const MASK = '***';
class Redactor {
    secrets = new Set();
    forms = [];
    sieve = new Sieve([]);
    onSecret;
    constructor(secrets) {
        this.add(secrets);
    }
    /** Reports each secret, known now or learnt later. */
    watch(onSecret) {
        this.onSecret = onSecret;
        for (const secret of this.secrets)
            onSecret(secret);
    }
    add(secrets) {
        const fresh = [...new Set(secrets)].filter((secret) => secret && !this.secrets.has(secret));
        if (fresh.length === 0)
            return;
        for (const secret of fresh) {
            this.secrets.add(secret);
            this.onSecret?.(secret);
        }
        this.forms = [...new Set([...this.forms, ...fresh.flatMap(formsOf)])];
        this.sieve = new Sieve([...new Set(this.forms.flatMap(telltales))].map((text) => Buffer.from(text)));
    }
    /** How many characters one secret can span, line breaks included. */
    get reach() {
        return this.forms.reduce((longest, form) => Math.max(longest, form.length), 0) * 2;
    }
    text(text) {
        return this.pieces([text]).join('');
    }
    /** Redacts pieces as the one text that they spell, and keeps them apart. */
    pieces(pieces) {
        const whole = pieces.join('');
        const ranges = this.find(whole);
        if (ranges.length === 0)
            return pieces;
        let [at, end, next] = [0, 0, 0];
        return pieces.map((piece) => {
            let kept = '';
            end += piece.length;
            for (let range; (range = ranges[next]) && range[0] < end; next++) {
                kept += whole.slice(at, range[0]) + MASK;
                at = range[1];
            }
            kept += whole.slice(at, end);
            at = Math.max(at, end);
            return kept;
        });
    }
    value(value) {
        if (typeof value === 'string')
            return this.text(value);
        if (typeof value === 'number')
            return (this.secrets.has(String(value)) ? MASK : value);
        if (Array.isArray(value))
            return value.map((item) => this.value(item));
        if (!(0,json/* isObject */.Gv)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.text(key), this.value(item)]));
    }
    /** A quick test, exact for text escaped as `JSON.stringify` does it. */
    mayHoldSecret(line) {
        return this.sieve.matches(line);
    }
    /** Rewrites only the tokens that hold a secret, so the line stays valid and otherwise as it was. */
    json(json) {
        const scanner = (0,main.createScanner)(json, true);
        let [result, copied] = ['', 0];
        for (scanner.scan(); scanner.getTokenLength() > 0; scanner.scan()) {
            const [start, token] = [scanner.getTokenOffset(), scanner.getTokenValue()];
            const isSecretNumber = /[\d-]/.test(json.charAt(start)) && this.secrets.has(token);
            const redacted = json[start] === '"' || isSecretNumber ? this.text(token) : token;
            if (redacted === token)
                continue;
            result += json.slice(copied, start) + JSON.stringify(redacted);
            copied = start + scanner.getTokenLength();
        }
        return result + json.slice(copied);
    }
    /** Looks past line breaks, because `base64` wraps its output. The ranges are sorted and apart. */
    find(text) {
        const unwrapped = text.replace(/[\r\n]/g, '');
        const found = [];
        for (const form of this.forms) {
            for (let at = unwrapped.indexOf(form); at !== -1; at = unwrapped.indexOf(form, at + form.length)) {
                found.push([at, at + form.length]);
            }
        }
        let [position, seen] = [-1, -1];
        const inText = (index) => {
            while (seen < index)
                if (!'\r\n'.includes(text.charAt(++position)))
                    seen++;
            return position;
        };
        return merged(found).map(([start, end]) => [inText(start), inText(end - 1) + 1]);
    }
}
/** Both halves of a form's tail: a line break spoils at most one of them. */
function telltales(form) {
    const tail = [...form].slice(-24);
    const middle = tail.length >> 1;
    const parts = tail.length < 12 ? [tail] : [tail.slice(0, middle), tail.slice(middle)];
    return parts.map((part) => part.join('')).flatMap((part) => [part, jsonEscaped(part)]);
}
function merged(ranges) {
    const result = [];
    for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
        const last = result.at(-1);
        if (last && start < last[1])
            last[1] = Math.max(last[1], end);
        else
            result.push([start, end]);
    }
    return result;
}


/***/ }),

/***/ 19136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ logLine),
/* harmony export */   U: () => (/* binding */ inertText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
// The one place where untrusted text is made safe for a log.

/** Keeps line breaks. A runner reads `##[command]` anywhere in a line, and a terminal obeys control characters. */
function inertText(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
        .replace(/##(?=(vso)?\[)/gi, '## ');
}
/** One line, which cannot start a workflow command. */
function logLine(text) {
    return inertText(text)
        .replace(/\n\s*/g, ' ')
        .replace(/^(\s*):(?=:)/, '$1\\:');
}


/***/ }),

/***/ 95066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ buildReport),
/* harmony export */   Z: () => (/* binding */ annotationPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66436);
/* harmony import */ var _plain_groups_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3802);
/* harmony import */ var _plain_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1926);
/* harmony import */ var _stream_structured_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52787);
/* harmony import */ var _stream_totals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92957);






const RESULT_CHARACTERS = 100_000;
const CAUSE_CHARACTERS = 2000;
/** Every text is redacted here, and only then cut: half a secret would be missed. */
function buildReport(evidence, verdict, setting) {
    const { policy, runs, problems } = evidence;
    const { redactor } = setting;
    const isLive = policy.mode !== 'replay';
    const last = runs.at(-1);
    const only = runs.length === 1 ? last : undefined;
    const spend = (0,_stream_totals_js__WEBPACK_IMPORTED_MODULE_4__/* .spendOf */ .Ii)(runs);
    const isUnstarted = isLive && runs.length === 0;
    const showsRetries = isUnstarted || runs.some((run) => isLive || run.init || run.retries.length > 0);
    const answer = last?.results.findLast(({ text }) => text)?.text;
    return {
        version: 1,
        mode: policy.mode,
        conclusion: verdict.conclusion,
        gates: verdict.gates.map(({ id, title, status, note, findings }) => ({
            id,
            title,
            status,
            reason: redactor.text(note),
            findings: findings.map((finding) => reportFinding(finding, evidence, setting)),
        })),
        total_cost_usd: isUnstarted ? 0 : (spend.costUsd ?? null),
        cost_is_partial: spend.isPartial || (!isLive && problems.length > 0),
        max_cost_usd: policy.maxCostUsd ?? null,
        prompt_sent: !isUnstarted && (runs.length === 0 || runs.some((run) => run.wasPromptSent !== false)),
        num_turns: isUnstarted ? 0 : ((0,_stream_totals_js__WEBPACK_IMPORTED_MODULE_4__/* .turnsOf */ .oA)(runs) ?? null),
        retries: showsRetries ? (0,_stream_totals_js__WEBPACK_IMPORTED_MODULE_4__/* .retriesOf */ .Ko)(runs).length : null,
        duration_ms: setting.elapsedMs ?? (0,_stream_totals_js__WEBPACK_IMPORTED_MODULE_4__/* .durationOf */ .cf)(runs) ?? null,
        session_id: last?.sessionId && (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(redactor.text(last.sessionId), 200),
        claude_version: redactor.value(only?.init?.cliVersion),
        notes: setting.notes,
        models: Object.entries(spend.models).map(([name, usage]) => ({
            name: redactor.text(name),
            cost_usd: usage.costUsd ?? null,
            input_tokens: usage.input ?? null,
            output_tokens: usage.output ?? null,
            cache_read_tokens: usage.cacheRead ?? null,
            cache_write_tokens: usage.cacheWrite ?? null,
            has_unknown_price: usage.hasUnknownPrice ?? false,
        })),
        loaded: only && reportLoaded(only, evidence, redactor),
        tasks: only ? reportTasks(only, redactor) : [],
        retry_waits: (only?.retries ?? []).flatMap(({ at, waitMs }) => at && waitMs && only?.startedAt ? [{ start_ms: at - only.startedAt, duration_ms: waitMs }] : []),
        streams: reportStreams(runs, verdict, redactor),
        result: answer && cutResult(redactor.text(answer)),
        structured_output: redactor.value((0,_stream_structured_output_js__WEBPACK_IMPORTED_MODULE_3__/* .structuredOutputOf */ .i)(last, policy.outputSchema?.isWrapped)),
        origin: setting.origin,
    };
}
function cutResult(text) {
    return text.length > RESULT_CHARACTERS
        ? `${(0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, RESULT_CHARACTERS)}\n[cut: the whole result is in stream.jsonl]`
        : text;
}
function reportFinding({ level, at, runs, ...words }, evidence, { workspace, redactor }) {
    const inside = node_path__WEBPACK_IMPORTED_MODULE_0___default().join(workspace, (node_path__WEBPACK_IMPORTED_MODULE_0___default().sep));
    const clean = (text, length) => {
        const redacted = redactor.text(text);
        return (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(inside.length > 1 ? redacted.replaceAll(inside, '') : redacted, length);
    };
    const title = clean(words.title, 200);
    const file = at && annotationPath(workspace, at.file);
    const hasSeveralStreams = evidence.runs.at(0)?.stream !== evidence.runs.at(-1)?.stream;
    return {
        level,
        title,
        message: words.cause ? `${title}: ${clean(words.cause, CAUSE_CHARACTERS)}` : title,
        fix: clean(words.fix, 1000),
        file: file && redactor.text(file),
        line: file ? at.line : undefined,
        streams: hasSeveralStreams && runs
            ? [...new Set(runs.map((run) => redactor.text(run.stream ?? '')))]
            : undefined,
    };
}
/** GitHub places an annotation by a path from the workspace, with forward slashes on every system. */
function annotationPath(workspace, file, paths = (node_path__WEBPACK_IMPORTED_MODULE_0___default())) {
    const relative = paths.relative(workspace, file);
    const isOutside = relative.split(paths.sep)[0] === '..' || paths.isAbsolute(relative);
    return (isOutside ? file : relative).replaceAll(paths.sep, '/');
}
function reportLoaded({ init }, { load }, redactor) {
    if (!init)
        return undefined;
    const servers = load?.servers ?? init.servers ?? [];
    const names = (list = []) => list.map((name) => redactor.text(name));
    return {
        plugins: (init.plugins ?? []).map(({ name, version }) => ({
            name: redactor.text(name),
            version: redactor.value(version),
        })),
        mcp_servers: servers.map((server) => ({
            name: redactor.text(server.name),
            status: redactor.text(server.status),
            tools: load?.servers.find(({ name }) => name === server.name)?.toolCount ?? null,
        })),
        // The tool exists only because a schema was given.
        tools: names(init.tools).filter((tool) => tool !== 'StructuredOutput'),
        skills: names(init.skills),
    };
}
function reportTasks(run, redactor) {
    const children = (0,_plain_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)([...run.tasks.values()].filter((task) => task.isListed), (task) => task.parent);
    const rows = [];
    const pending = (children.get(undefined) ?? []).map((task) => ({ task, depth: 0 })).reverse();
    for (let next; (next = pending.pop());) {
        const { task, depth } = next;
        const end = task.endedAt ?? (task.outcome ? undefined : run.lastEventAt);
        rows.push({
            kind: task.kind,
            description: (0,_plain_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(redactor.text(task.description), 200),
            depth,
            tool_calls: task.toolCalls,
            start_ms: task.startedAt && run.startedAt ? task.startedAt - run.startedAt : null,
            duration_ms: task.startedAt && end ? Math.max(0, end - task.startedAt) : null,
            outcome: task.outcome ?? 'unfinished',
        });
        for (const child of (children.get(task) ?? []).toReversed())
            pending.push({ task: child, depth: depth + 1 });
    }
    return rows;
}
function reportStreams(runs, verdict, redactor) {
    const byStream = (0,_plain_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(runs.filter((run) => run.stream), (run) => run.stream ?? '');
    return [...byStream].map(([file, own]) => {
        const failed = verdict.gates.filter((gate) => own.some((run) => (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .failsFor */ .d0)(gate, run))).map(({ id }) => id);
        return {
            file: redactor.text(file),
            conclusion: failed.length > 0 ? 'failure' : 'success',
            failed_gates: failed,
            total_cost_usd: (0,_stream_totals_js__WEBPACK_IMPORTED_MODULE_4__/* .spendOf */ .Ii)(own).costUsd ?? null,
            num_turns: (0,_stream_totals_js__WEBPACK_IMPORTED_MODULE_4__/* .turnsOf */ .oA)(own) ?? null,
        };
    });
}


/***/ }),

/***/ 88028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sz: () => (/* binding */ decodeResult),
/* harmony export */   jn: () => (/* binding */ decodeToolCall),
/* harmony export */   rB: () => (/* binding */ decodeUsageResponse)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38816);
/* harmony import */ var _plain_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2480);
/* harmony import */ var _plain_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80979);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66119);




const SUBJECT_FIELDS = [
    'command',
    'file_path',
    'notebook_path',
    'url',
    'pattern',
    'query',
    'skill',
    'description',
];
const ENDINGS = new Map([
    ['error_max_turns', 'turn-limit'],
    ['max_turns', 'turn-limit'],
    ['error_max_budget_usd', 'budget'],
    ['budget_exhausted', 'budget'],
    ['error_max_structured_output_retries', 'output'],
    ['structured_output_retry_exhausted', 'output'],
    ['aborted_streaming', 'interrupted'],
    ['aborted_tools', 'interrupted'],
    ['api_error', 'api'],
    ['prompt_too_long', 'error'],
    ['tool_deferred', 'error'],
    ['hook_stopped', 'hook'],
    ['stop_hook_prevented', 'hook'],
]);
const amount = (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative());
const modelUsage = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    costUSD: amount,
    inputTokens: amount,
    outputTokens: amount,
    cacheReadInputTokens: amount,
    cacheCreationInputTokens: amount,
    costBasis: _plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybeText */ .oX,
})
    .transform((wire) => ({
    costUsd: wire.costUSD,
    input: wire.inputTokens,
    output: wire.outputTokens,
    cacheRead: wire.cacheReadInputTokens,
    cacheWrite: wire.cacheCreationInputTokens,
    hasUnknownPrice: wire.costBasis === 'unknown',
}));
const byModel = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), modelUsage).catch({});
const wireResult = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    subtype: _plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybeText */ .oX,
    is_error: _plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybeFlag */ .rn,
    terminal_reason: _plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybeText */ .oX,
    api_error_status: _plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybeNumber */ .cc,
    result: _plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybeText */ .oX,
    errors: (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    num_turns: amount,
    duration_ms: amount,
    total_cost_usd: amount,
    // The first 1.0 releases use these names.
    total_cost: amount,
    cost_usd: amount,
    modelUsage: byModel,
    model_usage_since_last_result: byModel,
    result_index: _plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybeNumber */ .cc,
    structured_output: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    permission_denials: (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ tool_name: _plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybeText */ .oX, tool_use_id: _plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybeText */ .oX, tool_input: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional() })),
});
const usageResponse = (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ session: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ total_cost_usd: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), model_usage: byModel }) }));
function decodeUsageResponse(response) {
    const session = usageResponse.parse(response)?.session;
    return session && { costUsd: session.total_cost_usd, models: session.model_usage };
}
function decodeResult(event) {
    const wire = wireResult.parse(event);
    if ((0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .nestsTooDeep */ .qK)(wire.structured_output)) {
        throw new _plain_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3({
            title: `The structured output is nested over the limit of ${_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NESTING */ .M1} levels`,
            fix: 'Ask for a flatter shape.',
        });
    }
    const costUsd = wire.total_cost_usd ?? wire.total_cost ?? wire.cost_usd;
    return {
        ending: endingOf(wire),
        text: wire.result ?? (wire.errors.join('\n') || undefined),
        reason: wire.terminal_reason ?? wire.subtype,
        apiStatus: wire.api_error_status,
        turns: wire.num_turns,
        durationMs: wire.duration_ms,
        usage: costUsd === undefined ? undefined : { costUsd, models: wire.modelUsage },
        usageBefore: usageBefore(wire),
        structuredOutput: wire.structured_output,
        denials: wire.permission_denials.map((each) => decodeToolCall(each.tool_use_id, each.tool_name, each.tool_input)),
    };
}
function decodeToolCall(id = '', name = 'an unnamed tool', given) {
    const input = (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(given) ? given : {};
    let startsTask = input.run_in_background === true ? 'command' : undefined;
    if (name === 'Agent' || name === 'Task')
        startsTask = 'agent';
    if (name === 'Monitor')
        startsTask = 'monitor';
    const fields = startsTask ? ['description', 'command'] : SUBJECT_FIELDS;
    const subject = fields.map((field) => input[field]).find((value) => typeof value === 'string');
    return { id, name, subject, startsTask };
}
/** Neither `subtype` nor `is_error` is a verdict alone: each can claim success while the other does not. */
function endingOf({ subtype, is_error, terminal_reason, api_error_status, result }) {
    const isError = is_error === true || (subtype === undefined ? is_error !== false : subtype !== 'success');
    const named = ENDINGS.get(subtype) ?? ENDINGS.get(terminal_reason);
    if (named && !(named === 'hook' && isError))
        return named;
    if (!isError)
        return 'success';
    const readsAsApi = /^(API Error|Invalid API key|Credit balance|Failed to authenticate)/.test(result ?? '');
    return api_error_status !== undefined || readsAsApi ? 'api' : 'error';
}
/** Only a process's first result shows it. Our probe takes index 0, so the first may have index 1. */
function usageBefore(wire) {
    const recent = wire.model_usage_since_last_result;
    if (Object.keys(recent).length === 0 || (wire.result_index ?? 0) > 1)
        return undefined;
    const models = (0,_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .subtractModels */ .lB)(wire.modelUsage, recent);
    return { costUsd: (0,_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .costOf */ .ho)(models), models };
}


/***/ }),

/***/ 27105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hj: () => (/* binding */ decodeLine),
  RB: () => (/* binding */ isBulkyToolResult),
  uL: () => (/* binding */ withDeltaText)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./src/plain/json.ts
var json = __webpack_require__(2480);
// EXTERNAL MODULE: ./src/stream/decode-result.ts
var decode_result = __webpack_require__(88028);
;// CONCATENATED MODULE: ./src/stream/decode-system.ts


const NO_REASON = 'no reason given';
// An error of unknown shape is still an error.
const loadError = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ plugin: json/* maybeText */.oX, name: json/* maybeText */.oX, type: json/* maybeText */.oX, message: json/* maybeText */.oX, path: json/* maybeText */.oX }),
    schemas/* unknown */.L5J().transform((other) => ({ message: typeof other === 'string' ? other : undefined })),
]);
const wireInit = schemas/* object */.Ikc({
    claude_code_version: json/* maybeText */.oX,
    tools: (0,json/* maybe */.no)(schemas/* array */.YOg(schemas/* string */.YjP())),
    skills: (0,json/* maybe */.no)(schemas/* array */.YOg(schemas/* string */.YjP())),
    mcp_servers: (0,json/* listOf */.c3)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), status: schemas/* string */.YjP().catch('unknown') })),
    plugins: (0,json/* listOf */.c3)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), source: json/* maybeText */.oX, path: json/* maybeText */.oX, version: json/* maybeText */.oX })),
    mcp_server_errors: (0,json/* listOf */.c3)(loadError),
    plugin_errors: (0,json/* listOf */.c3)(loadError),
});
const wireRetry = schemas/* object */.Ikc({
    error: json/* maybeText */.oX,
    error_category: json/* maybeText */.oX,
    error_status: json/* maybeNumber */.cc,
    attempt: json/* maybeNumber */.cc,
    max_retries: json/* maybeNumber */.cc,
    retry_delay_ms: (0,json/* maybe */.no)(schemas/* number */.aig().nonnegative()),
});
const wireNotice = schemas/* object */.Ikc({
    original_model: json/* maybeText */.oX,
    fallback_model: json/* maybeText */.oX,
    hook_event: json/* maybeText */.oX,
    outcome: json/* maybeText */.oX,
    exit_code: json/* maybeNumber */.cc,
    stderr: json/* maybeText */.oX,
    output: json/* maybeText */.oX,
    tag: json/* maybeText */.oX,
    hook_no_verdict: (0,json/* maybe */.no)(schemas/* object */.Ikc({ hook_event: json/* maybeText */.oX, timed_out: json/* maybeFlag */.rn })),
    tool_name: json/* maybeText */.oX,
    tool_use_id: json/* maybeText */.oX,
});
const wireTask = schemas/* object */.Ikc({
    task_id: schemas/* string */.YjP().catch(''),
    task_type: json/* maybeText */.oX,
    tool_use_id: json/* maybeText */.oX,
    description: json/* maybeText */.oX,
    is_backgrounded: json/* maybeFlag */.rn,
    ambient: json/* maybeFlag */.rn,
    status: json/* maybeText */.oX,
    summary: json/* maybeText */.oX,
    patch: (0,json/* maybe */.no)(schemas/* object */.Ikc({ status: json/* maybeText */.oX, error: json/* maybeText */.oX })),
});
const wireTasks = (0,json/* listOf */.c3)(wireTask);
function decodeSystem(wire) {
    switch (wire.subtype) {
        case 'init':
            return { kind: 'init', init: decodeInit(wire) };
        case 'api_retry':
            return decodeRetry(wire);
        case 'task_started':
        case 'task_updated':
        case 'task_notification':
            return decodeTask(wire);
        case 'background_tasks_changed': {
            const tasks = wireTasks.parse(wire.tasks).filter((task) => !task.ambient);
            return {
                kind: 'background-tasks',
                tasks: tasks.map((task) => ({ taskId: task.task_id, isAgent: isAgent(task) })),
            };
        }
        default:
            return decodeNotice(wire);
    }
}
function decodeRetry(event) {
    const wire = wireRetry.parse(event);
    const named = wire.error ?? wire.error_category ?? 'unknown';
    const cause = named === 'unknown' && wire.error_status === undefined ? 'connection error' : named.replaceAll('_', ' ');
    const { error_status: status, attempt, max_retries: maxAttempts, retry_delay_ms: waitMs } = wire;
    return { kind: 'retry', retry: { cause, status, attempt, maxAttempts, waitMs } };
}
function decodeInit(event) {
    const wire = wireInit.parse(event);
    const plugins = wire.plugins
        .filter(({ path }) => path !== 'builtin')
        .map(({ source, ...rest }) => ({ ...rest, id: source }));
    return {
        cliVersion: wire.claude_code_version,
        tools: wire.tools,
        skills: wire.skills,
        servers: Array.isArray(event.mcp_servers) ? wire.mcp_servers : undefined,
        plugins: Array.isArray(event.plugins) ? plugins : undefined,
        serverErrors: wire.mcp_server_errors.map(({ name = 'unnamed', message, type }) => ({
            name,
            message: message ?? type ?? NO_REASON,
        })),
        pluginErrors: wire.plugin_errors.map(({ plugin = 'unnamed', message, type, path }) => ({
            plugin,
            type,
            path,
            message: message ?? type ?? NO_REASON,
        })),
    };
}
function isAgent({ task_type: type }) {
    return /agent|workflow|teammate/.test(type ?? '');
}
function decodeTask(event) {
    const wire = wireTask.parse(event);
    const { task_id: taskId, tool_use_id: callId, description, is_backgrounded: isBackground } = wire;
    if (event.subtype === 'task_started') {
        if (wire.ambient)
            return { kind: 'other' };
        return { kind: 'task-started', taskId, callId, description, isBackground, isAgent: isAgent(wire) };
    }
    const status = wire.status ?? wire.patch?.status;
    const summary = wire.summary ?? wire.patch?.error;
    if (status === 'completed' || status === 'failed')
        return { kind: 'task-ended', taskId, outcome: status, summary };
    const isOver = status === 'killed' || event.subtype === 'task_notification';
    return isOver ? { kind: 'task-ended', taskId, outcome: 'stopped' } : { kind: 'other' };
}
function decodeNotice(event) {
    const wire = wireNotice.parse(event);
    switch (wire.tag === 'hook_no_verdict' ? wire.tag : event.subtype) {
        case 'model_fallback':
        case 'model_refusal_fallback':
            return { kind: 'fallback', from: wire.original_model, to: wire.fallback_model };
        case 'permission_denied':
            return {
                kind: 'denial',
                call: { id: wire.tool_use_id ?? '', name: wire.tool_name ?? 'an unnamed tool' },
            };
        case 'hook_no_verdict': {
            const { hook_event: name = 'later', timed_out: timedOut = false } = wire.hook_no_verdict ?? {};
            return { kind: 'hook', failure: { event: name, timedOut } };
        }
        case 'hook_response': {
            const { hook_event: name = 'unnamed', outcome, exit_code: exitCode } = wire;
            // Exit code 2 is a later hook's way to say no, which is a verdict.
            const isVerdict = exitCode === 2 && name !== 'SessionStart';
            const hasFailed = outcome ? ['error', 'cancelled'].includes(outcome) : Boolean(exitCode);
            const failure = {
                event: name,
                timedOut: outcome === 'cancelled',
                exitCode,
                output: wire.stderr || wire.output,
            };
            return { kind: 'hook', failure: hasFailed && !isVerdict ? failure : undefined };
        }
        default:
            return { kind: 'other' };
    }
}

;// CONCATENATED MODULE: ./src/stream/decode.ts
// With `decode-result.ts` and `decode-system.ts`, the only place that knows the stream's field names.




const USER_LINE = Buffer.from('{"type":"user",');
const BULKY_BYTES = 2048;
const DELTA_FIELDS = ['text', 'thinking', 'partial_json'];
const block = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    id: json/* maybeText */.oX,
    name: json/* maybeText */.oX,
    text: json/* maybeText */.oX,
    input: schemas/* unknown */.L5J().optional(),
    tool_use_id: json/* maybeText */.oX,
    is_error: schemas/* unknown */.L5J().optional(),
    content: schemas/* unknown */.L5J().optional(),
});
const message = (0,json/* maybe */.no)(schemas/* object */.Ikc({ model: json/* maybeText */.oX, content: (0,json/* listOf */.c3)(block) }));
/** Long tool results are most of a stream's bytes, and no gate reads them. */
function isBulkyToolResult(line) {
    return (line.length > BULKY_BYTES && line.at(-1) === 0x7d && USER_LINE.compare(line, 0, USER_LINE.length) === 0);
}
function decodeLine(line) {
    const wire = (0,json/* parseOrUndefined */.x9)(line);
    if (!(0,json/* isObject */.Gv)(wire))
        return { kind: 'text', text: line.trim() };
    const written = textOf(wire.written_at) ?? textOf(wire.timestamp);
    return Object.assign(decodeBody(wire), {
        id: textOf(wire.uuid),
        sessionId: textOf(wire.session_id),
        parent: textOf(wire.parent_tool_use_id),
        at: (written && Date.parse(written)) || undefined,
    });
}
/** The same `delta` line with another text. */
function withDeltaText(line, text) {
    const wire = JSON.parse(line);
    const { delta } = wire.event;
    for (const field of DELTA_FIELDS)
        if (typeof delta[field] === 'string')
            delta[field] = text;
    return JSON.stringify(wire);
}
function textOf(value) {
    return typeof value === 'string' && value ? value : undefined;
}
function decodeBody(wire) {
    switch (wire.type) {
        case 'assistant':
            return decodeAssistant(wire);
        case 'user':
            return decodeToolResults(wire);
        case 'result':
            return { kind: 'result', result: (0,decode_result/* decodeResult */.Sz)(wire) };
        case 'system':
            return decodeSystem(wire);
        case 'stream_event':
            return decodePartial(wire.event);
        case 'tool_progress':
            return (0,json/* isObject */.Gv)(wire.subagent_retry) ? decodeRetry(wire.subagent_retry) : { kind: 'other' };
        case 'control_request':
        case 'control_cancel_request':
            return { kind: 'control-request', requestId: String(wire.request_id) };
        case 'control_response': {
            const reply = (0,json/* isObject */.Gv)(wire.response) ? wire.response : {};
            const response = reply.subtype === 'error' ? undefined : (reply.response ?? {});
            return { kind: 'control-response', requestId: String(reply.request_id), response };
        }
        default:
            return { kind: 'other' };
    }
}
function decodeAssistant(wire) {
    const { model, content = [] } = message.parse(wire.message) ?? {};
    const isFromModel = model !== '<synthetic>';
    // Early CLIs mark an API error only by its wording.
    const readsAsError = content.some(({ text }) => /^(API Error|Invalid API key|Credit balance)/.test(text ?? ''));
    const isApiError = !isFromModel && (readsAsError || (Boolean(wire.error) && wire.error !== 'max_output_tokens'));
    const calls = content
        .filter(({ type }) => type === 'tool_use')
        .map((use) => (0,decode_result/* decodeToolCall */.jn)(use.id, use.name, use.input));
    return { kind: 'assistant', isFromModel, isApiError, calls };
}
function decodeToolResults(wire) {
    const results = (message.parse(wire.message)?.content ?? []).flatMap(({ tool_use_id: id, is_error, content }) => {
        if (id === undefined)
            return [];
        if (is_error !== true)
            return [{ id }];
        const parts = Array.isArray(content) ? content.filter(json/* isObject */.Gv).map(({ text }) => text) : [content];
        return [{ id, error: parts.map(textOf).join(' ') }];
    });
    return { kind: 'tool-results', results };
}
function decodePartial(partial) {
    if (!(0,json/* isObject */.Gv)(partial))
        return { kind: 'other' };
    const { delta, type } = partial;
    const text = (0,json/* isObject */.Gv)(delta) ? DELTA_FIELDS.map((field) => textOf(delta[field])).find(Boolean) : undefined;
    if (text)
        return { kind: 'delta', text };
    return { kind: type === 'message_start' || type === 'message_stop' ? 'message-edge' : 'other' };
}


/***/ }),

/***/ 49116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Fold)
});

// EXTERNAL MODULE: ./src/stream/run.ts
var stream_run = __webpack_require__(21529);
;// CONCATENATED MODULE: ./src/stream/tasks.ts
/** Rebuilds the tree of subagents, monitors and background commands. */
class TaskTracker {
    run;
    byTaskId = new Map();
    constructor(run) {
        this.run = run;
    }
    add(event) {
        const { tasks } = this.run;
        switch (event.kind) {
            case 'assistant':
                this.addCalls(event, event.calls);
                break;
            case 'task-started': {
                const key = event.callId ?? event.taskId;
                const kind = event.isAgent ? 'agent' : 'command';
                const task = this.byTaskId.get(event.taskId) ?? tasks.get(key) ?? this.open(key, kind, event.description, event);
                Object.assign(task, { taskId: event.taskId, outcome: undefined, endedAt: undefined });
                task.isListed ||= event.isAgent || event.isBackground === true;
                this.byTaskId.set(event.taskId, task);
                break;
            }
            case 'task-ended':
                tasks_close(this.byTaskId.get(event.taskId), event.outcome, event.summary, event.at);
                break;
            case 'background-tasks':
                this.run.backgroundTasks = event.tasks;
                for (const task of event.tasks.flatMap(({ taskId }) => this.byTaskId.get(taskId) ?? []))
                    task.isListed = true;
                break;
            case 'denial':
                tasks.delete(event.call.id);
                break;
            case 'tool-results':
                // Without task events, as on early CLIs, the tool's result is the only sign of the end.
                for (const { id, error } of event.results) {
                    const task = tasks.get(id);
                    if (!task?.taskId)
                        tasks_close(task, error === undefined ? 'completed' : 'failed', error, event.at);
                }
                break;
        }
    }
    addCalls(event, calls) {
        const speaker = event.parent ? this.run.tasks.get(event.parent) : undefined;
        if (speaker)
            speaker.toolCalls += calls.length;
        for (const { id, startsTask, subject } of calls) {
            if (!startsTask)
                continue;
            // A background agent's call can arrive after the start of the task that it made.
            const task = this.run.tasks.get(id) ?? this.open(id, startsTask, subject, event);
            Object.assign(task, {
                kind: startsTask,
                parent: speaker === task ? undefined : speaker,
                isListed: true,
            });
        }
    }
    open(key, kind, description, { at }) {
        const task = {
            kind,
            description: description ?? `unnamed ${kind}`,
            isListed: false,
            toolCalls: 0,
            startedAt: at,
        };
        this.run.tasks.set(key, task);
        return task;
    }
}
function tasks_close(task, outcome, summary, at) {
    if (!task)
        return;
    task.outcome = outcome;
    task.endedAt ??= at;
    if (outcome === 'failed')
        task.summary = summary ?? task.summary;
}

;// CONCATENATED MODULE: ./src/stream/fold.ts


/** Adds events to a run. It keeps counts and endings, never the bodies of messages. */
class Fold {
    run;
    tasks;
    openMcpCalls = new Map();
    lastRetryOf = new Map();
    constructor(run) {
        this.run = run;
        this.tasks = new TaskTracker(run);
    }
    /** Returns false for an event that only repeats an earlier one. */
    add(event) {
        const { run } = this;
        run.startedAt ??= event.at;
        run.lastEventAt = event.at ?? run.lastEventAt;
        if (event.kind === 'init' || event.kind === 'result')
            run.sessionId = event.sessionId ?? run.sessionId;
        this.tasks.add(event);
        switch (event.kind) {
            case 'init':
                run.init = run.init ? mergeInits(run.init, event.init) : event.init;
                run.isTurnOpen = true;
                break;
            case 'assistant':
                this.addMessage(event.parent, event);
                break;
            case 'tool-results':
                for (const { id, error } of event.results)
                    this.closeCall(id, error);
                break;
            case 'result':
                this.addResult(event.result, event.id);
                break;
            case 'retry':
                return this.addRetry(event, event.retry);
            case 'fallback':
                run.fallbacks.push({ from: event.from, to: event.to });
                break;
            case 'hook':
                run.hooksRun++;
                // Shutting down cancels the `async` hooks that still run, which is no fault of theirs.
                if (event.failure && !(event.failure.timedOut && isEnding(run)))
                    run.hookFailures.push(event.failure);
                break;
            case 'denial':
                run.denials.set(event.call.id, event.call);
                break;
            case 'text':
                if (event.text)
                    run.strayLines++;
                run.firstStrayLine ||= event.text;
                break;
        }
        return true;
    }
    /** Totals are cumulative, and a crash may report 0, so the highest one stands. */
    addUsage(usage) {
        const { run } = this;
        if (usage.costUsd < (run.usage?.costUsd ?? 0))
            return;
        run.usage = usage;
        run.hasUncountedSpend = false;
    }
    addMessage(parent, message) {
        const { run } = this;
        if (parent)
            this.lastRetryOf.delete(parent);
        else
            Object.assign(run, { isTurnOpen: true, endsOnApiError: message.isApiError });
        if (message.isFromModel)
            Object.assign(run, { hasModelSpoken: true, hasUncountedSpend: true, rejectionsInARow: 0 });
        for (const call of message.calls)
            if (call.name.startsWith('mcp__'))
                this.openMcpCalls.set(call.id, call.name);
    }
    closeCall(id, error) {
        const tool = this.openMcpCalls.get(id);
        if (tool && /^(MCP error -32000: )?Connection closed/.test(error ?? ''))
            this.run.lostTools.add(tool);
        this.openMcpCalls.delete(id);
    }
    addResult(result, id) {
        const { run } = this;
        if (run.init && run.results.length === 0)
            run.usageBefore ??= result.usageBefore;
        const isUnnamed = result.ending === 'success' || (result.ending === 'error' && result.reason === 'success');
        run.results.push({ ...result, id, ending: isUnnamed && run.endsOnApiError ? 'api' : result.ending });
        Object.assign(run, { isTurnOpen: false, endsOnApiError: false });
        const isCrashZero = result.usage?.costUsd === 0 && result.ending !== 'success' && run.hasUncountedSpend;
        if (result.usage && !isCrashZero)
            this.addUsage(result.usage);
        for (const call of result.denials)
            run.denials.set(call.id || `${run.denials.size}`, call);
    }
    addRetry({ parent, id, at }, retry) {
        const { run } = this;
        if (parent) {
            // A waiting subagent's progress events repeat its retry.
            const signature = JSON.stringify(retry);
            if (this.lastRetryOf.get(parent) === signature)
                return false;
            this.lastRetryOf.set(parent, signature);
        }
        run.retries.push({
            ...retry,
            id,
            at,
            agent: parent && (run.tasks.get(parent)?.description ?? 'a subagent'),
        });
        if (retry.status === 401)
            run.rejectionsInARow++;
        return true;
    }
}
/** Each turn repeats `init`. The newest describes the session, but what was once broken stays on record. */
function mergeInits(earlier, later) {
    const distinct = (items) => [
        ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
    ];
    const broken = earlier.servers?.filter(({ status }) => status === 'failed' || status === 'needs-auth') ?? [];
    const servers = later.servers ?? earlier.servers;
    return {
        ...later,
        plugins: later.plugins ?? earlier.plugins,
        servers: servers && [...new Map([...servers, ...broken].map((server) => [server.name, server])).values()],
        serverErrors: distinct([...earlier.serverErrors, ...later.serverErrors]),
        pluginErrors: distinct([...earlier.pluginErrors, ...later.pluginErrors]),
    };
}
function isEnding(run) {
    return (0,stream_run/* isAnswered */.Qy)(run) || run.wasPromptSent === false || run.stop !== undefined;
}


/***/ }),

/***/ 3123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ MAX_LINE_MEGABYTES),
/* harmony export */   g: () => (/* binding */ LineSplitter)
/* harmony export */ });
/* harmony import */ var _plain_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80979);

/** Real lines reach 21 MB, when Edit echoes a file. */
const MAX_LINE_MEGABYTES = 128;
const NEWLINE = 0x0a;
/** Splits bytes into lines without decoding them. The lines lack their final `\n`. */
class LineSplitter {
    pending = [];
    pendingBytes = 0;
    push(chunk) {
        const lines = [];
        let start = 0;
        for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
            this.hold(chunk.subarray(start, end));
            lines.push(this.take());
        }
        if (start < chunk.length)
            this.hold(chunk.subarray(start));
        return lines;
    }
    /** What came after the last newline. */
    take() {
        const line = this.peek();
        this.pending = [];
        this.pendingBytes = 0;
        return line;
    }
    peek() {
        const [only] = this.pending;
        return only && this.pending.length === 1 ? only : Buffer.concat(this.pending, this.pendingBytes);
    }
    hold(piece) {
        this.pending.push(piece);
        this.pendingBytes += piece.length;
        if (this.pendingBytes <= MAX_LINE_MEGABYTES * 1e6)
            return;
        this.take();
        throw new _plain_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3({
            title: `The stream has a line over the limit of ${MAX_LINE_MEGABYTES} MB`,
            fix: 'Keep the agent from editing or returning files of that size.',
        });
    }
}


/***/ }),

/***/ 21529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Py: () => (/* binding */ showsPrompt),
/* harmony export */   Qy: () => (/* binding */ isAnswered),
/* harmony export */   bJ: () => (/* binding */ openTasks),
/* harmony export */   uH: () => (/* binding */ newRun)
/* harmony export */ });
function newRun(stream) {
    return {
        stream,
        results: [],
        isTurnOpen: false,
        hasModelSpoken: false,
        endsOnApiError: false,
        hasUncountedSpend: false,
        retries: [],
        rejectionsInARow: 0,
        fallbacks: [],
        hooksRun: 0,
        hookFailures: [],
        denials: new Map(),
        lostTools: new Set(),
        tasks: new Map(),
        strayLines: 0,
        isCutOff: false,
    };
}
function openTasks(run) {
    if (run.backgroundTasks)
        return run.backgroundTasks;
    const open = [...run.tasks.values()].filter((task) => task.taskId && !task.outcome);
    return open.map((task) => ({ isAgent: task.kind === 'agent' }));
}
/** The last turn has its result. Background tasks may still wake another. */
function isAnswered(run) {
    return run.results.length > 0 && !run.isTurnOpen;
}
function showsPrompt(run) {
    return run.wasPromptSent ?? (run.hasModelSpoken || run.results.length > 0 || run.retries.length > 0);
}


/***/ }),

/***/ 52787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ structuredOutputOf)
/* harmony export */ });
/* harmony import */ var _plain_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2480);

/** The last output that any turn gave; a turn woken later need not give one. Undefined when there is none. */
function structuredOutputOf(run, isWrapped = false) {
    const given = run?.results.findLast(({ structuredOutput }) => structuredOutput !== undefined && structuredOutput !== null);
    const output = given?.structuredOutput;
    return isWrapped && (0,_plain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(output) && 'value' in output ? output.value : output;
}


/***/ }),

/***/ 92957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ hasUnknownSpend),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   Ko: () => (/* binding */ retriesOf),
/* harmony export */   cf: () => (/* binding */ durationOf),
/* harmony export */   oA: () => (/* binding */ turnsOf)
/* harmony export */ });
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66119);

const NOTHING = { costUsd: 0, models: {} };
function hasUnknownSpend(run) {
    return run.wasPromptSent !== false && (!run.usage || run.hasUncountedSpend);
}
function spendOf(runs) {
    const sessions = new Map();
    for (const run of runs) {
        const { usage, usageBefore = NOTHING } = run.wasPromptSent === false ? { usage: NOTHING } : run;
        if (!usage)
            continue;
        const key = run.sessionId ?? run;
        const { first = usageBefore, last = usage } = sessions.get(key) ?? {};
        sessions.set(key, {
            first: usageBefore.costUsd < first.costUsd ? usageBefore : first,
            last: usage.costUsd > last.costUsd ? usage : last,
        });
    }
    const spend = { isPartial: runs.some(hasUnknownSpend), models: {} };
    for (const { first, last } of sessions.values()) {
        spend.costUsd = (0,_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .rounded */ .Wf)((spend.costUsd ?? 0) + Math.max(0, last.costUsd - first.costUsd));
        spend.models = (0,_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .addModels */ .qZ)(spend.models, (0,_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .subtractModels */ .lB)(last.models, first.models));
    }
    // "At least nothing" is not a figure.
    return spend.isPartial && spend.costUsd === 0 ? { ...spend, costUsd: undefined } : spend;
}
function turnsOf(runs) {
    const turns = distinct(runs, (run) => run.results).flatMap((result) => result.turns ?? []);
    if (turns.length > 0)
        return turns.reduce((sum, each) => sum + each);
    return runs.length > 0 && runs.every((run) => run.wasPromptSent === false) ? 0 : undefined;
}
function durationOf(runs) {
    const times = distinct(runs, (run) => run.results).flatMap((result) => result.durationMs ?? []);
    return times.length > 0 ? times.reduce((sum, each) => sum + each) : undefined;
}
function retriesOf(runs) {
    return distinct(runs, (run) => run.retries);
}
/** Leaves out what a second copy of a stream repeats. */
function distinct(runs, itemsOf) {
    const keyed = runs.flatMap((run, runIndex) => itemsOf(run).map((item, index) => [
        `${run.sessionId ?? runIndex} ${index} ${item.id ?? run.usage?.costUsd}`,
        item,
    ]));
    return [...new Map(keyed).values()];
}


/***/ }),

/***/ 66119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wf: () => (/* binding */ rounded),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   lB: () => (/* binding */ subtractModels),
/* harmony export */   qZ: () => (/* binding */ addModels)
/* harmony export */ });
const AMOUNTS = ['costUsd', 'input', 'output', 'cacheRead', 'cacheWrite'];
/** Drops floating-point dust, so that 3 × $0.006 is not over a budget of $0.018. */
function rounded(amount) {
    return Number(amount.toFixed(10));
}
function costOf(models) {
    return rounded(Object.values(models).reduce((sum, model) => sum + (model.costUsd ?? 0), 0));
}
function addModels(first, second) {
    return combine({ ...second, ...first }, (name) => (Object.hasOwn(first, name) ? second[name] : undefined), 1);
}
function subtractModels(total, part) {
    return combine(total, (name) => part[name], -1);
}
function combine(models, other, sign) {
    const entries = Object.entries(models).map(([name, usage]) => {
        const result = { ...usage };
        for (const field of AMOUNTS) {
            const amount = usage[field];
            if (amount !== undefined)
                result[field] = Math.max(0, rounded(amount + sign * (other(name)?.[field] ?? 0)));
        }
        return [name, result];
    });
    return Object.fromEntries(entries);
}


/***/ })

};
