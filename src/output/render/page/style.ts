export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fbfaf8; --card: #fff; --well: #f5f4f0; --line: #e3e0d9; --ink: #22211e; --soft: #67645c;
  --red: #b3261e; --red-wash: #fcecea; --green: #1b6e3c; --green-wash: #e6f4ea;
  --amber: #805400; --amber-wash: #fcf2d9; --blue: #3b63c4; --pale-blue: #b7c8f0; --teal: #3d938c; --violet: #8563c9;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #161719; --card: #1e1f22; --well: #25272a; --line: #35373c; --ink: #e6e5e1; --soft: #a2a19c;
    --red: #ff948a; --red-wash: #3d2220; --green: #7fd39a; --green-wash: #1b3224;
    --amber: #ebc062; --amber-wash: #382e16; --blue: #86a8f7; --pale-blue: #3b4d78; --teal: #58b3ab; --violet: #ad92e8;
  }
}
* { box-sizing: border-box }
body {
  display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 0 3rem;
  max-width: 78rem; margin: 0 auto; padding: 2.5rem 2rem; overflow-wrap: anywhere;
  font: 15px/1.55 system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif; color: var(--ink); background: var(--page);
}
h1 { margin: .7rem 0 .2rem; font-size: 1.75rem; line-height: 1.25; letter-spacing: -.015em }
h2 { margin: 2rem 0 .6rem; font-size: .75rem; letter-spacing: .07em; text-transform: uppercase; color: var(--soft) }
h2 span { margin-left: .3em; font-weight: 400 }
p { margin: 0 }
b { font-weight: 600 }
small, footer { display: block; font-size: .8rem; color: var(--soft) }
footer { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--line) }
code { font: .88em var(--mono) }
h1 code, p code { padding: .1em .3em; border-radius: 4px; background: var(--well) }
pre { margin: 0; padding: .6rem .8rem; font: .8rem/1.55 var(--mono); white-space: pre-wrap; tab-size: 4 }
a { color: var(--blue); text-underline-offset: .15em }
summary { cursor: pointer }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 1px }
[id] { scroll-margin-top: 7rem }
.step:has(> :target), .step:target, .speech:target { box-shadow: 0 0 0 2px var(--blue) }

.eyebrow { font-size: .8rem; color: var(--soft) }
.verdict { margin-right: .5rem; padding: .2rem .65rem; border-radius: 1rem; font-weight: 600; color: var(--page); background: var(--green) }
.red .verdict { background: var(--red) }
.rule { margin-left: .3rem; font: .72rem var(--mono); color: var(--soft) }
header > .aside, header > small { margin-top: .8rem }
.totals { color: var(--soft) }
.finding { display: grid; gap: .2rem; margin-top: 1rem; padding-left: .9rem; border-left: 3px solid var(--red) }
.finding p:empty { display: none }
.finding.warn { border-color: var(--amber); font-size: .875rem }
.finding pre, .boxed { border: 1px solid var(--line); border-radius: 8px; background: var(--card) }

.badge { flex: none; padding: .05rem .45rem; border-radius: 1rem; font-size: .72rem; font-weight: 600; white-space: nowrap; color: var(--soft); background: var(--well) }
.badge.error, .badge.fail { color: var(--red); background: var(--red-wash) }
.badge.denied, .badge.retry, .badge.unfinished, .badge.warn { color: var(--amber); background: var(--amber-wash) }
.badge.pass { color: var(--green); background: var(--green-wash) }

aside { font-size: .85rem }
aside ul { margin: 0; padding: 0; list-style: none }
aside li { padding: .2rem 0 }
nav a { display: block; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; text-decoration: none; color: inherit }
nav a:hover { color: var(--blue) }
aside > .aside:last-child { margin-top: 1.5rem }
.aside > summary { padding: .2rem 0; font-size: .8rem; color: var(--soft) }
.aside > pre { border-radius: 6px; background: var(--well) }

.costs { padding: .5rem 1rem; border: 1px solid var(--line); border-radius: 8px; font-size: .85rem; background: var(--card) }
.costs > small { margin-top: .7rem }
.cost { display: grid; grid-template-columns: minmax(0, 1fr) 30% 4rem; align-items: center; gap: 1rem; padding: .15rem 0 }
.cost svg { width: 100%; height: .5rem; border-radius: 2px; background: var(--well); fill: var(--violet) }
.cost .detail { font-size: .75rem; color: var(--soft) }
.cost.total { grid-template-columns: 1fr auto; margin-top: .2rem; border-top: 1px solid var(--line) }
.amount { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap }

.timeline {
  display: grid; grid-template-columns: fit-content(16rem) minmax(0, 1fr) auto; align-items: center; gap: .35rem 1rem;
  padding: .9rem 1rem .6rem; border: 1px solid var(--line); border-radius: 8px; font-size: .8rem; background: var(--card);
}
.timeline .name { line-height: 1.25 }
.timeline small { font-size: .72rem; white-space: normal }
.timeline svg { width: 100%; height: .8rem; border-radius: 2px; background: var(--well); fill: var(--teal) }
.timeline .model { fill: var(--blue) }
.timeline .agent { fill: var(--violet) }
.timeline .tokens { height: 3rem; margin-top: .4rem; border-bottom: 1px solid var(--line); border-radius: 0; background: none; fill: var(--blue) }
rect.cached { fill: var(--pale-blue) }
rect.error { fill: var(--red) }
rect.retry, rect.denied, rect.unfinished { fill: #d9a021 }
svg a:hover { opacity: .7 }
.axis { grid-column: 2; display: flex; justify-content: space-between; font-size: .72rem; color: var(--soft) }
.figures { flex: none; margin-left: auto; font-size: .75rem; font-variant-numeric: tabular-nums; white-space: nowrap; color: var(--soft) }

.turn { display: grid; grid-template-columns: 7.5rem minmax(0, 1fr); margin-bottom: 1rem }
.margin { padding-top: .45rem; font-size: .72rem; line-height: 1.35; color: var(--soft) }
.margin span { display: block }
.steps { display: grid; grid-template-columns: minmax(0, 1fr) 1.5rem; align-content: start; align-items: start; gap: .4rem 0 }
.steps > a { padding: .35rem 0; font-size: .8rem; text-align: center; text-decoration: none; color: var(--soft) }
.steps > a:is(:hover, :focus) { color: var(--blue) }
.speech .block { display: inline-block; width: 100%; padding: .5rem .8rem; tab-size: 4 }
.row .figures { max-width: 100%; white-space: normal }
.speech { padding: .2rem 0; border-radius: 4px; white-space: pre-wrap }
.omitted { margin-bottom: 1rem; padding: .5rem; border: 1px dashed var(--soft); border-radius: 8px; font-size: .8rem; text-align: center; color: var(--soft) }
.step { border: 1px solid var(--line); border-radius: 8px; background: var(--card) }
.step.error { border-color: color-mix(in srgb, var(--red) 45%, var(--line)) }
.step.note, .step.thinking { border-style: dashed; background: none }
.step.chapter { margin-bottom: .5rem; background: none }
.row { position: relative; display: flex; flex-wrap: wrap; align-items: baseline; gap: .1rem .55rem; padding: .4rem .8rem .4rem 1.7rem; border-radius: 7px; font-size: .85rem }
.row.whole { padding-left: .8rem }
summary.row:hover { background: var(--well) }
summary.row::-webkit-details-marker { display: none }
summary.row::before { content: ""; position: absolute; top: .85rem; left: .7rem; width: .35rem; height: .35rem; border: solid var(--soft); border-width: 0 1.5px 1.5px 0; rotate: -45deg }
[open] > summary.row::before { rotate: 45deg }
.subject { flex: 1 1 5rem; min-width: 0; font: .8rem var(--mono) }
.note > .row .subject { flex-basis: 10rem; font: inherit; color: var(--soft) }
.gist { flex: 0 0 100%; font-size: .8rem; color: var(--soft) }
details:not([open]) > .row .subject, .gist { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
[open] > .row .gist { display: none }
.body > *, .chapter > .nested { border-top: 1px solid var(--line) }
.body > small { padding: .4rem .8rem }
.input { color: var(--soft) }
.nested { padding: .5rem .8rem }
.nested .turn { grid-template-columns: 7.2rem minmax(0, 1fr); margin: .5rem 0 }
.body > .nested { border-radius: 0 0 7px 7px; background: var(--page); box-shadow: inset 3px 0 var(--violet) }
.nested > h2:first-child { margin-top: .5rem }
.diff { padding: .4rem 0 }
.diff > * { display: block; padding: 0 .8rem; font-style: normal; text-decoration: none }
.diff .tab::before { content: "→" / ""; position: absolute; margin-left: 1.5ch; opacity: .55 }
.diff i { color: var(--soft) }
ins { color: var(--green); background: var(--green-wash) }
del { color: var(--red); background: var(--red-wash) }

@media (min-width: 62rem) {
  body { grid-template-columns: minmax(0, 1fr) 17rem }
  header, main, footer { grid-column: 1 }
  aside { grid-area: 1 / 2 / 3; align-self: start; position: sticky; top: 1rem; max-height: calc(100vh - 2rem); padding: 0 4px; overflow-y: auto }
  aside > :is(h2, .aside):first-child, aside nav h2 { margin-top: .2rem }
}
@media (max-width: 40rem) {
  body { padding: 1.5rem 1rem }
  h1 { font-size: 1.35rem }
  .turn, .nested .turn { grid-template-columns: minmax(0, 1fr) }
  .margin { padding: 0 0 .2rem }
  .margin span { display: inline; margin-left: .5rem }
  .nested { padding-inline: .6rem .4rem }
  .timeline { grid-template-columns: minmax(0, 1fr) auto; grid-auto-flow: dense; gap: .15rem .5rem; padding-inline: .6rem }
  .timeline svg, .axis { grid-column: 1 / -1; margin-bottom: .35rem }
  .subject { flex-basis: auto }
  details:not([open]) > .row .subject { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; white-space: normal }
  .costs { padding-inline: .6rem }
  .cost { grid-template-columns: minmax(0, 1fr) 18% 3.2rem; gap: .5rem }
  nav a { padding: .2rem 0 }
}
`
