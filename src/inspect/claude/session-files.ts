// The stream lacks most of a turn's output tokens. The files that the CLI keeps for `--resume` have them.
import { createReadStream, existsSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import * as z from 'zod'
import { parseOrUndefined } from '../../primitives/json.js'
import { apiUsage, type ApiUsage } from '../api/meter/tariff.js'

export interface StoredTurn {
  messageId: string
  model: string
  usage: ApiUsage
  /** The id of the subagent's task; absent for the main agent. */
  agentId?: string
}

const storedMessage = z.object({
  type: z.literal('assistant'),
  timestamp: z.string(),
  agentId: z.string().optional(),
  message: z.object({ id: z.string(), model: z.string(), usage: apiUsage }),
})

/** Each agent's turns are in order. A resumed session also holds earlier runs, which `since` leaves out. */
export async function storedTurns(
  configFolder: string,
  sessionId: string,
  since: number,
): Promise<StoredTurn[]> {
  const turns = new Map<string, StoredTurn>()
  for (const file of filesOf(path.join(configFolder, 'projects'), sessionId)) {
    for await (const line of createInterface({ input: createReadStream(file), crlfDelay: Infinity })) {
      const stored = line.includes('"usage"')
        ? storedMessage.safeParse(parseOrUndefined(line)).data
        : undefined
      if (!stored || Date.parse(stored.timestamp) < since || stored.message.model === '<synthetic>') continue
      const { id: messageId, model, usage } = stored.message
      // A message is stored once for each of its blocks, and again by a subagent that inherits it.
      const known = turns.get(messageId)
      if (known && (known.usage.output_tokens ?? 0) > (usage.output_tokens ?? 0)) continue
      turns.set(messageId, { messageId, model, usage, agentId: (known ?? stored).agentId })
    }
  }
  return [...turns.values()]
}

/** The main agent's file comes first. */
function filesOf(projects: string, sessionId: string): string[] {
  return readdirSync(projects).flatMap((project) => {
    const session = path.join(projects, project, sessionId)
    const agents = path.join(session, 'subagents')
    const names = existsSync(agents) ? readdirSync(agents, { recursive: true, encoding: 'utf8' }) : []
    return [`${session}.jsonl`, ...names.map((name) => path.join(agents, name))].filter(
      (file) => file.endsWith('.jsonl') && existsSync(file),
    )
  })
}
