import type { Finding } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import type { RehearsedCall } from '../../facts/rehearsal.js'
import { defineRule } from '../rule.js'
import { causeFrom } from './rehearsal-wording.js'

export const notProvable = defineRule({
  id: 'permissions/not-provable',
  level: 'fail',
  doc: 'A rehearsal cannot tell what a real run would do with a call in `must_deny` or `must_allow`. It calls no model, so it cannot test a call that a `prompt` or `agent` hook, or auto mode’s classifier, decides. The finding names any other cause. Decide the call with a rule or a command hook.',
  needs: ['rehearsal'],
  *check({ rehearsal }) {
    for (const call of rehearsal.calls) {
      const { text, must, outcome, at } = call
      const isUnproved =
        outcome === 'up-to-model' ||
        outcome === 'not-provable' ||
        (outcome === 'not-denied' && must === 'allow')
      if (!isUnproved) continue
      const { cause, fix } = explain(call)
      yield {
        subject: text,
        title: `${code(text)} is not provable without a real run`,
        cause,
        fix: `${fix}, or take the call out of ${code(`must_${must}`)}.`,
        at,
      }
    }
  },
})

function explain({ outcome, limit }: RehearsedCall): Pick<Finding, 'cause' | 'fix'> {
  const named = code(limit?.detail ?? '')
  switch (limit?.kind) {
    case undefined:
      return {
        cause: 'a hook or the permission mode lets a model decide it, and a rehearsal calls no model',
        fix: 'Let a rule or a command hook decide it',
      }
    case 'older-cli':
      return {
        cause: `Claude Code ${limit.detail ?? 'of this version'} cannot ${outcome === 'not-denied' ? 'show whether it would run or ask' : 'follow a hook whose answer changes between tries or with the permission mode'}`,
        fix: 'Use the default `claude_version`',
      }
    case 'hooks-off':
      return {
        cause: `${limit.detail ? named : 'a setting'} turns off hooks, and without them nothing shows whether it would run or ask`,
        fix: 'Turn hooks on',
      }
    case 'worktree':
      return {
        cause:
          '`--worktree` starts the run in another folder, whose files and settings a rehearsal does not have',
        fix: 'Rehearse in a step without `--worktree`',
      }
    case 'prompt-tool':
      return {
        cause: `it would ask, and \`--permission-prompt-tool\` leaves the answer to ${named}, which a rehearsal does not call`,
        fix: 'Allow it with `allowed_tools`',
      }
    case 'prompt-command':
      return {
        cause: `the prompt's command ${named} may bring its own \`allowed-tools\` or hooks, and a rehearsal does not send the prompt`,
        fix: 'Decide it in the settings or with `allowed_tools`',
      }
    case 'no-cd':
      return {
        cause: causeFrom('the rehearsal could not simulate a `cd`', limit.detail),
        fix: 'Rehearse on Linux or macOS, with `Bash` among the tools',
      }
    case 'no-subagent':
      return {
        cause: causeFrom('no subagent could be started', limit.detail),
        fix: 'Allow the `Agent` tool',
      }
  }
}
