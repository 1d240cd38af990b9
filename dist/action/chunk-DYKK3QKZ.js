import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{u as r}from"./chunk-L243KMDQ.js";function f(e,u=!1){let n=e?.results.findLast(({structuredOutput:t})=>t!=null)?.structuredOutput;return u&&r(n)&&"value"in n?n.value:n}function o(e){return e?.results.findLast(u=>u.answer)?.answer}export{f as a,o as b};
