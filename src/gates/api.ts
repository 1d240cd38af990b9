import { groupBy } from '../base/groups.js'
import { count, duration } from '../base/phrases.js'
import type { Result } from '../stream/event.js'
import type { Run } from '../stream/run.js'
import { eachPrompt, fail, skip, warn, type Finding, type Gate } from './gate.js'
import { isKeyRejected, isOverRetries } from './limits.js'

const RERUN = 'Run the job again; if it keeps happening, see status.claude.com.'

export const api: Gate = {
  id: 'api',
  title: 'API',
  phase: 'run',
  judge: eachPrompt((run, { policy, credentialsOrigin = 'the key or token of that run' }) => {
    const checkCredentials = `Check ${credentialsOrigin}: it may be mistyped, revoked or expired.`
    const errors = run.results.filter(({ ending }) => ending === 'api')
    const findings = errors.map((result) => fromResult(result, checkCredentials))
    if (isKeyRejected(run) && !errors.some(({ apiStatus }) => apiStatus === 401)) {
      findings.push(
        fail({
          title: 'The API rejected the credentials',
          cause: 'authentication failed with status 401',
          fix: checkCredentials,
        }),
      )
    }
    if (isOverRetries(run, policy)) {
      const cause = `${count(run.retries.length, 'retry', 'retries')}, and \`max_retries\` is ${policy.maxRetries}`
      findings.push(fail({ title: 'Too many API retries', cause, fix: `${RERUN} Or raise \`max_retries\`.` }))
    }
    findings.push(...retryWarnings(run), ...run.fallbacks.map(fromFallback))

    const showsRetries = run.init !== undefined || run.hasModelSpoken || run.retries.length > 0
    if (findings.length === 0 && !showsRetries) return skip('the recording does not show retries')
    if (findings.length === 0 && !run.hasModelSpoken && run.results.length === 0)
      return skip('no answer from the API was seen')
    const retries = run.retries.length > 0 ? count(run.retries.length, 'retry', 'retries') : 'no retries'
    return { findings, note: errors.length > 0 ? `${count(errors.length, 'error')}, ${retries}` : retries }
  }),
}

function fromResult({ text = '', apiStatus }: Result, checkCredentials: string): Finding {
  const found = (title: string, fix: string): Finding => {
    const status = apiStatus && !text.includes(String(apiStatus)) ? ` (status ${apiStatus})` : ''
    return fail({ title, cause: `${text}${status}`.trim() || undefined, fix })
  }
  if (/credit|billing|usage limit/i.test(text))
    return found('The account is out of credit', 'Add credit or raise its limit, then run the job again.')
  if (apiStatus === 401 || apiStatus === 403 || /API key|authenticat/i.test(text))
    return found('The API rejected the credentials', checkCredentials)
  if (apiStatus === 429)
    return found('The API rate limit was hit', 'Run fewer jobs at once, or try again later.')
  const isOurRequest = apiStatus !== undefined && apiStatus < 500
  return found(
    'The run ended on an API error',
    isOurRequest ? 'Check the model and the flags in `claude_args`, and the prompt.' : RERUN,
  )
}

/** One warning for each cause, so that any number of retries fits the runner's ten annotations. */
function retryWarnings({ retries }: Run): Finding[] {
  const byCause = groupBy(retries, ({ cause, status }) => (status ? `${cause}, ${status}` : cause))
  return [...byCause].map(([cause, group]) => {
    const waitMs = group.reduce((sum, retry) => sum + (retry.waitMs ?? 0), 0)
    const worst = group.reduce((a, b) => ((b.attempt ?? 0) > (a.attempt ?? 0) ? b : a))
    const attempt = worst.attempt ? `up to attempt ${worst.attempt} of ${worst.maxAttempts ?? '?'}` : ''
    return warn({
      title: `${count(group.length, 'API retry', 'API retries')} (${cause})`,
      cause:
        [waitMs > 0 ? `${duration(waitMs)} waiting` : '', attempt].filter(Boolean).join(', ') || undefined,
      fix: 'Nothing, unless it is frequent; `max_retries` sets a limit.',
    })
  })
}

function fromFallback({
  from = 'the chosen model',
  to = 'another model',
}: Run['fallbacks'][number]): Finding {
  return warn({
    title: 'The run fell back to another model',
    cause: `${to} answered in place of ${from}`,
    fix: 'Check that the credentials may use the model that you chose.',
  })
}
