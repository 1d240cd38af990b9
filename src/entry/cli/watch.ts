// Under Claude Code's Monitor tool every line of stdout wakes a paid turn, so only news is printed.
import type { StepFacts } from '../../checks/facts/facts.js'
import { isOverBudget } from '../../checks/facts/limits.js'
import { judge } from '../../checks/judge/judge.js'
import type { VerdictOptions } from '../../checks/judge/levels.js'
import { failedGates, type Report } from '../../checks/report/report.js'
import { RULES } from '../../checks/rules/list.js'
import { gateOf, LOAD_GATES } from '../../checks/rules/rule.js'
import { followSource } from '../../inspect/sources/follow.js'
import { costText, findingsAt, headline } from '../../output/render/verdict.js'
import { logLine } from '../../primitives/log-text.js'
import { clip, count, dollars } from '../../primitives/phrases.js'
import { retriesOf, spendOf } from '../../transcript/stream/totals.js'
import { runPipeline, type Job } from '../pipeline.js'

const LINE_BYTES = 200
const FIRST_RETRY_GAP_MS = 15_000
const LOAD_RULES = RULES.filter(({ id }) => LOAD_GATES.includes(gateOf(id)))

export async function watch(job: Job, sessionId: string | undefined): Promise<Report> {
  const say = (text: string): void => {
    let line = clip(job.redactor.text(logLine(job.redactor.text(text))), LINE_BYTES)
    while (Buffer.byteLength(line) > LINE_BYTES) line = clip(line, line.length - 1)
    process.stdout.write(`${line}\n`)
  }
  const [file = ''] = job.config.inputs.stream_file
  const news = new News(job.config.verdictOptions)
  say(`Watching ${file}`)
  const report = await runPipeline({
    ...job,
    source: followSource(file, sessionId, (facts) => news.since(facts).forEach(say)),
  })

  const [failure] = findingsAt(report, 'fail')
  if (failure?.fix) job.host.print([logLine(`Fix: ${failure.fix}`)])
  say(
    failure
      ? `Failed (${failedGates(report).join(', ')}) · ${costText(report)} · ${failure.message}`
      : headline(report),
  )
  return report
}

/** Finds the lines that are worth printing, and remembers them so that none is printed twice. */
class News {
  private readonly said = new Set<string>()
  private retriesSaid = 0
  private retryGapMs = FIRST_RETRY_GAP_MS
  private quietUntil = 0
  private readonly verdictOptions: VerdictOptions

  constructor(verdictOptions: VerdictOptions) {
    this.verdictOptions = verdictOptions
  }

  since(facts: StepFacts): string[] {
    return [this.loadFailures(facts), this.retries(facts), this.budget(facts)].filter(
      (line) => line !== undefined,
    )
  }

  private isNew(key: string): boolean {
    return !this.said.has(key) && Boolean(this.said.add(key))
  }

  private loadFailures(facts: StepFacts): string | undefined {
    const failures = judge(facts, this.verdictOptions, { rules: LOAD_RULES }).gates.flatMap(({ findings }) =>
      findings.filter(({ level, isIgnored }) => level === 'fail' && !isIgnored),
    )
    const fresh = failures.filter(({ title }) => this.isNew(title))
    const [first] = fresh
    if (!first) return undefined
    if (fresh.length === 1) return `Load failure: ${first.title}${first.cause ? `: ${first.cause}` : ''}`
    return `${fresh.length} load failures: ${fresh.map(({ title }) => title).join('; ')}`
  }

  /** The first retry is printed at once, and each later line waits twice as long as the one before. */
  private retries({ runs }: StepFacts): string | undefined {
    const retries = retriesOf(runs)
    const latest = retries.at(-1)
    if (!latest || retries.length <= this.retriesSaid || Date.now() < this.quietUntil) return undefined
    this.retriesSaid = retries.length
    this.quietUntil = Date.now() + this.retryGapMs
    this.retryGapMs *= 2
    return `${count(retries.length, 'API retry', 'API retries')} so far; latest: ${latest.cause}${latest.status ? ` (${latest.status})` : ''}`
  }

  private budget({ runs, policy }: StepFacts): string | undefined {
    if (!isOverBudget(runs, policy) || !this.isNew('budget')) return undefined
    return `Over budget: ${dollars(spendOf(runs).costUsd ?? 0)} of ${dollars(policy.maxCostUsd ?? 0)}`
  }
}
