import { defineRule } from '../rule.js'
import { brokenPlugin, FILE_RULES } from './wording.js'

export const pluginLoadError = defineRule({
  id: 'plugins/load-error',
  level: 'fail',
  doc: 'The CLI reports an error for a plugin, and still exits with 0. The finding quotes the error.',
  needs: ['init'],
  witnessOf: [
    ...FILE_RULES,
    'plugins/folder-missing',
    'plugins/folder-empty',
    'plugins/entry-component-missing',
  ],
  *check({ init, run, pluginComplaints }) {
    for (const { plugin, witness, message, at } of pluginComplaints ?? []) {
      if (witness === 'load')
        yield { ...brokenPlugin(plugin, message, at), hangsOn: at ? undefined : [plugin] }
    }
    // Only the check itself could tell a found plugin's remote dependency from a broken one.
    const isSettled = (plugin: string): boolean =>
      run?.foundPlugins?.includes(plugin.split('@')[0] ?? '') ?? false
    for (const { plugin, path: folder, message } of pluginComplaints ? [] : init.pluginErrors)
      if (!isSettled(plugin)) yield brokenPlugin(folder ?? plugin, message)
  },
})
