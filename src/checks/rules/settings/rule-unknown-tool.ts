import { code, someOf } from '../../../primitives/phrases.js'
import { parseRule } from '../../../project/permission-rule.js'
import { canonicalTool, RETIRED_TOOLS, toolMeantBy, toolNames } from '../../../project/tools.js'
import { defineRule } from '../rule.js'
import { agentsMeantBy } from './agent-names.js'
import { hasStraySpace } from './rule-has-no-effect.js'

export const ruleWithUnknownTool = defineRule({
  id: 'settings/rule-unknown-tool',
  level: 'warn',
  doc: 'A deny or ask rule names a tool that this CLI does not have, and that resembles none of its own. A command needs its tool, as in `Bash(rm:*)`. It also reports an `Agent(…)` rule that does not match the agent it is meant for: such a rule takes one exact `name`, with its plugin’s prefix and no wildcard.',
  needs: ['settings', 'init'],
  *check({ settings, init, offered, repo }) {
    const unknown = new Set(settings.unknownToolRules)
    const tools = toolNames(init)
    const written = new Set(settings.guards.map(({ list, rule }) => `${list} ${rule}`))
    for (const { list, rule: subject, at } of settings.guards) {
      const { tool, pattern: target = '' } = parseRule(subject)
      const about = (what: string): string =>
        `The ${list} rule ${code(subject)} names no ${what} of this Claude Code`
      const isForAgent = canonicalTool(tool) === 'Agent'
      const lacking = (
        isForAgent ? agentsMeantBy(target, offered?.choices.agent ?? [], repo?.componentSets ?? []) : []
      )
        .map((agent) => `${tool}(${agent})`)
        .filter((rule) => !written.has(`${list} ${rule}`) && !written.has(`deny ${rule}`))
      if (lacking.length > 0)
        yield { subject, detail: list, title: about('agent'), fix: `Write ${someOf(lacking.map(code))}.`, at }
      const isUnknown = unknown.has(subject) || unknown.has(tool)
      if (
        !isUnknown ||
        [...RETIRED_TOOLS, ...tools].includes(tool) ||
        toolMeantBy(tool, tools) ||
        hasStraySpace(tool, tools)
      )
        continue
      const fix = 'Name a tool, as in `Bash(rm:*)` or `Read(.env)`, or remove the rule.'
      yield { subject, detail: list, title: about('tool'), fix, at }
    }
  },
})
