package capabilities

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"

	"example.com/scopelab/data/fault"
	"example.com/scopelab/data/strict"
)

// document is a capabilities file as it is written, in CAPA's shape.
type document struct {
	Providers []string `yaml:"providers"`
	Options   struct {
		ToolExposure string `yaml:"toolExposure"`
		Other        unread `yaml:",inline"`
	} `yaml:"options"`
	Servers   []serverEntry   `yaml:"servers"`
	Tools     []toolEntry     `yaml:"tools"`
	Skills    []skillEntry    `yaml:"skills"`
	Subagents []subagentEntry `yaml:"subagents"`
	Other     unread          `yaml:",inline"`
}

// unread gathers the keys that have no effect, so that each can be reported.
type unread map[string]yaml.Node

type serverEntry struct {
	ID    word   `yaml:"id"`
	Type  string `yaml:"type"`
	Def   server `yaml:"def"`
	Other unread `yaml:",inline"`
}

type toolEntry struct {
	ID   word   `yaml:"id"`
	Type string `yaml:"type"`
	Def  struct {
		Server string `yaml:"server"`
		Tool   string `yaml:"tool"`
		Other  unread `yaml:",inline"`
	} `yaml:"def"`
	Other unread `yaml:",inline"`
}

type skillEntry struct {
	ID   word   `yaml:"id"`
	Type string `yaml:"type"`
	Def  struct {
		Path     string `yaml:"path"`
		Requires []word `yaml:"requires"`
		Other    unread `yaml:",inline"`
	} `yaml:"def"`
	Other unread `yaml:",inline"`
}

type subagentEntry struct {
	ID           word   `yaml:"id"`
	Description  string `yaml:"description"`
	Model        string `yaml:"model"`
	Skills       []word `yaml:"skills"`
	Tools        []word `yaml:"tools"`
	NativeTools  []word `yaml:"nativeTools"`
	Instructions string `yaml:"instructions"`
	Other        unread `yaml:",inline"`
}

// A word is an id or a reference, with its line for messages.
type word struct {
	text string
	line int
}

func (w *word) UnmarshalYAML(node *yaml.Node) error {
	w.line = node.Line
	return node.Decode(&w.text)
}

// decode reads YAML, and so JSON too.
func decode(path, text string) (doc document, err error) {
	err = strict.YAML(text, &doc)
	if errors.Is(err, strict.ErrEmpty) {
		return doc, fault.Fault{
			Path: path, Problem: "it is empty",
			Remedy: "declare a subagent in it, or run `scopelab clean` to remove what was installed",
		}
	}
	if err != nil {
		return doc, fmt.Errorf("%s: %w", path, err)
	}
	return doc, nil
}
