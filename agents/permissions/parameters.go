package permissions

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/scopelab/agents"
)

// subjectKey names the argument that a tool's ordinary rules are about, and without which a call cannot be judged.
func subjectKey(tool string) string {
	return map[string]string{
		"Read": "file_path", "Write": "file_path", "Edit": "file_path", "NotebookEdit": "notebook_path",
		"Bash": "command", "WebFetch": "url",
	}[tool]
}

// Parameter divides a rule such as Agent(model:opus), which denies or asks by the text of one argument.
// It reports false for a rule of any other form, and for one that Claude Code does not apply.
func Parameter(text string) (name, value string, ok bool) {
	tool, pattern := agents.SplitEntry(text)
	name, value, ok = strings.Cut(pattern, ":")
	name = strings.TrimSpace(name)
	_, own, isMCP := agents.SplitMCPName(tool)
	namesOneTool := !strings.Contains(tool, "*") && (!isMCP || own != "")
	ok = ok && name != "" && !strings.ContainsAny(name, " /*") && name != subjectKey(tool)
	return name, strings.TrimSpace(value), ok && namesOneTool && !MisplacesPrefixMark(text)
}

// MisplacesPrefixMark reports whether Claude Code drops a rule for having `:*` anywhere but at a command's end.
func MisplacesPrefixMark(text string) bool {
	tool, pattern := agents.SplitEntry(text)
	if tool == "Bash" {
		pattern = strings.TrimSuffix(pattern, ":*")
	}
	takesNoMark := slices.Contains([]string{"Bash", "Read", "Write", "Edit", "NotebookEdit", "Glob"}, tool)
	return takesNoMark && strings.Contains(pattern, ":*")
}

// byParameter finds a rule on one of a call's arguments. It matches text, in any case, and not paths.
func (r Rules) byParameter(list Outcome, tool string, arguments json.RawMessage) (rule, bool) {
	return r.first(list, func(c rule) bool {
		name, pattern, ok := Parameter(c.text)
		if !ok || c.tool != tool {
			return false
		}
		var given map[string]json.RawMessage
		_ = json.Unmarshal(arguments, &given) // arguments that do not fit are for the tool to refuse
		for key, raw := range given {
			value := string(raw)
			_ = json.Unmarshal(raw, &value) // Any value but text is matched as it is written.
			value = strings.ToLower(strings.TrimSpace(value))
			if strings.EqualFold(key, name) && matchStars(strings.ToLower(pattern), value) {
				return true
			}
		}
		return false
	})
}
