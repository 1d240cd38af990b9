// Which files in the folders of skills, agents and commands were meant to load.
import { code } from '../../../primitives/phrases.js'
import { parseRule, splitRules } from '../../../project/permission-rule.js'
import type { PromptFile } from '../../../project/prompt-files.js'

const DOCUMENT = /^(readme|index|claude|agents|contributing|changelog|license|_.*|.*template.*)\.\w+$/i
const SET_ASIDE =
  /^_|^(.*[-_])?(templates?|examples?|fixtures?|archived?|deprecated|disabled|drafts?|docs?|references?|shared|resources|assets|scripts|node_modules)$/i

/** A README, a template, or a file in a folder that is plainly kept out of the way. */
export function isSetAside({ steps }: PromptFile): boolean {
  return DOCUMENT.test(steps.at(-1) ?? '') || steps.slice(0, -1).some((step) => SET_ASIDE.test(step))
}

/** It lies where the CLI reads its kind, under a name that it reads. */
export function isInPlace({ kind, steps, hasSkillFile }: PromptFile): boolean {
  return kind === 'skill' ? steps.length === 2 && hasSkillFile : steps.at(-1)?.endsWith('.md') === true
}

export function isInUse(prompt: PromptFile): boolean {
  return isInPlace(prompt) && !isSetAside(prompt)
}

export function agentsInUse(prompts: PromptFile[]): PromptFile[] {
  return prompts.filter((prompt) => prompt.kind === 'agent' && isInUse(prompt))
}

export function labelOf(prompt: PromptFile): string {
  return `${prompt.kind.replace(/^./, (first) => first.toUpperCase())} ${code(prompt.name)}`
}

/** The names in a key such as `tools`, which holds a list or one text. */
export function namesUnder({ frontmatter }: PromptFile, key: string): string[] {
  return [frontmatter.valueOf(key)]
    .flat()
    .filter((value) => typeof value === 'string')
    .flatMap(splitRules)
    .map((rule) => parseRule(rule).tool)
}
