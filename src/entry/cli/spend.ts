// What a runner would tell `mode: spend`, taken from the command line and the usual variables.
import { Option } from 'commander'

export function repositoryOption(): Option {
  return new Option('--repository <owner/name>', 'The repository whose receipts are read.')
    .env('GITHUB_REPOSITORY')
    .argParser(repositoryOf)
    .makeOptionMandatory()
}

// The error does not repeat the value: a remote's URL can hold a token.
function repositoryOf(typed: string): string {
  const [, name] =
    /^(?:https:\/\/github\.com\/)?([\w-]+\/(?!\.+\/?$)[\w.-]+?)(?:\.git)?\/?$/i.exec(typed.trim()) ?? []
  if (name) return name
  throw new Error('--repository is not valid. Give it as OWNER/NAME, such as octo-org/app.')
}

/** In the order that GitHub's own command uses. */
export function tokenIn({ GH_TOKEN, GITHUB_TOKEN }: NodeJS.ProcessEnv): string | undefined {
  return GH_TOKEN || GITHUB_TOKEN
}
