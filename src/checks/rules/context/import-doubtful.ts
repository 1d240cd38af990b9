import { defineRule } from '../rule.js'
import { isMissingDocument, missingImport } from './import-missing.js'

const LOOKS_LIKE_A_FILE =
  /^\.\.?\/[\w./-]+$|^[\w.][\w./-]*\.(json|ya?ml|toml|[cm]?[jt]sx?|py|go|rs|rb|sh|sql|prisma)$/

export const importDoubtful = defineRule({
  id: 'context/import-doubtful',
  level: 'warn',
  doc: 'A memory file has an `@path` to a source or data file that is not there. It may be an import, or only a mention.',
  needs: ['repo'],
  check: ({ repo }) =>
    repo.imports
      .filter(
        (each) =>
          each.target === 'missing' && !isMissingDocument(each) && LOOKS_LIKE_A_FILE.test(each.written),
      )
      .map(missingImport),
})
