- id: headless-gate
  name: headless-gate check
  description: Check that Claude Code loads this repository's plugins, servers, hooks, settings and skills.
  entry: headless-gate check
  language: node
  pass_filenames: false
  # Deleting a script or an imported file breaks a set-up too, and pre-commit matches no pattern to a deleted file.
  always_run: true
  stages: [pre-commit, pre-push, manual]
  # Earlier versions also install this package's development dependencies, about 1 GB.
  minimum_pre_commit_version: 4.6.1
