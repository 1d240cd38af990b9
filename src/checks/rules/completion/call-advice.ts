// What the rules about a call that did not work share.
import type { Finding } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import type { Delivery } from '../../../project/deliveries.js'
import { wasStoppedEarly, type Run } from '../../../transcript/stream/run.js'
import { endedWell } from '../../facts/endings.js'

export const INSTALL_SANDBOX = '`sudo apt-get install -y bubblewrap socat`'

/** Each ends a run before it could do its work. */
// prettier-ignore
export const EARLY_ENDS = [
  'api', 'budget', 'completion/cancelled', 'completion/cut-off', 'completion/deadline', 'completion/error', 'completion/idle',
  'completion/interrupted', 'completion/killed', 'completion/no-result', 'completion/turn-limit',
]

/** Only a run that ended early is explained by its ending. Any run is, by a finding about one of `subjects`. */
export function explainedByEndOr(
  run: Run,
  ...subjects: (string | undefined)[]
): Pick<Finding, 'relatedSubjects'> {
  const hasEnded = endedWell(run) && !wasStoppedEarly(run)
  return { relatedSubjects: hasEnded ? subjects.filter((each) => each !== undefined) : undefined }
}

// prettier-ignore
const FIXES: [error: RegExp, fix: string][] = [
  [/not permitted to (create or )?approve/, 'Turn on “Allow GitHub Actions to create and approve pull requests” in the repository’s Actions settings, or use an app’s token.'],
  [/refusing to allow .* workflow/, 'The job’s token cannot change `.github/workflows`. Use an app’s token with the `workflows` permission, or keep the agent out of that folder.'],
  [/GH_TOKEN|gh auth login|Bad credentials|HTTP 401/, 'Give `gh` a token: add `GH_TOKEN: ${{ github.token }}` to this step’s `env`.'],
  [/could not read Username|Authentication failed/, 'git has no token. Leave `persist-credentials` on in `actions/checkout`, or run `gh auth setup-git` in an earlier step.'],
  [/GH006|GH013|protected branch/, 'The branch is protected. Have the prompt push to a new branch and open a pull request.'],
  [/: (command )?not found$/m, 'Install the program in an earlier step, or put it on `PATH`.'],
]
const LACKS_PERMISSION = /not accessible by|(HTTP|error:) 403|Permission to .* denied|Write access to/

export function fixOfError(error = '', delivery?: Delivery): string {
  const [, known] = FIXES.find(([pattern]) => pattern.test(error)) ?? []
  if (known) return known
  if (!LACKS_PERMISSION.test(error) || /rate limit/i.test(error))
    return 'Remove the cause that the error names, or tell the agent in the prompt how to make the call.'
  const [scope] = delivery?.scopes ?? []
  const needed = scope ? code(`${scope}: write`) : 'the permission that this call needs'
  return `Add ${needed} to the job’s \`permissions\`. On a pull request from a fork, the token is read-only whatever they say.`
}
