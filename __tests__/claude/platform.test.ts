import { expect, test } from '@jest/globals'
import { cliPackageFor, processControlFor } from '../../src/claude/platform.js'

test.each([
  ['linux', 'x64', false, 'linux-x64', 'claude'],
  ['linux', 'arm64', true, 'linux-arm64-musl', 'claude'],
  ['darwin', 'arm64', false, 'darwin-arm64', 'claude'],
  ['win32', 'x64', false, 'win32-x64', 'claude.exe'],
])('%s on %s (musl: %s) gets its package', (os, arch, isMusl, suffix, executable) => {
  expect(cliPackageFor({ os, arch, isMusl })).toEqual({
    name: `@anthropic-ai/claude-code-${suffix}`,
    executable,
  })
})

test('a platform with no build is refused', () => {
  expect(() => cliPackageFor({ os: 'linux', arch: 's390x' })).toThrow('no build for linux on s390x')
})

function recorded(os, output = '') {
  const calls = []
  const record = (...call) => calls.push(call.flat().join(' ')) && output
  return { calls, control: processControlFor(os, { signal: record, run: record }) }
}

test('Windows gets no signals', () => {
  const { calls, control } = recorded('win32')
  control.interrupt(7)
  control.terminate(7)
  expect(calls).toEqual(['taskkill /pid 7 /t /f'])
})

test('macOS signals the group, and finds orphans by their marker', () => {
  const { calls, control } = recorded(
    'darwin',
    '  11 sleep HEADLESS_GATE_STEP=ours\n  12 sleep HEADLESS_GATE_STEP=theirs\n',
  )
  control.terminate(7)
  control.killMarked('ours')
  expect(calls).toEqual(['-7 SIGTERM', 'ps -axEww -o pid=,command=', '11 SIGKILL'])
})
