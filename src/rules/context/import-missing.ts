import type { Finding } from '../../base/finding.js'
import { code } from '../../base/phrases.js'
import type { Import } from '../../repo/imports.js'
import { defineRule } from '../rule.js'

export const importMissing = defineRule({
  id: 'context/import-missing',
  level: 'broken',
  doc: 'A memory file imports a document with `@path` that is not there, and the CLI says nothing. The path starts at the importing file’s folder. Code spans, mentions such as `@types/node`, files that git ignores and paths outside the checkout are left alone.',
  needs: ['repo'],
  check: ({ repo }) => repo.imports.filter(isMissingDocument).map(missingImport),
})

export function isMissingDocument({ target, written }: Import): boolean {
  return (
    target === 'missing' &&
    /^[\w.][\w ./-]*\.(md|mdx|mdc|txt|rst)$/i.test(written) &&
    !/^path\/to\//.test(written)
  )
}

export function missingImport({ written: subject, existsFromRoot, at }: Import): Finding {
  return {
    subject,
    title: `The import ${code(`@${subject}`)} does not load`,
    cause: existsFromRoot
      ? 'an import starts at the importing file’s folder, not at the project’s root'
      : 'there is no such file',
    fix: 'Correct the path. If it is no import, put it in backticks.',
    at,
  }
}
