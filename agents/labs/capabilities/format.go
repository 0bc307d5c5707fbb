package capabilities

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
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
	Def   Server `yaml:"def"`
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
func decode(path, text string) (document, error) {
	var doc document
	decoder := yaml.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&doc)
	mismatch, isMismatch := errors.AsType[*yaml.TypeError](err)
	switch {
	case errors.Is(err, io.EOF):
		return doc, fmt.Errorf("%s is empty; declare a subagent in it, or run `scopelab clean` to remove what was installed", path)
	case isMismatch:
		// What follows "into" is the name of a Go type.
		problem, _, _ := strings.Cut(mismatch.Errors[0], " into ")
		return doc, fmt.Errorf("%s: %s; give each key once, and write a list as [a, b] or with a dash before each item",
			path, strings.Replace(problem, "cannot unmarshal !!", "there is no place for this ", 1))
	case err != nil:
		return doc, fmt.Errorf("%s: %s; indent with spaces, and put quotes round text that starts with @ or holds a colon",
			path, strings.TrimPrefix(err.Error(), "yaml: "))
	}
	for {
		var rest *struct{}
		if err := decoder.Decode(&rest); errors.Is(err, io.EOF) {
			return doc, nil
		} else if err != nil || rest != nil {
			return doc, fmt.Errorf("%s goes on after a line of three dashes; make it one YAML document", path)
		}
	}
}
