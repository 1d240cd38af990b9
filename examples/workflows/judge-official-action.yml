# Adds the gates to a workflow that already runs anthropics/claude-code-action.
name: Triage

on:
  issues:
    types: [opened]

permissions:
  contents: read
  issues: write

jobs:
  triage:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: anthropics/claude-code-action@v1
        id: claude
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          prompt: Label issue ${{ github.event.issue.number }}.
      - uses: OWNER/headless-gate@v1
        if: ${{ !cancelled() }}
        with:
          mode: replay
          stream_file: ${{ steps.claude.outputs.execution_file }}
          max_cost_usd: 1
          # A replay replaces only the secrets that it is told of.
          redact: ${{ secrets.ANTHROPIC_API_KEY }}
