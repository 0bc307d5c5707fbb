package cases

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"go.yaml.in/yaml/v3"

	"example.com/scopelab/data/wording"
)

// CaseOf makes a case of real calls. The notes say where it departs from them.
func (s *Set) CaseOf(name string, samples []Sample) (c Case, notes []string, err error) {
	c = Case{Name: name, Subject: s.ExampleSubject(), Result: s.Base()}
	returned := Result{}
	for _, sample := range samples {
		tool, ok := s.Tool(sample.Tool)
		if !ok {
			notes = append(notes,
				fmt.Sprintf("The result of %s is left out, since the file has no such tool.", sample.Tool))
			continue
		}
		maps.Copy(returned, s.Read(tool, sample.Output))
		var arguments map[string]any
		if input, ok := tool.Input(Subject); ok && json.Unmarshal(sample.Input, &arguments) == nil {
			c.Subject = valueOf(arguments[input.Name]).String()
		}
		if unknown := s.unknownKeys(tool, sample.Output); len(unknown) > 0 {
			notes = append(notes, fmt.Sprintf("%s also returned %s, which the file lacks. "+
				"Add it to that tool's result to keep it.",
				tool.Short, wording.List(unknown, "and")))
		}
	}
	if len(returned) == 0 {
		return Case{}, nil, fmt.Errorf("those calls returned none of the fields of %s", s.Path)
	}
	var kept []string
	for _, field := range s.Fields {
		if _, ok := returned[field.Name]; !ok {
			kept = append(kept, field.Name)
		}
	}
	if kept != nil {
		notes = append(notes, "No call returned "+wording.List(kept, "or")+", so the file's usual values stand in.")
	}
	maps.Copy(c.Result, returned)
	return c, notes, nil
}

func (s *Set) unknownKeys(tool Tool, output string) []string {
	var keys []string
	found, _ := leaves(jsonNode([]byte(output))) // What is no object has no keys.
	for _, e := range found {
		if _, known := s.Field(tool.Short + "." + e.name); !known && !tool.Plain {
			keys = append(keys, e.name)
		}
	}
	return keys
}

// A Sample is one real call of a tool.
type Sample struct {
	Tool, Description string
	Input             json.RawMessage
	Output            string
}

// Draft returns the text of a cases file whose one case is made of the samples. It has no report block yet.
func Draft(agent, prompt, caseName string, samples []Sample) (string, error) {
	if len(samples) == 0 {
		return "", errors.New("no tool has returned a result, so there is nothing to make a case of")
	}
	tools := &yaml.Node{Kind: yaml.SequenceNode}
	for _, sample := range samples {
		result := jsonNode([]byte(sample.Output))
		result.Style = 0 // a line for each field
		if found, _ := leaves(result); len(found) == 0 {
			result = textNode(sample.Output)
		}
		tool := mapping(textNode("name"), textNode(sample.Tool))
		if sample.Description != "" {
			tool.Content = append(tool.Content, textNode("description"), textNode(wording.OneLine(sample.Description)))
		}
		input := jsonNode([]byte(cmp.Or(string(sample.Input), "{}")))
		tool.Content = append(tool.Content, textNode("input"), input, textNode("result"), result)
		tools.Content = append(tools.Content, tool)
	}
	file := mapping(textNode("format"), jsonNode(fmt.Append(nil, Format)), textNode("agent"), textNode(agent))
	if prompt != "" {
		file.Content = append(file.Content, textNode("prompt"), textNode(prompt))
	}
	file.Content = append(file.Content,
		textNode("tools"), tools, textNode("cases"), mapping(textNode(caseName), jsonNode([]byte("{}"))))
	text := encode(file)
	_, err := Parse(PathFor(agent), text)
	return text, err
}
