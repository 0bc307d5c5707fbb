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
	// wide is the width from which the list stands beside the answer, and not above it.
	wide = 120
)

// An arrangement gives each part of the screen its room. The list may get none.
type arrangement struct {
	prompt, foot           []string
	list, answer, criteria theme.Size
}

func (s *answerList) arrange() arrangement {
	room := s.Size
	a := arrangement{prompt: fewLines(s.theme.Bold, s.current().Prompt, room.Width, max(room.Height/10, 1))}
	a.foot = s.status(room.Width)
	if s.typing != nil {
		a.foot = append(a.foot, fieldLine(s.theme, s.typing.label, s.typing.field, room.Width))
	}
	room.Height -= len(a.prompt) + len(a.foot)
	criteria := min(len(s.current().Criteria)+2, room.Height-3)
	if room.Width >= wide {
		a.list, room = room.Split(room.Width * 2 / 5)
	} else if height := (room.Height - criteria) * 3 / 7; height >= 5 {
		a.list, room = room.Stack(height)
	}
	a.criteria, a.answer = room.Stack(criteria)
	return a
}

func (s *answerList) fillPager() { s.pager.Fill(s.answerBox(s.arrange().answer)) }

func (s *answerList) View() []string {
	s.fillPager()
	a, t := s.arrange(), s.theme
	answer, criteria := s.pager.View(t), t.Pane(s.criteriaPane(a.criteria.Inside().Width), a.criteria)
	if a.list.Height == 0 {
		return slices.Concat(a.prompt, answer, criteria, a.foot)
	}
	list := t.Pane(s.listPane(a.list.Inside()), a.list)
	if a.list.Width < s.Size.Width { // In a tall pane, criteria below the answer would be far from it.
		return slices.Concat(a.prompt, theme.Beside(list, slices.Concat(criteria, answer)), a.foot)
	}
	return slices.Concat(a.prompt, list, answer, criteria, a.foot)
}

func (s *answerList) listPane(room theme.Size) theme.Pane {
	top := max(min(screen.Follow(s.cursor, room.Height), len(s.rows)-room.Height), 0)
	lines := make([]string, len(s.rows))
	for i := top; i < min(top+room.Height, len(s.rows)); i++ {
		lines[i] = s.listLine(i, room.Width)
	}
	return theme.Pane{Title: "Least sure first", Lines: lines, Top: top}
}

func (s *answerList) listLine(i, width int) string {
	t, r := s.theme, s.rows[i]
	state := t.Faint.Render(theme.Pending)
	if s.some(r.members, (*gradebook.Answer).Pending) {
		state = t.Warn.Render(theme.Alert)
	} else if !s.some(r.members, func(a *gradebook.Answer) bool { return !a.Decided() }) {
		state = t.Accent.Render(decidedMark)
	}
	pointer, style := " ", t.Text
	if i == s.cursor {
		pointer, style = t.Accent.Render(theme.Pointer), t.Marked
	}
	lead := pointer + " " + state + " " + s.verdicts(r.members) + " "
	switch {
	case len(r.members) > 1:
		lead += t.Subagent.Render(fmt.Sprintf("%d similar", len(r.members))) + " "
	case r.branch != "":
		lead += t.Subagent.Render(r.branch) + " "
	}
	text := cmp.Or(s.answer(r.members[0]).Text, "(blank)")
	if s.current().ID == gradebook.AgentFile { // They all begin alike.
		text = s.learners[r.members[0]].String()
	}
	text = plain.Line(wording.Shorten(text, width))
	return lead + style.Render(theme.Fit(text, max(width-ansi.StringWidth(lead), 1)))
}

func (s *answerList) verdicts(members []int) string {
	var marks strings.Builder
	for _, c := range s.current().Criteria {
		marks.WriteString(s.verdict(members, c.ID))
	}
	return marks.String()
}

func (s *answerList) verdict(members []int, criterion string) string {
	met := s.answer(members[0]).Result().Meets(criterion)
	if s.some(members[1:], func(a *gradebook.Answer) bool { return a.Result().Meets(criterion) != met }) {
		return s.theme.Warn.Render(mixedMark)
	}
	return s.theme.Verdict(met)
}

func (s *answerList) criteriaPane(width int) theme.Pane {
	t, members := s.theme, s.members()
	first := s.answer(members[0])
	pane := theme.Pane{Title: fmt.Sprintf("%g of %g", first.Points(s.current()), s.current().OutOf())}
	switch {
	case len(members) > 1:
		pane.Title = fmt.Sprintf("For all %d", len(members))
	case first.Pending():
		pane.Title += ", if you confirm"
	default:
		pane.Title += ", decided by " + plain.Line(first.DecidedBy())
	}
	for i, c := range s.current().Criteria {
		certainty, decided := 1.0, true
		for _, number := range members {
			a := s.answer(number)
			decided = decided && a.Decision.Decides(c.ID)
			certainty = min(certainty, verdictOn(a.Mark, c.ID).Certainty)
		}
		const doubtful = 0.9
		note := t.Faint.Render(gradebook.Sure(certainty))
		if decided {
			note = t.Accent.Render(decidedMark + " decided")
		} else if certainty < doubtful {
			note = t.Warn.Render(gradebook.Sure(certainty))
		}
		if c.Worth() != 1 {
			note = t.Faint.Render(fmt.Sprintf("worth %g · ", c.Worth())) + note
		}
		line := t.Accent.Render(strconv.Itoa(i+1)) + " " + s.verdict(members, c.ID) + " "
		line += plain.Line(cmp.Or(c.Description, c.ID))
		pane.Lines = append(pane.Lines, theme.Fit(line, width-ansi.StringWidth(note)-1)+" "+note)
	}
	return pane
}

func (s *answerList) answerBox(size theme.Size) screen.Box {
	members, width := s.members(), size.Inside().Width
	first := s.answer(members[0])
	pane := screen.Box{Title: plain.Line(s.learners[members[0]].String()), Size: size}
	if len(members) == 1 {
		pane.Lines = slices.Concat(s.doubts(first, width), s.text(first, width), s.notes(first, width))
		return pane
	}
	// A group shows every different text in full, since one key decides them all.
	var texts []string
	writers := map[string][]int{}
	for _, number := range members {
		text := s.answer(number).Text
		if writers[text] == nil {
			texts = append(texts, text)
		}
		writers[text] = append(writers[text], number)
	}
	pane.Title, pane.Lines = fmt.Sprintf("%d similar answers", len(members)), s.doubts(first, width)
	if len(texts) == 1 {
		pane.Title = fmt.Sprintf("%d learners wrote the same", len(members))
	}
	for _, text := range texts {
		mark := s.theme.Subagent.Render(fmt.Sprintf("%2d×", len(writers[text])))
		lines := s.text(s.answer(writers[text][0]), width-ansi.StringWidth(mark)-1)
		pane.Lines = append(pane.Lines, theme.Hang(mark, lines)...)
	}
	comment := first.Decision.Comment
	if !s.some(members, func(a *gradebook.Answer) bool { return a.Decision.Comment != comment }) {
		pane.Lines = append(pane.Lines, s.note("Comment", comment, width)...)
	}
	return pane
}

func (s *answerList) doubts(a *gradebook.Answer, width int) []string {
	if !a.Pending() {
		return nil
	}
	return theme.Item(s.theme.Warn.Render(theme.Alert), s.theme.Warn, a.Doubts(), width)
}

// text shows an answer with a criterion's number after the sentence that earned it.
func (s *answerList) text(a *gradebook.Answer, width int) []string {
	t := s.theme
	text := a.Text
	switch {
	case text == "":
		return []string{t.Faint.Render("(blank)")}
	case s.current().ID == gradebook.AgentFile:
		if len(text) > store.MaxTyped {
			text = text[:store.MaxTyped] + "\n(cut here; scopelab grade --learner shows it all)"
		}
		lines := theme.Wrap(t.Bold, verdictOn(a.Mark, gradebook.Trusted).Evidence, width)
		for i, line := range strings.Split(strings.TrimRight(text, "\r\n"), "\n") {
			number := t.Faint.Render(fmt.Sprintf("%3d", i+1))
			lines = append(lines, theme.Item(number, t.Text, strings.TrimSuffix(line, "\r"), width)...)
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
	return wrapStyled(styled.String()+plain.Untabbed(text[from:]), width)
}

func (s *answerList) notes(a *gradebook.Answer, width int) []string {
	misconceptions := gradebook.Standing(s.current(), a.Result()).Misconceptions
	notes := slices.Concat(
		s.note("Comment", a.Decision.Comment, width),
		s.note("Adjusted by", a.Decision.Adjustment.String(), width),
		s.note("Second opinion", a.Advice, width),
		s.note("Misconception", strings.Join(misconceptions, "; "), width))
	for _, phrase := range a.Decision.Phrases {
		notes = append(notes, s.note("Marked phrase", phrase.Text, width)...)
	}
	if source := s.copied(a); source != nil {
		notes = append(notes, s.note(plain.Line(wording.Shorten(a.CopyOf, width/3))+" wrote", source.Text, width)...)
	}
	if s.current().ID != gradebook.AgentFile {
		for i, other := range a.History {
			notes = append(notes, s.note(fmt.Sprint("Other attempt ", i+1), other.Text, width)...)
		}
	}
	if len(notes) == 0 {
		return nil
	}
	return append([]string{""}, notes...)
}

// copied returns the classmate's answer that another is nearly the same as, or nil.
func (s *answerList) copied(a *gradebook.Answer) *gradebook.Answer {
	if a.CopyOf != "" {
		for l, source := range s.book.Answers(s.current().ID) {
			if l.String() == a.CopyOf {
				return source
			}
		}
	}
	return nil
}

func (s *answerList) note(label, text string, width int) []string {
	if text == "" {
		return nil
	}
	return theme.Item(s.theme.Faint.Render(label+":"), s.theme.Text, text, width)
}
