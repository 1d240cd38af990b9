import type { Finding, Place } from '../../../primitives/finding.js'
import type { EditRepair } from '../../../primitives/repair.js'
import type { CheckedStep } from '../../facts/claude-steps.js'
import { defineRule, type Rule } from '../rule.js'

/** Its place starts at the repository's root, and its repair is of that file. */
export interface StepFinding extends Omit<Finding, 'repair'> {
  at: Place
  repair?: StepRepair
}

export type StepRepair = Pick<EditRepair, 'description' | 'edit'>

/** A rule that looks at one step at a time. */
export function defineStepRule(
  rule: Omit<Rule, 'needs' | 'check'> & { check(step: CheckedStep): Iterable<StepFinding> },
): Rule {
  return defineRule({
    ...rule,
    needs: ['claudeSteps'],
    *check({ claudeSteps: { root, steps } }) {
      const findings = steps.flatMap((step) => (step.pin?.isFork ? [] : [...rule.check(step)]))
      for (const { at, repair, ...finding } of findings) {
        const file = root + at.file.replaceAll('/', root.slice(-1))
        yield { ...finding, at: { ...at, file }, repair: repair && { kind: 'edit', file, ...repair } }
      }
    },
  })
}

/** Such as `claude-code-action@v1`. */
export function actionName({ pin }: CheckedStep): string {
  return `${pin?.action.replace(/^[^/]*\//, '')}@${pin?.version?.name ?? pin?.ref}`
}
