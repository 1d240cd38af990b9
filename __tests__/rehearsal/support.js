import path from 'node:path'
import { readCalls } from '../../src/config/calls.js'
import { readClaudeArgs } from '../../src/config/claude-args.js'
import { rehearse } from '../../src/rehearsal/rehearse.js'
import { inJob } from '../support/job.js'
import { plugin, realCli } from '../support/parts.js'
import fs from 'node:fs'

export const TOUCH = 'Bash(touch made)'

const printing = (hookSpecificOutput) => `echo '${JSON.stringify({ hookSpecificOutput })}'`
export const deciding = (permissionDecision) => printing({ hookEventName: 'PreToolUse', permissionDecision })
export const answering = (behavior) =>
  printing({ hookEventName: 'PermissionRequest', decision: { behavior } })

/** The parts of a set-up with a plugin whose module registers this. */
export const withModule = (registration) => ({
  pluginDirs: ['other'],
  files: plugin('other', {
    'hooks/hooks.json': { modules: ['./register.js'] },
    'hooks/register.js': `export function register(on) { ${registration} }`,
  }),
})

/** Gives `use` a step in a new job, and adds whether the file `made` appeared to what it returns. */
export function inStep(
  { files = {}, settings, args = '', pluginDirs = [], env, executable = realCli() },
  use,
) {
  return inJob(async (job) => {
    job.write({ ...files, ...(settings && { '.claude/settings.json': settings }) })
    const outcome = await use({
      launch: { args: readClaudeArgs(args), pluginDirs, mcpConfigs: [], settings: [] },
      cli: {
        executable,
        cwd: job.workspace,
        env: { ...job.baseEnv, HEADLESS_GATE_STEP: path.basename(job.root), ...env },
      },
      settings: settings ?? {},
      folder: path.join(job.root, 'rehearsal'),
    })
    return { ...outcome, wasMade: fs.existsSync(path.join(job.workspace, 'made')) }
  })
}

export function rehearsed({ deny = [], allow = [], halted = new AbortController().signal, ...setUp }) {
  const calls = readCalls({ must_deny: deny.join('\n'), must_allow: allow.join('\n') })
  return inStep(setUp, (step) => rehearse(calls, step, halted))
}
