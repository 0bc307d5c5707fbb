package live

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
)

// nothing stands in for an empty message, which hosted servers refuse.
const nothing = "(empty)"

// A message is one entry of the request. It is our own type because the library's cannot carry extra_content.
type message struct {
	Role       string     `json:"role"`
	Content    string     `json:"content,omitempty"`
	ToolCalls  []toolCall `json:"tool_calls,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
}

type toolCall struct {
	openai.ToolCall
	// Extra is where Gemini puts the signature of its reasoning. It refuses a conversation that lacks one.
	Extra json.RawMessage `json:"extra_content,omitempty"`
}

// encode returns a request without its messages. It sets no temperature or length:
// the course is about what a model does by default, and reasoning models refuse both.
func encode(model string, request harness.Request) openai.ChatCompletionRequest {
	chat := openai.ChatCompletionRequest{Model: model, StreamOptions: &openai.StreamOptions{IncludeUsage: true}}
	for _, tool := range request.Tools {
		chat.Tools = append(chat.Tools, openai.Tool{
			Type: openai.ToolTypeFunction,
			Function: &openai.FunctionDefinition{
				Name: tool.Name, Description: tool.Description, Parameters: tool.Schema,
			},
		})
	}
	return chat
}

func encodeMessages(request harness.Request) []message {
	var messages []message
	system := request.Instructions
	if request.Project != "" {
		system += "\n\nThe project's notes, from CLAUDE.md:\n\n" + request.Project
	}
	if system = strings.TrimSpace(system); system != "" {
		messages = append(messages, message{Role: openai.ChatMessageRoleSystem, Content: system})
	}
	for _, m := range request.Messages {
		messages = append(messages, encodeMessage(m))
	}
	return messages
}

func encodeMessage(m harness.Message) message {
	out := message{Role: string(m.Role), Content: strings.TrimSpace(m.Text), ToolCallID: m.CallID}
	if m.IsError {
		out.Content = "Error: " + out.Content // The protocol has no flag for it.
	}
	if len(m.Calls) == 0 {
		out.Content = cmp.Or(out.Content, nothing)
	}
	for _, call := range m.Calls {
		// Servers refuse a whole conversation that holds malformed arguments, even their own model's.
		arguments := bytes.TrimSpace(call.Input)
		if !json.Valid(arguments) || arguments[0] != '{' {
			arguments = []byte("{}")
		}
		function := openai.FunctionCall{Name: call.Tool, Arguments: string(arguments)}
		sent := openai.ToolCall{ID: call.ID, Type: openai.ToolTypeFunction, Function: function}
		out.ToolCalls = append(out.ToolCalls, toolCall{sent, call.Extra})
	}
	return out
}

// maxRepeats is how often in a row a model may make the same calls and get the same results.
const maxRepeats = 4

// checkProgress stops a model that is going round in circles, long before the harness's limit would.
func checkProgress(messages []harness.Message) error {
	var latest, round []string
	var tool string
	repeats := 0
	for _, m := range slices.Backward(messages) {
		if m.Role == harness.ToolResult {
			round = append(round, m.Text)
			continue
		}
		for _, call := range m.Calls {
			round = append(round, call.Tool, string(call.Input))
		}
		if len(m.Calls) == 0 || latest != nil && !slices.Equal(round, latest) {
			break
		}
		latest, round, tool = round, nil, m.Calls[0].Tool
		repeats++
	}
	if repeats < maxRepeats {
		return nil
	}
	return fmt.Errorf("%w: it called %s %d times running, with the same input and result; "+
		"reword the prompt, or choose a more capable model",
		run.ErrStuck, run.ShortName(tool), repeats)
}
