// The one table of outputs. It generates action.yml and docs/reference.md.
import { existsSync } from 'node:fs'
import { hasPatch } from '../../checks/report/repairs.js'
import { failedGates, type Report } from '../../checks/report/report.js'
import type { Files } from '../pipeline.js'

/** A job's outputs may hold 1 MB, counted as UTF-16, which is 500,000 characters. */
const STRUCTURED_CHARACTERS = 350_000

interface Output {
  description: string
  value(report: Report, files: Files): string | number | null | undefined
}

// prettier-ignore
export const OUTPUTS: Record<string, Output> = {
  conclusion: { description: '`success` or `failure`.', value: (report) => report.conclusion },
  failed_gates: { description: 'The ids of the failed gates, separated by commas.', value: (report) => failedGates(report).join() },
  total_cost_usd: { description: "This step's spend in dollars.", value: (report) => report.total_cost_usd },
  num_turns: { description: 'The number of turns.', value: (report) => report.num_turns },
  retries: { description: 'The number of API retries.', value: (report) => report.retries },
  result: { description: 'The last answer, cut at 100,000 characters.', value: (report) => report.result },
  structured_output: { description: 'The structured output as JSON. Empty, with a warning, past 350,000 characters.', value: (report) => (isOutputTooLarge(report) ? '' : JSON.stringify(report.structured_output)) },
  session_id: { description: 'The session, for `--resume` in a later step, or with `sessions_dir` in a later job.', value: (report) => report.session_id },
  stream_file: { description: 'The path of the transcript, as JSONL.', value: (_, files) => files.stream },
  execution_file: { description: 'The path of the same events as a JSON array.', value: (_, files) => files.execution },
  transcript_file: { description: 'The path of `transcript.html`, the run as one page.', value: (_, files) => files.page },
  report_file: { description: 'The path of `report.json`.', value: (_, files) => files.report },
  sarif_file: { description: 'The path of the findings as SARIF, for code scanning. Empty if the step could not make its checks.', value: (_, files) => (existsSync(files.sarif) ? files.sarif : '') },
  patch_file: { description: 'The path of the repairs as a patch for `git apply`. Empty if there are none.', value: (report, files) => (hasPatch(report.repairs) ? files.patch : '') },
  context_tokens: { description: 'What memory files, skills, agents and MCP tools add to every request.', value: (report) => report.context_tokens },
  artifact_url: { description: 'The artifact, once it is uploaded.', value: () => '' },
}

export function isOutputTooLarge(report: Report): boolean {
  return (JSON.stringify(report.structured_output) ?? '').length > STRUCTURED_CHARACTERS
}
