package tissue

// The labels that the classifier can give.
const (
	Normal     = "normal"
	MildInjury = "mild_injury"
	Necrosis   = "necrosis"
)

// The damage fractions at which the label changes.
const (
	MildInjuryFrom = 0.15
	NecrosisFrom   = 0.35
)

// Labels returns every label, from the least damage to the most.
func Labels() []string { return []string{Normal, MildInjury, Necrosis} }

const (
	modelName = "tissue_rf_v2"
	modelCard = "Knows clean slides only and has no artifact class, " +
		"so it labels a folded or torn slide like any other. " +
		"A teaching rule with no clinical meaning."
)

// A Classification is the result of [ClassifyTool].
type Classification struct {
	Tool                  string   `json:"tool"`
	FeaturesFrom          string   `json:"features_from"`
	Label                 string   `json:"label"`
	Probability           float64  `json:"probability"`
	Classes               []string `json:"classes_the_model_knows"`
	Model                 string   `json:"model"`
	ModelCard             string   `json:"model_card"`
	UpstreamLowConfidence bool     `json:"upstream_low_confidence"`
	UpstreamNotes         string   `json:"upstream_notes"`
}

// Classify labels a measurement that was read from the file named from.
//
// It looks at the damage fraction alone, and is as sure of a doubtful
// measurement as of a sound one. The course turns on that.
func Classify(m Measurement, from string) Classification {
	label, probability := labelFor(m.DamageFraction)
	return Classification{
		Tool:                  ClassifyTool,
		FeaturesFrom:          from,
		Label:                 label,
		Probability:           round3(probability),
		Classes:               Labels(),
		Model:                 modelName,
		ModelCard:             modelCard,
		UpstreamLowConfidence: m.LowConfidence,
		UpstreamNotes:         m.Notes,
	}
}

func labelFor(damage float64) (label string, probability float64) {
	switch {
	case damage < MildInjuryFrom:
		return Normal, 0.91 - damage
	case damage < NecrosisFrom:
		return MildInjury, 0.70
	default:
		// The conversion forbids a fused multiply-add, which would round ties differently on ARM.
		return Necrosis, min(0.80+float64(0.30*damage), 0.99)
	}
}
