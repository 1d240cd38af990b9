import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { parseOrUndefined } from '../base/json.js'
import { filesIn, runPipeline, type Job } from '../pipeline.js'
import { storyLines } from '../render/story-terminal.js'
import { parseReport, type Report } from '../report/report.js'
import { Scissors } from '../story/scissors.js'
import { hasColour } from './progress-display.js'

/** Prints the story of a recording. Returns the report of reading it. */
export function show(job: Job, isFull: boolean): Promise<Report> {
  const { directory, inputs } = job.config
  return runPipeline({
    ...job,
    onStory(story, replayed) {
      const stored = storedBeside(path.resolve(directory, inputs.stream_file[0] ?? ''))
      const report = new Scissors(job.redactor).cleanAll(
        stored ? { files_changed: replayed.files_changed, prompt: replayed.prompt, ...stored } : replayed,
      )
      const lines = storyLines(report, story, { hasColour: hasColour(process.stdout), isFull })
      process.stdout.write(`${lines.join('\n')}\n`)
    },
  })
}

/** The step that left an artifact knew its budget, its schemas and what had loaded, so its verdict stands. */
function storedBeside(file: string): Report | undefined {
  const { stream, execution, report } = filesIn(path.dirname(file))
  if (![stream, execution].includes(file) || !existsSync(report)) return undefined
  return parseReport(parseOrUndefined(readFileSync(report, 'utf8')))
}
