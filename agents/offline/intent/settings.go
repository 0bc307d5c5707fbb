package intent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
)

// findSettings gives a request its settings, or the question that would settle them.
func (p parser) findSettings(ts tokens, r *Request) {
	places := map[string][]int{}
	taken := map[int]bool{}
	stray := -1
	for i, t := range ts {
		if t.is(correction) {
			stray = -1
		}
		if !t.is(number) || ts.countsLines(i) {
			continue
		}
		name := p.settingFor(ts, i, taken)
		switch {
		case name != "":
			places[name] = append(places[name], i)
		case len(p.settings) > 0 && !t.denied && !ts.isAboutSomethingElse(i):
			stray = i
		}
	}
	r.Settings, r.inputs = map[string]cases.Value{}, p.settings
	for _, input := range p.settings {
		values := p.wordsFor(ts, input)
		for _, i := range ts.standing(places[input.Name]) {
			if value := valueOf(ts[i]); !slices.Contains(values, value) {
				values = append(values, value)
			}
		}
		switch {
		case len(values) == 1:
			r.Settings[input.Name] = values[0]
		case len(values) > 1:
			r.Unclear = cmp.Or(r.Unclear, fmt.Sprintf("Which %s do you want, %s or %s?", input.Name, values[0], values[1]))
		case len(places[input.Name]) > 0, ts.leavesOpen(input.Name):
			r.Unclear = cmp.Or(r.Unclear, fmt.Sprintf("Which %s do you want? It is %s unless you give another.", input.Name, input.Example))
		}
	}
	if stray >= 0 {
		// To pass over it might be to use the wrong setting in silence.
		const ask = `What is %s for? Name the setting, as in "%s %s", or say "ignore it".`
		r.Unclear = cmp.Or(r.Unclear, fmt.Sprintf(ask, ts[stray].Of(p.prompt), p.settings[0].Name, p.settings[0].Example))
	}
}

func valueOf(t token) cases.Value { return cases.NumberOf(t.number.Value) }

// settingFor returns the input that the number at i sets, or "". It goes by a unit,
// then by a name that no other number has taken, then by the size of a number that stands alone.
func (p parser) settingFor(ts tokens, i int, taken map[int]bool) string {
	if ts.at(i + 1).is(unit) {
		taken[i+1], taken[i+2] = true, ts.at(i+2).value == ts[i+1].value // "40x magnification"
		return ts[i+1].value
	}
	suited := p.suitedBy(ts[i])
	var free []int
	for _, j := range []int{ts.previous(i, filler, pick, copula, mark, article, vague, showing), ts.next(i, filler, article, field)} {
		if ts.at(j).is(setting, unit) && !taken[j] {
			free = append(free, j)
		}
	}
	if len(free) > 0 {
		j := free[max(0, slices.IndexFunc(free, func(j int) bool { return slices.Contains(suited, ts[j].value) }))]
		if taken[j] = j < i || slices.Contains(suited, ts[j].value) || !ts.after(j, filler, mark).is(number); taken[j] {
			return ts[j].value
		}
	}
	if len(suited) == 1 && ts.standsAlone(i) {
		return suited[0]
	}
	return ""
}

// suitedBy returns the inputs whose usual value is of a number's kind: both fractions, or neither.
func (p parser) suitedBy(t token) []string {
	var names []string
	for _, input := range p.settings {
		isFraction := t.number.Value < 1 || t.number.Percent
		if input.Example.Kind == cases.Number && isFraction == (input.Example.Number < 1) {
			names = append(names, input.Name)
		}
	}
	return names
}

// standsAlone is true of the numbers in "a.txt 40 0.5", "at 40", "use 0.3" and "20 or 40".
func (ts tokens) standsAlone(i int) bool {
	before, after := ts.before(i, mark, join), ts.at(i+1)
	isFraction := ts[i].number.Value < 1 || ts[i].number.Percent
	introduced := before.is(edge, subject, noun, number, unit, either, correction, skip) || before.says("at", "use") ||
		before.says("to") && ts.before(i, pick, unit).is(number) || isFraction && before.says("with", "using")
	numbersItem := before.is(edge) && after.says(".", ")")
	ends := after.is(edge, mark, number, join, either, filler, pick, skip, setting) && !after.says(":")
	return introduced && ends && !numbersItem
}

// isAboutSomethingElse is true of the numbers in "20 minutes", "step 10", "90% sure" and "is q30 above 80?".
func (ts tokens) isAboutSomethingElse(i int) bool {
	n, before, after := ts[i].number, ts.at(i-1), ts.at(i+1)
	if ts.inPassing(i) || after.is(doubt) || ts.before(i, filler, copula).is(field, result, like) {
		return true
	}
	if before.is(bound) && ts.around(i).has(field) && ts.around(i).has(question, copula) {
		return true
	}
	if n.Value < 1 || n.Percent {
		return before.says("got", "expect", "expected")
	}
	counts := after.is(plain, noun, result, helper, raw) || after.says(".", ")") && before.is(edge, mark)
	labels := before.is(plain, every, article, table, handoff) || before.says("#", "of")
	return counts || labels || n.Spelled && n.Value < 10
}

// wordsFor returns the values that are given to an input that is no number: "genome hg19", "strict: false".
func (p parser) wordsFor(ts tokens, input cases.Input) []cases.Value {
	var values []cases.Value
	for i, t := range ts {
		next := ts.after(i, pick, mark, copula)
		if !t.is(setting) || t.value != input.Name || t.denied || !next.is(plain, file, subject) {
			continue
		}
		word, _, _ := strings.Cut(p.prompt[next.Start:], " ")
		switch word = strings.TrimRight(word, ".,;:!?\"'`)\r\n"); {
		case input.Example.Kind == cases.Text:
			values = append(values, cases.TextOf(word))
		case input.Example.Kind == cases.Flag && next.says("true", "false"):
			values = append(values, cases.FlagOf(next.says("true")))
		}
	}
	return slices.Compact(values)
}

// leavesOpen is true of "a higher magnification" and "a threshold of a third". The usual value would be a guess.
func (ts tokens) leavesOpen(name string) bool {
	for i, t := range ts {
		if !t.is(setting) || t.value != name || t.denied {
			continue
		}
		after := ts.after(i, filler, pick, mark)
		inWords := ts.at(i+1).says("of", "to", "=", ":") && after.is(plain) && !ts.has(usual)
		if ts.before(i, article, usual).is(vague) || after.is(vague) || inWords {
			return true
		}
	}
	return false
}

func isLine(t token) bool { return t.says("line", "lines", "row", "rows") }

// countsLines reports whether the number at i is of lines: "5 lines", "lines 3 to 7", "head -n 5".
func (ts tokens) countsLines(i int) bool {
	before := ts.before(i, mark, number, pick)
	return isLine(ts.after(i, plain)) || isLine(before) || before.says("head", "tail", "n")
}

// lines returns which lines are to be read.
func (ts tokens) lines() Lines {
	var counts []int
	var from int
	for i, t := range ts {
		if t.is(number) && !t.denied && ts.countsLines(i) {
			const most = 1 << 30
			counts = append(counts, int(min(max(t.number.Value, -t.number.Value), most))) // "head -3"
			if isLine(ts.at(i - 1)) {
				from = counts[0]
			}
		} else if isLine(t) && ts.at(i-1).says("first", "top", "last", "final") {
			counts = append(counts, 1)
		}
	}
	switch {
	case ts.say("tail", "last", "final", "bottom") && from == 0:
		return Lines{Last: cmp.Or(append(counts, 10)...)}
	case from > 0:
		return Lines{Count: max(1, counts[len(counts)-1]-from+1), From: from}
	default:
		return Lines{Count: cmp.Or(counts...)}
	}
}
