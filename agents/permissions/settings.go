package permissions

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/fault"
	"example.com/scopelab/data/wording"
)

// Settings is what a settings file says about tool calls.
type Settings struct {
	Allow, Ask, Deny []string
	Hooks            agents.Hooks
	// File is the whole file, as far as it could be read.
	File agents.Field
}

// ParseSettings reads a settings file. A fault that makes Claude Code ignore the whole file
// gives an [*agents.JSONError], and the Settings then hold what the file was meant to say.
func ParseSettings(path, text string) (Settings, error) {
	file, err := agents.ParseJSON(path, text)
	rules := file.Get("permissions")
	settings := Settings{
		Allow: rules.Get("allow").Texts(), Ask: rules.Get("ask").Texts(), Deny: rules.Get("deny").Texts(),
		Hooks: agents.ReadHooks(file.Fields()), File: file,
	}
	if wrong := cmp.Or(settings.Hooks.Fatal, checkValues(file, "")); err == nil && wrong != nil {
		err = agents.NewJSONError(path, wrong)
	}
	return settings, err
}

// checkValues finds the first value that Claude Code refuses. The prefix is the object's path, such as "sandbox.".
func checkValues(object agents.Field, prefix string) *fault.Fault {
	for _, field := range object.Fields() {
		name := prefix + field.Key
		shape, checked := settingShapes()[name]
		if !checked {
			continue
		}
		if !shape.accepts(field) {
			return field.Fault("`"+name+"` is not "+shape.name, "make it "+shape.name)
		}
		if wrong := checkValues(field, name+"."); wrong != nil {
			return wrong
		}
	}
	return nil
}

// A shape is what a setting's value must be.
type shape struct {
	name    string
	accepts func(agents.Field) bool
}

func ofKind(kinds ...agents.Kind) shape {
	return shape{string(kinds[0]), func(f agents.Field) bool { return slices.Contains(kinds, f.Kind()) }}
}

func oneOf(values ...string) shape {
	return shape{wording.List(values, "or"), func(f agents.Field) bool { return slices.Contains(values, f.Scalar()) }}
}

func isTextList(f agents.Field) bool { return f.Kind() == agents.List && f.HoldsOnlyText() }

func isCount(f agents.Field) bool {
	count, _ := strconv.ParseFloat(f.Scalar(), 64)
	return f.Kind() == agents.Number && count > 0 && count == math.Trunc(count)
}

func isCommand(f agents.Field) bool {
	return f.Get("type").Scalar() == "command" && f.Get("command").Kind() == agents.Text
}

func isPluginChoice(f agents.Field) bool {
	isOther := func(plugin agents.Field) bool { return plugin.Kind() != agents.Flag && plugin.Kind() != agents.List }
	return f.Kind() == agents.Object && !slices.ContainsFunc(f.Fields(), isOther)
}

// settingShapes has the settings whose wrong value voids a file. Claude Code passes over a wrong value of any other.
var settingShapes = sync.OnceValue(func() map[string]shape {
	shapes := map[string]shape{}
	add := func(s shape, keys string) {
		for key := range strings.FieldsSeq(keys) {
			shapes[key] = s
		}
	}
	modes, _ := agents.LookupField("permissionMode")
	add(oneOf(modes.Values...), "permissions.defaultMode")
	add(oneOf("disable"), `permissions.disableBypassPermissionsMode permissions.disableAutoMode disableAutoMode
		disableDeepLinkRegistration`)
	add(oneOf("bash", "powershell"), "defaultShell")
	add(oneOf("latest", "stable", "rc"), "autoUpdatesChannel")
	add(oneOf("default", "fullscreen"), "tui")
	add(oneOf("chat", "transcript"), "defaultView")
	add(oneOf("notify", "quiet", "off"), "feedbackDrafts")
	add(oneOf("transient", "ask"), "daemonColdStart")
	add(oneOf("first-wins", "merge"), "managedSourcesBehavior parentSettingsBehavior")
	add(oneOf("unrestricted", "small", "medium", "large"), "workflowSizeGuideline")
	add(shape{"a whole number above 0", isCount}, "cleanupPeriodDays skillListingMaxDescChars")
	add(shape{`an object such as {"type": "command", "command": "..."}`, isCommand}, "statusLine fileSuggestion")
	add(shape{`an object such as {"name@marketplace": true}`, isPluginChoice}, "enabledPlugins")
	add(shape{"a list of texts", isTextList}, `permissions.additionalDirectories allowedHttpHookUrls availableModels
		claudeMdExcludes companyAnnouncements disabledMcpjsonServers enabledMcpjsonServers fallbackModel
		httpHookAllowedEnvVars pluginSuggestionMarketplaces`)
	add(ofKind(agents.List), `permissions.allow permissions.ask permissions.deny allowedChannelPlugins
		blockedMarketplaces sshConfigs strictKnownMarketplaces`)
	add(ofKind(agents.Object, agents.Flag), "attribution")
	add(ofKind(agents.Object), `permissions autoMode env modelOverrides pluginConfigs remote sandbox skillOverrides
		spinnerVerbs voice worktree`)
	add(ofKind(agents.Number), "desktopSessionCleanupPeriodDays feedbackSurveyRate skillListingBudgetFraction")
	add(ofKind(agents.Text, agents.List), "forceLoginOrgUUID")
	add(ofKind(agents.Text), `$schema advisorModel agent apiKeyHelper attributionProject autoMemoryDirectory
		awsAuthRefresh awsCredentialExport claudeMd customHeadersHelper downloadsMirrorUrl gcpAuthRefresh language
		minimumVersion model otelHeadersHelper outputStyle plansDirectory pluginTrustMessage prUrlTemplate
		processWrapper proxyAuthHelper requiredMaximumVersion requiredMinimumVersion timeFormat timeZone`)
	add(ofKind(agents.Flag), `permissions.blockReadsOutsideWorkingDirectories sandbox.enabled agentPushNotifEnabled
		allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp allowManagedHooksOnly allowManagedMcpServersOnly
		allowManagedPermissionRulesOnly allowNestedModelAccessUnderForceLogin alwaysThinkingEnabled autoCompactEnabled
		autoContinueAtUsageLimit autoDreamEnabled autoMemoryEnabled autoScrollEnabled autoUploadSessions
		bashEditDiffEnabled channelsEnabled disableAgentView disableAllHooks disableArtifact disableBundledSkills
		disableClaudeAiConnectors disableCommandPluginSources disableRemoteControl disableReplyCheck
		disableSideloadFlags disableSkillShellExecution disableWindowsBashCommandSplit disableWorkflows
		emojiCompletionEnabled enableAllProjectMcpServers enableArtifact enableWorkflows enforceAvailableModels
		fastMode fastModePerSessionOptIn fileCheckpointingEnabled forceRemoteSettingsRefresh idleCompaction
		includeCoAuthoredBy includeGitInstructions inputNeededNotifEnabled isolatePeerMachines
		precomputeCompactionEnabled prefersReducedMotion promptSuggestionEnabled remoteControlAtStartup
		respectGitignore respondToBashCommands showClearContextOnPlanAccept showMessageTimestamps
		showThinkingSummaries showTurnDuration skipAutoPermissionPrompt skipDangerousModePermissionPrompt
		skipWebFetchPreflight spinnerTipsEnabled switchModelsOnFlag syncClaudeAiPlugins syncClaudeAiSkills
		syntaxHighlightingDisabled terminalProgressBarEnabled terminalTitleFromRename todoFeatureEnabled
		useAutoModeDuringPlan verbose voiceEnabled wheelScrollAccelerationEnabled workflowKeywordTriggerEnabled
		wslInheritsWindowsSettings`)
	return shapes
})
