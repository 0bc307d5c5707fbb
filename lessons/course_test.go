package lessons_test

import (
	"io/fs"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/lessons"
)

const sampleStep = `---
id: "1"
part: A
title: Read
tasks:
  - id: read
    title: Read a file
    prompt: Read CLAUDE.md
    checks:
      - called: {tool: Read, input: CLAUDE.md}
    wrong:
      - prompt: Read .mcp.json
---

## Idea

Ask for a file.
`

func courseOf(step string) fs.FS {
	return fstest.MapFS{
		"course.yaml":  {Data: []byte("format: 1\nparts: [{label: A}]\n")},
		"steps/1.md":   {Data: []byte(step)},
		"steps/._1.md": {Data: []byte("\x00\x05\x16\x07")},
	}
}

func TestEveryStepIsProved(t *testing.T) {
	course, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, proof := range lessons.Prove(t.Context(), course) {
		if proof.Problem != "" {
			t.Errorf("step %s: %s", proof.Step, proof.Problem)
		}
	}
	for _, step := range course.Steps {
		if step.Predict == nil || step.Explanation == "" || step.Presenter == "" || step.Minutes == 0 {
			t.Errorf("step %s lacks a prediction, an explanation, notes or a length", step.ID)
		}
		for _, task := range step.Tasks {
			hasWording := task.Prompt != "" && !bench.IsBuiltin(task.Prompt) || task.Edit != "" || task.Editable()
			if hasWording && len(task.Right) < 2 {
				t.Errorf("step %s, task %s needs two right attempts in other words", step.ID, task.ID)
			}
		}
	}
}

func TestProveCatchesAnUnsoundStep(t *testing.T) {
	for _, tc := range []struct{ old, new, want string }{
		{"Ask for", "Ask for", ""},
		{"tool: Read, input: CLAUDE.md", "tool: Read", "wrong solution 1: it passes"},
		{"tool: Read, input: CLAUDE.md", "tool: Write", "fails on its solution"},
		{"    wrong:", "    right: [{prompt: Open CLAUDE.md}]\n    wrong:", ""},
		{"    wrong:", "    right: [{prompt: Read .mcp.json}]\n    wrong:", "right attempt 1: it fails"},
		{"called: {tool: Read, input: CLAUDE.md}", "file: {has: [tissue]}", "pass before anything is done"},
	} {
		course, err := lessons.Load(courseOf(strings.Replace(sampleStep, tc.old, tc.new, 1)))
		if err != nil {
			t.Fatal(err)
		}
		got := lessons.Prove(t.Context(), course)[0].Problem
		if !strings.Contains(got, tc.want) || (got == "") != (tc.want == "") {
			t.Errorf("with %q: got %q, want %q", tc.new, got, tc.want)
		}
	}
}

func TestABadStepNamesItsFault(t *testing.T) {
	for _, tc := range []struct{ old, new, want string }{
		{"---\nid", "id", "between two lines of ---"},
		{"called:", "caled:", `line 10: "caled" is not a key`},
		{"## Idea", "A preface.\n## Idea", "never be shown"},
		{"## Idea", "## Idea\nOne.\n## Idea", "two sections"},
		{"part: A", "part: Z", `part "Z" is not listed`},
		{"part: A", "part: A\nneeds: [coffee]", `need "coffee"`},
		{"## Idea", "## Ideas", `not "Ideas"`},
		{"    prompt: Read CLAUDE.md\n", "", "exactly one of"},
		{"prompt: Read CLAUDE.md", "command: {bg: [start, a, b, --allow, Bash]}", "not --allow"},
		{"CLAUDE.md}", "CLAUDE.md}\n        expanded: true", "exactly one thing"},
	} {
		_, err := lessons.Load(courseOf(strings.Replace(sampleStep, tc.old, tc.new, 1)))
		if err == nil || !strings.Contains(err.Error(), tc.want) || !strings.Contains(err.Error(), "steps/1.md") {
			t.Errorf("with %q: got %v, want %q", tc.new, err, tc.want)
		}
	}
}

func TestHowAStepIsSavedMakesNoDifference(t *testing.T) {
	clean, err := lessons.Load(courseOf(sampleStep))
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		saved := []string{"", "\ufeff"}[random.IntN(2)]
		for line := range strings.Lines(sampleStep) {
			saved += strings.TrimSuffix(line, "\n") + []string{"\n", "\r\n", " \n", "  \r\n"}[random.IntN(4)]
		}
		course, err := lessons.Load(courseOf(saved))
		if err != nil || !reflect.DeepEqual(course.Steps, clean.Steps) {
			t.Fatalf("%q is read differently: %v", saved, err)
		}
	}
}

func FuzzStep(f *testing.F) {
	f.Add(sampleStep)
	f.Fuzz(func(t *testing.T, text string) {
		if course, err := lessons.Load(courseOf(text)); err == nil && len(course.Steps[0].Tasks) == 0 {
			t.Error("a step with no task was accepted")
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := lessons.Load(lessons.Builtin()); err != nil {
			b.Fatal(err)
		}
	}
}

func FuzzCourseFile(f *testing.F) {
	text, _ := fs.ReadFile(lessons.Builtin(), "course.yaml")
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		course, err := lessons.Load(fstest.MapFS{"course.yaml": {Data: text}, "steps/1.md": {Data: []byte(sampleStep)}})
		if err == nil && (course.Format != 1 || course.PartOf(course.Steps[0]).Label != "A") {
			t.Errorf("accepted as %+v", course)
		}
	})
}
