package lanes

import (
	"fmt"
	"strings"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/tui/theme"
)

// InWords tells a turn in order, naming who did each thing, for a reader who cannot see two lanes.
func InWords(t *theme.Theme, turn run.Turn, width int) []string {
	n := narrator{t: t, turn: turn, width: width}
	for i, e := range turn.Events {
		n.add(e, turn.Events[i+1:])
	}
	if turn.Tokens > 0 {
		n.sayf("The main agent's context now holds %d tokens.", turn.Tokens)
	}
	return append(n.lines, "")
}

type narrator struct {
	t     *theme.Theme
	turn  run.Turn
	width int
	lines []string
	// report is the last that a subagent handed back.
	report string
}

func (n *narrator) sayf(format string, args ...any) {
	n.lines = append(n.lines, theme.Wrap(n.t.Text, fmt.Sprintf(format, args...), n.width)...)
}

func (n *narrator) quote(heading, text string) {
	n.sayf("%s:", heading)
	n.lines = append(n.lines, theme.Hang(" ", speech(n.t, text, n.width))...)
}

func (n *narrator) who(context string) string {
	if d, found := delegationOf(n.turn, context); found {
		return d.Agent
	}
	return "The main agent"
}

func (n *narrator) add(e run.Event, later []run.Event) {
	switch e.Kind {
	case run.Prompted:
		n.sayf("You sent: %s", e.Text)
	case run.Expanded:
		n.quote("That stands for", e.Text)
	case run.Noted:
		n.sayf("Note: %s", e.Text)
	case run.Replayed:
		n.sayf("This is a replay of %s.", e.Text)
	case run.Aborted:
		n.sayf("The run was not finished, so it is not scored.")
	case run.Delegated:
		n.quote(n.who(e.Parent)+" gave "+e.Agent+" this task", e.Text)
	case run.Briefed:
		n.sayf("%s holds %s.", n.who(e.Context), toolNames(e.Tools))
	case run.Called:
		n.call(e.Context, outcomeOf(*e.Call, later))
	case run.Said:
		n.said(e, later)
	case run.Reported:
		n.handBack(e)
	}
}

func (n *narrator) said(e run.Event, later []run.Event) {
	switch {
	case e.Context != run.Main && endsContext(e.Context, later): // It is told as the report.
	case n.report != "":
		n.quote(n.who(e.Context)+" said", strings.Replace(e.Text, n.report, "(that report, word for word)", 1))
	default:
		n.quote(n.who(e.Context)+" said", e.Text)
	}
}

func (n *narrator) call(context string, call run.Call) {
	if call.Is("Agent") && (call.Outcome == run.OK || call.Outcome == "") {
		return // The task and the report stand for it.
	}
	what := run.ShortName(call.Tool)
	if subject := call.Subject(); subject != "" {
		what += " on " + wording.OneLine(subject)
	}
	const most = 200
	who, output := n.who(context), wording.Shorten(wording.OneLine(call.Output), most)
	switch {
	case call.Outcome == run.Denied:
		n.sayf("%s tried %s, and was denied. %s", who, what, output)
	case call.Outcome == run.Absent:
		n.sayf("%s tried %s, but has no such tool.", who, what)
	case call.Outcome == run.Failed:
		n.sayf("%s called %s, which failed. %s", who, what, output)
	case len(call.Causes) > 0:
		n.sayf("%s called %s, %s.", who, what, because(mainCause(call)))
	default:
		n.sayf("%s called %s.", who, what)
	}
}

func (n *narrator) handBack(e run.Event) {
	d, _ := delegationOf(n.turn, e.Context)
	n.report = strings.TrimSpace(e.Text)
	n.quote(d.Agent+" reported", e.Text)
	if len(d.Causes) > 0 {
		n.sayf("It reported so %s.", because(d.Causes...))
	}
	for _, line := range d.Unread {
		n.sayf("Line %d was not followed in full: %s", line.Number, line.Text)
	}
	results := wording.Count(len(n.turn.CallsIn(e.Context)), "tool result")
	n.sayf("Its own context held %d tokens, with %s. Only the report came back.", d.Tokens, results)
}

func delegationOf(turn run.Turn, context string) (run.Delegation, bool) {
	for _, d := range turn.Delegations {
		if d.Context == context {
			return d, true
		}
	}
	return run.Delegation{}, false
}
