import { code } from '../../base/phrases.js'
import { defineTwins } from '../twins.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

export const skillMisplaced = defineTwins({
  name: 'skill-misplaced',
  projectGate: 'context',
  level: 'broken',
  doc: 'A skill loads only as `skills/<name>/SKILL.md`. This one is a flat file, has another name or case, or lies a folder too deep. READMEs, templates and a skill’s own material are left alone.',
  needs: ['init'],
  *check({ plugin, prompts, listedKinds }, { init, offered }) {
    const skills = prompts.filter(({ kind, file }) => kind === 'skill' && /\.md$/i.test(file))
    const isOffered = (name: string): boolean =>
      init.skills?.includes(name) === true ||
      offered?.commands.some((command) => command.name === name) === true
    const inPlace = new Set(skills.filter(isInPlace).map(({ name }) => name))
    for (const skill of skills.filter((each) => !isInPlace(each))) {
      const { steps, file, frontmatter, hasSkillFile } = skill
      const [subject, base] = [skill.name, steps.at(-1) ?? '']
      if (plugin && steps.length === 1 && base === 'SKILL.md') {
        if (inPlace.size === 0 || listedKinds.includes('skill')) continue
        const fix = 'Move it into a folder of its own.'
        yield {
          subject: plugin.name,
          title: '`skills/SKILL.md` hides the plugin’s other skills',
          fix,
          at: { file },
        }
        continue
      }
      // A built-in skill of the same name is no sign that this one loaded.
      const isLoaded =
        inPlace.has(subject) || (plugin !== undefined && isOffered(`${plugin.name}:${subject}`))
      const isSkillFile = /^skills?\.md$/i.test(base)
      const isMeant =
        isSkillFile ||
        (frontmatter.has('description') &&
          (steps.length === 1 || (steps.length === 2 && base === `${subject}.md`)))
      if (
        !isMeant ||
        isLoaded ||
        isSetAside(skill) ||
        (hasSkillFile && steps.length > 1 && listedKinds.includes('skill'))
      )
        continue
      const cause =
        steps.length > 2
          ? 'it is a folder too deep'
          : steps.length === 1
            ? 'it has no folder of its own'
            : 'its file must be called `SKILL.md`'
      const fix = `Move it to ${code(`skills/${steps.length === 1 && isSkillFile ? '<name>' : subject}/SKILL.md`)}.`
      yield { subject, title: `${labelOf(skill)} does not load`, cause, fix, at: { file } }
    }
  },
})
