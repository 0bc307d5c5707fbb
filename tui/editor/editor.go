// Package editor edits a file of the workspace. Beside an agent file it shows,
// as the learner types, what the offline model reads in each line and what lint finds.
package editor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/agents/lint"
	"example.com/scopelab/data"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tui/field"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// An Editor is a [screen.Screen]. However it is left, what was typed is saved
// or, if that fails, stays in the editor, which can be opened again.
type Editor struct {
	screen.Base
	// AtFrontmatter has it open on the frontmatter's last line, and not at the end of the file.
	AtFrontmatter bool
	// BuildAt, unless 0, has it open on that line with the builder showing.
	BuildAt int

	theme      *theme.Theme
	ws         *store.Workspace
	path       string
	vocabulary *cases.Vocabulary
	field      *field.Field
	journal    *journal
	// recovered is set while the text is still just as the journal gave it back.
	recovered bool

	project *lint.Project // nil until the file has loaded
	crlf    bool
	// saved is the text on disk, and other is what the undo key swaps in.
	saved, other string
	// held is set once a failed save has kept the learner from leaving, which it does only once.
	held  bool
	notes notes
	// annotating is set while a long file's notes are being made.
	annotating bool
	problem    error
}

type (
	loadedMsg struct {
		text, unsaved string
		project       *lint.Project
		err           error
	}
	annotatedMsg struct {
		editor *Editor
		text   string
		notes  notes
	}
	savedMsg struct {
		text      string
		thenClose bool
		err       error
	}
)

// New returns an editor for a file, which need not exist yet. The vocabulary is nil for an agent with no cases.
func New(t *theme.Theme, ws *store.Workspace, vocabulary *cases.Vocabulary, path string) *Editor {
	return &Editor{
		theme: t, ws: ws, vocabulary: vocabulary, path: path,
		journal: newJournal(ws, path), field: field.New(t, store.MaxTextFile, true),
	}
}

// Init implements [screen.Screen].
func (e *Editor) Init() tea.Cmd {
	e.annotating = false // Notes that were finished while it was closed never reached it.
	if e.Unsaved() {
		return e.annotate(e.Text())
	}
	return e.StartQuick(func(context.Context) tea.Msg {
		text, err := store.ReadOptional(e.ws.FS(), e.path)
		return loadedMsg{text: text, unsaved: e.journal.read(), project: lint.Open(e.ws.FS(), lint.Options{}), err: err}
	})
}

// Update implements [screen.Screen].
func (e *Editor) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case theme.Size:
		e.field.Resize(e.textSize())
	case loadedMsg:
		return e.load(msg)
	case annotatedMsg:
		return e.takeNotes(msg)
	case savedMsg:
		return e.afterSave(msg)
	case tea.KeyMsg:
		return e.press(msg)
	}
	return nil
}

func (e *Editor) load(msg loadedMsg) tea.Cmd {
	if e.problem = msg.err; e.problem == nil {
		e.problem = e.field.SetText(msg.text)
	}
	if e.problem != nil {
		return nil
	}
	e.project, e.crlf = msg.project, strings.Contains(msg.text, "\r\n")
	e.saved, e.other = e.field.Text(), e.field.Text()
	e.recovered = msg.unsaved != "" && msg.unsaved != e.saved && e.field.SetText(msg.unsaved) == nil
	annotating := e.annotate(e.Text())
	if len(e.notes) > 0 && e.notes[0].weight == broken {
		e.field.GoUpTo(e.notes[0].line)
	} else if closing := frontmatterEnd(e.Text()); e.AtFrontmatter && closing > 0 {
		e.field.GoUpTo(closing - 1)
	}
	if e.BuildAt > 0 {
		e.field.GoUpTo(e.BuildAt)
		e.BuildAt = 0
		return tea.Batch(annotating, e.build())
	}
	return annotating
}

// annotate brings the notes up to date. Those of a long file follow a moment later, so that no key waits for them.
func (e *Editor) annotate(text string) tea.Cmd {
	const longFrom = 4 << 10
	switch project := e.project; {
	case len(text) < longFrom:
		e.notes = annotate(project, e.vocabulary, e.path, text)
	case !e.annotating:
		e.annotating = true
		return func() tea.Msg {
			return annotatedMsg{editor: e, text: text, notes: annotate(project, e.vocabulary, e.path, text)}
		}
	}
	return nil
}

func (e *Editor) takeNotes(msg annotatedMsg) tea.Cmd {
	if msg.editor != e {
		return nil
	}
	e.annotating, e.notes = false, msg.notes
	if text := e.Text(); text != msg.text {
		return e.annotate(text)
	}
	return nil
}

func (e *Editor) afterSave(msg savedMsg) tea.Cmd {
	if e.problem = msg.err; msg.err == nil {
		e.saved = msg.text
	}
	switch {
	case msg.thenClose && (msg.err == nil || e.held):
		e.held = false
		return e.Pop()
	case msg.thenClose:
		e.held, e.problem = true, fmt.Errorf("%w. Esc again goes back, and your text is kept", msg.err)
	}
	return nil
}

func (e *Editor) press(msg tea.KeyMsg) tea.Cmd {
	before := e.field.Text()
	switch {
	case e.project == nil: // It could not be loaded.
		return e.Pop()
	case key.Matches(msg, keys.Back, keys.Save):
		saved, thenClose := e.saved, key.Matches(msg, keys.Back)
		return e.StartQuick(func(context.Context) tea.Msg {
			return savedMsg{text: before, thenClose: thenClose, err: e.write(before, saved)}
		})
	case key.Matches(msg, buildKey) && isAgent(e.path):
		return e.build()
	case key.Matches(msg, keys.Revert):
		e.problem, e.other = e.field.SetText(e.other), before
	default:
		e.held, e.problem = false, e.field.Type(msg)
	}
	if e.field.Text() != before {
		return e.changed()
	}
	return nil
}

func (e *Editor) changed() tea.Cmd {
	e.recovered = false
	e.journal.note(e.Text())
	return e.annotate(e.Text())
}

// Text returns what the editor holds.
func (e *Editor) Text() string { return e.field.Text() }

// Unsaved reports whether that differs from what it loaded or last saved.
func (e *Editor) Unsaved() bool { return e.Text() != e.saved }

// Keep saves the text. Call it once the program has stopped, for whatever reason.
func (e *Editor) Keep() error {
	if e.project == nil {
		return nil // It never loaded, so the journal has not been offered.
	}
	return e.write(e.Text(), e.saved)
}

// write leaves an unchanged file alone, byte for byte.
func (e *Editor) write(text, saved string) error {
	if text == saved {
		return e.journal.clear()
	}
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	if e.crlf {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if err := e.ws.Save(e.path, []byte(text)); err != nil {
		return err
	}
	return e.journal.clear()
}

const detailHeight = 6

// marginWidth leaves room for words in a wide window, and for a mark in a narrow one.
func (e *Editor) marginWidth() int {
	const wideFrom = 120
	if e.Size.Width >= wideFrom {
		return e.Size.Width * 2 / 5
	}
	return 2
}

func (e *Editor) textSize() theme.Size {
	inside := e.Size.Inside()
	return theme.Size{Width: inside.Width - e.marginWidth(), Height: inside.Height - detailHeight}
}

// View implements [screen.Screen].
func (e *Editor) View() []string {
	t := e.theme
	title := t.Bold.Render(plain.Line(e.path))
	if e.Unsaved() {
		title += t.Warn.Render(" · changed")
	}
	rows := e.field.View()
	e.notes.underline(t, rows)
	margin := e.notes.margin(t, rows, e.marginWidth()-1)
	for i := range rows {
		rows[i] = theme.Fit(rows[i], e.textSize().Width) + " " + margin[i]
	}
	detail := e.notes.detail(t, e.field.Line(), e.guidance(), e.Size.Inside().Width)
	if e.recovered && e.Unsaved() {
		const notice = "This is what you were typing when scopelab stopped. " +
			"It has not been saved; ctrl+z shows the file as it is."
		detail.Lines = theme.Wrap(t.Warn, notice, e.Size.Inside().Width)
	}
	if e.problem != nil {
		detail.Lines = t.Problem(e.problem, e.Size.Inside().Width)
	}
	return slices.Concat(
		t.Pane(theme.Pane{Title: title, Lines: rows}, e.Size.Less(detailHeight)),
		t.Pane(detail, theme.Size{Width: e.Size.Width, Height: detailHeight}))
}

// guidance is what to say of the cursor's line if there is no note on it.
func (e *Editor) guidance() string {
	switch {
	case e.path == data.SettingsPath:
		return `Rules are JSON, each in double quotes: {"permissions": {"deny": ["Tool(path)", "Tool(path)"]}}`
	case !isAgent(e.path):
		return "No model reads this file as instructions."
	case e.field.Line() <= frontmatterEnd(e.Text()):
		return "This is the frontmatter, which the program reads. " +
			"Write “field: value”, and line up the dashes of a list."
	case e.vocabulary == nil:
		return "This agent has no cases, so its rules are not read here. Make them with `scopelab new`."
	}
	return "No rule is read here. A rule says when, and what then. Type one, or press " + buildKey.Help().Key +
		" to build one."
}

// Keys implements [screen.Screen].
func (e *Editor) Keys() []key.Binding {
	bindings := []key.Binding{keys.Save, keys.Revert, keys.As(keys.Back, "save and go back")}
	if _, marked := e.notes.marked(e.field.Line()); marked {
		return append([]key.Binding{buildKey}, bindings...)
	}
	return bindings
}
