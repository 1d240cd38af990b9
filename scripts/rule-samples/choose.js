// Chooses, of a rule's samples, a failing one and the working one that is nearest to it.
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { found } from '../../__tests__/support/set-ups.ts'
import { sampleText } from './sample-text.js'

/** In characters. A pair that is longer gives way to a shorter one. */
const SHORT_PAIR = 800
/** The files with which the tests make a plugin, and a marketplace for it. */
const SCAFFOLD = Object.entries(found().files).map(([name, content]) => [
  name.replace('plugins/', ''),
  content,
])

let collected

/** Gives `rules` and `examples`, each by rule id. A process of its own loads the tests, since this may be a test. */
export function collectSamples() {
  const env = { ...process.env, TSX_TSCONFIG_PATH: 'scripts/rule-samples/tsconfig.json' }
  const args = ['--import', 'tsx', 'scripts/rule-samples/collect.js']
  collected ??= JSON.parse(
    execFileSync(process.execPath, args, { env, encoding: 'utf8', maxBuffer: Infinity }),
  )
  return collected
}

/** Gives `{ failing, working }`, each with a `name` and a `text`, or nothing for a rule that has no samples yet. */
export function choosePair(id) {
  const { rules, examples } = collectSamples()
  if (examples[id]) return pairOf(examples[id].invalid[0], examples[id].valid[0])
  const { invalid = [], valid = [] } = rules[id] ?? {}
  if (valid.length === 0) return undefined
  const pairs = invalid.map(withoutBystanders).map((failing) => {
    const near = valid.map((working) => nearestPartOf(withoutBystanders(working), failing.parts))
    const scoreOf = ({ parts, name }) => likeness(parts, failing.parts) + (name ? 0.1 : 0)
    return pairOf(failing, best(near, scoreOf))
  })
  const shown = pairs.filter(({ failing, working }) => failing.text && failing.text !== working.text)
  const sizeOf = ({ failing, working }) => failing.text.length + working.text.length
  return shown.find((pair) => sizeOf(pair) <= SHORT_PAIR) ?? best(shown, (pair) => -sizeOf(pair)) ?? pairs[0]
}

const pairOf = (failing, working) => ({
  failing: { name: failing.name, text: sampleText(failing.parts, working.parts) },
  working: { name: working.name, text: sampleText(working.parts, failing.parts) },
})

/**
 * A working sample often serves several rules at once. Of a large one, this keeps the files that are like the failing
 * sample's, and drops the name, which may speak of the others.
 */
function nearestPartOf(working, failing) {
  const { parts } = working
  const files = Object.entries(parts.files ?? {})
  if (files.length < 2 || JSON.stringify(files).length < SHORT_PAIR / 2) return working
  const nearest = Object.entries(failing.files ?? {}).map(([name, content]) =>
    best(files, ([each, own]) => 2 * likeness(each, name) + likeness(own, content)),
  )
  return { parts: { ...parts, files: Object.fromEntries(nearest), links: failing.links && parts.links } }
}

/** Leaves out the scaffold and the scripts that nothing names, but never the file of the finding. */
function withoutBystanders(sample) {
  const { files, ...rest } = sample.parts
  if (!files) return sample
  const isScript = (name) => /\.(sh|py)$/.test(name)
  const naming = JSON.stringify([rest, Object.keys(files).map((name) => isScript(name) || files[name])])
  const isBystander = ([name, content]) =>
    isScript(name)
      ? !naming.includes(path.posix.basename(name))
      : SCAFFOLD.some(([end, usual]) => name.endsWith(end) && isDeepStrictEqual(content, usual))
  const kept = Object.entries(files).filter((entry) => entry[0] === sample.file || !isBystander(entry))
  return { ...sample, parts: { ...rest, files: Object.fromEntries(kept) } }
}

/** The first of those with the highest score. */
function best(all, scoreOf) {
  const scores = all.map(scoreOf)
  return all[scores.indexOf(Math.max(...scores))]
}

/** From 0 to 1: the share of their words that two values have in common. */
function likeness(one, other) {
  const [ours, theirs] = [one, other].map(
    (value) =>
      new Set(
        JSON.stringify(value)
          .toLowerCase()
          .match(/[a-z\d]+/g),
      ),
  )
  const shared = [...ours].filter((word) => theirs.has(word)).length
  return shared / (ours.size + theirs.size - shared || 1)
}
