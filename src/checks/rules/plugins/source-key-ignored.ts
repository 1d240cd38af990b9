import type { Finding, Mistake } from '../../../primitives/finding.js'
import { entriesOf, isObject, type JsonObject } from '../../../primitives/json.js'
import { code } from '../../../primitives/phrases.js'
import type { Section } from '../../../project/json-file.js'
import { defineRule } from '../rule.js'

type Keys = Map<unknown, string[]>

/** The keys that choose what is installed. The CLI silently drops any other, and its validator passes it. */
const OF_PLUGIN: Keys = new Map([
  ['github', ['ref', 'sha']],
  ['url', ['ref', 'sha']],
  ['git-subdir', ['ref', 'sha', 'path']],
  ['npm', ['version']],
])
const OF_MARKETPLACE: Keys = new Map([
  ['github', ['ref', 'path']],
  ['git', ['ref', 'path']],
])

const SHA = /^[0-9a-f]{40}$/
const COMMIT_KEY = /^(commit([-_]?(sha|id|hash))?|hash|sha1?)$/i
const REF_KEY = /^(refs?|tag|branch|rev|revision)$/i
const VAGUE_KEY = /^(version|pin)$/i
const FOLDER_KEY = /^(sub[-_]?)?(path|dir|directory|folder)$/i

export const sourceKeyIgnored = defineRule({
  id: 'plugins/source-key-ignored',
  level: 'broken',
  doc: 'A remote `source` in `marketplace.json` or `extraKnownMarketplaces` has a key that the CLI ignores, so another version or folder is installed than the one it names. A branch or tag is chosen by `ref`. A plugin’s commit is pinned by `sha`, and its folder needs the kind `git-subdir`. A key that may be harmless, such as `branch`, only warns.',
  needs: ['repo'],
  *check({ repo, settings }) {
    for (const { name, section } of repo.marketplace?.entries ?? [])
      yield* findingsIn(name, section, OF_PLUGIN)
    for (const { document } of settings?.files ?? []) {
      const declared = isObject(document.value) && document.value.extraKnownMarketplaces
      for (const [name, value] of entriesOf(declared))
        yield* findingsIn(name, { document, path: ['extraKnownMarketplaces', name], value }, OF_MARKETPLACE)
    }
  },
})

function* findingsIn(subject: string, { document, path, value }: Section, keys: Keys): Generator<Finding> {
  const source = isObject(value) && isObject(value.source) ? value.source : {}
  const known = keys.get(source.source)
  if (!known) return
  for (const key of Object.keys(source).filter((each) => !known.includes(each))) {
    const mistake = FOLDER_KEY.test(key)
      ? folderMistake(source[key], source, known)
      : pinMistake(key, source, known)
    if (!mistake) continue
    yield {
      subject,
      detail: key,
      title: `The source of ${code(subject)} sets ${code(key)}, which has no effect`,
      at: document.placeOf([...path, 'source', key]),
      ...mistake,
    }
  }
}

function folderMistake(folder: unknown, source: JsonObject, known: string[]): Mistake | undefined {
  if (
    !known.includes('sha') ||
    /^\.?\/?$/.test(String(folder)) ||
    (known.includes('path') && 'path' in source)
  )
    return undefined
  const fix = 'Write the source as `{"source": "git-subdir", "url": "…", "path": "…"}`.'
  return { cause: 'the repository’s root is installed', fix }
}

/** A key that says nothing of what is installed, such as a comment, is no mistake. */
function pinMistake(key: string, source: JsonObject, known: string[]): Mistake | undefined {
  if (![COMMIT_KEY, REF_KEY, VAGUE_KEY].some((pattern) => pattern.test(key))) return undefined
  const isPinnedBy = (own: string): boolean => known.includes(own) && own in source
  if (isPinnedBy('sha') || isPinnedBy('version')) return undefined
  const cause = 'Claude Code ignores that key, and installs the newest version'
  if (known.includes('version')) return { cause, fix: 'Write `version`.', level: 'warn' }
  const isWhole = SHA.test(String(source[key]))
  if (isWhole || COMMIT_KEY.test(key)) {
    if (!known.includes('sha'))
      return {
        cause: 'a marketplace cannot be pinned to a commit',
        fix: 'Name a tag in `ref`, or pin each of its plugins by `sha`.',
        level: 'warn',
      }
    return {
      cause,
      fix: `Write \`sha\`${isWhole ? '' : ', with all 40 digits'}.`,
    }
  }
  if (isPinnedBy('ref')) return undefined
  return {
    cause: 'Claude Code ignores that key, and installs the default branch',
    fix: 'Name the branch or tag in `ref`.',
    level: /^tag$/i.test(key) ? undefined : 'warn',
  }
}
