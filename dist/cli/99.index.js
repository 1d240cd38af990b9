export const id = 99;
export const ids = [99];
export const modules = {

/***/ 3099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compileOutputSchema: () => (/* binding */ compileOutputSchema),
  compilePassSchema: () => (/* binding */ compilePassSchema)
});

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(714);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(2463);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2019.js
var _2019 = __webpack_require__(878);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2020.js
var _2020 = __webpack_require__(2210);
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/index.js
var dist = __webpack_require__(2815);
var dist_default = /*#__PURE__*/__webpack_require__.n(dist);
// EXTERNAL MODULE: ./src/plain/json.ts
var json = __webpack_require__(2480);
// EXTERNAL MODULE: ./src/plain/phrases.ts
var phrases = __webpack_require__(1926);
// EXTERNAL MODULE: ./src/plain/problem.ts
var problem = __webpack_require__(979);
;// CONCATENATED MODULE: ./src/schema/errors.ts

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

;// CONCATENATED MODULE: ./src/schema/for-model.ts
// The CLI takes strict draft-07 with an object at the root. What cannot be said that way is left out here:
// the model's form may be looser than the user's schema, which alone gives the verdict.


// prettier-ignore
const COPIED = new Set([
    'type', 'enum', 'const', 'title', 'description', 'default', 'examples', 'format', 'required',
    'multipleOf', 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'minLength', 'maxLength',
    'minItems', 'maxItems', 'uniqueItems', 'minProperties', 'maxProperties',
]);
const ONE_SCHEMA = ['additionalProperties', 'propertyNames', 'contains', 'not', 'if', 'then', 'else'];
const SCHEMA_LISTS = ['allOf', 'anyOf', 'oneOf'];
const SCHEMA_MAPS = ['properties', 'patternProperties'];
function schemaForModel(root) {
    const converter = new Converter(root);
    const { $ref, ...siblings } = root;
    const target = typeof $ref === 'string' ? converter.resolve($ref) : undefined;
    const top = (0,json/* isObject */.Gv)(target) && !root.properties ? { ...siblings, ...target } : root;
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
    /** The name under `definitions` of each schema that a `$ref` points at. */
    names = new Map();
    constructor(root) {
        this.root = root;
    }
    convert(schema) {
        if (!(0,json/* isObject */.Gv)(schema))
            return schema;
        const result = {};
        for (const [key, value] of Object.entries(schema)) {
            if (COPIED.has(key) || (key === 'pattern' && isUnicodePattern(value)))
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
        // Without its `minContains: 0`, `contains` would be stricter than the original.
        if (schema.minContains === 0)
            delete result.contains;
        // The model should know that an object is closed; with no composition, the two keywords agree.
        const isComposed = [...SCHEMA_LISTS, '$ref', 'if', 'dependentSchemas'].some((key) => key in schema);
        if (schema.unevaluatedProperties === false && !isComposed)
            result.additionalProperties ??= false;
        return { ...result, ...this.items(schema), ...this.dependencies(schema), ...this.reference(schema) };
    }
    /** Converting one target can find more; a Map's iterator sees those too. */
    definitions() {
        const definitions = {};
        for (const [target, name] of this.names)
            definitions[name] = this.convert(target);
        return definitions;
    }
    resolve(ref) {
        if (ref !== '#' && !ref.startsWith('#/'))
            return findNamed(this.root, ref);
        const steps = decodeURIComponent(ref).split('/').slice(1);
        return steps.reduce((node, step) => node?.[step.replaceAll('~1', '/').replaceAll('~0', '~')], this.root);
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
    dependencies({ dependencies, dependentRequired, dependentSchemas }) {
        const all = [dependencies, dependentRequired, dependentSchemas].flatMap(json/* entriesOf */.Mc);
        return all.length > 0 ? { dependencies: this.convertValues(Object.fromEntries(all)) } : {};
    }
    reference({ $ref }) {
        const target = typeof $ref === 'string' ? this.resolve($ref) : undefined;
        if (target === undefined)
            return {};
        const label = /\w+$/.exec(String($ref))?.[0] ?? 'root';
        const name = this.names.get(target) ?? `${label}_${this.names.size + 1}`;
        this.names.set(target, name);
        return { $ref: `#/definitions/${name}` };
    }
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
function isUnicodePattern(pattern) {
    try {
        return Boolean(new RegExp(String(pattern), 'u'));
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/schema/compile.ts










const MAX_SCHEMA_CHARACTERS = 2_000_000;
const CHECK_SECONDS = 5;
const SAYS_NOTHING = ['$schema', '$id', '$comment', '$defs', 'definitions', 'title', 'description'];
function compileOutputSchema(input, document) {
    return { ...compile(input, document).schema, ...schemaForModel(document.value) };
}
function compilePassSchema(document) {
    const { schema, ajv } = compile('pass_schema', document);
    const keywords = Object.keys(document.value).filter((key) => !SAYS_NOTHING.includes(key));
    if (keywords.some((keyword) => ajv.getKeyword(keyword)))
        return schema;
    throw new problem/* SetupError */.w3({
        title: 'Input `pass_schema` would pass any output',
        cause: 'it has no JSON Schema keyword at its root',
        fix: 'Write a schema, such as `{"properties": {"verdict": {"const": "pass"}}, "required": ["verdict"]}`.',
        at: document.placeOf([]),
    });
}
function compile(input, document) {
    const refusal = (cause, fix, pointer = '') => {
        const at = document.placeOf(pointer.split('/').slice(1));
        return new problem/* SetupError */.w3({ title: `Input ${(0,phrases/* code */.aY)(input)} is not a usable schema`, cause, fix, at });
    };
    if (document.text.length > MAX_SCHEMA_CHARACTERS) {
        throw refusal('it is over the limit of 2 MB', 'Share repeated parts through `$defs`.');
    }
    if (!(0,json/* isObject */.Gv)(document.value))
        throw refusal('it is not a JSON object', 'Give one, such as `{"type": "object"}`.');
    // ajv gives `$async` a meaning: validation would return a promise, which reads as a pass.
    const source = { ...document.value, $schema: undefined, $async: undefined };
    const unknownFormats = new Set();
    const candidates = dialectsFor(document.value.$schema).map((Dialect) => new Dialect(options(unknownFormats)));
    const ajv = candidates.find((candidate) => candidate.validateSchema(source));
    if (!ajv) {
        const errors = candidates[0]?.errors?.slice(0, 1) ?? [];
        const cause = describeErrors(errors).join();
        throw refusal(cause, 'Correct it to JSON Schema draft-07, 2019-09 or 2020-12.', errors[0]?.instancePath);
    }
    dist_default()["default"](ajv);
    try {
        const validate = ajv.compile(source);
        return { ajv, schema: { check: (value) => check(validate, value), unknownFormats: [...unknownFormats] } };
    }
    catch (error) {
        throw refusal((0,problem/* reasonOf */.A3)(error), 'Correct the schema. A `$ref` must point inside the same document.');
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
/** A `pattern` can take for ever on the model's text, and only a vm timeout interrupts it. */
function check(validate, value) {
    try {
        const isValid = (0,external_node_vm_.runInNewContext)('validate(value)', { validate, value }, { timeout: CHECK_SECONDS * 1000 });
        return isValid === true ? [] : describeErrors(validate.errors ?? []);
    }
    catch (error) {
        return [`it could not be checked (${(0,problem/* reasonOf */.A3)(error)}); look for a slow \`pattern\` or a \`$ref\` loop`];
    }
}


/***/ })

};
