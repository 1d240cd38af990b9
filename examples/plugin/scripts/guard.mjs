import { json } from 'node:stream/consumers'

const { tool_input: input } = await json(process.stdin)
if (/changelog[\\/]released[\\/]/.test(input.file_path)) {
  console.error('Released entries are final.')
  process.exitCode = 2
}
