import type { Finding, Level } from '../../primitives/finding.js'
import type { ComponentSet } from '../../project/component-set.js'
import type { FactName } from '../facts/facts.js'
import { defineRule, type GateId, type Rule, type With } from './rule.js'

/** A check that serves the project and plugins alike. Each gets an id and a level of its own. */
interface SharedCheck<Needs extends FactName> extends Omit<Rule<Needs>, 'id' | 'level' | 'check'> {
  name: string
  projectGate: GateId
  level: Level
  pluginLevel?: Level
  needs: readonly Needs[]
  check(components: ComponentSet, facts: With<Needs | 'repo'>): Iterable<Finding>
}

export function defineRulePair<const Needs extends FactName>({
  name,
  projectGate,
  level,
  pluginLevel = level,
  check,
  ...shared
}: SharedCheck<Needs>): Rule[] {
  const ruleFor = (gate: GateId, ownLevel: Level): Rule =>
    defineRule({
      ...shared,
      id: `${gate}/${name}`,
      level: ownLevel,
      needs: [...shared.needs, 'repo'],
      // A name without a gate means the rule of that name in this rule's gate.
      supersededBy: shared.supersededBy?.map((id) => (id.includes('/') ? id : `${gate}/${id}`)),
      *check(facts) {
        for (const components of facts.repo.componentSets)
          if ((components.plugin !== undefined) === (gate === 'plugins')) yield* check(components, facts)
      },
    })
  return [ruleFor(projectGate, level), ruleFor('plugins', pluginLevel)]
}
