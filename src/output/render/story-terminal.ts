import pico from 'picocolors'
import type { Report } from '../../checks/report/report.js'
import { logLine } from '../../primitives/log-text.js'
import { clip, count, dollars } from '../../primitives/phrases.js'
import { lanesOf } from '../../transcript/story/lanes.js'
import { outlineOf, turnsIn, type Branch } from '../../transcript/story/outline.js'
import type { Mark, Story, StoryStep } from '../../transcript/story/story.js'
import { StoryCosts, tokensInAndOut, whyNoBreakdown } from './story-costs.js'
import {
  chapterName,
  FILES_CHANGED_SCOPE,
  laneFigures,
  MARK_WORDS,
  omission,
  stepFigures,
} from './story-words.js'
import { terminalLines } from './terminal.js'
import { costText, headline } from './verdict.js'

/** Without `--full`, each text is cut to this many lines. */
const MOST_LINES = { result: 3, failure: 20, diff: 30, prompt: 20 }
const MOST_COLUMNS = 200
const MARK_COLOURS = { error: 'red', denied: 'yellow', retry: 'yellow', unfinished: 'yellow' } as const

export interface StoryStyle {
  hasColour: boolean
  isFull: boolean
}

/** The verdict is printed first, and again with its findings at the end, which is what a terminal shows. */
export function storyLines(report: Report, story: Story, style: StoryStyle): string[] {
  const costs = new StoryCosts(report, story)
  const printer = new Printer(style, costs)
  const { bold, dim, red, green } = printer.colours
  const outlines = outlineOf(story)
  const files = report.files_changed ?? []
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', bold(title), ...lines] : []
  const isRed = report.conclusion === 'failure'
  return [
    bold(isRed ? red(`Failed: ${logLine(headline(report))}`) : green(logLine(headline(report)))),
    ...(report.origin?.label ? [dim(logLine(report.origin.label))] : []),
    ...section('Prompt', printer.quoted(report.prompt, MOST_LINES.prompt)),
    ...outlines.flatMap((outline) => [
      ...(outlines.length > 1 ? ['', bold(`━━ ${logLine(chapterName(outline))}`)] : []),
      ...printer.turns(outline.branches, ['']),
      ...section(
        'Time',
        lanesOf(outline, (agent) => costs.ofBranch(agent)).map(
          (lane) => `${logLine(`  ${lane.name}`)}  ${dim(laneFigures(lane))}`,
        ),
      ),
    ]),
    ...section('Cost', costLines(report, story, costs)),
    ...section(
      'Files changed',
      files.length > 0 ? [...files.map((file) => logLine(`  ${file}`)), dim(`  ${FILES_CHANGED_SCOPE}`)] : [],
    ),
    ...section('Gates', terminalLines(report, style)),
  ]
}

function costLines(report: Report, story: Story, costs: StoryCosts): string[] {
  const lack = whyNoBreakdown(report, story)
  if (lack) return [`  In all: ${costText(report)}`, `  ${lack}`]
  const rows = costs.agentRows
  const line = (costUsd: number, words: string): string =>
    logLine(`  ${dollars(costUsd).padEnd(7)}  ${words}`)
  const total = rows.reduce((sum, { costUsd }) => sum + costUsd, 0)
  return [
    ...rows.map(({ name, detail, costUsd }) => line(costUsd, `${name} (${detail})`)),
    ...(rows.length > 1 ? [line(total, report.cost_is_partial ? 'Total, at least' : 'Total')] : []),
  ]
}

class Printer {
  readonly colours: ReturnType<typeof pico.createColors>
  private readonly isFull: boolean
  private readonly costs: StoryCosts

  constructor({ hasColour, isFull }: StoryStyle, costs: StoryCosts) {
    this.costs = costs
    this.colours = pico.createColors(hasColour)
    this.isFull = isFull
  }

  turns(branches: Branch[], spacing: string[] = []): string[] {
    const { bold, dim } = this.colours
    return turnsIn(branches).flatMap((group) => {
      const { step: { turn } = {}, omittedBefore = 0 } = group[0] ?? {}
      const cost = this.costs.ofTurn(turn)
      const figures = cost ? ` · ${dollars(cost.cost_usd)} · ${tokensInAndOut(cost)}` : ''
      return [
        ...(omittedBefore > 0 ? [...spacing, dim(`… ${omission(omittedBefore)}`)] : []),
        ...spacing,
        ...(turn ? [bold(`Turn ${turn.number}`) + dim(figures)] : []),
        ...group.flatMap((branch) => this.step(branch)).map((line) => `  ${line}`),
      ]
    })
  }

  quoted(text: string | undefined, most: number, paint = (line: string): string => line): string[] {
    const all = text?.trim() ? text.trimEnd().split('\n') : []
    const lines = this.isFull ? all : shortened(all, most)
    return lines.map((line) => `  ${this.colours.dim('│')} ${paint(logLine(line))}`)
  }

  private step(branch: Branch): string[] {
    const { step, children } = branch
    const { bold, dim, magenta } = this.colours
    if (step.kind === 'text') return (step.text ?? '').trim().split('\n').map(logLine)
    const words = [
      this.sign(step.mark, step.kind),
      bold(logLine(step.title ?? '')),
      step.subject && logLine(step.kind === 'note' ? `· ${step.subject}` : step.subject),
    ]
    const figures = stepFigures(branch, this.costs).join(' · ')
    const unseen = this.costs.unseenTurns(branch)
    return [
      [...words, figures && dim(`(${figures})`)].filter(Boolean).join(' '),
      ...(this.isFull ? this.quoted(step.input, Infinity, dim) : []),
      ...this.quoted(step.diff, MOST_LINES.diff, (line) => this.diffLine(line)),
      ...[...this.turns(children), ...(unseen ? [dim(unseen)] : [])].map(
        (line) => `  ${magenta('┃')} ${line}`,
      ),
      ...this.result(branch),
    ]
  }

  private result({ step: { mark, text, change }, children }: Branch): string[] {
    if (mark) return this.quoted(text, MOST_LINES.failure)
    const isRepetition = change !== undefined || text === children.at(-1)?.step.text
    return isRepetition ? [] : this.quoted(text, MOST_LINES.result, this.colours.dim)
  }

  private sign(mark: Mark | undefined, kind: StoryStep['kind']): string {
    if (!mark) return kind === 'call' ? '→' : '·'
    return this.colours[MARK_COLOURS[mark]](mark === 'retry' ? '↻' : `✗ ${MARK_WORDS[mark]}:`)
  }

  private diffLine(line: string): string {
    const { green, red, dim } = this.colours
    return (line.startsWith('+') ? green : line.startsWith('-') ? red : dim)(line)
  }
}

/** Keeps the first lines and the last. */
function shortened(lines: string[], most: number): string[] {
  // The story has cut this text already, so the number of missing lines is not known.
  const isCut = lines.some((line) => line.startsWith('[… '))
  const notice = `… ${isCut ? 'more lines' : count(lines.length - most, 'more line')} (--full)`
  const kept =
    lines.length <= most + 1
      ? lines
      : [...lines.slice(0, most - (most >> 1)), notice, ...lines.slice(-(most >> 1))]
  return kept.map((line) => clip(line, MOST_COLUMNS))
}
