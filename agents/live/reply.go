package live

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/sashabaranov/go-openai"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
)

// Limits on one reply, which a small model may otherwise never end.
const (
	maxReplyBytes = 256 << 10
	maxCalls      = 64
)

// A reply gathers the pieces of a stream.
type reply struct {
	onText func(string)

	begun, fromOllama bool
	size              int
	text              strings.Builder
	calls             []*partialCall
	finish            openai.FinishReason
	usage             run.Usage
}

type partialCall struct {
	index     int
	id, name  string
	arguments []byte
	extra     json.RawMessage
}

// A chunk is one piece of a stream.
type chunk struct {
	Choices []struct {
		Delta struct {
			Content, Refusal string
			ToolCalls        []toolCall `json:"tool_calls"`
		}
		FinishReason openai.FinishReason `json:"finish_reason"`
	}
	Usage       *openai.Usage
	Fingerprint string `json:"system_fingerprint"`
}

func (r *reply) add(piece []byte) error {
	var chunk chunk
	if err := json.Unmarshal(piece, &chunk); err != nil {
		return err
	}
	r.begun, r.fromOllama = true, r.fromOllama || chunk.Fingerprint == ollamaFingerprint
	if chunk.Usage != nil {
		r.usage = run.Usage{Input: chunk.Usage.PromptTokens, Output: chunk.Usage.CompletionTokens}
	}
	for _, choice := range chunk.Choices {
		text := choice.Delta.Content + choice.Delta.Refusal
		r.text.WriteString(text)
		r.size += len(text)
		if text != "" && r.onText != nil {
			r.onText(text)
		}
		for _, piece := range choice.Delta.ToolCalls {
			call := r.callFor(piece)
			call.id, call.name = cmp.Or(call.id, piece.ID), cmp.Or(call.name, piece.Function.Name)
			call.arguments = append(call.arguments, piece.Function.Arguments...)
			r.size += len(piece.Function.Arguments) + len(piece.Extra)
			if len(piece.Extra) > 0 {
				call.extra = piece.Extra
			}
			if len(r.calls) > maxCalls {
				return errEndless
			}
		}
		r.finish = cmp.Or(choice.FinishReason, r.finish)
	}
	if r.size > maxReplyBytes {
		return errEndless
	}
	return nil
}

// callFor returns the call that a piece continues or begins. Pieces of parallel
// calls are told apart by index, but some servers number them all 0 and vary the id.
func (r *reply) callFor(piece toolCall) *partialCall {
	index := 0
	if piece.Index != nil {
		index = *piece.Index
	}
	var latest *partialCall
	for _, call := range r.calls {
		if call.index == index {
			latest = call
		}
	}
	if latest == nil || piece.Function.Name != "" && piece.ID != "" && piece.ID != latest.id {
		latest = &partialCall{index: index}
		r.calls = append(r.calls, latest)
	}
	return latest
}

// whole returns the reply, if the model brought it to an end.
func (r *reply) whole() (harness.Response, error) {
	switch {
	case !r.begun:
		return harness.Response{}, errNoStream
	case r.finish == "", r.finish == "error":
		return harness.Response{}, errCut
	case r.finish == openai.FinishReasonLength:
		return harness.Response{}, errOutOfRoom
	case r.finish == openai.FinishReasonContentFilter:
		return harness.Response{}, errFiltered
	}
	response := harness.Response{Text: strings.TrimSpace(r.text.String()), Usage: r.usage}
	for _, call := range r.calls {
		// The harness gives the ids. They name contexts, and some servers use the same ones in every reply.
		finished := harness.ToolCall{Tool: call.name, Input: call.arguments, Extra: call.extra}
		response.Calls = append(response.Calls, finished)
	}
	return response, nil
}
