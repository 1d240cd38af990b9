// How much one permission rule covers, for putting the widest first.
import { EVERY_TOOL, type PermissionRule } from './permission-rule.js'

/** From the widest. */
export const BREADTHS = [
  'anything',
  'any code',
  'whole tool',
  'whole program',
  'pattern',
  'one call',
  'reading',
] as const

/** Given any arguments, each of these runs whatever it is told to. */
const RUNS_ANY_CODE =
  /^((ba|z|da)?sh|python[\d.]*|node|deno|bunx?|npx|uvx?|uv run|ruby|perl|php|pwsh|sudo|env|eval|exec|xargs|ssh|docker( run| exec)?|npm( exec)?|pnpm( dlx| exec)?|yarn|pip3?( install)?)( -[ce])?$/
const ONLY_READS = ['Read', 'Glob', 'Grep', 'LS', 'LSP', 'TodoWrite', 'AskUserQuestion']

export function breadthOf({ tool, pattern }: PermissionRule): (typeof BREADTHS)[number] {
  if (ONLY_READS.includes(tool)) return 'reading'
  const isShell = tool === 'Bash' || tool === 'PowerShell'
  if (pattern === undefined) return isShell || tool === EVERY_TOOL ? 'anything' : 'whole tool'
  if (!pattern.includes('*')) return 'one call'
  const start = pattern.replace(/[: ]?\*+$/, '')
  if (!isShell) return /^[./]*$/.test(start) ? 'whole tool' : 'pattern'
  if (/^[* ]*$/.test(start) && !pattern.includes(':')) return 'anything'
  return RUNS_ANY_CODE.test(start) ? 'any code' : start.includes(' ') ? 'pattern' : 'whole program'
}
