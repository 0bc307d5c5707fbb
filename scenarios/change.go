package scenarios

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
)

// A Change edits a workspace. Whatever it replaces is kept as an earlier version.
type Change struct {
	// Write gives files their whole text, and Remove deletes files.
	Write  map[string]string `yaml:"write"`
	Remove []string          `yaml:"remove"`
	// Deny adds deny rules to the project's settings.
	Deny []string `yaml:"deny"`
	// ApproveServer says yes to the cases' server or, if false, forgets the answer.
	ApproveServer *bool `yaml:"approve_server"`

	// The rest edit one agent file: the one at Path, or that of the cases' agent.
	Path string `yaml:"path"`
	// Agent replaces it with v1, v2 or the file at a path.
	Agent string `yaml:"agent"`
	// Fields sets frontmatter fields to YAML values. An empty value removes the field.
	Fields     map[string]string `yaml:"fields"`
	AddTool    string            `yaml:"add_tool"`
	RemoveTool string            `yaml:"remove_tool"`
	// Replace changes the first place that has each of these texts.
	Replace map[string]string `yaml:"replace"`
	// Append adds lines to the end of its body.
	Append string `yaml:"append"`
}

// Source returns the text of the agent's version v1 or v2, or of the file at a path.
func Source(ws *store.Workspace, name string) (string, error) {
	path, isVersion := map[string]string{"v1": data.V1Path, "v2": data.V2Path}[name]
	switch {
	case !isVersion:
		return ws.ReadText(name)
	case store.Exists(ws.FS(), path):
		return ws.ReadText(path)
	}
	return store.ReadText(data.Starter(), path)
}

// fileOf returns the path that a check or a change gives, or else that of the cases' agent.
func fileOf(ws *store.Workspace, set *cases.Set, given string) (string, error) {
	switch {
	case given != "":
		return given, nil
	case set == nil:
		return "", errors.New("no file is named, and there are no cases to say which agent is meant; add `path:`")
	default:
		return agents.Locate(ws.FS(), set.Agent), nil
	}
}

// Files lists what the change writes or removes, but for the record of the server's approval.
// The agent's file is the one that it edits if it has no Path.
func (c Change) Files(agentFile string) []string {
	files := append(slices.Sorted(maps.Keys(c.Write)), c.Remove...)
	if len(c.Deny) > 0 {
		files = append(files, data.SettingsPath)
	}
	if c.editsAgent() {
		files = append(files, cmp.Or(c.Path, agentFile))
	}
	return files
}

// Apply makes the change.
func (c Change) Apply(ws *store.Workspace, set *cases.Set) error {
	for _, name := range slices.Sorted(maps.Keys(c.Write)) {
		if err := ws.Save(name, []byte(c.Write[name])); err != nil {
			return err
		}
	}
	for _, name := range c.Remove {
		if err := ws.Remove(name); err != nil {
			return err
		}
	}
	if c.ApproveServer != nil && set != nil {
		choose := bench.ResetServer
		if *c.ApproveServer {
			choose = bench.ApproveServer
		}
		if err := choose(ws, set); err != nil {
			return err
		}
	}
	if len(c.Deny) > 0 {
		if err := c.addDenyRules(ws); err != nil {
			return err
		}
	}
	if c.editsAgent() {
		return c.editAgent(ws, set)
	}
	return nil
}

func (c Change) editsAgent() bool {
	return c.Agent+c.AddTool+c.RemoveTool+c.Append != "" || len(c.Fields)+len(c.Replace) > 0
}

func (c Change) editAgent(ws *store.Workspace, set *cases.Set) error {
	path, err := fileOf(ws, set, c.Path)
	if err != nil {
		return err
	}
	text, err := Source(ws, cmp.Or(c.Agent, path))
	if err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(c.Fields)) {
		text = agents.SetField(text, key, c.Fields[key])
	}
	if c.AddTool+c.RemoveTool != "" {
		agent, err := agents.Parse(path, text)
		if err != nil {
			return err
		}
		text = agents.SetField(text, "tools", c.toolList(agent, bench.Options{Cases: set}.Tools()))
	}
	for _, old := range slices.Sorted(maps.Keys(c.Replace)) {
		if !strings.Contains(text, old) {
			return fmt.Errorf("%s has no %q to replace", path, old)
		}
		text = strings.Replace(text, old, c.Replace[old], 1)
	}
	if c.Append != "" {
		text = strings.TrimRight(text, "\r\n") + "\n" + strings.TrimRight(c.Append, "\n") + "\n"
	}
	return ws.Save(path, []byte(text))
}

// toolList writes out an agent's tools, changed, as a YAML list.
func (c Change) toolList(agent agents.Agent, served []string) string {
	// What it holds and not what it lists, since one entry can stand for a whole server.
	tools := agent.EffectiveTools(served)
	if c.AddTool != "" && !slices.Contains(tools, c.AddTool) {
		tools = append(tools, c.AddTool)
	}
	if tools = slices.DeleteFunc(tools, func(tool string) bool { return tool == c.RemoveTool }); len(tools) == 0 {
		return "[]"
	}
	const item = "\n  - "
	return item + strings.Join(tools, item)
}

func (c Change) addDenyRules(ws *store.Workspace) error {
	return agents.EditJSON(ws, data.SettingsPath, []string{"permissions", "deny"}, func(deny *[]string) {
		for _, rule := range c.Deny {
			if !slices.Contains(*deny, rule) {
				*deny = append(*deny, rule)
			}
		}
	})
}
