import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function e(t){return`mcp__${t.replace(/[^\w-]/g,"_")}__`}function n({kind:t}){return t!=="text"&&t!=="unreadable"&&t!=="cut"}export{e as a,n as b};
