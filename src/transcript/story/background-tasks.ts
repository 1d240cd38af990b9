import type { Event } from '../stream/event.js'
import type { Note } from './notes.js'
import { callKey } from './speakers.js'
import type { Steps } from './steps.js'
import type { Chapter } from './story.js'

interface Task {
  description?: string
  /** The call that started it, if it is a subagent. */
  agentCall?: string
  isBackground: boolean
  hasCompleted?: boolean
}

/** A task in the foreground ends with its call. One in the background outlives the call, which returns at once. */
export class BackgroundTasks {
  private readonly steps: Steps
  private readonly tasks = new Map<string, Task>()

  constructor(steps: Steps) {
    this.steps = steps
  }

  start(
    chapter: Chapter,
    { taskId, callId, description, isAgent, isBackground = false }: Event & { kind: 'task-started' },
  ): void {
    const agentCall = isAgent && callId ? callKey(chapter, callId) : undefined
    if (agentCall || isBackground) this.tasks.set(taskId, { description, agentCall, isBackground })
  }

  /** Whether the call has a subagent whose end will answer it. */
  moveToBackground(call: string): boolean {
    const task = [...this.tasks.values()].find(({ agentCall }) => agentCall === call)
    if (task) task.isBackground = true
    return task !== undefined
  }

  /** A subagent's end answers its call. Any other task gets a note if it failed. */
  end({ taskId, outcome, summary, at }: Event & { kind: 'task-ended' }): Note | undefined {
    const task = this.tasks.get(taskId)
    if (!task) return undefined
    // The CLI says twice that a task has completed, and the second time with its answer.
    task.hasCompleted = outcome === 'completed'
    if (task.hasCompleted && task.agentCall && task.isBackground && summary === undefined) return undefined
    this.tasks.delete(taskId)
    if (!task.isBackground || outcome === 'stopped') return undefined
    const isError = outcome === 'failed'
    if (task.agentCall && this.steps.answer(task.agentCall, { text: summary ?? '', isError }, at))
      return undefined
    return isError
      ? {
          topic: 'task',
          title: 'Background task failed',
          subject: task.description,
          text: summary,
          mark: 'error',
        }
      : undefined
  }

  finish(): void {
    for (const { agentCall, hasCompleted } of this.tasks.values())
      if (agentCall && hasCompleted) this.steps.answer(agentCall, { text: '', isError: false }, undefined)
  }
}
