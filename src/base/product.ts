export const VERSION = '1.0.0'

/** The Claude Code release that the tests run against. */
export const PINNED_CLI_VERSION = '2.1.358'

export const REPOSITORY = 'OWNER/headless-gate'

export const RULES_PAGE = `https://github.com/${REPOSITORY}/blob/v1/docs/rules.md`
