package sheet

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"example.com/scopelab/lessons/gradebook/lms/table"
	"example.com/scopelab/lessons/roster"
)

// A role is the job of a column that holds neither an identity nor one question's answers.
type role int

const (
	unknown role = iota
	clerical
	attemptRole
	timeRole
	questionRole
	answerRole
)

// roles holds headings without their spaces and accents.
var roles = sync.OnceValue(func() map[string]role {
	all := map[string]role{}
	for r, headings := range map[role]string{
		attemptRole: "attempt attemptnumber versuch",
		timeRole: `timestamp submitted submittedat completiontime completed time date zeitstempel beendet
			fertigstellungszeit horodateur horodatage termine heuredefin marcatemporal finalizado horadefinalizacion`,
		questionRole: "question questionid frage pregunta",
		answerRole:   "answer response answertext antwort réponse respuesta",
		clerical: `score totalscore totalpoints points grade quizfeedback feedback starttime started startedon state
			status timetaken duration lastmodifiedtime rootaccount sectionid sectionsisid ncorrect nincorrect
			institution department sectionids sectionsisids elapsedtime itemid itemtype earnedpoints numberofcorrect
			numberofincorrect noresponse pointspossible overallscore`,
	} {
		for heading := range strings.FieldsSeq(headings) {
			all[roster.Squeeze(heading)] = r
		}
	}
	return all
})

func roleOf(heading string) role {
	lower := strings.ToLower(heading)
	switch {
	case strings.HasSuffix(lower, "[score]"), strings.HasSuffix(lower, "[feedback]"), // Google
		strings.HasPrefix(lower, "points - "), strings.HasPrefix(lower, "feedback - "), // Microsoft
		strings.HasPrefix(lower, "grade/"), strings.HasPrefix(lower, "right answer "): // Moodle
		return clerical
	}
	return roles()[roster.Squeeze(heading)]
}

// numbered splits a heading such as "Response 3" into the role of its word and its number.
func numbered(heading string) (role, string) {
	squeezed := roster.Squeeze(heading)
	word := strings.TrimRightFunc(squeezed, unicode.IsDigit)
	if word == squeezed {
		return unknown, ""
	}
	return roles()[word], squeezed[len(word):]
}

// A layout is what a sheet's header says by itself, before any rubric is consulted.
type layout struct {
	platform string
	people   roster.Columns
	roles    []role
}

func findLayout(t table.Table) layout {
	l := layout{platform: "a row for each learner", people: roster.FindColumns(t.Header)}
	var headings []string
	for _, heading := range t.Header {
		l.roles, headings = append(l.roles, roleOf(heading)), append(headings, roster.Squeeze(heading))
	}
	has := func(heading string) bool { return slices.Contains(headings, heading) }
	// In any language, Microsoft Forms begins with an ID, two times and an email.
	likeMicrosoft := len(l.people) > 4 && headings[0] == "id" && l.people[3] == roster.Email && readTimes(t, 1) != nil
	switch {
	case l.long():
		l.platform = "a row for each answer"
	case slices.Contains(l.people, roster.CanvasID) || has("ncorrect"):
		l.platform = "Canvas"
	case has("completiontime") || likeMicrosoft:
		l.platform = "Microsoft Forms"
		// Its ID counts the responses, and is no student's.
		if i := slices.Index(headings, "id"); i >= 0 {
			l.people[i], l.roles[i] = "", clerical
		}
	case has("response1"):
		l.platform = "Moodle"
	case has("timestamp"):
		l.platform = "Google Forms"
	}
	// A translated heading hides an email column, but its cells do not.
	for i := range t.Header {
		if l.people[i] == "" && !l.people.Identify() && every(t, i, roster.IsEmail) {
			l.people[i] = roster.Email
		}
	}
	return l
}

// every reports whether a column has cells, and all of them pass a test.
func every(t table.Table, column int, passes func(string) bool) bool {
	filled := false
	for _, row := range t.Rows {
		if cell := answerText(row.Cell(column)); cell != "" {
			if filled = true; !passes(cell) {
				return false
			}
		}
	}
	return filled
}

// long reports whether the sheet has a row for each answer.
func (l layout) long() bool {
	return slices.Contains(l.roles, questionRole) && slices.Contains(l.roles, answerRole)
}

// A candidate is a run of cells that may answer one question: a column or, in a
// sheet with a row for each answer, the rows that bear one label.
type candidate struct {
	Match
	// wording is the text that may name or quote the question.
	wording string
	// bare says that the heading is a mere number, as Moodle's are.
	bare bool
	// spare says that the column has no known job, and answers that it could hold answers.
	spare, answers bool
	// cells yields each row's position and text.
	cells iter.Seq2[int, string]
}

// answerText drops the dash that Moodle writes for no answer.
func answerText(text string) string {
	if text == "-" {
		return ""
	}
	return text
}

// series returns every column and, in a sheet with a row for each answer, every label.
func (l layout) series(t table.Table) []*candidate {
	var all, labelled []*candidate
	rows := positions(t)
	// Moodle can quote the question of "Response 2" in "Question 2".
	type numbering struct {
		role
		number string
	}
	numberedColumns := map[numbering]int{}
	for i, heading := range t.Header {
		kind, number := numbered(heading)
		numberedColumns[numbering{kind, number}] = i
	}
	for i, heading := range t.Header {
		c := &candidate{Match: Match{Column: i + 1, Heading: heading}, wording: heading, cells: cellsOf(t, rows, i)}
		kind, number := numbered(heading)
		_, hasResponse := numberedColumns[numbering{answerRole, number}]
		quotesQuestion := kind == questionRole && hasResponse
		c.spare = l.people[i] == "" && l.roles[i] == unknown && !quotesQuestion
		c.answers = !l.long() && (c.spare || l.roles[i] == answerRole)
		c.bare = kind == answerRole || kind == questionRole || number != "" && roster.Squeeze(heading) == "q"+number
		if quoting, found := numberedColumns[numbering{questionRole, number}]; found && kind == answerRole {
			c.wording, c.bare = firstText(t, quoting), false
			// Where questions are drawn at random, each row says which it got.
			if !every(t, quoting, func(text string) bool { return text == c.wording }) {
				c.spare, c.answers, labelled = false, false, append(labelled, labels(t, quoting, i)...)
			}
		}
		// Canvas puts its own number before a question, and heads the points for it with their maximum.
		if id, text, found := strings.Cut(heading, ": "); l.platform == "Canvas" && found && isNumber(id) {
			c.wording = text
		} else if l.platform == "Canvas" && isNumber(heading) {
			c.spare, c.answers = false, false
		}
		all = append(all, c)
	}
	if l.long() {
		labelled = labels(t, slices.Index(l.roles, questionRole), slices.Index(l.roles, answerRole))
	}
	return append(all, labelled...)
}

// labels parts a column of answers by what another column says that each answers.
func labels(t table.Table, question, answer int) []*candidate {
	var all []*candidate
	rowsOf := map[string][]int{}
	for i, row := range t.Rows {
		label := row.Cell(question)
		if rowsOf[label] == nil {
			all = append(all, &candidate{Match: Match{Heading: label}, wording: label, answers: true})
		}
		rowsOf[label] = append(rowsOf[label], i)
	}
	for _, c := range all {
		c.cells = cellsOf(t, rowsOf[c.Heading], answer)
	}
	return all
}

func cellsOf(t table.Table, rows []int, column int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for _, at := range rows {
			if !yield(at, answerText(t.Rows[at].Cell(column))) {
				return
			}
		}
	}
}

func firstText(t table.Table, column int) string {
	for _, row := range t.Rows {
		if text := answerText(row.Cell(column)); text != "" {
			return text
		}
	}
	return ""
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", "."), 64)
	return err == nil
}
