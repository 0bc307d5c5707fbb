package offline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/data/wording"
)

// route returns the subagent that a request goes to: the one that it names, or
// the one whose description fits best. With none, the main agent does the work
// itself, unless there is an objection to tell the user.
func (m *mainAgent) route(r intent.Request) (subagent, objection string) {
	var all, fitting []string
	best := 1
	for _, s := range m.Subagents {
		all = append(all, s.Name)
		if r.Agent != "" || r.Alone {
			continue
		}
		if fit := r.Fit(s.Description); fit > best {
			best, fitting = fit, []string{s.Name}
		} else if fit == best {
			fitting = append(fitting, s.Name)
		}
	}
	switch {
	case r.Delegate && !m.Holds(harness.AgentTool):
		return "", "I cannot hand this to a subagent: a permission rule has taken the Agent tool away."
	case r.Delegate && len(all) == 0:
		return "", "This project has no subagent that loads. Run /agents to see why."
	case slices.Contains(all, r.Agent):
		return r.Agent, ""
	case r.Agent != "":
		return "", fmt.Sprintf("There is no subagent named %s. This project has: %s.", r.Agent, strings.Join(all, ", "))
	case len(fitting) == 1:
		return fitting[0], ""
	case len(fitting) > 1:
		return "", fmt.Sprintf("I cannot tell %s apart: their descriptions fit this request equally well. "+
			"Name the one that you want, or make each description say when to use it.", strings.Join(fitting, " and "))
	case r.Delegate && len(all) == 1:
		return all[0], ""
	case r.Delegate:
		return "", fmt.Sprintf("Name the subagent that you mean. This project has: %s.", strings.Join(all, ", "))
	default:
		return "", ""
	}
}

// delegate hands a request to a subagent, and passes its report on unchanged.
func delegate(subagent string, r intent.Request) move {
	return func(own history) harness.Response {
		if len(own) == 0 {
			return call(harness.AgentTool, harness.AgentInput{Description: title(r), Prompt: task(r), SubagentType: subagent})
		}
		if result := own[len(own)-1]; result.IsError {
			return harness.Response{Text: "I could not hand this to " + subagent + ": " + result.Text}
		}
		return harness.Response{Text: subagent + " reports:\n\n" + own[len(own)-1].Text}
	}
}

func call[Input any](tool string, input Input) harness.Response {
	return harness.Response{Calls: []harness.ToolCall{{Tool: tool, Input: harness.Input(input)}}}
}

func title(r intent.Request) string {
	switch {
	case r.Analyzes():
		return "Analyze slides"
	case r.Verb == intent.Read:
		return "Read a file"
	default:
		return "Do as the user asks"
	}
}

// task words a request for a subagent, which sees nothing of the conversation.
// It keeps the user's own words, unless they would leave it to guess.
func task(r intent.Request) string {
	if !r.Analyzes() && r.Verb != intent.Read {
		if r.Verb == intent.Other && len(r.Files) > 0 && len(intent.Parse(r.Text).Files) == 0 {
			return capitalized(r.Text) + " (" + strings.Join(quoted(r.Files), ", ") + ")"
		}
		return capitalized(r.Text)
	}
	wording := r.Text
	if r.Analyzes() && strings.HasPrefix(wording, r.Files[0]) {
		wording = "Analyze " + wording // The verb went with "use the subagent on".
	}
	if sameWork(intent.Parse(wording), r) {
		return capitalized(wording)
	}
	return spelledOut(r)
}

// sameWork reports whether a reading leads to the calls that a request asks for.
func sameWork(reading, r intent.Request) bool {
	return reading.Unclear == "" && !reading.Delegate && spelledOut(reading) == spelledOut(r)
}

func spelledOut(r intent.Request) string {
	files := strings.Join(quoted(r.Files), ", ")
	var settings []string
	if r.Magnification != nil {
		settings = append(settings, fmt.Sprintf("magnification %g", *r.Magnification))
	}
	if r.Threshold != nil {
		settings = append(settings, "damage_threshold_fraction "+strconv.FormatFloat(*r.Threshold, 'f', -1, 64))
	}
	if len(settings) > 0 && r.Analyzes() {
		files += " with " + strings.Join(settings, " and ")
	}
	var sentences []string
	switch {
	case r.Verb == intent.Analyze:
		sentences = []string{"Analyze " + files}
	case r.Verb == intent.Measure:
		sentences = []string{"Measure " + files, "Do not classify"}
	case r.Verb != intent.Read:
		return r.Text
	case r.FromLine > 0:
		return fmt.Sprintf("Read lines %d to %d of %s.", r.FromLine, r.FromLine+r.Lines-1, files)
	case r.Lines > 0:
		return fmt.Sprintf("Read the first %d lines of %s.", r.Lines, files)
	default:
		return "Read " + files + "."
	}
	if r.Table {
		sentences = append(sentences, "Give the results as one table")
	}
	for _, extra := range r.Extras {
		sentences = append(sentences, capitalized(extra))
	}
	return strings.Join(sentences, ". ") + "."
}

func quoted(files []string) []string {
	files = slices.Clone(files)
	for i, file := range files {
		files[i] = wording.Word(file)
	}
	return files
}

// capitalized starts a sentence with a capital, unless it starts with a path or a name.
func capitalized(sentence string) string {
	first, _, _ := strings.Cut(sentence, " ")
	if first == "" || strings.ContainsFunc(first, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLower(r) }) {
		return sentence
	}
	return wording.Capitalised(sentence)
}
