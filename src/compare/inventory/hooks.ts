import path from 'node:path'
import type { Parent } from '../../checks/facts/change.js'
import { isGuard, mayRefuse } from '../../checks/facts/hook-intent.js'
import { relativePath } from '../../primitives/paths.js'
import type { ComponentSet } from '../../project/component-set.js'
import { isInside } from '../../project/folders.js'
import { decidesCalls } from '../../project/hook-events.js'
import type { DeclaredHook } from '../../project/hooks.js'
import type { Matcher } from '../../project/matcher.js'
import { ruleKey } from '../../project/permission-rule.js'
import { canonicalTool } from '../../project/tools.js'
import { meaningOfCommand, shortCommand } from './commands.js'
import type { Inventory, Item } from './item.js'
import { digestOf, fileInCheckout, type Side } from './side.js'

/** A hook that decides calls. It is whole if it uses nothing but what the commit holds. */
export interface HookCommand extends Pick<Item, 'name' | 'at'> {
  command?: string
  isWhole: boolean
}

/** `directory` is where the owner's hooks start. A script of a guard that no commit holds is named as unknown. */
export function hookInventory(
  components: ComponentSet,
  parent: Parent | undefined,
  directory: string,
  side: Side,
): Inventory & { commands: HookCommand[] } {
  const { workspace } = side.config
  const shown = (file: string): string =>
    relativePath(isInside(workspace, file) ? workspace : components.home, file)
  const inventory: Inventory = { items: [], unknown: [] }
  const commands: HookCommand[] = []
  const prompts = new Map(components.prompts.map((prompt) => [prompt.file, prompt]))
  const unready = new Map(components.scripts.map(({ at, state }) => [JSON.stringify(at), state]))
  for (const hook of components.hooks) {
    const { event, entry, files: scripts } = hook
    const decides = decidesCalls(event)
    const command = typeof entry.command === 'string' ? [entry.command, ...(hook.args ?? [])].join(' ') : ''
    const pluginRoot = components.plugin && path.resolve(components.home)
    const { digest, script, generated } = meaningOfCommand(
      command,
      { directory, pluginRoot, scripts, readsData: decides },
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
      if: typeof entry.if === 'string' ? ruleKey(entry.if) : undefined,
      statusMessage: undefined,
      timeout: decides ? entry.timeout : undefined,
      async: entry.async || undefined,
    }
    const meaning = [event, fields, state === 'not-executable' || state === 'crlf']
    const item: Item = {
      kind: 'hook',
      name: script ? shown(script) : nameOf(hook, command),
      parent,
      role: countsAsGuard(hook) ? 'guards' : 'grants',
      at,
      variant: event,
      value: event,
    }
    for (const matcher of alternativesOf(hook.watches))
      inventory.items.push({
        ...item,
        meanings: scopes.map((scope) => digestOf([matcher, scope, meaning], side)),
      })
    if (!decides) continue
    commands.push({ name: item.name, at, command: hook.command, isWhole: generated.length === 0 })
    inventory.unknown.push(
      ...generated.map((file) => ({
        kind: 'program' as const,
        name: shown(file),
        why: 'generated' as const,
      })),
    )
  }
  for (const { file, at } of components.hookModules ?? []) {
    const setting = { directory, pluginRoot: path.resolve(components.home), scripts: [file], readsData: true }
    const meanings = [meaningOfCommand('', setting, side).digest]
    inventory.items.push({ kind: 'hook', name: shown(file), parent, role: 'guards', at, meanings })
  }
  return { ...inventory, commands }
}

export function countsAsGuard(hook: DeclaredHook): boolean {
  return decidesCalls(hook.event) ? mayRefuse(hook) : isGuard(hook)
}

/** One hook for `Edit|Write` is the same as one for each. */
function alternativesOf(matcher: Matcher): string[] {
  if (matcher.kind === 'any') return ['*']
  return matcher.kind === 'names' ? matcher.names.map(canonicalTool) : [`/${matcher.source}/`]
}

function nameOf({ type = 'hook', entry }: DeclaredHook, command: string): string {
  if (command) return shortCommand(command)
  if (typeof entry.url === 'string') return URL.canParse(entry.url) ? new URL(entry.url).origin : type
  return type === 'mcp_tool' ? `${String(entry.server)} ${String(entry.tool)}` : type
}
