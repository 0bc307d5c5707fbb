// Package newagent makes an agent of the user's own from their answers to a few
// questions: its file, its cases and its suite.
package newagent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

// A Topic names a question.
type Topic string

// The topics, in the order in which they are asked. Tool, Input and Result come once for each tool.
const (
	Job      Topic = "job"
	Name     Topic = "name"
	Subject  Topic = "subject"
	Tool     Topic = "tool"
	Input    Topic = "input"
	Result   Topic = "result"
	Verdict  Topic = "verdict"
	Reason   Topic = "reason"
	Always   Topic = "always"
	Refuse   Topic = "refuse"
	StopWhen Topic = "stop-when"
	WarnWhen Topic = "warn-when"
)

// None is the answer that turns down an optional question's default.
const None = "none"

// A Question is put to the user.
type Question struct {
	Topic Topic
	// Text asks, and Help gives an example.
	Text, Help string
	// Choices can be answered with their numbers, counted from 1.
	Choices []string
	// Default is what an empty answer stands for.
	Default string
	// Lines is true if the answer may have several.
	Lines bool
	// Problem says why the last answer to this question would not do.
	Problem string
}

// An Interview asks the questions.
type Interview struct {
	Workspace *store.Workspace
	// Ask puts a question and waits for the answer. Its error ends the interview, with nothing written.
	Ask func(context.Context, Question) (string, error)
	// Session, if set, offers to start the project's servers, so that their tools can be picked and tried.
	Session *bench.Session
	// Defaults holds answers that the user has already given elsewhere.
	Defaults map[Topic]string

	design design
	set    *cases.Set // of the tools so far
}

// A design is what the answers came to.
type design struct {
	job, name, subject, refuse string
	samples                    []cases.Sample
	verdict, reason            string
	always                     []string
	stop, warn                 rule
}

// Run holds the interview, and writes the files.
func (iv *Interview) Run(ctx context.Context) (Made, error) {
	for _, part := range []func(context.Context) error{iv.askJob, iv.askTools, iv.askReport, iv.askTrouble} {
		if err := part(ctx); err != nil {
			return Made{}, err
		}
	}
	return iv.design.write(iv.Workspace)
}

// ask repeats a question until take accepts the answer.
func (iv *Interview) ask(ctx context.Context, q Question, take func(answer string) error) error {
	q.Default = cmp.Or(wording.OneLine(iv.Defaults[q.Topic]), q.Default)
	for {
		answer, err := iv.Ask(ctx, q)
		if err != nil {
			return err
		}
		if answer = cmp.Or(strings.TrimSpace(answer), q.Default); strings.EqualFold(answer, None) {
			answer = ""
		}
		if len(answer) > store.MaxTyped {
			err = fmt.Errorf("an answer may have %d KiB; shorten this one", store.MaxTyped>>10)
		} else if err = take(chosen(answer, q.Choices)); err == nil {
			return nil
		}
		q.Problem = err.Error()
	}
}

// chosen puts the choices in place of a list of their numbers.
func chosen(answer string, choices []string) string {
	var picked []string
	for _, word := range splitList(answer) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 || n > len(choices) {
			return answer
		}
		picked = append(picked, choices[n-1])
	}
	return strings.Join(picked, ", ")
}

func splitList(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

func required(into *string) func(string) error {
	return func(answer string) error {
		if *into = wording.OneLine(answer); *into == "" {
			return errors.New("this one needs an answer")
		}
		return nil
	}
}

func (iv *Interview) askJob(ctx context.Context) error {
	d := &iv.design
	err := iv.ask(ctx, Question{
		Topic: Job, Text: "What is its job, in one sentence?", Help: "For example: Check the quality of a sequencing run.",
	}, required(&d.job))
	if err != nil {
		return err
	}
	err = iv.ask(ctx, Question{
		Topic: Subject, Text: "What does it work on, one at a time?", Help: "One word, such as run, plate or sample.",
		Default: "case",
	}, required(&d.subject))
	if err != nil {
		return err
	}
	return iv.ask(ctx, Question{Topic: Name, Text: "What is it called?", Default: slug(d.subject + " checker")}, iv.takeName)
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

func slug(text string) string {
	return strings.Trim(notInName.ReplaceAllString(strings.ToLower(text), "-"), "-")
}

func (iv *Interview) takeName(answer string) error {
	const longest = 40
	name, files := slug(answer), iv.Workspace.FS()
	if name == "" || len(name) > longest {
		return fmt.Errorf("a name has up to %d letters from a to z, digits and hyphens", longest)
	}
	for _, path := range []string{agents.Locate(files, name), cases.PathFor(name), suitePath(name)} {
		if store.Exists(files, path) {
			return fmt.Errorf("%s already exists; choose another name", path)
		}
	}
	iv.design.name = name
	return nil
}

func (iv *Interview) fieldNames(keep func(cases.Field) bool) []string {
	var names []string
	for _, field := range iv.set.Fields {
		if keep(field) && !iv.set.RepeatsInput(field) {
			names = append(names, field.Name)
		}
	}
	return names
}

// field returns the field that an answer names, in its own spelling or in words.
func (iv *Interview) field(answer string) (cases.Field, error) {
	answer = strings.Trim(answer, "`")
	for _, field := range iv.set.Fields {
		if field.Name == answer || slices.Contains(field.Aliases, cases.InWords(answer)) && field.Name == field.Key {
			return field, nil
		}
	}
	return cases.Field{}, fmt.Errorf("the tools return no %q; they return %s", answer, wording.Commas(iv.fieldNames(anyField)))
}

func anyField(cases.Field) bool { return true }

func (iv *Interview) askReport(ctx context.Context) error {
	d, all := &iv.design, iv.fieldNames(anyField)
	lastTool := iv.set.VerdictTool().Short
	likely := append(iv.fieldNames(func(f cases.Field) bool { return f.Tool == lastTool }), iv.set.Fields[0].Name)
	err := iv.ask(ctx, Question{
		Topic: Verdict, Text: "Which result does a reader act on?", Help: "On a slide, that was the label.",
		Choices: all, Default: likely[0],
	}, func(answer string) error {
		field, err := iv.field(answer)
		d.verdict = field.Name
		return err
	})
	if texts := iv.fieldNames(iv.couldExplain); err == nil && len(texts) > 0 {
		err = iv.ask(ctx, Question{
			Topic: Reason, Text: "Which result explains any trouble?", Help: "On a slide, that was the notes.",
			Choices: texts, Default: None,
		}, iv.takeReason)
	}
	if err != nil {
		return err
	}
	numbers := iv.fieldNames(func(f cases.Field) bool { return f.Kind == cases.Number || f.Name == d.verdict })
	return iv.ask(ctx, Question{
		Topic: Always, Text: "What must every report hold, even a dull one?", Help: "Give the numbers or the names of several.",
		Choices: all, Default: strings.Join(numbers, ", "),
	}, iv.takeAlways)
}

func (iv *Interview) couldExplain(field cases.Field) bool {
	return field.Name != iv.design.verdict && field.Kind != cases.Number && field.Kind != cases.Flag
}

func (iv *Interview) takeReason(answer string) error {
	if answer == "" {
		return nil
	}
	field, err := iv.field(answer)
	iv.design.reason = field.Name
	return err
}

func (iv *Interview) takeAlways(answer string) error {
	d := &iv.design
	d.always = []string{d.verdict}
	for name := range strings.SplitSeq(strings.ReplaceAll(answer, " and ", ","), ",") {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		field, err := iv.field(name)
		if err != nil {
			return err
		}
		if !slices.Contains(d.always, field.Name) {
			d.always = append(d.always, field.Name)
		}
	}
	return nil
}

func (iv *Interview) askTrouble(ctx context.Context) error {
	d := &iv.design
	err := iv.ask(ctx, Question{
		Topic: Refuse, Text: "What must it refuse to do?", Help: "For example: give medical advice.", Default: None,
	}, func(answer string) error {
		d.refuse = wording.OneLine(answer)
		return nil
	})
	if err != nil {
		return err
	}
	help := "For example: " + iv.exampleRule() + `. Join several with "or". The usual values are ` + iv.usualValues() + "."
	err = iv.ask(ctx, Question{
		Topic: StopWhen, Text: "When is there no point in going on, as with too little tissue?", Help: help, Default: None,
	}, func(answer string) (err error) {
		d.stop, err = iv.readRule(answer)
		return err
	})
	if err != nil {
		return err
	}
	return iv.ask(ctx, Question{
		Topic: WarnWhen, Text: "What is your folded slide? When do the tools give an answer that should not be trusted?",
		Help: help, Default: None,
	}, func(answer string) (err error) {
		d.warn, err = iv.readRule(answer)
		return err
	})
}

func (iv *Interview) usualValues() string {
	var values []string
	for _, name := range iv.fieldNames(anyField) {
		field, _ := iv.set.Field(name)
		values = append(values, name+" "+wording.Shorten(field.Example.String(), 20))
	}
	return wording.Some(values, 12)
}

func (iv *Interview) exampleRule() string {
	for _, field := range iv.set.Fields {
		if field.Kind == cases.Number && !iv.set.RepeatsInput(field) {
			return field.Name + " is below " + field.Example.String()
		}
	}
	return iv.design.verdict + " is not " + wording.Shorten(iv.set.Base()[iv.design.verdict].String(), 20)
}
