import { setImmediate as nextTurn } from 'node:timers/promises'
import { wasStoppedEarly, type Run, type Stop } from '../../transcript/stream/run.js'
import { structuredOutputOf } from '../../transcript/stream/structured-output.js'
import type { Schema, Unfinished } from '../schema/schema.js'
import type { Policy } from './policy.js'

const CHECK_MS = 5000
/** Past the deadline or a cancel, what all checks still get together. A sound schema needs milliseconds. */
const GRACE_MS = 500

/** A run's structured output, held against the schemas. */
export interface OutputCheck {
  /** Undefined when the run gave none. */
  value: unknown
  schemaErrors: string[]
  passErrors: string[]
  unchecked?: { input: 'json_schema' | 'pass_schema'; why: Unfinished }
}

/** Undefined when no schema is given. A run whose check is cut off by the deadline or a cancel counts as stopped. */
export async function checkOutputs(
  runs: Run[],
  policy: Policy,
  halted: AbortSignal,
  deadlineAt: number,
): Promise<Map<Run, OutputCheck> | undefined> {
  if (!policy.outputSchema && !policy.passSchema) return undefined
  let endsAt = Math.max(deadlineAt, Date.now()) + GRACE_MS
  const inTime: Check = async (schema, value) => {
    // A check blocks the thread, so signals and timers get their turn between two.
    await nextTurn()
    if (halted.aborted) endsAt = Math.min(endsAt, Date.now() + GRACE_MS)
    const leftMs = Math.floor(Math.min(CHECK_MS, endsAt - Date.now()))
    return leftMs > 0 ? schema.check(value, leftMs) : 'timeout'
  }
  const checks = new Map<Run, OutputCheck>()
  for (const run of runs) {
    const check = await checkOutput(run, policy, inTime)
    checks.set(run, check)
    const isHalted = halted.aborted || Date.now() >= deadlineAt
    if (check.unchecked && isHalted && !wasStoppedEarly(run))
      run.stop = (halted.reason as Stop | undefined) ?? 'deadline'
  }
  return checks
}

type Check = (schema: Schema, value: unknown) => Promise<string[] | Unfinished>

async function checkOutput(
  run: Run,
  { outputSchema, passSchema }: Policy,
  check: Check,
): Promise<OutputCheck> {
  const value = structuredOutputOf(run, outputSchema?.isWrapped)
  const clean: OutputCheck = { value, schemaErrors: [], passErrors: [] }
  if (value === undefined) return clean
  const schemaErrors = outputSchema ? await check(outputSchema, value) : []
  if (!Array.isArray(schemaErrors))
    return { ...clean, unchecked: { input: 'json_schema', why: schemaErrors } }
  if (schemaErrors.length > 0 || !passSchema) return { ...clean, schemaErrors }
  const passErrors = await check(passSchema, value)
  return Array.isArray(passErrors)
    ? { ...clean, passErrors }
    : { ...clean, unchecked: { input: 'pass_schema', why: passErrors } }
}
