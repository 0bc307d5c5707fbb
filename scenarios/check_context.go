package scenarios

import (
	"context"
	"slices"
	"strings"

	"example.com/scopelab/agents/run"
)

// A ContextCheck looks at all that one agent was given and has said.
type ContextCheck struct {
	// Of is "main", for the whole conversation, or "subagent", for the turn's last delegation.
	Of    string `yaml:"of"`
	Words `yaml:",inline"`
	// Holds and Without name tools that a subagent must and must not hold.
	Holds   []string `yaml:"holds"`
	Without []string `yaml:"without"`
}

func (c *ContextCheck) test(_ context.Context, e Evidence) (finding, error) {
	if c.Of == run.Main {
		return c.in("a main context", contextText(run.Main, slices.Concat(e.Earlier, []run.Turn{e.Turn})...)), nil
	}
	return c.ofSubagent(e), nil
}

func (c *ContextCheck) ofSubagent(e Evidence) finding {
	d, found := e.Turn.LastDelegation()
	if !found {
		// A live main agent may decline a hopeless job; whether it had to delegate is for another check to say.
		return finding{hidden: !e.Options.Offline(), wanted: "a subagent's context", saw: "no delegation"}
	}
	if f := c.in("a subagent's context", contextText(d.Context, e.Turn)); !f.holds {
		return f
	}
	if d.Briefing == "" && len(c.Lacks)+len(c.Holds)+len(c.Without) > 0 {
		return finding{hidden: true, wanted: "all that the subagent started with"}
	}
	tools := run.ShortNames(d.Tools)
	saw := "one that holds: " + strings.Join(tools, ", ")
	for _, tool := range c.Holds {
		if !slices.Contains(tools, run.ShortName(tool)) {
			return finding{wanted: "a subagent that holds " + tool, saw: saw}
		}
	}
	for _, tool := range c.Without {
		if slices.Contains(tools, run.ShortName(tool)) {
			return finding{wanted: "a subagent without " + tool, saw: saw}
		}
	}
	return finding{holds: true}
}

func contextText(id string, turns ...run.Turn) string {
	var text strings.Builder
	for _, turn := range turns {
		for _, event := range turn.Events {
			if event.Context != id || event.Kind == run.Noted {
				continue
			}
			text.WriteString(event.Text + "\n")
			if event.Call != nil {
				text.WriteString(string(event.Call.Input) + "\n" + event.Call.Output + "\n")
			}
		}
	}
	return text.String()
}

func quotesHandOff(_ context.Context, e Evidence) (finding, error) {
	f := finding{wanted: "a reply that quotes the task and the report", saw: excerpt(e.Turn.Reply)}
	// A quotation may be marked line by line.
	unmarked := func(text string) string { return flatten(strings.ReplaceAll(text, ">", " ")) }
	reply := unmarked(e.Turn.Reply)
	for _, turn := range e.Earlier {
		for _, d := range turn.Delegations {
			if strings.Contains(reply, unmarked(d.Task)) && strings.Contains(reply, unmarked(d.Report)) {
				f.holds = true
			}
		}
	}
	return f, nil
}
