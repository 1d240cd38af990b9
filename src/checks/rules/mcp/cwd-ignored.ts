import { isObject } from '../../../primitives/json.js'
import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { CWD_FIX, ignoredFolderOf } from './down.js'

export const cwdIgnored = defineRule({
  id: 'mcp/cwd-ignored',
  level: 'warn',
  doc: 'A server’s entry has a `cwd`, which the CLI ignores: every server starts in the project’s folder. One whose command, arguments or variables also name that folder is not reported.',
  needs: ['servers'],
  *check({ servers }) {
    for (const server of servers) {
      const { name: subject, status, entry, at } = server
      // The finding of a server that is down says the same.
      const folder = status === 'connected' ? ignoredFolderOf(server) : undefined
      if (!folder || !isObject(entry)) continue
      if (JSON.stringify([entry.command, entry.args, entry.env]).includes(folder.replace(/^\.\//, '')))
        continue
      yield {
        subject,
        title: `MCP server ${code(subject)} does not run in ${code(folder)}`,
        cause: 'Claude Code ignores `cwd`, and starts every server in the project’s folder',
        fix: `${CWD_FIX} If it must run there, start it with ${code(`sh -c 'cd ${folder} && …'`)}.`,
        at,
      }
    }
  },
})
