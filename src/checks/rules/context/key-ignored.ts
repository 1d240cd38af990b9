import { groupBy } from '../../../primitives/groups.js'
import { code, nearest } from '../../../primitives/phrases.js'
import type { PromptFile } from '../../../project/prompt-files.js'
import { defineRulePair } from '../rule-pair.js'
import { renameKey } from './frontmatter-repairs.js'
import { isInUse, labelOf } from './prompt-kinds.js'

const SKILL_KEYS = ['allowed-tools', 'disallowed-tools', 'disable-model-invocation', 'user-invocable']
const AGENT_KEYS = ['hooks', 'permissionMode', 'maxTurns']
const NOT_FOR_PLUGIN_AGENTS = ['hooks', 'permissionMode', 'mcpServers']

export const keyIgnored = defineRulePair({
  name: 'key-ignored',
  projectGate: 'context',
  level: 'warn',
  hasRepair: true,
  doc: 'A frontmatter key that is meant to limit a skill, an agent or a rule file has no effect. It is misspelt, as `disable_model_invocation` or `max-turns`, or belongs to another tool, as `globs` in a rule file, or is `hooks`, `permissionMode` or `mcpServers` in a plugin’s agent.',
  needs: [],
  supersededBy: ['frontmatter', 'frontmatter-unread', 'encoding'],
  *check({ prompts, plugin }) {
    for (const prompt of prompts.filter(isInUse)) {
      const { kind, file, frontmatter } = prompt
      for (const [meant, keys] of groupBy(frontmatter.keys, (key) => keyMeantBy(key, prompt) ?? key)) {
        const isUnsupported = plugin && kind === 'agent' && NOT_FOR_PLUGIN_AGENTS.includes(meant)
        for (const key of !isUnsupported && frontmatter.has(meant) ? [] : keys) {
          const isSure = !isUnsupported && keys.length === 1 && onlyRestricts(meant, frontmatter.valueOf(key))
          yield {
            subject: prompt.name,
            detail: key,
            title: `${labelOf(prompt)} sets ${code(key)}, which has no effect`,
            fix: isUnsupported
              ? 'Claude Code ignores it in a plugin. Remove it, or ship the agent in `.claude/agents`.'
              : `Write ${code(meant)}.`,
            at: { file, line: frontmatter.lineOf(key) },
            repair: isSure ? renameKey(prompt, key, meant) : undefined,
          }
        }
      }
    }
  },
})

function keyMeantBy(key: string, { kind, frontmatter }: PromptFile): string | undefined {
  if (kind === 'rule file') {
    // Such a rule file is meant to load for every path, and it does.
    const isForAll = (): boolean =>
      frontmatter.valueOf('alwaysApply') === true ||
      [null, '', '**'].includes(frontmatter.valueOf(key) as null)
    return /^(globs|paths?|applyTo)$/i.test(key) && !isForAll() ? 'paths' : undefined
  }
  if (kind === 'agent') return nearest(key.replace(/[-_]/g, ''), AGENT_KEYS, 1)
  // `disallowedTools` is the one key of a skill that the CLI takes in both spellings.
  if (kind === 'output style' || key === 'disallowedTools') return undefined
  return nearest(key.replace(/(?<=[a-z])(?=[A-Z])|_/g, '-'), SKILL_KEYS, 2)
}

/** A hook can allow a call too. */
function onlyRestricts(key: string, value: unknown): boolean {
  if (key === 'permissionMode') return value === 'plan' || value === 'dontAsk'
  return key !== 'allowed-tools' && key !== 'hooks'
}
