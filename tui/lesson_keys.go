package tui

import (
	"context"
	"errors"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/keys"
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
