package grading

// stems are the words of a text, in no order.
type stems map[string]bool

func stemsOf(words []word) stems {
	set := make(stems, len(words))
	for _, w := range words {
		set[w.stem] = true
	}
	return set
}

// cover is the share of words that are in the set.
func (s stems) cover(words []word) float64 {
	return share(count(words, func(w word) bool { return s[w.stem] }), len(words))
}

const runLength = 3

// runs are all the stretches of runLength words in a text.
type runs map[[runLength]string]bool

func runAt(words []word, i int) [runLength]string {
	return [runLength]string{words[i].stem, words[i+1].stem, words[i+2].stem}
}

func runsOf(words []word) runs {
	r := runs{}
	for i := 0; i+runLength <= len(words); i++ {
		r[runAt(words, i)] = true
	}
	return r
}

// cover is the share of words that lie in one of the runs.
func (r runs) cover(words []word) float64 {
	covered, end := 0, 0
	for i := 0; i+runLength <= len(words); i++ {
		if r[runAt(words, i)] {
			covered += i + runLength - max(i, end)
			end = i + runLength
		}
	}
	return share(covered, len(words))
}
