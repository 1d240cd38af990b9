import { existsSync } from 'node:fs'
import path from 'node:path'
import { globSync, isDynamicPattern } from 'tinyglobby'
import { PluginFolder } from '../project/plugin.js'

/** A path stands for itself, as does a glob that matches nothing, so that a rule reports it. */
export function foldersFor(typed: string, directory: string): string[] {
  const literal = path.resolve(directory, typed)
  const pattern = typed.replaceAll(path.sep, '/')
  if (existsSync(literal) || !isDynamicPattern(pattern)) return [literal]
  const options = {
    cwd: directory,
    absolute: true,
    onlyDirectories: true,
    expandDirectories: false,
    ignore: '**/node_modules',
  }
  const folders = globSync(pattern, options).map((folder) => new PluginFolder(path.resolve(folder)))
  // A glob also catches folders of docs, and the folders inside a plugin.
  const plugins = folders
    .filter((folder) => folder.manifest || folder.hasComponents)
    .map(({ root }) => root)
    .sort()
  const roots = new Set(plugins)
  const isNested = (folder: string): boolean => {
    const parent = path.dirname(folder)
    return parent !== folder && (roots.has(parent) || isNested(parent))
  }
  const outermost = plugins.filter((root) => !isNested(root))
  return outermost.length > 0 ? outermost : [literal]
}
