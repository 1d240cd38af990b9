// What every reader of a set-up's file gets.
import path from 'node:path'
import type { StepFacts } from '../../checks/facts/facts.js'
import { rulesWithoutEffect } from '../../checks/rules/settings/rule-has-no-effect.js'
import type { JsonObject } from '../../primitives/json.js'
import { realPath } from '../../project/folders.js'
import { toolNames } from '../../project/tools.js'
import type { SetUp } from '../set-up/files.js'
import type { Home } from '../set-up/homes.js'

/** What the CLI made of the files. Without it, each counts as it is written. Paths are whole and real. */
export interface CliAnswers {
  ignoredSettings: Set<string>
  unparsedFrontmatter: Set<string>
  unloadedPlugins: Set<string>
  /** Deny and ask rules that stop nothing, so that losing one is no loss. */
  idleRules: Set<string>
  /** Across versions the files are the same, so what each CLI kept of the settings counts in their place. */
  keptSettings?: Map<string, JsonObject>
}

export interface Reading extends SetUp {
  home: Home
  answers?: CliAnswers
}

export function answersOf(facts: StepFacts, { isAcrossVersions = false } = {}): CliAnswers {
  const all = [facts.settings, ...(facts.packages ?? []).map((each) => each.facts.settings)].flatMap(
    (each) => each ?? [],
  )
  const real = (files: (string | undefined)[]): Set<string> =>
    new Set(files.flatMap((file) => (file ? realPath(file) : [])))
  const tools = toolNames(facts.runs[0]?.init ?? {})
  const idle = all.flatMap((settings) => [
    ...rulesWithoutEffect(settings, tools),
    ...settings.dropped.flatMap(({ key, entry }) => (/^permissions\.(deny|ask)/.test(key) && entry) || []),
  ])
  const kept = facts.settings?.files.flatMap(({ document: { file = '' }, kept }) =>
    path.basename(path.dirname(file)) === '.claude' ? [[realPath(file), kept] as const] : [],
  )
  return {
    ignoredSettings: real(all.flatMap(({ ignored }) => ignored.map(({ at }) => at?.file))),
    unparsedFrontmatter: real((facts.unparsedFrontmatter ?? []).map(({ file }) => file)),
    unloadedPlugins: real(
      (facts.plugins ?? []).flatMap(({ state, root }) => (state === 'absent' ? root : [])),
    ),
    // Only a newer CLI says which rules are idle.
    idleRules: new Set(isAcrossVersions ? [] : idle),
    keptSettings: isAcrossVersions ? new Map(kept) : undefined,
  }
}
