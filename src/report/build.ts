import path from 'node:path'
import { groupBy } from '../base/groups.js'
import { clip } from '../base/phrases.js'
import type { Evidence } from '../gates/evidence.js'
import type { Finding } from '../gates/gate.js'
import { failsFor, type Verdict } from '../judge.js'
import type { Redactor } from '../redact/redactor.js'
import type { Run } from '../stream/run.js'
import { structuredOutputOf } from '../stream/structured-output.js'
import { durationOf, retriesOf, spendOf, turnsOf } from '../stream/totals.js'
import type { FindingReport, Report } from './report.js'

const RESULT_CHARACTERS = 100_000
const CAUSE_CHARACTERS = 2000

export interface Setting {
  workspace: string
  redactor: Redactor
  notes: string[]
  origin?: Report['origin']
  /** A live step's own time. */
  elapsedMs?: number
}

/** Every text is redacted here, and only then cut: half a secret would be missed. */
export function buildReport(evidence: Evidence, verdict: Verdict, setting: Setting): Report {
  const { policy, runs, problems } = evidence
  const { redactor } = setting
  const isLive = policy.mode !== 'replay'
  const last = runs.at(-1)
  const only = runs.length === 1 ? last : undefined
  const spend = spendOf(runs)
  const isUnstarted = isLive && runs.length === 0
  const showsRetries = isUnstarted || runs.some((run) => isLive || run.init || run.retries.length > 0)
  const answer = last?.results.findLast((result) => result.answer)?.answer

  return {
    version: 1,
    mode: policy.mode,
    conclusion: verdict.conclusion,
    gates: verdict.gates.map(({ id, title, status, note, findings }) => ({
      id,
      title,
      status,
      reason: redactor.text(note),
      findings: findings.map((finding) => reportFinding(finding, evidence, setting)),
    })),
    total_cost_usd: isUnstarted ? 0 : (spend.costUsd ?? null),
    cost_is_partial: spend.isPartial || (!isLive && problems.length > 0),
    max_cost_usd: policy.maxCostUsd ?? null,
    prompt_sent: !isUnstarted && (runs.length === 0 || runs.some((run) => run.wasPromptSent !== false)),
    num_turns: isUnstarted ? 0 : (turnsOf(runs) ?? null),
    retries: showsRetries ? retriesOf(runs).length : null,
    duration_ms: setting.elapsedMs ?? durationOf(runs) ?? null,
    session_id: last?.sessionId && clip(redactor.text(last.sessionId), 200),
    claude_version: redactor.value(only?.init?.cliVersion),
    notes: setting.notes,
    models: Object.entries(spend.models).map(([name, usage]) => ({
      name: redactor.text(name),
      cost_usd: usage.costUsd ?? null,
      input_tokens: usage.input ?? null,
      output_tokens: usage.output ?? null,
      cache_read_tokens: usage.cacheRead ?? null,
      cache_write_tokens: usage.cacheWrite ?? null,
      has_unknown_price: usage.hasUnknownPrice ?? false,
    })),
    loaded: only && reportLoaded(only, evidence, redactor),
    tasks: only ? reportTasks(only, redactor) : [],
    retry_waits: (only?.retries ?? []).flatMap(({ at, waitMs }) =>
      at && waitMs && only?.startedAt ? [{ start_ms: at - only.startedAt, duration_ms: waitMs }] : [],
    ),
    streams: reportStreams(runs, verdict, redactor),
    result: answer && cutResult(redactor.text(answer)),
    structured_output: redactor.value(structuredOutputOf(last, policy.outputSchema?.isWrapped)),
    origin: setting.origin,
  }
}

function cutResult(text: string): string {
  return text.length > RESULT_CHARACTERS
    ? `${clip(text, RESULT_CHARACTERS)}\n[cut: the whole result is in stream.jsonl]`
    : text
}

function reportFinding(
  { level, at, runs, ...words }: Finding,
  evidence: Evidence,
  { workspace, redactor }: Setting,
): FindingReport {
  const inside = path.join(workspace, path.sep)
  const clean = (text: string, length: number): string => {
    const redacted = redactor.text(text)
    return clip(inside.length > 1 ? redacted.replaceAll(inside, '') : redacted, length)
  }
  const title = clean(words.title, 200)
  const file = at && annotationPath(workspace, at.file)
  const hasSeveralStreams = evidence.runs.at(0)?.stream !== evidence.runs.at(-1)?.stream
  return {
    level,
    title,
    message: words.cause ? `${title}: ${clean(words.cause, CAUSE_CHARACTERS)}` : title,
    fix: clean(words.fix, 1000),
    file: file && redactor.text(file),
    line: file ? at.line : undefined,
    streams:
      hasSeveralStreams && runs
        ? [...new Set(runs.map((run) => redactor.text(run.stream ?? '')))]
        : undefined,
  }
}

/** GitHub places an annotation by a path from the workspace, with forward slashes on every system. */
export function annotationPath(workspace: string, file: string, paths: typeof path.posix = path): string {
  const relative = paths.relative(workspace, file)
  const isOutside = relative.split(paths.sep)[0] === '..' || paths.isAbsolute(relative)
  return (isOutside ? file : relative).replaceAll(paths.sep, '/')
}

function reportLoaded({ init }: Run, { load }: Evidence, redactor: Redactor): Report['loaded'] {
  if (!init) return undefined
  const servers = (load?.servers ?? init.servers ?? []).filter(({ status }) => status !== 'disabled')
  const names = (list: string[] = []): string[] => list.map((name) => redactor.text(name))
  return {
    plugins: (init.plugins ?? []).map(({ name, version }) => ({
      name: redactor.text(name),
      version: redactor.value(version),
    })),
    mcp_servers: servers.map((server) => ({
      name: redactor.text(server.name),
      status: redactor.text(server.status),
      tools: load?.servers.find(({ name }) => name === server.name)?.toolCount ?? null,
    })),
    // The tool exists only because a schema was given.
    tools: names(init.tools).filter((tool) => tool !== 'StructuredOutput'),
    skills: names(init.skills),
  }
}

function reportTasks(run: Run, redactor: Redactor): Report['tasks'] {
  const children = groupBy(
    [...run.tasks.values()].filter((task) => task.isListed),
    (task) => task.parent,
  )
  const rows: Report['tasks'] = []
  const pending = (children.get(undefined) ?? []).map((task) => ({ task, depth: 0 })).reverse()
  for (let next; (next = pending.pop());) {
    const { task, depth } = next
    const end = task.endedAt ?? (task.outcome ? undefined : run.lastEventAt)
    rows.push({
      kind: task.kind,
      description: clip(redactor.text(task.description), 200),
      depth,
      tool_calls: task.toolCalls,
      start_ms: task.startedAt && run.startedAt ? task.startedAt - run.startedAt : null,
      duration_ms: task.startedAt && end ? Math.max(0, end - task.startedAt) : null,
      outcome: task.outcome ?? 'unfinished',
    })
    for (const child of (children.get(task) ?? []).toReversed())
      pending.push({ task: child, depth: depth + 1 })
  }
  return rows
}

function reportStreams(runs: Run[], verdict: Verdict, redactor: Redactor): Report['streams'] {
  const byStream = groupBy(
    runs.filter((run) => run.stream),
    (run) => run.stream ?? '',
  )
  return [...byStream].map(([file, own]) => {
    const failed = verdict.gates.filter((gate) => own.some((run) => failsFor(gate, run))).map(({ id }) => id)
    return {
      file: redactor.text(file),
      conclusion: failed.length > 0 ? 'failure' : 'success',
      failed_gates: failed,
      total_cost_usd: spendOf(own).costUsd ?? null,
      num_turns: turnsOf(own) ?? null,
    }
  })
}
