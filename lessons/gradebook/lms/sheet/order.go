package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/table"
	"example.com/scopelab/lessons/roster"
)

const unclearOrder = "this learner has several attempts, and their dates do not show which is the last"

// oldestFirst dates and sorts a table's submissions by attempt number, else by time, else
// leaves them in the table's order. Where the dates can be read in two ways, or
// in none, it sends each answer that depends on the order to review.
func (l layout) oldestFirst(t table.Table, submissions []gradebook.Submission) []gradebook.Submission {
	var readings [][]int64
	attempt, when := slices.Index(l.roles, attemptRole), slices.Index(l.roles, timeRole)
	if when >= 0 {
		readings = readTimes(t, when)
	}
	if len(readings) > 0 {
		for row := range submissions {
			submissions[row].Sent = sentAt(readings[0][row], readings[len(readings)-1][row])
		}
	}
	if attempt >= 0 && every(t, attempt, isNumber) {
		reading, _ := readColumn(t, attempt, func(cell string) (int64, bool) {
			n, _ := strconv.ParseFloat(cell, 64)
			return int64(n), true
		})
		readings = [][]int64{reading}
	}
	// Forms append each response, so dates that can be read as rising are rising.
	if when < 0 && readings == nil || slices.ContainsFunc(readings, slices.IsSorted) {
		return submissions
	}
	var orders [][]int
	for _, reading := range readings {
		order := positions(t)
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(reading[a], reading[b]) })
		orders = append(orders, order)
	}
	if orders == nil {
		orders = [][]int{positions(t), positions(t)}
		slices.Reverse(orders[1])
	}
	if len(orders) > 1 {
		doubtOrder(submissions, orders)
	}
	sorted := make([]gradebook.Submission, len(submissions))
	for i, row := range orders[0] {
		sorted[i] = submissions[row]
	}
	return sorted
}

// sentAt makes a time of the two readings of a cell, which are 0 if it is empty.
func sentAt(monthFirst, dayFirst int64) (sent gradebook.Time) {
	if monthFirst != 0 {
		sent = gradebook.Time{At: time.Unix(monthFirst, 0).UTC(), Local: true}
	}
	if dayFirst != monthFirst {
		sent.DayFirst = time.Unix(dayFirst, 0).UTC()
	}
	return sent
}

// doubtOrder marks each answer that is the last in the first order, and not in another.
func doubtOrder(submissions []gradebook.Submission, orders [][]int) {
	var index roster.Index
	learner, learners := make([]int, len(submissions)), 0
	for row, s := range submissions {
		var seen bool
		if learner[row], seen = index.Same(s.Person); !seen {
			learner[row], learners = learners, learners+1
			index.Put(learner[row], s.Person)
		}
	}
	type slot struct {
		learner  int
		question string
	}
	lastRows := func(order []int) map[slot]int {
		last := map[slot]int{}
		for _, row := range order {
			for question, a := range submissions[row].Answers {
				if a.Text != "" {
					last[slot{learner[row], question}] = row
				}
			}
		}
		return last
	}
	chosen := lastRows(orders[0])
	for _, order := range orders[1:] {
		for at, row := range lastRows(order) {
			answers, other := submissions[chosen[at]].Answers, submissions[row].Answers[at.question]
			if text := answers[at.question].Text; text != other.Text {
				answers[at.question] = gradebook.Response{Text: text, Doubt: unclearOrder}
			}
		}
	}
}

func positions(t table.Table) []int {
	all := make([]int, len(t.Rows))
	for i := range all {
		all[i] = i
	}
	return all
}

// readTimes reads a column with the month first and with the day first, and returns the readings that fit.
func readTimes(t table.Table, column int) [][]int64 {
	var readings [][]int64
	for _, numeric := range []string{"1 2", "2 1"} {
		dates := []string{
			"2006 1 2", numeric + " 2006", numeric + " 06",
			"2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006",
		}
		var layouts []string
		for _, date := range dates {
			for _, clock := range []string{" 15:04:05", " 3:04:05 PM", " 15:04", " 3:04 PM", ""} {
				layouts = append(layouts, date+clock)
			}
		}
		reading, fits := readColumn(t, column, func(cell string) (int64, bool) {
			text := timeWords(cell)
			for i, layout := range layouts {
				if at, err := time.Parse(layout, text); err == nil {
					layouts[0], layouts[i] = layout, layouts[0] // The next cell is likely to be the same.
					return at.Unix(), true
				}
			}
			return 0, false
		})
		if fits {
			readings = append(readings, reading)
		}
	}
	return slices.CompactFunc(readings, slices.Equal)
}

// timeWords parts a time's fields by single spaces, and drops its zone, which one export's rows share.
func timeWords(cell string) string {
	separates := func(r rune) bool { return strings.ContainsRune(" \u00a0\u202f,./-+", r) }
	fields := strings.FieldsFunc(strings.ToUpper(cell), separates)
	if len(fields) > 2 { // 2027-01-02T09:30:00Z
		if day, clock, found := strings.Cut(fields[2], "T"); found && isNumber(day) {
			fields = slices.Replace(fields, 2, 3, day, strings.TrimSuffix(clock, "Z"))
		}
	}
	end := min(len(fields), 4)
	if len(fields) > end && (fields[end] == "AM" || fields[end] == "PM") {
		end++
	}
	return strings.Join(fields[:end], " ")
}

// readColumn gives an empty cell, such as an unfinished attempt's, the earliest value.
func readColumn(t table.Table, column int, read func(string) (int64, bool)) (values []int64, fits bool) {
	values = make([]int64, len(t.Rows))
	for i, row := range t.Rows {
		if cell := answerText(row.Cell(column)); cell != "" {
			if values[i], fits = read(cell); !fits {
				return nil, false
			}
		}
	}
	return values, fits
}
