import { example } from '../support/examples.js'
import { hook, skill } from '../support/parts.js'
import { check, MARKETPLACE, monitor, SCRIPT } from '../support/set-ups.js'

const MANIFEST = 'lint/.claude-plugin/plugin.json'
const LINT = { [MANIFEST]: { name: 'lint' } }
const FORMAT = { 'format/.claude-plugin/plugin.json': { name: 'format' } }
const SKILL = skill('style')
const named = (files, inputs) => check({ ...LINT, ...files }, { plugin_dirs: 'lint', ...inputs })
const manifest = (fields, files) => named({ [MANIFEST]: { name: 'lint', ...fields }, ...files })
const ENTRY = { name: 'lint', source: './lint' }
const shop = (...plugins) => ({ [MARKETPLACE]: { name: 'shop', owner: { name: 'Acme' }, plugins } })
const listing = (entries, files) =>
  check({ ...shop(...entries), 'lint/skills/style/SKILL.md': SKILL, ...files })
const installing = (inputs) =>
  check({ ...shop(ENTRY), ...LINT }, { plugin_marketplaces: './', plugins: 'lint@shop', ...inputs })
const NEEDS_FORMAT = { [MANIFEST]: { name: 'lint', dependencies: ['format'] } }
const ON_STOP = hook('Stop', 'true')

example('plugins/dependency', (plugin_dirs) => check({ ...NEEDS_FORMAT, ...FORMAT }, { plugin_dirs }), {
  'the dependency is not loaded': 'lint',
  'both are loaded': 'lint\nformat',
})
example('plugins/folder-empty', (plugin_dirs) => named({ 'docs/lint.md': '# Lint' }, { plugin_dirs }), {
  'a folder of documents': 'docs',
  'the plugin’s folder': 'lint',
})
example('plugins/folder-missing', (plugin_dirs) => named({}, { plugin_dirs }), {
  'a path that does not exist': 'plugins/lint',
  'the right path': 'lint',
})
example('plugins/invalid-file', (content) => named({ 'lint/hooks/hooks.json': content }), {
  'events outside `hooks`': ON_STOP.hooks,
  'events inside it': ON_STOP,
})
example(
  'plugins/load-error',
  (content) =>
    check(
      { [`m/${MARKETPLACE}`]: shop(ENTRY)[MARKETPLACE], 'm/lint/hooks/hooks.json': content },
      { plugin_marketplaces: 'm', plugins: 'lint@shop' },
    ),
  {
    'an installed plugin whose hooks do not load': hook('PreToolUse', 'true').hooks,
    'one whose hooks do': hook('PreToolUse', 'true'),
  },
)
example('plugins/marketplace-not-added', (plugin_marketplaces) => installing({ plugin_marketplaces }), {
  'a folder that does not exist': './shop',
  'the folder that holds `.claude-plugin`': './',
})
example('plugins/install-failed', (plugins) => installing({ plugins }), {
  'a name that the marketplace does not list': 'linter@shop',
  'a listed name': 'lint@shop',
})
example('plugins/misplaced-folder', (folder) => named({ [`${folder}/style/SKILL.md`]: SKILL }), {
  'skills inside `.claude-plugin`': 'lint/.claude-plugin/skills',
  'skills beside it': 'lint/skills',
})
example(
  'plugins/monitor',
  (name) => named({ 'lint/monitors/monitors.json': [monitor(), monitor({ name })], 'lint/watch.sh': SCRIPT }),
  { 'one name twice': 'log', 'two names': 'errors' },
)
example(
  'plugins/off-by-default',
  (inputs) => named({ [MANIFEST]: { name: 'lint', defaultEnabled: false } }, inputs),
  {
    'nothing switches it on': {},
    'the step switches it on': { settings: { enabledPlugins: { 'lint@inline': true } } },
  },
)
example(
  'plugins/passed-over',
  (plugin_dirs) =>
    check(
      { 'all/a/.claude-plugin/plugin.json': { name: 'a' }, 'all/b/skills/style/SKILL.md': SKILL },
      { plugin_dirs },
    ),
  {
    'a plugin with no manifest, in a folder of plugins': 'all',
    'a glob, which names each plugin': 'all/*',
  },
)
example('plugins/required', (required_plugins) => named({}, { required_plugins }), {
  'a plugin that is not loaded': 'format',
  'one that is': 'lint',
})
example(
  'plugins/enabled-not-installed',
  (id) => check({ ...shop(ENTRY), ...LINT, '.claude/settings.json': { enabledPlugins: { [id]: true } } }),
  {
    'a marketplace that nothing declares': 'lint@store',
    'the repository’s own marketplace': 'lint@shop',
  },
)
example(
  'plugins/entry-component-missing',
  (folder) => listing([{ ...ENTRY, strict: false, skills: [folder] }]),
  {
    'a skill that is not there': './skills/naming',
    'one that is': './skills/style',
  },
)
example('plugins/entry-repeated', (name) => listing([ENTRY, { ...ENTRY, name }]), {
  'one name twice': 'lint',
  'two names': 'style',
})
example('plugins/entry-source', (source) => listing([{ ...ENTRY, source }]), {
  'a folder that does not exist': './plugins/lint',
  'the right folder': './lint',
})
example('plugins/entry-empty', (source) => listing([{ ...ENTRY, source }], { 'docs/lint.md': '# Lint' }), {
  'a folder of documents': './docs',
  'the plugin’s folder': './lint',
})
example('plugins/hook-dropped', (event) => named({ 'lint/hooks/hooks.json': hook(event, 'true') }), {
  'a misspelt event': 'postToolUse',
  'its right name': 'PostToolUse',
})
example(
  'plugins/marketplace-invalid',
  (more) => check({ [MARKETPLACE]: { name: 'shop', ...more, plugins: [ENTRY] }, ...LINT }),
  {
    'no `owner`': {},
    'all three fields': { owner: { name: 'Acme' } },
  },
)
example(
  'plugins/skill-path-empty',
  (name) => manifest({ skills: ['./style'] }, { [`lint/style/${name}`]: SKILL }),
  {
    'a file name in lower case': 'skill.md',
    'one in upper case': 'SKILL.md',
  },
)
example(
  'plugins/source-key-ignored',
  (key) => check(shop({ name: 'lint', source: { source: 'github', repo: 'acme/lint', [key]: 'v1' } })),
  {
    '`tag`': 'tag',
    '`ref`': 'ref',
  },
)
example(
  'plugins/remote-dependency',
  (source) =>
    check({
      ...shop(ENTRY, { name: 'format', source }),
      ...NEEDS_FORMAT,
      ...(source === './format' && FORMAT),
    }),
  {
    'a dependency in another repository': { source: 'github', repo: 'acme/format' },
    'one in this repository': './format',
  },
)
example('plugins/unlisted', (more) => check({ ...shop(ENTRY, ...more), ...LINT, ...FORMAT }), {
  'a plugin with no entry': [],
  'an entry for each': [{ name: 'format', source: './format' }],
})
example('plugins/validator-warning', (key) => manifest({ [key]: ['style'] }), {
  'a key that manifests do not have': 'labels',
  'one that they have': 'keywords',
})
example(
  'plugins/cli-warning',
  (shell) => named({ 'lint/skills/style/SKILL.md': skill('style', `shell: ${shell}\n`) }),
  {
    'a shell that skills cannot use': 'fish',
    'one that they can': 'bash',
  },
)
