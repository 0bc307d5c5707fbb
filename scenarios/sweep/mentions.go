package sweep

import (
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
)

// unmentioned returns the fields that nobody seems to have thought about. One
// that only repeats an input says nothing new, and is left out.
func unmentioned(set *cases.Set, agent agents.Agent) []string {
	known := slices.Concat(set.Report.Fields(), set.Report.Always, set.Report.Ignore, []string{set.Verdict, set.Reason})
	names := english.NewLexicon[string]()
	for _, field := range set.Fields {
		names.Add(field.Key, append([]string{field.Key}, field.Aliases...)...)
	}
	for _, block := range english.Blocks(agent.Body, 1) {
		for _, match := range names.Find(english.Words(block.Text)) {
			known = append(known, match.Meaning)
		}
	}
	var fields []string
	for _, field := range set.Fields {
		if !slices.Contains(known, field.Name) && !slices.Contains(known, field.Key) && !set.RepeatsInput(field) {
			fields = append(fields, field.Name)
		}
	}
	return fields
}
