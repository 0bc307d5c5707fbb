package newagent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
)

// askTools gathers a sample of each tool: a real call if its server is started, and otherwise a pasted result.
func (iv *Interview) askTools(ctx context.Context) error {
	q := Question{
		Topic: Tool, Text: "Which tool does it use first?",
		Help: "Give it a name, such as read_metrics. It need not exist yet: an example of its result is enough.",
	}
	var real []harness.Tool
	if iv.Session != nil {
		outcome, err := iv.Session.StartServers(ctx, "")
		if err != nil {
			return err
		}
		if real = iv.Session.RealTools(); len(real) == 0 && strings.Contains(outcome, "not started: ") {
			q.Problem = outcome
		}
	}
	for _, tool := range real {
		q.Choices = append(q.Choices, tool.Name)
	}
	for {
		var tool harness.Tool
		err := iv.ask(ctx, q, func(answer string) (err error) {
			tool, err = iv.findTool(answer, real)
			return err
		})
		if err != nil || tool.Name == "" {
			return err
		}
		if err := iv.askSample(ctx, tool, slices.Contains(q.Choices, tool.Name)); err != nil {
			return err
		}
		q.Text, q.Help, q.Default, q.Problem = "Which tool does it use next?", "Give it only those that the job needs.", None, ""
	}
}

func (iv *Interview) findTool(answer string, real []harness.Tool) (harness.Tool, error) {
	if answer == "" && iv.set != nil {
		return harness.Tool{}, nil
	}
	tool := harness.Tool{Name: answer}
	if i := slices.IndexFunc(real, func(t harness.Tool) bool { return t.Name == answer || run.ShortName(t.Name) == answer }); i >= 0 {
		tool = real[i]
	} else if _, short, ok := agents.SplitMCPName(answer); !ok || short == "" {
		if agents.IsBuiltin(answer) {
			return tool, fmt.Errorf("%s is a tool of Claude Code's, which returns no fields to judge; "+
				"name the step of your own work that gives a result", answer)
		}
		if short = strings.ReplaceAll(slug(answer), "-", "_"); short == "" {
			return tool, errors.New("it needs at least one tool, with a name in letters from a to z")
		}
		tool.Name = agents.MCPName(iv.design.name, short)
	}
	if slices.ContainsFunc(iv.design.samples, func(s cases.Sample) bool { return run.ShortName(s.Tool) == run.ShortName(tool.Name) }) {
		return tool, errors.New("it has that tool already")
	}
	return tool, nil
}

func (iv *Interview) askSample(ctx context.Context, tool harness.Tool, isReal bool) error {
	d, short := &iv.design, run.ShortName(tool.Name)
	sample := cases.Sample{Tool: tool.Name, Description: tool.Description}
	q := Question{
		Topic: Input, Text: fmt.Sprintf("What would you give %s, for an ordinary %s?", short, d.subject),
		Help: "For example: id=A-17",
	}
	if isReal {
		q.Help = "It will be called with this. Write name=value for each of: " + strings.Join(bench.InputNames(tool), ", ")
	}
	if len(d.samples) > 0 && !isReal {
		q.Default = string(d.samples[0].Input)
	}
	err := iv.ask(ctx, q, func(answer string) (err error) {
		if !isReal && answer != "" && !strings.ContainsAny(answer, "={") { // a bare id
			answer = string(harness.Input(map[string]string{"id": answer}))
		}
		if sample.Input, err = bench.ParseInput(tool, answer); err == nil && isReal {
			sample, err = iv.Session.Call(ctx, tool.Name, sample.Input)
		}
		return err
	})
	if err != nil {
		return err
	}
	q = Question{
		Topic: Result, Text: fmt.Sprintf("What does %s return for it?", short), Lines: true,
		Help: "Paste JSON, or write a name and a value on each line, such as\n  complete: true\n  quality: 91.2\n  notes: ok",
	}
	if isReal {
		q.Text, q.Default = fmt.Sprintf("%s returned this, which will be saved in the project. Keep it, or give another.", short), sample.Output
		q.Help = ""
	}
	return iv.ask(ctx, q, func(answer string) (err error) {
		if sample.Output = answer; !isReal || answer != strings.TrimSpace(q.Default) {
			sample.Output, err = readResult(answer)
		}
		if err != nil {
			return err
		}
		return iv.addSample(sample)
	})
}

func (iv *Interview) addSample(sample cases.Sample) error {
	d := &iv.design
	text, err := cases.Draft(d.name, "", usualCase, append(slices.Clone(d.samples), sample))
	if err == nil {
		iv.set, err = cases.Parse(cases.PathFor(d.name), text)
	}
	if err == nil {
		d.samples = append(d.samples, sample)
	}
	return err
}

// readResult returns a typed result as a tool would return it: JSON if it has names and values, and otherwise text.
func readResult(typed string) (string, error) {
	typed = strings.NewReplacer("“", `"`, "”", `"`).Replace(typed)
	switch {
	case typed == "":
		return "", errors.New("an example is needed, since the cases are made from it")
	case json.Valid([]byte(typed)):
		return typed, nil
	case strings.HasPrefix(typed, "{"):
		return "", errors.New(`that begins like JSON and is not; check its quotes and commas, or write "name: value" on each line`)
	}
	var pairs []string
	for _, pair := range splitPairs(typed) {
		at := strings.IndexAny(pair, ":=\t")
		if at <= 0 {
			return typed, nil
		}
		name := strings.Join(strings.Fields(strings.TrimLeft(pair[:at], "-* ")), "_")
		pairs = append(pairs, string(harness.Input(name))+": "+typedValue(strings.TrimSpace(pair[at+1:])))
	}
	return "{" + strings.Join(pairs, ", ") + "}", nil
}

// splitPairs parts a result at its line ends or, if it is one line of several pairs, at its commas.
func splitPairs(typed string) []string {
	parts := strings.Split(typed, ", ")
	isPair := func(part string) bool { return strings.ContainsAny(part, ":=") }
	if !strings.Contains(typed, "\n") && !slices.ContainsFunc(parts, func(part string) bool { return !isPair(part) }) {
		return parts
	}
	return slices.DeleteFunc(strings.Split(typed, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
}

func typedValue(typed string) string {
	flags := map[string]string{"true": "true", "yes": "true", "false": "false", "no": "false"}
	value := cmp.Or(flags[strings.ToLower(typed)], strings.TrimSpace(strings.TrimSuffix(typed, "%")))
	if json.Valid([]byte(value)) {
		return value
	}
	return string(harness.Input(typed))
}
