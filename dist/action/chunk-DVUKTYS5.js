import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{existsSync as t,readFileSync as n,renameSync as i,writeFileSync as s}from"node:fs";function o(e){if(!(!e||!t(e)))return{usage:JSON.parse(n(e,"utf8")),isPartial:!0}}function u(e,r){s(`${e}.next`,JSON.stringify(r)),i(`${e}.next`,e)}export{o as a,u as b};
