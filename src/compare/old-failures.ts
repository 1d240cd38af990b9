// What keeps a finding from being old though the base has it too: the change touched it, or the base lacks a build.
import { parse, type ParseError } from 'jsonc-parser'
import type { StepFacts } from '../checks/facts/facts.js'
import { isServerNamed } from '../checks/facts/servers.js'
import { START_FAILURES, type Base } from '../checks/judge/old-findings.js'
import { gateOf } from '../checks/rules/rule.js'
import { relativePath } from '../primitives/paths.js'
import { splitFrontmatter } from '../project/frontmatter-parts.js'
import { parseAsCli } from '../project/frontmatter-yaml.js'
import { Frontmatter } from '../project/frontmatter.js'
import type { Sides } from './copier.js'
import { LACKS_A_FILE } from './inventory/calls.js'
import type { Item } from './inventory/item.js'

const LACKS_A_BUILD = /node_modules\/|\b(dist|build|target|out|\.?venv)\//

/** `items` are the head's, and `touched` names the commands whose entry or code changed. */
export function untouchedTest(
  sides: Sides,
  items: Item[],
  touched: Set<string>,
  { facts, root }: { facts: StepFacts; root: string },
): Base['isUntouched'] {
  const hasNewSyntaxError = new Map<string, boolean>()
  return ({ rule, subject = '', cause = '', at }) => {
    const file = relativePath(root, at?.file ?? '')
    if (!hasNewSyntaxError.has(file))
      hasNewSyntaxError.set(file, sides.changed.has(file) && gainsSyntaxError(file, sides))
    if (hasNewSyntaxError.get(file)) return false
    if (!START_FAILURES.includes(rule.id)) return true
    const isServer = gateOf(rule.id) === 'mcp'
    if (isServer && facts.policy.requiredServers.some((pattern) => isServerNamed(subject, pattern)))
      return false
    const isAtPlace = (item: Item): boolean =>
      !at?.line || (item.at?.line === at.line && relativePath(sides.head.tree.root, item.at.file) === file)
    const own = items.filter((item) =>
      isServer
        ? item.kind === 'server' && item.name === subject
        : item.watches?.event === 'SessionStart' && isAtPlace(item),
    )
    const needsBuild = own.some(
      ({ command }) =>
        command &&
        (command.reach.built.length + command.reach.parts.length > 0 || LACKS_A_BUILD.test(command.line)),
    )
    // Without its build, the base would fail whatever the change does.
    return (
      !own.some(({ name }) => touched.has(name)) &&
      !(LACKS_A_FILE.test(cause) && (needsBuild || LACKS_A_BUILD.test(cause)))
    )
  }
}

/** A file that does not parse has one finding, however many errors it has. */
function gainsSyntaxError(file: string, { base, head, renames }: Sides): boolean {
  const former = [...renames].find(([, to]) => to === file)?.[0] ?? file
  const known = syntaxErrorsIn(former, base.tree.textOf(former) ?? '')
  return syntaxErrorsIn(file, head.tree.textOf(file) ?? '').some((error) => {
    const index = known.indexOf(error)
    return index === -1 || !known.splice(index, 1)
  })
}

function syntaxErrorsIn(file: string, text: string): string[] {
  if (file.endsWith('.md')) {
    const { block } = new Frontmatter(text)
    const parts = parseAsCli(block.text).error ? splitFrontmatter(block.text) : []
    return parts.flatMap(({ key = '', lines }) => (parseAsCli(lines.join('\n')).error ? key : []))
  }
  const errors: ParseError[] = []
  if (file.endsWith('.json') && !/[[{]{200}/.test(text.replace(/[^[\]{}]/g, '')))
    parse(text, errors, { disallowComments: true })
  return errors.map(({ error }) => String(error))
}

/** The base has no build, and may lack a submodule. A script that it lacks for that must not excuse one that the checkout lacks. */
export function withoutUnbuiltScripts(facts: StepFacts, { base }: Sides): StepFacts {
  if (!facts.repo) return facts
  const isOutOfReach = (file = ''): boolean => {
    const inner = relativePath(base.tree.root, file)
    return (
      base.tree.isBuilt(inner) ||
      base.tree.resolve(inner).via.some((each) => base.tree.kindOf(each) === 'submodule')
    )
  }
  const componentSets = facts.repo.componentSets.map((components) => ({
    ...components,
    scripts: components.scripts.filter(({ file, state }) => state !== 'missing' || !isOutOfReach(file)),
  }))
  return { ...facts, repo: { ...facts.repo, componentSets } }
}
