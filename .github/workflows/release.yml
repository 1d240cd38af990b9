name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: The tag is the package's version
        run: test "v$(node dist/cli/index.js --version)" = "$GITHUB_REF_NAME"
      - name: The tests pass, and dist/ is what the source builds
        run: bash .ci/run

  # A job of its own, so that no dependency's code runs beside a token that can write.
  move-major-tag:
    needs: verify
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
