package lint

import (
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/wording"
)

// checkTools compares the tools that the file asks for with those that the agent gets.
func (s *subject) checkTools() {
	s.checkList()
	s.checkEntries("tools", s.checkGrant)
	s.checkEntries("disallowedTools", s.checkRemoval)
	if !s.Inherits() {
		s.checkWidening()
	}
	if s.PermissionMode == "bypassPermissions" {
		s.add(BypassMode, Warning, s.line("permissionMode"),
			"`bypassPermissions` asks that every call run unasked; this release keeps the session's mode instead",
			"remove it, and allow the calls that the job needs in .claude/settings.json")
	}
	if hooks, found := s.Frontmatter.Field("hooks"); found && len(hooks.Value.Content) > 0 {
		s.add(StartsPrograms, Warning, hooks.Line, "its hooks run unasked, whatever its tools and the rules say",
			"read them, and remove any that the job does not need")
	}
}

func (s *subject) checkList() {
	const narrow = "list only what the job needs, as in `tools: Read, Grep, Glob`"
	line := s.line("tools")
	field, _ := s.Frontmatter.Field("tools")
	switch {
	case s.listLost:
	case s.Inherits() && (s.DeclaresTools || len(s.DisallowedTools) > 0):
		s.add(InheritsTools, Note, line, "the agent inherits every tool that is not disallowed, including those of servers added later", narrow)
	case s.Inherits():
		s.add(InheritsTools, Warning, line, "there is no `tools` field, so the agent inherits every tool, Bash and Write included", narrow)
	case len(s.Tools) == 0 && !field.IsEmptyList():
		s.add(BlankTools, Warning, line, "`tools` names nothing, which gives the agent no tools rather than all of them",
			"list its tools, or write `tools: []` to show that you mean none")
	case !s.Spawns(s.mcp):
		s.add(NoUsableTools, Error, line, "nothing in `tools` is a tool that it can have, so Claude Code lists the agent but refuses to start it",
			"correct the names")
	}
}

// checkEntries runs a check on each entry of a list, and reports each fault once.
func (s *subject) checkEntries(key string, check func(entry string, line int)) {
	field, _ := s.Frontmatter.Field(key)
	seen := map[string]bool{}
	for entry, line := range field.Entries() {
		name, _ := agents.SplitEntry(entry)
		if server, _, _ := agents.SplitMCPName(name); server != "" && !s.hasServer(server) {
			name = server
		}
		if !seen[name] {
			seen[name] = true
			check(entry, line)
		}
	}
}

func (s *subject) hasServer(name string) bool {
	return slices.ContainsFunc(s.servers, func(server agents.Server) bool { return server.Name == name })
}

func (s *subject) checkGrant(entry string, line int) {
	name, pattern := agents.SplitEntry(entry)
	server, tool, _ := agents.SplitMCPName(name)
	if strings.Contains(server, "*") || strings.Contains(tool, "*") && tool != "*" {
		s.add(UnknownTool, Warning, line, quote(entry)+" matches nothing: a wildcard can only stand for all the tools of one server",
			"name each tool, or write mcp__server__*")
		return
	}
	if fault := checkName(name, s.servers); fault != nil && name != "*" {
		s.add(fault.rule, Warning, line, fault.problem+", so the entry is dropped", fault.remedy)
		return
	}
	if pattern != "" && pattern != "*" && !slices.Contains(s.Tools, name) {
		s.add(IgnoredPattern, Warning, line, "the pattern in "+quote(entry)+" restricts nothing here: the agent gets all of "+name,
			"put limits in the permission rules of .claude/settings.json")
	}
	reach, _ := agents.ReachOf(name)
	if why := whyUnavailable(reach); why != "" && len(s.holds(name)) == 0 {
		s.add(UnavailableTool, Note, line, name+" "+why, "remove it, unless the file also serves another set-up")
	}
}

func whyUnavailable(reach agents.Reach) string {
	switch reach {
	case agents.ForegroundOnly:
		return "is dropped in a background run, which is the default"
	case agents.MainOnly:
		return "is never given to a subagent"
	case agents.Elsewhere:
		return "is not offered to subagents by Claude Code " + agents.ClaudeCodeVersion
	default:
		return ""
	}
}

func (s *subject) checkRemoval(entry string, line int) {
	name, pattern := agents.SplitEntry(entry)
	if fault := checkName(name, s.servers); fault != nil && name != "mcp__*" {
		s.add(fault.rule, Warning, line, fault.problem+", so nothing is taken away", fault.remedy)
	} else if pattern != "" && pattern != "*" {
		s.add(IgnoredPattern, Warning, line, quote(entry)+" takes away all of "+name+", whatever the pattern",
			"move it to the deny rules of .claude/settings.json")
	}
}

// checkWidening finds the ways in which an agent with a short list can still do much more.
func (s *subject) checkWidening() {
	added := slices.DeleteFunc(s.holds(agents.MemoryTools()...), func(tool string) bool { return agents.AnyGrants(s.Tools, tool) })
	if len(added) > 0 {
		s.add(MemoryAddsTools, Warning, s.line("memory"), "`memory` adds "+wording.List(added, "and")+", which `tools` leaves out",
			"remove `memory`, or add them to `tools` to show that you mean it")
	}
	if len(s.holds("Agent")) > 0 {
		s.add(AgentAddsTools, Warning, s.entryLine("Agent"), "with Agent it can start a subagent that holds every tool, so this list is no limit",
			"remove Agent, and let the main agent do the delegating")
	}
	if len(s.holds("Bash")) == 0 {
		return
	}
	const remedy = "remove Bash unless the job needs a shell"
	others := slices.DeleteFunc(slices.Clone(s.held), func(tool string) bool { return tool == "Bash" })
	if rule, denied := s.project.rules.ReadDenial(); denied && s.project.rules.Offers("Bash") {
		s.add(OpenRoute, Warning, s.entryLine("Bash"), "Bash gets round the rule "+rule+": `grep -r` or a script still reads those files", remedy)
	} else if len(others) > 0 && !slices.ContainsFunc(others, agents.IsBuiltin) {
		s.add(OpenRoute, Warning, s.entryLine("Bash"), "the other tools keep this agent to its server, but Bash lets it read any file and ask to run any program", remedy)
	}
}

// entryLine returns the line on which the tools list grants a tool.
func (s *subject) entryLine(tool string) int {
	field, _ := s.Frontmatter.Field("tools")
	for entry, line := range field.Entries() {
		if agents.Grants(entry, tool) {
			return line
		}
	}
	return s.line("tools")
}
