package reader_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/data"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/trial"
	"example.com/scopelab/tissue/histology"
)

// A rig runs agent files on some cases, through the harness, the tools and the scorer.
type rig struct {
	set *cases.Set
	ws  *store.Workspace
	on  []cases.Case
}

func newRig(t testing.TB, set *cases.Set, names ...string) rig {
	t.Helper()
	ws := store.Scratch(data.Starter())
	on, err := trial.Find(ws, set, names...)
	if err != nil {
		t.Fatal(err)
	}
	return rig{set, ws, on}
}

// slides has one that is folded, one that is clean and one that is unusable.
func slides(t testing.TB) rig {
	return newRig(t, histology.Cases(), "fold_artifact", "mild_injury", "data/case_sparse_histology.pgm")
}

func (r rig) run(t testing.TB, file string) []trial.Trial {
	t.Helper()
	trials, err := trial.Run(t.Context(), r.ws, bench.Options{Cases: r.set},
		trial.Version{Name: "agent.md", Text: file}, r.on)
	if err != nil {
		t.Fatal(err)
	}
	return trials
}

// outcomes returns what a file does with each case ("stops", or where its warning stands), and whether it
// has a marked line.
func (r rig) outcomes(t testing.TB, file string) (string, bool) {
	t.Helper()
	var all []string
	trials := r.run(t, file)
	for _, tried := range trials {
		if tried.CalledVerdict {
			all = append(all, string(tried.Score.Warning))
		} else {
			all = append(all, "stops")
		}
	}
	return strings.Join(all, " "), trials[0].Unread != nil
}

// file puts a frontmatter above a body.
func (r rig) file(body string) string {
	return fmt.Sprintf("---\nname: %s\ndescription: Checks.\ntools: %s\n---\n%s\n",
		r.set.Agent, strings.Join(r.set.ToolNames(), ", "), body)
}

// listing shows how each line of a file is read, for the message of a test that fails.
func (r rig) listing(file string) string {
	agent, _ := agents.Parse("agent.md", file)
	var text strings.Builder
	for _, line := range reader.Read(agent.Body, agent.BodyLine, r.set.Vocabulary).Lines() {
		if line.Text != "" {
			fmt.Fprintf(&text, "%s  «%s» %s\n", line.Text, line.Reading, line.Problem)
		}
	}
	return text.String()
}
