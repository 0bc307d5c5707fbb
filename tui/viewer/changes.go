package viewer

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/scenarios/compare"
	"example.com/scopelab/tui/theme"
)

// changeLines shows what the changes did, then the changes themselves with the causes pointed
// out: within the whole file if there is room, and otherwise as excerpts.
func changeLines(t *theme.Theme, c compare.Comparison, room theme.Size) []string {
	width := room.Width
	var effects []string
	for _, effect := range compare.Describe(c.Effects) {
		effects = append(effects, theme.Wrap(t.Bold, effect, width)...)
	}
	why := theme.Wrap(t.Text, c.Note, min(width, readingWidth))
	if len(c.Causes) > 0 {
		why = theme.Item(t.Accent.Render(theme.Pointer), t.Accent, causesSentence(c.Causes), width)
	}

	head := slices.Concat(effects, why)
	text := slices.DeleteFunc(slices.Clone(c.Lines), func(line compare.Line) bool { return line.Text() == "" })
	if len(text) < room.Height {
		var file []string
		for _, line := range text {
			file = append(file, changedLine(t, line, c.IsCause(line), width)...)
		}
		if whole := theme.Paragraphs(head, file); len(whole) <= room.Height {
			return whole
		}
	}

	// An excerpt is some changed lines and the line above them.
	var excerpts []string
	for i, line := range text {
		if leadsIn := i+1 < len(text) && text[i+1].Changed(); !line.Changed() && !leadsIn {
			continue
		}
		if excerpts != nil && !line.Changed() && !text[i-1].Changed() {
			excerpts = append(excerpts, t.Faint.Render("  ···"))
		}
		excerpts = append(excerpts, changedLine(t, line, c.IsCause(line), width)...)
	}
	return theme.Paragraphs(head, excerpts)
}

func causesSentence(causes []compare.Cause) string {
	if len(causes) == 1 {
		return "marks the line that makes the difference."
	}
	return fmt.Sprintf("marks the %d lines that make the difference.", len(causes))
}

func changedLine(t *theme.Theme, line compare.Line, isCause bool, width int) []string {
	style := [...]lipgloss.Style{compare.Kept: t.Faint, compare.Removed: t.Bad, compare.Added: t.Good, compare.Reworded: t.Warn}[line.Edit]
	spans := []span{{line.Text(), style}}
	if line.Edit == compare.Reworded {
		spans = wordByWord(t, line)
	}
	pointer, number := " ", t.Faint
	if isCause {
		pointer, number = t.Accent.Render(theme.Pointer), t.Accent.Inherit(t.Marked)
	}
	gutter := fmt.Sprintf("%3d", line.Number())
	return theme.Hang(pointer+" "+number.Render(gutter)+" "+style.Render(line.Edit.Sign()), wrapSpans(t, spans, width-len(gutter)-5))
}

func wordByWord(t *theme.Theme, line compare.Line) []span {
	var spans []span
	for _, piece := range line.Pieces() {
		switch piece.Edit {
		case compare.Added:
			spans = append(spans, standOut(t, t.Good.Underline(true), piece.Text, piece.String()))
		case compare.Removed:
			spans = append(spans, standOut(t, t.Bad.Strikethrough(true), piece.Text, piece.String()))
		default:
			spans = append(spans, span{piece.Text, t.Text})
		}
	}
	return spans
}
