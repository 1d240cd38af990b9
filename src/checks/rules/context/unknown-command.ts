import { code, nearest } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const unknownCommand = defineRule({
  id: 'context/unknown-command',
  level: 'fail',
  doc: 'The prompt starts with a command that does not exist. The CLI would send it to the model as text, and the run would be paid for and succeed. A prompt that starts with a path is fine.',
  needs: ['promptCommand', 'offered'],
  explainedBy: ['plugins/folder-missing', 'plugins/install-failed', 'plugins/marketplace-not-added'],
  *check({ promptCommand: { name, isInIgnoredProject }, offered }) {
    const names = offered.commands.flatMap((command) => [command.name, ...command.aliases])
    if (names.includes(name)) return
    const subject = `/${name}`
    const title = `The prompt starts with ${code(subject)}, which is no command`
    if (isInIgnoredProject) {
      const cause =
        'the project has it, but `project_config` or `--setting-sources` keeps the project’s configuration out'
      yield {
        subject,
        title,
        cause,
        fix: 'Set `project_config: load` if you trust the checkout, or give its text as `prompt_file`.',
      }
      return
    }
    const meant =
      names.find((each) => each.endsWith(`:${name}`)) ?? nearest(name, names, Math.max(2, name.length / 2))
    const hint = meant ? `Did you mean ${code(`/${meant}`)}? If not, add` : 'Add'
    yield {
      subject,
      title,
      fix: `${hint} the command or load its plugin, or start the prompt with another word.`,
    }
  },
})
