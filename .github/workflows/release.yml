name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

jobs:
  verify:
    # .ci/run needs conda, which later images lack.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: The tag is the package's version
        run: test "v$(node dist/cli/index.js --version)" = "$GITHUB_REF_NAME"
      - name: The tests pass, and dist/ is what the source builds
        run: bash .ci/run

  # A job of its own, so that no dependency's code runs beside a token that can write.
  publish:
    needs: verify
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh auth setup-git
          git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
      - name: Create the GitHub Release, which a Marketplace listing needs
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          changelog="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md"
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            --notes "[What to do when you upgrade]($changelog)"
