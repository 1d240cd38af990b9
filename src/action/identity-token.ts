// A bundle of its own: it brings an HTTP client, which the rest of the toolkit does without.
export { getIDToken } from '@actions/core'
