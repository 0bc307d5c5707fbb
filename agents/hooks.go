package agents

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/data/fault"
)

// A Hook is a well-formed entry under one event of a `hooks` field.
type Hook struct {
	Event string
	// Entry has the keys `hooks` and, if it is not for every tool, `matcher`.
	Entry Field
}

// Hooks are what the `hooks` field of an agent, a skill or a settings file comes to.
type Hooks struct {
	Working []Hook
	// Dropped says why each other part never runs.
	Dropped []*fault.Fault
	// Fatal is a fault in a hook that could stop a call. Claude Code then refuses the whole file.
	Fatal *fault.Fault
}

// HookEvents returns the moments at which a hook can run.
func HookEvents() []string {
	return strings.Fields(`PreToolUse PostToolUse PostToolUseFailure PostToolBatch PermissionRequest PermissionDenied
		Notification UserPromptSubmit UserPromptExpansion SessionStart SessionEnd Setup Stop StopFailure Interrupt
		SubagentStart SubagentStop PreCompact PostCompact PreModelSwitch PostModelSwitch TeammateIdle TaskCreated
		TaskCompleted Elicitation ElicitationResult ConfigChange WorktreeCreate WorktreeRemove InstructionsLoaded
		CwdChanged FileChanged DirectoryAdded MessageDisplay PreSkillShellCommand`)
}

// Guards reports whether the hook can allow or stop a call.
func (h Hook) Guards() bool { return isGuardEvent(h.Event) }

func isGuardEvent(event string) bool { return event == "PreToolUse" || event == "PermissionRequest" }

// Matches reports whether the hook is for a tool. A matcher is a list of names, or else a regular expression.
func (h Hook) Matches(tool string) bool {
	matcher := h.Entry.Get("matcher").Scalar()
	// We cannot follow a look-ahead, which JavaScript has, so it may match.
	if matcher == "" || matcher == "*" || strings.Contains(matcher, "(?") {
		return true
	}
	if !strings.ContainsAny(matcher, `.*+?^$()[]{}\`) {
		return newToolList(splitEntries(strings.ReplaceAll(matcher, "|", ",")))[tool]
	}
	matched, _ := regexp.MatchString(matcher, tool) // A broken expression matches nothing.
	return matched
}

const hookShape = `give each event a list of {"matcher": "Bash", "hooks": [{"type": "command", "command": "..."}]}`

// ReadHooks reads the hooks among the top-level fields of a file.
func ReadHooks(top []Field) Hooks {
	var hooks Hooks
	for _, field := range top {
		if isGuardEvent(field.Key) && len(field.Items()) > 0 {
			hooks.reject(true, field.Fault("`"+field.Key+"` stands outside `hooks`", hookShape))
		}
	}
	all := last(top, "hooks")
	if all.Kind() != Object && !all.isBlank() {
		holdsEntry := slices.ContainsFunc(all.Items(), func(item Field) bool { return item.Kind() == Object })
		hooks.reject(holdsEntry, all.Fault("`hooks` does not name its events", hookShape))
	}
	for _, event := range all.Fields() {
		hooks.addEvent(event)
	}
	return hooks
}

func (h *Hooks) addEvent(event Field) {
	switch {
	case !slices.Contains(HookEvents(), event.Key):
		hidesGuard := slices.ContainsFunc(event.Fields(), func(inner Field) bool { return isGuardEvent(inner.Key) })
		h.reject(hidesGuard, event.Fault("there is no hook event `"+event.Key+"`",
			"use one such as PreToolUse, PostToolUse or Stop, spelt exactly so"))
	case event.Kind() != List && event.Kind() != Null:
		h.reject(isGuardEvent(event.Key), event.Fault("the hooks of "+event.Key+" are not a list", hookShape))
	default:
		for _, entry := range event.Items() {
			if wrong := checkHookEntry(entry); wrong != nil {
				h.reject(isGuardEvent(event.Key), wrong)
			} else {
				h.Working = append(h.Working, Hook{Event: event.Key, Entry: entry})
			}
		}
	}
}

func (h *Hooks) reject(fatal bool, wrong *fault.Fault) {
	if !fatal {
		h.Dropped = append(h.Dropped, wrong)
	} else if h.Fatal == nil {
		h.Fatal = wrong
	}
}

func checkHookEntry(entry Field) *fault.Fault {
	if matcher := entry.Get("matcher"); matcher.Exists() && matcher.Kind() != Text {
		return matcher.Fault("a hook's matcher is not text", `write the tools' names, as in "Edit|Write"`)
	}
	handlers := entry.Get("hooks")
	if handlers.Kind() != List {
		return entry.Fault("this hook has no `hooks` list of its own", hookShape)
	}
	required := map[string][]string{
		"command": {"command"}, "prompt": {"prompt"}, "agent": {"prompt"}, "http": {"url"},
		"mcp_tool": {"server", "tool"},
	}
	for _, handler := range handlers.Items() {
		keys, known := required[handler.Get("type").Scalar()]
		if !known {
			return handler.Fault("this hook has no known `type`", "use command, prompt, agent, http or mcp_tool")
		}
		for _, key := range keys {
			if handler.Get(key).Kind() != Text {
				return handler.Fault("this hook has no `"+key+"`", "give it one, as text")
			}
		}
		if timeout := handler.Get("timeout"); timeout.Exists() && !timeout.isPositive() {
			return timeout.Fault("a hook's timeout is not a number above 0", "give the seconds, with no quotes")
		}
	}
	return nil
}

func (f Field) isPositive() bool {
	value, _ := strconv.ParseFloat(f.Scalar(), 64)
	return f.Kind() == Number && value > 0
}
