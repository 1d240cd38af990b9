// Finds the shipped plugins that changed and kept their version. Claude Code then tells their users that they are up to date.
import type { Comparison } from '../checks/facts/change.js'
import type { Place } from '../primitives/finding.js'
import { isObject } from '../primitives/json.js'
import type { Sides } from './copier.js'
import { filesReachedBy } from './inventory/item.js'
import type { SetUpFile } from './set-up/files.js'
import type { Home } from './set-up/homes.js'
import type { Side } from './side.js'

/** With one of these, a release sets the version, and a pull request does not. */
const RELEASE_TOOL =
  /(^|\/)(\.?release-please[\w.-]*\.json|\.releaserc[\w.]*|release\.config\.\w+|\.release-it\.\w+|\.versionrc[\w.]*|\.bumpversion\.\w+|\.cz\.\w+|\.changeset\/config\.json|knope\.toml)$/
const SETS_VERSIONS =
  /semantic-release|release-please|changesets?\/action|bump-my-version|tool\.(commitizen|bumpversion)/
const WRITES_A_MANIFEST = /(plugin|marketplace)\.json[^]*\bgit (commit|push)\b/

export function staleVersions({ base, head, changed }: Sides): NonNullable<Comparison['staleVersions']> {
  const stale = head.homes.flatMap((home) => {
    const earlier = base.homes.find(({ folder, manifests }) => manifests && folder === home.folder)
    const [was, is] = [earlier && versionOf(earlier), versionOf(home)]
    // A plugin among the skills is never installed.
    if (!is || was?.version !== is.version || home.folder.includes('.claude/skills/')) return []
    const files = [...loadedFiles(head, home), ...loadedFiles(base, earlier)].filter((file) =>
      changed.has(file),
    )
    return files.length > 0 ? { name: home.parent?.name ?? '', ...is, files: [...new Set(files)] } : []
  })
  return stale.length > 0 && hasReleaseTool(head) ? [] : stale
}

/** The manifest's outranks the entry's. With neither, each commit is a version. */
function versionOf({ manifests = [] }: Home): { version: string; at?: Place } | undefined {
  const [found] = manifests.flatMap(({ document, path, value }) =>
    isObject(value) && typeof value.version === 'string'
      ? { version: value.version, at: document.placeOf([...path, 'version']) }
      : [],
  )
  return found
}

function loadedFiles({ files, items }: Side, home: Home | undefined): string[] {
  const own = files.filter((file) => file.home === home)
  const reached = filesReachedBy(items)
  const isLoaded = ({ kind, real, seen }: SetUpFile): boolean =>
    reached.has(real) ||
    !['docs', 'instructions', 'unknown', 'manifest'].includes(kind) ||
    (kind !== 'docs' && /^\/?(skills|bin|workflows|output-styles)\//.test(seen.slice(home?.folder.length)))
  const inManifest = items.some(
    ({ parent, at, command }) => parent === home?.parent && command && at?.file.endsWith('plugin.json'),
  )
  const atTop = [...reached].filter(
    (file) =>
      home?.folder === '' &&
      items.some(({ parent, command }) => parent === home.parent && command?.reach.files.includes(file)),
  )
  return [
    ...own
      .filter((file) => isLoaded(file) || (file.kind === 'manifest' && inManifest))
      .map(({ real }) => real),
    ...atTop,
  ]
}

function hasReleaseTool({ tree }: Side): boolean {
  return tree.paths.some((file) => {
    if (RELEASE_TOOL.test(file)) return true
    const isWorkflow = file.startsWith('.github/workflows/')
    const text =
      isWorkflow || ['package.json', 'pyproject.toml'].includes(file) ? (tree.textOf(file) ?? '') : ''
    return SETS_VERSIONS.test(text) || (isWorkflow && WRITES_A_MANIFEST.test(text))
  })
}
