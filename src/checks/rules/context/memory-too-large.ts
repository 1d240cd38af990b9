import { fileNameOf } from '../../../primitives/paths.js'
import { code, grouped } from '../../../primitives/phrases.js'
import { MOST_MEMORY_BYTES } from '../../../project/memory-files.js'
import { defineRule } from '../rule.js'

export const memoryTooLarge = defineRule({
  id: 'context/memory-too-large',
  level: 'broken',
  doc: 'A memory file, or a file that one imports, is over 4 MiB. The CLI skips the whole file, and says nothing.',
  needs: ['repo'],
  *check({ repo }) {
    for (const { file, bytes } of repo.oversizedMemory) {
      const subject = fileNameOf(file)
      yield {
        subject,
        title: `${code(subject)} is too large to load`,
        cause: `it has ${grouped(bytes)} bytes, and Claude Code skips a file of more than ${grouped(MOST_MEMORY_BYTES)}`,
        fix: 'Keep only what every request needs, and name the files that hold the rest without `@`.',
        at: { file },
      }
    }
  },
})
