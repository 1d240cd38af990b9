import { expect, test } from '@jest/globals'
import { identityOf } from '../../src/primitives/finding.js'
import { hook, plugin } from '../support/parts.js'
import { agent } from '../support/prompt-files.js'
import { live } from '../support/samples.js'
import { entry, marketplace } from '../support/set-ups.js'

/** Two mistakes of a rule in each file. `isLater` moves their lines and positions. */
const setUp = (isLater, inputs) =>
  marketplace(
    [
      ...(isLater ? [entry('sound')] : []),
      entry('a', { agents: ['./x.md', './y.md'] }),
      entry('b'),
      entry('c'),
    ],
    {
      ...(isLater && plugin('plugins/sound')),
      'plugins/a/commands/go.md': 'Go.',
      ...plugin(
        'plugins/b',
        {
          'hooks/hooks.json': { hooks: { ...hook('Stopp', 'true').hooks, ...hook('Startt', 'true').hooks } },
        },
        { colour: 'red', size: 1 },
      ),
      ...plugin('plugins/c', { '.mcp.json': `${isLater ? '\n' : ''}{` }),
      '.claude/agents/critic.md': agent(
        `${isLater ? 'color: red\n' : ''}allowedTools: Read\ndenied-tools: Bash`,
      ),
    },
    inputs,
  )
const findingsOf = async (spec) => (await live(spec)()).gates.flatMap(({ findings }) => findings)

test('mistakes in one file differ, stay the same in another checkout, and are ignored by their released subject', async () => {
  const [before, after] = await Promise.all([
    findingsOf(setUp(false)),
    findingsOf(setUp(true, { ignore: 'context/agent-unlimited critic' })),
  ])
  const identities = before.map(identityOf).sort()
  expect(new Set(identities).size).toBe(9)
  expect(after.map(identityOf).sort()).toEqual(identities)
  expect(after.filter(({ ignored }) => ignored).map(({ detail }) => detail)).toEqual([
    'allowedTools',
    'denied-tools',
  ])
})
