package lint

import (
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

// checkHooks finds the hooks that never run, in a file that loads all the same.
func (r *report) checkHooks(hooks agents.Hooks, p *Project) {
	for _, dropped := range hooks.Dropped {
		r.addFault(IneffectiveHook, Warning, *dropped, ", so it never runs")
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
		starts := []string{"startup", "resume", "clear", "compact", "fork"}
		if hook.Event == "SessionStart" && !slices.ContainsFunc(starts, hook.Matches) {
			r.add(IneffectiveHook, Warning, matcher, "no session starts by "+quote(matcher.Scalar()),
				"use "+wording.List(starts, "or"))
		}
		for _, handler := range hook.Entry.Get("hooks").Items() {
			const hour = 3600
			timeout := handler.Get("timeout")
			if seconds, _ := strconv.Atoi(timeout.Scalar()); seconds > hour {
				r.add(InvalidValue, Warning, timeout, "a timeout is in seconds, so this one is over an hour",
					"divide it by 1000 if you meant milliseconds")
			}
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
