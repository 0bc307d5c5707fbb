package main

import (
	"errors"
	"fmt"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/setup"
	"example.com/scopelab/scenarios/suite"
	"example.com/scopelab/tissue/histology"
)

// findScenarios returns the scenarios of the named suites, or else all that the project has, each with its cases.
func (a *app) findScenarios(ws *store.Workspace, options bench.Options, files []string) ([]suite.Scenario, error) {
	if len(files) == 0 && a.casesFile != "" {
		set, err := readCases(ws, a.casesFile)
		if err != nil {
			return nil, err
		}
		options.Cases = set
		agent, err := agentToAsk(ws, options)
		return suite.OfCases(set, agent), err
	}
	all, err := suite.ReadAll(files, store.ReadTextFile)
	if err == nil && len(files) == 0 {
		all, err = a.projectScenarios(ws)
	}
	if err != nil {
		return nil, err
	}
	bySuite := map[string]*cases.Set{}
	for i, s := range all {
		if _, known := bySuite[s.Suite]; !known && s.Cases == nil {
			if bySuite[s.Suite], err = a.casesOfSuite(ws, options, s); err != nil {
				return nil, fmt.Errorf("%s: %w", s.Suite, err)
			}
		}
		if s.Cases == nil {
			all[i].Cases = bySuite[s.Suite]
		}
	}
	return all, nil
}

// casesOfSuite returns the cases of the suite's agent or, if it names none, those that its first scenario points to.
func (a *app) casesOfSuite(ws *store.Workspace, options bench.Options, first suite.Scenario) (*cases.Set, error) {
	if first.Agent == "" || a.casesFile != "" {
		return a.findCases(ws, options, first.Suite, first.Turns[0].Prompt)
	}
	if set, err := cases.Load(ws.FS(), first.Agent); set != nil || err != nil {
		return set, err
	}
	found, err := agents.Choose(ws.FS(), []string{first.Agent})
	if err != nil {
		return nil, err
	}
	return setup.Cases(ws.FS(), found[0])
}

// projectScenarios returns the course's suite where the course is, the project's own suites,
// and the named cases that those leave out.
func (a *app) projectScenarios(ws *store.Workspace) ([]suite.Scenario, error) {
	all, err := suite.Load(ws.FS())
	if err != nil {
		return nil, err
	}
	if kind := a.findProject().kind; a.courseDir != "" || kind == courseWorkspace || ws.Dir() == "" {
		ofCourse, err := suite.Load(a.courseFiles())
		if err != nil {
			return nil, err
		}
		for i := range ofCourse {
			if ofCourse[i].Agent == "" && setup.UsesTissue(ws.FS()) {
				ofCourse[i].Cases = histology.Cases()
			}
		}
		all = append(ofCourse, all...)
	}
	for _, agent := range cases.Agents(ws.FS()) {
		set, err := cases.Load(ws.FS(), agent)
		if err != nil {
			return nil, err
		}
		if set.Verdict == "" {
			continue
		}
		inSuite := map[string]bool{}
		for _, s := range all {
			inSuite[s.Case] = inSuite[s.Case] || s.Agent == agent
		}
		isCovered := func(s suite.Scenario) bool { return inSuite[s.Case] }
		all = append(all, slices.DeleteFunc(suite.OfCases(set, set.Agent), isCovered)...)
	}
	if len(all) == 0 {
		return nil, errors.New("this project has no suite in scenarios/, and no agent with cases; " +
			"name a suite, or make both with `scopelab new`")
	}
	return all, nil
}
