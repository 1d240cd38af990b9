// Finds the rule or hook behind a decision, where the CLI does not name it.
import type { Decider } from '../../checks/facts/rehearsal.js'
import { firesFor, parseMatcher } from '../../project/matcher.js'
import { isRuleForTool, parseRule } from '../../project/permission-rule.js'
import type { FullHookAnswer, ListedHook } from './decode.js'

/** What the CLI has loaded. */
export interface Guards {
  denyRules: string[]
  /** In the order in which they start. */
  hooks: ListedHook[]
  /** Those of the step's flags that choose the tools. */
  toolFlags: string[]
  /** The CLI's and the connected servers' tools, whether or not the model is offered them. */
  knownTools: string[]
  permissionMode?: string
  /** A PermissionRequest hook could approve a call that asks. */
  mayAnswerRequests: boolean
}

/** The CLI says "No such tool" both for a tool that a rule or flag removed and for a misspelt name. Undefined for the latter. */
export function whatRemovedTool(tool: string, refusal: string, guards: Guards): Decider | undefined {
  const exists =
    guards.knownTools.includes(tool) || /is (disabled for|not available in) this session/.test(refusal)
  if (!exists) return undefined
  const rule = guards.denyRules.find((each) => removes(each, tool))
  if (rule) return { kind: 'rule', name: rule }
  const [flag] = guards.toolFlags
  return flag ? { kind: 'flag', name: flag } : undefined
}

function removes(text: string, tool: string): boolean {
  const rule = parseRule(text)
  return rule.pattern === undefined && isRuleForTool(rule, tool)
}

/**
 * Adds each hook's command to its answer. The CLI names it only in a refusal by exit code. But hooks start in the
 * order in which they are written, so if all have answered, the order identifies them.
 */
export function withHookCommands(
  answers: FullHookAnswer[],
  tool: string,
  refusal: string | undefined,
  guards: Guards,
): FullHookAnswer[] {
  const inOrder = answers.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
  return inOrder.map((answer) => {
    const peers = inOrder.filter(({ event }) => event === answer.event)
    const matching = guards.hooks.filter(
      ({ event, matcher }) => event === answer.event && firesFor(parseMatcher(matcher), tool),
    )
    const [all = [], unconditional = []] = [matching, matching.filter(({ condition }) => !condition)].map(
      (hooks) => [...new Set(hooks.map(({ commandText }) => commandText))],
    )
    const quoted = answer.exitCode === 2 ? all.filter((command) => refusal?.includes(`[${command}]`)) : []
    const byOrder = [all, unconditional].find(({ length }) => length === peers.length)?.[
      peers.indexOf(answer)
    ]
    return { ...answer, command: byOrder ?? quoted[0] }
  })
}
