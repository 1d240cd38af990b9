export const id = 847;
export const ids = [847];
export const modules = {

/***/ 32847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startMetering: () => (/* binding */ startMetering)
});

// EXTERNAL MODULE: ./src/checks/facts/endings.ts
var endings = __webpack_require__(52093);
// EXTERNAL MODULE: ./src/config/hard-budget.ts
var hard_budget = __webpack_require__(61243);
// EXTERNAL MODULE: ./src/primitives/errors.ts
var errors = __webpack_require__(47611);
// EXTERNAL MODULE: ./src/primitives/json.ts
var json = __webpack_require__(19094);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/inspect/api/loopback.ts
var loopback = __webpack_require__(29026);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
;// CONCATENATED MODULE: ./node_modules/eventsource-parser/dist/index.js
class ParseError extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
}
const LF = 10, CR = 13, SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = !0, id, data = "", dataLines = 0, eventType, terminated = !1;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = !1, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    maxBufferSize !== void 0 && (pendingFragmentsLength + data.length <= maxBufferSize || (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = "", dataLines = 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    )));
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          dataLines > 0 && onEvent({ id, event: eventType, data }), id = void 0, data = "", dataLines = 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (dataLines === 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = "", eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      parseLine(chunk, searchIndex, lineEnd), searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      data = dataLines === 0 ? value2 : `${data}
${value2}`, dataLines++;
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    dataLines > 0 && onEvent({
      id,
      event: eventType,
      data
    }), id = void 0, data = "", dataLines = 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = !0, id = void 0, data = "", dataLines = 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

//# sourceMappingURL=index.js.map

// EXTERNAL MODULE: ./src/inspect/api/meter/tariff.ts
var meter_tariff = __webpack_require__(62387);
;// CONCATENATED MODULE: ./src/inspect/api/meter/answer.ts




/** The API bills a refusal before any output in its other categories. One without a category is free too. */
const FREE_REFUSALS = ['cyber', 'general_harms'];
/** Reads what an answer cost from its bytes as they pass, whether it is a stream or one JSON document. */
class AnswerReader {
    usage = {};
    /** It has ended, and has said what it cost. */
    isWhole = false;
    /** Known once the answer has said so, or the API has given up before the model wrote anything. */
    finalOutputTokens;
    isFreeRefusal = false;
    hasHitTokenLimit = false;
    hasHitSearchLimit = false;
    hasContent = false;
    hasFinalUsage = false;
    document = '';
    decoder = new external_node_string_decoder_.StringDecoder('utf8');
    events = createParser({ onEvent: ({ data }) => this.readEvent((0,json/* parseOrUndefined */.x9)(data)) });
    isStream;
    onWhole;
    /** `onWhole` is called before the last bytes are handed on, so the reservation is freed before the CLI sends its next request. */
    constructor(isStream, onWhole) {
        this.onWhole = onWhole;
        this.isStream = isStream;
    }
    /** Call just before the body is handed on, since it starts the flow. */
    follow(body) {
        body.on('data', (chunk) => this.push(chunk)).on('end', () => this.end());
    }
    push(chunk) {
        const text = this.decoder.write(chunk);
        if (this.isStream)
            this.events.feed(text);
        else
            this.document += text;
    }
    end() {
        const message = (0,json/* parseOrUndefined */.x9)(this.document);
        if (!(0,json/* isObject */.Gv)(message))
            return;
        for (const block of [message.content].flat())
            this.readBlock(block);
        this.readEnding(message.usage, message);
        this.finish();
    }
    readEvent(event) {
        if (!(0,json/* isObject */.Gv)(event) || this.isWhole)
            return;
        if (event.type === 'message_start' && (0,json/* isObject */.Gv)(event.message))
            this.addUsage(event.message.usage);
        if (event.type === 'content_block_start')
            this.readBlock(event.content_block);
        if (event.type === 'message_delta' && (0,json/* isObject */.Gv)(event.delta))
            this.readEnding(event.usage, event.delta);
        if (event.type === 'error' && !this.hasContent)
            this.finalOutputTokens = 0;
        if (event.type === 'message_stop')
            this.finish();
    }
    finish() {
        // A gateway that does not know the usage may fill in zeros.
        this.isWhole =
            this.hasFinalUsage &&
                (this.isFreeRefusal || (0,meter_tariff/* billedParts */.xW)(this.usage).some((part) => (0,meter_tariff/* promptTokensOf */.UT)(part) > 0));
        if (this.isWhole)
            this.onWhole(this);
    }
    readBlock(block) {
        this.hasContent = true;
        if ((0,json/* isObject */.Gv)(block) && (0,json/* isObject */.Gv)(block.content) && block.content.error_code === 'max_uses_exceeded')
            this.hasHitSearchLimit = true;
    }
    readEnding(usage, { stop_reason, stop_details }) {
        this.addUsage(usage);
        const tokens = meter_tariff/* apiUsage */.Uo.safeParse(usage).data?.output_tokens;
        const category = (0,json/* isObject */.Gv)(stop_details) ? stop_details.category : undefined;
        this.hasFinalUsage = tokens !== undefined;
        this.finalOutputTokens = tokens || undefined;
        this.isFreeRefusal =
            stop_reason === 'refusal' &&
                !this.hasContent &&
                !tokens &&
                (!category || FREE_REFUSALS.includes(category));
        this.hasHitTokenLimit = stop_reason === 'max_tokens';
    }
    /** The figures are running totals, and a later event may give null or 0 for one that has not changed. */
    addUsage(usage) {
        const given = (0,json/* entriesOf */.Mc)(meter_tariff/* apiUsage */.Uo.safeParse(usage).data).filter(([, value]) => value);
        this.usage = { ...this.usage, ...Object.fromEntries(given) };
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/primitives/phrases.ts
var phrases = __webpack_require__(60228);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
;// CONCATENATED MODULE: ./src/inspect/api/meter/request.ts
// What a request to the Messages API can cost, and the same request with lower limits.



/** Below this, the input would be paid for an answer that is of no use. */
const SHORTEST_ANSWER = 256;
/** The API's minimum for `thinking.budget_tokens`, which must stay below `max_tokens`. */
const SHORTEST_THINKING = 1024;
/** Each makes the server run further models or tools, which `max_tokens` does not limit. */
const UNBOUNDED_FIELDS = ['mcp_servers', 'container', 'fallbacks', 'compaction'];
/** Each costs nothing, or no more than `costBoundsOf` reserves. `safeguards` asks for auto mode's free checks. */
// prettier-ignore
const SAFE_FIELDS = [
    'model', 'messages', 'max_tokens', 'system', 'tools', 'tool_choice', 'thinking', 'context_management', 'output_config',
    'output_format', 'cache_control', 'speed', 'inference_geo', 'service_tier', 'stream', 'stop_sequences', 'temperature',
    'top_k', 'top_p', 'metadata', 'diagnostics', 'safeguards', 'fallback_credit_token', 'server_timeout_minutes',
];
const CLIENT_TOOL = /^(custom$|(bash|text_editor|computer|memory)_\d)/;
const SEARCH_TOOL = /^web_search_\d/;
const tool = schemas/* looseObject */._H3({ type: schemas/* string */.YjP().nullish(), max_uses: schemas/* int */.Whr().positive().nullish() });
const messagesRequest = schemas/* looseObject */._H3({
    model: schemas/* string */.YjP(),
    max_tokens: schemas/* int */.Whr().nonnegative(),
    messages: schemas/* array */.YOg(schemas/* unknown */.L5J()),
    tools: schemas/* array */.YOg(tool).nullish(),
    thinking: schemas/* looseObject */._H3({ budget_tokens: schemas/* number */.aig().optional() }).nullish(),
    context_management: schemas/* looseObject */._H3({ edits: schemas/* array */.YOg(schemas/* looseObject */._H3({ type: schemas/* string */.YjP() })).optional() })
        .nullish(),
    speed: schemas/* string */.YjP().nullish(),
    inference_geo: schemas/* string */.YjP().nullish(),
});
/** A type guard, since zod's parsed copy would have its keys in another order. */
function isMessagesRequest(body) {
    return messagesRequest.safeParse(body).success;
}
/** Every object in a value, at any depth. A tool's input and schema are skipped, since the API treats them as text. */
function* objectsIn(value) {
    if (typeof value !== 'object' || value === null)
        return;
    if ((0,json/* isObject */.Gv)(value))
        yield value;
    for (const [key, child] of Object.entries(value))
        if (key !== 'input' && key !== 'input_schema')
            yield* objectsIn(child);
}
/** The name of the first thing in the request whose cost has no bound. */
function unboundedFeatureOf(request) {
    const inMessages = [...objectsIn(request.messages)];
    const added = inMessages
        .filter(({ type }) => type === 'tool_definition')
        .map(({ definition }) => tool.catch({}).parse(definition));
    const tools = [...(request.tools ?? []), ...added];
    const search = searchToolOf(request);
    const isLinked = ({ type, source }) => type === 'document' && (0,json/* isObject */.Gv)(source) && source.type === 'url';
    return (UNBOUNDED_FIELDS.find((field) => isGiven(request[field])) ??
        tools.find((each) => each !== search && !CLIENT_TOOL.test(each.type ?? 'custom'))?.type ??
        request.context_management?.edits?.find(({ type }) => !type.startsWith('clear_'))?.type ??
        (inMessages.some(isLinked) ? 'document by URL' : undefined));
}
function unknownFieldOf(request) {
    return Object.keys(request).find((field) => !SAFE_FIELDS.includes(field) && isGiven(request[field]));
}
function isGiven(value) {
    return [value ?? []].flat().length > 0;
}
function cacheMarksOf(request) {
    return [...objectsIn(request)].map((each) => each.cache_control).filter(json/* isObject */.Gv);
}
function asksForHourLongCache(request) {
    return cacheMarksOf(request).some(({ ttl }) => (ttl ?? '5m') !== '5m');
}
function searchToolOf({ tools }) {
    return tools?.find(({ type, max_uses }) => max_uses && SEARCH_TOOL.test(type ?? ''));
}
/** The prompt cache may miss, so all input is priced as a cache write. */
function costBoundsOf(request, inputTokens, tariff, mayBeRegional) {
    const searches = searchToolOf(request)?.max_uses ?? 0;
    const rates = (0,meter_tariff/* ratesAt */.vP)(tariff, searches > 0 ? Infinity : inputTokens);
    const factor = mayBeRegional ? tariff.regionalFactor : 1;
    const writeRate = asksForHourLongCache(request) ? rates.cacheWrite1h : rates.cacheWrite5m;
    const inputRate = factor * Math.max(rates.input, cacheMarksOf(request).length > 0 ? writeRate : 0);
    const shortest = request.thinking?.budget_tokens ? SHORTEST_THINKING + SHORTEST_ANSWER : SHORTEST_ANSWER;
    return {
        inputUsd: inputTokens * inputRate,
        tokenUsd: factor * rates.output,
        // After each search the model reads the results, and only its context window limits those.
        searchUsd: tariff.searchUsd + tariff.contextWindow * inputRate,
        tokens: request.max_tokens,
        leastTokens: Math.min(request.max_tokens, shortest),
        searches,
    };
}
function limitedTo(request, { tokens, searches }) {
    const limited = { ...request, max_tokens: tokens };
    const search = searchToolOf(request);
    if (search)
        limited.tools = request.tools?.map((each) => (each === search ? { ...each, max_uses: searches } : each));
    return limited;
}

;// CONCATENATED MODULE: ./src/inspect/api/meter/input-size.ts
// Bounds for the tokens that a request sends, from its size.



/** The API calls its count an estimate, and adds instructions of its own to a request with tools. */
const COUNT_FACTOR = 1.02;
const ADDED_TOKENS = 1000;
/** The API scales an image down, so its tokens have a limit that its bytes do not show. */
const IMAGE_TOKENS = 8000;
/** Code and JSON come to about this, and prose to more. */
const BYTES_A_TOKEN = 3;
/** Plain English comes to under five, so no real text reaches this. */
const MOST_CHARACTERS_A_TOKEN = 8;
const REMEMBERED_REQUESTS = 64;
/** `count_tokens` rejects the other fields. */
// prettier-ignore
const COUNTED_FIELDS = [
    'model', 'messages', 'system', 'tools', 'tool_choice', 'thinking', 'context_management', 'output_config',
    'output_format',
];
function countRequestFor(request) {
    return Object.fromEntries(Object.entries(request).filter(([field]) => COUNTED_FIELDS.includes(field)));
}
function boundOfCount(tokens) {
    return Math.ceil(tokens * COUNT_FACTOR) + ADDED_TOKENS;
}
/** Takes only what is always billed: not images, documents, thinking or deferred tools. */
function fewestTokensOf({ system, messages, tools }) {
    const texts = [...objectsIn([{ content: system }, messages])].flatMap(({ text, content }) => [
        text,
        content,
    ]);
    const loaded = tools?.filter((tool) => !tool.defer_loading).map((tool) => JSON.stringify(tool)) ?? [];
    const all = [...texts, ...loaded].filter((each) => typeof each === 'string').join('');
    // Padding and ruled lines take very few tokens.
    return Math.floor(all.replace(/([\W_])\1+/g, '$1').length / MOST_CHARACTERS_A_TOKEN);
}
/**
 * For an API that does not count. A token is at least a byte, but that bound is about four times too high. So the
 * part of a conversation that was already billed counts as the tokens that it was billed for.
 */
class SizeBounds {
    tokensByPrefix = new Map();
    /** Infinity for a request with a PDF or a stored file. */
    boundOf(request) {
        const bound = this.tokensOf(request, 1);
        // Earlier bills lack the deferred tools that the model has loaded since.
        const deferred = request.tools?.filter((tool) => tool.defer_loading) ?? [];
        return boundOfCount(bound) + (deferred.length > 0 ? Buffer.byteLength(JSON.stringify(deferred)) : 0);
    }
    /** What the input probably comes to, for an answer that is lost before it says so. */
    estimateOf(request) {
        return this.tokensOf(request, BYTES_A_TOKEN);
    }
    tokensOf(request, bytesAToken) {
        return contentPartsOf(request).reduce((tokens, { prefix, mostTokens }) => this.tokensByPrefix.get(prefix) ?? tokens + mostTokens / bytesAToken, 0);
    }
    learn(request, promptTokens) {
        // A refusal or a compaction may report no input of its own.
        if (promptTokens === 0)
            return;
        const known = this.tokensByPrefix;
        known.set(contentPartsOf(request).at(-1)?.prefix ?? '', promptTokens);
        for (const oldest of [...known.keys()].slice(0, -REMEMBERED_REQUESTS))
            known.delete(oldest);
    }
}
function contentPartsOf(request) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    return [{ ...countRequestFor(request), messages: undefined }, ...request.messages].map((part) => {
        const json = JSON.stringify(part, withoutCacheMarks);
        const mostTokens = [...objectsIn(part)].reduce((sum, each) => sum + tokensBeyondBytes(each), Buffer.byteLength(json));
        return { prefix: hash.update(json).copy().digest('base64'), mostTokens };
    });
}
/** The CLI moves `cache_control` with each turn, and wraps text in a block to carry it. Neither may change a hash. */
function withoutCacheMarks(key, value) {
    if (key === 'cache_control' && (0,json/* isObject */.Gv)(value) && value.type === 'ephemeral')
        return undefined;
    const [block, ...others] = key === 'content' && Array.isArray(value) ? value : [];
    const isPlain = (0,json/* isObject */.Gv)(block) && Object.keys(block).every((name) => /^(type|text|cache_control)$/.test(name));
    return isPlain && block.type === 'text' && others.length === 0 ? block.text : value;
}
function tokensBeyondBytes({ type, source }) {
    if (!(0,json/* isObject */.Gv)(source))
        return 0;
    if (type === 'image')
        return IMAGE_TOKENS - (typeof source.data === 'string' ? source.data.length : 0);
    return source.type === 'text' || source.type === 'content' ? 0 : Infinity;
}

;// CONCATENATED MODULE: ./src/inspect/api/meter/count.ts
// Asks the API how many tokens a request sends, and stops asking a gateway whose counts are too low.






const TIMEOUT_MS = 10_000;
/** The hook's own timeout is running. */
const GUARD_TIMEOUT_MS = 500;
const RETRY_WAITS_MS = [200, 800, 2000];
class TokenCounter {
    upstream;
    /** After a count has failed for good, the next one is not retried. */
    hasLastFailed = false;
    hasCheckedInstructions = false;
    /** Set by the first count that is too low. It is the failure of every later one. */
    undercount;
    constructor(upstream) {
        this.upstream = upstream;
    }
    async count(request, call, isGuard) {
        if (isGuard)
            return this.ask(request, call, GUARD_TIMEOUT_MS);
        const count = await this.askWithRetries(request, call);
        if ('tokens' in count)
            await this.checkInstructions(request, call);
        return this.undercount ?? count;
    }
    /** The request is known to have at least `tokens`, from its size or from its bill. */
    verify(counted, tokens) {
        if (boundOfCount(counted) >= tokens)
            return;
        this.undercount ??= { failure: `it gave ${(0,phrases/* grouped */.zD)(counted)} for at least ${(0,phrases/* grouped */.zD)(tokens)} tokens` };
    }
    /** LiteLLM leaves out the system prompt and the tools. Long messages would hide that, so these are counted alone once. */
    async checkInstructions(request, call) {
        const instructions = { ...request, messages: [{ role: 'user', content: '.' }] };
        if (this.hasCheckedInstructions || fewestTokensOf(instructions) <= boundOfCount(0))
            return;
        this.hasCheckedInstructions = 'tokens' in (await this.askWithRetries(instructions, call));
    }
    async askWithRetries(request, call) {
        let count = await this.ask(request, call, TIMEOUT_MS);
        for (const ms of this.hasLastFailed ? [] : RETRY_WAITS_MS) {
            if ('tokens' in count || !count.isTemporary)
                break;
            await (0,promises_.setTimeout)(ms);
            count = await this.ask(request, call, TIMEOUT_MS);
        }
        this.hasLastFailed = 'failure' in count;
        return count;
    }
    async ask(request, call, timeoutMs) {
        if (this.undercount)
            return this.undercount;
        const signal = AbortSignal.any([call.signal, AbortSignal.timeout(timeoutMs)]);
        const path = call.path.replace('/messages', '/messages/count_tokens');
        try {
            const question = Buffer.from(JSON.stringify(countRequestFor(request)));
            const { statusCode, body } = await this.upstream.send({ ...call, path, signal }, question);
            const answer = (0,json/* parseOrUndefined */.x9)(await (0,consumers_.text)(body));
            const tokens = (0,json/* isObject */.Gv)(answer) ? answer.input_tokens : undefined;
            if (statusCode !== 200 || typeof tokens !== 'number' || tokens <= 0)
                return { failure: `HTTP ${statusCode}`, isTemporary: statusCode === 429 || statusCode >= 500 };
            this.verify(tokens, fewestTokensOf(request));
            return this.undercount ?? { tokens };
        }
        catch (error) {
            return { failure: (0,errors/* reasonOf */.A3)(error), isTemporary: !signal.aborted };
        }
    }
}

// EXTERNAL MODULE: ./src/inspect/api/scripted.ts
var scripted = __webpack_require__(16977);
;// CONCATENATED MODULE: ./src/inspect/api/meter/guards.ts
// A `prompt` or `agent` hook asks a model whether a call may run. Without a whole answer in time, the CLI lets it run.




/** How a hook's system prompt starts. No header or field tells an agent hook from a subagent. */
const HOOK_PROMPT = /^You are (evaluating|verifying) a [\w -]{1,40} in Claude Code/;
const DENIAL = { ok: false, reason: 'hard_budget: the budget cannot pay for this hook’s check' };
function isFromGuard({ system }) {
    return [system].flat().some((block) => HOOK_PROMPT.test(String((0,json/* isObject */.Gv)(block) ? block.text : block)));
}
/** Refuses the call on the model's behalf: an agent hook takes its verdict as a tool call, a prompt hook as text. */
function sendDenial(request, response) {
    const block = request.tools?.length
        ? { type: 'tool_use', id: `toolu_${(0,external_node_crypto_.randomUUID)()}`, name: 'StructuredOutput', input: DENIAL }
        : { type: 'text', text: JSON.stringify(DENIAL) };
    (0,scripted/* sendAnswer */.h)(response, request, { content: [block] });
}
/** The models that the hooks in these settings ask. One that names none asks the small model. */
function guardModelsIn(settings, smallModel = 'haiku') {
    const models = [...objectsIn((0,json/* isObject */.Gv)(settings) && settings.hooks)]
        .filter(({ type }) => type === 'prompt' || type === 'agent')
        .map(({ model }) => (typeof model === 'string' ? model : smallModel));
    return [...new Set(models)];
}

;// CONCATENATED MODULE: ./src/inspect/api/meter/reservations.ts
// Shares the budget among requests. What is spent and what is reserved never add up to more than the limit.
/** An answer is rarely longer, and reserving the 128,000 that the CLI asks for would make agents take turns. */
const PREFERRED_TOKENS = 16_000;
/** No request is limited to less, as long as the budget can pay for it. */
const SMALLEST_SHARE_TOKENS = 8000;
/** A lost answer keeps its reservation, so a request leaves enough to be sent this many more times. */
const SPARE_ATTEMPTS = 2;
/** Kept back for hooks that ask a model: this part of the free money, but at most the price of this many output tokens. */
const LEFT_FOR_GUARDS = { part: 1 / 4, tokens: 12_000 };
/** A guard's answer is short, and each agent may have several guards at work. */
const FOR_ONE_GUARD = { part: 1 / 8, leastTokens: 1000 };
function worstCaseUsd(costBounds, tokens = costBounds.tokens, searches = costBounds.searches) {
    return costBounds.inputUsd + tokens * costBounds.tokenUsd + searches * costBounds.searchUsd;
}
function minimumUsd(costBounds) {
    return costWith(costBounds, 0);
}
/** The worst case with one search at most, and as near to `tokens` as the request's bounds allow. */
function costWith(costBounds, tokens) {
    const allowed = Math.max(costBounds.leastTokens, Math.min(costBounds.tokens, tokens));
    return worstCaseUsd(costBounds, allowed, Math.min(costBounds.searches, 1));
}
class Reservations {
    unspentUsd;
    expectedAtOnce;
    open = new Set();
    queue = new Set();
    /** `expectedAtOnce` lets the first of several agents leave room for those that have not asked yet. */
    constructor(limitUsd, expectedAtOnce) {
        this.unspentUsd = limitUsd;
        this.expectedAtOnce = expectedAtOnce;
    }
    get freeUsd() {
        return [...this.open].reduce((free, { worstUsd }) => free - worstUsd, this.unspentUsd);
    }
    /** The most that this request could reserve now. */
    usableFor({ asker, tokenUsd }) {
        const freeUsd = Math.max(0, this.freeUsd);
        if (asker === 'guard')
            return freeUsd;
        return freeUsd - Math.min(freeUsd * LEFT_FOR_GUARDS.part, LEFT_FOR_GUARDS.tokens * tokenUsd);
    }
    /** May wait while other requests hold the money. Undefined if it does not fit, or once `aborted` fires. */
    reserve(costBounds, aborted) {
        return new Promise((resolve) => {
            if (aborted.aborted)
                return resolve(undefined);
            if (costBounds.asker === 'guard') {
                const shareUsd = costBounds.inputUsd + this.freeUsd * FOR_ONE_GUARD.part;
                return resolve(this.grant(costBounds, Math.max(shareUsd, costWith(costBounds, FOR_ONE_GUARD.leastTokens))));
            }
            const waiting = { costBounds, resolve };
            aborted.addEventListener('abort', () => {
                resolve(undefined);
                if (this.queue.delete(waiting))
                    this.serve();
            });
            this.queue.add(waiting);
            this.serve();
        });
    }
    settle(reservation, costUsd) {
        if (!this.open.delete(reservation))
            return;
        this.unspentUsd -= costUsd;
        this.serve();
    }
    /** Subagents are served in the order in which they asked. Other requests may pass them. */
    serve() {
        let isSubagentWaiting = false;
        for (const waiting of this.queue) {
            const { costBounds } = waiting;
            const isSubagent = costBounds.asker === 'subagent';
            const ceilingUsd = this.ceilingFor(costBounds);
            const preferredUsd = costWith(costBounds, costBounds.isAfterCut ? Infinity : PREFERRED_TOKENS);
            const lacksRoom = ceilingUsd < (isSubagent ? preferredUsd : minimumUsd(costBounds));
            if ((isSubagent && isSubagentWaiting) || (lacksRoom && this.open.size > 0)) {
                isSubagentWaiting ||= isSubagent;
                continue;
            }
            const sharers = Math.max(this.expectedAtOnce() - this.open.size, this.queue.size);
            this.queue.delete(waiting);
            waiting.resolve(this.grant(costBounds, Math.min(ceilingUsd, Math.max(preferredUsd, this.freeUsd / sharers))));
        }
    }
    /** About half of what is free, so that the run can go on if this answer and the next are lost. */
    ceilingFor(costBounds) {
        const usableUsd = this.usableFor(costBounds);
        if (costBounds.isAfterCut)
            return usableUsd;
        const spareUsd = this.freeUsd - (1 + SPARE_ATTEMPTS) * costBounds.inputUsd;
        const steadyUsd = costWith(costBounds, costBounds.steadyTokens ?? 0);
        const wantedUsd = Math.max(costBounds.inputUsd + spareUsd / 2, costWith(costBounds, SMALLEST_SHARE_TOKENS), 
        // A new thinking budget empties the prompt cache, which is worth a somewhat larger share.
        steadyUsd <= costBounds.inputUsd + spareUsd * (3 / 4) ? steadyUsd : 0);
        return Math.min(usableUsd, wantedUsd);
    }
    grant(costBounds, wantedUsd) {
        const usableUsd = this.usableFor(costBounds);
        if (usableUsd < minimumUsd(costBounds))
            return undefined;
        const hasAllLeft = this.open.size === 0 && wantedUsd >= usableUsd;
        const reservation = { ...fit(costBounds, Math.min(wantedUsd, usableUsd)), hasAllLeft };
        this.open.add(reservation);
        return reservation;
    }
}
/** Room goes to one search, then to an answer of the preferred length, then to more searches, then to a longer answer. */
function fit(costBounds, roomUsd) {
    const most = (least, wanted, spareUsd, unitUsd) => 
    // The division may come out just under a whole number, from rounding.
    Math.min(wanted, Math.max(least, unitUsd > 0 ? Math.floor(spareUsd / unitUsd + 1e-9) : wanted));
    const preferredUsd = worstCaseUsd(costBounds, Math.min(costBounds.tokens, PREFERRED_TOKENS), 0);
    const searches = most(1, costBounds.searches, roomUsd - preferredUsd, costBounds.searchUsd);
    const tokens = most(costBounds.leastTokens, costBounds.tokens, roomUsd - worstCaseUsd(costBounds, 0, searches), costBounds.tokenUsd);
    return { tokens, searches, worstUsd: worstCaseUsd(costBounds, tokens, searches) };
}

// EXTERNAL MODULE: ./src/transcript/stream/usage.ts
var stream_usage = __webpack_require__(46984);
;// CONCATENATED MODULE: ./src/inspect/api/meter/spend-log.ts




/** Models write somewhat more slowly, so the estimate for a lost answer errs on the high side. */
const TOKENS_A_SECOND = 100;
function wasCut({ costBounds, reservation }, answer) {
    return answer.hasHitTokenLimit && reservation.tokens < costBounds.tokens;
}
/** Turns the end of a request into facts, and frees its reservation. */
class SpendLog {
    facts;
    reservations;
    onChange;
    constructor(facts, reservations, onChange) {
        this.facts = facts;
        this.reservations = reservations;
        this.onChange = onChange;
    }
    addAnswer(admitted, answer) {
        const { request, costBounds, reservation } = admitted;
        const { model } = request;
        const isCut = wasCut(admitted, answer);
        // An input that was bounded by its size reserved far too much, which leaves money to continue once.
        const mayContinue = !admitted.countedTokens && !costBounds.isAfterCut;
        if (isCut && reservation.hasAllLeft && !mayContinue) {
            const tokens = { askedTokens: costBounds.tokens, grantedTokens: reservation.tokens };
            this.facts.stop ??= { kind: 'cut', model, askedUsd: worstCaseUsd(costBounds), ...tokens };
        }
        else if (isCut || (answer.hasHitSearchLimit && reservation.searches < costBounds.searches)) {
            this.facts.shortened.push(model);
        }
        const costUsd = answer.isFreeRefusal ? 0 : billFor(admitted, answer.usage);
        this.add(admitted, answer.usage, costUsd, costUsd);
    }
    /**
     * For an answer that broke off or did not say what it cost. The budget goes on holding the worst case of what is
     * unknown, since a gateway may have let the model finish. The step's cost gets an estimate.
     */
    addLost(admitted, answer, openMs) {
        const { costBounds, reservation } = admitted;
        const usage = answer?.usage ?? {};
        // Each search adds input after the first figures.
        const seenInputUsd = (0,meter_tariff/* promptTokensOf */.UT)(usage) > 0 && costBounds.searches === 0
            ? billFor(admitted, { ...usage, output_tokens: 0 })
            : undefined;
        const knownTokens = answer?.finalOutputTokens;
        const likelyTokens = knownTokens ?? Math.min(reservation.tokens, Math.ceil(openMs / 1000) * TOKENS_A_SECOND);
        const costUsd = (seenInputUsd ?? admitted.likelyInputUsd) + likelyTokens * costBounds.tokenUsd;
        const heldUsd = worstCaseUsd({ ...costBounds, inputUsd: seenInputUsd ?? costBounds.inputUsd }, knownTokens ?? reservation.tokens, reservation.searches);
        const { lost } = this.facts;
        this.facts.lost = {
            count: lost.count + 1,
            estimatedUsd: (0,stream_usage/* rounded */.Wf)(lost.estimatedUsd + costUsd),
            heldUsd: (0,stream_usage/* rounded */.Wf)(lost.heldUsd + heldUsd),
        };
        this.add(admitted, usage, costUsd, heldUsd);
    }
    add({ request, reservation }, usage, costUsd, heldUsd) {
        const sum = (field) => (0,meter_tariff/* billedParts */.xW)(usage).reduce((total, part) => total + (part[field] ?? 0), 0);
        const models = (0,stream_usage/* addModels */.qZ)(this.facts.usage.models, {
            [request.model]: {
                costUsd: (0,stream_usage/* rounded */.Wf)(costUsd),
                input: sum('input_tokens'),
                output: sum('output_tokens'),
                cacheRead: sum('cache_read_input_tokens'),
                cacheWrite: sum('cache_creation_input_tokens'),
            },
        });
        this.facts.usage = { costUsd: (0,stream_usage/* costOf */.ho)(models), models };
        this.onChange();
        this.reservations.settle(reservation, heldUsd);
    }
}
/** Where the usage is silent, as behind some gateways, the request is taken to have got what it asked for. */
function billFor({ request, tariffs }, usage) {
    const { speed = request.speed, inference_geo = request.inference_geo ?? undefined } = usage;
    const tariff = speed === request.speed ? tariffs.asked : tariffs.standard;
    return (0,meter_tariff/* priceOf */.xx)(tariff, { ...usage, inference_geo }, asksForHourLongCache(request));
}

;// CONCATENATED MODULE: ./src/inspect/api/meter/thinking.ts
// A change of `thinking.budget_tokens` empties the prompt cache, so each agent's is changed as rarely as possible.

class ThinkingBudgets {
    lastSent = new Map();
    /** The least `max_tokens` that lets this agent keep its budget. */
    steadyTokens(agent, request) {
        const sent = this.lastSent.get(keyOf(agent, request));
        return sent && sent + 1;
    }
    /** The budget has to stay below `max_tokens`. One that no longer fits is set to half of that, so it need not change again soon. */
    fitted(agent, request, tokens) {
        const { thinking } = request;
        if (!thinking?.budget_tokens)
            return request;
        const key = keyOf(agent, request);
        const kept = this.lastSent.get(key) ?? thinking.budget_tokens;
        const fits = kept < tokens || tokens === request.max_tokens;
        const budget = fits ? kept : Math.max(SHORTEST_THINKING, Math.floor(tokens / 2));
        this.lastSent.set(key, budget);
        return { ...request, thinking: { ...thinking, budget_tokens: budget } };
    }
}
function keyOf(agent, { model, thinking }) {
    return `${agent} ${model} ${thinking?.budget_tokens}`;
}

// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(24371);
;// CONCATENATED MODULE: ./src/inspect/api/meter/upstream.ts




/** Hop-by-hop headers. A `location` would lead the CLI away from the meter. */
const NOT_PASSED = /^(host|connection|keep-alive|transfer-encoding|content-length|te|trailer|upgrade|expect|proxy-.*|location)$/;
const DECODERS = new Map([
    ['gzip', external_node_zlib_.createUnzip],
    ['deflate', external_node_zlib_.createUnzip],
    ['br', external_node_zlib_.createBrotliDecompress],
]);
/** The one API that requests are passed on to. */
class Upstream {
    baseUrl;
    dispatcher;
    constructor({ baseUrl, proxy, noProxy, tls }) {
        // No timeouts here: the CLI has its own, and its abort is passed on.
        const options = { connect: tls, headersTimeout: 0, bodyTimeout: 0 };
        const viaProxy = {
            httpProxy: proxy,
            httpsProxy: proxy,
            noProxy,
            proxyTunnel: false,
            requestTls: tls,
            proxyTls: tls,
        };
        this.baseUrl = baseUrl;
        this.dispatcher = proxy ? new undici.EnvHttpProxyAgent({ ...options, ...viaProxy }) : new undici.Agent(options);
    }
    /** Until `onSending` is called there is no connection, and so nothing to bill. */
    async send({ method, path, headers, signal }, body, onSending) {
        function* sending() {
            onSending?.();
            yield body;
        }
        const answer = await this.dispatcher.request({
            origin: this.baseUrl.origin,
            path: this.baseUrl.pathname.replace(/\/+$/, '') + path,
            method,
            headers: {
                ...passed(headers),
                'accept-encoding': 'identity',
                'content-length': body?.length.toString(),
            },
            body: body && external_node_stream_.Readable.from(sending()),
            signal,
        });
        return decompressed(answer);
    }
    close() {
        return this.dispatcher.destroy();
    }
}
/** Some gateways ignore `accept-encoding`, and the meter has to read the answer. */
function decompressed(answer) {
    const { 'content-encoding': encoding, ...headers } = answer.headers;
    const decoder = DECODERS.get(encoding)?.();
    // A broken connection destroys the decoder too, so its reader gets the error.
    return decoder ? { ...answer, headers, body: (0,external_node_stream_.pipeline)(answer.body, decoder, () => { }) } : answer;
}
/** Hands each chunk on as it comes. A break on either side breaks the other. */
async function relay({ statusCode, headers, body }, response) {
    response.writeHead(statusCode, passed(headers)).flushHeaders();
    await (0,external_node_stream_promises_.pipeline)(body, response);
}
function sendError(response, status, type, message) {
    response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify({ type: 'error', error: { type, message: `hard_budget: ${message}` } }));
}
function passed(headers) {
    return Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED.test(name)));
}

;// CONCATENATED MODULE: ./src/inspect/api/meter/meter.ts













/** The gateway stopped waiting, but the model behind it may have finished and been billed. */
const GATEWAY_TIMEOUTS = [504, 524];
const SESSION_HEADER = 'x-claude-code-session-id';
const SUBAGENT_HEADER = 'x-claude-code-agent-id';
class Meter {
    upstream;
    options;
    counter;
    reservations;
    spendLog;
    sizes = new SizeBounds();
    thinking = new ThinkingBudgets();
    /** By model. A workspace can default to the higher US-only prices, and only an answer says whether it does. */
    isRegional = new Map();
    /** The agents whose last answer hit a `max_tokens` that the meter had lowered. */
    cutAgents = new Set();
    inFlight = new Set();
    constructor(upstream, options) {
        this.upstream = upstream;
        this.options = options;
        this.counter = new TokenCounter(upstream);
        this.reservations = new Reservations(options.facts.limitUsd, options.expectedAtOnce);
        this.spendLog = new SpendLog(options.facts, this.reservations, options.onChange);
    }
    async pass(request, call, response) {
        const { facts } = this.options;
        const outcome = facts.stop ?? (await this.admit(request, call));
        if ('reservation' in outcome && !facts.stop) {
            const passing = this.forward(outcome, call, response);
            this.inFlight.add(passing);
            return passing.finally(() => this.inFlight.delete(passing));
        }
        if ('reservation' in outcome)
            this.reservations.settle(outcome.reservation, 0);
        else if (!call.signal.aborted)
            facts.stop ??= outcome;
        this.options.onChange();
        if (isFromGuard(request))
            return sendDenial(request, response);
        // The CLI retries after any other status, or turns to another model.
        sendError(response, 402, 'billing_error', 'the budget cannot cover this request, so it was not sent');
    }
    async settled() {
        await Promise.allSettled(this.inFlight);
    }
    async admit(request, call) {
        const { model } = request;
        const feature = unboundedFeatureOf(request);
        if (feature)
            return { kind: 'unbounded', model, feature };
        const asker = askerOf(request, call);
        const [tariffs, count] = await Promise.all([
            this.tariffsFor(request).catch(errors/* reasonOf */.A3),
            this.counter.count(request, call, asker === 'guard'),
        ]);
        if (typeof tariffs !== 'object')
            return { kind: 'unpriced', model, failure: tariffs };
        const countedTokens = 'tokens' in count ? count.tokens : undefined;
        const boundTokens = countedTokens ? boundOfCount(countedTokens) : this.sizes.boundOf(request);
        if (boundTokens === Infinity)
            return { kind: 'unbounded', model, feature: 'document without count_tokens' };
        // Such a field may bring in input that the request does not carry.
        const unknownField = unknownFieldOf(request);
        const inputTokens = unknownField ? Math.max(boundTokens, tariffs.asked.contextWindow) : boundTokens;
        const mayBeRegional = request.inference_geo === meter_tariff/* REGIONAL */.K2 || this.isRegional.get(model) !== false;
        const agent = [call.headers[SESSION_HEADER], call.headers[SUBAGENT_HEADER], asker].join();
        const costBounds = {
            ...costBoundsOf(request, inputTokens, tariffs.asked, mayBeRegional),
            asker,
            steadyTokens: this.thinking.steadyTokens(agent, request),
            isAfterCut: this.cutAgents.has(agent),
        };
        const reservation = await this.reservations.reserve(costBounds, call.signal);
        if (reservation) {
            const likelyTokens = countedTokens ?? this.sizes.estimateOf(request);
            const likelyInputUsd = costBounds.inputUsd * (likelyTokens / inputTokens);
            return { request, agent, tariffs, costBounds, reservation, countedTokens, likelyInputUsd };
        }
        return {
            kind: 'exhausted',
            model,
            leftUsd: this.reservations.usableFor(costBounds),
            leastUsd: minimumUsd(costBounds),
            askedUsd: worstCaseUsd(costBounds),
            purpose: asker === 'guard' ? 'guard' : costBounds.searches > 0 ? 'search' : 'answer',
            unknownField,
            whyUncounted: 'failure' in count ? count.failure : undefined,
        };
    }
    async tariffsFor({ model, speed }) {
        const { tariffOf } = this.options;
        const [asked, standard] = await Promise.all([tariffOf(model, speed ?? undefined), tariffOf(model)]);
        return asked && standard && { asked, standard };
    }
    async forward(admitted, call, response) {
        const { request, agent, costBounds, reservation } = admitted;
        const startedAt = performance.now();
        let mayBeBilled = false;
        let reader;
        try {
            const limited = limitedTo(this.thinking.fitted(agent, request, reservation.tokens), reservation);
            const body = Buffer.from(JSON.stringify(limited));
            const answer = await this.upstream.send(call, body, () => (mayBeBilled = true));
            mayBeBilled = answer.statusCode < 300 || GATEWAY_TIMEOUTS.includes(answer.statusCode);
            const isStream = /event-stream/i.test(String(answer.headers['content-type']));
            if (mayBeBilled)
                reader = new AnswerReader(isStream, (whole) => this.learn(admitted, whole));
            reader?.follow(answer.body);
            if (costBounds.asker !== 'guard')
                return await relay(answer, response);
            // The CLI runs the call if a hook's answer is incomplete, so that answer is buffered and checked first.
            const whole = await (0,consumers_.buffer)(answer.body);
            if (reader && wasCut(admitted, reader))
                sendDenial(request, response);
            else
                await relay({ ...answer, body: external_node_stream_.Readable.from([whole]) }, response);
        }
        finally {
            if (!mayBeBilled)
                this.reservations.settle(reservation, 0);
            else if (!reader?.isWhole)
                this.spendLog.addLost(admitted, reader, performance.now() - startedAt);
        }
    }
    learn(admitted, answer) {
        const { request, agent, costBounds, countedTokens } = admitted;
        if (wasCut(admitted, answer))
            this.cutAgents.add(agent);
        else
            this.cutAgents.delete(agent);
        // Searches and unknown fields add input that no count can include.
        if (countedTokens && costBounds.searches === 0 && !unknownFieldOf(request))
            this.counter.verify(countedTokens, (0,meter_tariff/* promptTokensOf */.UT)(answer.usage));
        this.spendLog.addAnswer(admitted, answer);
        this.sizes.learn(request, (0,meter_tariff/* promptTokensOf */.UT)(answer.usage));
        if (!request.inference_geo)
            this.isRegional.set(request.model, answer.usage.inference_geo === meter_tariff/* REGIONAL */.K2);
    }
}
/** Only a subagent's turn may be kept waiting. A request without tools, or from a nested session, may belong to a hook that would time out. */
function askerOf(request, { headers }) {
    if (isFromGuard(request))
        return 'guard';
    return headers[SUBAGENT_HEADER] && request.tools?.length ? 'subagent' : 'other';
}

;// CONCATENATED MODULE: ./src/inspect/api/meter/endpoint.ts







const FREE_ROUTE = /^(POST \/v1\/messages\/count_tokens|GET \/v1\/models(\/[\w.-]+)?)$/;
const MOST_NAMED_ROUTES = 20;
async function startMeter(route, placeholderKeys, options) {
    const upstream = new Upstream(route);
    const meter = new Meter(upstream, options);
    const { refusedRoutes } = options.facts;
    async function serve(request, response) {
        const headers = placeholderKeys.exchange(request.headers);
        if (!headers)
            return sendError(response, 401, 'authentication_error', 'only this step’s placeholder credential is accepted');
        const { pathname, search } = new URL(request.url ?? '', 'http://127.0.0.1');
        const name = `${request.method} ${pathname}`;
        const gone = new AbortController();
        response.on('close', () => gone.abort());
        const call = {
            method: request.method === 'GET' ? 'GET' : 'POST',
            path: pathname + search,
            headers,
            signal: gone.signal,
        };
        const body = call.method === 'POST' ? await (0,consumers_.buffer)(request) : undefined;
        if (FREE_ROUTE.test(name))
            return relay(await upstream.send(call, body), response);
        if (name === 'POST /v1/messages') {
            const asked = (0,json/* parseOrUndefined */.x9)(String(body));
            if (isMessagesRequest(asked))
                return meter.pass(asked, call, response);
            return sendError(response, 400, 'invalid_request_error', 'the body must be JSON with model, max_tokens and messages');
        }
        if (!refusedRoutes.includes(name) && refusedRoutes.length < MOST_NAMED_ROUTES)
            refusedRoutes.push(name);
        sendError(response, 403, 'permission_error', `${name} cannot be metered`);
    }
    const endpoint = await (0,loopback/* listenOnLoopback */.c)((request, response) => serve(request, response).catch((error) => {
        if (response.headersSent)
            throw error;
        // A name with several addresses fails with one error for each, and no message of its own.
        const reason = (0,errors/* reasonOf */.A3)(error instanceof AggregateError ? error.errors[0] : error);
        sendError(response, 502, 'api_error', `no answer from ${route.baseUrl.host}: ${reason}`);
    }));
    return {
        url: endpoint.url,
        async close() {
            endpoint.close();
            await upstream.close();
            await meter.settled();
        },
    };
}

;// CONCATENATED MODULE: ./src/inspect/api/meter/placeholder-keys.ts

const CREDENTIAL_HEADERS = ['x-api-key', 'authorization'];
/** Values that the CLI holds in place of secrets, and that are worth nothing outside this step's meter. */
class PlaceholderKeys {
    secrets = new Map();
    /** It keeps the secret's prefix, by which the CLI tells an API key from an OAuth token. */
    issue(secret) {
        const placeholder = `${/^sk-ant-[a-z]{3}\d\d-/.exec(secret)?.[0] ?? ''}placeholder-${(0,external_node_crypto_.randomBytes)(16).toString('hex')}`;
        this.secrets.set(placeholder, secret);
        return placeholder;
    }
    /** The headers with the secrets put back, or undefined if they hold no placeholder as a credential. */
    exchange(headers) {
        const exchanged = { ...headers };
        for (const [name, value] of Object.entries(headers)) {
            for (const [placeholder, secret] of this.secrets)
                if (value?.includes(placeholder))
                    exchanged[name] = String(exchanged[name]).replace(placeholder, () => secret);
        }
        return CREDENTIAL_HEADERS.some((name) => exchanged[name] !== headers[name]) ? exchanged : undefined;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
;// CONCATENATED MODULE: ./src/inspect/claude/metered-environment.ts
// Splits the CLI's environment: the meter gets the secrets and the way to the API, the CLI gets the meter.






const DEFAULT_BASE_URL = 'https://api.anthropic.com';
/** In the CLI's order. It uses the first for every address, whatever its scheme. */
const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY', 'all_proxy', 'ALL_PROXY'];
/** The meter reads the first, and neither is a secret. */
const PLAIN_HEADER = /^(content-type|anthropic-beta)$/i;
function routeOf(env, directory) {
    const proxyVariable = PROXY_VARIABLES.find((name) => env[name]?.trim());
    const baseUrl = addressIn('ANTHROPIC_BASE_URL', env.ANTHROPIC_BASE_URL?.trim() || DEFAULT_BASE_URL);
    if (baseUrl.username || baseUrl.password)
        throw cannotUse('ANTHROPIC_BASE_URL', 'it holds a user name', 'Send the login in `ANTHROPIC_CUSTOM_HEADERS`.');
    const read = (name) => {
        try {
            return env[name] ? (0,external_node_fs_.readFileSync)(external_node_path_default().resolve(directory, env[name])) : undefined;
        }
        catch (error) {
            const cause = error.code ?? (0,errors/* reasonOf */.A3)(error);
            throw cannotUse(name, `the file cannot be read (${cause})`, 'Give the path of a PEM file.');
        }
    };
    // Node and the CLI pass over a missing file of authorities, so an image may name one in vain.
    const authorities = (0,external_node_fs_.existsSync)(external_node_path_default().resolve(directory, env.NODE_EXTRA_CA_CERTS ?? ''))
        ? read('NODE_EXTRA_CA_CERTS')
        : undefined;
    return {
        baseUrl,
        proxy: proxyVariable && addressIn(proxyVariable, env[proxyVariable]?.trim() ?? '').href,
        noProxy: noProxyOf(env),
        tls: {
            ca: authorities && [...external_node_tls_.rootCertificates, authorities],
            cert: read('CLAUDE_CODE_CLIENT_CERT'),
            key: read('CLAUDE_CODE_CLIENT_KEY'),
            passphrase: env.CLAUDE_CODE_CLIENT_KEY_PASSPHRASE,
        },
    };
}
function behindMeter(env, meterUrl, placeholderKeys) {
    const forKey = new Map((0,hard_budget/* keysOf */.YD)(env).map((key) => [key, placeholderKeys.issue(key)]));
    // A copy of the key under another name still works, through the meter. Another key would not be metered.
    const withoutKeys = (value) => {
        const others = [...forKey.keys()].reduce((rest, key) => rest.replaceAll(key, ''), value);
        if ((0,hard_budget/* holdsKey */.gR)(others, {}))
            return undefined;
        return [...forKey].reduce((text, [key, placeholder]) => text.replaceAll(key, placeholder), value);
    };
    const metered = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value && withoutKeys(value)]));
    for (const name of hard_budget/* CREDENTIAL_VARIABLES */.eB) {
        const key = env[name]?.trim();
        metered[name] = key ? (forKey.get(key) ?? placeholderKeys.issue(key)) : undefined;
    }
    // A gateway's own key often travels in one of these.
    metered.ANTHROPIC_CUSTOM_HEADERS = env.ANTHROPIC_CUSTOM_HEADERS?.replace(/^([^:\r\n]+):[ \t]*(\S.*)$/gm, (line, name, value) => PLAIN_HEADER.test(name.trim()) ? line : `${name}: ${placeholderKeys.issue(value.trim())}`);
    const bypassed = noProxyOf(env);
    const noProxy = bypassed === '*' ? bypassed : [bypassed, new URL(meterUrl).hostname].filter(Boolean).join(',');
    return {
        ...metered,
        ...featuresKept(env),
        // The server would run a second model, at a cost that no request limits.
        CLAUDE_CODE_DISABLE_ADVISOR_TOOL: '1',
        ANTHROPIC_BASE_URL: meterUrl,
        NO_PROXY: noProxy,
        no_proxy: noProxy,
    };
}
/** Keeps on what the CLI would turn off because of the meter, unless the step has its own say. */
function featuresKept(env) {
    const hasGateway = !(env.ANTHROPIC_BASE_URL?.trim() || DEFAULT_BASE_URL).startsWith(DEFAULT_BASE_URL);
    return {
        // The CLI's check of fast mode bypasses the meter, and fails with the placeholder key. The API still decides.
        CLAUDE_CODE_SKIP_FAST_MODE_NETWORK_ERRORS: env.CLAUDE_CODE_SKIP_FAST_MODE_NETWORK_ERRORS || '1',
        CLAUDE_CODE_PROPAGATE_TRACEPARENT: env.CLAUDE_CODE_PROPAGATE_TRACEPARENT || (hasGateway ? undefined : '1'),
    };
}
function noProxyOf(env) {
    return (env.no_proxy || env.NO_PROXY || '').trim();
}
function addressIn(variable, text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (url?.protocol === 'http:' || url?.protocol === 'https:')
        return url;
    throw cannotUse(variable, 'it is not an HTTP address', 'Start it with `https://` or `http://`.');
}
function cannotUse(variable, cause, fix) {
    return new errors/* SetupError */.w3('input', {
        subject: variable,
        title: `\`hard_budget\` cannot use ${(0,phrases/* code */.aY)(variable)}`,
        cause,
        fix,
    });
}

// EXTERNAL MODULE: ./src/inspect/claude/prices.ts
var prices = __webpack_require__(42897);
;// CONCATENATED MODULE: ./src/inspect/claude/price-list.ts

/** Asks the CLI for each model's prices once. */
class PriceList {
    cli;
    tariffs = new Map();
    learning = Promise.resolve();
    constructor(cli) {
        this.cli = cli;
    }
    /** For the models of hooks, which have no time to wait for a price. No request is priced until they are known. */
    learnAhead(names) {
        this.learning = Promise.allSettled(names.map(async (name) => {
            const tariff = await (0,prices/* askTariff */._)(this.cli, name);
            if (tariff)
                this.tariffs.set(price_list_keyOf(tariff.model), Promise.resolve(tariff));
        }));
    }
    /** A name that the CLI takes for an alias has no price: the API would be sent the name as it is. */
    async tariffOf(model, speed) {
        const key = price_list_keyOf(model, speed);
        const asked = this.tariffs.get(key) ??
            (0,prices/* askTariff */._)(this.cli, model, speed).then((tariff) => (tariff?.model === model ? tariff : undefined));
        this.tariffs.set(key, asked);
        const [tariff] = await Promise.all([asked, this.learning]);
        return tariff;
    }
}
function price_list_keyOf(model, speed) {
    return `${model} ${speed}`;
}

;// CONCATENATED MODULE: ./src/inspect/sources/spend-file.ts
// The hard budget's total, kept on disk for the post step of a step that is killed.

/** What a killed step had metered. The requests that were under way are not in it. */
function meteredBeforeKill(spendFile) {
    if (!spendFile || !existsSync(spendFile))
        return undefined;
    return { usage: JSON.parse(readFileSync(spendFile, 'utf8')), isPartial: true };
}
function keepSpend(file, usage) {
    (0,external_node_fs_.writeFileSync)(`${file}.next`, JSON.stringify(usage));
    (0,external_node_fs_.renameSync)(`${file}.next`, file);
}

;// CONCATENATED MODULE: ./src/inspect/sources/metering.ts
// Puts the hard budget's meter between a live CLI and the API.










async function startMetering({ config, host, facts, sink }, { cli, main }, run) {
    const { maxCostUsd: limitUsd } = facts.policy;
    if (limitUsd === undefined) {
        throw new errors/* SetupError */.w3('input', {
            subject: 'hard_budget',
            title: 'Input `hard_budget` needs a budget',
            cause: '`max_pull_request_cost_usd` applies only on a pull request, and this event has none',
            fix: 'Set `max_cost_usd` or `max_daily_cost_usd` too.',
        });
    }
    const meter = {
        limitUsd,
        usage: { costUsd: 0, models: {} },
        lost: { count: 0, estimatedUsd: 0, heldUsd: 0 },
        shortened: [],
        refusedRoutes: [],
    };
    const prices = new PriceList(cli);
    const placeholderKeys = new PlaceholderKeys();
    const endpoint = await startMeter(routeOf(main.env, config.directory), placeholderKeys, {
        facts: meter,
        onChange() {
            run.metered = { usage: meter.usage, hasStopped: meter.stop !== undefined };
            try {
                if (host.spendFile)
                    keepSpend(host.spendFile, meter.usage);
            }
            catch {
                sink.log('The spend so far could not be saved, and would be lost if this step were killed');
            }
        },
        tariffOf: (model, speed) => prices.tariffOf(model, speed),
        expectedAtOnce: () => agentsAtWork(run),
    });
    facts.meter = meter;
    run.metered = { usage: meter.usage };
    return {
        env: behindMeter(main.env, endpoint.url, placeholderKeys),
        refuseDetours(settings) {
            const findings = (0,hard_budget/* detoursIn */.uT)(settings, main.env);
            if (findings.length > 0)
                throw new errors/* SetupError */.w3('input', ...findings);
            prices.learnAhead(guardModelsIn(settings, main.env.ANTHROPIC_DEFAULT_HAIKU_MODEL || undefined));
            if ((0,json/* isObject */.Gv)(settings) && typeof settings.advisorModel === 'string')
                meter.advisorModel = settings.advisorModel;
        },
        async close() {
            await endpoint.close();
            if (meter.stop)
                endAtBudget(run);
        },
    };
}
/** The main agent goes on beside background agents, and waits for the others. */
function agentsAtWork(run) {
    const hasBackgroundAgent = run.backgroundTasks?.some(({ isAgent }) => isAgent);
    return (0,endings/* agentsOf */.et)(run).filter(({ outcome }) => !outcome).length + (hasBackgroundAgent ? 1 : 0);
}
/** The CLI reports the meter's 402 as an API error, though the cause is the budget. */
function endAtBudget(run) {
    run.stop ??= 'budget';
    for (const result of run.results)
        if (result.apiStatus === 402)
            Object.assign(result, { ending: 'budget', apiStatus: undefined });
}


/***/ })

};
