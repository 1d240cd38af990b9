// Inputs that name a file or hold JSON.
import { lstatSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { SetupError } from '../primitives/errors.js'
import { code } from '../primitives/phrases.js'
import { isFile, JsonDocument } from '../project/json-file.js'

const MAX_FILE_MEGABYTES = 8
/** Anything else may be a document or a token that was taken for a path, and is never repeated. */
const PLAIN_PATH = /^(?!- |.*[A-Za-z\d]{24})(?=.{1,200}$)(?=.*[./\\]|.{1,16}$)([A-Z]:)?[\p{L}\d_.~@$/\\ -]+$/u
const QUOTED_JSON = /^\s*\\?['"`]+(json)?\s*[{[]/
const COMMENTED_JSON = /^\s*(\/\/ |\/\*|#)[^]*[{[]/

export function readTextFile(input: string, typed: string, directory: string): string {
  const file = path.resolve(directory, typed)
  const invalidInput = (cause: string, fix: string): SetupError =>
    new SetupError('input', {
      title: `Input ${code(input)} cannot be read`,
      cause: `${PLAIN_PATH.test(typed) ? code(typed) : 'its value'} ${cause}`,
      fix,
    })
  if (!isFile(file)) {
    throw PLAIN_PATH.test(typed)
      ? invalidInput('is not a file', 'Check out the repository first. Paths start at `working_directory`.')
      : invalidInput(
          'is not the path of a file',
          'Give a path from `working_directory`. Where JSON is allowed, it starts with `{`.',
        )
  }
  if (statSync(file).size > MAX_FILE_MEGABYTES * 1e6) {
    throw invalidInput(`is over the limit of ${MAX_FILE_MEGABYTES} MB`, 'Make the file smaller.')
  }
  const bytes = readFileSync(file)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw invalidInput('is not UTF-8 text', 'Save the file as UTF-8.')
  }
}

/** A file of ours that the checkout may hold. */
export function readCheckoutFile(name: string, directory: string): string | undefined {
  const file = path.join(directory, name)
  if (!lstatSync(file, { throwIfNoEntry: false })) return undefined
  try {
    return readTextFile(name, name, directory)
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    const title = `${code(name)} cannot be read`
    throw new SetupError('input', ...error.findings.map((finding) => ({ ...finding, title, at: { file } })))
  }
}

export function isInlineJson(typed: string): boolean {
  return /^\s*[{[]/.test(typed) || QUOTED_JSON.test(typed) || COMMENTED_JSON.test(typed)
}

export function readDocument(input: string, typed: string, directory: string): JsonDocument {
  if (QUOTED_JSON.test(typed)) {
    throw new SetupError('input', {
      title: `Input ${code(input)} is not valid JSON`,
      cause: 'it starts with a quote',
      fix: 'Remove the quotes around the JSON.',
    })
  }
  if (isInlineJson(typed)) return requireSyntax(input, new JsonDocument(typed.trim()))
  return new JsonDocument(readTextFile(input, typed, directory), path.resolve(directory, typed))
}

export function requireSyntax(input: string, document: JsonDocument): JsonDocument {
  if (!document.syntaxError) return document
  throw new SetupError('input', {
    title: `Input ${code(input)} is not valid JSON`,
    ...document.syntaxError,
    fix: 'Correct the JSON. It allows no comments and no trailing commas.',
  })
}
