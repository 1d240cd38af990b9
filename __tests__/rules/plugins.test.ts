import { hook, init, plugin, result, server, servers, skill } from '../support/parts.js'
import { fixesPlugin, moved } from '../support/prompt-files.js'
import { describeRule, fromFacts, live, recorded } from '../support/samples.js'
import {
  atRoot,
  check,
  entry,
  found,
  inPlugin,
  installed,
  marketplace,
  MARKETPLACE,
  monitor,
  SCRIPT,
  settings,
} from '../support/set-ups.js'

const MANIFEST = 'p/.claude-plugin/plugin.json'
const NAMED = live(
  inPlugin(
    {
      'hooks/hooks.json': hook('Stop', 'true'),
      'watch.sh': SCRIPT,
      'monitors/monitors.json': [monitor({ when: 'on-skill-invoke:lint' })],
    },
    {},
    { required_plugins: 'p' },
  ),
)
const INSTALLED = live(
  installed({}, {}, { required_plugins: 'p@shop', settings: { enabledPlugins: { 'p@shop': true } } }),
)
const SHA = 'a'.repeat(40)
const remote = (name, fields) => ({ name, source: { source: 'github', repo: 'acme/far', ...fields } })
const REMOTE = remote('far')
const ODD_MARKETPLACE = live(
  marketplace(
    [
      entry('claude-notes'),
      entry('bare'),
      entry('listed-as', { source: './plugins/named' }),
      entry('go', {
        strict: false,
        lspServers: { go: { command: 'gopls', extensionToLanguage: { '.go': 'go' } } },
      }),
      ...['pdf', 'xlsx'].map((name) =>
        entry(name, { source: './', strict: false, skills: [`./skills/${name}`] }),
      ),
      REMOTE,
      remote('pinned', { commit: SHA, sha: SHA, comment: 'Reviewed' }),
      remote('tagged', { ref: 'v1', path: '.' }),
    ],
    {
      ...plugin('plugins/claude-notes', {}, { dependencies: ['bare'], defaultEnabled: false }),
      'plugins/named/.claude-plugin/plugin.json': { name: 'named' },
      'plugins/bare/skills/report/SKILL.md': skill('report'),
      'plugins/go/README.md': '# Go\n',
      ...plugin('plugins/_template'),
      'skills/pdf/SKILL.md': skill('pdf'),
      'skills/xlsx/SKILL.md': skill('xlsx'),
    },
    { required_plugins: 'claude-notes, bare, named, listed-as, go, pdf, xlsx@shop', strict: 'plugins' },
  ),
)
/** A sample of `--fix` in which one file of the first set-up becomes that of the second. */
const becomes = (before, after, file) => [before, { [file]: after.files[file] }]
const withMarketplace = (fields, files = plugin('plugins/p')) =>
  check(
    { [MARKETPLACE]: { name: 'shop', owner: { name: 'Tests' }, plugins: [entry('p')], ...fields }, ...files },
    { required_plugins: 'p' },
  )

describeRule('plugins/marketplace-not-added', {
  invalid: {
    'a missing folder': [
      check({}, { plugin_marketplaces: './none', plugins: 'p@shop' }),
      /`\.\/none` could not be added/,
    ],
  },
  valid: { 'a local marketplace': INSTALLED },
})

describeRule('plugins/install-failed', {
  invalid: {
    'a name that the marketplace lacks': [
      installed({}, {}, { plugins: 'q@shop', required_plugins: 'q' }),
      /`q@shop` could not be installed/,
    ],
  },
  valid: { 'a listed name': INSTALLED },
})

describeRule('plugins/folder-missing', {
  invalid: {
    'a path': [check({}, { plugin_dirs: 'gone' }), /`gone` does not exist/],
    'a glob': [check({ 'all/docs/a.txt': '' }, { plugin_dirs: 'all/*' }), /`all\/\*` does not exist/],
  },
  valid: {
    'a glob that also catches docs': check(
      { ...plugin('all/a'), 'all/b/skills/s/SKILL.md': skill('s'), 'all/docs/a.txt': '' },
      { plugin_dirs: 'all/*', required_plugins: 'a, b' },
    ),
  },
})

describeRule('plugins/folder-empty', {
  invalid: { 'a folder of notes': [check({ 'p/notes.txt': '' }, { plugin_dirs: 'p' }), /holds no plugin/] },
  valid: { 'a plugin': NAMED },
})

describeRule('plugins/passed-over', {
  invalid: {
    'a lost manifest': [
      check({ ...plugin('all/a'), 'all/b/skills/s/SKILL.md': skill('s') }, { plugin_dirs: 'all' }),
      /all\/b` was skipped/,
    ],
  },
  valid: { 'an entry with no manifest': ODD_MARKETPLACE },
})

describeRule('plugins/off-by-default', {
  invalid: { 'a named plugin': [inPlugin({}, { defaultEnabled: false }), /off by default/, `${MANIFEST}:8`] },
  valid: {
    'an entry, which its users switch on': ODD_MARKETPLACE,
    'a found plugin at the root': check(atRoot(plugin('p', {}, { defaultEnabled: false })), {
      required_plugins: 'p',
    }),
  },
})

describeRule('plugins/enabled-not-installed', {
  invalid: {
    'a plugin of another marketplace': [
      settings({ enabledPlugins: { 'q@shop': true } }),
      /not installed/,
      '.claude/settings.json:3',
    ],
  },
  valid: {
    'an installed one': INSTALLED,
    'the repository’s own entry': marketplace([entry('p')], {
      ...plugin('plugins/p'),
      '.claude/settings.json': { enabledPlugins: { 'p@shop': true } },
    }),
  },
})

describeRule('plugins/not-loaded', {
  invalid: {
    'an absence that the CLI does not explain': [
      fromFacts({ plugins: [], absentPlugins: [{ id: 'p@shop', isInput: true }] }),
      /`p@shop` did not load/,
    ],
  },
  valid: {
    'odd entries': ODD_MARKETPLACE,
    'a marketplace with a reserved name': withMarketplace({ name: 'claude-plugins-official' }),
    'an entry that the project switches off for itself': withMarketplace(
      {},
      { ...plugin('plugins/p'), '.claude/settings.json': { enabledPlugins: { 'p@shop': false } } },
    ),
    'a plugin root': withMarketplace({
      metadata: { pluginRoot: './plugins' },
      plugins: [{ name: 'p', source: 'p' }],
    }),
  },
})

describeRule('plugins/invalid-file', {
  invalid: {
    'a folder of agents': [
      inPlugin({ 'agents/a.md': 'Review.' }, { agents: './agents' }),
      /List each agent/,
      `${MANIFEST}:8`,
    ],
    'a manifest that is not JSON': [
      inPlugin({ '.claude-plugin/plugin.json': '{\n"name": "p"\n"x": 1}' }),
      /JSON/,
      `${MANIFEST}:3`,
    ],
    'a manifest with a wrong type': [inPlugin({}, { version: 3 }), /version/, `${MANIFEST}:3`],
    'the same in a found plugin': [found({}, { version: 3 }), /version/, `plugins/${MANIFEST}:3`],
    'a missing servers file': [inPlugin({}, { mcpServers: './none.json' }), /none\.json/, `${MANIFEST}:8`],
    'a missing language server file': [inPlugin({}, { lspServers: './l.json' }), /l\.json/, `${MANIFEST}:8`],
    'a missing agent of a found plugin': [
      found({}, { agents: ['./a.md'] }),
      /a\.md/,
      `plugins/${MANIFEST}:9`,
    ],
    'hooks outside their key': [
      inPlugin({ 'hooks/hooks.json': hook('PreToolUse', 'true').hooks }),
      /top level/,
      'p/hooks/hooks.json',
    ],
    'the same in a found plugin, which does not load': [
      found({ 'hooks/hooks.json': hook('PreToolUse', 'true').hooks }),
      /top level/,
      'plugins/p/hooks/hooks.json',
    ],
    'a byte-order mark that the CLI refuses': [
      inPlugin({ '.mcp.json': `\ufeff${JSON.stringify(servers({ db: server() }))}` }),
      /byte-order/,
      'p/.mcp.json',
    ],
    'a server with no type': [
      inPlugin({ '.mcp.json': servers({ db: { url: 'http://127.0.0.1:9' } }) }),
      /"type"/,
      'p/.mcp.json:3',
    ],
    'a found server with no type': [
      found({ '.mcp.json': servers({ db: { url: 'http://127.0.0.1:9' } }) }),
      /"type"/,
      'plugins/p/.mcp.json:3',
    ],
    'a language server file that is not JSON': [
      inPlugin({ '.lsp.json': '{' }),
      /not valid JSON/,
      'p/.lsp.json:1',
    ],
    'a language server with no command': [
      found({ '.lsp.json': { go: { extensionToLanguage: { '.go': 'go' } } } }),
      /go\.command/,
      'plugins/p/.lsp.json',
    ],
    'settings that are not JSON': [inPlugin({ 'settings.json': '{' }), /settings\.json/, 'p/settings.json:1'],
    'one of a folder of plugins': [
      check(
        { ...plugin('all/a'), ...plugin('all/b', { 'hooks/hooks.json': '{' }, { name: 'other' }) },
        { plugin_dirs: 'all' },
      ),
      /`other` is broken/,
      'all/b/hooks/hooks.json:1',
    ],
    'an installed plugin’s servers': [installed({ '.mcp.json': '{' }), /JSON/, 'm/p/.mcp.json:1'],
    'an entry that conflicts with its manifest': [
      marketplace(
        [entry('p', { strict: false, skills: ['./skills/lint'] })],
        plugin('plugins/p', {}, { skills: ['./skills/lint'] }),
      ),
      /conflict|strict/i,
      `${MARKETPLACE}:11`,
    ],
  },
  valid: { 'a sound plugin': NAMED, 'a reserved name': ODD_MARKETPLACE },
  repaired: {
    'paths in a form that the CLI refuses': becomes(
      ...[
        { skills: ['./skills/lint/SKILL.md'], commands: 'more' },
        { skills: ['./skills/lint'], commands: './more' },
      ].map((manifest) => found({ 'more/go.md': 'Go.' }, manifest)),
      `plugins/${MANIFEST}`,
    ),
  },
})

describeRule('plugins/load-error', {
  invalid: {
    'an installed plugin that does not load': [
      installed({ 'hooks/hooks.json': hook('PreToolUse', 'true').hooks }),
      /top level/,
    ],
    'an error of any shape in a recording': [
      recorded([init({ plugin_errors: ['odd'] }), result()]),
      /`unnamed` is broken: odd/,
    ],
  },
  valid: { 'an installed plugin': INSTALLED },
})

describeRule('plugins/dependency', {
  invalid: {
    'a named plugin’s': [inPlugin({}, { dependencies: ['formatter'] }), /formatter/, `${MANIFEST}:8`],
    'a name that the marketplace lacks': [
      found({}, { dependencies: ['formatter'] }),
      /formatter/,
      `plugins/${MANIFEST}:8`,
    ],
  },
  valid: { 'another local entry': ODD_MARKETPLACE },
})

describeRule('plugins/remote-dependency', {
  invalid: {
    'a remote entry': [
      marketplace([entry('p'), REMOTE], plugin('plugins/p', {}, { dependencies: ['far'] })),
      /far/,
      `plugins/${MANIFEST}:8`,
    ],
    'another marketplace': [
      found({}, { dependencies: [{ name: 'far', marketplace: 'other' }] }),
      /far/,
      `plugins/${MANIFEST}:8`,
    ],
  },
  valid: { 'a local entry': ODD_MARKETPLACE },
})

describeRule('plugins/monitor', {
  invalid: {
    'two of one name': [
      inPlugin({ 'monitors/monitors.json': [monitor(), monitor()], 'watch.sh': SCRIPT }),
      /twice/,
      'p/monitors/monitors.json:8',
    ],
    'an unknown skill': [
      inPlugin(
        { 'm.json': [monitor({ when: 'on-skill-invoke:lnit' })], 'watch.sh': SCRIPT },
        { experimental: { monitors: './m.json' } },
      ),
      /Did you mean `lint`/,
      'p/m.json:6',
    ],
    'an unknown trigger': [
      installed({ 'monitors/monitors.json': [monitor({ when: 'often' })], 'watch.sh': SCRIPT }),
      /often/,
      'm/p/monitors/monitors.json:6',
    ],
  },
  valid: { 'a known skill': NAMED },
})

describeRule('plugins/misplaced-folder', {
  invalid: {
    'skills beside the manifest': [
      inPlugin({ '.claude-plugin/skills/s/SKILL.md': skill('s') }),
      /`skills` is inside/,
      MANIFEST,
    ],
  },
  valid: {
    'scripts, and a link to the right folder': {
      ...inPlugin({ '.claude-plugin/hooks/stop.sh': SCRIPT }),
      links: { 'p/.claude-plugin/skills': '../skills' },
    },
    'skills that the manifest points at': inPlugin(
      { '.claude-plugin/skills/s/SKILL.md': skill('s') },
      { skills: './.claude-plugin/skills' },
    ),
  },
  repaired: {
    agents: fixesPlugin(moved('.claude-plugin/agents/a.md', 'agents/a.md', skill('a'))),
  },
})

describeRule('plugins/hook-dropped', {
  invalid: {
    'a misspelt event': [
      found({ 'hooks/hooks.json': hook('PreToolUs', 'true') }),
      /PreToolUs/,
      'plugins/p/hooks/hooks.json:3',
    ],
  },
  valid: { 'a known event': NAMED },
  repaired: {
    'the case': fixesPlugin({
      'hooks/hooks.json': [hook('preToolUse', 'exit 2'), hook('PreToolUse', 'exit 2')],
    }),
    'a hook that may approve': [found({ 'hooks/hooks.json': hook('permissionRequest', 'true') }), {}],
  },
})

describeRule('plugins/validator-warning', {
  invalid: {
    'an unknown key': [inPlugin({}, { colour: 'red' }), /colour/, `${MANIFEST}:8`],
    'the same in a found plugin': [found({}, { colour: 'red' }), /colour/, `plugins/${MANIFEST}:8`],
  },
  valid: { 'no version, description or author': ODD_MARKETPLACE },
})

describeRule('plugins/required', {
  invalid: { 'another name': [inPlugin({}, {}, { required_plugins: 'q' }), /Required plugin `q`/] },
  valid: { 'an id': INSTALLED, 'an entry’s own name': ODD_MARKETPLACE },
})

describeRule('plugins/marketplace-invalid', {
  invalid: {
    'a missing comma': [
      check({ [MARKETPLACE]: '{\n"name": "shop"\n"plugins": []}' }),
      /not valid JSON/,
      `${MARKETPLACE}:3`,
    ],
    'no owner': [
      check({ [MARKETPLACE]: { name: 'shop', plugins: [entry('p')] }, ...plugin('plugins/p') }),
      /owner/,
      MARKETPLACE,
    ],
    'a misspelt list': [
      check({
        [MARKETPLACE]: { name: 'shop', owner: { name: 'Tests' }, plugin: [entry('p')] },
        ...plugin('plugins/p'),
      }),
      /plugins/,
      MARKETPLACE,
    ],
    'a name with a space': [
      check({
        [MARKETPLACE]: { name: 'my shop', owner: { name: 'Tests' }, plugins: [entry('p')] },
        ...plugin('plugins/p'),
      }),
      /space/,
      `${MARKETPLACE}:2`,
    ],
  },
  valid: { 'odd entries': ODD_MARKETPLACE, 'only remote entries': marketplace([REMOTE]) },
})

describeRule('plugins/entry-source', {
  invalid: {
    'a renamed folder': [
      marketplace([entry('gone')], {}, { required_plugins: 'gone' }),
      /plugins\/gone` does not exist/,
      `${MARKETPLACE}:9`,
    ],
    'a remote source with no repository': [
      marketplace([{ name: 'far', source: { source: 'github' } }]),
      /lacks a field/,
      `${MARKETPLACE}:9`,
    ],
    'a path with no ./': [
      marketplace([entry('p', { source: 'plugins/p' })], plugin('plugins/p')),
      /Write `\.\/plugins\/p`/,
      `${MARKETPLACE}:9`,
    ],
  },
  valid: { 'the root, and a remote source': ODD_MARKETPLACE },
  repaired: {
    'paths with no ./, and one that forgets the plugin root': becomes(
      ...[
        ['plugins/a', '/plugins/b/', './c'],
        ['./plugins/a', './plugins/b/', './plugins/c'],
      ].map((sources) =>
        check({
          [MARKETPLACE]: {
            name: 'shop',
            owner: { name: 'Tests' },
            metadata: { pluginRoot: './plugins' },
            plugins: sources.map((source, index) => ({ name: 'abc'[index], source })),
          },
          ...plugin('plugins/a'),
          ...plugin('plugins/b'),
          ...plugin('plugins/c'),
        }),
      ),
      MARKETPLACE,
    ),
    'a repository, and a folder outside': [
      marketplace([entry('a', { source: 'acme/far' }), entry('b', { source: '..' })]),
      {},
    ],
  },
})

describeRule('plugins/entry-repeated', {
  invalid: {
    'one name twice': [
      marketplace([entry('p'), entry('p')], plugin('plugins/p')),
      /listed twice/,
      `${MARKETPLACE}:12`,
    ],
  },
  valid: { 'one source twice': ODD_MARKETPLACE },
})

describeRule('plugins/entry-component-missing', {
  invalid: {
    'a skill': [
      marketplace([entry('docs', { source: './', strict: false, skills: ['./skills/pdf'] })]),
      /skills\/pdf/,
      `${MARKETPLACE}:12`,
    ],
  },
  valid: { 'skills that are there': ODD_MARKETPLACE },
})

describeRule('plugins/entry-empty', {
  invalid: {
    'a folder of notes': [
      marketplace([entry('p')], { 'plugins/p/README.md': '' }),
      /is empty/,
      `${MARKETPLACE}:9`,
    ],
  },
  valid: { 'only a language server': ODD_MARKETPLACE },
})

describeRule('plugins/unlisted', {
  invalid: {
    'a forgotten folder': [
      marketplace([entry('p')], { ...plugin('plugins/p'), ...plugin('plugins/new') }),
      /`new`/,
      'plugins/new/.claude-plugin/plugin.json',
    ],
  },
  valid: { 'a template': ODD_MARKETPLACE },
})

describeRule('plugins/skill-path-empty', {
  invalid: {
    'a file in lower case': [
      found({ 'x/s/skill.md': skill('s') }, { skills: ['./x/s'] }),
      /holds no skill/,
      `plugins/${MANIFEST}:9`,
    ],
  },
  valid: { 'skills that are there': ODD_MARKETPLACE },
  repaired: {
    'a file in lower case': [
      found({ 'x/s/skill.md': skill('s') }, { skills: ['./x/s'] }),
      { 'plugins/p/x/s/skill.md': null, 'plugins/p/x/s/SKILL.md': skill('s') },
    ],
  },
})

describeRule('plugins/source-key-ignored', {
  invalid: {
    'a short commit': [
      marketplace([remote('far', { commit: 'abc1234' })]),
      /`sha`, with all 40/,
      `${MARKETPLACE}:12`,
    ],
    'a folder': [marketplace([remote('far', { path: 'plugins/far' })]), /git-subdir/, `${MARKETPLACE}:12`],
    'a marketplace’s commit': [
      settings({ extraKnownMarketplaces: { shop: { source: remote('', { sha: SHA }).source } } }),
      /cannot be pinned/,
      '.claude/settings.json:7',
    ],
  },
  valid: { 'pins that hold, and a comment': ODD_MARKETPLACE },
})
