# A policy file as version 1 reads it. Every later release must read it alike, so never change it.
must_deny:
  - Bash(git push)
  - 'Bash(git commit -m "wip: x")'
must_allow: |
  # The tests
  Bash(npm test)
rehearse_guards: true
trust_workspace: 'false'
allowed_tools: Read, Bash(npm run a,b)
required_plugins: [deploy@market]
required_mcp_servers: db, docs
required_tools:
  - mcp__db__query
optional_mcp_servers: '*-staging'
max_context_tokens: 20000
strict: [hooks, settings]
warn_only: context/agent-repeated
ignore:
  - context/import-doubtful
  - context/skill-misplaced .claude/skills/drafts/**
