// Which token `gh` and `git` act with in a step.
import type { ClaudeStep } from './step.js'
import { entryAt } from './written.js'

const JOB_TOKEN = /^\s*\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\}\s*$/i

/** `app` is the Claude app's, which the official action gets for the job's OIDC token. Of `other` nothing is known. */
export function tokenOf({ kind, inputs, scopes }: ClaudeStep, program: string): 'job' | 'app' | 'other' {
  const variable = (name: string): string | undefined =>
    scopes.map(({ keys }) => entryAt(keys.get('env'), name)).findLast(Boolean)?.text
  const given =
    kind === 'official'
      ? inputs.get('github_token')?.text
      : (variable('GH_TOKEN') ?? variable('GITHUB_TOKEN'))
  if (kind === 'official' && !given) return 'app'
  // Only the official action hands its token to git, which otherwise has the checkout's.
  return (kind === 'official' || program !== 'git') && JOB_TOKEN.test(given ?? '') ? 'job' : 'other'
}

/** Whether the job's token may write there. Undefined where the repository's default, or another's workflow, decides. */
export function mayWrite({ permissions }: ClaudeStep, scope: string): boolean | undefined {
  if (!permissions) return undefined
  return permissions.text === 'write-all' || permissions.entries.get(scope)?.text === 'write'
}
