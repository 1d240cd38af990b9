import { code } from '../../../primitives/phrases.js'
import { parseRule, rulesOf } from '../../../project/permission-rule.js'
import { toolPrefixOf } from '../../../project/tools.js'
import type { Server, Settings } from '../../facts/load.js'
import { toolMissOf } from '../../facts/server-tools.js'
import { serversOf, shortNameOfServer } from '../../facts/servers.js'
import { defineRule } from '../rule.js'
import { replaceRule } from './rule-edits.js'

interface Miss {
  cause?: string
  /** What was most likely meant. */
  meant?: string
  isBeyondDoubt?: boolean
}

export const ruleMissesServer = defineRule({
  id: 'settings/rule-misses-server',
  level: 'warn',
  hasRepair: true,
  doc: 'A permission rule matches no tool of the MCP server that it is meant for. It names a tool that the connected server lacks, misspells the server, uses `.*` where a rule takes `*`, or gives a plugin’s server its short name: those tools start with `mcp__plugin_<plugin>_<server>`. An allow rule is reported only where it resembles a tool. Rules for servers that are not here are left alone.',
  needs: ['settings', 'init'],
  *check(facts) {
    const rules = [...facts.settings.guards, ...allowRules(facts.settings)]
    const written = new Set(rules.map(({ list, rule }) => `${list} ${rule}`))
    const servers = serversOf(facts).filter(({ plugin = '' }) => !facts.run?.foundPlugins?.includes(plugin))
    for (const each of rules) {
      const { list, rule: subject, at } = each
      if (!/^mcp/i.test(subject)) continue
      const miss =
        (list === 'allow' ? undefined : shortNameMiss(subject, servers)) ?? toolMiss(subject, servers)
      if (!miss || (list === 'allow' && !miss.meant)) continue
      const { cause, meant, isBeyondDoubt } = miss
      if ([list, 'deny'].some((other) => written.has(`${other} ${meant}`))) continue
      yield {
        subject,
        detail: list,
        title: `The ${list} rule ${code(subject)} matches no loaded tool`,
        cause,
        fix: !meant
          ? 'Correct the name, or remove the rule if the tool is gone.'
          : isBeyondDoubt === false
            ? `Correct the name. Did you mean ${code(meant)}?`
            : `Write ${code(meant)}.`,
        at,
        repair: meant && isBeyondDoubt && list !== 'allow' ? replaceRule(each, [meant]) : undefined,
      }
    }
  },
})

function allowRules({ files }: Settings): Settings['guards'] {
  return files.flatMap(({ document }) =>
    rulesOf(document.value, 'allow').flatMap((rule, index) =>
      rule.startsWith('mcp')
        ? { list: 'allow', rule, at: document.placeOf(['permissions', 'allow', index]) }
        : [],
    ),
  )
}

/** Some people may have a server of the short name too, so the rule is not replaced. */
function shortNameMiss(rule: string, servers: Server[]): Miss | undefined {
  const isFor = (server: string): boolean => `${rule}__`.startsWith(toolPrefixOf(server))
  const server = servers.find(({ name }) => isFor(shortNameOfServer(name)))
  if (!server || servers.some(({ name }) => isFor(name))) return undefined
  return {
    meant:
      toolPrefixOf(server.name).slice(0, -2) +
      rule.slice(toolPrefixOf(shortNameOfServer(server.name)).length - 2),
  }
}

function toolMiss(rule: string, servers: Server[]): Miss | undefined {
  const { tool } = parseRule(rule)
  const [, start] = /^(mcp__[\w-]+?)(__\.\*|:\*)$/.exec(tool) ?? []
  const isLoaded = servers.some(({ name }) => `${start}__`.startsWith(toolPrefixOf(name)))
  if (start && isLoaded)
    return {
      cause: 'a rule’s only wildcard is a plain `*`',
      meant: rule.replace(tool, start),
      isBeyondDoubt: true,
    }
  const name = tool.replace(/__\*$/, '')
  const miss = name.includes('*') ? undefined : toolMissOf(name, servers)
  if (!miss) return undefined
  return {
    cause: `the server ${code(miss.server)} has no tool of that name`,
    meant: miss.meant && rule.replace(name, miss.meant),
    isBeyondDoubt: miss.isRespelling,
  }
}
