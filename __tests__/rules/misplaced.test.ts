import { hook, skill } from '../support/parts.js'
import {
  agent,
  inProject,
  leavesProject,
  fixesPlugin,
  fixesProject,
  moved,
  project,
  shipped,
  SOUND,
  SOUND_PLUGIN,
} from '../support/prompt-files.js'
import { describeRule } from '../support/samples.js'
import { check, found, markdown } from '../support/set-ups.js'

const GRANTING = skill('ship', 'allowed-tools: Bash\n')

describeRule('context/skill-misplaced', {
  invalid: {
    'one that is only in a README, or behind a wildcard': [
      check(
        inProject({
          'skills/deploy.md': skill('deploy'),
          'commands/README.md': 'See skills/deploy.md',
          'commands/new.md': 'Write .claude/skills/<name>.md',
        }),
      ),
      /no folder/,
      '.claude/skills/deploy.md',
    ],
    'a flat file': project('skills/deploy.md', skill('deploy'), /`\.claude\/skills\/deploy\/SKILL\.md`/),
    'lower case': project('skills/deploy/skill.md', skill('deploy'), /must be called/),
    'the folder’s name': project('skills/deploy/deploy.md', skill('deploy'), /must be called/),
    'a folder too deep, with a built-in’s name': project(
      'skills/ops/simplify/SKILL.md',
      skill('simplify'),
      /too deep/,
    ),
  },
  valid: { 'READMEs, templates and links': SOUND },
  repaired: {
    'flat, misnamed and deep ones, with their material': fixesProject({
      ...moved('skills/deploy.md', 'skills/deploy/SKILL.md', skill('deploy')),
      ...moved('skills/lint/skill.md', 'skills/lint/SKILL.md', skill('lint')),
      ...moved('skills/notes/SKILL.md.txt', 'skills/notes/SKILL.md', skill('notes')),
      ...moved('skills/ops/pdf/skill.md', 'skills/pdf/SKILL.md', skill('pdf')),
      ...moved('skills/ops/pdf/forms/a.txt', 'skills/pdf/forms/a.txt', 'A form.\n'),
    }),
    'rivals, a grant, and what a move would break': [
      check({
        'CLAUDE.md': 'Follow `.claude/skills/style.md`.\n',
        ...inProject({
          'skills/style.md': skill('style'),
          'skills/deploy.md': skill('deploy'),
          'skills/ops/deploy/SKILL.md': skill('deploy'),
          'skills/ship.md': GRANTING,
          'skills/linked.md': `${skill('linked')}See [the notes](notes.txt).\n`,
          'skills/ops/pdf/SKILL.md': `${skill('pdf')}Run .claude/skills/ops/pdf/fill.sh\n`,
          'skills/commit.md': skill('commit'),
          'commands/commit.md': 'Commit.\n',
        }),
      }),
      {},
    ],
  },
})

describeRule('plugins/skill-misplaced', {
  invalid: {
    'a flat file': shipped('skills/deploy.md', skill('deploy'), /`plugins\/p\/skills\/deploy\/SKILL\.md`/),
    'a folder too deep': shipped('skills/ops/deploy/SKILL.md', skill('deploy'), /too deep/),
    'a file that hides the others': shipped('skills/SKILL.md', skill('all'), /hides/),
  },
  valid: {
    'READMEs and templates': SOUND_PLUGIN,
    'groups that the manifest picks from': found(
      { 'skills/ops/a/SKILL.md': skill('a'), 'skills/wip/b/SKILL.md': skill('b') },
      { skills: ['./skills/ops/a'] },
    ),
  },
  repaired: {
    'a deep one': fixesPlugin(moved('skills/ops/deploy/SKILL.md', 'skills/deploy/SKILL.md', skill('deploy'))),
  },
})

describeRule('context/wrong-extension', {
  invalid: {
    'another tool’s rule file': project('rules/api.mdc', markdown('description: d'), /end in `\.md`/),
  },
  valid: { 'plain notes': SOUND },
  repaired: {
    'each kind': fixesProject({
      ...moved('rules/api.mdc', 'rules/api.md', markdown('description: d')),
      ...moved('agents/critic.md.txt', 'agents/critic.md', agent()),
      ...moved('commands/go.MD', 'commands/go.md', 'Go.\n'),
    }),
    'rivals and grants': leavesProject({
      'rules/a.mdc': markdown('description: d'),
      'rules/a.txt': markdown('description: e'),
      'commands/ship.txt': GRANTING,
      'agents/critic.txt': agent('permissionMode: bypassPermissions'),
    }),
  },
})

describeRule('plugins/wrong-extension', {
  invalid: { 'an agent as text': shipped('agents/critic.txt', agent(), /end in `\.md`/) },
  valid: { 'plain notes': SOUND_PLUGIN },
  repaired: {
    'an agent': fixesPlugin(moved('agents/critic.txt', 'agents/critic.md', agent())),
  },
})

describeRule('context/misplaced-file', {
  invalid: {
    'a folder in the singular': [
      check(inProject({ 'agent/critic.md': agent() })),
      /\.claude\/agents/,
      '.claude/agent',
    ],
  },
  valid: { 'the right names': SOUND },
  repaired: {
    'a folder and a file': fixesProject({
      ...moved('agent/critic.md', 'agents/critic.md', agent()),
      ...moved('claude.md', 'CLAUDE.md', '# App\n'),
    }),
    'rivals and a grant': leavesProject({
      'agent/a.md': agent(),
      'Agents/b.md': agent(),
      'skill/ship/SKILL.md': GRANTING,
    }),
    'a `claude.md` that would hide `AGENTS.md`': [
      check({ 'claude.md': '# Notes\n', 'AGENTS.md': '# App\n' }),
      {},
    ],
  },
})

describeRule('plugins/misplaced-file', {
  invalid: { 'hooks at the root': shipped('hooks.json', hook('Stop', 'true'), /hooks\/hooks\.json/) },
  valid: {
    'the same, named by the manifest': found(
      { 'hooks.json': hook('Stop', 'true') },
      { hooks: './hooks.json' },
    ),
  },
  repaired: {
    hooks: fixesPlugin(moved('hooks.json', 'hooks/hooks.json', hook('Stop', 'true'))),
    'hooks that may approve': [found({ 'hooks.json': hook('PermissionRequest', 'true') }), {}],
  },
})
