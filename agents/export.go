package agents

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Definition is an agent as the Agent SDK's agents option and the --agents flag
// of Claude Code take it.
type Definition struct {
	Description string `json:"description"`
	Prompt      string `json:"prompt"`
	// Tools is nil, and left out, for an agent that inherits. An empty list is kept: it means none.
	Tools           []string        `json:"tools,omitzero"`
	DisallowedTools []string        `json:"disallowedTools,omitempty"`
	Model           string          `json:"model,omitempty"`
	MaxTurns        int             `json:"maxTurns,omitempty"`
	PermissionMode  string          `json:"permissionMode,omitempty"`
	Memory          string          `json:"memory,omitempty"`
	Background      bool            `json:"background,omitempty"`
	Isolation       string          `json:"isolation,omitempty"`
	OmitClaudeMd    bool            `json:"omitClaudeMd,omitempty"`
	InitialPrompt   string          `json:"initialPrompt,omitempty"`
	Skills          []string        `json:"skills,omitempty"`
	Effort          json.RawMessage `json:"effort,omitempty"`
	MCPServers      json.RawMessage `json:"mcpServers,omitempty"`
	Hooks           json.RawMessage `json:"hooks,omitempty"`
}

// Export returns the definitions of agents, by name.
func Export(agents []Agent) (map[string]Definition, error) {
	definitions := map[string]Definition{}
	for _, a := range agents {
		if a.Body == "" {
			return nil, fmt.Errorf("%s has no instructions, and a definition must have a prompt; write them below the frontmatter", a.Path)
		}
		if _, taken := definitions[a.Name]; taken {
			return nil, fmt.Errorf("two of these agents are named %s; export them one at a time", a.Name)
		}
		skills, _ := a.Frontmatter.Field("skills")
		d := Definition{
			Description: a.Description, Prompt: a.Body, DisallowedTools: a.DisallowedTools,
			Model: a.Model, MaxTurns: a.MaxTurns, PermissionMode: a.PermissionMode, Memory: a.Memory,
			Background: a.Background, Isolation: a.Isolation, OmitClaudeMd: a.OmitClaudeMd,
			InitialPrompt: a.Frontmatter.scalar("initialPrompt"), Skills: skills.List(),
		}
		if !a.Inherits() {
			d.Tools = append([]string{}, a.Tools...)
		}
		for key, into := range map[string]*json.RawMessage{"effort": &d.Effort, "mcpServers": &d.MCPServers, "hooks": &d.Hooks} {
			var err error
			if *into, err = a.Frontmatter.asJSON(key); err != nil {
				return nil, fmt.Errorf("%s: `%s` cannot be written as JSON; check its keys and values: %w", a.Path, key, err)
			}
		}
		definitions[a.Name] = d
	}
	return definitions, nil
}

// asJSON converts a field whose inside is Claude Code's business. An absent one gives nil.
func (f Frontmatter) asJSON(key string) (json.RawMessage, error) {
	field, found := f.Field(key)
	if !found || field.isBlank() {
		return nil, nil
	}
	var value any
	if err := field.Value.Decode(&value); err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

// TypeScript writes definitions as a module for the Agent SDK. That has no place
// for hooks or isolation, so a comment says where they were left out.
func TypeScript(definitions map[string]Definition) (string, error) {
	var module strings.Builder
	module.WriteString(`import type { AgentDefinition } from "@anthropic-ai/claude-agent-sdk";

// Pass these as query({ prompt, options: { agents } }).
`)
	definitions = maps.Clone(definitions)
	for _, name := range slices.Sorted(maps.Keys(definitions)) {
		if d := definitions[name]; d.Hooks != nil || d.Isolation != "" {
			fmt.Fprintf(&module, "// %+q has lost its hooks or isolation: a definition has no such fields.\n", name)
			d.Hooks, d.Isolation = nil, ""
			definitions[name] = d
		}
	}
	module.WriteString("export const agents: Record<string, AgentDefinition> = ")
	encoder := json.NewEncoder(&module)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(definitions); err != nil {
		return "", err
	}
	return strings.TrimSuffix(module.String(), "\n") + ";\n", nil
}
