import { hook } from '../support/parts.js'
import { describeRule } from '../support/samples.js'

const SETTINGS = '.claude/settings.json'

const sandboxed = (inputs) => ({
  files: { [SETTINGS]: { sandbox: { enabled: true } } },
  env: { PATH: '/nowhere' },
  inputs,
})

describeRule('settings/sandbox-off', {
  invalid: { 'a runner without its programs': [sandboxed(), /socat not installed[^]*apt-get/] },
  valid: {
    'a check': sandboxed({ mode: 'check' }),
    'the fix that it gives': sandboxed({ settings: { sandbox: { enabled: false } } }),
  },
})

describeRule('completion/cli-warning', {
  invalid: {
    'a flag that is ignored': [{ inputs: { claude_args: '--effort huge' } }, /Unknown --effort value/],
    'a hook that fails at the end': [
      { files: { [SETTINGS]: hook('SessionEnd', 'echo no >&2; exit 1') } },
      /SessionEnd hook .* failed: no/,
    ],
  },
  valid: { 'what another rule says': { files: { [SETTINGS]: { permissions: { allow: ['Bash(make)'] } } } } },
})
