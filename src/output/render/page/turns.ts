import { dollars, duration } from '../../../primitives/phrases.js'
import { stepsIn, turnsIn, type Branch } from '../../../transcript/story/outline.js'
import type { StoryStep, Turn } from '../../../transcript/story/story.js'
import { tokensInAndOut, type StoryCosts } from '../story-costs.js'
import { gistOf, MARK_WORDS, omission, stepFigures } from '../story-words.js'
import { anchorOf } from './links.js'
import { markup, preformatted, withVerbatimCode, type Part } from './markup.js'

const MOST_OPEN_DIFF_LINES = 16

interface TurnContext {
  costs: StoryCosts
  /** The steps that made the run red. */
  culprits: Set<StoryStep | undefined>
}

export function badge({ mark }: StoryStep): Part {
  return mark && markup`<span class="badge ${mark}">${MARK_WORDS[mark]}</span> `
}

export function turnList(branches: Branch[], context: TurnContext): Part {
  return turnsIn(branches).map((group) => {
    const { step, omittedBefore = 0 } = group[0] ?? {}
    return markup`
      ${omittedBefore > 0 && markup`<p class="omitted">${omission(omittedBefore)}</p>`}
      <div class="turn">
        <div class="margin">${step?.turn && turnLabel(step.turn, step.chapter.startedAt, context.costs)}</div>
        <div class="steps">${group.map((branch) => [stepView(branch, context), ownLink(branch.step)])}</div>
      </div>`
  })
}

function turnLabel(turn: Turn, origin: number | undefined, costs: StoryCosts): Part {
  const cost = costs.ofTurn(turn)
  const figures = [
    cost && tokensInAndOut(cost),
    turn.startedAt && origin && `at ${duration(Math.max(0, turn.startedAt - origin))}`,
  ]
  return markup`<b>Turn ${turn.number}${cost && ` · ${dollars(cost.cost_usd)}`}</b>${figures.map((figure) => figure && markup` <span>${figure}</span>`)}`
}

function ownLink(step: StoryStep): Part {
  return markup`<a href="#${anchorOf(step)}" aria-label="Link to step ${step.index + 1}">#</a>`
}

function stepView(branch: Branch, context: TurnContext): Part {
  const { step, children } = branch
  if (step.kind === 'text')
    return markup`<p class="speech" id="${anchorOf(step)}">${withVerbatimCode(step.text?.trim() ?? '')}${cutNotice(step)}</p>`
  const row = markup`
    ${badge(step)}<b>${step.title}</b> <span class="subject">${step.subject}</span>
    <span class="figures"> ${stepFigures(branch, context.costs).join(' · ')}</span>`
  const look = `step ${step.kind} ${step.mark ?? ''}`
  if (!step.input && !step.diff && !step.text && !step.isAbridged && children.length === 0)
    return markup`<div class="${look}" id="${anchorOf(step)}"><div class="row">${row}</div></div>`
  // The anchor is inside, because a browser opens each `details` around a link's target.
  return markup`
    <details class="${look}"${isOpen(branch, context) && markup` open`}>
      <summary class="row">${row}${step.mark && step.text && markup`<span class="gist">${gistOf(step)}</span>`}</summary>
      <div class="body" id="${anchorOf(step)}">${children.length > 0 ? subagentBody(branch, context) : body(step)}</div>
    </details>`
}

function isOpen(branch: Branch, { culprits }: TurnContext): boolean {
  const { step, children } = branch
  if (stepsIn([branch]).some((each) => culprits.has(each))) return true
  if (step.diff) return !step.mark && step.diff.split('\n').length <= MOST_OPEN_DIFF_LINES
  return stepsIn(children).some(({ mark }) => mark)
}

function body(step: StoryStep): Part {
  // The result of an edit that worked only says so.
  const result = step.change && !step.mark ? undefined : step.text
  return [preformatted(step.input, 'input'), diffView(step.diff), preformatted(result), cutNotice(step)]
}

function subagentBody(branch: Branch, context: TurnContext): Part {
  const { step, children } = branch
  const unseen = context.costs.unseenTurns(branch)
  const collapsed = (label: string, text: string | undefined, isOpen = false): Part =>
    text &&
    markup`<details class="aside"${isOpen && markup` open`}><summary>${label}</summary>${preformatted(text)}</details>`
  return markup`
    <div class="nested">
      ${collapsed('What it was asked', step.input)}${turnList(children, context)}
      ${unseen && markup`<small>${unseen}</small>`}
      ${collapsed(step.mark ? 'How it ended' : 'Its answer', step.text, step.text !== children.at(-1)?.step.text)}
    </div>`
}

function cutNotice({ isAbridged }: StoryStep): Part {
  return isAbridged && markup`<small>Cut to keep the page small.</small>`
}

function diffView(diff: string | undefined): Part {
  const lines = diff?.split('\n').map((line) => {
    // A browser draws a tab as it draws spaces, so the style marks it.
    const look = line[1] === '\t' && markup` class="tab"`
    if (line.startsWith('+')) return markup`<ins${look}>${line}</ins>`
    if (line.startsWith('-')) return markup`<del${look}>${line}</del>`
    return line.startsWith(' ') ? markup`<span${look}>${line}</span>` : markup`<i>${line}</i>`
  })
  return diff && markup`<pre class="diff">${lines}</pre>`
}
