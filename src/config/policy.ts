// The part of the configuration that the rules read.
import type { Policy } from '../checks/facts/policy.js'
import { SetupError } from '../primitives/errors.js'
import type { ClaudeArgs } from './claude-args.js'
import { readDocument, requireSyntax } from './documents.js'
import type { Attempt } from './launch.js'
import type { Inputs } from './read-inputs.js'
import { readRequiredCalls } from './required-calls.js'
import { money, whatItIs } from './values.js'

export async function readPolicy(
  inputs: Inputs,
  args: ClaudeArgs,
  directory: string,
  attempt: Attempt,
): Promise<Policy> {
  return {
    requiredPlugins: inputs.required_plugins,
    requiredServers: inputs.required_mcp_servers,
    requiredTools: inputs.required_tools,
    requiredCalls: attempt(() => readRequiredCalls(inputs.must_call)) ?? [],
    optionalServers: inputs.optional_mcp_servers,
    maxCostUsd: attempt(() => lowestBudget(inputs, args)),
    maxRetries: inputs.max_retries,
    timeoutMinutes: inputs.timeout_minutes,
    maxContextTokens: inputs.max_context_tokens,
    ...(await readSchemas(inputs, args, directory, attempt)),
  }
}

function lowestBudget(inputs: Inputs, args: ClaudeArgs): number | undefined {
  const budgets = args.taken['--max-budget-usd'].map((typed) => {
    const parsed = money.parser.safeParse(typed)
    if (parsed.success) return parsed.data
    throw new SetupError('input', {
      title: '`--max-budget-usd` in `claude_args` is not valid',
      cause: whatItIs(typed),
      fix: `Give ${parsed.error.issues[0]?.message}`,
    })
  })
  if (inputs.max_cost_usd !== undefined) budgets.push(inputs.max_cost_usd)
  return budgets.length > 0 ? Math.min(...budgets) : undefined
}

async function readSchemas(
  inputs: Inputs,
  args: ClaudeArgs,
  directory: string,
  attempt: Attempt,
): Promise<Pick<Policy, 'outputSchema' | 'passSchema'>> {
  const given = [...(inputs.json_schema ? [inputs.json_schema] : []), ...args.taken['--json-schema']]
  const { pass_schema: pass } = inputs
  if (given.length === 0 && !pass) return {}
  const { compileOutputSchema, compilePassSchema } = await import('../checks/schema/compile.js')
  const read = (input: string, typed: string): ReturnType<typeof readDocument> =>
    requireSyntax(input, readDocument(input, typed, directory))

  const outputSchema = attempt(() => {
    const name = inputs.json_schema ? 'json_schema' : '--json-schema'
    const documents = given.map((typed) => read(name, typed))
    if (new Set(documents.map((document) => JSON.stringify(document.value))).size > 1) {
      throw new SetupError('input', {
        title: 'Two different output schemas are given',
        fix: 'Keep one: `json_schema`, or `--json-schema` in `claude_args`.',
      })
    }
    if (!documents[0] && inputs.mode === 'run') {
      throw new SetupError('input', {
        title: 'Input `pass_schema` needs `json_schema`',
        fix: 'Add `json_schema`, which tells the model what to return.',
      })
    }
    return documents[0] && compileOutputSchema(name, documents[0])
  })
  return {
    outputSchema,
    passSchema: pass ? attempt(() => compilePassSchema(read('pass_schema', pass))) : undefined,
  }
}
