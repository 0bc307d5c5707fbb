package admission_test

import (
	"encoding/json"
	"testing"

	"example.com/scopelab/agents/labs/admission"
	"example.com/scopelab/data"
)

func TestAMeasurementsPathIsOpenToTheClassifierAlone(t *testing.T) {
	gates, err := admission.New(data.Starter(), "")
	if err != nil {
		t.Fatal(err)
	}
	const analyze, classify = "mcp__tissue-analyzer__analyze_tissue", "mcp__tissue-analyzer__classify_tissue"
	lease := gates.Lease(admission.Manifest{TargetPaths: []string{"data"}})
	for _, step := range []struct {
		tool, input string
		want        bool
	}{
		{classify, `{"features": "results/m.json"}`, false},
		{analyze, `{"slide": "data/case_001.pgm", "out": "results/m.json"}`, true},
		{classify, `{"features": "results/m.json"}`, true},
		{analyze, `{"slide": "data/case_001.pgm", "out": "docs"}`, false},
		{"Read", `{"file_path": "results/m.json"}`, false},
		{"Grep", `{"pattern": "label", "path": "docs"}`, false},
		{analyze, `{"slide": "data/case_001.pgm", "out": "CLAUDE.md"}`, false},
		{"Read", `{"file_path": "CLAUDE.md"}`, false},
	} {
		got := lease.ToolUse(admission.Call{Tool: step.tool, Input: json.RawMessage(step.input)})
		if got.Admitted != step.want {
			t.Errorf("%s %s:\n%s", step.tool, step.input, got)
		}
	}
}
