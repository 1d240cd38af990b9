# Shows the findings as code scanning alerts, which stay open until their cause is fixed.
name: Claude Code set-up

on:
  push:
    branches: [main]
  pull_request:

permissions: {}

jobs:
  check:
    name: Check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read # to compare with the base branch
      security-events: write # to upload the findings
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: gate
        uses: OWNER/headless-gate@v1
        with:
          mode: check
      - if: ${{ !cancelled() && steps.gate.outputs.sarif_file != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.gate.outputs.sarif_file }}
