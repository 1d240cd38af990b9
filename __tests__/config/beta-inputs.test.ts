import { expect, test } from '@jest/globals'
import { withBetaFlags } from '../../src/config/beta-flags.js'
import { readClaudeArgs } from '../../src/config/claude-args.js'
import { readClaudeEnv } from '../../src/config/claude-env.js'
import { readInputs } from '../../src/config/read-inputs.js'

const argsFor = (raw) => withBetaFlags(readClaudeArgs(raw.claude_args ?? ''), readInputs(raw).inputs)

test.each([
  ['Bash(git push:*),Write', 'Bash(git push:*),Write'],
  ['Bash(git push:*),\r\n\r\n  Write,\r\n', 'Bash(git push:*),Write'],
  ['"Bash(git push:*)", \'Write\'', 'Bash(git push:*), Write'],
  ['# never\n- Bash(git push:*) # too risky\n- Write, # so is this', 'Bash(git push:*),Write'],
  ['Bash(echo $(date) "#1"),Write', 'Bash(echo $(date) "#1"),Write'],
  ['Bash(git commit -m "x") Write', 'Bash(git commit -m "x") Write'],
])('the tools %j are passed as %j', (typed, passed) => {
  expect(argsFor({ disallowed_tools: typed }).rest).toEqual(['--disallowedTools', passed])
})

test('each input becomes its flag, ahead of `claude_args`', () => {
  const { taken, rest } = argsFor({
    allowed_tools: 'Read',
    max_turns: ' 5 ',
    model: 'sonnet',
    anthropic_model: 'older',
    fallback_model: 'haiku',
    system_prompt: '- Be "brief".',
    append_system_prompt: "It's ours.",
    claude_args: '--max-turns 9 --append-system-prompt More.',
  })
  expect(rest.join('|')).toBe(
    '--allowedTools|Read|--max-turns|5|--model|sonnet|--fallback-model|haiku|--system-prompt|- Be "brief".|--max-turns|9',
  )
  expect(taken['--append-system-prompt']).toEqual(["It's ours.", 'More.'])
  expect(argsFor({ anthropic_model: 'older', allowed_tools: ' ' }).rest).toEqual(['--model', 'older'])
})

test.each(['0', '-1', 'ten', '2.5'])('`max_turns: %s` is refused, since it would limit nothing', (typed) => {
  expect(readInputs({ max_turns: typed }).findings).toMatchObject([
    { title: expect.stringContaining('max_turns') },
  ])
})

test('`claude_env` splits at the first colon, and counts the lines that set nothing', () => {
  const typed = '# stage\r\n URL : https://a:1/#b \r\n\r\nEMPTY:\r\nA=http://b\r\nQUOTED: "x"\r\nno colon'
  expect(readClaudeEnv(typed)).toEqual({
    variables: { URL: 'https://a:1/#b', EMPTY: '', QUOTED: '"x"' },
    skippedLines: [5, 7],
  })
})
