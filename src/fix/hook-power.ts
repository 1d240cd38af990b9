// Whether a hook could approve or rewrite a call. Only one that was read to the end is known not to.
import { builtinModules } from 'node:module'
import type { Item } from '../compare/inventory/item.js'
import { isCode, isProgram } from '../project/file-types.js'
import { decidesCalls, hookEvent } from '../project/hook-events.js'
import { syntaxOf } from '../project/shell.js'
import { baseNameOf, stemOf, type Tree } from '../project/tree.js'

const COMMENT_LINE = /^\s*(#|\/\/|\/?\*\s).*/gm
/** A decision whose value is worked out could be any. */
const DECISION_OTHER_THAN_REFUSAL = /decision[\\"'\]]*\s*[:=](?![\s\\"']*(deny|block|ask)\b)/i
/** These only test, reshape or record what they are given. */
const PLAIN_PROGRAM =
  /^(\[|:|test|true|false|exit|return|break|continue|shift|set|shopt|unset|export|local|declare|readonly|read|mapfile|trap|cd|pwd|echo|printf|jq|[ef]?grep|rg|sed|awk|tr|cut|head|tail|wc|sort|uniq|tee|date|sleep|mkdir|touch|mktemp|rm|dirname|basename|realpath|readlink|which|type|logger|git)$/
/** These run or print the file that they are given, or else their input. */
const FILE_PROGRAM = /^(cat|source|\.|node|(ba|z|da)?sh|python[\d.]*)$/
const WRAPPER = /^(exec|env|command|timeout|uv|run|\w+=.*|-.*|[\d.]+s?)$/
const STARTS_OR_FETCHES =
  /subprocess|child_process|\b(system|popen|spawn\w*|eval|fetch|runpy|importlib|__import__|urllib\.request|socket|https?(?!:))\b|(?<!\.)\bexec|\b(require|import)\((?!["'])/
const SCRIPT_IMPORT = /\b(?:require\(|import\(?|from) *["']([^"'\n]+)["']/g
const PYTHON_IMPORT = /(?:^|[;"'])[ \t]*(?:from +([\w.]+) +import|import +(\w[\w.]*(?: *, *[\w.]+)*))/gm
// prettier-ignore
const PYTHON_MODULES = [
  '__future__', 'sys', 'os', 're', 'json', 'shlex', 'fnmatch', 'glob', 'pathlib', 'typing', 'dataclasses', 'enum', 'datetime', 'time',
  'logging', 'collections', 'functools', 'itertools', 'string', 'textwrap', 'argparse', 'hashlib', 'traceback', 'io',
]

/** The first is one of `items`, which are those of `tree`. */
export function mayApprove({ watches, fields, command }: Item, items: Item[], tree: Tree): boolean {
  const event = watches?.event ?? ''
  if (hookEvent(event) && !decidesCalls(event)) return false
  // All that a hook can do on this event is answer for the user.
  if (event === 'PermissionRequest') return true
  // A model's hook can only object.
  if (!command) return !['prompt', 'agent'].includes(fields?.type?.shown ?? '')
  const { line, reach } = command
  const files = reach.files.filter((file) => tree.kindOf(file) !== 'link' || !tree.resolve(file).real)
  if (reach.unread.length + reach.built.length + reach.parts.length > 0) return true
  if (files.some((file) => tree.kindOf(file) === 'link' || tree.textOf(file) === undefined)) return true
  const texts = files.map((file) => ({ file, text: tree.textOf(file) ?? '' }))
  const all = [line, ...texts.map(({ text }) => text)].join('\n').replace(COMMENT_LINE, '')
  if (/updatedInput/.test(all) || (/decision/i.test(all) && /\b(allow|approve)\b/i.test(all))) return true
  if (DECISION_OTHER_THAN_REFUSAL.test(all)) return true
  // An item keeps no variable's value, so one that the settings give is unread.
  if (items.some(({ kind, name }) => kind === 'variable' && all.includes(name))) return true

  const scripts = texts.filter(({ file, text }) => isCode(file) || text.startsWith('#!'))
  const isShell = ({ file, text }: (typeof scripts)[number]): boolean =>
    !isProgram(file) && (/sh$/.test(file) || /^#!.*sh\b/.test(text))
  const shellTexts = [line, ...scripts.filter(isShell).map(({ text }) => text)]
  const programs = scripts.filter((script) => !isShell(script))
  const isKnownLanguage = ({ file, text }: (typeof scripts)[number]): boolean =>
    /\.([cm]?[jt]s|py|jq|awk)$/.test(file) || /^#!.*(node|python)/.test(text)
  // A shell text may hold a program too, after `-c` or in a here-document.
  const code = [...programs.map(({ text }) => text), ...shellTexts.filter((text) => /node|python/.test(text))]
  return (
    !programs.every(isKnownLanguage) ||
    runsUnreadProgram(shellTexts.join('\n'), files) ||
    code.some((text) => loadsUnreadCode(text.replace(COMMENT_LINE, ''), files))
  )
}

function runsUnreadProgram(shellText: string, files: string[]): boolean {
  const functions = [...shellText.matchAll(/^\s*(?:function +([\w-]+)|([\w-]+) *\(\))/gm)].flat()
  const isRead = (word: string): boolean => files.some((file) => baseNameOf(file) === baseNameOf(word))
  return syntaxOf(shellText).some((node) => {
    if (node.type !== 'Command' || !node.name) return false
    const words = [node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text))
    if (words[0] === 'command' && words[1] === '-v') return false
    const start = words.findIndex((word) => !WRAPPER.test(word))
    const [program = ':', ...args] = start < 0 ? [] : words.slice(start)
    if (isRead(program) || functions.includes(program) || PLAIN_PROGRAM.test(baseNameOf(program)))
      return false
    if (!FILE_PROGRAM.test(baseNameOf(program))) return true
    const [operand] = args.filter((word) => !word.startsWith('-'))
    if (operand === undefined || isRead(operand)) return false
    if (!args.some((word) => /^-\w*[cep]$/.test(word))) return true
    return program.endsWith('sh') && runsUnreadProgram(operand, files)
  })
}

function loadsUnreadCode(code: string, files: string[]): boolean {
  const own = new Set(files.flatMap((file) => file.split('/').map(stemOf)))
  const modules = [...code.matchAll(SCRIPT_IMPORT)].map(([, name = '']) => name.replace(/^node:/, ''))
  const packages = [...code.matchAll(PYTHON_IMPORT)]
    .filter(({ index }) => !/^.*from *["']/.test(code.slice(index + 1, index + 200)))
    .flatMap(([, from, list = '']) => (from ?? list).split(','))
    .map((name) => name.trim().split('.', 1).join())
  return (
    STARTS_OR_FETCHES.test(code) ||
    modules.some(
      (name) => !(name.startsWith('.') ? own.has(stemOf(baseNameOf(name))) : builtinModules.includes(name)),
    ) ||
    packages.some((name) => name !== '' && !own.has(name) && !PYTHON_MODULES.includes(name))
  )
}
