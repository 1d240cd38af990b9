import { count } from '../base/phrases.js'
import { fail, NOT_REACHED, skip, warn, type Finding, type Gate } from './gate.js'
import type { SettingsFault } from './load-facts.js'

export const settings: Gate = {
  id: 'settings',
  title: 'Settings',
  phase: 'load',
  judge({ load, policy }) {
    if (policy.mode === 'replay') return skip('a recording does not show settings')
    if (!load?.settings) return skip(load ? 'this CLI does not report settings' : NOT_REACHED)
    const { filesLoaded, faults } = load.settings
    const clean = filesLoaded > 0 ? `${count(filesLoaded, 'source')} loaded` : 'none given'
    return {
      findings: faults.map(fromFault),
      note: faults.length > 0 ? count(faults.length, 'problem') : clean,
    }
  },
}

function fromFault({ kind, cause, at }: SettingsFault): Finding {
  if (kind === 'ignored-file') {
    const title = at ? 'A settings file is ignored' : 'Input `settings` is ignored'
    return fail({
      title,
      cause,
      at,
      fix: 'Correct it. One error makes Claude Code drop all of it, deny rules and hooks included.',
    })
  }
  // A lost allow rule only makes the run more careful.
  const level = kind === 'dropped-allow-rule' ? warn : fail
  return level({ title: 'A settings entry is ignored', cause, at, fix: 'Correct or remove the entry.' })
}
