import path from 'node:path'
import { isFile } from './json-file.js'
import type { PluginFolder } from './plugin.js'
import {
  isSkillFolder,
  loadsFrom,
  readPromptFile,
  readPromptFiles,
  readPromptFolder,
  type PromptFile,
  type PromptFiles,
  type PromptKind,
} from './prompt-files.js'

const DEFAULT_FOLDERS = ['skills', 'agents', 'commands', 'output-styles']
const MANIFEST_FIELDS: Record<string, PromptKind> = {
  skills: 'skill',
  agents: 'agent',
  commands: 'command',
  outputStyles: 'output style',
}

/** Those in the default folders, and those that a manifest or an entry lists. The `folders` share one root. */
export function readPluginPrompts(
  folders: [PluginFolder, ...PluginFolder[]],
): PromptFiles & { listedKinds: PromptKind[] } {
  const { prompts, danglingLinks } = readPromptFiles(folders[0].root, DEFAULT_FOLDERS)
  const fields = Object.entries(MANIFEST_FIELDS).filter(([field]) =>
    folders.some((each) => each.declares(field)),
  )
  const listed = fields.flatMap(([field, kind]) =>
    [...new Set(folders.flatMap((each) => each.listedPaths(field)))].flatMap((place) =>
      promptsAt(kind, place),
    ),
  )
  // A plugin may be one skill. Its folder is then the checkout, whose name says nothing.
  const [{ root, name }] = folders
  const isOneSkill = !prompts.some(({ kind }) => kind === 'skill') && isSkillFolder(root)
  const all = [...prompts, ...listed, ...(isOneSkill ? promptsAt('skill', root) : [])].map((prompt) =>
    prompt.file === path.join(root, 'SKILL.md')
      ? { ...prompt, name, steps: ['.', 'SKILL.md'], folder: root }
      : prompt,
  )
  return {
    prompts: [...new Map(all.map((prompt) => [prompt.file, prompt])).values()],
    danglingLinks,
    listedKinds: fields.map(([, kind]) => kind),
  }
}

/** Only the files that the CLI loads from there. */
function promptsAt(kind: PromptKind, place: string): PromptFile[] {
  const [parent, name] = [path.dirname(place), path.basename(place)]
  if (kind !== 'skill' && isFile(place)) return [readPromptFile(kind, parent, [name])]
  if (kind === 'skill' && isSkillFolder(place)) return [readPromptFile(kind, parent, [name, 'SKILL.md'])]
  return readPromptFolder(kind, place).prompts.filter(({ steps }) => loadsFrom(kind, steps))
}
