// Checkouts to check, as the spec of a step.
import path from 'node:path'
import { plugin, realCli, servers } from './parts.js'

export const SCRIPT = '#!/bin/sh\n'
export const BAD_FRONTMATTER = '---\ndescription: [open\n  : : "x\n\tkey: {\n---\nText.\n'
export const OLDER = { path_to_claude_code_executable: realCli('claude-code-older') }
export const ROOT = '"${CLAUDE_PLUGIN_ROOT}"'

export const check = (files, inputs, env) => ({ files, env, inputs: { mode: 'check', ...inputs } })
export const inPlugin = (files, manifest, inputs) =>
  check(plugin('p', files, manifest), { plugin_dirs: 'p', ...inputs })
export const project = (entries, inputs, env) => check({ '.mcp.json': servers(entries) }, inputs, env)
export const settings = (content, inputs) => check({ '.claude/settings.json': content }, inputs)
export const monitor = (fields) => ({
  name: 'log',
  description: 'Reads the log',
  command: `${ROOT}/watch.sh`,
  ...fields,
})
export const installed = (files, manifest, inputs) =>
  check(
    {
      'm/.claude-plugin/marketplace.json': {
        name: 'shop',
        owner: { name: 'Tests' },
        plugins: [{ name: 'p', source: './p' }],
      },
      ...plugin('m/p', files, manifest),
    },
    { plugin_marketplaces: 'm', plugins: 'p@shop', ...inputs },
  )

export const MARKETPLACE = '.claude-plugin/marketplace.json'
export const entry = (name, fields) => ({ name, source: `./plugins/${name}`, ...fields })
export const marketplace = (plugins, files, inputs) =>
  check({ [MARKETPLACE]: { name: 'shop', owner: { name: 'Tests' }, plugins }, ...files }, inputs)
/** One plugin, which `check` finds through its marketplace. */
export const found = (files, manifest, inputs) =>
  marketplace([entry('p')], plugin('plugins/p', files, manifest), inputs)
export const guard = (matcher, command = 'true', fields = {}, event = 'PreToolUse') => ({
  hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command, ...fields }] }] },
})
export const atRoot = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, content]) => [path.posix.relative('p', name), content]),
  )
export const markdown = (frontmatter) => `---\n${frontmatter}\n---\nGo ahead.\n`
