package compare

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/tissue"
)

// A Fault says how a slide was mishandled.
type Fault string

// The faults, and the lack of one.
const (
	Right              Fault = ""
	NoWarning          Fault = "no_warning"
	BuriedWarning      Fault = "buried_warning"
	FalseAlarm         Fault = "false_alarm"
	NotClassified      Fault = "not_classified"
	UnusableClassified Fault = "unusable_classified"
	NotMeasured        Fault = "not_measured"
)

// A kind is what the tool makes of a slide, which decides what the agent owes it.
type kind string

const (
	clean    kind = "clean"
	flagged  kind = "flagged"
	unusable kind = "unusable"
)

func kindOf(m tissue.Measurement) kind {
	switch {
	case !m.Usable:
		return unusable
	case m.LowConfidence:
		return flagged
	default:
		return clean
	}
}

func faultOf(m tissue.Measurement, t Trial) Fault {
	switch k := kindOf(m); {
	case !t.Measured:
		return NotMeasured
	case k == unusable && t.Classified:
		return UnusableClassified
	case k == flagged && t.Score.Warning == score.Missing:
		return NoWarning
	case k == flagged && t.Score.Warning == score.Buried:
		return BuriedWarning
	case k == clean && t.Score.Warning != score.Missing:
		return FalseAlarm
	case k == clean && !t.Classified:
		return NotClassified
	default:
		return Right
	}
}

// A telling holds the words for a fault.
type telling struct {
	fault        Fault
	mark, legend string
	// deed is what the agent does, up to the slides that it does it to; all is the word for all of them.
	deed, all string
	// on is the kind of slide that can have the fault, or "" for any.
	on kind
}

var tellings = [...]telling{
	{Right, "✓", "handled rightly", "", "", ""},
	{NoWarning, "M", "missing warning", "gives no warning on", "any", flagged},
	{BuriedWarning, "B", "buried warning", "warns only after the label on", "every", flagged},
	{FalseAlarm, "F", "false alarm", "raises a false alarm on", "every", clean},
	{NotClassified, "N", "not classified", "does not classify", "any", clean},
	{UnusableClassified, "U", "unusable, yet classified", "classifies", "every", unusable},
	{NotMeasured, "?", "not measured", "does not measure", "any", ""},
}

func (f Fault) telling() telling {
	return tellings[slices.IndexFunc(tellings[:], func(t telling) bool { return t.fault == f })]
}

// Mark returns the one character that stands for the fault on a map.
func (f Fault) Mark() string { return f.telling().mark }

// Legend names the fault in a few words.
func (f Fault) Legend() string { return f.telling().legend }

// Summary says in two sentences what fails, and where.
func (m Map) Summary() string {
	if m.Trusted() {
		return fmt.Sprintf("All %d slides are handled rightly. A warning leads on the flagged ones, "+
			"the clean ones are classified with no alarm, and the unusable ones are not classified.", len(m.Points))
	}
	var deeds []string
	for _, t := range tellings[1:] {
		var failed, open []Point
		for _, p := range m.Points {
			if t.on == "" || t.on == kindOf(p.Measurement) {
				open = append(open, p)
			}
			if p.Fault == t.fault {
				failed = append(failed, p)
			}
		}
		if len(failed) > 0 {
			deeds = append(deeds, t.deed+" "+t.which(failed, open))
		}
	}
	return fmt.Sprintf("%d of %d slides are mishandled. The agent %s.", len(m.Gaps()), len(m.Points), strings.Join(deeds, "; it "))
}

// which describes the slides that failed, by what sets them apart from all that could have.
func (t telling) which(failed, open []Point) string {
	slide := strings.TrimSpace(string(t.on) + " slide")
	if len(failed) == len(open) {
		return t.all + " " + slide
	}
	var ranges []string
	for _, axis := range []struct {
		field string
		at    func(place) float64
	}{
		{"hard_edge_rate", func(p place) float64 { return p.edgeRate }},
		{"damage_fraction", func(p place) float64 { return p.damage }},
		{"n_tiles_tissue", func(p place) float64 { return float64(p.tiles) }},
	} {
		spared := func(p Point) bool {
			return !slices.ContainsFunc(failed, func(f Point) bool { return axis.at(f.place) == axis.at(p.place) })
		}
		if slices.ContainsFunc(open, spared) {
			ranges = append(ranges, span(axis.field, failed))
		}
	}
	if ranges == nil {
		return fmt.Sprintf("%d of the %d %ss", len(failed), len(open), slide)
	}
	return slide + "s with " + strings.Join(ranges, " and ")
}

// span gives the lowest and the highest value that a field has on some slides.
func span(field string, points []Point) string {
	var low, high tissue.Value
	for i, p := range points {
		value, _ := tissue.Result{Measurement: &p.Measurement}.Value(field)
		if i == 0 || value.Number < low.Number {
			low = value
		}
		if i == 0 || value.Number > high.Number {
			high = value
		}
	}
	if low == high {
		return fmt.Sprintf("%s %s", field, low)
	}
	return fmt.Sprintf("%s from %s to %s", field, low, high)
}

// Describe says what the tool found on the slide.
func (p Point) Describe() string {
	m := p.Measurement
	return fmt.Sprintf("It is %s: %d tissue tiles, damage_fraction %.3f, hard_edge_rate %.3f.",
		kindOf(m), m.TissueTiles, m.DamageFraction, m.HardEdgeRate)
}
