import path from 'node:path'
import { groupBy } from '../../primitives/groups.js'
import { relativePath } from '../../primitives/paths.js'
import { clip } from '../../primitives/phrases.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import type { Story } from '../../transcript/story/story.js'
import type { Run } from '../../transcript/stream/run.js'
import { answerOf, structuredOutputOf } from '../../transcript/stream/structured-output.js'
import { durationOf, retriesOf, spendOf, turnsOf } from '../../transcript/stream/totals.js'
import { hasUnreadStream, type StepFacts } from '../facts/facts.js'
import { tokensOf } from '../facts/load.js'
import { ignoreText } from '../judge/ignores.js'
import { failsFor, type Verdict } from '../judge/judge.js'
import type { JudgedFinding } from '../judge/levels.js'
import { reportChanges } from './changes.js'
import { costBreakdownOf } from './cost-breakdown.js'
import { loadedReport } from './loaded.js'
import { reportRehearsal } from './rehearsal.js'
import type { FindingReport, Report } from './report.js'

const RESULT_CHARACTERS = 100_000
const CAUSE_CHARACTERS = 2000

export interface Setting {
  mode: Report['mode']
  workspace: string
  redactor: Redactor
  notes: string[]
  origin?: Report['origin']
  repairs?: Report['repairs']
  /** A live step's own time. */
  elapsedMs?: number
  story?: Pick<Story, 'turnCounts' | 'forkedSkills'>
}

/** Every text is redacted here, and only then cut: half a secret would be missed. */
export function buildReport(facts: StepFacts, verdict: Verdict, setting: Setting): Report {
  const { policy, runs, contextParts } = facts
  const { redactor, mode, workspace, story } = setting
  const isLive = mode !== 'replay'
  const last = runs.at(-1)
  const only = runs.length === 1 ? last : undefined
  const spend = spendOf(runs)
  const isUnstarted = isLive && runs.length === 0
  const showsRetries = isUnstarted || runs.some((run) => isLive || run.init || run.retries.length > 0)
  const answer = answerOf(last)

  return {
    version: 1,
    mode,
    conclusion: verdict.conclusion,
    gates: verdict.gates.map(({ id, title, status, note, findings, unchecked }) => ({
      id,
      title,
      status,
      reason: redactor.text(note),
      findings: findings.map((finding) => reportFinding(finding, facts, setting)),
      unchecked: unchecked.length > 0 ? unchecked : undefined,
    })),
    total_cost_usd: isUnstarted ? 0 : (spend.costUsd ?? null),
    cost_is_partial: spend.isPartial || hasUnreadStream(facts) || (!isLive && runs.length === 0),
    max_cost_usd: policy.maxCostUsd ?? null,
    prompt_sent: !isUnstarted && (runs.length === 0 || runs.some((run) => run.wasPromptSent !== false)),
    num_turns: isUnstarted ? 0 : (turnsOf(runs) ?? null),
    turns_taken: story?.turnCounts.totalOf(runs),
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
    cost_breakdown: only && costBreakdownOf(only, redactor, story?.forkedSkills),
    unused_ignores: verdict.unusedIgnores.map((ignore) => redactor.text(ignoreText(ignore))),
    loaded: only && redactor.value(loadedReport(only, facts)),
    context_tokens: contextParts && tokensOf(contextParts),
    context_parts: contextParts?.map(({ kind, name, tokens }) => ({
      kind,
      name: redactor.text(kind === 'memory file' ? relativePath(workspace, name) : name),
      tokens,
    })),
    ...reportRehearsal(facts, setting),
    ...reportChanges(facts, verdict, setting),
    tasks: only ? reportTasks(only, redactor) : [],
    retry_waits: (only?.retries ?? []).flatMap(({ at, waitMs }) =>
      at && waitMs && only?.startedAt ? [{ start_ms: at - only.startedAt, duration_ms: waitMs }] : [],
    ),
    streams: reportStreams(runs, verdict, setting),
    result: answer && cutResult(redactor.text(answer)),
    structured_output: redactor.value(structuredOutputOf(last, policy.outputSchema?.isWrapped)),
    origin: setting.origin,
    repairs: setting.repairs,
  }
}

function cutResult(text: string): string {
  return text.length > RESULT_CHARACTERS
    ? `${clip(text, RESULT_CHARACTERS)}\n[cut: the whole result is in stream.jsonl]`
    : text
}

function reportFinding(
  { rule, level, isIgnored, isNew, isExcused, subject, at, runs, ...words }: JudgedFinding,
  facts: StepFacts,
  { workspace, redactor }: Setting,
): FindingReport {
  const inside = path.join(workspace, path.sep)
  const clean = (text: string, length: number): string => {
    const redacted = redactor.text(text)
    return clip(inside.length > 1 ? redacted.replaceAll(inside, '') : redacted, length)
  }
  const title = clean(words.title, 200)
  const file = at && relativePath(workspace, at.file)
  const hasSeveralStreams = facts.runs.at(0)?.stream !== facts.runs.at(-1)?.stream
  return {
    rule: rule.id,
    subject: subject && clean(subject, 200),
    detail: words.detail && clean(words.detail, 200),
    ignored: isIgnored,
    is_new: isNew,
    excused: isExcused || undefined,
    level,
    title,
    message: words.cause ? `${title}: ${clean(words.cause, CAUSE_CHARACTERS)}` : title,
    fix: clean(words.fix, 1000),
    file: file && redactor.text(file),
    ...(file && { line: at.line, column: at.column, end_line: at.endLine, end_column: at.endColumn }),
    call_id: words.callId && clean(words.callId, 200),
    streams:
      hasSeveralStreams && runs.length > 0
        ? [...new Set(runs.map((run) => redactor.text(run.stream ?? '')))]
        : undefined,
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

function reportStreams(runs: Run[], verdict: Verdict, { redactor, story }: Setting): Report['streams'] {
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
      turns_taken: story?.turnCounts.totalOf(own),
    }
  })
}
