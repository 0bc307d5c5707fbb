package reader

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
	"example.com/scopelab/data/memo"
)

var (
	//go:embed vocabulary.txt
	vocabularyText string
	//go:embed everyday.txt
	everydayText string
)

// An entry is the meaning of a phrase: one token or several.
type entry []token

// terms are all that the reader knows of one field of work.
type terms struct {
	*cases.Vocabulary
	phrases *english.Lexicon[entry]
	// names are those of the fields and tools, by the root of each of their words.
	names       map[string][]*name
	topicRoots  map[string]bool // of the words that the tools use of themselves
	verdictTool string
	// ordinary is the tools' example of a result, and numbers the fields that a report gives unasked.
	ordinary cases.Result
	numbers  []string
}

var termsOf = memo.Of(newTerms)

func newTerms(v *cases.Vocabulary) *terms {
	if v == nil {
		v = &cases.Vocabulary{Subjects: []string{"case"}}
	}
	t := &terms{Vocabulary: v, phrases: english.NewLexicon[entry](), names: map[string][]*name{}, ordinary: v.Base()}
	if len(v.Tools) > 0 {
		t.verdictTool = v.VerdictTool().Short
	}
	t.numbers = t.reportedUnasked()
	for heading, words := range english.Entries(everydayText) {
		if heading == "no slip" {
			t.phrases.Know(strings.Fields(words)...)
		} else {
			t.phrases.AddExact(t.entry(heading), strings.Fields(words)...)
		}
	}
	t.addPhrases(vocabularyText)
	t.addTopics()
	t.addNames()
	t.addPhrases(v.Words.Instructions)
	return t
}

// addPhrases adds a vocabulary file. An @ in a phrase stands for each name of the thing worked on.
func (t *terms) addPhrases(file string) {
	meanings := map[string]entry{}
	for heading, phrase := range english.Entries(file) {
		if meanings[heading] == nil {
			meanings[heading] = t.entry(heading)
		}
		for _, subject := range t.Subjects {
			written := strings.ReplaceAll(phrase, "@", subject)
			t.phrases.Add(meanings[heading], written)
			if terse, ok := withoutArticles(written); ok {
				t.phrases.Add(meanings[heading], terse)
			}
			if written == phrase {
				break
			}
		}
	}
}

// entry reads a heading of a vocabulary file: symbols, each with its kind or the name of its field.
func (t *terms) entry(heading string) entry {
	var meaning entry
	for part := range strings.FieldsSeq(heading) {
		written, detail, _ := strings.Cut(part, ":")
		next := token{symbol: symbol(written)}
		switch number, err := strconv.ParseFloat(written, 64); {
		case err == nil:
			next = token{symbol: sNumber, number: number, percent: number < 1} // "Half" is 50 of a percentage.
		case next.is(sField):
			next = t.fieldToken(detail)
		case next.is(sReason):
			next.field = t.fieldToken(t.Reason).field
		case next.is(sVerdict):
			next.field = t.fieldToken(t.Verdict).field
		case next.is(sValue):
			field, value, _ := strings.Cut(detail, "=")
			next.field, next.name = t.fieldToken(field).field, value
		case next.is(sTool, sTopic):
			next.name = detail
		default:
			next.kind = kind(detail)
		}
		meaning = append(meaning, next)
	}
	return meaning
}

func (t *terms) fieldToken(name string) token {
	i := slices.IndexFunc(t.Fields, func(field cases.Field) bool { return field.Name == name })
	switch {
	case i < 0:
		return token{symbol: sOther, kind: unknown}
	case name == t.Verdict:
		return token{symbol: sVerdict, field: &t.Fields[i]}
	case name == t.Reason:
		return token{symbol: sReason, field: &t.Fields[i]}
	}
	if input, ok := t.input(t.Fields[i].Key); ok {
		return token{symbol: sInput, name: input.Name, field: &t.Fields[i]}
	}
	return token{symbol: sField, field: &t.Fields[i]}
}

func (t *terms) input(name string) (cases.Input, bool) {
	for _, tool := range t.Tools {
		if i := slices.IndexFunc(tool.Inputs, func(input cases.Input) bool { return input.Name == name }); i >= 0 {
			return tool.Inputs[i], true
		}
	}
	return cases.Input{}, false
}

// withoutArticles returns a phrase as a terse writer has it, unless one bare word would be all that is left.
func withoutArticles(phrase string) (string, bool) {
	if !strings.Contains(phrase, "the ") && !strings.Contains(phrase, "a ") {
		return "", false
	}
	all := strings.Fields(phrase)
	words := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return word == "the" || word == "a" })
	return strings.Join(words, " "), len(words) < len(all) && len(words) >= 2 && words[1] != "$"
}

// reportedUnasked returns the numbers and flags, those of the verdict's tool first, less any that repeats an input or
// an earlier field. Where no verdict is named, text counts too.
func (t *terms) reportedUnasked() []string {
	var own, others []string
	for _, field := range t.Fields {
		switch isText := field.Kind != cases.Number && field.Kind != cases.Flag; {
		case t.Repeats(field), field.Name == t.Verdict, field.Name == t.Reason, isText && t.Verdict != "":
		case field.Tool == t.verdictTool && t.Verdict != "":
			own = append(own, field.Name)
		default:
			others = append(others, field.Name)
		}
	}
	return append(own, others...)
}

// isTrouble tells a condition that picks out unusual results from one that picks out ordinary
// ones, by trying it on the tools' example. "Say so" is a warning only under the first.
func (t *terms) isTrouble(c Condition) bool { return !c.Holds(t.ordinary) }

// trouble is what "the tool flags it" means: its reason is not the one of an ordinary day.
func (t *terms) trouble() Condition {
	if t.Reason == "" {
		return Condition{op: unreadable}
	}
	if usual := t.ordinary[t.Reason]; !isBlank(usual) {
		return Condition{op: differs, field: t.Reason, value: cases.TextOf(usual.String())}
	}
	return Condition{op: isFilled, field: t.Reason}
}

// isGate reports whether a rule calls for the verdict on ordinary results, and so leaves the others out.
func (t *terms) isGate(rule Rule) bool {
	return t.callsVerdict(rule) && !rule.When.Always() && !t.isTrouble(rule.When)
}

func (t *terms) callsVerdict(rule Rule) bool { return rule.Do == Call && rule.Field == t.verdictTool }
func (t *terms) showsVerdict(rule Rule) bool { return rule.Do == Show && rule.Field == t.Verdict }
