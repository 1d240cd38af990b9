import type { Finding } from '../../../primitives/finding.js'
import { groupBy } from '../../../primitives/groups.js'
import { code } from '../../../primitives/phrases.js'
import type { Repair } from '../../../primitives/repair.js'
import { pathBeside, type PromptFile } from '../../../project/prompt-files.js'
import { defineRulePair } from '../rule-pair.js'
import { usesOf } from './mentions.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

const SKILL_FILE = /^skill\.(md|mdc|mdx|markdown|txt|md\.txt|md\.md)$/i
const INDEX_PAGE = /^(skills?|(skills?[-_])?(index|overview|catalog(ue)?|list|registry)|readme.*)\.md$/i

export const skillMisplaced = defineRulePair({
  name: 'skill-misplaced',
  projectGate: 'context',
  level: 'broken',
  hasRepair: true,
  doc: 'A skill loads only as `skills/<name>/SKILL.md`. This one is a flat file, has another name or case, or lies a folder too deep. READMEs, index pages, templates, a skill’s own material and a skill that a command reads by its path are left alone. One that `CLAUDE.md` points to only warns.',
  needs: ['init'],
  *check(components, { init, offered, repo }) {
    const { plugin, prompts, listedKinds } = components
    const skills = prompts.filter(({ kind }) => kind === 'skill')
    const inPlace = new Set(skills.filter(isInPlace).map(({ name }) => name))
    const isListed = listedKinds.includes('skill')
    const isPluginsOnly = ({ steps }: PromptFile): boolean =>
      plugin !== undefined && steps.join() === 'SKILL.md'
    for (const { file } of inPlace.size > 0 && !isListed ? skills.filter(isPluginsOnly) : []) {
      const title = '`skills/SKILL.md` hides the plugin’s other skills'
      const fix = `Move it to ${code(file.replace(/(.)SKILL\.md$/, '$1<name>$&'))}. If it is an index, call it \`README.md\`.`
      yield { subject: plugin?.name, title, fix, at: { file } }
    }

    // Only a plugin's skill is looked up in the CLI's list: a project's may share its name with a built-in one.
    const loaded = [...(init.skills ?? []), ...(offered?.commands.map(({ name }) => name) ?? [])]
    // On a disk that ignores case the CLI loads `skill.md`, which Linux will not.
    const isLoaded = ({ name, hasSkillFile }: PromptFile): boolean =>
      inPlace.has(name) || (plugin !== undefined && hasSkillFile && loaded.includes(`${plugin.name}:${name}`))
    const lost = skills.filter(
      (skill) =>
        isMeantAsSkill(skill, skills) &&
        !isLoaded(skill) &&
        !isSetAside(skill) &&
        !isPluginsOnly(skill) &&
        !(isListed && skill.hasSkillFile && skill.steps.length > 1),
    )
    const useOf = usesOf(components, repo.memory)
    for (const [name, rivals] of groupBy(lost, (skill) => skill.name)) {
      for (const skill of rivals) {
        const use = useOf(skill)
        if (use === 'read') continue
        const isSure =
          !use &&
          !isListed &&
          rivals.length === 1 &&
          !prompts.some((other) => other.kind === 'command' && other.name === name) &&
          !(skill.steps.length > 2 && holdsOthers(skill, lost))
        yield { ...findingOf(skill), level: use && 'warn', repair: isSure ? moveOf(skill) : undefined }
      }
    }
  },
})

function isMeantAsSkill(skill: PromptFile, skills: PromptFile[]): boolean {
  const { steps, name, frontmatter } = skill
  const base = steps.at(-1) ?? ''
  const isDescribed = frontmatter.has('description')
  if (steps.length === 1)
    return (
      /\.md$/i.test(base) &&
      isDescribed &&
      (!INDEX_PAGE.test(base) || (/^skill\.md$/i.test(base) && frontmatter.has('name')))
    )
  if (/^skills\.md$/i.test(base))
    return !holdsOthers(
      skill,
      skills.filter(({ hasSkillFile }) => hasSkillFile),
    )
  return (
    /^skill\.md$/i.test(base) ||
    (isDescribed && (SKILL_FILE.test(base) || (steps.length === 2 && base === `${name}.md`)))
  )
}

function holdsOthers({ steps }: PromptFile, skills: PromptFile[]): boolean {
  const folder = steps.slice(0, -1)
  return skills.some(
    (other) =>
      other.steps.length > steps.length && folder.every((step, index) => other.steps[index] === step),
  )
}

function findingOf(skill: PromptFile): Finding {
  const { name: subject, steps, file } = skill
  const to = code(pathBeside(skill, isNameless(skill) ? '<name>' : subject, 'SKILL.md'))
  const [cause, fix] =
    steps.length > 2
      ? ['it is a folder too deep', `Move its folder up, so that it is ${to}.`]
      : [
          steps.length === 1 ? 'it has no folder of its own' : 'its file must be called `SKILL.md`',
          `Move it to ${to}.`,
        ]
  return { subject, title: `${labelOf(skill)} does not load`, cause, fix, at: { file } }
}

/** A skill's folder moves with all its files. There is no repair where the move would break a relative link. */
function moveOf(skill: PromptFile): Repair | undefined {
  const { name, steps, file, text } = skill
  if (steps.length > 2)
    return text.includes('](../')
      ? undefined
      : { kind: 'move', file: pathBeside(skill, ...steps.slice(0, -1)), to: pathBeside(skill, name) }
  const breaksLink = steps.length === 1 && /\]\((?![\w+.-]+:|[#/])[^\s)]+\.\w+[)#]/.test(text)
  return breaksLink || isNameless(skill)
    ? undefined
    : { kind: 'move', file, to: pathBeside(skill, name, 'SKILL.md') }
}

function isNameless({ steps }: PromptFile): boolean {
  return SKILL_FILE.test(steps.join('/'))
}
