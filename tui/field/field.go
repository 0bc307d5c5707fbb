// Package field is the one place where text is typed: a prompt, an answer or a file.
// It wraps bubbles' text area so that nothing is ever cut short or doubled in silence.
package field

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textarea"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/data/store"
	"example.com/scopelab/tui/theme"
)

// maxLines is where the text area would start to drop lines.
const maxLines = 10_000

// A Field holds text of up to a limit.
type Field struct {
	area  textarea.Model
	limit int
	// rows is the last view, or nil after a change. The text area draws every line to show a few.
	rows []string
}

// New returns an empty field for up to limit bytes, with line numbers if asked.
func New(t *theme.Theme, limit int, numbered bool) *Field {
	area := textarea.New()
	area.Prompt, area.ShowLineNumbers = "", numbered
	area.CharLimit, area.MaxHeight, area.MaxWidth = 0, 0, 0
	// The terminal pastes by itself. This key would read the clipboard of the machine that we run on, even over SSH.
	area.KeyMap.Paste.SetEnabled(false)
	area.KeyMap.InsertNewline.SetKeys("enter", "alt+enter", "ctrl+j")
	area.FocusedStyle = textarea.Style{
		Base: t.Text, Text: t.Text, CursorLine: t.Text, Prompt: t.Text, EndOfBuffer: t.Faint,
		LineNumber: t.Faint, CursorLineNumber: t.Accent, Placeholder: t.Faint,
	}
	area.Cursor.Style = t.Text
	area.Cursor.SetMode(cursor.CursorStatic) // Blinking would redraw an idle screen.
	area.Focus()
	return &Field{area: area, limit: limit}
}

// Text returns what has been typed, with LF line ends.
func (f *Field) Text() string { return f.area.Value() }

// SetText replaces the text, and puts the cursor at its end.
func (f *Field) SetText(text string) error {
	text = store.UnifyLineEnds(text)
	if err := f.fits(text); err != nil {
		return err
	}
	f.area.SetValue(text)
	f.follow()
	return nil
}

// Placeholder sets what an empty field shows.
func (f *Field) Placeholder(text string) { f.area.Placeholder, f.rows = text, nil }

// Line returns the number of the cursor's line, from 1.
func (f *Field) Line() int { return f.area.Line() + 1 }

// GoUpTo moves the cursor back to the end of an earlier line.
func (f *Field) GoUpTo(line int) {
	for f.Line() > max(line, 1) {
		f.area.CursorStart()
		f.area.CursorUp()
	}
	f.area.CursorEnd()
	f.follow()
}

// Resize sets the room that [Field.View] fills.
func (f *Field) Resize(size theme.Size) {
	if size.Width != f.area.Width() || size.Height != f.area.Height() {
		f.area.SetWidth(size.Width)
		f.area.SetHeight(size.Height)
		f.follow()
	}
}

// Type takes a key or a paste. One that would pass the limit is refused whole.
func (f *Field) Type(msg tea.KeyMsg) error {
	added := "\n"
	switch msg.Type {
	case tea.KeyRunes, tea.KeySpace:
		added = store.UnifyLineEnds(string(msg.Runes))
		msg.Runes = []rune(added)
		// Fast typing arrives in bursts, and the text area would take a burst such as "end" for that key.
		msg.Paste = msg.Paste || len(msg.Runes) > 1
	case tea.KeyEnter, tea.KeyCtrlJ:
	default:
		added = ""
	}
	if added != "" {
		if err := f.fits(f.Text() + added); err != nil {
			return err
		}
	}
	f.area, _ = f.area.Update(msg) // Its only commands blink the cursor and read the clipboard.
	f.rows = nil
	if msg.Paste {
		f.follow()
	}
	return nil
}

// View returns the rows of the field.
func (f *Field) View() []string {
	if f.rows == nil {
		// The text area sizes its gutter by the digits of its line limit, which we have lifted.
		drawn := f.area
		drawn.MaxHeight = 99
		f.rows = strings.Split(drawn.View(), "\n")
	}
	return slices.Clone(f.rows)
}

// LineOf returns the line number that a row of a numbered field begins with, or 0 if the row continues a wrapped line.
func LineOf(row string) int {
	const gutter = "    "
	row = ansi.Strip(row)
	if strings.HasPrefix(row, gutter) {
		return 0
	}
	digits, _, _ := strings.Cut(strings.TrimSpace(row), " ")
	number, _ := strconv.Atoi(digits) // A row past the end has no number either.
	return number
}

// follow scrolls to the cursor. The text area does so only on an update, and only within what it last drew.
func (f *Field) follow() {
	f.area.View()
	f.area, _ = f.area.Update(nil)
	f.rows = nil
}

func (f *Field) fits(text string) error {
	if len(text) > f.limit || strings.Count(text, "\n") >= maxLines {
		return fmt.Errorf("that would pass the limit of %d KiB or %d lines, so none of it was added",
			f.limit>>10, maxLines)
	}
	return nil
}
