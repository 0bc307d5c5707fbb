package intent

import (
	"cmp"
	"math"
)

func (t token) isLine() bool { return t.says("line", "lines", "row", "rows") }

// countsLines reports whether the number at i is of lines: "5 lines", "lines 3 to 7", "head -n 5".
func (ts tokens) countsLines(i int) bool {
	before := ts.before(i, mark, number, pick)
	return ts.after(i, plain).isLine() || before.isLine() || before.says("head", "tail", "n")
}

// lines returns which lines are to be read.
func (ts tokens) lines() Lines {
	var from, count int
	for i, t := range ts {
		if t.is(number) && !t.denied && ts.countsLines(i) {
			count = int(min(math.Abs(t.number.Value), math.MaxInt32)) // "head -3"
			if ts.at(i - 1).isLine() {
				from = count
			}
		} else if t.says("line", "row") && ts.at(i-1).says("first", "top", "last", "final") {
			count = 1
		}
	}
	switch {
	case from > 0:
		return Lines{Count: max(1, count-from+1), From: from}
	case ts.say("tail", "last", "final", "bottom"):
		return Lines{Last: cmp.Or(count, 10)}
	default:
		return Lines{Count: count}
	}
}
