package cases

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

func (s *Set) readTools(doc *document) error {
	switch {
	case doc.Agent == "":
		return errorAt(&yaml.Node{}, `the agent is not named; add "agent:" and the name in its file`)
	case len(doc.Tools) == 0:
		return errorAt(&yaml.Node{}, `there are no tools; add "tools:", and a name and a result for each`)
	}
	for i := range doc.Tools {
		if err := s.readTool(&doc.Tools[i]); err != nil {
			return err
		}
	}
	uses := map[string]int{}
	for _, field := range s.Fields {
		uses[field.Key]++
	}
	for i, field := range s.Fields {
		if uses[field.Key] > 1 {
			s.Fields[i].Name = field.Tool + "." + field.Key
		}
	}
	s.findSubject()
	s.subjectInPrompt = wholeWord(s.ExampleSubject())
	if s.Prompt == "" {
		s.Prompt = fmt.Sprintf("Use the %s subagent to check %s.", s.Agent, cmp.Or(s.ExampleSubject(), "this"))
	}
	return nil
}

func (s *Set) readTool(written *toolYAML) error {
	tool := Tool{Name: written.Name.Value, Description: written.Description}
	tool.Server, tool.Short = splitToolName(tool.Name)
	if tool.Server == "" || tool.Short == "" {
		return errorAt(&written.Name, "%q is no MCP tool's name; "+
			"write it as the agent's file does: mcp__SERVER__TOOL", tool.Name)
	}
	if _, taken := s.Tool(tool.Short); taken {
		return errorAt(&written.Name, "two tools are called %s; keep one", tool.Short)
	}
	tool.Aliases = []string{InWords(tool.Short)}
	inputs, err := entries(&written.Input)
	if err != nil {
		return err
	}
	roles := map[string]Role{written.SavesTo: SaveTo, written.ReadsSaved: ReadSaved}
	delete(roles, "")
	for _, e := range inputs {
		input := Input{Name: e.name, Aliases: []string{InWords(e.name)}}
		input.Role = roles[e.name]
		delete(roles, e.name)
		if input.Example, err = decodeValue(e.value); err != nil {
			return err
		}
		tool.Inputs = append(tool.Inputs, input)
	}
	if lacking := slices.Sorted(maps.Keys(roles)); lacking != nil {
		return errorAt(&written.Name, `%s has no input %q to hold a saved file; add it under "input:"`,
			tool.Short, lacking[0])
	}
	err = s.readResult(&tool, written)
	s.Tools = append(s.Tools, tool)
	return err
}

func (s *Set) readResult(tool *Tool, written *toolYAML) (err error) {
	results := []entry{{name: plainField, key: &written.Result, value: &written.Result}}
	tool.Plain = written.Result.Tag == "!!str"
	if !tool.Plain {
		if results, err = leaves(&written.Result); err != nil {
			return err
		}
	}
	if len(results) == 0 {
		return errorAt(&written.Name, `%s has no result; add "result:" and what it returns on an ordinary day`,
			tool.Short)
	}
	for _, e := range results {
		field := Field{Name: e.name, Key: e.name, Tool: tool.Short, Aliases: []string{InWords(e.name)}, path: e.path}
		if dot := strings.LastIndex(e.name, "."); dot >= 0 {
			field.Aliases = append(field.Aliases, InWords(e.name[dot+1:]))
		}
		_, decimals, _ := strings.Cut(e.value.Value, ".")
		if e.value.Tag == "!!float" && strings.HasSuffix(decimals, "0") {
			field.padded = len(decimals)
		}
		example, err := decodeValue(e.value)
		if err != nil {
			return err
		}
		field.Example, field.Kind = field.fit(example), example.Kind
		s.Fields = append(s.Fields, field)
		if len(s.Fields) > MaxFields {
			return errorAt(e.key, "there are more than %d fields; keep those that a report could depend on", MaxFields)
		}
	}
	return nil
}

// wholeWord matches text where it is no part of a longer name, as the 1 of R-104 is. Its groups are what lies beside.
func wholeWord(text string) *regexp.Regexp {
	return regexp.MustCompile(`(^|[^\pL\pN_.-])` + regexp.QuoteMeta(strings.ToValidUTF8(text, "")) +
		`($|[^\pL\pN_.-]|\.$|\.[^\pL\pN])`)
}

// findSubject marks the inputs that name the thing worked on: those with the
// first value that the prompt holds or, failing that, with the first text.
func (s *Set) findSubject() {
	var candidates []*Input
	for _, tool := range s.Tools {
		for i := range tool.Inputs {
			if input := &tool.Inputs[i]; input.Role == Setting && input.Example.String() != "" {
				candidates = append(candidates, input)
			}
		}
	}
	inPrompt := func(input *Input) bool { return wholeWord(input.Example.String()).MatchString(s.Prompt) }
	first := slices.IndexFunc(candidates, inPrompt)
	if first < 0 && s.Prompt == "" {
		first = slices.IndexFunc(candidates, func(input *Input) bool { return input.Example.Kind == Text })
	}
	for _, input := range candidates {
		if first >= 0 && input.Example.String() == candidates[first].Example.String() {
			input.Role = Subject
		}
	}
}
