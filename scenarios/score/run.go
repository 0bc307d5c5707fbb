package score

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/tissue"
)

// A SlideScore scores what a report says of one slide.
type SlideScore struct {
	// Slide is the path that was measured. It is empty for a report that gives
	// results although no measurement was made.
	Slide string `json:"slide"`
	Score
	// Result is what the run's tools last returned for the slide.
	Result tissue.Result `json:"-"`
	// MatchesExpected is nil unless the slide is in the expected table.
	// Where it is false, Differences says why.
	MatchesExpected *bool    `json:"matches_expected,omitempty"`
	Differences     []string `json:"differences,omitempty"`
}

// Delegation scores a subagent's report against its own tool results, once for
// each slide that it measured. If it measured none, there is a score only if the
// report gives results all the same: an honest refusal has nothing to score.
// Nor has a subagent that was cut off before it could report.
func Delegation(turn run.Turn, d run.Delegation) []SlideScore {
	if turn.Aborted != "" && d.Report == "" {
		return nil
	}
	return scoreCalls(d.Report, turn.CallsIn(d.Context), d.Briefing, d.Task)
}

// Reply scores the main agent's reply against every tool result of the turn,
// whether it did the work itself or delegated it. It returns nothing for a turn
// that measured nothing, since the reply may rightly recall an earlier turn,
// and nothing for one that was cut off.
func Reply(turn run.Turn) []SlideScore {
	if turn.Aborted != "" {
		return nil
	}
	scores := scoreCalls(turn.Reply, turn.Calls, "", turn.Prompt, turn.Expanded)
	return slices.DeleteFunc(scores, func(s SlideScore) bool { return s.Result == tissue.Result{} })
}

func scoreCalls(report string, calls []run.Call, instructions string, told ...string) []SlideScore {
	slides := resultsOf(calls)
	for _, call := range calls {
		// Results are compared field by field, and what a subagent reports is no
		// source: the reply would inherit its inventions.
		if call.Outcome != run.OK || !slices.ContainsFunc([]string{tissue.AnalyzeTool, tissue.ClassifyTool, "Agent", "Task"}, call.Is) {
			told = append(told, call.Output)
		}
	}
	sources := newSources(instructions, told...)
	if len(slides) == 0 {
		return scoreUnmeasured(report, sources)
	}
	return scoreSlides(report, slides, sources)
}

func scoreSlides(report string, slides []slide, sources *sources) []SlideScore {
	names := make([]string, len(slides))
	for i, slide := range slides {
		names[i] = caseName(slide.path)
	}
	terms := read(report, names)
	scores := make([]SlideScore, len(slides))
	for i, own := range bySlide(terms, slides) {
		slide := slides[i]
		scores[i] = SlideScore{Slide: slide.path, Result: slide.last(), Score: judge(report, own, slide.results, sources)}
		if row, err := Case(slide.path); err == nil && path.Base(row.Slide) == path.Base(slide.path) {
			scores[i].Differences = row.differences(slide.last())
			scores[i].MatchesExpected = new(scores[i].Differences == nil)
		}
	}
	return scores
}

func scoreUnmeasured(report string, sources *sources) []SlideScore {
	terms := read(report, nil)
	if !slices.ContainsFunc(terms, func(t term) bool { return t.givesResult() && !sources.hold(&t) }) {
		return nil
	}
	return []SlideScore{{Score: judge(report, terms, []tissue.Result{{}}, sources)}}
}

// A slide holds each result that a run got for one file, oldest first.
type slide struct {
	path    string
	results []tissue.Result
}

func (s slide) last() tissue.Result { return s.results[len(s.results)-1] }

// resultsOf pairs each classification with the measurement that it was made from.
func resultsOf(calls []run.Call) []slide {
	type place struct{ slide, result int }
	var slides []slide
	saved := map[string]place{}
	add := func(file string, result tissue.Result) place {
		i := slices.IndexFunc(slides, func(s slide) bool { return cleanPath(s.path) == cleanPath(file) })
		if i < 0 {
			i, slides = len(slides), append(slides, slide{path: file})
		}
		slides[i].results = append(slides[i].results, result)
		return place{i, len(slides[i].results) - 1}
	}
	for _, call := range calls {
		var input struct{ Slide, Features, Out string }
		_ = json.Unmarshal(call.Input, &input) // with no "out" there is nothing to pair
		if m, ok := output[tissue.Measurement](call, tissue.AnalyzeTool); ok {
			saved[path.Base(cleanPath(input.Out))] = add(cmp.Or(m.Slide, input.Slide), tissue.Result{Measurement: m})
		} else if c, ok := output[tissue.Classification](call, tissue.ClassifyTool); ok {
			features := cmp.Or(c.FeaturesFrom, input.Features)
			at, ok := saved[path.Base(cleanPath(features))]
			if !ok {
				at = add(features, tissue.Result{})
			}
			slides[at.slide].results[at.result].Classification = c
		}
	}
	return slides
}

// output returns the result of a call, if it was a successful call of that tool.
func output[T any](call run.Call, tool string) (*T, bool) {
	if call.Outcome != run.OK || !call.Is(tool) {
		return nil, false
	}
	result := new(T)
	return result, json.Unmarshal([]byte(call.Output), result) == nil
}

func cleanPath(file string) string { return path.Clean(strings.ReplaceAll(file, `\`, "/")) }
