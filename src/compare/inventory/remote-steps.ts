// Other people's actions and workflows that are handed Claude Code's inputs. What they do with them cannot be read.
import { isObject } from '../../primitives/json.js'
import { isWorkflowFile } from '../../project/workflows/local-files.js'
import { entryAt, type Written } from '../../project/workflows/written.js'
import type { SetUp } from '../set-up/files.js'
import { keyItem, type Item } from './item.js'
import { documentOf, withoutPins } from './step-surroundings.js'

const IS_FOR_CLAUDE = /"(claude_args|anthropic_api_key|claude_code_oauth_token)":|"uses":"[^"]*claude/i

/** Their places start at the repository's root. */
export function remoteStepItems({ tree, workflows }: SetUp): Item[] {
  const known = new Set(workflows.steps.map(({ at }) => `${at.file}:${at.line}`))

  return tree.paths.filter(isWorkflowFile).flatMap((file) => {
    if (!/claude|anthropic/i.test(tree.textOf(file) ?? '')) return []
    const jobs = entriesAt(documentOf(file, tree), 'jobs')
    return [...jobs, ...jobs.flatMap((job) => entriesAt(job, 'steps'))].flatMap((step) => {
      const uses = entryAt(step, 'uses')
      if (!uses?.text.includes('@') || known.has(`${file}:${uses.at.line}`) || !isObject(step.value))
        return []
      const { env, ...given } = step.value
      const written = withoutPins(JSON.stringify({ ...given, name: undefined }))
      return IS_FOR_CLAUDE.test(written)
        ? keyItem(`uses: ${uses.text.split('@', 1).join()}`, [written, env], uses.at)
        : []
    })
  })
}

function entriesAt(written: Written | undefined, key: string): Written[] {
  return [...(entryAt(written, key)?.entries.values() ?? [])]
}
