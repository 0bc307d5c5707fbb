package lint

import (
	"encoding/json"
	"errors"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

// settingsFile is a settings file under review.
type settingsFile struct {
	report
	permissions.Settings
	project *Project
	lines   map[string][]int
}

func (p *Project) checkJSON(name, text string) File {
	file := settingsFile{project: p, lines: stringLines(text)}
	var err error
	if path.Base(name) == agents.ServersPath {
		_, err = agents.ParseServers(text)
	} else {
		file.Settings, err = permissions.ParseSettings(name, text)
	}
	if fault, ok := errors.AsType[*agents.JSONError](err); ok {
		file.add(InvalidJSON, Error, fault.Line, fault.Problem+", so the whole file is ignored", fault.Remedy)
	}
	file.checkKeys()
	file.checkRules()
	return File{Path: name, Loads: err == nil, Tools: []string{}, Findings: file.except(p.options.Ignore)}
}

// stringLines returns, for each key and string of valid JSON, the lines on which it stands.
func stringLines(text string) map[string][]int {
	text = strings.TrimPrefix(text, "\ufeff")
	lines := map[string][]int{}
	decoder := json.NewDecoder(strings.NewReader(text))
	line, counted := 1, int64(0)
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		line += strings.Count(text[counted:decoder.InputOffset()], "\n")
		counted = decoder.InputOffset()
		if word, ok := token.(string); ok {
			lines[word] = append(lines[word], line)
		}
	}
	return lines
}

// line returns the first line of a key or a string that is not above a given key.
func (f *settingsFile) line(key, text string) int {
	lines := f.lines[text]
	if len(lines) == 0 || len(f.lines[key]) == 0 {
		return 1
	}
	i, _ := slices.BinarySearch(lines, f.lines[key][0])
	return lines[min(i, len(lines)-1)]
}

func (f *settingsFile) checkKeys() {
	lists := []string{"allow", "ask", "deny"}
	for _, key := range f.TopKeys {
		if _, found := nearest(key, []string{"permissions"}); found && key != "permissions" {
			f.add(IneffectiveKey, Error, f.line(key, key), "no rule under "+quote(key)+" is read", "write `permissions`")
		} else if slices.Contains(append(lists, "allowedTools", "disallowedTools"), key) {
			f.add(IneffectiveKey, Error, f.line(key, key), quote(key)+" does nothing at the top of a settings file",
				`put rules in "permissions": {"allow": [...], "deny": [...]}`)
		}
	}
	for _, key := range f.Keys {
		if meant, found := nearest(key, lists); found && meant != key {
			f.add(IneffectiveKey, Error, f.line(key, key), "no rule under "+quote(key)+" is read", "write `"+meant+"`")
		}
	}
}

func (f *settingsFile) checkRules() {
	stronger := map[string]bool{}
	for _, list := range []struct {
		name  string
		rules []string
	}{{"deny", f.Deny}, {"ask", f.Ask}, {"allow", f.Allow}} {
		for _, rule := range list.rules {
			f.checkRule(list.name, rule, stronger)
		}
		for _, rule := range list.rules {
			stronger[rule] = true
		}
	}
	f.checkRoutes()
}

// checkRule judges one rule of a list, given the rules that outrank it.
func (f *settingsFile) checkRule(list, rule string, stronger map[string]bool) {
	// A dead deny rule leaves something open; a dead allow rule only costs a prompt.
	severity := Error
	if list == "allow" {
		severity = Warning
	}
	tool, pattern := agents.SplitEntry(rule)
	if problem, remedy := whyIneffective(list, rule); problem != "" {
		f.add(IneffectiveRule, severity, f.line(list, rule), quote(rule)+" does nothing: "+problem, remedy)
		return
	}
	if fault := checkName(tool, f.project.servers); fault != nil && !strings.Contains(tool, "*") {
		if fault.rule == UnknownServer {
			severity = Warning
		}
		f.add(fault.rule, severity, f.line(list, rule), fault.problem+", so this rule does nothing", fault.remedy)
		return
	}
	if stronger[rule] || stronger[tool] {
		f.add(IneffectiveRule, Warning, f.line(list, rule), quote(rule)+" never applies, since deny beats ask and ask beats allow", "remove it, or the "+tool+" rule that outranks it")
	}
	if (tool == "Read" || tool == "Edit") && strings.HasPrefix(pattern, "/") && !strings.HasPrefix(pattern, "//") {
		severity = Note
		if top, _, _ := strings.Cut(pattern[1:], "/"); !strings.Contains(top, "*") && !store.Exists(f.project.files, top) {
			severity = Warning
		}
		f.add(SingleSlash, severity, f.line(list, rule), "one leading slash starts from the project's folder, so this means <project>"+pattern,
			"for an absolute path write "+tool+"(/"+pattern+")")
	}
}

// whyIneffective finds the forms of rule that Claude Code accepts in silence and never applies.
func whyIneffective(list, rule string) (problem, remedy string) {
	tool, pattern := agents.SplitEntry(rule)
	server, _, isMCP := agents.SplitMCPName(tool)
	heeded := map[string]string{"Write": "Edit", "NotebookEdit": "Edit", "MultiEdit": "Edit", "Grep": "Read", "Glob": "Read"}[tool]
	isPath := tool == "Read" || tool == "Edit"
	switch {
	case tool == "" || strings.ContainsAny(tool, "() ") || strings.HasSuffix(rule, "()") || pattern != strings.TrimSpace(pattern):
		return "it is malformed", "write Tool or Tool(pattern), with no spaces around the brackets"
	case list == "allow" && (strings.Contains(server, "*") || !isMCP && strings.Contains(tool, "*")):
		return "an allow rule cannot have a wildcard for a tool or a server", "name each one"
	case pattern == "" || pattern == "*":
		return "", ""
	case isMCP:
		return "a rule cannot look at the arguments of a server's tool", "drop the brackets, and have the server check its own input"
	case heeded != "":
		return "paths are matched only by Read and Edit rules", "write " + heeded + "(" + pattern + ")"
	case tool == "Agent" && list == "ask":
		return "Claude Code never asks before it starts a named subagent", "deny it instead"
	case isPath && strings.Contains(pattern, "{") && strings.Contains(pattern, ","):
		return "braces are taken literally", "write a rule for each choice"
	case isPath && strings.HasPrefix(pattern, "../"):
		return "a pattern cannot climb out of the project", "write an absolute path, starting with // or ~/"
	case isPath && strings.Contains(pattern, `\`) && !strings.Contains(pattern, "/"):
		return "a backslash does not divide folders, even on Windows", "write " + strings.ReplaceAll(rule, `\`, "/")
	}
	return "", ""
}

// checkRoutes says once what a Read rule leaves open, so that nobody takes it for a seal.
func (f *settingsFile) checkRoutes() {
	i := slices.IndexFunc(f.Deny, func(rule string) bool { return strings.HasPrefix(rule, "Read(") || rule == "Read" })
	var routes []string
	if !slices.Contains(f.Deny, "Bash") && !slices.Contains(f.Deny, "Bash(*)") {
		routes = append(routes, "`grep -r`", "a script")
	}
	for _, server := range f.project.servers {
		routes = append(routes, "the "+server.Name+" server")
	}
	if i >= 0 && len(routes) > 0 {
		f.add(OpenRoute, Note, f.line("deny", f.Deny[i]), quote(f.Deny[i])+" does not stop "+wording.List(routes, "or")+" from reading the same files",
			"keep Bash from agents that do not need it, and keep real secrets out of the project")
	}
}
