import type { Finding } from '../../base/finding.js'
import { code } from '../../base/phrases.js'
import { toolNames } from '../../facts/tool-names.js'
import { defineTwins } from '../twins.js'

export const conditionNeverHolds = defineTwins({
  name: 'condition-never-holds',
  projectGate: 'hooks',
  level: 'broken',
  doc: 'A hook’s `if` can never hold, so the hook never runs. It takes one permission rule, such as `Bash(git push *)`, and works only on events about a tool.',
  needs: ['init'],
  *check({ hooks }, { init }) {
    for (const { event, condition: subject = '', placeOf } of hooks) {
      const slip = subject.trim() && slipIn(subject.trim(), event, toolNames(init))
      if (slip)
        yield { subject, title: `The hook’s \`if\` ${code(subject)} never holds`, ...slip, at: placeOf('if') }
    }
  },
})

function slipIn(
  condition: string,
  event: string,
  tools: string[],
): Pick<Finding, 'cause' | 'fix'> | undefined {
  if (/^(Stop|SubagentStop|SessionStart|SessionEnd|UserPromptSubmit)$/.test(event))
    return { cause: `${code(event)} is not about a tool`, fix: 'Remove `if`, and test in the script.' }
  if (/^\w+(\([^()]*\))?\s*\|+\s*[A-Z]\w+(\(.*\))?$/.test(condition))
    return { cause: 'it takes one rule, not several', fix: 'Give each rule a hook of its own.' }
  const [, tool] = /^([\w*-]+)(\(.*\))?$/s.exec(condition) ?? []
  if (!tool) return { cause: 'it is no permission rule', fix: `Write it as ${code(`Bash(${condition})`)}.` }
  const meant = tools.find((name) => name !== tool && name.toLowerCase() === tool.toLowerCase())
  return meant ? { cause: 'tool names are case-sensitive', fix: `Write ${code(meant)}.` } : undefined
}
