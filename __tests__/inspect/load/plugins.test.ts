import path from 'node:path'
import { expect, test } from '@jest/globals'
import { missingPlugins } from '../../../src/inspect/load/absent-plugins.js'
import { askedPlugins } from '../../../src/inspect/load/asked-plugins.js'
import { enabledPlugins } from '../../../src/inspect/load/enabled-plugins.js'
import { findShipped, NOTHING_SHIPPED } from '../../../src/inspect/load/find-plugins.js'
import { examinePlugins } from '../../../src/inspect/load/plugins.js'
import { plugin } from '../../support/parts.js'
import { inspectionOf, keeping, LOCAL, placeOf, SETTINGS } from './support.js'

const MANIFEST = '.claude-plugin/plugin.json'
const shop = (name, plugins, folder = '.') => ({
  [`${folder}/.claude-plugin/marketplace.json`]: { name, owner: { name: 'Tests' }, plugins },
})
const A = { name: 'a', source: './a' }

test.each([
  ['nothing', { 'README.md': '' }, []],
  ['a plugin in a folder that nothing lists', plugin('a'), []],
  ['a plugin at the root', { [MANIFEST]: { name: 'solo' } }, ['solo@inline']],
  ['a marketplace', { ...shop('shop', [A]), ...plugin('a') }, ['a@shop']],
  ['an entry twice', { ...shop('shop', [A, A]), ...plugin('a') }, ['a@shop']],
  ['an entry whose folder is gone', shop('shop', [A]), []],
  ['a remote entry', shop('shop', [{ name: 'a', source: { source: 'github', repo: 'acme/a' } }]), []],
  ['a root that is listed', { ...shop('shop', [{ ...A, source: './' }]), [MANIFEST]: A }, ['a@shop']],
  [
    'a root that is not listed',
    { ...shop('shop', [A]), ...plugin('a'), [MANIFEST]: { name: 'solo' } },
    ['a@shop', 'solo@inline'],
  ],
  ['a name that the CLI reserves', { ...shop('claude-tools', [A]), ...plugin('a') }, ['a@this-repository']],
  ['a name with a space', { ...shop('my shop', [A]), ...plugin('a') }, ['a@this-repository']],
  [
    'a plugin that the project has switched off',
    { ...shop('shop', [A]), ...plugin('a'), [SETTINGS]: { enabledPlugins: { 'a@shop': false } } },
    ['a@this-repository'],
  ],
])('what a repository ships when it has %s', async (_, files, ids) => {
  const { config } = await inspectionOf({ files })
  expect(findShipped(config.directory).plugins.map(({ id }) => id)).toEqual(ids)
})

const enabling = (isOn) => ({ enabledPlugins: { 'a@shop': isOn } })

test.each([
  ['the project enables it', { [SETTINGS]: enabling(true) }, {}, [`${SETTINGS}:3`]],
  ['the local file disables it', { [SETTINGS]: enabling(true), [LOCAL]: enabling(false) }, {}, []],
  ['the local file enables it', { [SETTINGS]: enabling(false), [LOCAL]: enabling(true) }, {}, [`${LOCAL}:3`]],
  ['the step disables it', { [SETTINGS]: enabling(true) }, { settings: enabling(false) }, []],
  ['the file is broken', { [SETTINGS]: '{"enabledPlugins": {"a@shop": true},}' }, {}, []],
  ['the file is not loaded', { [SETTINGS]: enabling(true) }, { claude_args: '--setting-sources user' }, []],
])('where a plugin is enabled when %s', async (_, files, inputs, places) => {
  const inspection = await inspectionOf({ files, inputs })
  const enabled = enabledPlugins(inspection.launch, inspection.config.directory)
  expect(enabled.map(({ at }) => placeOf(inspection, at))).toEqual(places)
})

const OFF = { defaultEnabled: false }

test.each([
  ['it loaded', 'all/a', {}, ['all/a'], {}, ['a named loaded']],
  ['it did not', 'all/a', {}, [], {}, ['a named absent']],
  ['another of its name loaded', 'all/a', {}, ['other/a'], {}, ['a named absent', 'a installed loaded']],
  ['the settings switch it off', 'all/a', {}, [], { 'a@inline': false }, ['a named switched-off']],
  ['it is named, and off by default', 'all/a', OFF, [], {}, ['a named absent']],
  ['its folder is named, and it is off by default', 'all', OFF, [], {}, ['a in-folder switched-off']],
])('the state of a plugin when %s', async (_, named, manifest, loaded, enabledPlugins, states) => {
  const files = { ...plugin('all/a', {}, manifest), ...plugin('other/a') }
  const inspection = await inspectionOf({ files, probe: keeping({ enabledPlugins }) })
  const whole = (folder) => path.join(inspection.config.directory, folder)
  inspection.init.plugins = loaded.map((folder) => ({ name: 'a', path: whole(folder) }))
  const examined = examinePlugins(askedPlugins([whole(named)], NOTHING_SHIPPED), inspection)
  expect(examined.map(({ folder, origin, state }) => `${folder.name} ${origin} ${state}`)).toEqual(states)
})

const LOCAL_SHOP = { shop: { source: { source: 'directory', path: './m' } } }
const REMOTE_SHOP = { shop: { source: { source: 'github', repo: 'acme/shop' } } }
const TRUST = { inputs: { trust_workspace: true } }

test.each([
  ['it loaded', REMOTE_SHOP, { init: { plugins: [{ name: 'a', id: 'a@shop' }] } }, []],
  ['trust would bring it', REMOTE_SHOP, {}, ['unchecked']],
  ['trust did not bring it', REMOTE_SHOP, TRUST, ['absent']],
  [
    'a run needs it',
    REMOTE_SHOP,
    { inputs: { mode: 'run', prompt: 'Go.', anthropic_api_key: 'key' } },
    ['absent'],
  ],
  ['nothing declares its marketplace', {}, {}, ['undeclared']],
  ['its marketplace is gone', LOCAL_SHOP, {}, ['gone']],
  ['its marketplace has another name', LOCAL_SHOP, { files: shop('store', [A], 'm') }, ['renamed']],
  ['its marketplace does not list it', LOCAL_SHOP, { files: shop('shop', [], 'm') }, ['unlisted']],
  ['its marketplace lists it', LOCAL_SHOP, { files: shop('shop', [A], 'm') }, ['unchecked']],
])('why an enabled plugin is missing when %s', async (_, extraKnownMarketplaces, given, reasons) => {
  const settings = { ...enabling(true), extraKnownMarketplaces }
  const files = { [SETTINGS]: settings, ...given.files }
  const inspection = await inspectionOf({ ...given, files, probe: keeping(settings) })
  const { absentPlugins, uncheckedPlugins } = missingPlugins(inspection, [], undefined)
  expect([
    ...absentPlugins.map(({ obstacle }) => obstacle?.kind ?? 'absent'),
    ...uncheckedPlugins.map(() => 'unchecked'),
  ]).toEqual(reasons)
})
