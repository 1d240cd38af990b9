# Judges what a pull request changes in plugins, skills, hooks, servers, settings and workflows. It needs no key, so it
# works for forks and Dependabot too. With recheck-on-review.yml beside it, an approval turns it green by itself.
name: Claude Code set-up

on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # for the comment; a fork's pull request has the job summary instead
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/headless-gate@v1
        id: gate
        with:
          mode: check
          only_new: true # old findings block no pull request
          rehearse_guards: true
          approvers: role:maintain # a pull request that lets Claude Code do more waits for a maintainer
          comment: on_change
