import { code } from '../../base/phrases.js'
import { RETIRED_TOOLS, toolMeantBy, toolNames } from '../../facts/tool-names.js'
import { defineRule } from '../rule.js'
import { partsOf } from './specifiers.js'

export const ruleWithUnknownTool = defineRule({
  id: 'settings/rule-unknown-tool',
  level: 'warn',
  doc: 'A deny or ask rule names a tool that this CLI does not have, and that resembles none of its own. A command needs its tool, as in `Bash(rm:*)`. An agent’s name in the wrong case, as in `Agent(explore)`, is reported too.',
  needs: ['settings', 'init'],
  *check({ settings, init, offered }) {
    const unknown = new Set(settings.unknownToolRules)
    const tools = toolNames(init)
    const agents = offered?.choices.agent ?? []
    for (const { list, rule: subject, at } of settings.guards) {
      const { tool, target = '' } = partsOf(subject)
      const about = (what: string): string =>
        `The ${list} rule ${code(subject)} names no ${what} of this Claude Code`
      const isForAgent = (tool === 'Agent' || tool === 'Task') && !agents.includes(target)
      const agent = isForAgent && agents.find((name) => name.toLowerCase() === target.toLowerCase())
      if (agent)
        yield { subject, detail: list, title: about('agent'), fix: `Write ${code(`${tool}(${agent})`)}.`, at }
      const isUnknown = unknown.has(subject) || unknown.has(tool)
      if (!isUnknown || [...RETIRED_TOOLS, ...tools].includes(tool) || toolMeantBy(tool, tools)) continue
      const fix = 'Name a tool, as in `Bash(rm:*)` or `Read(.env)`, or remove the rule.'
      yield { subject, detail: list, title: about('tool'), fix, at }
    }
  },
})
