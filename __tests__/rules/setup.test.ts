import os from 'node:os'
import { expect } from '@jest/globals'
import { zipSync } from 'fflate'
import { replayFiles } from '../support/in-process.js'
import { init, jsonl, result } from '../support/parts.js'
import { withRegistry } from '../support/registry.js'
import { describeRule, fromFacts, live, recorded } from '../support/samples.js'
import { check } from '../support/set-ups.js'

const EVENTS = [init(), result()]
const GOOD = jsonl(...EVENTS)
const CHECK = live(check({}))
const STARTED = { claude_version: expect.any(String) }
const file = (content) => () => replayFiles({ 'run.jsonl': content })
const nested = (levels) =>
  recorded([result({ structured_output: JSON.parse('['.repeat(levels) + ']'.repeat(levels)) })])

describeRule('setup/invalid-input', {
  invalid: { 'a word for an amount': [recorded(EVENTS, { max_cost_usd: 'lots' }), /`max_cost_usd`/] },
  valid: { 'an amount with its sign': [recorded(EVENTS, { max_cost_usd: ' $1 ' }), { max_cost_usd: 1 }] },
})

describeRule('setup/credentials', {
  invalid: { 'a run with no key': [{ inputs: { anthropic_api_key: '' } }, /No credentials/] },
  valid: {
    'a run with a key': [{ files: { 'README.md': 'Hello' } }, { prompt_sent: true }],
    'a check with no key': [CHECK, STARTED],
  },
})

describeRule('setup/install', {
  invalid: {
    'a registry that is down': [
      check({}, { path_to_claude_code_executable: '' }, { npm_config_registry: 'http://127.0.0.1:9' }),
      /could not be installed/,
    ],
  },
  valid: {
    'a registry that has the package': [() => withRegistry(async (step) => (await step()).report), STARTED],
  },
})

describeRule('setup/limit', {
  invalid: { 'output nested too deeply': [nested(300), /200 levels/] },
  valid: { 'output within the limit': [nested(150), { structured_output: [expect.any(Array)] }] },
})

describeRule('setup/internal-error', {
  invalid: {
    'an error that is no refusal': [
      fromFacts({ errors: [new TypeError('x is not a function')] }),
      /x is not a function/,
    ],
  },
  valid: { 'a sound step': [CHECK, STARTED] },
})

describeRule('setup/cli-start', {
  invalid: { 'a misspelt flag': [check({}, { claude_args: '--max-trns 3' }), /max-trns/] },
  valid: { 'no flags': [CHECK, STARTED] },
})

describeRule('setup/no-stream', {
  invalid: {
    'plain text': [file('Looks good.\n'), /not a stream-json recording/],
    'an archive': [file(zipSync({ 'stream.jsonl': Buffer.from(GOOD) }, { level: 0 })), /Unpack it/],
  },
  valid: { 'a recording': file(GOOD) },
})

describeRule('setup/unreadable-stream', {
  invalid: {
    'an init that another writer tore': [
      file(`${GOOD.slice(0, 40)}npm warn\n${GOOD.slice(40)}`),
      /cannot be read/,
    ],
  },
  valid: { 'text before a whole event': file(`npm notice ${GOOD}`) },
})

const hanging = { 'hang.sh': '#!/bin/sh\nexec sleep 100\n' }
describeRule('setup/nothing-checked', {
  invalid: {
    'a hang under a softened deadline': [
      check(hanging, {
        path_to_claude_code_executable: './hang.sh',
        warn_only: 'completion',
        timeout_minutes: 0.02,
      }),
      /before its checks/,
    ],
  },
  valid: { 'a CLI that answers': [CHECK, STARTED] },
})

describeRule('setup/empty-checkout', {
  invalid: { 'a job that never checked out': [check({}), /actions\/checkout/] },
  valid: {
    'a repository with no set-up': check({ 'README.md': 'Hello' }),
    'settings that the step gives': check({}, { settings: '{"permissions":{"deny":["WebFetch"]}}' }),
  },
})

describeRule('setup/partly-checked', {
  invalid: {
    'a debug file that stays empty': [
      check({}, { claude_args: `--debug-file '${os.devNull}'` }),
      /--debug-file/,
    ],
  },
  valid: { 'the pinned CLI': CHECK },
})
