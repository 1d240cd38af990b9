import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as _,b as le}from"./chunk-FQ6PR67B.js";import{h as w,i as te,j as re,l as ne,m as oe,n as A,p as ae,r as se,s as T}from"./chunk-6YCX26ER.js";import"./chunk-PINP6WQP.js";import{a as ie}from"./chunk-6ZKI2OZG.js";import"./chunk-J3QWGF6X.js";import{g as q,i as Q}from"./chunk-64DA47ED.js";import"./chunk-LTOS5WV4.js";import"./chunk-SGSZY7RD.js";import"./chunk-O6MJEDFZ.js";import{$a as X,Wa as K,Za as Y,_a as M,ab as Z,bb as ee,h as V,k as $,m as S,ma as G,o as p,wa as k}from"./chunk-77IMNVIS.js";import{createHash as yt}from"node:crypto";var ze=8;function me({steps:e}){let t=e.map((n,o)=>{let a=n.index-(e[o-1]?.index??-1)-1;return{step:n,children:[],omittedBefore:a}});return[...k(t,({step:n})=>n.chapter)].map(([n,o],a)=>({number:a+1,chapter:n,branches:We(o)}))}function We(e){let t={list:[],level:0},r=new Map;for(let n of e){let{parentId:o,callId:a}=n.step,l=r.get(o)??t;l.list.push(n),a&&r.set(a,l.level<ze?{list:n.children,level:l.level+1}:l)}return t.list}function h(e){return e.flatMap(({step:t,children:r})=>[t,...h(r)])}function de(e){let t=[];for(let r of e){let n=t.at(-1);n&&n[0]?.step.turn===r.step.turn&&!r.omittedBefore?n.push(r):t.push([r])}return t}var ce=160,j={error:"failed",denied:"denied",retry:"retry",unfinished:"no result"};function De({startedAt:e,endedAt:t}){return e===void 0||t===void 0?void 0:Math.max(0,t-e)}function b(e){return e<1e3?`${e}`:e<999500?`${Number((e/1e3).toPrecision(3))}k`:`${Number((e/1e6).toPrecision(3))}M`}function pe({step:e,children:t}){let r=h(t).filter(({kind:o})=>o==="call").length,n=e.kind==="call"?De(e)??0:0;return[e.diff&&!e.mark&&He(e.diff),r>0&&S(r,"call"),n>=100&&$(n)].filter(o=>!!o)}function fe({busyMs:e,tokens:t}){return(e<100?"<0.1 s":$(e))+(t?` \xB7 ${b(t)} tokens`:"")}function He(e){let t=n=>e.match(n)?.length??0,r=t(/^-/gm);return`+${t(/^\+/gm)}${r>0?` \u2212${r}`:""}`}function ue({text:e=""}){let t=e.slice(0,4*ce).trim();return p(t.replace(/\s*\n\s*/g," \xB7 "),ce)}function ge(e){return`${S(e,"step")} left out here; the stream has them all`}function he({number:e,chapter:{stream:t}}){return t===void 0?`Session ${e}`:`Session ${e}, in ${p(t,200)}`}var x=class{html;constructor(t){this.html=t}},Ue={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function s(e,...t){return new x(e.reduce((r,n,o)=>r+n.replace(/\n\s*/g,"")+be(t[o]),""))}function be(e){return e instanceof x?e.html:Array.isArray(e)?e.reduce((t,r)=>t+be(r),""):e===!1||e===null||e===void 0?"":String(e).replace(/[&<>"]/g,t=>Ue[t]??"")}function u(e){return e.split(/(?<!`)`([^`\n]+)`(?!`)/).map((t,r)=>r%2===1?s`<code>${t}</code>`:t)}function g(e,t=""){return e?.trim()&&s`<pre class="${t}">${e.trimEnd()}</pre>`}var Je=16,C=500;function y({index:e}){return`step-${e+1}`}function F({mark:e}){return e&&s`<span class="badge ${e}">${j[e]}</span> `}function I(e){return de(e).map(t=>{let{step:r,omittedBefore:n=0}=t[0]??{};return s`
      ${n>0&&s`<p class="omitted">${ge(n)}</p>`}
      <div class="turn">
        <div class="margin">${r?.turn&&Ve(r.turn,r.chapter.startedAt)}</div>
        <div class="steps">${t.map(Ge)}</div>
      </div>`})}function Ve({number:e,startedAt:t,tokens:r},n){let o=[t&&n&&`at ${$(Math.max(0,t-n))}`,r&&`${b(r.fresh+r.cached)} tokens`];return s`<b>Turn ${e}</b>${o.map(a=>a&&s` <span>${a}</span>`)}`}function Ge(e){let{step:t,children:r}=e;if(t.kind==="text")return s`<p class="speech" id="${y(t)}">${u(t.text?.trim()??"")}${$e(t)}</p>`;let n=s`
    ${F(t)}<b>${t.title}</b> <span class="subject">${t.subject}</span>
    <span class="figures"> ${pe(e).join(" \xB7 ")}</span>`,o=`step ${t.kind} ${t.mark??""}`;return!t.input&&!t.diff&&!t.text&&!t.isAbridged&&r.length===0?s`<div class="${o}" id="${y(t)}"><div class="row">${n}</div></div>`:s`
    <details class="${o}"${Ke(e)&&s` open`}>
      <summary class="row">${n}${t.mark&&t.text&&s`<span class="gist">${ue(t)}</span>`}</summary>
      <div class="body" id="${y(t)}">${r.length>0?qe(e):Ye(t)}</div>
    </details>`}function Ke({step:e,children:t}){return e.diff?!e.mark&&e.diff.split(`
`).length<=Je:h(t).some(({mark:r})=>r)}function Ye(e){let t=e.diff&&!e.mark?void 0:e.text;return[g(e.input,"input"),Qe(e.diff),g(t),$e(e)]}function qe({step:e,children:t}){let r=(n,o)=>o&&s`<details class="aside"><summary>${n}</summary>${g(o)}</details>`;return s`
    <div class="nested">
      ${r("What it was asked",e.input)}${I(t)}${r("What it handed back",e.text)}
    </div>`}function $e({isAbridged:e}){return e&&s`<small>Cut to keep the page small.</small>`}function Qe(e){let t=e?.split(`
`)??[],r=t.length>C?[`[\u2026 ${t.length-C} lines cut \u2026]`]:[],n=[...t.slice(0,C),...r].map(o=>o.startsWith("+")?s`<ins>${o}</ins>`:o.startsWith("-")?s`<del>${o}</del>`:o.startsWith(" ")?s`<span>${o}</span>`:s`<i>${o}</i>`);return e&&s`<pre class="diff">${n}</pre>`}var N=8,z=500,Xe=20;function ye(e,t){let r=t.steps.filter(({mark:o})=>o).map(o=>s`
        <a href="#${y(o)}">${F(o)}<b>${o.title}</b> ${p(o.subject??"",80)}</a>`),n=(e.files_changed??[]).map(o=>s`<code>${p(o,200)}</code>`);return s`
    <aside>
      ${r.length>0&&s`<nav>${W("Errors, denials, retries",r)}</nav>`}
      ${n.length>0&&W("Files changed",n)}
      ${e.models.length>0&&W("Tokens and cost",e.models.slice(0,Xe).map(Ze))}
      <details class="aside"><summary>Gates</summary><ul>${e.gates.map(et)}</ul></details>
    </aside>`}function W(e,t){let r=a=>s`<ul>${a.map(l=>s`<li>${l}</li>`)}</ul>`,n=t.slice(-z,-N),o=t.length>z&&s`<small>${t.length-z} more are not listed.</small>`;return s`
    <h2>${e}${t.length>1&&s` <span>${t.length}</span>`}</h2>
    ${n.length>0&&s`<details class="aside"><summary>${t.length-N} before these</summary>${o}${r(n)}</details>`}
    ${r(t.slice(-N))}`}function Ze(e){let t={in:e.input_tokens,out:e.output_tokens,"cache read":e.cache_read_tokens,"cache write":e.cache_write_tokens},r=Object.entries(t).flatMap(([o,a])=>a?`${b(a)} ${o}`:[]),n=e.cost_usd===null?"cost unknown":V(e.cost_usd);return s`<b>${p(e.name,80)}</b> ${n}<small>${r.join(" \xB7 ")}</small>`}function et({id:e,title:t,status:r,reason:n=""}){return s`
    <li><span class="badge ${r}">${r}</span> <b>${t??e}</b> ${u(p(n,300))}</li>`}var B=`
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
aside a { display: block; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; text-decoration: none; color: inherit }
aside a:hover { color: var(--blue) }
aside > .aside:last-child { margin-top: 1.5rem }
.aside > summary { padding: .2rem 0; font-size: .8rem; color: var(--soft) }
.aside > pre { border-radius: 6px; background: var(--well) }

.timeline {
  display: grid; grid-template-columns: fit-content(10rem) minmax(0, 1fr) auto; align-items: center; gap: .35rem 1rem;
  padding: .9rem 1rem .6rem; border: 1px solid var(--line); border-radius: 8px; font-size: .8rem; background: var(--card);
}
.timeline .name { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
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

.turn { display: grid; grid-template-columns: 6rem minmax(0, 1fr); margin-bottom: 1rem }
.margin { padding-top: .45rem; font-size: .72rem; line-height: 1.35; color: var(--soft) }
.margin span { display: block }
.steps { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: .4rem }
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
.nested .turn { grid-template-columns: 5.2rem minmax(0, 1fr); margin: .5rem 0 }
.body > .nested { border-radius: 0 0 7px 7px; background: var(--page); box-shadow: inset 3px 0 var(--violet) }
.nested > h2:first-child { margin-top: .5rem }
.diff { padding: .4rem 0 }
.diff > * { display: block; padding: 0 .8rem; font-style: normal; text-decoration: none }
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
  .timeline { grid-template-columns: fit-content(5.5rem) minmax(0, 1fr) min-content; column-gap: .5rem; padding-inline: .6rem }
  .timeline .figures { width: 3.4rem; white-space: normal; text-align: right; line-height: 1.2 }
  aside a { padding: .2rem 0 }
}
`;var ve=6;function E(e){return[...k(e,({turn:t})=>t)].flatMap(([t,[r]])=>t&&r?[[t,r]]:[])}function xe({chapter:e,branches:t}){let r=t.map(({step:i})=>i),n=i=>D(i,i.startedAt,i.mark==="unfinished"?e.endedAt:i.endedAt),o=E(r).flatMap(([i,c])=>D(c,i.startedAt,i.endedAt)),a=t.filter(({step:i,children:c})=>i.kind==="call"&&c.length===0),l=[...k(a,({step:i})=>i.title??"")].map(([i,c])=>R("tool",i,c.flatMap(({step:f})=>n(f)))),d=t.filter(({children:i})=>i.length>0).map(i=>tt(i,n)),m=h(t).filter(({mark:i})=>i==="retry");return[{...R("model","Model",o),tokens:Se(r)},...we(l,"Other tools"),...we(d,"Other subagents"),R("wait","Retry waits",m.flatMap(n))].filter(({spans:i})=>i.length>0)}function tt(e,t){let{step:r,children:n}=e,o=h([e]).map(l=>t(l)[0]?.to??l.startedAt??0),a=D(r,r.startedAt,o.reduce((l,d)=>Math.max(l,d)));return{...R("agent",r.subject??"Subagent",a),tokens:Se(h(n))}}function D(e,t,r){return t&&r?[{step:e,from:Math.min(t,r),to:r}]:[]}function Se(e){let t=E(e).flatMap(([{tokens:r}])=>r?
r.fresh+r.cached:[]);return t.length>0?t.reduce((r,n)=>r+n):void 0}function R(e,t,r){let n=r.toSorted((l,d)=>l.from-d.from),[o,a]=[0,0];for(let{from:l,to:d}of n)o+=Math.max(0,d-Math.max(l,a)),a=Math.max(a,d);return{kind:e,name:t,spans:n,busyMs:o}}function we(e,t){let r=e.toSorted((a,l)=>l.busyMs-a.busyMs),n=r.slice(ve-1);if(!n[0]||n.length===1)return r;let o=R(n[0].kind,t,n.flatMap(({spans:a})=>a));return[...r.slice(0,ve-1),o]}var L=1e3,H=100,ke=3,rt=12;function Re(e,t){let r=xe(e),n=r.flatMap(i=>i.spans),o=n.reduce((i,{from:c})=>Math.min(i,c),e.chapter.startedAt??1/0),a=n.reduce((i,{to:c})=>Math.max(i,c),o+1)-o,l=({from:i,to:c})=>Oe((i-o)/a,(c-i)/a),d=ot(e,r.length>0?l:void 0);if(r.length===0&&!d)return;let m=[0,a/2,a].map(i=>s`<span>${$(i)}</span>`);return s`
    <h2>Timeline</h2>
    <div class="timeline">
      ${r.map(i=>nt(i,l))}${d}
      <div class="axis">${r.length>0?m:"By turn, as the stream has no times."}</div>
    </div>
    ${t&&s`<small>Steps that were left out are missing here too.</small>`}`}function Oe(e,t){let r=Math.max(ke,Math.round(t*L));return{x:Math.min(Math.round(e*L),L-r),width:r}}function Pe(e,t,r,n){return s`
    <span class="name">${t}</span>
    <svg class="${e}" viewBox="0 0 ${L} ${H}" preserveAspectRatio="none" aria-hidden="true">${r}</svg>
    <span class="figures">${n}</span>`}function Me(e,t,r){return s`<a href="#${y(e)}" tabindex="-1"><title>${t}</title>${r}</a>`}function U({x:e,width:t},r,n=""){let o=Math.ceil(r*H);return s`<rect class="${n}" x="${e}" y="${H-o}" width="${t}" height="${o}"/>`}function _e(e){let t=({box:r,step:n})=>`${Math.floor(r.x/ke)} ${r.width} ${n.mark}`;return[...new Map(e.map(r=>[t(r),r])).values()]}function nt(e,t){let{kind:r,name:n,spans:o}=e,a=_e(o.map(l=>({...l,box:t(l)}))).map(({step:l,box:d,from:m,to:i})=>{let c=r==="model"?`Turn ${l.turn?.number}`:p(l.subject??n,80);return Me(l,`${c} \xB7 ${$(i-m)}`,U(d,1,r==="model"?"":l.mark))});return Pe(r,n,a,fe(e))}function ot({branches:e},t){let r=E(e.map(({step:d})=>d)),n=Math.max(rt,r.length),o=r.flatMap(([{number:d,tokens:m,startedAt:i,endedAt:c},f],v)=>{let O=t?i&&c&&t({from:i,to:c}):Oe(v/n,.8/n);return m&&O?[{step:f,box:O,number:d,cached:m.cached,all:m.fresh+m.cached}]:[]}),a=o.reduce((d,{all:m})=>Math.max(d,m),0);if(a===0)return;let l=_e(o).map(
({step:d,box:m,number:i,cached:c,all:f})=>Me(d,`Turn ${i} \xB7 ${b(f)} tokens in, ${b(c)} of them cached`,[U(m,f/a),U(m,c/a,"cached")]));return Pe("tokens",s`Tokens read<small>pale: from cache</small>`,l,`up to ${b(a)}`)}var at=30,st=2e3,it=600;function Te(e){let t=e.conclusion==="failure",r=w(e,"fail");return s`
    <header class="${t?"red":"green"}">
      <p class="eyebrow"><span class="verdict">${t?"Failed":"Passed"}</span> ${lt(e)}</p>
      <h1>${u(T(e))}</h1>
      ${t&&s`<p class="totals">${se(e)}</p>`}
      ${je(r,"fail",r.length===1)}
      ${t&&ct(e)}
      ${mt(w(e,"warn"),!t)}
      ${[...ae(e),...e.notes].map(n=>s`<small>${u(p(n,st))}</small>`)}
      ${e.prompt!==void 0&&dt(e.prompt)}
    </header>`}function lt({mode:e,started_at:t,origin:r,claude_version:n}){return[`headless-gate ${e}`,t&&`${t.slice(0,16).replace("T"," ")} UTC`,r?.commit.slice(0,7),n&&`Claude Code ${p(n,40)}`].filter(Boolean).join(" \xB7 ")}function je(e,t,r){let n=e.slice(0,at).map(a=>{let[l,d]=[re(a),ne(a)],m=l.includes(`
`),i=[!r&&s`<b>${u(te(a))}</b>`,d&&u(`In ${d}`),!m&&l&&u(l)];return s`
      <div class="finding ${t}">
        <p>${i.filter(Boolean).map((c,f)=>[f>0&&" \xB7 ",c])}</p>
        ${m&&g(l)}
        ${a.fix&&s`<p><b>Fix:</b> ${u(a.fix)} <span class="rule">${oe(a)}</span></p>`}
      </div>`}),o=e.length-n.length;return[n,o>0&&s`<small>${o} more are in report.json.</small>`]}function mt(e,t){let r=je(e,"warn",!1);return t||e.length===0?r:s`<details class="aside"><summary>${S(e.length,"warning")}</summary>${r}</details>`}function dt(e){let t=g(e,"boxed");return e.length<=it?s`<h2>Prompt</h2>${t}`:s`
    <h2>Prompt</h2>
    <details class="step"><summary class="row"><span class="subject">${p(e,160)}</span></summary>
      <div class="body">${g(e)}</div>
    </details>`}function ct({last_failed_call:e}){if(!e)return;let t=e.is_denied?"denied":"error";return s`
    <h2>Last failing call</h2>
    <div class="step ${t}">
      <div class="row whole">
        <span class="badge ${t}">${j[t]}</span> <b>${e.tool}</b> <span class="subject">${e.subject}</span>
      </div>
      <div class="body">${g(e.output)}</div>
    </div>`}var pt=95e5,ft=2e4;function Ee(e,t,r){let n=Be(e,t,r);for(let o=X/2;Buffer.byteLength(n)>pt&&o>1;o/=2){let a=new Z(o);for(let l of t.steps)a.add(l);n=Be(e,{...t,steps:a.steps},r)}return n}function Be(e,t,r){let n=`default-src 'none'; style-src 'sha256-${r}'; base-uri 'none'; form-action 'none'`,{structured_output:o}=e;return s`
    <!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${n}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${e.conclusion==="failure"&&"Failed: "}${T(e).replaceAll("`","")}</title>
      <style>${new x(B)}</style>
    </head>
    <body>
      ${Te(e)}
      ${ye(e,t)}
      <main>
        ${ut(e,t)}
        ${o!==void 0&&[s`<h2>Structured output</h2>`,g(p(JSON.stringify(o,null,2),ft),"boxed")]}
      </main>
      <footer>Known secrets are replaced by ***. Whatever was cut here is whole in stream.jsonl.</footer>
    </body>
    </html>`.html}function ut(e,t){let r=me(t),n=t.steps.length<t.stepCount,o=m=>[Re(m,n),s`<h2>Turns</h2>`,I(m.branches)];if(r.length===0)return s`<h2>Turns</h2><small>${e.prompt_sent?"The stream shows none.":"None: no prompt was sent."}</small>`;if(r.length===1)return r.map(o);let a=new Set(e.streams.filter(({conclusion:m})=>m==="failure").map(({file:m})=>m)),l=({chapter:m})=>a.has(m.stream??""),d=[...r.filter(l),...r.filter(m=>!l(m))];return[s`<h2>Sessions <span>${r.length}</span></h2>`,d.map((m,i)=>s`
        <details class="step chapter"${i===0&&s` open`}>
          <summary class="row">${l(m)&&s`<span class="badge error">failed</span> `}<b>${he(m)}</b></summary>
          <div class="nested">${o(m)}</div>
        </details>`)]}var gt=25e3,ht=1024;function Le(e,{workflowFile:t,category:r,hash:n,redactor:o}){let a=[...w(e,"fail"),...w(e,"warn")].slice(0,gt),l=q.filter(({id:c})=>a.some(({rule:f})=>f===c)),d=new Map,m=a.map(({rule:c,subject:f,file:v,line:O,level:Ce,message:Fe,fix:Ie})=>{let P=JSON.stringify([c,v,f]);d.set(P,(d.get(P)??0)+1);let J=v!==void 0&&!/^(\/|\w:)/.test(v),Ne=(J?v:t).split("/").map(encodeURIComponent).join("/");return{ruleId:c,level:Ce==="fail"?"error":"warning",message:{text:G(`${Fe}
Fix: ${Ie}`).replace(/[[\]]/g,"\\$&")},locations:[{physicalLocation:{artifactLocation:{uri:Ne},region:{startLine:J&&O||1}}}],partialFingerprints:{primaryLocationLineHash:`${n(P)}:${d.get(P)}`}}});return{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"headless-gate",version:K,informationUri:Y,rules:l.map(bt)}},automationDetails:{id:`${r}/`},results:_(m,o)}]}}function bt({id:e,doc:t,level:r}){let n=t.replace(/\[([^\]]+)\]\([^)]+\)/g,"$1");return{id:e,shortDescription:{text:n.split(/(?<=\.)\s/,1)[0]},fullDescription:{text:p(n,ht)},help:{text:`${n}

${A(e)}`},helpUri:A(e),defaultConfiguration:{level:r==="warn"?"warning":"error"}}}function Ae(e,t,r){let n=new Set(e.streams.filter(a=>a.conclusion==="success").map(({file:a})=>a)),o=t.lastFailures.findLast(({chapter:a})=>!n.has(a.stream??""))??(n.size===e.streams.length?t.lastFailures.at(-1):void 0);return{...e,started_at:new Date(r).toISOString(),prompt:t.prompt,files_changed:t.filesChanged??(e.prompt_sent?void 0:[]),last_failed_call:o&&$t(o)}}function $t({title:e="",subject:t,text:r="",mark:n}){return{tool:e,subject:t,output:r,is_denied:n==="denied"}}function _r({config:e,host:t,facts:r,story:n,began:o,files:a,...l}){let{redactor:d}=l,m=ie(r,Q(r,e.terms),{...l,mode:e.inputs.mode,workspace:e.workspace}),i=_(le(Ae(m,n,o),r,d),d);return a&&vt(a,i,n,{redactor:d,env:t.env}),i}function vt(e,t,r,{redactor:n,env:o}){let a=m=>yt("sha256").update(m).digest(),l=Ee(new ee(n).cleanAll(t),r,a(B).toString("base64")),d=Le(t,{workflowFile:/^[^/]+\/[^/]+\/(.+?)@/.exec(o.GITHUB_WORKFLOW_REF??"")?.[1]??".github/workflows",category:["headless-gate",t.origin?.step??t.mode].join("/"),hash:m=>a(m).toString("hex",0,8),redactor:n});M(e.page,l,t.notes),M(e.report,`${JSON.stringify(t,null,2)}
`,t.notes),M(e.sarif,`${JSON.stringify(d)}
`,t.notes)}export{_r as conclude};
