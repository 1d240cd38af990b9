// The repairs that were made in a copy of the checkout, as a patch for `git apply`.
import fs from 'node:fs'
import path from 'node:path'
import { formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff'
import { labelled, passwordsInUrls, secretFields } from '../config/secret-values.js'
import { groupBy } from '../primitives/groups.js'
import { relativePath } from '../primitives/paths.js'
import { Redactor } from '../primitives/redact/redactor.js'
import { pathAfter } from './passes.js'
import type { PlannedRepair } from './plan.js'

/** Git's own three lines of context, or fewer if those show a secret. It refuses a hunk with none. */
const CONTEXTS = [3, 2, 1]

export interface Patch {
  text: string
  /** Left out, since their lines would show a secret. */
  withheld: Set<PlannedRepair>
}

export function patchOf(made: PlannedRepair[], checkout: string, copy: string, secrets: SecretLines): Patch {
  const reversed: PlannedRepair[] = []
  const touched = made.flatMap((repair) => {
    const origin = relativePath(copy, pathAfter(reversed, repair.file))
    if (repair.kind === 'move') reversed.unshift({ ...repair, file: repair.to, to: repair.file })
    return filesAt(checkout, origin).map((name) => ({ name, repair }))
  })
  const moves = made.filter(({ kind }) => kind === 'move')
  const patch: Patch = { text: '', withheld: new Set() }
  for (const [name, own] of groupBy(touched, (each) => each.name)) {
    const [before, after] = [path.join(checkout, name), pathAfter(moves, path.join(copy, name))]
    const kinds = new Set(own.map(({ repair }) => repair.kind))
    const hunks = kinds.has('edit')
      ? secrets.cleanHunks(fs.readFileSync(before, 'utf8'), fs.readFileSync(after, 'utf8'))
      : []
    const newName = relativePath(copy, after)
    const text = formatPatch({
      isGit: true,
      oldFileName: `a/${name}`,
      newFileName: `b/${newName}`,
      oldHeader: undefined,
      newHeader: undefined,
      isRename: newName !== name,
      ...(kinds.has('run-bit') && { oldMode: '100644', newMode: '100755' }),
      hunks: hunks ?? [],
    })
    if (hunks && secrets.isClean(text)) patch.text += text
    else for (const { repair } of own) patch.withheld.add(repair)
  }
  return patch
}

function filesAt(checkout: string, name: string): string[] {
  const stats = fs.lstatSync(path.join(checkout, name), { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats ? [name] : []
  return fs.readdirSync(path.join(checkout, name)).flatMap((entry) => filesAt(checkout, `${name}/${entry}`))
}

/** A patch cannot be redacted, since it would then write `***` into a file or not apply. */
export class SecretLines {
  private readonly redactor: Redactor
  private readonly byText = new Map<string, Set<string>>()

  constructor(redactor: Redactor) {
    this.redactor = redactor
  }

  isClean(text: string): boolean {
    return this.redactor.text(text) === text
  }

  /** Asked of each repair, and not of each hunk: without one of its two hunks, a moved key would be lost. */
  areShownBy(repair: PlannedRepair): boolean {
    if (repair.kind !== 'edit') return false
    const { text, edit } = repair
    const secret = this.linesIn(text)
    if (secret.size === 0) return false
    const start = text.lastIndexOf('\n', text.lastIndexOf('\n', edit.start - 1) - 1) + 1
    const end = edit.end + (/^[^\n]*\n?[^\n]*\n?/.exec(text.slice(edit.end))?.[0].length ?? 0)
    const after = text.slice(start, edit.start) + edit.text + text.slice(edit.end, end)
    return shows(hunksOf(text.slice(start, end), after, 1), secret)
  }

  cleanHunks(before: string, after: string): StructuredPatchHunk[] | undefined {
    const secret = new Set([...this.linesIn(before), ...this.linesIn(after)])
    for (const context of CONTEXTS) {
      const hunks = hunksOf(before, after, context)
      if (!shows(hunks, secret)) return hunks
    }
    return undefined
  }

  /** Worked out from the whole text, since one line of a private key does not look like a secret. */
  private linesIn(text: string): Set<string> {
    let lines = this.byText.get(text)
    if (!lines) {
      // The step knows only the secrets of files that it loaded, which leaves out those of packages.
      const own = new Redactor([...secretFields(text), ...labelled('URL', passwordsInUrls(text))])
      const kept = new Set(own.text(this.redactor.text(text)).split('\n'))
      this.byText.set(text, (lines = new Set(text.split('\n').filter((line) => !kept.has(line)))))
    }
    return lines
  }
}

function hunksOf(before: string, after: string, context: number): StructuredPatchHunk[] {
  return structuredPatch('', '', before, after, undefined, undefined, { context }).hunks
}

function shows(hunks: StructuredPatchHunk[], secret: Set<string>): boolean {
  return hunks.some(({ lines }) => lines.some((line) => secret.has(line.slice(1))))
}
