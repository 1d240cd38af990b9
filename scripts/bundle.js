// Bundles the Action and the command into dist/, byte for byte the same on every machine.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { build } from 'esbuild'

// Each object is one build, whose entries share chunks.
const TARGETS = {
  action: [
    { index: 'src/action/index.ts', 'post-step': 'src/action/post.ts' },
    { 'identity-token': 'src/action/identity-token.ts', 'upload-worker': 'src/github/upload-worker.ts' },
  ],
  cli: [{ index: 'src/cli/index.ts' }],
}

const SEPARATE = ['./identity-token.js']

// The toolkit does nothing on import and does not declare that, so its unused parts would load in every step.
const shakeToolkit = {
  name: 'shake-toolkit',
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/(oidc-utils|platform|summary)\.js$/ }, ({ path, resolveDir }) =>
      /@actions.core/.test(resolveDir) ? { path: resolve(resolveDir, path), sideEffects: false } : undefined,
    )
  },
}

// Bundled CommonJS packages still ask for Node's own modules with `require`.
const REQUIRE = `import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);`

// esbuild makes a chunk for each set of entries that share code, and each file costs a millisecond at start-up.
// Having every dynamic import depend on the pipeline, which has loaded by then, keeps that code in one chunk.
const fewChunks = {
  name: 'few-chunks',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) =>
      kind === 'dynamic-import' && !SEPARATE.includes(path) && resolveDir.startsWith(resolve('src'))
        ? { path: relative('.', resolve(resolveDir, path)).replaceAll('\\', '/'), namespace: 'seam' }
        : undefined,
    )
    onLoad({ filter: /./, namespace: 'seam' }, ({ path }) => ({
      contents: `import './src/config/config.js'; import './src/pipeline.js'; export * from './${path}'`,
      resolveDir: '.',
    }))
  },
}

rmSync('dist', { recursive: true, force: true })

for (const [target, builds] of Object.entries(TARGETS)) {
  const outdir = `dist/${target}`
  const results = await Promise.all(builds.map((entryPoints) => bundle(entryPoints, outdir)))
  writeFileSync(`${outdir}/package.json`, '{ "type": "module" }\n')
  writeFileSync(
    `${outdir}/licenses.txt`,
    licencesOf(results.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  )
}

copyFileSync('src/action/post-entry.cjs', 'dist/action/post.cjs')

function bundle(entryPoints, outdir) {
  return build({
    external: SEPARATE,
    plugins: [shakeToolkit, fewChunks],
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
}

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
