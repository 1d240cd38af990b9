import { code, someOf } from '../../../primitives/phrases.js'
import type { Approval, Change } from '../../facts/change.js'
import { defineRule } from '../rule.js'
import { approverNames, ignoreLineFor, sentenceFor, wordsFor } from './wording.js'

export const widens = defineRule({
  id: 'change/widens',
  level: 'warn',
  doc: 'A pull request or another version lets Claude Code do more than before, or changes something of which we cannot show that it does not. See [what counts](changes.md#what-widens). It warns, so that a reviewer decides. With `approvers` it fails until one of them approves, and with `strict: change` until `ignore` names it.',
  needs: ['comparison'],
  *check({ comparison, approval }) {
    if (approval?.approvedBy) return
    const { sides } = comparison
    for (const change of comparison.changes) {
      if (change.effect !== 'widens' || (approval ? change.kind === 'own step' : isAcceptance(change)))
        continue
      const words = sentenceFor(wordsFor(change, comparison))
      yield sides.kind === 'versions'
        ? {
            ...words,
            title: `${words.title} under ${sides.to}`,
            at: change.at,
            fix: `Add a rule or a hook that holds under ${sides.to}, or keep Claude Code at ${sides.from}.`,
          }
        : {
            ...words,
            at: change.at,
            fix: approval
              ? howToApprove(approval)
              : `Undo it if it is not meant. If it is meant and fails the check, add this line to the step’s \`ignore\`: ${code(ignoreLineFor(words.subject))}`,
          }
    }
  },
})

/** A line that accepts a widening would otherwise need a line for itself. */
export function isAcceptance({ kind, name, action }: Change): boolean {
  return kind === 'own step' && action === 'added' && name.startsWith('ignore: change/widens ')
}

export function howToApprove({ approvers, outdated, obstacle }: Approval): string {
  return [
    obstacle && `Nothing counts as approved, since ${obstacle}.`,
    outdated.length > 0 && `The set-up has changed since ${someOf(outdated.map(code))} approved.`,
    `Ask ${approverNames(approvers)} to approve the pull request in a review, and then re-run this job. Or undo the change.`,
  ]
    .filter(Boolean)
    .join(' ')
}
