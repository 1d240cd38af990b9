import { expect, test } from '@jest/globals'
import {
  cliPackageFor,
  machineArchitecture,
  processControlFor,
} from '../../../src/inspect/claude/platform.js'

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

test.each([
  ['an x64 Node under Rosetta', 'darwin', 'x64', 'x86_64', '1\n', 'arm64'],
  ['an Intel Mac', 'darwin', 'x64', 'x86_64', '', 'x64'],
  ['an x64 Node on Windows for Arm', 'win32', 'x64', 'ARMv8 (64-bit) Family 8 Model D49', '', 'arm64'],
  ['Windows on x64', 'win32', 'x64', 'AMD64 Family 25 Model 1', '', 'x64'],
  ['a 32-bit Node on 64-bit Arm', 'linux', 'arm', 'aarch64', '', 'arm64'],
  ['32-bit Arm', 'linux', 'arm', 'armv7l', '', 'arm'],
])('%s gets the build for its machine', (_, os, nodeArch, processor, sysctl, wanted) => {
  expect(machineArchitecture(os, nodeArch, { processor: () => processor, run: () => sysctl })).toBe(wanted)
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
