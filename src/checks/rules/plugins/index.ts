import { cliWarningRule, PROMPT_FILE_RULES } from '../cli-warning.js'
import type { Rule } from '../rule.js'
import { unmetDependency } from './dependency.js'
import { enabledNotInstalled } from './enabled-not-installed.js'
import { entryComponentMissing } from './entry-component-missing.js'
import { entryEmpty } from './entry-empty.js'
import { entryRepeated } from './entry-repeated.js'
import { entrySource } from './entry-source.js'
import { folderEmpty } from './folder-empty.js'
import { folderMissing } from './folder-missing.js'
import { pluginHookDropped } from './hook-dropped.js'
import { installFailed } from './install-failed.js'
import { invalidPluginFile } from './invalid-file.js'
import { pluginLoadError } from './load-error.js'
import { marketplaceInvalid } from './marketplace-invalid.js'
import { marketplaceNotAdded } from './marketplace-not-added.js'
import { misplacedFolder } from './misplaced-folder.js'
import { brokenMonitor } from './monitor.js'
import { pluginNotLoaded } from './not-loaded.js'
import { offByDefault } from './off-by-default.js'
import { passedOver } from './passed-over.js'
import { remoteDependency } from './remote-dependency.js'
import { requiredPlugin } from './required.js'
import { skillPathEmpty } from './skill-path-empty.js'
import { sourceKeyIgnored } from './source-key-ignored.js'
import { unlistedPlugin } from './unlisted.js'
import { validatorWarning } from './validator-warning.js'

import { versionUnchanged } from './version-unchanged.js'

export const PLUGINS_RULES: Rule[] = [
  cliWarningRule('plugins', [
    ...PROMPT_FILE_RULES,
    'invalid-file',
    'load-error',
    'hook-dropped',
    'monitor',
    'validator-warning',
  ]),
  unmetDependency,
  enabledNotInstalled,
  entryComponentMissing,
  entryEmpty,
  entryRepeated,
  entrySource,
  folderEmpty,
  folderMissing,
  pluginHookDropped,
  installFailed,
  invalidPluginFile,
  pluginLoadError,
  marketplaceInvalid,
  marketplaceNotAdded,
  misplacedFolder,
  brokenMonitor,
  pluginNotLoaded,
  offByDefault,
  passedOver,
  remoteDependency,
  requiredPlugin,
  skillPathEmpty,
  sourceKeyIgnored,
  unlistedPlugin,
  validatorWarning,
  versionUnchanged,
].flat()
