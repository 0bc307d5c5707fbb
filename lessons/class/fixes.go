package class

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/scenarios"
	"example.com/scopelab/scenarios/sweep"
	"example.com/scopelab/scenarios/trial"
)

// FixStep returns the step at which learners fix the agent in their own words and it is tried on unseen cases, or nil.
func FixStep(course *lessons.Course) *lessons.Step {
	for _, step := range course.Steps {
		for _, task := range step.Tasks {
			if task.Edit == course.AgentPath && slices.ContainsFunc(task.Checks, scenarios.Check.Sweeps) {
				return step
			}
		}
	}
	return nil
}

// A Wording is the lines that one or more learners added to the agent's instructions. It names nobody.
type Wording struct {
	Text     string
	Learners int
	// Shown is set if the instructor has chosen it for the projector. An edit makes it another wording.
	Shown bool
}

// A FixGroup holds the fixes that do the same on every case of a sweep.
type FixGroup struct {
	Map sweep.Map
	// Wordings has the commonest first.
	Wordings []Wording
	// Unread counts the Learners with a line that the offline model could not read, and so may not have followed.
	Learners, Unread int
}

// Fixes sorts a class's fixes by what they do. It sweeps each agent file once, so asking again costs little.
type Fixes struct {
	class  *Class
	course *lessons.Course

	mu sync.Mutex
	// outcomes is by the digest of a file, and maps by behaviour.
	outcomes map[string]outcome
	maps     map[string]sweep.Map
}

type outcome struct {
	// behaviour is "" for a file that does not load, or that adds nothing.
	behaviour, wording string
	unread             bool
}

// NewFixes returns the fixes of a class.
func NewFixes(c *Class, course *lessons.Course) *Fixes {
	return &Fixes{class: c, course: course, outcomes: map[string]outcome{}, maps: map[string]sweep.Map{}}
}

// Groups returns the fixes as they stand, the largest group first.
func (f *Fixes) Groups(ctx context.Context) ([]FixGroup, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	r, err := f.class.read()
	step := FixStep(f.course)
	if err != nil || step == nil {
		return nil, err
	}
	var groups []FixGroup
	places := map[string]int{}
	for _, seat := range f.class.seats(r) {
		fix := f.outcomeOf(ctx, seat.fixedAgent(step, f.course.AgentPath))
		if fix.behaviour == "" {
			continue
		}
		if _, known := places[fix.behaviour]; !known {
			places[fix.behaviour] = len(groups)
			groups = append(groups, FixGroup{Map: f.maps[fix.behaviour]})
		}
		groups[places[fix.behaviour]].add(fix, slices.Contains(r.Shown, store.Digest(fix.wording)))
	}
	for _, group := range groups {
		// Not by seat, since the room may know who joined first.
		slices.SortFunc(group.Wordings, func(a, b Wording) int {
			return cmp.Or(cmp.Compare(b.Learners, a.Learners), cmp.Compare(a.Text, b.Text))
		})
	}
	slices.SortStableFunc(groups, func(a, b FixGroup) int { return cmp.Compare(b.Learners, a.Learners) })
	return groups, ctx.Err()
}

// Show puts a wording on the projector or, given false, takes it off.
func (f *Fixes) Show(wording string, shown bool) error {
	digest := store.Digest(wording)
	return f.class.update(func(r *register) error {
		if r.Shown = slices.DeleteFunc(r.Shown, func(other string) bool { return other == digest }); shown {
			r.Shown = append(r.Shown, digest)
		}
		return nil
	})
}

func (g *FixGroup) add(fix outcome, shown bool) {
	if g.Learners++; fix.unread {
		g.Unread++
	}
	if i := slices.IndexFunc(g.Wordings, func(w Wording) bool { return w.Text == fix.wording }); i >= 0 {
		g.Wordings[i].Learners++
	} else {
		g.Wordings = append(g.Wordings, Wording{Text: fix.wording, Learners: 1, Shown: shown})
	}
}

// fixedAgent returns the learner's own agent file, or "" if they have yet to try a fix.
func (s Seat) fixedAgent(step *lessons.Step, path string) string {
	if record := s.Progress.Steps[step.ID]; len(record.Done)+record.Misses == 0 {
		return ""
	}
	if experiment := s.Progress.Experiment; experiment != nil && experiment.Files[path] != nil {
		return store.Decode(experiment.Files[path])
	}
	text, _ := store.ReadText(s.Files, path) // One seat without a file hides no other.
	return text
}

func (f *Fixes) outcomeOf(ctx context.Context, text string) outcome {
	digest := store.Digest(text)
	fix, known := f.outcomes[digest]
	if known || ctx.Err() != nil {
		return fix
	}
	if fix.wording = addedLines(f.course, text); fix.wording != "" {
		options := f.course.Options(bench.Options{})
		options.Shared = true
		version := trial.Version{Name: f.course.AgentPath, Text: text}
		if m, err := sweep.Run(ctx, store.Scratch(f.course.Starter), options, version); err == nil {
			fix.behaviour, fix.unread = behaviourOf(m), len(m.Doubts()) > 0
			m.Unread = nil // The map is projected, and these are a learner's words.
			f.maps[fix.behaviour] = m
		}
	}
	if ctx.Err() == nil {
		f.outcomes[digest] = fix
	}
	return fix
}

func behaviourOf(m sweep.Map) string {
	if m.Passed() {
		return "passed"
	}
	mark := func(p sweep.Point) string { return sweep.Mark(p.Fault) }
	return strings.Join(m.Chart(mark, strings.TrimSpace), "\n")
}

// addedLines returns the instructions of an agent file that the starter's does not have.
func addedLines(course *lessons.Course, text string) string {
	starter, _ := store.ReadText(course.Starter, course.AgentPath) // Loading the course has read it.
	agent, err := agents.Parse(course.AgentPath, text)
	if err != nil {
		return ""
	}
	had := map[string]bool{"": true}
	for line := range strings.Lines(starter) {
		had[strings.TrimSpace(line)] = true
	}
	var added []string
	for line := range strings.Lines(agent.Body) {
		if line = strings.TrimSpace(line); !had[line] {
			added = append(added, line)
		}
	}
	return strings.Join(added, "\n")
}
