// Asks a started CLI what it has loaded, before any model call.
import { setTimeout as sleep } from 'node:timers/promises'
import * as z from 'zod'
import { isObject, type JsonObject } from '../../primitives/json.js'
import { listOf, maybe, maybeFlag, maybeText } from '../../primitives/lenient.js'
import { decodeUsageResponse } from '../../transcript/stream/decode-result.js'
import type { Result, Usage } from '../../transcript/stream/event.js'
import type { Session } from './session.js'

const DEFAULT_MCP_TIMEOUT_MS = 30_000
const POLL_MS = 25

const anyObject = z.record(z.string(), z.unknown()).catch({})

const serverStatus = z.object({
  name: z.string(),
  status: z.string(),
  error: maybeText,
  config: anyObject,
  tools: maybe(listOf(z.object({ name: z.string() }))),
})
const mcpStatus = maybe(z.object({ mcpServers: listOf(serverStatus) }))

const settingsStatus = z.object({
  effective: anyObject,
  sources: listOf(z.object({ source: z.string(), settings: anyObject })),
  errors: listOf(z.object({ file: maybeText, path: maybeText, message: z.string() })),
})

const commandList = listOf(z.object({ name: z.string(), aliases: listOf(z.string()), builtin: maybeFlag }))

const choices = maybe(
  z
    .object({
      agents: maybe(z.array(z.object({ name: z.string() }))),
      available_output_styles: maybe(z.array(z.string())),
    })
    .transform((wire) => ({
      agent: wire.agents?.map(({ name }) => name),
      outputStyle: wire.available_output_styles,
    })),
)

const tokens = z.number()
const contextUsage = z.object({
  totalTokens: tokens,
  memoryFiles: listOf(z.object({ path: z.string(), tokens })),
  mcpTools: listOf(z.object({ serverName: z.string(), tokens })),
  agents: listOf(z.object({ agentType: z.string(), source: maybeText, tokens })),
  skills: maybe(
    z.object({
      skillFrontmatter: listOf(
        z.object({ name: z.string(), source: maybeText, pluginName: maybeText, tokens }),
      ),
    }),
  ),
})

export type ContextUsage = z.output<typeof contextUsage>
export type ServerStatus = z.output<typeof serverStatus>
export type SettingsStatus = z.output<typeof settingsStatus>

/** A part is undefined where the CLI gave no answer. */
export interface Probe {
  result?: Result
  servers?: ServerStatus[]
  settings?: SettingsStatus
  usage?: Usage
  commands?: z.output<typeof commandList>
  choices?: z.output<typeof choices>
  context?: ContextUsage
}

export async function probeLoad(
  session: Session,
  jsonSchema: JsonObject | undefined,
  mcpTimeout?: string,
  hooks?: JsonObject,
): Promise<Probe> {
  // The schema goes here because argv ends at 128 KiB. Without forwarding, nested subagents are silent.
  const offers = await session.initialize({ jsonSchema, hooks, forwardSubagentText: true })
  const commands = isObject(offers) && offers.commands ? commandList.parse(offers.commands) : undefined
  // The CLI bounds each attempt itself. This only bounds a CLI that does not.
  const servers = await settledServers(session, 2 * (Number(mcpTimeout) || DEFAULT_MCP_TIMEOUT_MS) + 5000)
  const [result, settings, usage, context] = await Promise.all([
    session.probe(),
    session.request('get_settings'),
    askUsage(session),
    // An older CLI has no summary, and would ask the API to count tokens. It does not mark its built-in commands either.
    commands?.some(({ builtin }) => builtin)
      ? session.request('get_context_usage', { detail: 'summary' })
      : undefined,
  ])
  return {
    result,
    servers,
    usage,
    commands,
    choices: choices.parse(offers),
    context: maybe(contextUsage).parse(context),
    settings: maybe(settingsStatus).parse(settings),
  }
}

export async function askUsage(session: Session): Promise<Usage | undefined> {
  return decodeUsageResponse(await session.request('get_usage', { skip_behaviors: true }))
}

/** Left alone, the CLI would go on after two seconds, without the slow servers' tools. */
async function settledServers(session: Session, patienceMs: number): Promise<ServerStatus[] | undefined> {
  const deadline = Date.now() + patienceMs
  for (;;) {
    const servers = mcpStatus.parse(await session.request('mcp_status'))?.mcpServers
    if (!servers?.some(({ status }) => status === 'pending') || Date.now() > deadline) return servers
    await sleep(POLL_MS)
  }
}
