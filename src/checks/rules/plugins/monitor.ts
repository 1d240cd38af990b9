import { isObject } from '../../../primitives/json.js'
import { code, didYouMean } from '../../../primitives/phrases.js'
import type { JsonPath } from '../../../project/json-file.js'
import { defineRule } from '../rule.js'
import { brokenPlugin } from './wording.js'

const REQUIRED_FIELDS = ['name', 'command', 'description']
const ON_SKILL = 'on-skill-invoke:'

export const brokenMonitor = defineRule({
  id: 'plugins/monitor',
  level: 'fail',
  doc: 'A monitor lacks a field, repeats a name, or waits for a skill that its plugin does not have. The CLI never starts monitors under `-p`, so only reading them shows this.',
  needs: ['plugins'],
  *check({ plugins }) {
    for (const { name, monitors, skills } of plugins) {
      for (const { document, path: at, value } of monitors)
        for (const [cause, ...steps] of mistakesIn(value, skills))
          yield brokenPlugin(name, cause, document.placeOf([...at, ...steps]))
    }
  },
})

function* mistakesIn(list: unknown, skills: string[]): Generator<[cause: string, ...steps: JsonPath]> {
  if (!Array.isArray(list)) return yield ['monitors must be a JSON array']
  const names = new Set<unknown>()
  for (const [index, entry] of list.entries()) {
    const monitor = isObject(entry) ? entry : {}
    const { name, when = 'always' } = monitor
    const label = `monitor ${typeof name === 'string' ? code(name) : index + 1}`
    const missing = REQUIRED_FIELDS.filter((field) => typeof monitor[field] !== 'string' || !monitor[field])
    if (missing.length > 0) yield [`${label} lacks ${missing.map(code).join(' and ')}`, index]
    if (name !== undefined && names.has(name)) yield [`${label} is declared twice`, index, 'name']
    names.add(name)
    if (when === 'always') continue
    const skill = typeof when === 'string' && when.startsWith(ON_SKILL) ? when.slice(ON_SKILL.length) : ''
    if (!skill)
      yield [
        `${label} has the \`when\` ${code(JSON.stringify(when))}, which must be \`always\` or \`${ON_SKILL}<skill>\``,
        index,
        'when',
      ]
    else if (!skills.includes(skill))
      yield [
        `${label} waits for the skill ${code(skill)}, which the plugin does not have.${didYouMean(skill, skills)}`,
        index,
        'when',
      ]
  }
}
