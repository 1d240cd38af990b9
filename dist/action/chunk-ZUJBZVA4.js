import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a}from"./chunk-JBALZM64.js";import{n as l}from"./chunk-L243KMDQ.js";function o(n){return n.replace(a,"").replace(/\r\n?|[\u0085\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,"").replace(/##(?=(vso)?\[)/gi,"## ")}function f(n){return o(n).replace(/\n\s*/g," ").replace(/^(\s*):(?=:)/,"$1\\:")}var g="&#8203;";function p(n){return o(n).replace(/\s+/g," ").replace(/[\\*[\]<>|~&!#$]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/|[\w+-]+:)|(?<=www)\.|(?<=^ ?)[-+=]|(?<=^ ?\d+)[.)](?= )/gi,"\\$&").replace(/(?<![a-z\d])@|#(?=\d)/gi,`$&${g}`).replaceAll("`","&#96;")}function u(n){return o(n).split(/(?<!`)`([^`]+)`(?!`)/).map((e,r)=>r%2===1&&!e.includes("|")?`\`${e.replace(/\s+/g," ")}\``:p(e)).join("")}function h(n){return u(`\`${l(n,200).replaceAll("`","'")}\``)}function j(n,e="text"){let r=o(n),i=(r.match(/`+/g)??[]).reduce((c,t)=>Math.max(c,t.length),2),s="`".repeat(i+1);return`${s}${e}
${r}
${s}`}function _(n,e,r=100){let i=t=>`| ${t.join(" | ")} |`,s=[i(n.map(t=>t.replace(/:$/,""))),i(n.map(t=>t.endsWith(":")?"--:":"---"))],c=e.length>r?`

${e.length-r} more rows are in \`report.json\`.`:"";return[...s,...e.slice(0,r).map(i)].join(`
`)+c}function A(n,e){return`<details><summary>${n}</summary>

${e}

</details>`}function E(...n){return n.filter(Boolean).join(`

`)}export{o as a,f as b,p as c,u as d,h as e,j as f,_ as g,A as h,E as i};
