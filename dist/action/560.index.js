export const id = 560;
export const ids = [560];
export const modules = {

/***/ 10560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scriptsRunBy: () => (/* binding */ scriptsRunBy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28919);
// Which files under a root folder a command is certain to run.


/** Stands for the root while the command is parsed, so that quoting cannot split a real path. */
const ROOT = '/__root__';
const INTERPRETER = /^(node|(ba|z|da)?sh|python[\d.]*|ruby|perl|php|bun|deno|tsx|ts-node|pwsh|source|\.)$/;
const WRAPPER = /^(exec|env|nohup|time|timeout|stdbuf|npx|uv)$/;
/** Flags known to take no value. After any other, the next word need not be the script. */
const BARE_FLAG = /^(-[uxeBOEsISwAqy]+|-oL|--[\w-]+=.*|--(no|allow|experimental|enable)-[\w-]+|--(script|quiet|yes)|-NoProfile|-File)$/;
/** These neither create a script nor decide whether the next one runs. */
const HARMLESS = /^(echo|printf|export|set|unset|sleep|true|:|umask|mkdir)$/;
function scriptsRunBy(command, args, rootVariable) {
    const reference = new RegExp(`\\$\\{${rootVariable}(:?[-?][^}]*)?\\}|\\$${rootVariable}\\b`, 'g');
    const rooted = (text) => text.replace(reference, ROOT);
    const reader = new CommandReader();
    if (args)
        reader.readWords([command, ...args].map(rooted).map((word) => (word.includes('${') ? undefined : word)));
    else
        reader.readText(rooted(command));
    return reader.scripts;
}
/** Each method returns whether what follows is still certain to run. */
class CommandReader {
    scripts = [];
    directory;
    readText(text) {
        const script = (0,unbash__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text);
        return !script.errors?.length && script.commands.every((statement) => this.readNode(statement.command));
    }
    /** A word is undefined where it holds an expansion. */
    readWords(words) {
        const [first, ...rest] = words;
        if (first === undefined)
            return false;
        if (first === 'cd') {
            this.directory = this.underRoot(rest[0]);
            return true;
        }
        if (first.includes('/') && this.add(first, true))
            return true;
        const program = node_path__WEBPACK_IMPORTED_MODULE_0___default().posix.basename(first);
        if (/sh$/.test(program) && /^-\w*c$/.test(rest[0] ?? ''))
            return rest[1] !== undefined && this.readText(rest[1]);
        const isLeadIn = (word = '') => BARE_FLAG.test(word) || /^(run|\w+=.*|[\d.]+[smh]?)$/.test(word);
        const operands = rest.slice(Math.max(0, rest.findIndex((word) => !isLeadIn(word))));
        if (program === 'uv' && /\.py$/.test(operands[0] ?? ''))
            return this.add(operands[0], false);
        if (WRAPPER.test(program))
            return this.readWords(operands);
        if (INTERPRETER.test(program))
            return /^[^-].*[./]/.test(operands[0] ?? '') && this.add(operands[0], false);
        return HARMLESS.test(program);
    }
    readNode(node) {
        if (node.type === 'Command')
            return this.readCommand(node);
        if (node.type === 'Pipeline')
            return node.commands.map((member) => this.readNode(member)).every(Boolean);
        // With `||` the author has provided for a failure, and perhaps for a missing file.
        if (node.type !== 'AndOr' || node.operators.includes('||'))
            return false;
        return node.commands.every((member) => this.readNode(member));
    }
    readCommand({ name, args, redirects }) {
        if (!name)
            return true;
        const words = [name, ...args].map((word) => (word.type === 'Word' ? literal(word) : word.text));
        const writesUnderRoot = redirects.some((redirect) => JSON.stringify(redirect).includes(ROOT));
        return this.readWords(words) && !writesUnderRoot;
    }
    underRoot(word) {
        if (word === undefined || word.startsWith('~'))
            return undefined;
        const full = word.startsWith('/') || !this.directory ? word : `${this.directory}/${word}`;
        return full === ROOT || full.startsWith(`${ROOT}/`) ? full : undefined;
    }
    add(word, isDirect) {
        const full = this.underRoot(word);
        if (full)
            this.scripts.push({
                path: `.${full.slice(ROOT.length)}`,
                isDirect,
                followsScript: this.scripts.length > 0,
            });
        return full !== undefined;
    }
}
function literal(word) {
    const parts = (word.parts ?? []).flatMap((part) => part.type === 'DoubleQuoted' ? [...part.parts] : [part]);
    return parts.every(({ type }) => type === 'Literal' || type === 'SingleQuoted') ? word.value : undefined;
}


/***/ })

};
