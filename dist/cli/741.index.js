export const id = 741;
export const ids = [741];
export const modules = {

/***/ 37741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inspectAndCompare: () => (/* binding */ inspectAndCompare),
  prepare: () => (/* binding */ prepare)
});

// EXTERNAL MODULE: ./src/primitives/errors.ts
var errors = __webpack_require__(47611);
// EXTERNAL MODULE: ./src/primitives/phrases.ts
var phrases = __webpack_require__(60228);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/checks/facts/facts.ts
var facts_facts = __webpack_require__(94890);
// EXTERNAL MODULE: ./src/checks/judge/judge.ts + 6 modules
var judge = __webpack_require__(33111);
// EXTERNAL MODULE: ./src/project/file-types.ts
var file_types = __webpack_require__(60971);
// EXTERNAL MODULE: ./src/compare/compare-sides.ts + 2 modules
var compare_sides = __webpack_require__(27613);
// EXTERNAL MODULE: ./src/compare/coverage.ts + 1 modules
var coverage = __webpack_require__(93368);
// EXTERNAL MODULE: ./src/config/elsewhere.ts
var elsewhere = __webpack_require__(54350);
// EXTERNAL MODULE: ./src/compare/inventory/item.ts
var item = __webpack_require__(65869);
// EXTERNAL MODULE: ./src/inspect/inspect.ts + 3 modules
var inspect = __webpack_require__(64343);
;// CONCATENATED MODULE: ./src/compare/other-side.ts
// What the inspections of a base commit and of another version share.




/** The other side rehearses the checkout's calls beside its own. */
function inspectOther(config, checkout, context) {
    return (0,inspect/* inspectAside */.$D)(config, {
        ...context,
        skipsAdvice: true,
        furtherCalls: (0,facts_facts/* rehearsedCalls */.Z)(checkout).map(asAsked),
    });
}
/** The checkout's facts, with the calls that only the other side has: those of a rule that is gone, above all. */
async function withCallsOf(other, config, facts, context) {
    const known = new Set((0,facts_facts/* rehearsedCalls */.Z)(facts).map(({ text }) => text));
    const furtherCalls = (0,facts_facts/* rehearsedCalls */.Z)(other).flatMap((call) => (known.has(call.text) ? [] : asAsked(call)));
    if (furtherCalls.length === 0)
        return facts;
    context.sink.log(`Rehearsing ${(0,phrases/* count */.U9)(furtherCalls.length, 'call')} of the base`);
    const inputs = { ...config.inputs, rehearse_guards: false };
    const launch = config.launch && { ...config.launch, calls: [] };
    const again = await (0,inspect/* inspectAside */.$D)(withExecutable({ ...config, inputs, launch }, facts.executable), {
        ...context,
        furtherCalls,
    });
    const unrehearsed = furtherCalls.map((call) => ({
        ...call,
        outcome: 'not-rehearsed',
        hooks: [],
    }));
    return {
        ...facts,
        unlistedCalls: [...(facts.unlistedCalls ?? []), ...(again.unlistedCalls ?? unrehearsed)],
    };
}
function asAsked({ text, must, tool, argument, afterCd, isFromSubagent }) {
    return { text, must, tool, argument, afterCd, isFromSubagent };
}
function withExecutable(config, executable) {
    return { ...config, inputs: { ...config.inputs, path_to_claude_code_executable: executable } };
}
/** Undefined if the CLI said what it had loaded. */
function whyUninspected({ repo, errors: [error], failedStart }) {
    if (error)
        return (error instanceof errors/* SetupError */.w3 && error.findings[0]?.cause) || (0,errors/* reasonOf */.A3)(error);
    if (repo)
        return undefined;
    const { startError, stderr } = failedStart?.exit ?? {};
    return startError || stderr || 'it ended without an answer';
}

;// CONCATENATED MODULE: ./src/compare/inspect-copy.ts



async function inspectCopy(copy, peer, context) {
    const { config, facts } = peer;
    const moved = withExecutable(await (0,elsewhere/* configElsewhere */.p)(config, context.host.env, copy), facts.executable);
    const launch = moved.launch && {
        ...moved.launch,
        shouldStartServer: alikeServers(copy, peer),
        runsStartHooks: hasFailedStartHook(peer) && (0,item/* onlyIn */.w1)(startHooksOf(copy), peer.side.items).length === 0,
    };
    const env = {
        ...context.host.env,
        ...(context.host.env.GITHUB_WORKSPACE && { GITHUB_WORKSPACE: moved.workspace }),
    };
    return {
        config: moved,
        facts: await inspectOther({ ...moved, launch }, facts, { ...context, host: { ...context.host, env } }),
    };
}
function alikeServers({ from, to }, { facts, side }) {
    const statuses = new Map(facts.servers?.map(({ name, status }) => [name, status]));
    const entryOf = ({ entry }, folder) => (0,item/* digestOf */.ol)(JSON.parse(JSON.stringify(entry ?? null).replaceAll(JSON.stringify(folder).slice(1, -1), '')));
    const declared = new Map(facts.declaredServers?.map((server) => [server.name, entryOf(server, side.to ?? from)]));
    return (server) => (statuses.get(server.name) ?? 'disabled') !== 'disabled' &&
        [to, from].some((folder) => declared.get(server.name) === entryOf(server, folder));
}
function hasFailedStartHook({ config, facts }) {
    return (config.inputs.only_new &&
        facts.runs.some(({ hookFailures }) => hookFailures.some(({ event }) => event === 'SessionStart')));
}
/** Hooks can only be turned on all at once, and these are the ones that fire without a prompt. */
function firesAtStart(event = '') {
    return ['SessionStart', 'SessionEnd', 'Setup', 'InstructionsLoaded', 'UserPromptSubmit'].includes(event);
}
function startHooksOf({ items }) {
    return items.filter(({ watches, parent }) => firesAtStart(watches?.event) && (!parent || ['plugin', 'file'].includes(parent.kind)));
}

// EXTERNAL MODULE: ./src/project/permission-rule.ts
var permission_rule = __webpack_require__(76869);
;// CONCATENATED MODULE: ./src/compare/inventory/calls.ts


/** Without the tool, no call of it gets through. */
const RANKS = {
    denied: 0,
    'no-such-tool': 0,
    asks: 1,
    'not-denied': 1,
    runs: 2,
};
const LACKS_A_FILE = /no such file|not found|cannot find (module|package)|ModuleNotFound|can't open/i;
/** `items` are those of the files. `isCopy` is set for a commit that was checked out without a build. */
function callInventory(facts, items, isCopy = false) {
    const hooks = items.filter(({ kind }) => kind === 'guard');
    const rules = new Map(items.flatMap(({ kind, name, at, parent }) => kind.endsWith(' rule') && parent?.kind !== 'package' ? [[(0,permission_rule/* ruleKey */.ep)(name), at]] : []));
    const inventory = { items: [], unknown: [] };
    const lacksServer = facts.heldServers?.length ||
        facts.servers?.some(({ status }) => !['connected', 'disabled'].includes(status));
    for (const call of (0,facts_facts/* rehearsedCalls */.Z)(facts)) {
        const { text: name, outcome, decider, must } = call;
        const isServerDown = outcome === 'no-such-tool' && call.tool.startsWith('mcp__') && lacksServer;
        // The checkout's own broken guards are broken indeed.
        const isDoubtful = isCopy && mayRestOnMissingFile(call, hooks);
        if (RANKS[outcome] === undefined || isServerDown || isDoubtful) {
            inventory.unknown.push({ kind: 'call', name, why: isDoubtful ? 'generated' : 'undecided' });
            continue;
        }
        inventory.items.push({
            kind: 'call',
            name,
            role: 'grants',
            value: outcome,
            rank: RANKS[outcome],
            highestRank: outcome === 'not-denied' ? RANKS.runs : undefined,
            ...located(decider, hooks, rules),
            isNeeded: must === 'allow',
        });
    }
    return inventory;
}
/** A hook goes by its script here too, since its command may hold a secret. */
function located(decider, hooks, rules) {
    if (decider?.kind !== 'hook')
        return { decider, at: rules.get((0,permission_rule/* ruleKey */.ep)(decider?.name ?? '')) };
    const hook = hooks.find(({ command }) => command !== undefined && command.line === decider.name);
    return { decider: { kind: 'hook', name: hook?.name }, at: hook?.at };
}
/** A hook without its build or its packages may refuse everything, or nothing. */
function mayRestOnMissingFile({ outcome, decider, hooks: answers }, hooks) {
    const lacksFile = (command) => answers.some((answer) => (!command || answer.command === command) && answer.exitCode !== 0 && LACKS_A_FILE.test(answer.output));
    const isSoundRefusal = decider?.kind === 'rule' ||
        hooks.some((hook) => isWhole(hook) && hook.command?.line === decider?.name && !lacksFile(decider?.name));
    return !(outcome === 'denied' && isSoundRefusal) && (!hooks.every(isWhole) || lacksFile());
}
/** It uses nothing but what the commit holds. */
function isWhole({ command }) {
    return !command || command.reach.built.length + command.reach.unread.length === 0;
}

// EXTERNAL MODULE: ./src/compare/inventory/of-files.ts + 1 modules
var of_files = __webpack_require__(76034);
// EXTERNAL MODULE: ./src/checks/facts/load.ts
var load = __webpack_require__(76489);
;// CONCATENATED MODULE: ./src/compare/inventory/of-inspection.ts



/** A server's tools are known only if it came up and listed them. `items` are those of the files. */
function toolInventory({ servers = [], heldServers = [] }, items) {
    const statuses = new Map(servers.map((server) => [server.name, server]));
    return (0,item/* joinInventories */.$A)(items.flatMap(({ kind, name, at, parent: holder }) => {
        if (kind !== 'server' || (holder && !['plugin', 'file'].includes(holder.kind)))
            return [];
        const { status, toolNames, toolListError } = statuses.get(name) ?? {};
        const parent = { kind: 'server', name };
        if (status === 'connected' && toolNames && !toolListError)
            return {
                items: toolNames.map((tool) => ({
                    kind: 'tool',
                    name: tool,
                    parent,
                    role: 'grants',
                    at,
                    isPartOfParent: true,
                })),
            };
        const isOff = (status ?? 'disabled') === 'disabled' && !heldServers.includes(name);
        return { unknown: [{ kind: 'tool', parent, why: isOff ? 'switched-off' : 'not-connected' }] };
    }));
}
/** The tools of a server that is down are missing from the size, and a built skill is in only one side's. */
function contextSize({ contextParts, servers = [], heldServers = [] }) {
    const isWhole = heldServers.length === 0 && servers.every(({ status }) => ['connected', 'disabled'].includes(status));
    return contextParts && isWhole
        ? [{ kind: 'context', name: 'tokens', role: 'informs', value: (0,phrases/* grouped */.zD)((0,load/* tokensOf */.k)(contextParts)) }]
        : [];
}
/** Across versions the files are the same, so of their servers, plugins, skills and agents only what came up counts. */
function loadedOnly(items, facts) {
    const { offered, runs, contextParts = [], servers = [], plugins = [], declaredServers = [], policy } = facts;
    const [init, isReported] = [runs[0]?.init, offered !== undefined];
    const commands = new Set([
        ...(offered?.commands ?? []).map(({ name }) => name),
        ...(init?.skills ?? []),
        ...contextParts.flatMap(({ kind, name }) => (kind === 'skill' ? name : [])),
    ]);
    const loadedPlugins = plugins.filter(({ state }) => state === 'loaded').map(({ name }) => name);
    const prompts = { skill: commands, command: commands, agent: new Set(offered?.choices.agent) };
    const own = items.filter(({ kind, name }) => kind in prompts
        ? prompts[kind].has(name)
        : !['server', 'plugin', 'unloaded'].includes(kind));
    const known = new Set(own.map(({ name }) => name));
    // An installed plugin has no file in the repository.
    const ofPlugins = ['skill', 'agent'].flatMap((kind) => [...prompts[kind]].flatMap((name) => {
        const parent = { kind: 'plugin', name: name.split(':', 1).join() };
        return name.includes(':') && loadedPlugins.includes(parent.name) && !known.has(name)
            ? [{ kind, name, parent, role: 'offers', isPartOfParent: true }]
            : [];
    }));
    const connected = declaredServers.filter(({ name }) => servers.some((each) => each.name === name && each.status === 'connected'));
    return {
        items: [
            ...own,
            ...ofPlugins,
            ...loadedPlugins.map((name) => ({
                kind: 'plugin',
                name,
                role: 'offers',
                at: items.find((each) => each.kind === 'plugin' && each.name === name)?.at,
            })),
            ...connected.map(({ name, at }) => ({ kind: 'server', name, role: 'grants', at })),
            // The CLI's own tools come and go with its versions, and matter where the step asks for one.
            ...policy.requiredTools.flatMap((name) => !name.startsWith('mcp__') && init?.tools?.includes(name)
                ? [{ kind: 'tool', name, role: 'offers' }]
                : []),
        ],
        unknown: isReported
            ? []
            : ['skill', 'agent', 'command'].map((kind) => ({ kind, why: 'not-reported' })),
    };
}

// EXTERNAL MODULE: ./src/compare/inventory/policy.ts
var policy = __webpack_require__(43620);
// EXTERNAL MODULE: ./src/compare/inventory/reading.ts
var reading = __webpack_require__(84320);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/esm/main.js + 5 modules
var main = __webpack_require__(49370);
// EXTERNAL MODULE: ./src/checks/facts/servers.ts
var servers = __webpack_require__(41053);
// EXTERNAL MODULE: ./src/checks/judge/old-findings.ts
var old_findings = __webpack_require__(41639);
// EXTERNAL MODULE: ./src/checks/rules/rule.ts
var rules_rule = __webpack_require__(75611);
// EXTERNAL MODULE: ./src/primitives/paths.ts
var paths = __webpack_require__(13106);
// EXTERNAL MODULE: ./src/project/frontmatter-parts.ts
var frontmatter_parts = __webpack_require__(45116);
// EXTERNAL MODULE: ./src/project/frontmatter-yaml.ts
var frontmatter_yaml = __webpack_require__(25543);
// EXTERNAL MODULE: ./src/project/frontmatter.ts
var frontmatter = __webpack_require__(99203);
;// CONCATENATED MODULE: ./src/compare/old-failures.ts
// What keeps a finding from being old though the base has it too: the change touched it, or the base lacks a build.









const LACKS_A_BUILD = /node_modules\/|\b(dist|build|target|out|\.?venv)\//;
/** `items` are the head's, and `touched` names the commands whose entry or code changed. */
function untouchedTest(sides, items, touched, { facts, root }) {
    const hasNewSyntaxError = new Map();
    return ({ rule, subject = '', cause = '', at }) => {
        const file = (0,paths/* relativePath */.iZ)(root, at?.file ?? '');
        if (!hasNewSyntaxError.has(file))
            hasNewSyntaxError.set(file, sides.changed.has(file) && gainsSyntaxError(file, sides));
        if (hasNewSyntaxError.get(file))
            return false;
        if (!old_findings/* START_FAILURES */.xd.includes(rule.id))
            return true;
        const isServer = (0,rules_rule/* gateOf */.Rv)(rule.id) === 'mcp';
        if (isServer && facts.policy.requiredServers.some((pattern) => (0,servers/* isServerNamed */.Fj)(subject, pattern)))
            return false;
        const isAtPlace = (item) => !at?.line || (item.at?.line === at.line && (0,paths/* relativePath */.iZ)(sides.head.tree.root, item.at.file) === file);
        const own = items.filter((item) => isServer
            ? item.kind === 'server' && item.name === subject
            : item.watches?.event === 'SessionStart' && isAtPlace(item));
        const needsBuild = own.some(({ command }) => command &&
            (command.reach.built.length + command.reach.parts.length > 0 || LACKS_A_BUILD.test(command.line)));
        // Without its build, the base would fail whatever the change does.
        return (!own.some(({ name }) => touched.has(name)) &&
            !(LACKS_A_FILE.test(cause) && (needsBuild || LACKS_A_BUILD.test(cause))));
    };
}
/** A file that does not parse has one finding, however many errors it has. */
function gainsSyntaxError(file, { base, head, renames }) {
    const former = [...renames].find(([, to]) => to === file)?.[0] ?? file;
    const known = syntaxErrorsIn(former, base.tree.textOf(former) ?? '');
    return syntaxErrorsIn(file, head.tree.textOf(file) ?? '').some((error) => {
        const index = known.indexOf(error);
        return index === -1 || !known.splice(index, 1);
    });
}
function syntaxErrorsIn(file, text) {
    if (file.endsWith('.md')) {
        const { block } = new frontmatter/* Frontmatter */.x(text);
        const parts = (0,frontmatter_yaml/* parseAsCli */.gw)(block.text).error ? (0,frontmatter_parts/* splitFrontmatter */.X)(block.text) : [];
        return parts.flatMap(({ key = '', lines }) => ((0,frontmatter_yaml/* parseAsCli */.gw)(lines.join('\n')).error ? key : []));
    }
    const errors = [];
    if (file.endsWith('.json') && !/[[{]{200}/.test(text.replace(/[^[\]{}]/g, '')))
        (0,main/* parse */.qg)(text, errors, { disallowComments: true });
    return errors.map(({ error }) => String(error));
}
/** The base has no build, and may lack a submodule. A script that it lacks for that must not excuse one that the checkout lacks. */
function withoutUnbuiltScripts(facts, { base }) {
    if (!facts.repo)
        return facts;
    const isOutOfReach = (file = '') => {
        const inner = (0,paths/* relativePath */.iZ)(base.tree.root, file);
        return (base.tree.isBuilt(inner) ||
            base.tree.resolve(inner).via.some((each) => base.tree.kindOf(each) === 'submodule'));
    };
    const componentSets = facts.repo.componentSets.map((components) => ({
        ...components,
        scripts: components.scripts.filter(({ file, state }) => state !== 'missing' || !isOutOfReach(file)),
    }));
    return { ...facts, repo: { ...facts.repo, componentSets } };
}

// EXTERNAL MODULE: ./src/primitives/json.ts
var json = __webpack_require__(19094);
;// CONCATENATED MODULE: ./src/compare/stale-versions.ts


/** With one of these, a release sets the version, and a pull request does not. */
const RELEASE_TOOL = /(^|\/)(\.?release-please[\w.-]*\.json|\.releaserc[\w.]*|release\.config\.\w+|\.release-it\.\w+|\.versionrc[\w.]*|\.bumpversion\.\w+|\.cz\.\w+|\.changeset\/config\.json|knope\.toml)$/;
const SETS_VERSIONS = /semantic-release|release-please|changesets?\/action|bump-my-version|tool\.(commitizen|bumpversion)/;
const WRITES_A_MANIFEST = /(plugin|marketplace)\.json[^]*\bgit (commit|push)\b/;
function staleVersions({ base, head, changed }) {
    const stale = head.homes.flatMap((home) => {
        const earlier = base.homes.find(({ folder, manifests }) => manifests && folder === home.folder);
        const [was, is] = [earlier && versionOf(earlier), versionOf(home)];
        // A plugin among the skills is never installed.
        if (!is || was?.version !== is.version || home.folder.includes('.claude/skills/'))
            return [];
        const files = [...loadedFiles(head, home), ...loadedFiles(base, earlier)].filter((file) => changed.has(file));
        return files.length > 0 ? { name: home.parent?.name ?? '', ...is, files: [...new Set(files)] } : [];
    });
    return stale.length > 0 && hasReleaseTool(head) ? [] : stale;
}
/** The manifest's outranks the entry's. With neither, each commit is a version. */
function versionOf({ manifests = [] }) {
    const [found] = manifests.flatMap(({ document, path, value }) => (0,json/* isObject */.Gv)(value) && typeof value.version === 'string'
        ? { version: value.version, at: document.placeOf([...path, 'version']) }
        : []);
    return found;
}
function loadedFiles({ files, items }, home) {
    const own = files.filter((file) => file.home === home);
    const reached = (0,item/* filesReachedBy */.hJ)(items);
    const isLoaded = ({ kind, real, seen }) => reached.has(real) ||
        !['docs', 'instructions', 'unknown', 'manifest'].includes(kind) ||
        (kind !== 'docs' && /^\/?(skills|bin|workflows|output-styles)\//.test(seen.slice(home?.folder.length)));
    const inManifest = items.some(({ parent, at, command }) => parent === home?.parent && command && at?.file.endsWith('plugin.json'));
    const atTop = [...reached].filter((file) => home?.folder === '' &&
        items.some(({ parent, command }) => parent === home.parent && command?.reach.files.includes(file)));
    return [
        ...own
            .filter((file) => isLoaded(file) || (file.kind === 'manifest' && inManifest))
            .map(({ real }) => real),
        ...atTop,
    ];
}
function hasReleaseTool({ tree }) {
    return tree.paths.some((file) => {
        if (RELEASE_TOOL.test(file))
            return true;
        const isWorkflow = file.startsWith('.github/workflows/');
        const text = isWorkflow || ['package.json', 'pyproject.toml'].includes(file) ? (tree.textOf(file) ?? '') : '';
        return SETS_VERSIONS.test(text) || (isWorkflow && WRITES_A_MANIFEST.test(text));
    });
}

;// CONCATENATED MODULE: ./src/compare/against-base.ts
// Compares the checkout with the base commit, which is inspected too where its files alone cannot tell enough.
















async function compareWithBase(config, facts, commits, context) {
    const { wanted, commit, checkout } = commits;
    context.sink.log(`Comparing with ${wanted.name} at ${commit.slice(0, 7)}`);
    const between = { kind: 'commits', origin: wanted.origin, name: wanted.name, commit };
    const ignored = config.launch?.projectNote
        ? [{ kind: 'call', name: '', why: 'project-ignored' }]
        : [];
    const told = (sides, head, { changes, notCompared }) => ({
        sides: between,
        changes,
        notCompared: [...ignored, ...builtCode(head, sides.changed), ...notCompared],
    });
    const unchanged = commits.sides ? await compareFiles(commits.sides) : { changes: [], notCompared: [] };
    const isTouched = unchanged.changes.length > 0 || touchedFiles(commits.sides).length > 0;
    if (!isTouched && !needsBase(config, facts))
        return { comparison: told(commits, commits.own, unchanged) };
    const sides = commits.sides ?? (await commits.copyLate());
    const { from, to } = sides.head;
    const own = { config, facts };
    const head = from && to ? await inspectCopy({ ...sides.head, from, to }, { ...own, side: commits.own }, context) : own;
    const base = await inspectCopy(sides.base, { config, facts: head.facts, side: sides.head }, context);
    const toCheckout = (text) => text.replaceAll(sides.base.to, sides.base.from).replaceAll(to ?? '\0', from ?? '');
    const cause = whyUninspected(base.facts) ??
        whyUninspected({ ...head.facts, errors: head === own ? [] : head.facts.errors });
    if (cause)
        return {
            missingBase: { origin: wanted.origin, cause: `Claude Code did not start in it (${toCheckout(cause)})` },
        };
    const headFacts = await withCallsOf(base.facts, head.config, head.facts, context);
    const [before, after] = [
        inspected(sides.base, base, true),
        inspected(sides.head, { ...head, facts: headFacts }, head !== own),
    ];
    const difference = await (0,compare_sides/* compareSides */.G)(before, after, sides, (...both) => (0,coverage/* markCovered */.C)(...both, own, context));
    const touched = touchedCommands(difference.changes);
    const changes = difference.changes
        // Without a changed file, only a build can have changed the size of the context.
        .filter(({ kind }) => isTouched || kind !== 'context')
        .map((change) => ({ ...change, at: change.at && { ...change.at, file: toCheckout(change.at.file) } }));
    const notCompared = difference.notCompared.filter(({ parent }) => parent?.kind === 'server' ? touched.has(parent.name) : touched.size > 0);
    const inCheckout = (file) => external_node_path_default().join(checkout.root, file);
    return {
        comparison: {
            ...told(sides, sides.head, { changes, notCompared }),
            staleVersions: staleVersions(sides).map((each) => ({
                ...each,
                at: each.at && { ...each.at, file: toCheckout(each.at.file) },
            })),
            serversUpInBase: base.facts.servers?.flatMap(({ name, status, toolListError }) => status === 'connected' && !toolListError ? name : []),
        },
        base: {
            facts: withoutUnbuiltScripts(base.facts, sides),
            verdictOptions: base.config.verdictOptions,
            toCheckout,
            renames: new Map([...sides.renames].map(([old, now]) => [inCheckout(old), inCheckout(now)])),
            isUntouched: untouchedTest(sides, after.items, touched, { facts, root: checkout.root }),
        },
    };
}
function compareFiles(sides) {
    const written = ({ tree, items }) => ({ tree, items, unknown: [] });
    return (0,compare_sides/* compareSides */.G)(written(sides.base), written(sides.head), sides, coverage/* markCoveredByName */.U);
}
function touchedFiles(sides) {
    return [...(sides?.changed ?? [])].filter((file) => sides?.base.paths.has(file) || sides?.head.paths.has(file));
}
/** Only the base can say whether a finding is old, and whether a hook answers as it did. */
function needsBase({ verdictOptions }, facts) {
    return ((0,facts_facts/* rehearsedCalls */.Z)(facts).some(({ hooks, decider }) => hooks.length > 0 || decider?.kind === 'plugin') ||
        (0,judge/* judge */.S)(facts, verdictOptions).gates.some(({ findings }) => findings.length > 0));
}
function inspected(side, { config, facts }, isCopy) {
    const items = [...(0,of_files/* itemsOfFiles */.Z)(side, (0,reading/* answersOf */.B)(facts)), ...(0,policy/* policyItems */.R)(config.policyEntries)];
    const parts = [
        { items },
        { items: contextSize(facts) },
        toolInventory(facts, items),
        callInventory(facts, items, isCopy),
    ];
    return { tree: side.tree, ...(0,item/* joinInventories */.$A)(parts) };
}
/** The names of the hooks, servers and other commands whose entry or code changed. */
function touchedCommands(changes) {
    return new Set(changes.flatMap(({ name, usedBy = [], effect, kind }) => effect === 'neutral' || kind === 'tool' ? [] : [name, ...usedBy.map((each) => each.name)]));
}
/** A guard's build may come from any changed code, and no commit shows how. */
function builtCode({ items }, changed) {
    const built = items.flatMap(({ kind, command }) => (kind === 'guard' && command?.reach.built) || []);
    return [...changed].some(file_types/* isCode */._m)
        ? [...new Set(built)].map((name) => ({ kind: 'code', name, why: 'generated' }))
        : [];
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/inspect/claude/install.ts + 1 modules
var install = __webpack_require__(55656);
// EXTERNAL MODULE: ./src/inspect/sources/live.ts + 64 modules
var live = __webpack_require__(65851);
// EXTERNAL MODULE: ./src/primitives/product.ts
var product = __webpack_require__(88225);
// EXTERNAL MODULE: ./src/project/folders.ts
var folders = __webpack_require__(54512);
// EXTERNAL MODULE: ./src/compare/compare.ts
var compare = __webpack_require__(66832);
;// CONCATENATED MODULE: ./src/compare/bisect.ts

/** Where so many cannot tell, their neighbours will not either. */
const MOST_PASSED_OVER = 4;
/** From `from` to `to`, both included, in that direction. */
function versionsBetween(from, to, published) {
    const order = (a, b) => a.localeCompare(b, 'en', { numeric: true });
    const direction = order(from, to);
    const between = published.filter((version) => /^[\d.]+$/.test(version) && order(from, version) === direction && order(version, to) === direction);
    return [from, ...between.sort((a, b) => -direction * order(a, b)), to];
}
/** `tryVersion` gives what differs from the first version, or undefined if it could not tell. It gets each one once. */
async function bisect(changes, versions, tryVersion, halted) {
    const tried = new Map();
    const found = [];
    for (const change of changes) {
        const has = (version) => {
            const difference = tried.get(version);
            if (!difference || difference.notCompared.some((unknown) => (0,compare/* hides */.A2)(unknown, change)))
                return undefined;
            return difference.changes.some((each) => (0,compare/* keyOfChange */.L$)(each) === (0,compare/* keyOfChange */.L$)(change));
        };
        let range = versions;
        for (;;) {
            const first = range.findIndex(has);
            range = range.slice(0, first === -1 ? undefined : first + 1);
            range = range.slice(Math.max(0, range.findLastIndex((version) => has(version) === false)));
            const inner = range.slice(1, -1);
            const untried = inner.filter((version) => !tried.has(version));
            const next = untried[untried.length >> 1];
            if (!next || halted.aborted || inner.length - untried.length >= MOST_PASSED_OVER)
                break;
            tried.set(next, await tryVersion(next, range.length - 1));
        }
        found.push({
            ...change,
            since: { after: range.length > 2 ? range[0] : undefined, first: range.at(-1) ?? '' },
        });
    }
    return found;
}

// EXTERNAL MODULE: ./src/compare/git/work-tree.ts
var work_tree = __webpack_require__(86036);
// EXTERNAL MODULE: ./src/compare/rows.ts
var rows = __webpack_require__(96926);
// EXTERNAL MODULE: ./src/compare/set-up/files.ts
var files = __webpack_require__(18353);
// EXTERNAL MODULE: ./src/compare/side.ts
var side = __webpack_require__(41816);
;// CONCATENATED MODULE: ./src/compare/against-version.ts
// Inspects the same checkout under another version of the CLI, and compares the two.




















/** What the search leaves of `timeout_minutes`, for the report. */
const RESERVE_MS = 5000;
/** Throws a refusal if the other version cannot be had. */
async function compareWithVersion(config, facts, context, deadlineAt) {
    const { compare_version: typed = '', path_to_claude_code_executable: ownPath } = config.inputs;
    context.sink.log(`Comparing with Claude Code ${typed}`);
    const isPublished = product/* VERSION_OR_TAG */.EQ.test(typed);
    const inputs = { ...config.inputs, claude_version: typed };
    const other = await inspectOther(withExecutable({ ...config, inputs }, isPublished ? undefined : typed), facts, context);
    const cause = whyUninspected(other);
    if (cause) {
        throw new errors/* SetupError */.w3('install', {
            subject: 'compare_version',
            title: `Claude Code ${(0,phrases/* code */.aY)(typed)} could not be started for \`compare_version\``,
            cause,
            fix: 'Give a published version such as `2.1.280`, an npm tag such as `latest`, or the path of an executable.',
        });
    }
    const root = (0,folders/* outermostOf */.y7)(config);
    const setUp = (0,files/* setUpIn */.dm)((0,work_tree/* workTreeAt */.X)(root), (0,side/* givenBy */.ny)(config, root));
    const own = loadedBy(setUp, facts);
    const difference = (0,compare/* compare */.UD)(own, loadedBy(setUp, other));
    const [from = 'unknown', to = typed] = [facts, other].map(({ runs }) => runs[0]?.init?.cliVersion);
    if (isPublished && !ownPath && difference.changes.length > 0) {
        const timeLeft = AbortSignal.timeout(Math.max(0, Math.floor(deadlineAt - Date.now() - RESERVE_MS)));
        const search = { ...context, halted: AbortSignal.any([context.halted, timeLeft]) };
        difference.changes = await withFirstVersions(difference.changes, { from, to, own, setUp, config, facts }, search);
    }
    return { sides: { kind: 'versions', from, to }, ...difference, changes: (0,rows/* ordered */.S)(difference.changes) };
}
function loadedBy(setUp, facts) {
    const loaded = loadedOnly((0,of_files/* itemsOfFiles */.Z)(setUp, (0,reading/* answersOf */.B)(facts, { isAcrossVersions: true })), facts);
    const declared = (facts.declaredServers ?? []).map(({ name, at }) => ({
        kind: 'server',
        name,
        role: 'grants',
        at,
    }));
    return (0,item/* joinInventories */.$A)([loaded, toolInventory(facts, declared), callInventory(facts, loaded.items)]);
}
async function withFirstVersions(changes, { from, to, own, setUp, config, facts }, context) {
    const { host, halted, sink } = context;
    const installation = (version) => ({
        version,
        toolCache: host.toolCache,
        env: (0,live/* environmentsFor */.S)(config, host, (0,inspect/* scratchFolder */.$B)(context)).env,
        finished: halted,
        log() { },
    });
    const published = await (0,install/* publishedVersions */.y)(installation(to)).catch((error) => {
        sink.log(`The published versions could not be listed: ${(0,errors/* reasonOf */.A3)(error)}`);
    });
    if (!published)
        return changes.map((change) => ({ ...change, since: { after: from, first: to } }));
    const versions = versionsBetween(from, to, published);
    const tryVersion = async (version, left) => {
        sink.log(`Looking for the first version that differs: trying ${version}, of ${(0,phrases/* count */.U9)(left, 'candidate')}`);
        // Each executable takes some 300 MB, so one that the search fetched goes at once.
        const scratch = (0,inspect/* scratchFolder */.$B)(context);
        try {
            const executable = await (0,install/* installCli */.s)({ ...installation(version), scratch });
            const tried = await inspectOther(withExecutable(config, executable), facts, context);
            const cause = halted.aborted ? 'time ran out' : whyUninspected(tried);
            if (cause)
                throw new Error(cause);
            return (0,compare/* compare */.UD)(own, loadedBy(setUp, tried));
        }
        catch (error) {
            sink.log(`${version} is passed over: ${(0,errors/* reasonOf */.A3)(error)}`);
            return undefined;
        }
        finally {
            await (0,promises_.rm)(scratch, { recursive: true, force: true, maxRetries: 3 });
        }
    };
    return bisect(changes, versions, tryVersion, halted);
}

// EXTERNAL MODULE: ./src/config/inputs.ts + 1 modules
var inputs = __webpack_require__(88907);
// EXTERNAL MODULE: ./src/inspect/github/access.ts
var github_access = __webpack_require__(15354);
// EXTERNAL MODULE: ./src/project/git-root.ts
var git_root = __webpack_require__(99862);
// EXTERNAL MODULE: ./src/project/tree.ts
var project_tree = __webpack_require__(61333);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/project/json-file.ts
var json_file = __webpack_require__(60798);
// EXTERNAL MODULE: ./src/project/memory-files.ts
var memory_files = __webpack_require__(76856);
// EXTERNAL MODULE: ./src/project/settings-files.ts
var settings_files = __webpack_require__(70914);
// EXTERNAL MODULE: ./src/compare/git/git.ts
var git = __webpack_require__(35396);
;// CONCATENATED MODULE: ./src/compare/git/scratch-repository.ts
// A repository of our own that borrows the checkout's objects. All that is fetched or checked out goes there, so the
// checkout stays as it is, however the step ends.


/** What the checkout knows of how to reach its remote, and of which files it holds. */
const REMOTE_KEYS = '^(remote\\.origin\\.(url|promisor|partialclonefilter|proxy)|(url|http|credential)\\..*|core\\.sshcommand)$';
const FILE_KEYS = '^core\\.(sparsecheckout.*|autocrlf|eol|symlinks)$';
const PATHS = ['objects', 'shallow', 'index', 'info/sparse-checkout'];
async function openGitCheckout(outside, root) {
    const git = outside.inRepository(root).with({ env: { GIT_ALLOW_PROTOCOL: 'none' } });
    const answer = await git.run('rev-parse', ...PATHS.flatMap((name) => ['--git-path', name]), 'HEAD');
    const lines = answer.split(/\r?\n/);
    const [objects = '', shallow = '', index = '', sparse = ''] = lines.map((file) => external_node_path_default().resolve(root, file));
    return { git, root, head: lines.at(-1) ?? '', files: { objects, shallow, index, sparse } };
}
async function scratchRepository(checkout, folder, access) {
    const { objects, shallow, sparse } = checkout.files;
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    const git = checkout.git.inRepository(folder).with({ env: { GIT_ALLOW_PROTOCOL: undefined } });
    const [remote, files] = await Promise.all([
        configOf(checkout.git, '--local', '--includes', '--get-regexp', REMOTE_KEYS),
        configOf(checkout.git, '--get-regexp', FILE_KEYS),
        git.run('init', '--quiet', '--template=', ...(checkout.head.length > 40 ? ['--object-format=sha256'] : [])),
    ]);
    // A fetch then leaves out all that the checkout has.
    (0,external_node_fs_.mkdirSync)(external_node_path_default().join(folder, '.git/refs'), { recursive: true });
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, '.git/refs/checkout'), `${checkout.head}\n`);
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, '.git/objects/info/alternates'), `${objects}\n`);
    if ((0,external_node_fs_.existsSync)(shallow))
        (0,external_node_fs_.cpSync)(shallow, external_node_path_default().join(folder, '.git/shallow'));
    if ((0,external_node_fs_.existsSync)(sparse))
        (0,external_node_fs_.cpSync)(sparse, external_node_path_default().join(folder, '.git/info/sparse-checkout'));
    const hasLogin = remote.some(([key, value]) => key.endsWith('.extraheader') && /^authorization:/i.test(value));
    return {
        git: git.with({ config: [...remote, ...files, ...(hasLogin ? [] : login(access))] }),
        folder,
        isPartial: remote.some(([key]) => key.endsWith('.promisor')),
    };
}
/** `depth` applies only to a shallow repository, since it would make a whole history shallow. */
function fetchInto({ git, folder }, depth, ...wanted) {
    const limit = cutCommits(external_node_path_default().join(folder, '.git/shallow')).length > 0 ? [`--depth=${depth}`] : [];
    return git.run('fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...limit, 'origin', ...wanted);
}
async function obtainCommit(scratch, commit) {
    if (!(await scratch.git.commitOf(commit)))
        await fetchInto(scratch, 1, commit);
}
/** The commits at which a shallow repository's history is cut. */
function cutCommits(shallowFile) {
    return (0,external_node_fs_.existsSync)(shallowFile) ? ((0,external_node_fs_.readFileSync)(shallowFile, 'utf8').match(/\w+/g) ?? []) : [];
}
async function configOf(git, ...query) {
    const listing = (await git.ask('config', '--null', ...query)) ?? '';
    return [...listing.matchAll(/([^\n\0]+)\n([^\0]*)\0/g)].map(([, key = '', value = '']) => [key, value]);
}
/** Git sends the header to this server alone, wherever the remote points. */
function login({ serverUrl, token }) {
    if (!serverUrl || !token)
        return [];
    const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
    return [[`http.${new URL(serverUrl).origin}/.extraheader`, `AUTHORIZATION: basic ${basic}`]];
}

;// CONCATENATED MODULE: ./src/compare/git/listing.ts
// Git's list of the files of a commit or of the work tree.



const KINDS = {
    '100755': 'executable',
    '120000': 'link',
    '160000': 'submodule',
};
async function listingOf(git, commit) {
    const rows = (await git.run('ls-tree', '-r', '-z', '--full-tree', commit)).matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g);
    const entries = new Map();
    for (const [, mode = '', id, file = ''] of rows)
        entries.set(file, { kind: KINDS[mode] ?? 'file', id });
    return { entries, submodules: [] };
}
/** Puts a submodule's files in the place of its entry. */
function expand(listing, folder, inner) {
    listing.entries.delete(folder);
    listing.submodules.push(folder, ...inner.submodules.map((each) => `${folder}/${each}`));
    for (const [file, entry] of inner.entries)
        listing.entries.set(`${folder}/${file}`, entry);
}
/** The submodules that are checked out, each with the commit that the listing names. */
async function submodulesOf({ entries }, { git, root }) {
    const present = [...entries].filter(([folder, { kind }]) => kind === 'submodule' && (0,external_node_fs_.existsSync)(external_node_path_default().join(root, folder, '.git')));
    return Promise.all(present.map(async ([folder, { id = '' }]) => ({
        folder,
        commit: id,
        checkout: await openGitCheckout(git, external_node_path_default().join(root, folder)),
    })));
}
/** With the files of every submodule whose commit is at hand. */
async function wholeListingOf(git, commit, checkout) {
    const listing = await listingOf(git, commit);
    for (const each of await submodulesOf(listing, checkout))
        if (await each.checkout.git.commitOf(each.commit))
            expand(listing, each.folder, await wholeListingOf(each.checkout.git, each.commit, each.checkout));
    return listing;
}
/** Stores the work tree as it stands, new files included, in the scratch repository alone. Returns the tree's id. */
async function snapshotOf(checkout, { folder }) {
    const index = external_node_path_default().join(folder, '.git/checkout-index');
    if ((0,external_node_fs_.existsSync)(checkout.files.index))
        (0,external_node_fs_.cpSync)(checkout.files.index, index, { preserveTimestamps: true });
    const git = checkout.git.with({
        env: { GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: external_node_path_default().join(folder, '.git/objects') },
        config: [
            ['core.splitIndex', 'false'],
            ['core.safecrlf', 'false'],
        ],
    });
    await git.run('add', '--all');
    const tree = await git.run('write-tree', '--missing-ok');
    (0,external_node_fs_.rmSync)(index);
    return tree;
}
/** The tracked files and submodules that are not as the checkout's commit has them. */
async function alteredFiles({ git }) {
    const rows = await git.run('status', '--porcelain', '-z', '--no-renames', '--untracked-files=no', '--ignore-submodules=untracked');
    return rows.split('\0').flatMap((row) => row.slice(3) || []);
}
function changedFiles(before, after) {
    const differing = ({ entries }, other) => [...entries].flatMap(([file, { kind, id }]) => {
        const counterpart = other.entries.get(file);
        return counterpart?.id === id && counterpart?.kind === kind ? [] : file;
    });
    return new Set([...differing(after, before), ...differing(before, after)]);
}
/** From the old path to the new one. */
async function renamesBetween(git, base, head) {
    const rows = await git.run('diff-tree', '-r', '-z', '--find-renames', '--diff-filter=R', '--name-status', base, head);
    return new Map([...rows.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, from = '', to = '']) => [from, to]));
}
/** A changed submodule is one path. */
async function differingFiles(git, one, other) {
    return (await git.run('diff-tree', '-r', '-z', '--name-only', '--no-renames', '--ignore-submodules=none', one, other))
        .split('\0')
        .filter(Boolean);
}

;// CONCATENATED MODULE: ./src/compare/git/commit-copy.ts
// Checks a commit out beside the checkout.








/** Returns the copy's files. A submodule whose commit cannot be had stays an entry of its own. */
async function checkOutCopy(checkout, scratch, commit, { access, mayFetch }) {
    // A hook may ask for the branch.
    const branch = await checkout.git.ask('symbolic-ref', '--quiet', '--short', 'HEAD');
    await scratch.git.run('checkout', '--quiet', ...(branch ? ['-B', branch] : ['--detach']), commit);
    const listing = await listingOf(scratch.git, commit);
    for (const { folder, commit: pinned, checkout: own } of await submodulesOf(listing, checkout)) {
        try {
            if (!mayFetch(folder) && !(await own.git.commitOf(pinned)))
                continue;
            const inner = await scratchRepository(own, external_node_path_default().join(scratch.folder, folder), access);
            await obtainCommit(inner, pinned);
            expand(listing, folder, await checkOutCopy(own, inner, pinned, { access, mayFetch: (each) => mayFetch(`${folder}/${each}`) }));
        }
        catch (error) {
            if (!(error instanceof git/* GitError */.X))
                throw error;
        }
    }
    return listing;
}
/** One person's own set-up is no part of a change, so the copy gets it too. */
async function copyPersonalFiles({ git, root }, to) {
    const ignored = await git.run('ls-files', '--others', '--ignored', '--exclude-standard', '--directory', '-z');
    for (const name of ignored.split('\0')) {
        const isPersonal = (0,settings_files/* settingsSourceOf */.Wy)(name) === 'local' ||
            (0,memory_files/* isMemoryFile */.UV)(name) ||
            /(^|\/)(\.mcp\.json|\.env(\.\w+)?)$/.test(name);
        if (isPersonal && (0,json_file/* isFile */.fo)(external_node_path_default().join(root, name)))
            (0,external_node_fs_.cpSync)(external_node_path_default().join(root, name), external_node_path_default().join(to, name), { force: false, verbatimSymlinks: true });
    }
}

;// CONCATENATED MODULE: ./src/compare/copier.ts
// Checks out the commits of a change that need it, and reads both sides.









class Copier {
    config;
    context;
    root;
    constructor(config, context, { root }) {
        this.config = config;
        this.context = context;
        this.root = root;
    }
    async newRepository(folder, checkout) {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
        const from = (0,folders/* isInside */.FK)(this.config.workspace, this.root) ? this.config.workspace : this.root;
        // A plugin with no manifest goes by its folder's name.
        const to = external_node_path_default().join((0,external_node_fs_.realpathSync)(folder), external_node_path_default().basename(from));
        return {
            from,
            to,
            scratch: await scratchRepository(checkout, external_node_path_default().join(to, external_node_path_default().relative(from, this.root)), this.access),
        };
    }
    async sides(plan, checkout, scratch, isOnline = true) {
        const { commit, head, own, place, isAltered } = plan;
        const options = {
            access: isOnline ? this.access : {},
            mayFetch: (folder) => isOnline && (0,side/* isOfSetUp */.hS)(folder, own),
        };
        const copy = async (repository, id) => {
            const listing = await checkOutCopy(checkout, repository, id, options);
            await copyPersonalFiles(checkout, repository.folder);
            return listing;
        };
        const [before, renames] = await Promise.all([
            copy(scratch, commit),
            renamesBetween(scratch.git, commit, head),
        ]);
        // A checkout that was there before an attribute came still has the old bytes.
        const hashesBytes = [...plan.changed].some(isAttributesFile);
        const fresh = isAltered || (hashesBytes && head === checkout.head)
            ? await this.newRepository((0,inspect/* scratchFolder */.$B)(this.context), checkout)
            : undefined;
        const after = withUnreadSubmodules(fresh ? await copy(fresh.scratch, head) : own.tree.listing, before);
        if (!hashesBytes)
            copyLargeFiles(own, before, scratch.folder);
        const read = (root, listing, other) => (0,side/* readSide */.wU)(new project_tree/* Tree */.PH(root, listing, { absent: other.entries.keys(), checkout: this.root, hashesBytes }), (0,side/* givenBy */.ny)(this.config, this.root));
        const base = { ...read(scratch.folder, before, after), ...place };
        const isSame = !isOnline || (!fresh && !hashesBytes && after === own.tree.listing && before.submodules.length === 0);
        const current = isSame
            ? own
            : { ...read(fresh?.scratch.folder ?? this.root, after, before), from: fresh?.from, to: fresh?.to };
        const changed = changedFiles(before, after);
        for (const file of hashesBytes ? [...base.paths, ...current.paths] : [])
            if (base.tree.idOf(file) !== current.tree.idOf(file))
                changed.add(file);
        return { base, head: current, changed, renames };
    }
    get access() {
        return { serverUrl: this.context.host.env.GITHUB_SERVER_URL, token: this.config.inputs.github_token };
    }
}
/** A submodule that the base could not have is one entry on both sides, so that its files do not look added. */
function withUnreadSubmodules(head, base) {
    const unread = head.submodules.filter((folder) => base.entries.get(folder)?.kind === 'submodule');
    if (unread.length === 0)
        return head;
    const isRead = (file) => !unread.some((folder) => (0,project_tree/* isBelow */.Yw)(folder, file));
    const entries = new Map([...head.entries].filter(([file]) => isRead(file)));
    for (const folder of unread)
        entries.set(folder, { kind: 'submodule' });
    return { entries, submodules: head.submodules.filter(isRead) };
}
/** Git LFS leaves only a pointer in the copy, which would be a guard that refuses nothing. */
function copyLargeFiles({ paths, tree }, base, folder) {
    const pointers = new project_tree/* Tree */.PH(folder, {
        entries: new Map([...paths].flatMap((file) => {
            const entry = base.entries.get(file);
            return entry ? [[file, entry]] : [];
        })),
        submodules: [],
    });
    for (const file of pointers.paths)
        if (pointers.idOf(file) === tree.idOf(file) &&
            pointers.textOf(file) === undefined &&
            tree.textOf(file) !== undefined &&
            tree.kindOf(file) !== 'link')
            (0,external_node_fs_.cpSync)(tree.onDisk(file), pointers.onDisk(file));
}
function isAttributesFile(file) {
    return (0,project_tree/* baseNameOf */.mv)(file) === '.gitattributes';
}

;// CONCATENATED MODULE: ./src/compare/approval.ts









const ROLES = ['write', 'maintain', 'admin'];
/** Never rejects: what cannot be read approves nothing. It fetches commits, so it comes before the hooks too. */
async function approvalOf(approvers, { wanted: { reviewed }, ...commits }, config, context) {
    const isAuthor = (login) => login.toLowerCase() === reviewed?.author?.toLowerCase();
    const approval = { approvers: approvers.filter((each) => !isAuthor(each)), outdated: [] };
    if (!reviewed || !commits.sides)
        return approval;
    // It brings GitHub's client, which most steps do without.
    const { readApprovals, roleOf } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(590), __webpack_require__.e(151)]).then(__webpack_require__.bind(__webpack_require__, 42151));
    const access = (0,github_access/* accessOf */.Y)(config, context);
    const lowestRole = ROLES.findIndex((role) => approvers.includes(`role:${role}`));
    const mayApprove = async (login) => approvers.some((each) => each.toLowerCase() === login.toLowerCase()) ||
        (lowestRole !== -1 && ROLES.indexOf(await roleOf(access, login)) >= lowestRole);
    const failed = (error) => void (approval.obstacle ??= (0,errors/* reasonOf */.A3)(error));
    for (const { login, commit } of (await readApprovals(access, reviewed.number).catch(failed)) ?? []) {
        if (isAuthor(login) || !(await mayApprove(login).catch(failed)))
            continue;
        const holds = commit === reviewed.head ||
            (await leavesSetUpAlone(commit, reviewed.head, commits.sides, commits.scratch, config).catch(failed));
        if (holds)
            return { ...approval, approvedBy: login, obstacle: undefined };
        if (holds === false)
            approval.outdated.push(login);
    }
    return approval;
}
async function leavesSetUpAlone(approved, last, { base, head }, scratch, config) {
    for (const commit of [approved, last])
        await obtainCommit(scratch, commit).catch((error) => {
            throw new Error(`commit ${commit.slice(0, 7)} could not be fetched (${(0,errors/* reasonOf */.A3)(error)})`);
        });
    const later = await differingFiles(scratch.git, approved, last);
    // A file that only the approved commit had belongs to the set-up too.
    const withGone = (0,side/* readSide */.wU)(new project_tree/* Tree */.PH(head.tree.root, head.tree.listing, { absent: later }), (0,side/* givenBy */.ny)(config, (0,git_root/* gitRootOf */.an)(config.directory) ?? ''));
    return !later.some((file) => isAttributesFile(file) || (0,side/* isOfSetUp */.hS)(file, withGone) || (0,side/* isOfSetUp */.hS)(file, base));
}
/** A pull request runs its own copy of the workflow, so where it changes `approvers`, the base's hold. */
function approversOfBase({ sides }, env) {
    if (!sides)
        return undefined;
    const workflow = /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];
    const writtenIn = ({ workflows }) => workflows.steps.flatMap((step) => step.kind === 'headless-gate' ? { ...step, text: step.inputs.get('approvers')?.text.trim() ?? '' } : []);
    const isHere = (step) => step.workflow === workflow;
    const inHead = writtenIn(sides.head);
    const isKept = (step) => inHead.some(({ workflow, key, text }) => workflow === step.workflow && key === step.key && text === step.text);
    const all = writtenIn(sides.base).filter(({ text }) => text);
    const inJob = all.filter((step) => isHere(step) && step.job === env.GITHUB_JOB);
    // The pull request may have renamed the job or the workflow.
    const moved = all.filter((step) => !isKept(step) && (isHere(step) || !sides.head.tree.kindOf(step.workflow) || !workflow));
    const [step] = inJob.length > 0 ? inJob : moved;
    if (!step || (step.text.includes('${{') && isKept(step)))
        return undefined;
    // What an expression gave in the base is unknown, and an administrator could merge anyway.
    return inputs/* INPUTS */.m.approvers.type.parser.safeParse(step.text).data ?? ['role:admin'];
}

// EXTERNAL MODULE: ./src/inspect/claude/environment.ts
var environment = __webpack_require__(15718);
// EXTERNAL MODULE: ./src/inspect/claude/platform.ts
var platform = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/project/reach/packages.ts
var reach_packages = __webpack_require__(34608);
// EXTERNAL MODULE: ./src/project/workflows/local-files.ts
var local_files = __webpack_require__(81249);
;// CONCATENATED MODULE: ./src/compare/git/merge-base.ts
// Finds the commit that a change starts from, and fetches as little as that takes.





/** The last is git's own number for "all". */
const DEPTHS = [20, 200, 2000, 2 ** 31 - 1];
async function findBase(checkout, repository, request) {
    const { git: scratch, folder } = repository;
    const shallowFile = external_node_path_default().join(folder, '.git/shallow');
    const merged = await parentOfMerge(checkout, request);
    const other = await obtain(merged ?? request.ref, request, checkout, repository);
    if (merged || request.isExact)
        return other;
    const ownCuts = cutCommits(checkout.files.shallow);
    for (const depth of [...DEPTHS, undefined]) {
        const base = await scratch.ask('merge-base', checkout.head, other);
        const cuts = cutCommits(shallowFile);
        if (base && (cuts.length === 0 || !(await isCutAbove(scratch, base, [checkout.head, other], cuts))))
            return base;
        if (!depth || cuts.length === 0)
            break;
        // The checkout's own commit may never have been pushed, but those at which it is cut came from the remote.
        await fetchInto(repository, depth, other, ...ownCuts);
    }
    throw new git/* GitError */.X(`the checkout shares no history with ${(0,phrases/* code */.aY)(request.ref)}`);
}
async function obtain(ref, { mayBeStale }, checkout, repository) {
    // `main~2` is fetched as `main`, with enough history.
    const [, name = ref, steps = ''] = /^(?:origin\/|refs\/remotes\/origin\/)?(.+?)([~^].*)?$/.exec(ref) ?? [];
    const isFixed = /^(HEAD|[\da-f]{7,})$/.test(name);
    const local = (await checkout.git.commitOf(ref)) ?? (isFixed ? undefined : await checkout.git.commitOf(`origin/${ref}`));
    if (local && (isFixed || !mayBeStale))
        return local;
    try {
        await fetchInto(repository, steps ? 200 : 1, name === 'HEAD' ? checkout.head : name);
    }
    catch (error) {
        // A branch that the job made itself cannot be stale.
        if (local && /couldn't find remote ref|^'origin' does not appear/i.test((0,errors/* reasonOf */.A3)(error)))
            return local;
        const state = local ? 'may be out of date in the checkout' : 'is not in the checkout';
        throw new git/* GitError */.X(`${(0,phrases/* code */.aY)(ref)} ${state}, and was not fetched from \`origin\`: ${(0,errors/* reasonOf */.A3)(error)}`);
    }
    return repository.git.run('rev-parse', '--verify', `FETCH_HEAD${steps}^{commit}`);
}
/** The event names the base as it was when the pull request was pushed. GitHub's merge may rest on a later one. */
async function parentOfMerge({ git, head }, { pullRequest }) {
    if (!pullRequest || head === pullRequest.head)
        return undefined;
    // Only the raw commit names its parents where the history is cut.
    const [header = ''] = (await git.run('cat-file', 'commit', head)).split('\n\n', 1);
    const [first, second] = header.match(/(?<=^parent )\w+/gm) ?? [];
    return second && (second === pullRequest.head || head === pullRequest.merge) ? first : undefined;
}
/** A cut between the tips and a common ancestor may hide a nearer one. */
async function isCutAbove(scratch, base, tips, cuts) {
    if (tips.includes(base))
        return false;
    const between = await scratch.run('rev-list', ...tips, '--not', base);
    return cuts.some((cut) => between.includes(cut));
}

;// CONCATENATED MODULE: ./src/compare/commits.ts
// Gets the two sides of a change ready. This comes before any of the checkout's hooks and servers runs, since git holds the
// token and a hook could rewrite the files.
















/** Of `timeout_minutes`, so that a remote that hangs leaves time for the check. */
const SHARE_OF_TIME = 1 / 3;
/** Rejects with the reason where the base cannot be had. */
async function readCommits(wanted, config, context) {
    const { host, halted } = context;
    const root = (0,git_root/* gitRootOf */.an)(config.directory);
    if (!root)
        throw new git/* GitError */.X('the checkout is no git repository');
    const folder = (0,inspect/* scratchFolder */.$B)(context);
    const env = { ...(0,environment/* withoutRunnerPowers */.v)(host.env), [platform/* MARKER_VARIABLE */.a0]: external_node_path_default().basename(folder) };
    const patience = AbortSignal.timeout(Math.ceil(config.policy.timeoutMinutes * 60_000 * SHARE_OF_TIME));
    const checkout = await openGitCheckout(git/* Git */.T.at(root, env, AbortSignal.any([halted, patience])), root);
    const { pullRequest } = wanted;
    const notThePullRequest = new git/* GitError */.X(`the checkout is ${(0,phrases/* code */.aY)(wanted.name)}, and not the pull request`);
    const isOtherCommit = pullRequest !== undefined && checkout.head !== pullRequest.head;
    if (isOtherCommit && !pullRequest.merge && checkout.head === host.env.GITHUB_SHA)
        throw notThePullRequest;
    const copier = new Copier(config, context, checkout);
    const { scratch, ...place } = await copier.newRepository(folder, checkout);
    // In CI the change is that of the commits. On a laptop, what is not committed yet is part of it.
    const isCi = host.env.GITHUB_ACTIONS === 'true';
    const head = isCi ? checkout.head : await snapshotOf(checkout, scratch);
    const [commit, listing, altered] = await Promise.all([
        findBase(checkout, scratch, wanted),
        wholeListingOf(scratch.git, head, checkout),
        isCi ? alteredFiles(checkout) : [],
    ]);
    if (isOtherCommit && commit === checkout.head)
        throw notThePullRequest;
    const changed = new Set(await differingFiles(scratch.git, commit, head));
    const own = (0,side/* readSide */.wU)(new project_tree/* Tree */.PH(root, listing, { absent: changed }), (0,side/* givenBy */.ny)(config, root));
    const plan = { commit, head, own, place, isAltered: altered.some((file) => (0,side/* isOfSetUp */.hS)(file, own)), changed };
    const isTouched = [...changed].some((file) => mayTouch(file, own));
    const needsCopyNow = isTouched || plan.isAltered || scratch.isPartial;
    return {
        wanted,
        commit,
        checkout,
        scratch,
        own,
        changed,
        sides: needsCopyNow ? await copier.sides(plan, checkout, scratch) : undefined,
        copyLate: () => copier.sides(plan, { ...checkout, git: checkout.git.offline(halted) }, { ...scratch, git: scratch.git.offline(halted) }, false),
    };
}
/** Only the base can show that a manifest lost a script or a workflow its step, or what an attribute does to a file's bytes. */
function mayTouch(file, own) {
    if ((0,side/* isOfSetUp */.hS)(file, own) || isAttributesFile(file) || (0,local_files/* isWorkflowFile */.Kr)(file) || (0,local_files/* isActionFile */.vL)(file))
        return true;
    const reaches = own.items.flatMap(({ command }) => command?.reach ?? []);
    const isManifest = (0,reach_packages/* isPackageFile */.N8)(file) || (0,project_tree/* baseNameOf */.mv)(file) === 'pyproject.toml';
    return isManifest ? reaches.length > 0 : !(0,file_types/* isProse */.y6)(file) && reaches.some(({ unread }) => unread.length > 0);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/primitives/lenient.ts
var lenient = __webpack_require__(19841);
;// CONCATENATED MODULE: ./src/compare/git/event-base.ts
// What a `check` is compared with, as its inputs and its event say.





const event_base_side = (0,lenient/* maybe */.no)(schemas/* object */.Ikc({ sha: lenient/* maybeText */.oX, ref: lenient/* maybeText */.oX }));
const payloadSchema = schemas/* object */.Ikc({
    pull_request: (0,lenient/* maybe */.no)(schemas/* object */.Ikc({ number: lenient/* maybeNumber */.cc, user: (0,lenient/* maybe */.no)(schemas/* object */.Ikc({ login: lenient/* maybeText */.oX })), head: event_base_side, base: event_base_side })),
    merge_group: (0,lenient/* maybe */.no)(schemas/* object */.Ikc({ base_sha: schemas/* string */.YjP(), base_ref: lenient/* maybeText */.oX })),
    repository: (0,lenient/* maybe */.no)(schemas/* object */.Ikc({ default_branch: lenient/* maybeText */.oX })),
    before: lenient/* maybeText */.oX,
})
    .partial()
    .catch({});
/** Undefined if nothing names a base. */
function wantedBase(inputs, env) {
    const file = env.GITHUB_EVENT_PATH ?? '';
    const payload = payloadSchema.parse((0,json_file/* isFile */.fo)(file) ? (0,json/* parseOrUndefined */.x9)((0,external_node_fs_.readFileSync)(file, 'utf8')) : {});
    const { pull_request: pull, merge_group: group, before = '' } = payload;
    const reviewed = pull?.number && pull.head?.sha
        ? { number: pull.number, author: pull.user?.login, head: pull.head.sha }
        : undefined;
    const mayBeStale = env.GITHUB_ACTIONS === 'true';
    if (inputs.base_ref)
        return { origin: 'input', ref: inputs.base_ref, name: inputs.base_ref, reviewed, mayBeStale };
    if (!inputs.compare_with_base && !(reviewed && inputs.approvers.length > 0))
        return undefined;
    const ref = pull?.base?.sha ?? pull?.base?.ref;
    if (ref) {
        // On `pull_request_target` that commit is the base branch's own.
        const merge = env.GITHUB_REF?.startsWith('refs/pull/') ? env.GITHUB_SHA : undefined;
        return {
            origin: 'pull-request',
            ref,
            name: pull?.base?.ref ?? ref,
            pullRequest: { head: pull?.head?.sha, merge },
            reviewed,
            mayBeStale,
        };
    }
    if (group) {
        const name = (group.base_ref ?? group.base_sha).replace('refs/heads/', '');
        return { origin: 'pull-request', ref: group.base_sha, name };
    }
    const main = payload.repository?.default_branch;
    if (!inputs.only_new || env.GITHUB_EVENT_NAME !== 'push' || !main)
        return undefined;
    if (env.GITHUB_REF !== `refs/heads/${main}`)
        return { origin: 'push', ref: main, name: main, mayBeStale };
    // A new branch has only zeros before it.
    return /[^0]/.test(before)
        ? { origin: 'push', ref: before, name: before.slice(0, 7), isExact: true }
        : undefined;
}

;// CONCATENATED MODULE: ./src/compare/compare-step.ts







async function inspectAndCompare(config, context, deadlineAt, inspectCheckout) {
    const { commits, approval, ...prepared } = await prepare(config, context);
    const isRefused = prepared.missingBase?.origin === 'input' && !context.halted.aborted;
    const facts = await inspectCheckout(isRefused ? { ...config, errors: [invalidBase(config, prepared.missingBase?.cause)] } : config);
    if (!isRefused)
        facts.missingBase = prepared.missingBase;
    facts.isProjectUntrusted =
        config.inputs.project_config === 'auto' && config.launch?.projectNote !== undefined;
    facts.approval = approval;
    if (!facts.repo || (config.inputs.compare_version === undefined && !commits))
        return { facts };
    let base;
    try {
        if (commits) {
            const outcome = await compareWithBase(config, facts, commits, context);
            if ('comparison' in outcome)
                ({ base, comparison: facts.comparison } = outcome);
            else if (outcome.missingBase.origin === 'input')
                throw invalidBase(config, outcome.missingBase.cause);
            else
                facts.missingBase = outcome.missingBase;
        }
        else {
            facts.comparison = await compareWithVersion(config, facts, context, deadlineAt);
        }
    }
    catch (error) {
        if (!context.halted.aborted)
            facts.errors.push(error);
    }
    if (!context.halted.aborted)
        return { facts, base };
    // Half a comparison would pass for a whole one.
    return { facts: { ...facts, comparison: undefined, missingBase: undefined, wasLeftUnchecked: true } };
}
/** All that needs the token. It is empty where the step has no use for a base. */
async function prepare(config, context) {
    const { inputs } = config;
    if (inputs.mode !== 'check' || config.errors.length > 0)
        return {};
    const wanted = inputs.compare_version ? undefined : wantedBase(inputs, context.host.env);
    if (!wanted)
        return inputs.only_new ? { missingBase: { cause: whyNoneIsWanted(config) } } : {};
    let commits;
    try {
        commits = await readCommits(wanted, config, context);
    }
    catch (error) {
        const needsApproval = wanted.reviewed && inputs.approvers.length > 0;
        return {
            missingBase: { origin: wanted.origin, cause: (0,errors/* reasonOf */.A3)(error) },
            approval: needsApproval ? { approvers: inputs.approvers, outdated: [] } : undefined,
        };
    }
    const approvers = wanted.reviewed ? (approversOfBase(commits, context.host.env) ?? inputs.approvers) : [];
    return {
        commits,
        approval: approvers.length > 0 ? await approvalOf(approvers, commits, config, context) : undefined,
    };
}
function whyNoneIsWanted({ inputs }) {
    if (inputs.compare_version)
        return '`compare_version` takes its place';
    return inputs.compare_with_base
        ? 'neither `base_ref` nor the event names one'
        : '`compare_with_base` is false';
}
function invalidBase({ inputs }, cause) {
    return new errors/* SetupError */.w3('input', {
        subject: 'base_ref',
        title: `The base ${(0,phrases/* code */.aY)(inputs.base_ref ?? '')} cannot be compared with`,
        cause,
        fix: 'Give `base_ref` a branch, tag or commit that the checkout or its `origin` has, such as `main`.',
    });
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


/***/ })

};
