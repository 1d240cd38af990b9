# Fails a pull request that breaks a plugin, skill, hook or setting. It needs no key, so it works for forks and Dependabot.
name: Plugins load

on:
  # Runs on main give pull requests something to compare with.
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  actions: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/headless-gate@v1
        with:
          mode: check
