package gradebook

import (
	"cmp"
	"slices"
	"sync"

	"example.com/scopelab/lessons/grading"
)

// Likeness gives the answers to each question a key, by learner's number. Similar answers share one.
type Likeness map[string]map[int]int

// Likeness finds the similar answers. It takes as long as grading, so it is done once.
func (b *Book) Likeness() Likeness {
	grader, likeness := grading.New(b.Rubric), Likeness{}
	var questions sync.WaitGroup
	for _, q := range b.Parts() {
		var numbers []int
		var texts []string
		for l, a := range b.Answers(q.ID) {
			numbers, texts = append(numbers, l.Number), append(texts, a.Text)
		}
		leaders := map[int]int{}
		likeness[q.ID] = leaders
		questions.Go(func() {
			// The grader knows no agent files, and so groups only those that are the same.
			for _, group := range grader.Groups(q.ID, texts) {
				for _, i := range group {
					leaders[numbers[i]] = numbers[group[0]]
				}
			}
		})
	}
	questions.Wait()
	return likeness
}

// Queue returns the learners who answered a question, in groups of similar answers
// that stand at the same marks. Those that wait for a person come first and
// those decided last, and within each the least sure come first.
func (b *Book) Queue(question string, likeness Likeness) [][]*Learner {
	const waiting, sure, decided = 0, 1, 2
	stage := func(a *Answer) int {
		switch {
		case a.Pending():
			return waiting
		case a.Decided():
			return decided
		default:
			return sure
		}
	}
	learners := slices.DeleteFunc(slices.Clone(b.Learners), func(l *Learner) bool { return l.Answers[question] == nil })
	slices.SortStableFunc(learners, func(x, y *Learner) int {
		a, b := x.Answers[question], y.Answers[question]
		return cmp.Or(cmp.Compare(stage(a), stage(b)), cmp.Compare(a.Certainty(), b.Certainty()))
	})
	type kind struct {
		like, stage     int
		verdicts, doubt string
	}
	var groups [][]*Learner
	positions := map[kind]int{}
	for _, l := range learners {
		a := l.Answers[question]
		k := kind{like: cmp.Or(likeness[question][l.Number], -l.Number), stage: stage(a), doubt: a.Doubt + a.CopyOf}
		for _, v := range a.Result().Criteria {
			k.verdicts += MetOrNot(v.Met)
		}
		if _, known := positions[k]; !known {
			positions[k], groups = len(groups), append(groups, nil)
		}
		groups[positions[k]] = append(groups[positions[k]], l)
	}
	return groups
}
