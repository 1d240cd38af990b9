import { code } from '../../../primitives/phrases.js'
import { hasUnknown, maskExpressions } from '../../../project/workflows/unknown.js'
import { placeIn } from '../../../project/workflows/written.js'
import { defineStepRule } from './step-rule.js'

/** The plugin of this name in `claude-plugins-official` has no such flag. */
const PLUGIN = 'code-review@claude-code-plugins'
/** These give a repository, a number or an address, and never a flag. */
const NAMES_PULL_REQUEST = /\$\{\{[^}]*\b(repository|\w*number|\w*url)\s*\}\}/gi

export const reviewNotPosted = defineStepRule({
  id: 'workflows/review-not-posted',
  level: 'warn',
  doc: 'A step runs `/code-review` of the marketplace `claude-code-plugins` without `--comment`. The review is paid for, and posted nowhere. It stays quiet where the prompt says how to post, or where the step hands the review on by `track_progress`, `display_report` or `--json-schema`.',
  *check({ cli: { prompt, plugins, flags }, inputs }) {
    const [, subject, rest = ''] =
      /^\s*(\/code-review(?::code-review)?)(?!\S)(.*)/s.exec(prompt?.text ?? '') ?? []
    if (!prompt || !subject || !plugins.some(({ text }) => text === PLUGIN)) return
    const mayPost =
      /\b(comment|post)/i.test(rest) || hasUnknown(maskExpressions(rest.replace(NAMES_PULL_REQUEST, '')))
    const isHandedOn =
      ['track_progress', 'display_report'].some((name) => (inputs.get(name)?.text ?? 'false') !== 'false') ||
      flags.some(({ name }) => name === '--json-schema')
    if (mayPost || isHandedOn) return
    yield {
      subject,
      title: `${code(subject)} posts nothing without \`--comment\``,
      cause: 'the review is paid for, and stays in the run',
      fix: 'Add `--comment` to the prompt, and `--allowedTools mcp__github_inline_comment__create_inline_comment` to `claude_args`.',
      at: placeIn(prompt.written, subject),
    }
  },
})
