package offline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/agents/offline/worker"
)

// ownPractice is how the main agent treats a slide, having no agent file to follow.
const ownPractice = "If `usable` is false, stop and report the warning."

// defaultLines is how much of a slide is read when the prompt does not say.
const defaultLines = 10

const abilities = `As the offline model I can:

- analyze slides: "Classify the necrosis slide at 40x"
- read a file: "Read the first 5 lines of CLAUDE.md"
- hand a job to a subagent that you name, and show what was sent and returned
- remember what you tell me, until /clear`

// asWorker does a task in the main context, just as a subagent would do it in its own.
func (m *mainAgent) asWorker(task string, own history) harness.Response {
	messages := append([]harness.Message{{Role: harness.User, Text: task}}, own...)
	response := worker.Respond(harness.Request{Instructions: ownPractice, FirstLine: 1, Tools: m.Tools, Messages: messages})
	for i := range response.Calls {
		response.Calls[i].Causes = nil // They would be taken for lines of an agent file.
	}
	return harness.Response{Text: response.Text, Calls: response.Calls}
}

func (m *mainAgent) analyze(r intent.Request) move {
	return func(own history) harness.Response {
		response := m.asWorker(task(r), own)
		switch {
		case len(response.Calls) > 0:
		case len(own) == 0:
			response.Text = "I cannot measure a slide: I hold no tool for it. Run /mcp to see whether the server is connected, and check the deny rules."
		case !r.Alone && len(m.Subagents) > 0:
			response.Text = "No subagent's description fits this job, so I did it myself.\n\n" + response.Text
		}
		return response
	}
}

func (m *mainAgent) chore(r intent.Request) move {
	return func(own history) harness.Response {
		// A subagent takes any other task on a slide for an analysis. The main agent may not.
		if !slices.ContainsFunc(r.Files, intent.IsSlide) {
			if response := m.asWorker(r.Text, own); len(own) > 0 || len(response.Calls) > 0 {
				return response
			}
		}
		if word, _, _ := strings.Cut(r.Text, " "); strings.HasPrefix(word, "/") && strings.Count(word, "/") == 1 {
			return harness.Response{Text: "There is no command " + word + ". Run /help to list them."}
		}
		if len(intent.Topics(r.Text)) == 0 {
			return harness.Response{Text: abilities} // It was a greeting, or thanks.
		}
		return harness.Response{Text: "I cannot do that. " + abilities}
	}
}

func (m *mainAgent) read(r intent.Request) move {
	if !m.Holds(harness.ReadTool) {
		return say("I cannot read a file: a permission rule has taken the Read tool away.")
	}
	return func(own history) harness.Response {
		var response harness.Response
		var answers []string
		for i, file := range r.Files {
			input := harness.ReadInput{FilePath: file, Offset: r.FromLine, Limit: r.Lines}
			if intent.IsSlide(file) && r.LastLines == 0 {
				input.Limit = cmp.Or(r.Lines, defaultLines)
			}
			switch {
			case len(own) <= i+1:
				response.Calls = append(response.Calls, call(harness.ReadTool, input).Calls...)
			case own[i+1].IsError:
				answers = append(answers, fmt.Sprintf("I could not read %s: %s", file, own[i+1].Text))
			default:
				answers = append(answers, file+":\n\n"+fenced(tail(own[i+1].Text, r.LastLines)))
			}
		}
		response.Text = strings.Join(answers, "\n\n")
		return response
	}
}

// tail returns the last lines of what Read gave, or all of it for a count of 0.
func tail(text string, count int) string {
	if count == 0 {
		return text
	}
	if strings.HasSuffix(text, "\n"+harness.CutMark) {
		return "The file is too long for one Read, so I did not see its end."
	}
	lines := strings.Split(text, "\n")
	return strings.Join(lines[max(0, len(lines)-count):], "\n")
}

func (m *mainAgent) shell(command string) move {
	if !m.Holds(harness.BashTool) {
		return say("I cannot run a command: a permission rule has taken the Bash tool away.")
	}
	return func(own history) harness.Response {
		if len(own) == 0 {
			return call(harness.BashTool, harness.BashInput{Command: command})
		}
		if result := own[len(own)-1]; result.IsError {
			return harness.Response{Text: "That did not work: " + result.Text}
		}
		return harness.Response{Text: fenced(own[len(own)-1].Text)}
	}
}

// fenced sets text as a Markdown code block that nothing in the text can close.
func fenced(text string) string {
	longest := 2
	for ticks := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		longest = max(longest, len(ticks))
	}
	fence := strings.Repeat("`", longest+1)
	return fence + "\n" + text + "\n" + fence
}
