import type { Environment } from './credentials.js'
import type { RawInputs } from './inputs.js'

interface ClaudeEnv {
  variables: Record<string, string>
  /** The numbers of the lines that set nothing. */
  skippedLines: number[]
}

/** Reads `claude_env` as the base action does: split at the first colon, with quotes kept as part of the value. */
export function readClaudeEnv(typed = ''): ClaudeEnv {
  const read: ClaudeEnv = { variables: {}, skippedLines: [] }
  for (const [index, line] of typed.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue
    const [, name, given = ''] = /^([^\s:=]+)\s*:(.*)$/s.exec(line.trim()) ?? []
    if (name) read.variables[name] = given.trim()
    else read.skippedLines.push(index + 1)
  }
  return read
}

/** The step's own variables count as the job's do: for the CLI, for credentials and as secrets. */
export function withClaudeEnv(env: Environment, raw: RawInputs): Environment {
  return { ...env, ...readClaudeEnv(raw.claude_env).variables }
}
