# Runs the end-to-end tests on the newest Claude Code, so that a change in its protocol shows here first.
name: Latest CLI

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  drift:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: ./
        with:
          mode: check
          claude_version: latest
          plugin_dirs: examples/plugin
          strict: setup, plugins, mcp
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 24
      - run: npm ci
      - run: npm install --no-save --ignore-scripts @anthropic-ai/claude-code@latest
      - run: npm test -- e2e
