// What the rules about API errors share.
import type { Result } from '../../../transcript/stream/event.js'
import type { Run } from '../../../transcript/stream/run.js'

export const RERUN = 'Run the job again; if it keeps happening, see status.claude.com.'

const PLAN_LIMIT =
  /^You.ve hit your .*limit|^Claude AI usage limit reached|limit reached . resets|out of extra usage/i

type Kind =
  | 'refusal'
  | 'output-limit'
  | 'context-window'
  | 'plan-limit'
  | 'billing'
  | 'model'
  | 'credentials'
  | 'rate-limit'
  | 'other'

/** The turns that ended on one kind of API error, each with what the API said. */
export function apiErrors(run: Run, kind: Kind): { cause?: string; status?: number }[] {
  return run.results
    .filter((result) => result.ending === 'api' && kindOf(result) === kind)
    .map(({ text = '', apiStatus: status }) => {
      const unsaid = status && !text.includes(String(status)) ? ` (status ${status})` : ''
      return { status, cause: `${text}${unsaid}`.trim() || undefined }
    })
}

/** Older CLIs tell some kinds apart only by their wording. */
function kindOf({ text = '', apiStatus, apiError, stopReason }: Result): Kind {
  if (stopReason === 'refusal') return 'refusal'
  if (stopReason === 'max_tokens') return 'output-limit'
  if (stopReason === 'model_context_window_exceeded' || /context window limit/.test(text))
    return 'context-window'
  if (apiError === 'max_output_tokens' || /output token maximum/.test(text)) return 'output-limit'
  if (/violate our Usage Policy|safeguards flagged/.test(text)) return 'refusal'
  if (apiError === 'usage_limit_reached' || PLAN_LIMIT.test(text)) return 'plan-limit'
  if (apiStatus === 402 || /credit|billing|usage limit/i.test(text)) return 'billing'
  if (apiStatus === 404 || (apiStatus === 403 && !/API key|token/i.test(text))) return 'model'
  if (apiStatus === 401 || apiStatus === 403 || /API key|authenticat/i.test(text)) return 'credentials'
  return apiStatus === 429 ? 'rate-limit' : 'other'
}
