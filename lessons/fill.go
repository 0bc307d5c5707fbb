package lessons

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios"
)

var placeholder = regexp.MustCompile(`\{\{[^{}\n]+\}\}`)

// fillIn replaces the placeholders in the files that a change writes. {{changes}} is what the learner has
// written in the agents that they were given, {{agent}} the path of the step's agent, {{cases}} a variant's
// cases file, and any other is the learner's answer to the question with that id.
func (t *Tutor) fillIn(change scenarios.Change) scenarios.Change {
	change.Write = maps.Clone(change.Write)
	for name, text := range change.Write {
		change.Write[name] = placeholder.ReplaceAllStringFunc(text, func(found string) string {
			return cmp.Or(strings.TrimSpace(t.valueOf(strings.Trim(found, "{}"))), "(nothing yet)")
		})
	}
	return change
}

func (t *Tutor) valueOf(name string) string {
	switch {
	case name == "changes":
		return t.ownChanges()
	case name == "agent":
		return t.agentPath
	case name == "cases" && t.step.variant != nil:
		return t.step.variant.casesText
	default:
		return t.progress.Answers[name].Final()
	}
}

// ownChanges quotes the lines that are new in the course's agent, and in each variant's.
func (t *Tutor) ownChanges() string {
	paths := []string{t.course.AgentPath}
	for _, step := range t.course.Steps {
		for _, s := range step.variants {
			paths = append(paths, s.variant.agentPath())
		}
	}
	var text strings.Builder
	for _, path := range paths {
		now, _ := t.ws.ReadText(path) // A file that is gone has no lines.
		if added := newLines(t.course.givenText(path), now); len(added) > 0 {
			fmt.Fprintf(&text, "In `%s`:\n\n> %s\n\n", path, strings.Join(added, "\n> "))
		}
	}
	return text.String()
}

func newLines(before, after string) (added []string) {
	known := map[string]bool{"": true}
	for line := range strings.Lines(before) {
		known[strings.TrimSpace(line)] = true
	}
	for line := range strings.Lines(after) {
		if line = strings.TrimSpace(line); !known[line] {
			added = append(added, line)
		}
	}
	return added
}

// givenText returns an agent's file as the course hands it out, or "" if it does not.
func (c *Course) givenText(path string) string {
	for _, step := range c.Steps {
		for _, s := range step.variants {
			if s.variant.agentPath() == path {
				return s.variant.agentText
			}
		}
	}
	text, _ := store.ReadText(c.Starter, path)
	return text
}
