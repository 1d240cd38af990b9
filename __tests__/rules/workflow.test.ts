import { ALLOW, bash, init, result, say } from '../support/parts.js'
import { describeRule, live, recorded } from '../support/samples.js'

const given = (inputs) => recorded([init(), result()], inputs)
const running = (command, spec) =>
  live({ inputs: { claude_args: ALLOW }, api: [bash(command), say('done')], ...spec })

describeRule('setup/unknown-input', {
  invalid: {
    'a name that the runner passes on': [
      live({ env: { INPUT_MAX_COST: '1' } }),
      /`max_cost` is unknown.*`max_cost_usd`/,
    ],
    hyphens: [given({ 'max-turns': 1 }), /nearest name is `max_turns`/],
    'half a name': [given({ timeout: 1 }), /nearest name is `timeout_minutes`/],
    'a missing word': [given({ anthropic_key: '' }), /nearest name is `anthropic_api_key`/],
    'an added word': [given({ direct_prompt: 'Go.' }), /nearest name is `prompt`/],
    'a typo': [given({ sytem_prompt: 'Go.' }), /nearest name is `system_prompt`/],
  },
  valid: { 'inputs without effect': given({ use_node_cache: true, anthropic_model: 'opus' }) },
})

describeRule('setup/skipped-env-line', {
  invalid: { 'a shell assignment': [given({ claude_env: 'A: 1\nB=hunter2' }), /^(?![^]*hunter2).*line 2/] },
  valid: { 'comments and blank lines': given({ claude_env: '# a\r\n\r\nA: b=c\r\n' }) },
})

describeRule('setup/files-removed', {
  invalid: {
    'an emptied temp folder': [
      running('./clean', { files: { clean: '#!/bin/sh\nrm -rf "$RUNNER_TEMP"/*' } }),
      /put back whole/,
    ],
  },
  valid: { 'a file of the agent’s own': [running('touch x && rm x'), { num_turns: 2 }] },
})

/** Has every write to a stream fail, as on a full disk. */
const FULL_DISK = `require('fs').write = require('fs').writev = (...args) =>
  args.at(-1)(Object.assign(new Error('ENOSPC: no space left on device'), { syscall: 'write' }))`

describeRule('setup/transcript-unwritten', {
  invalid: {
    'a full disk': [
      live({ files: { 'full.cjs': FULL_DISK }, nodeFlags: ['--require', './full.cjs'] }),
      /no space left/,
    ],
  },
  valid: { 'a disk with room': [live({}), { num_turns: 1 }] },
})
