# Each leg has its own budget, and one more job holds the whole workflow to a total.
name: Audit

on: workflow_dispatch

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        app: [api, web, worker]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/headless-gate@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          working_directory: apps/${{ matrix.app }}
          prompt: List the dead code in this folder.
          max_cost_usd: 2
          artifact_name: audit-${{ matrix.app }}

  total:
    needs: audit
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: audit-*
          path: streams
      - uses: OWNER/headless-gate@v1
        with:
          mode: replay
          stream_file: streams/**/stream.jsonl
          max_cost_usd: 4
          upload_artifact: false
