# The review's `verdict` decides whether the pull request's check is green.
name: Review

on: pull_request

permissions: {}

jobs:
  review:
    # Forks get no secrets, and Dependabot gets only its own.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: OWNER/headless-gate@v1
        id: review
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt: Review `git diff HEAD^`. Give the verdict "fail" only for a defect that you can point at.
          claude_args: --allowedTools "Read,Bash(git diff:*)"
          max_cost_usd: 2
          # No `must_call` is needed: the agent posts nothing. This step's comment holds the review, and a run without one fails.
          comment: always
          compare_with_base: false
          json_schema: |
            {
              "type": "object",
              "properties": {
                "verdict": { "enum": ["pass", "fail"] },
                "defects": { "type": "array", "items": { "type": "string" } }
              },
              "required": ["verdict", "defects"]
            }
          pass_schema: '{ "properties": { "verdict": { "const": "pass" } }, "required": ["verdict"] }'

      - name: Keep the defects for later steps
        if: failure() && steps.review.outputs.report_file
        # From the file: the model's text never becomes part of the script, and Linux caps a variable at 128 KiB.
        env:
          REPORT: ${{ steps.review.outputs.report_file }}
        run: jq .structured_output "$REPORT" > review.json
