package reader

import (
	"slices"

	"example.com/scopelab/agents/offline/reader/linear"
	"example.com/scopelab/data/cases"
)

// LearnFromFile returns what the second opinion can learn from a body that is known to be read right.
func LearnFromFile(body string, vocabulary *cases.Vocabulary) []linear.Example {
	var examples []linear.Example
	r := compile(body, 1, vocabulary)
	marked := r.plan.markedLines()
	for q := range r.overview.inquiries(r.records) {
		if q.question == &asksMore {
			if marked[r.plan.source.lineAt(spanOf(q.record.sentence).End-1)] {
				continue
			}
			q.Stress = 4 // The labelled lines were written to be hard, and these are what people mostly write.
		}
		examples = append(examples, q.Example)
	}
	return examples
}

// LearnFromLastLine returns what it can learn from knowing whether a body's last line can be followed.
func LearnFromLastLine(body string, vocabulary *cases.Vocabulary, canBeFollowed bool) []linear.Example {
	var examples []linear.Example
	r := compile(body, 1, vocabulary)
	last := r.plan.source.start(r.plan.source.lastLine())
	isAbove := func(rec record) bool { return spanOf(rec.sentence).End < last }
	records := slices.DeleteFunc(slices.Clone(r.records), isAbove)
	switch {
	case canBeFollowed && r.plan.markedLines()[r.plan.source.lastLine()]: // It could be followed, and is not.
		return nil
	case !canBeFollowed && len(records) > 1: // It is not known which sentence is at fault.
		return nil
	}
	for q := range r.overview.inquiries(records) {
		if q.question == &asksMore {
			q.Yes = !canBeFollowed
			examples = append(examples, q.Example)
		}
	}
	return examples
}

func (p Plan) markedLines() map[int]bool {
	marked := map[int]bool{}
	for _, m := range p.marks {
		marked[m.line] = true
	}
	return marked
}
