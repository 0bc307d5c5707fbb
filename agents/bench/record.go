package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

// keepSample notes a tool's latest result, in the place of its first.
func (s *Session) keepSample(sample cases.Sample) {
	if i := slices.IndexFunc(s.samples, func(old cases.Sample) bool { return old.Tool == sample.Tool }); i >= 0 {
		s.samples[i] = sample
	} else {
		s.samples = append(s.samples, sample)
	}
}

// keepSamplesOf replaces the samples with a turn's own, if it has any, so that a case never mixes two requests.
func (s *Session) keepSamplesOf(turn run.Turn) {
	fresh := false
	for _, call := range turn.Calls {
		if server, _, _ := agents.SplitMCPName(call.Tool); call.Outcome != run.OK || !s.isReal(server) {
			continue
		}
		if !fresh {
			s.samples, fresh = nil, true
		}
		tool, _ := s.realTool(call.Tool) // It has just answered.
		s.keepSample(cases.Sample{
			Tool: call.Tool, Description: tool.Description, Input: call.Input, Output: call.Output,
		})
	}
}

// record saves the latest real results as a case, once the user has seen what will be saved.
func (s *Session) record(ctx context.Context, arguments string) (string, error) {
	words := strings.Fields(arguments)
	if len(words) < 1 || len(words) > 2 {
		return "", errors.New("give the case a one-word name, and then the agent if there are several: /record clean")
	}
	if len(s.samples) == 0 {
		return "", errors.New("no real tool has returned a result yet; " +
			"run `/mcp start`, then make a request or use `/call`")
	}
	agent, err := s.agentToRecordFor(words[1:])
	if err != nil {
		return "", err
	}
	path := cases.Locate(s.ws.FS(), agent)
	if set := s.options.Cases; set != nil && set.Agent == agent && store.Exists(s.ws.FS(), set.Path) {
		path = set.Path
	}
	_, shown, err := s.withSamples(path, agent, words[0])
	if err != nil {
		return "", err
	}
	question := "This will be saved in " + path + ", which anyone with the project can read:\n\n" +
		shown + "\n\nSave it?"
	if s.options.Approve(ctx, Approval{Saves: path, Question: question}) == No || ctx.Err() != nil {
		return "Nothing was saved.", ctx.Err()
	}
	text, _, err := s.withSamples(path, agent, words[0]) // The file may have been edited while the question stood.
	if err == nil {
		err = s.ws.Save(path, []byte(text))
	}
	if err != nil {
		return "", err
	}
	s.samples = nil
	return "The case " + words[0] + " is in " + path + ".", nil
}

func (s *Session) agentToRecordFor(named []string) (string, error) {
	project := s.load()
	var holders []string
	for _, agent := range project.Agents {
		if slices.Contains(agent.EffectiveTools(project.ServerTools()), s.samples[0].Tool) {
			holders = append(holders, agent.Name)
		}
	}
	switch set := s.options.Cases; {
	case len(named) == 1 && slices.Contains(holders, named[0]):
		return named[0], nil
	case len(named) == 0 && set != nil && slices.Contains(holders, set.Agent):
		return set.Agent, nil
	case len(named) == 0 && len(holders) == 1:
		return holders[0], nil
	default:
		return "", fmt.Errorf("say which agent the case is for, as in `/record clean AGENT`; "+
			"those that hold %s are: %s",
			run.ShortName(s.samples[0].Tool), wording.Commas(holders))
	}
}

// withSamples returns the text of a cases file with the samples as a case, and the part of it that is new.
func (s *Session) withSamples(path, agent, name string) (text, added string, err error) {
	if !store.Exists(s.ws.FS(), path) {
		text, err = cases.Draft(agent, "", name, s.samples)
		return text, strings.TrimSpace(text), err
	}
	if text, err = s.ws.ReadText(path); err != nil {
		return "", "", err
	}
	set, err := cases.Parse(path, text)
	if err != nil {
		return "", "", err
	}
	c, notes, err := set.CaseOf(name, s.samples)
	if err == nil {
		text, err = set.WithCase(text, c)
	}
	return text, strings.Join(append([]string{set.Line(c)}, notes...), "\n\n"), err
}
