import { createReadStream } from 'node:fs'
import path from 'node:path'
import { addAbortSignal } from 'node:stream'
import { glob } from 'tinyglobby'
import { code } from '../base/phrases.js'
import { reasonOf, SetupError } from '../base/problem.js'
import { isFile } from '../repo/json-file.js'
import { annotationPath } from '../report/build.js'
import { readRecording } from '../stream/recording.js'
import { newRun, type Stop } from '../stream/run.js'
import { RecordedStream } from './recorded.js'
import type { SourceContext } from './source.js'

const STDIN = '-'

/** Judges recorded streams, one after another. */
export async function replaySource(context: SourceContext): Promise<void> {
  const { config, evidence, halted } = context
  const files = new Set<string>()
  for (const pattern of config.inputs.stream_file) {
    const found = await filesFor(pattern, config.directory)
    for (const file of found) files.add(file)
    if (found.length > 0) continue
    evidence.problems.push({
      title: `No file matches ${code(pattern)}`,
      fix: 'Give one path or glob a line, from `working_directory`. Download the streams’ artifacts first.',
    })
  }
  for (const file of files) if (!halted.aborted) await readStream(file, context)
  if (!halted.aborted) return
  if (evidence.runs.length === 0) evidence.runs.push(newRun())
  for (const run of evidence.runs.slice(-1)) run.stop = halted.reason as Stop
}

async function filesFor(pattern: string, directory: string): Promise<string[]> {
  if (pattern === STDIN) return [STDIN]
  // A name such as `run (1).jsonl` is a path before it is a glob.
  const literal = path.resolve(directory, pattern)
  if (isFile(literal) || pattern.startsWith('/dev/')) return [literal]
  const options = { cwd: directory, absolute: true, dot: true, expandDirectories: false }
  return (await glob(pattern.replaceAll(path.sep, '/'), options)).map((file) => path.resolve(file)).sort()
}

async function readStream(file: string, { config, evidence, sink, halted }: SourceContext): Promise<void> {
  const name = file === STDIN ? 'stdin' : annotationPath(config.directory, file)
  const stream = new RecordedStream(name, sink)
  const input = addAbortSignal(halted, file === STDIN ? process.stdin : createReadStream(file))
  try {
    const isWhole = await readRecording(input, (line) => stream.add(line), sink.backlog)
    stream.finish(evidence, isWhole)
  } catch (error) {
    if (halted.aborted) evidence.runs.push(...stream.runs)
    else if (error instanceof SetupError)
      evidence.problems.push(...error.problems.map((problem) => ({ ...problem, cause: code(name) })))
    else
      evidence.problems.push({
        title: `${code(name)} cannot be read`,
        cause: reasonOf(error),
        fix: 'Give the file as Claude Code or the action wrote it.',
      })
  }
}
