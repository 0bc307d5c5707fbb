package gradebook

import (
	"fmt"

	"example.com/scopelab/data/wording"
)

// List joins some items, and only counts the rest of many.
func List(items []string) string { return wording.Some(items, 12) }

// MetOrNot words a verdict.
func MetOrNot(met bool) string {
	if met {
		return "met"
	}
	return "not met"
}

// Sure words a certainty. It rounds down, so that nearly certain is not shown as certain.
func Sure(certainty float64) string { return fmt.Sprintf("%d%% sure", int(100*certainty)) }
