// Made-up values for the credentials that a real run's hooks can read, and that a rehearsal withholds.
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Environment } from '../../config/credentials.js'
import { withoutModelAccess } from '../claude/environment.js'
import { variablesIn } from './isolation.js'
import type { RehearsalTarget } from './target.js'

const PLACEHOLDER = 'headless-gate-placeholder'
/**
 * The rehearsal has an API key of its own, and Claude Code shows hooks no OAuth token. The others choose a provider
 * or a login, and would lead away from the scripted model.
 */
const NEVER_SET = /^(ANTHROPIC_API_KEY$|CLAUDE_CODE_|ANTHROPIC_(?!.*(KEY|TOKEN)$))/i

export function placeholdersFor({ launch, cli, settings, runEnv, folder }: RehearsalTarget): Environment {
  const fromSettings = variablesIn([...launch.settings.map(({ value }) => value), settings])
  const kept = { ...withoutModelAccess(cli.env), ...withoutModelAccess(fromSettings) }
  const withheld = Object.entries({ ...runEnv, ...fromSettings }).filter(
    ([name, value]) => value && !(name in kept) && !NEVER_SET.test(name),
  )
  return Object.fromEntries(
    withheld.map(([name, value = '']) => [name, path.isAbsolute(value) ? emptyFile(folder) : PLACEHOLDER]),
  )
}

/** For a variable that names a file of credentials, since a hook may test that the file exists. */
function emptyFile(folder: string): string {
  const file = path.join(folder, PLACEHOLDER)
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  writeFileSync(file, '{}\n')
  return file
}
