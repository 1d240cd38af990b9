// The steps of a story as a tree: chapters, their steps, and each subagent's steps under its call.
import { groupBy } from '../../primitives/groups.js'
import type { Chapter, Story, StoryStep } from './story.js'

/** Deeper subagents are not indented further, or they would be too narrow to read. */
const MOST_LEVELS = 8

export interface Branch {
  step: StoryStep
  children: Branch[]
  /** How many steps, of any agent, were left out just before this one. */
  omittedBefore: number
}

export interface Outline {
  /** Its place among the chapters that have steps. */
  number: number
  chapter: Chapter
  branches: Branch[]
}

export function outlineOf({ steps }: Story): Outline[] {
  const all = steps.map((step, position) => {
    const omittedBefore = step.index - (steps[position - 1]?.index ?? -1) - 1
    return { step, children: [], omittedBefore }
  })
  const chapters = groupBy(all, ({ step }) => step.chapter)
  return [...chapters].map(([chapter, own], position) => ({
    number: position + 1,
    chapter,
    branches: nested(own),
  }))
}

function nested(flat: Branch[]): Branch[] {
  const top = { list: [] as Branch[], level: 0 }
  const homes = new Map<string | undefined, typeof top>()
  for (const branch of flat) {
    const { parentId, callId } = branch.step
    const home = homes.get(parentId) ?? top
    home.list.push(branch)
    if (callId)
      homes.set(callId, home.level < MOST_LEVELS ? { list: branch.children, level: home.level + 1 } : home)
  }
  return top.list
}

/** The steps of these branches and of all their subagents. */
export function stepsIn(branches: Branch[]): StoryStep[] {
  return branches.flatMap(({ step, children }) => [step, ...stepsIn(children)])
}

/** Groups consecutive steps by their turn. Steps between two turns form a group of their own. */
export function turnsIn(branches: Branch[]): Branch[][] {
  const groups: Branch[][] = []
  for (const branch of branches) {
    const last = groups.at(-1)
    if (last && last[0]?.step.turn === branch.step.turn && !branch.omittedBefore) last.push(branch)
    else groups.push([branch])
  }
  return groups
}
