import type { Finding, Level } from '../base/finding.js'
import type { FactName } from '../facts/facts.js'
import type { Owner } from '../repo/owner.js'
import { defineRule, type GateId, type Rule, type With } from './rule.js'

/** A check that serves the project and plugins alike. Each gets an id and a level of its own. */
interface Twins<Needs extends FactName> extends Omit<Rule<Needs>, 'id' | 'level' | 'check'> {
  name: string
  projectGate: GateId
  level: Level
  pluginLevel?: Level
  needs: readonly Needs[]
  check(owner: Owner, facts: With<Needs | 'repo'>): Iterable<Finding>
}

export function defineTwins<const Needs extends FactName>({
  name,
  projectGate,
  level,
  pluginLevel = level,
  check,
  ...shared
}: Twins<Needs>): Rule[] {
  const twin = (gate: GateId, ownLevel: Level): Rule =>
    defineRule({
      ...shared,
      id: `${gate}/${name}`,
      level: ownLevel,
      needs: [...shared.needs, 'repo'],
      // A rule that is named with no gate is the twin of the same gate.
      supersededBy: shared.supersededBy?.map((id) => (id.includes('/') ? id : `${gate}/${id}`)),
      *check(facts) {
        for (const owner of facts.repo.owners)
          if ((owner.plugin !== undefined) === (gate === 'plugins')) yield* check(owner, facts)
      },
    })
  return [twin(projectGate, level), twin('plugins', pluginLevel)]
}
