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

// abilities says what the offline model can do.
func (m *mainAgent) abilities() string {
	text := "As the offline model I can:\n\n"
	if m.vocabulary != nil {
		text += fmt.Sprintf("- run the tools on a %s: %q\n",
			m.language.Noun, "Analyze "+cmp.Or(m.vocabulary.ExampleSubject(), "the "+m.language.Noun))
	}
	return text + `- read a file: "Read the first 5 lines of CLAUDE.md"
- hand a job to a subagent that you name, and show what was sent and returned
- remember what you tell me, until /clear
- say why I gave an answer`
}

// asWorker does a task in the main context, just as a subagent would do it in its own.
func (m *mainAgent) asWorker(r intent.Request, own history) harness.Response {
	messages := append([]harness.Message{{Role: harness.User, Text: r.String(), Task: r}}, own...)
	request := harness.Request{Instructions: m.language.Practice, FirstLine: 1, Tools: m.Tools, Messages: messages}
	response := worker.Respond(request, m.vocabulary)
	for i := range response.Calls {
		response.Calls[i].Causes = nil // They would be taken for lines of an agent file.
	}
	return harness.Response{Text: response.Text, Calls: response.Calls}
}

func (m *mainAgent) work(r intent.Request) move {
	return func(own history) harness.Response {
		response := m.asWorker(r, own)
		switch {
		case len(response.Calls) > 0:
		case len(own) == 0:
			return reply("I cannot analyze a %s: I hold no tool for it. "+
				"Run /mcp to see whether the server is connected, and check the deny rules.", m.language.Noun)
		case !r.Alone && len(m.Subagents) > 0:
			response.Text = "No subagent's description fits this job, so I did it myself.\n\n" + response.Text
		}
		return response
	}
}

func (m *mainAgent) chore(r intent.Request) move {
	return func(own history) harness.Response {
		// A subagent takes any other task on a subject for its usual work. The main agent may not.
		if !slices.ContainsFunc(r.Subjects, m.language.IsSubjectFile) {
			if response := m.asWorker(r, own); len(own) > 0 || len(response.Calls) > 0 {
				return response
			}
		}
		switch word, _, _ := strings.Cut(r.Text, " "); {
		case strings.HasPrefix(word, "/") && strings.Count(word, "/") == 1:
			return reply("There is no command %s. Run /help to list them.", word)
		case len(m.language.Topics(r.Text)) == 0:
			return harness.Response{Text: m.abilities()} // It was a greeting, or thanks.
		default:
			return reply("I cannot do that: no tool of mine does it, and I will not guess. %s", m.abilities())
		}
	}
}

// subjectLines is how much of a subject's file is read when the prompt does not say. All of it would flood the context.
const subjectLines = 10

func (m *mainAgent) read(r intent.Request) move {
	if !m.Holds(harness.ReadTool) {
		return say("I cannot read a file: a permission rule has taken the Read tool away.")
	}
	return func(own history) harness.Response {
		var response harness.Response
		var answers []string
		for i, file := range r.Subjects {
			input := harness.ReadInput{FilePath: file, Offset: r.Lines.From, Limit: r.Lines.Count}
			if m.language.IsSubjectFile(file) && r.Lines.Last == 0 {
				input.Limit = cmp.Or(input.Limit, subjectLines)
			}
			switch {
			case len(own) <= i+1:
				response.Calls = append(response.Calls, call(harness.ReadTool, input).Calls...)
			case own[i+1].IsError:
				answers = append(answers, fmt.Sprintf("I could not read %s: %s", file, own[i+1].Text))
			default:
				answers = append(answers, file+":\n\n"+fenced(tail(own[i+1].Text, r.Lines.Last)))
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
