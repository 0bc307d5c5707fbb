package screen_test

import (
	"context"
	"strings"
	"testing"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/screen/screentest"
	"example.com/scopelab/tui/theme"
)

var look = screentest.Theme(termenv.Ascii)

// A logger shows each string that reaches it, and each key but those that it has an action for.
type logger struct {
	screen.Base
	log     string
	actions map[string]func() tea.Cmd
}

func (l *logger) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case string:
		l.log += msg
	case tea.KeyMsg:
		if action := l.actions[msg.String()]; action != nil {
			return action()
		}
		l.log += msg.String()
	}
	return nil
}

func (l *logger) View() []string {
	return look.Pane(theme.Pane{Lines: []string{"<" + l.log + ">"}}, l.Size)
}

func (*logger) Keys() []key.Binding { return nil }

func open(t *testing.T) (*logger, *screentest.Driver) {
	l := &logger{actions: map[string]func() tea.Cmd{}}
	return l, screentest.Open(t, look, l, 80, 24)
}

func TestKeysWaitForAQuickJobAndSoDoesCtrlC(t *testing.T) {
	l, d := open(t)
	l.actions["!"] = func() tea.Cmd { return l.StartQuick(func(context.Context) tea.Msg { return "done " }) }
	d.Send(screentest.Key("!ab"), screentest.Key("ctrl+c")).Sees("<done ab>")
	d.Until("it quit", func() bool { return d.Quit })
}

func TestKeysTypedAheadDoNotAnswerAJobsQuestion(t *testing.T) {
	l, d := open(t)
	l.actions["!"] = func() tea.Cmd {
		return l.StartQuick(func(context.Context) tea.Msg {
			l.Send("sure?")
			return " over"
		})
	}
	d.Press("!y").Sees("<sure? over>")
}

func TestTheVeryNextKeyFollowsAPushAndAPop(t *testing.T) {
	l, d := open(t)
	over := &logger{}
	over.actions = map[string]func() tea.Cmd{"-": over.Pop}
	l.actions["+"] = func() tea.Cmd { return l.Push(over, func() tea.Cmd { return l.Update("back ") }) }
	if d.Send(screentest.Key("+a"), screentest.Key("-b")).Sees("<back b>"); over.log != "a" {
		t.Errorf("the upper screen got %q", over.log)
	}
}

func TestAJobThatIsReplacedIsCancelledAndNeverHeard(t *testing.T) {
	l, d := open(t)
	cancelled := make(chan struct{})
	l.actions["1"] = func() tea.Cmd {
		return l.Start(func(ctx context.Context) tea.Msg {
			<-ctx.Done()
			close(cancelled)
			return "first"
		})
	}
	l.actions["2"] = func() tea.Cmd {
		return l.Start(func(context.Context) tea.Msg {
			<-cancelled
			return "second"
		})
	}
	d.Press("1", "2").Settle().Sees("<second>")
}

func TestAJobThatPanicsEndsOnlyItself(t *testing.T) {
	l, d := open(t)
	l.actions["!"] = func() tea.Cmd { return l.StartQuick(func(context.Context) tea.Msg { panic("oops") }) }
	d.Press("!").Sees("a fault of its own (oops)").Press("esc", "a").Sees("<a>")
}

func TestALetterOfAnotherAlphabetThatDoesNothingSaysWhy(t *testing.T) {
	const why = "Latin keyboard layout"
	l, d := open(t)
	l.actions["у"] = func() tea.Cmd { return nil }
	d.Press("у").Sees(why).Press("я").Sees("<я>").Lacks(why)
}

func TestAMenuShowsALongQuestionWholeBeforeEnterPicks(t *testing.T) {
	l, d := open(t)
	question := strings.Repeat("word\n", 30) + "last"
	picked := func(option int) tea.Cmd { return l.Update([]string{"no", "yes"}[option]) }
	l.actions["?"] = func() tea.Cmd {
		return l.Push(screen.NewMenu(look, "ask", question, []string{"No", "Yes"}, picked), nil)
	}
	d.Press("?").Lacks("last").Press("enter").Sees("last").Press("down", "enter").Sees("<yes>")
}
