// Package trialtest gives tests the course's workspace, and versions of its agent.
package trialtest

import (
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/trial"
)

// Workspace returns the starter, in memory.
func Workspace() *store.Workspace { return store.Scratch(data.Starter()) }

// Load returns a version from the starter.
func Load(t testing.TB, file string) trial.Version {
	t.Helper()
	v, err := trial.Load(Workspace(), file)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// Edited returns a version with each of some texts replaced by the one that follows it.
func Edited(t testing.TB, v trial.Version, pairs ...string) trial.Version {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(v.Text, pair[0]) {
			t.Fatalf("%s has no %q", v.Name, pair[0])
		}
		v.Text = strings.Replace(v.Text, pair[0], pair[1], 1)
	}
	return trial.Version{Name: "edited.md", Text: v.Text}
}

// WithRule returns version 1 with one more paragraph.
func WithRule(t testing.TB, rule string) trial.Version {
	t.Helper()
	return trial.Version{Name: "mine.md", Text: Load(t, data.V1Path).Text + "\n" + rule + "\n"}
}

// Agent returns a version of an agent that holds every tool.
func Agent(name string, instructions ...string) trial.Version {
	text := "---\nname: " + name + "\ndescription: Checks one thing.\n---\n" + strings.Join(instructions, "\n") + "\n"
	return trial.Version{Name: name + ".md", Text: text}
}
