package score

import (
	"fmt"
	"path"
	"strings"

	"example.com/scopelab/data"
	"example.com/scopelab/tissue"
)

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
		row(foldCase, tissue.Measurement{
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

// Case returns the row of the expected table for a case's name or its slide's path.
func Case(name string) (Row, error) {
	var names []string
	for _, row := range Expected() {
		if row.Case == caseName(name) {
			return row, nil
		}
		names = append(names, row.Case)
	}
	return Row{}, fmt.Errorf("the expected table has no case %q; choose one of %s", name, strings.Join(names, ", "))
}

// caseName returns "necrosis" for that slide's path, and for those of its saved results.
func caseName(file string) string {
	name := path.Base(strings.ToLower(strings.ReplaceAll(file, `\`, "/")))
	name = strings.TrimSuffix(name, path.Ext(name))
	for _, suffix := range [...]string{"_analyze", "_classify", "_histology"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return strings.TrimPrefix(name, "case_")
}

// differences says how a result departs from the row: in its arguments if they
// differ, since they then explain the rest, and otherwise in its values.
func (r Row) differences(result tissue.Result) []string {
	var found []string
	for _, fields := range [][]string{
		{magnification, threshold},
		{damageFraction, hardEdgeRate, confidence, lowConfidence, usable, label, probability},
	} {
		for _, field := range fields {
			want, _ := r.Result.Value(field)
			if got, ok := result.Value(field); !ok {
				found = append(found, fmt.Sprintf("no tool returned %s; the table has %s", field, want))
			} else if got != want {
				found = append(found, fmt.Sprintf("%s was %s; the table has %s", field, got, want))
			}
		}
		if found != nil {
			break
		}
	}
	return found
}
