// The gates in a terminal or a log.
import type { GateReport, Report } from '../../checks/report/report.js'
import { GATES } from '../../checks/rules/gates.js'
import { groupBy } from '../../primitives/groups.js'
import { logLine } from '../../primitives/log-text.js'
import { count, grouped } from '../../primitives/phrases.js'

type Paint = (status: GateReport['status'], text: string) => string

const STATUSES = ['fail', 'warn', 'pass', 'skip'] as const
const ROW_CHARACTERS = 90

/** A row for each gate, with what it saw. */
export function gateRows({ gates }: Report, paint: Paint): string[] {
  const width = Math.max(...gates.map(({ id }) => id.length))
  return gates.map(
    ({ id, status, reason = '' }) => `  ${paint(status, status)}  ${id.padEnd(width)}  ${logLine(reason)}`,
  )
}

/** What Claude Code loaded, and a row for each status. The findings say why a gate fails or warns. */
export function gateSummary(report: Report, paint: Paint): string[] {
  const gates = report.gates.filter((gate) => !isOutOfScope(gate, report))
  const rows = STATUSES.flatMap((status) => {
    const own = gates.filter((gate) => gate.status === status)
    // A skipped gate, and a comparison that passed, have no finding to speak for them.
    const byReason = groupBy(own, ({ id, reason }) =>
      status === 'skip' || (status === 'pass' && id === 'change') ? reason : undefined,
    )
    const parts = [...byReason].map(
      ([reason, same]) => same.map(({ id }) => id).join(', ') + (reason ? ` (${reason})` : ''),
    )
    return wrapped(parts).map((line) => `  ${paint(status, status)}  ${logLine(line)}`)
  })
  return [...loadedLine(report), ...rows]
}

function wrapped(parts: string[]): string[] {
  const lines: string[] = []
  for (const part of parts) {
    const fits = lines.length > 0 && `${lines.at(-1)}, ${part}`.length <= ROW_CHARACTERS
    lines.push(fits ? `${lines.pop()}, ${part}` : part)
  }
  return lines
}

/** Only `check` compares and reads workflows, and it sends no prompt. */
function isOutOfScope({ id, status }: GateReport, { mode }: Report): boolean {
  if (status !== 'skip') return false
  if (mode === 'check') return GATES.some((gate) => gate.id === id && gate.isAfterPrompt)
  return mode === 'spend' ? id !== 'budget' : id === 'change' || id === 'workflows'
}

/** A recording may not show what loaded, and unknown must not read as zero. */
function loadedLine({ mode, loaded, claude_version: version, context_tokens: tokens }: Report): string[] {
  if (!loaded || mode === 'replay') return []
  const parts = [
    version && `Claude Code ${version}`,
    count(loaded.plugins.length, 'plugin'),
    count(loaded.mcp_servers.length, 'MCP server'),
    loaded.hooks && count(loaded.hooks.length, 'hook'),
    tokens !== undefined && `${grouped(tokens)} tokens added to every request`,
  ]
  return [logLine(parts.filter(Boolean).join(' · '))]
}
