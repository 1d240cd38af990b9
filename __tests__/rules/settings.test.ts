import { hook, plugin, server, servers } from '../support/parts.js'
import { describeRule, live } from '../support/samples.js'
import { check, OLDER, settings } from '../support/set-ups.js'

const FILE = '.claude/settings.json'
const denying = (...deny) => settings({ permissions: { deny } })
const SOUND = live(
  settings(
    {
      fromANewerCli: { on: true },
      '// deny': ['a comment'],
      permissions: {
        allow: ['Bash(npm test:*)'],
        deny: [
          'Edit(./dist/**)',
          'Write(dist/a.js)',
          'MultiEdit(./dist/**)',
          'MultiEdit',
          'Write',
          'Read(/secrets/**)',
          'Read(//etc/passwd)',
          'Read(~/.ssh/**)',
          'Agent(Explore)',
          'mcp__db',
        ],
      },
      ...hook('Stop', 'true'),
    },
    { strict: 'settings' },
  ),
)

describeRule('settings/file-ignored', {
  invalid: {
    'a syntax error': [settings('{\n"model": \n}'), /line 3/, `${FILE}:3`],
    'a wrong type in local settings': [
      check({ '.claude/settings.local.json': { env: {}, model: 3 } }),
      /`model`/,
      '.claude/settings.local.json:3',
    ],
    'a wrong type in the input': [check({}, { settings: { model: 3 } }), /Input `settings` is ignored/],
    'a named file that is not JSON': [check({ 's.json': '{' }, { settings: 's.json' }), /line 1/, 's.json:1'],
    'a dangling link': [
      { ...check({ '.claude/keep': '' }), links: { [FILE]: '../gone.json' } },
      /gone\.json/,
      FILE,
    ],
  },
  valid: { 'unknown keys': SOUND },
})

describeRule('settings/entry-dropped', {
  invalid: {
    'a deny rule': [denying('Bash(ls)', 'Bash(rm'), /Bash\(rm/, `${FILE}:5`],
    'a deny rule on an older CLI': [
      settings({ permissions: { deny: ['Bash(rm'] } }, OLDER),
      /Bash\(rm/,
      `${FILE}:4`,
    ],
    'a misspelt event': [settings(hook('PreToolUs', 'true')), /PreToolUs/, `${FILE}:3`],
  },
  valid: { 'sound entries': SOUND },
})

describeRule('settings/allow-rule-dropped', {
  invalid: {
    'an open bracket': [settings({ permissions: { allow: ['Bash(ls'] } }), /Bash\(ls/, `${FILE}:4`],
  },
  valid: { 'a sound rule': SOUND },
})

describeRule('settings/guard-key-misspelt', {
  invalid: {
    permission: [settings({ permission: { deny: ['Bash'] } }), /as `permissions`/, `${FILE}:2`],
    denied: [settings({ permissions: { denied: ['Bash'] } }), /as `permissions\.deny`/, `${FILE}:3`],
    'a list at the top': [settings({ disallowedTools: ['Bash'] }), /as `permissions\.deny`/, `${FILE}:2`],
    hook: [settings({ hook: hook('Stop', 'true').hooks }), /as `hooks`/, `${FILE}:2`],
    'an event at the top': [settings(hook('Stop', 'true').hooks), /as `hooks\.Stop`/, `${FILE}:2`],
  },
  valid: { 'a newer key, and a comment': SOUND },
})

describeRule('settings/allow-key-misspelt', {
  invalid: { allowedTools: [settings({ allowedTools: ['Bash'] }), /as `permissions\.allow`/, `${FILE}:2`] },
  valid: { allow: SOUND },
})

describeRule('settings/rule-has-no-effect', {
  invalid: {
    'a misspelt tool': [denying('Reed(.env)'), /Write `Read\(\.env\)`/, `${FILE}:4`],
    'Write with no Edit': [denying('Write(./dist/**)'), /Edit\(\.\/dist\/\*\*\)/, `${FILE}:4`],
    'the same in a flag': [
      check({}, { claude_args: '--disallowedTools "Bash(rm *),Write(dist/**)"' }),
      /Edit\(dist/,
    ],
    'the machine’s path': [denying('Read(/home/me/.ssh/**)'), /Read\(\/\/home/, `${FILE}:4`],
    braces: [denying('Read(*.{pem,key})'), /one rule for each/, `${FILE}:4`],
    'a variable': [denying('Read($HOME/.ssh/**)'), /Read\(~\/\.ssh/, `${FILE}:4`],
  },
  valid: { 'twins, and paths from the project': SOUND },
})

describeRule('settings/rule-unknown-tool', {
  invalid: { 'a tool of no kind': [denying('Hologram(x)'), /Hologram/, `${FILE}:4`] },
  valid: { 'retired and MCP tools': SOUND },
})

describeRule('settings/allow-rules-untrusted', {
  invalid: {
    'a run': [
      { files: { [FILE]: { permissions: { allow: ['Bash(touch:*)'] } } } },
      /--allowedTools "Bash\(touch:\*\)"/,
      `${FILE}:4`,
    ],
  },
  valid: {
    'a check, which runs nothing': SOUND,
    'a run that grants the same': {
      files: { [FILE]: { permissions: { allow: ['Bash(touch:*)'] } } },
      inputs: { claude_args: '--allowedTools Read,Bash' },
    },
    'a run that is given the file': {
      files: { [FILE]: { permissions: { allow: ['Bash(touch:*)'] } } },
      inputs: { settings: FILE },
    },
  },
})

const withPlugin = (...deny) =>
  check(
    { [FILE]: { permissions: { deny } }, ...plugin('p', { '.mcp.json': servers({ db: server() }) }) },
    { plugin_dirs: 'p' },
  )
describeRule('settings/rule-misses-server', {
  invalid: { 'the short name': [withPlugin('mcp__db__ping'), /`mcp__plugin_p_db__ping`/, `${FILE}:4`] },
  valid: { 'both names': withPlugin('mcp__db', 'mcp__plugin_p_db'), 'a server that is not loaded': SOUND },
})
