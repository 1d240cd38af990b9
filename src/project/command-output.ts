// What a command's own words prove, where the status of its line does not speak for it.
import { escapeRegExp } from '../primitives/regexp.js'
import { seldomFails, type SimpleCommand } from './shell-line.js'

interface Wording {
  /** Printed only by a call that delivers, once it has. */
  delivered: RegExp
  /** Printed only by a call that delivers, when it cannot. */
  refused: RegExp
  /** Printed by any subcommand. */
  failed?: RegExp
  /** Printed by other programs too. */
  vague?: RegExp
}

// prettier-ignore
const WORDINGS = new Map<string | undefined, Wording>([
  ['gh', {
    delivered: /^(?<!exists:\n)https:\/\/[^\s/]+\/[^\s/]+\/[^\s/]+\/((pull|issues)\/\d+(#issuecomment-\d+)?|releases\/tag\/\S+)$/,
    refused: /^(GraphQL: .*\((add|close|create|mark|merge|reopen|submit|update)[A-Z]\w+\)|failed to (create|update) |pull request create failed|a pull request for branch .* already exists)/,
    failed: /^(GraphQL: |Message: .*, Locations: |HTTP [45]\d\d\b|(\{.*\}|\})?gh: |To get started with GitHub CLI|error connecting to |no pull requests found|Resource not accessible by )/,
    vague: /^(unknown (shorthand )?flag|could not |failed to |flags required|accepts (at most )?\d+ arg|open \S+: no such file)/,
  }],
  ['git', {
    delivered: /^(To \S+\n \* |[ +*]*(\[new branch\]|[\da-f]{7,}\.{2,3}[\da-f]{7,}) +\S+ -> (?!origin\/|upstream\/)|Everything up-to-date)/,
    refused: /^(error: failed to push| ! \[(remote )?rejected\]|remote: (Permission to|Write access to)|fatal: The current branch .* has no upstream)/,
    failed: /^fatal: (unable to access|could not read (Username|from remote)|Authentication failed)/i,
    vague: /^(fatal|error): /,
  }],
])
/** These only pass on what another command printed. */
const FILTER = /^(awk|cut|false|grep|jq|sed|sort|tr|wc)$/
/** These subcommands of git reach no remote. */
const LOCAL_GIT = /^(add|branch|checkout|commit|config|diff|log|rev-parse|status|switch)$/
const MOST_ERROR_LINES = 4

export interface Signs {
  /** The lines in which the commands say that they failed. */
  error?: string
  /** One of them says that it delivered. */
  hasDelivered: boolean
  endsWithError: boolean
}

/** What `targets` say of themselves in the output of a line with these `commands`. */
export function signsIn(
  output: string,
  targets: readonly SimpleCommand[],
  commands: readonly SimpleCommand[],
): Signs {
  const others = commands.filter((command) => !targets.includes(command) && !isSilent(command))
  const wordings = [...new Set(targets.map(({ words }) => words[0]))].map((program) => {
    const { delivered, refused, failed, vague } = WORDINGS.get(program) ?? {}
    const isShared = others.some(({ words }) => words[0] === program)
    const errors = [refused, !isShared && failed, others.length === 0 && vague, namingItself(program ?? '')]
    return { delivered, errors: errors.filter((each) => each instanceof RegExp) }
  })
  const errors = wordings.flatMap((each) => each.errors).flatMap((pattern) => linesAt(pattern, output))
  const deliveries = wordings
    .flatMap(({ delivered }) => (delivered ? linesAt(delivered, output) : []))
    .filter(({ text }) => !commands.some((command) => command.text.includes(text)))
  const lastOf = (lines: { index: number }[]): number =>
    lines.reduce((last, { index }) => Math.max(last, index), -1)
  const quoted = new Set(errors.sort((a, b) => a.index - b.index).map(({ text }) => text))
  return {
    error: [...quoted].slice(-MOST_ERROR_LINES).join('\n') || undefined,
    hasDelivered: deliveries.length > 0,
    endsWithError: lastOf(errors) > lastOf(deliveries),
  }
}

function isSilent(command: SimpleCommand): boolean {
  const [program = '', subcommand = ''] = command.words
  return seldomFails(command) || FILTER.test(program) || (program === 'git' && LOCAL_GIT.test(subcommand))
}

/** As in `npm error`, `make: ***`, `curl: (22)` and the shell's word that there is no such program. */
function namingItself(program: string): RegExp {
  const name = escapeRegExp(program)
  return new RegExp(
    `^(${name}:? (error|ERR!|fatal|\\*\\*\\*|\\(\\d+\\))|\\S+: (line \\d+: |\\d+: )?\\S*${name}: (command )?not found)`,
  )
}

/** The whole lines that start as the pattern says. */
function linesAt(pattern: RegExp, output: string): { index: number; text: string }[] {
  const lines = output.matchAll(new RegExp(`${pattern.source}.*`, `${pattern.flags}gm`))
  return [...lines].map(({ 0: text, index }) => ({ index, text }))
}
