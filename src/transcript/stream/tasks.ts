import type { Event, ToolCall } from './event.js'
import type { Run, Task } from './run.js'

/** Rebuilds the tree of subagents, monitors and background commands. */
export class TaskTracker {
  private readonly run: Run
  private readonly byTaskId = new Map<string, Task>()

  constructor(run: Run) {
    this.run = run
  }

  add(event: Event): void {
    const { tasks } = this.run
    switch (event.kind) {
      case 'assistant':
        this.addCalls(event, event.calls)
        break
      case 'task-started': {
        const key = event.callId ?? event.taskId
        const kind = event.isAgent ? 'agent' : 'command'
        const task =
          this.byTaskId.get(event.taskId) ?? tasks.get(key) ?? this.open(key, kind, event.description, event)
        Object.assign(task, { taskId: event.taskId, outcome: undefined, endedAt: undefined })
        task.isListed ||= event.isAgent || event.isBackground === true
        this.byTaskId.set(event.taskId, task)
        break
      }
      case 'task-ended':
        close(this.byTaskId.get(event.taskId), event.outcome, event.summary, event.at)
        break
      case 'background-tasks':
        this.run.backgroundTasks = event.tasks
        for (const task of event.tasks.flatMap(({ taskId }) => this.byTaskId.get(taskId) ?? []))
          task.isListed = true
        break
      case 'denial':
        tasks.delete(event.call.id)
        break
      case 'tool-results':
        // Without task events, as on early CLIs, the tool's result is the only sign of the end.
        for (const { id, error } of event.results) {
          const task = tasks.get(id)
          if (!task?.taskId) close(task, error === undefined ? 'completed' : 'failed', error, event.at)
        }
        break
    }
  }

  private addCalls(event: Event, calls: ToolCall[]): void {
    const speaker = event.parent ? this.run.tasks.get(event.parent) : undefined
    if (speaker) speaker.toolCalls += calls.length
    for (const { id, startsTask, subject } of calls) {
      if (!startsTask) continue
      // A background agent's call can arrive after the start of the task that it made.
      const task = this.run.tasks.get(id) ?? this.open(id, startsTask, subject, event)
      Object.assign(task, {
        kind: startsTask,
        parent: speaker === task ? undefined : speaker,
        isListed: true,
      })
    }
  }

  private open(key: string, kind: Task['kind'], description: string | undefined, { at }: Event): Task {
    const task = {
      kind,
      description: description ?? `unnamed ${kind}`,
      isListed: false,
      toolCalls: 0,
      startedAt: at,
    }
    this.run.tasks.set(key, task)
    return task
  }
}

function close(task: Task | undefined, outcome: Task['outcome'], summary?: string, at?: number): void {
  if (!task) return
  task.outcome = outcome
  task.endedAt ??= at
  if (outcome === 'failed') task.summary = summary ?? task.summary
}
