// A receipt is an artifact whose name carries a step's figures. The name is a stored format: later releases must
// read every earlier version.
import { createHash } from 'node:crypto'
import { unescape } from 'node:querystring'
import type { ReceiptContent } from '../facts/ledger.js'

export const RECEIPT_VERSION = 1

const PREFIX = 'headless-gate-receipt-v'
const VERSIONED = new RegExp(`^${PREFIX}(\\d{1,6})~`)
const FIELDS =
  /^(?<cost>\d{1,9}(?:\.\d{1,9})?)(?<more>\+?)~(?<outcome>passed|failed)~pr(?<pull>\d{0,10})~try(?<attempt>[1-9]\d{0,5})~(?<workflow>[^~]*)~(?<label>[^~]*?)(?<estimate>%est)?~(?<id>[\da-f]{12})(?:-\d)?$/

/** Two such texts keep a name within 255 bytes: GitHub allows 256 characters, and a download makes a folder of it. */
const TEXT_BYTES = 80
/** What GitHub refuses in a name, what does not print, and this format's own signs. */
const ESCAPED = /[":<>|*?\\/%~\p{C}\p{Zl}\p{Zp}]/gu
/** Follows the label, where earlier releases take it for text and still read the cost. No label can end so. */
const ESTIMATE = '%est'
const COPIES = ['', '-2', '-3']

/**
 * The names to try in turn. An upload that broke off keeps its name taken, whether or not it got through, so a
 * second try needs another; readers count them once. The texts must be redacted already.
 */
export function receiptNames(content: ReceiptContent): string[] {
  const cost = content.costUsd.toFixed(9).replace(/\.?0+$/, '') + (content.isPartial ? '+' : '')
  const figures = [
    PREFIX + RECEIPT_VERSION,
    cost,
    content.hasFailed ? 'failed' : 'passed',
    `pr${content.pullRequest ?? ''}`,
    `try${content.attempt}`,
  ]
  const label = fitted(content.label) + (content.hasEstimate ? ESTIMATE : '')
  const name = [...figures, fitted(content.workflow), label, digest(content.id, 12)].join('~')
  return COPIES.map((suffix) => name + suffix)
}

/** Undefined for any other artifact. */
export function receiptVersion(name: string): number | undefined {
  const [, version] = VERSIONED.exec(name) ?? []
  return version === undefined ? undefined : Number(version)
}

/** A damaged name stands for a step of unknown cost. */
export function parseReceipt(name: string): ReceiptContent {
  const fields = FIELDS.exec(name.replace(VERSIONED, ''))?.groups
  return {
    id: fields?.id ?? name,
    costUsd: Number(fields?.cost ?? 0),
    isPartial: fields?.more !== '',
    hasEstimate: fields?.estimate ? true : undefined,
    hasFailed: fields?.outcome === 'failed',
    attempt: Number(fields?.attempt ?? 1),
    pullRequest: fields?.pull ? Number(fields.pull) : undefined,
    workflow: unescape(fields?.workflow ?? ''),
    label: unescape(fields?.label ?? ''),
  }
}

/** A text that is cut ends in a hash of the whole, so that two long names stay two rows of a report. */
function fitted(text: string): string {
  const pieces = [...text].map((character) => character.replace(ESCAPED, percentEncoded))
  const fits = (candidate: string): boolean => Buffer.byteLength(candidate) <= TEXT_BYTES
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
