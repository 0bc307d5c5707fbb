package offline

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
)

// noted begins the reply to a fact, by which it is found again.
const noted = "Noted: "

// showHandOffs quotes both ends of the latest turn's delegations.
func (m *mainAgent) showHandOffs() string {
	var shown []string
	for _, e := range m.before.latest(func(e exchange) bool { return e.Tool == harness.AgentTool }) {
		sent := e.handOff()
		shown = append(shown, fmt.Sprintf("I sent %s this task:\n\n%s\n\nIt returned:\n\n%s",
			sent.SubagentType, fenced(sent.Prompt), fenced(e.result.Text)))
	}
	if len(shown) == 0 {
		return "I have sent nothing to a subagent in this conversation."
	}
	const closing = "That is all I have. The tool calls and their results stayed in the subagent's context."
	return strings.Join(append(shown, closing), "\n\n")
}

// answer answers a question from the main context alone.
func (m *mainAgent) answer(r intent.Request) string {
	if answer, ok := m.recallResult(r); ok {
		return answer
	}
	facts := m.before.facts()
	if fact, ok := m.bestFact(facts, r); ok {
		return "You told me: " + fact
	}
	if answer, ok := m.describeProject(r); ok {
		return answer
	}
	const unknown = "I do not know: nothing in this conversation says, " +
		"no tool of mine returns it, and I will not guess."
	if len(facts) > 0 {
		// "We use a Leica" has no word of "which scanner?", and yet the user can see that it is the answer.
		return "If this is what you mean, you told me: " + facts[0] + "\n\nOtherwise " + unknown
	}
	return unknown + " " + m.abilities()
}

// recallResult looks for the fields that a question names in the latest work on its subject.
func (m *mainAgent) recallResult(r intent.Request) (string, bool) {
	if len(r.Fields) == 0 && (len(r.Subjects) == 0 || len(r.Extras) > 0) {
		return "", false
	}
	done := m.before.latest(func(e exchange) bool { return e.workedOn(r) && !e.result.IsError })
	if len(done) == 0 {
		return "", false
	}
	last := done[len(done)-1]
	source, text := last.handOff().SubagentType+"'s report", last.result.Text
	subjects := last.request.Subjects
	if last.Tool != harness.AgentTool && len(subjects) > 0 {
		if subjects = subjects[len(subjects)-1:]; len(r.Subjects) > 0 {
			subjects = r.Subjects[:1]
		}
		source, text = "The tools' result", m.ownResult(done, subjects[0])
	}
	if len(subjects) == 1 {
		source += " on " + path.Base(subjects[0])
	}
	switch lines := m.linesOn(r.Fields, text); {
	case len(r.Fields) == 0:
		return source + " says:\n\n" + text, true
	case lines != "":
		return source + " says:\n\n" + lines, true
	default:
		return fmt.Sprintf("I do not know. %s does not give %s, and I have nothing else. "+
			"What a subagent sees and does not report never reaches me.", source, wording.List(r.Fields, "or")), true
	}
}

// ownResult returns what the main agent's own calls gave for a subject, a field to a line.
func (m *mainAgent) ownResult(calls []exchange, subject string) string {
	result := cases.Result{}
	name := strings.TrimSuffix(path.Base(subject), m.language.Ending)
	for _, e := range calls {
		if tool, ok := m.vocabulary.Tool(e.Tool); ok && strings.Contains(string(e.Input), name) {
			maps.Copy(result, m.vocabulary.Read(tool, e.result.Text))
		}
	}
	var lines []string
	for _, field := range m.vocabulary.Fields {
		if value, ok := result[field.Name]; ok {
			lines = append(lines, field.Name+": "+value.String())
		}
	}
	return strings.Join(lines, "\n")
}

// linesOn returns the lines of a report that speak of any of the fields. A table's header brings its rows.
func (m *mainAgent) linesOn(fields []string, report string) string {
	var found []string
	inTable := false
	for line := range strings.SplitSeq(report, "\n") {
		speaks := len(english.Shared(m.language.FieldsIn(line), fields)) > 0
		if inTable = (inTable || speaks) && strings.Contains(line, "|"); speaks || inTable {
			found = append(found, line)
		}
	}
	return strings.Join(found, "\n")
}

// facts returns what the user has asked to have remembered, the latest first.
func (h history) facts() []string {
	var facts []string
	for _, message := range slices.Backward(h) {
		if text, ok := strings.CutPrefix(message.Text, noted); ok && message.Role == harness.Assistant {
			text, _, _ = strings.Cut(text, "\n\n")
			facts = append(facts, text)
		}
	}
	return facts
}

// bestFact returns the fact that shares most with a question's topics, and of equals the first.
func (m *mainAgent) bestFact(facts []string, question intent.Request) (best string, ok bool) {
	topics, most := m.language.Topics(question.Text), 0
	for _, fact := range facts {
		shared := len(english.Shared(topics, m.language.Topics(fact)))
		if shared == len(topics) {
			return fact, true // "What did I tell you?" has no topic, and any fact answers it.
		}
		if shared > most {
			best, most = fact, shared
		}
	}
	return best, most > 0
}

// describeProject answers a question about the subagents, the tools or the subjects.
func (m *mainAgent) describeProject(r intent.Request) (string, bool) {
	text := strings.ToLower(r.Text)
	var lines []string
	for _, s := range m.Subagents {
		if strings.Contains(text, "agent") || strings.Contains(text, strings.ToLower(s.Name)) {
			tools := wording.Commas(run.ShortNames(s.Tools))
			lines = append(lines, fmt.Sprintf("- %s: %s (tools: %s)", s.Name, s.Description, tools))
		}
	}
	switch subjects := m.known().Subjects(); {
	case len(lines) > 0:
		return "Of a subagent I see only its name, its description and its tools:\n\n" + strings.Join(lines, "\n"), true
	case strings.Contains(text, "tools"):
		return "My tools are: " + wording.Commas(m.ToolNames()) + ".", true
	case strings.Contains(text, m.language.Noun+"s") && len(subjects) > 0:
		return "CLAUDE.md lists these:\n\n- " + strings.Join(subjects, "\n- "), true
	default:
		return "", false
	}
}
