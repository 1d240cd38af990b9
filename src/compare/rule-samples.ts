// Calls that stand for all that a rule matches. Each wildcard is filled with a word that no other rule can hold.
import { randomBytes } from 'node:crypto'
import { homedir } from 'node:os'
import type { Call } from '../checks/facts/rehearsal.js'
import { commandPrefixOf, type PermissionRule } from '../project/permission-rule.js'

const ANY = `z${randomBytes(6).toString('hex')}`

/** Empty where the rule's pattern is of no kind that can be sampled. */
export function samplesOf(
  { tool, pattern = '*' }: PermissionRule,
  isFolder: (name: string) => boolean,
): Call[] {
  const calls = (name: string, subjects: string[]): Call[] =>
    [...new Set(subjects)].map((argument) => ({
      text: `${name}(${argument})`,
      must: 'deny',
      tool: name,
      argument,
    }))
  if (tool === 'Bash') {
    const prefix = commandPrefixOf({ tool, pattern })
    const filled = ['', ANY, `--${ANY} ${ANY}/${ANY}.${ANY}`].map((word) =>
      (prefix === undefined ? pattern.replaceAll('*', word) : `${prefix} ${word}`).trim(),
    )
    // A rule may hold any part of a compound command, and then says nothing of the whole.
    return /[;&|<>`$\\]/.test(pattern) ? [] : calls(tool, filled.filter(Boolean))
  }
  if (tool === 'WebFetch' && pattern.startsWith('domain:'))
    return calls(
      tool,
      [ANY, `${ANY}.${ANY}`].map(
        (word) => `https://${pattern.slice('domain:'.length).replaceAll('*', word)}/`,
      ),
    )
  if (!['Read', 'Edit'].includes(tool) || /[?[\]{}!\\]/.test(pattern)) return []
  return calls(tool === 'Edit' ? 'Write' : tool, pathsFor(pattern, isFolder))
}

function pathsFor(pattern: string, isFolder: (name: string) => boolean): string[] {
  const written = pattern.replace(/^(\.?\/(?!\/)|\/(?=\/))/, '').replace(/^~(?=\/)/, homedir)
  const glob = written.endsWith('/') || isFolder(written) ? `${written.replace(/\/$/, '')}/**` : written
  const filled = [
    glob
      .replaceAll('**/', '')
      .replaceAll('**', ANY)
      .replace(/(?<=[^/])\*|\*(?=[^/])/g, '')
      .replaceAll('*', ANY),
    glob.replaceAll('**', ANY).replaceAll('*', ANY),
    glob.replaceAll('**', `${ANY}/.${ANY}/${ANY}`).replaceAll('*', `.${ANY}`),
  ]
  return [...filled, ...(glob.startsWith('/') ? [] : [`${ANY}/${filled[1]}`])]
}
