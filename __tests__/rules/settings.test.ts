import { hook, plugin, server, servers, skill } from '../support/parts.js'
import { describeRule, live } from '../support/samples.js'
import { check, OLDER, settings } from '../support/set-ups.js'

const FILE = '.claude/settings.json'
const denying = (...deny) => settings({ permissions: { deny } })
const fixing = (from, to, files) => [check({ [FILE]: from, ...files }), { [FILE]: to }]
const deny = (...rules) => ({ permissions: { deny: rules } })
const utf16 = (value) => Buffer.from(`\uFEFF${JSON.stringify(value, null, 2)}`, 'utf16le')
const APPROVING = hook('PreToolUse', `echo '{"decision": "approve"}'`).hooks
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
          'Agent(explore)',
          'Agent(subagent_type:Plan)',
          'Agent(description:plan, explore)',
          'Agent(someones-own)',
          'Read(**/\\d+.log)',
          'Read(./app/\\[id\\]/**)',
          'Read(*\\.pem)',
          'Read(C:\\Users\\me\\**)',
          'Edit(.\\dist\\**)',
          'mcp__db',
          'Bash(command:*)',
          'Bash(curl * | sh)',
          'Bash(wget:*)',
          'Bash(wget:* | sh)',
          'Bash(npm run test:* --watch)',
          'Bash(run_in_background:true)',
          'Grep(pattern:key)',
          'Grep(/secrets/**)',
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
    'UTF-16 in the byte order that the CLI does not read': [
      settings(utf16({}).swap16()),
      /UTF-16/,
      `${FILE}:1`,
    ],
    'a guard at the top': [settings(hook('PreToolUse', 'true').hooks), /as `hooks\.PreToolUse`/, `${FILE}:2`],
    'a dangling link': [
      { ...check({ '.claude/keep': '' }), links: { [FILE]: '../gone.json' } },
      /gone\.json/,
      FILE,
    ],
  },
  valid: { 'unknown keys': SOUND },
  repaired: {
    'trailing commas': fixing(
      '{"permissions": {"deny": ["Bash(a,])",],},}',
      '{"permissions": {"deny": ["Bash(a,])"]}}',
    ),
    'hooks under another key': fixing({ hook: hook('PreToolUse', 'true').hooks }, hook('PreToolUse', 'true')),
    'hooks one level too deep': fixing({ hooks: hook('PreToolUse', 'true') }, hook('PreToolUse', 'true')),
    'a hook that approves': [settings(APPROVING), {}],
    'a file that grants': [settings('{"permissions": {"allow": ["Bash"],}}'), {}],
  },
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
  repaired: {
    'rules and an event': fixing(
      { ...deny('bash(rm *)', 'Bash(sudo:*', 'WebFetch(https://a.test)'), ...hook('preToolUse', 'true') },
      { ...deny('Bash(rm *)', 'Bash(sudo:*)', 'WebFetch(domain:a.test)'), ...hook('PreToolUse', 'true') },
    ),
    'a hook that approves': [settings({ hooks: { preToolUse: APPROVING.PreToolUse } }), {}],
  },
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
  repaired: {
    'misspelt keys beside the right ones, with nothing lost': fixing(
      {
        permissions: { deny: ['Bash(a)'], denied: ['Bash(b)', 'Bash(a)'] },
        disallowedTools: ['Bash(c)'],
        hook: hook('Stop', 'true').hooks,
      },
      { ...deny('Bash(a)', 'Bash(c)', 'Bash(b)'), ...hook('Stop', 'true') },
    ),
    'only the part that restricts': fixing(
      { permission: { allow: ['Bash'], deny: ['Bash(a)'] } },
      { permission: { allow: ['Bash'] }, ...deny('Bash(a)') },
    ),
    'what grants': [settings({ permission: { defaultMode: 'acceptEdits' }, denied: ['Read(!.env)'] }), {}],
  },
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
    'a file in UTF-16': [settings(utf16(deny('Bash(command:rm *)'))), /Write `Bash\(rm \*\)`/, `${FILE}:4`],
    'an early wildcard': [denying('Bash(git:* push)'), /only at the end/, `${FILE}:4`],
    'two in one': [denying('Bash(a *), Bash(b *)'), /entry of its own/, `${FILE}:4`],
    'a search': [denying('Grep(docs/**)'), /Write `Read\(docs/, `${FILE}:4`],
    braces: [denying('Read(*.{pem,key})'), /one rule for each/, `${FILE}:4`],
    backslashes: [denying('Read(config\\keys\\**)'), /Write `Read\(config\/keys\/\*\*\)`/, `${FILE}:4`],
    'a variable': [denying('Read($HOME/.ssh/**)'), /Read\(~\/\.ssh/, `${FILE}:4`],
  },
  valid: {
    'rules that another covers, and paths from the project': SOUND,
    'a folder that git ignores, in UTF-16': check(
      { '.gitignore': '/var/cache/\n', [FILE]: utf16(deny('Edit(/var/cache/**)')) },
      { strict: 'settings' },
    ),
  },
  repaired: {
    'rules that can mean one thing only': fixing(
      deny(
        'Write(./dist/**)',
        'Read(*.{pem,key})',
        'Read($HOME/.ssh/**)',
        'Read(/etc/**)',
        'Bash(command:rm *)',
        'Edit(.\\build\\**)',
      ),
      deny(
        'Edit(./dist/**)',
        'Read(*.pem)',
        'Read(*.key)',
        'Read(~/.ssh/**)',
        'Read(//etc/**)',
        'Bash(rm *)',
        'Edit(./build/**)',
      ),
    ),
    'guesses, and an exception': [
      denying('Reed(.env)', 'Edit(/var/cache/**)', 'Grep(docs/**)', 'Write(!a.env)'),
      {},
    ],
  },
})

describeRule('settings/rule-unknown-tool', {
  invalid: {
    'a tool of no kind': [denying('Hologram(x)'), /Hologram/, `${FILE}:4`],
    'an agent in the wrong case': [denying('Agent(explore)'), /Agent\(Explore\)/, `${FILE}:4`],
    'an agent by its file': [
      check({ [FILE]: deny('Agent(critic)'), '.claude/agents/critic.md': skill('code-critic') }),
      /Write `Agent\(code-critic\)`/,
      `${FILE}:4`,
    ],
    'an agent without its plugin': [
      check(
        { [FILE]: deny('Agent(critic)'), ...plugin('kit', { 'agents/critic.md': skill('critic') }) },
        { plugin_dirs: 'kit' },
      ),
      /Write `Agent\(kit:critic\)`/,
      `${FILE}:4`,
    ],
    'two agents in one rule': [
      denying('Agent(Explore, Plan)'),
      /Write `Agent\(Explore\)`, `Agent\(Plan\)`/,
      `${FILE}:4`,
    ],
    'agents by a wildcard': [denying('Agent(general-*)'), /Write `Agent\(general-purpose\)`/, `${FILE}:4`],
  },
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
const DB = { '.mcp.json': servers({ db: server('extra', 'drop_table') }) }
describeRule('settings/rule-misses-server', {
  invalid: {
    'the short name': [withPlugin('mcp__db__ping'), /`mcp__plugin_p_db__ping`/, `${FILE}:4`],
    'a tool that the server lacks': [
      check({ ...DB, [FILE]: deny('mcp__db__wipe') }),
      /no tool of that name/,
      `${FILE}:4`,
    ],
    'an allow rule': [
      check({ ...DB, [FILE]: { permissions: { allow: ['mcp__db__pnig', 'mcp__db__wipe'] } } }),
      /mcp__db__ping/,
      `${FILE}:4`,
    ],
  },
  valid: {
    'both names': withPlugin('mcp__db', 'mcp__plugin_p_db'),
    'a server that is not loaded': SOUND,
    'tools that the rules take away': check({
      ...DB,
      [FILE]: deny('mcp__db__drop_table', 'mcp__db__drop_*', 'mcp__db__ping(x:1)'),
    }),
  },
  repaired: {
    'case, punctuation and a pattern': fixing(
      deny('mcp__db__dropTable', 'mcp__DB__ping', 'mcp__db__.*'),
      deny('mcp__db__drop_table', 'mcp__db__ping', 'mcp__db'),
      DB,
    ),
  },
})

describeRule('settings/not-for-projects', {
  invalid: {
    'a managed limit': [settings({ allowManagedHooksOnly: true }), /only from managed/, `${FILE}:2`],
    'the same in the input': [
      check({}, { settings: '{"allowManagedHooksOnly": true}' }),
      /only from managed/,
    ],
    'a limit for users': [
      settings({ permissions: { denyInsteadOfPrompting: true } }),
      /Move it to `~/,
      `${FILE}:3`,
    ],
    'a mode': [
      settings({ permissions: { defaultMode: 'bypassPermissions' } }),
      /--permission-mode bypassPermissions/,
      `${FILE}:3`,
    ],
  },
  valid: {
    'a limit that is off, and keys where they count': check(
      {
        [FILE]: { allowManagedHooksOnly: false, permissions: { defaultMode: 'acceptEdits' } },
        '.claude/settings.local.json': { syncClaudeAiSkills: false, autoMemoryDirectory: '~/notes' },
      },
      { settings: '{"permissions": {"denyInsteadOfPrompting": true}}' },
    ),
  },
})
