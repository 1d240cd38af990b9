# zizmor's settings for examples/workflows. This repository's own workflows get its defaults.
rules:
  # Dependabot does not update the examples, so a hash in one would go stale.
  unpinned-uses:
    config:
      policies:
        '*': ref-pin
  # An example has to work as copied, in a repository that has set up no environment.
  secrets-outside-env:
    disable: true
