// The skills, agents, commands, rule files and output styles in a project's `.claude` or in a plugin.
import path from 'node:path'
import {
  danglingAmong,
  existsAsSpelled,
  namesIn,
  realPath,
  refuseDeepNesting,
  type DanglingLink,
} from './folders.js'
import { Frontmatter } from './frontmatter.js'
import { isFile } from './json-file.js'
import { readMarkdown, type MarkdownFile } from './markdown-file.js'

export type PromptKind = 'skill' | 'agent' | 'command' | 'rule file' | 'output style'

export interface PromptFile extends MarkdownFile {
  kind: PromptKind
  /** Its name, without a plugin's prefix. */
  name: string
  /** The folder of its kind, such as `.claude/skills`. */
  folder: string
  /** The steps from that folder, the file's name last. */
  steps: string[]
  frontmatter: Frontmatter
  /** For a skill: its folder has a `SKILL.md`. */
  hasSkillFile: boolean
}

export interface PromptFiles {
  prompts: PromptFile[]
  danglingLinks: DanglingLink[]
}

export const PROMPT_FOLDERS: Record<string, PromptKind> = {
  skills: 'skill',
  agents: 'agent',
  commands: 'command',
  rules: 'rule file',
  'output-styles': 'output style',
}

export const MANUAL_KEY = 'disable-model-invocation'

/** How deep to look for a skill that lies too deep to load. */
const MOST_SKILL_LEVELS = 5
const PROMPT_LIKE = /\.(md|mdc|mdx|markdown|txt|ya?ml)$/i

export function readPromptFiles(base: string, folders: string[]): PromptFiles {
  const found = Object.entries(PROMPT_FOLDERS)
    .filter(([name]) => folders.includes(name))
    .map(([name, kind]) => readPromptFolder(kind, path.join(base, name)))
  return {
    prompts: found.flatMap(({ prompts }) => prompts),
    danglingLinks: [
      ...danglingAmong(folders.map((name) => path.join(base, name))),
      ...found.flatMap(({ danglingLinks }) => danglingLinks),
    ],
  }
}

export function readPromptFolder(kind: PromptKind, folder: string): PromptFiles {
  const found: PromptFiles = { prompts: [], danglingLinks: [] }
  const visited = new Set<string>()
  const walk = (steps: string[]): void => {
    const here = path.join(folder, ...steps)
    const all = namesIn(here)
    // Links may form a loop. Two links to one skill are two skills.
    if (all.length === 0 || (steps.length > 1 && visited.has(realPath(here)))) return
    visited.add(realPath(here))
    refuseDeepNesting(folder, here)
    const isInSkills = kind === 'skill' && steps.length > 0
    // Below a skill's own folder nothing loads, and hidden files there are not meant to.
    const names = isInSkills ? all.filter((name) => !isHidden(name)) : all
    found.danglingLinks.push(
      ...danglingAmong(names.filter((name) => !isHidden(name)).map((name) => path.join(here, name))),
    )
    const skillFiles = isInSkills ? names.filter((name) => /^skill\.md$/i.test(name)) : []
    // Whatever else a skill's folder holds is that skill's material, and a plugin's files are its own.
    const isWhole = skillFiles.length > 0 || (isInSkills && all.includes('.claude-plugin'))
    for (const name of isWhole ? skillFiles : names) {
      const next = [...steps, name]
      if (!isFile(path.join(here, name))) {
        if (kind !== 'skill' || steps.length < MOST_SKILL_LEVELS) walk(next)
      } else if (next.some(isHidden) ? loadsFrom(kind, next) : PROMPT_LIKE.test(name))
        found.prompts.push(readPromptFile(kind, folder, next))
    }
  }
  walk([])
  return found
}

/** The CLI loads from these as from any other folder. What does not load there is no mistake. */
function isHidden(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules'
}

/** Whether the CLI reads a file at these steps from its kind's folder. */
export function loadsFrom(kind: PromptKind, steps: string[]): boolean {
  return kind === 'skill' ? steps.length === 2 && steps[1] === 'SKILL.md' : steps.join().endsWith('.md')
}

export function isSkillFolder(folder: string): boolean {
  return isFile(path.join(folder, 'SKILL.md')) && existsAsSpelled(path.join(folder, 'SKILL.md'))
}

export function readPromptFile(kind: PromptKind, folder: string, steps: string[]): PromptFile {
  const markdown = readMarkdown(path.join(folder, ...steps))
  const frontmatter = new Frontmatter(markdown.text)
  const hasSkillFile = kind === 'skill' && isSkillFolder(path.dirname(markdown.file))
  return {
    ...markdown,
    kind,
    name: nameAt(kind, steps, frontmatter),
    folder,
    steps,
    frontmatter,
    hasSkillFile,
  }
}

export function readProse(file: string): string {
  return readMarkdown(file).text
}

/** A path from the folder of the prompt's kind, such as `.claude/skills`. */
export function pathBeside({ folder }: PromptFile, ...steps: string[]): string {
  return path.join(folder, ...steps)
}

/** Each agent under its full name. That of a plugin's agent is `plugin:subfolder:name`. */
export function agentsOf({
  prompts,
  plugin,
}: {
  prompts: PromptFile[]
  plugin?: { name: string }
}): [string, PromptFile][] {
  return prompts
    .filter(({ kind, file }) => kind === 'agent' && file.endsWith('.md'))
    .map((agent) => {
      const own = agent.name.split('/').at(-1) ?? ''
      return [plugin ? [plugin.name, ...agent.steps.slice(0, -1), own].join(':') : own, agent]
    })
}

/** Only people may call such a skill. */
export function isManual({ frontmatter }: PromptFile): boolean {
  return /^(true|yes)$/i.test(String(frontmatter.valueOf(MANUAL_KEY)))
}

function nameAt(kind: PromptKind, steps: string[], frontmatter: Frontmatter): string {
  const declared = kind === 'agent' ? frontmatter.valueOf('name') : undefined
  if (typeof declared === 'string') return declared
  const bare = steps.with(-1, path.parse(steps.at(-1) ?? '').name)
  if (kind === 'skill') return bare.at(-2) ?? bare.join()
  return bare.join(kind === 'command' ? ':' : '/')
}
