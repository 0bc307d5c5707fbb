package lanes

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/theme"
)

// Long texts are clipped to so many rows. The contexts screen has them whole.
const (
	expandedRows = 3
	taskRows     = 5
	outputRows   = 3
)

type columns struct{ main, sub []string }

// A layout turns one turn's events into rows.
type layout struct {
	columns
	t     *theme.Theme
	turn  run.Turn
	width int
}

func layOut(t *theme.Theme, turn run.Turn, typing map[string]string, width int) columns {
	l := layout{t: t, turn: turn, width: width}
	for i, event := range turn.Events {
		l.add(event, turn.Events[i+1:])
	}
	for _, context := range slices.Sorted(maps.Keys(typing)) {
		if typing[context] != "" {
			l.put(context, speech(l.t, typing[context], l.width))
		}
	}
	l.level(0)
	return l.columns
}

func (l *layout) add(e run.Event, later []run.Event) {
	t := l.t
	switch e.Kind {
	case run.Prompted:
		l.put(e.Context, theme.Item(t.Accent.Render("›"), t.Bold, e.Text, l.width))
	case run.Expanded:
		l.put(e.Context, theme.Hang(t.Faint.Render("="), theme.Clip(t.Faint, e.Text, expandedRows, l.width-2)))
	case run.Noted:
		l.put(e.Context, theme.Item(t.Warn.Render(theme.Alert), t.Warn, e.Text, l.width))
	case run.Replayed:
		l.put(e.Context, theme.Wrap(t.Warn, "replay of "+e.Text, l.width))
	case run.Aborted:
		l.put(e.Context, theme.Item(t.Warn.Render(theme.Alert), t.Faint, "not finished, so not scored", l.width))
	case run.Delegated:
		l.handOver(e)
	case run.Briefed:
		l.put(e.Context, theme.Clip(t.Subagent, "holds "+toolNames(e.Tools), 2, l.width))
	case run.Called:
		l.put(e.Context, l.call(outcomeOf(*e.Call, later)))
	case run.Said:
		// A subagent's last word is drawn as its report.
		if e.Context == run.Main || !endsContext(e.Context, later) {
			l.put(e.Context, speech(l.t, e.Text, l.width))
		}
	case run.Reported:
		l.handBack(e)
	}
}

func (l *layout) put(context string, rows []string) {
	if context == run.Main {
		l.main = append(l.main, rows...)
	} else {
		l.sub = append(l.sub, rows...)
	}
}

// level pads the columns until the main one is so many rows longer than the other.
func (l *layout) level(lead int) {
	length := max(len(l.main), len(l.sub)+lead)
	l.main = append(l.main, make([]string, length-len(l.main))...)
	l.sub = append(l.sub, make([]string, length-lead-len(l.sub))...)
}

// handOver draws the task so that it ends beside the arrow that carries it.
func (l *layout) handOver(e run.Event) {
	task := theme.Clip(l.t.Faint, e.Text, taskRows, l.width)
	if len(l.turn.Delegations) > 1 {
		task = append([]string{l.t.Subagent.Render(plain.Line(e.Agent))}, task...)
	}
	if e.Parent != run.Main {
		l.sub = append(l.sub, theme.Hang(l.t.Subagent.Render("↳"), task)...)
		return
	}
	l.level(len(task) - 1)
	l.main = append(l.main, l.t.Accent.Render("  task "+strings.Repeat("─", max(l.width-8, 0))+"▶"))
	l.sub = append(l.sub, task...)
}

func (l *layout) handBack(e run.Event) {
	t := l.t
	l.level(0)
	l.main = append(l.main, t.Subagent.Render("  report ◀"+strings.Repeat("─", max(l.width-10, 0))))
	l.sub = append(l.sub, t.Subagent.Render("── ")+t.Faint.Render(leftBehind(len(l.turn.CallsIn(e.Context)))))
	l.sub = append(l.sub, speech(l.t, e.Text, l.width)...)
	d, _ := delegationOf(l.turn, e.Context)
	if len(d.Causes) > 0 {
		l.sub = append(l.sub, theme.Wrap(t.Faint, because(d.Causes...), l.width)...)
	}
	for _, line := range d.Unread {
		unread := fmt.Sprintf("line %d was not followed in full: %s", line.Number, line.Text)
		l.sub = append(l.sub, theme.Item(t.Warn.Render("?"), t.Warn, unread, l.width)...)
	}
}

func (l *layout) call(call run.Call) []string {
	t := l.t
	if call.Is("Agent") && (call.Outcome == run.OK || call.Outcome == "") {
		return nil // The arrows stand for it.
	}
	mark, note := t.Faint.Render("…"), ""
	if call.Outcome != "" {
		mark = t.Verdict(call.Outcome == run.OK)
	}
	switch {
	case call.Outcome == run.Denied:
		note = t.Bad.Render("denied")
	case call.Outcome == run.Absent:
		note = t.Bad.Render("no such tool")
	case len(call.Causes) > 0 && mainCause(call).Overruled:
		note = t.Warn.Render(because(mainCause(call)))
	case len(call.Causes) > 0:
		note = t.Faint.Render(lineNumbers([]run.Line{mainCause(call)}))
	}
	name := mark + " " + t.Text.Render(plain.Line(run.ShortName(call.Tool)))
	const leastSubject = 12
	if room := l.width - ansi.StringWidth(name+note) - 2; room >= leastSubject {
		name += " " + t.Faint.Render(ansi.Truncate(plain.Line(call.Subject()), room, "…"))
	}
	rows := []string{theme.Ends(name, note, l.width)}
	if call.Outcome == run.Denied || call.Outcome == run.Failed {
		rows = append(rows, theme.Hang(" ", theme.Clip(t.Faint, call.Output, outputRows, l.width-2))...)
	}
	return rows
}

func leftBehind(results int) string {
	switch results {
	case 0:
		return "no tool was called"
	case 1:
		return "1 result stays in here"
	}
	return fmt.Sprintf("%d results stay in here", results)
}

// because names the lines that were followed, and then those that the task outweighed.
func because(lines ...run.Line) string {
	var parts []string
	for _, overruled := range []bool{false, true} {
		some := slices.DeleteFunc(slices.Clone(lines), func(line run.Line) bool { return line.Overruled != overruled })
		if len(some) > 0 && overruled {
			parts = append(parts, "despite "+lineNumbers(some))
		} else if len(some) > 0 {
			parts = append(parts, "because of "+lineNumbers(some))
		}
	}
	return strings.Join(parts, ", and ")
}

// mainCause prefers the line that names the tool to one that only describes the job.
func mainCause(call run.Call) run.Line {
	namesTool := func(line run.Line) bool { return strings.Contains(line.Text, run.ShortName(call.Tool)) }
	return call.Causes[max(slices.IndexFunc(call.Causes, namesTool), 0)]
}

// outcomeOf returns a call as it ended, if it has.
func outcomeOf(call run.Call, later []run.Event) run.Call {
	for _, e := range later {
		if e.Kind == run.Returned && e.Call.ID == call.ID && e.Call.Context == call.Context {
			return *e.Call
		}
	}
	return call
}

// endsContext reports whether a context's report follows with no more work in between.
func endsContext(context string, later []run.Event) bool {
	for _, e := range later {
		if e.Context == context && e.Kind != run.Counted {
			return e.Kind == run.Reported
		}
	}
	return false
}

func toolNames(tools []string) string {
	const most = 4
	if len(tools) == 0 {
		return "no tools"
	}
	if len(tools) > most {
		return fmt.Sprintf("%d tools", len(tools))
	}
	return strings.Join(run.ShortNames(tools), ", ")
}

func lineNumbers(lines []run.Line) string {
	var numbers []string
	for _, line := range lines {
		if number := fmt.Sprint(line.Number); line.Number > 0 && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	switch len(numbers) {
	case 0:
		return "the task"
	case 1:
		return "line " + numbers[0]
	}
	return "lines " + strings.Join(numbers, ", ")
}
