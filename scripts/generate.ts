import { writeFileSync } from 'node:fs'
import { generatedFiles } from './generated-files.js'

for (const [file, text] of Object.entries(await generatedFiles())) writeFileSync(file, text)
