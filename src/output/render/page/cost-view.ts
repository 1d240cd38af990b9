import type { Report } from '../../../checks/report/report.js'
import { atLeast, dollars } from '../../../primitives/phrases.js'
import type { Story } from '../../../transcript/story/story.js'
import { MAIN_AGENT, whyNoBreakdown, type CostRow, type StoryCosts } from '../story-costs.js'
import { costText } from '../verdict.js'
import { linkTo } from './links.js'
import { markup, type Part } from './markup.js'

const MOST_OPEN_AGENTS = 12
const MOST_AGENTS = 500
const MOST_TURNS = 3

export function costView(report: Report, story: Story, costs: StoryCosts): Part {
  const lack = whyNoBreakdown(report, story)
  if (lack) return markup`<h2>Cost</h2><p>In all: ${costText(report)}</p><small>${lack}</small>`
  const { agentRows: agents, turnRows: turns } = costs
  const turnsDiffer = new Set(turns.map(({ costUsd }) => dollars(costUsd))).size > 1
  if (agents.every(({ name }) => name === MAIN_AGENT) && !turnsDiffer) return undefined
  const total = agents.reduce((sum, { costUsd }) => sum + costUsd, 0)
  const rows = (some: CostRow[]): Part => some.map((row) => costRow(row, total))
  const rest = agents.slice(MOST_OPEN_AGENTS)
  const restUsd = rest.reduce((sum, { costUsd }) => sum + costUsd, 0)
  return markup`
    <h2>Cost</h2>
    <div class="costs">
      ${rows(agents.slice(0, MOST_OPEN_AGENTS))}
      ${rest.length > 0 && markup`<details class="aside"><summary>${rest.length} more, ${dollars(restUsd)} together</summary>${rows(rest.slice(0, MOST_AGENTS))}</details>`}
      ${agents.length > 1 && markup`<p class="cost total"><b>Total</b> <b class="amount">${atLeast(total, report.cost_is_partial)}</b></p>`}
      ${turnsDiffer && [markup`<small>The most expensive turns, without those of subagents</small>`, rows(turns.slice(0, MOST_TURNS))]}
    </div>`
}

function costRow({ name, detail, costUsd, step }: CostRow, total: number): Part {
  return markup`
    <p class="cost">
      <span>${linkTo(step, name)} <span class="detail">${detail}</span></span>
      <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true"><rect width="${Math.ceil((100 * costUsd) / (total || 1))}" height="1"/></svg>
      <span class="amount">${dollars(costUsd)}</span>
    </p>`
}
