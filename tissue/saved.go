package tissue

import (
	"encoding/json"
	"fmt"
)

// ParseMeasurement reads a saved result of [AnalyzeTool]. The name is for errors.
func ParseMeasurement(saved, name string) (Measurement, error) {
	// An absent field must not pass for a zero, which would read as a healthy, trusted slide.
	var needed struct {
		DamageFraction *float64 `json:"damage_fraction"`
		LowConfidence  *bool    `json:"low_confidence"`
		Notes          *string  `json:"notes"`
	}
	var (
		m       Measurement
		problem string
	)
	// The decoder's own error is withheld: it quotes the file, which may be a slide.
	switch {
	case json.Unmarshal([]byte(saved), &m) != nil, json.Unmarshal([]byte(saved), &needed) != nil:
		problem = "it is not JSON of that shape"
	case m.Tool != AnalyzeTool:
		problem = `its "tool" field says otherwise`
	case needed.DamageFraction == nil, needed.LowConfidence == nil, needed.Notes == nil:
		problem = "it lacks damage_fraction, low_confidence or notes"
	case m.DamageFraction < 0, m.DamageFraction > 1:
		problem = "its damage_fraction is not from 0 to 1"
	default:
		return m, nil
	}
	return Measurement{}, fmt.Errorf("%s is not a saved %s result: %s", name, AnalyzeTool, problem)
}
