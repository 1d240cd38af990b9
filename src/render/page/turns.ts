import { duration } from '../../base/phrases.js'
import { stepsIn, turnsIn, type Branch } from '../../story/outline.js'
import type { StoryStep, Turn } from '../../story/story.js'
import { gistOf, MARK_WORDS, omission, stepFigures, tokenCount } from '../story-words.js'
import { markup, preformatted, withCode, type Part } from './markup.js'

const MOST_OPEN_DIFF_LINES = 16
const MOST_DIFF_LINES = 500

export function anchorOf({ index }: StoryStep): string {
  return `step-${index + 1}`
}

export function badge({ mark }: StoryStep): Part {
  return mark && markup`<span class="badge ${mark}">${MARK_WORDS[mark]}</span> `
}

export function turnList(branches: Branch[]): Part {
  return turnsIn(branches).map((group) => {
    const { step, omittedBefore = 0 } = group[0] ?? {}
    return markup`
      ${omittedBefore > 0 && markup`<p class="omitted">${omission(omittedBefore)}</p>`}
      <div class="turn">
        <div class="margin">${step?.turn && turnLabel(step.turn, step.chapter.startedAt)}</div>
        <div class="steps">${group.map(stepView)}</div>
      </div>`
  })
}

function turnLabel({ number, startedAt, tokens }: Turn, origin: number | undefined): Part {
  const figures = [
    startedAt && origin && `at ${duration(Math.max(0, startedAt - origin))}`,
    tokens && `${tokenCount(tokens.fresh + tokens.cached)} tokens`,
  ]
  return markup`<b>Turn ${number}</b>${figures.map((figure) => figure && markup` <span>${figure}</span>`)}`
}

function stepView(branch: Branch): Part {
  const { step, children } = branch
  if (step.kind === 'text')
    return markup`<p class="speech" id="${anchorOf(step)}">${withCode(step.text?.trim() ?? '')}${cutNotice(step)}</p>`
  const row = markup`
    ${badge(step)}<b>${step.title}</b> <span class="subject">${step.subject}</span>
    <span class="figures"> ${stepFigures(branch).join(' · ')}</span>`
  const look = `step ${step.kind} ${step.mark ?? ''}`
  if (!step.input && !step.diff && !step.text && !step.isAbridged && children.length === 0)
    return markup`<div class="${look}" id="${anchorOf(step)}"><div class="row">${row}</div></div>`
  // The anchor is inside, because a browser unfolds whatever hides a link's target.
  return markup`
    <details class="${look}"${isOpen(branch) && markup` open`}>
      <summary class="row">${row}${step.mark && step.text && markup`<span class="gist">${gistOf(step)}</span>`}</summary>
      <div class="body" id="${anchorOf(step)}">${children.length > 0 ? subagentBody(branch) : body(step)}</div>
    </details>`
}

function isOpen({ step, children }: Branch): boolean {
  if (step.diff) return !step.mark && step.diff.split('\n').length <= MOST_OPEN_DIFF_LINES
  return stepsIn(children).some(({ mark }) => mark)
}

function body(step: StoryStep): Part {
  // The result of an edit that worked only says so.
  const result = step.diff && !step.mark ? undefined : step.text
  return [preformatted(step.input, 'input'), diffView(step.diff), preformatted(result), cutNotice(step)]
}

function subagentBody({ step, children }: Branch): Part {
  const folded = (label: string, text: string | undefined): Part =>
    text && markup`<details class="aside"><summary>${label}</summary>${preformatted(text)}</details>`
  return markup`
    <div class="nested">
      ${folded('What it was asked', step.input)}${turnList(children)}${folded('What it handed back', step.text)}
    </div>`
}

function cutNotice({ isAbridged }: StoryStep): Part {
  return isAbridged && markup`<small>Cut to keep the page small.</small>`
}

function diffView(diff: string | undefined): Part {
  const all = diff?.split('\n') ?? []
  const rest = all.length > MOST_DIFF_LINES ? [`[… ${all.length - MOST_DIFF_LINES} lines cut …]`] : []
  const lines = [...all.slice(0, MOST_DIFF_LINES), ...rest].map((line) => {
    if (line.startsWith('+')) return markup`<ins>${line}</ins>`
    if (line.startsWith('-')) return markup`<del>${line}</del>`
    return line.startsWith(' ') ? markup`<span>${line}</span>` : markup`<i>${line}</i>`
  })
  return diff && markup`<pre class="diff">${lines}</pre>`
}
