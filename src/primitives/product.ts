export const VERSION = '1.0.0'

/** The Claude Code release that the tests run against. */
export const PINNED_CLI_VERSION = '2.1.358'

/** How a published Claude Code is named. */
export const VERSION_OR_TAG = /^(v?\d+\.\d+\.\d+(-[\w.]+)?|[a-z]+)$/i

export const REPOSITORY = 'OWNER/headless-gate'

export const RULES_PAGE = `https://github.com/${REPOSITORY}/blob/v1/docs/rules.md`
