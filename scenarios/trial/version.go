// Package trial runs one version of an agent on cases, and says what it did with each.
//
// Every run is a fresh conversation in a scratch copy of the workspace, on the
// cases' own tools. Nobody is asked anything, and no program of the user's starts.
package trial

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
)

// ErrNoCases refuses to judge an agent of which nobody has said what a right report is.
var ErrNoCases = errors.New("this agent has no cases, so nothing says what a right report is; " +
	"make them with `scopelab new`, or name a cases file with --cases")

// A Version is the text of an agent file, and what to call it on a screen.
type Version struct{ Name, Text string }

// Load reads a version from the workspace.
func Load(ws *store.Workspace, file string) (Version, error) {
	text, err := ws.ReadText(file)
	return Version{Name: path.Base(file), Text: text}, err
}

// Current returns the cases' agent as a conversation with these options would find it.
func Current(ws *store.Workspace, options bench.Options) (Version, error) {
	if options.Cases == nil {
		return Version{}, ErrNoCases
	}
	name := options.Cases.Agent
	for _, file := range slices.Backward(slices.Sorted(maps.Keys(options.AgentFiles))) {
		if agent, _ := agents.Parse(file, options.AgentFiles[file]); agent.Name == name {
			return Version{Name: path.Base(file), Text: options.AgentFiles[file]}, nil
		}
	}
	v, err := Load(ws, agents.Locate(ws.FS(), name))
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no agent named %s in %s; put its file there, or name the file", name, agents.Dir)
	}
	return v, err
}

// Find returns the named cases, once each. With no names it returns all that the workspace has.
func Find(ws *store.Workspace, set *cases.Set, names ...string) ([]cases.Case, error) {
	if set == nil {
		return nil, ErrNoCases
	}
	if len(names) == 0 {
		return set.Source.List(ws.FS())
	}
	var found []cases.Case
	for _, name := range names {
		c, err := set.Source.Find(ws, name)
		if err != nil {
			return nil, err
		}
		isSame := func(other cases.Case) bool { return other.Name == c.Name && other.Subject == c.Subject }
		if !slices.ContainsFunc(found, isSame) {
			found = append(found, c)
		}
	}
	return found, nil
}
