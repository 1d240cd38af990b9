import { defineRule } from '../rule.js'
import { refused } from './errors.js'
import { FULL_DISK, namesFullDisk } from './full-disk.js'

export const cliNotInstalled = defineRule({
  id: 'setup/install',
  level: 'fail',
  doc: 'Claude Code could not be installed. Check `claude_version` and that the npm registry can be reached, or set `path_to_claude_code_executable`.',
  needs: [],
  check: ({ errors }) =>
    refused(errors, 'install').map((finding) =>
      namesFullDisk(finding.cause) ? { ...finding, ...FULL_DISK } : finding,
    ),
})
