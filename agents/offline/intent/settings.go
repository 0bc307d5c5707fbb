package intent

import (
	"fmt"
	"slices"
	"strings"
)

// settings are the numbers of a prompt, as indexes of its tokens, by what they set.
type settings map[sense][]int

// settings gives each number to the keyword that it stands by or, with none, to the only setting that it fits.
// The first that fits none, and is not plainly about something else, is listed as [stray].
func (ts tokens) settings() settings {
	found := settings{}
	taken := map[int]bool{}
	var loose []int
	for i, t := range ts {
		if !t.is(number) || ts.countsLines(i) {
			continue
		}
		switch keyword := ts.keywordFor(i, taken); {
		case keyword >= 0:
			taken[keyword] = true
			kind := ts[keyword].sense
			if kind == times {
				kind, taken[keyword+1] = zoom, ts.at(keyword+1).is(zoom)
			}
			found[kind] = append(found[kind], i)
		default:
			loose = append(loose, i)
		}
	}
	for _, i := range loose {
		kind := ts.kindByShape(i)
		// A value that is only there to be replaced leaves the setting open.
		open := !slices.ContainsFunc(found[kind], func(j int) bool { return !ts[j].denied && !ts.yields(j) })
		switch {
		case kind == "":
		case kind != stray && (open || ts.followsOn(i) || ts.isArgument(i)):
			found[kind] = append(found[kind], i)
		case !ts[i].denied && !ts.yields(i) && len(found[stray]) == 0 && !ts.restates(i, found[kind]):
			found[stray] = []int{i}
		}
	}
	for kind := range found {
		slices.Sort(found[kind])
	}
	return found
}

// keywordFor returns the index of the keyword that says what the number at i sets, or -1.
func (ts tokens) keywordFor(i int, taken map[int]bool) int {
	n := ts[i].number
	if ts.at(i+1).is(times) && (ts.at(i+1).text == "x" || n.Value >= 10) {
		return i + 1
	}
	if ts.at(i-1).says("x") && !taken[i-1] {
		return i - 1
	}
	before := ts.past(i-1, -1, filler, pick, copula, mark, article)
	after := ts.past(i+1, 1, filler, article)
	if ts.at(after).says("damage") && ts.at(after+1).is(threshold) {
		after++
	}
	isFree := func(keyword int) bool { return ts.at(keyword).is(zoom, threshold) && !taken[keyword] }
	var candidates []int
	for _, keyword := range []int{before, after} {
		standsAlone := keyword == before && ts.at(i+1).is(edge, mark, join) // "Magnification? 40."
		if isFree(keyword) && (ts[keyword].clause == ts[i].clause || standsAlone) {
			candidates = append(candidates, keyword)
		}
	}
	pronoun := ts[i].text == "one" && n.Value == 1 // "the fold one at magnification 40"
	if len(candidates) == 0 || pronoun && candidates[0] == after {
		return -1
	}
	// "Magnification and threshold 40 and 0.5" gives them in order.
	and := ts.past(before-1, -1, article)
	first := ts.past(and-1, -1, article)
	twoKeywords := candidates[0] == before && ts.at(and).is(join) && isFree(first)
	if twoKeywords && ts.at(i+1).is(join) && ts.at(i+2).is(number) {
		return first
	}
	// Between two keywords, a number goes to the later if it suits only that, and that has no other.
	suits := func(keyword int) bool { return ts[keyword].is(threshold) == (n.Value <= 1 || n.Percent) }
	if len(candidates) == 2 && !suits(before) && suits(after) && !ts.after(after, filler, mark, pick, copula).is(number) {
		return after
	}
	return candidates[0]
}

// followsOn reports whether the number at i is offered beside or in place of an earlier one: "20 or 40", "20, sorry, 40".
func (ts tokens) followsOn(i int) bool {
	j := ts.past(i-1, -1, filler, mark, pick)
	inList := ts.at(j).is(join) && ts.before(j, times).is(number)
	return inList || ts.at(j).is(either, correction) || ts.changesTo(i)
}

// isArgument is true of the numbers in "slide.pgm 40 0.3", as they are typed after a slash command.
func (ts tokens) isArgument(i int) bool { return ts.before(i, number).is(file) }

// changesTo is true of 40 in "from 20 to 40".
func (ts tokens) changesTo(i int) bool {
	old := ts.past(i-2, -1, times)
	return ts.at(i-1).says("to") && ts.at(old).is(number) && ts.at(old-1).says("from")
}

// current drops, from the tokens at some indexes, those that the prompt takes back or leaves in the past.
// Where several may stand together, as slides may, only an outright correction takes one back.
func (ts tokens) current(indexes []int, several bool) []int {
	var kept []int
	for _, i := range indexes {
		if ts[i].denied {
			continue
		}
		if n := len(kept); n > 0 {
			corrects := func(t token) bool {
				return t.says("no") || t.is(correction) && (!several || !t.says("now", "today", "but"))
			}
			if slices.ContainsFunc(ts[kept[n-1]:i], corrects) || ts.changesTo(i) {
				kept = kept[:n-1]
			}
		}
		kept = append(kept, i)
	}
	if present := slices.DeleteFunc(slices.Clone(kept), ts.yields); len(present) > 0 {
		return present
	}
	return kept
}

// yields reports whether the token at i gives way to any other of its kind.
func (ts tokens) yields(i int) bool { return ts.inPast(i) || ts[i].is(number) && ts.isFallback(i) }

// isFallback is true of both numbers in "Unless I say otherwise, use 20x and threshold 0.45".
func (ts tokens) isFallback(i int) bool {
	const reach = 12
	for j := i - 1; j >= i-reach && !ts.at(j).says(".", "!", "?", ";"); j-- {
		if ts.at(j).is(fallback) {
			return true
		}
	}
	return false
}

// inPast reports whether the token at i belongs to talk of some other time: "earlier I used 20x".
func (ts tokens) inPast(i int) bool {
	if ts.before(i, copula, zoom, threshold).is(usual) && ts.at(i-1).is(copula) {
		return true // "the default is 20x"
	}
	const reach = 8
	for _, step := range []int{-1, 1} {
		for j := i + step; j != i+step*reach && ts.at(j).clause == ts[i].clause && !ts.at(j).is(join); j += step {
			if ts.at(j).is(past) {
				return true
			}
		}
	}
	return false
}

// value returns what a setting is to be, or the question that would settle it.
func (ts tokens) value(kind sense, indexes []int, prompt string) (value *float64, unclear string) {
	var values []float64
	var written []string
	for _, i := range ts.current(indexes, false) {
		v := ts[i].number.Value
		if minus := ts.at(i - 1); minus.says("minus", "negative") || minus.says("-") && minus.End == ts[i].Start {
			v = -v
		}
		if !slices.Contains(values, v) {
			values, written = append(values, v), append(written, ts[i].Of(prompt))
		}
	}
	switch {
	case len(values) == 1:
		return &values[0], ""
	case len(values) > 1:
		return nil, fmt.Sprintf("Which %s do you want, %s?", kind, strings.Join(written, " or "))
	case len(indexes) > 0 || ts.unsettled(kind):
		return nil, fmt.Sprintf("Which %s do you want? Give it as a number.", kind)
	default:
		return nil, ""
	}
}

// unsettled reports whether a setting is given with no number to go by: "a higher
// magnification", "a threshold of a third". The default would then be a guess.
func (ts tokens) unsettled(kind sense) bool {
	for i, t := range ts {
		if !t.is(kind) || t.denied {
			continue
		}
		after := ts.after(i, filler, pick, mark)
		given := ts.at(i+1).says("of", "to", "=", ":") || strings.ContainsAny(after.text, "0123456789")
		inWords := given && after.is(plain) && !ts.has(usual)
		if ts.before(i, article, usual).is(vague) || after.is(vague) || inWords {
			return true
		}
	}
	return false
}
