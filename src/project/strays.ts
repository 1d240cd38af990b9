// Files and folders that lie near a place where the CLI looks.
import path from 'node:path'
import { existsAsSpelled } from './folders.js'
import { isFile } from './json-file.js'
import { PROMPT_FOLDERS, readPromptFolder } from './prompt-files.js'

export interface Stray {
  file: string
  /** From the root of the project or the plugin. */
  written: string
  /** Where the CLI looks. */
  to: string
}

// prettier-ignore
const IN_PROJECT = {
  'claude.md': 'CLAUDE.md', 'Claude.md': 'CLAUDE.md', 'CLAUDE.MD': 'CLAUDE.md', '.claude/claude.md': '.claude/CLAUDE.md',
  '.claude/skill': '.claude/skills', '.claude/agent': '.claude/agents', '.claude/command': '.claude/commands',
  '.claude/rule': '.claude/rules', '.claude/output-style': '.claude/output-styles', '.claude/Skills': '.claude/skills',
  '.claude/Agents': '.claude/agents', '.claude/Commands': '.claude/commands', '.claude/Rules': '.claude/rules',
}

export function straysOfProject(root: string): Stray[] {
  return straysIn(root, IN_PROJECT)
}

/** A manifest that has the field may name any file for it. */
export function straysOfPlugin(root: string, declares: (field: string) => boolean): Stray[] {
  return straysIn(root, {
    ...(!declares('hooks') && {
      'hooks.json': 'hooks/hooks.json',
      '.claude-plugin/hooks.json': 'hooks/hooks.json',
    }),
    ...(!declares('mcpServers') && {
      '.claude-plugin/.mcp.json': '.mcp.json',
      '.claude-plugin/mcp.json': '.mcp.json',
    }),
  })
}

export function describeStray(root: string, written: string, meant: string): Stray & { hasPrompts: boolean } {
  const [file, kind] = [path.join(root, written), PROMPT_FOLDERS[path.basename(meant)]]
  const prompts = kind ? readPromptFolder(kind, file).prompts : []
  return {
    file,
    written,
    to: path.join(root, meant),
    hasPrompts: prompts.length > 0,
  }
}

function straysIn(root: string, places: Record<string, string>): Stray[] {
  return Object.entries(places)
    .filter(
      ([written, meant]) =>
        existsAsSpelled(path.join(root, written)) && !existsAsSpelled(path.join(root, meant)),
    )
    .map(([written, meant]) => describeStray(root, written, meant))
    .filter(({ file, hasPrompts }) => hasPrompts || isFile(file))
}
