import { code } from '../../base/phrases.js'
import { RETIRED_TOOLS, toolMeantBy, toolNames } from '../../facts/tool-names.js'
import { defineRule } from '../rule.js'
import { partsOf } from './rule-has-no-effect.js'

export const ruleWithUnknownTool = defineRule({
  id: 'settings/rule-unknown-tool',
  level: 'warn',
  doc: 'A deny or ask rule names a tool that this CLI does not have, and that resembles none of its own. A command needs its tool, as in `Bash(rm:*)`.',
  needs: ['settings', 'init'],
  *check({ settings, init }) {
    for (const { list, rule: subject, at } of settings.guards) {
      const { tool } = partsOf(subject)
      const isUnknown = [subject, tool].some((name) => settings.unknownToolRules.includes(name))
      if (
        !isUnknown ||
        [...RETIRED_TOOLS, ...toolNames(init)].includes(tool) ||
        toolMeantBy(tool, toolNames(init))
      )
        continue
      const fix = 'Name a tool, as in `Bash(rm:*)` or `Read(.env)`, or remove the rule.'
      yield { subject, title: `The ${list} rule ${code(subject)} names no tool of this Claude Code`, fix, at }
    }
  },
})
