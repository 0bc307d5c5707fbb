package grading

import "example.com/scopelab/data/english"

// A Handout is a text that learners have been shown, and might paste in place of an answer.
type Handout struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// A handoutIndex finds the handout that an answer was pasted from.
type handoutIndex struct {
	handouts []Handout
	all      runs
	each     []runs
}

func indexHandouts(handouts []Handout) *handoutIndex {
	index := &handoutIndex{handouts: handouts, all: newRuns(longRunLength)}
	for _, handout := range handouts {
		var words []word
		for _, token := range english.Words(handout.Text) {
			if token.Kind != english.Mark {
				words = append(words, word{hash: hashText(token.Text)})
			}
		}
		own := newRuns(longRunLength)
		own.add(words)
		index.all.add(words)
		index.each = append(index.each, own)
	}
	return index
}

// source names the handout that has most of the words, if they include a passage or are little else.
func (x *handoutIndex) source(words []word) (name string, found bool) {
	copied := x.all.covered(words)
	if copied < longRun && (copied <= longRunLength || share(copied, len(words)) < 0.8) {
		return "", false
	}
	most := 0
	for i, own := range x.each {
		if n := own.covered(words); n > most {
			name, most = x.handouts[i].Name, n
		}
	}
	return name, true
}
