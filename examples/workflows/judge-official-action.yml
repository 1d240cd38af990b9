# Adds the gates to a workflow that already runs anthropics/claude-code-action.
name: Triage

on:
  issues:
    types: [opened]

permissions: {}

jobs:
  triage:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: anthropics/claude-code-action@v1
        id: claude
        env:
          GH_TOKEN: ${{ github.token }}
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          # Anyone can open an issue, and its text can steer the model. Keep the token and the tools this narrow.
          allowed_non_write_users: '*'
          github_token: ${{ github.token }}
          prompt: |
            Read the issue with `gh issue view ${{ github.event.issue.number }}` and the labels with `gh label list`.
            Add each label that fits with `gh issue edit ${{ github.event.issue.number }} --add-label NAME`.
          claude_args: |
            --allowedTools "Bash(gh label list:*),Bash(gh issue view:*),Bash(gh issue edit ${{ github.event.issue.number }} --add-label:*)"
      - uses: OWNER/headless-gate@v1
        if: ${{ !cancelled() }}
        with:
          mode: replay
          stream_file: ${{ steps.claude.outputs.execution_file }}
          max_cost_usd: 1
          # A replay replaces only the secrets that it is told of.
          redact: ${{ secrets.ANTHROPIC_API_KEY }}
