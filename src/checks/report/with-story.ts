import type { Story, StoryStep } from '../../transcript/story/story.js'
import type { Report } from './report.js'

/** Adds what the summary tells of the story, so that the report alone is enough to write it. */
export function withStory(report: Report, story: Story, startedAt: number): Report {
  const failure = lastFailureOf(report, story)
  return {
    ...report,
    started_at: new Date(startedAt).toISOString(),
    prompt: story.prompt,
    files_changed: story.filesChanged ?? (report.prompt_sent ? undefined : []),
    last_failed_call: failure && failedCall(failure),
  }
}

/** Of several streams, one that failed counts first. */
export function lastFailureOf({ streams }: Report, { lastFailures }: Story): StoryStep | undefined {
  const passed = new Set(streams.filter((each) => each.conclusion === 'success').map(({ file }) => file))
  return (
    lastFailures.findLast(({ chapter }) => !passed.has(chapter.stream ?? '')) ??
    (passed.size === streams.length ? lastFailures.at(-1) : undefined)
  )
}

function failedCall({ title = '', subject, text = '', mark }: StoryStep): Report['last_failed_call'] {
  return { tool: title, subject, output: text, is_denied: mark === 'denied' }
}
