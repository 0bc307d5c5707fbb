package export

import "example.com/scopelab/lessons/gradebook"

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
	Points    int             `json:"points"`
	Review    bool            `json:"review"`
	Reason    string          `json:"reason,omitempty"`
	Certainty float64         `json:"certainty"`
	DecidedBy string          `json:"decided_by"`
	// Evidence is the grader's, by criterion.
	Evidence map[string]string `json:"evidence,omitempty"`
	Comment  string            `json:"comment,omitempty"`
	Advice   string            `json:"advice,omitempty"`
}

// Records are the marks of some of a class's learners.
type Records struct {
	Class     string            `json:"class"`
	Rubric    string            `json:"rubric_sha256"`
	Finalised *gradebook.Stamp  `json:"finalised"`
	Answers   []Record          `json:"answers"`
	Agents    []Record          `json:"agents"`
	Log       []gradebook.Entry `json:"log"`
}

// RecordsOf returns the marks of some of a book's learners.
func RecordsOf(b *gradebook.Book, learners ...*gradebook.Learner) Records {
	all := Records{Class: b.Name, Rubric: b.Rubric.Hash(), Finalised: b.Finalised, Answers: []Record{}, Agents: []Record{}, Log: []gradebook.Entry{}}
	parts := b.Parts()
	for _, l := range learners {
		all.Log = append(all.Log, b.LogOf(l)...)
		for _, q := range parts {
			switch {
			case l.Answers[q.ID] == nil:
			case q.ID == gradebook.AgentFile:
				all.Agents = append(all.Agents, record(l, q.ID))
			default:
				all.Answers = append(all.Answers, record(l, q.ID))
			}
		}
	}
	return all
}

func record(l *gradebook.Learner, question string) Record {
	a := l.Answers[question]
	result := a.Result()
	r := Record{
		Learner: l.Key(), Name: l.Name, Number: l.Number, Question: question, Answer: a.Text,
		Criteria: map[string]bool{}, Points: result.Points, Review: result.Review, Reason: result.Reason,
		Certainty: a.Certainty(), DecidedBy: a.DecidedBy(), Evidence: map[string]string{}, Comment: a.Decision.Comment, Advice: a.Advice,
	}
	for _, v := range result.Criteria {
		if r.Criteria[v.ID] = v.Met; v.Evidence != "" {
			r.Evidence[v.ID] = v.Evidence
		}
	}
	return r
}
