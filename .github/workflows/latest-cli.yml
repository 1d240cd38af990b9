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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          mode: check
          claude_version: latest
          plugin_dirs: examples/plugin
          strict: setup, plugins, mcp
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - run: npm ci
      - run: npm install --no-save --ignore-scripts @anthropic-ai/claude-code@latest
      - run: npm test -- e2e whole-run
