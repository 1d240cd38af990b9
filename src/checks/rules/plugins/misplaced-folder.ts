import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { brokenPlugin } from './wording.js'

export const misplacedFolder = defineRule({
  id: 'plugins/misplaced-folder',
  level: 'fail',
  hasRepair: true,
  doc: 'A folder of components lies inside `.claude-plugin/`, where the CLI does not look. Move it up beside that folder.',
  needs: ['plugins'],
  *check({ plugins }) {
    for (const { name, misplacedFolders, manifest, entry } of plugins) {
      for (const { file, written, to } of misplacedFolders) {
        const folder = written.slice(written.indexOf('/') + 1)
        const at = manifest?.placeOf([]) ?? entry?.section.document.placeOf(entry.section.path)
        const cause = `${code(folder)} is inside \`.claude-plugin\`, where Claude Code does not look`
        yield {
          ...brokenPlugin(name, cause, at),
          detail: folder,
          fix: `Move what ${code(file)} holds to ${code(to)}.`,
          repair: { kind: 'move', file, to },
        }
      }
    }
  },
})
