// A package is judged by the project's own rules, on facts of its own.
import type { Finding } from '../base/finding.js'
import type { FactName, Facts } from '../facts/facts.js'
import type { Offered } from '../facts/load.js'
import type { Package } from '../facts/packages.js'
import type { PromptKind } from '../repo/prompt-files.js'
import type { Rule } from '../rules/rule.js'

const OWN: readonly FactName[] = ['repo', 'settings']
/** What the CLI has anyway. Any other fact tells of what was started, and nothing of a package is. */
const SHARED: readonly FactName[] = ['init', 'offered', 'servers']

/** They only warn, since nobody may ever work there. */
export function* findingsInPackages(rule: Rule, facts: Facts): Generator<Finding> {
  const { packages = [], errors, runs, run, init, uncheckedPlugins, unusedInputs } = facts
  const isAboutFiles = rule.needs.some((name) => OWN.includes(name))
  if (!isAboutFiles || !rule.needs.every((name) => OWN.includes(name) || SHARED.includes(name))) return
  const shared = { errors, runs, run, init, uncheckedPlugins, unusedInputs }
  const policy = { ...facts.policy, maxContextTokens: undefined }
  const offered = facts.offered && withPromptsOf(packages, facts.offered)
  for (const { facts: own, servers: declared } of packages) {
    if (!own.settings && rule.needs.includes('settings')) continue
    const servers = [
      ...(facts.servers ?? []).filter(({ name }) => !declared.some((server) => server.name === name)),
      ...declared.map(({ name }) => ({ name, status: 'pending', unsetVariables: [] })),
    ]
    for (const finding of rule.check({ ...shared, policy, offered, servers, ...own }))
      yield { ...finding, level: 'warn' }
  }
}

/** Which packages' skills and agents are there depends on where a session has been, so any of them may be named. */
function withPromptsOf(packages: Package[], { commands, choices }: Offered): Offered {
  const prompts = packages.flatMap(({ owner }) => owner.prompts)
  const named = (...kinds: PromptKind[]): string[] =>
    prompts.flatMap(({ kind, name }) => (kinds.includes(kind) ? name : []))
  const styles = prompts.flatMap(({ kind, name, frontmatter }) =>
    kind === 'output style' ? [name, String(frontmatter.valueOf('name') ?? name)] : [],
  )
  return {
    commands: [
      ...commands,
      ...named('skill', 'command').map((name) => ({ name, aliases: [], isBuiltIn: false })),
    ],
    choices: {
      agent: choices.agent && [...choices.agent, ...named('agent')],
      outputStyle: choices.outputStyle && [...choices.outputStyle, ...styles],
    },
  }
}
