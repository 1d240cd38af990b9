import { defineRule } from '../rule.js'

export const stopHookOverridden = defineRule({
  id: 'hooks/stop-never-satisfied',
  level: 'warn',
  doc: 'A Stop hook kept blocking, at a paid turn each time, until the CLI overrode it and reported success. What the hook asks for was never met. With `strict`, that fails the step.',
  needs: ['run'],
  *check({ run }) {
    if (!run.wasHeldByStopHook) return
    yield {
      subject: 'Stop',
      title: 'A Stop hook held the run until Claude Code gave up',
      cause: 'the run ended as a success, though the hook still blocked it',
      fix: 'Fix what the hook complains of, or have it exit with 0 when `stop_hook_active` is true.',
    }
  },
})
