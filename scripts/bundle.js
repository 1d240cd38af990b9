// Bundles each entry into a folder of dist/, byte for byte the same on every machine.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import ncc from '@vercel/ncc'
import { FINGERPRINT_FILE, isBundleCurrent, sourceFingerprint } from './fingerprint.js'

const ENTRIES = {
  action: 'src/entry/action/index.ts',
  post: 'src/entry/action/post-entry.cjs',
  upload: 'src/entry/github/upload-worker.ts',
  cli: 'src/entry/cli/index.ts',
}

const OPTIONS = {
  cache: false,
  quiet: true,
  minify: true,
  transpileOnly: true,
  target: 'es2022',
  // The `main` of jsonc-parser hides its own files from a bundler.
  mainFields: ['module', 'main'],
}

if (isBundleCurrent()) {
  console.log('dist/ is up to date. Delete it to bundle again.')
  process.exit()
}

// Taken first, so that an edit made during the bundling leaves dist/ stale.
const fingerprint = sourceFingerprint()
rmSync('dist', { recursive: true, force: true })

for (const [name, entry] of Object.entries(ENTRIES)) {
  const { code, assets, stats } = await ncc(path.resolve(entry), OPTIONS)
  const index = { source: code, permissions: code.startsWith('#!') ? 0o755 : 0o644 }
  mkdirSync(`dist/${name}`, { recursive: true })
  for (const [file, { source, permissions }] of Object.entries({
    ...assets,
    [entry.endsWith('.cjs') ? 'index.cjs' : 'index.js']: index,
  }))
    writeFileSync(`dist/${name}/${file}`, source, { mode: permissions })
  const notices = licencesOf([...stats.compilation.fileDependencies])
  if (notices) writeFileSync(`dist/${name}/licenses.txt`, notices)
}
writeFileSync(FINGERPRINT_FILE, fingerprint)

/** ncc's own option leaves out libraries once a bundle has more than one file. */
function licencesOf(files) {
  const sources = files.filter((file) => /\.[cm]?js$/.test(file)).map((file) => file.replaceAll('\\', '/'))
  const folders = new Set(sources.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []))
  const notices = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file))
    return [name, license, ...texts.sort().map((file) => readFileSync(`${folder}/${file}`, 'utf8'))].join(
      '\n',
    )
  })
  return notices.join('\n\n')
}
