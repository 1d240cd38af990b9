import { outOfCredit } from './api/billing.js'
import { rejectedCredentials } from './api/credentials.js'
import { apiError } from './api/error.js'
import { modelFallback } from './api/fallback.js'
import { rateLimited } from './api/rate-limit.js'
import { apiRetries } from './api/retries.js'
import { tooManyRetries } from './api/too-many-retries.js'
import { capReached } from './budget/cap-reached.js'
import { budgetExceeded } from './budget/exceeded.js'
import { budgetExhausted } from './budget/exhausted.js'
import { partialCost } from './budget/partial-cost.js'
import { periodExceeded } from './budget/period-exceeded.js'
import { periodIncomplete } from './budget/period-incomplete.js'
import { refusedRoute } from './budget/refused-route.js'
import { shortenedAnswer } from './budget/shortened-answer.js'
import { budgetStopped } from './budget/stopped.js'
import { unboundedRequest } from './budget/unbounded-request.js'
import { unknownCost } from './budget/unknown-cost.js'
import { unknownPrice } from './budget/unknown-price.js'
import { unmeteredSpend } from './budget/unmetered-spend.js'
import { unpricedModel } from './budget/unpriced-model.js'
import { unsettledRequest } from './budget/unsettled-request.js'
import { badExit } from './completion/bad-exit.js'
import { runCancelled } from './completion/cancelled.js'
import { streamCutOff } from './completion/cut-off.js'
import { pastDeadline } from './completion/deadline.js'
import { endedWithError } from './completion/error.js'
import { hookStopped } from './completion/hook-stopped.js'
import { idleStream } from './completion/idle.js'
import { runInterrupted } from './completion/interrupted.js'
import { noModelTurn } from './completion/no-model-turn.js'
import { noPrompt } from './completion/no-prompt.js'
import { noResult } from './completion/no-result.js'
import { stoppedAtLimit } from './completion/stopped-at-limit.js'
import { strayText } from './completion/stray-text.js'
import { subagentFailed } from './completion/subagent-failed.js'
import { subagentUnfinished } from './completion/subagent-unfinished.js'
import { turnLimit } from './completion/turn-limit.js'
import { agentIncomplete } from './context/agent-incomplete.js'
import { agentRepeated } from './context/agent-repeated.js'
import { agentToolUnknown } from './context/agent-tool-unknown.js'
import { agentUnlimited } from './context/agent-unlimited.js'
import { agentWithoutFrontmatter } from './context/agent-without-frontmatter.js'
import { danglingLink } from './context/dangling-link.js'
import { unreadFrontmatter } from './context/frontmatter-unread.js'
import { unparsedFrontmatter } from './context/frontmatter.js'
import { importDoubtful } from './context/import-doubtful.js'
import { importMissing } from './context/import-missing.js'
import { keyIgnored } from './context/key-ignored.js'
import { misplacedFile } from './context/misplaced-file.js'
import { skillDescriptionsCut } from './context/skill-descriptions-cut.js'
import { skillMisplaced } from './context/skill-misplaced.js'
import { contextTooLarge } from './context/too-large.js'
import { unknownCommand } from './context/unknown-command.js'
import { wrongExtension } from './context/wrong-extension.js'
import { conditionNeverHolds } from './hooks/condition-never-holds.js'
import { matcherDoubtful } from './hooks/matcher-doubtful.js'
import { matcherNeverFires } from './hooks/matcher-never-fires.js'
import { hookWithoutVerdict } from './hooks/no-verdict.js'
import { scriptCannotRun } from './hooks/script-cannot-run.js'
import { scriptDoubtful } from './hooks/script-doubtful.js'
import { shippedStartHookFailed } from './hooks/shipped-start-failed.js'
import { startHookFailed } from './hooks/start-failed.js'
import { stopHookOverridden } from './hooks/stop-never-satisfied.js'
import { closedInCall } from './mcp/closed-in-call.js'
import { serverFileIgnored } from './mcp/file-ignored.js'
import { misplacedServer } from './mcp/misplaced-server.js'
import { serverWithoutTools } from './mcp/no-tools.js'
import { optionalServerDown } from './mcp/optional-server-down.js'
import { requiredServer } from './mcp/required-server.js'
import { requiredTool } from './mcp/required-tool.js'
import { serverAbsent } from './mcp/server-absent.js'
import { serverDown } from './mcp/server-down.js'
import { serverPending } from './mcp/server-pending.js'
import { shippedServerDown } from './mcp/shipped-server-down.js'
import { unsetVariable } from './mcp/unset-variable.js'
import { unusedServerFile } from './mcp/unused-file.js'
import { outputCutShort } from './output/cut-short.js'
import { outputInvalid } from './output/invalid.js'
import { outputMissing } from './output/missing.js'
import { neverValid } from './output/never-valid.js'
import { notAPass } from './output/not-a-pass.js'
import { outputRedacted } from './output/redacted.js'
import { outputUnchecked } from './output/unchecked.js'
import { callDenied } from './permissions/denied.js'
import { noDecision } from './permissions/no-decision.js'
import { notAllowed } from './permissions/not-allowed.js'
import { notDenied } from './permissions/not-denied.js'
import { notProvable } from './permissions/not-provable.js'
import { notRehearsed } from './permissions/not-rehearsed.js'
import { unmetDependency } from './plugins/dependency.js'
import { enabledNotInstalled } from './plugins/enabled-not-installed.js'
import { entryComponentMissing } from './plugins/entry-component-missing.js'
import { entryEmpty } from './plugins/entry-empty.js'
import { entryRepeated } from './plugins/entry-repeated.js'
import { entrySource } from './plugins/entry-source.js'
import { folderEmpty } from './plugins/folder-empty.js'
import { folderMissing } from './plugins/folder-missing.js'
import { pluginHookDropped } from './plugins/hook-dropped.js'
import { installFailed } from './plugins/install-failed.js'
import { invalidPluginFile } from './plugins/invalid-file.js'
import { pluginLoadError } from './plugins/load-error.js'
import { marketplaceInvalid } from './plugins/marketplace-invalid.js'
import { marketplaceNotAdded } from './plugins/marketplace-not-added.js'
import { misplacedFolder } from './plugins/misplaced-folder.js'
import { brokenMonitor } from './plugins/monitor.js'
import { pluginNotLoaded } from './plugins/not-loaded.js'
import { offByDefault } from './plugins/off-by-default.js'
import { passedOver } from './plugins/passed-over.js'
import { remoteDependency } from './plugins/remote-dependency.js'
import { requiredPlugin } from './plugins/required.js'
import { unlistedPlugin } from './plugins/unlisted.js'
import { validatorWarning } from './plugins/validator-warning.js'
import type { Rule } from './rule.js'
import { allowKeyMisspelt } from './settings/allow-key-misspelt.js'
import { allowRuleDropped } from './settings/allow-rule-dropped.js'
import { allowRulesUntrusted } from './settings/allow-rules-untrusted.js'
import { entryDropped } from './settings/entry-dropped.js'
import { settingsIgnored } from './settings/file-ignored.js'
import { guardKeyMisspelt } from './settings/guard-key-misspelt.js'
import { ruleHasNoEffect } from './settings/rule-has-no-effect.js'
import { ruleWithUnknownTool } from './settings/rule-unknown-tool.js'
import { cliDidNotStart } from './setup/cli-start.js'
import { missingCredentials } from './setup/credentials.js'
import { cliNotInstalled } from './setup/install.js'
import { internalError } from './setup/internal-error.js'
import { invalidInput } from './setup/invalid-input.js'
import { pastSizeLimit } from './setup/limit.js'
import { noStream } from './setup/no-stream.js'
import { nothingChecked } from './setup/nothing-checked.js'
import { partlyChecked } from './setup/partly-checked.js'
import { unreadableReceipts } from './setup/receipts.js'
import { unreadableStream } from './setup/unreadable-stream.js'

/** Within a gate, the order of the findings. A pair of twins gives its second rule to `plugins`. */
export const RULES: readonly Rule[] = [
  // setup
  invalidInput,
  cliDidNotStart,
  missingCredentials,
  cliNotInstalled,
  internalError,
  pastSizeLimit,
  noStream,
  nothingChecked,
  unreadableReceipts,
  unreadableStream,
  partlyChecked,
  // plugins
  unmetDependency,
  enabledNotInstalled,
  folderEmpty,
  folderMissing,
  installFailed,
  invalidPluginFile,
  pluginLoadError,
  marketplaceNotAdded,
  misplacedFolder,
  brokenMonitor,
  pluginNotLoaded,
  offByDefault,
  passedOver,
  requiredPlugin,
  marketplaceInvalid,
  entryComponentMissing,
  entryRepeated,
  entrySource,
  pluginHookDropped,
  entryEmpty,
  remoteDependency,
  unlistedPlugin,
  validatorWarning,
  // mcp
  serverFileIgnored,
  serverAbsent,
  serverDown,
  requiredServer,
  requiredTool,
  misplacedServer,
  closedInCall,
  serverWithoutTools,
  optionalServerDown,
  serverPending,
  shippedServerDown,
  unsetVariable,
  unusedServerFile,
  // hooks
  startHookFailed,
  ...conditionNeverHolds,
  ...matcherNeverFires,
  ...scriptCannotRun,
  ...matcherDoubtful,
  hookWithoutVerdict,
  ...scriptDoubtful,
  shippedStartHookFailed,
  stopHookOverridden,
  // settings
  settingsIgnored,
  entryDropped,
  guardKeyMisspelt,
  ruleHasNoEffect,
  allowKeyMisspelt,
  allowRuleDropped,
  allowRulesUntrusted,
  ruleWithUnknownTool,
  // context
  contextTooLarge,
  unknownCommand,
  agentIncomplete,
  ...agentRepeated,
  ...agentUnlimited,
  ...danglingLink,
  ...unreadFrontmatter,
  ...unparsedFrontmatter,
  importMissing,
  ...misplacedFile,
  ...skillMisplaced,
  ...wrongExtension,
  ...agentToolUnknown,
  agentWithoutFrontmatter,
  importDoubtful,
  ...keyIgnored,
  skillDescriptionsCut,
  // api
  outOfCredit,
  rejectedCredentials,
  apiError,
  rateLimited,
  tooManyRetries,
  modelFallback,
  apiRetries,
  // completion
  runCancelled,
  pastDeadline,
  badExit,
  streamCutOff,
  endedWithError,
  idleStream,
  runInterrupted,
  noModelTurn,
  noPrompt,
  noResult,
  stoppedAtLimit,
  turnLimit,
  hookStopped,
  strayText,
  subagentFailed,
  subagentUnfinished,
  // budget
  budgetExceeded,
  capReached,
  budgetExhausted,
  partialCost,
  periodExceeded,
  budgetStopped,
  unboundedRequest,
  unknownCost,
  unmeteredSpend,
  unpricedModel,
  periodIncomplete,
  refusedRoute,
  shortenedAnswer,
  unknownPrice,
  unsettledRequest,
  // output
  outputCutShort,
  outputInvalid,
  outputMissing,
  neverValid,
  notAPass,
  outputUnchecked,
  outputRedacted,
  // permissions
  noDecision,
  notAllowed,
  notDenied,
  notProvable,
  notRehearsed,
  callDenied,
]

export const RULE_IDS: readonly string[] = RULES.map(({ id }) => id)
