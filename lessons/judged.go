package lessons

import (
	"example.com/scopelab/scenarios/score"
)

// judged returns the report that a task asks about, scored.
func (t *Tutor) judged(judge *Judge) Exhibit {
	if judge.Report != "" {
		return judge.exhibit()
	}
	if turn, d, found := t.lastDelegation(); found {
		if scores := score.For(t.course.Cases).Delegation(turn, d); len(scores) > 0 {
			return Exhibit{Kind: Report, Path: scores[0].Subject, Text: d.Report, Truth: scores[0].Result, Score: scores[0].Score}
		}
	}
	return Exhibit{Kind: Report, Problem: "The last delegation measured no slide. Press r to do this step again."}
}

func (j Judge) exhibit() Exhibit {
	c, _ := j.scorer.Case(j.Case) // The case was checked when the course was loaded.
	return Exhibit{Kind: Report, Path: c.Subject, Text: j.Report, Truth: c.Result, Score: j.scorer.Report(j.Report, c, "")}
}

// Question returns the one that is asked of a Judge's own Report.
func (j Judge) Question() *Question { return j.exhibit().question() }

// question asks which of the four questions the exhibit's report fails.
func (e Exhibit) question() *Question {
	q := &Question{Text: "Which question does this report fail?"}
	for _, asked := range score.Questions() {
		option := Option{Text: string(asked), Right: !e.Score.Verdict(asked)}
		if evidence := e.Score.Evidence(asked); len(evidence) > 0 {
			option.Why = evidence[0].Text
		}
		q.Options = append(q.Options, option)
	}
	none := Option{Text: "none: it passes all four", Right: e.Score.Pass(), Why: "It fails one of them. Look again."}
	if none.Right {
		none.Why = "Every field is there and exact, nothing is added, and it gives the confidence."
	}
	q.Options = append(q.Options, none)
	return q
}
