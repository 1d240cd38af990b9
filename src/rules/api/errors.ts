// What the rules about API errors share.
import type { Result } from '../../stream/event.js'
import type { Run } from '../../stream/run.js'

export const RERUN = 'Run the job again; if it keeps happening, see status.claude.com.'

type Kind = 'billing' | 'credentials' | 'rate-limit' | 'other'

/** The turns that ended on one kind of API error, each with what the API said. */
export function apiErrors(run: Run, kind: Kind): { cause?: string; status?: number }[] {
  return run.results
    .filter((result) => result.ending === 'api' && kindOf(result) === kind)
    .map(({ text = '', apiStatus: status }) => {
      const unsaid = status && !text.includes(String(status)) ? ` (status ${status})` : ''
      return { status, cause: `${text}${unsaid}`.trim() || undefined }
    })
}

function kindOf({ text = '', apiStatus }: Result): Kind {
  if (/credit|billing|usage limit/i.test(text)) return 'billing'
  if (apiStatus === 401 || apiStatus === 403 || /API key|authenticat/i.test(text)) return 'credentials'
  return apiStatus === 429 ? 'rate-limit' : 'other'
}
