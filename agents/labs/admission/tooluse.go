package admission

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

var fileTools = []string{"Read", "Write", "Edit", "NotebookEdit"}

// A Call is an agent's request to use a tool.
type Call struct {
	Tool  string          `json:"tool"`
	Input json.RawMessage `json:"input"`
}

// parseCalls reads a JSON list of calls. The name is for messages.
func parseCalls(name, text string) ([]Call, error) {
	var calls []Call
	err := decodeJSON(text, &calls)
	if err == nil && slices.ContainsFunc(calls, func(call Call) bool { return call.Tool == "" || call.Input == nil }) {
		err = errors.New(`a call lacks its "tool" or its "input"; ` +
			`write each as {"tool": "Read", "input": {"file_path": "README.md"}}`)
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
	// recorded is set for a run that was made elsewhere, and is over.
	recorded bool
	// saved holds the files in which admitted calls have saved their results.
	saved map[string]bool
}

// Lease returns the third gate of a manifest, for calls that our own harness is about to make.
func (g Gates) Lease(m Manifest) *Lease {
	return &Lease{gates: g, manifest: m, reach: g.reach(m), saved: map[string]bool{}}
}

// ToolUse judges the run's next call.
func (l *Lease) ToolUse(call Call) Verdict {
	policy := l.gates.Policy
	v := Verdict{Gate: ToolUse, Subject: run.ShortName(call.Tool)}
	var input callInput
	if len(call.Input) > 0 && json.Unmarshal(call.Input, &input) != nil {
		v.refuse("malformed-call", "the input is not a JSON object", "give each argument by name")
		return v
	}
	pathKeys := append([]string{"file_path"}, policy.PathArguments...)
	if _, err := input.values(slices.Concat(pathKeys, policy.OutputArguments)); err != nil {
		v.refuse("malformed-call", err.Error(), "give each path as text")
		return v
	}
	paths, outputs := input.texts(pathKeys...), input.texts(policy.OutputArguments...)
	if isSearch(call.Tool) {
		paths = searchStarts(call.Tool, input)
	}
	if len(paths) == 0 && slices.Contains(fileTools, call.Tool) {
		v.refuse("malformed-call", "the call does not say which file it is about", "give its file_path")
	}
	v.Subject = strings.Join(append([]string{v.Subject}, paths...), " ")
	l.checkTool(&v, call.Tool)
	for _, written := range paths {
		l.checkPath(&v, call.Tool, written)
		if l.recorded && isSearch(call.Tool) && len(v.Refusals) == 0 {
			l.checkSearch(&v, call.Tool, written, input)
		}
	}
	for _, written := range outputs {
		if written != "." { // An empty path asks for no file.
			l.checkOutput(&v, call.Tool, written)
		}
	}
	if len(paths) == 0 {
		return v.settle("the policy allows the tool; the call names no file, so the targets do not bound it")
	}
	return v.settle("the policy allows the tool, and the path is within the manifest")
}

func (l *Lease) checkTool(v *Verdict, tool string) {
	policy := l.gates.Policy
	switch writes := agents.AnyGrants(policy.WriteTools, tool); {
	case writes && !l.manifest.Mutate:
		v.refuse("mutation", tool+` can change files, and the manifest says "mutate": false`,
			"report what should change, and make the change as a job of its own")
	case !writes && !agents.AnyGrants(policy.ReadTools, tool):
		v.refuse("refused-tool", "the policy does not allow "+tool,
			"do without it, or "+policy.amend("read_tools or write_tools"))
	}
}

func (l *Lease) checkPath(v *Verdict, tool, written string) {
	name, err := l.gates.resolve(written)
	// A call can fail and leave its output file as it was, so only a server's next tool may open that file.
	handedOn := l.saved[name] && !agents.IsBuiltin(tool)
	switch {
	case err == nil && l.reach.excludes(name):
		v.refuse("excluded-path", name+" is excluded by the manifest", "do without it, or report it as a missing input")
	case err != nil || !l.reach.covers(name) && !handedOn:
		v.refuse("outside-targets", written+" is not within the manifest's targets",
			"give a path within: "+wording.Commas(l.manifest.TargetPaths))
	}
}

// checkOutput lets a tool save a new file under results/, or any file that the run may change.
func (l *Lease) checkOutput(v *Verdict, tool, written string) {
	switch name, err := l.gates.resolve(written); {
	case err == nil && l.reach.excludes(name):
		v.refuse("excluded-path", name+" is excluded by the manifest", "save the result under another name")
	case err != nil || !l.mayChange(name) && !strings.HasPrefix(name, store.ResultsDir+"/"):
		v.refuse("outside-targets", "the run may not save to "+written, "name a new file under "+store.ResultsDir+"/")
	case !l.mayChange(name) && !l.saved[name] && l.wouldReplace(tool, name):
		v.refuseToReplace(name)
	case len(v.Refusals) == 0:
		l.saved[name] = true
	}
}

func (l *Lease) mayChange(name string) bool { return l.manifest.Mutate && l.reach.covers(name) }

func (l *Lease) wouldReplace(tool, name string) bool {
	switch {
	case l.recorded: // The file is there now in any case.
		return l.gates.committed(name)
	case slices.Contains(data.OwnTools(), tool): // The supervisor sees the result, which may be the same as before.
		return false
	default:
		return store.Exists(l.gates.Files, name)
	}
}

func (v *Verdict) refuseToReplace(name string) {
	v.refuse("mutation", "saving the result would replace "+name+", which the manifest does not let the run change",
		"save it under a new name, or move that file away")
}

// callInput holds a call's arguments.
type callInput map[string]json.RawMessage

// texts returns the text, or each text of the list, under any of the keys.
func (in callInput) texts(keys ...string) []string {
	texts, _ := in.values(keys) // ToolUse has refused a path that is neither.
	return texts
}

// values ignores the case of a key, as does the decoder through which a tool reads it.
func (in callInput) values(keys []string) (texts []string, err error) {
	for _, key := range slices.Sorted(maps.Keys(in)) {
		if !slices.ContainsFunc(keys, func(wanted string) bool { return strings.EqualFold(wanted, key) }) {
			continue
		}
		var one string
		var several []string
		switch {
		case json.Unmarshal(in[key], &one) == nil:
			texts = append(texts, cmp.Or(one, "."))
		case json.Unmarshal(in[key], &several) == nil:
			texts = append(texts, several...)
		default:
			err = fmt.Errorf("%s is not a path", key)
		}
	}
	return texts, err
}
