// The commands by which an agent delivers its work to GitHub, and what the job's token needs for each.

/** A key of a workflow's `permissions`. */
type Scope = 'contents' | 'issues' | 'pull-requests'

export interface Delivery {
  /** The program and its subcommand. */
  command: string
  /** `write` on one of these is needed, and the first is the usual one. Empty where the command does not tell. */
  scopes: Scope[]
}

function group(start: string, subcommands: string, ...scopes: Scope[]): Delivery[] {
  return subcommands.split(' ').map((subcommand) => ({ command: `${start} ${subcommand}`, scopes }))
}

/** `gh api` is not among them, since only some of its calls write. `deliveryOf` knows which. */
const DELIVERIES: readonly Delivery[] = [
  ...group('gh pr', 'comment review create edit close reopen ready', 'pull-requests'),
  ...group('gh pr', 'merge', 'contents'),
  ...group('gh issue', 'create', 'issues'),
  // These take the number of a pull request too.
  ...group('gh issue', 'comment edit close reopen', 'issues', 'pull-requests'),
  ...group('gh release', 'create edit upload', 'contents'),
  ...group('git', 'push', 'contents'),
]

const DELIVERY_WORD = new RegExp(
  `\\b(api|repos|${DELIVERIES.map(({ command }) => command.split(' ').at(-1)).join('|')})\\b`,
)

const SCOPES_BY_ENDPOINT: [RegExp, Scope[]][] = [
  [/\/pulls\/[^/]+\/merge\b|\/(contents|git|releases)\b/, ['contents']],
  [/\/pulls\b/, ['pull-requests']],
  [/\/issues\b/, ['issues', 'pull-requests']],
]

/** What a simple command delivers. Its words start with the program's name and its subcommand. */
export function deliveryOf(words: readonly string[]): Delivery | undefined {
  if (words.some(isTrialOption) || (words[0] === 'git' && words.includes('-n'))) return undefined
  if (words[0] === 'gh' && words[1] === 'api') return apiDelivery(words.slice(2))
  const start = `${words.slice(0, 3).join(' ')} `
  return DELIVERIES.find(({ command }) => start.startsWith(`${command} `))
}

/** A quick test of a whole line, which spares most lines the parser. */
export function mayDeliver(line: string): boolean {
  return /\b(gh|git|curl)\b/.test(line) && DELIVERY_WORD.test(line)
}

/**
 * Whether a call of this MCP tool can make up for a delivery that failed. The official action's own comment is updated
 * in every run, also to say that the push failed.
 */
export function isDeliveryTool(tool: string, { scopes }: Delivery): boolean {
  if (tool.endsWith('__update_claude_comment')) return !scopes.includes('contents')
  return /^mcp__.*github.*__((add|commit|create|merge|push|submit|update)_|\w+_write$)/i.test(tool)
}

/** A request to GitHub's API by `curl`, whose status is 0 whatever the answer. */
export function isUnprovableDelivery([program, ...args]: readonly string[]): boolean {
  const writes = args.some((arg) => /^(-d|--data|--json|(-X)?(POST|PUT|PATCH)$)/.test(arg))
  return program === 'curl' && writes && args.some((arg) => arg.includes('/repos/'))
}

/** With such an option, a command succeeds without doing its work. */
export function isTrialOption(word: string): boolean {
  return word === '--help' || word === '--dry-run'
}

/** A field turns the default method into POST. GraphQL posts its queries too, so there only a mutation writes. */
function apiDelivery(args: readonly string[]): Delivery | undefined {
  const command = 'gh api'
  if (args.includes('graphql'))
    return args.some((arg) => /query=\s*mutation\b/.test(arg)) ? { command, scopes: [] } : undefined
  const options = args.map((arg, index) => (/^(-X|--method)$/.test(arg) ? `-X${args[index + 1]}` : arg))
  const method = options.map((arg) => /^(?:-X=?|--method=)(.*)/.exec(arg)?.[1]).find(Boolean)
  const hasFields = args.some((arg) => /^(-[fF]|--(field|raw-field|input)\b)/.test(arg))
  const endpoint = args.find((arg) => /^(https:\/\/[^/]+)?\/?repos\//.test(arg))
  if (!endpoint || !(method ? /^(POST|PUT|PATCH)$/i.test(method) : hasFields)) return undefined
  return { command, scopes: SCOPES_BY_ENDPOINT.find(([pattern]) => pattern.test(endpoint))?.[1] ?? [] }
}
