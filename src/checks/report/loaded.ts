import { groupBy } from '../../primitives/groups.js'
import type { Run } from '../../transcript/stream/run.js'
import type { StepFacts } from '../facts/facts.js'
import { serversOf } from '../facts/servers.js'
import type { Report } from './report.js'

const SCRIPT_NAME = /\b[\w-]{1,40}\.(sh|py|[cm]?[jt]s|rb|ps1)\b/

/** What the CLI had loaded, by name, for the summary and for the comparison with the base branch. */
export function loadedReport(run: Run, facts: StepFacts): Report['loaded'] {
  const { init, foundPlugins = [] } = run
  if (!init) return undefined
  const { repo, offered } = facts
  const skills = init.skills ?? []
  const hooks = repo?.componentSets.flatMap(({ hooks, plugin }) =>
    hooks.map(({ event, matcher, command = '' }) =>
      [plugin && `${plugin.name}:`, event, matcher, SCRIPT_NAME.exec(command)?.[0]].filter(Boolean).join(' '),
    ),
  )
  return {
    project_ignored: facts.isProjectUntrusted || undefined,
    plugins: (init.plugins ?? []).map(({ name, version }) => ({
      name,
      version,
      is_found: foundPlugins.includes(name) || undefined,
    })),
    mcp_servers: serversOf({ ...facts, init }).map(({ name, status, toolCount }) => ({
      name,
      status,
      tools: toolCount ?? null,
    })),
    // The tool exists only because a schema was given.
    tools: (init.tools ?? []).filter((tool) => tool !== 'StructuredOutput'),
    skills,
    agents: offered?.agents,
    commands: offered?.commands.flatMap(({ name, isBuiltIn }) =>
      isBuiltIn || skills.includes(name) ? [] : name,
    ),
    hooks: hooks && numbered(hooks),
    unchecked_plugins: facts.uncheckedPlugins,
    remote_plugins: repo?.marketplace?.entries.flatMap(({ name, isRemote }) => (isRemote ? name : [])),
  }
}

/** A hook's command may hold a secret, so only its script is named, and equal names are told apart by a number. */
function numbered(names: string[]): string[] {
  return [...groupBy(names, (name) => name).values()].flatMap((same) =>
    same.map((name, index) => (index === 0 ? name : `${name} (${index + 1})`)),
  )
}
