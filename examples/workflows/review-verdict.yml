# The review's `verdict` decides whether the pull request's check is green.
name: Review

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    # Forks and Dependabot get no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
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

      - if: failure() && steps.review.outputs.structured_output
        # Through a variable, so that the model's text never becomes part of the script.
        env:
          REVIEW: ${{ steps.review.outputs.structured_output }}
        run: echo "$REVIEW" > review.json
