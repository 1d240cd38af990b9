// Merges the policy file into the step's inputs. A pull request can edit the file, so the step's inputs take precedence.
import { POLICY_KEYS, type PolicyEntry, type PolicyKey } from '../checks/facts/policy.js'
import { RULE_IDS } from '../checks/rules/list.js'
import { gateOf } from '../checks/rules/rule.js'
import { code } from '../primitives/phrases.js'
import { INPUTS, type Input } from './inputs.js'
import { POLICY_FILE } from './policy-file.js'
import type { Inputs } from './read-inputs.js'

/** The rule that enforces each of these inputs. `must_*` are missing, since the file cannot soften their gate anyway. */
const DEMANDS = {
  required_plugins: 'plugins/required',
  required_mcp_servers: 'mcp/required-server',
  required_tools: 'mcp/required-tool',
  max_context_tokens: 'context/too-large',
} as const

export function applyPolicy(step: Inputs, entries: PolicyEntry[]): { inputs: Inputs; notes: string[] } {
  const strict = entries.flatMap(({ key, value }) => (key === 'strict' ? value : []))
  const applied = entries.map((entry) => ({ ...entry, values: valuesLeftOf(entry, step, strict) }))
  const merged = POLICY_KEYS.map((key) => {
    const values = applied.flatMap((entry) => (entry.key === key ? entry.values : []))
    return [key, values.length > 0 ? merge(key, step[key], values) : step[key]]
  })
  const overruled = applied.filter(({ values }) => values.length === 0)
  return {
    inputs: { ...step, ...Object.fromEntries(merged) },
    notes: overruled.map(
      ({ key, value, at }) =>
        `${code(`${key}: ${value}`)} on line ${at.line} of ${code(POLICY_FILE)} does not apply: an input of the step overrides it.`,
    ),
  }
}

/** The values of an entry that the step does not override. A gate in `warn_only` is expanded to its rules first. */
function valuesLeftOf({ key, value }: PolicyEntry, step: Inputs, strictInFile: string[]): string[] {
  const unless = (isOverruled: boolean): string[] => (isOverruled ? [] : [value])
  switch (key) {
    case 'warn_only':
      return RULE_IDS.filter(
        (id) => id === value || (gateOf(id) === value && !strictInFile.includes(id)),
      ).filter((id) => !insistsOn(step, id))
    case 'ignore':
      return unless(insistsOn(step, value.split(' ', 1).join()))
    case 'strict':
      return unless(step.warn_only.includes(value))
    case 'optional_mcp_servers':
      return unless(['mcp/server-down', 'mcp/server-absent'].some((id) => isStrict(step, id)))
    case 'rehearse_guards':
    case 'trust_workspace':
    case 'max_context_tokens':
      return unless(step[key] !== undefined && String(step[key]) !== value)
    default:
      return [value]
  }
}

function insistsOn(step: Inputs, rule: string): boolean {
  const isGiven = (input: keyof typeof DEMANDS): boolean => [step[input] ?? []].flat().length > 0
  const inputs = Object.keys(DEMANDS) as (keyof typeof DEMANDS)[]
  return isStrict(step, rule) || inputs.some((input) => DEMANDS[input] === rule && isGiven(input))
}

function isStrict({ strict, warn_only: warnOnly }: Inputs, rule: string): boolean {
  return strict.includes(rule) || (strict.includes(gateOf(rule)) && !warnOnly.includes(rule))
}

/** The step's lines come first, so that a message about one of them has the right number. */
function merge(key: PolicyKey, own: Inputs[PolicyKey], values: string[]): unknown {
  const { type }: Input = INPUTS[key]
  if (Array.isArray(own)) return [...new Set([...own, ...values])]
  return type.isList ? [own ?? '', ...values].join('\n') : type.parser.parse(values[0])
}
