package export

import (
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
)

// A Record is one answer's mark, for programs. While Review is set, its
// criteria and points are only the grader's suggestion.
type Record struct {
	Learner string `json:"learner"`
	Name    string `json:"name,omitempty"`
	// Number is how the log refers to the learner.
	Number    int             `json:"number"`
	Question  string          `json:"question"`
	Answer    string          `json:"answer"`
	Criteria  map[string]bool `json:"criteria"`
	Points    float64         `json:"points"`
	Review    bool            `json:"review"`
	Reason    string          `json:"reason,omitempty"`
	Certainty float64         `json:"certainty"`
	DecidedBy string          `json:"decided_by"`
	// Evidence is the grader's, by criterion.
	Evidence map[string]string `json:"evidence,omitempty"`
	Comment  string            `json:"comment,omitempty"`
	Advice   string            `json:"advice,omitempty"`
	// Adjustment is already in Points.
	Adjustment gradebook.Adjustment `json:"adjustment,omitzero"`
	CopyOf     string               `json:"copy_of,omitempty"`
	// Sampled says that the mark was drawn for a person to check.
	Sampled bool `json:"sampled,omitempty"`
}

// A Total is one learner's mark for the assignment. It has no points while an answer waits for review.
type Total struct {
	Learner    string               `json:"learner"`
	Number     int                  `json:"number"`
	Points     *float64             `json:"points"`
	OutOf      float64              `json:"out_of"`
	Adjustment gradebook.Adjustment `json:"adjustment,omitzero"`
}

// Records are the marks of some of a class's learners.
type Records struct {
	Class     string            `json:"class"`
	Rubric    string            `json:"rubric_sha256"`
	Finalised *gradebook.Stamp  `json:"finalised"`
	Answers   []Record          `json:"answers"`
	Agents    []Record          `json:"agents"`
	Totals    []Total           `json:"totals"`
	Log       []gradebook.Entry `json:"log"`
}

// RecordsOf returns the marks of some of a book's learners.
func RecordsOf(b *gradebook.Book, learners ...*gradebook.Learner) Records {
	all := Records{
		Class: b.Name, Rubric: b.Rubric.Hash(), Finalised: b.Finalised,
		Answers: []Record{}, Agents: []Record{}, Totals: []Total{}, Log: []gradebook.Entry{},
	}
	parts := b.Parts()
	for _, l := range learners {
		all.Log, all.Totals = append(all.Log, b.LogOf(l)...), append(all.Totals, totalOf(b, l))
		for _, q := range parts {
			switch {
			case l.Answers[q.ID] == nil:
			case q.ID == gradebook.AgentFile:
				all.Agents = append(all.Agents, record(l, q))
			default:
				all.Answers = append(all.Answers, record(l, q))
			}
		}
	}
	return all
}

func totalOf(b *gradebook.Book, l *gradebook.Learner) Total {
	sum := b.Total(l)
	total := Total{Learner: l.Key(), Number: l.Number, OutOf: sum.OutOf, Adjustment: l.Adjustment}
	if sum.Pending == 0 {
		total.Points = &sum.Points
	}
	return total
}

func record(l *gradebook.Learner, q grading.Question) Record {
	a := l.Answers[q.ID]
	result := a.Result()
	r := Record{
		Learner: l.Key(), Name: l.Name, Number: l.Number, Question: q.ID, Answer: a.Text,
		Criteria: map[string]bool{}, Points: a.Points(q), Review: result.Review, Reason: result.Reason,
		Certainty: a.Certainty(), DecidedBy: a.DecidedBy(), Evidence: map[string]string{},
		Comment: a.Decision.Comment, Advice: a.Advice, Adjustment: a.Decision.Adjustment,
		CopyOf: a.CopyOf, Sampled: a.Sampled,
	}
	for _, v := range result.Criteria {
		if r.Criteria[v.ID] = v.Met; v.Evidence != "" {
			r.Evidence[v.ID] = v.Evidence
		}
	}
	return r
}
