// A run with some of everything, which ends on its turn limit with a test that still fails.
import { agent, bash, say } from './parts.js'

const TOTAL = `export function total(items, discount = 0) {
  const sum = items.reduce((all, item) => all + item.price, 0)
  return sum - sum * discount
}
`
const CHECK = `import { total } from './src/total.mjs'
const got = total([{ price: 19.99, quantity: 3 }], 0.1)
if (got !== 53.97) {
  console.error('FAIL  a discount is rounded to cents\\n  expected: 53.97\\n  received: ' + got)
  process.exit(1)
}
`

/** `paceMs` is about how long the model takes to answer. */
export function stuckRun(job, paceMs = 0) {
  const file_path = `${job.workspace}/src/total.mjs`
  const turn = (pace, cached, fresh, ...blocks) => ({
    blocks,
    delayMs: pace * paceMs,
    usage: { input_tokens: fresh, cache_read_input_tokens: cached },
  })
  const edit = (old_string, new_string) => ({ tool: 'Edit', input: { file_path, old_string, new_string } })
  return {
    files: { 'src/total.mjs': TOTAL, 'check.mjs': CHECK },
    inputs: {
      prompt: 'The cart total is wrong when an item is bought twice. Fix it, and make `node check.mjs` pass.',
      keep_prompt: true,
      max_cost_usd: 2,
      claude_args: '--allowedTools Bash,Agent,Read,Edit --disallowedTools "Bash(git push:*)" --max-turns 5',
    },
    api: [
      turn(1, 0, 16_400, say('I will start with the code that adds up the cart.'), {
        tool: 'Read',
        input: { file_path },
      }),
      turn(
        1.4,
        16_400,
        2100,
        say('`total` ignores the quantity of each item.'),
        edit('item.price', 'item.price * item.quantity'),
      ),
      { status: 529 },
      turn(0.8, 18_500, 3300, agent('Find the callers of total', 'List every caller of total().')),
      turn(1.2, 21_800, 7600, bash('git push origin HEAD')),
      turn(0.7, 29_400, 1900, bash('node check.mjs')),
    ],
    subagents: {
      'List every caller': [
        turn(1, 0, 9000, bash('grep -rn "total(" .')),
        turn(1.5, 9000, 800, say('Only `check.mjs` calls it.')),
      ],
    },
  }
}
