import { parsePluginId } from '../../../project/plugin-id.js'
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
      // An error that names no file is placed on the manifest, and any other finding about that plugin supersedes it.
      const { root = plugin, manifest, entry } = plugins.find(({ name }) => name === plugin) ?? {}
      const isAboutWhole = [undefined, manifest?.file, entry?.section.document.file].includes(at?.file)
      yield {
        ...brokenPlugin(plugin, message, at),
        relatedSubjects: isAboutWhole ? [plugin, root, entry?.name ?? plugin] : undefined,
      }
    }
    // In a recording, a published plugin's error may be a dependency that only this runner lacked.
    const isPublished = (plugin: string): boolean =>
      run?.foundPlugins?.includes(parsePluginId(plugin).name) ?? false
    for (const { plugin, path: folder, message } of pluginComplaints ? [] : init.pluginErrors)
      if (!isPublished(plugin)) yield brokenPlugin(folder ?? plugin, message)
  },
})
