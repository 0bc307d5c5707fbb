package talk

import (
	"fmt"
	"strings"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons"
)

// Notes returns a step's notes and answers for the presenter, as Markdown.
func Notes(course *lessons.Course, step *lessons.Step) (string, error) {
	var notes strings.Builder
	fmt.Fprintf(&notes, "%s\n\n", step.Presenter)
	if step.Predict != nil {
		fmt.Fprintf(&notes, "- Ask first: %s\n", answered(*step.Predict))
	}
	for _, task := range step.Tasks {
		switch {
		case task.Choose != nil:
			fmt.Fprintf(&notes, "- %s\n", answered(*task.Choose))
		case task.Judge != nil && task.Judge.Report != "":
			fmt.Fprintf(&notes, "- %s. %s\n", task.Title, answered(*task.Judge.Question()))
		case task.Answer != "":
			question, err := course.Question(task.Answer)
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&notes, "- %s **A full answer:** %s\n",
				wording.OneLine(question.Prompt), wording.OneLine(question.Reference))
		case task.After != "":
			fmt.Fprintf(&notes, "- %s: %s\n", task.Title, wording.OneLine(task.After))
		default:
			fmt.Fprintf(&notes, "- %s.\n", task.Title)
		}
	}
	return notes.String(), nil
}

// Handout returns the notes of a whole talk, with the minute at which each step is due.
func Handout(course *lessons.Course, plan Plan) (string, error) {
	var handout strings.Builder
	order := plan.Steps
	fmt.Fprintf(&handout, "# Presenter's notes: %d steps, %d minutes\n", len(order), order.Minutes())
	for i, step := range order {
		notes, err := Notes(course, step)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&handout, "\n## %s. %s (from minute %d, for %d)\n\n%s",
			step.ID, step.Title, order[:i].Minutes(), step.Minutes, notes)
	}
	if len(plan.Homework) > 0 {
		fmt.Fprintf(&handout, "\n## Homework\n\n%s\n", plan.HomeworkNote())
	}
	return handout.String(), nil
}

func answered(question lessons.Question) string {
	right := question.Options[question.Right()]
	return wording.OneLine(fmt.Sprintf("%s **%s.** %s", question.Text, right.Text, right.Why))
}
