// The files that are made from a finished report.
import { createHash } from 'node:crypto'
import type { Environment } from './config/credentials.js'
import type { Redactor } from './redact/redactor.js'
import { renderPage } from './render/page/page.js'
import { STYLE } from './render/page/style.js'
import { renderSarif } from './render/sarif.js'
import type { Report } from './report/report.js'
import { storeFile } from './stored-files.js'
import { Scissors } from './story/scissors.js'
import type { Story } from './story/story.js'

export interface ReportFiles {
  report: string
  sarif: string
  page: string
}

export function storeReport(
  files: ReportFiles,
  report: Report,
  story: Story,
  { redactor, env }: { redactor: Redactor; env: Environment },
): void {
  const sha256 = (text: string): Buffer => createHash('sha256').update(text).digest()
  const page = renderPage(new Scissors(redactor).cleanAll(report), story, sha256(STYLE).toString('base64'))
  const sarif = renderSarif(report, {
    workflowFile: /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1] ?? '.github/workflows',
    category: ['headless-gate', report.origin?.step ?? report.mode].join('/'),
    hash: (text) => sha256(text).toString('hex', 0, 8),
    redactor,
  })
  // The post step takes a report to mean that the page is there too.
  storeFile(files.page, page, report.notes)
  storeFile(files.report, `${JSON.stringify(report, null, 2)}\n`, report.notes)
  storeFile(files.sarif, `${JSON.stringify(sarif)}\n`, report.notes)
}
