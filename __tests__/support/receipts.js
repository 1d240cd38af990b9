// What earlier runs left on the stand-in for GitHub.
import { randomUUID } from 'node:crypto'
import { parseReceipt, receiptNames, receiptVersion } from '../../src/checks/report/receipt.js'

const USUAL = { isPartial: false, hasFailed: false, attempt: 1, workflow: 'Review', label: 'claude' }

export function addReceipt(github, costUsd, { content, ...artifact } = {}) {
  github.addArtifact(receiptNames({ ...USUAL, id: randomUUID(), costUsd, ...content })[0], artifact)
}

export function addArtifacts(github, count, artifact) {
  for (let index = 0; index < count; index++) github.addArtifact(`coverage-${index}`, artifact)
}

export const receiptsOn = (github) =>
  github.artifacts
    .filter(({ name, zip }) => zip && receiptVersion(name))
    .map(({ name }) => parseReceipt(name))
