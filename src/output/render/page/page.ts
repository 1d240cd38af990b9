// A run as one HTML file. It has no script and refers to nothing outside itself.
import type { Report } from '../../../checks/report/report.js'
import { clip } from '../../../primitives/phrases.js'
import { outlineOf, type Outline } from '../../../transcript/story/outline.js'
import { Selection, STORY_ROOM } from '../../../transcript/story/selection.js'
import type { Story } from '../../../transcript/story/story.js'
import { StoryCosts } from '../story-costs.js'
import { chapterName } from '../story-words.js'
import { findingsAt, headline } from '../verdict.js'
import { costView } from './cost-view.js'
import { stepOfFailedCall, stepOfFinding } from './links.js'
import { Markup, markup, preformatted, type Part } from './markup.js'
import { sidebar } from './sidebar.js'
import { STYLE } from './style.js'
import { timeline } from './timeline.js'
import { turnList } from './turns.js'
import { MOST_FINDINGS, verdictView } from './verdict-view.js'

const MOST_BYTES = 9.5e6
const OUTPUT_CHARACTERS = 20_000

/** `styleHash` is the SHA-256 of `STYLE` in base64, by which the page's policy allows that style and no other. */
export function renderPage(report: Report, story: Story, styleHash: string): string {
  let html = pageOf(report, story, styleHash)
  // Escaping makes some text six times as long, so only the finished page shows whether it fits.
  for (let room = STORY_ROOM / 2; Buffer.byteLength(html) > MOST_BYTES && room > 1; room /= 2) {
    const selection = new Selection(room)
    for (const step of story.steps) selection.add(step)
    html = pageOf(report, { ...story, steps: selection.steps }, styleHash)
  }
  return html
}

function pageOf(report: Report, story: Story, styleHash: string): string {
  const policy = `default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'`
  const { structured_output: output, origin } = report
  const costs = new StoryCosts(report, story)
  return markup`
    <!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${report.conclusion === 'failure' && 'Failed: '}${headline(report).replaceAll('`', '')}${origin?.label && ` · ${clip(origin.label, 200)}`}</title>
      <style>${new Markup(STYLE)}</style>
    </head>
    <body>
      ${verdictView(report, story)}
      ${sidebar(report, story)}
      <main>
        ${costView(report, story, costs)}
        ${chapters(report, story, costs)}
        ${output !== undefined && [markup`<h2>Structured output</h2>`, preformatted(clip(JSON.stringify(output, null, 2), OUTPUT_CHARACTERS), 'boxed')]}
      </main>
      <footer>Known secrets are replaced by ***. stream.jsonl has the full text of whatever was cut here.</footer>
    </body>
    </html>`.html
}

function chapters(report: Report, story: Story, costs: StoryCosts): Part {
  const failures = findingsAt(report, 'fail').slice(0, MOST_FINDINGS)
  const culprits = new Set([
    stepOfFailedCall(report, story),
    ...failures.map((each) => stepOfFinding(each, story)),
  ])
  const outlines = outlineOf(story)
  const isPartial = story.steps.length < story.stepCount
  const view = (outline: Outline): Part => [
    timeline(outline, costs, isPartial),
    markup`<h2>Turns</h2>`,
    turnList(outline.branches, { costs, culprits }),
  ]
  if (outlines.length === 0)
    return markup`<h2>Turns</h2><small>${report.prompt_sent ? 'The stream shows none.' : 'None: no prompt was sent.'}</small>`
  if (outlines.length === 1) return outlines.map(view)
  const red = new Set(
    report.streams.filter(({ conclusion }) => conclusion === 'failure').map(({ file }) => file),
  )
  const isRed = ({ chapter }: Outline): boolean => red.has(chapter.stream ?? '')
  const sorted = [...outlines.filter(isRed), ...outlines.filter((outline) => !isRed(outline))]
  return [
    markup`<h2>Sessions <span>${outlines.length}</span></h2>`,
    sorted.map(
      (outline, position) => markup`
        <details class="step chapter"${(position === 0 || [...culprits].some((step) => step?.chapter === outline.chapter)) && markup` open`}>
          <summary class="row">${isRed(outline) && markup`<span class="badge error">failed</span> `}<b>${chapterName(outline)}</b></summary>
          <div class="nested">${view(outline)}</div>
        </details>`,
    ),
  ]
}
