import { subagentOf } from '../stream/decode-fork.js'
import type { Event } from '../stream/event.js'
import type { Chapter, Turn } from './story.js'

/** The main agent of a session, or one of its subagents. */
export interface Speaker {
  chapter: Chapter
  parentId?: string
  turn?: Turn
  waitingSince?: number
  /** A waiting subagent's progress events repeat its retry. */
  lastRetry?: string
  /** Set while its last block was text. A result only repeats that text. */
  lastText?: string
}

interface Session {
  chapter: Chapter
  speakers: Map<string | undefined, Speaker>
}

/** Knows who is speaking, though sessions and subagents interleave. */
export class Speakers {
  private stream: string | undefined
  private readonly sessions = new Map<string | undefined, Session>()
  private latest: Session | undefined
  private chapterCount = 0

  /** Two streams can hold the same session, as after `--resume`. */
  enter(stream: string): void {
    if (stream === this.stream) return
    // Lines that come before a stream's first run are read before its name is known.
    if (this.stream === undefined) for (const { chapter } of this.sessions.values()) chapter.stream = stream
    else this.forgetSessions()
    this.stream = stream
  }

  of(event: Event): Speaker {
    const { sessionId, at } = event
    const parent = subagentOf(event)
    const known = sessionId === undefined ? this.latest : this.sessions.get(sessionId)
    const { chapter, speakers } = (this.latest = known ?? this.open(sessionId))
    chapter.startedAt ??= at
    chapter.endedAt = at ?? chapter.endedAt
    let speaker = speakers.get(parent)
    if (!speaker)
      speakers.set(
        parent,
        (speaker = { chapter, parentId: parent && callKey(chapter, parent), waitingSince: at }),
      )
    return speaker
  }

  /** A live run's end is known though no event marks it. */
  end(at: number): void {
    if (this.latest) this.latest.chapter.endedAt = at
  }

  private open(sessionId: string | undefined): Session {
    const session = { chapter: { id: ++this.chapterCount, stream: this.stream }, speakers: new Map() }
    this.sessions.set(sessionId, session)
    return session
  }

  private forgetSessions(): void {
    this.sessions.clear()
    this.latest = undefined
  }
}

/** A call's id is unique only within its session. */
export function callKey(chapter: Chapter, id: string): string {
  return `${chapter.id} ${id}`
}
