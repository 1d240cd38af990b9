import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var t=class extends Error{kind;findings;constructor(s,...i){super(i.map(({title:r})=>r).join("; ")),this.kind=s,this.findings=i}};function e(n){return n instanceof Error?n.message:String(n)}function o(n){return typeof n=="object"&&n!==null&&"syscall"in n}export{t as a,e as b,o as c};
