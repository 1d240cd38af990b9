import { code, nearest } from '../../base/phrases.js'
import type { PromptKind } from '../../repo/prompt-files.js'
import { defineTwins } from '../twins.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

const SKILL_KEYS = ['allowed-tools', 'disable-model-invocation', 'user-invocable']
const NOT_FOR_PLUGIN_AGENTS = ['hooks', 'permissionMode', 'mcpServers']

export const keyIgnored = defineTwins({
  name: 'key-ignored',
  projectGate: 'context',
  level: 'warn',
  doc: 'A frontmatter key that sets a limit has no effect there. It is misspelt, as `disable_model_invocation`, or belongs to another tool, as `globs` in a rule file, or is `hooks`, `permissionMode` or `mcpServers` in a plugin’s agent.',
  needs: [],
  supersededBy: ['frontmatter', 'frontmatter-unread'],
  *check({ prompts, plugin }) {
    for (const prompt of prompts.filter((each) => isInPlace(each) && !isSetAside(each))) {
      const { kind, file, frontmatter } = prompt
      for (const key of frontmatter.keys) {
        const meant = keyMeantBy(key, kind)
        const isUnsupported = plugin && kind === 'agent' && NOT_FOR_PLUGIN_AGENTS.includes(key)
        if (!isUnsupported && (!meant || frontmatter.has(meant))) continue
        yield {
          subject: prompt.name,
          title: `${labelOf(prompt)} sets ${code(key)}, which has no effect`,
          fix: meant
            ? `Write ${code(meant)}.`
            : 'Claude Code ignores it in a plugin. Remove it, or ship the agent in `.claude/agents`.',
          at: { file, line: frontmatter.lineOf(key) },
        }
      }
    }
  },
})

function keyMeantBy(key: string, kind: PromptKind): string | undefined {
  if (kind === 'rule file') return ['globs', 'path', 'applyTo'].includes(key) ? 'paths' : undefined
  if (kind !== 'skill' && kind !== 'command') return undefined
  return nearest(key.replace(/(?<=[a-z])(?=[A-Z])|_/g, '-'), SKILL_KEYS, 2)
}
