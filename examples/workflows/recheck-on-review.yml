# A review starts no new run of a `pull_request` check, so this runs the last one again. It then sees the approval.
# For a fork's pull request the token cannot do that: there the approver presses "Re-run jobs" on the check.
name: Check again after a review

on:
  pull_request_review:
    types: [submitted, dismissed]

permissions: {}

concurrency: recheck-${{ github.event.pull_request.number }}

jobs:
  recheck:
    if: github.event.review.state != 'commented' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      actions: write # to run the check again
    steps:
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          COMMIT: ${{ github.event.pull_request.head.sha }}
          WORKFLOW: Claude Code set-up # the name of the workflow that has `approvers`
        run: |
          run=$(gh run list --workflow "$WORKFLOW" --event pull_request --commit "$COMMIT" --limit 1 --json databaseId --jq '.[].databaseId')
          # A run that is still going cannot be started again, and may have read the reviews already.
          while :; do
            status=$(gh run view "${run:?No run of $WORKFLOW was found}" --json status --jq .status)
            [ "$status" = completed ] && break
            sleep 10
          done
          gh run rerun "$run"
