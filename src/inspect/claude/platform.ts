// Everything that differs between Linux, macOS and Windows.
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { machine } from 'node:os'
import { SetupError } from '../../primitives/errors.js'

/** Every process that we start inherits this variable, which is how orphans are found. */
export const MARKER_VARIABLE = 'HEADLESS_GATE_STEP'

export interface Platform {
  os: NodeJS.Platform
  arch: string
  isMusl: boolean
}

export function cliPackageFor({ os, arch, isMusl }: Platform): { name: string; executable: string } {
  if (!['linux', 'darwin', 'win32'].includes(os) || !['x64', 'arm64'].includes(arch)) {
    throw new SetupError('install', {
      title: `Claude Code has no build for ${os} on ${arch}`,
      fix: 'Use an x64 or arm64 runner, or set `path_to_claude_code_executable`.',
    })
  }
  return {
    name: `@anthropic-ai/claude-code-${os}-${arch}${os === 'linux' && isMusl ? '-musl' : ''}`,
    executable: os === 'win32' ? 'claude.exe' : 'claude',
  }
}

export interface ProcessControl {
  /** Whether the CLI leads a process group, which lets one signal reach its MCP servers too. */
  isDetached: boolean
  /** Asks the CLI to end its turn and report. */
  interrupt(pid: number): void
  terminate(pid: number): void
  kill(pid: number): void
  /** Ends what is left of a step: Bash and hook children sit in process groups of their own. */
  killMarked(marker: string): void
}

interface System {
  signal(pid: number, name: NodeJS.Signals): void
  run(program: string, args: string[]): string
  /** The processor, in the system's own words. */
  processor(): string
}

const THIS_SYSTEM: System = {
  signal(pid, name) {
    try {
      process.kill(pid, name)
    } catch {
      // It has ended already.
    }
  },
  run: (program, args) =>
    spawnSync(program, args, { encoding: 'utf8', maxBuffer: 64e6, windowsHide: true }).stdout ?? '',
  processor: () => process.env.PROCESSOR_IDENTIFIER ?? machine(),
}

/** An x64 Node on an Arm machine runs emulated, and the CLI's x64 build needs instructions that emulators may lack. */
export function machineArchitecture(os: NodeJS.Platform, nodeArch: string, system = THIS_SYSTEM): string {
  // Rosetta has `uname` say x86_64 too.
  const isArm =
    os === 'darwin'
      ? system.run('/usr/sbin/sysctl', ['-n', 'hw.optional.arm64']).trim() === '1'
      : /^(aarch64|arm64|ARMv\d+ \(64-bit\))/.test(system.processor())
  return isArm ? 'arm64' : nodeArch
}

export function processControlFor(os: NodeJS.Platform, system = THIS_SYSTEM): ProcessControl {
  if (os === 'win32') {
    // Windows has no signals and shows no other process's environment; the runner ends orphans after the job.
    const killTree = (pid: number): void => void system.run('taskkill', ['/pid', String(pid), '/t', '/f'])
    return {
      isDetached: false,
      interrupt: () => {},
      terminate: killTree,
      kill: killTree,
      killMarked: () => {},
    }
  }
  return {
    isDetached: true,
    interrupt: (pid) => system.signal(-pid, 'SIGINT'),
    terminate: (pid) => system.signal(-pid, 'SIGTERM'),
    kill: (pid) => system.signal(-pid, 'SIGKILL'),
    killMarked(marker) {
      const entry = `${MARKER_VARIABLE}=${marker}`
      const pids = os === 'linux' ? markedInProc(entry) : markedInPs(entry, system)
      for (const pid of pids) system.signal(pid, 'SIGKILL')
    },
  }
}

function markedInProc(entry: string): number[] {
  const isMarked = (pid: string): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(entry)
    } catch {
      return false
    }
  }
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && isMarked(name))
    .map(Number)
}

function markedInPs(entry: string, system: System): number[] {
  const rows = system.run('ps', ['-axEww', '-o', 'pid=,command=']).split('\n')
  return rows.filter((row) => row.includes(entry)).map((row) => parseInt(row))
}

export const processes = processControlFor(process.platform)
