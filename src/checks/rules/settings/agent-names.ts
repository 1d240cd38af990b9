// What stands in the brackets of an `Agent(…)` rule. The CLI compares it with an agent's name letter for letter.
import picomatch from 'picomatch'
import type { ComponentSet } from '../../../project/component-set.js'
import { agentsOf } from '../../../project/prompt-files.js'

const NAMES = /^[\w\s,|:*.-]{1,500}$/
/** `Agent(model:opus)` matches a parameter of the call, and no name. */
const PARAMETER = /^(subagent_type|description|prompt|model|isolation|name|run_in_background)\s*:/

/** The loaded agents that `target` resembles without matching them. A name like none of them may be in someone's `~/.claude`. */
export function agentsMeantBy(target: string, loaded: string[], componentSets: ComponentSet[]): string[] {
  if (target === '*' || loaded.includes(target) || !NAMES.test(target) || PARAMETER.test(target)) return []
  const patterns = target.split(/[,|]/).flatMap((each) => each.trim().replace(/:\*$/, '*') || [])
  const matches = picomatch(patterns, { nocase: true })
  const fileNames = new Map(
    componentSets.flatMap(agentsOf).map(([name, { steps }]) => [name, steps.at(-1)?.replace(/\.md$/, '')]),
  )
  return loaded.filter((name) =>
    [name, name.split(':').at(-1), fileNames.get(name)].some((spelling) => spelling && matches(spelling)),
  )
}
