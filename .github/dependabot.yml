version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      minor:
        update-types: [minor, patch]
        exclude-patterns: ['@anthropic-ai/*']
    ignore:
      # It stands for the older CLI that users may still run.
      - dependency-name: claude-code-older
      # TypeScript 7 crashes ncc.
      - dependency-name: typescript
        update-types: [version-update:semver-major]

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
