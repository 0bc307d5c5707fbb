package lint

import (
	"fmt"
	"slices"
)

// A Rule is the name of one kind of finding. docs/claude-code.md explains each.
type Rule string

// The rules about whether, and how, a file is read.
const (
	Skipped        Rule = "skipped"
	InvalidYAML    Rule = "invalid-yaml"
	CutShort       Rule = "cut-short"
	MisspeltField  Rule = "misspelt-field"
	RepeatedField  Rule = "repeated-field"
	InvalidValue   Rule = "invalid-value"
	InvalidJSON    Rule = "invalid-json"
	IneffectiveKey Rule = "ineffective-key"
)

// The rules about tools.
const (
	InheritsTools   Rule = "inherits-tools"
	BlankTools      Rule = "blank-tools"
	NoUsableTools   Rule = "no-usable-tools"
	UnknownTool     Rule = "unknown-tool"
	UnknownServer   Rule = "unknown-server"
	UnavailableTool Rule = "unavailable-tool"
	IgnoredPattern  Rule = "ignored-pattern"
	MemoryAddsTools Rule = "memory-adds-tools"
	AgentAddsTools  Rule = "agent-adds-tools"
	OpenRoute       Rule = "open-route"
	BypassMode      Rule = "bypass-mode"
	ServerAddsTools Rule = "server-adds-tools"
	InvalidServer   Rule = "invalid-server"
	StandInServer   Rule = "stand-in-server"
	UnknownSkill    Rule = "unknown-skill"
	StartsPrograms  Rule = "starts-programs"
)

// The rules about descriptions, names and instructions.
const (
	VagueDescription       Rule = "vague-description"
	OverlappingDescription Rule = "overlapping-description"
	DescriptionBudget      Rule = "description-budget"
	DuplicateName          Rule = "duplicate-name"
	ProseOnlyLimit         Rule = "prose-only-limit"
	MissingTool            Rule = "missing-tool"
	EmptyBody              Rule = "empty-body"
	NoReportRule           Rule = "no-report-rule"
	NoStopRule             Rule = "no-stop-rule"
)

// The rules about permission rules and hooks.
const (
	IneffectiveHook Rule = "ineffective-hook"
	IneffectiveRule Rule = "ineffective-rule"
	SingleSlash     Rule = "single-slash"
)

func allRules() []Rule {
	return []Rule{
		Skipped, InvalidYAML, CutShort, MisspeltField, RepeatedField, InvalidValue, InvalidJSON, IneffectiveKey,
		InheritsTools, BlankTools, NoUsableTools, UnknownTool, UnknownServer, UnavailableTool, IgnoredPattern,
		MemoryAddsTools, AgentAddsTools, OpenRoute, BypassMode, StartsPrograms,
		ServerAddsTools, InvalidServer, StandInServer, UnknownSkill, IneffectiveHook,
		VagueDescription, OverlappingDescription, DescriptionBudget, DuplicateName,
		ProseOnlyLimit, MissingTool, EmptyBody, NoReportRule, NoStopRule,
		IneffectiveRule, SingleSlash,
	}
}

// ParseRules turns names that a person typed into rules.
func ParseRules(names []string) ([]Rule, error) {
	var rules []Rule
	for _, name := range names {
		if !slices.Contains(allRules(), Rule(name)) {
			return nil, fmt.Errorf("there is no rule %q; use a name that lint prints in square brackets, such as %s",
				name, NoStopRule)
		}
		rules = append(rules, Rule(name))
	}
	return rules, nil
}
