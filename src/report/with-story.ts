import type { StoryStep, Story } from '../story/story.js'
import type { Report } from './report.js'

/** Adds what the summary tells of the story, so that the report alone is enough to write it. */
export function withStory(report: Report, story: Story, startedAt: number): Report {
  const passed = new Set(
    report.streams.filter((each) => each.conclusion === 'success').map(({ file }) => file),
  )
  const failure =
    story.lastFailures.findLast(({ chapter }) => !passed.has(chapter.stream ?? '')) ??
    (passed.size === report.streams.length ? story.lastFailures.at(-1) : undefined)
  return {
    ...report,
    started_at: new Date(startedAt).toISOString(),
    prompt: story.prompt,
    files_changed: story.filesChanged ?? (report.prompt_sent ? undefined : []),
    last_failed_call: failure && failedCall(failure),
  }
}

function failedCall({ title = '', subject, text = '', mark }: StoryStep): Report['last_failed_call'] {
  return { tool: title, subject, output: text, is_denied: mark === 'denied' }
}
