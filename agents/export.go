package agents

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/data/fault"
)

// A Definition is an agent as the Agent SDK's agents option and the --agents flag
// of Claude Code take it.
type Definition struct {
	Description string `json:"description"`
	Prompt      string `json:"prompt"`
	// Tools is nil, and left out, for an agent that inherits. An empty list is kept: it means none.
	Tools           []string `json:"tools,omitzero"`
	DisallowedTools []string `json:"disallowedTools,omitempty"`
	Model           string   `json:"model,omitempty"`
	MaxTurns        int      `json:"maxTurns,omitempty"`
	PermissionMode  string   `json:"permissionMode,omitempty"`
	Memory          string   `json:"memory,omitempty"`
	Background      bool     `json:"background,omitempty"`
	Isolation       string   `json:"isolation,omitempty"`
	OmitClaudeMd    bool     `json:"omitClaudeMd,omitempty"`
	InitialPrompt   string   `json:"initialPrompt,omitempty"`
	Skills          []string `json:"skills,omitempty"`
	// Effort is a word or a number.
	Effort json.RawMessage `json:"effort,omitempty"`
	// MCPServers has a name, or an object of one server, for each.
	MCPServers []json.RawMessage            `json:"mcpServers,omitempty"`
	Hooks      map[string][]json.RawMessage `json:"hooks,omitempty"`
}

// Export returns the definitions of agents, by name. A definition is checked more strictly than a file,
// so it has only what Claude Code makes of the file, and none of what it passes over there.
func Export(agents []Agent) (map[string]Definition, error) {
	definitions := map[string]Definition{}
	for _, a := range agents {
		if a.Body == "" {
			return nil, fault.Fault{
				Path: a.Path, Problem: "it has no instructions, and a definition must have a prompt",
				Remedy: "write them below the frontmatter",
			}
		}
		if _, taken := definitions[a.Name]; taken {
			return nil, fmt.Errorf("two of these agents are named %s; export them one at a time", a.Name)
		}
		d := Definition{
			Description: a.Description, Prompt: a.Body, DisallowedTools: a.DisallowedTools,
			Model: a.Model, MaxTurns: a.MaxTurns, PermissionMode: a.PermissionMode, Memory: a.Memory,
			Background: a.Background, Isolation: a.Isolation, OmitClaudeMd: a.OmitClaudeMd,
			InitialPrompt: a.Frontmatter.scalar("initialPrompt"), Skills: a.Frontmatter.Get("skills").List(),
			Effort: a.Effort(), MCPServers: exportServers(a),
		}
		if d.PermissionMode == "manual" {
			d.PermissionMode = "default" // its older name, and the only one that the SDK's types know
		}
		if !a.Inherits() {
			d.Tools = append([]string{}, a.Tools...)
		}
		var err error
		if d.Hooks, err = exportHooks(a.Hooks.Working); err != nil {
			return nil, fmt.Errorf("%s: `hooks` cannot be written as JSON; check its keys and values: %w", a.Path, err)
		}
		definitions[a.Name] = d
	}
	return definitions, nil
}

// EffortLevels returns the words that the effort field takes, in any case.
func EffortLevels() []string { return []string{"low", "medium", "high", "xhigh", "max"} }

// Effort returns the agent's effort as JSON, or nil if it has none that Claude Code takes.
func (a Agent) Effort() json.RawMessage {
	effort := strings.ToLower(a.Frontmatter.scalar("effort"))
	if number, err := strconv.Atoi(effort); err == nil {
		return json.RawMessage(strconv.Itoa(number))
	}
	if slices.Contains(EffortLevels(), effort) {
		return json.RawMessage(strconv.Quote(effort))
	}
	return nil
}

func exportServers(a Agent) (entries []json.RawMessage) {
	// Marshal cannot fail on texts, or on lists and maps of them.
	named, _ := a.AttachedServers()
	for _, name := range named {
		entry, _ := json.Marshal(name)
		entries = append(entries, entry)
	}
	for _, server := range a.OwnServers() {
		if server.Type == "streamable-http" {
			server.Type = "http"
		}
		entry, _ := json.Marshal(map[string]Server{server.Name: server})
		entries = append(entries, entry)
	}
	return entries
}

func exportHooks(hooks []Hook) (map[string][]json.RawMessage, error) {
	byEvent := map[string][]json.RawMessage{}
	for _, hook := range hooks {
		var value any // Its inside is Claude Code's business.
		if err := hook.Entry.Value.Decode(&value); err != nil {
			return nil, err
		}
		entry, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		byEvent[hook.Event] = append(byEvent[hook.Event], entry)
	}
	return byEvent, nil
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
		if d := definitions[name]; len(d.Hooks) > 0 || d.Isolation != "" {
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
