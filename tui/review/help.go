package review

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"

	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/theme"
)

func (m *model) help(width int) []string {
	var lines []string
	entry := func(name, does string) {
		lines = append(lines, theme.Item(theme.Fit(m.theme.Accent.Render(name), 10), m.theme.Text, does, width)...)
	}
	for _, k := range []struct {
		key.Binding
		does string
	}{
		{keys.Enter, "confirm the marks on show, and go to the next answer"},
		{keys.Criterion, "flip a criterion; on a group's row, for the whole group"},
		{keys.Comment, "write a comment for the learner, or for the group"},
		{keys.Undo, "undo, as far back as you like"},
		{keys.Skip, "leave this one, and go to the next that waits"},
		{keys.Up, "choose an answer, or a group of similar answers"},
		{keys.Left, "choose a question"},
		{keys.PageUp, "scroll a long answer or group"},
		{keys.Summary, "see how the class did"},
		{keys.Finalise, "freeze the marks, once nothing waits"},
		{keys.Theme, "change the colours"},
		{keys.Leave, "quit; all that you do is saved as you go"},
	} {
		entry(k.Help().Key, k.does)
	}
	lines = append(lines, "")
	entry(theme.Alert, "waits for you, and has no points until you confirm it")
	entry(theme.Pending, "the grader is sure")
	entry(decidedMark, "decided by a person; the grader learns from it")
	entry("[1]", "follows the sentence that earned criterion 1")
	return lines
}

// hints returns the keys for the last line, most needed first.
func (m *model) hints() []key.Binding {
	settled := m.book.Pending(m.parts...) == 0
	finalise := keys.Finalise
	finalise.SetEnabled(settled && m.book.Finalised == nil)
	switch m.mode {
	case commenting:
		return []key.Binding{keys.As(keys.Enter, "keep the comment"), keys.As(keys.Back, "cancel")}
	case confirming:
		return []key.Binding{keys.As(keys.Yes, "finalise"), keys.As(keys.Back, "not now")}
	case helping, summarising:
		return []key.Binding{finalise, keys.As(keys.Back, "the answers"), keys.Up, keys.Undo, keys.Leave}
	default:
		criterion := keys.Criterion
		if n := min(len(m.current().Criteria), len(criterion.Keys())); n == 1 {
			criterion.SetHelp("1", "flip")
		} else {
			criterion.SetHelp(fmt.Sprintf("1-%d", n), "flip")
		}
		return []key.Binding{
			finalise, keys.As(keys.Enter, "confirm"), criterion, keys.Comment, keys.Undo, keys.As(keys.Left, "question"),
			keys.As(keys.Up, "answer"), keys.Skip, keys.Summary, keys.Leave, keys.Help,
		}
	}
}
