import pico from 'picocolors'
import { clip, count } from '../base/phrases.js'
import type { Report } from '../report/report.js'
import { lanesOf } from '../story/lanes.js'
import { outlineOf, turnsIn, type Branch } from '../story/outline.js'
import type { Mark, StoryStep, Story } from '../story/story.js'
import { logLine } from './log-text.js'
import { chapterName, laneFigures, MARK_WORDS, omission, stepFigures, tokenCount } from './story-words.js'
import { terminalLines } from './terminal.js'
import { headline } from './verdict.js'

/** What the page folds is cut to this many lines, unless all was asked for. */
const FOLDED_LINES = { result: 3, failure: 20, diff: 30, prompt: 20 }
const FOLDED_WIDTH = 200
const MARK_COLOURS = { error: 'red', denied: 'yellow', retry: 'yellow', unfinished: 'yellow' } as const

export interface StoryStyle {
  hasColour: boolean
  isFull: boolean
}

/** The verdict opens the story and, with its findings, closes it, since a terminal shows the end. */
export function storyLines(report: Report, story: Story, style: StoryStyle): string[] {
  const printer = new Printer(style)
  const { bold, dim, red, green } = printer.colours
  const outlines = outlineOf(story)
  const files = report.files_changed ?? []
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', bold(title), ...lines] : []
  const isRed = report.conclusion === 'failure'
  return [
    bold(isRed ? red(`Failed: ${logLine(headline(report))}`) : green(logLine(headline(report)))),
    ...section('Prompt', printer.quoted(report.prompt, FOLDED_LINES.prompt)),
    ...outlines.flatMap((outline) => [
      ...(outlines.length > 1 ? ['', bold(`━━ ${logLine(chapterName(outline))}`)] : []),
      ...printer.turns(outline.branches, ['']),
      ...section(
        'Time',
        lanesOf(outline).map((lane) => `${logLine(`  ${lane.name}`)}  ${dim(laneFigures(lane))}`),
      ),
    ]),
    ...section(
      'Files changed',
      files.map((file) => logLine(`  ${file}`)),
    ),
    ...section('Gates', terminalLines(report, style)),
  ]
}

class Printer {
  readonly colours: ReturnType<typeof pico.createColors>
  private readonly isFull: boolean

  constructor({ hasColour, isFull }: StoryStyle) {
    this.colours = pico.createColors(hasColour)
    this.isFull = isFull
  }

  turns(branches: Branch[], spacing: string[] = []): string[] {
    const { bold, dim } = this.colours
    return turnsIn(branches).flatMap((group) => {
      const { step: { turn } = {}, omittedBefore = 0 } = group[0] ?? {}
      const tokens = turn?.tokens ? ` · ${tokenCount(turn.tokens.fresh + turn.tokens.cached)} tokens` : ''
      return [
        ...(omittedBefore > 0 ? [...spacing, dim(`… ${omission(omittedBefore)}`)] : []),
        ...spacing,
        ...(turn ? [bold(`Turn ${turn.number}`) + dim(tokens)] : []),
        ...group.flatMap((branch) => this.step(branch)).map((line) => `  ${line}`),
      ]
    })
  }

  quoted(text: string | undefined, most: number, paint = (line: string): string => line): string[] {
    const all = text?.trim() ? text.trimEnd().split('\n') : []
    const lines = this.isFull ? all : folded(all, most)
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
    const figures = stepFigures(branch).join(' · ')
    return [
      [...words, figures && dim(`(${figures})`)].filter(Boolean).join(' '),
      ...(this.isFull ? this.quoted(step.input, Infinity, dim) : []),
      ...this.quoted(step.diff, FOLDED_LINES.diff, (line) => this.diffLine(line)),
      ...this.turns(children).map((line) => `  ${magenta('┃')} ${line}`),
      ...this.result(branch),
    ]
  }

  private result({ step: { mark, text, diff }, children }: Branch): string[] {
    if (mark) return this.quoted(text, FOLDED_LINES.failure)
    const isRepetition = diff !== undefined || (children.length > 0 && !this.isFull)
    return isRepetition ? [] : this.quoted(text, FOLDED_LINES.result, this.colours.dim)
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
function folded(lines: string[], most: number): string[] {
  const notice = `… ${count(lines.length - most, 'more line')} (--full)`
  const kept =
    lines.length <= most + 1
      ? lines
      : [...lines.slice(0, most - (most >> 1)), notice, ...lines.slice(-(most >> 1))]
  return kept.map((line) => clip(line, FOLDED_WIDTH))
}
