// Skills, agents, commands and their kin, as they lie in a project's `.claude` or in a plugin.
import { readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { danglingAmong, namesIn, type DanglingLink } from './folders.js'
import { Frontmatter } from './frontmatter.js'
import { isFile } from './json-file.js'

export type PromptKind = 'skill' | 'agent' | 'command' | 'rule file' | 'output style'

export interface PromptFile {
  kind: PromptKind
  /** The name that it goes by, with no plugin's prefix. */
  name: string
  file: string
  /** The steps from its kind's folder, the file's name last. */
  steps: string[]
  frontmatter: Frontmatter
  /** For a skill: its folder has a `SKILL.md`, as this file system matches names. */
  hasSkillFile: boolean
}

export const PROMPT_FOLDERS: Record<string, PromptKind> = {
  skills: 'skill',
  agents: 'agent',
  commands: 'command',
  rules: 'rule file',
  'output-styles': 'output style',
}

const MOST_LEVELS = 5
const MOST_BYTES = 2e6
const PROMPT_LIKE = /\.(md|mdc|mdx|markdown|txt|ya?ml)$/i

export function readPromptFiles(
  base: string,
  folders: string[],
): { prompts: PromptFile[]; danglingLinks: DanglingLink[] } {
  const prompts: PromptFile[] = []
  const danglingLinks = danglingAmong(folders.map((name) => path.join(base, name)))
  const walk = (kind: PromptKind, folder: string, steps: string[]): void => {
    const names = namesIn(folder).filter((name) => !name.startsWith('.') && name !== 'node_modules')
    danglingLinks.push(...danglingAmong(names.map((name) => path.join(folder, name))))
    const skillFiles =
      kind === 'skill' && steps.length > 0 ? names.filter((name) => /^skill\.md$/i.test(name)) : []
    const hasSkillFile = kind === 'skill' && names.length > 0 && isFile(path.join(folder, 'SKILL.md'))
    // Whatever else a skill's folder holds is that skill's material.
    for (const name of skillFiles.length > 0 ? skillFiles : names) {
      const file = path.join(folder, name)
      const own = [...steps, name]
      if (PROMPT_LIKE.test(name) && isFile(file)) {
        const frontmatter = new Frontmatter(readProse(file))
        prompts.push({
          kind,
          name: nameAt(kind, own, frontmatter),
          file,
          steps: own,
          hasSkillFile,
          frontmatter,
        })
      } else if (steps.length < MOST_LEVELS) {
        walk(kind, file, own)
      }
    }
  }
  for (const [name, kind] of Object.entries(PROMPT_FOLDERS))
    if (folders.includes(name)) walk(kind, path.join(base, name), [])
  return { prompts, danglingLinks }
}

/** A file past the limit is no prompt that a model could take, and reads as empty. */
export function readProse(file: string): string {
  return statSync(file).size > MOST_BYTES ? '' : new TextDecoder().decode(readFileSync(file))
}

function nameAt(kind: PromptKind, steps: string[], frontmatter: Frontmatter): string {
  const declared = kind === 'agent' ? frontmatter.valueOf('name') : undefined
  if (typeof declared === 'string') return declared
  const bare = steps.with(-1, path.parse(steps.at(-1) ?? '').name)
  if (kind === 'skill') return bare.at(-2) ?? bare.join()
  return bare.join(kind === 'command' ? ':' : '/')
}
