package compare

import (
	"context"
	"errors"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
)

// A Comparison says how two versions differ, in their text and in what they do.
type Comparison struct {
	// Model names what played the agents, and says if it was a replay.
	Model string `json:"model"`
	Old   string `json:"old"`
	New   string `json:"new"`
	Lines []Line `json:"-"`
	Cases []Case `json:"cases"`
	// Effects are all the differences in behaviour, and Causes the changed lines that make them.
	Effects []Effect `json:"effects"`
	Causes  []Cause  `json:"causes"`
	// Note says why there are no causes, if there are none.
	Note string `json:"note,omitempty"`
	// Repeats is set by [DiffRepeatedly].
	Repeats *Repeats `json:"repeats,omitempty"`
}

// A Case is what both versions did with one slide.
type Case struct {
	Name  string `json:"case"`
	Slide string `json:"slide"`
	Old   Trial  `json:"old"`
	New   Trial  `json:"new"`
}

// Diff runs two versions on each case, which is a slide's short name or its
// path, or on [DefaultCase] if none is given. If the name or the description has
// changed, it also sees whether a request that names no agent reaches each.
func Diff(ctx context.Context, ws *store.Workspace, options bench.Options, older, newer Version, cases ...string) (Comparison, error) {
	if len(cases) == 0 {
		cases = []string{DefaultCase}
	}
	slides, err := findSlides(ws, cases)
	if err != nil {
		return Comparison{}, err
	}
	p := probe{slides: slides}
	if advertisedDifferently(older, newer) {
		p.routed = slides[0]
	}

	// Both must load before either is run, since a run may cost money.
	var subjects [2]subject
	for i, v := range [...]Version{older, newer} {
		if subjects[i], err = newSubject(ws, options, v); err != nil {
			return Comparison{}, err
		}
	}
	var seen [2]behaviour
	for i, s := range subjects {
		if seen[i], err = p.observe(ctx, s); err != nil {
			return Comparison{}, err
		}
	}

	c := Comparison{
		Model: options.Label(), Old: older.Name, New: newer.Name, Lines: align(older.Text, newer.Text),
		Effects: p.effects(seen[0], seen[1]), Causes: []Cause{},
	}
	for i, slide := range slides {
		c.Cases = append(c.Cases, Case{Name: CaseName(slide), Slide: slide, Old: seen[0].trials[i], New: seen[1].trials[i]})
	}
	if len(c.Effects) > 0 && options.Offline() {
		causes, err := findCauses(ctx, ws, p, c.Lines, c.Effects)
		if errors.Is(err, errTooMuchToTrace) {
			c.Note = "Causes are not traced, because the files differ in many places, and are very long or were run on very many slides. Compare two versions that are closer, or name one slide."
			return c, nil
		} else if err != nil {
			return Comparison{}, err
		}
		c.Causes = causes
	}
	c.Note = c.whyNoCauses(!options.Offline())
	return c, nil
}

// DiffRuns returns how many conversations [Diff] holds with a live model, for so many cases.
func DiffRuns(older, newer Version, cases int) int {
	if advertisedDifferently(older, newer) {
		cases++
	}
	return 2 * cases
}

// advertisedDifferently reports whether the main agent, which never sees the instructions, can tell the versions apart.
func advertisedDifferently(older, newer Version) bool {
	a, _ := agents.Parse(older.Name, older.Text) // Diff reports a file that does not load
	b, _ := agents.Parse(newer.Name, newer.Text)
	return a.Name != b.Name || a.Description != b.Description
}

func (c Comparison) whyNoCauses(live bool) string {
	switch {
	case len(c.Causes) > 0:
		return ""
	case len(c.Effects) == 0 && !slices.ContainsFunc(c.Lines, Line.Changed):
		return "The two files say the same."
	case len(c.Effects) == 0:
		return "No change alters a score, a tool call, the tools held or who gets the task."
	case live:
		return "Causes are not traced with a live model: that takes two more runs for each changed line, and its answers vary by chance. The offline model traces them."
	default:
		return "No change makes the difference alone, and undoing any one leaves it: several act together."
	}
}

// Differs reports whether the versions behave differently on a case, beyond the wording of their reports.
func (c Comparison) Differs(on Case) bool {
	return slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Case == on.Name })
}

// IsCause reports whether a line is among the causes.
func (c Comparison) IsCause(line Line) bool {
	return slices.ContainsFunc(c.Causes, func(cause Cause) bool {
		return cause.Line == line.Number() && cause.Removed == (line.Edit == Removed)
	})
}
