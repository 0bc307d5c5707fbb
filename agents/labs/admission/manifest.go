package admission

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/store"
)

// A Manifest binds one run of an agent to a revision, a task and a set of files.
type Manifest struct {
	Format     int    `json:"format"     yaml:"format"`
	AgentName  string `json:"agentName"  yaml:"agentName"`
	Head       string `json:"head"       yaml:"head"`
	TaskSHA256 string `json:"taskSha256" yaml:"taskSha256"`
	// AgentSHA256 is that of the agent's file. Without it, the head has to vouch for the file.
	AgentSHA256 string `json:"agentSha256,omitempty" yaml:"agentSha256"`
	// TargetPaths are the files and folders that the run may use.
	TargetPaths []string `json:"targetPaths" yaml:"targetPaths"`
	// Exclusions are patterns for files that it may not. An absent list differs from an empty one.
	Exclusions    []string `json:"exclusions"    yaml:"exclusions"`
	Mutate        bool     `json:"mutate"        yaml:"mutate"`
	StopCondition string   `json:"stopCondition" yaml:"stopCondition"`
}

// ParseManifest reads a manifest's JSON. The name is for messages.
func ParseManifest(name, text string) (Manifest, error) {
	var m Manifest
	err := decodeJSON(text, &m)
	if newer := store.CheckFormat("it", m.Format, format); newer != nil {
		err = newer
	}
	if err != nil {
		return Manifest{}, fmt.Errorf("%s: %w", name, err)
	}
	return m, nil
}

// String gives the manifest as it is saved.
func (m Manifest) String() string { return indented(m) }

// Bind completes a draft with the head and the digests, and fills in what
// the draft leaves out. The result has yet to pass [Gates.Invocation].
func (g Gates) Bind(draft Manifest, task string) Manifest {
	draft.Format, draft.Head, draft.TaskSHA256 = format, g.Head, taskDigest(task)
	if d, found := g.find(draft.AgentName); found {
		draft.AgentSHA256 = d.digest()
	}
	draft.Exclusions = append([]string{}, draft.Exclusions...)
	if draft.StopCondition == "" {
		draft.StopCondition = fmt.Sprintf("Stop after %d findings, or when an input is missing.", g.Policy.MaxFindings)
	}
	return draft
}

// taskDigest returns a task's SHA-256. How a file was saved does not change it:
// it is taken with LF for CRLF, and without the white space at either end.
func taskDigest(task string) string { return store.Digest(strings.TrimSpace(task)) }

// decodeJSON words a fault as for Claude Code's own files, less what Claude Code would do about it.
func decodeJSON[Value any](text string, value *Value) error {
	if blank(text) {
		return errors.New("it is empty; check that it is the file you meant")
	}
	err := agents.DecodeJSON("", text, value)
	if fault, ok := errors.AsType[*agents.JSONError](err); ok {
		return fmt.Errorf("line %d: %s; %s", fault.Line, fault.Problem, fault.Remedy)
	}
	return err
}

func indented[Value Manifest | Packet](value Value) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value) // Neither type holds anything that JSON cannot.
	return out.String()
}
