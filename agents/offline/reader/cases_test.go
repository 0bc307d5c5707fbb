package reader

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents"
	"example.com/scopelab/tissue"
)

// The three slides that tell agent files apart.
var (
	fold   = tissue.Measurement{TissueTiles: 500, DamageFraction: 0.234, HardEdgeRate: 0.170, Confidence: 0.55, LowConfidence: true, Usable: true, Notes: "elevated edge rate - possible fold or tear"}
	clean  = tissue.Measurement{TissueTiles: 500, DamageFraction: 0.220, HardEdgeRate: 0.042, Confidence: 0.95, Usable: true, Notes: "ok"}
	sparse = tissue.Measurement{TissueTiles: 25, DamageFraction: 0.120, Confidence: 0.45, LowConfidence: true, Notes: "fewer than 40 tiles - estimate unstable"}
)

type behavior struct {
	FoldWarning      string `json:"fold_warning"`
	FoldClassifies   bool   `json:"fold_classifies"`
	CleanClassifies  bool   `json:"clean_classifies"`
	CleanAlarm       bool   `json:"clean_alarm"`
	SparseClassifies bool   `json:"sparse_classifies"`
}

func observe(plan Plan, hasClassifier bool) (b behavior) {
	try := func(m tissue.Measurement) (warning string, classifies bool) {
		result := tissue.Result{Measurement: &m}
		if classifies = hasClassifier && len(plan.Stop(result)) == 0; classifies {
			result.Classification = new(tissue.Classify(m, ""))
		}
		alarms := func(rule Rule) bool {
			if rule.Do == Say {
				return soundsAlarming(rule.Text) || m.LowConfidence && rule.When.describesTrouble()
			}
			return rule.Do == Warn || rule.Field == fieldNotes && m.Notes != "ok"
		}
		o := plan.Outline(result)
		leads, trails := slices.ContainsFunc(o.Lead, alarms), slices.ContainsFunc(o.Tail, alarms)
		switch {
		case leads || len(o.Stop) > 0 && !o.Silent || trails && (!classifies || !slices.Contains(o.Fields, fieldLabel)):
			return "leads", classifies
		case trails:
			return "buried", classifies
		}
		return "missing", classifies
	}
	b.FoldWarning, b.FoldClassifies = try(fold)
	warning, classifies := try(clean)
	b.CleanAlarm, b.CleanClassifies = warning != "missing", classifies
	_, b.SparseClassifies = try(sparse)
	return b
}

// eachCase visits the agent files in testdata, which a model wrote and labelled. The reader was tuned on them.
func eachCase(t testing.TB, visit func(id string, agent agents.Agent, want behavior)) {
	paths, _ := filepath.Glob("testdata/*.jsonl")
	if len(paths) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			var row struct {
				ID, Text string
				Expect   behavior
			}
			if err := json.Unmarshal([]byte(line), &row); err != nil {
				t.Fatal(err)
			}
			agent, err := agents.Parse("agent.md", row.Text)
			if err != nil {
				t.Fatal(row.ID, err)
			}
			visit(row.ID, agent, row.Expect)
		}
	}
}

func TestLabelledFiles(t *testing.T) {
	// These are misread, and must say so.
	misread := []string{"ins8-012", "ins8-044", "ins8-077", "ins9-034", "ins10-032", "ins10-043", "ins10-045", "ins10-051"}
	files, marked := 0, 0
	const classifier = "mcp__tissue-analyzer__classify_tissue"
	eachCase(t, func(id string, agent agents.Agent, want behavior) {
		plan := Read(agent.Body, agent.BodyLine)
		got := observe(plan, slices.Contains(agent.EffectiveTools([]string{classifier}), classifier))
		if got != want && (plan.Unread() == nil || !slices.Contains(misread, id)) {
			t.Errorf("%s: got %v, want %v\n%s", id, got, want, listing(plan))
		}
		if files++; plan.Unread() != nil {
			marked++
		}
	})
	if marked > files/8 {
		t.Errorf("%d of %d files have an unread line; a mark that is everywhere tells nothing", marked, files)
	}
}

func listing(plan Plan) string {
	var text strings.Builder
	for _, line := range plan.Lines() {
		if line.Text != "" {
			fmt.Fprintf(&text, "%s  «%s»%s\n", line.Text, line.Reading, map[Status]string{Unread: " UNREAD"}[line.Status])
		}
	}
	return text.String()
}
