import { code } from '../../base/phrases.js'
import { defineRule } from '../rule.js'

export const notProvable = defineRule({
  id: 'permissions/not-provable',
  level: 'fail',
  doc: "The fate of a rehearsed call depends on a model's judgement, and a rehearsal asks no model. That is so behind a `prompt` or `agent` hook, and where auto mode would ask its classifier. Decide the call with a rule or a command hook.",
  needs: ['rehearsal'],
  *check({ rehearsal }) {
    for (const { text, must, fate } of rehearsal.calls) {
      if (fate !== 'up-to-model') continue
      yield {
        subject: text,
        title: `${code(text)} is not provable`,
        cause: 'a hook or the permission mode leaves it to a model, and a rehearsal asks none',
        fix: `Let a rule or a command hook decide it, or take it out of ${code(`must_${must}`)}.`,
      }
    }
  },
})
