// Package data holds the starter workspace: the slides, their previews, the
// two versions of the agent and the slash command.
package data

import (
	"embed"
	"io/fs"
)

// The files of a workspace that the course speaks of.
const (
	AgentPath    = ".claude/agents/tissue-analyst.md"
	SettingsPath = ".claude/settings.json"
	V1Path       = "docs/subagent_versions/v1_has_a_gap.md"
	V2Path       = "docs/subagent_versions/v2_checks_confidence.md"
)

// LocalSettingsPath holds the settings that are not shared, such as the choice of servers.
const LocalSettingsPath = ".claude/settings.local.json"

// AgentName is the name of the course's subagent.
const AgentName = "tissue-analyst"

// OwnServer is the name of the MCP server that this program is, as `scopelab mcp`.
const OwnServer = "tissue-analyzer"

// OwnTools returns the names by which agents know that server's tools.
func OwnTools() []string {
	return []string{"mcp__" + OwnServer + "__analyze_tissue", "mcp__" + OwnServer + "__classify_tissue"}
}

//go:embed all:workspace
var embedded embed.FS

// Starter returns the files of a new workspace.
func Starter() fs.FS {
	starter, err := fs.Sub(embedded, "workspace")
	if err != nil {
		panic(err) // Sub fails only on a malformed name.
	}
	return starter
}

// SlidePath returns the path of the histology slide for a case such as "necrosis".
func SlidePath(name string) string {
	return "data/case_" + name + "_histology.pgm"
}
