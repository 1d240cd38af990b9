// Tests that check a pull request with the bundle, and the files that they are made of.
import { test } from '@jest/globals'
import { pullRequest } from './git.js'
import { inJob } from './job.js'
import { skill } from './parts.js'

export const SETTINGS = '.claude/settings.json'
export const run = (command, matcher = 'Bash') => ({ matcher, hooks: [{ type: 'command', command }] })
export const agent = (name, fields) => ({ [`.claude/agents/${name}.md`]: skill(name, fields) })
export const denying = (folder, ...deny) => ({
  [`${folder}/${SETTINGS}`]: { permissions: { deny } },
  [`${folder}/index.js`]: `// ${deny}\n`,
})

export function proposing(name, sides, inputs, check) {
  test.concurrent(name, () =>
    inJob(async (job) => {
      const { env } = pullRequest(job, sides)
      job.write(sides.built ?? {})
      const step = await job.step({ env, inputs: { mode: 'check', upload_artifact: false, ...inputs } })
      const rows = step.report.changes?.map(({ effect, label, subject }) => `${effect}: ${label} ${subject}`)
      await check({ ...step, rows: rows?.filter((row) => !row.includes('Context size')).sort() }, job)
    }),
  )
}
