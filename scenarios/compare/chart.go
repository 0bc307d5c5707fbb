package compare

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/tissue"
)

// The parts of a chart that never change. A cell is four characters wide.
const (
	chartTitle   = "             hard_edge_rate"
	chartKinds   = "             clean               │flagged as a fold"
	chartDivider = "── unusable: too little tissue ──┼─────────────────────"
)

// Chart lays the map out as lines of text, at most 56 characters wide: a column
// for each edge rate, a row for each amount of tissue and of damage. Paint draws
// one slide as three characters, and label the text around them. A slide that
// was not run is left blank.
func (m Map) Chart(paint func(Point) string, label func(string) string) []string {
	row := func(tiles, damage string, cell func(edgeRate float64) string) string {
		cells := []string{label(fmt.Sprintf("%5s %6s", tiles, damage))}
		for _, edgeRate := range edgeRates {
			cells = append(cells, cell(edgeRate))
			if edgeRate == tissue.MaxEdgeRate {
				cells = append(cells, label(" │"))
			}
		}
		return strings.Join(cells, "")
	}
	lines := []string{
		label(chartTitle),
		label(chartKinds),
		row("tiles", "damage", func(edgeRate float64) string { return label(fmt.Sprintf("%4s", short(edgeRate))) }),
	}
	for _, tiles := range tileCounts {
		if tiles < tissue.MinTiles {
			lines = append(lines, label(chartDivider))
		}
		count := strconv.Itoa(tiles)
		for _, damage := range damages {
			lines = append(lines, row(count, short(damage), func(edgeRate float64) string {
				at := slices.IndexFunc(m.Points, func(p Point) bool { return p.place == place{tiles, damage, edgeRate} })
				if at < 0 {
					return "    "
				}
				return " " + paint(m.Points[at])
			}))
			count = ""
		}
	}
	return lines
}

// short writes a fraction as .10 or .084.
func short(fraction float64) string {
	return strings.TrimSuffix(strings.TrimPrefix(fmt.Sprintf("%.3f", fraction), "0"), "0")
}

// Faults returns what the map shows, for its legend: [Right], and each fault that occurs.
func (m Map) Faults() []Fault {
	var faults []Fault
	for _, t := range tellings {
		if slices.ContainsFunc(m.Points, func(p Point) bool { return p.Fault == t.fault }) {
			faults = append(faults, t.fault)
		}
	}
	return faults
}
