import { skill } from '../support/parts.js'
import {
  agent,
  edited,
  inProject,
  leavesProject,
  fixesPlugin,
  fixesProject,
  project,
  shipped,
  SOUND,
  SOUND_PLUGIN,
} from '../support/prompt-files.js'
import { describeRule } from '../support/samples.js'
import { check, found, markdown } from '../support/set-ups.js'

const forking = (name) => skill('audit', `context: fork\nagent: ${name}\n`)
const AUDIT = 'skills/audit/SKILL.md'

describeRule('context/agent-incomplete', {
  invalid: {
    'no name': project('agents/critic.md', markdown('description: Reviews.'), /no `name`/, 1),
    'no description': project('agents/critic.md', markdown('name: critic'), /no `description`/, 1),
    'a colon': project('agents/critic.md', agent('', 'team:critic'), /colon/, 1),
  },
  valid: { 'agents in subfolders': SOUND, 'a plugin’s bare agent': SOUND_PLUGIN },
  repaired: {
    'a capital, and a description that reads as a list': fixesProject({
      'agents/a.md': edited(markdown('Name: a\ndescription: d'), 'Name', 'name'),
      'agents/b.md': edited(markdown('name: b\ndescription: [Draft]'), '[Draft]', '"[Draft]"'),
    }),
  },
})

describeRule('context/agent-without-frontmatter', {
  invalid: { 'only a prompt': project('agents/critic.md', 'Review.\n', /no frontmatter/) },
  valid: { 'a README': SOUND },
})

describeRule('context/agent-repeated', {
  invalid: {
    'a copy': [
      check(inProject({ 'agents/a.md': agent(), 'agents/b.md': agent() })),
      /`\.claude\/agents\/a\.md` has the same name/,
      '.claude/agents/b.md:2',
    ],
  },
  valid: { 'two names': SOUND },
})

describeRule('plugins/agent-repeated', {
  invalid: {
    'a copy': [found({ 'agents/a.md': agent(), 'agents/b.md': agent() }), /twice/, 'plugins/p/agents/b.md:2'],
  },
  valid: { 'two names': SOUND_PLUGIN },
})

describeRule('context/agent-unlimited', {
  invalid: { 'a skill’s key': project('agents/critic.md', agent('allowed-tools: Read'), /Write `tools`/, 4) },
  valid: { 'its own keys': SOUND },
  repaired: {
    'both limits': fixesProject({
      'agents/critic.md': [
        agent('allowedTools: [Read] # few\n"denied_tools": Bash'),
        agent('tools: [Read] # few\n"disallowedTools": Bash'),
      ],
    }),
    'two limits for one key, and one that names no tool': leavesProject({
      'agents/a.md': agent('allowedTools: Read\nallowed-tools: Bash', 'a'),
      'agents/b.md': agent('allowedTools: search', 'b'),
    }),
  },
})

describeRule('plugins/agent-unlimited', {
  invalid: {
    'a skill’s key': shipped(
      'agents/critic.md',
      agent('disallowed-tools: Bash'),
      /Write `disallowedTools`/,
      4,
    ),
  },
  valid: { 'its own keys': SOUND_PLUGIN },
  repaired: {
    'a skill’s key': fixesPlugin({
      'agents/critic.md': edited(agent('allowed-tools: Read'), 'allowed-', ''),
    }),
  },
})

describeRule('context/agent-tool-unknown', {
  invalid: {
    'a map': project('agents/critic.md', agent('tools:\n  read: true'), /no tool at all/, 4),
    'a mistake': project('agents/critic.md', agent('tools: Reed, Grep'), /Did you mean `Read`/, 4),
  },
  valid: { 'tools that init leaves out': SOUND },
  repaired: {
    'denied tools in lower case': fixesProject({
      'agents/critic.md': edited(agent('disallowedTools: bash, write'), 'bash, write', 'Bash, Write'),
    }),
    'one more tool': leavesProject({ 'agents/critic.md': agent('tools: Read, bash') }),
  },
})

describeRule('plugins/agent-tool-unknown', {
  invalid: { 'a list': shipped('agents/critic.md', agent('tools:\n  - bash'), /Did you mean `Bash`/, 4) },
  valid: { 'tools that init leaves out': SOUND_PLUGIN },
  repaired: {
    'a denied tool': fixesPlugin({
      'agents/critic.md': edited(agent('disallowedTools:\n  - "bash"'), 'bash', 'Bash'),
    }),
  },
})

describeRule('context/key-ignored', {
  invalid: {
    underscores: project(
      'skills/s/SKILL.md',
      skill('s', 'disable_model_invocation: true\n'),
      /disable-model-invocation/,
      4,
    ),
    globs: project('rules/api.md', markdown('globs: "src/**"'), /Write `paths`/, 2),
  },
  valid: { 'the right keys': SOUND },
  repaired: {
    'keys that restrict': fixesProject({
      'skills/s/SKILL.md': [
        skill('s', 'disable_model_invocation: true\ndisallowed_tools: Bash\n'),
        skill('s', 'disable-model-invocation: true\ndisallowed-tools: Bash\n'),
      ],
      'agents/critic.md': [
        agent('permission-mode: plan\nmax_turns: 3'),
        agent('permissionMode: plan\nmaxTurns: 3'),
      ],
      'rules/api.md': edited(markdown('globs: "src/**"'), 'globs', 'paths'),
    }),
    'keys that grant': leavesProject({
      'skills/s/SKILL.md': skill('s', 'allowedTools: Bash\n'),
      'agents/critic.md': agent('permission-mode: bypassPermissions'),
    }),
  },
})

describeRule('plugins/key-ignored', {
  invalid: {
    'an agent’s mode': shipped(
      'agents/critic.md',
      agent('permissionMode: plan'),
      /ignores it in a plugin/,
      4,
    ),
  },
  valid: { 'the right keys': SOUND_PLUGIN },
  repaired: {
    'a skill’s key': fixesPlugin({
      'skills/s/SKILL.md': edited(skill('s', 'user-invokable: false\n'), 'invok', 'invoc'),
    }),
  },
})

describeRule('context/skill-agent-unknown', {
  invalid: {
    'no such agent': project(AUDIT, forking('auditor'), /`auditor`.*every tool/, 5),
    'no fork': project('commands/go.md', markdown('agent: Explore'), /Add `context: fork`/, 2),
  },
  valid: { 'its own agents, the CLI’s, and another plugin’s': SOUND },
  repaired: { 'the case': fixesProject({ [AUDIT]: ['explore', 'Explore'].map(forking) }) },
})

describeRule('plugins/skill-agent-unknown', {
  invalid: { 'one that the plugin lacks': shipped(AUDIT, forking('p:auditor'), /`p:auditor`/, 5) },
  valid: { 'an agent in a subfolder': SOUND_PLUGIN },
  repaired: {
    'a missing prefix': fixesPlugin({
      [AUDIT]: ['critic', 'p:team:critic'].map(forking),
      'agents/team/a.md': [agent()],
    }),
  },
})

describeRule('context/agent-skill-unknown', {
  invalid: {
    'one that only people call': [
      check(
        inProject({
          'agents/critic.md': agent('skills: [s]'),
          'skills/s/SKILL.md': skill('s', 'disable-model-invocation: true\n'),
        }),
      ),
      /only people/,
      '.claude/agents/critic.md:4',
    ],
  },
  valid: { 'its own, and another plugin’s': SOUND },
})

describeRule('plugins/agent-skill-unknown', {
  invalid: { 'a mistake': shipped('agents/critic.md', agent('skills: lnt'), /Did you mean `lint`/, 4) },
  valid: { 'one without its prefix': SOUND_PLUGIN },
})
