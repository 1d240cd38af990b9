# Two steps around anthropics/claude-code-action: a cap before it, then a verdict and a receipt.
name: Review

on: pull_request

permissions: {}

jobs:
  review:
    # A fork's pull request and Dependabot's get no key.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pull-requests: write
      actions: read # to add up the receipts
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      # Fails, and so stops the job, once earlier runs have used up a cap.
      - uses: OWNER/headless-gate@v1
        with:
          mode: spend
          spend_days: 1
          max_daily_cost_usd: 50
          max_pull_request_cost_usd: 10
          upload_artifact: false

      - uses: anthropics/claude-code-action@v1
        id: claude
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          prompt: |
            Review the output of `gh pr diff ${{ github.event.pull_request.number }}`.
            Post the review with `gh pr comment ${{ github.event.pull_request.number }} --body`, even if you found nothing.
          claude_args: |
            --allowedTools "Bash(gh pr diff:*),Bash(gh pr comment:*)"
            --max-budget-usd 2

      # Fails unless the review was posted. It also runs after a failure or a cancel, so that the spend is recorded.
      - uses: OWNER/headless-gate@v1
        if: ${{ always() && steps.claude.outcome != 'skipped' }}
        with:
          mode: replay
          stream_file: ${{ steps.claude.outputs.execution_file }}
          must_call: Bash(gh pr comment:*)
          record_spend: true
          # A replay replaces only the secrets that it is told of.
          redact: ${{ secrets.ANTHROPIC_API_KEY }}
