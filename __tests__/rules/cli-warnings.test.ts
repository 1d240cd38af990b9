import { skill } from '../support/parts.js'
import { project, shipped, SOUND, SOUND_PLUGIN } from '../support/prompt-files.js'
import { describeRule } from '../support/samples.js'
import { check, settings } from '../support/set-ups.js'

const FILE = '.claude/settings.json'
const TRUSTED = { trust_workspace: true }

describeRule('context/cli-warning', {
  invalid: {
    'a skill that is too large': project('skills/a/SKILL.md', skill('a').padEnd(1_100_000), /byte limit/),
    'a skill that the CLI only names': project(
      'skills/a/SKILL.md',
      skill('a', 'shell: fish\n'),
      /shell: fish/,
    ),
    'a workflow without `meta`': project('workflows/my flow.js', 'return 1\n', /FIRST statement/),
  },
  valid: {
    'sound files': SOUND,
    'an agent with a key of its own': check({ '.claude/agents/a.md': skill('a', 'team: web\nversion: 2\n') }),
  },
})

describeRule('plugins/cli-warning', {
  invalid: { 'a skill’s shell': shipped('skills/a/SKILL.md', skill('a', 'shell: fish\n'), /shell: fish/) },
  valid: { 'sound files': SOUND_PLUGIN },
})

describeRule('settings/cli-warning', {
  invalid: {
    'a variable that a project cannot set': [
      settings({ env: { CLAUDE_CONFIG_DIR: '.' } }),
      /is ignored/,
      FILE,
    ],
    'an allow rule that matches nothing': [
      settings({ permissions: { allow: ['Write(docs/**)'] } }, TRUSTED),
      /Use Edit/,
      FILE,
    ],
  },
  valid: {
    'rules that do their work': settings(
      {
        permissions: {
          allow: ['Write(docs/**)', 'Edit(docs/**)', 'Bash(git * main)'],
          deny: ['Bash(rm -rf /*:*)'],
        },
      },
      TRUSTED,
    ),
  },
})

describeRule('settings/allow-rule-dropped', {
  invalid: {
    'every server': [settings({ permissions: { allow: ['mcp__*'] } }), /Name each server/, `${FILE}:4`],
    'the same in a flag': [check({}, { claude_args: '--allowedTools mcp__*' }), /Name each server/],
  },
  valid: { 'every tool of one server': check({}, { claude_args: '--allowedTools mcp__db__*' }) },
})
