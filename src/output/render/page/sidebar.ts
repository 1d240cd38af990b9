import type { Report } from '../../../checks/report/report.js'
import { groupBy } from '../../../primitives/groups.js'
import { clip, dollars } from '../../../primitives/phrases.js'
import type { Story, StoryStep } from '../../../transcript/story/story.js'
import { tokenCount } from '../story-costs.js'
import { FILES_CHANGED_SCOPE } from '../story-words.js'
import { anchorOf, linkTo } from './links.js'
import { markup, withCode, type Part } from './markup.js'
import { badge } from './turns.js'

const MOST_OPEN_ROWS = 8
const MOST_ROWS = 500
const MOST_EDIT_LINKS = 10
const MOST_MODELS = 20

export function sidebar(report: Report, story: Story): Part {
  const marked = story.steps
    .filter(({ mark }) => mark)
    .map(
      (step) => markup`
        <a href="#${anchorOf(step)}">${badge(step)}<b>${step.title}</b> ${clip(step.subject ?? '', 80)}</a>`,
    )
  const edits = groupBy(
    story.steps.filter(({ change, mark }) => change && !mark),
    ({ subject }) => subject,
  )
  const files = (report.files_changed ?? []).map((file) => fileRow(file, edits.get(file) ?? []))
  return markup`
    <aside>
      ${marked.length > 0 && markup`<nav>${list('Errors, denials, retries', marked)}</nav>`}
      ${files.length > 0 && [list('Files changed', files), markup`<small>${FILES_CHANGED_SCOPE}</small>`]}
      ${report.models.length > 0 && list('Cost by model', report.models.slice(0, MOST_MODELS).map(modelRow))}
      <details class="aside"><summary>Gates</summary><ul>${report.gates.map(gateRow)}</ul></details>
    </aside>`
}

/** Earlier rows are collapsed. The last ones stay open, since they usually show why a run failed. */
function list(heading: string, rows: Part[]): Part {
  const items = (some: Part[]): Part => markup`<ul>${some.map((row) => markup`<li>${row}</li>`)}</ul>`
  const earlier = rows.slice(-MOST_ROWS, -MOST_OPEN_ROWS)
  const unlisted =
    rows.length > MOST_ROWS && markup`<small>${rows.length - MOST_ROWS} more are not listed.</small>`
  return markup`
    <h2>${heading}${rows.length > 1 && markup` <span>${rows.length}</span>`}</h2>
    ${earlier.length > 0 && markup`<details class="aside"><summary>${rows.length - MOST_OPEN_ROWS} before these</summary>${unlisted}${items(earlier)}</details>`}
    ${items(rows.slice(-MOST_OPEN_ROWS))}`
}

function fileRow(file: string, [first, ...later]: StoryStep[]): Part {
  const links = later
    .slice(0, MOST_EDIT_LINKS)
    .map((step, index) => [index > 0 && ', ', linkTo(step, `edit ${index + 2}`)])
  return markup`
    <div class="file">
      ${linkTo(first, markup`<code>${clip(file, 200)}</code>`)}
      ${later.length > 0 && markup`<small>Then ${links}${later.length > MOST_EDIT_LINKS && ` and ${later.length - MOST_EDIT_LINKS} more`}</small>`}
    </div>`
}

function modelRow(model: Report['models'][number]): Part {
  const amounts = {
    in: model.input_tokens,
    out: model.output_tokens,
    'cache read': model.cache_read_tokens,
    'cache write': model.cache_write_tokens,
  }
  const tokens = Object.entries(amounts).flatMap(([name, amount]) =>
    amount ? `${tokenCount(amount)} ${name}` : [],
  )
  const cost = model.cost_usd === null ? 'cost unknown' : dollars(model.cost_usd)
  return markup`<b>${clip(model.name, 80)}</b> ${cost}<small>${tokens.join(' · ')}</small>`
}

function gateRow({ id, title, status, reason = '' }: Report['gates'][number]): Part {
  return markup`
    <li><span class="badge ${status}">${status}</span> <b>${title ?? id}</b> ${withCode(clip(reason, 300))}</li>`
}
