import { defineRule } from '../rule.js'
import { howToApprove } from './widens.js'
import { sentenceFor, wordsFor } from './wording.js'

export const checkLoosened = defineRule({
  id: 'change/check-loosened',
  level: 'fail',
  isFinal: true,
  doc: 'Under `approvers`, a pull request loosens a step of this Action: it adds to `ignore` or `warn_only`, say. It runs its own copy of the workflow, so neither of those inputs lets this pass. One of the approvers does.',
  needs: ['comparison', 'approval'],
  *check({ comparison, approval }) {
    for (const change of approval.approvedBy ? [] : comparison.changes)
      if (change.kind === 'own step' && change.effect === 'widens')
        yield { ...sentenceFor(wordsFor(change, comparison)), at: change.at, fix: howToApprove(approval) }
  },
})
