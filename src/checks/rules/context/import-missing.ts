import type { Finding } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import { describeChange, editText, type Repair } from '../../../primitives/repair.js'
import type { Import } from '../../../project/imports.js'
import { defineRule } from '../rule.js'

export const importMissing = defineRule({
  id: 'context/import-missing',
  level: 'broken',
  hasRepair: true,
  doc: 'A memory file imports a document with `@path` that is not there, and the CLI says nothing. The path starts at the importing file’s folder. Code spans, mentions such as `@types/node`, files that git ignores and paths outside the checkout are left alone.',
  needs: ['repo'],
  check: ({ repo }) =>
    repo.imports
      .filter(isMissingDocument)
      .map((each) => ({ ...missingImport(each), repair: repairOf(each) })),
})

export function isMissingDocument({ target, written }: Import): boolean {
  return (
    target === 'missing' &&
    /^[\w.][\w ./-]*\.(md|mdx|mdc|txt|rst)$/i.test(written) &&
    !/^path\/to\//.test(written)
  )
}

export function missingImport({ written: subject, meant, at }: Import): Finding {
  return {
    subject,
    title: `The import ${code(`@${subject}`)} does not load`,
    cause: meant
      ? 'an import starts at the importing file’s folder, not at the project’s root'
      : 'there is no such file',
    fix: `${meant ? `Write ${code(`@${meant}`)}` : 'Correct the path'}. If it is not meant as an import, put it in backticks.`,
    at,
  }
}

function repairOf({ written, meant, at: { file, line = 1 } }: Import): Repair | undefined {
  if (!meant || /\s/.test(meant)) return undefined
  return editText(file, describeChange(`@${written}`, `@${meant}`), (text) => {
    const lines = text.split('\n')
    const [before, after, rival] = (lines[line - 1] ?? '').split(`@${written}`)
    if (after === undefined || rival !== undefined) return undefined
    const start = [...lines.slice(0, line - 1), `${before}@`].join('\n').length
    return { start, end: start + written.length, text: meant }
  })
}
