// Tells whether dist/ was made from the source as it is now.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'

const ROOT = path.join(import.meta.dirname, '..')
const SOURCES = ['src/**', 'scripts/bundle.js', 'tsconfig.json', 'package-lock.json']

export const FINGERPRINT_FILE = path.join(ROOT, 'dist/source.sha256')

export function sourceFingerprint() {
  const hash = createHash('sha256')
  for (const file of globSync(SOURCES, { cwd: ROOT }).sort())
    hash.update(`\0${file}\0`).update(readFileSync(path.join(ROOT, file)))
  return `${hash.digest('hex')}\n`
}

export const isBundleCurrent = () =>
  existsSync(FINGERPRINT_FILE) && readFileSync(FINGERPRINT_FILE, 'utf8') === sourceFingerprint()
