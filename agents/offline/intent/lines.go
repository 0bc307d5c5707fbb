package intent

// countsLines reports whether the number at i is of lines: "5 lines", "lines 3 to 7", "head -n 5".
func (ts tokens) countsLines(i int) bool {
	isLine := func(t token) bool { return t.says("line", "lines", "row", "rows") }
	if isLine(ts.at(i+1)) || ts.at(i+1).is(plain) && isLine(ts.at(i+2)) { // "5 whole lines"
		return true
	}
	j := i - 1
	for n := 0; n < 3 && (ts.at(j).says("-", "--", "n", "to", "through") || ts.at(j).is(number)); n++ {
		j--
	}
	return ts.at(j).says("line", "lines", "rows", "head", "tail")
}

// lines returns which lines are to be read.
func (ts tokens) lines() (count, from int) {
	for i, t := range ts {
		if t.says("first", "top") && ts.at(i+1).says("line", "row") {
			return 1, 0
		}
		if !t.is(number) || t.denied || !ts.countsLines(i) {
			continue
		}
		const most = 1 << 30
		n := int(min(max(t.number.Value, -t.number.Value), most))
		if !ts.at(i-1).says("line", "lines", "rows") {
			return n, 0
		}
		end := ts.after(i, pick, mark)
		if end.is(number) && end.number.Value >= t.number.Value {
			return int(min(end.number.Value, most)) - n + 1, n
		}
		return 1, n
	}
	return 0, 0
}

// readsFromEnd is true of "the last 3 lines" and "tail".
func (ts tokens) readsFromEnd() bool {
	for i, t := range ts {
		if t.says("tail") || t.is(last) && ts.after(i, number, plain).is(raw) {
			return true
		}
	}
	return false
}
