import type { Readable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import { createParser } from 'eventsource-parser'
import { entriesOf, isObject, parseOrUndefined, type JsonObject } from '../../../primitives/json.js'
import { apiUsage, billedParts, promptTokensOf, type ApiUsage } from './tariff.js'

/** The API bills a refusal before any output in its other categories. One without a category is free too. */
const FREE_REFUSALS: unknown[] = ['cyber', 'general_harms']

/** Reads what an answer cost from its bytes as they pass, whether it is a stream or one JSON document. */
export class AnswerReader {
  usage: ApiUsage = {}
  /** It has ended, and has said what it cost. */
  isWhole = false
  /** Known once the answer has said so, or the API has given up before the model wrote anything. */
  finalOutputTokens: number | undefined
  isFreeRefusal = false
  hasHitTokenLimit = false
  hasHitSearchLimit = false
  private hasContent = false
  private hasFinalUsage = false
  private document = ''
  private readonly decoder = new StringDecoder('utf8')
  private readonly events = createParser({ onEvent: ({ data }) => this.readEvent(parseOrUndefined(data)) })
  private readonly isStream: boolean
  private readonly onWhole: (answer: AnswerReader) => void

  /** `onWhole` is called before the last bytes are handed on, so the reservation is freed before the CLI sends its next request. */
  constructor(isStream: boolean, onWhole: (answer: AnswerReader) => void) {
    this.onWhole = onWhole
    this.isStream = isStream
  }

  /** Call just before the body is handed on, since it starts the flow. */
  follow(body: Readable): void {
    body.on('data', (chunk: Buffer) => this.push(chunk)).on('end', () => this.end())
  }

  private push(chunk: Buffer): void {
    const text = this.decoder.write(chunk)
    if (this.isStream) this.events.feed(text)
    else this.document += text
  }

  private end(): void {
    const message = parseOrUndefined(this.document)
    if (!isObject(message)) return
    for (const block of [message.content].flat()) this.readBlock(block)
    this.readEnding(message.usage, message)
    this.finish()
  }

  private readEvent(event: unknown): void {
    if (!isObject(event) || this.isWhole) return
    if (event.type === 'message_start' && isObject(event.message)) this.addUsage(event.message.usage)
    if (event.type === 'content_block_start') this.readBlock(event.content_block)
    if (event.type === 'message_delta' && isObject(event.delta)) this.readEnding(event.usage, event.delta)
    if (event.type === 'error' && !this.hasContent) this.finalOutputTokens = 0
    if (event.type === 'message_stop') this.finish()
  }

  private finish(): void {
    // A gateway that does not know the usage may fill in zeros.
    this.isWhole =
      this.hasFinalUsage &&
      (this.isFreeRefusal || billedParts(this.usage).some((part) => promptTokensOf(part) > 0))
    if (this.isWhole) this.onWhole(this)
  }

  private readBlock(block: unknown): void {
    this.hasContent = true
    if (isObject(block) && isObject(block.content) && block.content.error_code === 'max_uses_exceeded')
      this.hasHitSearchLimit = true
  }

  private readEnding(usage: unknown, { stop_reason, stop_details }: JsonObject): void {
    this.addUsage(usage)
    const tokens = apiUsage.safeParse(usage).data?.output_tokens
    const category = isObject(stop_details) ? stop_details.category : undefined
    this.hasFinalUsage = tokens !== undefined
    this.finalOutputTokens = tokens || undefined
    this.isFreeRefusal =
      stop_reason === 'refusal' &&
      !this.hasContent &&
      !tokens &&
      (!category || FREE_REFUSALS.includes(category))
    this.hasHitTokenLimit = stop_reason === 'max_tokens'
  }

  /** The figures are running totals, and a later event may give null or 0 for one that has not changed. */
  private addUsage(usage: unknown): void {
    const given = entriesOf(apiUsage.safeParse(usage).data).filter(([, value]) => value)
    this.usage = { ...this.usage, ...Object.fromEntries(given) }
  }
}
