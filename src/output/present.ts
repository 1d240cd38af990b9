// From a verdict to the report and the files that are made from it. Only here is a finding redacted or cut.
import { createHash } from 'node:crypto'
import type { StepFacts } from '../checks/facts/facts.js'
import type { Verdict } from '../checks/judge/judge.js'
import { buildReport, type Setting } from '../checks/report/build.js'
import type { Report } from '../checks/report/report.js'
import { withLedger } from '../checks/report/spend.js'
import { withStory } from '../checks/report/with-story.js'
import type { Config } from '../config/config.js'
import type { Host } from '../inspect/sources/source.js'
import { redactRecord } from '../primitives/redact/record.js'
import type { Redactor } from '../primitives/redact/redactor.js'
import type { Story } from '../transcript/story/story.js'
import { TextCleaner } from '../transcript/story/text-cleaner.js'
import { renderPage } from './render/page/page.js'
import { STYLE } from './render/page/style.js'
import { storeFile } from './stored-files.js'
import { storeSarif } from './stored-sarif.js'

export interface ReportFiles {
  report: string
  sarif: string
  page: string
}

interface Outcome extends Pick<Setting, 'redactor' | 'notes' | 'origin' | 'elapsedMs' | 'repairs'> {
  config: Config
  host: Host
  facts: StepFacts
  verdict: Verdict
  story: Story
  /** Milliseconds since 1970. */
  began: number
  files?: ReportFiles
}

export function present({ config, host, facts, verdict, story, began, files, ...setting }: Outcome): Report {
  const { redactor } = setting
  const built = buildReport(facts, verdict, {
    ...setting,
    story,
    mode: config.inputs.mode,
    workspace: config.workspace,
  })
  const report = redactRecord(withLedger(withStory(built, story, began), facts, redactor), redactor)
  if (files) {
    storeReport(files, report, story, redactor)
    storeSarif(files.sarif, report, { facts, workspace: config.workspace, env: host.env, redactor })
  }
  return report
}

function storeReport(files: ReportFiles, report: Report, story: Story, redactor: Redactor): void {
  const sha256 = (text: string): Buffer => createHash('sha256').update(text).digest()
  const page = renderPage(new TextCleaner(redactor).cleanAll(report), story, sha256(STYLE).toString('base64'))
  // The post step takes a report to mean that the page is there too.
  storeFile(files.page, page, report.notes)
  storeFile(files.report, `${JSON.stringify(report, null, 2)}\n`, report.notes)
}
