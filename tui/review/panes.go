package review

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

const (
	decidedMark = "●"
	mixedMark   = "~"
)

func (m *model) listPane(room theme.Size) theme.Pane {
	top := max(min(screen.Follow(m.cursor, room.Height), len(m.rows)-room.Height), 0)
	lines := make([]string, len(m.rows))
	for i := top; i < min(top+room.Height, len(m.rows)); i++ {
		lines[i] = m.listLine(i, room.Width)
	}
	return theme.Pane{Title: "Least sure first", Lines: lines, Top: top}
}

func (m *model) listLine(i, width int) string {
	t, r := m.theme, m.rows[i]
	state := t.Faint.Render(theme.Pending)
	if m.some(r.members, (*gradebook.Answer).Pending) {
		state = t.Warn.Render(theme.Alert)
	} else if !m.some(r.members, func(a *gradebook.Answer) bool { return !a.Decided() }) {
		state = t.Accent.Render(decidedMark)
	}
	pointer, style := " ", t.Text
	if i == m.cursor {
		pointer, style = t.Accent.Render(theme.Pointer), t.Marked
	}
	lead := pointer + " " + state + " " + m.verdicts(r.members) + " "
	switch {
	case len(r.members) > 1:
		lead += t.Subagent.Render(fmt.Sprintf("%d similar", len(r.members))) + " "
	case r.branch != "":
		lead += t.Subagent.Render(r.branch) + " "
	}
	text := cmp.Or(m.answer(r.members[0]).Text, "(blank)")
	if m.current().ID == gradebook.AgentFile { // They all begin alike.
		text = m.learners[r.members[0]].String()
	}
	return lead + style.Render(theme.Fit(plain.Line(wording.Shorten(text, width)), max(width-ansi.StringWidth(lead), 1)))
}

func (m *model) verdicts(members []int) string {
	var marks strings.Builder
	for _, c := range m.current().Criteria {
		marks.WriteString(m.verdict(members, c.ID))
	}
	return marks.String()
}

func (m *model) verdict(members []int, criterion string) string {
	met := isMet(m.answer(members[0]), criterion)
	if m.some(members[1:], func(a *gradebook.Answer) bool { return isMet(a, criterion) != met }) {
		return m.theme.Warn.Render(mixedMark)
	}
	return m.theme.Verdict(met)
}

func (m *model) criteriaPane(width int) theme.Pane {
	t, members := m.theme, m.members()
	first := m.answer(members[0])
	pane := theme.Pane{Title: fmt.Sprintf("%d of %d", first.Result().Points, len(m.current().Criteria))}
	switch {
	case len(members) > 1:
		pane.Title = fmt.Sprintf("For all %d", len(members))
	case first.Pending():
		pane.Title += ", if you confirm"
	default:
		pane.Title += ", decided by " + plain.Line(first.DecidedBy())
	}
	for i, c := range m.current().Criteria {
		certainty, decided := 1.0, true
		for _, number := range members {
			a := m.answer(number)
			_, has := a.Decision.Met[c.ID]
			if decided = decided && has; i < len(a.Mark.Criteria) {
				certainty = min(certainty, a.Mark.Criteria[i].Certainty)
			}
		}
		const doubtful = 0.9
		note := t.Faint.Render(gradebook.Sure(certainty))
		if decided {
			note = t.Accent.Render(decidedMark + " decided")
		} else if certainty < doubtful {
			note = t.Warn.Render(gradebook.Sure(certainty))
		}
		line := t.Accent.Render(strconv.Itoa(i+1)) + " " + m.verdict(members, c.ID) + " " + plain.Line(cmp.Or(c.Description, c.ID))
		pane.Lines = append(pane.Lines, theme.Fit(line, width-ansi.StringWidth(note)-1)+" "+note)
	}
	return pane
}

func (m *model) answerPane(width int) theme.Pane {
	members := m.members()
	first := m.answer(members[0])
	pane := theme.Pane{Title: plain.Line(m.learners[members[0]].String()), Top: m.top}
	if len(members) == 1 {
		pane.Lines = slices.Concat(m.doubts(first, width), m.text(first, width), m.notes(first, width))
		return pane
	}
	// A group shows every different text in full, since one key decides them all.
	var texts []string
	writers := map[string][]int{}
	for _, number := range members {
		text := m.answer(number).Text
		if writers[text] == nil {
			texts = append(texts, text)
		}
		writers[text] = append(writers[text], number)
	}
	pane.Title, pane.Lines = fmt.Sprintf("%d similar answers", len(members)), m.doubts(first, width)
	if len(texts) == 1 {
		pane.Title = fmt.Sprintf("%d learners wrote the same", len(members))
	}
	for _, text := range texts {
		mark := m.theme.Subagent.Render(fmt.Sprintf("%2d×", len(writers[text])))
		pane.Lines = append(pane.Lines, theme.Hang(mark, m.text(m.answer(writers[text][0]), width-ansi.StringWidth(mark)-1))...)
	}
	if comment := first.Decision.Comment; !m.some(members, func(a *gradebook.Answer) bool { return a.Decision.Comment != comment }) {
		pane.Lines = append(pane.Lines, m.note("Comment", comment, width)...)
	}
	return pane
}

func (m *model) doubts(a *gradebook.Answer, width int) []string {
	if !a.Pending() {
		return nil
	}
	return theme.Item(m.theme.Warn.Render(theme.Alert), m.theme.Warn, a.Doubts(), width)
}

// text shows an answer with a criterion's number after the sentence that earned it.
func (m *model) text(a *gradebook.Answer, width int) []string {
	t := m.theme
	text := a.Text
	switch {
	case text == "":
		return []string{t.Faint.Render("(blank)")}
	case m.current().ID == gradebook.AgentFile:
		if len(text) > store.MaxTyped {
			text = text[:store.MaxTyped] + "\n(cut here; scopelab grade --learner shows it all)"
		}
		lines := theme.Wrap(t.Bold, a.Mark.Criteria[0].Evidence, width)
		for i, line := range strings.Split(strings.TrimRight(text, "\r\n"), "\n") {
			lines = append(lines, theme.Item(t.Faint.Render(fmt.Sprintf("%3d", i+1)), t.Text, strings.TrimSuffix(line, "\r"), width)...)
		}
		return lines
	}
	tags := map[int]string{}
	for i, v := range a.Result().Criteria {
		if at := strings.Index(text, v.Evidence); v.Met && v.Evidence != "" && at >= 0 {
			tags[at+len(v.Evidence)] += t.Good.Render(fmt.Sprintf("[%d]", i+1))
		}
	}
	var styled strings.Builder
	from := 0
	for _, end := range slices.Sorted(maps.Keys(tags)) {
		styled.WriteString(plain.Untabbed(text[from:end]) + " " + tags[end])
		from = end
	}
	return strings.Split(ansi.Wrap(styled.String()+plain.Untabbed(text[from:]), width, ""), "\n")
}

func (m *model) notes(a *gradebook.Answer, width int) []string {
	notes := slices.Concat(
		m.note("Comment", a.Decision.Comment, width),
		m.note("Second opinion", a.Advice, width),
		m.note("Misconception", strings.Join(gradebook.Standing(m.current(), a.Result()).Misconceptions, "; "), width))
	if m.current().ID != gradebook.AgentFile {
		notes = append(notes, m.note("First attempt", a.First, width)...)
	}
	if len(notes) == 0 {
		return nil
	}
	return append([]string{""}, notes...)
}

func (m *model) note(label, text string, width int) []string {
	if text == "" {
		return nil
	}
	return theme.Item(m.theme.Faint.Render(label+":"), m.theme.Text, text, width)
}
