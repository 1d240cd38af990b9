// The SARIF file of a step. Code scanning closes every alert that an upload lacks, so a step that checked nothing writes none.
import { createHash } from 'node:crypto'
import { existsSync, realpathSync, rmSync } from 'node:fs'
import path from 'node:path'
import type { StepFacts } from '../checks/facts/facts.js'
import type { Report } from '../checks/report/report.js'
import type { Environment } from '../config/credentials.js'
import { relativePath } from '../primitives/paths.js'
import type { Redactor } from '../primitives/redact/redactor.js'
import { pathInRepository } from '../project/git-root.js'
import { renderSarif } from './render/sarif.js'
import { storeFile } from './stored-files.js'

interface Setting {
  facts: StepFacts
  workspace: string
  env: Environment
  redactor: Redactor
}

export function storeSarif(file: string, report: Report, { facts, workspace, env, redactor }: Setting): void {
  if (!hasChecked(report, facts)) return rmSync(file, { force: true })
  const sarif = renderSarif(report, {
    workflowFile: /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1] ?? '.github/workflows',
    category: ['headless-gate', report.origin?.step ?? report.mode].join('/'),
    hash: (text) => createHash('sha256').update(text).digest('hex').slice(0, 16),
    resolve(name) {
      const real = relativePath(realPath(workspace), realPath(path.resolve(workspace, name)))
      return path.isAbsolute(real) ? undefined : pathInRepository(workspace, real)
    },
    redactor,
  })
  storeFile(file, `${JSON.stringify(sarif)}\n`, report.notes)
}

function hasChecked({ mode }: Report, facts: StepFacts): boolean {
  const { errors, wasLeftUnchecked, failedStart, period, runs, repo } = facts
  if (errors.length > 0 || wasLeftUnchecked || failedStart) return false
  if (mode === 'spend') return period !== undefined
  if (mode === 'replay') return runs.length > 0
  return repo !== undefined && !repo.isEmpty
}

/** Code scanning cannot show a path through a link. If the file is missing, the folders that exist are resolved. */
function realPath(file: string): string {
  if (existsSync(file)) return realpathSync(file)
  const folder = path.dirname(file)
  return folder === file ? file : path.join(realPath(folder), path.basename(file))
}
