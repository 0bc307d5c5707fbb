package permissions

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents"
)

// caveats names what could change an outcome and cannot be told from the files.
func (r Rules) caveats(tool string, decision Decision) []string {
	if decision.Outcome == Deny && decision.Rule != "" {
		return nil // Nothing overrides a deny rule.
	}
	caveats := r.hookCaveats(tool)
	if caveat := r.modeCaveat(); caveat != "" && decision.Outcome != Allow {
		caveats = append(caveats, caveat)
	}
	for _, name := range unmodelledSettings(tool) {
		if field, from := r.setting(strings.Split(name, ".")...); field.Exists() && field.Scalar() != "false" {
			caveats = append(caveats, fmt.Sprintf("%s sets `%s`, which scopelab does not follow", from.shown, name))
		}
	}
	return caveats
}

func (r Rules) hookCaveats(tool string) (caveats []string) {
	if off, _ := r.setting("disableAllHooks"); off.Scalar() == "true" {
		return nil
	}
	add := func(owner string, hooks []agents.Hook) {
		if slices.ContainsFunc(hooks, func(hook agents.Hook) bool { return hook.Guards() && hook.Matches(tool) }) {
			caveats = append(caveats, "a hook in "+owner+" sees the call first, and may allow or stop it")
		}
	}
	add("the agent's file", r.agentHooks)
	for _, from := range r.sources {
		add(from.shown, from.Hooks.Working)
	}
	return caveats
}

func (r Rules) modeCaveat() string {
	asked, from := r.setting("permissions", "defaultMode")
	inPlans, _ := r.setting("useAutoModeDuringPlan")
	switch {
	case r.mode == auto, r.mode == plan && inPlans.Scalar() != "false":
		return "in " + r.mode + " mode a model may answer in your place"
	case NeedsUser(asked.Scalar()) && !from.isUser:
		return fmt.Sprintf("%s asks for the mode %s, which Claude Code %s takes only from your own settings or a flag",
			from.shown, asked.Scalar(), agents.ClaudeCodeVersion)
	default:
		return ""
	}
}

// unmodelledSettings lists the settings that bear on a tool, and that are not followed here.
func unmodelledSettings(tool string) []string {
	names := []string{"agent", "enabledPlugins", "permissions.denyInsteadOfPrompting"}
	folders := []string{
		"permissions.blockReadsOutsideWorkingDirectories", "permissions.blockWritesOutsideWorkingDirectories",
		"permissions.workingDirectoriesExclude",
	}
	switch {
	case !agents.IsBuiltin(tool):
		return append(names, "allowedMcpServers", "deniedMcpServers")
	case tool == "Skill":
		return append(names, "skillOverrides")
	case tool == "Bash":
		return slices.Concat(names, folders, []string{"sandbox.enabled"})
	default:
		return append(names, folders...)
	}
}
