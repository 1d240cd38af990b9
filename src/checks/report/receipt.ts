// A receipt is an artifact whose name carries a step's figures. The name is a stored format: later releases must
// read every earlier version.
import { createHash } from 'node:crypto'
import { unescape } from 'node:querystring'
import type { ReceiptContent } from '../facts/ledger.js'

export const RECEIPT_VERSION = 1

const PREFIX = 'headless-gate-receipt-v'
const VERSIONED = new RegExp(`^${PREFIX}(\\d{1,6})~`)
const FIELDS =
  /^(?<cost>\d{1,9}(?:\.\d{1,9})?)(?<more>\+?)~(?<outcome>passed|failed)~pr(?<pull>\d{0,10})~try(?<attempt>[1-9]\d{0,5})~(?<workflow>[^~]*)~(?<label>[^~]*?)(?:%(?<source>run|replay)-(?<session>[\da-f]{12})-(?<before>\d{1,9}(?:\.\d{1,9})?))?(?<estimate>%est)?~(?<id>[\da-f]{12})(?:-\d)?$/

/** GitHub allows 256 characters, and a download makes a folder of the name. */
const NAME_BYTES = 255
const TEXT_BYTES = 80
/** What GitHub refuses in a name, what does not print, and this format's own signs. */
const ESCAPED = /[":<>|*?\\/%~\p{C}\p{Zl}\p{Zp}]/gu
const COPIES = ['', '-2', '-3']

/**
 * The names to try in turn. An upload that broke off keeps its name taken, whether or not it got through, so a
 * second try needs another; readers count them once. The texts must be redacted already.
 */
export function receiptNames(content: ReceiptContent): string[] {
  const start = [
    PREFIX + RECEIPT_VERSION,
    decimal(content.costUsd) + (content.isPartial ? '+' : ''),
    content.hasFailed ? 'failed' : 'passed',
    `pr${content.pullRequest ?? ''}`,
    `try${content.attempt}`,
    fitted(content.workflow, TEXT_BYTES),
  ].join('~')
  const end = `${optionalFields(content)}~${digest(content.id, 12)}`
  const room = NAME_BYTES - Buffer.byteLength(`${start}~${end}${COPIES.at(-1)}`)
  return COPIES.map((copy) => `${start}~${fitted(content.label, Math.min(room, TEXT_BYTES))}${end}${copy}`)
}

/** They follow the label, where an earlier release takes them for text and still reads the cost. A label's own `%` is escaped. */
function optionalFields({ session, hasEstimate }: ReceiptContent): string {
  const ofSession =
    session &&
    `%${session.isReplay ? 'replay' : 'run'}-${digest(session.id, 12)}-${decimal(session.costBeforeUsd)}`
  return (ofSession ?? '') + (hasEstimate ? '%est' : '')
}

function decimal(dollars: number): string {
  return dollars.toFixed(9).replace(/\.?0+$/, '')
}

/** Undefined for any other artifact. */
export function receiptVersion(name: string): number | undefined {
  const [, version] = VERSIONED.exec(name) ?? []
  return version === undefined ? undefined : Number(version)
}

/** The ids come back as hashes. A damaged name stands for a step of unknown cost. */
export function parseReceipt(name: string): ReceiptContent {
  const fields = FIELDS.exec(name.replace(VERSIONED, ''))?.groups
  return {
    id: fields?.id ?? name,
    costUsd: Number(fields?.cost ?? 0),
    isPartial: fields?.more !== '',
    hasEstimate: fields?.estimate ? true : undefined,
    session: fields?.session
      ? { id: fields.session, costBeforeUsd: Number(fields.before), isReplay: fields.source === 'replay' }
      : undefined,
    hasFailed: fields?.outcome === 'failed',
    attempt: Number(fields?.attempt ?? 1),
    pullRequest: fields?.pull ? Number(fields.pull) : undefined,
    workflow: unescape(fields?.workflow ?? ''),
    label: unescape(fields?.label ?? ''),
  }
}

/** A text that is cut ends in a hash of the whole, so that two long names stay two rows of a report. */
function fitted(text: string, bytes: number): string {
  const pieces = [...text].map((character) => character.replace(ESCAPED, percentEncoded))
  const fits = (candidate: string): boolean => Buffer.byteLength(candidate) <= bytes
  if (fits(pieces.join(''))) return pieces.join('')
  const ending = `…${digest(text, 4)}`
  let kept = ''
  for (const piece of pieces) {
    if (!fits(kept + piece + ending)) break
    kept += piece
  }
  return kept + ending
}

function percentEncoded(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&')
}

function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length)
}
