// The CLI never starts monitors under `-p`, so only reading them can show that one is broken.
import { isObject } from '../base/json.js'
import { code, didYouMean } from '../base/phrases.js'
import type { Place } from '../base/problem.js'
import type { JsonPath, Section } from './json-file.js'
import type { DeclaredCommand } from './scripts.js'

const REQUIRED_FIELDS = ['name', 'command', 'description']
const ON_SKILL = 'on-skill-invoke:'

interface Monitors {
  commands: DeclaredCommand[]
  flaws: { cause: string; at?: Place }[]
}

export function readMonitors({ document, path, value }: Section, knownSkills: () => string[]): Monitors {
  const result: Monitors = { commands: [], flaws: [] }
  const flaw = (cause: string, ...steps: JsonPath): void => {
    result.flaws.push({ cause, at: document.placeOf([...path, ...steps]) })
  }
  if (!Array.isArray(value)) {
    flaw('monitors must be a JSON array')
    return result
  }
  const names = new Set<unknown>()
  for (const [index, entry] of value.entries()) {
    const monitor = isObject(entry) ? entry : {}
    const { name, command, when = 'always' } = monitor
    const owner = `monitor ${typeof name === 'string' ? code(name) : index + 1}`
    const missing = REQUIRED_FIELDS.filter((field) => typeof monitor[field] !== 'string' || !monitor[field])
    if (missing.length > 0) flaw(`${owner} lacks ${missing.map(code).join(' and ')}`, index)
    if (name !== undefined && names.has(name)) flaw(`${owner} is declared twice`, index, 'name')
    names.add(name)
    const trigger = when === 'always' ? undefined : flawInTrigger(when, knownSkills())
    if (trigger) flaw(`${owner} ${trigger}`, index, 'when')
    if (typeof command === 'string') {
      result.commands.push({ owner, command, place: () => document.placeOf([...path, index, 'command']) })
    }
  }
  return result
}

function flawInTrigger(when: unknown, skills: string[]): string | undefined {
  if (typeof when !== 'string' || !when.startsWith(ON_SKILL) || when === ON_SKILL) {
    return `has the \`when\` ${code(JSON.stringify(when))}, which must be \`always\` or \`${ON_SKILL}<skill>\``
  }
  const skill = when.slice(ON_SKILL.length)
  if (skills.includes(skill)) return undefined
  return `waits for the skill ${code(skill)}, which the plugin does not have.${didYouMean(skill, skills)}`
}
