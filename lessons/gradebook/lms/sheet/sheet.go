// Package sheet reads a class's answers from the table that a form or a learning
// platform exports, or from a plain one of learner, question and answer.
package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/table"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// Options say how to read a sheet.
type Options struct {
	Rubric grading.Rubric
	// Encoding is that of [table.Options].
	Encoding string
	// Told says what columns hold. A key is a column's number or heading, or
	// [Rest]; a value is a question's ID, "name", "id", "email" or [Skip].
	Told map[string]string
	// Ask settles a doubt with one of its choices. If it is nil, doubts are an error.
	Ask func(Doubt) (string, error)
}

// Words of [Options.Told].
const (
	Rest = "rest" // every column that would be a doubt
	Skip = "skip"
)

// A Sheet is what was read, and how.
type Sheet struct {
	Path    string   `json:"path"`
	Form    string   `json:"form"`
	Rows    int      `json:"rows"`
	Matches []Match  `json:"columns"`
	Notes   []string `json:"notes,omitempty"`
	// Submissions are oldest first, one for each row.
	Submissions []gradebook.Submission `json:"-"`
}

// A Match says what a column holds, and how that is known. In a sheet with a
// row for each answer, it says the same of a label in the question column.
type Match struct {
	// Column counts from 1, and is 0 for a label.
	Column  int    `json:"column,omitempty"`
	Heading string `json:"heading"`
	Holds   string `json:"holds"`
	How     string `json:"how"`
}

// ReadFile reads a CSV file or a workbook.
func ReadFile(path string, options Options) (Sheet, error) {
	m := newMatcher(options)
	t, err := table.ReadFile(path, table.Options{Known: m.known, Encoding: options.Encoding})
	if err != nil {
		return Sheet{}, err
	}
	s, err := m.read(t)
	if err != nil {
		return Sheet{}, fmt.Errorf("%s: %w", path, err)
	}
	s.Path = path
	return s, nil
}

func (m *matcher) read(t table.Table) (Sheet, error) {
	var notes []string
	for len(t.Rows) > 0 && isFooter(t.Rows[len(t.Rows)-1]) {
		last := t.Rows[len(t.Rows)-1]
		start := wording.Shorten(last.Cell(0), 40)
		notes = append(notes, fmt.Sprintf("row %d, %q, was taken for a footer", last.Number, start))
		t.Rows = t.Rows[:len(t.Rows)-1]
	}
	l := findLayout(t)
	if len(t.Rows) == 0 {
		return Sheet{}, errors.New("it has a header and no answers; export it again once learners have answered")
	}
	series := l.series(t)
	if err := m.match(series, l.people); err != nil {
		return Sheet{}, err
	}
	s := Sheet{Form: l.platform + ", " + t.Form, Rows: len(t.Rows), Notes: notes}
	var missing []string
	for i, field := range l.people {
		// The columns come first in the series.
		if field != "" && series[i].Holds == "" {
			s.Matches = append(s.Matches, Match{i + 1, t.Header[i], string(field), byHeading})
		}
	}
	for _, c := range series {
		if c.Holds != "" {
			s.Matches = append(s.Matches, c.Match)
		}
	}
	for _, q := range m.Rubric.Questions {
		if !holds(series, q.ID) {
			missing = append(missing, q.ID)
		}
	}
	if len(missing) == len(m.Rubric.Questions) {
		return Sheet{}, fmt.Errorf("it has answers to none of the rubric's questions (%s); "+
			"name your own rubric with --rubric, or a column with --column N=QUESTION", gradebook.List(missing))
	}
	if len(missing) > 0 {
		s.Notes = append(s.Notes, "it has no answers to "+gradebook.List(missing))
	}

	if answers := len(t.Rows) * (len(m.ids) - len(missing)); !l.long() && answers > gradebook.MaxAnswers {
		return Sheet{}, fmt.Errorf("it has %d answers, and the limit is %d; split it, and give each part a --class",
			answers, gradebook.MaxAnswers)
	}
	s.Submissions = l.oldestFirst(t, m.submissions(t, l.people, series))
	s.Submissions = slices.DeleteFunc(s.Submissions, func(s gradebook.Submission) bool { return len(s.Answers) == 0 })
	anonymous := 0
	for _, submission := range s.Submissions {
		if submission.Key() == "" {
			anonymous++
		}
	}
	if anonymous > 0 {
		s.Notes = append(s.Notes, fmt.Sprintf("no name, id or email is given in %s; each is one anonymous learner",
			wording.Count(anonymous, "row")))
	}
	return s, nil
}

// submissions returns one for each row.
func (m *matcher) submissions(t table.Table, people roster.Columns, series []*candidate) []gradebook.Submission {
	submissions := make([]gradebook.Submission, len(t.Rows))
	for i, row := range t.Rows {
		submissions[i] = gradebook.Submission{Person: people.Person(row), Answers: map[string]gradebook.Response{}}
	}
	for _, c := range series {
		if slices.Contains(m.ids, c.Holds) {
			for row, text := range c.cells {
				submissions[row].Answers[c.Holds] = gradebook.Response{Text: text}
			}
		}
	}
	return submissions
}

// isFooter reports a row of totals or means, or a lone first cell that can be no one's name.
func isFooter(row table.Row) bool {
	const longestName = 5
	if slices.Contains(strings.Fields("total totals average overallaverage mean"), roster.Squeeze(row.Cell(0))) {
		return true
	}
	words := len(strings.Fields(row.Cell(0)))
	return strings.Join(row.Cells[1:], "") == "" && (roster.Squeeze(row.Cell(0)) == "" || words > longestName)
}
