import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var t=["plugins","mcp","hooks","settings","context"];function n(e){return e.split("/",1)[0]}export{t as a,n as b};
