// Every event that a hook can have, with what such a hook can do and what its matcher sees.

interface HookEvent {
  /** `decides` allows or denies a call, `refuses` stops something else, and `rewrites` changes what Claude Code goes on with. */
  power?: 'decides' | 'refuses' | 'rewrites'
  /** A tool's name, an agent's name, or one of these values. */
  matches?: 'tool' | 'agent' | string[]
}

const COMPACTION = ['manual', 'auto']

// prettier-ignore
const EVENTS: Record<string, HookEvent> = {
  PreToolUse: { power: 'decides', matches: 'tool' },
  PermissionRequest: { power: 'decides', matches: 'tool' },
  PreSkillShellCommand: { power: 'decides', matches: 'tool' },
  PostToolUse: { power: 'rewrites', matches: 'tool' },
  PostToolUseFailure: { matches: 'tool' },
  PermissionDenied: { matches: 'tool' },
  SubagentStart: { matches: 'agent' },
  SubagentStop: { power: 'refuses', matches: 'agent' },
  SessionStart: { matches: ['startup', 'resume', 'clear', 'compact', 'fork'] },
  SessionEnd: { matches: ['clear', 'resume', 'logout', 'prompt_input_exit', 'bypass_permissions_disabled', 'other'] },
  Setup: { matches: ['init', 'maintenance'] },
  PreCompact: { power: 'refuses', matches: COMPACTION },
  PostCompact: { matches: COMPACTION },
  UserPromptSubmit: { power: 'refuses' }, UserPromptExpansion: { power: 'refuses' }, Stop: { power: 'refuses' },
  PostToolBatch: { power: 'refuses' }, TaskCreated: { power: 'refuses' }, TaskCompleted: { power: 'refuses' },
  TeammateIdle: { power: 'refuses' }, ConfigChange: { power: 'refuses' }, PreModelSwitch: { power: 'refuses' },
  Elicitation: { power: 'refuses' }, ElicitationResult: { power: 'refuses' },
  WorktreeCreate: { power: 'rewrites' }, MessageDisplay: { power: 'rewrites' },
  Notification: {}, StopFailure: {}, Interrupt: {}, PostModelSwitch: {}, WorktreeRemove: {}, InstructionsLoaded: {},
  CwdChanged: {}, FileChanged: {}, DirectoryAdded: {},
}

export const HOOK_EVENTS = Object.keys(EVENTS)

/** Undefined for a name that is no event of the pinned CLI. */
export function hookEvent(name: string): HookEvent | undefined {
  return Object.hasOwn(EVENTS, name) ? EVENTS[name] : undefined
}

export function decidesCalls(event: string): boolean {
  return hookEvent(event)?.power === 'decides'
}

export function canRefuse(event: string): boolean {
  return decidesCalls(event) || hookEvent(event)?.power === 'refuses'
}

/** The event that differs from `key` only in case and punctuation. */
export function eventMeantBy(key: string): string | undefined {
  return HOOK_EVENTS.find((event) => event.toLowerCase() === key.toLowerCase().replace(/[\s_-]/g, ''))
}
