package lessons

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/strict"
)

// parseStep reads a step's file: YAML between two lines of dashes, then Markdown sections.
func parseStep(text string) (*Step, error) {
	text = store.UnifyLineEnds(text)
	front, body, closed := cutAtDashes(text)
	if !strings.HasPrefix(text, "---") || !closed {
		return nil, errors.New("a step begins with its settings, between two lines of ---")
	}
	step := &Step{}
	if err := strict.YAML(front, step); err != nil {
		return nil, err
	}
	sections := map[string]*string{
		"Idea": &step.Idea, "Explanation": &step.Explanation, "Note": &step.Note, "Presenter": &step.Presenter,
	}
	pieces := strings.Split("\n"+body, "\n## ")
	if strings.TrimSpace(pieces[0]) != "" {
		return nil, errors.New("the text after the settings would never be shown; begin it with ## Idea")
	}
	for _, section := range pieces[1:] {
		heading, content, _ := strings.Cut(section, "\n")
		target, known := sections[strings.TrimSpace(heading)]
		if !known {
			return nil, fmt.Errorf("the sections are Idea, Explanation, Note and Presenter, not %q; "+
				"use ### for a heading inside one", heading)
		}
		if *target != "" {
			return nil, fmt.Errorf("there are two sections %q; join them", heading)
		}
		*target = strings.TrimSpace(content)
	}
	for i := range step.Tasks {
		task := &step.Tasks[i]
		task.Show = cmp.Or(task.Show, step.Show)
		if task.Hints == nil {
			task.Hints = step.Hints
		}
	}
	return step, nil
}

// cutAtDashes splits at the first line of dashes after the first line. The front
// keeps that first line, so that YAML's line numbers are the file's.
func cutAtDashes(text string) (front, body string, found bool) {
	offset := 0
	for line := range strings.Lines(text) {
		if offset > 0 && strings.TrimRight(line, " \t\n") == "---" {
			return text[:offset], text[offset+len(line):], true
		}
		offset += len(line)
	}
	return "", "", false
}

// validate checks a step against the course so far.
func (c *Course) validate(step *Step) error {
	switch {
	case step.ID == "" || step.Title == "" || step.Idea == "" || len(step.Tasks) == 0:
		return errors.New("a step needs an id, a title, tasks and an ## Idea section")
	case slices.ContainsFunc(c.Steps, func(s *Step) bool { return strings.EqualFold(s.ID, step.ID) }):
		return fmt.Errorf("another step has the id %q", step.ID)
	case c.PartOf(step) == Part{}:
		return fmt.Errorf("part %q is not listed in %s", step.Part, coursePath)
	case step.Predict != nil && step.Predict.Right() < 0:
		return errors.New("mark one option of the prediction with `right: true`")
	}
	for _, name := range step.Needs {
		if _, known := c.Needs[name]; !known {
			return fmt.Errorf("the need %q is not listed in %s", name, coursePath)
		}
	}
	return step.prepareTasks(c.casesOf(step))
}

// prepareTasks checks each task, and gives it what it needs of the cases.
func (s *Step) prepareTasks(set *cases.Set) error {
	for i := range s.Tasks {
		task := &s.Tasks[i]
		if slices.ContainsFunc(s.Tasks[:i], func(t Task) bool { return t.ID == task.ID }) {
			return fmt.Errorf("two tasks have the id %q", task.ID)
		}
		if task.Judge != nil {
			task.Judge.cases = set
		}
		err := task.validate()
		if err == nil && task.Spot != "" {
			task.Choose, err = spotQuestion(set, task.Spot)
		}
		if err != nil {
			return fmt.Errorf("task %d (%s): %w", i+1, task.ID, err)
		}
	}
	return nil
}

var screens = []Screen{SlideScreen, ScoresScreen, DiffScreen, GapsScreen}

func (t Task) validate() error {
	checked := t.Change != nil || t.Edit != "" || t.Prompt != "" || t.Command != nil
	kinds := 0
	for _, is := range []bool{
		t.Choose != nil, t.Judge != nil, t.Spot != "", t.Answer != "", t.Design != nil, t.Look != nil,
		t.Change != nil, t.Edit+t.Prompt != "" || t.Command != nil,
	} {
		if is {
			kinds++
		}
	}
	switch {
	case t.ID == "" || t.Title == "":
		return errors.New("it needs an id and a title")
	case kinds != 1 || t.Prompt != "" && t.Command != nil:
		return errors.New("it needs exactly one of " +
			"choose, judge, spot, answer, design, look, change, edit, prompt and command")
	case checked != (len(t.Checks) > 0):
		return errors.New("a change, an edit, a prompt or a command needs checks, and no other task takes any")
	case !checked && len(t.Right)+len(t.Wrong) > 0:
		return errors.New("only a task with checks takes right and wrong attempts")
	case t.Choose != nil && t.Choose.Right() < 0:
		return errors.New("mark one option with `right: true`")
	case t.Look != nil && !slices.Contains(screens, t.Look.Screen):
		return fmt.Errorf("the screens are slide, scores, diff and gaps, not %q", t.Look.Screen)
	}
	return t.validateParts()
}

func (t Task) validateParts() error {
	if t.Command != nil {
		if err := t.Command.Validate(); err != nil {
			return err
		}
	}
	if t.Judge != nil && t.Judge.Report != "" {
		if _, err := t.Judge.cases.Case(t.Judge.Case); err != nil {
			return err
		}
	}
	for _, check := range t.Checks {
		if err := check.Validate(); err != nil {
			return err
		}
	}
	return nil
}
