import { code, count } from '../base/phrases.js'
import type { Result } from '../stream/event.js'
import { isAnswered, type Run } from '../stream/run.js'
import { turnsOf } from '../stream/totals.js'
import { eachRun, fail, skip, warn, whyNoPrompt, type Context, type Finding, type Gate } from './gate.js'
import { crossedLimit } from './limits.js'

const SEE_STREAM = 'The end of `stream.jsonl` shows how far it got.'

export const completion: Gate = {
  id: 'completion',
  title: 'Completion',
  phase: 'run',
  judge: eachRun((run, context) => {
    const stopped = stoppedFromOutside(run, context)
    const unreached = whyNoPrompt(run, context)
    if (unreached) return stopped ? { findings: [stopped], note: 'stopped before the prompt' } : unreached

    // A run that was cut short at a limit fails that limit's gate, not this one too.
    const limit = crossedLimit(run, context.policy)
    const isExcused =
      stopped !== undefined ||
      (limit !== undefined && (run.stop !== undefined || isOwned(limit, run, context)))
    const failures = [
      ...(stopped ? [stopped] : []),
      ...run.results.flatMap((result) => fromResult(result, isExcused) ?? []),
      ...(isExcused ? [] : (unfinished(run) ?? [])),
    ]
    const findings = [...failures, ...warnings(run, isExcused)]
    const wasCutShort =
      run.results.some(({ ending }) => !['success', 'hook'].includes(ending)) || !isAnswered(run)
    if (findings.length === 0 && (wasCutShort || (isExcused && run.stop)))
      return skip('ended early, for a cause that another gate gives')
    const turns = turnsOf([run])
    return {
      findings,
      note: turns === undefined ? (isAnswered(run) ? 'finished' : 'no result') : count(turns, 'turn'),
    }
  }),
}

/** In a recording nobody stopped the run for us, so a limit explains its end only where that limit fails the step. */
function isOwned(limit: string, run: Run, { hasFailed, policy }: Context): boolean {
  return limit === 'budget' ? !policy.warnOnly.includes('budget') : hasFailed(['api'], run)
}

function stoppedFromOutside({ stop }: Run, { policy }: Context): Finding | undefined {
  const limit = `\`timeout_minutes\` is ${policy.timeoutMinutes}`
  if (stop === 'cancelled') {
    return fail({
      title: 'The run was cancelled',
      fix: 'Run it again. If the job timed out, set `timeout_minutes` below the job’s limit.',
    })
  }
  if (stop === 'deadline') {
    return fail({
      title: 'The run passed its deadline',
      cause: limit,
      fix: `Raise \`timeout_minutes\`, or narrow the task. ${SEE_STREAM}`,
    })
  }
  return stop === 'idle'
    ? fail({ title: 'The stream stopped growing', cause: limit, fix: 'Check that Claude Code still runs.' })
    : undefined
}

function fromResult({ ending, text, reason = 'unknown' }: Result, isExcused: boolean): Finding | undefined {
  if (ending === 'turn-limit') {
    return fail({
      title: 'The run hit its turn limit',
      cause: text,
      fix: 'Raise `--max-turns` in `claude_args`, or narrow the task.',
    })
  }
  if (ending === 'interrupted' && !isExcused)
    return fail({ title: 'The run was interrupted', fix: `Run it again. ${SEE_STREAM}` })
  if (ending === 'hook')
    return warn({
      title: 'A hook ended the run early',
      cause: text || undefined,
      fix: 'Check that the hook was meant to stop it.',
    })
  if (ending !== 'error') return undefined
  const fix =
    reason === 'prompt_too_long' ? 'Shorten the prompt, or let the agent read files itself.' : SEE_STREAM
  const cause = [text, reason === 'success' ? '' : `(${code(reason)})`].filter(Boolean).join(' ')
  return fail({ title: 'The run ended with an error', cause: cause || undefined, fix })
}

function unfinished(run: Run): Finding[] | undefined {
  const { exit, results } = run
  const how = exit?.signal ? `was killed by ${exit.signal}` : `exited with code ${exit?.code}`
  const cause =
    exit && `Claude Code ${how}${exit.stderr ? `: ${exit.stderr.split('\n').slice(-8).join('\n')}` : ''}`
  if (run.isCutOff) {
    return [
      fail({
        title: 'The stream is cut off',
        cause: cause ?? 'its last event is incomplete, or not valid JSON',
        fix: 'Keep the whole output, and wait for Claude Code to exit.',
      }),
    ]
  }
  if (!isAnswered(run)) {
    return [
      fail({
        title: 'The run ended without a result',
        cause,
        fix: `${SEE_STREAM} A kill often means that memory ran out.`,
      }),
    ]
  }
  if (results.some(({ ending }) => ending !== 'success')) return undefined
  if (exit && !run.stop && (exit.code !== 0 || openAgents(run).length > 0)) {
    return [
      fail({
        title:
          exit.code === 0 ? 'Claude Code exited while a subagent was working' : 'Claude Code ended badly',
        cause,
        fix: SEE_STREAM,
      }),
    ]
  }
  if (run.hasModelSpoken || turnsOf([run]) !== 0) return undefined
  const fix =
    'A local command such as `/usage`, an unknown one, or a hook that blocks the prompt ends this way. Check the prompt.'
  return [fail({ title: 'The prompt never reached a model', cause: results.at(-1)?.text || undefined, fix })]
}

function openAgents(run: Run): unknown[] {
  return [...run.tasks.values()].filter(({ kind, taskId, outcome }) => kind === 'agent' && taskId && !outcome)
}

function warnings(run: Run, isExcused: boolean): Finding[] {
  const agents = isExcused ? [] : [...run.tasks.values()].filter(({ kind }) => kind === 'agent')
  const findings = agents.flatMap((agent) => {
    const name = `Subagent ${code(agent.description)}`
    if (agent.outcome === 'failed')
      return warn({
        title: `${name} failed`,
        cause: agent.summary,
        fix: 'Check that the result is whole without its work.',
      })
    const isLeftOpen = !run.exit && isAnswered(run) && openAgents(run).includes(agent)
    return isLeftOpen
      ? warn({
          title: `${name} was still working when the stream ended`,
          fix: 'Record until Claude Code exits.',
        })
      : []
  })
  if (run.strayLines === 0) return findings
  const title = `The stream has ${count(run.strayLines, 'line that is', 'lines that are')} not JSON`
  return [
    ...findings,
    warn({
      title,
      cause: run.firstStrayLine,
      fix: 'Send a wrapper’s or a shell profile’s messages to stderr.',
    }),
  ]
}
