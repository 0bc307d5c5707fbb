package newagent

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
)

// A rule holds if all the tests of any one of its ways do.
type rule [][]test

// A test compares a field with a value.
type test struct {
	field    string
	relation relation
	value    cases.Value
}

// A relation is written as sign in a cases file, and in words in an agent's. The user may also type its synonyms.
type relation struct {
	sign, words string
	synonyms    []string
}

// relations come in the order in which they are looked for, so that "is" does not take "is not".
var relations = []relation{
	{"<=", "is at most", []string{"at most", "no more than", "≤"}},
	{">=", "is at least", []string{"at least", "no less than", "≥"}},
	{"<", "is below", []string{"below", "under", "less than", "lower than", "fewer than", "smaller than"}},
	{">", "is above", []string{"above", "over", "more than", "greater than", "higher than", "larger than", "exceeds"}},
	{"!=", "is not", []string{"not", "isn't", "other than", "anything but"}},
	{"==", "is", []string{"=", "is", "are", "equals", "says"}},
}

var (
	orWord      = regexp.MustCompile(`(?i),?\s+(or|\|\|)\s+((if|when)\s+)?`)
	andWord     = regexp.MustCompile(`(?i)\s+(and|&&)\s+`)
	linkingVerb = regexp.MustCompile(`(\s+(is|are))?\s*$`)
	opening     = regexp.MustCompile(`(?i)^((if|when|whenever)\s+)?(the\s+)?`)
)

// readRule reads a condition in plain words, such as "q30 is below 80 or complete is false".
func (iv *Interview) readRule(typed string) (rule, error) {
	if typed == "" {
		return nil, nil
	}
	var r rule
	var last test
	for _, way := range orWord.Split(strings.TrimSuffix(wording.OneLine(typed), "."), -1) {
		var tests []test
		for _, part := range andWord.Split(way, -1) {
			t, err := iv.readTest(opening.ReplaceAllString(part, ""))
			// "ct is below 10 or above 35", and "medium is yellow or orange"
			for _, understood := range []string{last.field, last.field + " " + last.relation.words} {
				if again, failed := iv.readTest(understood + " " + part); err != nil && failed == nil {
					t, err = again, nil
				}
			}
			if err != nil {
				return nil, err
			}
			tests, last = append(tests, t), t
		}
		r = append(r, tests)
	}
	condition, err := iv.set.ParseCondition(r.expression())
	if err == nil && condition.Holds(iv.set.Base()) {
		err = errors.New("that holds of your ordinary example too; check which way round it goes")
	}
	if err == nil {
		err = iv.set.CanHold(condition)
	}
	return r, err
}

func (iv *Interview) readTest(typed string) (test, error) {
	t, err := iv.readComparison(typed)
	if flag, ok := iv.readFlag(typed); err != nil && ok {
		return flag, nil
	}
	return t, err
}

func (iv *Interview) readComparison(typed string) (test, error) {
	for _, r := range relations {
		for _, phrase := range append([]string{r.sign}, r.synonyms...) {
			if phrase[0] >= 'a' && phrase[0] <= 'z' {
				phrase = " " + phrase + " "
			}
			if name, value, found := strings.Cut(typed, phrase); found {
				return iv.compare(linkingVerb.ReplaceAllString(name, ""), r, strings.TrimSpace(value))
			}
		}
	}
	return test{}, fmt.Errorf("%q is not a test of a result; write it as in %q", typed, iv.exampleRule())
}

// readFlag reads "saturated", "not complete" and "the bands are saturated", which end in the name of a flag.
func (iv *Interview) readFlag(typed string) (test, bool) {
	words := english.Words(typed)
	for i, word := range words {
		if field, err := iv.field(typed[word.Start:]); err == nil && field.Kind == cases.Flag {
			return test{field.Name, relations[len(relations)-1], cases.FlagOf(!english.Negated(words, i))}, true
		}
	}
	return test{}, false
}

func (iv *Interview) compare(name string, r relation, typed string) (test, error) {
	field, err := iv.field(name)
	if err != nil {
		return test{}, err
	}
	t, isEquality := test{field: field.Name, relation: r}, r.sign == "==" || r.sign == "!="
	percent := strings.HasSuffix(typed, "%")
	number, notNumber := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(typed, "%")), 64)
	switch written := typedValue(typed); {
	case field.Kind == cases.Number && percent && field.Example.Number <= 1:
		return t, fmt.Errorf("%s is usually %s, so %s could mean two things; write it without the %% sign",
			field.Name, field.Example, typed)
	case field.Kind == cases.Number && notNumber == nil:
		t.value = cases.NumberOf(number)
	case field.Kind == cases.Flag && isEquality && (written == "true" || written == "false"):
		t.relation, t.value = relations[len(relations)-1], cases.FlagOf((written == "true") == (r.sign == "=="))
	case field.Kind == cases.List && isEquality && (typed == "empty" || typed == None):
		t.value = cases.Value{Kind: cases.List, Text: "[]"}
	case field.Kind == cases.Text && isEquality && !strings.Contains(typed, " is "):
		t.value = cases.TextOf(strings.Trim(typed, "\"'`“”"))
	default:
		return t, fmt.Errorf("%s is %s, such as %s, so it cannot be compared with %q in that way",
			field.Name, field.Kind, wording.Shorten(field.Example.String(), 20), typed)
	}
	return t, nil
}

// expression writes the rule for a cases file.
func (r rule) expression() string {
	var ways []string
	for _, way := range r {
		ways = append(ways, join(way, test.expression))
	}
	return strings.Join(ways, " or ")
}

func join(tests []test, write func(test) string) string {
	var parts []string
	for _, t := range tests {
		parts = append(parts, write(t))
	}
	return strings.Join(parts, " and ")
}

var plainName = regexp.MustCompile(`^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$`)

func (t test) expression() string {
	name := t.field
	if !plainName.MatchString(name) {
		name = "$env[" + strconv.Quote(name) + "]"
	}
	switch {
	case t.value.Kind == cases.List:
		return "len(" + name + ") " + t.relation.sign + " 0"
	case t.value.Kind != cases.Flag:
		return name + " " + t.relation.sign + " " + t.written()
	case t.value.Flag:
		return name
	default:
		return "not " + name
	}
}

func (t test) inWords() string { return "`" + t.field + "` " + t.relation.words + " " + t.written() }

func (t test) written() string {
	switch t.value.Kind {
	case cases.Text:
		return strconv.Quote(t.value.Text)
	case cases.List:
		return "empty"
	default:
		return t.value.String()
	}
}
