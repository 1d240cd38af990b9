import { renameSync } from 'node:fs'
import { reasonOf, SetupError } from '../../primitives/errors.js'
import type { Home } from './home.js'

/** GitHub's tokens last five minutes. */
const RENEW_EVERY_MS = 4 * 60_000

/** Keeps a fresh OIDC token in a private file, and returns its path. Each can be exchanged once, so only the main process is told of it. */
export async function keepIdentityToken(
  fetchToken: () => Promise<string>,
  home: Home,
  log: (line: string) => void,
  until: AbortSignal,
): Promise<string> {
  const file = home.file('identity-token')
  const renew = async (): Promise<void> =>
    renameSync(home.write('identity-token.next', await fetchToken()), file)
  await renew().catch((error: unknown) => {
    throw new SetupError('credentials', {
      title: 'No OIDC token for workload identity federation',
      cause: reasonOf(error),
      fix: 'Give the job `permissions: id-token: write`. Outside GitHub Actions, set `ANTHROPIC_IDENTITY_TOKEN_FILE`.',
    })
  })
  const timer = setInterval(() => {
    renew().catch((error: unknown) => log(`The OIDC token was not renewed: ${reasonOf(error)}`))
  }, RENEW_EVERY_MS)
  until.addEventListener('abort', () => clearInterval(timer))
  return file
}
