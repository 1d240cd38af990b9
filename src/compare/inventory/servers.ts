// MCP servers, language servers and monitors: the programs that a set-up declares beside its hooks.
import { entriesOf, isObject } from '../../primitives/json.js'
import type { Section } from '../../project/json-file.js'
import { commandOf, shownCommand } from './commands.js'
import { digestOf, keyItem, type Item } from './item.js'
import type { Reading } from './reading.js'

const NAMED_ONE_BY_ONE = ['env', 'headers']

/** A plugin may leave out the `mcpServers` key. */
export function serverItems({ document, path, value }: Section, reading: Reading): Item[] {
  const { manifests, parent } = reading.home
  const isKeyed = !manifests || (isObject(value) && 'mcpServers' in value)
  const servers = isKeyed && isObject(value) ? value.mcpServers : value
  const others = isKeyed ? entriesOf(value).filter(([key]) => key !== 'mcpServers' || !isObject(servers)) : []
  return [
    ...others.map(([key, inner]) =>
      keyItem(key, inner, document.placeOf([...path, key]), key === '$schema' ? 'informs' : 'unknown'),
    ),
    ...entriesOf(servers).map(([name, entry]): Item => ({
      ...programItem('server', manifests ? `plugin:${parent?.name}:${name}` : name, entry, reading),
      at: document.placeOf([...path, ...(isKeyed ? ['mcpServers'] : []), name]),
    })),
  ]
}

/** Language servers stand under their names, and monitors in a list. */
export function programItems({ document, path, value }: Section, reading: Reading): Item[] {
  const entries: [string | number, unknown][] = Array.isArray(value) ? [...value.entries()] : entriesOf(value)
  return entries.map(([key, entry]) => ({
    ...programItem('program', String((isObject(entry) && entry.name) || key), entry, reading),
    at: document.placeOf([...path, key]),
  }))
}

/** `entry` is a command line, or an object with `command` and `args`. */
export function programItem(
  kind: 'server' | 'program',
  name: string,
  entry: unknown,
  reading: Reading,
): Item {
  const isSet = ([key, value]: [string, unknown]): boolean =>
    key !== 'description' &&
    !(key === 'type' && value === 'stdio') &&
    !['[]', '{}'].includes(JSON.stringify(value))
  const {
    command: program,
    args,
    ...rest
  } = isObject(entry) ? Object.fromEntries(entriesOf(entry).filter(isSet)) : { command: entry }
  const words = [program ?? [], args ?? []]
    .flat()
    .map((word) => (typeof word === 'string' ? word : JSON.stringify(word)))
  const line = words.join(' ')
  // A helper and a variable can name a file as well as an argument can.
  const named = [rest.headersHelper, rest.path, ...entriesOf(rest.env).map(([, value]) => value)].filter(
    (each) => typeof each === 'string',
  )
  const command = commandOf([line, ...named].join('\n'), reading, { hasArguments: true })
  const fields = entriesOf(rest).flatMap(([key, value]) =>
    NAMED_ONE_BY_ONE.includes(key) && isObject(value)
      ? entriesOf(value).map(([inner, text]) => [`${key}.${inner}`, { digest: digestOf(text) }])
      : [
          [
            key,
            {
              digest: digestOf(value),
              shown: key === 'url' && URL.canParse(String(value)) ? new URL(String(value)).origin : undefined,
            },
          ],
        ],
  )
  return {
    kind,
    name,
    role: 'grants',
    command,
    fields: {
      ...(line && { command: { digest: digestOf(words), shown: shownCommand(line) } }),
      ...Object.fromEntries(fields),
    },
    meanings: [
      digestOf([name, program, args, rest]),
      digestOf([
        name,
        command.withScript,
        words.map((word) => word.split(' ').length),
        typeof program,
        Array.isArray(args),
        rest,
      ]),
    ],
  }
}
