package permissions

import (
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents"
	"example.com/scopelab/data"
)

// project returns the rules of a project with two links into data/.
func project(settings string) (Rules, error) {
	rules, err := Load(fstest.MapFS{
		data.SettingsPath: {Data: []byte(settings)},
		"data/x.pgm":      {},
		"link.pgm":        {Mode: fs.ModeSymlink, Data: []byte("data/x.pgm")},
		"linkdir":         {Mode: fs.ModeSymlink, Data: []byte("data")},
		"loop":            {Mode: fs.ModeSymlink, Data: []byte("loop")},
		"results/out":     {Mode: fs.ModeSymlink, Data: []byte("/etc")},
	}, "/project")
	rules.home = "/home/learner"
	return rules, err
}

func TestDecideAgreesWithClaudeCode(t *testing.T) {
	content, err := os.ReadFile("testdata/observed.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	mcp := agents.AssumedTools([]agents.Server{{Name: "tissue-analyzer"}})
	for line := range strings.Lines(string(content)) {
		var seen struct {
			Settings, Input json.RawMessage
			Tool, By        string
			Allowed         []string
			Outcome         Outcome
		}
		if err := json.Unmarshal([]byte(line), &seen); err != nil {
			t.Fatal(err)
		}
		// Settings that are not valid JSON are kept as a string.
		settings := string(seen.Settings)
		_ = json.Unmarshal(seen.Settings, &settings)
		rules, _ := project(settings)
		holder := Holders(nil, mcp)[0]
		if seen.By != MainAgent {
			holder = Holder{Name: "probe", Tools: []string{seen.Tool}}
		}
		got := rules.Allowing(seen.Allowed...).DecideFor(holder, seen.Tool, seen.Input)
		if got.Outcome != seen.Outcome || got.Why == "" {
			t.Errorf("got %+v for %s", got, line)
		}
	}
}
