package lint

import (
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/store"
)

// checkHooks finds the hooks that never run, in a file that loads all the same.
func (r *report) checkHooks(hooks agents.Hooks, p *Project) {
	for _, dropped := range hooks.Dropped {
		r.addFault(IneffectiveHook, Warning, *dropped).Problem += ", so it never runs"
	}
	for _, hook := range hooks.Working {
		// A guard that never runs leaves something open.
		severity := Warning
		if hook.Guards() {
			severity = Error
		}
		matcher := hook.Entry.Get("matcher")
		if isAboutTools(hook.Event) && !mayMatchTool(hook) {
			r.add(IneffectiveHook, severity, matcher, "the matcher "+quote(matcher.Scalar())+" fits no tool's name",
				`write names alone, as in "Edit|Write"; a pattern such as Bash(git *) goes in the hook's "if"`)
		}
		for _, handler := range hook.Entry.Get("hooks").Items() {
			command := handler.Get("command")
			if script := projectScript(command.Scalar()); script != "" && !store.Exists(p.env.Files, script) {
				r.add(IneffectiveHook, Warning, command, "this hook runs "+quote(script)+", which the project lacks",
					"correct the path, or add the script")
			}
		}
	}
}

func isAboutTools(event string) bool {
	return strings.Contains(event, "ToolUse") || strings.HasPrefix(event, "Permission")
}

func mayMatchTool(hook agents.Hook) bool {
	for reach := agents.Inherited; reach <= agents.Elsewhere; reach++ {
		if slices.ContainsFunc(agents.BuiltinTools(reach), hook.Matches) {
			return true
		}
	}
	return strings.Contains(hook.Entry.Get("matcher").Scalar(), "__") // A server's tools are not all known.
}

// projectScript returns the file of the project that a command starts, if it plainly starts one.
func projectScript(command string) string {
	words := strings.Fields(strings.NewReplacer(`"`, "", "{", "", "}", "").Replace(command))
	if len(words) > 1 && slices.Contains([]string{"bash", "sh", "node", "python", "python3"}, words[0]) {
		words = words[1:]
	}
	if len(words) == 0 {
		return ""
	}
	script := strings.TrimPrefix(strings.TrimPrefix(words[0], "$CLAUDE_PROJECT_DIR/"), "./")
	if strings.ContainsAny(script, "$*;|&'") || script == words[0] && !strings.HasPrefix(script, ".claude/") {
		return ""
	}
	return script
}
