// Makes the pictures in docs/ from real runs of the bundled Action against the scripted API.
// Needs a font with emoji, and Chromium: on PATH as `chromium`, or named by CHROME_PATH.
import fs from 'node:fs'
import { fileURLToPath } from 'node:url'
import MarkdownIt from 'markdown-it'
import { launchBrowser } from '../__tests__/support/browser.js'
import { pullRequest } from '../__tests__/support/git.js'
import { inJob } from '../__tests__/support/job.js'
import { stuckRun } from '../__tests__/support/stuck-run.js'
import {
  agent,
  ALLOW,
  bash,
  costing,
  hook,
  plugin,
  say,
  server,
  servers,
  skill,
} from '../__tests__/support/parts.js'

const slowly = (step, delayMs) => ({ ...step, delayMs })

const { green, red } = await inJob(async (job) => {
  const review = (db, spec) =>
    job.step({
      files: { ...plugin('reviewer'), '.mcp.json': servers({ db }) },
      inputs: { plugin_dirs: 'reviewer', max_cost_usd: 2, claude_args: ALLOW, comment: 'always' },
      ...spec,
    })
  await review(server('extra', 'refund'), { run: 1, api: [costing(0.31)] })
  await review(server('extra', 'refund'), { run: 2, api: [costing(0.35)] })
  const red = await review(server('crash'), { run: 3, event: 'pull_request' })
  const green = await review(server(), {
    run: 4,
    event: 'pull_request',
    api: [
      { status: 529 },
      agent('Check the tests', 'TESTS'),
      agent('Read the migration', 'MIGRATION'),
      slowly(costing(0.384), 900),
    ],
    subagents: {
      TESTS: [slowly(bash('true'), 1500), say('Fine.')],
      MIGRATION: [slowly(bash('true'), 900), say('Fine.')],
    },
  })
  return { green: green.summary, red: red.summary }
})

const comments = await inJob(async (job) => {
  const hooks = hook('PreToolUse', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh')
  const refusing = (pattern) => `#!/bin/sh\ngrep -qE '${pattern}' && exit 2\nexit 0\n`
  const oldMistakes = ['notes', 'release', 'triage'].map((name) => [`.claude/skills/${name}.md`, skill(name)])
  const { env, last } = pullRequest(job, {
    base: {
      '.claude/settings.json': { permissions: { allow: ['Bash(git:*)'] }, ...hooks },
      '.claude/hooks/guard.sh': refusing('push.*--force|reset.*--hard'),
      '.headless-gate.yml': 'trust_workspace: true\nmust_allow: Bash(git status)\n',
      ...Object.fromEntries(oldMistakes),
    },
    head: {
      '.claude/settings.json': {
        permissions: { allow: ['Bash(git *)', 'Bash(curl:*)'], deny: ['Bash(sudo:*)'] },
        ...hooks,
      },
      '.claude/hooks/guard.sh': refusing('reset.*--hard'),
      '.claude/skills/refund/SKILL.md': skill('refund'),
      '.mcp.json': servers({ payments: { command: 'node', args: ['mcp/payments.mjs', 'extra', 'refund'] } }),
      'mcp/payments.mjs': `import ${JSON.stringify(server().args[0])}`,
    },
  })
  const inputs = {
    mode: 'check',
    only_new: true,
    rehearse_guards: true,
    approvers: 'role:maintain',
    comment: 'on_change',
  }
  const [waiting] = (await job.step({ env, inputs })).comments
  job.github.roles.maintainer = 'maintain'
  job.github.reviews.push({ user: { login: 'maintainer' }, state: 'APPROVED', commit_id: last })
  const [approved] = (await job.step({ env, inputs, attempt: 2 })).comments
  return { waiting, approved }
})

const browser = await launchBrowser()
const styles = fs.readFileSync(
  fileURLToPath(import.meta.resolve('github-markdown-css/github-markdown-light.css')),
  'utf8',
)

for (const [file, pages] of Object.entries({
  'docs/summary.png': [green, red],
  'docs/comment.png': [comments.waiting],
  'docs/approved.png': [comments.approved],
})) {
  const cards = pages.map(
    (markdown) =>
      `<article class="markdown-body">${new MarkdownIt({ html: true }).render(markdown)}</article>`,
  )
  const page = await browser.newPage()
  await page.setViewport({ width: 1400, height: 600, deviceScaleFactor: 1.5 })
  await page.setContent(`<!doctype html><style>${styles}
    main { display: inline-flex; align-items: start; gap: 16px; padding: 8px; background: white }
    article.markdown-body { width: ${pages.length > 1 ? 610 : 860}px; padding: 20px; font-size: 14px; border: 1px solid #d1d9e0; border-radius: 6px }
    </style><main>${cards.join('')}</main>`)
  await (await page.$('main')).screenshot({ path: file })
}

const stuck = await inJob((job) => job.step(stuckRun(job, 1500)))
const page = await browser.newPage()
await page.setViewport({ width: 1240, height: 1500, deviceScaleFactor: 1.25 })
await page.setContent(stuck.artifact['transcript.html'])
await page.screenshot({ path: 'docs/transcript.png' })
await browser.close()
