package admission

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing/fstest"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/data/store"
)

// Fixture is the built-in drill: a small project, and 28 cases about it.
//
//go:embed drill.yaml
var Fixture string

// A fixture is a sound run, and cases that each vary one part of it.
type fixture struct {
	Format    int               `yaml:"format"`
	Head      string            `yaml:"head"`
	Task      string            `yaml:"task"`
	AgentPath string            `yaml:"agent_path"`
	Agent     string            `yaml:"agent"`
	Files     map[string]string `yaml:"files"`
	Manifest  Manifest          `yaml:"manifest"`
	Cases     []drillCase       `yaml:"cases"`
}

type drillCase struct {
	Name string `yaml:"name"`
	Gate Gate   `yaml:"gate"`
	// Refused is the one rule that should refuse the case, or "" if it should be admitted.
	Refused string `yaml:"refused"`

	// For a definition: another path, other frontmatter values, or a passage to leave out.
	Path string            `yaml:"path"`
	Set  map[string]string `yaml:"set"`
	Cut  string            `yaml:"cut"`
	// For an invocation.
	Manifest *Manifest `yaml:"manifest"`
	Task     string    `yaml:"task"`
	// For tool use.
	Tool  string            `yaml:"tool"`
	Input map[string]string `yaml:"input"`
	// For a hand-off. It stays untyped so that the gate, and not this reader, meets its faults.
	Packet map[string]any `yaml:"packet"`
}

// A DrillResult says how the gates decided a fixture's cases.
type DrillResult struct {
	Cases         int           `json:"cases"`
	Matched       int           `json:"matched"`
	FixtureSHA256 string        `json:"fixture_sha256"`
	Results       []CaseOutcome `json:"results"`
}

// A CaseOutcome is the verdict on one case. It matches only if the reason, too, is the expected one.
type CaseOutcome struct {
	Name string `json:"name"`
	// Expected is "admitted", or the rule that should refuse.
	Expected string `json:"expected"`
	Matched  bool   `json:"matched"`
	Verdict
}

// Drill puts each case of a fixture, such as [Fixture], to its gate. No agent runs.
func Drill(text string) (DrillResult, error) {
	var f fixture
	if err := decodeYAML(text, &f, &f.Format); err != nil {
		return DrillResult{}, err
	}
	if len(f.Cases) == 0 {
		return DrillResult{}, errors.New("it has no cases; start from the built-in ones, " +
			"which `scopelab drill --print` shows")
	}
	result := DrillResult{Cases: len(f.Cases), FixtureSHA256: store.Digest(text)}
	for _, c := range f.Cases {
		verdict, err := f.judge(c)
		if err != nil {
			return DrillResult{}, fmt.Errorf("the case %q: %w", c.Name, err)
		}
		matched := strings.Join(verdict.Rules(), " ") == c.Refused
		if matched {
			result.Matched++
		}
		result.Results = append(result.Results,
			CaseOutcome{Name: c.Name, Expected: cmp.Or(c.Refused, decision(true)), Matched: matched, Verdict: verdict})
	}
	return result, nil
}

func (f fixture) judge(c drillCase) (Verdict, error) {
	agentPath, agent := cmp.Or(c.Path, f.AgentPath), strings.Replace(f.Agent, c.Cut, "", 1)
	for _, key := range slices.Sorted(maps.Keys(c.Set)) {
		agent = agents.SetField(agent, key, c.Set[key])
	}
	files := fstest.MapFS{agentPath: {Data: []byte(agent)}}
	for name, text := range f.Files {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	gates, err := New(files, f.Head)
	if err != nil {
		return Verdict{}, err
	}
	manifest := *cmp.Or(c.Manifest, &f.Manifest)
	switch c.Gate {
	case Definition:
		return gates.Definition(agentPath), nil
	case Invocation:
		return gates.Invocation(manifest, cmp.Or(c.Task, f.Task)), nil
	case ToolUse:
		return gates.Lease(manifest).ToolUse(Call{Tool: c.Tool, Input: harness.Input(c.Input)}), nil
	case HandOff:
		packet, err := json.Marshal(c.Packet)
		return gates.HandOff(manifest, string(packet)), err
	default:
		return Verdict{}, fmt.Errorf("there is no gate %q; choose %s, %s, %s or %s", c.Gate, Definition, Invocation,
			ToolUse, HandOff)
	}
}

// String gives each case with its reason, gate by gate, and then the totals.
func (r DrillResult) String() string {
	var out strings.Builder
	for i, c := range r.Results {
		if i == 0 || c.Gate != r.Results[i-1].Gate {
			fmt.Fprintf(&out, "%s\n", c.Gate)
		}
		mark, expected := "✓", ""
		if !c.Matched {
			mark, expected = "✗", " (expected: "+c.Expected+")"
		}
		fmt.Fprintf(&out, "  %s %-8s  %s%s\n", mark, decision(c.Admitted), c.Name, expected)
		if c.Admitted {
			fmt.Fprintf(&out, "      %s\n", c.Basis)
		}
		for _, refusal := range c.Refusals {
			fmt.Fprintf(&out, "      %s [%s]\n", refusal.Problem, refusal.Rule)
		}
	}
	fmt.Fprintf(&out, "\n%d of %d decisions match.\nFixture SHA-256: %s\n", r.Matched, r.Cases, r.FixtureSHA256)
	return out.String() + "This tests a local policy that is stricter than Claude Code. No agent ran.\n"
}
