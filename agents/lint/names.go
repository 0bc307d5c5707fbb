package lint

import (
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/fault"
	"example.com/scopelab/data/wording"
)

const removeUnknown = "take it out; a program is run through Bash, and a server's tool is written mcp__server__tool"

func nameFault(rule Rule, problem, remedy string) *Finding {
	return &Finding{Rule: rule, Fault: fault.Fault{Problem: problem, Remedy: remedy}}
}

// offeredBuiltins returns the built-in tools that a subagent can be given.
func offeredBuiltins() []string {
	return slices.Concat(agents.BuiltinTools(agents.Inherited), agents.BuiltinTools(agents.ListedOnly))
}

// checkName looks up the tool part of a list entry or a permission rule. It
// returns nil for any built-in tool, past or present, and for a server's tool
// that exists or cannot be checked.
func checkName(name string, servers []agents.Server) *Finding {
	if agents.IsBuiltin(name) {
		return nil
	}
	serverName, tool, isMCP := agents.SplitMCPName(name)
	if !isMCP {
		wrong := nameFault(UnknownTool, "there is no tool "+quote(name), suggestTool(name, servers))
		if meant, found := nearest(name, offeredBuiltins()); found && agents.Fold(meant) == agents.Fold(name) {
			wrong.Fix = &Edit{name, meant}
		}
		return wrong
	}
	var configured []string
	for _, server := range servers {
		configured = append(configured, server.ToolPrefix())
		if server.ToolPrefix() != serverName {
			continue
		}
		known := server.KnownTools()
		if known == nil || tool == "" || tool == "*" || slices.Contains(known, name) {
			return nil
		}
		if meant, found := nearest(name, known); found {
			known = []string{meant}
		}
		return nameFault(UnknownTool, serverName+" has no tool "+quote(tool), "write "+wording.List(known, "or"))
	}
	problem := "Claude Code starts no MCP server " + quote(serverName)
	if meant, found := nearest(serverName, configured); found {
		return nameFault(UnknownServer, problem, "write "+strings.Replace(name, "__"+serverName, "__"+meant, 1))
	}
	if len(configured) > 0 {
		problem += " (it starts " + wording.List(configured, "and") + ")"
	}
	return nameFault(UnknownServer, problem,
		"add it to "+agents.ServersPath+", unless each user installs it for themselves")
}

func suggestTool(name string, servers []agents.Server) string {
	name = strings.Trim(name, `-;.[]"'`)
	for _, server := range servers {
		if meant, found := nearest(agents.MCPName(server.Name, name), server.KnownTools()); found {
			return "write its full name, " + meant
		}
		if agents.Fold(name) == agents.Fold(server.Name) {
			return "write mcp__" + server.Name + " for all of that server's tools"
		}
	}
	if meant, found := nearest(name, offeredBuiltins()); found {
		return "write " + meant + ", exactly so"
	}
	// Words from other clients, and from everyday speech.
	switch agents.Fold(name) {
	case "none":
		return "write `tools: []` for no tools"
	case "all", "inherit":
		return "write `tools: \"*\"` for every tool"
	case "codebase", "search", "find", "searchfiles":
		return "Claude Code searches with Grep and Glob"
	case "readfile", "view":
		return "write Read"
	case "editfiles", "writefile", "createfile":
		return "write Edit or Write"
	case "fetch", "web":
		return "write WebFetch or WebSearch"
	}
	return removeUnknown
}
