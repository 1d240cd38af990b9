// docs/rules.md shows each rule's samples. While scripts/rule-samples collects them, `rules` is set, and a sample
// ends where it would start a step. In a test, these functions do nothing.
export const collector = { rules: undefined, parts: {} }

const isCollecting = () => collector.rules !== undefined

/** Several files may hold samples of one rule. */
export function noteSamples(id, { valid, invalid, repaired }) {
  const earlier = collector.rules?.get(id) ?? {}
  collector.rules?.set(id, {
    valid: { ...earlier.valid, ...valid },
    invalid: { ...earlier.invalid, ...invalid },
    repaired: { ...earlier.repaired, ...repaired },
  })
}

export function noteParts(parts) {
  if (isCollecting()) Object.assign(collector.parts, parts)
}

export function stopIfCollecting(parts = {}) {
  noteParts(parts)
  if (isCollecting()) throw collector
}
