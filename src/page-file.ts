import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import type { Redactor } from './redact/redactor.js'
import { renderPage } from './render/page/page.js'
import { STYLE } from './render/page/style.js'
import type { Report } from './report/report.js'
import { Scissors } from './story/scissors.js'
import type { Story } from './story/story.js'

export function writePage(file: string, report: Report, story: Story, redactor: Redactor): void {
  const styleHash = createHash('sha256').update(STYLE).digest('base64')
  writeFileSync(file, renderPage(new Scissors(redactor).cleanAll(report), story, styleHash))
}
