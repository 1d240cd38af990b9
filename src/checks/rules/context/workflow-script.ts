import { fileNameOf } from '../../../primitives/paths.js'
import { code } from '../../../primitives/phrases.js'
import { defineRulePair } from '../rule-pair.js'

export const workflowScript = defineRulePair({
  name: 'workflow-script',
  projectGate: 'context',
  level: 'broken',
  doc: 'A script in `.claude/workflows`, or in a plugin’s `workflows`, is not valid JavaScript. The CLI skips it, or lists it and fails when it is run. TypeScript, `import`, and any `export` but that of `meta` are not allowed there.',
  needs: [],
  *check({ unparsableWorkflows }) {
    for (const { message: cause, at } of unparsableWorkflows) {
      const subject = fileNameOf(at.file)
      const fix = 'Fix the syntax. A workflow is plain JavaScript, with no types and no `import`.'
      yield { subject, title: `The workflow script ${code(subject)} does not parse`, cause, fix, at }
    }
  },
})
