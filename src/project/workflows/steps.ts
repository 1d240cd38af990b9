// Finds the steps that run Claude Code. It touches no disk, so that it can read any commit.
import { posix } from 'node:path'
import { groupBy } from '../../primitives/groups.js'
import { isObject } from '../../primitives/json.js'
import { cliOfAction } from './action-cli.js'
import type { OpenFile, StepCli } from './cli.js'
import {
  isActionFile,
  isWorkflowFile,
  LocalFiles,
  localPath,
  mayStartClaude,
  type UnparsedFile,
} from './local-files.js'
import { versionOf } from './releases.js'
import { readScript } from './script-cli.js'
import type { ClaudeStep, Scope } from './step.js'
import { entryAt, writtenText, type Written } from './written.js'

export interface ClaudeSteps {
  steps: ClaudeStep[]
  unparsed: UnparsedFile[]
}

const KINDS: [RegExp, Exclude<ClaudeStep['kind'], 'script'>][] = [
  [/^[\w.-]+\/claude-code-action\/?$/i, 'official'],
  [/^[\w.-]+\/claude-code-(base-action|action\/base-action)\/?$/i, 'base'],
  [/^[\w.-]+\/headless-gate\/?$/i, 'headless-gate'],
]
/** Of one workflow, with those of all that it calls. Actions that call each other many times multiply them. */
const MOST_STEPS = 10_000

/** Whether a change to this path can add or change such a step. Each step also lists its own `files`. */
export function mayHoldClaudeSteps(file: string): boolean {
  return isWorkflowFile(file) || isActionFile(file) || /\.(ba)?sh$/.test(file)
}

/**
 * Follows local composite actions, reusable workflows and shell scripts. An `action.yml` among `workflowFiles` is read
 * by itself unless a workflow calls it, and any other path there is passed over.
 */
export function readClaudeSteps(
  workflowFiles: string[],
  read: (file: string) => string | undefined,
): ClaudeSteps {
  const files = new LocalFiles(read)
  const stepsOf = (file: string): ClaudeStep[] => new WorkflowReader(files, file).read()
  const steps = workflowFiles.filter(isWorkflowFile).flatMap(stepsOf)
  const called = new Set(steps.flatMap((step) => step.files))
  steps.push(...workflowFiles.filter((file) => isActionFile(file) && !called.has(file)).flatMap(stepsOf))
  return { steps, unparsed: files.unparsed }
}

type Found = Pick<ClaudeStep, 'kind' | 'at' | 'pin' | 'script' | 'cli'>

class WorkflowReader {
  private readonly steps: ClaudeStep[] = []
  private readonly files: LocalFiles
  private readonly workflow: string
  private stepsSeen = 0

  constructor(files: LocalFiles, workflow: string) {
    this.files = files
    this.workflow = workflow
  }

  read(): ClaudeStep[] {
    try {
      this.readFile(this.workflow, [])
    } catch (error) {
      // Also a script that is nested deeply enough to overflow the stack.
      if (!(error instanceof RangeError)) throw error
      this.files.markUnparsed(this.workflow, error.message)
    }
    for (const alike of groupBy(this.steps, ({ key }) => key).values())
      for (const [index, step] of alike.entries()) if (index > 0) step.key += ` (${index + 1})`
    return this.steps
  }

  private readFile(file: string | undefined, outer: Scope[]): void {
    if (file === undefined || outer.some(({ at }) => at.file === file)) return
    const document = this.files.documentOf(file)
    if (!document) return
    const scopes = [...outer, scopeOf(isWorkflowFile(file) ? 'workflow' : 'action', file, document)]
    if (!isWorkflowFile(file)) return this.readSteps(entryAt(document, 'runs', 'steps'), scopes)
    const jobs = entryAt(document, 'jobs')
    if (document.value !== null && !isObject(jobs?.value))
      return this.files.markUnparsed(file, 'it has no `jobs`')
    for (const [id, job] of jobs?.entries ?? []) {
      const inJob = [...scopes, scopeOf('job', id, job)]
      this.countStep()
      this.readFile(this.files.usedBy(entryAt(job, 'uses')?.text ?? ''), inJob)
      this.readSteps(entryAt(job, 'steps'), inJob)
    }
  }

  private readSteps(steps: Written | undefined, outer: Scope[]): void {
    for (const [index, step] of [...(steps?.entries.values() ?? [])].entries()) {
      this.countStep()
      const [id, name, uses, run] = ['id', 'name', 'uses', 'run'].map((key) => entryAt(step, key))
      const scopes = [...outer, scopeOf('step', id?.text ?? name?.text ?? '', step)]
      const inputs = new Map(
        [...(entryAt(step, 'with')?.entries ?? [])].map(([key, value]) => [key.toLowerCase(), value]),
      )
      const triggers = triggersOf(scopes[0]?.keys.get('on'))
      const open = this.openerIn(scopes)
      const found = uses
        ? actionOf(uses, inputs, [...triggers.keys()], open)
        : this.callsIn(run, open).map((call): Found => ({ kind: 'script', at: run?.at ?? step.at, ...call }))
      for (const each of found) {
        const names = scopes.flatMap(
          (scope) => ((scope.kind === 'job' || scope.kind === 'step') && scope.name) || [],
        )
        this.steps.push({
          ...each,
          workflow: this.workflow,
          job: scopes[1]?.kind === 'job' ? scopes[1].name : undefined,
          id: id?.text,
          name: name?.text,
          position: index + 1,
          key: names.join(' / '),
          files: filesOf(scopes, each),
          inputs,
          triggers,
          permissions: scopes.findLast(({ keys }) => keys.has('permissions'))?.keys.get('permissions'),
          scopes,
        })
      }
      this.readFile(this.files.usedBy(uses?.text.trim() ?? ''), scopes)
    }
  }

  /** The calls of a `run`, and of the shell scripts that it starts. */
  private callsIn(run: Written | undefined, open: OpenFile): { script: Written; cli: StepCli }[] {
    const scripts = new Map(run && [['', run]])
    const found = []
    for (const script of scripts.values()) {
      if (!mayStartClaude(script.text)) continue
      const reading = readScript(script, open)
      found.push(...reading.calls.map((cli) => ({ script, cli })))
      for (const { file, text } of reading.scripts.flatMap((word) => open(word) ?? []))
        if (text !== undefined && !scripts.has(file)) scripts.set(file, writtenText(file, text))
    }
    return found
  }

  private openerIn(scopes: Scope[]): OpenFile {
    const own = scopes.at(-1)?.keys
    const action = scopes.at(-2)?.kind === 'action' ? scopes.at(-2)?.name : undefined
    const defaults = action
      ? []
      : scopes.map(({ keys }) => entryAt(keys.get('defaults'), 'run', 'working-directory'))
    const directory = own?.has('run')
      ? (own.get('working-directory') ?? defaults.findLast(Boolean))
      : undefined
    return (given) => {
      const file = localPath(given, directory?.text, action && posix.dirname(action))
      return file === undefined ? undefined : { file, text: this.files.textOf(file) }
    }
  }

  private countStep(): void {
    if (++this.stepsSeen > MOST_STEPS) throw new RangeError(`it leads to over ${MOST_STEPS} steps`)
  }
}

function scopeOf(kind: Scope['kind'], name: string, { at, entries }: Written): Scope {
  return {
    kind,
    name,
    at,
    keys: new Map([...entries].filter(([key]) => !['jobs', 'steps', 'runs'].includes(key))),
  }
}

/** `on` is a name, a list of names, or a mapping from names to filters. */
function triggersOf(on: Written | undefined): Map<string, Written> {
  if (!on || isObject(on.value)) return on?.entries ?? new Map()
  const names = Array.isArray(on.value) ? [...on.entries.values()] : [on]
  return new Map(names.map((name) => [name.text, { ...name, value: null, text: '' }]))
}

function actionOf(uses: Written, inputs: Map<string, Written>, events: string[], open: OpenFile): Found[] {
  const [, action = '', ref = ''] = /^([^@]+)@(.+)$/.exec(uses.text.trim()) ?? []
  const [, kind] = KINDS.find(([pattern]) => pattern.test(action)) ?? []
  const { at } = uses
  if (!kind) return []
  if (kind === 'headless-gate') return [{ kind, at, pin: { action, ref, isFork: false } }]
  const isFork = !/^anthropics\//i.test(action)
  const version = isFork ? undefined : versionOf(ref, uses.comment)
  return [
    {
      kind,
      at,
      pin: { action, ref, isFork, version },
      cli: cliOfAction({ kind, version, inputs, events, at }, open),
    },
  ]
}

function filesOf(scopes: Scope[], { script, cli }: Found): string[] {
  const named = [...(cli?.settings ?? []), ...(cli?.mcpConfigs ?? []), script?.at, cli?.prompt?.at]
  return [...new Set([...scopes.map(({ at }) => at), ...named].flatMap((each) => each?.file ?? []))]
}
