// Bundles the Action and the command into dist/, byte for byte the same on every machine.
import { execFileSync } from 'node:child_process'
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { minify } from 'terser'

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js')

// ncc leaves stale chunks behind.
rmSync('dist', { recursive: true, force: true })

for (const target of ['action', 'cli']) {
  const folder = `dist/${target}`
  const flags = ['--out', folder, '--no-cache', '--quiet', '--license', 'licenses.txt']
  execFileSync(process.execPath, [ncc, 'build', `src/${target}/index.ts`, ...flags], { stdio: 'inherit' })

  // Every step pays for parsing these, and ncc's own --minify reaches only the entry.
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.js'))) {
    const source = readFileSync(`${folder}/${file}`, 'utf8')
    const { code } = await minify(source, {
      module: true,
      format: { comments: false, ascii_only: true, max_line_len: 1000 },
    })
    writeFileSync(`${folder}/${file}`, code)
  }
}

copyFileSync('src/action/post-entry.cjs', 'dist/action/post.cjs')
