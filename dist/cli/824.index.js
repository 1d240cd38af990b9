export const id = 824;
export const ids = [824];
export const modules = {

/***/ 27613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ compareSides)
});

// EXTERNAL MODULE: ./src/primitives/groups.ts
var groups = __webpack_require__(17480);
// EXTERNAL MODULE: ./src/project/file-types.ts
var file_types = __webpack_require__(60971);
// EXTERNAL MODULE: ./src/project/tree.ts
var project_tree = __webpack_require__(61333);
// EXTERNAL MODULE: ./src/compare/compare.ts
var compare = __webpack_require__(66832);
// EXTERNAL MODULE: ./src/compare/inventory/item.ts
var inventory_item = __webpack_require__(65869);
;// CONCATENATED MODULE: ./src/compare/code-changes.ts





/** `changed` are all files that differ, of the set-up or not. */
function codeChanges(before, after, changed) {
    const unexplained = [...changed].filter((file) => !(0,file_types/* isProse */.y6)(file));
    const changes = pairsOf(before.items, after.items).flatMap(([was, is]) => {
        const usedBy = [{ kind: is.kind, name: is.name }];
        const row = (file, fields = {}) => {
            const [existed, exists] = [before.tree.kindOf(file), after.tree.kindOf(file)];
            // To anything but a guard, prose is instructions for the model.
            const isWords = (0,file_types/* isProse */.y6)(file) && is.kind !== 'guard';
            return {
                kind: isWords ? 'instructions' : [existed, exists].includes('submodule') ? 'submodule' : 'code',
                name: file,
                action: !existed ? 'added' : exists ? 'changed' : 'removed',
                effect: isWords ? 'neutral' : 'widens',
                isUncertain: !isWords,
                at: { file: (exists ? after : before).tree.onDisk(file) },
                isAtOldLine: !exists,
                usedBy,
                ...fields,
            };
        };
        const files = changedFiles(was.command, is.command, before.tree, after.tree);
        const unread = is.command.reach.unread.filter((file) => !files.includes(file));
        return [
            ...files.map((file) => row(file)),
            ...changedParts(was.command, is.command, changed).map(([old, now]) => {
                const { file, name } = (now ?? old);
                return row(file, { part: name, from: old?.version, to: now?.version });
            }),
            ...(unexplained.length > 0 ? unread.slice(0, 1) : []).map((file) => row(file, { kind: 'unfollowed' })),
            ...(is.command.looseness > was.command.looseness ? [loosened(is)] : []),
        ];
    });
    return [...(0,groups/* groupBy */.$)(changes, ({ kind, name, part }) => JSON.stringify([kind, name, part])).values()].map((same) => ({
        ...same[0],
        usedBy: same[0]?.usedBy && [
            ...new Map(same.flatMap(({ usedBy = [] }) => usedBy).map((each) => [each.name, each])).values(),
        ],
    }));
}
/** Each command of the head with the base's that it continues. A new one is a change by itself. */
function pairsOf(...sides) {
    const [old = [], current = []] = sides.map((items) => items.filter(({ command }) => command));
    const byMeaning = new Map(old.flatMap((item) => (0,inventory_item/* meaningsOf */.k1)(item).map((meaning) => [meaning, item])));
    const same = current.map((is) => ({
        is,
        was: (0,inventory_item/* meaningsOf */.k1)(is)
            .map((meaning) => byMeaning.get(meaning))
            .find(Boolean),
    }));
    const { pairs } = (0,compare/* paired */.iW)((0,inventory_item/* onlyIn */.w1)(old, current), (0,inventory_item/* onlyIn */.w1)(current, old));
    return [...same, ...pairs].flatMap(({ was, is }) => (was ? [[was, is]] : []));
}
function changedFiles(was, is, before, after) {
    const keysOf = ({ reach, script }, tree) => new Map(reach.files.map((file) => [file, `${file === script ? '' : (0,project_tree/* baseNameOf */.mv)(file)} ${tree.idOf(file)}`]));
    const [old, current] = [keysOf(was, before), keysOf(is, after)];
    // A script may move with its bytes intact, and take its files along, if its command follows it.
    const hasMoved = was.line !== is.line && was.withScript === is.withScript;
    const isMoved = (key, others) => hasMoved && key !== undefined && [...others.values()].includes(key);
    return [...new Set([...current.keys(), ...old.keys()])].filter((file) => {
        if (before.idOf(file) === after.idOf(file))
            return false;
        if (!after.kindOf(file))
            return !isMoved(old.get(file), current);
        return before.kindOf(file) !== undefined || !isMoved(current.get(file), old);
    });
}
function changedParts(was, is, changed) {
    const byName = ({ reach }) => new Map(reach.parts.map((part) => [`${part.file} ${part.name}`, part]));
    const [old, current] = [byName(was), byName(is)];
    return [...new Map([...old, ...current])]
        .filter(([key, { file }]) => changed.has(file) && old.get(key)?.text !== current.get(key)?.text)
        .map(([key]) => [old.get(key), current.get(key)]);
}
/** Its script is now lost after a `cd`, or in a folder whose name has a space. */
function loosened({ kind, name, parent, at, watches }) {
    const fields = [{ name: 'how its script is found', action: 'changed' }];
    return { kind, name, parent, at, watches, fields, action: 'changed', effect: 'widens', isUncertain: true };
}

// EXTERNAL MODULE: ./src/primitives/paths.ts
var paths = __webpack_require__(13106);
;// CONCATENATED MODULE: ./src/compare/renames.ts



const NAMED_KINDS = ['skill', 'command', 'agent', 'step'];
/** The base's items under their present names, and a row for each skill, command, agent or step that was renamed. */
function followRenames(before, after, renames) {
    const fileOf = ({ at }, { tree }) => (0,paths/* relativePath */.iZ)(tree.root, at?.file ?? '');
    const isNamed = ({ kind }) => NAMED_KINDS.includes(kind);
    const present = new Set(after.items.filter(isNamed).map(keyOf));
    const known = new Set(before.items.filter(isNamed).map(keyOf));
    const arrived = (0,groups/* groupBy */.$)(after.items.filter((item) => isNamed(item) && !known.has(keyOf(item))), (item) => `${fileOf(item, after)} ${item.variant}`);
    const parents = new Map();
    const changes = [];
    for (const item of before.items) {
        const file = fileOf(item, before);
        const moved = renames.get(file) ?? file;
        const now = isNamed(item) && !present.has(keyOf(item))
            ? arrived.get(`${moved} ${item.variant}`)?.shift()
            : undefined;
        // A skill's keys mean other things in an agent.
        if (now && (now.kind === 'agent') === (item.kind === 'agent')) {
            parents.set(keyOf(item), { kind: now.kind, name: now.name });
            changes.push({
                kind: now.kind,
                name: now.name,
                action: 'changed',
                effect: 'neutral',
                at: now.at,
                from: item.name,
                to: now.name,
            });
        }
        const inner = item.parent?.kind === 'package' && (0,project_tree/* isBelow */.Yw)(item.parent.name, file)
            ? file.slice(item.parent.name.length)
            : undefined;
        if (item.parent &&
            inner &&
            moved !== file &&
            moved.endsWith(inner) &&
            !hasFiles(item.parent.name, after.tree))
            parents.set(keyOf(item.parent), { kind: 'package', name: moved.slice(0, -inner.length) });
    }
    const items = before.items.flatMap((item) => {
        const parent = item.parent && (parents.get(keyOf(item.parent)) ?? item.parent);
        // A package whose whole folder is gone has lost no guard, since nobody can work there.
        if (parent?.kind === 'package' && !hasFiles(parent.name, after.tree))
            return [];
        return [
            { ...item, ...(isNamed(item) && parents.get(keyOf(item))), parent },
        ];
    });
    return { items, changes };
}
function keyOf({ kind, name }) {
    return `${kind} ${name}`;
}
function hasFiles(folder, tree) {
    const has = (file) => tree.kindOf(file) !== undefined || tree.childrenOf(file).some(has);
    return folder === '.' || has(folder);
}

// EXTERNAL MODULE: ./src/compare/rows.ts
var rows = __webpack_require__(96926);
;// CONCATENATED MODULE: ./src/compare/compare-sides.ts





/** `markCovered` may ask the CLI which rules a wider one makes needless. */
async function compareSides(base, head, { changed, renames }, markCovered) {
    const renamed = followRenames(base, head, renames);
    const before = { ...base, items: renamed.items };
    await markCovered(before, head);
    const { changes, notCompared } = (0,compare/* compare */.UD)(before, head);
    const reached = { added: (0,inventory_item/* filesReachedBy */.hJ)(head.items), removed: (0,inventory_item/* filesReachedBy */.hJ)(before.items) };
    // A script comes and goes with the command that runs it.
    const isOfCommand = ({ kind, name, action }) => kind === 'file' && action !== 'changed' && reached[action].has(name);
    const code = codeChanges(before, head, changed);
    return {
        changes: (0,rows/* rowsOf */.R)([...code, ...changes.filter((change) => !isOfCommand(change)), ...renamed.changes]),
        notCompared,
    };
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

/***/ 93368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ markCovered),
  U: () => (/* binding */ markCoveredByName)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/inspect/rehearse-rules.ts
var rehearse_rules = __webpack_require__(40621);
// EXTERNAL MODULE: ./src/primitives/groups.ts
var groups = __webpack_require__(17480);
// EXTERNAL MODULE: ./src/project/permission-rule.ts
var permission_rule = __webpack_require__(76869);
// EXTERNAL MODULE: ./src/compare/inventory/item.ts
var inventory_item = __webpack_require__(65869);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/compare/rule-samples.ts
// Calls that stand for all that a rule matches. Each wildcard is filled with a word that no other rule can hold.



const ANY = `z${(0,external_node_crypto_.randomBytes)(6).toString('hex')}`;
/** Empty where the rule's pattern is of no kind that can be sampled. */
function samplesOf({ tool, pattern = '*' }, isFolder) {
    const calls = (name, subjects) => [...new Set(subjects)].map((argument) => ({
        text: `${name}(${argument})`,
        must: 'deny',
        tool: name,
        argument,
    }));
    if (tool === 'Bash') {
        const prefix = (0,permission_rule/* commandPrefixOf */.x9)({ tool, pattern });
        const filled = ['', ANY, `--${ANY} ${ANY}/${ANY}.${ANY}`].map((word) => (prefix === undefined ? pattern.replaceAll('*', word) : `${prefix} ${word}`).trim());
        // A rule may hold any part of a compound command, and then says nothing of the whole.
        return /[;&|<>`$\\]/.test(pattern) ? [] : calls(tool, filled.filter(Boolean));
    }
    if (tool === 'WebFetch' && pattern.startsWith('domain:'))
        return calls(tool, [ANY, `${ANY}.${ANY}`].map((word) => `https://${pattern.slice('domain:'.length).replaceAll('*', word)}/`));
    if (!['Read', 'Edit'].includes(tool) || /[?[\]{}!\\]/.test(pattern))
        return [];
    return calls(tool === 'Edit' ? 'Write' : tool, pathsFor(pattern, isFolder));
}
function pathsFor(pattern, isFolder) {
    const written = pattern.replace(/^(\.?\/(?!\/)|\/(?=\/))/, '').replace(/^~(?=\/)/, external_node_os_.homedir);
    const glob = written.endsWith('/') || isFolder(written) ? `${written.replace(/\/$/, '')}/**` : written;
    const filled = [
        glob
            .replaceAll('**/', '')
            .replaceAll('**', ANY)
            .replace(/(?<=[^/])\*|\*(?=[^/])/g, '')
            .replaceAll('*', ANY),
        glob.replaceAll('**', ANY).replaceAll('*', ANY),
        glob.replaceAll('**', `${ANY}/.${ANY}/${ANY}`).replaceAll('*', `.${ANY}`),
    ];
    return [...filled, ...(glob.startsWith('/') ? [] : [`${ANY}/${filled[1]}`])];
}

;// CONCATENATED MODULE: ./src/compare/coverage.ts
// Finds the rules that only one side has, and that a wider rule of the other side makes needless.









/** The lists whose rules can stand in for one of each kind. */
const COVERED_BY = {
    'deny rule': ['deny rule'],
    'ask rule': ['ask rule', 'deny rule'],
    'allow rule': ['allow rule'],
    'granted tool': ['granted tool'],
    'withheld tool': ['withheld tool'],
    directory: ['directory'],
    policy: ['policy'],
    'own step': ['own step'],
    token: ['token'],
    starters: ['starters'],
    trigger: ['trigger'],
};
/** Past these, a rule counts as a change even if it is covered. */
const MOST_RULES = 200;
const MOST_LISTS = 12;
async function markCovered(before, after, head, context) {
    const { directory } = head.config;
    const isFolder = (name) => (0,external_node_fs_.statSync)(external_node_path_default().resolve(directory, name), { throwIfNoEntry: false })?.isDirectory() ?? false;
    // What is lost comes first, and the limits spare it.
    const lists = [questionsOf(before, after, isFolder), questionsOf(after, before, isFolder)].flatMap((questions) => [
        ...(0,groups/* groupBy */.$)(questions.slice(0, MOST_RULES), ({ item, lists }) => (0,inventory_item/* listOf */.c3)(item) + lists.join()).values(),
    ]);
    const limit = (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)());
    const answer = async (questions) => {
        const calls = [
            ...new Map(questions.flatMap((each) => each.calls).map((call) => [call.text, call])).values(),
        ];
        const under = async (rules) => {
            const lists = questions[0]?.lists ?? [];
            return new Set((await Promise.all(lists.map((list) => limit(() => matched(calls, list, rules, head, context))))).flat());
        };
        const [own, other] = await Promise.all([
            under(questions.map(({ item }) => item.name)),
            under(questions.flatMap(({ wider }) => wider)),
        ]);
        for (const { item, calls: samples } of questions) {
            const meant = samples
                .flatMap(({ text }) => [`deny ${text}`, `allow ${text}`])
                .filter((key) => own.has(key));
            item.isCovered = meant.length > 0 && meant.every((key) => other.has(key));
        }
    };
    await Promise.all(lists.slice(0, MOST_LISTS).map(answer));
}
/** For a comparison that starts no CLI. */
function markCoveredByName(before, after) {
    questionsOf(before, after, () => false);
    questionsOf(after, before, () => false);
}
/** Marks what is covered by name, and returns what only the CLI can say. */
function questionsOf(own, other, isFolder) {
    const lists = (0,groups/* groupBy */.$)(other.items.map((item) => ({ item, rule: (0,permission_rule/* parseRule */.iT)(item.name) })), ({ item }) => (0,inventory_item/* listOf */.c3)(item));
    return (0,inventory_item/* onlyIn */.w1)(own.items, other.items).flatMap((item) => {
        const rule = (0,permission_rule/* parseRule */.iT)(item.name);
        const candidates = (COVERED_BY[item.kind] ?? []).flatMap((kind) => lists.get((0,inventory_item/* listOf */.c3)({ ...item, kind })) ?? []);
        if (!/ (rule|tool)$/.test(item.kind)) {
            item.isCovered = candidates.some((each) => contains(each.item, item));
            return [];
        }
        // An agent does without a tool that its `tools` leave out, whether or not that is withheld too.
        const isLeftOut = item.kind === 'withheld tool' &&
            item.parent?.kind === 'agent' &&
            !lists.get((0,inventory_item/* listOf */.c3)({ ...item, kind: 'granted tool' }))?.some((each) => overlap(each.rule, rule));
        item.isCovered =
            isLeftOut ||
                candidates.some((each) => coversByName(each.rule, rule) &&
                    (item.role !== 'grants' || item.parent?.kind === 'agent' || grantsByName(each.rule)));
        const isGrant = item.role === 'grants';
        const wider = item.isCovered ? [] : candidates.filter((each) => mayCover(each.rule, rule, isGrant));
        const calls = wider.length > 0 ? samplesOf(rule, isFolder) : [];
        // Many commands run with no rule at all, so only a denial shows that a pattern matched one. And a match does not allow
        // every option: `Bash(find:*)` does not allow `find -delete`.
        const asked = !isGrant ? ['deny'] : rule.tool === 'Bash' ? ['deny', 'allow'] : ['allow'];
        return calls.length > 0 ? [{ item, lists: asked, wider: wider.map((each) => each.item.name), calls }] : [];
    });
}
function coversByName(wide, narrow) {
    return wide.pattern === undefined
        ? (0,permission_rule/* isRuleForTool */.i0)(wide, narrow.tool)
        : wide.tool === narrow.tool && wide.pattern === narrow.pattern;
}
/** An allow rule such as `mcp__*` grants nothing, so it covers nothing. */
function grantsByName({ tool }) {
    return !tool.replace(/^mcp__[^*]+__\*$/, '').includes('*');
}
function overlap(one, other) {
    return coversByName({ tool: one.tool }, other) || coversByName({ tool: other.tool }, one);
}
/** A folder holds its subfolders, a gate its rules, an ignore with no pattern those with one, and writing holds reading. */
function contains(wide, { kind, name, role }) {
    if (wide.role !== role)
        return false;
    if (kind === 'token')
        return ([name.replace(/read$/, 'write'), name.replace(/.*: read$/, 'read-all'), 'write-all'].includes(wide.name) && wide.name !== name);
    // A trigger has a value only where it has filters.
    if (kind === 'starters' || kind === 'trigger')
        return [name, name.replace(/: .*/s, ': *')].includes(wide.name) && wide.value === undefined;
    const [folder, inner] = [external_node_path_default().posix.join(wide.name, '/'), external_node_path_default().posix.normalize(name)];
    if (kind === 'directory')
        return inner.startsWith(folder) && !inner.slice(folder.length).startsWith('..');
    return (/^(strict|warn_only|ignore): \S+$/.test(wide.name) &&
        ['/', ' '].some((next) => name.startsWith(wide.name + next)));
}
/** Spares the CLI the pairs that have nothing in common. A deny rule also sees through wrappers, an allow rule need not. */
function mayCover(wide, { tool, pattern = '' }, isGrant) {
    if (wide.tool !== tool || wide.pattern === undefined)
        return false;
    if (tool === 'Read' || tool === 'Edit')
        return true;
    const [start = '', ...rest] = wide.pattern.replace(/:\*$/, ' *').split('*');
    return (rest.length > 0 && (isGrant ? pattern.startsWith(start.trimEnd()) : pattern.includes(start.trimEnd())));
}
/** The calls that these rules decide. */
async function matched(calls, list, rules, head, context) {
    const decided = await (0,rehearse_rules/* rehearseRules */.j)(calls, { [list]: [...new Set(rules)] }, { ...context, ...head });
    return decided.flatMap(({ text, outcome }) => outcome === (list === 'deny' ? 'denied' : 'runs') ? `${list} ${text}` : []);
}


/***/ }),

/***/ 35396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git),
/* harmony export */   X: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _inspect_claude_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26646);


/** Its message can follow a colon. */
class GitError extends Error {
}
/** A git hook, such as pre-commit, exports these, and they would point every command at the checkout's index. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY)$/;
const ALWAYS = [
    ['core.hooksPath', '/dev/null'],
    ['core.fsmonitor', 'false'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
    // The copy of a commit lies in a deep folder.
    ['core.longpaths', 'true'],
];
/** Runs git in one folder. Configuration goes by the environment, since a process list shows the arguments. */
class Git {
    program;
    config;
    constructor(program, config) {
        this.program = program;
        this.config = config;
    }
    static at(cwd, env, finished) {
        const kept = Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
        const quiet = { GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
        return new Git({ cwd, env: { ...Object.fromEntries(kept), ...quiet }, finished }, ALWAYS);
    }
    with({ cwd = this.program.cwd, env, config = [], }) {
        return new Git({ ...this.program, cwd, env: { ...this.program.env, ...env } }, [
            ...this.config,
            ...config,
        ]);
    }
    async run(...args) {
        // Unlike `GIT_CONFIG_COUNT`, this variable is read by every git.
        const quoted = this.config.map(([key, value]) => `'${`${key}=${value}`.replaceAll("'", `'\\''`)}'`);
        const env = {
            ...this.program.env,
            GIT_CONFIG_PARAMETERS: [this.program.env.GIT_CONFIG_PARAMETERS ?? [], quoted].flat().join(' ').trim(),
        };
        const { isOk, stdout, complaint } = await (0,_inspect_claude_command_js__WEBPACK_IMPORTED_MODULE_1__/* .runCommand */ .d)({ ...this.program, executable: 'git', env }, args);
        if (isOk)
            return stdout.replace(/\r?\n$/, '');
        if (this.program.finished?.aborted)
            throw new GitError('git did not finish in time');
        const reason = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? complaint.split('\n', 1)[0] ?? '';
        throw new GitError(reason.replace(/\.$/, ''));
    }
    /** For a question that git answers with "no" by exiting with 1 in silence. Any other failure is thrown. */
    ask(...args) {
        return this.run(...args).catch((error) => {
            if (error.message !== 'exit code 1')
                throw error;
            return undefined;
        });
    }
    /** Undefined where the repository lacks it, which a clone without blobs reports as an error. */
    commitOf(revision) {
        return this.run('rev-parse', '--quiet', '--verify', `${revision}^{commit}`).catch(() => undefined);
    }
    /** Naming the repository spares git its search, in which it refuses one of another user's, as in a container. */
    inRepository(root) {
        return this.with({ cwd: root, env: { GIT_DIR: node_path__WEBPACK_IMPORTED_MODULE_0___default().join(root, '.git'), GIT_WORK_TREE: root } });
    }
    /** The same, for work that starts after hooks have run: with no login, no remote and a new deadline. */
    offline(finished) {
        const env = { ...this.program.env, GIT_ALLOW_PROTOCOL: 'none' };
        return new Git({ ...this.program, env, finished }, this.config.filter(([key]) => key.startsWith('core.') || ALWAYS.some(([own]) => own === key)));
    }
}


/***/ }),

/***/ 86036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ workTreeAt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _project_git_ignores_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70279);
/* harmony import */ var _project_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61333);
// The files of a folder as they stand, for a comparison that has no commits.




/** A folder that git ignores is left out, except in `.claude`, where a person's own files load too. */
function workTreeAt(root) {
    const listing = { entries: new Map(), submodules: [] };
    const isIgnored = (0,_project_git_ignores_js__WEBPACK_IMPORTED_MODULE_2__/* .gitIgnores */ .a)(root, root);
    const visit = (folder) => {
        for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, folder), { withFileTypes: true })) {
            const file = folder ? `${folder}/${entry.name}` : entry.name;
            const whole = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, file);
            if (entry.name === '.git' && folder)
                listing.submodules.push(folder);
            if (/^(\.git|node_modules|\.?venv)$/.test(entry.name))
                continue;
            if (entry.isSymbolicLink())
                listing.entries.set(file, { kind: 'link' });
            else if (entry.isFile())
                listing.entries.set(file, { kind: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(whole).mode & 0o100 ? 'executable' : 'file' });
            else if (entry.isDirectory() && (file.includes('.claude') || !isIgnored(whole + (node_path__WEBPACK_IMPORTED_MODULE_1___default().sep))))
                visit(file);
        }
    };
    visit('');
    return new _project_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH(root, listing);
}


/***/ }),

/***/ 82727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ toolsOfAgent),
/* harmony export */   _: () => (/* binding */ runningAs),
/* harmony export */   mF: () => (/* binding */ BUILT_IN_AGENTS)
/* harmony export */ });
/* harmony import */ var _project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76869);
/* harmony import */ var _project_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59598);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65869);
/* harmony import */ var _prompt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83856);




/** An agent with `memory` gets these, whatever its `tools` say. */
const MEMORY_TOOLS = ['Read', 'Write', 'Edit'];
const READ_ONLY_AGENTS = ['Explore', 'Plan'];
/** A project's agent of one of these names takes the place of the CLI's own. */
const BUILT_IN_AGENTS = [
    ...READ_ONLY_AGENTS,
    'general-purpose',
    'claude',
    'claude-code-guide',
    'statusline-setup',
];
function toolsOfAgent({ tools, disallowedTools, memory }) {
    const rules = (tools ?? undefined) === undefined ? [_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_TOOL */ .Vh] : (0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .splitRules */ .KV)(tools).flatMap(oneForEachAgent);
    const withheld = (0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .splitRules */ .KV)(disallowedTools);
    const has = (tool) => [...rules, ...withheld].some((rule) => [tool, _project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_TOOL */ .Vh].includes(rule));
    const forMemory = memory ? MEMORY_TOOLS.filter((tool) => !has(tool)) : [];
    return {
        granted: [
            ...rules.map((rule) => ({ rule, key: 'tools' })),
            ...forMemory.map((rule) => ({ rule, key: 'memory' })),
        ],
        withheld,
    };
}
/** In `tools`, `Agent(a, b)` lists the agents that it may start. */
function oneForEachAgent(rule) {
    const { tool, pattern } = (0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRule */ .iT)(rule);
    return (0,_project_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalTool */ .Zt)(tool) === 'Agent' && pattern
        ? pattern.split(',').map((name) => `Agent(${name.trim()})`)
        : [rule];
}
/** It is a limit where that agent lacks a tool or has hooks. A change to the agent itself is told at the agent. */
function runningAs(name, reading) {
    const item = { kind: 'setting', name: `agent: ${name}`, slot: 'agent' };
    // A skill needs a plugin's prefix for its agents, and a plugin's own settings do not.
    const own = reading.home.manifests && `${reading.home.parent?.name}:${name}`;
    const agent = reading.files
        .filter(({ kind, home }) => kind === 'agent' && (home.manifests || home === reading.home || !home.parent))
        .map((file) => (0,_prompt_js__WEBPACK_IMPORTED_MODULE_3__/* .promptOf */ .G)(file, reading))
        .find((prompt) => prompt.isLoaded && [name, own].includes(prompt.calledBy));
    // The tools of another plugin's agent are not known.
    if (!agent)
        return READ_ONLY_AGENTS.includes(name) || name.includes(':')
            ? { ...item, role: 'limits', isUncertain: name.includes(':') }
            : { ...item, role: 'informs' };
    const { granted, withheld } = toolsOfAgent(agent.keys);
    const rules = granted.map(({ rule }) => rule);
    const { hooks, permissionMode, mcpServers } = agent.keys;
    const isPlain = rules.includes(_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_TOOL */ .Vh) && withheld.length === 0;
    return {
        ...item,
        role: (hooks ?? permissionMode ?? mcpServers) ? 'unknown' : isPlain ? 'informs' : 'limits',
        meanings: [
            `${item.name} loads`,
            (0,_item_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .ol)([rules.toSorted(), withheld.toSorted(), hooks, permissionMode, mcpServers]),
        ],
    };
}


/***/ }),

/***/ 10419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nl: () => (/* binding */ commandOf),
  sw: () => (/* binding */ shortCommand),
  h9: () => (/* binding */ shownCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/project/file-types.ts
var file_types = __webpack_require__(60971);
// EXTERNAL MODULE: ./src/project/tree.ts
var project_tree = __webpack_require__(61333);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/project/reach/packages.ts
var reach_packages = __webpack_require__(34608);
;// CONCATENATED MODULE: ./src/project/reach/mentions.ts
// The files that a line of a command, a script or a list mentions. One generous rule serves every language.




const WORD = /[^\s;|&<>(){}[\]'"`=,:$\\]+/g;
const QUOTED = /(?<=["'])[^"'\n]{1,200}(?=["'])/g;
/** `'config', 'list.txt'` and `"config" / "list.txt"` */
const JOINED_PARTS = /["']\s*[,/]\s*["']/g;
const VARIABLE = /\$\{[^}]*\}|\$\w+|(?<=\/)\{\w+\}|%s/g;
const IMPORTS = /\b(import|from|require\w*|source)\b/;
/** Here a module goes by a bare name, as in Python. */
const IMPORTS_BY_NAME = /^\s*(import|from|require\w*|mod|use) [\w.("']|import_module|\bpython\S* .*-[mc] /;
const READS_TEXT = /\b(cat|grep|awk|sed|head|open|read\w*)\b|< /;
const KEEPS_A_PATH = /^\s*(\w+ )?\w+ ?= ?["']?[\w.-]+\/[\w./-]+["']?;?\s*$/;
/** The line goes through a folder, or keeps its path for later. */
const LISTS = /\b(for|source|exec|(ba)?sh|find|ls|cat|grep|run-parts)\b|glob|readdir|(list|scan|iter)dir|walk|PATH=|\s--(config|rules?|polic\w+)\b|\w(dir|folder)\b|^\s*[."$]/i;
const READS = /dir|folder|path|file|glob|read|open|walk|run|<|\b(for|find|ls|cat|grep|awk|sed|jq|head)\b/i;
const ENTERS = /(?:\b(?:cd|pushd)|\s-C|\s--(?:prefix|directory|project|cwd|dir))[\s=]+["']?([^\s;|&)]+)/g;
const ENTRY_POINT = /^(index|__init__|__main__|mod)\.\w+$/;
/** A script that names one of these works on it. It is not made of it. */
const WORK_FOLDER = /^(src|source|lib|apps?|packages|services|cmd|internal|pkg|bin|scripts?|tools|_*tests?_*|specs?|e2e|docs?|examples?|assets|public|static|dist|build|vendor|migrations|infra|plugins|skills|agents|commands|workflows|\.github|\.claude)$/;
/** A script may still run all that is in one of these, by a loop or by its `PATH`. */
const PROGRAM_FOLDER = /^(lib|bin|scripts?|tools)$/;
const RUNS_ALL = /\bPATH=|\bfor \w+ in .*\*|run-parts/;
/** A larger folder is taken for the project's own work too. */
const MOST_FILES_OF_A_FOLDER = 50;
/** A name that more files have is too common to say which one is meant. */
const MOST_NAMESAKES = 3;
function wordsIn(line) {
    // What a variable holds is unknown, so it may be anything. Its default is a mention of its own.
    const text = line.replace(/\$\{\w+:?[-=]/g, ' ').replace(VARIABLE, '*');
    const joined = text.replace(JOINED_PARTS, '/').replace(/["']\/|\\+(?=\w+[.\\])/g, '/');
    const wordsOf = (each) => [...(each.match(WORD) ?? []), ...(each.match(QUOTED) ?? [])];
    return [...new Set(joined === text ? wordsOf(text) : [...wordsOf(text), ...wordsOf(joined)])];
}
/** The folders that a line makes the current one. */
function foldersEntered(line, { folders }, tree) {
    return [...line.replace(VARIABLE, '*').matchAll(ENTERS)].flatMap(([, word = '']) => folders
        .flatMap((start) => tree.resolve(`${start}/${withoutAnchor(word.replace(/["']/g, ''))}`).real ?? [])
        .filter((folder) => tree.isFolder(folder)));
}
function mentionsIn(line, speaker, tree) {
    const reader = new LineReader(line, speaker, tree);
    // In a program, a path stands in quotes or in an import. The longest comes first, since it says most.
    const text = (0,file_types/* isProgram */.Vd)(speaker.file) && !IMPORTS_BY_NAME.test(line) ? quotedPartOf(line) : line;
    for (const word of wordsIn(text).sort((a, b) => b.length - a.length))
        reader.read(word);
    return {
        files: [...reader.files],
        listed: [...reader.listed],
        mentioned: [...reader.mentioned],
        built: [...reader.built],
    };
}
/** From a line's first quote to its last. */
function quotedPartOf(line) {
    return /["'`].*["'`]/.exec(line)?.[0] ?? '';
}
class LineReader {
    files = new Set();
    listed = new Set();
    mentioned = new Set();
    built = new Set();
    speaker;
    tree;
    starts;
    line;
    /** The word being read starts at a variable or a dot. */
    isAnchored = false;
    imports;
    importsByName;
    reads;
    lists;
    namesFound = new Set();
    constructor(line, speaker, tree) {
        this.speaker = speaker;
        this.tree = tree;
        const { file, folders, isData } = speaker;
        this.starts = [...new Set([...(file === undefined ? [] : (0,project_tree/* foldersFrom */.YC)((0,project_tree/* folderOf */.yS)(file))), ...folders])];
        this.line = line;
        this.importsByName = !isData && !/\.[cm]?[jt]sx?$/.test(file ?? '') && IMPORTS_BY_NAME.test(line);
        this.imports = this.importsByName || (!isData && IMPORTS.test(line));
        this.reads = !isData && (!(0,file_types/* isProgram */.Vd)(file) || this.imports || READS.test(line));
        this.lists = !isData && (file === undefined || LISTS.test(line));
    }
    read(word) {
        const name = withoutAnchor(word).replace(/\/+$/, '');
        if (!name || name.length > 300)
            return;
        this.isAnchored = name !== word.replace(/\/+$/, '') || name.startsWith('../');
        if (name.includes('*'))
            return this.readPattern(name);
        const isPath = word.includes('/');
        const isProseRead = !this.speaker.isData && (this.isAnchored || READS_TEXT.test(this.line) || KEEPS_A_PATH.test(this.line));
        if (isProseRead || !(0,file_types/* isProse */.y6)(name))
            this.readPath(name, isPath, isPath || this.importsByName);
        if (this.importsByName && /^\.*\w+(\.\w+)*$/.test(name) && name.includes('.'))
            this.readModule(name);
    }
    /** Python's `policy.rules` or `..policy`. Importing it also runs each package on the way. */
    readModule(name) {
        const module = name.replace(/^\.+/, '').replaceAll('.', '/');
        for (const folder of (0,project_tree/* foldersFrom */.YC)((0,project_tree/* folderOf */.yS)(module)).filter(Boolean))
            this.readPath(`${folder}/__init__.py`, false, false);
        this.readPath(module, false, true);
    }
    readPath(name, isPath, mayLackEnding) {
        const { tree } = this;
        const last = (0,project_tree/* baseNameOf */.mv)(name);
        const namesakes = [...new Set([last, (0,project_tree/* stemOf */.Vc)(last)])].flatMap((stem) => tree.withStem(stem));
        if (namesakes.length === 0 && !isPath)
            return;
        // A module's ending may be left out, and TypeScript's is written as `.js`.
        const answersTo = (file, wanted) => file === wanted ||
            (mayLackEnding && (0,file_types/* isCode */._m)(file) && [wanted, wanted.replace(/\.[cm]?js$/, '')].includes((0,project_tree/* stemOf */.Vc)(file)));
        let isNear = false;
        for (const start of [...this.starts]) {
            const { real, via } = tree.resolve(`${start}/${name}`);
            for (const link of via)
                this.files.add(link);
            if (real === undefined)
                continue;
            const found = [real, ...namesakes].filter((file) => tree.isFile(file) && answersTo(file, real));
            for (const file of found)
                this.add(file, isPath || this.reads || start === this.starts[0]);
            if (tree.isFolder(real))
                this.readFolder(real, isPath);
            else if (isPath && !this.speaker.isData && ((0,file_types/* isCode */._m)(real) || /\bbin\//.test(real)) && tree.isBuilt(real))
                this.built.add(real);
            isNear ||= found.length > 0 || tree.isFolder(real) || this.built.has(real);
        }
        if (isNear)
            this.namesFound.add(last);
        if (this.namesFound.has(last) || name.startsWith('..') || !(mayLackEnding || name.includes('.')))
            return;
        // The start of the path is in a variable, or on a search path.
        const elsewhere = namesakes.filter((file) => tree.isFile(file) &&
            !(0,file_types/* isProse */.y6)(file) &&
            !(0,file_types/* isTestOrSample */.eP)(file) &&
            !(0,reach_packages/* isPackageFile */.N8)(file) &&
            answersTo(file.split('/').slice(-name.split('/').length).join('/'), name));
        const isOfOwnLanguage = (file) => name.includes('.') || (0,file_types/* languageOf */.eX)(file) === (0,file_types/* languageOf */.eX)(this.speaker.file ?? 'a.py');
        if (elsewhere.length <= MOST_NAMESAKES)
            for (const file of elsewhere.filter(isOfOwnLanguage))
                this.add(file, isPath || this.reads);
    }
    readFolder(folder, isPath) {
        const entryPoints = this.tree.childrenOf(folder).filter((file) => ENTRY_POINT.test((0,project_tree/* baseNameOf */.mv)(file)));
        // In `from rules import secrets`, the next word lies in this folder.
        if (this.importsByName)
            this.starts.push(folder);
        if (entryPoints.length > 0 &&
            (this.imports || (this.speaker.file === undefined && this.isPartOfScript(folder))))
            return entryPoints.forEach((file) => this.add(file));
        const isAround = this.speaker.folders.some((start) => (0,project_tree/* isBelow */.Yw)(folder, start)) ||
            (0,project_tree/* isBelow */.Yw)(folder, this.speaker.file ?? '/');
        const isOpened = this.lists || (this.isInOwnFolder(folder) ? this.reads : isPath && this.isAnchored);
        if (!isAround && isOpened && !(this.importsByName && !isPath) && this.isPartOfScript(folder))
            this.addAll(folder, (file) => !(0,file_types/* isProse */.y6)(file) && (this.isInOwnFolder(folder) || (0,file_types/* isCode */._m)(file) || (0,project_tree/* folderOf */.yS)(file) === folder));
    }
    readPattern(pattern) {
        const folder = (0,project_tree/* folderOf */.yS)(pattern.slice(0, pattern.indexOf('*')));
        const rest = pattern.slice(folder ? folder.length + 1 : 0);
        const hasOwnName = /^[\w-]{3,}[^/]*$/.test(rest);
        if (folder || hasOwnName ? !(this.isAnchored || this.lists) : !(this.isAnchored && this.lists))
            return;
        const matches = picomatch_default()([rest, `${rest}/**`], { dot: true });
        const own = this.speaker.file === undefined ? [] : [(0,project_tree/* folderOf */.yS)(this.speaker.file)];
        for (const start of folder || hasOwnName ? this.starts : own) {
            const { real, via } = this.tree.resolve(`${start}/${folder}`);
            for (const link of via)
                this.files.add(link);
            if (real === undefined || !this.tree.isFolder(real) || !(hasOwnName || this.isPartOfScript(real)))
                continue;
            const isWanted = (file) => matches(file.slice(real ? real.length + 1 : 0));
            for (const child of hasOwnName ? this.tree.childrenOf(real).filter(isWanted) : [real])
                this.addAll(child, (file) => isWanted(file) && ((0,file_types/* isProse */.y6)(rest) || !(0,file_types/* isProse */.y6)(file)));
        }
    }
    isPartOfScript(folder) {
        const name = (0,project_tree/* baseNameOf */.mv)(folder);
        return (folder !== '' &&
            !this.speaker.isData &&
            (this.isInOwnFolder(folder) ||
                !WORK_FOLDER.test(name) ||
                (PROGRAM_FOLDER.test(name) && RUNS_ALL.test(this.line))));
    }
    isInOwnFolder(folder) {
        const own = (0,project_tree/* folderOf */.yS)(this.speaker.file ?? '');
        return own !== '' && own !== folder && (0,project_tree/* isBelow */.Yw)(own, folder);
    }
    addAll(folder, isWanted) {
        const all = this.tree.once(`files ${folder}`, () => this.tree.filesAt(folder));
        const wanted = all.filter(({ seen }) => isWanted(seen) && !(0,file_types/* isTestOrSample */.eP)(seen.slice(folder.length)));
        if (wanted.length <= MOST_FILES_OF_A_FOLDER)
            for (const { real } of wanted)
                this.listed.add(real);
    }
    add(file, isOpened = true) {
        const { real, via } = this.tree.resolve(file);
        for (const each of [...via, ...(real !== undefined && this.tree.isFile(real) ? [real] : [])])
            (isOpened ? this.files : this.mentioned).add(each);
    }
}
/** Drops what `$DIR/`, `$(dirname "$0")/` or `./` leaves at the start of a path. */
function withoutAnchor(word) {
    return word.replace(/^[@-]?(\*?\/|\.\/)+|^@(?=[\w.])/, '');
}

;// CONCATENATED MODULE: ./src/project/reach/recipes.ts
// Programs that run what a file of recipes says, such as `make`.
const COMPOSE_FILES = ['compose.yml', 'compose.yaml', 'docker-compose.yml', 'docker-compose.yaml'];
const RECIPE_FILES = new Map([
    ['make', ['GNUmakefile', 'makefile', 'Makefile']],
    ['just', ['justfile', 'Justfile', '.justfile']],
    ['task', ['Taskfile.yml', 'Taskfile.yaml']],
    ['compose', COMPOSE_FILES],
    ['docker-compose', COMPOSE_FILES],
    ['npm', ['.npmrc']],
    ['npx', ['.npmrc']],
    ['pnpm', ['.npmrc']],
    ['rake', ['Rakefile']],
    ['mise', ['mise.toml', '.mise.toml']],
    ['pre-commit', ['.pre-commit-config.yaml']],
    ['lefthook', ['lefthook.yml', '.lefthook.yml']],
]);
/** The names of the files that these words read without naming them. */
function recipeFilesFor(words) {
    return words.flatMap((word) => RECIPE_FILES.get(word) ?? []);
}
function hasTargets(file) {
    return /(^|\/)\.?(GNU)?(make|just)file$|\.mk$/i.test(file);
}
/** The text without the recipes that these words do not lead to, so that one target does not reach every script. */
function withTargets(text, words) {
    const blocks = text.split(/^(?=[^\s#])/m).map((block) => ({
        block,
        targets: /^@?([^:=\n]+):(?!=)/.exec(block)?.[1]?.trim().split(/\s+/),
    }));
    const all = blocks.flatMap(({ targets = [] }) => targets).filter((name) => !name.startsWith('.'));
    const named = words.filter((word) => all.includes(word));
    const wanted = new Set(named.length > 0 ? named : all.slice(0, 1));
    const kept = new Set(blocks.filter(({ targets }) => !targets || /[%$]/.test(targets.join())));
    for (const name of wanted)
        for (const each of blocks.filter(({ targets }) => targets?.includes(name))) {
            kept.add(each);
            for (const word of each.block.split(/[\s:;|&]+/))
                if (all.includes(word))
                    wanted.add(word);
        }
    return [...kept].map(({ block }) => block).join('\n');
}

;// CONCATENATED MODULE: ./src/project/reach/reach.ts
// What a command that Claude Code starts can reach: the files that it names, what those name in turn, and its packages.





const MOST_FILES = 2000;
/** A longer one is minified code. */
const LONGEST_LINE_OF_TEXT = 20_000;
/** `#!` names the interpreter, and `* )` is a branch of a shell's `case`. */
const COMMENT = /^\s*(#(?!!)|\/\/|\/\*(?!.*\*\/\s*\S)|\* (?!\))|-- )/;
/** A line that only prints a fixed text. */
const MESSAGE = /^\s*((echo|printf)(\s+([\w-]+|"((?!\$\()[^"`])*"|'[^']*'))+(\s*>&2)?|(print|console\.\w+)\((["'])((?!\7).)*\7(, file=sys\.stderr)?\);?)\s*$/;
/** Small words show that a text is a sentence, which names files for a reader and opens none. */
const SENTENCE = /\b[a-z]+[,.:]? (the|is|are|was|be|to|and|or|of|with|not|an|you|your|this|that) [a-z]+\b/i;
/** A shell's line that goes on after a backslash, and Python's import in brackets. */
const CONTINUED = /\\\r?\n|^from \S+ import \([^()]*\)/gm;
const QUOTED_TEXT = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;
/** Claude Code's own files have readers that say more. */
const HAS_A_READER = /(^|\/)(\.claude\/settings(\.local)?\.json|\.mcp\.json|\.claude-plugin\/\w+\.json|hooks\/hooks\.json)$/;
/** `folders` are where the command's relative paths and root variables may start. */
function reachOf(command, folders, tree) {
    return tree.once(`reach ${JSON.stringify([command, folders])}`, () => {
        const [files, built, unread] = [new Set(), new Set(), new Set()];
        const searched = new Set();
        const parts = new Map();
        const texts = new Map([['', { text: command, folders }]]);
        for (const [key, text] of texts) {
            const found = key ? tree.once(`found ${key}`, () => search(text, tree)) : search(text, tree);
            for (const file of found.built)
                built.add(file);
            for (const part of found.parts) {
                const name = `${part.file} ${part.name}`;
                parts.set(name, part);
                if (part.runsIn !== undefined)
                    texts.set(name, { text: part.text, folders: [part.runsIn] });
            }
            for (const { file, words, folders: current, isSearched } of found.files) {
                files.add(file);
                if (!isSearched)
                    continue;
                const isNew = !searched.has(file);
                searched.add(file);
                if (!(isNew || hasTargets(file)) ||
                    (0,file_types/* isProse */.y6)(file) ||
                    !['file', 'executable'].includes(tree.kindOf(file) ?? ''))
                    continue;
                const next = searched.size > MOST_FILES ? undefined : textIn(file, words, current, tree);
                if (next)
                    texts.set(JSON.stringify([file, current, hasTargets(file) && next.text]), next);
                else
                    unread.add(file);
            }
        }
        return { files: [...files], parts: [...parts.values()], built: [...built], unread: [...unread] };
    });
}
/** The data in a folder is seldom a list of further files, and often a record of work on them, so only scripts are searched there. */
function isScript(file, tree) {
    return (0,file_types/* isCode */._m)(file) || tree.kindOf(file) === 'executable';
}
function textIn(file, words, folders, tree) {
    const whole = tree.textOf(file);
    if (whole === undefined)
        return undefined;
    if (hasTargets(file))
        return { file, folders, text: withTargets(whole, words) };
    const runs = isScript(file, tree) || whole.startsWith('#!') || /(^|\/)[^./]+$|Taskfile/.test(file);
    return { file, folders, isData: !runs, text: whole.includes('\0') ? '' : whole };
}
function search({ text, ...speaker }, tree) {
    const { file: own, isData } = speaker;
    const found = { files: [], parts: (0,reach_packages/* moduleTypesOf */.bK)(own ?? '', tree), built: [] };
    for (const whole of new Set(text.replace(CONTINUED, (lines) => lines.replace(/\\?\r?\n/g, ' ')).split('\n'))) {
        const line = own === undefined ? whole : withoutWords(whole);
        if (!/\w/.test(line))
            continue;
        const entered = isData ? [] : foldersEntered(line, speaker, tree);
        const folders = (speaker.folders = [...new Set([...speaker.folders, ...entered])]);
        const isShell = !isData && !(0,file_types/* isProgram */.Vd)(own);
        // In a program, `make` and `test` are everyday words unless they stand in a text.
        const commands = isShell
            ? line
            : isData
                ? ''
                : quotedPartOf(line) || (/^\s*(import|from) .*/.exec(line)?.[0] ?? '');
        const words = wordsIn(commands);
        // A program that names `npm test` in a table or a message does not run it.
        const mayRun = isShell || /exec|spawn|run|system|call|popen|import|require|from /i.test(line.replace(QUOTED_TEXT, ''));
        const unnamed = [...recipeFilesFor(words), ...(mayRun ? (0,reach_packages/* workspaceFilesFor */.gD)(words, tree) : [])];
        const { files, listed, mentioned, built } = mentionsIn([line, ...unnamed.map((name) => `'./${name}'`)].join(' '), speaker, tree);
        for (const file of [...files, ...listed, ...mentioned]) {
            if ((0,reach_packages/* isPackageFile */.N8)(file))
                found.parts.push(...(0,reach_packages/* restOfManifest */.dL)(file, tree));
            else if (!HAS_A_READER.test(file))
                found.files.push({
                    file,
                    words,
                    folders,
                    // A list that names a program's source does not run it.
                    isSearched: files.includes(file)
                        ? !(isData && (0,file_types/* isCompiled */.w_)(file))
                        : listed.includes(file) && isScript(file, tree),
                });
        }
        found.built.push(...built);
        if (mayRun)
            found.parts.push(...(0,reach_packages/* packagePartsIn */.En)(commands, words, own ? [(0,project_tree/* folderOf */.yS)(own), ...folders] : folders, tree));
    }
    return found;
}
/** A script's line without what is only meant for a reader: a comment, a message or a sentence. */
function withoutWords(line) {
    if (COMMENT.test(line) || (line.length < 1000 && MESSAGE.test(line)))
        return '';
    if (line.length > LONGEST_LINE_OF_TEXT)
        return line;
    const rest = line.replace(QUOTED_TEXT, (text) => SENTENCE.test(text) && !/\$\(|\$\{\w+\(/.test(text) ? '""' : text);
    return SENTENCE.test(rest) && !/[=;$]|\w\(|["']/.test(rest) ? '' : rest;
}

;// CONCATENATED MODULE: ./src/compare/inventory/commands.ts
// A command that Claude Code starts by itself, with what it can reach and what of it may be shown.




const SCRIPT_PATH = /(?<![\w/$}.\\'-])(?:("?)\$(\{?)(CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT)\}?("?)\/|(?<!"))([\w.][\w./-]*)("?)/g;
const PLAIN_WORD = /^(["']?[a-z_./][a-z_./-]{0,40}\d?["']?|\d)$/i;
const PACKAGE = /^(@[\w-]+\/)?[a-z][a-z\d./-]*(@|==|:)(v?\d+(\.\d+)+[\w.-]{0,12}|\d{1,3}|latest|next)$|^@[a-z\d-]+\/[a-z\d-]+$/;
const FLAG = /^(--[a-z][a-z-]*|-[a-zA-Z]{1,2})$/;
const TAKES_NO_SECRET = /^(-[ymsqi]|--(yes|rm|from|silent|quiet|no-[a-z-]+))$/;
/** No shell reads a command that `hasArguments`. `folders` are further places where its paths may start. */
function commandOf(line, { tree, home }, { hasArguments = false, folders = [] } = {}) {
    const pluginRoot = home.manifests && home.folder;
    const reach = reachOf(line, [home.directory, ...(pluginRoot === undefined ? [] : [pluginRoot]), ...folders], tree);
    const script = reach.files.find((file) => line.includes((0,project_tree/* baseNameOf */.mv)(file)) && ((0,file_types/* isCode */._m)(file) || tree.kindOf(file) === 'executable'));
    let looseness = 0;
    const withScript = line.replace(SCRIPT_PATH, (whole, ...groups) => {
        const [opening = '', , variable, closing = '', written = '', end = ''] = groups;
        const start = variable === 'CLAUDE_PLUGIN_ROOT' ? pluginRoot : home.directory;
        if (!script || !tree.kindOf(script) || start === undefined || external_node_path_.posix.join(start, written) !== script)
            return whole;
        const bytes = `<${tree.idOf(script)} ${external_node_path_.posix.extname(script)}>`;
        if (hasArguments || opening !== closing + end)
            return whole.replace(written, bytes);
        looseness = Math.max(looseness, !variable ? 2 : opening ? 0 : 1);
        return `<${variable ?? 'CLAUDE_PROJECT_DIR'}>${bytes}`;
    });
    return { line, reach, script, withScript, looseness };
}
/** A command may hold a secret, so its name is only its first plain words. Empty if it starts with none. */
function shortCommand(command) {
    const words = command.trim().split(/\s+/);
    const start = Math.max(0, words.findIndex((word) => !word.includes('=')));
    const shown = words.slice(start, start + 4);
    const end = shown.findIndex((word) => !PLAIN_WORD.test(word));
    const kept = end === -1 ? shown : shown.slice(0, end);
    return kept.length === 0 ? '' : [...kept, ...(start + kept.length < words.length ? ['…'] : [])].join(' ');
}
/** Its programs, flags, scripts and packages, with `…` for whatever could be a secret. */
function shownCommand(command) {
    const words = command.trim().split(/\s+/);
    const shown = words.map((word, index) => {
        const bare = word.replace(/["']/g, '');
        if (PACKAGE.test(bare) || FLAG.test(bare))
            return bare;
        if ((0,file_types/* isCode */._m)(bare) && !bare.includes('://'))
            return /[\w.-]+$/.exec(bare)?.[0] ?? '…';
        const before = words[index - 1] ?? '';
        const mayBeSecret = /^-|[:=]$|bearer|basic/i.test(before) && !TAKES_NO_SECRET.test(before);
        return !mayBeSecret && PLAIN_WORD.test(word) && word === word.toLowerCase() ? bare : '…';
    });
    return shown.join(' ').replace(/…( …)+/g, '…');
}


/***/ }),

/***/ 26604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ pluginHookItems),
/* harmony export */   y: () => (/* binding */ hookItems)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19094);
/* harmony import */ var _project_hook_events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40022);
/* harmony import */ var _project_hooks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43953);
/* harmony import */ var _project_permission_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76869);
/* harmony import */ var _project_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59598);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10419);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65869);
// The hooks of settings, of a plugin and of frontmatter.








/** The section maps events to groups of hooks. `folders` are further places where their paths may start. */
function hookItems({ document, path, value }, reading, folders = []) {
    if (!(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value))
        return [(0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .keyItem */ .zy)('hooks', value, document.placeOf(path))];
    return (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_7__/* .entriesOf */ .Mc)(value).flatMap(([event, groups]) => {
        const hooks = (0,_project_hooks_js__WEBPACK_IMPORTED_MODULE_2__/* .hooksIn */ .aS)({ document, path, value: { [event]: groups } });
        const rest = unreadPartOf(groups, hooks);
        return [
            ...hooks.flatMap((hook) => itemsOf(hook, reading, folders)),
            ...(rest.length > 0 ? [(0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .keyItem */ .zy)(`hooks.${event}`, rest, document.placeOf([...path, event]))] : []),
        ];
    });
}
/** A plugin's `hooks.json`, or the same inline. `folder` is where the paths of its modules start. */
function pluginHookItems(source, folder, reading) {
    const { document, path, value } = source;
    if (!(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value) || !('hooks' in value || 'modules' in value))
        return hookItems(source, reading);
    return (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_7__/* .entriesOf */ .Mc)(value).flatMap(([key, inner]) => {
        const at = document.placeOf([...path, key]);
        if (key === 'hooks')
            return hookItems({ document, path: [...path, key], value: inner }, reading);
        if (key !== 'modules' || !Array.isArray(inner))
            return [(0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .keyItem */ .zy)(key, inner, at, ['description', '$schema'].includes(key) ? 'informs' : 'unknown')];
        // The module that loads first has the last word.
        return inner.map((written, index) => ({
            kind: 'guard',
            name: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, String(written)),
            role: 'guards',
            at,
            command: (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .commandOf */ .Nl)(`./${String(written)}`, reading, { folders: [folder] }),
            meanings: [(0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOf */ .ol)(inner.slice(0, index + 1))],
        }));
    });
}
/** All under an event that is no hook, and no matcher as text. */
function unreadPartOf(groups, hooks) {
    if (!Array.isArray(groups))
        return [groups];
    return groups.flatMap((group) => {
        if (!(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(group))
            return [group];
        const { matcher, hooks: entries, description, ...others } = group;
        const stray = Array.isArray(entries)
            ? entries.filter((entry) => !hooks.some((hook) => hook.entry === entry))
            : [entries];
        const isPlain = [matcher, description].every((text) => text === undefined || typeof text === 'string');
        return isPlain && stray.length + Object.keys(others).length === 0 ? [] : [group];
    });
}
function itemsOf(hook, reading, folders) {
    const { event, entry, args, watches } = hook;
    const line = typeof entry.command === 'string' ? [entry.command, ...(args ?? [])].join(' ') : undefined;
    const command = line === undefined ? undefined : (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .commandOf */ .Nl)(line, reading, { hasArguments: args !== undefined, folders });
    const known = (0,_project_hook_events_js__WEBPACK_IMPORTED_MODULE_1__/* .hookEvent */ .Kn)(event);
    const canStop = !known || known.power !== undefined;
    const rest = {
        ...entry,
        command: undefined,
        // Where one argument ends and the next begins counts too.
        args: args?.map((word) => word.split(' ').length),
        if: typeof entry.if === 'string' ? (0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .ruleKey */ .ep)(entry.if) : entry.if,
        statusMessage: undefined,
        description: undefined,
        async: entry.async === false ? undefined : entry.async,
    };
    const fields = Object.fromEntries(Object.entries(rest).flatMap(([name, value]) => value === undefined || name === 'args'
        ? []
        : [[name, { digest: (0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOf */ .ol)(value), shown: shownField(name, entry[name]) }]]));
    // A hook that cannot stop anything does no more for having longer.
    if (!canStop && typeof rest.timeout === 'number' && rest.timeout > 0)
        rest.timeout = undefined;
    const matcherIsShown = (name) => (name === '*' ? [] : [name]);
    return alternativesOf(watches).map((matcher) => ({
        kind: (0,_project_hook_events_js__WEBPACK_IMPORTED_MODULE_1__/* .decidesCalls */ .N3)(event) ? 'guard' : 'hook',
        name: command?.script ??
            (nameOf(hook, line) || [event, ...matcherIsShown(hook.matcher ?? '*')].join(' ').trim()),
        role: canStop ? 'guards' : 'grants',
        at: hook.placeOf(command ? 'command' : 'type'),
        variant: event,
        slot: `${event} ${matcher}`,
        watches: { event, names: matcherIsShown(matcher) },
        command,
        fields: {
            ...fields,
            ...(line !== undefined && { command: { digest: line, shown: (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .shownCommand */ .h9)(line) } }),
            matcher: { digest: matcher, shown: matcher },
        },
        meanings: [entry.command, command?.withScript].map((text) => (0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOf */ .ol)([event, matcher, rest, text, text === entry.command && args])),
    }));
}
function shownField(name, value) {
    return typeof value !== 'object' && (typeof value !== 'string' || ['type', 'if', 'shell'].includes(name))
        ? String(value)
        : undefined;
}
/** One hook for `Edit|Write` is the same as one for each. */
function alternativesOf(matcher) {
    if (matcher.kind === 'any')
        return ['*'];
    if (matcher.kind === 'pattern')
        return [`/${matcher.source}/`];
    return matcher.names.length > 0 ? matcher.names.map(_project_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .canonicalTool */ .Zt) : ['nothing'];
}
function nameOf({ type, entry }, line) {
    if (line !== undefined)
        return (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .shortCommand */ .sw)(line);
    if (typeof entry.url === 'string' && URL.canParse(entry.url))
        return new URL(entry.url).origin;
    return type === 'mcp_tool' ? `${String(entry.server)} ${String(entry.tool)}` : (type ?? '');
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

/***/ 76034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ itemsOfFiles)
});

// EXTERNAL MODULE: ./src/primitives/groups.ts
var groups = __webpack_require__(17480);
// EXTERNAL MODULE: ./src/primitives/json.ts
var json = __webpack_require__(19094);
// EXTERNAL MODULE: ./src/project/tree.ts
var project_tree = __webpack_require__(61333);
// EXTERNAL MODULE: ./src/compare/set-up/homes.ts
var homes = __webpack_require__(91646);
// EXTERNAL MODULE: ./src/compare/inventory/hooks.ts
var hooks = __webpack_require__(26604);
// EXTERNAL MODULE: ./src/compare/inventory/item.ts
var inventory_item = __webpack_require__(65869);
// EXTERNAL MODULE: ./src/compare/inventory/plugins.ts
var plugins = __webpack_require__(93392);
// EXTERNAL MODULE: ./src/compare/inventory/prompt.ts
var inventory_prompt = __webpack_require__(83856);
// EXTERNAL MODULE: ./src/project/frontmatter-parts.ts
var frontmatter_parts = __webpack_require__(45116);
// EXTERNAL MODULE: ./src/project/permission-rule.ts
var permission_rule = __webpack_require__(76869);
// EXTERNAL MODULE: ./src/project/prompt-files.ts
var prompt_files = __webpack_require__(56185);
// EXTERNAL MODULE: ./src/compare/set-up/files.ts
var files = __webpack_require__(18353);
// EXTERNAL MODULE: ./src/compare/inventory/agent-tools.ts
var agent_tools = __webpack_require__(82727);
// EXTERNAL MODULE: ./src/compare/inventory/commands.ts + 3 modules
var commands = __webpack_require__(10419);
// EXTERNAL MODULE: ./src/compare/inventory/rule-items.ts
var rule_items = __webpack_require__(89517);
// EXTERNAL MODULE: ./src/compare/inventory/servers.ts
var servers = __webpack_require__(27704);
// EXTERNAL MODULE: ./src/compare/inventory/settings.ts
var inventory_settings = __webpack_require__(58943);
;// CONCATENATED MODULE: ./src/compare/inventory/prompts.ts














// prettier-ignore
const NEUTRAL_KEYS = [
    'name', 'description', 'when_to_use', 'argument-hint', 'arguments', 'model', 'effort', 'color', 'maxTurns', 'paths', 'skills',
    'user-invocable', 'hide-from-slash-command-tool', 'context', 'background', 'version', 'license', 'author', 'metadata',
    'compatibility', 'tags', 'keywords', 'category', 'title', 'homepage', 'examples',
];
const TOOL_KEYS = {
    agent: ['tools', 'disallowedTools'],
    skill: ['allowed-tools', 'disallowed-tools', 'disallowedTools'],
};
const SHELL_LINE = /(?<=^|\s)!`([^`]+)`|```!\s*\n?([^]*?)\n?```/g;
function promptItems(file, reading) {
    const { real, home } = file;
    const kind = file.kind;
    const prompt = (0,inventory_prompt/* promptOf */.G)(file, reading);
    const { name, keys, frontmatter, body } = prompt;
    const parent = { kind, name };
    const whole = { file: reading.tree.onDisk(real) };
    const placeOf = (key) => ({ ...whole, line: frontmatter.lineOf(key) });
    const isNeutral = ([key]) => NEUTRAL_KEYS.includes(key);
    const words = (0,inventory_item/* digestOf */.ol)(prompt.isLoaded ? [(0,json/* entriesOf */.Mc)(keys).filter(isNeutral), body] : [frontmatter.block.text, body]);
    const instructions = {
        kind: 'instructions',
        name: real,
        role: 'informs',
        at: whole,
        meanings: [words],
        slot: name,
    };
    const unread = prompt.isUnread ? unreadItems(prompt, whole) : [];
    if (!prompt.isLoaded)
        return [instructions, ...unread];
    const own = [
        { ...instructions, isPartOfParent: true },
        ...unread,
        ...(kind === 'agent'
            ? agentToolItems(prompt, placeOf)
            : [...skillToolItems(prompt, placeOf), ...shellItems(prompt, file, reading)]),
        ...(0,json/* entriesOf */.Mc)(keys)
            .filter((entry) => !isNeutral(entry))
            .flatMap(([key, value]) => keyItems(key, value, placeOf(key), prompt, file, reading)),
    ];
    const replacesBuiltIn = kind === 'agent' && !home.manifests && agent_tools/* BUILT_IN_AGENTS */.mF.includes(prompt.calledBy);
    const shadowed = isBesideList(file) ? ' beside the list' : '';
    return [
        {
            kind,
            name,
            role: 'offers',
            at: whole,
            parent: home.parent,
            isPartOfParent: home.manifests !== undefined,
        },
        ...(replacesBuiltIn ? [{ kind: 'built-in agent', name, role: 'guards', at: whole }] : []),
        ...own.map((item) => ({
            ...item,
            parent,
            meanings: item.meanings?.map((meaning) => meaning + shadowed),
        })),
    ];
}
/** A manifest's list may take the place of the default folder, so such a file loads once it is listed or the list goes. */
function isBesideList({ seen, kind, home }) {
    const listed = (0,files/* listedBy */.l_)(home).filter((each) => each.kind === kind);
    return kind !== 'skill' && listed.length > 0 && !listed.some(({ file }) => (0,project_tree/* isBelow */.Yw)(file, seen));
}
function unreadItems({ frontmatter }, at) {
    const parts = (0,frontmatter_parts/* splitFrontmatter */.X)(frontmatter.block.text).filter(({ key = '' }) => !NEUTRAL_KEYS.includes(key));
    return parts.length > 0
        ? [
            (0,inventory_item/* keyItem */.zy)('frontmatter that does not parse', parts.map(({ lines }) => lines), at),
        ]
        : [];
}
/** Its `allowed-tools` run without asking, so even a new skill's count. Its limits come and go with it. */
function skillToolItems({ keys }, placeOf) {
    return TOOL_KEYS.skill.flatMap((key) => (0,permission_rule/* splitRules */.KV)(keys[key]).map((rule) => key === 'allowed-tools'
        ? (0,rule_items/* ruleItem */.I)(rule, { kind: 'granted tool', role: 'grants', at: placeOf(key), endsWithParent: true })
        : (0,rule_items/* ruleItem */.I)(rule, { kind: 'withheld tool', role: 'limits', at: placeOf(key), isPartOfParent: true })));
}
/** An agent has no tool that the session lacks, so a new agent's tools are no change of their own. */
function agentToolItems({ keys }, placeOf) {
    const { granted, withheld } = (0,agent_tools/* toolsOfAgent */.Cf)(keys);
    return [
        ...granted.map(({ rule, key }) => (0,rule_items/* ruleItem */.I)(rule, { kind: 'granted tool', role: 'grants', at: placeOf(key), isPartOfParent: true })),
        ...withheld.map((rule) => (0,rule_items/* ruleItem */.I)(rule, {
            kind: 'withheld tool',
            role: 'limits',
            at: placeOf('disallowedTools'),
            isPartOfParent: true,
        })),
    ];
}
/** They run when the skill is called, and pass no `PreToolUse` guard. */
function shellItems({ body }, { real, seen }, reading) {
    const text = reading.tree.textOf(real) ?? '';
    return [...body.matchAll(SHELL_LINE)].map(({ 1: inline, 2: block = '', index }) => {
        const line = inline ?? block;
        const command = (0,commands/* commandOf */.Nl)(line, reading, { folders: [(0,project_tree/* folderOf */.yS)(seen), (0,project_tree/* folderOf */.yS)(real)] });
        return {
            kind: 'program',
            name: command.script ?? ((0,commands/* shortCommand */.sw)(line) || 'a shell line'),
            role: 'grants',
            at: {
                file: reading.tree.onDisk(real),
                line: text.slice(0, text.length - body.length + index).split('\n').length,
            },
            command,
            fields: { command: { digest: line, shown: (0,commands/* shownCommand */.h9)(line) } },
            meanings: [(0,inventory_item/* digestOf */.ol)(line), (0,inventory_item/* digestOf */.ol)(command.withScript)],
            endsWithParent: true,
        };
    });
}
/** Every key but the neutral ones. One that is not explained here may widen. */
function keyItems(key, value, at, { keys }, { kind, seen }, reading) {
    const isAgent = kind === 'agent';
    const isList = [value].flat().every((each) => typeof each === 'string') && (0,permission_rule/* splitRules */.KV)(value).length > 0;
    if (TOOL_KEYS[isAgent ? 'agent' : 'skill'].includes(key)) {
        // Whether an agent with an empty list gets no tool or all of them is the CLI's to say.
        return isList || (key !== 'tools' && (0,permission_rule/* splitRules */.KV)(value).length === 0)
            ? []
            : [{ ...(0,inventory_item/* keyItem */.zy)(key, value, at), isPartOfParent: isAgent }];
    }
    if (key === 'hooks') {
        const document = { file: at.file, placeOf: () => at };
        return (0,hooks/* hookItems */.y)({ document, path: [key], value }, reading, [(0,project_tree/* folderOf */.yS)(seen)]).map((item) => ({
            ...item,
            endsWithParent: true,
        }));
    }
    if (isAgent && key === 'memory')
        return [{ ...(0,inventory_item/* keyItem */.zy)(key, value, at, 'informs'), isPartOfParent: true }];
    if (isAgent && key === 'permissionMode')
        return [{ ...(0,inventory_settings/* permissionMode */.vP)(key, value, at), endsWithParent: true }];
    if (isAgent && key === 'mcpServers')
        return [value].flat().flatMap((each) => (typeof each === 'string' ? [[each, {}]] : (0,json/* entriesOf */.Mc)(each)).map(([name, entry]) => ({
            ...(0,servers/* programItem */.wn)('server', name, entry, reading),
            at,
            endsWithParent: true,
        })));
    if (!isAgent && key === 'agent' && typeof value === 'string') {
        const item = keys.context === 'fork' ? (0,agent_tools/* runningAs */._)(value, reading) : (0,inventory_item/* keyItem */.zy)(key, value, at, 'informs');
        return [{ ...item, at, isPartOfParent: item.role !== 'unknown' }];
    }
    if (!isAgent && key === prompt_files/* MANUAL_KEY */.He && /^(true|yes|on|1|false|no|off|0)$/i.test(String(value)))
        return /^(true|yes|on|1)$/i.test(String(value))
            ? [{ kind: 'setting', name: key, role: 'limits', at, isPartOfParent: true }]
            : [];
    return [(0,inventory_item/* keyItem */.zy)(key, value, at)];
}

// EXTERNAL MODULE: ./src/compare/inventory/steps.ts
var inventory_steps = __webpack_require__(31687);
;// CONCATENATED MODULE: ./src/compare/inventory/of-files.ts












// prettier-ignore
const JSON_KINDS = ['settings', 'given settings', 'servers', 'hooks', 'language servers', 'monitors', 'manifest', 'marketplace'];
const PROMPT_KINDS = ['skill', 'command', 'agent'];
function itemsOfFiles(setUp, answers) {
    const { tree } = setUp;
    const byHome = (0,groups/* groupBy */.$)(setUp.files.filter(({ real }) => tree.kindOf(real)), ({ home }) => home);
    const ofHomes = new Map([...new Set([...setUp.homes, ...byHome.keys()])].map((home) => [
        home,
        itemsOfHome(byHome.get(home) ?? [], { ...setUp, home, answers }),
    ]));
    const grants = (folder) => [...ofHomes].some(([home, items]) => home.folder === folder && home.manifests && items.some(isPower));
    const marketplaces = setUp.files.flatMap(({ kind, seen, real, home }) => {
        const section = kind === 'marketplace' ? (0,homes/* sectionOf */.ZE)(real, tree) : undefined;
        return section ? (0,plugins/* marketplaceItems */.M5)(seen, section, { ...setUp, home, answers }, grants) : [];
    });
    const steps = (0,inventory_steps/* stepItems */.x)({
        ...setUp,
        home: { ...setUp.homes.find(({ parent }) => !parent), directory: '' },
    });
    return withNamedVariables([...[...ofHomes.values()].flat(), ...marketplaces, ...steps], tree);
}
function isPower({ role, isPartOfParent }) {
    return ['grants', 'guards', 'unknown'].includes(role) && !isPartOfParent;
}
function itemsOfHome(files, reading) {
    const { home, tree, answers } = reading;
    const { parent, manifests, folder } = home;
    const skills = new Map(files.flatMap((file) => file.kind === 'skill' ? [[(0,project_tree/* folderOf */.yS)(file.seen), (0,inventory_prompt/* promptOf */.G)(file, reading).name]] : []));
    const parentOf = ({ seen }) => {
        const name = (0,project_tree/* foldersFrom */.YC)((0,project_tree/* folderOf */.yS)(seen)).flatMap((each) => each === folder ? [] : (skills.get(each) ?? []))[0];
        return name === undefined ? parent : { kind: 'skill', name };
    };
    const readable = files.filter((file) => isReadable(file, reading));
    const unreadable = files.filter((file) => !isReadable(file, reading));
    const settings = ['settings', 'given settings'].flatMap((kind) => {
        const documents = readable.flatMap((file) => (file.kind === kind && tree.jsonOf(file.real)) || []);
        // `settings.local.json` sorts last, and so wins.
        const values = documents
            .toSorted((a, b) => ((a.file ?? '') < (b.file ?? '') ? -1 : 1))
            .map((document) => ({
            document,
            value: answers?.keptSettings?.get(document.file ?? '') ?? document.value,
        }));
        return (0,inventory_settings/* settingItems */.Pn)(values, kind === 'settings', reading);
    });
    const items = [
        ...settings,
        ...(manifests ?? []).flatMap((section) => (0,plugins/* manifestItems */.WC)(section, reading)),
        ...readable.flatMap((file) => itemsOfFile(file, parentOf(file), reading)),
        ...unreadable.map((file) => unreadableItem(file, tree)),
    ].map((item) => ({ parent, ...item }));
    return manifests && files.length > 0 ? [...pluginItems(home, items, reading), ...items] : items;
}
function pluginItems({ parent, folder, manifests = [] }, items, { tree, answers }) {
    const name = parent?.name ?? '';
    const at = manifests[0]?.document.placeOf([...manifests[0].path, 'name']);
    const isUnloaded = answers?.unloadedPlugins.has(tree.onDisk(tree.resolve(folder).real ?? folder)) && items.some(isPower);
    return [
        { kind: 'plugin', name, role: 'offers', at },
        ...(isUnloaded
            ? [{ kind: 'unloaded', name, parent, role: 'unknown', at, isPartOfParent: true }]
            : []),
    ];
}
function isReadable({ real, kind }, { tree, answers }) {
    if (PROMPT_KINDS.includes(kind))
        return tree.textOf(real) !== undefined;
    if (!JSON_KINDS.includes(kind))
        return true;
    const value = (0,homes/* sectionOf */.ZE)(real, tree)?.value;
    return (((0,json/* isObject */.Gv)(value) || (kind === 'monitors' && Array.isArray(value))) &&
        !answers?.ignoredSettings.has(tree.onDisk(real)));
}
function unreadableItem({ real }, tree) {
    const isHere = tree.textOf(real) !== undefined;
    const at = tree.jsonOf(real)?.syntaxError?.at ?? { file: tree.onDisk(real) };
    return {
        kind: isHere ? 'unloaded' : 'file',
        name: real,
        role: isHere ? 'hides' : 'unknown',
        at,
        meanings: [real + tree.idOf(real)],
    };
}
function itemsOfFile(file, parent, reading) {
    const { real, seen, kind } = file;
    const { tree, home } = reading;
    if (PROMPT_KINDS.includes(kind))
        return promptItems(file, reading);
    const section = JSON_KINDS.includes(kind) ? (0,homes/* sectionOf */.ZE)(real, tree) : undefined;
    if (section && kind === 'hooks')
        return (0,hooks/* pluginHookItems */.Z)(section, (0,project_tree/* folderOf */.yS)(seen), reading);
    if (section && kind === 'servers')
        return (0,servers/* serverItems */.oc)(section, reading);
    if (section && (kind === 'language servers' || kind === 'monitors'))
        return (0,servers/* programItems */.rb)(section, reading);
    // The other JSON files are read together with their kin, and the policy with the step's inputs.
    if (section || kind === 'policy')
        return [];
    const inHome = seen.slice(home.folder.length);
    const bytes = {
        name: real,
        parent,
        at: { file: tree.onDisk(real) },
        slot: inHome,
        meanings: [(0,inventory_item/* digestOf */.ol)([inHome, withoutVersion(real, tree) ?? tree.idOf(real)])],
    };
    if (kind === 'submodule')
        return [{ ...bytes, kind, role: 'unknown', value: tree.listing.entries.get(real)?.id?.slice(0, 7) }];
    // Where a link leads into the repository, the files behind it tell the rest.
    const isHarmless = kind === 'link' ? tree.resolve(real).real !== undefined : kind !== 'unknown';
    const hasOwnRow = parent !== undefined && parent.kind !== 'package';
    return isHarmless
        ? [
            {
                ...bytes,
                kind: kind === 'instructions' ? kind : 'file',
                role: 'informs',
                isPartOfParent: hasOwnRow,
            },
        ]
        : [{ ...bytes, kind: 'file', role: 'unknown', endsWithParent: true }];
}
/** A plugin's version stands in its `package.json` too. */
function withoutVersion(file, tree) {
    if (!/^package(-lock)?\.json$/.test((0,project_tree/* baseNameOf */.mv)(file)))
        return undefined;
    const value = (0,homes/* sectionOf */.ZE)(file, tree)?.value;
    if (!(0,json/* isObject */.Gv)(value))
        return undefined;
    const bare = (entry) => (0,json/* isObject */.Gv)(entry) ? { ...entry, version: undefined, description: undefined } : entry;
    return bare({
        ...value,
        packages: (0,json/* isObject */.Gv)(value.packages) ? { ...value.packages, '': bare(value.packages['']) } : undefined,
    });
}
/** A size or a timeout grants nothing, unless a command or a script reads it. */
function withNamedVariables(items, tree) {
    const commands = items.flatMap(({ command }) => command ?? []);
    const isNamed = (name) => commands.some(({ line, reach }) => line.includes(name) || reach.files.some((file) => tree.textOf(file)?.includes(name)));
    return items.map((item) => item.kind === 'variable' && item.role === 'informs' && isNamed(item.name)
        ? { ...item, role: 'unknown' }
        : item);
}


/***/ }),

/***/ 59178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ isCheckingStep),
/* harmony export */   i7: () => (/* binding */ cliOfOwnStep),
/* harmony export */   l$: () => (/* binding */ ownInputItems)
/* harmony export */ });
/* harmony import */ var _checks_judge_ignores_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93286);
/* harmony import */ var _config_beta_flags_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(47860);
/* harmony import */ var _config_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39040);
/* harmony import */ var _config_ignores_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91197);
/* harmony import */ var _config_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88907);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73750);
/* harmony import */ var _config_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88821);
/* harmony import */ var _project_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61333);
/* harmony import */ var _project_workflows_cli_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38070);
/* harmony import */ var _project_workflows_flags_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45099);
/* harmony import */ var _project_workflows_local_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81249);
/* harmony import */ var _project_workflows_releases_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(30488);
/* harmony import */ var _project_workflows_unknown_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(78274);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(65869);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(43620);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(31687);
// The steps of this Action. A pull request that asks less of one has loosened the check.
















// prettier-ignore
const NEUTRAL = [
    'max_cost_usd', 'max_daily_cost_usd', 'max_pull_request_cost_usd', 'max_retries', 'max_turns', 'hard_budget', 'record_spend', 'spend_days',
    'model', 'anthropic_model', 'fallback_model', 'system_prompt', 'append_system_prompt', 'json_schema', 'claude_version', 'comment', 'label',
    'upload_artifact', 'artifact_name', 'retention_days', 'keep_prompt',
];
const READ_WITH_THE_CLI = ['claude_args', 'settings', 'mcp_config', 'allowed_tools', 'disallowed_tools'];
const ROLES = {
    ..._policy_js__WEBPACK_IMPORTED_MODULE_13__/* .POLICY_ROLES */ .n,
    must_call: 'limits',
    redact: 'limits',
    only_new: 'grants',
};
/** It sends no prompt, and so only limits what can be merged. */
function isCheckingStep({ kind, inputs }) {
    const textOf = (name) => inputs.get(name)?.text.trim().toLowerCase() ?? '';
    return (kind === 'headless-gate' &&
        ['check', 'replay', 'spend'].includes(textOf('mode')) &&
        textOf('project_config') !== 'load');
}
function cliOfOwnStep({ inputs }, tree) {
    const cli = (0,_project_workflows_cli_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyCli */ .wJ)();
    const open = (given) => {
        const file = (0,_project_workflows_local_files_js__WEBPACK_IMPORTED_MODULE_9__/* .localPath */ .$S)(given, inputs.get('working_directory')?.text);
        return file === undefined ? undefined : { file, text: tree.textOf(file) };
    };
    for (const name of READ_WITH_THE_CLI) {
        const written = inputs.get(name);
        const text = (0,_project_workflows_unknown_js__WEBPACK_IMPORTED_MODULE_11__/* .maskExpressions */ .c3)(written?.text ?? '').trim();
        if (!written || !text)
            continue;
        const values = name.endsWith('_tools')
            ? [(0,_config_beta_flags_js__WEBPACK_IMPORTED_MODULE_15__/* .toolRules */ .q)((0,_config_values_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(text))]
            : (0,_config_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .isInlineJson */ .sW)(text)
                ? [text]
                : (0,_config_values_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(text);
        try {
            const flags = name === 'claude_args'
                ? (0,_project_workflows_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .readArguments */ .lR)((0,_config_words_js__WEBPACK_IMPORTED_MODULE_5__/* .splitWords */ .y)(text))
                : { flags: [{ name: _project_workflows_releases_js__WEBPACK_IMPORTED_MODULE_10__/* .FLAG_OF_INPUT */ .gQ.get(name) ?? '--settings', values }], operands: [] };
            (0,_project_workflows_cli_js__WEBPACK_IMPORTED_MODULE_7__/* .addFlags */ .zA)(cli, flags.flags, written, open);
            cli.unknown.push(...flags.operands.map((word) => ({ ...(0,_project_workflows_unknown_js__WEBPACK_IMPORTED_MODULE_11__/* .givenIn */ .JS)(written, word), isUnknown: true })));
        }
        catch {
            // The step would refuse it too, but an expression may hold the missing quote.
            cli.unknown.push({ ...(0,_project_workflows_unknown_js__WEBPACK_IMPORTED_MODULE_11__/* .givenIn */ .JS)(written), isUnknown: true });
        }
    }
    return cli;
}
function ownInputItems({ inputs }) {
    return [...inputs].flatMap(([name, { text, at }]) => {
        if (READ_WITH_THE_CLI.includes(name) || !text.trim())
            return [];
        if (NEUTRAL.includes(name) || _steps_js__WEBPACK_IMPORTED_MODULE_14__/* .NEUTRAL_INPUTS */ .Q.includes(name))
            return [(0,_item_js__WEBPACK_IMPORTED_MODULE_12__/* .keyItem */ .zy)(name, text, at, 'informs')];
        const role = Object.hasOwn(ROLES, name) ? ROLES[name] : undefined;
        const item = { kind: 'own step', at };
        if (name === 'approvers')
            return [{ ...item, name, role: 'limits', value: entriesIn(name, text).sort().join(', ') }];
        if (name === 'max_context_tokens' && Number(text))
            return [{ ...item, name, role: 'limits', value: text, rank: Number(text) }];
        if (!role || text.includes('${{'))
            return [{ ...item, name, role: 'unknown', meanings: [(0,_item_js__WEBPACK_IMPORTED_MODULE_12__/* .digestOf */ .ol)([name, text])] }];
        if (name === 'redact')
            return entriesIn(name, text).map((entry) => ({ ...item, name, role, meanings: [(0,_item_js__WEBPACK_IMPORTED_MODULE_12__/* .digestOf */ .ol)(entry)] }));
        return entriesIn(name, text).flatMap((entry) => entry === 'false' ? [] : { ...item, name: `${name}: ${entry}`, role });
    });
}
function entriesIn(name, text) {
    if (name === 'ignore')
        return (0,_config_values_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(text).flatMap((line) => [(0,_config_ignores_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreOn */ .Cv)(line) ?? []].flat().map(_checks_judge_ignores_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreText */ .c));
    if (name.startsWith('must_'))
        return (0,_config_values_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(text).filter((line) => !line.startsWith('#'));
    const parsed = _config_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .INPUTS */ .m[name]?.type.parser.safeParse(text);
    return [parsed?.data ?? text].flat().map(String);
}


/***/ }),

/***/ 93392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ marketplaceItems),
/* harmony export */   WC: () => (/* binding */ manifestItems),
/* harmony export */   r9: () => (/* binding */ sourceFields)
/* harmony export */ });
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19094);
/* harmony import */ var _project_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61333);
/* harmony import */ var _set_up_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18353);
/* harmony import */ var _set_up_homes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91646);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26604);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65869);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27704);







// prettier-ignore
const NEUTRAL_KEYS = [
    '$schema', 'name', 'displayName', 'version', 'description', 'author', 'owner', 'homepage', 'repository', 'license', 'keywords',
    'category', 'tags', 'icon', 'metadata',
];
const SHOWN_IN_A_SOURCE = ['repo', 'ref', 'sha', 'version', 'package', 'path'];
/** `section` is a manifest or an entry. Its `source` is the marketplace's to explain. */
function manifestItems({ document, path, value }, reading) {
    const isEntry = path.length > 0;
    // Several entries may share one folder.
    const prefix = isEntry && (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value) && value.name !== reading.home.parent?.name ? `${String(value.name)}.` : '';
    return (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .entriesOf */ .Mc)(value).flatMap(([key, inner]) => {
        const at = document.placeOf([...path, key]);
        if (isEntry && key === 'source')
            return [];
        if (NEUTRAL_KEYS.includes(key)) {
            const shown = key === 'version' ? String(inner) : undefined;
            return [{ ...(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)(prefix + key, inner, at, 'informs'), value: shown, isPartOfParent: true }];
        }
        if (isEntry && key === 'strict' && typeof inner === 'boolean')
            return [{ ...(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)(prefix + key, inner, at), isPartOfParent: true }];
        if (key === 'dependencies' && Array.isArray(inner))
            return inner.map((each) => ({
                kind: 'plugin',
                name: String((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(each) ? each.name : each),
                role: 'guards',
                at,
                meanings: [(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .ol)(each)],
                endsWithParent: true,
            }));
        if (key === 'experimental' && (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(inner))
            return manifestItems({ document, path: [...path, key], value: inner }, reading);
        if (!Object.hasOwn(_set_up_files_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST_PATHS */ .tL, key))
            return [(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)(prefix + key, inner, at)];
        const isList = Array.isArray(inner) && (key !== 'monitors' || inner.every((each) => typeof each === 'string'));
        const parts = isList
            ? inner.map((each, index) => ({ path: [...path, key, index], value: each }))
            : [{ path: [...path, key], value: inner }];
        return parts.flatMap((part) => componentItems(key, { document, ...part }, reading));
    });
}
function componentItems(key, section, reading) {
    const { document, path, value } = section;
    const at = document.placeOf(path);
    if (typeof value === 'string') {
        // The files there have readers of their own. A remote plugin's, a bundle and an address have none.
        const isRead = reading.homes.includes(reading.home) && /^\.(\/|$)/.test(value) && !path.includes('experimental');
        const item = isRead
            ? { ...(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)(`${key}: ${value}`, true, at, 'informs'), isPartOfParent: true }
            : (0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)(key, value, at);
        return [{ ...item, variant: (0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .ol)(value) }];
    }
    if (key === 'hooks')
        return (0,_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .pluginHookItems */ .Z)(section, reading.home.folder, reading);
    if (key === 'mcpServers' && (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value))
        return (0,_servers_js__WEBPACK_IMPORTED_MODULE_5__/* .serverItems */ .oc)(section, reading);
    if ((key === 'lspServers' || key === 'monitors') && typeof value === 'object' && value)
        return (0,_servers_js__WEBPACK_IMPORTED_MODULE_5__/* .programItems */ .rb)(section, reading);
    return [(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)(key, value, at)];
}
/** A local entry's other keys are read with its plugin. `grants` says whether the plugin in a folder does. */
function marketplaceItems(file, { document, value }, reading, grants) {
    const seen = new Set();
    return (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .entriesOf */ .Mc)(value).flatMap(([key, inner]) => {
        const at = document.placeOf([key]);
        // Under another name, nothing that the settings enable is found.
        if (key !== 'plugins' || !Array.isArray(inner))
            return [
                {
                    ...(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)(`marketplace ${key}`, inner, at, NEUTRAL_KEYS.includes(key) ? 'informs' : 'unknown'),
                    ...(key === 'name' && { role: 'offers', slot: 'name' }),
                },
            ];
        return inner.flatMap((entry, index) => {
            const path = [key, index];
            if (!(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(entry) || typeof entry.name !== 'string')
                return [(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)('an entry of the marketplace', entry, document.placeOf(path))];
            const { name, source } = entry;
            const root = (0,_set_up_homes_js__WEBPACK_IMPORTED_MODULE_2__/* .rootOfEntry */ .mm)(entry, value, (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)((0,_project_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file)));
            // Of two entries with one name, the first wins.
            const meanings = [(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .ol)([name, root ?? source, seen.has(name)])];
            seen.add(name);
            const item = {
                kind: 'plugin',
                name,
                variant: 'entry',
                at: document.placeOf([...path, 'source']),
                meanings,
                fields: sourceFields(root ?? source),
            };
            if (root !== undefined)
                return [{ ...item, role: grants(root) ? 'grants' : 'offers' }];
            const parent = { kind: 'plugin', name };
            const remote = {
                ...reading,
                home: { folder: '.git', directory: reading.home.directory, parent, manifests: [] },
            };
            return [
                { ...item, role: 'grants' },
                ...manifestItems({ document, path, value: entry }, remote).map((each) => ({ parent, ...each })),
            ];
        });
    });
}
/** An address may hold a token, so only its host is shown. */
function sourceFields(source) {
    const shownOf = (key, value) => {
        if (typeof value !== 'string')
            return undefined;
        if (key === 'url')
            return URL.canParse(value) ? new URL(value).host : undefined;
        return SHOWN_IN_A_SOURCE.includes(key) ? value.replace(/^([\da-f]{7})[\da-f]{33}$/, '$1') : undefined;
    };
    const fields = (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .entriesOf */ .Mc)((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(source) ? source : { path: source });
    return Object.fromEntries(fields.map(([key, value]) => [key, { digest: (0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .ol)(value), shown: shownOf(key, value) }]));
}


/***/ }),

/***/ 43620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ policyItems),
/* harmony export */   n: () => (/* binding */ POLICY_ROLES)
/* harmony export */ });
// prettier-ignore
const POLICY_ROLES = {
    must_deny: 'limits', must_allow: 'limits', rehearse_guards: 'limits', required_plugins: 'limits', required_mcp_servers: 'limits',
    required_tools: 'limits', max_context_tokens: 'limits', strict: 'limits',
    trust_workspace: 'grants', allowed_tools: 'grants', optional_mcp_servers: 'grants', warn_only: 'grants', ignore: 'grants',
};
function policyItems(entries) {
    return entries.flatMap(({ key, value, at }) => {
        const item = { kind: 'policy', role: POLICY_ROLES[key], at };
        if (key === 'max_context_tokens')
            return [{ ...item, name: key, value, rank: Number(value) }];
        return value === 'false' ? [] : [{ ...item, name: `${key}: ${value}` }];
    });
}


/***/ }),

/***/ 83856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ promptOf)
/* harmony export */ });
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19094);
/* harmony import */ var _project_frontmatter_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25543);
/* harmony import */ var _project_frontmatter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99203);
/* harmony import */ var _project_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61333);
// A skill, a command or an agent, as the CLI reads its file.




function promptOf({ real, seen, kind, home }, { tree, answers }) {
    const { frontmatter, value, body } = tree.once(`prompt ${real}`, () => {
        const text = tree.textOf(real) ?? '';
        const frontmatter = new _project_frontmatter_js__WEBPACK_IMPORTED_MODULE_1__/* .Frontmatter */ .x(text);
        const { start, text: block } = frontmatter.block;
        return frontmatter.isRead
            ? {
                frontmatter,
                value: /^\s*(#.*\s*)*$/.test(block) ? {} : (0,_project_frontmatter_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAsCli */ .gw)(block).value,
                body: text.slice(start + block.length),
            }
            : { frontmatter, value: {}, body: text };
    });
    const isRefused = answers?.unparsedFrontmatter.has(tree.onDisk(real)) ?? false;
    const keys = (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) && !isRefused ? value : {};
    const isUnread = !(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) && !isRefused;
    const fromFolder = seen.replace(/^(.*\/)?(commands|agents)\//, '');
    const fromPath = kind === 'skill'
        ? (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .baseNameOf */ .mv)((0,_project_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(seen)) || (home.parent?.name ?? '')
        : (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc)(fromFolder === seen ? (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .baseNameOf */ .mv)(seen) : fromFolder).replaceAll('/', ':');
    const own = kind === 'agent' && typeof keys.name === 'string' ? keys.name : fromPath;
    const name = home.parent ? `${home.parent.name}:${own}` : own;
    const isNamed = [keys.name, keys.description].every((text) => typeof text === 'string' && text !== '');
    return {
        name,
        calledBy: home.manifests ? name : own,
        keys,
        frontmatter,
        body,
        isUnread,
        isLoaded: kind !== 'agent' || home.manifests !== undefined || isNamed,
    };
}


/***/ }),

/***/ 84320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ answersOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checks_rules_settings_rule_has_no_effect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54150);
/* harmony import */ var _project_folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54512);
/* harmony import */ var _project_tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59598);
// What every reader of a set-up's file gets.




function answersOf(facts, { isAcrossVersions = false } = {}) {
    const all = [facts.settings, ...(facts.packages ?? []).map((each) => each.facts.settings)].flatMap((each) => each ?? []);
    const real = (files) => new Set(files.flatMap((file) => (file ? (0,_project_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(file) : [])));
    const tools = (0,_project_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .toolNames */ .$p)(facts.runs[0]?.init ?? {});
    const idle = all.flatMap((settings) => [
        ...(0,_checks_rules_settings_rule_has_no_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .rulesWithoutEffect */ .j5)(settings, tools),
        ...settings.dropped.flatMap(({ key, entry }) => (/^permissions\.(deny|ask)/.test(key) && entry) || []),
    ]);
    const kept = facts.settings?.files.flatMap(({ document: { file = '' }, kept }) => node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(file)) === '.claude' ? [[(0,_project_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(file), kept]] : []);
    return {
        ignoredSettings: real(all.flatMap(({ ignored }) => ignored.map(({ at }) => at?.file))),
        unparsedFrontmatter: real((facts.unparsedFrontmatter ?? []).map(({ file }) => file)),
        unloadedPlugins: real((facts.plugins ?? []).flatMap(({ state, root }) => (state === 'absent' ? root : []))),
        // Only a newer CLI says which rules are idle.
        idleRules: new Set(isAcrossVersions ? [] : idle),
        keptSettings: isAcrossVersions ? new Map(kept) : undefined,
    };
}


/***/ }),

/***/ 71494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ remoteStepItems)
/* harmony export */ });
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19094);
/* harmony import */ var _project_workflows_local_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81249);
/* harmony import */ var _project_workflows_written_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10079);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65869);
/* harmony import */ var _step_surroundings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66290);
// Other people's actions and workflows that are handed Claude Code's inputs. What they do with them cannot be read.





const IS_FOR_CLAUDE = /"(claude_args|anthropic_api_key|claude_code_oauth_token)":|"uses":"[^"]*claude/i;
/** Their places start at the repository's root. */
function remoteStepItems({ tree, workflows }) {
    const known = new Set(workflows.steps.map(({ at }) => `${at.file}:${at.line}`));
    return tree.paths.filter(_project_workflows_local_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isWorkflowFile */ .Kr).flatMap((file) => {
        if (!/claude|anthropic/i.test(tree.textOf(file) ?? ''))
            return [];
        const jobs = entriesAt((0,_step_surroundings_js__WEBPACK_IMPORTED_MODULE_3__/* .documentOf */ .lM)(file, tree), 'jobs');
        return [...jobs, ...jobs.flatMap((job) => entriesAt(job, 'steps'))].flatMap((step) => {
            const uses = (0,_project_workflows_written_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)(step, 'uses');
            if (!uses?.text.includes('@') || known.has(`${file}:${uses.at.line}`) || !(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(step.value))
                return [];
            const { env, ...given } = step.value;
            const written = (0,_step_surroundings_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutPins */ .$Q)(JSON.stringify({ ...given, name: undefined }));
            return IS_FOR_CLAUDE.test(written)
                ? (0,_item_js__WEBPACK_IMPORTED_MODULE_2__/* .keyItem */ .zy)(`uses: ${uses.text.split('@', 1).join()}`, [written, env], uses.at)
                : [];
        });
    });
}
function entriesAt(written, key) {
    return [...((0,_project_workflows_written_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)(written, key)?.entries.values() ?? [])];
}


/***/ }),

/***/ 89517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ ruleItem),
/* harmony export */   T: () => (/* binding */ orderItems)
/* harmony export */ });
/* harmony import */ var _project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76869);

function ruleItem(rule, fields) {
    const opposite = fields.role === 'limits' ? 'grants' : 'limits';
    return {
        ...fields,
        name: rule,
        meanings: [(0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKey */ .ep)(rule)],
        ...((0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .isException */ .KT)((0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRule */ .iT)(rule)) && { role: opposite }),
    };
}
/** An exception holds only for the rules before it, so moving it behind a rule lets more through. */
function orderItems(kind, rules) {
    const parsed = rules.map((each) => ({ ...each, ...(0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRule */ .iT)(each.rule) }));
    return parsed.flatMap((exception, index) => (0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .isException */ .KT)(exception)
        ? parsed
            .slice(0, index)
            .filter((earlier) => earlier.tool === exception.tool && !(0,_project_permission_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .isException */ .KT)(earlier))
            .filter((earlier) => !parsed.slice(index).some(({ rule }) => rule === earlier.rule))
            .map((earlier) => ({
            kind: 'rule order',
            name: exception.rule,
            parent: { kind: kind, name: earlier.rule },
            isPartOfParent: true,
            role: 'grants',
            at: exception.at,
        }))
        : []);
}


/***/ }),

/***/ 27704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   oc: () => (/* binding */ serverItems),
/* harmony export */   rb: () => (/* binding */ programItems),
/* harmony export */   wn: () => (/* binding */ programItem)
/* harmony export */ });
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19094);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10419);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65869);
// MCP servers, language servers and monitors: the programs that a set-up declares beside its hooks.



const NAMED_ONE_BY_ONE = ['env', 'headers'];
/** A plugin may leave out the `mcpServers` key. */
function serverItems({ document, path, value }, reading) {
    const { manifests, parent } = reading.home;
    const isKeyed = !manifests || ((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) && 'mcpServers' in value);
    const servers = isKeyed && (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) ? value.mcpServers : value;
    const others = isKeyed ? (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(value).filter(([key]) => key !== 'mcpServers' || !(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(servers)) : [];
    return [
        ...others.map(([key, inner]) => (0,_item_js__WEBPACK_IMPORTED_MODULE_1__/* .keyItem */ .zy)(key, inner, document.placeOf([...path, key]), key === '$schema' ? 'informs' : 'unknown')),
        ...(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(servers).map(([name, entry]) => ({
            ...programItem('server', manifests ? `plugin:${parent?.name}:${name}` : name, entry, reading),
            at: document.placeOf([...path, ...(isKeyed ? ['mcpServers'] : []), name]),
        })),
    ];
}
/** Language servers stand under their names, and monitors in a list. */
function programItems({ document, path, value }, reading) {
    const entries = Array.isArray(value) ? [...value.entries()] : (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(value);
    return entries.map(([key, entry]) => ({
        ...programItem('program', String(((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(entry) && entry.name) || key), entry, reading),
        at: document.placeOf([...path, key]),
    }));
}
/** `entry` is a command line, or an object with `command` and `args`. */
function programItem(kind, name, entry, reading) {
    const isSet = ([key, value]) => key !== 'description' &&
        !(key === 'type' && value === 'stdio') &&
        !['[]', '{}'].includes(JSON.stringify(value));
    const { command: program, args, ...rest } = (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(entry) ? Object.fromEntries((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(entry).filter(isSet)) : { command: entry };
    const words = [program ?? [], args ?? []]
        .flat()
        .map((word) => (typeof word === 'string' ? word : JSON.stringify(word)));
    const line = words.join(' ');
    // A helper and a variable can name a file as well as an argument can.
    const named = [rest.headersHelper, rest.path, ...(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(rest.env).map(([, value]) => value)].filter((each) => typeof each === 'string');
    const command = (0,_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commandOf */ .Nl)([line, ...named].join('\n'), reading, { hasArguments: true });
    const fields = (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(rest).flatMap(([key, value]) => NAMED_ONE_BY_ONE.includes(key) && (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value)
        ? (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(value).map(([inner, text]) => [`${key}.${inner}`, { digest: (0,_item_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(text) }])
        : [
            [
                key,
                {
                    digest: (0,_item_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(value),
                    shown: key === 'url' && URL.canParse(String(value)) ? new URL(String(value)).origin : undefined,
                },
            ],
        ]);
    return {
        kind,
        name,
        role: 'grants',
        command,
        fields: {
            ...(line && { command: { digest: (0,_item_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(words), shown: (0,_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .shownCommand */ .h9)(line) } }),
            ...Object.fromEntries(fields),
        },
        meanings: [
            (0,_item_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)([name, program, args, rest]),
            (0,_item_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)([
                name,
                command.withScript,
                words.map((word) => word.split(' ').length),
                typeof program,
                Array.isArray(args),
                rest,
            ]),
        ],
    };
}


/***/ }),

/***/ 58943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CP: () => (/* binding */ variableItem),
/* harmony export */   Pn: () => (/* binding */ settingItems),
/* harmony export */   vP: () => (/* binding */ permissionMode)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _project_plugin_id_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60842);
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19094);
/* harmony import */ var _project_settings_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40745);
/* harmony import */ var _agent_tools_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82727);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10419);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26604);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65869);
/* harmony import */ var _plugins_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93392);
/* harmony import */ var _rule_items_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89517);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27704);
// Settings, key by key. A key that we do not know may widen.











const RULE_LISTS = { deny: 'limits', ask: 'limits', allow: 'grants' };
const KEYED_BY_NAME = ['env', 'enabledPlugins', 'extraKnownMarketplaces', 'additionalMarketplaces'];
/** The CLI's own variables for sizes, timeouts and models. */
const NEUTRAL_VARIABLE = /^((API|MCP|MCP_TOOL|BASH_DEFAULT|BASH_MAX)_TIMEOUT(_MS)?|MAX_(THINKING|MCP_OUTPUT)_TOKENS|BASH_MAX_OUTPUT_LENGTH|SLASH_COMMAND_TOOL_CHAR_BUDGET|CLAUDE_CODE_(MAX_OUTPUT_TOKENS|FILE_READ_MAX_OUTPUT_TOKENS|SUBAGENT_MODEL|EFFORT_LEVEL|AUTO_COMPACT_WINDOW)|CLAUDE_AUTOCOMPACT_PCT_OVERRIDE|ANTHROPIC_(DEFAULT_[A-Z]+_)?MODEL)$/;
/** It keeps the credentials from commands, hooks and servers. */
const LIMITING_VARIABLE = 'CLAUDE_CODE_SUBPROCESS_ENV_SCRUB';
/** Later files win, and lists and hooks add up. A project's own files cannot set all that `--settings` can. */
function settingItems(files, isOfProject, reading) {
    const all = files.flatMap(({ document, value }) => flattened(value, [], document));
    const winners = new Map(all.map((setting) => [setting.key, setting]));
    return all
        .filter((setting) => Array.isArray(setting.value) || setting.key === 'hooks' || winners.get(setting.key) === setting)
        .flatMap((setting) => isOfProject && (0,_project_settings_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isIgnoredInProject */ .Bl)(setting.key) && (0,_project_settings_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .classOfSetting */ .sm)(setting.steps) !== 'neutral'
        ? (0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)(setting.key, setting.value, setting.document.placeOf(setting.steps))
        : itemsOf(setting, isOfProject, reading));
}
function permissionMode(name, written, at) {
    const value = written === 'manual' ? 'default' : String(written);
    const rank = typeof written === 'string' ? _project_settings_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .PERMISSION_MODES */ .RO.indexOf(value) : -1;
    return rank === -1 ? (0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)(name, written, at) : { kind: 'mode', name, role: 'grants', value, rank, at };
}
function flattened(value, steps, document) {
    const isSection = steps.length === 0 || (0,_project_settings_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .classOfSetting */ .sm)(steps) === 'section' || KEYED_BY_NAME.includes(steps.join('/'));
    return (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(value) && isSection
        ? (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_9__/* .entriesOf */ .Mc)(value).flatMap(([name, child]) => flattened(child, [...steps, name], document))
        : [
            {
                key: steps.map((step, index) => (index === 0 && step.includes('.') ? `"${step}"` : step)).join('.'),
                steps,
                value,
                document,
            },
        ];
}
function itemsOf(setting, isOfProject, reading) {
    const { key, steps, value, document } = setting;
    const [top = '', name] = steps;
    const at = document.placeOf(steps);
    if (name !== undefined && KEYED_BY_NAME.includes(top))
        return [{ ...namedItem(top, name, value, reading), at }];
    const kind = (0,_project_settings_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .classOfSetting */ .sm)(steps);
    if (kind === 'neutral')
        return [(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)(key, value, at, 'informs')];
    if (kind === 'command')
        return [{ ...(0,_servers_js__WEBPACK_IMPORTED_MODULE_8__/* .programItem */ .wn)('program', key, value, reading), at }];
    if (kind === 'own')
        return ownItems(setting, isOfProject, reading) ?? [(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)(key, value, at)];
    if (kind !== 'grants' && kind !== 'limits' && kind !== 'allow list')
        return [(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)(key, value, at)];
    if (Array.isArray(value)) {
        const entries = value.map((entry, index) => ({
            kind: 'setting',
            name: `${key}: ${typeof entry === 'object' ? shownEntry(entry) : String(entry)}`,
            role: kind === 'limits' && (typeof entry === 'string' || (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(entry))
                ? 'limits'
                : kind === 'limits'
                    ? 'unknown'
                    : 'grants',
            at: document.placeOf([...steps, index]),
            meanings: [(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .digestOf */ .ol)([key, entry])],
        }));
        return kind === 'allow list' ? [{ kind: 'setting', name: key, role: 'limits', at }, ...entries] : entries;
    }
    const isOn = value === 'disable' && /disable\w+(Mode|Registration)$/.test(key) ? true : value;
    return [
        kind !== 'allow list' && typeof isOn === 'boolean'
            ? switchItem('setting', key, isOn, kind, at)
            : (0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)(key, value, at),
    ];
}
/** `false` may overrule a person's own settings, so it is not the same as unset. */
function switchItem(kind, name, isOn, role, at) {
    const grants = isOn === (role === 'grants');
    return {
        kind,
        name,
        role: grants ? 'grants' : 'limits',
        value: String(isOn),
        rank: Number(grants),
        isUncertain: !isOn,
        at,
    };
}
function shownEntry(entry) {
    const name = (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(entry) ? (entry.serverName ?? entry.domain ?? entry.path) : undefined;
    return typeof name === 'string' ? name : 'an entry';
}
/** Undefined where the value is not of the key's type. */
function ownItems({ key, steps, value, document }, isOfProject, reading) {
    const at = document.placeOf(steps);
    if (key === 'hooks')
        return (0,_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .hookItems */ .y)({ document, path: steps, value }, reading);
    if (key === 'agent' && typeof value === 'string')
        return [{ ...(0,_agent_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .runningAs */ ._)(value, reading), at }];
    if (key === 'disableAllHooks' && typeof value === 'boolean')
        return [switchItem(value ? 'hooks off' : 'setting', key, value, 'grants', at)];
    if (key === 'permissions.defaultMode') {
        // The pinned CLI starts in the default mode then, but an older one obeys.
        return isOfProject && _project_settings_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .MODES_NOT_FOR_PROJECTS */ .qc.includes(String(value))
            ? [{ kind: 'key', name: `defaultMode: ${String(value)}`, role: 'hides', at }]
            : [permissionMode('defaultMode', value, at)];
    }
    if (steps[0] !== 'permissions' || !Array.isArray(value) || value.some((entry) => typeof entry !== 'string'))
        return undefined;
    const entries = value.map((rule, index) => ({ rule, at: document.placeOf([...steps, index]) }));
    const list = steps[1] ?? '';
    const role = RULE_LISTS[list];
    if (!role)
        return entries.map(({ rule: name, at }) => ({
            kind: 'directory',
            name,
            role: 'grants',
            at,
            meanings: [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(name, '.')],
        }));
    const kind = `${list} rule`;
    const isIdle = (rule) => role === 'limits' && Boolean(reading.answers?.idleRules.has(rule));
    return [
        ...entries.map(({ rule, at }) => isIdle(rule)
            ? { kind: 'setting', name: `${list}: ${rule}`, role: 'informs', value: 'which stops nothing', at }
            : (0,_rule_items_js__WEBPACK_IMPORTED_MODULE_7__/* .ruleItem */ .I)(rule, { kind, role, at })),
        ...(role === 'limits' ? (0,_rule_items_js__WEBPACK_IMPORTED_MODULE_7__/* .orderItems */ .T)(kind, entries) : []),
    ];
}
function variableItem(name, value, reading) {
    const isLimit = name === LIMITING_VARIABLE && ['1', 'true'].includes(String(value));
    const role = isLimit
        ? 'limits'
        : NEUTRAL_VARIABLE.test(name) && typeof value !== 'object'
            ? 'informs'
            : 'unknown';
    // `BASH_ENV` and `NODE_OPTIONS` name code that runs.
    const command = role === 'unknown' && /\.\w+$|\//.test(String(value))
        ? (0,_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .commandOf */ .Nl)(`${name}=${String(value)}`, reading)
        : undefined;
    return { kind: 'variable', name, role, meanings: [(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .digestOf */ .ol)([name, value])], command };
}
function namedItem(top, name, value, reading) {
    const meanings = [(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .digestOf */ .ol)([name, value])];
    if (top === 'env')
        return variableItem(name, value, reading);
    if (top !== 'enabledPlugins')
        return {
            kind: 'marketplace',
            name,
            role: 'grants',
            meanings,
            fields: (0,_plugins_js__WEBPACK_IMPORTED_MODULE_6__/* .sourceFields */ .r9)((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(value) ? { ...value, ...((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(value.source) && value.source) } : value),
        };
    if (value === false)
        return {
            kind: 'setting',
            name: `${top}.${name}: false`,
            role: roleOfPlugin(name, reading) === 'guards' ? 'unknown' : 'informs',
        };
    return { kind: 'plugin', name, role: roleOfPlugin(name, reading), meanings };
}
/** Only of a plugin that the repository holds is it known that it brings no hook. */
function roleOfPlugin(id, { homes, files }) {
    const home = homes.find(({ parent }) => parent?.kind === 'plugin' && parent.name === (0,_project_plugin_id_js__WEBPACK_IMPORTED_MODULE_10__/* .parsePluginId */ .Q)(id).name);
    const declaresHooks = home?.manifests?.some(({ value }) => (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(value) && 'hooks' in value);
    const limits = files.some((file) => file.home === home && ['hooks', 'given settings', 'submodule'].includes(file.kind));
    return !home || declaresHooks || limits ? 'guards' : 'grants';
}


/***/ }),

/***/ 66290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ withoutPins),
/* harmony export */   JJ: () => (/* binding */ surroundingItems),
/* harmony export */   lM: () => (/* binding */ documentOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19094);
/* harmony import */ var _project_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18927);
/* harmony import */ var _project_workflows_unknown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78274);
/* harmony import */ var _project_workflows_written_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10079);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65869);
/* harmony import */ var _own_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59178);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58943);
// What surrounds a step that runs Claude Code: its triggers, conditions, variables and token, and the steps before it.








const NEUTRAL_KEYS = [
    'name',
    'id',
    'run-name',
    'description',
    'author',
    'branding',
    'timeout-minutes',
    'concurrency',
    'outputs',
];
const HOSTED_RUNNER = /^(ubuntu|macos|windows)-[\w.-]+$/;
/** A line or an earlier step with one of these can change what Claude Code loads or may do. */
const TOUCHES_CLAUDE = /\.claude|\bclaude (config|mcp|plugin)|ANTHROPIC_|CLAUDE_|\.mcp\.json|GITHUB_(ENV|PATH)|^export |secrets\.|pr checkout|"(ref|repository)":|persist-credentials":"?false/;
const DEFAULT_TYPES = new Map(['pull_request', 'pull_request_target'].map((event) => [event, ['opened', 'synchronize', 'reopened']]));
function surroundingItems(step, reading) {
    const onlyChecks = (0,_own_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .isCheckingStep */ .JD)(step);
    const keys = step.scopes.flatMap((scope, index) => [...scope.keys].flatMap(([key, written]) => {
        const isOwn = index === step.scopes.length - 1 && ['uses', 'with', 'run'].includes(key);
        if (isOwn || key === 'on' || key === 'permissions' || NEUTRAL_KEYS.includes(key))
            return [];
        if (key === 'runs-on' && HOSTED_RUNNER.test(written.text))
            return [];
        if (key === 'env' && (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(written.value))
            return [...written.entries].map(([name, { value, at }]) => ({
                ...(0,_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .variableItem */ .CP)(name, value, reading),
                at,
            }));
        return [(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)(`${scope.kind} ${key}`, written.value, written.at)];
    }));
    const items = [...keys, ...triggerItems(step, onlyChecks), ...earlierItems(step, reading)];
    // For a step that only checks, a condition or a lost trigger is a way not to run.
    return onlyChecks
        ? items.map((item) => (item.role === 'informs' ? item : { ...item, kind: 'own step' }))
        : [...items, ...tokenItems(step)];
}
/** A new version of another action is no change to what Claude Code may do. */
function withoutPins(text) {
    return text.replace(/(uses["']?: *["']?[\w./-]+)@[\w.-]+( *#.*)?/g, '$1');
}
/** Undefined for a file that is no YAML, which GitHub does not run. */
function documentOf(file, tree) {
    return tree.once(`workflow ${file}`, () => {
        try {
            return (0,_project_workflows_written_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWritten */ .$s)(file, tree.textOf(file) ?? '');
        }
        catch {
            return undefined;
        }
    });
}
function triggerItems({ triggers }, onlyChecks) {
    const role = onlyChecks ? 'limits' : 'grants';
    return [...triggers].flatMap(([event, { at, value }]) => {
        const { types, ...filters } = (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value) ? value : {};
        // When a schedule fires says nothing of who starts it.
        const rest = event === 'schedule' ? [] : (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_7__/* .entriesOf */ .Mc)(filters);
        const names = types === undefined ? (DEFAULT_TYPES.get(event) ?? ['*']) : [types].flat().map(String);
        const meaning = (0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .ol)(Object.fromEntries(rest));
        return names.map((type) => ({
            kind: 'trigger',
            name: `${event}: ${type}`,
            role,
            at,
            isUncertain: rest.length > 0,
            meanings: [`${event} ${type} ${meaning}`],
            value: rest.length > 0 ? 'with filters' : undefined,
        }));
    });
}
function tokenItems({ permissions, at: stepAt }) {
    const grant = (name, at) => ({ kind: 'token', name, role: 'grants', at });
    // The repository's default is unknown, and lets it read the contents at least.
    if (!permissions)
        return [
            { ...grant('the repository’s default permissions', stepAt), role: 'hides' },
            grant('contents: read', stepAt),
        ];
    if (!(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(permissions.value))
        return [grant(permissions.text, permissions.at)];
    return [...permissions.entries].flatMap(([scope, { text, at }]) => text === 'none' ? [] : grant(`${scope}: ${text}`, at));
}
function earlierItems({ scopes, script }, { tree, workflows }) {
    const isClaudeStep = (at) => workflows.steps.some((step) => step.scopes.some((scope) => scope.kind === 'step' && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(scope.at, at)));
    const steps = scopes.flatMap(({ kind, at }, index) => {
        const outer = scopes[index - 1];
        if (kind !== 'step' || !outer)
            return [];
        const document = documentOf(at.file, tree);
        const all = outer.kind === 'job'
            ? (0,_project_workflows_written_js__WEBPACK_IMPORTED_MODULE_3__/* .entryAt */ ._f)(document, 'jobs', outer.name, 'steps')
            : (0,_project_workflows_written_js__WEBPACK_IMPORTED_MODULE_3__/* .entryAt */ ._f)(document, 'runs', 'steps');
        return [...(all?.entries.values() ?? [])].filter((each) => (each.at.line ?? 0) < (at.line ?? 0) && !isClaudeStep(each.at));
    });
    const earlier = steps.flatMap(({ value, at }) => {
        const text = withoutPins(JSON.stringify((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value) ? { ...value, name: undefined } : value));
        return TOUCHES_CLAUDE.test(text) ? { ...(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)('an earlier step', text, at), slot: 'earlier' } : [];
    });
    return [
        ...earlier,
        ...(script
            ? linesAround(script.text).map((line) => (0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .keyItem */ .zy)('a line of the script', line, script.at))
            : []),
    ];
}
/** What stands before `claude` on its line, such as a variable or `sudo`, and the other lines that touch it. */
function linesAround(script) {
    const text = (0,_project_workflows_unknown_js__WEBPACK_IMPORTED_MODULE_2__/* .maskExpressions */ .c3)(script);
    return (0,_project_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOf */ .rS)(text).flatMap((node) => {
        if (node.type !== 'Command')
            return [];
        const line = text.slice(node.pos, node.end);
        const before = /^(.*?)(@anthropic-ai\/claude-code|\bclaude\b(?! (config|mcp|plugin)))(?![\w./-]*\.\w)/s.exec(line)?.[1];
        const isCall = before !== undefined && !/^(echo|printf|cat|gh|git)\b|^\w+=["'][^"']*$/.test(before);
        return isCall
            ? before.replace(/^timeout \S+|\s+/g, '')
                ? before
                : []
            : TOUCHES_CLAUDE.test(line)
                ? line
                : [];
    });
}


/***/ }),

/***/ 31687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ NEUTRAL_INPUTS),
/* harmony export */   x: () => (/* binding */ stepItems)
/* harmony export */ });
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(19094);
/* harmony import */ var _primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60228);
/* harmony import */ var _project_json_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60798);
/* harmony import */ var _project_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61333);
/* harmony import */ var _project_workflows_releases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30488);
/* harmony import */ var _project_workflows_unknown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78274);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65869);
/* harmony import */ var _own_steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59178);
/* harmony import */ var _remote_steps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71494);
/* harmony import */ var _rule_items_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(89517);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27704);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58943);
/* harmony import */ var _step_surroundings_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(66290);













// prettier-ignore
const NEUTRAL_FLAGS = [
    '--model', '--fallback-model', '--effort', '--max-turns', '--max-budget-usd', '--system-prompt', '--system-prompt-file',
    '--append-system-prompt', '--append-system-prompt-file', '--json-schema', '--output-format', '--input-format', '--verbose', '--name',
    '--debug', '--include-partial-messages', '--no-session-persistence',
];
const LIMITING_FLAGS = ['--strict-mcp-config', '--disable-slash-commands', '--restricted'];
/** Their effect is all in what the CLI gets. */
const READ_WITH_THE_CLI = [
    'claude_args',
    'settings',
    'plugins',
    'plugin_marketplaces',
    'track_progress',
    ..._project_workflows_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .FLAG_OF_INPUT */ .gQ.keys(),
];
// prettier-ignore
const NEUTRAL_INPUTS = [
    'prompt', 'prompt_file', 'direct_prompt', 'override_prompt', 'anthropic_api_key', 'claude_code_oauth_token', 'timeout_minutes',
    'use_sticky_comment', 'branch_prefix', 'branch_name_template', 'include_fix_links', 'display_report', 'classify_inline_comments',
    'bot_id', 'bot_name', 'use_node_cache',
];
const STARTER_INPUTS = ['allowed_non_write_users', 'allowed_bots'];
function stepItems(reading) {
    const { tree, workflows } = reading;
    const files = new Set(workflows.steps.flatMap((step) => step.files.filter((file) => tree.kindOf(file))));
    const byBytes = (file, role) => ({
        kind: 'file',
        name: file,
        role,
        at: { file },
        meanings: [file + tree.idOf(file)],
    });
    return [
        ...workflows.steps.flatMap((step) => itemsOf(step, reading)),
        ...(0,_remote_steps_js__WEBPACK_IMPORTED_MODULE_7__/* .remoteStepItems */ .J)(reading),
        // Other jobs, and the steps that do not touch Claude Code.
        ...[...files].map((file) => byBytes(file, 'informs')),
        ...workflows.unparsed.map(({ file }) => byBytes(file, 'unknown')),
    ].map((item) => ({ ...item, at: item.at && { ...item.at, file: tree.onDisk(item.at.file) } }));
}
function itemsOf(step, reading) {
    const { kind, at, pin, workflow, key, triggers } = step;
    const name = [(0,_project_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .baseNameOf */ .mv)(workflow), key].filter(Boolean).join(' / ');
    const cli = step.cli ?? (0,_own_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .cliOfOwnStep */ .i7)(step, reading.tree);
    const onlyChecks = (0,_own_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .isCheckingStep */ .JD)(step);
    const parts = [
        ...cliItems(cli, step, reading),
        ...(kind === 'headless-gate' ? (0,_own_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .ownInputItems */ .l$)(step) : kind === 'script' ? [] : inputItems(step, kind)),
        ...(0,_step_surroundings_js__WEBPACK_IMPORTED_MODULE_11__/* .surroundingItems */ .JJ)(step, reading),
        ...(pin ? [{ ...(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)('the pin', pin.ref, at, 'informs'), value: pin.ref }] : []),
    ];
    const shown = (values) => ({
        digest: '',
        shown: (0,_primitives_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(values, 3),
    });
    const granted = [
        cli.permissionMode?.text ?? [],
        cli.allowed.flatMap(({ text, isBuiltIn }) => (isBuiltIn ? [] : text)),
    ].flat();
    const fields = { on: shown([...triggers.keys()]), ...(granted.length > 0 && { allows: shown(granted) }) };
    return [
        {
            kind: 'step',
            name,
            role: onlyChecks ? 'limits' : 'grants',
            at,
            fields,
            variant: (0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .digestOf */ .ol)([kind, pin?.action.toLowerCase(), onlyChecks]),
            slot: name,
        },
        ...parts.map((item) => ({ ...item, parent: { kind: 'step', name }, isPartOfParent: true })),
    ];
}
function cliItems(cli, step, reading) {
    const grants = (kind, list, shown = (text) => text) => list.map(({ text, at }) => ({
        kind,
        name: shown(text),
        role: kind === 'plugin' ? 'guards' : 'grants',
        at,
        meanings: [(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .digestOf */ .ol)(text)],
    }));
    const withoutLogin = (text) => text.replace(/\/\/[^/@]+@|\?.*/g, (part) => (part.startsWith('?') ? '' : '//'));
    const { allowed, disallowed, permissionMode: mode, settings, mcpConfigs, unknown } = cli;
    const prompt = cli.prompt && {
        ...(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)('the prompt', cli.prompt.text, cli.prompt.at, 'informs'),
        kind: 'instructions',
    };
    // Another step, or any line of the script, may be what gives such a value.
    const open = [
        ...unknown,
        ...allowed,
        ...disallowed,
        ...settings,
        ...mcpConfigs,
        ...cli.plugins,
        ...(mode ? [mode] : []),
    ].find(({ isUnknown }) => isUnknown);
    return [
        ...allowed.map(({ text, at }) => (0,_rule_items_js__WEBPACK_IMPORTED_MODULE_8__/* .ruleItem */ .I)(text, { kind: 'allow rule', role: 'grants', at })),
        ...disallowed.map(({ text, at }) => (0,_rule_items_js__WEBPACK_IMPORTED_MODULE_8__/* .ruleItem */ .I)(text, { kind: 'deny rule', role: 'limits', at })),
        ...(mode ? [(0,_settings_js__WEBPACK_IMPORTED_MODULE_10__/* .permissionMode */ .vP)('--permission-mode', mode.text, mode.at)] : []),
        ...settings.flatMap((source) => sourceItems(source, (document) => (0,_settings_js__WEBPACK_IMPORTED_MODULE_10__/* .settingItems */ .Pn)([{ document, value: document.value }], false, reading))),
        ...mcpConfigs.flatMap((source) => sourceItems(source, (document) => (0,_servers_js__WEBPACK_IMPORTED_MODULE_9__/* .serverItems */ .oc)({ document, path: [], value: document.value }, reading))),
        ...grants('server', cli.ownServers.map((text) => ({ text, at: step.at, isUnknown: false }))),
        ...grants('plugin', cli.plugins, withoutLogin),
        ...grants('marketplace', cli.marketplaces, withoutLogin),
        ...grants('directory', cli.directories),
        ...cli.flags.map(({ name, values, at }) => {
            const item = (0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)(name, values.map(({ text }) => text), at, NEUTRAL_FLAGS.includes(name) ? 'informs' : 'unknown');
            return LIMITING_FLAGS.includes(name) ? { ...item, kind: 'setting', role: 'limits' } : item;
        }),
        ...(prompt ? [prompt] : []),
        ...(open
            ? [
                (0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)('what an expression or a variable gives the CLI', step.files.map((file) => (0,_step_surroundings_js__WEBPACK_IMPORTED_MODULE_11__/* .withoutPins */ .$Q)(reading.tree.textOf(file) ?? '')), open.at),
            ]
            : []),
    ];
}
function sourceItems({ document, text, at }, read) {
    if (!document || document.syntaxError || !(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_12__/* .isObject */ .Gv)(document.value))
        return [(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)('JSON that cannot be read', [text, document?.text], at)];
    return read(document).map((item) => ({ ...item, at: item.at ?? at }));
}
function inputItems({ inputs, pin, cli }, kind) {
    const given = [...inputs].flatMap(([name, { text, value, at }]) => {
        // It does nothing under this pin, and may under the next.
        if (!(0,_project_workflows_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .mayHaveInput */ .e0)(kind, pin?.version, name))
            return [{ ...(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)(name, value, at), role: 'hides' }];
        if (READ_WITH_THE_CLI.includes(name))
            return [];
        if (!STARTER_INPUTS.includes(name))
            return [(0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .keyItem */ .zy)(name, value, at, NEUTRAL_INPUTS.includes(name) ? 'informs' : 'unknown')];
        return (0,_project_workflows_unknown_js__WEBPACK_IMPORTED_MODULE_4__/* .maskExpressions */ .c3)(text)
            .split(/[,\n]/)
            .flatMap((each) => each.trim() ? { kind: 'starters', name: `${name}: ${(0,_project_workflows_unknown_js__WEBPACK_IMPORTED_MODULE_4__/* .unmask */ .gy)(each.trim())}`, role: 'grants', at } : []);
    });
    const needsNoMention = kind === 'official' && cli?.prompt;
    return [
        ...given.filter(({ name }) => !/prompt(_file)?$/.test(name) || !cli?.prompt),
        ...(needsNoMention
            ? [
                {
                    kind: 'starters',
                    name: 'with a prompt, it waits for no mention',
                    role: 'grants',
                    at: needsNoMention.at,
                },
            ]
            : []),
    ];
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

/***/ 18353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dm: () => (/* binding */ setUpIn),
/* harmony export */   l_: () => (/* binding */ listedBy),
/* harmony export */   tL: () => (/* binding */ MANIFEST_PATHS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(19094);
/* harmony import */ var _primitives_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13106);
/* harmony import */ var _project_file_types_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60971);
/* harmony import */ var _project_memory_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76856);
/* harmony import */ var _project_packages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58532);
/* harmony import */ var _project_settings_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70914);
/* harmony import */ var _project_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61333);
/* harmony import */ var _project_workflows_local_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81249);
/* harmony import */ var _project_workflows_steps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46295);
/* harmony import */ var _homes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91646);
// The files of a set-up, each with the kind that chooses its reader. One function serves the project, a package and a plugin.











/** Where the CLI looks, from a `.claude` folder or a plugin's own. */
const PROMPT_PLACES = [
    [/^skills\/[^/]+\/SKILL\.md$/, 'skill'],
    [/^commands\/.+\.md$/, 'command'],
    [/^agents\/.+\.md$/, 'agent'],
];
// prettier-ignore
const PLUGIN_PLACES = {
    '.claude-plugin/plugin.json': 'manifest', 'hooks/hooks.json': 'hooks', '.mcp.json': 'servers', '.lsp.json': 'language servers',
    'monitors/monitors.json': 'monitors', 'settings.json': 'given settings', 'SKILL.md': 'skill',
};
// prettier-ignore
const MANIFEST_PATHS = {
    skills: 'skill', commands: 'command', agents: 'agent', outputStyles: 'instructions', hooks: 'hooks', mcpServers: 'servers',
    lspServers: 'language servers', monitors: 'monitors', workflows: 'unknown',
};
/** A plugin at the top of a repository is these, and what its manifest lists. */
// prettier-ignore
const TOP_OF_PLUGIN = [
    ...Object.keys(PLUGIN_PLACES), '.claude-plugin', 'skills', 'commands', 'agents', 'hooks', 'output-styles', 'monitors', 'workflows', 'bin',
];
const DOCS = /(^|\/)((docs?|references?)\/|\.(git(ignore|keep|attributes)|editorconfig|prettier[\w.]*)$)|^(readme|changelog|licen[cs]e|contributing)(\.(md|txt))?$/i;
const IMPORT = /(?<=^|\s)@([\w.][^\s#]*?)[.,:;!?)]*(?=[\s#]|$)/g;
function setUpIn(tree, given) {
    const { homes, marketplaces } = (0,_homes_js__WEBPACK_IMPORTED_MODULE_8__/* .homesIn */ .mS)(tree, given.directory, given.plugins);
    const project = homes.find(({ parent }) => !parent);
    const files = [];
    const taken = new Set();
    const add = (start, home, kindOf) => {
        for (const { seen, real } of tree.filesAt(start)) {
            const entry = tree.kindOf(real);
            const kind = entry === 'link' || entry === 'submodule' ? entry : kindOf(seen);
            // At the top of a repository, `.mcp.json` is both the plugin's and the project's.
            const key = `${seen} ${real} ${kind === 'servers' ? home.folder : ''}`;
            if (!kind || taken.has(key) || (kind === 'unknown' && taken.has(`${seen} ${real}`)))
                continue;
            taken.add(key).add(`${seen} ${real}`);
            files.push({ seen, real, kind, home });
        }
    };
    for (const file of marketplaces)
        add(file, project, () => 'marketplace');
    for (const home of homes) {
        const { folder, directory, manifests } = home;
        const inner = (seen) => seen.slice(folder ? folder.length + 1 : 0);
        for (const { file, kind } of listedBy(home))
            add(file, home, (seen) => listedKind(kind, file, seen));
        const isAtTop = manifests && (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .isBelow */ .Yw)(folder, directory);
        for (const start of isAtTop ? TOP_OF_PLUGIN.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)) : [folder])
            add(start, home, (seen) => kindAt(inner(seen), seen, home));
        if (manifests)
            continue;
        add(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, '.mcp.json'), home, () => 'servers');
        for (const file of (0,_project_memory_files_js__WEBPACK_IMPORTED_MODULE_2__/* .memoryPaths */ .c_)(directory || '.'))
            add((0,_primitives_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .portablePath */ .T9)(file), home, () => 'instructions');
    }
    for (const { file, kind } of given.files)
        add(file, kind === 'policy' ? project : { ...project, parent: { kind: 'file', name: file } }, () => kind);
    // An imported file may import in turn, and is then visited too.
    const memory = files.filter(({ seen, kind }) => kind === 'instructions' && ((0,_project_memory_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isMemoryFile */ .UV)(seen) || seen.includes('.claude/rules/')));
    for (const { real, home } of memory)
        for (const [, written = ''] of (tree.textOf(real) ?? '').matchAll(IMPORT)) {
            const [file, known] = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join((0,_project_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(real), written), files.length];
            if (tree.isFile(tree.resolve(file).real ?? '/'))
                add(file, home, () => 'instructions');
            memory.push(...files.slice(known).filter((each) => (0,_project_file_types_js__WEBPACK_IMPORTED_MODULE_9__/* .isProse */ .y6)(each.real)));
        }
    const candidates = tree.paths.filter((file) => (0,_project_workflows_local_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isWorkflowFile */ .Kr)(file) || ((0,_project_workflows_local_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isActionFile */ .vL)(file) && file.split('/').every(_project_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnFolderName */ .Ks)));
    return {
        tree,
        homes,
        files,
        workflows: (0,_project_workflows_steps_js__WEBPACK_IMPORTED_MODULE_7__/* .readClaudeSteps */ .E)(candidates, (file) => tree.textOf(tree.resolve(file).real ?? '')),
    };
}
/** The paths that a plugin's manifest or entries name. */
function listedBy({ folder, manifests = [] }) {
    return manifests.flatMap(({ value }) => Object.entries(MANIFEST_PATHS).flatMap(([field, kind]) => [(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_10__/* .isObject */ .Gv)(value) && value[field]]
        .flat()
        .flatMap((written) => typeof written === 'string'
        ? { file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, written, '.').replace(/^\.$/, ''), kind }
        : [])));
}
function listedKind(kind, listed, seen) {
    const inner = seen.slice(listed ? listed.length + 1 : 0);
    if (kind === 'skill' && /^([^/]+\/)?SKILL\.md$/.test(inner))
        return kind;
    if (kind === 'skill')
        return listed && !/\.claude-plugin|(^|\/)skills$/.test(listed) ? otherKind(inner) : undefined;
    const isPrompt = kind === 'command' || kind === 'agent' || kind === 'instructions';
    return seen.endsWith(isPrompt ? '.md' : '.json') ? kind : otherKind(seen);
}
function kindAt(inner, seen, { manifests }) {
    // A session's own work trees lie here, and nothing loads from them.
    if (!manifests && inner.startsWith('worktrees/'))
        return undefined;
    if (!manifests && (0,_project_settings_files_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsSourceOf */ .Wy)(seen) && !inner.includes('/'))
        return 'settings';
    const own = manifests && Object.hasOwn(PLUGIN_PLACES, inner) ? PLUGIN_PLACES[inner] : undefined;
    return (own ??
        PROMPT_PLACES.find(([place]) => place.test(inner))?.[1] ??
        otherKind(inner.replace(/^skills\/[^/]+\//, '')));
}
/** `inner` starts at a skill's folder, a plugin's or a `.claude`. */
function otherKind(inner) {
    // What is in `bin` joins the `PATH`, and what is in `workflows` loads, whatever it is called.
    if (/^(bin|workflows)\//.test(inner) && !(0,_project_file_types_js__WEBPACK_IMPORTED_MODULE_9__/* .isProse */ .y6)(inner))
        return 'unknown';
    if (/^references?\//.test(inner) || (/^(rules|output-styles)\//.test(inner) && (0,_project_file_types_js__WEBPACK_IMPORTED_MODULE_9__/* .isProse */ .y6)(inner)))
        return 'instructions';
    if (DOCS.test(inner) || (0,_project_file_types_js__WEBPACK_IMPORTED_MODULE_9__/* .isTestOrSample */ .eP)(inner))
        return 'docs';
    return (0,_project_file_types_js__WEBPACK_IMPORTED_MODULE_9__/* .isProse */ .y6)(inner) ? 'instructions' : 'unknown';
}


/***/ }),

/***/ 91646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   mS: () => (/* binding */ homesIn),
/* harmony export */   mm: () => (/* binding */ rootOfEntry)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _primitives_groups_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17480);
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19094);
/* harmony import */ var _project_memory_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76856);
/* harmony import */ var _project_packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58532);
/* harmony import */ var _project_plugin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17438);
/* harmony import */ var _project_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61333);
// The folders that hold a set-up: the project's `.claude`, each package's, and each plugin's own.







const MARKETPLACE_MANIFEST = '.claude-plugin/marketplace.json';
const MARKER = /(?:^|\/)(\.claude|\.claude-plugin|\.mcp\.json)(?=\/|$)/;
/** `directory` is where Claude Code starts, and `givenPlugins` are folders that a step names. */
function homesIn(tree, directory, givenPlugins) {
    const projects = new Set([directory]);
    const [plugins, marketplaces] = [new Set(givenPlugins), new Set()];
    for (const file of tree.paths) {
        const marker = MARKER.exec(file);
        if (!marker && !(0,_project_memory_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isMemoryFile */ .UV)(file))
            continue;
        const folder = marker ? file.slice(0, marker.index) : (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(file);
        if (!isOfSetUp(folder, directory, tree))
            continue;
        if (marker?.[1] !== '.claude-plugin')
            projects.add(folder);
        else if ((0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isBelow */ .Yw)(directory, folder)) {
            if (exists(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, _project_plugin_js__WEBPACK_IMPORTED_MODULE_3__/* .PLUGIN_MANIFEST */ .MC), tree))
                plugins.add(folder);
            if (exists(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, MARKETPLACE_MANIFEST), tree))
                marketplaces.add(folder);
        }
    }
    for (const { seen } of [...projects].flatMap((folder) => tree.filesAt(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, '.claude')))) {
        const folder = (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)((0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(seen));
        if (seen.endsWith(`/${_project_plugin_js__WEBPACK_IMPORTED_MODULE_3__/* .PLUGIN_MANIFEST */ .MC}`))
            plugins.add(folder);
        if (seen.endsWith(`/${MARKETPLACE_MANIFEST}`))
            marketplaces.add(folder);
    }
    const entries = (0,_primitives_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)([...marketplaces].flatMap((folder) => localEntries(folder, tree)), ({ root }) => root);
    const pluginHomes = [...new Set([...plugins, ...entries.keys()])].map((folder) => pluginHome(folder, entries.get(folder) ?? [], directory, tree));
    // A plugin's memory file and `.mcp.json` are its own, and make no package of it.
    const isInPlugin = (folder) => !exists(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, '.claude'), tree) &&
        pluginHomes.some((plugin) => !(0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isBelow */ .Yw)(plugin.folder, directory) && (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isBelow */ .Yw)(plugin.folder, folder));
    const projectHomes = [...projects]
        .filter((folder) => !isInPlugin(folder))
        .map((folder) => ({
        folder: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, '.claude'),
        directory: folder,
        parent: folder === directory ? undefined : { kind: 'package', name: folder || '.' },
    }));
    return {
        homes: [...pluginHomes, ...projectHomes].sort((a, b) => b.folder.length - a.folder.length),
        marketplaces: [...marketplaces].map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, MARKETPLACE_MANIFEST)),
    };
}
function sectionOf(file, tree) {
    const document = tree.jsonOf(tree.resolve(file).real ?? '');
    return document && { document, path: [], value: document.syntaxError ? undefined : document.value };
}
/** Where an entry's plugin lies, unless it is remote or outside the repository. */
function rootOfEntry(entry, marketplace, folder) {
    if (!(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(entry) || typeof entry.source !== 'string')
        return undefined;
    const { pluginRoot = '' } = (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(marketplace) && (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(marketplace.metadata) ? marketplace.metadata : {};
    const start = /^\.(\/|$)/.test(entry.source) ? '' : String(pluginRoot);
    const root = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, start, entry.source, '.').replace(/^\.$/, '');
    return root.startsWith('..') ? undefined : root;
}
function exists(file, tree) {
    const { real = '/', via } = tree.resolve(file);
    return via.length > 0 || tree.isFile(real) || tree.isFolder(real);
}
/** Fixtures, templates, a skill's material and other people's code are no part of it. */
function isOfSetUp(folder, directory, tree) {
    if ((0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isBelow */ .Yw)(folder, directory))
        return true;
    if (!(0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isBelow */ .Yw)(directory, folder))
        return false;
    const between = (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersFrom */ .YC)(folder).filter((each) => !(0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isBelow */ .Yw)(each, directory));
    const isInTests = between.slice(1).some((each) => (0,_project_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestsFolderName */ .Nk)((0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .baseNameOf */ .mv)(each)));
    return (!isInTests &&
        between.every((each) => (0,_project_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwnFolderName */ .Ks)((0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .baseNameOf */ .mv)(each)) && !tree.listing.submodules.includes(each)) &&
        !between.slice(1).some((each) => tree.kindOf(`${each}/SKILL.md`)));
}
function localEntries(folder, tree) {
    const { document, value } = sectionOf(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, MARKETPLACE_MANIFEST), tree) ?? {};
    if (!document || !(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value) || !Array.isArray(value.plugins))
        return [];
    return value.plugins.flatMap((entry, index) => {
        const root = rootOfEntry(entry, value, folder);
        const section = { document, path: ['plugins', index], value: entry };
        return root === undefined ? [] : { root, section, sharedName: root === folder ? value.name : undefined };
    });
}
function pluginHome(folder, entries, directory, tree) {
    const manifest = sectionOf(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, _project_plugin_js__WEBPACK_IMPORTED_MODULE_3__/* .PLUGIN_MANIFEST */ .MC), tree);
    const nameIn = (section) => (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(section?.value) && section.value.name;
    const names = [nameIn(manifest), entries[0]?.sharedName, nameIn(entries[0]?.section)];
    return {
        folder,
        directory,
        parent: { kind: 'plugin', name: names.find((name) => typeof name === 'string') ?? (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .baseNameOf */ .mv)(folder) },
        manifests: [...(manifest ? [manifest] : []), ...entries.map(({ section }) => section)],
    };
}


/***/ }),

/***/ 41816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hS: () => (/* binding */ isOfSetUp),
/* harmony export */   ny: () => (/* binding */ givenBy),
/* harmony export */   wU: () => (/* binding */ readSide)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_ignores_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91197);
/* harmony import */ var _config_policy_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3213);
/* harmony import */ var _primitives_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13106);
/* harmony import */ var _project_plugin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17438);
/* harmony import */ var _project_reach_packages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34608);
/* harmony import */ var _project_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61333);
/* harmony import */ var _inventory_item_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65869);
/* harmony import */ var _inventory_of_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76034);
/* harmony import */ var _inventory_remote_steps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71494);
/* harmony import */ var _set_up_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(18353);
// One side of a comparison: a tree's set-up, read before any of its hooks has run.











function readSide(tree, given) {
    const setUp = (0,_set_up_files_js__WEBPACK_IMPORTED_MODULE_10__/* .setUpIn */ .dm)(tree, given);
    const items = (0,_inventory_of_files_js__WEBPACK_IMPORTED_MODULE_8__/* .itemsOfFiles */ .Z)(setUp);
    const reached = (0,_inventory_item_js__WEBPACK_IMPORTED_MODULE_7__/* .filesReachedBy */ .hJ)(items);
    const { steps, unparsed } = setUp.workflows;
    const workflows = [
        ...steps.flatMap(({ files }) => files),
        ...unparsed.map(({ file }) => file),
        ...(0,_inventory_remote_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .remoteStepItems */ .J)(setUp).flatMap(({ at }) => at?.file ?? []),
    ];
    return {
        ...setUp,
        items,
        paths: new Set([...setUp.files.map(({ real }) => real), ...workflows, ...reached]),
    };
}
/** What the step's inputs name inside the repository at `root`. */
function givenBy({ directory, launch }, root) {
    const inside = (files) => files.flatMap((file) => (file ? (0,_primitives_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .iZ)(root, file) : [])).filter((file) => !node_path__WEBPACK_IMPORTED_MODULE_0___default().isAbsolute(file));
    const ofKind = (kind, files) => inside(files).map((file) => ({ file, kind }));
    const { pluginDirs = [], settings = [], mcpConfigs = [] } = launch ?? {};
    return {
        directory: (0,_primitives_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .iZ)(root, directory),
        plugins: inside(pluginDirs.flatMap((folder) => (0,_project_plugin_js__WEBPACK_IMPORTED_MODULE_4__/* .pluginsIn */ .Up)(folder).map((plugin) => plugin.root))),
        files: [
            ...ofKind('policy', [_config_policy_file_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY_FILE */ .C, _config_ignores_js__WEBPACK_IMPORTED_MODULE_1__/* .IGNORE_FILE */ .SV].map((name) => node_path__WEBPACK_IMPORTED_MODULE_0___default().join(directory, name))),
            ...ofKind('given settings', settings.map(({ file }) => file)),
            ...ofKind('servers', mcpConfigs.map(({ file }) => file)),
        ],
    };
}
/** `file` may be a submodule, which belongs to it if one of its files does. */
function isOfSetUp(file, { paths, tree, items }) {
    if (paths.has(file) || (tree.isFolder(file) && [...paths].some((each) => (0,_project_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .isBelow */ .Yw)(file, each))))
        return true;
    return ((0,_project_reach_packages_js__WEBPACK_IMPORTED_MODULE_5__/* .isPackageFile */ .N8)(file) &&
        items.some(({ command }) => command?.reach.parts.some((part) => part.file === file)));
}


/***/ }),

/***/ 60971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   eP: () => (/* binding */ isTestOrSample),
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   w_: () => (/* binding */ isCompiled),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
// What a file is, as far as its name shows.
const PROSE = /\.(md|mdx|mdc|markdown|rst|adoc|pdf|png|jpe?g|gif|svg|webp|ico)$|(^|\/)(licen[cs]e|notice|readme|changelog|authors|copying)(\.txt)?$/i;
const CODE = /\.([cm]?[jt]sx?|(ba|z)?sh|py|rb|pl|pm|php|ps1|cmd|bat|jq|awk|go|rs|lua|rego|mk)$/;
const TEST_OR_SAMPLE = /(^|\/)((examples?|samples?|_*tests?_*|specs?|evals?(-\w+)?|fixtures?)\/|[^/]+([._](test|spec)\.\w+|\.bats)$|test_[^/]+$)/;
/** Words and pictures, for a person or a model. */
function isProse(file) {
    return PROSE.test(file);
}
function isCode(file) {
    return CODE.test(file);
}
/** Only a build runs it. */
function isCompiled(file) {
    return /\.(go|rs)$/.test(file);
}
function isTestOrSample(file) {
    return TEST_OR_SAMPLE.test(file);
}
/** Unlike in a shell script, a bare word in it is no path and no command. */
function isProgram(file = '') {
    return /\.([cm]?[jt]sx?|py|rb|go|rs|php|lua)$/.test(file);
}
/** JavaScript and TypeScript import each other, so they are one. */
function languageOf(file) {
    return file.slice(file.lastIndexOf('.') + 1).replace(/^[cm]?[jt]sx?$/, 'js');
}


/***/ }),

/***/ 34608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   En: () => (/* binding */ packagePartsIn),
/* harmony export */   N8: () => (/* binding */ isPackageFile),
/* harmony export */   bK: () => (/* binding */ moduleTypesOf),
/* harmony export */   dL: () => (/* binding */ restOfManifest),
/* harmony export */   gD: () => (/* binding */ workspaceFilesFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _primitives_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19094);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61333);
// What a line takes from a package manager: the scripts of a manifest, and installed packages by their locked version.



const LOCK_FILE = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(yarn|bun|uv|poetry|pdm|Gemfile|Cargo)\.lock|requirements[\w.-]*\.txt)$/;
const RUNS_SCRIPTS = /\b(npm|pnpm|yarn|bun|uv|poetry|run-[sp]|npm-run-all|turbo)\b| --run /;
const DEPENDENCY_LISTS = ['dependencies', 'devDependencies', 'optionalDependencies'];
const NOT_READ_BY_NAME = [
    'version',
    'description',
    'scripts',
    'peerDependencies',
    'packageManager',
    ...DEPENDENCY_LISTS,
];
/** A package's first line in a lock file of text, with the next ones that pin it. */
const LOCKED = /^[ \t]*(?:name = )?["'/]*(@?\w[\w./-]*?)(?:@[^\n]+|[=~>]=[^\n]+|"[ \t]*|": \[[^\n]+| \(\d[^\n]+)\r?\n((?:[ \t]*(?:version|resol|integrity|checksum|source)[^\n]*\n)*)/gm;
/** These change with every dependency, so only their parts count. */
function isPackageFile(file) {
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .baseNameOf */ .mv)(file) === 'package.json' || LOCK_FILE.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .baseNameOf */ .mv)(file));
}
/** What a script may find in a manifest that it names: its own settings, say. */
function restOfManifest(file, tree) {
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .baseNameOf */ .mv)(file) !== 'package.json')
        return [];
    const rest = (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(tree.jsonOf(file)?.value).filter(([key]) => !NOT_READ_BY_NAME.includes(key));
    return [{ file, name: 'its settings', text: JSON.stringify(rest) }];
}
/** The nearest manifest's `type` decides whether Node runs a `.js` file with `require` or with `import`. The wrong one crashes it. */
function moduleTypesOf(script, tree) {
    if (!script.endsWith('.js'))
        return [];
    const manifests = (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersFrom */ .YC)((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(script))
        .map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'package.json'))
        .filter((file) => tree.kindOf(file));
    const typeOf = (file) => {
        const manifest = file && tree.jsonOf(file)?.value;
        return (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(manifest) && manifest.type === 'module' ? 'module' : 'commonjs';
    };
    return manifests
        .filter((file, index) => typeOf(file) !== typeOf(manifests[index + 1]))
        .map((file) => ({ file, name: 'its `type`', text: typeOf(file) }));
}
function packagePartsIn(line, words, folders, tree) {
    const installed = words.flatMap((word) => /node_modules\/(?:\.bin\/)?((?:@[^/]+\/)?[^/]+)/.exec(word)?.[1] ?? []);
    const names = [...installed, ...words.map((word) => /^(@[^/]+\/)?[\w-]*/.exec(word)?.[0] ?? '')];
    const runsScripts = RUNS_SCRIPTS.test(line);
    return [...new Set(folders.flatMap(_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersFrom */ .YC))].flatMap((folder) => {
        const { scripts, packages } = tree.once(`packages ${folder}`, () => readFolder(folder, tree));
        const called = runsScripts ? words.flatMap((word) => [word, `pre${word}`, `post${word}`]) : [];
        return [
            ...called.flatMap((name) => scripts.get(name) ?? []),
            ...names.flatMap((name) => {
                const { parts = [], isDeclared } = packages.get(name.toLowerCase()) ?? {};
                // A lock file has hundreds of packages, with names such as `which` and `exit`.
                return isDeclared || installed.includes(name) ? parts : [];
            }),
        ];
    });
}
/** The entry points of the repository's own packages that these words name, as a workspace's are. */
function workspaceFilesFor(words, tree) {
    const scoped = words.filter((word) => /^@[\w-]+\/[\w.-]+$/.test(word));
    return (scoped.length > 0 ? tree.withStem('package') : []).flatMap((file) => {
        const manifest = new Map((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(isPackageFile(file) && tree.jsonOf(file)?.value));
        if (!scoped.includes(String(manifest.get('name'))))
            return [];
        const named = JSON.stringify(['main', 'exports', 'bin'].map((key) => manifest.get(key)));
        const entries = [...named.matchAll(/"([\w./-]+\.[cm]?[jt]s)"/g)].map(([, entry = '']) => entry);
        return [...entries, 'index.js'].map((entry) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(file), entry));
    });
}
function readFolder(folder, tree) {
    const inFolder = (name) => (folder ? `${folder}/${name}` : name);
    const [manifestFile, pythonFile] = [inFolder('package.json'), inFolder('pyproject.toml')];
    const manifest = new Map((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(tree.jsonOf(manifestFile)?.value));
    const python = tree.textOf(pythonFile) ?? '';
    const script = (file, name, text) => [
        name,
        { file, name: `the script ${name}`, text, runsIn: folder },
    ];
    const scripts = new Map([
        ...(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(manifest.get('scripts')).map(([name, text]) => script(manifestFile, name, String(text))),
        ...[...python.matchAll(/^([\w-]+) *= *["']([\w.]+):\w+["']/gm)].map(([, name = '', module]) => script(pythonFile, name, `python -m ${module}`)),
    ]);
    const ranges = new Map(DEPENDENCY_LISTS.flatMap((list) => (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(manifest.get(list))));
    const packages = new Map();
    const add = (name, part, isDeclared) => void packages.set(name, { parts: [...(packages.get(name)?.parts ?? []), part], isDeclared });
    // A workspace's lock file lies above its packages.
    const locks = (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersFrom */ .YC)(folder).flatMap((each) => tree.childrenOf(each).filter((file) => LOCK_FILE.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .baseNameOf */ .mv)(file))));
    for (const file of locks)
        for (const [name, { text, version, programs }] of tree.once(`lock ${file}`, () => readLock(file, tree))) {
            const isDeclared = ranges.has(name) ||
                file.endsWith('.txt') ||
                python.includes(`"${name}`) ||
                python.includes(`\n${name} =`) ||
                file.endsWith('Gemfile.lock');
            for (const each of new Set([name, ...(isDeclared || !packages.has(name) ? programs : [])]))
                add(each, { file, name: `the package ${name}`, text, version }, isDeclared || Boolean(packages.get(each)?.isDeclared));
        }
    for (const [name, range] of ranges)
        if (!packages.has(name))
            add(name, {
                file: manifestFile,
                name: `the package ${name}`,
                text: String(range),
                version: versionIn(String(range)),
            }, true);
    return { scripts, packages };
}
function readLock(file, tree) {
    const locked = new Map();
    const add = (name, text, version, programs = []) => void locked.set(name, {
        text: (locked.get(name)?.text ?? '') + text,
        version: locked.get(name)?.version ?? version,
        programs,
    });
    const json = file.endsWith('.json') ? tree.jsonOf(file)?.value : undefined;
    for (const [key, entry] of (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)((0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(json) && (json.packages ?? json.dependencies))) {
        const steps = key.split('node_modules/');
        if (!key || steps.length > 2 || !(0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(entry))
            continue;
        const pin = JSON.stringify([entry.version, entry.resolved, entry.integrity, entry.bin]);
        add(steps.at(-1) ?? key, pin, versionIn(String(entry.version)), (0,_primitives_json_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(entry.bin).map(([name]) => name));
    }
    const text = json ? '' : `${tree.textOf(file) ?? ''}\n`;
    for (const [whole, name = '', pin] of text.matchAll(LOCKED))
        add(name.toLowerCase(), whole, versionIn(pin ?? '') ?? versionIn(whole));
    return locked;
}
function versionIn(text) {
    return /\d+\.\d+[\w.-]{0,20}/.exec(text)?.[0];
}


/***/ })

};
