import { createReadStream } from 'node:fs'
import path from 'node:path'
import { addAbortSignal } from 'node:stream'
import { glob } from 'tinyglobby'
import { parseReport, type Report } from '../../checks/report/report.js'
import { reasonOf, SetupError } from '../../primitives/errors.js'
import { relativePath } from '../../primitives/paths.js'
import { code } from '../../primitives/phrases.js'
import { isFile, readJsonFile } from '../../project/json-file.js'
import { readSaved } from '../../transcript/stream/encoding.js'
import { BinaryStream } from '../../transcript/stream/line.js'
import { newRun, type Stop } from '../../transcript/stream/run.js'
import { expectRecordings, RecordedStream } from './recorded.js'
import type { SourceContext } from './source.js'

const STDIN = '-'

/** Judges recorded streams, one after another. */
export async function replaySource(context: SourceContext): Promise<void> {
  const { config, facts, halted } = context
  expectRecordings(facts)
  const files = new Set<string>()
  for (const pattern of config.inputs.stream_file) {
    const found = await filesFor(pattern, config.directory)
    for (const file of found) files.add(file)
    if (found.length > 0) continue
    facts.errors.push(
      new SetupError('input', {
        title: `No file matches ${code(pattern)}`,
        fix: 'Give one path or glob a line, from `working_directory`. Download the streams’ artifacts first.',
      }),
    )
  }
  for (const file of files) if (!halted.aborted) await readStream(file, context)
  if (!halted.aborted) return
  if (facts.runs.length === 0) facts.runs.push(newRun())
  for (const run of facts.runs.slice(-1)) run.stop = halted.reason as Stop
  facts.wasLeftUnchecked = true
}

async function filesFor(pattern: string, directory: string): Promise<string[]> {
  if (pattern === STDIN) return [STDIN]
  // A name such as `run (1).jsonl` is a path before it is a glob.
  const literal = path.resolve(directory, pattern)
  if (isFile(literal) || pattern.startsWith('/dev/')) return [literal]
  const options = { cwd: directory, absolute: true, dot: true, expandDirectories: false }
  return (await glob(pattern.replaceAll(path.sep, '/'), options)).map((file) => path.resolve(file)).sort()
}

async function readStream(file: string, { config, facts, sink, halted }: SourceContext): Promise<void> {
  const name = file === STDIN ? 'stdin' : relativePath(config.directory, file)
  const stream = new RecordedStream(name, { config, sink })
  const input = addAbortSignal(halted, file === STDIN ? process.stdin : createReadStream(file))
  try {
    await readSaved(input, (chunk) => {
      stream.ingest.push(chunk)
      return sink.backlog()
    })
    stream.finish(facts, reportBeside(file))
  } catch (error) {
    if (halted.aborted) facts.runs.push(...stream.runs)
    else if (error instanceof BinaryStream) facts.recordings?.push({ name, obstacle: 'binary' })
    else facts.errors.push(setupErrorOf(name, error))
  }
}

/** An artifact holds both, and only the report says whether the step had a prompt. */
function reportBeside(file: string): Report | undefined {
  if (!['stream.jsonl', 'execution.json'].includes(path.basename(file))) return undefined
  return parseReport(readJsonFile(path.join(path.dirname(file), 'report.json'))?.value)
}

function setupErrorOf(name: string, error: unknown): SetupError {
  if (error instanceof SetupError)
    return new SetupError(
      error.kind,
      ...error.findings.map((finding) => ({ ...finding, subject: name, cause: code(name) })),
    )
  const fix = 'Give the file as Claude Code or the action wrote it.'
  return new SetupError('input', {
    subject: name,
    title: `${code(name)} cannot be read`,
    cause: reasonOf(error),
    fix,
  })
}
