import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const passedOver = defineRule({
  id: 'plugins/passed-over',
  level: 'fail',
  doc: 'Inside a folder of plugins, the CLI skips one that has no manifest. Add `.claude-plugin/plugin.json`, or name the plugins one by one, as the glob `plugins/*` does.',
  needs: ['plugins'],
  *check({ plugins }) {
    for (const { root: subject, origin, state, manifest } of plugins) {
      if (origin !== 'in-folder' || state !== 'absent' || manifest) continue
      const fix = `In a folder of plugins, each needs a manifest. Add ${code(`${subject}/.claude-plugin/plugin.json`)}, or list the plugins one by one.`
      yield { subject, title: `Plugin ${code(subject)} was skipped, since it has no manifest`, fix }
    }
  },
})
