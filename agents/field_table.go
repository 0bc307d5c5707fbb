package agents

import (
	"slices"
	"sync"
)

// A FieldInfo describes one key of an agent's frontmatter.
type FieldInfo struct {
	Name    string `json:"name"`
	ReadBy  string `json:"read_by"`
	Meaning string `json:"meaning"`
	// Values lists what the field accepts, where that is a fixed set.
	Values []string `json:"values,omitempty"`
}

const (
	mainAgent  = "the main agent"
	claudeCode = "Claude Code"
	subagent   = "the subagent"
)

// FrontmatterFields lists the keys that Claude Code reads, commonest first.
func FrontmatterFields() []FieldInfo { return slices.Clone(fieldTable()) }

var fieldTable = sync.OnceValue(func() []FieldInfo {
	flag := []string{"true", "false"}
	return []FieldInfo{
		{"name", mainAgent, "Required. What the agent is called by; the file's name does not matter.", nil},
		{"description", mainAgent, "Required. When to hand work to this agent; the main agent chooses by it.", nil},
		{"tools", claudeCode, "The tools that it holds. Left out, it inherits them all; left blank, it has none.", nil},
		{"disallowedTools", claudeCode, "Tools to take away, whether listed, inherited or added by memory.", nil},
		{"model", claudeCode,
			"sonnet, opus, haiku or a model's full name. The default, inherit, is the main agent's.", nil},
		{"maxTurns", claudeCode,
			"How many times it may call the model before it must stop with a partial report.", nil},
		{"permissionMode", claudeCode, "How its requests for permission are answered.",
			[]string{"default", "manual", "acceptEdits", "auto", "dontAsk", "bypassPermissions", "plan"}},
		{"memory", claudeCode, "Gives it notes that outlast a session, and adds Read, Write and Edit to its tools.",
			[]string{"user", "project", "local"}},
		{"skills", subagent, "Skills whose full text is put in its context at the start.", nil},
		{"mcpServers", claudeCode, "MCP servers for this agent, by name or declared in place.", nil},
		{"hooks", claudeCode, "Commands to run around its tool calls, and when it stops.", nil},
		{"background", claudeCode, "If true, it always runs while the conversation carries on.", flag},
		{"isolation", claudeCode, "With worktree, it works in its own copy of the git repository.",
			[]string{"worktree", "remote"}},
		{"effort", claudeCode, "How hard the model thinks, from low to max.", nil},
		{"omitClaudeMd", claudeCode, "If true, CLAUDE.md is kept out of its context.", flag},
		{"color", claudeCode, "Its colour on the screen.", nil},
		{"initialPrompt", claudeCode, "The first message, when it is run as the main agent with --agent.", nil},
	}
})

// LookupField returns the description of a key, which must be spelt exactly.
func LookupField(key string) (FieldInfo, bool) {
	for _, field := range fieldTable() {
		if field.Name == key {
			return field, true
		}
	}
	return FieldInfo{}, false
}
