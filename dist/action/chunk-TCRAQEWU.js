import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var o="1.0.0",s="2.1.358",t="OWNER/headless-gate",e=`https://github.com/${t}/blob/v1/docs/rules.md`;export{o as a,s as b,t as c,e as d};
