import { cliWarningRule } from '../cli-warning.js'
import type { Rule } from '../rule.js'
import { allowKeyMisspelt } from './allow-key-misspelt.js'
import { allowRuleDropped } from './allow-rule-dropped.js'
import { allowRulesUntrusted } from './allow-rules-untrusted.js'
import { entryDropped } from './entry-dropped.js'
import { settingsIgnored } from './file-ignored.js'
import { guardKeyMisspelt } from './guard-key-misspelt.js'
import { notForProjects } from './not-for-projects.js'
import { rootNotLoaded } from './root-not-loaded.js'
import { ruleHasNoEffect } from './rule-has-no-effect.js'
import { ruleMissesServer } from './rule-misses-server.js'
import { ruleWithUnknownTool } from './rule-unknown-tool.js'

import { sandboxOff } from './sandbox-off.js'

export const SETTINGS_RULES: Rule[] = [
  allowKeyMisspelt,
  allowRuleDropped,
  allowRulesUntrusted,
  cliWarningRule('settings', ['file-ignored']),
  entryDropped,
  settingsIgnored,
  guardKeyMisspelt,
  notForProjects,
  rootNotLoaded,
  ruleHasNoEffect,
  ruleMissesServer,
  ruleWithUnknownTool,
  sandboxOff,
].flat()
