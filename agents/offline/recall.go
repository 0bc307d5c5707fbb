package offline

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/tissue"
)

// noted begins the reply to a fact, by which it is found again.
const noted = "Noted: "

// showHandOffs quotes both ends of the latest turn's delegations.
func (m *mainAgent) showHandOffs() string {
	var shown []string
	turnStart := -1
	for e := range m.before.exchanges(`"subagent_type"`) {
		if e.batch < turnStart {
			break
		}
		if e.tool == harness.AgentTool {
			turnStart = m.before[:e.batch].lastPrompt()
			shown = append(shown, fmt.Sprintf("I sent %s this task:\n\n%s\n\nIt returned:\n\n%s", e.input.Subagent, fenced(e.input.Task), fenced(e.result.Text)))
		}
	}
	if len(shown) == 0 {
		return "I have sent nothing to a subagent in this conversation."
	}
	slices.Reverse(shown)
	return strings.Join(shown, "\n\n") + "\n\nThat is all I have. The tool calls and their results stayed in the subagent's context."
}

// answer answers a question from the main context alone.
func (m *mainAgent) answer(r intent.Request) string {
	topics := intent.Topics(r.Text)
	if answer, ok := m.recallResult(r); ok {
		return answer
	}
	if fact, ok := m.recallFact(topics); ok {
		return "You told me: " + fact
	}
	if answer, ok := m.describeProject(r); ok {
		return answer
	}
	return "I do not know: nothing in this conversation says. " + abilities
}

// recallResult looks for the fields that a question names in the latest work on its slide.
func (m *mainAgent) recallResult(r intent.Request) (string, bool) {
	fields := intent.FieldsIn(r.Text)
	if len(fields) == 0 && len(r.Files) == 0 {
		return "", false
	}
	slide := slideEnding
	if len(r.Files) > 0 {
		slide = r.Files[0]
	}
	for e := range m.before.exchanges(slide) {
		if e.result.IsError || e.tool != harness.AgentTool && e.tool != tissue.AnalyzeTool {
			continue
		}
		work := e.work()
		if !work.Analyzes() || len(r.Files) > 0 && !slices.Contains(work.Files, r.Files[0]) {
			continue
		}
		source, text := e.input.Subagent+"'s report", e.result.Text
		if e.tool == tissue.AnalyzeTool {
			source, text = "The tools' result", m.before.ownResult(e)
		}
		if len(work.Files) == 1 {
			source += " on " + path.Base(work.Files[0])
		}
		switch lines := linesOn(fields, text); {
		case len(fields) == 0:
			return source + " says:\n\n" + text, true
		case lines != "":
			return source + " says:\n\n" + lines, true
		default:
			return fmt.Sprintf("I do not know. %s does not give %s, and I have nothing else. "+
				"What a subagent sees and does not report never reaches me.", source, strings.Join(fields, " or ")), true
		}
	}
	return "", false
}

// ownResult returns a measurement that the main agent made, with its classification, a field to a line.
func (h history) ownResult(measured exchange) string {
	var result tissue.Result
	_ = json.Unmarshal([]byte(measured.result.Text), &result.Measurement) // What cannot be read is not recalled.
	rest := h[measured.batch:]
	if end := slices.IndexFunc(rest, func(m harness.Message) bool { return m.Role == harness.User }); end >= 0 {
		rest = rest[:end]
	}
	for e := range rest.exchanges(measured.input.Out) {
		if e.tool == tissue.ClassifyTool && e.input.Features == measured.input.Out {
			_ = json.Unmarshal([]byte(e.result.Text), &result.Classification)
		}
	}
	var lines []string
	for _, field := range tissue.Fields() {
		if value, ok := result.Value(field.Name); ok {
			lines = append(lines, field.Name+": "+value.String())
		}
	}
	return strings.Join(lines, "\n")
}

// linesOn returns the lines of a report that speak of any of the fields. A table's header brings its rows.
func linesOn(fields []string, report string) string {
	var found []string
	inTable := false
	for line := range strings.SplitSeq(report, "\n") {
		speaks := slices.ContainsFunc(intent.FieldsIn(line), func(field string) bool { return slices.Contains(fields, field) })
		if inTable = (inTable || speaks) && strings.HasPrefix(line, "|"); speaks || inTable {
			found = append(found, line)
		}
	}
	return strings.Join(found, "\n")
}

// recallFact returns the fact that shares most with a question's topics, and of equals the latest.
func (m *mainAgent) recallFact(topics []string) (fact string, ok bool) {
	best := 0
	for _, message := range slices.Backward(m.before) {
		text, isNote := strings.CutPrefix(message.Text, noted)
		if !isNote || message.Role != harness.Assistant {
			continue
		}
		text, _, _ = strings.Cut(text, "\n\n")
		lower, shared := strings.ToLower(text), 0
		for _, topic := range topics {
			if mentions(lower, topic) {
				shared++
			}
		}
		// "What did I tell you?" has no topic, and any fact answers it.
		if shared == len(topics) {
			return text, true
		}
		if shared > best {
			fact, best = text, shared
		}
	}
	return fact, best > 0
}

// mentions reports whether a word of a text begins with a stem.
func mentions(text, stem string) bool {
	for before, after, found := strings.Cut(text, stem); found; before, after, found = strings.Cut(after, stem) {
		if last, _ := utf8.DecodeLastRuneInString(before); !unicode.IsLetter(last) {
			return true
		}
	}
	return false
}

// describeProject answers a question about the subagents, the tools or the slides.
func (m *mainAgent) describeProject(r intent.Request) (string, bool) {
	text := strings.ToLower(r.Text)
	var lines []string
	for _, s := range m.Subagents {
		if strings.Contains(text, "agent") || strings.Contains(text, strings.ToLower(s.Name)) {
			lines = append(lines, fmt.Sprintf("- %s: %s (tools: %s)", s.Name, s.Description, wording.Commas(run.ShortNames(s.Tools))))
		}
	}
	slides := intent.Known{Project: m.Project}.Slides()
	switch {
	case len(lines) > 0:
		return "Of a subagent I see only its name, its description and its tools:\n\n" + strings.Join(lines, "\n"), true
	case strings.Contains(text, "tools"):
		return "My tools are: " + wording.Commas(m.ToolNames()) + ".", true
	case strings.Contains(text, "slides") && len(slides) > 0:
		return "CLAUDE.md lists these slides:\n\n- " + strings.Join(slides, "\n- "), true
	default:
		return "", false
	}
}
