package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/roster"
)

// How a match is known.
const (
	byHeading = "by its heading"
	byID      = "by the question's id"
	byWording = "by the question's wording"
	byAnswers = "by what the answers are about"
	byTelling = "as you said"
)

// A Doubt is a column, or a question label, that could not be matched with confidence.
type Doubt struct {
	Match
	// Sample is one of its cells.
	Sample  string
	Choices []string
	// Guess is the likeliest choice, or "".
	Guess string
}

func (d Doubt) String() string {
	name := fmt.Sprintf("column %d, %q,", d.Column, wording.Shorten(d.Heading, 50))
	if d.Column == 0 {
		name = fmt.Sprintf("question %q,", wording.Shorten(d.Heading, 50))
	}
	return fmt.Sprintf("%s which holds %q", name, wording.Shorten(d.Sample, 50))
}

// Flag returns what follows --column to settle the doubt with a choice.
func (d Doubt) Flag(choice string) string {
	if d.Column == 0 {
		return strconv.Quote(d.Heading + "=" + choice)
	}
	return fmt.Sprintf("%d=%s", d.Column, choice)
}

func identities() []string {
	return []string{string(roster.Name), string(roster.ID), string(roster.Email)}
}

func holds(series []*candidate, question string) bool {
	return slices.ContainsFunc(series, func(c *candidate) bool { return c.Holds == question })
}

// match settles what each candidate holds, and adds to people the columns that it is told of.
func (m *matcher) match(series []*candidate, people roster.Columns) error {
	if err := m.obey(series, people); err != nil {
		return err
	}
	// Each way goes before the less certain, and never takes a question that is taken.
	m.claim(series, func(c *candidate) (string, string) { return m.byText(c.wording) })
	m.claim(series, func(c *candidate) (string, string) {
		if !c.bare {
			return "", ""
		}
		question, plain := m.byContent(c)
		if !plain {
			return "", ""
		}
		return question, byAnswers
	})

	var unsettled []Doubt
	for _, c := range series {
		doubt, isDoubt := m.doubt(c, series, people)
		switch {
		case !isDoubt:
		case m.Told[Rest] == Skip:
			c.tell(Skip, people)
		case m.Ask == nil:
			if unsettled = append(unsettled, doubt); len(unsettled) == mostDoubts {
				return explain(unsettled)
			}
		default:
			choice, err := m.Ask(doubt)
			if err != nil {
				return err
			}
			c.tell(choice, people)
		}
	}
	return explain(unsettled)
}

// mostDoubts is how many an error lists.
const mostDoubts = 12

// obey applies what the instructor has said.
func (m *matcher) obey(series []*candidate, people roster.Columns) error {
	for _, key := range slices.Sorted(maps.Keys(m.Told)) {
		choice := m.Told[key]
		if key == Rest && choice == Skip {
			continue
		}
		named := find(series, key)
		_, isQuestion := m.Rubric.Question(choice)
		switch {
		case len(named) == 0:
			return fmt.Errorf("it has no column %q; give a heading, or a number from 1 to %d", key, len(people))
		case !isQuestion && choice != Skip && (named[0].Column == 0 || !slices.Contains(identities(), choice)):
			choices := slices.Concat([]string{Skip}, identities(), m.ids)
			return fmt.Errorf("a column cannot hold %q; choose from %s", choice, gradebook.List(choices))
		case isQuestion && named[0].Column > 0 && (len(named) > 1 || holds(series, choice)):
			return fmt.Errorf("two columns cannot both hold %s; name one by its number, and skip the other", choice)
		}
		for _, c := range named {
			c.tell(choice, people)
		}
	}
	return nil
}

// find returns the labels that a key names or, failing that, the column of that number or heading.
func find(series []*candidate, key string) []*candidate {
	for _, named := range []func(*candidate) bool{
		func(c *candidate) bool { return c.Column == 0 && strings.EqualFold(c.Heading, key) },
		func(c *candidate) bool { return c.Column > 0 && strconv.Itoa(c.Column) == key },
		func(c *candidate) bool { return strings.EqualFold(c.Heading, key) },
	} {
		found := slices.DeleteFunc(slices.Clone(series), func(c *candidate) bool { return !named(c) })
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

func (c *candidate) tell(choice string, people roster.Columns) {
	c.Holds, c.How = choice, byTelling
	if c.Column > 0 {
		people[c.Column-1] = ""
		if slices.Contains(identities(), choice) {
			people[c.Column-1] = roster.Field(choice)
		}
	}
}

// claim gives each free question to the column that points to it, unless two do.
// Labels may share a question, as "8a" and "8A" do.
func (m *matcher) claim(series []*candidate, point func(*candidate) (question, how string)) {
	claims := map[string][]*candidate{}
	for _, c := range series {
		if !c.answers || c.Holds != "" {
			continue
		}
		question, how := point(c)
		switch {
		case question == "":
		case c.Column == 0:
			c.Holds, c.How = question, how
		case !holds(series, question):
			c.How, claims[question] = how, append(claims[question], c)
		}
	}
	for question, rivals := range claims {
		if len(rivals) > 1 {
			rivals = slices.DeleteFunc(rivals, func(c *candidate) bool { return c.sample() == "" })
		}
		if len(rivals) == 1 {
			rivals[0].Holds = question
		}
	}
}

// doubt says whether a candidate that is still unmatched could be something that is needed.
func (m *matcher) doubt(c *candidate, series []*candidate, people roster.Columns) (Doubt, bool) {
	if c.Holds != "" || !c.answers && !c.spare {
		return Doubt{}, false
	}
	d := Doubt{Match: c.Match, Sample: c.sample()}
	if c.answers && d.Sample != "" {
		taken := func(id string) bool { return c.Column > 0 && holds(series, id) }
		d.Choices = slices.DeleteFunc(slices.Clone(m.ids), taken)
	}
	if len(d.Choices) > 0 {
		if d.Guess, _ = m.byText(c.wording); d.Guess == "" {
			d.Guess, _ = m.byContent(c)
		}
		if !slices.Contains(d.Choices, d.Guess) {
			d.Guess = ""
		}
	}
	if c.spare && !people.Identify() {
		if d.Sample = cmp.Or(d.Sample, c.first(func(string) bool { return true })); d.Sample != "" {
			d.Choices = append(d.Choices, identities()...)
		}
	}
	if len(d.Choices) == 0 {
		return Doubt{}, false
	}
	d.Choices = append(d.Choices, Skip)
	return d, true
}

// sample returns a cell that has words in it, or "".
func (c *candidate) sample() string {
	return c.first(func(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) })
}

func (c *candidate) first(fits func(string) bool) string {
	for _, text := range c.cells {
		if text != "" && fits(text) {
			return text
		}
	}
	return ""
}

// explain turns doubts into an error that gives the flags which settle them.
func explain(doubts []Doubt) error {
	if len(doubts) == 0 {
		return nil
	}
	var text strings.Builder
	text.WriteString("cannot tell what some of it is, so nothing was graded:")
	for _, d := range doubts {
		fmt.Fprintf(&text, "\n  %s\n    say --column %s, with one of: %s", d, d.Flag("…"), gradebook.List(d.Choices))
		if d.Guess != "" {
			fmt.Fprintf(&text, " (it looks like %s)", d.Guess)
		}
	}
	fmt.Fprintf(&text, "\n--column %s=%s passes over all of these; --rubric FILE grades other questions", Rest, Skip)
	return errors.New(text.String())
}
