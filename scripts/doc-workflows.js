// The YAML blocks of a page that use an action, each as a workflow.
import { readFileSync } from 'node:fs'
import { parse, stringify } from 'yaml'

export function workflowsIn(page) {
  return [...readFileSync(page, 'utf8').matchAll(/^```yaml\n(.*?)^```/gms)]
    .filter(([, block]) => block.includes('uses:'))
    .map(([, block], index) => [`${page}, block ${index + 1}`, asWorkflow(block)])
}

/** A block is a whole workflow, one job or a list of steps. */
function asWorkflow(block) {
  const parsed = parse(block)
  if (parsed.jobs) return block
  const job = { 'runs-on': 'ubuntu-latest', ...(Array.isArray(parsed) ? { steps: parsed } : parsed) }
  return stringify({ on: 'pull_request', jobs: { job } })
}
