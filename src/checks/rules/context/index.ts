import { cliWarningRule, PROMPT_FILE_RULES } from '../cli-warning.js'
import type { Rule } from '../rule.js'
import { agentIncomplete } from './agent-incomplete.js'
import { agentRepeated } from './agent-repeated.js'
import { agentSkillUnknown } from './agent-skill-unknown.js'
import { agentToolUnknown } from './agent-tool-unknown.js'
import { agentUnlimited } from './agent-unlimited.js'
import { agentWithoutFrontmatter } from './agent-without-frontmatter.js'
import { agentsMdHidden } from './agents-md-hidden.js'
import { danglingLink } from './dangling-link.js'
import { wrongEncoding } from './encoding.js'
import { fieldDropped } from './field-dropped.js'
import { unreadFrontmatter } from './frontmatter-unread.js'
import { unparsedFrontmatter } from './frontmatter.js'
import { importDoubtful } from './import-doubtful.js'
import { importMissing } from './import-missing.js'
import { keyIgnored } from './key-ignored.js'
import { memoryTooLarge } from './memory-too-large.js'
import { misplacedFile } from './misplaced-file.js'
import { settingNamesNothing } from './setting-names-nothing.js'
import { skillAgentUnknown } from './skill-agent-unknown.js'
import { skillDescriptionsCut } from './skill-descriptions-cut.js'
import { skillMisplaced } from './skill-misplaced.js'
import { contextTooLarge } from './too-large.js'
import { unknownCommand } from './unknown-command.js'
import { workflowScript } from './workflow-script.js'
import { wrongExtension } from './wrong-extension.js'

export const CONTEXT_RULES: Rule[] = [
  agentIncomplete,
  agentRepeated,
  agentSkillUnknown,
  agentToolUnknown,
  agentUnlimited,
  agentWithoutFrontmatter,
  agentsMdHidden,
  cliWarningRule('context', [...PROMPT_FILE_RULES, 'agent-incomplete']),
  danglingLink,
  wrongEncoding,
  fieldDropped,
  unreadFrontmatter,
  unparsedFrontmatter,
  importDoubtful,
  importMissing,
  keyIgnored,
  memoryTooLarge,
  misplacedFile,
  settingNamesNothing,
  skillAgentUnknown,
  skillDescriptionsCut,
  skillMisplaced,
  contextTooLarge,
  unknownCommand,
  workflowScript,
  wrongExtension,
].flat()
