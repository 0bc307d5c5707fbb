package diff

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/scenarios/trial"
)

// A Cause is a changed line that changes what the agent does.
type Cause struct {
	// Line is in the new version, unless the line was Removed from the old.
	Line    int      `json:"line"`
	Text    string   `json:"text"`
	Removed bool     `json:"removed,omitempty"`
	Effects []Effect `json:"effects"`
}

// maxParts bounds how many parts of a change are tried one by one. More are tried
// by halves first, so that a long rewrite costs runs only where it has an effect.
const maxParts = 16

// maxTraced bounds the text of all the versions that one search for causes runs.
// It is some thousands of versions of a usual file, and a few of one at the size limit.
const maxTraced = 4 << 20

// maxTracedRuns bounds its conversations, of which each version has one for each case.
const maxTracedRuns = 10_000

var errTooMuchToTrace = errors.New("too much to trace")

// A change is a set of changed lines, as sorted indexes into the aligned lines.
type change []int

func merged(parts ...change) change { return slices.Sorted(slices.Values(slices.Concat(parts...))) }

func (c change) without(other change) change {
	return slices.DeleteFunc(slices.Clone(c), other.has)
}

func (c change) has(line int) bool {
	_, found := slices.BinarySearch(c, line)
	return found
}

// A tracer runs versions that lie between the old and the new, to see which lines matter.
type tracer struct {
	name   string // of the new version
	probe  probe
	lines  []Line
	seen   map[string]behaviour // by the version's text; nil if it does not load
	blamed map[int][]Effect     // by index into lines
	traced int                  // bytes
}

// findCauses undoes each change in the new version, and applies each alone to the
// old. The first finds lines that work only together; the second, lines that back
// each other up. Whole passages go first, so that a paragraph that was only
// wrapped anew is never pulled apart into nonsense and blamed for it.
func findCauses(ctx context.Context, p probe, c *Comparison, before, after behaviour) ([]Cause, error) {
	lines, effects := c.Lines, c.Effects
	t := tracer{name: c.New, probe: p, lines: lines, seen: map[string]behaviour{}, blamed: map[int][]Effect{}}
	var all change
	for i, line := range lines {
		if line.Edit != Kept {
			all = append(all, i)
		}
	}
	t.seen[t.textWith(nil)], t.seen[t.textWith(all)] = before, after
	var err error
	if len(all) > 0 {
		err = t.trace(ctx, nil, all, effects)
	}
	causes := []Cause{}
	for _, i := range slices.Sorted(maps.Keys(t.blamed)) {
		line := lines[i]
		causes = append(causes, Cause{
			Line: line.Number(), Text: strings.TrimSpace(line.Text()), Removed: line.Edit == Removed,
			Effects: among(effects, t.blamed[i]),
		})
	}
	return causes, err
}

// trace finds the lines of a change that have the effects which it is known to have on top of base.
func (t *tracer) trace(ctx context.Context, base, whole change, effects []Effect) error {
	parts := t.split(whole)
	if len(parts) == 1 {
		t.blame(whole, effects)
		return nil
	}
	for _, part := range parts {
		unexplained := effects
		for _, beneath := range []change{base, merged(base, whole).without(part)} {
			found, err := t.effectsOf(ctx, beneath, part)
			if err != nil {
				return err
			}
			if found = among(unexplained, found); len(found) == 0 {
				continue
			}
			if err := t.trace(ctx, beneath, part, found); err != nil {
				return err
			}
			unexplained = slices.DeleteFunc(slices.Clone(unexplained), hasAspectOf(found))
		}
	}
	return nil
}

// blame records a change that cannot be divided. A line that moved is named
// where it now stands, and a blank one only if there is no other.
func (t *tracer) blame(c change, effects []Effect) {
	named := c[0]
	for _, i := range c {
		if line := t.lines[i]; line.Changed() && (line.Edit != Removed || !t.lines[named].Changed()) {
			named = i
		}
	}
	t.blamed[named] = append(t.blamed[named], effects...)
}

// split divides a change into passages or, if it is one passage, into lines.
func (t *tracer) split(c change) []change {
	parts := t.group(c, func(previous, i int) bool { return previous+1 == i })
	if len(parts) == 1 {
		// A blank line goes with the line before it, or at the start with the one after.
		first := max(slices.IndexFunc(c, func(i int) bool { return t.lines[i].Changed() }), 0)
		parts = t.group(c, func(_, i int) bool { return i <= c[first] || !t.lines[i].Changed() })
	}
	if half := len(parts) / 2; len(parts) > maxParts {
		return []change{merged(parts[:half]...), merged(parts[half:]...)}
	}
	return parts
}

// group gathers lines into parts. Each joins the part of the line before it if
// together says so, and the two ends of a move always share a part.
func (t *tracer) group(c change, together func(previous, i int) bool) []change {
	var runs []change
	for n, i := range c {
		if n == 0 || !together(c[n-1], i) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], i)
	}

	type end struct {
		edit Edit
		text string
	}
	opposite := map[Edit]Edit{Added: Removed, Removed: Added}
	var parts []change
	partOf := map[end]int{}
	for _, run := range runs {
		part := len(parts)
		for _, i := range run {
			other, moved := partOf[end{opposite[t.lines[i].Edit], t.lines[i].Text()}]
			if moved && t.lines[i].Changed() {
				part = other
			}
		}
		if part == len(parts) {
			parts = append(parts, nil)
		}
		parts[part] = append(parts[part], run...)
		for _, i := range run {
			partOf[end{t.lines[i].Edit, t.lines[i].Text()}] = part
		}
	}
	return parts
}

// effectsOf returns what a change does on top of base. A version that does not load shows nothing.
func (t *tracer) effectsOf(ctx context.Context, base, c change) ([]Effect, error) {
	before, err := t.observe(ctx, base)
	if before == nil {
		return nil, err
	}
	after, err := t.observe(ctx, merged(base, c))
	if after == nil {
		return nil, err
	}
	return effectsBetween(before, after, t.probe.options.Offline()), nil
}

// textWith returns the old version with a change applied.
func (t *tracer) textWith(applied change) string {
	var text strings.Builder
	for i, line := range t.lines {
		if applied.has(i) && line.New > 0 {
			text.WriteString(line.NewText + "\n")
		} else if !applied.has(i) && line.Old > 0 {
			text.WriteString(line.OldText + "\n")
		}
	}
	return text.String()
}

// observe runs that version. It returns nil if the version does not load.
func (t *tracer) observe(ctx context.Context, applied change) (behaviour, error) {
	v := trial.Version{Name: t.name, Text: t.textWith(applied)}
	if b, ok := t.seen[v.Text]; ok {
		return b, nil
	}
	if t.traced += len(v.Text); t.traced > maxTraced || len(t.seen)*len(t.probe.items) > maxTracedRuns {
		return nil, errTooMuchToTrace
	}
	seen, _, err := t.probe.observe(ctx, v)
	if _, skipped := errors.AsType[*agents.SkipError](err); err != nil && !skipped {
		return nil, err
	}
	t.seen[v.Text] = seen[0]
	return seen[0], nil
}

// among returns the effects whose aspect is also that of one of the others.
func among(effects, others []Effect) []Effect {
	isAmong := hasAspectOf(others)
	return slices.DeleteFunc(slices.Clone(effects), func(e Effect) bool { return !isAmong(e) })
}
