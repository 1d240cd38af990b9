// A gate groups rules, and says in a few words what it saw.
import { code, count, grouped } from '../../primitives/phrases.js'
import { isAnswered, isRecorded, wasStoppedEarly } from '../../transcript/stream/run.js'
import { lossOf } from '../facts/calls.js'
import type { FactName } from '../facts/facts.js'
import { tokensOf } from '../facts/load.js'
import { serversOf } from '../facts/servers.js'
import { budgetNote } from './budget/gate-note.js'
import { rehearsalNote } from './permissions/gate-note.js'
import type { GateId, With } from './rule.js'
import { WORKFLOWS_GATE } from './workflows/gate.js'

export interface GateNote {
  note: string
  /** Nothing was checked, so the gate gets no tick. */
  isSkipped?: true
}

export interface Gate<Needs extends FactName = never> {
  id: GateId
  title: string
  needs: readonly FactName[]
  isAfterPrompt?: true
  /** Undefined if the step never got this far. */
  describe(facts: With<Needs>): GateNote | undefined
}

function gate<const Needs extends FactName>(definition: Gate<Needs> & { needs: readonly Needs[] }): Gate {
  return definition as Gate
}

function skipped(note: string): GateNote {
  return { note, isSkipped: true }
}

/** The order is public: it is the order of `failed_gates`. */
export const GATES: readonly Gate[] = [
  gate({
    id: 'setup',
    title: 'Setup',
    needs: [],
    describe({ errors, recordings, runs, failedStart }) {
      const version = runs[0]?.init?.cliVersion
      if (errors.length > 0 || failedStart) return { note: 'the step could not go on' }
      if (recordings) return { note: `${count(recordings.length, 'stream')} read` }
      return { note: version ? `Claude Code ${version}` : 'inputs are valid' }
    },
  }),
  gate({
    id: 'plugins',
    title: 'Plugins',
    needs: ['init'],
    describe({ init: { plugins }, repo, uncheckedPlugins = [] }) {
      if (!plugins) return skipped('this Claude Code version does not report plugins')
      const remote = repo?.marketplace?.entries.filter(({ isRemote }) => isRemote) ?? []
      const loaded = plugins.length > 0 ? `${plugins.length} loaded` : 'none loaded'
      const unchecked = [
        remote.length && `${remote.length} remote not checked`,
        uncheckedPlugins.length && `${uncheckedPlugins.length} not checked without \`trust_workspace\``,
      ]
      return { note: [loaded, ...unchecked].filter(Boolean).join(', ') }
    },
  }),
  gate({
    id: 'mcp',
    title: 'MCP servers',
    needs: ['init'],
    describe(facts) {
      const servers = serversOf(facts)
      if (!facts.init.servers && servers.length === 0)
        return skipped('this Claude Code version does not report servers')
      const connected = servers.filter(
        ({ name, status }) => status === 'connected' && !(facts.run && lossOf(name, facts.run)),
      )
      return {
        note: servers.length > 0 ? `${connected.length} of ${servers.length} connected` : 'none loaded',
      }
    },
  }),
  gate({
    id: 'hooks',
    title: 'Hooks',
    needs: ['run'],
    describe({ run, repo }) {
      if (!isRecorded(run) && !repo) return undefined
      if (!repo && run.hooksRun === 0) return skipped('the recording shows no hooks')
      if (run.hookFailures.length > 0) return { note: `${run.hookFailures.length} of ${run.hooksRun} failed` }
      const declared = repo?.componentSets.flatMap(({ hooks }) => hooks).length
      const seen = [declared && `${declared} declared`, run.hooksRun > 0 && `${run.hooksRun} ran`]
      return { note: seen.filter(Boolean).join(', ') || 'none declared' }
    },
  }),
  gate({
    id: 'settings',
    title: 'Settings',
    needs: ['settings'],
    describe({ settings: { files, ignored } }) {
      const loaded = files.length > 0 ? `${count(files.length, 'source')} loaded` : 'none loaded'
      return { note: ignored.length > 0 ? `${loaded}, ${count(ignored.length, 'error')}` : loaded }
    },
  }),
  gate({
    id: 'context',
    title: 'Context',
    needs: ['repo'],
    describe({ contextParts, repo, packages = [] }) {
      const read = packages.length > 0 ? `; ${count(packages.length, 'package')} read` : ''
      if (!contextParts) return { note: `size unknown${read}` }
      const size = `${grouped(tokensOf(contextParts))} tokens in every request`
      const shipsPlugins = repo.componentSets.some(({ plugin }) => plugin?.isFound)
      return {
        note:
          (shipsPlugins ? `${size}, not counting the plugins that the repository publishes` : size) + read,
      }
    },
  }),
  gate({
    id: 'api',
    title: 'API',
    needs: ['prompted'],
    isAfterPrompt: true,
    describe({ prompted: { init, answers, retries, results } }) {
      const errors = results.filter(({ ending }) => ending === 'api')
      const isQuiet = answers + retries.length + errors.length === 0
      if (isQuiet && !init) return skipped('the recording does not show retries')
      if (isQuiet && results.length === 0) return skipped('no answer from the API was seen')
      const tries = retries.length > 0 ? count(retries.length, 'retry', 'retries') : 'no retries'
      return { note: errors.length > 0 ? `${count(errors.length, 'error')}, ${tries}` : tries }
    },
  }),
  gate({
    id: 'completion',
    title: 'Completion',
    needs: ['prompted'],
    isAfterPrompt: true,
    describe({ prompted: run }) {
      const hasOtherCause = run.results.some(({ ending }) =>
        ['api', 'budget', 'output', 'interrupted'].includes(ending),
      )
      if (hasOtherCause || !isAnswered(run) || wasStoppedEarly(run))
        return skipped('the run was stopped early; see the other findings')
      return {
        note: run.results.every(({ ending }) => ending === 'success') ? 'ended normally' : 'did not finish',
      }
    },
  }),
  gate({
    id: 'budget',
    title: 'Budget',
    needs: [],
    isAfterPrompt: true,
    describe: budgetNote,
  }),
  gate({
    id: 'output',
    title: 'Structured output',
    needs: ['prompted'],
    isAfterPrompt: true,
    describe({ outputCheck, policy: { outputSchema, passSchema } }) {
      if (!outputCheck) return skipped('no schema given')
      if (outputCheck.value === undefined) return { note: 'missing' }
      if (outputCheck.unchecked) return skipped('could not be checked')
      if (outputCheck.schemaErrors.length > 0) return { note: 'invalid' }
      if (outputCheck.passErrors.length > 0) return { note: 'does not meet `pass_schema`' }
      const unknown = [outputSchema, passSchema].flatMap((schema) => schema?.unknownFormats ?? []).map(code)
      return {
        note: unknown.length > 0 ? `valid; format ${unknown.join(', ')} is unknown and not checked` : 'valid',
      }
    },
  }),
  gate({
    id: 'permissions',
    title: 'Permissions',
    needs: ['run'],
    isAfterPrompt: true,
    describe({ prompted, rehearsal, guards }) {
      const held = rehearsalNote({ rehearsal, guards })
      const denied = prompted?.denials.size ? `${count(prompted.denials.size, 'call')} denied` : undefined
      if (held) return { note: denied ? `${held}; ${denied} in the run` : held }
      if (!prompted) return guards && skipped('no guard was tried')
      if (denied) return { note: denied }
      return prompted.results.length > 0 ? { note: 'nothing denied' } : skipped('the run has no result')
    },
  }),
  WORKFLOWS_GATE,
  gate({
    id: 'change',
    title: 'Change',
    needs: [],
    describe({ comparison, missingBase, paidRuns, repo }) {
      if (missingBase) return skipped('no base commit to compare with')
      if (!comparison) return skipped(paidRuns || repo ? 'nothing to compare with' : 'not reached')
      const { sides, changes, notCompared } = comparison
      const against =
        sides.kind === 'commits' ? `against ${code(sides.name)}` : `from ${sides.from} to ${sides.to}`
      const note = `${changes.length > 0 ? count(changes.length, 'change') : 'no change'} ${against}`
      if (notCompared.some(({ why }) => why === 'project-ignored'))
        return skipped(`${note}, without the checkout’s settings`)
      return { note: notCompared.length > 0 ? `${note}, ${notCompared.length} not compared` : note }
    },
  }),
]
