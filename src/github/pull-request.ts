// What needs Octokit on a pull request, and so loads only there.
export { fetchComparison } from './baseline.js'
export { keepComment } from './comment.js'
