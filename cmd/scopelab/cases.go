package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/setup"
	"example.com/scopelab/scenarios/trial"
	"example.com/scopelab/tissue/histology"
)

// casesFlag gives a command --cases.
func (a *app) casesFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.casesFile, "cases", "",
		"the agent's cases `file` (default: cases/AGENT.yaml in the project)")
}

// openForCases opens the project. A folder that holds only an agent's file and its cases will do.
func (a *app) openForCases() (*store.Workspace, error) {
	if a.findProject().kind == noProject && (a.casesFile != "" || len(cases.Agents(os.DirFS("."))) > 0) {
		return a.openHere()
	}
	return a.openProjectOrStarter()
}

// casesOf returns the cases of --cases, or else of the first of some versions that has any. It is nil if none has.
func (a *app) casesOf(ws *store.Workspace, versions ...trial.Version) (*cases.Set, error) {
	if a.casesFile != "" {
		return readCases(ws, a.casesFile)
	}
	for _, v := range versions {
		agent, err := agents.Parse(v.Name, v.Text)
		if err != nil {
			return nil, err
		}
		if set, err := setup.Cases(ws.FS(), agent); set != nil || err != nil {
			return set, err
		}
	}
	return nil, nil
}

// findCases returns the cases that the user means, where no agent's file is named: those of --cases, of
// an --agent-file, of an agent that the hints name, of the course, or the project's only ones.
// It is nil if there are none.
func (a *app) findCases(ws *store.Workspace, options bench.Options, hints ...string) (*cases.Set, error) {
	var standIns []trial.Version
	for _, name := range slices.Sorted(maps.Keys(options.AgentFiles)) {
		standIns = append(standIns, trial.Version{Name: name, Text: options.AgentFiles[name]})
	}
	if set, err := a.casesOf(ws, standIns...); set != nil || err != nil {
		return set, err
	}
	all := cases.Agents(ws.FS())
	slices.SortStableFunc(all, func(a, b string) int { return len(b) - len(a) }) // "qc" lies inside "run-qc".
	for _, agent := range all {
		if strings.Contains(strings.ToLower(strings.Join(hints, " ")), strings.ToLower(agent)) {
			return cases.Load(ws.FS(), agent)
		}
	}
	switch {
	case setup.UsesTissue(ws.FS()):
		return histology.Cases(), nil
	case len(all) == 0:
		return nil, nil
	case len(all) == 1:
		return cases.Load(ws.FS(), all[0])
	default:
		return nil, severalCasesError(all)
	}
}

// A severalCasesError holds the agents that might be meant.
type severalCasesError []string

func (e severalCasesError) Error() string {
	return fmt.Sprintf("%s have cases; name one of them, or its cases file with --cases", wording.List(e, "and"))
}

// readCases reads a cases file that the user named, and knows it by its place in the project if it has one.
func readCases(ws *store.Workspace, file string) (*cases.Set, error) {
	text, onDisk, err := readNamed(ws, file)
	if err != nil {
		return nil, err
	}
	if onDisk {
		if file, err = filepath.Abs(file); err != nil {
			return nil, err
		}
	}
	if inside, err := ws.Resolve(file); err == nil {
		file = inside
	}
	return cases.Parse(file, text)
}

// readVersion reads an agent file that the user named, or that of an agent that they named.
func readVersion(ws *store.Workspace, file string) (trial.Version, error) {
	if filepath.Ext(file) == "" {
		if own := agents.Locate(ws.FS(), file); store.Exists(ws.FS(), own) {
			file = own
		}
	}
	text, _, err := readNamed(ws, file)
	return trial.Version{Name: file, Text: text}, err
}

// readNamed reads a file from the current folder or, if it is not there, from the project, as -C suggests.
func readNamed(ws *store.Workspace, file string) (text string, fromHere bool, err error) {
	if _, err := os.Stat(file); err != nil {
		if name, err := ws.Resolve(file); err == nil && store.Exists(ws.FS(), name) {
			text, err = ws.ReadText(name)
			return text, false, err
		}
	}
	text, err = store.ReadTextFile(file)
	return text, true, err
}
