// What a runner would tell a step about GitHub, taken from the command line and the usual variables.
import { Option } from 'commander'
import type { Report } from '../../checks/report/report.js'
import type { Environment } from '../../config/credentials.js'
import { code } from '../../primitives/phrases.js'

/** In the order in which `gh` reads them. */
const TOKEN_VARIABLES = ['GH_TOKEN', 'GITHUB_TOKEN']
const MAY_LACK_A_VARIABLE = /^(mcp\/(unset-variable|.*server-down)|hooks\/.*start-failed)$/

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

export function tokenIn(env: Environment): string | undefined {
  return TOKEN_VARIABLES.map((name) => env[name]?.trim()).find(Boolean)
}

/** The token fetches the base, and goes to no server but this one. Nothing that such a check starts gets it. */
export function checkEnvironment(env: Environment): Environment {
  const kept = Object.entries(env).filter(([name]) => !TOKEN_VARIABLES.includes(name))
  return { ...Object.fromEntries(kept), GITHUB_SERVER_URL: env.GITHUB_SERVER_URL || 'https://github.com' }
}

/** Without this, a server or hook that fails for lack of a variable which the user did set would be a mystery. */
export function withheldTokenHints({ gates }: Report, given: Environment, passed: Environment): string[] {
  if (!gates.some(({ findings }) => findings.some(({ rule = '' }) => MAY_LACK_A_VARIABLE.test(rule))))
    return []
  return TOKEN_VARIABLES.filter((name) => given[name] && !passed[name]).map(
    (name) =>
      `With --base-ref, \`check\` keeps ${code(name)} from hooks and MCP servers. If one needs it, add: --claude-env "${name}: $${name}"`,
  )
}
