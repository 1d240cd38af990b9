// `report.json` is a stored format: later releases must read every earlier version.
// Add optional fields freely; any other change needs a new `version` and a migration in `parseReport`.
import * as z from 'zod'
import { changeSchema, comparedSchema } from './changes.js'
import { costBreakdownSchema } from './cost-breakdown.js'
import { rehearsalFields } from './rehearsal.js'
import { repairsSchema } from './repairs.js'
import { capsSchema, sessionsSchema, spendSchema } from './spend-schema.js'

const amount = z.number().nullable()
const status = z.enum(['pass', 'warn', 'fail', 'skip'])
const conclusion = z.enum(['success', 'failure'])

const turnsTaken = z
  .number()
  .optional()
  .describe(
    'The model’s answers to the main agent. `num_turns` is Claude Code’s figure, which counts each tool call.',
  )

const finding = z.object({
  rule: z.string().optional().describe('The id of the rule that found it.'),
  subject: z
    .string()
    .optional()
    .describe('The server, plugin, skill or tool that it is about, or else `step`.'),
  detail: z.string().optional().describe('Tells apart the findings of one rule, file and subject.'),
  ignored: z.boolean().optional().describe('An ignored finding changes no verdict.'),
  is_new: z
    .boolean()
    .optional()
    .describe('With a base commit: the base lacks it, or has it at a lower level.'),
  excused: z.boolean().optional().describe('It is old, and under `only_new` changes no verdict.'),
  level: z.enum(['fail', 'warn']).optional(),
  message: z.string().describe('The whole finding: its title, then its cause.'),
  title: z.string().optional(),
  fix: z.string().optional(),
  file: z.string().optional().describe('From the workspace, with forward slashes.'),
  line: z.number().optional(),
  column: z.number().optional(),
  end_line: z.number().optional(),
  end_column: z.number().optional().describe('The first column after the range.'),
  call_id: z.string().optional().describe('The tool call that it is about.'),
  streams: z.array(z.string()).optional().describe('In a replay of several streams, the ones it is about.'),
})

const gate = z.object({
  id: z.string(),
  title: z.string().optional(),
  status,
  reason: z.string().optional().describe('What was seen, or why the gate was skipped.'),
  findings: z.array(finding),
  unchecked: z
    .array(z.object({ rule: z.string(), reason: z.string() }))
    .optional()
    .describe('Rules that lacked a fact.'),
})

const model = z.object({
  name: z.string(),
  cost_usd: amount,
  input_tokens: amount,
  output_tokens: amount,
  cache_read_tokens: amount,
  cache_write_tokens: amount,
  has_unknown_price: z.boolean(),
})

const loaded = z.object({
  project_ignored: z.boolean().optional().describe('The event kept the checkout’s own configuration out.'),
  plugins: z.array(
    z.object({
      name: z.string(),
      version: z.string().optional(),
      is_found: z.boolean().optional().describe('`check` found it by itself.'),
    }),
  ),
  mcp_servers: z.array(z.object({ name: z.string(), status: z.string(), tools: amount })),
  tools: z.array(z.string()),
  skills: z.array(z.string()),
  agents: z.array(z.string()).optional(),
  commands: z.array(z.string()).optional(),
  hooks: z.array(z.string()).optional(),
  unchecked_plugins: z
    .array(z.string())
    .optional()
    .describe('Plugins that load only in a trusted checkout, and so were not checked.'),
  remote_plugins: z
    .array(z.string())
    .optional()
    .describe('Marketplace entries that were not fetched, and so not checked.'),
})

const task = z.object({
  kind: z.enum(['agent', 'monitor', 'command']),
  description: z.string(),
  depth: z.number().describe('0 if the main agent started it. A task follows its parent.'),
  tool_calls: z.number(),
  start_ms: amount,
  duration_ms: amount,
  outcome: z.enum(['completed', 'failed', 'stopped', 'unfinished']),
})

const stream = z.object({
  file: z.string(),
  conclusion,
  failed_gates: z.array(z.string()),
  total_cost_usd: amount,
  num_turns: amount,
  turns_taken: turnsTaken,
})

export const reportSchema = z
  .object({
    version: z.literal(1),
    mode: z.enum(['run', 'check', 'replay', 'spend']),
    conclusion,
    gates: z.array(gate),
    total_cost_usd: amount
      .default(null)
      .describe('This step’s spend. Like every figure here, null when unknown.'),
    cost_is_partial: z
      .boolean()
      .default(false)
      .describe('Some spend was never reported; the cost is a lower bound.'),
    estimated_cost_usd: z
      .number()
      .optional()
      .describe('The part of the cost that `hard_budget` estimated, for answers that were lost.'),
    max_cost_usd: amount.default(null),
    caps: capsSchema.optional(),
    sessions: sessionsSchema.optional(),
    spend: spendSchema.optional(),
    prompt_sent: z.boolean().default(true),
    num_turns: amount.default(null),
    turns_taken: turnsTaken,
    retries: amount.default(null),
    duration_ms: amount.default(null),
    session_id: z.string().optional(),
    claude_version: z.string().optional(),
    notes: z.array(z.string()).default([]),
    models: z.array(model).default([]),
    cost_breakdown: costBreakdownSchema.optional(),
    unused_ignores: z.array(z.string()).optional().describe('Ignore entries that matched no finding.'),
    loaded: loaded.optional(),
    context_tokens: z.number().optional().describe('What the configuration adds to every request.'),
    context_parts: z
      .array(z.object({ kind: z.string(), name: z.string(), tokens: z.number() }))
      .optional()
      .describe('Largest first.'),
    ...rehearsalFields.shape,
    repairs: repairsSchema.optional(),
    changes: z
      .array(changeSchema)
      .optional()
      .describe('Against a base commit or another version, the worst first.'),
    compared: comparedSchema.optional(),
    tasks: z.array(task).default([]),
    retry_waits: z.array(z.object({ start_ms: z.number(), duration_ms: z.number() })).default([]),
    streams: z.array(stream).default([]),
    result: z.string().optional().describe('The last answer, cut at 100,000 characters.'),
    structured_output: z.unknown().optional(),
    started_at: z.string().optional().describe('When the step began, in ISO 8601.'),
    prompt: z.string().optional().describe('With `keep_prompt`: redacted, and cut at 100,000 characters.'),
    files_changed: z
      .array(z.string())
      .optional()
      .describe('By the edit tools, from the workspace; 10,000 at most.'),
    last_failed_call: z
      .object({
        tool: z.string(),
        subject: z.string().optional(),
        output: z.string(),
        is_denied: z.boolean(),
      })
      .optional(),
    origin: z
      .object({
        step: z.string(),
        event: z.string(),
        commit: z.string(),
        workflow: z.string().optional(),
        run_id: z.number().optional(),
        pull_request: z.number().optional(),
        label: z.string().optional().describe('The input `label`.'),
      })
      .optional()
      .describe('In GitHub Actions: a hash of workflow, job, step and matrix leg, and what started the run.'),
  })
  .meta({ title: 'headless-gate report' })

export type Report = z.output<typeof reportSchema>
export type GateReport = Report['gates'][number]
export type FindingReport = GateReport['findings'][number]

export function parseReport(value: unknown): Report | undefined {
  return reportSchema.safeParse(value).data
}

export function failedGates(report: Report): string[] {
  return report.gates.filter((each) => each.status === 'fail').map((each) => each.id)
}
