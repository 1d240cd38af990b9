import { defineRule } from '../rule.js'
import { brokenPlugin, FILE_RULES } from './wording.js'

export const pluginLoadError = defineRule({
  id: 'plugins/load-error',
  level: 'fail',
  doc: 'The CLI reports an error for a plugin, and still exits with 0. The finding quotes the error.',
  needs: ['init'],
  supersededBy: [
    ...FILE_RULES,
    'plugins/install-failed',
    'plugins/folder-missing',
    'plugins/folder-empty',
    'plugins/entry-component-missing',
  ],
  *check({ init, run, pluginComplaints, plugins = [] }) {
    for (const { plugin, channel, message, at } of pluginComplaints ?? []) {
      if (channel !== 'load') continue
      // An error that names no file of its own stands on the manifest, and may repeat any finding of that plugin.
      const { root = plugin, manifest, entry } = plugins.find(({ name }) => name === plugin) ?? {}
      const isAboutWhole = [undefined, manifest?.file, entry?.section.document.file].includes(at?.file)
      yield {
        ...brokenPlugin(plugin, message, at),
        relatedSubjects: isAboutWhole ? [plugin, root, entry?.name ?? plugin] : undefined,
      }
    }
    // Only the check itself could tell a found plugin's remote dependency from a broken one.
    const isSettled = (plugin: string): boolean =>
      run?.foundPlugins?.includes(plugin.split('@')[0] ?? '') ?? false
    for (const { plugin, path: folder, message } of pluginComplaints ? [] : init.pluginErrors)
      if (!isSettled(plugin)) yield brokenPlugin(folder ?? plugin, message)
  },
})
