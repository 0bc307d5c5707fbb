package intent

import (
	"fmt"
	"slices"

	"example.com/scopelab/tissue"
)

// kindByShape returns the setting that a number with no keyword must be, as in "at 20, 0.45".
// It returns "" for a number that is about something else, and [stray] if there is no telling.
func (ts tokens) kindByShape(i int) sense {
	n := ts[i].number
	whole := n.Decimals == 0
	bound := ts.isBound(i)
	switch {
	case ts.definesDamage(i):
		return threshold
	case ts.isTime(i), ts.isResult(i), whole && ts.countsOrLabels(i), !whole && ts.isAmount(i):
		return ""
	case bound, !whole && ts.at(i+1).is(plain) && !ts.at(i+2).says("="):
		return stray
	case !whole && (ts.at(i-1).is(showing) || ts.at(i-1).is(plain) && ts.at(i-2).is(plain, filler)):
		return stray // "my neighbour had 0.94"
	case n.Value < 1 && !whole:
		return threshold
	case whole && (slices.Contains(tissue.Magnifications(), int(n.Value)) || ts.at(i-1).says("at") || ts.followsOn(i)):
		return zoom
	default:
		return stray
	}
}

// isBound is true of the number in "below 0.3" and "darker than 50%".
func (ts tokens) isBound(i int) bool {
	return ts.before(i, filler, copula, pick).says("above", "below", "over", "under", "than", ">", "<", ">=", "<=")
}

// around returns the tokens near i in its clause.
func (ts tokens) around(i int) tokens {
	const reach = 8
	from, to := i, i+1
	for from > max(0, i-reach) && ts[from-1].clause == ts[i].clause {
		from--
	}
	for to < min(len(ts), i+reach) && ts[to].clause == ts[i].clause {
		to++
	}
	return ts[from:to]
}

// definesDamage is true of the number in "count a tile as damaged below 30%" and "anything darker than 0.5 is damage".
func (ts tokens) definesDamage(i int) bool {
	near := ts.around(i)
	upperBound := ts.at(i-1).says("at") || ts.before(i, filler, copula, pick).says("below", "under", "<") ||
		ts.at(i-1).says("than") && ts.at(i-2).says("darker", "dimmer")
	defines := near.say("count", "counts", "counting", "treat", "treating", "call", "calling", "consider", "considering", "mark", "marking")
	ofShade := near.say("darker", "dimmer", "brightness", "intensity")
	ofDamage := near.say("damage", "damaged", "as damaged", "is damaged", "are damaged")
	return upperBound && ts[i].number.Value <= 1 && ofDamage && (ofShade || defines && !near.say("slide", "if", "when"))
}

// isTime is true of the numbers in "10:30", "10 am", "by 5" and "2025-01-31".
func (ts tokens) isTime(i int) bool {
	tied := func(a, b int) bool {
		return ts.at(a).is(number) && ts.at(b).is(number) && ts.at(a+1).says(":", "/", "-") && ts[a].number.Decimals+ts[b].number.Decimals == 0
	}
	isYear := func(t token) bool { return t.number.Value > 1900 && t.number.Value < 2100 }
	isDate := ts[i].number.Decimals == 0 && slices.ContainsFunc(ts[max(0, i-2):min(len(ts), i+3)], isYear) && !ts.at(i-1).says("at")
	return isDate || tied(i-2, i) || tied(i, i+2) || ts.at(i+1).says("am", "pm", "o'clock") ||
		ts.at(i-1).says("by", "until", "till", "before") && ts[i].number.Value >= 1
}

// isResult is true of the numbers in "I expect 0.476" and "is the damage fraction above 0.3?".
func (ts tokens) isResult(i int) bool {
	before := ts.before(i, filler, copula, pick)
	if ts.isBound(i) {
		ofTiles := ts.around(i).say("tile", "tiles", "pixel", "pixels", "anything", "darker", "count", "counting")
		return !ofTiles && ts.around(i).has(field, state, result)
	}
	return before.is(field, state, like, result) || before.says("got", "expected", "expect", "says", "said") ||
		ts.at(i+1).is(field, state) && !ts.at(i+1).says("damage") && !ts.at(i+2).says("=")
}

// countsOrLabels is true of the whole numbers in "20 minutes", "all 4", "room 40" and "2) ...".
func (ts tokens) countsOrLabels(i int) bool {
	n, before, after := ts[i].number, ts.at(i-1), ts.at(i+1)
	counts := after.is(plain, doubt, slideNoun, times, result, helper, question) && !ts.at(i+2).says("=")
	labels := before.is(plain, every, table, handoff) || before.says("of") && ts.at(i-2).is(number) || before.says("#") || ts.before(i, filler, copula, pick).says("step")
	// A report has few parts and a list few items, and no setting is so small.
	const few = 4
	small := n.Value >= 1 && n.Value <= few && !before.says("at") && !ts.followsOn(i)
	numbersItem := (before.is(edge) || before.says("\n")) && after.says(".", ")") && i+2 < len(ts)
	return n.Spelled && n.Value < 10 || small || numbersItem || counts || labels && !ts.isBound(i)
}

// isAmount is true of the numbers in "half an hour", "90% sure" and "version 2.1".
func (ts tokens) isAmount(i int) bool {
	n := ts[i].number
	ofSomething := ts.after(i, filler, article).is(plain, slideNoun) && (n.Spelled || ts.at(i+1).says("of"))
	return !ts.isBound(i) && (ofSomething || ts.at(i+1).is(doubt) || n.Value > 1 && !n.Percent && ts.at(i-1).is(plain, table, handoff))
}

// restates reports whether the number at i has the value of one of the others.
func (ts tokens) restates(i int, others []int) bool {
	return slices.ContainsFunc(others, func(j int) bool { return ts[j].number.Value == ts[i].number.Value })
}

// whatFor asks about a stray number, if there is one. To pass over it might be to use the wrong setting in silence.
func (ts tokens) whatFor(strays []int, prompt string) string {
	if len(strays) == 0 {
		return ""
	}
	return fmt.Sprintf(`What is %s for? Give the magnification or the threshold by name, or say "ignore it".`, ts[strays[0]].Of(prompt))
}
