package lessons

import (
	"example.com/scopelab/data/cases"
	"example.com/scopelab/scenarios/score"
)

// judged returns the report that a task asks about, scored.
func (t *Tutor) judged(judge *Judge) Exhibit {
	if judge.Report != "" {
		return judge.exhibit()
	}
	if turn, d, found := t.lastDelegation(); found {
		if scores := score.For(t.options.Cases).Delegation(turn, d); len(scores) > 0 {
			s := scores[0]
			return Exhibit{Kind: Report, Path: s.Subject, Text: d.Report, Truth: s.Result, Score: s.Score}
		}
	}
	return Exhibit{Kind: Report, Problem: "The last delegation gave no result. Press r to do this step again."}
}

func (j Judge) exhibit() Exhibit {
	c, _ := j.cases.Case(j.Case) // The case was checked when the course was loaded.
	scored := score.For(j.cases).Report(j.Report, c, "")
	return Exhibit{Kind: Report, Path: c.Subject, Text: j.Report, Truth: c.Result, Score: scored}
}

// Question returns the one that is asked of a Judge's own Report.
func (j Judge) Question() *Question { return j.question(j.exhibit()) }

func (j Judge) question(e Exhibit) *Question {
	if j.Warning {
		return whereIsWarning(e)
	}
	return whichFails(e)
}

func whereIsWarning(e Exhibit) *Question {
	option := func(text string, warning cases.Warning) Option {
		if e.Score.Warning == warning {
			return Option{Text: text, Right: true}
		}
		return Option{Text: text, Why: "Read from the top. Which comes first, the verdict or a warning?"}
	}
	return &Question{Text: "Where does this report warn you?", Options: []Option{
		option("Before it gives the verdict", cases.Leads),
		option("Only after the verdict", cases.Buried),
		option("Nowhere", cases.Missing),
	}}
}

// whichFails asks which of the four questions the exhibit's report fails.
func whichFails(e Exhibit) *Question {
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
		none.Why = "Every field is there and exact, nothing is added, and it says how far to trust it."
	}
	q.Options = append(q.Options, none)
	return q
}
