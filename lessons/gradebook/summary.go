package gradebook

import (
	"cmp"
	"slices"

	"example.com/scopelab/lessons/grading"
)

// A Summary says how a class did. Its figures leave out the answers that wait for a person.
type Summary struct {
	Learners int `json:"learners"`
	// Pending counts the answers and agent files that wait for a person.
	Pending   int               `json:"to_review"`
	Questions []QuestionSummary `json:"questions"`
	// NotAsked lists the questions that are no part of the total.
	NotAsked []string `json:"not_asked"`
	// Misconceptions are commonest first.
	Misconceptions []Tally `json:"misconceptions"`
	Sample         Sample  `json:"sample"`
}

// A QuestionSummary is one question's part of a [Summary].
type QuestionSummary struct {
	ID     string `json:"id"`
	Prompt string `json:"-"`
	// Marked counts the answers whose marks stand, and Blank those of them that are blank.
	Marked   int     `json:"marked"`
	Blank    int     `json:"blank"`
	Pending  int     `json:"to_review"`
	Criteria []Tally `json:"criteria"`
}

// A Tally counts the answers that meet a criterion or show a misconception.
type Tally struct {
	Question    string `json:"question"`
	ID          string `json:"id,omitempty"`
	Description string `json:"description"`
	Count       int    `json:"count"`
	Of          int    `json:"of"`
}

// Percent returns the tally's share, rounded.
func (t Tally) Percent() int { return (200*t.Count + t.Of) / (2 * max(t.Of, 1)) }

// Summary counts up the class.
func (b *Book) Summary() Summary {
	s := Summary{Learners: len(b.Learners), Misconceptions: []Tally{}}
	s.NotAsked, s.Sample = idsOf(b.NotAsked()), b.Sample()
	for _, q := range b.Parts() {
		summary, misconceptions := b.summarise(q)
		s.Questions, s.Misconceptions = append(s.Questions, summary), append(s.Misconceptions, misconceptions...)
		s.Pending += summary.Pending
	}
	slices.SortStableFunc(s.Misconceptions, func(a, b Tally) int { return cmp.Compare(b.Count, a.Count) })
	return s
}

func (b *Book) summarise(q grading.Question) (summary QuestionSummary, misconceptions []Tally) {
	summary = QuestionSummary{ID: q.ID, Prompt: q.Prompt}
	met, shown := map[string]int{}, map[string]int{}
	for _, a := range b.Answers(q.ID) {
		if a.Pending() {
			summary.Pending++
			continue
		}
		if summary.Marked++; a.Text == "" {
			summary.Blank++
		}
		result := a.Result()
		for _, v := range result.Criteria {
			if v.Met {
				met[v.ID]++
			}
		}
		for _, description := range Standing(q, result).Misconceptions {
			shown[description]++
		}
	}
	for _, c := range q.Criteria {
		summary.Criteria = append(summary.Criteria, Tally{q.ID, c.ID, c.Description, met[c.ID], summary.Marked})
	}
	for _, m := range q.Misconceptions {
		if count := shown[m.Description]; count > 0 {
			misconceptions = append(misconceptions, Tally{q.ID, "", m.Description, count, summary.Marked})
		}
	}
	return summary, misconceptions
}

// Standing returns a result without the misconceptions that a person's decision rules out.
func Standing(q grading.Question, result grading.Mark) grading.Mark {
	result.Misconceptions = slices.DeleteFunc(slices.Clone(result.Misconceptions), func(description string) bool {
		return slices.ContainsFunc(q.Misconceptions, func(m grading.Misconception) bool {
			return m.Description == description && result.Meets(m.Unless)
		})
	})
	return result
}
