# Every Monday: what Claude cost last week, and where. It counts the steps that have `record_spend: true` or a cap.
name: Weekly spend

on:
  schedule:
    - cron: '17 7 * * 1'
  workflow_dispatch:

permissions: {}

concurrency:
  group: weekly-spend

jobs:
  spend:
    name: Report the week
    runs-on: ubuntu-latest
    permissions:
      actions: read # to list the receipts
    steps:
      - uses: OWNER/headless-gate@v1
        with:
          mode: spend
          spend_days: 7
          max_cost_usd: 200 # a dearer week turns this job red
