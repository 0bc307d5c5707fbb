package cases

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/scopelab/data/fault"
	"example.com/scopelab/data/strict"
)

// Format is the version of the file that this release reads and writes.
const Format = 1

// Limits on a file, past which a sweep would be of no use.
const (
	MaxFields = 500
	MaxCases  = 5000
)

// The file as it is written. Nodes keep their lines and their order.
type (
	document struct {
		Format int        `yaml:"format"`
		Agent  string     `yaml:"agent"`
		Prompt string     `yaml:"prompt"`
		Tools  []toolYAML `yaml:"tools"`
		Names  yaml.Node  `yaml:"names"`
		Values yaml.Node  `yaml:"values"`
		Report reportYAML `yaml:"report"`
		Cases  yaml.Node  `yaml:"cases"`
	}
	toolYAML struct {
		Name        yaml.Node `yaml:"name"`
		Description string    `yaml:"description"`
		Input       yaml.Node `yaml:"input"`
		SavesTo     string    `yaml:"saves_to"`
		ReadsSaved  string    `yaml:"reads_saved"`
		Result      yaml.Node `yaml:"result"`
	}
	reportYAML struct {
		Verdict  yaml.Node   `yaml:"verdict"`
		Reason   yaml.Node   `yaml:"reason"`
		Trust    yaml.Node   `yaml:"trust"`
		Always   []yaml.Node `yaml:"always"`
		Ignore   []yaml.Node `yaml:"ignore"`
		StopWhen yaml.Node   `yaml:"stop_when"`
		WarnWhen yaml.Node   `yaml:"warn_when"`
	}
)

// Parse reads the text of a cases file. An error gives the line, the cause and the remedy.
func Parse(path, text string) (*Set, error) {
	var doc document
	err := strict.YAML(text, &doc)
	if doc.Format > Format {
		err = fmt.Errorf("it has format %d, and this release reads %d; install a newer scopelab", doc.Format, Format)
	}
	s := &Set{Vocabulary: &Vocabulary{}, Path: path, Agent: doc.Agent, Prompt: strings.TrimSpace(doc.Prompt)}
	s.Source = fileSource{s}
	steps := []func(*document) error{s.readTools, s.readCases, s.readValues, s.readNames, s.readReport}
	for _, step := range steps {
		if err == nil {
			err = step(&doc)
		}
	}
	if err == nil {
		return s, nil
	}
	located, ok := errors.AsType[fault.Fault](err)
	if !ok {
		located.Problem = err.Error()
	}
	located.Path = path
	return nil, located
}

// errorAt places a message, which is a problem and, after a semicolon, its remedy.
func errorAt(node *yaml.Node, format string, args ...any) error {
	problem, remedy, _ := strings.Cut(fmt.Errorf(format, args...).Error(), "; ")
	return fault.Fault{Line: max(node.Line, 1), Problem: problem, Remedy: remedy}
}

// An entry is one "key: value" of the file.
type entry struct {
	name       string
	key, value *yaml.Node
	path       []string // the keys that a dotted name is made of, any of which may hold a dot itself
}

// entries returns the pairs of a mapping, which may be left out.
func entries(node *yaml.Node) ([]entry, error) {
	if node.Alias != nil {
		return nil, errorAt(node, "*%s stands for text elsewhere; write it out here", node.Value)
	}
	if node.IsZero() || node.Tag == "!!null" {
		return nil, nil
	}
	if node.Kind != yaml.MappingNode {
		return nil, errorAt(node, `"key: value" pairs are needed here, such as {complete: true}`)
	}
	var found []entry
	seen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		if seen[pair[0].Value] {
			return nil, errorAt(pair[0], "%q is given twice; keep one", pair[0].Value)
		}
		seen[pair[0].Value] = true
		found = append(found, entry{pair[0].Value, pair[0], pair[1], []string{pair[0].Value}})
	}
	return found, nil
}

// leaves is entries, with what is nested brought out under dotted names.
func leaves(node *yaml.Node) ([]entry, error) {
	outer, err := entries(node)
	var found []entry
	for _, e := range outer {
		if e.value.Kind != yaml.MappingNode {
			found = append(found, e)
			continue
		}
		inner, err := leaves(e.value)
		if err != nil {
			return nil, err
		}
		for _, leaf := range inner {
			path := slices.Concat(e.path, leaf.path)
			found = append(found, entry{e.name + "." + leaf.name, leaf.key, leaf.value, path})
		}
	}
	return found, err
}

func decodeValue(node *yaml.Node) (Value, error) {
	if node.Tag == "!!timestamp" || node.Tag == "!!int" && !json.Valid([]byte(node.Value)) {
		return TextOf(node.Value), nil // A date, or an id such as 007, is meant as it is written.
	}
	var decoded any
	err := node.Decode(&decoded)
	if err == nil {
		_, err = json.Marshal(decoded)
	}
	if _, isObject := decoded.(map[string]any); err != nil || isObject && node.Alias != nil {
		return Value{}, errorAt(node, "no tool can return this; use a number, true or false, text or a list")
	}
	return valueOf(decoded), nil
}
