import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as i,b as f}from"./chunk-E3JFRRTW.js";import{b as u,d as r}from"./chunk-VUBOS5D3.js";import{q as n,v as d,w as m}from"./chunk-5OO4O377.js";import{c as p}from"./chunk-TCRAQEWU.js";import{b as a,c}from"./chunk-MZLW2ZFG.js";import{appendFileSync as g}from"node:fs";function U(t,e){let o=l(t,e),s=c(t)?"Check that the runner\u2019s temp folder can be written and that its disk has room.":`Please report this at https://github.com/${p}/issues.`;d(`headless-gate could not go on: ${o}
Fix: ${s}`),i("GITHUB_OUTPUT",()=>{n("conclusion","failure"),n("failed_gates","setup")}),i("GITHUB_STEP_SUMMARY",h=>g(h,`### \u274C headless-gate could not go on

${r(o)}

**Fix:** ${r(s)}
`)),f({crash:o.slice(0,1e3)})}function b(t,e){let o=l(t,e);m(`The verdict stands, but publishing it or cleaning up failed: ${o}`,{title:"headless-gate"})}function l(t,e){return e.text(u(e.text(a(t))))}export{U as a,b};
