package grading

import (
	"hash/maphash"
	"math/bits"
)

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

// runLength is the shortest stretch of words that shows a text to have been quoted. Among
// hundreds of texts such stretches recur by chance, so there it takes longRunLength.
const runLength, longRunLength = 3, 5

// runs are all the stretches of so many words in some texts, by their hashes.
type runs struct {
	length int
	hashes map[uint64]bool
}

func newRuns(length int) runs { return runs{length, map[uint64]bool{}} }

func runsOf(words []word) runs {
	r := newRuns(runLength)
	r.add(words)
	return r
}

func (r runs) add(words []word) {
	for i := 0; i+r.length <= len(words); i++ {
		r.hashes[hash(words[i:i+r.length])] = true
	}
}

// cover is the share of words that lie in one of the runs.
func (r runs) cover(words []word) float64 { return share(r.covered(words), len(words)) }

func (r runs) covered(words []word) int {
	covered, end := 0, 0
	for i := 0; i+r.length <= len(words); i++ {
		if r.hashes[hash(words[i:i+r.length])] {
			covered += i + r.length - max(i, end)
			end = i + r.length
		}
	}
	return covered
}

var seed = maphash.MakeSeed()

func hashText(text string) uint64 { return maphash.String(seed, text) }

func hash(words []word) (sum uint64) {
	for _, w := range words {
		sum = bits.RotateLeft64(sum, 1) ^ w.hash
	}
	return sum
}
