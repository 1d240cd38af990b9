// Drawn in SVG with attributes alone, since the page's policy allows no inline style.
import { clip, duration } from '../../../primitives/phrases.js'
import { lanesOf, turnStarts, type Lane, type Span } from '../../../transcript/story/lanes.js'
import type { Outline } from '../../../transcript/story/outline.js'
import type { StoryStep } from '../../../transcript/story/story.js'
import { tokenCount, type StoryCosts } from '../story-costs.js'
import { laneFigures } from '../story-words.js'
import { anchorOf } from './links.js'
import { markup, type Part } from './markup.js'

const WIDTH = 1000
const HEIGHT = 100
const NARROWEST = 3
const FEWEST_SLOTS = 12

interface Box {
  x: number
  width: number
}

export function timeline(outline: Outline, costs: StoryCosts, isPartial: boolean): Part {
  const lanes = lanesOf(outline, (agent) => costs.ofBranch(agent))
  const spans = lanes.flatMap((lane) => lane.spans)
  const start = spans.reduce(
    (first, { from }) => Math.min(first, from),
    outline.chapter.startedAt ?? Infinity,
  )
  const length = spans.reduce((last, { to }) => Math.max(last, to), start + 1) - start
  const place = ({ from, to }: Pick<Span, 'from' | 'to'>): Box =>
    boxOf((from - start) / length, (to - from) / length)
  const tokens = tokenRow(outline, lanes.length > 0 ? place : undefined)
  if (lanes.length === 0 && !tokens) return undefined
  const ticks = [0, length / 2, length].map((ms) => markup`<span>${duration(ms)}</span>`)
  return markup`
    <h2>Timeline</h2>
    <div class="timeline">
      ${lanes.map((lane) => laneRow(lane, place))}${tokens}
      <div class="axis">${lanes.length > 0 ? ticks : 'By turn, as the stream has no times.'}</div>
    </div>
    ${isPartial && markup`<small>Steps that were left out are missing here too.</small>`}`
}

function boxOf(start: number, length: number): Box {
  const width = Math.max(NARROWEST, Math.round(length * WIDTH))
  return { x: Math.min(Math.round(start * WIDTH), WIDTH - width), width }
}

function row(kind: string, name: Part, shapes: Part, figures: string): Part {
  return markup`
    <span class="name">${name}</span>
    <svg class="${kind}" viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">${shapes}</svg>
    <span class="figures">${figures}</span>`
}

/** The Tab key skips the chart, since the list below has the same steps. */
function link(step: StoryStep, hint: string, shapes: Part): Part {
  return markup`<a href="#${anchorOf(step)}" tabindex="-1"><title>${hint}</title>${shapes}</a>`
}

function bar({ x, width }: Box, share: number, look = ''): Part {
  const height = Math.ceil(share * HEIGHT)
  return markup`<rect class="${look}" x="${x}" y="${HEIGHT - height}" width="${width}" height="${height}"/>`
}

/** Keeps one shape for each position, or a long run would draw thousands on top of each other. */
function visible<T extends { box: Box; step: StoryStep }>(shapes: T[]): T[] {
  const place = ({ box, step }: T): string => `${Math.floor(box.x / NARROWEST)} ${box.width} ${step.mark}`
  return [...new Map(shapes.map((shape) => [place(shape), shape])).values()]
}

function laneRow(lane: Lane, place: (span: Span) => Box): Part {
  const { kind, name, spans } = lane
  const shapes = visible(spans.map((span) => ({ ...span, box: place(span) }))).map(
    ({ step, box, from, to }) => {
      const what = kind === 'model' ? `Turn ${step.turn?.number}` : clip(step.subject ?? name, 80)
      return link(step, `${what} · ${duration(to - from)}`, bar(box, 1, kind === 'model' ? '' : step.mark))
    },
  )
  return row(kind, name, shapes, laneFigures(lane))
}

function tokenRow({ branches }: Outline, place?: (span: Pick<Span, 'from' | 'to'>) => Box): Part {
  const turns = turnStarts(branches.map(({ step }) => step))
  const slots = Math.max(FEWEST_SLOTS, turns.length)
  const columns = turns.flatMap(([{ number, tokens, startedAt: from, endedAt: to }, step], position) => {
    const box = place ? from && to && place({ from, to }) : boxOf(position / slots, 0.8 / slots)
    return tokens && box
      ? [{ step, box, number, cached: tokens.cached, all: tokens.fresh + tokens.cached }]
      : []
  })
  const peak = columns.reduce((most, { all }) => Math.max(most, all), 0)
  if (peak === 0) return undefined
  const shapes = visible(columns).map(({ step, box, number, cached, all }) =>
    link(step, `Turn ${number} · ${tokenCount(all)} tokens in, ${tokenCount(cached)} of them cached`, [
      bar(box, all / peak),
      bar(box, cached / peak, 'cached'),
    ]),
  )
  return row(
    'tokens',
    markup`Context size <small>pale: from cache</small>`,
    shapes,
    `up to ${tokenCount(peak)} tokens`,
  )
}
