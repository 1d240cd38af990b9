name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    # .ci/run needs conda, which later images lack.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: ${{ matrix.node }}
      - run: bash .ci/run

  systems:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    permissions:
      contents: read
      actions: read
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      - name: The example plugin loads
        uses: ./
        with:
          mode: check
          plugin_dirs: examples/plugin
          required_plugins: changelog
          required_tools: mcp__plugin_changelog_releases__latest_release
          strict: setup, plugins, mcp

      - name: A missing plugin is caught
        id: broken
        uses: ./
        continue-on-error: true
        with:
          mode: check
          plugin_dirs: examples/none
      - if: steps.broken.outputs.failed_gates != 'plugins'
        run: exit 1

      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - run: npm ci
      - run: npm run test:unit
