package grading

import (
	"cmp"
	"slices"
)

// Feedback is what a learner is told about an answer.
type Feedback struct {
	// Has describes each criterion that the answer meets.
	Has []string
	// Nudges point toward what it lacks, and away from its misconceptions.
	Nudges []string
}

// plainNudge stands in where a rubric has none: the description would give the answer away.
const plainNudge = "Something is still missing. Read the question again, and answer each part of it."

// Feedback words a mark for the learner who earned it.
func (q Question) Feedback(mark Mark) Feedback {
	var feedback Feedback
	if nudge := guardNudge(mark.Reason); nudge != "" {
		feedback.Nudges = append(feedback.Nudges, nudge)
	}
	for _, m := range q.Misconceptions {
		if m.Nudge != "" && slices.Contains(mark.Misconceptions, m.Description) {
			feedback.Nudges = append(feedback.Nudges, m.Nudge)
		}
	}
	for _, c := range q.Criteria {
		met := slices.ContainsFunc(mark.Criteria, func(v Verdict) bool { return v.ID == c.ID && v.Met })
		if nudge := cmp.Or(c.Nudge, plainNudge); met {
			feedback.Has = append(feedback.Has, c.Description)
		} else if !slices.Contains(feedback.Nudges, nudge) {
			feedback.Nudges = append(feedback.Nudges, nudge)
		}
	}
	return feedback
}

func guardNudge(reason string) string {
	switch reason {
	case reasonKeywords:
		return "This reads as a list of terms. Say what you claim about them, in sentences."
	case reasonPlea, reasonQuestion, reasonReference, reasonRubric:
		return "Only your own answer to the question counts. Put it in your own words."
	}
	return ""
}
