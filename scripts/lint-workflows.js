// Runs actionlint on every workflow, example and YAML block of the docs, against this checkout's action.yml.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import { REPOSITORY } from '../src/primitives/product.ts'
import { workflowsIn } from './doc-workflows.js'

const files = globSync(['.github/workflows/*.yml', 'examples/workflows/*.yml']).map((file) => [
  file,
  readFileSync(file, 'utf8'),
])
const blocks = globSync(['*.md', 'docs/*.md']).flatMap(workflowsIn)

for (const [name, workflow] of [...files, ...blocks]) {
  // actionlint knows the inputs and outputs of a local action, and finds the checkout by the file's name.
  const input = workflow.replaceAll(`${REPOSITORY}@v1`, './')
  const { status, stdout, error } = spawnSync(
    'actionlint',
    ['-stdin-filename', '.github/workflows/ci.yml', '-'],
    { input, encoding: 'utf8' },
  )
  if (error) throw error
  if (status === 0) continue
  console.error(`${name}:\n${stdout}`)
  process.exitCode = 1
}
console.log(`actionlint checked ${files.length} workflows and ${blocks.length} blocks of the docs`)
