export const id = 657;
export const ids = [657];
export const modules = {

/***/ 7657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  harmlessOf: () => (/* binding */ harmlessOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/compare/compare-sides.ts + 2 modules
var compare_sides = __webpack_require__(27613);
// EXTERNAL MODULE: ./src/compare/coverage.ts + 1 modules
var coverage = __webpack_require__(93368);
// EXTERNAL MODULE: ./src/compare/git/git.ts
var git_git = __webpack_require__(35396);
// EXTERNAL MODULE: ./src/compare/git/work-tree.ts
var work_tree = __webpack_require__(86036);
// EXTERNAL MODULE: ./src/compare/inventory/item.ts
var item = __webpack_require__(65869);
// EXTERNAL MODULE: ./src/compare/inventory/reading.ts
var reading = __webpack_require__(84320);
// EXTERNAL MODULE: ./src/compare/side.ts
var side = __webpack_require__(41816);
// EXTERNAL MODULE: ./src/primitives/paths.ts
var primitives_paths = __webpack_require__(13106);
// EXTERNAL MODULE: ./src/project/prompt-files.ts
var prompt_files = __webpack_require__(56185);
// EXTERNAL MODULE: ./src/project/folders.ts
var folders = __webpack_require__(54512);
// EXTERNAL MODULE: ./src/project/tree.ts
var project_tree = __webpack_require__(61333);
// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: ./src/project/file-types.ts
var file_types = __webpack_require__(60971);
// EXTERNAL MODULE: ./src/project/hook-events.ts
var hook_events = __webpack_require__(40022);
// EXTERNAL MODULE: ./src/project/shell.ts
var shell = __webpack_require__(18927);
;// CONCATENATED MODULE: ./src/fix/hook-power.ts
// Whether a hook could approve or rewrite a call. Only one that was read to the end is known not to.





const COMMENT_LINE = /^\s*(#|\/\/|\/?\*\s).*/gm;
/** A decision whose value is worked out could be any. */
const DECISION_OTHER_THAN_REFUSAL = /decision[\\"'\]]*\s*[:=](?![\s\\"']*(deny|block|ask)\b)/i;
/** These only test, reshape or record what they are given. */
const PLAIN_PROGRAM = /^(\[|:|test|true|false|exit|return|break|continue|shift|set|shopt|unset|export|local|declare|readonly|read|mapfile|trap|cd|pwd|echo|printf|jq|[ef]?grep|rg|sed|awk|tr|cut|head|tail|wc|sort|uniq|tee|date|sleep|mkdir|touch|mktemp|rm|dirname|basename|realpath|readlink|which|type|logger|git)$/;
/** These run or print the file that they are given, or else their input. */
const FILE_PROGRAM = /^(cat|source|\.|node|(ba|z|da)?sh|python[\d.]*)$/;
const WRAPPER = /^(exec|env|command|timeout|uv|run|\w+=.*|-.*|[\d.]+s?)$/;
const STARTS_OR_FETCHES = /subprocess|child_process|\b(system|popen|spawn\w*|eval|fetch|runpy|importlib|__import__|urllib\.request|socket|https?(?!:))\b|(?<!\.)\bexec|\b(require|import)\((?!["'])/;
const SCRIPT_IMPORT = /\b(?:require\(|import\(?|from) *["']([^"'\n]+)["']/g;
const PYTHON_IMPORT = /(?:^|[;"'])[ \t]*(?:from +([\w.]+) +import|import +(\w[\w.]*(?: *, *[\w.]+)*))/gm;
// prettier-ignore
const PYTHON_MODULES = [
    '__future__', 'sys', 'os', 're', 'json', 'shlex', 'fnmatch', 'glob', 'pathlib', 'typing', 'dataclasses', 'enum', 'datetime', 'time',
    'logging', 'collections', 'functools', 'itertools', 'string', 'textwrap', 'argparse', 'hashlib', 'traceback', 'io',
];
/** The first is one of `items`, which are those of `tree`. */
function mayApprove({ watches, fields, command }, items, tree) {
    const event = watches?.event ?? '';
    if ((0,hook_events/* hookEvent */.Kn)(event) && !(0,hook_events/* decidesCalls */.N3)(event))
        return false;
    // All that a hook can do on this event is answer for the user.
    if (event === 'PermissionRequest')
        return true;
    // A model's hook can only object.
    if (!command)
        return !['prompt', 'agent'].includes(fields?.type?.shown ?? '');
    const { line, reach } = command;
    const files = reach.files.filter((file) => tree.kindOf(file) !== 'link' || !tree.resolve(file).real);
    if (reach.unread.length + reach.built.length + reach.parts.length > 0)
        return true;
    if (files.some((file) => tree.kindOf(file) === 'link' || tree.textOf(file) === undefined))
        return true;
    const texts = files.map((file) => ({ file, text: tree.textOf(file) ?? '' }));
    const all = [line, ...texts.map(({ text }) => text)].join('\n').replace(COMMENT_LINE, '');
    if (/updatedInput/.test(all) || (/decision/i.test(all) && /\b(allow|approve)\b/i.test(all)))
        return true;
    if (DECISION_OTHER_THAN_REFUSAL.test(all))
        return true;
    // An item keeps no variable's value, so one that the settings give is unread.
    if (items.some(({ kind, name }) => kind === 'variable' && all.includes(name)))
        return true;
    const scripts = texts.filter(({ file, text }) => (0,file_types/* isCode */._m)(file) || text.startsWith('#!'));
    const isShell = ({ file, text }) => !(0,file_types/* isProgram */.Vd)(file) && (/sh$/.test(file) || /^#!.*sh\b/.test(text));
    const shellTexts = [line, ...scripts.filter(isShell).map(({ text }) => text)];
    const programs = scripts.filter((script) => !isShell(script));
    const isKnownLanguage = ({ file, text }) => /\.([cm]?[jt]s|py|jq|awk)$/.test(file) || /^#!.*(node|python)/.test(text);
    // A shell text may hold a program too, after `-c` or in a here-document.
    const code = [...programs.map(({ text }) => text), ...shellTexts.filter((text) => /node|python/.test(text))];
    return (!programs.every(isKnownLanguage) ||
        runsUnreadProgram(shellTexts.join('\n'), files) ||
        code.some((text) => loadsUnreadCode(text.replace(COMMENT_LINE, ''), files)));
}
function runsUnreadProgram(shellText, files) {
    const functions = [...shellText.matchAll(/^\s*(?:function +([\w-]+)|([\w-]+) *\(\))/gm)].flat();
    const isRead = (word) => files.some((file) => (0,project_tree/* baseNameOf */.mv)(file) === (0,project_tree/* baseNameOf */.mv)(word));
    return (0,shell/* syntaxOf */.rS)(shellText).some((node) => {
        if (node.type !== 'Command' || !node.name)
            return false;
        const words = [node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text));
        if (words[0] === 'command' && words[1] === '-v')
            return false;
        const start = words.findIndex((word) => !WRAPPER.test(word));
        const [program = ':', ...args] = start < 0 ? [] : words.slice(start);
        if (isRead(program) || functions.includes(program) || PLAIN_PROGRAM.test((0,project_tree/* baseNameOf */.mv)(program)))
            return false;
        if (!FILE_PROGRAM.test((0,project_tree/* baseNameOf */.mv)(program)))
            return true;
        const [operand] = args.filter((word) => !word.startsWith('-'));
        if (operand === undefined || isRead(operand))
            return false;
        if (!args.some((word) => /^-\w*[cep]$/.test(word)))
            return true;
        return program.endsWith('sh') && runsUnreadProgram(operand, files);
    });
}
function loadsUnreadCode(code, files) {
    const own = new Set(files.flatMap((file) => file.split('/').map(project_tree/* stemOf */.Vc)));
    const modules = [...code.matchAll(SCRIPT_IMPORT)].map(([, name = '']) => name.replace(/^node:/, ''));
    const packages = [...code.matchAll(PYTHON_IMPORT)]
        .filter(({ index }) => !/^.*from *["']/.test(code.slice(index + 1, index + 200)))
        .flatMap(([, from, list = '']) => (from ?? list).split(','))
        .map((name) => name.trim().split('.', 1).join());
    return (STARTS_OR_FETCHES.test(code) ||
        modules.some((name) => !(name.startsWith('.') ? own.has((0,project_tree/* stemOf */.Vc)((0,project_tree/* baseNameOf */.mv)(name))) : external_node_module_.builtinModules.includes(name))) ||
        packages.some((name) => name !== '' && !own.has(name) && !PYTHON_MODULES.includes(name)));
}

// EXTERNAL MODULE: ./src/primitives/regexp.ts
var regexp = __webpack_require__(54333);
// EXTERNAL MODULE: ./src/project/git-root.ts
var git_root = __webpack_require__(99862);
// EXTERNAL MODULE: ./src/primitives/groups.ts
var groups = __webpack_require__(17480);
// EXTERNAL MODULE: ./src/fix/writes.ts
var writes = __webpack_require__(47943);
;// CONCATENATED MODULE: ./src/fix/preview.ts




/** No two edits may overlap. The side's tree must have the moves' destinations as absent paths. */
function previewOf({ tree: now, items }, repairs) {
    const entries = new Map(now.listing.entries);
    const overlay = new Map();
    const renames = new Map();
    const nameOf = (file) => (0,primitives_paths/* relativePath */.iZ)(now.root, file);
    const edits = repairs.filter((repair) => repair.kind === 'edit');
    for (const [file, own] of (0,groups/* groupBy */.$)(edits, (repair) => repair.file))
        overlay.set(nameOf(file), { text: (0,writes/* edited */.oh)(own) });
    const runBits = repairs.flatMap(({ kind, file }) => (kind === 'run-bit' ? nameOf(file) : []));
    for (const file of runBits)
        entries.set(file, { kind: 'executable' });
    for (const repair of repairs) {
        if (repair.kind !== 'move')
            continue;
        for (const [file, moved] of movedBy(repair, now)) {
            const entry = entries.get(file);
            if (!entry)
                continue;
            entries.delete(file);
            entries.set(moved, entry);
            overlay.set(moved, overlay.get(file) ?? { from: file });
            renames.set(file, moved);
        }
    }
    const tree = new project_tree/* Tree */.PH(now.root, { ...now.listing, entries }, { absent: now.paths, overlay });
    const changed = new Set([...overlay.keys(), ...runBits, ...renames.keys()]);
    if (!items.some(({ command }) => command?.reach.files.some((file) => changed.has(file))))
        tree.reuse(now, changed);
    return { tree, changed, renames };
}
/** Each file that a move takes, with its new path. */
function movedBy({ file, to }, tree) {
    const [from = '', destination] = [file, to].map((each) => (0,primitives_paths/* relativePath */.iZ)(tree.root, each));
    return [...tree.listing.entries.keys()]
        .filter((each) => (0,project_tree/* isBelow */.Yw)(from, each))
        .map((each) => [each, destination + each.slice(from.length)]);
}

;// CONCATENATED MODULE: ./src/fix/moves.ts
// Whether a move loses nothing: no link's target, no file's standing with git, and nothing that another file names.






/** A command line has a limit, and a skill seldom has this many files. */
const MOST_FILES = 200;
/** `git` runs at the root of the side's tree. Rejects where git fails. */
async function losesNothing(move, side, git) {
    const { tree } = side;
    const [from = '', to = ''] = [move.file, move.to].map((file) => (0,primitives_paths/* relativePath */.iZ)(tree.root, file));
    const moves = movedBy(move, tree);
    const reached = [...(0,item/* filesReachedBy */.hJ)(side.items)];
    if (moves.length > MOST_FILES || reached.some((file) => (0,project_tree/* isBelow */.Yw)(from, file)) || breaksLink(from, to, tree))
        return false;
    if (await isNamed(from, to, side, git))
        return false;
    const repository = (0,git_root/* gitRootOf */.an)(tree.root);
    if (!repository)
        return true;
    const listed = await git
        .inRepository(repository)
        .with({ cwd: tree.root, config: [['core.quotePath', 'false']] })
        .ask('check-ignore', '--', ...moves.flat());
    const ignored = new Set(listed?.split('\n'));
    return moves.every(([file, moved]) => ignored.has(file) === ignored.has(moved));
}
function breaksLink(from, to, tree) {
    return tree.paths.some((link) => {
        if (tree.kindOf(link) !== 'link')
            return false;
        const { real } = tree.resolve(link);
        if ((0,project_tree/* isBelow */.Yw)(from, link))
            return true;
        return real !== undefined && ((0,project_tree/* isBelow */.Yw)(from, real) || ((0,project_tree/* isBelow */.Yw)(real, from) && !(0,project_tree/* isBelow */.Yw)(real, to)));
    });
}
/** A rule, a script or a page may name the path, or a folder that the move leaves. Beside it, its name alone is enough. */
async function isNamed(from, to, { tree, paths }, git) {
    const left = (0,project_tree/* foldersFrom */.YC)(from).findLast((folder) => !(0,project_tree/* isBelow */.Yw)(folder, to)) ?? from;
    const written = left.split('/').slice(-2).join('/');
    const next = from
        .slice(left.length + 1)
        .split('/', 1)
        .join();
    // `skills/team` and `skills/team/*` name what moves, and `skills/team/other` does not.
    const pattern = new RegExp(`(?<![\\w-])${(0,regexp/* escapeRegExp */.N)(written)}(?![\\w-]|\\.\\w${next && `|/(?!${(0,regexp/* escapeRegExp */.N)(next)}(?![\\w-]))\\w`})`);
    const found = await git.ask('grep', '--no-index', '--exclude-standard', '-IlzF', '-e', written);
    const isIn = (files, named) => files.some((file) => file !== from && (0,project_tree/* baseNameOf */.mv)(file) !== '.gitignore' && named.test(tree.textOf(file) ?? ''));
    const byNameAlone = new RegExp(`(?<![\\w/-])(\\./)?${(0,regexp/* escapeRegExp */.N)((0,project_tree/* baseNameOf */.mv)(from))}`);
    // Git may ignore files of the set-up, and does not search those.
    return (isIn([...(found?.split('\0') ?? []), ...paths], pattern) ||
        (tree.isFile(from) && isIn(tree.childrenOf((0,project_tree/* folderOf */.yS)(from)), byNameAlone)));
}

// EXTERNAL MODULE: ./src/fix/plan.ts
var plan = __webpack_require__(89244);
;// CONCATENATED MODULE: ./src/fix/harmless.ts
// Keeps the repairs that grant nothing and lose nothing, by the comparison that a pull request gets.

















async function harmlessOf(repairs, checkout) {
    const { root, config, env, halted } = checkout;
    const onDisk = (0,work_tree/* workTreeAt */.X)(root);
    // A command may name a file at the place to which a repair would move it.
    const absent = repairs.flatMap((each) => each.kind === 'move' ? movedBy(each, onDisk).map(([, to]) => to) : []);
    const now = (0,side/* readSide */.wU)(new project_tree/* Tree */.PH(root, onDisk.listing, { absent }), (0,side/* givenBy */.ny)(config, root));
    const git = git_git/* Git */.T.at(root, env, halted);
    let waiting = [];
    for (const repair of (0,plan/* distinctRepairs */.Rk)(repairs))
        if (isInOwnRepository(repair, now))
            if (repair.kind !== 'move' || (await losesNothing(repair, now, git).catch(() => false)))
                waiting.push(repair);
    const harmless = new Set();
    while (waiting.length > 0) {
        const round = (0,writes/* withoutOverlaps */.RR)(waiting);
        const kept = [];
        // Most sets are harmless as a whole, which takes one comparison.
        const admit = async (some) => {
            if (!(await widens([...kept, ...some], now, checkout)))
                return void kept.push(...some);
            if (some.length === 1)
                return;
            await admit(some.slice(0, some.length >> 1));
            await admit(some.slice(some.length >> 1));
        };
        await admit(round);
        for (const repair of kept)
            harmless.add((0,plan/* effectOf */.$x)(repair));
        waiting = waiting.filter((repair) => !round.includes(repair));
    }
    return repairs.filter((repair) => harmless.has((0,plan/* effectOf */.$x)(repair)));
}
/** Nothing can be shown of a file that the comparison does not read, such as a built one. */
function isInOwnRepository(repair, { tree, paths }) {
    const [file = '', to = file] = pathsOf(repair).map((each) => (0,primitives_paths/* relativePath */.iZ)(tree.root, each));
    return ((repair.kind === 'move' ? tree.isFile(file) || tree.isFolder(file) : paths.has(file)) &&
        !tree.listing.submodules.some((folder) => (0,project_tree/* isBelow */.Yw)(folder, file) || (0,project_tree/* isBelow */.Yw)(file, folder) || (0,project_tree/* isBelow */.Yw)(folder, to)));
}
async function widens(repairs, now, { root, config, facts }) {
    const { tree, ...files } = previewOf(now, repairs);
    const revived = revivedBy(repairs, now, facts);
    const before = now.items.filter(({ at }) => !revived.some((place) => at && (0,folders/* isInside */.FK)(place, at.file)));
    const { items } = (0,side/* readSide */.wU)(tree, (0,side/* givenBy */.ny)(config, root));
    // A hook that cannot approve is no harm, nor is its code. Of any other, even the spelling of its path must stay.
    const harmless = new Set(items.filter((item) => item.watches && !mayApprove(item, items, tree)));
    const itsCode = (0,item/* filesReachedBy */.hJ)(harmless);
    const after = items
        .filter((item) => !harmless.has(item))
        .map((item) => (item.watches ? { ...item, meanings: item.meanings?.slice(0, 1) } : item));
    const { changes } = await (0,compare_sides/* compareSides */.G)({ tree: now.tree, items: before, unknown: [] }, { tree, items: after, unknown: [] }, files, coverage/* markCoveredByName */.U);
    return changes
        .filter(({ effect, kind, name }) => effect === 'widens' && !(kind === 'file' && itsCode.has(name)))
        .some((change) => !isTheRepair(change, changes, repairs, files));
}
/** The files and plugins that the CLI drops whole. If a repair touches one, all that it holds counts as new. */
function revivedBy(repairs, { homes, tree }, facts) {
    const { ignoredSettings, unparsedFrontmatter, unloadedPlugins } = (0,reading/* answersOf */.B)(facts);
    const touched = repairs.flatMap(pathsOf);
    const ofPlugins = repairs.flatMap(({ file, finding }) => {
        if (!finding.rule.id.startsWith('plugins/') || !file.endsWith('.json'))
            return [];
        if (external_node_path_default().basename(file) !== 'marketplace.json')
            return file;
        const plugins = homes.filter(({ manifests }) => manifests);
        const named = plugins.filter(({ parent }) => parent?.name === finding.subject);
        return (named.length > 0 ? named : plugins).map(({ folder }) => tree.onDisk(folder));
    });
    return [
        ...[...ignoredSettings, ...unparsedFrontmatter, ...unloadedPlugins].filter((place) => touched.some((file) => (0,folders/* isInside */.FK)(place, file))),
        ...ofPlugins,
    ];
}
/** A repair replaces a mistake, which its finding has shown to do nothing, and prompts move with their material. */
function isTheRepair({ kind, name, action, watches, parent }, all, repairs, { changed, renames }) {
    const isMaterial = name.split('/').some((folder) => Object.hasOwn(prompt_files/* PROMPT_FOLDERS */.rt, folder));
    if (kind === 'file')
        return renames.has(name) || (isMaterial && (!changed.has(name) || [...renames.values()].includes(name)));
    const isMistake = repairs.some(({ finding }) => finding.subject === name);
    if (kind === 'key')
        return action === 'removed' || (action === 'changed' && isMistake);
    const isReplaced = all.some((each) => each.kind === kind && each.parent?.name === parent?.name && each.effect === 'narrows');
    return action === 'removed' && (watches !== undefined || isMistake || isReplaced);
}
function pathsOf(repair) {
    return repair.kind === 'move' ? [repair.file, repair.to] : [repair.file];
}


/***/ })

};
