import path from 'node:path'
import { relativePath } from '../base/paths.js'
import type { Inventory, Item } from '../compare/inventory.js'
import type { Holder } from '../facts/change.js'
import { isGuard, mayRefuse } from '../facts/hook-intent.js'
import { isInside } from '../repo/folders.js'
import type { DeclaredHook } from '../repo/hooks.js'
import type { Owner } from '../repo/owner.js'
import { meaningOfCommand, shortCommand } from './commands.js'
import { spellingOf } from './permission-rules.js'
import { digestOf, fileInCheckout, type Side } from './side.js'

const DECIDING_EVENTS = ['PreToolUse', 'PermissionRequest']

/** A hook that decides calls. It is whole if it uses nothing but what the commit holds. */
export interface HookCommand extends Pick<Item, 'name' | 'at'> {
  command?: string
  isWhole: boolean
}

/** `directory` is where the owner's hooks start. A script of a guard that no commit holds is named as unknown. */
export function hookInventory(
  owner: Owner,
  holder: Holder | undefined,
  directory: string,
  side: Side,
): Inventory & { commands: HookCommand[] } {
  const { workspace } = side.config
  const shown = (file: string): string =>
    relativePath(isInside(workspace, file) ? workspace : owner.home, file)
  const inventory: Inventory = { items: [], unknown: [] }
  const commands: HookCommand[] = []
  const prompts = new Map(owner.prompts.map((prompt) => [prompt.file, prompt]))
  const unready = new Map(owner.scripts.map(({ at, state }) => [JSON.stringify(at), state]))
  for (const hook of owner.hooks) {
    const { event, entry, files: scripts } = hook
    const decidesCalls = DECIDING_EVENTS.includes(event)
    const command = typeof entry.command === 'string' ? [entry.command, ...(hook.args ?? [])].join(' ') : ''
    const pluginRoot = owner.plugin && path.resolve(owner.home)
    const { digest, script, generated } = meaningOfCommand(
      command,
      { directory, pluginRoot, scripts, readsData: decidesCalls },
      side,
    )
    const at = hook.placeOf(command ? 'command' : 'type')
    // A hook in frontmatter holds only while that skill or agent is at work, which keeps its name or its file.
    const prompt = prompts.get(at?.file ?? '')
    const scopes = prompt ? [prompt.name, fileInCheckout(prompt.file, side)] : [undefined]
    const state = unready.get(JSON.stringify(at))
    const fields = {
      ...entry,
      command: digest,
      args: hook.args && true,
      if: typeof entry.if === 'string' ? spellingOf(entry.if) : undefined,
      statusMessage: undefined,
      timeout: decidesCalls ? entry.timeout : undefined,
      async: entry.async || undefined,
    }
    const meaning = [event, fields, state === 'not-executable' || state === 'crlf']
    const item: Item = {
      kind: 'hook',
      name: script ? shown(script) : nameOf(hook, command),
      holder,
      role: countsAsGuard(hook) ? 'guards' : 'grants',
      at,
      variant: event,
      value: event,
    }
    for (const matcher of alternativesOf(hook.matcher))
      inventory.items.push({
        ...item,
        meanings: scopes.map((scope) => digestOf([matcher, scope, meaning], side)),
      })
    if (!decidesCalls) continue
    commands.push({ name: item.name, at, command: hook.command, isWhole: generated.length === 0 })
    inventory.unknown.push(
      ...generated.map((file) => ({
        kind: 'program' as const,
        name: shown(file),
        why: 'generated' as const,
      })),
    )
  }
  for (const { file, at } of owner.hookModules ?? []) {
    const setting = { directory, pluginRoot: path.resolve(owner.home), scripts: [file], readsData: true }
    const meanings = [meaningOfCommand('', setting, side).digest]
    inventory.items.push({ kind: 'hook', name: shown(file), holder, role: 'guards', at, meanings })
  }
  return { ...inventory, commands }
}

export function countsAsGuard(hook: DeclaredHook): boolean {
  return DECIDING_EVENTS.includes(hook.event) ? mayRefuse(hook) : isGuard(hook)
}

/** One hook for `Edit|Write` is the same as one for each. */
function alternativesOf(matcher = ''): string[] {
  if (['', '*', '.*'].includes(matcher.trim())) return ['*']
  return /^[\w\s|,-]+$/.test(matcher) ? matcher.split(/[|,]/).map((name) => name.trim()) : [matcher]
}

function nameOf({ type = 'hook', entry }: DeclaredHook, command: string): string {
  if (command) return shortCommand(command)
  if (typeof entry.url === 'string') return URL.canParse(entry.url) ? new URL(entry.url).origin : type
  return type === 'mcp_tool' ? `${String(entry.server)} ${String(entry.tool)}` : type
}
