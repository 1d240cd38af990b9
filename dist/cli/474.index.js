export const id = 474;
export const ids = [474];
export const modules = {

/***/ 5474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compileOutputSchema: () => (/* binding */ compileOutputSchema),
  compilePassSchema: () => (/* binding */ compilePassSchema)
});

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/index.js
var dist = __webpack_require__(82815);
var dist_default = /*#__PURE__*/__webpack_require__.n(dist);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2019.js
var _2019 = __webpack_require__(60878);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2020.js
var _2020 = __webpack_require__(52210);
// EXTERNAL MODULE: ./src/primitives/errors.ts
var errors = __webpack_require__(47611);
// EXTERNAL MODULE: ./src/primitives/json.ts
var json = __webpack_require__(19094);
// EXTERNAL MODULE: ./src/primitives/phrases.ts
var phrases = __webpack_require__(60228);
;// CONCATENATED MODULE: ./src/checks/schema/errors.ts

const MOST_ERRORS = 20;
/** Each line gives the path, what was expected and what came. */
function describeErrors(errors) {
    const lines = [...new Set(errors.slice(0, MOST_ERRORS).map(describe))];
    return errors.length > MOST_ERRORS ? [...lines, `and ${errors.length - MOST_ERRORS} more`] : lines;
}
function describe({ instancePath, keyword, params, message, data }) {
    const child = (name) => (0,phrases/* code */.aY)(`${instancePath}/${String(name)}`);
    if (keyword === 'required')
        return `${child(params.missingProperty)} is required, but is missing`;
    const extra = params.additionalProperty ?? params.unevaluatedProperty;
    if (extra !== undefined)
        return `${child(extra)} is not allowed, but is there`;
    let expected = message ?? `must meet ${(0,phrases/* code */.aY)(keyword)}`;
    if (keyword === 'const')
        expected = `must be ${show(params.allowedValue)}`;
    if (keyword === 'enum')
        expected = `must be one of ${show(params.allowedValues)}`;
    return `${instancePath ? (0,phrases/* code */.aY)(instancePath) : 'the root'} ${expected}, but is ${show(data)}`;
}
/** A long value is described, not cut: half a secret would escape redaction. */
function show(value) {
    const json = JSON.stringify(value) ?? 'nothing';
    if (json.length <= 200)
        return (0,phrases/* code */.aY)(json);
    if (typeof value === 'string')
        return `a string of ${value.length} characters`;
    return Array.isArray(value) ? `a list of ${(0,phrases/* count */.U9)(value.length, 'item')}` : 'an object';
}

;// CONCATENATED MODULE: ./src/checks/schema/subschemas.ts

// prettier-ignore
const HOLD_SCHEMAS = [
    'additionalProperties', 'propertyNames', 'contains', 'not', 'if', 'then', 'else',
    'allOf', 'anyOf', 'oneOf', 'items', 'prefixItems', 'additionalItems',
];
const HOLD_MAPS = ['properties', 'patternProperties', 'dependencies', 'dependentSchemas'];
/** The schema itself and every one that it applies, through `$ref` too. */
function schemasUnder(schema, root) {
    const found = new Set([schema].flat().filter(json/* isObject */.Gv));
    for (const each of found) {
        const children = [
            ...HOLD_SCHEMAS.flatMap((key) => each[key]),
            ...HOLD_MAPS.flatMap((key) => (0,json/* entriesOf */.Mc)(each[key]).map(([, child]) => child)),
            targetOf(each, root),
        ];
        for (const child of children.filter(json/* isObject */.Gv))
            found.add(child);
    }
    return [...found];
}
/** What a schema's `$ref` points at. */
function targetOf({ $ref }, root) {
    if (typeof $ref !== 'string')
        return undefined;
    if ($ref !== '#' && !$ref.startsWith('#/'))
        return findNamed(root, $ref);
    const steps = decodeURIComponent($ref).split('/').slice(1);
    return steps.reduce((node, step) => node?.[step.replaceAll('~1', '/').replaceAll('~0', '~')], root);
}
function findNamed(node, ref) {
    if (typeof node !== 'object' || node === null)
        return undefined;
    if ((0,json/* isObject */.Gv)(node) && (node.$id === ref || node.$anchor === ref.slice(1)))
        return node;
    return Object.values(node)
        .map((child) => findNamed(child, ref))
        .find((found) => found !== undefined);
}

;// CONCATENATED MODULE: ./src/checks/schema/for-model.ts
// The CLI takes strict draft-07 with an object at the root. What cannot be said that way is left out here:
// the model's form may be looser than the user's schema, which alone gives the verdict, but never stricter.



// prettier-ignore
const COPIED = new Set([
    'type', 'enum', 'const', 'title', 'description', 'default', 'examples', 'format', 'required',
    'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'minLength', 'maxLength',
    'minItems', 'maxItems', 'uniqueItems', 'minProperties', 'maxProperties',
]);
const ONE_SCHEMA = ['additionalProperties', 'propertyNames', 'contains', 'not', 'if', 'then', 'else'];
const SCHEMA_LISTS = ['allOf', 'anyOf', 'oneOf'];
const DEPENDENCIES = ['dependencies', 'dependentRequired', 'dependentSchemas'];
const SCHEMA_MAPS = ['properties', 'patternProperties'];
// prettier-ignore
const UNCHECKED_BY_CLI = [
    'format', 'minContains', 'maxContains', 'unevaluatedProperties', 'unevaluatedItems', '$dynamicRef', '$recursiveRef',
];
// prettier-ignore
const COMPOSING = [...SCHEMA_LISTS, '$ref', '$dynamicRef', '$recursiveRef', 'if', 'dependencies', 'dependentSchemas'];
const BESIDE_A_BARE_REF = /^(\$.*|definitions|title|description|type)$/;
function schemaForModel(root, isKeyword) {
    const converter = new Converter(root, isKeyword);
    const target = targetOf(root, root);
    const isBareRef = (0,json/* isObject */.Gv)(target) && Object.keys(root).every((key) => BESIDE_A_BARE_REF.test(key) || !isKeyword(key));
    const top = isBareRef ? { ...root, $ref: undefined, ...target } : root;
    const isWrapped = !describesObject(top);
    const wrap = (body) => isWrapped
        ? { type: 'object', properties: { value: body }, required: ['value'] }
        : { ...body, type: 'object' };
    const converted = wrap(converter.convert(top));
    const definitions = converter.definitions();
    if (Object.keys(definitions).length > 0)
        converted.definitions = definitions;
    const inWords = () => wrap({ description: `Must match this JSON Schema: ${JSON.stringify(root)}` });
    return { isWrapped, forModel: isStrictDraft07(converted) ? converted : inWords() };
}
function describesObject({ type, properties, required, allOf }) {
    if (type !== undefined)
        return String(type) === 'object';
    if (Array.isArray(allOf) && allOf.filter(json/* isObject */.Gv).some(describesObject))
        return true;
    return properties !== undefined || required !== undefined;
}
function isStrictDraft07(schema) {
    try {
        new ajv.Ajv({ logger: false, validateFormats: false, inlineRefs: false, code: { optimize: false } }).compile(schema);
        return true;
    }
    catch {
        return false;
    }
}
class Converter {
    root;
    isKeyword;
    /** The name under `definitions` of each schema that a `$ref` points at. */
    names = new Map();
    constructor(root, isKeyword) {
        this.root = root;
        this.isKeyword = isKeyword;
    }
    convert(original) {
        if (!(0,json/* isObject */.Gv)(original))
            return original;
        const schema = this.sayable(original);
        const result = {};
        for (const [key, value] of Object.entries(schema)) {
            if (COPIED.has(key) || isReadAlike(key, value))
                result[key] = value;
            else if (ONE_SCHEMA.includes(key))
                result[key] = this.convert(value);
            else if (SCHEMA_LISTS.includes(key))
                result[key] = this.convertEach(value);
            else if (SCHEMA_MAPS.includes(key))
                result[key] = this.convertValues(value);
        }
        if (schema.nullable === true && schema.type)
            result.nullable = true;
        return { ...result, ...this.items(schema), ...this.dependencies(schema), ...this.reference(schema) };
    }
    /** Converting one target can find more; a Map's iterator sees those too. */
    definitions() {
        const definitions = {};
        for (const [target, name] of this.names)
            definitions[name] = this.convert(target);
        return definitions;
    }
    /** Takes out the keywords that would turn a looser part into a stricter whole. */
    sayable(original) {
        const schema = Object.fromEntries(Object.entries(original).filter(([key]) => COPIED.has(key) || this.isKeyword(key)));
        // The model should know that an object is closed; with no composition, the two keywords agree.
        if (schema.unevaluatedProperties === false && !COMPOSING.some((key) => key in schema))
            schema.additionalProperties ??= false;
        if (schema.minContains === 0)
            delete schema.contains;
        if (!this.isExact(schema.not))
            delete schema.not;
        if (!this.isExact(schema.if))
            for (const key of ['if', 'then', 'else'])
                delete schema[key];
        if (!this.isExact(schema.oneOf)) {
            schema.anyOf ??= schema.oneOf;
            delete schema.oneOf;
        }
        if (!hasPlainNames(schema))
            for (const key of ['properties', 'patternProperties', 'additionalProperties', ...DEPENDENCIES])
                delete schema[key];
        return schema;
    }
    /** Whether the CLI would accept the very same values under the converted schema. */
    isExact(schema) {
        return schemasUnder(schema, this.root).every((each) => hasPlainNames(each) &&
            !UNCHECKED_BY_CLI.some((key) => key in each) &&
            ['pattern', 'multipleOf'].every((key) => !(key in each) || isReadAlike(key, each[key])) &&
            DEPENDENCIES.filter((key) => key in each).length < 2 &&
            !(Array.isArray(each.required) && each.required.some(isInherited)) &&
            (each.$ref === undefined || targetOf(each, this.root) !== undefined));
    }
    convertEach(schemas) {
        return Array.isArray(schemas) ? schemas.map((each) => this.convert(each)) : this.convert(schemas);
    }
    convertValues(map) {
        return Object.fromEntries((0,json/* entriesOf */.Mc)(map).map(([name, each]) => [name, this.convert(each)]));
    }
    items({ prefixItems, items, additionalItems }) {
        const [first, rest] = prefixItems ? [prefixItems, items] : [items, additionalItems];
        if (first === undefined)
            return {};
        const hasRest = Array.isArray(first) && rest !== undefined;
        return { items: this.convertEach(first), ...(hasRest && { additionalItems: this.convert(rest) }) };
    }
    dependencies(schema) {
        const all = DEPENDENCIES.flatMap((key) => (0,json/* entriesOf */.Mc)(schema[key]));
        return all.length > 0 ? { dependencies: this.convertValues(Object.fromEntries(all)) } : {};
    }
    reference(schema) {
        const target = targetOf(schema, this.root);
        if (target === undefined)
            return {};
        const label = /\w+$/.exec(String(schema.$ref))?.[0] ?? 'root';
        const name = this.names.get(target) ?? `${label}_${this.names.size + 1}`;
        this.names.set(target, name);
        return { $ref: `#/definitions/${name}` };
    }
}
/** The CLI reads patterns under the `u` flag, and by its arithmetic 0.07 is no multiple of 0.01. */
function isReadAlike(key, value) {
    return key === 'pattern' ? isUnicodePattern(value) : key === 'multipleOf' && Number.isInteger(value);
}
/** A validator that is not told otherwise finds `constructor` in every object. */
const isInherited = (name) => String(name) in Object.prototype;
function hasPlainNames(schema) {
    const namesIn = (key) => (0,json/* entriesOf */.Mc)(schema[key]).map(([name]) => name);
    const names = ['properties', ...DEPENDENCIES].flatMap(namesIn);
    return !names.some(isInherited) && namesIn('patternProperties').every(isUnicodePattern);
}
function isUnicodePattern(pattern) {
    try {
        return Boolean(new RegExp(String(pattern), 'u'));
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/checks/schema/compile.ts










const MAX_SCHEMA_CHARACTERS = 2_000_000;
const SAYS_NOTHING = ['$schema', '$id', '$comment', '$defs', 'definitions', 'title', 'description'];
function compileOutputSchema(input, document) {
    const { schema, ajv } = compile(input, document);
    const isKeyword = (key) => Boolean(ajv.getKeyword(key));
    return { ...schema, ...schemaForModel(document.value, isKeyword) };
}
function compilePassSchema(document) {
    const { schema, ajv } = compile('pass_schema', document);
    const keywords = Object.keys(document.value).filter((key) => !SAYS_NOTHING.includes(key));
    if (keywords.some((keyword) => ajv.getKeyword(keyword)))
        return schema;
    throw new errors/* SetupError */.w3('input', {
        title: 'Input `pass_schema` would pass any output',
        cause: 'it has no JSON Schema keyword at its root',
        fix: 'Write a schema, such as `{"properties": {"verdict": {"const": "pass"}}, "required": ["verdict"]}`.',
        at: document.placeOf([]),
    });
}
function compile(input, document) {
    const invalidInput = (cause, fix, pointer = '') => {
        const at = document.placeOf(pointer.split('/').slice(1));
        return new errors/* SetupError */.w3('input', { title: `Input ${(0,phrases/* code */.aY)(input)} is not a usable schema`, cause, fix, at });
    };
    if (document.text.length > MAX_SCHEMA_CHARACTERS) {
        throw invalidInput('it is over the limit of 2 MB', 'Share repeated parts through `$defs`.');
    }
    if (!(0,json/* isObject */.Gv)(document.value))
        throw invalidInput('it is not a JSON object', 'Give one, such as `{"type": "object"}`.');
    // ajv gives `$async` a meaning: validation would return a promise, which reads as a pass.
    const source = { ...document.value, $schema: undefined, $async: undefined };
    const unknownFormats = new Set();
    const candidates = dialectsFor(document.value.$schema).map((Dialect) => new Dialect(options(unknownFormats)));
    const ajv = candidates.find((candidate) => candidate.validateSchema(source));
    if (!ajv) {
        const errors = candidates[0]?.errors?.slice(0, 1) ?? [];
        const cause = describeErrors(errors).join();
        throw invalidInput(cause, 'Correct it to JSON Schema draft-07, 2019-09 or 2020-12.', errors[0]?.instancePath);
    }
    dist_default()["default"](ajv);
    try {
        const validate = ajv.compile(source);
        return {
            ajv,
            schema: {
                check: (value, limitMs) => check(validate, value, limitMs),
                unknownFormats: [...unknownFormats],
            },
        };
    }
    catch (error) {
        throw invalidInput((0,errors/* reasonOf */.A3)(error), 'Correct the schema. A `$ref` must point inside the same document.');
    }
}
/** pydantic writes 2020-12 without saying so; older tools do the same with draft-07. */
function dialectsFor(declared) {
    const uri = typeof declared === 'string' ? declared : '';
    if (uri.includes('2019-09'))
        return [_2019.Ajv2019];
    if (uri.includes('2020-12'))
        return [_2020.Ajv2020];
    return uri.includes('draft-0') ? [ajv.Ajv] : [_2020.Ajv2020, _2019.Ajv2019];
}
function options(unknownFormats) {
    const warn = (message) => {
        const [, format] = /^unknown format "(.*?)"/.exec(String(message)) ?? [];
        if (format)
            unknownFormats.add(format);
    };
    // Patterns written for Python, such as `\-` outside a class, are refused under the `u` flag.
    const regExp = (pattern, flags) => {
        try {
            return new RegExp(pattern, flags);
        }
        catch {
            return new RegExp(pattern);
        }
    };
    return {
        strict: false,
        allErrors: true,
        verbose: true,
        ownProperties: true,
        inlineRefs: false,
        multipleOfPrecision: 9,
        code: { optimize: false, regExp: Object.assign(regExp, { code: 'regExp' }) },
        logger: { warn, log: warn, error: warn },
    };
}
/** A `pattern` can take for ever on the model's text, and only the vm can interrupt it. */
function check(validate, value, timeout) {
    try {
        const isValid = (0,external_node_vm_.runInNewContext)('validate(value)', { validate, value }, { timeout, breakOnSigint: true });
        return isValid === true ? [] : describeErrors(validate.errors ?? []);
    }
    catch (error) {
        const { code: kind } = error;
        if (kind === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            return 'timeout';
        if (kind !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED')
            return 'overflow';
        // The vm took the signal, which was meant for the whole step.
        process.emit('SIGINT', 'SIGINT');
        return 'interrupt';
    }
}


/***/ })

};
