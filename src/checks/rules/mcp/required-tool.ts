import { code, didYouMean } from '../../../primitives/phrases.js'
import { parsePluginId } from '../../../project/plugin-id.js'
import { canonicalTool, toolPrefixOf } from '../../../project/tools.js'
import { serversOf } from '../../facts/servers.js'
import { defineRule } from '../rule.js'

export const requiredTool = defineRule({
  id: 'mcp/required-tool',
  level: 'fail',
  doc: 'A name in `required_tools` is not available. MCP tools are named `mcp__<server>__<tool>`, and a plugin’s `mcp__plugin_<plugin>_<server>__<tool>`.',
  needs: ['init'],
  explainedBy: ['mcp/server-down', 'mcp/server-absent', 'plugins'],
  *check(facts) {
    const { init, policy, plugins = [] } = facts
    const { tools = [] } = init
    const pluginNames = [...plugins.map(({ name }) => name), ...init.pluginErrors.map(({ plugin }) => plugin)]
    for (const subject of policy.requiredTools) {
      if (tools.map(canonicalTool).includes(canonicalTool(subject))) continue
      yield {
        subject,
        title: `Required tool ${code(subject)} is missing`,
        fix: `Restore it, or correct \`required_tools\`. MCP tools are named \`mcp__<server>__<tool>\`.${didYouMean(subject, tools)}`,
        relatedSubjects: [
          ...serversOf(facts).flatMap(({ name }) => (subject.startsWith(toolPrefixOf(name)) ? name : [])),
          ...pluginNames.filter((name) => subject.startsWith(`mcp__plugin_${parsePluginId(name).name}_`)),
        ],
      }
    }
  },
})
