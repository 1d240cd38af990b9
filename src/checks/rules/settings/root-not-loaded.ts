import { code, count, someOf } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const rootNotLoaded = defineRule({
  id: 'settings/root-not-loaded',
  level: 'warn',
  doc: 'Claude Code starts in a package, and so loads none of the deny rules, ask rules and guarding hooks in the `.claude/settings.json` above it. It does load the root’s `CLAUDE.md`, which hides the loss. Guards that the package or the step repeats are not reported.',
  needs: ['settingsAbove'],
  *check({ settingsAbove }) {
    for (const { rules, hooks, at } of settingsAbove) {
      const lost = [rules.length > 0 && someOf(rules.map(code), 3), hooks > 0 && count(hooks, 'hook')]
      yield {
        subject: 'settings.json',
        title: 'The guards in a `.claude/settings.json` above the working directory do not load',
        cause: `Claude Code reads only the settings of the folder that it starts in, so it does not have ${lost.filter(Boolean).join(', and ')}`,
        fix: 'Start in the folder that holds those settings, or repeat the guards in the package’s own `.claude/settings.json`.',
        at,
      }
    }
  },
})
