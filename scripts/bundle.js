// Bundles the Action and the command into dist/, byte for byte the same on every machine.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { build } from 'esbuild'

const TARGETS = {
  action: { index: 'src/action/index.ts', 'upload-worker': 'src/github/upload-worker.ts' },
  cli: { index: 'src/cli/index.ts' },
}

// Bundled CommonJS packages still ask for Node's own modules with `require`.
const REQUIRE = `import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);`

rmSync('dist', { recursive: true, force: true })

for (const [target, entryPoints] of Object.entries(TARGETS)) {
  const outdir = `dist/${target}`
  const { metafile } = await build({
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    lineLimit: 1000,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    banner: { js: REQUIRE },
    legalComments: 'none',
    metafile: true,
  })
  writeFileSync(`${outdir}/package.json`, '{ "type": "module" }\n')
  writeFileSync(`${outdir}/licenses.txt`, licencesOf(Object.keys(metafile.inputs)))
}

copyFileSync('src/action/post-entry.cjs', 'dist/action/post.cjs')

function licencesOf(sources) {
  const folders = new Set(sources.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []))
  const notices = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file))
    return [name, license, ...files.sort().map((file) => readFileSync(`${folder}/${file}`, 'utf8'))].join(
      '\n',
    )
  })
  return notices.join('\n\n')
}
