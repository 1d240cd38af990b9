// What needs Octokit on a pull request, and so loads only there.
export { fetchBaseline } from './baseline.js'
export { keepComment } from './comment.js'
