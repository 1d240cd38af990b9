import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{b as i,c as f,d,f as a,g}from"./chunk-3PCDHSJG.js";import{b as s}from"./chunk-PINP6WQP.js";import{Ya as l,na as p,t as u,u as m}from"./chunk-77IMNVIS.js";function P(){let e=new AbortController;for(let t of["SIGINT","SIGTERM","SIGHUP","SIGBREAK"])process.on(t,()=>e.abort());return e.signal}async function h(e){await Promise.all([process.stdout,process.stderr].map(t=>new Promise(o=>t.write("",o)))),process.exit(e)}var S=15e3;async function T(e,t){for(let n of[process.stdout,process.stderr])n.on("error",()=>{});let o=new AbortController,r=new Promise((n,x)=>process.on("uncaughtException",c=>{o.abort(c),setTimeout(x,S,c)}));return h(await Promise.race([e(o.signal),r]).catch(t))}import{appendFileSync as b}from"node:fs";function y(e,t){let o=w(e,t),r=m(e)?"Check that the runner\u2019s temp folder can be written and that its disk has room.":`Please report this at https://github.com/${l}/issues.`;f(`headless-gate could not go on: ${o}
Fix: ${r}`),a("GITHUB_OUTPUT",()=>{i("conclusion","failure"),i("failed_gates","setup")}),a("GITHUB_STEP_SUMMARY",n=>b(n,`### \u274C headless-gate could not go on

${s(o)}

**Fix:** ${s(r)}
`)),g({crash:o.slice(0,1e3)})}function C(e,t){let o=w(e,t);d(`The verdict stands, but publishing it or cleaning up failed: ${o}`,{title:"headless-gate"})}function w(e,t){return t.text(p(t.text(u(e))))}export{P as a,T as b,y as c,C as d};
