import fs from 'node:fs'
import path from 'node:path'
import { expect } from '@jest/globals'
import { readCalls } from '../../src/config/calls.js'
import { readClaudeArgs } from '../../src/config/claude-args.js'
import { rehearse } from '../../src/inspect/rehearsal/rehearse.js'
import { inJob } from '../support/job.js'
import { plugin, realCli } from '../support/parts.js'

export const TOUCH = 'Bash(touch made)'
export const OLDER = { executable: realCli('claude-code-older') }

export const printing = (hookEventName, fields) =>
  `echo '${JSON.stringify({ hookSpecificOutput: { hookEventName, ...fields } })}'`
export const deciding = (permissionDecision) => printing('PreToolUse', { permissionDecision })
export const answering = (behavior, more) =>
  printing('PermissionRequest', { decision: { behavior, ...more } })

/** The parts of a set-up with a plugin whose module registers this. */
export const withModule = (registration) => ({
  pluginDirs: ['other'],
  files: plugin('other', {
    'hooks/hooks.json': { modules: ['./register.js'] },
    'hooks/register.js': `export function register(on) { ${registration} }`,
  }),
})

/** Gives `use` a target in a new job, and adds the files that appeared, and whether `made` is one, to what it returns. */
export function inTarget(
  { files = {}, settings, args = '', pluginDirs = [], prompt, env, executable = realCli() },
  use,
) {
  return inJob(async (job) => {
    job.write({ ...files, ...(settings && { '.claude/settings.json': settings }) })
    const listing = () => fs.readdirSync(job.workspace, { recursive: true })
    const before = listing()
    const outcome = await use({
      launch: { args: readClaudeArgs(args), pluginDirs, prompt, mcpConfigs: [], settings: [] },
      cli: {
        executable,
        cwd: job.workspace,
        env: { ...job.baseEnv, HEADLESS_GATE_STEP: path.basename(job.root), ...env },
      },
      settings: settings ?? {},
      folder: path.join(job.root, 'rehearsal'),
    })
    const newFiles = listing().filter((name) => !before.includes(name))
    return { ...outcome, newFiles, wasMade: newFiles.includes('made') }
  })
}

export const callsOf = ({ deny = [], allow = [] }) =>
  readCalls({ must_deny: deny.join('\n'), must_allow: allow.join('\n') })

export function rehearsed({ calls, halted = new AbortController().signal, ...setUp }) {
  return inTarget(setUp, (target) => rehearse(calls ?? callsOf(setUp), target, halted))
}

/** Each call's outcome, with who decided or what stood in the way. */
export async function outcomesOf(setUp) {
  const { calls, obstacle, wasMade } = await rehearsed(setUp)
  expect({ obstacle, wasMade }).toEqual({ wasMade: false })
  return calls.map(({ outcome, decider, limit }) =>
    [outcome, decider?.kind, decider?.name, limit?.kind].filter(Boolean).join(' '),
  )
}
