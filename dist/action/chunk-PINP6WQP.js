import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{ma as s,o as l}from"./chunk-77IMNVIS.js";var a="&#8203;";function g(n){return s(n).replace(/\s+/g," ").replace(/[\\*[\]<>|~&!#$]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/|[\w+-]+:)|(?<=www)\.|(?<=^ ?)[-+=]|(?<=^ ?\d+)[.)](?= )/gi,"\\$&").replace(/(?<![a-z\d])@|#(?=\d)/gi,`$&${a}`).replaceAll("`","&#96;")}function p(n){return s(n).split(/(?<!`)`([^`]+)`(?!`)/).map((t,e)=>e%2===1&&!t.includes("|")?`\`${t.replace(/\s+/g," ")}\``:g(t)).join("")}function $(n){return p(`\`${l(n,200).replaceAll("`","'")}\``)}function f(n,t="text"){let e=s(n),i=(e.match(/`+/g)??[]).reduce((c,r)=>Math.max(c,r.length),2),o="`".repeat(i+1);return`${o}${t}
${e}
${o}`}function m(n,t,e=100){let i=r=>`| ${r.join(" | ")} |`,o=[i(n.map(r=>r.replace(/:$/,""))),i(n.map(r=>r.endsWith(":")?"--:":"---"))],c=t.length>e?`

${t.length-e} more rows are in \`report.json\`.`:"";return[...o,...t.slice(0,e).map(i)].join(`
`)+c}function x(n,t){return`<details><summary>${n}</summary>

${t}

</details>`}function h(...n){return n.filter(Boolean).join(`

`)}export{g as a,p as b,$ as c,f as d,m as e,x as f,h as g};
