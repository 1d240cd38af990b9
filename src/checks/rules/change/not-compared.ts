import { defineRule } from '../rule.js'

export const notCompared = defineRule({
  id: 'change/not-compared',
  level: 'warn',
  needsStrict: true,
  doc: 'A pull request could not be compared with its base commit, so nobody knows what it changes. This is reported only under `strict` or `approvers`, where it fails; otherwise the summary says it in one line.',
  needs: [],
  *check({ missingBase, isProjectUntrusted, comparison }) {
    const title = 'This pull request was not compared with its base'
    if (missingBase?.origin === 'pull-request') {
      const fix =
        'Check out the pull request with `actions/checkout` before this step, and give the job `contents: read`.'
      yield { title, cause: missingBase.cause, fix }
    } else if (isProjectUntrusted && comparison?.sides.kind === 'commits') {
      const fix =
        'Run the check on `pull_request`, where it needs no secret. Or set `project_config: load`, if you trust the checkout.'
      yield { title, cause: 'on this event the checkout’s settings, hooks and servers are ignored', fix }
    }
  },
})
