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
		if nudge := cmp.Or(c.Nudge, plainNudge); mark.Meets(c.ID) {
			feedback.Has = append(feedback.Has, c.Description)
		} else if !slices.Contains(feedback.Nudges, nudge) {
			feedback.Nudges = append(feedback.Nudges, nudge)
		}
	}
	return feedback
}

// FinalFeedback is what a learner is told once the mark can no longer change. It holds no ids.
type FinalFeedback struct {
	// Has and Missed describe criteria. Each completes "The answer ...".
	Has, Missed []string
	ModelAnswer string
}

// FinalFeedback words a final mark. A part mark is named only where it counts.
func (q Question) FinalFeedback(mark Mark) FinalFeedback {
	feedback := FinalFeedback{ModelAnswer: q.Reference}
	for _, c := range q.Criteria {
		switch {
		case c.counts(mark):
			feedback.Has = append(feedback.Has, c.Description)
		case c.PartOf == "":
			feedback.Missed = append(feedback.Missed, c.Description)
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
