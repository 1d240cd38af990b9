import { expect, test } from '@jest/globals'
import { deliveryOf } from '../../src/project/deliveries.js'

test.each([
  ['gh pr comment 7 --body Two', ['pull-requests']],
  ['gh pr merge 7', ['contents']],
  ['gh issue edit 7 --add-label bug', ['issues', 'pull-requests']],
  ['git push origin HEAD', ['contents']],
  ['gh api -X POST repos/a/b/pulls/7/reviews', ['pull-requests']],
  ['gh api --method=patch /repos/a/b/issues/comments/1', ['issues', 'pull-requests']],
  ['gh api repos/a/b/pulls/7/comments -f body=Two', ['pull-requests']],
  ['gh api -XPUT repos/a/b/pulls/7/merge', ['contents']],
  ['gh api graphql -f query=mutation{x}', []],
])('%s delivers, and needs one of %j', (command, scopes) => {
  expect(deliveryOf(command.split(' '))?.scopes).toEqual(scopes)
})

test.each([
  'gh pr view 7',
  'gh pr comment --help',
  'git push --dry-run',
  'git push -n',
  'git stash push',
  'gh api repos/a/b/pulls/7/comments',
  'gh api -X GET repos/a/b/issues -f state=open',
  'gh api graphql -f query={viewer{login}}',
  'gh api markdown -f text=Two',
])('%s delivers nothing', (command) => {
  expect(deliveryOf(command.split(' '))).toBeUndefined()
})
