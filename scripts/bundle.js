// Bundles each entry into a folder of dist/, byte for byte the same on every machine.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import ncc from '@vercel/ncc'

const ENTRIES = {
  action: 'src/action/index.ts',
  post: 'src/action/post-entry.cjs',
  upload: 'src/github/upload-worker.ts',
  cli: 'src/cli/index.ts',
}

const OPTIONS = {
  cache: false,
  quiet: true,
  minify: true,
  transpileOnly: true,
  license: 'licenses.txt',
  target: 'es2022',
  // The `main` of jsonc-parser hides its own files from a bundler.
  mainFields: ['module', 'main'],
}

rmSync('dist', { recursive: true, force: true })

for (const [name, entry] of Object.entries(ENTRIES)) {
  const { code, assets } = await ncc(path.resolve(entry), OPTIONS)
  const index = { source: code, permissions: code.startsWith('#!') ? 0o755 : 0o644 }
  mkdirSync(`dist/${name}`, { recursive: true })
  for (const [file, { source, permissions }] of Object.entries({
    ...assets,
    [entry.endsWith('.cjs') ? 'index.cjs' : 'index.js']: index,
  }))
    writeFileSync(`dist/${name}/${file}`, source, { mode: permissions })
}
