package main

import (
	"encoding/json"
	"html"
	"regexp"
	"slices"
	"strings"

	"example.com/scopelab/agents/harness"
)

// notification starts the prompt that stands for the report of a background subagent.
const notification = "RELAY"

type apiRequest struct {
	System   content
	Tools    []harness.Tool
	Messages []struct {
		Role    string
		Content content
	}
}

type content []block

type block struct {
	Type, Text, ID, Name string
	Input                json.RawMessage
	CallID               string `json:"tool_use_id"`
	IsError              bool   `json:"is_error"`
	Content              content
}

func (c *content) UnmarshalJSON(raw []byte) error {
	var text string
	if json.Unmarshal(raw, &text) == nil {
		*c = content{{Type: "text", Text: text}}
		return nil
	}
	return json.Unmarshal(raw, (*[]block)(c))
}

func (c content) text() string {
	var texts []string
	for _, b := range c {
		texts = append(texts, b.Text)
	}
	return strings.Join(texts, "\n")
}

// translate takes off what Claude Code adds, and leaves what the harness would have sent.
func (a apiRequest) translate() harness.Request {
	r := harness.Request{
		Tools:     a.Tools,
		FirstLine: 1,
		Subagent:  strings.Contains(a.System.text(), "cc_is_subagent=true"),
	}
	if r.Subagent {
		r.Instructions, _, _ = strings.Cut(a.System[len(a.System)-1].Text, "Messages from the agent that launched you")
	}
	for _, m := range a.Messages {
		switch m.Role {
		case "system":
			r.Subagents = withListed(r.Subagents, m.Content.text())
		case "assistant":
			said := harness.Message{Role: harness.Assistant, Text: strings.TrimSpace(m.Content.text())}
			for _, b := range m.Content {
				if b.Type == "tool_use" {
					said.Calls = append(said.Calls, harness.ToolCall{ID: b.ID, Tool: b.Name, Input: b.Input})
				}
			}
			r.Messages = append(r.Messages, said)
		default:
			for _, b := range m.Content {
				addUserBlock(&r, b)
			}
		}
	}
	return r
}

func addUserBlock(r *harness.Request, b block) {
	switch {
	case b.Type == "tool_result":
		r.Messages = append(
			r.Messages,
			harness.Message{
				Role:    harness.ToolResult,
				CallID:  b.CallID,
				IsError: b.IsError,
				Text:    unwrapped(b.Content.text()),
			},
		)
	case strings.Contains(b.Text, "<task-notification>"):
		r.Messages = append(
			r.Messages,
			harness.Message{
				Role: harness.User,
				Text: notification + " " + html.UnescapeString(between(b.Text, "<result>", "</result>")),
			},
		)
	case strings.Contains(b.Text, "CLAUDE.md (project instructions"):
		r.Project = between(b.Text, "codebase):", "</system-reminder>")
	case !strings.HasPrefix(b.Text, "<"):
		r.Messages = append(r.Messages, harness.Message{Role: harness.User, Text: strings.TrimSpace(b.Text)})
	}
}

// withListed adds the project's own subagents from a listing, each in place of any earlier one of its name.
func withListed(subagents []harness.Subagent, listing string) []harness.Subagent {
	builtIn := []string{"claude", "Explore", "general-purpose", "Plan", "statusline-setup"}
	line := regexp.MustCompile(`(?m)^- ([\w-]+): (.*) \(Tools: (.*)\)$`)
	for _, entry := range line.FindAllStringSubmatch(listing, -1) {
		if name := entry[1]; !slices.Contains(builtIn, name) {
			subagents = slices.DeleteFunc(subagents, func(s harness.Subagent) bool { return s.Name == name })
			subagents = append(
				subagents,
				harness.Subagent{Name: name, Description: entry[2], Tools: strings.Split(entry[3], ", ")},
			)
		}
	}
	return subagents
}

// unwrapped returns a tool's result, or a subagent's report, without Claude Code's words around it.
func unwrapped(result string) string {
	if report := between(result, "The report follows:", "\nagentId:"); report != "" {
		return strings.ReplaceAll(report, "\n  ", "\n")
	}
	result, _, _ = strings.Cut(result, "<system-reminder>")
	return strings.TrimSpace(result)
}

func between(text, start, end string) string {
	_, text, _ = strings.Cut(text, start)
	text, _, _ = strings.Cut(text, end)
	return strings.TrimSpace(text)
}
