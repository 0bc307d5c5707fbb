package talk

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons"
)

// A Plan fits a course into the time that a room has. The projector and the learners' seats follow the same one.
type Plan struct {
	// Limit is the time in minutes, or 0 for the whole course.
	Limit int
	Steps Order
	// Homework has the steps with graded questions that do not fit, and Optional the other steps that do not.
	Homework, Optional Order
}

// Fit plans so many minutes of a course, or all of it given 0. The essential steps are kept even if they
// alone take longer. Then come, while they fit: the step of the highest priority, which the others
// rest on; the steps with the most graded questions; and the rest by priority.
func Fit(course *lessons.Course, minutes int) Plan {
	if minutes == 0 {
		return Plan{Steps: course.Steps}
	}
	left, kept := minutes, map[*lessons.Step]bool{}
	for _, step := range byImportance(course.Steps) {
		if step.Essential || step.Minutes <= left || len(kept) == 0 {
			kept[step], left = true, left-step.Minutes
		}
	}
	plan := Plan{Limit: minutes}
	for _, step := range course.Steps {
		switch {
		case kept[step]:
			plan.Steps = append(plan.Steps, step)
		case graded(step) > 0:
			plan.Homework = append(plan.Homework, step)
		default:
			plan.Optional = append(plan.Optional, step)
		}
	}
	return plan
}

func byImportance(steps []*lessons.Step) []*lessons.Step {
	var essential, rest []*lessons.Step
	for _, step := range steps {
		if step.Essential {
			essential = append(essential, step)
		} else {
			rest = append(rest, step)
		}
	}
	slices.SortStableFunc(rest, func(a, b *lessons.Step) int { return cmp.Compare(b.Priority, a.Priority) })
	if len(rest) > 1 {
		slices.SortStableFunc(rest[1:], func(a, b *lessons.Step) int { return cmp.Compare(graded(b), graded(a)) })
	}
	return append(essential, rest...)
}

// graded counts a step's written questions.
func graded(step *lessons.Step) (count int) {
	for _, task := range step.Tasks {
		if task.Answer != "" {
			count++
		}
	}
	return count
}

// HomeworkNote tells the room what is left for home, or is "" if nothing is.
func (p Plan) HomeworkNote() string {
	if len(p.Homework) == 0 {
		return ""
	}
	var steps []string
	for _, step := range p.Homework {
		steps = append(steps, fmt.Sprintf("step %s (%s)", step.ID, wording.Count(graded(step), "graded question")))
	}
	return fmt.Sprintf("Homework, which does not fit in %s: %s.",
		wording.Count(p.Limit, "minute"), wording.List(steps, "and"))
}

// Warnings tell the instructor what the time has cost.
func (p Plan) Warnings() (warnings []string) {
	if needed := p.Steps.Minutes(); p.Limit > 0 && needed > p.Limit {
		warnings = append(warnings, fmt.Sprintf(
			"The steps that are always kept are planned for %d minutes, so you will need to hurry.", needed))
	}
	if note := p.HomeworkNote(); note != "" {
		warnings = append(warnings, note)
	}
	return warnings
}

// Arrange returns the course as a learner takes it under the plan: the planned
// steps, then the homework and the optional steps, each as a part of its own.
func (p Plan) Arrange(course *lessons.Course) *lessons.Course {
	arranged := *course
	arranged.Steps = slices.Clone(p.Steps)
	arranged.Parts = slices.DeleteFunc(slices.Clone(course.Parts), func(part lessons.Part) bool {
		return len(arranged.StepsOf(part)) == 0
	})
	addPart := func(part lessons.Part, steps Order) {
		if len(steps) > 0 {
			arranged.Parts = append(arranged.Parts, part)
		}
		for _, step := range steps {
			arranged.Steps = append(arranged.Steps, step.InPart(part.Label))
		}
	}
	addPart(lessons.Part{Label: "Homework", Title: "Graded, and to do after the class"}, p.Homework)
	addPart(lessons.Part{Label: "Extra", Title: "If you have time"}, p.Optional)
	return &arranged
}
