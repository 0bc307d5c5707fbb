package lessons

import (
	"errors"
	"io/fs"
	"slices"

	"example.com/scopelab/data"
	"example.com/scopelab/lessons/grading"
)

// WithHandouts lets a rubric's grader recognise what is pasted from a course's steps or from its agent files.
func WithHandouts(rubric grading.Rubric, course fs.FS) (grading.Rubric, error) {
	steps, errSteps := grading.LoadHandouts(course, "steps", "*.md")
	agents, errAgents := grading.LoadHandouts(data.Starter(), ".", data.V1Path, data.V2Path, ".claude/commands/*.md")
	rubric.Handouts = slices.Concat(rubric.Handouts, steps, agents)
	return rubric, errors.Join(errSteps, errAgents)
}
