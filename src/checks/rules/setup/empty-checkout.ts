import { defineRule } from '../rule.js'

export const emptyCheckout = defineRule({
  id: 'setup/empty-checkout',
  level: 'warn',
  doc: '`check` ran in an empty folder and was given no plugins, servers, settings or calls, so its verdict says nothing about the repository.',
  needs: ['repo'],
  *check({ repo }) {
    if (!repo.isEmpty) return
    yield {
      title: 'The working directory is empty, so there was nothing to check',
      fix: 'Put `actions/checkout` before this step, or set `working_directory` to where the repository is.',
    }
  },
})
