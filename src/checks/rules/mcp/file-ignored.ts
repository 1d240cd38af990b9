import type { Finding } from '../../../primitives/finding.js'
import { isObject } from '../../../primitives/json.js'
import type { JsonDocument } from '../../../project/json-file.js'
import { linkToNowhere } from '../dangling.js'
import { defineRule } from '../rule.js'

export const serverFileIgnored = defineRule({
  id: 'mcp/file-ignored',
  level: 'fail',
  doc: 'The CLI silently ignores a `.mcp.json` that is not valid JSON, has no `mcpServers` key, or is a link that leads nowhere. It reads one in the working directory and in each folder above.',
  needs: ['repo', 'unreadServerFiles'],
  *check({ repo, unreadServerFiles }) {
    yield* repo.danglingServerFiles.map(linkToNowhere)
    for (const document of unreadServerFiles) {
      const fix = document.text.includes('\0')
        ? 'Save it as UTF-8.'
        : 'Write it as `{"mcpServers": {"<name>": {…}}}`, with no comments or trailing commas.'
      yield { subject: '.mcp.json', title: '`.mcp.json` is ignored', fix, ...whyUnread(document) }
    }
  },
})

function whyUnread(document: JsonDocument): Pick<Finding, 'cause' | 'at'> {
  const { value, syntaxError } = document
  if (syntaxError) return { cause: `it is not valid JSON (${syntaxError.cause})`, at: syntaxError.at }
  if (!isObject(value)) return { cause: 'it is not a JSON object', at: document.placeOf([]) }
  const key = Object.keys(value).find((name) => name !== '$schema') ?? ''
  return { cause: 'it has no `mcpServers` object', at: document.placeOf([key]) }
}
