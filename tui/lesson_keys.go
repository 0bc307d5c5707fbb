package tui

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
)

func (l *lesson) press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case l.approval != nil:
		if l.approval.press(msg) {
			l.approval = nil
		}
		return nil
	case l.typing:
		return l.typePrompt(msg)
	case key.Matches(msg, keys.Up, keys.Down, keys.PageUp, keys.PageDown):
		l.move(msg)
		return nil
	case key.Matches(msg, keys.Tab, keys.Left, keys.Right):
		l.onBench = !l.onBench
		return nil
	case l.jobs.busy():
		if key.Matches(msg, keys.Back) {
			l.jobs.cancel()
		}
		return nil
	case key.Matches(msg, keys.Enter) && l.readOn():
		return nil
	}
	l.problem = nil
	if msg.Paste || len(msg.Runes) > screen.LongestBurst {
		// Pasted text is a prompt, and must not be taken for a string of commands.
		l.typing = true
		return l.typePrompt(msg)
	}
	if cmd, handled := l.pressOnStep(msg); handled {
		return cmd
	}
	return l.pressForScreen(msg)
}

// pressOnStep handles the keys that work on the step itself.
func (l *lesson) pressOnStep(msg tea.KeyMsg) (cmd tea.Cmd, handled bool) {
	switch {
	case key.Matches(msg, keys.Enter):
		return l.enter(), true
	case key.Matches(msg, keys.Option) && int(msg.Runes[0]-'1') < len(l.options()):
		return l.pick(int(msg.Runes[0] - '1')), true
	case key.Matches(msg, keys.Type):
		l.typing = true
		if msg.String() == "/" && l.prompt.Text() == "" {
			l.problem = l.prompt.Type(msg)
		}
		return nil, true
	case key.Matches(msg, keys.Back):
		l.onBench, l.strayed = false, false
		return nil, true
	case key.Matches(msg, keys.Hint):
		return l.do(func(context.Context) error { return l.tutor.Hint() }), true
	case key.Matches(msg, keys.Next):
		return l.goTo(l.tutor.Course().Beside(l.state.Step, 1)), true
	case key.Matches(msg, keys.Previous):
		return l.goTo(l.tutor.Course().Beside(l.state.Step, -1)), true
	case key.Matches(msg, keys.Again):
		l.top = 0
		return l.do(l.tutor.Again), true
	case key.Matches(msg, keys.Theme):
		l.theme.Cycle()
		name := l.theme.Name()
		return l.do(func(context.Context) error { return l.tutor.RememberTheme(name) }), true
	case key.Matches(msg, keys.Leave):
		if l.leave != nil {
			return l.leave, true
		}
		return tea.Quit, true
	}
	return nil, false
}

// enter does the next sensible thing.
func (l *lesson) enter() tea.Cmd {
	task := l.state.Task
	switch l.state.Action {
	case lessons.SetUp, lessons.Pick:
		return l.pick(l.cursor)
	case lessons.Run, lessons.Check:
		return l.ask(l.tutor.Try)
	case lessons.Apply:
		return l.do(l.tutor.Solve)
	case lessons.Edit:
		return l.openEditor(task.Edit)
	case lessons.Write:
		return l.openAnswers(task.Answer)
	case lessons.Open:
		return l.open(l.screenFor(task.Look.Screen), func(context.Context) error { return l.tutor.Looked() })
	case lessons.End:
		return l.openMap()
	}
	return l.do(l.tutor.GoOn)
}

func (l *lesson) pick(option int) tea.Cmd {
	switch {
	case l.state.Action == lessons.Pick:
		return l.do(func(context.Context) error { return l.tutor.Pick(option) })
	case option == 0:
		return l.ask(l.tutor.SetUp)
	}
	return l.do(func(context.Context) error { return l.tutor.KeepMine() })
}

func (l *lesson) goTo(step *lessons.Step) tea.Cmd {
	if step == nil {
		l.problem = errors.New("there is no step beyond this one; m shows the map")
		return nil
	}
	return l.do(func(ctx context.Context) error { return l.tutor.Enter(ctx, step) })
}

func (l *lesson) typePrompt(msg tea.KeyMsg) tea.Cmd {
	l.problem = nil
	switch prompt := strings.TrimSpace(l.prompt.Text()); {
	case key.Matches(msg, keys.Back):
		l.typing = false
	case key.Matches(msg, keys.Tab) && l.state.Task != nil && prompt == "":
		l.problem = l.prompt.SetText(l.state.Task.Prompt)
	case msg.Type == tea.KeyUp && prompt == "" && len(l.state.Turns) > 0:
		l.problem = l.prompt.SetText(l.state.Turns[len(l.state.Turns)-1].Prompt)
	case msg.String() != "enter":
		l.problem = l.prompt.Type(msg)
	case prompt == "":
		l.typing = false
	default:
		l.typing, l.strayed, l.problem = false, true, l.prompt.SetText("")
		return l.ask(func(ctx context.Context, emit func(run.Event)) error { return l.tutor.Ask(ctx, prompt, emit) })
	}
	return nil
}

// move works the pointer of an open question, or else scrolls whichever side has the focus.
func (l *lesson) move(msg tea.KeyMsg) {
	const far = 1 << 20 // Drawing brings a position back to the end of what there is.
	height := l.pageSize().Inside().Height
	options := len(l.options())
	switch {
	case l.onBench && l.showsLanes():
		l.lanes.Back = far - screen.Move(msg, far-l.lanes.Back, far, height)
		_, l.lanes.Back = l.lanes.Draw(l.theme, l.benchSize())
	case l.onBench:
		l.exhibitTop = screen.Move(msg, l.exhibitTop, len(l.exhibit().Lines)-height, height)
	case options > 0 && key.Matches(msg, keys.Up, keys.Down) && !l.hasUnread():
		l.cursor = screen.Move(msg, l.cursor, options-1, 1)
	default:
		l.top = screen.Move(msg, l.top, len(l.page().lines)-height, height)
	}
}

func (l *lesson) Keys() []key.Binding {
	switch {
	case l.approval != nil:
		return []key.Binding{keys.As(keys.Up, "choose"), keys.As(keys.Enter, "answer"), keys.As(keys.Back, "no")}
	case l.typing:
		hints := []key.Binding{keys.As(keys.Enter, "send"), keys.NewLine}
		if l.state.Task != nil && l.state.Task.Prompt != "" && l.prompt.Text() == "" {
			hints = append(hints, keys.As(keys.Tab, "start from ours"))
		}
		return append(hints, keys.Back)
	case l.jobs.busy() && !l.jobs.quick:
		return []key.Binding{keys.Up, keys.As(keys.Back, "stop")}
	}
	hints := []key.Binding{keys.As(keys.Enter, l.enterDoes())}
	if len(l.options()) > 0 && !l.onBench {
		hints = append(hints, keys.As(keys.Up, "choose"))
	} else if l.onBench {
		hints = append(hints, keys.Up)
	}
	if l.leave != nil {
		hints = append(hints, keys.As(keys.Leave, "return"))
	}
	if l.state.Action == lessons.Run && l.state.Task.Command == nil || l.leave != nil {
		hints = append(hints, keys.Type)
	}
	edit := keys.Edit
	if l.state.Editable != data.AgentPath {
		edit = keys.As(edit, "edit "+plain.Line(path.Base(l.state.Editable)))
	}
	screens := []key.Binding{edit, keys.Slide, keys.Diff, keys.Contexts, keys.Help}
	if l.state.Action == lessons.Apply && l.state.Task.Editable() {
		hints, screens = append(hints, keys.As(keys.Edit, "make it yourself")), screens[1:]
	}
	if l.state.Phase == lessons.Working {
		hints = append(hints, keys.Hint)
	}
	other := "right pane"
	if l.onBench {
		other = "lesson"
	} else if l.showsLanes() {
		other = "bench"
	}
	return slices.Concat(hints, []key.Binding{keys.As(keys.Tab, other), keys.Map, keys.Next}, screens)
}

func (l *lesson) enterDoes() string {
	if l.hasUnread() {
		return "read on"
	}
	return map[lessons.Action]string{
		lessons.SetUp: "answer", lessons.Pick: "answer", lessons.Run: "run", lessons.Check: "check",
		lessons.Apply: "make the change", lessons.Edit: "edit", lessons.Write: "write", lessons.Open: "open",
		lessons.GoOn: "go on", lessons.NextStep: "next step", lessons.End: "map",
	}[l.state.Action]
}
