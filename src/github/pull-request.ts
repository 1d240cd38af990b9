// What needs Octokit on a pull request, and so loads only there.
import { fetchComparison } from './baseline.js'
import { keepComment } from './comment.js'

export { fetchComparison } from './baseline.js'
export { keepComment } from './comment.js'
