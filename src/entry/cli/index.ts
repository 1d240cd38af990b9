#!/usr/bin/env node
import { CommanderError } from 'commander'
import { reasonOf } from '../../primitives/errors.js'
import { logLine } from '../../primitives/log-text.js'
import { exitAfterOutput } from '../../primitives/process-life.js'
import { execute, EXIT } from './execute.js'
import { parseCommandLine } from './flags.js'

// A reader such as `head` may leave early; the exit code still has to be the verdict.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

try {
  await exitAfterOutput(await execute(parseCommandLine(process.argv)))
} catch (error) {
  if (!(error instanceof CommanderError)) process.stderr.write(`headless-gate: ${logLine(reasonOf(error))}\n`)
  await exitAfterOutput(error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.setupFailed)
}
