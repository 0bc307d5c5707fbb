package admission

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/tissue"
)

// A Call is an agent's request to use a tool.
type Call struct {
	Tool  string          `json:"tool"`
	Input json.RawMessage `json:"input"`
}

// parseCalls reads a JSON list of calls. The name is for messages.
func parseCalls(name, text string) ([]Call, error) {
	var calls []Call
	err := decodeJSON(text, &calls)
	if err == nil && slices.ContainsFunc(calls, func(call Call) bool { return call.Tool == "" }) {
		err = errors.New(`a call names no tool; write each as {"tool": "Read", "input": {"file_path": "README.md"}}`)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return calls, nil
}

// A Lease is the third gate, for one run: it judges that run's calls, in order.
type Lease struct {
	gates    Gates
	manifest Manifest
	reach    reach
	// measured holds the files in which admitted calls have saved a measurement.
	measured map[string]bool
}

// Lease returns the third gate of a manifest.
func (g Gates) Lease(m Manifest) *Lease {
	return &Lease{gates: g, manifest: m, reach: g.reach(m), measured: map[string]bool{}}
}

// ToolUse judges the run's next call.
func (l *Lease) ToolUse(call Call) Verdict {
	policy := l.gates.Policy
	v := Verdict{Gate: ToolUse, Subject: run.ShortName(call.Tool)}
	var input map[string]json.RawMessage
	if len(call.Input) > 0 && json.Unmarshal(call.Input, &input) != nil {
		v.refuse("malformed-call", "the input is not a JSON object", "give each argument by name")
		return v
	}
	paths := l.paths(call.Tool, input)
	v.Subject = strings.Join(append([]string{v.Subject}, paths...), " ")
	switch {
	case agents.AnyGrants(policy.WriteTools, call.Tool) && !l.manifest.Mutate:
		v.refuse("mutation", call.Tool+` can change files, and the manifest says "mutate": false`, "report what should change, and make the change as a job of its own")
	case !agents.AnyGrants(policy.WriteTools, call.Tool) && !agents.AnyGrants(policy.ReadTools, call.Tool):
		v.refuse("refused-tool", "the policy does not allow "+call.Tool, "do without it, or "+policy.amend("read_tools or write_tools"))
	}
	for _, written := range paths {
		l.checkPath(&v, call.Tool, written)
	}
	if len(v.Refusals) == 0 && call.Tool == agents.MCPName(tissue.ServerName, tissue.AnalyzeTool) {
		l.keepMeasurement(&v, input)
	}
	if len(paths) == 0 {
		return v.settle("the policy allows the tool; the call names no file, so the targets do not bound it")
	}
	return v.settle("the policy allows the tool, and the path is within the manifest")
}

// paths returns the files that a call names, as written.
func (l *Lease) paths(tool string, input map[string]json.RawMessage) []string {
	if tool != harness.GrepTool && tool != harness.GlobTool {
		return arguments(input, append([]string{"file_path"}, l.gates.Policy.PathArguments...)...)
	}
	// A search with no path starts at the top, and a Glob pattern can lead on from there.
	starts := arguments(input, "path")
	if len(starts) == 0 {
		starts = []string{"."}
	}
	if patterns := arguments(input, "pattern"); tool == harness.GlobTool && len(patterns) > 0 {
		base, _ := doublestar.SplitPattern(path.Clean(patterns[0]))
		if starts[0] = path.Join(starts[0], base); path.IsAbs(base) {
			starts[0] = base
		}
	}
	return starts
}

// arguments returns the text, or each text of the list, under any of the keys.
// Case is ignored, as it is by the decoder through which a tool reads them.
func arguments(input map[string]json.RawMessage, keys ...string) []string {
	var values []string
	for _, key := range slices.Sorted(maps.Keys(input)) {
		if !slices.ContainsFunc(keys, func(wanted string) bool { return strings.EqualFold(wanted, key) }) {
			continue
		}
		var one string
		var several []string
		if json.Unmarshal(input[key], &one) == nil {
			values = append(values, cmp.Or(one, "."))
		} else if json.Unmarshal(input[key], &several) == nil {
			values = append(values, several...)
		}
	}
	return values
}

func (l *Lease) checkPath(v *Verdict, tool, written string) {
	// An analysis can fail and leave its out path as it was, so no other tool may open that path.
	classifies := tool == agents.MCPName(tissue.ServerName, tissue.ClassifyTool)
	switch name, err := l.gates.resolve(written); {
	case err == nil && l.reach.excludes(name):
		v.refuse("excluded-path", name+" is excluded by the manifest", "do without it, or report it as a missing input")
	case err != nil || !l.reach.covers(name) && (!classifies || !l.measured[name]):
		v.refuse("outside-targets", written+" is not within the manifest's targets", "give a path within: "+wording.Commas(l.manifest.TargetPaths))
	}
}

// keepMeasurement lets the run go on to classify a target that it has measured.
func (l *Lease) keepMeasurement(v *Verdict, input map[string]json.RawMessage) {
	for _, out := range arguments(input, "out") {
		name, err := l.gates.resolve(out)
		if err == nil && l.reach.excludes(name) {
			l.checkPath(v, tissue.AnalyzeTool, out)
		} else if err == nil {
			l.measured[name] = true
		}
	}
}
