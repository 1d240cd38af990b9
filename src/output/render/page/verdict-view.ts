// The top of the page: the verdict, its cause, the fix and what was asked.
import type { Report } from '../../../checks/report/report.js'
import { clip, count } from '../../../primitives/phrases.js'
import type { Story, StoryStep } from '../../../transcript/story/story.js'
import { MARK_WORDS } from '../story-words.js'
import {
  causeOf,
  caveats,
  figures,
  findingsAt,
  headline,
  idOf,
  placeOf,
  titleOf,
  type Entry,
} from '../verdict.js'
import { linkTo, stepOfFailedCall, stepOfFinding } from './links.js'
import { markup, preformatted, withCode, type Part } from './markup.js'

export const MOST_FINDINGS = 30
const NOTE_CHARACTERS = 2000
const OPEN_PROMPT_CHARACTERS = 600

export function verdictView(report: Report, story: Story): Part {
  const isRed = report.conclusion === 'failure'
  const failures = findingsAt(report, 'fail')
  return markup`
    <header class="${isRed ? 'red' : 'green'}">
      <p class="eyebrow"><span class="verdict">${isRed ? 'Failed' : 'Passed'}</span> ${whenAndWhere(report)}</p>
      <h1>${withCode(headline(report))}</h1>
      ${isRed && markup`<p class="totals">${figures(report)}</p>`}
      ${findingList(failures, story, 'fail', failures.length === 1)}
      ${isRed && lastFailedCall(report, stepOfFailedCall(report, story))}
      ${warnings(findingsAt(report, 'warn'), story, !isRed)}
      ${[...caveats(report), ...report.notes].map((note) => markup`<small>${withCode(clip(note, NOTE_CHARACTERS))}</small>`)}
      ${report.prompt !== undefined && promptView(report.prompt)}
    </header>`
}

function whenAndWhere({ mode, started_at: start, origin, claude_version: version }: Report): string {
  return [
    origin?.label && clip(origin.label, 200),
    `headless-gate ${mode}`,
    start && `${start.slice(0, 16).replace('T', ' ')} UTC`,
    origin?.commit.slice(0, 7),
    version && `Claude Code ${clip(version, 40)}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function findingList(entries: Entry[], story: Story, level: string, isHeading: boolean): Part {
  const shown = entries.slice(0, MOST_FINDINGS).map((entry) => {
    const [cause, place] = [causeOf(entry), placeOf(entry)]
    const isBlock = cause.includes('\n')
    const opening = [
      !isHeading && markup`<b>${withCode(titleOf(entry))}</b>`,
      place && withCode(`In ${place}`),
      !isBlock && cause && withCode(cause),
      stepLink(stepOfFinding(entry, story)),
    ]
    return markup`
      <div class="finding ${level}">
        <p>${opening.filter(Boolean).map((part, index) => [index > 0 && ' · ', part])}</p>
        ${isBlock && preformatted(cause)}
        ${entry.fix && markup`<p><b>Fix:</b> ${withCode(entry.fix)} <span class="rule">${idOf(entry)}</span></p>`}
      </div>`
  })
  const rest = entries.length - shown.length
  return [shown, rest > 0 && markup`<small>${rest} more are in report.json.</small>`]
}

function warnings(entries: Entry[], story: Story, isOpen: boolean): Part {
  const list = findingList(entries, story, 'warn', false)
  if (isOpen || entries.length === 0) return list
  return markup`<details class="aside"><summary>${count(entries.length, 'warning')}</summary>${list}</details>`
}

function stepLink(step: StoryStep | undefined): Part {
  return step && linkTo(step, 'Go to the step')
}

function promptView(prompt: string): Part {
  const whole = preformatted(prompt, 'boxed')
  if (prompt.length <= OPEN_PROMPT_CHARACTERS) return markup`<h2>Prompt</h2>${whole}`
  return markup`
    <h2>Prompt</h2>
    <details class="step"><summary class="row"><span class="subject">${clip(prompt, 160)}</span></summary>
      <div class="body">${preformatted(prompt)}</div>
    </details>`
}

function lastFailedCall({ last_failed_call: call }: Report, step: StoryStep | undefined): Part {
  if (!call) return undefined
  const mark = call.is_denied ? 'denied' : 'error'
  return markup`
    <h2>Last failing call</h2>
    <div class="step ${mark}">
      <div class="row whole">
        <span class="badge ${mark}">${MARK_WORDS[mark]}</span> <b>${call.tool}</b> <span class="subject">${call.subject}</span>
        <span class="figures"> ${stepLink(step)}</span>
      </div>
      <div class="body">${preformatted(call.output)}</div>
    </div>`
}
