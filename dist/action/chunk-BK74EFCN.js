import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{stripVTControlCharacters as e}from"node:util";function n(r){return e(r).replace(/\r\n?|[\u0085\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,"").replace(/##(?=(vso)?\[)/gi,"## ")}function u(r){return n(r).replace(/\n\s*/g," ").replace(/^(\s*):(?=:)/,"$1\\:")}export{n as a,u as b};
