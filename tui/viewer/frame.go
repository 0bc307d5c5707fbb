package viewer

import (
	"context"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

type stage int

const (
	asking stage = iota // for leave to spend runs on a live model
	working
	failed
	ready
)

// A frame is the part that the screens share: their size, and the work that
// must be done, away from Update, before there is a result to show.
type frame[T any] struct {
	Env
	size theme.Size

	stage  stage
	result T
	err    error

	runs    int
	work    func(context.Context) (T, error)
	cancel  context.CancelFunc
	current *ticket
}

// A ticket tells the present work from any that was abandoned, on this screen or an earlier one.
type ticket struct{ _ byte }

type finishedMsg[T any] struct {
	ticket *ticket
	result T
	err    error
}

// begin abandons any earlier work for some that holds so many conversations with the model.
func (f *frame[T]) begin(runs int, work func(context.Context) (T, error)) tea.Cmd {
	f.abandon()
	f.runs, f.work = runs, work
	if runs > 0 && f.Options.Live() {
		f.stage = asking
		return nil
	}
	return f.start()
}

func (f *frame[T]) start() tea.Cmd {
	ctx, cancel := context.WithCancel(f.Context)
	mine, work := new(ticket), f.work
	f.stage, f.cancel, f.current = working, cancel, mine
	return func() tea.Msg {
		defer cancel()
		result, err := work(ctx)
		return finishedMsg[T]{ticket: mine, result: result, err: err}
	}
}

func (f *frame[T]) abandon() {
	if f.cancel != nil {
		f.cancel()
	}
	f.current = nil
}

// update deals with all that is the same on every screen. It calls arrived when
// a result comes in, and from then on leaves every key but Esc to press.
func (f *frame[T]) update(msg tea.Msg, arrived func(), press func(tea.KeyMsg) tea.Cmd) tea.Cmd {
	switch msg := msg.(type) {
	case theme.Size:
		f.size = msg
	case finishedMsg[T]:
		if msg.ticket != f.current {
			break
		}
		if f.result, f.err, f.stage = msg.result, msg.err, failed; msg.err == nil {
			f.stage = ready
			arrived()
		}
	case tea.KeyMsg:
		enter := key.Matches(msg, keys.Enter)
		switch {
		case key.Matches(msg, keys.Back), enter && f.stage == failed:
			f.abandon()
			return screen.Close
		case enter && f.stage == asking:
			return f.start()
		case f.stage == ready:
			return press(msg)
		}
	}
	return nil
}

// notReady draws the screen for as long as it has no result.
func (f *frame[T]) notReady(title, doing string) []string {
	t, width := f.Theme, min(f.size.Inside().Width, readingWidth)
	lines := []string{""}
	switch f.stage {
	case asking:
		lines = append(lines, theme.Wrap(t.Bold, f.Options.Spending(f.runs), width)...)
		lines = append(lines, "")
		lines = append(lines, theme.Wrap(t.Text, "A paid model charges for each. "+
			"Nothing has been sent yet. Press enter to start.", width)...)
	case working:
		lines = append(lines, theme.Wrap(t.Faint, doing+"…", width)...)
	default:
		lines = append(lines, theme.Item(t.Verdict(false), t.Text, f.err.Error(), width)...)
	}
	return box{title: title, lines: lines, size: f.size}.draw(t, 0)
}

// hints returns the key hints. Once there is a result, next says what Enter does, and the others apply.
func (f *frame[T]) hints(next func() string, others ...key.Binding) []key.Binding {
	switch f.stage {
	case asking:
		return []key.Binding{keys.As(keys.Enter, "start"), keys.Back}
	case working:
		return []key.Binding{keys.Back}
	case failed:
		return []key.Binding{keys.As(keys.Enter, closing), keys.Back}
	default:
		return slices.Concat([]key.Binding{keys.As(keys.Enter, next())}, others, []key.Binding{keys.Back})
	}
}

// closing is Enter's hint when there is nothing more to show.
const closing = "close"
