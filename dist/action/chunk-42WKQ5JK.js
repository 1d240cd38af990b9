import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as e,e as t,f as p,h as i,j as m}from"./chunk-LAG62KBO.js";e({jitless:!0});function o(r){return r.optional().catch(void 0)}var v=o(t()),B=o(p()),G=o(i());function H(r){return m(o(r)).catch([]).transform(n=>n.filter(a=>a!==void 0))}export{o as a,v as b,B as c,G as d,H as e};
