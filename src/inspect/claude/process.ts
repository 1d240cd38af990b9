import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { within } from '../../primitives/waiting.js'
import type { Program } from './command.js'
import { MARKER_VARIABLE, processes } from './platform.js'

const KEPT_STDERR_CHARACTERS = 16_384

export interface Exit {
  code?: number
  signal?: string
  stderr: string
  /** Set when the executable could not be started at all. */
  startError?: string
}

/**
 * The CLI as an operating-system process. It knows nothing of the protocol. `@actions/exec` cannot run this one: it
 * needs a stdin that stays open, a process group to signal, and output that can be paused.
 */
export class CliProcess {
  /** Settles once the process has ended and its output has been handed over. */
  readonly ended: Promise<Exit>
  private readonly child: ChildProcessWithoutNullStreams
  private stderr = ''
  private hasExited = false
  private readonly unread: Buffer[] = []
  private onOutput = (chunk: Buffer): void => void this.unread.push(chunk)

  constructor({ executable, cwd, env }: Program, argv: string[]) {
    this.child = spawn(executable, argv, { cwd, env, detached: processes.isDetached, windowsHide: true })
    this.child.stdout.on('data', (chunk: Buffer) => this.onOutput(chunk))
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => this.keep(text))
    // A CLI that has gone shows in its exit, which says more than EPIPE.
    this.child.stdin.on('error', () => {})
    this.ended = this.awaitEnd(env[MARKER_VARIABLE] ?? '')
  }

  /** Hands over the output from the start, but never before it has returned. */
  read(onOutput: (chunk: Buffer) => void): void {
    queueMicrotask(() => {
      this.unread.splice(0).forEach(onOutput)
      this.onOutput = onOutput
    })
  }

  /** Holds a fast CLI back. What is left after its exit is small, and must not be lost. */
  holdOutput(until: Promise<void> | undefined): void {
    if (!until || this.hasExited) return
    this.child.stdout.pause()
    void until.then(() => this.child.stdout.resume())
  }

  get stderrSoFar(): string {
    return this.stderr
  }

  get acceptsInput(): boolean {
    return !this.hasExited && this.child.stdin.writable
  }

  send(message: object): void {
    if (this.acceptsInput) this.child.stdin.write(`${JSON.stringify(message)}\n`)
  }

  endInput(): void {
    this.child.stdin.end()
  }

  signal(how: 'interrupt' | 'terminate' | 'kill'): void {
    if (!this.hasExited && this.child.pid !== undefined) processes[how](this.child.pid)
  }

  private keep(text: string): void {
    this.stderr += text
    if (this.stderr.length <= KEPT_STDERR_CHARACTERS) return
    // Whole lines only: half a secret would escape redaction.
    const cut = this.stderr.indexOf('\n', this.stderr.length - KEPT_STDERR_CHARACTERS)
    this.stderr = cut === -1 ? '' : this.stderr.slice(cut + 1)
  }

  private async awaitEnd(marker: string): Promise<Exit> {
    const { child } = this
    const closed = new Promise<true>((resolve) => child.once('close', () => resolve(true)))
    const exit = await new Promise<Omit<Exit, 'stderr'>>((resolve) => {
      child.once('exit', (code, signal) => resolve({ code: code ?? undefined, signal: signal ?? undefined }))
      child.on('error', (error) => resolve({ startError: error.message }))
    })
    this.hasExited = true
    child.stdout.resume()
    // An orphan can hold the pipes open.
    if (!(await within(500, closed))) processes.killMarked(marker)
    if (processes.isDetached && child.pid !== undefined) processes.kill(child.pid)
    await within(500, closed)
    child.stdout.destroy()
    child.stderr.destroy()
    return { ...exit, stderr: this.stderr.trim() }
  }
}
