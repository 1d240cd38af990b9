import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { failedGates, parseReport, type Report } from '../../checks/report/report.js'
import { storyLines } from '../../output/render/story-terminal.js'
import { parseOrUndefined } from '../../primitives/json.js'
import { redactRecord } from '../../primitives/redact/record.js'
import type { Story } from '../../transcript/story/story.js'
import { TextCleaner } from '../../transcript/story/text-cleaner.js'
import { filesIn, runPipeline, type Job } from '../pipeline.js'
import { hasColour } from './progress-display.js'

/** Prints the story of a recording. Returns false if there was none to read. */
export async function show(job: Job, isFull: boolean): Promise<boolean> {
  const { directory, inputs } = job.config
  const stored = storedBeside(path.resolve(directory, inputs.stream_file[0] ?? ''))
  const onStory = (story: Story, replayed: Report): void => {
    const { files_changed, prompt } = replayed
    const shown = stored ? redactRecord(stored, job.redactor) : replayed
    const report = new TextCleaner(job.redactor).cleanAll({ files_changed, prompt, ...shown })
    const lines = storyLines(report, story, { hasColour: hasColour(process.stdout), isFull })
    process.stdout.write(`${lines.join('\n')}\n`)
  }
  const replayed = await runPipeline({ ...job, onStory })
  return stored !== undefined || !failedGates(replayed).includes('setup')
}

/** The step's own report, which is better than a replay: that step knew its budget, its schemas and what had loaded. */
function storedBeside(file: string): Report | undefined {
  const { stream, execution, report } = filesIn(path.dirname(file))
  if (![stream, execution].includes(file) || ![file, report].every(existsSync)) return undefined
  return parseReport(parseOrUndefined(readFileSync(report, 'utf8')))
}
