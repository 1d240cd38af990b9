import type { Rule } from '../rule.js'
import { agentIncomplete } from './agent-incomplete.js'
import { agentRepeated } from './agent-repeated.js'
import { agentSkillUnknown } from './agent-skill-unknown.js'
import { agentToolUnknown } from './agent-tool-unknown.js'
import { agentUnlimited } from './agent-unlimited.js'
import { agentWithoutFrontmatter } from './agent-without-frontmatter.js'
import { danglingLink } from './dangling-link.js'
import { wrongEncoding } from './encoding.js'
import { fieldDropped } from './field-dropped.js'
import { unreadFrontmatter } from './frontmatter-unread.js'
import { unparsedFrontmatter } from './frontmatter.js'
import { importDoubtful } from './import-doubtful.js'
import { importMissing } from './import-missing.js'
import { keyIgnored } from './key-ignored.js'
import { misplacedFile } from './misplaced-file.js'
import { settingNamesNothing } from './setting-names-nothing.js'
import { skillAgentUnknown } from './skill-agent-unknown.js'
import { skillDescriptionsCut } from './skill-descriptions-cut.js'
import { skillMisplaced } from './skill-misplaced.js'
import { contextTooLarge } from './too-large.js'
import { unknownCommand } from './unknown-command.js'
import { wrongExtension } from './wrong-extension.js'

export const CONTEXT_RULES: Rule[] = [
  agentIncomplete,
  agentRepeated,
  agentSkillUnknown,
  agentToolUnknown,
  agentUnlimited,
  agentWithoutFrontmatter,
  danglingLink,
  wrongEncoding,
  fieldDropped,
  unreadFrontmatter,
  unparsedFrontmatter,
  importDoubtful,
  importMissing,
  keyIgnored,
  misplacedFile,
  settingNamesNothing,
  skillAgentUnknown,
  skillDescriptionsCut,
  skillMisplaced,
  contextTooLarge,
  unknownCommand,
  wrongExtension,
].flat()
