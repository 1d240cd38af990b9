import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{q as e}from"./chunk-LB6ZGFXS.js";export{e as getIDToken};
