import type { Finding } from '../../../primitives/finding.js'
import { clip, code } from '../../../primitives/phrases.js'
import type { Loss } from '../../../project/workflows/cli.js'
import { placeIn } from '../../../project/workflows/written.js'
import { defineStepRule } from './step-rule.js'

export const argumentDropped = defineStepRule({
  id: 'workflows/argument-dropped',
  level: 'fail',
  doc: 'A part of a step’s arguments never reaches Claude Code. Anthropic’s actions split `claude_args` without a shell: `$NAME` becomes empty, `#` ends all the arguments, a word that belongs to no flag is lost, most flags keep only their last value, and `--mcp-config FILE` is dropped beside an inline server. In a script, a list such as `--allowedTools` swallows a prompt that follows it.',
  *check({ cli }) {
    for (const loss of cli.losses) {
      const words = describe(loss)
      if (words)
        yield {
          subject: clip(loss.text, 60),
          detail: loss.kind,
          ...words,
          at: placeIn(loss.written, loss.text),
        }
    }
  },
})

function describe({ kind, text, flag = '' }: Loss): Pick<Finding, 'title' | 'cause' | 'fix'> | undefined {
  const title = `The action drops ${code(clip(text, 60))} from \`claude_args\``
  switch (kind) {
    case 'variable':
      return {
        title: `The action drops ${code(`$${text}`)} from \`claude_args\``,
        cause: 'no shell expands it, so it becomes empty, in double quotes too',
        fix: 'Use an expression such as `${{ env.NAME }}`, or keep the text as it is with single quotes.',
      }
    case 'comment':
      return {
        title: `The action drops ${code(text)} and all that follows it from \`claude_args\``,
        cause: 'a `#` before it starts a comment that runs to the end of the input',
        fix: 'Move the comment above `claude_args`, or put a value that holds `#` in quotes.',
      }
    case 'backslash':
      return {
        title,
        cause: `the backslash after ${code(flag)} leaves that flag without a value`,
        fix: 'Remove the backslash: a line break needs none.',
      }
    case 'stray':
      if (/^-[a-z]$/.test(text))
        return {
          title,
          cause: 'it knows only flags that start with `--`',
          fix: 'Write the flag’s long name.',
        }
      return {
        title,
        cause: flag ? `${code(flag)} takes only the first word after it` : 'it belongs to no flag',
        fix: 'Put quotes around a value that has spaces, and join a list with commas. The prompt goes in the input `prompt`.',
      }
    case 'repeated':
      return {
        title,
        cause: `${code(flag)} is given again, and only its last value is kept`,
        fix: `Give ${code(flag)} once.`,
      }
    case 'mcp-file':
      return {
        title: `The action drops the MCP config ${code(text)}`,
        cause:
          'it keeps one file, and none beside an inline server or one of its own, which `mcp__github…` tools and answers to a mention start',
        fix: 'Give these servers as inline JSON after `--mcp-config`, or put them in `.mcp.json`.',
      }
    case 'unsplittable':
      return {
        title: 'The action cannot split `claude_args`',
        cause: 'it stops at a `${` that is empty or never closed',
        fix: 'Put that text in single quotes.',
      }
    case 'prompt-as-value':
      return {
        title: `${code(flag)} takes the prompt for one of its values`,
        cause: 'it takes every word up to the next flag, so Claude Code gets no prompt',
        fix: 'Put the prompt right after `-p`.',
      }
    default:
      return undefined
  }
}
