# Fails when the latest Claude Code lets a call through that your version denies, or no longer loads something of yours.
# It needs no key.
name: Claude Code upgrade

on:
  schedule:
    - cron: '23 6 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/headless-gate@v1
        with:
          mode: check
          claude_version: 2.1.358 # the version that your team has checked
          compare_version: latest
          rehearse_guards: true
          strict: change
          # These judge your own version, so what they find has nothing to do with the upgrade.
          warn_only: plugins, mcp, hooks, settings, context, permissions, workflows
