// Every key of the settings, by what it does to what Claude Code may do. A test holds this against the CLI's own types.
import type { SettingsSource } from './settings-files.js'

/**
 * - `grants`, `limits`: `true`, or each entry of a list, does that, and `false` does the opposite.
 * - `allow list`: having the list limits, and each entry grants.
 * - `command`: its value is a command that Claude Code starts, or holds one.
 * - `neutral`: it grants nothing, whatever its value.
 * - `unclear`: it may do either, so any change needs a reviewer.
 * - `own`: it has a reader of its own.
 */
export type SettingClass = 'grants' | 'limits' | 'allow list' | 'command' | 'neutral' | 'unclear' | 'own'

const KEYS: Record<SettingClass, string> = {
  own: `hooks env agent enabledPlugins extraKnownMarketplaces additionalMarketplaces disableAllHooks
    permissions.{allow,deny,ask,defaultMode,additionalDirectories}`,
  command: `apiKeyHelper customHeadersHelper proxyAuthHelper otelHeadersHelper policyHelper awsCredentialExport awsAuthRefresh
    gcpAuthRefresh processWrapper fileSuggestion statusLine subagentStatusLine sandbox.{ripgrep,bwrapPath,socatPath}`,
  grants: `enableAllProjectMcpServers enabledMcpjsonServers enableArtifact enableWorkflows skipWebFetchPreflight
    skipDangerousModePermissionPrompt skipAutoPermissionPrompt useAutoModeDuringPlan remoteControlAtStartup autoUploadSessions
    syncClaudeAiSkills syncClaudeAiPlugins allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp channelsEnabled
    allowNestedModelAccessUnderForceLogin permissions.{blockReadsExemptPaths,webFetchAllowRulesSkipAsk}
    sandbox.{autoAllowBashIfSandboxed,allowUnsandboxedCommands,enableWeakerNestedSandbox,enableWeakerNetworkIsolation}
    sandbox.{allowNestedUserNamespaces,allowNewRepositories,allowAppleEvents,excludedCommands}
    sandbox.network.{allow,allowedDomains,allowUnixSockets,allowAllUnixSockets,allowLocalBinding,allowLocalPorts,allowMachLookup}
    sandbox.filesystem.{allow,allowWrite,allowRead,disabled} sandbox.credentials.allowPlaintextInject`,
  limits: `disabledMcpjsonServers deniedMcpServers blockedMarketplaces disableClaudeAiConnectors disableSkillShellExecution
    disableAutoMode disableWorkflows disableArtifact disableAgentView disableRemoteControl disableBundledSkills
    disableCommandPluginSources disableSideloadFlags disableDeepLinkRegistration isolatePeerMachines
    allowManagedHooksOnly allowManagedPermissionRulesOnly allowManagedMcpServersOnly strictPluginOnlyCustomization
    permissions.{disableBypassPermissionsMode,disableAutoMode,denyInsteadOfPrompting,workingDirectoriesExclude}
    permissions.{blockReadsOutsideWorkingDirectories,blockWritesOutsideWorkingDirectories} autoMode.classifyAllShell
    sandbox.{enabled,failIfUnavailable,allowManagedExcludedCommandsOnly}
    sandbox.network.{deny,deniedDomains,strictAllowlist,allowManagedDomainsOnly}
    sandbox.filesystem.{deny,denyWrite,denyRead,ask,allowManagedReadPathsOnly}`,
  'allow list': `allowedMcpServers allowedHttpHookUrls httpHookAllowedEnvVars strictKnownMarketplaces allowedMarketplaces
    allowedChannelPlugins allowedProviders`,
  // A list of `autoMode` replaces the built-in one, and a masked credential is handed to the hosts that it names.
  unclear: `autoMode.{allow,environment,soft_deny,hard_deny} permissions.workingDirectoriesAsGiven
    sandbox.{limits,ignoreViolations} sandbox.credentials.{preset,files,envVars,awsPairs,sigv4}
    sandbox.network.{covers,ask,trustGitOverSsh,httpProxyPort,socksProxyPort,tlsTerminate}
    worktree.{symlinkDirectories,sparsePaths,bgIsolation,location} remote.defaultEnvironmentId pluginConfigs pluginRedirects
    prependPlugins appendPlugins managedMcpServers desktopMcpServersListScope skillOverrides defaultShell ultracode
    forceLoginMethod forceLoginGatewayUrl forceLoginOrgUUID gatewayInternalNetworks inferenceIdpOidc parentSettingsBehavior
    managedSourcesBehavior forceRemoteSettingsRefresh wslInheritsWindowsSettings disableReplyCheck disableWindowsBashCommandSplit
    requiredMinimumVersion requiredMaximumVersion downloadsMirrorUrl autoMemoryDirectory plansDirectory crossSessionInbound
    sshConfigs sshHostCommands daemonColdStart spellcheck askUserQuestionTimeout dialogExpiry`,
  neutral: `$schema model fallbackModel advisorModel availableModels availableModelsMatch enforceAvailableModels deniedModels
    modelOverrides modelPicker modelPricing modelSettings switchModelsOnFlag effortLevel lockedEffortLevel maxEffortLevel fastMode
    fastModePerSessionOptIn alwaysThinkingEnabled showThinkingSummaries promptCacheTtl subagentPromptCacheTtl
    attribution attributionProject attributionProjectPolicy includeCoAuthoredBy includeGitInstructions outputStyle language
    claudeMd claudeMdExcludes companyAnnouncements pluginTrustMessage pluginSuggestionMarketplaces respectGitignore
    cleanupPeriodDays desktopSessionCleanupPeriodDays skillListingMaxDescChars skillListingBudgetFraction bashOutputMaxChars
    taskOutputMaxChars bashEditDiffEnabled respondToBashCommands autoCompactWindow autoCompactEnabled idleCompaction
    precomputeCompactionEnabled autoContinueAtUsageLimit autoMemoryEnabled autoDreamEnabled autoUpdatesChannel minimumVersion
    workflowSizeGuideline workflowKeywordTriggerEnabled worktree.baseRef teammateMode todoFeatureEnabled fileCheckpointingEnabled
    prUrlTemplate footerLinksRegexes feedbackSurveyRate feedbackDrafts spinnerTipsEnabled spinnerVerbs spinnerTipsOverride
    syntaxHighlightingDisabled maxProseWidth terminalTitleFromRename promptSuggestionEnabled emojiCompletionEnabled
    showClearContextOnPlanAccept viewMode defaultView tui theme editorMode keybindingFlavor vimInsertModeRemaps verbose voice
    voiceEnabled prefersReducedMotion timeFormat timeZone preferredNotifChannel inputNeededNotifEnabled agentPushNotifEnabled
    autoScrollEnabled wheelScrollAccelerationEnabled showTurnDuration showMessageTimestamps terminalProgressBarEnabled`,
}

/** The CLI takes these from managed settings, and neither from a project nor from `--settings`. */
const MANAGED_ONLY = new Set(
  expanded(`allowManagedHooksOnly allowManagedPermissionRulesOnly allowManagedMcpServersOnly strictPluginOnlyCustomization
    strictKnownMarketplaces allowedMarketplaces blockedMarketplaces disableCommandPluginSources disableSideloadFlags
    allowedProviders allowedChannelPlugins deniedModels availableModelsMatch lockedEffortLevel requiredMinimumVersion
    requiredMaximumVersion managedMcpServers policyHelper claudeMd attributionProjectPolicy modelPricing
    desktopMcpServersListScope allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp disableWindowsBashCommandSplit
    prependPlugins appendPlugins pluginRedirects pluginSuggestionMarketplaces pluginTrustMessage downloadsMirrorUrl
    forceLoginGatewayUrl gatewayInternalNetworks inferenceIdpOidc allowNestedModelAccessUnderForceLogin
    forceRemoteSettingsRefresh wslInheritsWindowsSettings permissions.webFetchAllowRulesSkipAsk
    sandbox.{allowManagedExcludedCommandsOnly,bwrapPath,socatPath} sandbox.network.allowManagedDomainsOnly
    sandbox.filesystem.allowManagedReadPathsOnly`),
)

/** It takes these from the user's own settings or from `--settings`, but not from a project. */
const NOT_FOR_PROJECTS = new Set(
  expanded(`processWrapper customHeadersHelper modelPicker footerLinksRegexes spellcheck askUserQuestionTimeout dialogExpiry
    sshHostCommands permissions.{denyInsteadOfPrompting,blockReadsExemptPaths,workingDirectoriesAsGiven,workingDirectoriesExclude}
    sandbox.{ripgrep,allowAppleEvents,allowNewRepositories} sandbox.network.strictAllowlist sandbox.filesystem.disabled
    sandbox.credentials.{preset,allowPlaintextInject,awsPairs,sigv4}`),
)

/** It ignores these in `settings.json`, and takes them from `settings.local.json`. */
const LOCAL_ONLY = ['autoMemoryDirectory', 'syncClaudeAiSkills', 'syncClaudeAiPlugins']

/** From the tightest to the loosest. */
export const PERMISSION_MODES = ['plan', 'dontAsk', 'default', 'acceptEdits', 'auto', 'bypassPermissions']

/** A project's `defaultMode` cannot be one of these. The CLI then starts in `default`. */
export const MODES_NOT_FOR_PROJECTS = ['auto', 'bypassPermissions']

const CLASSES = new Map(
  Object.entries(KEYS).flatMap(([name, keys]) => expanded(keys).map((key) => [key, name as SettingClass])),
)
const SECTIONS = new Set([...CLASSES.keys()].map((key) => key.replace(/\.?[^.]*$/, '')))

/** `section` holds further keys. Undefined for a key that the pinned CLI does not have. */
export function classOfSetting(steps: string[]): SettingClass | 'section' | undefined {
  if (steps.some((step) => !step || step.includes('.'))) return undefined
  return SECTIONS.has(steps.join('.')) ? 'section' : CLASSES.get(steps.join('.'))
}

/** Without a `source`, whether both of a project's files are ignored for this key. */
export function isIgnoredInProject(key: string, source?: SettingsSource): boolean {
  return (
    MANAGED_ONLY.has(key) || NOT_FOR_PROJECTS.has(key) || (source === 'project' && LOCAL_ONLY.includes(key))
  )
}

export function needsManagedSettings(key: string): boolean {
  return MANAGED_ONLY.has(key)
}

function expanded(keys: string): string[] {
  return keys.split(/\s+/).flatMap((key) => {
    const [section, names] = key.split(/[{}]/)
    return names ? names.split(',').map((name) => section + name) : key
  })
}
