import { groupBy } from '../../primitives/groups.js'
import { code, someOf } from '../../primitives/phrases.js'
import type { CliWarning } from '../facts/load.js'
import { detailOf } from './plugins/wording.js'
import { defineRule, type Rule } from './rule.js'

/** After one of these the file certainly does not load. */
const IS_LOST = /exceeds \d+ byte limit|Invalid "name"/

const FILES: Record<CliWarning['gate'], string> = {
  context: 'a skill, agent, command or other file in `.claude`',
  plugins: 'a plugin’s file',
  settings: 'a settings file',
}

/** What the CLI warns of and no other rule knows, so that a new warning needs no new rule. */
export function cliWarningRule(gate: CliWarning['gate'], supersededBy: string[]): Rule {
  return defineRule({
    id: `${gate}/cli-warning`,
    level: gate === 'settings' ? 'warn' : 'broken',
    doc: `The CLI’s debug log has a warning about ${FILES[gate]} that no other rule covers. The finding quotes it.${gate === 'settings' ? '' : ' It only warns, unless the file is too large or has a name that is not valid, and so does not load.'}`,
    needs: ['cliWarnings'],
    supersededBy: supersededBy.map((name) => `${gate}/${name}`),
    *check({ cliWarnings }) {
      const own = cliWarnings.filter((warning) => warning.gate === gate)
      for (const [file, warnings] of groupBy(own, (warning) => warning.file)) {
        const messages = warnings.map(({ message }) => message)
        const subject = file.split(/[\\/]/).slice(-2).join('/')
        yield {
          subject,
          mistakes: messages.map(detailOf),
          title: `Claude Code warns about ${code(subject)}`,
          cause: someOf(messages, 3, '\n'),
          fix: 'Correct what the message names. `claude --debug` logs the same on your machine.',
          at: { file },
          level: messages.some((message) => IS_LOST.test(message)) ? undefined : 'warn',
        }
      }
    },
  })
}

/** The rules of both `context` and `plugins` that explain a file better. */
export const PROMPT_FILE_RULES = [
  'frontmatter',
  'frontmatter-unread',
  'encoding',
  'field-dropped',
  'workflow-script',
]
