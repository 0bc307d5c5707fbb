package newagent

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/wording"
)

func (iv *Interview) fieldNames(keep func(cases.Field) bool) []string {
	var names []string
	for _, field := range iv.set.Fields {
		if keep(field) && !iv.set.RepeatsInput(field) {
			names = append(names, field.Name)
		}
	}
	return names
}

// field returns the field that an answer names: in its own spelling, in words, or by a word that only it has.
func (iv *Interview) field(answer string) (cases.Field, error) {
	answer = strings.Trim(answer, "`")
	if field, ok := iv.set.Field(answer); ok {
		return field, nil
	}
	words := strings.Fields(strings.TrimPrefix(cases.InWords(answer), "the "))
	var found []cases.Field
	for _, field := range iv.set.Fields {
		own := strings.Fields(cases.InWords(field.Name))
		if slices.Equal(own, words) {
			return field, nil
		}
		if len(words) > 0 && holdsAll(own, words) {
			found = append(found, field)
		}
	}
	if len(found) != 1 {
		all := wording.Commas(iv.fieldNames(anyField))
		return cases.Field{}, fmt.Errorf("the tools return no %q; they return %s", answer, all)
	}
	return found[0], nil
}

func holdsAll(words, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) })
}

func anyField(cases.Field) bool { return true }

func (iv *Interview) askReport(ctx context.Context) error {
	d, all := &iv.design, iv.fieldNames(anyField)
	lastTool := iv.set.VerdictTool().Short
	likely := append(iv.fieldNames(func(f cases.Field) bool { return f.Tool == lastTool }), iv.set.Fields[0].Name)
	err := iv.ask(ctx, Question{
		Topic: Verdict, Text: "Which result does a reader act on?",
		Help:    "The answer itself, such as a grade, a label or a yes or no.",
		Choices: all, Default: likely[0],
	}, func(answer string) error {
		field, err := iv.field(answer)
		d.verdict = field.Name
		return err
	})
	if texts := iv.fieldNames(iv.couldExplain); err == nil && len(texts) > 0 {
		err = iv.ask(ctx, Question{
			Topic: Reason, Text: "Which result explains any trouble?", Help: "A note or a message from the tool.",
			Choices: texts, Default: None,
		}, iv.takeReason)
	}
	if err != nil {
		return err
	}
	numbers := iv.fieldNames(func(f cases.Field) bool { return f.Kind == cases.Number || f.Name == d.verdict })
	return iv.ask(ctx, Question{
		Topic: Always, Text: "What must every report hold, even a dull one?",
		Help:    `Give their numbers or their names, or "all".`,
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
		Topic: Refuse, Text: "What might it be asked to do, and must refuse?",
		Help: "For example: give medical advice.", Default: None,
	}, func(answer string) error {
		d.refuse = wording.OneLine(answer)
		return nil
	})
	if err != nil {
		return err
	}
	help := fmt.Sprintf("For example: %s. Join several with \"or\".\nThe usual values are %s.",
		iv.exampleRule(), usualValues(iv.set))
	err = iv.ask(ctx, Question{
		Topic: StopWhen, Text: "When is a " + d.subject + " so bad that it should get no answer at all?",
		Help: help, Default: None,
	}, func(answer string) (err error) {
		d.stop, err = iv.readRule(answer)
		return err
	})
	if err != nil {
		return err
	}
	return iv.ask(ctx, Question{
		Topic: WarnWhen, Text: "What is your folded slide: when does the answer look fine, yet need a warning?",
		Help: help, Default: None,
	}, func(answer string) (err error) {
		d.warn, err = iv.readRule(answer)
		return err
	})
}

func usualValues(set *cases.Set) string {
	var values []string
	for _, field := range set.Fields {
		values = append(values, field.Name+" = "+wording.Shorten(field.Example.String(), 30))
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
