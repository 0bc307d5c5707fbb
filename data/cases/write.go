package cases

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/scopelab/data/store"
)

// Keep adds a case to the file, under a name that says what is special in it.
func (f fileSource) Keep(ws *store.Workspace, c Case) (Case, error) {
	name, err := ws.Resolve(f.set.Path)
	if err != nil {
		return Case{}, err
	}
	text, err := ws.ReadText(name)
	if err != nil {
		return Case{}, err
	}
	now, err := Parse(f.set.Path, text) // It may have been edited since the sweep began.
	if err != nil {
		return Case{}, err
	}
	if i := slices.IndexFunc(now.Cases, func(known Case) bool { return known.Result.Equal(c.Result) }); i >= 0 {
		return now.Cases[i], nil
	}
	changes := slices.DeleteFunc(now.Changes(c.Result), func(name string) bool { return name == now.Reason })
	stem := strings.Join(append([]string{"gap"}, changes[:min(len(changes), 2)]...), "_")
	c.Name = stem
	for n := 2; slices.ContainsFunc(now.Cases, func(known Case) bool { return known.Name == c.Name }); n++ {
		c.Name = fmt.Sprintf("%s_%d", stem, n)
	}
	if text, err = now.WithCase(text, c); err != nil {
		return Case{}, err
	}
	return c, ws.Save(name, []byte(text))
}

// Line writes a case as it stands in a file: its name, and what differs from the tools' examples.
func (s *Set) Line(c Case) string {
	overrides := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
	_, taken := s.Field("subject") // by a field of a result, such as an email's
	if !taken && c.Subject != "" && c.Subject != s.ExampleSubject() {
		overrides.Content = append(overrides.Content, textNode("subject"), textNode(c.Subject))
	}
	for _, name := range s.Changes(c.Result) {
		text, _ := c.Result[name].MarshalJSON() // Every value has a JSON form.
		overrides.Content = append(overrides.Content, textNode(name), jsonNode(text))
	}
	return strings.TrimSpace(encode(mapping(textNode(c.Name), overrides)))
}

// WithCase returns the set's text with one more case. The rest stays as its writer laid it out.
func (s *Set) WithCase(text string, c Case) (string, error) {
	if _, err := s.Case(c.Name); err == nil {
		return "", fmt.Errorf("%s already has a case %q; choose another name", s.Path, c.Name)
	}
	for _, field := range s.Fields {
		if kind := c.Result[field.Name].Kind; kind != field.Kind && kind != Nothing && field.Kind != Nothing {
			return "", fmt.Errorf("%s is %s in this case, and %s in %s; correct the tool's result there",
				field.Name, kind, field.Kind, s.Path)
		}
	}
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(text), &root); err != nil {
		return "", err
	}
	top, _ := entries(root.Content[0]) // The set was read from it.
	lines := strings.Split(strings.TrimRight(store.UnifyLineEnds(text), "\n"), "\n")
	at, indent := len(lines), "  "
	i := slices.IndexFunc(top, func(e entry) bool { return e.name == "cases" })
	if i >= 0 && i+1 < len(top) {
		at = top[i+1].key.Line - 1
	}
	switch {
	case i < 0:
		lines, at = append(lines, "cases:", indent+"example: {}"), at+2
	case len(top[i].value.Content) == 0: // "cases: {}" stood for the one example.
		heading := &lines[top[i].key.Line-1]
		*heading = strings.TrimRight(strings.Replace(*heading, "{}", "", 1), " ")
		lines, at = slices.Insert(lines, at, indent+"example: {}"), at+1
	default:
		indent = strings.Repeat(" ", top[i].value.Content[0].Column-1)
	}
	lines = slices.Insert(lines, at, indent+strings.ReplaceAll(s.Line(c), "\n", "\n"+indent))
	lineEnd := "\n"
	if strings.Contains(text, "\r\n") {
		lineEnd = "\r\n"
	}
	text = strings.Join(lines, lineEnd) + lineEnd
	if _, err := Parse(s.Path, text); err != nil {
		return "", fmt.Errorf("a case cannot be added to %s as it is laid out; add this under cases: %s",
			s.Path, s.Line(c))
	}
	return text, nil
}

func mapping(pairs ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Content: pairs}
}

func textNode(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

// jsonNode turns JSON into YAML with the same order and the same digits. Anything else is text.
func jsonNode(text []byte) *yaml.Node {
	if !json.Valid(text) {
		return textNode(string(text))
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return nextNode(decoder)
}

func nextNode(valid *json.Decoder) *yaml.Node {
	token, _ := valid.Token()
	switch token := token.(type) {
	case string:
		return textNode(token)
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	case json.Delim:
		node := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
		if token == '{' {
			node.Kind = yaml.MappingNode
		}
		for valid.More() {
			node.Content = append(node.Content, nextNode(valid))
		}
		_, _ = valid.Token() // its closing bracket
		return node
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(token)}
	}
}

func encode(node *yaml.Node) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	_ = encoder.Encode(node) // Nodes that were built here are sound, and a Builder takes every write.
	return text.String()
}
