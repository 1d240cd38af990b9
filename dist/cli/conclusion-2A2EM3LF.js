import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as P,b as ae,c as se,d as ie,e as O,f as $,g as le,h as de,i as me,j as pe,k as ce,m as v,n as ue,o as fe,q as ge,r as he,s as L,t as be,v as $e,w as j,x as we,y as ye}from"./chunk-3SGGEZVJ.js";import{a as ve}from"./chunk-GEMHW3H6.js";import"./chunk-YH4CYPFD.js";import{k as ee,n as te}from"./chunk-SRBXQUDG.js";import"./chunk-LR36X5AN.js";import{a as F,b as k,c as K,e as Q}from"./chunk-WSBTQPMX.js";import{Sa as X,Ua as Z,Va as _,Wa as re,Xa as ne,Ya as oe,i as Y,l as G,o as S,q,s as u,sa as A}from"./chunk-JX3SN3MD.js";import{createHash as $t}from"node:crypto";var x=class{html;constructor(t){this.html=t}},Ne={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function a(e,...t){return new x(e.reduce((r,n,o)=>r+n.replace(/\n\s*/g,"")+xe(t[o]),""))}function xe(e){return e instanceof x?e.html:Array.isArray(e)?e.reduce((t,r)=>t+xe(r),""):e===!1||e===null||e===void 0?"":String(e).replace(/[&<>"]/g,t=>Ne[t]??"")}function g(e){return e.split(/(?<!`)`([^`\n]+)`(?!`)/).map((t,r)=>r%2===1?a`<code>${t}</code>`:t)}function h(e,t=""){return e?.trim()&&a`<pre class="${t}">${e.trimEnd()}</pre>`}var De=16,I=500;function w({index:e}){return`step-${e+1}`}function B({mark:e}){return e&&a`<span class="badge ${e}">${O[e]}</span> `}function z(e){return ie(e).map(t=>{let{step:r,omittedBefore:n=0}=t[0]??{};return a`
      ${n>0&&a`<p class="omitted">${pe(n)}</p>`}
      <div class="turn">
        <div class="margin">${r?.turn&&Ue(r.turn,r.chapter.startedAt)}</div>
        <div class="steps">${t.map(We)}</div>
      </div>`})}function Ue({number:e,startedAt:t,tokens:r},n){let o=[t&&n&&`at ${S(Math.max(0,t-n))}`,r&&`${$(r.fresh+r.cached)} tokens`];return a`<b>Turn ${e}</b>${o.map(s=>s&&a` <span>${s}</span>`)}`}function We(e){let{step:t,children:r}=e;if(t.kind==="text")return a`<p class="speech" id="${w(t)}">${g(t.text?.trim()??"")}${Se(t)}</p>`;let n=a`
    ${B(t)}<b>${t.title}</b> <span class="subject">${t.subject}</span>
    <span class="figures"> ${le(e).join(" \xB7 ")}</span>`,o=`step ${t.kind} ${t.mark??""}`;return!t.input&&!t.diff&&!t.text&&!t.isAbridged&&r.length===0?a`<div class="${o}" id="${w(t)}"><div class="row">${n}</div></div>`:a`
    <details class="${o}"${He(e)&&a` open`}>
      <summary class="row">${n}${t.mark&&t.text&&a`<span class="gist">${me(t)}</span>`}</summary>
      <div class="body" id="${w(t)}">${r.length>0?Ve(e):Je(t)}</div>
    </details>`}function He({step:e,children:t}){return e.diff?!e.mark&&e.diff.split(`
`).length<=De:se(t).some(({mark:r})=>r)}function Je(e){let t=e.diff&&!e.mark?void 0:e.text;return[h(e.input,"input"),Ye(e.diff),h(t),Se(e)]}function Ve({step:e,children:t}){let r=(n,o)=>o&&a`<details class="aside"><summary>${n}</summary>${h(o)}</details>`;return a`
    <div class="nested">
      ${r("What it was asked",e.input)}${z(t)}${r("What it handed back",e.text)}
    </div>`}function Se({isAbridged:e}){return e&&a`<small>Cut to keep the page small.</small>`}function Ye(e){let t=e?.split(`
`)??[],r=t.length>I?[`[\u2026 ${t.length-I} lines cut \u2026]`]:[],n=[...t.slice(0,I),...r].map(o=>o.startsWith("+")?a`<ins>${o}</ins>`:o.startsWith("-")?a`<del>${o}</del>`:o.startsWith(" ")?a`<span>${o}</span>`:a`<i>${o}</i>`);return e&&a`<pre class="diff">${n}</pre>`}var N=8,D=500,Ge=20;function Re(e,t){let r=t.steps.filter(({mark:o})=>o).map(o=>a`
        <a href="#${w(o)}">${B(o)}<b>${o.title}</b> ${u(o.subject??"",80)}</a>`),n=(e.files_changed??[]).map(o=>a`<code>${u(o,200)}</code>`);return a`
    <aside>
      ${r.length>0&&a`<nav>${U("Errors, denials, retries",r)}</nav>`}
      ${n.length>0&&U("Files changed",n)}
      ${e.models.length>0&&U("Tokens and cost",e.models.slice(0,Ge).map(qe))}
      <details class="aside"><summary>Gates</summary><ul>${e.gates.map(Ke)}</ul></details>
    </aside>`}function U(e,t){let r=s=>a`<ul>${s.map(l=>a`<li>${l}</li>`)}</ul>`,n=t.slice(-D,-N),o=t.length>D&&a`<small>${t.length-D} more are not listed.</small>`;return a`
    <h2>${e}${t.length>1&&a` <span>${t.length}</span>`}</h2>
    ${n.length>0&&a`<details class="aside"><summary>${t.length-N} before these</summary>${o}${r(n)}</details>`}
    ${r(t.slice(-N))}`}function qe(e){let t={in:e.input_tokens,out:e.output_tokens,"cache read":e.cache_read_tokens,"cache write":e.cache_write_tokens},r=Object.entries(t).flatMap(([o,s])=>s?`${$(s)} ${o}`:[]),n=e.cost_usd===null?"cost unknown":G(e.cost_usd);return a`<b>${u(e.name,80)}</b> ${n}<small>${r.join(" \xB7 ")}</small>`}function Ke({id:e,title:t,status:r,reason:n=""}){return a`
    <li><span class="badge ${r}">${r}</span> <b>${t??e}</b> ${g(u(n,300))}</li>`}var T=`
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
`;var E=1e3,W=100,ke=3,Qe=12;function _e(e,t){let r=ye(e),n=r.flatMap(m=>m.spans),o=n.reduce((m,{from:c})=>Math.min(m,c),e.chapter.startedAt??1/0),s=n.reduce((m,{to:c})=>Math.max(m,c),o+1)-o,l=({from:m,to:c})=>Pe((m-o)/s,(c-m)/s),p=Ze(e,r.length>0?l:void 0);if(r.length===0&&!p)return;let i=[0,s/2,s].map(m=>a`<span>${S(m)}</span>`);return a`
    <h2>Timeline</h2>
    <div class="timeline">
      ${r.map(m=>Xe(m,l))}${p}
      <div class="axis">${r.length>0?i:"By turn, as the stream has no times."}</div>
    </div>
    ${t&&a`<small>Steps that were left out are missing here too.</small>`}`}function Pe(e,t){let r=Math.max(ke,Math.round(t*E));return{x:Math.min(Math.round(e*E),E-r),width:r}}function Oe(e,t,r,n){return a`
    <span class="name">${t}</span>
    <svg class="${e}" viewBox="0 0 ${E} ${W}" preserveAspectRatio="none" aria-hidden="true">${r}</svg>
    <span class="figures">${n}</span>`}function je(e,t,r){return a`<a href="#${w(e)}" tabindex="-1"><title>${t}</title>${r}</a>`}function H({x:e,width:t},r,n=""){let o=Math.ceil(r*W);return a`<rect class="${n}" x="${e}" y="${W-o}" width="${t}" height="${o}"/>`}function Te(e){let t=({box:r,step:n})=>`${Math.floor(r.x/ke)} ${r.width} ${n.mark}`;return[...new Map(e.map(r=>[t(r),r])).values()]}function Xe(e,t){let{kind:r,name:n,spans:o}=e,s=Te(o.map(l=>({...l,box:t(l)}))).map(({step:l,box:p,from:i,to:m})=>{let c=r==="model"?`Turn ${l.turn?.number}`:u(l.subject??n,80);return je(l,`${c} \xB7 ${S(m-i)}`,H(p,1,r==="model"?"":l.mark))});return Oe(r,n,s,de(e))}function Ze({branches:e},t){let r=we(e.map(({step:p})=>p)),n=Math.max(Qe,r.length),o=r.flatMap(([{number:p,tokens:i,startedAt:m,endedAt:c},f],d)=>{let b=t?m&&c&&t({from:m,to:c}):Pe(d/n,.8/n);return i&&b?[{step:f,box:b,number:p,cached:i.cached,all:i.fresh+i.cached}]:[]}),s=o.reduce((p,{all:i})=>Math.max(p,i),0);if(s===0)return;let l=Te(o).map(
({step:p,box:i,number:m,cached:c,all:f})=>je(p,`Turn ${m} \xB7 ${$(f)} tokens in, ${$(c)} of them cached`,[H(i,f/s),H(i,c/s,"cached")]));return Oe("tokens",a`Tokens read<small>pale: from cache</small>`,l,`up to ${$(s)}`)}var et=30,tt=2e3,rt=600;function Ee(e){let t=e.conclusion==="failure",r=v(e,"fail");return a`
    <header class="${t?"red":"green"}">
      <p class="eyebrow"><span class="verdict">${t?"Failed":"Passed"}</span> ${nt(e)}</p>
      <h1>${g(j(e))}</h1>
      ${t&&a`<p class="totals">${$e(e)}</p>`}
      ${Me(r,"fail",r.length===1)}
      ${t&&st(e)}
      ${ot(v(e,"warn"),!t)}
      ${[...be(e),...e.notes].map(n=>a`<small>${g(u(n,tt))}</small>`)}
      ${e.prompt!==void 0&&at(e.prompt)}
    </header>`}function nt({mode:e,started_at:t,origin:r,claude_version:n}){return[`headless-gate ${e}`,t&&`${t.slice(0,16).replace("T"," ")} UTC`,r?.commit.slice(0,7),n&&`Claude Code ${u(n,40)}`].filter(Boolean).join(" \xB7 ")}function Me(e,t,r){let n=e.slice(0,et).map(s=>{let[l,p]=[fe(s),ge(s)],i=l.includes(`
`),m=[!r&&a`<b>${g(ue(s))}</b>`,p&&g(`In ${p}`),!i&&l&&g(l)];return a`
      <div class="finding ${t}">
        <p>${m.filter(Boolean).map((c,f)=>[f>0&&" \xB7 ",c])}</p>
        ${i&&h(l)}
        ${s.fix&&a`<p><b>Fix:</b> ${g(s.fix)} <span class="rule">${he(s)}</span></p>`}
      </div>`}),o=e.length-n.length;return[n,o>0&&a`<small>${o} more are in report.json.</small>`]}function ot(e,t){let r=Me(e,"warn",!1);return t||e.length===0?r:a`<details class="aside"><summary>${q(e.length,"warning")}</summary>${r}</details>`}function at(e){let t=h(e,"boxed");return e.length<=rt?a`<h2>Prompt</h2>${t}`:a`
    <h2>Prompt</h2>
    <details class="step"><summary class="row"><span class="subject">${u(e,160)}</span></summary>
      <div class="body">${h(e)}</div>
    </details>`}function st({last_failed_call:e}){if(!e)return;let t=e.is_denied?"denied":"error";return a`
    <h2>Last failing call</h2>
    <div class="step ${t}">
      <div class="row whole">
        <span class="badge ${t}">${O[t]}</span> <b>${e.tool}</b> <span class="subject">${e.subject}</span>
      </div>
      <div class="body">${h(e.output)}</div>
    </div>`}var it=95e5,lt=2e4;function Ae(e,t,r){let n=Ce(e,t,r);for(let o=re/2;Buffer.byteLength(n)>it&&o>1;o/=2){let s=new ne(o);for(let l of t.steps)s.add(l);n=Ce(e,{...t,steps:s.steps},r)}return n}function Ce(e,t,r){let n=`default-src 'none'; style-src 'sha256-${r}'; base-uri 'none'; form-action 'none'`,{structured_output:o}=e;return a`
    <!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${n}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${e.conclusion==="failure"&&"Failed: "}${j(e).replaceAll("`","")}</title>
      <style>${new x(T)}</style>
    </head>
    <body>
      ${Ee(e)}
      ${Re(e,t)}
      <main>
        ${dt(e,t)}
        ${o!==void 0&&[a`<h2>Structured output</h2>`,h(u(JSON.stringify(o,null,2),lt),"boxed")]}
      </main>
      <footer>Known secrets are replaced by ***. Whatever was cut here is whole in stream.jsonl.</footer>
    </body>
    </html>`.html}function dt(e,t){let r=ae(t),n=t.steps.length<t.stepCount,o=i=>[_e(i,n),a`<h2>Turns</h2>`,z(i.branches)];if(r.length===0)return a`<h2>Turns</h2><small>${e.prompt_sent?"The stream shows none.":"None: no prompt was sent."}</small>`;if(r.length===1)return r.map(o);let s=new Set(e.streams.filter(({conclusion:i})=>i==="failure").map(({file:i})=>i)),l=({chapter:i})=>s.has(i.stream??""),p=[...r.filter(l),...r.filter(i=>!l(i))];return[a`<h2>Sessions <span>${r.length}</span></h2>`,p.map((i,m)=>a`
        <details class="step chapter"${m===0&&a` open`}>
          <summary class="row">${l(i)&&a`<span class="badge error">failed</span> `}<b>${ce(i)}</b></summary>
          <div class="nested">${o(i)}</div>
        </details>`)]}var mt=25e3,pt=1024;function Fe(e,{workflowFile:t,category:r,hash:n,redactor:o}){let s=[...v(e,"fail"),...v(e,"warn")].slice(0,mt),l=ee.filter(({id:c})=>s.some(({rule:f})=>f===c)),p=new Map,i=s.map(({rule:c,subject:f,file:d,line:b,level:M,message:y,fix:C})=>{let R=JSON.stringify([c,d,f]);p.set(R,(p.get(R)??0)+1);let V=d!==void 0&&!/^(\/|\w:)/.test(d),ze=(V?d:t).split("/").map(encodeURIComponent).join("/");return{ruleId:c,level:M==="fail"?"error":"warning",message:{text:Y(`${y}
Fix: ${C}`).replace(/[[\]]/g,"\\$&")},locations:[{physicalLocation:{artifactLocation:{uri:ze},region:{startLine:V&&b||1}}}],partialFingerprints:{primaryLocationLineHash:`${n(R)}:${p.get(R)}`}}});return{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"headless-gate",version:X,informationUri:Z,rules:l.map(ct)}},automationDetails:{id:`${r}/`},results:P(i,o)}]}}function ct({id:e,doc:t,level:r}){let n=t.replace(/\[([^\]]+)\]\([^)]+\)/g,"$1");return{id:e,shortDescription:{text:n.split(/(?<=\.)\s/,1)[0]},fullDescription:{text:u(n,pt)},help:{text:`${n}

${L(e)}`},helpUri:L(e),defaultConfiguration:{level:r==="warn"?"warning":"error"}}}var ut=10;function Ie(e,{caps:t,period:r},n){if(e.mode!=="spend")return{...e,caps:t?.map(s=>ft(s,e))};let o=r&&ht(r,n);return{...e,gates:e.gates.filter(({id:s,status:l})=>l!=="skip"||s==="budget"),total_cost_usd:o?.total.cost_usd??null,cost_is_partial:o?.total.is_partial??!0,spend:o}}function ft({input:e,limitUsd:t,used:r},n){let o=r&&k([r,gt(n)]);return{input:e,limit_usd:t,used_usd:o?.costUsd??null,is_partial:o?.isPartial??!1}}function gt({total_cost_usd:e,cost_is_partial:t}){return{costUsd:e??0,isPartial:t||e===null}}function ht(e,t){let{days:r,until:n,gaps:o}=e,s=new Set(Q(e.receipts)),l=e.receipts.map(d=>s.has(d.run)?{...d,isPartial:!0}:d),p=t.text(e.repositoryUrl),i=n-r*F,m=(d,b,M=l)=>[...A(M,d).values()].map(y=>({...b(y[0]),...J(y)})).sort((y,C)=>C.cost_usd-y.cost_usd),c=A(l,({at:d})=>Le(Math.min(d,n))),f=Array.from({length:r+1},(d,b)=>Le(i+b*F));return{repository_url:p,days:r,since:new Date(i).toISOString(),until:new Date(n).toISOString(),total:{...J(l),is_partial:K(e).isPartial},
gaps:o,by_day:f.map(d=>({date:d,...J(c.get(d)??[])})),by_workflow:m(({workflow:d})=>d,({workflow:d})=>({workflow:t.text(d)})),by_label:m(({label:d})=>d,({label:d})=>({label:t.text(d)})),by_pull_request:m(({pullRequest:d})=>d,({pullRequest:d=0})=>({pull_request:d}),l.filter(({pullRequest:d})=>d!==void 0)),dearest_runs:m(({run:d})=>d,({run:d,workflow:b})=>({run_id:d,workflow:t.text(b),url:`${p}/actions/runs/${d}`})).slice(0,ut)}}function J(e){let{costUsd:t,isPartial:r}=k(e);return{cost_usd:t,is_partial:r,steps:e.length,failed_cost_usd:k(e.filter(({hasFailed:n})=>n)).costUsd}}function Le(e){return new Date(e).toISOString().slice(0,10)}function Be(e,t,r){let n=new Set(e.streams.filter(s=>s.conclusion==="success").map(({file:s})=>s)),o=t.lastFailures.findLast(({chapter:s})=>!n.has(s.stream??""))??(n.size===e.streams.length?t.lastFailures.at(-1):void 0);return{...e,started_at:new Date(r).toISOString(),prompt:t.prompt,files_changed:t.filesChanged??(e.prompt_sent?void 0:[]),last_failed_call:o&&bt(o)}}function bt({title:e="",subject:t,text:r="",mark:n}){return{tool:e,subject:t,output:r,is_denied:n==="denied"}}function Sr({config:e,host:t,facts:r,story:n,began:o,files:s,...l}){let{redactor:p}=l,i=ve(r,te(r,e.terms),{...l,mode:e.inputs.mode,workspace:e.workspace}),m=P(Ie(Be(i,n,o),r,p),p);return s&&wt(s,m,n,{redactor:p,env:t.env}),m}function wt(e,t,r,{redactor:n,env:o}){let s=i=>$t("sha256").update(i).digest(),l=Ae(new oe(n).cleanAll(t),r,s(T).toString("base64")),p=Fe(t,{workflowFile:/^[^/]+\/[^/]+\/(.+?)@/.exec(o.GITHUB_WORKFLOW_REF??"")?.[1]??".github/workflows",category:["headless-gate",t.origin?.step??t.mode].join("/"),hash:i=>s(i).toString("hex",0,8),redactor:n});_(e.page,l,t.notes),_(e.report,`${JSON.stringify(t,null,2)}
`,t.notes),_(e.sarif,`${JSON.stringify(p)}
`,t.notes)}export{Sr as conclude};
