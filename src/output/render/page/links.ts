// Links from findings to the steps of the run.
import type { Report } from '../../../checks/report/report.js'
import { lastFailureOf } from '../../../checks/report/with-story.js'
import { callKey } from '../../../transcript/story/speakers.js'
import type { Story, StoryStep } from '../../../transcript/story/story.js'
import type { Entry } from '../verdict.js'
import { markup, type Part } from './markup.js'

type Test = (step: StoryStep, subject: string | undefined) => boolean

const noteOn =
  (topic: StoryStep['topic']): Test =>
  (step) =>
    step.topic === topic
const isUnfinished: Test = ({ mark }) => mark === 'unfinished'

/** A finding uses the first row that matches its rule. The row's tests are tried in order, until one finds a step. */
const STEPS_BY_RULE: [rule: RegExp, ...tests: Test[]][] = [
  [/^permissions\/(denied|blocked-by-hook)$/, ({ mark, title }, tool) => mark === 'denied' && title === tool],
  [/^mcp\/closed-in-call$/, ({ mark, title }, tool) => mark === 'error' && title === tool],
  [/^hooks\/no-verdict$/, ({ topic, title }, event) => topic === 'hook' && title === `${event} hook`],
  [
    /^hooks\/(shipped-)?start-failed$/,
    ({ topic, title }) => topic === 'hook' && title === 'SessionStart hook',
  ],
  [/^hooks\/stop-never-satisfied$/, noteOn('hook-feedback')],
  [
    /^completion\/subagent-/,
    ({ startsAgent, subject, mark }, name) => Boolean(startsAgent && mark) && subject === name,
  ],
  [/^completion\/cut-off$|^setup\/unreadable-stream$/, noteOn('stream')],
  [/^completion\/(cancelled|deadline|idle|killed|no-result)$/, isUnfinished, noteOn('ending'), () => true],
  [/^completion\/(?!stray-text)|^budget\/(exceeded|exhausted|stopped)$/, noteOn('ending')],
  [/^api\/fallback$/, noteOn('fallback')],
  [/^api\/(too-many-)?retries$/, noteOn('retry')],
  [/^api\//, noteOn('ending'), noteOn('retry')],
  [
    /^output\//,
    ({ title }) => title === 'StructuredOutput',
    ({ kind, parentId }) => kind === 'text' && !parentId,
  ],
]

export function anchorOf({ index }: StoryStep): string {
  return `step-${index + 1}`
}

/** Just the words, where the page has no such step. */
export function linkTo(step: StoryStep | undefined, words: Part): Part {
  return step ? markup`<a href="#${anchorOf(step)}">${words}</a>` : words
}

/** The last step that a finding is about. A finding about a file or a server has none. */
export function stepOfFinding(
  { rule = '', subject, streams, call_id: callId }: Entry,
  { steps }: Story,
): StoryStep | undefined {
  const [, ...byRule] = STEPS_BY_RULE.find(([pattern]) => pattern.test(rule)) ?? []
  const tests: Test[] = callId ? [(step) => step.callId === callKey(step.chapter, callId)] : byRule
  const isInStream = ({ chapter }: StoryStep): boolean => streams?.includes(chapter.stream ?? '') ?? true
  return tests.map((test) => steps.findLast((step) => test(step, subject) && isInStream(step))).find(Boolean)
}

export function stepOfFailedCall(report: Report, story: Story): StoryStep | undefined {
  const index = report.conclusion === 'failure' ? lastFailureOf(report, story)?.index : undefined
  return story.steps.find((step) => step.index === index)
}
