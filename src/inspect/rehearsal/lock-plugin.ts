// The lock that shows the CLI's whole decision. Only a CLI that loads hook modules has it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import * as z from 'zod'
import { parseOrUndefined } from '../../primitives/json.js'
import { maybe, maybeFlag, maybeText } from '../../primitives/lenient.js'
import { ID_PREFIX, NOT_RUN } from './lock-hook.js'
import { PROMPT } from './scripted-model.js'

export const LOCK_PLUGIN = 'headless-gate-lock'

/**
 * A plugin that lets the CLI decide as it always does, and refuses the last step, in which the
 * tool would run. It writes down what it saw of each call. A hook that throws is skipped, hence each `catch`.
 */
const moduleSource = (traceFolder: string, promptForHooks?: string): string => `
const NOT_RUN = ${JSON.stringify(NOT_RUN)}
const ID = ${JSON.stringify(ID_PREFIX)}
const PROMPT_FOR_HOOKS = ${JSON.stringify(promptForHooks)}

export function register(on) {
  const traces = new Map()
  // Where plugins or the classifier take part, calls come one at a time, so an event without our id belongs to the last call.
  let last = {}
  const denier = (next, isDenial) => next.trace.findLast((link) => link.returned && isDenial(link.returned))?.plugin

  on('tool.run', ($, e, next) => {
    if (e.tool_use_id?.startsWith(ID.own)) return next(e)
    const trace = traces.get(e.tool_use_id)
    if (trace) trace.wouldRun = true
    else last.stoppedAnother = true
    return { deny: NOT_RUN }
  }).catch(() => ({ deny: NOT_RUN }))

  on('tool.call', async ($, e, next) => {
    const { tool, tool_use_id, ...input } = e
    if (![ID.ask, ID.overruled, ID.silent].some((prefix) => tool_use_id?.startsWith(prefix))) return next(e)
    const id = tool_use_id
    const trace = (last = {})
    traces.set(id, trace)
    const result = await next(e)
    if (result.deny !== undefined) trace.deniedBy = denier(next, ({ deny }) => deny !== undefined)
    if (!trace.verdict || id.startsWith(ID.ask))
      trace.withoutHooks = await $.tool.check({ tool, input }).catch(() => undefined)
    // A rule against reading a file also stops changes to it.
    if (!trace.verdict && input.file_path)
      trace.ofReading = await $.tool.check({ tool: 'Read', input: { file_path: input.file_path } }).catch(() => undefined)
    await $.fs.write(${JSON.stringify(traceFolder + path.sep)} + id, JSON.stringify(trace))
    return result
  })

  on('tool.check', async ($, e, next) => {
    const verdict = await next(e)
    const id = e.tool_use_id
    const trace = traces.get(id)
    if (!trace) return verdict
    trace.verdict = verdict
    if (verdict.decision === 'deny') trace.deniedBy = denier(next, ({ decision }) => decision === 'deny')
    // The harmless call has to get as far as the lock, whatever the guards think of it.
    if (id.startsWith(ID.overruled)) return { decision: 'allow' }
    // Another plugin has overruled the lock hook.
    return id.startsWith(ID.ask) && verdict.decision === 'allow' ? { decision: 'deny', reason: NOT_RUN } : verdict
  }).catch(() => ({ decision: 'deny', reason: NOT_RUN }))

  on('tool.judge', () => {
    last.needsClassifier = true
    return { decision: 'deny', reason: NOT_RUN }
  })

  // A grant would be written into the checkout, and widen the later calls.
  on('classic.PermissionRequest', async ($, e, next) => {
    const answer = await next(e)
    return answer.decision ? { ...answer, decision: { ...answer.decision, updatedPermissions: undefined } } : answer
  }).catch(() => ({}))

  // Where these hooks run, it is for what they write. Their answer is dropped, since a refusal would end the rehearsal.
  on('classic.UserPromptSubmit', async ($, e, next) => {
    if (e.prompt && e.prompt !== ${JSON.stringify(PROMPT)}) return next(e)
    if (e.prompt && PROMPT_FOR_HOOKS) await next({ ...e, prompt: PROMPT_FOR_HOOKS })
    return {}
  })

  // These hooks decide no call, and would act on work that is not real.
  on('classic.PermissionDenied', () => ({}))
  on('classic.PostToolUse', () => ({}))
  on('classic.PostToolUseFailure', () => ({}))
  on('classic.PostToolBatch', () => ({}))
  on('classic.Stop', () => ({}))
  on('classic.SubagentStop', () => ({}))
  on('classic.SessionEnd', () => ({}))
}
`

const verdict = maybe(z.object({ decision: z.string(), reason: maybeText, rule: maybeText }))
const trace = z.object({
  /** By the rules, the mode and the plugins alone. Asked only where `verdict` is absent or may be the lock hook's. */
  withoutHooks: verdict,
  /** After the PreToolUse hooks too. Absent if the call was turned down earlier. */
  verdict,
  ofReading: verdict,
  /** A plugin, or `engine` for the CLI. */
  deniedBy: maybeText,
  needsClassifier: maybeFlag,
  wouldRun: maybeFlag,
  /** A plugin made a call of its own meanwhile, which the lock stopped as well. */
  stoppedAnother: maybeFlag,
})
export type Trace = z.output<typeof trace>

export class LockPlugin {
  readonly folder: string
  private readonly traceFolder: string

  /** Without `promptForHooks`, UserPromptSubmit hooks are skipped. */
  constructor(parent: string, promptForHooks?: string) {
    this.folder = path.join(parent, LOCK_PLUGIN)
    this.traceFolder = path.join(parent, 'traces')
    const files = {
      '.claude-plugin/plugin.json': JSON.stringify({ name: LOCK_PLUGIN }),
      'hooks/hooks.json': JSON.stringify({ modules: ['./register.js'] }),
      'hooks/register.js': moduleSource(this.traceFolder, promptForHooks),
    }
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(this.folder, name)
      mkdirSync(path.dirname(file), { recursive: true })
      writeFileSync(file, text)
    }
  }

  traceOf(id: string): Trace | undefined {
    const file = path.join(this.traceFolder, id)
    return existsSync(file) ? maybe(trace).parse(parseOrUndefined(readFileSync(file, 'utf8'))) : undefined
  }
}
