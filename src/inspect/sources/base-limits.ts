// A base commit is inspected for what it declares. What the change takes away must not run once more for that.
import type { Launch } from '../../config/launch.js'
import { isObject, type JsonObject } from '../../primitives/json.js'
import { JsonDocument } from '../../project/json-file.js'
import type { SettingsStatus } from '../claude/probe.js'

export function withoutServers(launch: Launch, names: string[]): Launch {
  return names.length === 0
    ? launch
    : withSettings(launch, { deniedMcpServers: names.map((serverName) => ({ serverName })) })
}

export function withoutHooks(launch: Launch): Launch {
  return withSettings(launch, { disableAllHooks: true })
}

/** The settings as they would be had `withoutHooks` not been used. */
export function asDeclared(status: SettingsStatus, launch: Launch): SettingsStatus {
  const sources = status.sources.flatMap(({ source, settings }): JsonObject[] =>
    source === 'flagSettings' ? launch.settings.map(({ value }) => value).filter(isObject) : [settings],
  )
  const disableAllHooks = sources.findLast((settings) => 'disableAllHooks' in settings)?.disableAllHooks
  return { ...status, effective: { ...status.effective, disableAllHooks } }
}

function withSettings(launch: Launch, settings: object): Launch {
  return { ...launch, settings: [...launch.settings, new JsonDocument(JSON.stringify(settings))] }
}
