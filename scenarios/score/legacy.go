package score

import (
	"encoding/json"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/histology"
)

// This file serves the callers that do not yet hand in a set of cases.

// Warning is [cases.Warning].
type Warning = cases.Warning

// The places of a warning.
const (
	Leads   = cases.Leads
	Buried  = cases.Buried
	Missing = cases.Missing
)

// A SlideScore is a [SubjectScore] on a slide.
type SlideScore struct {
	Slide string `json:"slide"`
	Score
	Result          tissue.Result `json:"-"`
	MatchesExpected *bool         `json:"matches_expected,omitempty"`
	Differences     []string      `json:"differences,omitempty"`
}

// Delegation is [Scorer.Delegation] on slides.
func Delegation(turn run.Turn, d run.Delegation) []SlideScore {
	return onSlides(For(histology.Cases()).Delegation(turn, d))
}

// Reply is [Scorer.Reply] on slides.
func Reply(turn run.Turn) []SlideScore { return onSlides(For(histology.Cases()).Reply(turn)) }

func onSlides(scores []SubjectScore) (slides []SlideScore) {
	for _, s := range scores {
		var result tissue.Result
		text, _ := json.Marshal(s.Result)
		if _, ok := s.Result["usable"]; ok {
			_ = json.Unmarshal(text, &result.Measurement)
		}
		if _, ok := s.Result["label"]; ok {
			_ = json.Unmarshal(text, &result.Classification)
		}
		slides = append(slides, SlideScore{s.Subject, s.Score, result, s.MatchesExpected, s.Differences})
	}
	return slides
}

// Report is [Scorer.Report] on a row of the expected table.
func Report(text string, truth tissue.Result, request string) Score {
	s := For(histology.Cases())
	c, _ := s.Case(truth.Measurement.Slide)
	return s.Report(text, c, request)
}

// Case is [Scorer.Case] on the expected table.
func Case(name string) (Row, error) {
	c, err := For(histology.Cases()).Case(name)
	for _, row := range Expected() {
		if row.Case == c.Name {
			return row, nil
		}
	}
	return Row{}, err
}

// A Row is a row of the expected table.
type Row struct {
	Case   string // such as "fold_artifact"
	Slide  string // its path in a workspace
	Result tissue.Result
}

// Expected returns the course's table: what the tools return for the four
// histology slides at the default magnification and threshold.
func Expected() []Row {
	return []Row{
		row("normal", tissue.Measurement{
			TissueTiles: 568, DamagedTiles: 59, DamageFraction: 0.104, HardEdgeRate: 0.014,
			Confidence: 0.95, Notes: tissue.NotesOK,
		}),
		row("mild_injury", tissue.Measurement{
			TissueTiles: 542, DamagedTiles: 119, DamageFraction: 0.220, HardEdgeRate: 0.042,
			Confidence: 0.95, Notes: tissue.NotesOK,
		}),
		row("necrosis", tissue.Measurement{
			TissueTiles: 555, DamagedTiles: 264, DamageFraction: 0.476, HardEdgeRate: 0.076,
			Confidence: 0.95, Notes: tissue.NotesOK,
		}),
		row("fold_artifact", tissue.Measurement{
			TissueTiles: 547, DamagedTiles: 128, DamageFraction: 0.234, HardEdgeRate: 0.170,
			Confidence: 0.55, LowConfidence: true, Notes: tissue.NotesFold,
		}),
	}
}

func row(name string, m tissue.Measurement) Row {
	options := tissue.Defaults()
	m.Tool, m.Slide, m.Usable = tissue.AnalyzeTool, data.SlidePath(name), true
	m.Magnification, m.DamageThreshold = options.Magnification, options.DamageThreshold
	classification := tissue.Classify(m, m.Slide)
	return Row{name, m.Slide, tissue.Result{Measurement: &m, Classification: &classification}}
}
