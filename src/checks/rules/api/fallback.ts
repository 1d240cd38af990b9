import type { Fallback } from '../../../transcript/stream/event.js'
import { defineRule } from '../rule.js'

const FIXES: Record<Fallback['trigger'], string> = {
  overloaded: 'Nothing, unless it is frequent: the chosen model was not available for the moment.',
  refusal: 'Reword the prompt if the model that you chose has to answer it.',
  other: 'Check the name in `model` or `--model`, and that the credentials have access to that model.',
}

export const modelFallback = defineRule({
  id: 'api/fallback',
  level: 'warn',
  doc: 'Another model answered in place of the chosen one, which was overloaded, refused the request, does not exist or is not available to these credentials. The fix says which.',
  needs: ['prompted'],
  explainedBy: ['api/model-access'],
  *check({ prompted }) {
    for (const { from, to = 'another model', trigger, text } of prompted.fallbacks) {
      yield {
        subject: from,
        title: 'The run fell back to another model',
        cause: `${to} answered in place of ${from ?? 'the chosen model'}${text ? `. ${text}` : ''}`,
        fix: FIXES[trigger],
      }
    }
  },
})
