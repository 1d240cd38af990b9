// A package is judged by the project's own rules, on facts of its own.
import type { Finding } from '../../primitives/finding.js'
import type { PromptKind } from '../../project/prompt-files.js'
import type { FactName, Facts } from '../facts/facts.js'
import type { Offered } from '../facts/load.js'
import type { Package } from '../facts/packages.js'
import type { Rule } from '../rules/rule.js'

const OWN: readonly FactName[] = ['repo', 'settings']
/** What the CLI has anyway. Any other fact tells of what was started, and nothing of a package is. */
const SHARED: readonly FactName[] = ['init', 'offered', 'servers']

/** Returns what a rule finds in the packages. That only warns, since nobody may ever work there. */
export function checkerOfPackages(facts: Facts | undefined): (rule: Rule) => Finding[] {
  const all = facts ? factsOfPackages(facts) : []
  return (rule) => {
    const isAboutFiles = rule.needs.some((name) => OWN.includes(name))
    if (!isAboutFiles || !rule.needs.every((name) => OWN.includes(name) || SHARED.includes(name))) return []
    return all
      .filter(({ settings }) => settings || !rule.needs.includes('settings'))
      .flatMap((own) => [...rule.check(own)])
      .map((finding) => ({ ...finding, level: 'warn' }))
  }
}

function factsOfPackages(facts: Facts): Facts[] {
  const { packages = [], errors, runs, run, init, uncheckedPlugins } = facts
  const policy = { ...facts.policy, maxContextTokens: undefined }
  const offered = facts.offered && withPromptsOf(packages, facts.offered)
  return packages.map(({ facts: { repo, settings }, servers: declared }) => {
    const servers = [
      ...(facts.servers ?? []).filter(({ name }) => !declared.some((server) => server.name === name)),
      ...declared.map(({ name }) => ({ name, status: 'pending', unsetVariables: [] })),
    ]
    return { errors, runs, run, init, uncheckedPlugins, policy, offered, servers, repo, settings }
  })
}

/** Which packages' skills and agents are there depends on where a session has been, so any of them may be named. */
function withPromptsOf(packages: Package[], { commands, choices }: Offered): Offered {
  const prompts = packages.flatMap(({ components }) => components.prompts)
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
