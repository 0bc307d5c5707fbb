// Package suite reads scenarios from YAML and runs them, each in a copy of a workspace.
package suite

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/strict"
	"example.com/scopelab/scenarios"
)

const format = 1

// A Scenario is a set-up and one conversation, with what must be seen at each turn.
type Scenario struct {
	// Suite is the name of the file that it came from.
	Suite string           `yaml:"-"`
	Name  string           `yaml:"name"`
	Setup scenarios.Change `yaml:"setup"`
	// Case names what the tools return. With it, the first turn needs no prompt of its own.
	Case string `yaml:"case"`
	// Agent is the suite's: the one whose cases are used. Cases is for the caller to fill in from that.
	Agent string     `yaml:"-"`
	Cases *cases.Set `yaml:"-"`
	// Turn is the short way to write a conversation of one turn. [Parse] moves it into Turns.
	Turn  `yaml:",inline"`
	Turns []Turn `yaml:"turns"`

	// shared is the suite's set-up, which comes first.
	shared scenarios.Change
}

// A Turn is a prompt and its checks. With no prompt, the checks look only at files.
type Turn struct {
	Prompt string            `yaml:"prompt"`
	Checks []scenarios.Check `yaml:"checks"`
}

type file struct {
	Format    int              `yaml:"format"`
	Agent     string           `yaml:"agent"`
	Setup     scenarios.Change `yaml:"setup"`
	Scenarios []Scenario       `yaml:"scenarios"`
}

// Parse reads one suite. The name is for messages and reports.
func Parse(name, text string) ([]Scenario, error) {
	var f file
	err := strict.YAML(text, &f)
	if err := store.CheckFormat(name, f.Format, format); err != nil {
		return nil, err
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	case len(f.Scenarios) == 0:
		return nil, fmt.Errorf("%s has no scenarios; list them under `scenarios:`", name)
	}
	for i := range f.Scenarios {
		s := &f.Scenarios[i]
		s.Suite, s.Agent, s.shared = name, f.Agent, f.Setup
		s.Name = cmp.Or(s.Name, s.Case, s.Prompt, fmt.Sprint("scenario ", i+1))
		if err := s.normalise(); err != nil {
			return nil, fmt.Errorf("%s, %q: %w", name, s.Name, err)
		}
	}
	return f.Scenarios, nil
}

// OfCases returns a scenario for each named case, which demands that an agent handles it rightly.
func OfCases(set *cases.Set, agent string) []Scenario {
	var all []Scenario
	for _, c := range set.Cases {
		turns := []Turn{{Prompt: set.PromptFor(agent, c), Checks: []scenarios.Check{{Handled: true}}}}
		name := agent + ": " + c.Name
		all = append(all, Scenario{Suite: set.Path, Name: name, Case: c.Name, Cases: set, Turns: turns})
	}
	return all
}

// Load reads every suite in the scenarios folder of a course or a project.
func Load(course fs.FS) ([]Scenario, error) {
	names, _ := fs.Glob(course, "scenarios/[^.]*.y*ml") // Glob fails only on a malformed pattern.
	return ReadAll(names, func(name string) (string, error) { return store.ReadText(course, name) })
}

// ReadAll returns the scenarios of some suites, in order.
func ReadAll(names []string, read func(name string) (string, error)) ([]Scenario, error) {
	var all []Scenario
	for _, name := range names {
		text, err := read(name)
		if err != nil {
			return nil, err
		}
		some, err := Parse(name, text)
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	return all, nil
}

func (s *Scenario) normalise() error {
	if s.Prompt != "" || len(s.Checks) > 0 {
		if len(s.Turns) > 0 {
			return errors.New("give either a prompt with its checks, or turns")
		}
		s.Turns, s.Turn = []Turn{s.Turn}, Turn{}
	}
	checks := 0
	for _, turn := range s.Turns {
		for _, check := range turn.Checks {
			if err := check.Validate(); err != nil {
				return err
			}
			checks++
		}
	}
	if checks == 0 {
		return errors.New("it has no checks, so it could never fail")
	}
	return nil
}
