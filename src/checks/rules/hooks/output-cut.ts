import { code, grouped } from '../../../primitives/phrases.js'
import { isCommandOf } from '../../facts/start-hooks.js'
import { defineRule } from '../rule.js'
import { nameOf } from './naming.js'

const MOST_CHARACTERS = 10_000

export const hookOutputCut = defineRule({
  id: 'hooks/output-cut',
  level: 'warn',
  doc: 'A SessionStart hook prints more than 10,000 characters for the model. The CLI then sends only the first 2,000, with the path of a file that holds the rest.',
  needs: ['startHookOutputs'],
  *check({ startHookOutputs, repo }) {
    const declared = (repo?.componentSets ?? []).flatMap(({ hooks }) => hooks)
    for (const { command, length } of startHookOutputs.filter((each) => each.length > MOST_CHARACTERS)) {
      const hook = declared.find((each) => each.event === 'SessionStart' && isCommandOf(each, command))
      yield {
        subject: hook ? nameOf(hook) : 'SessionStart',
        title: `The model gets only the start of what ${hook ? `the hook ${code(nameOf(hook))}` : 'a SessionStart hook'} prints`,
        cause: `it prints ${grouped(length)} characters, and past ${grouped(MOST_CHARACTERS)} Claude Code sends only the first 2,000`,
        fix: 'Print less, or split it over several hooks. A project can put fixed text in `CLAUDE.md`.',
        at: hook?.placeOf('command'),
      }
    }
  },
})
