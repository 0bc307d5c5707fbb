package live

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
)

// Ollama hides two failures. A tool call that it cannot parse looks like a fault
// of the server's, and a conversation that does not fit is cut without a word.

// ollamaFingerprint is on every piece of Ollama's replies, whatever its address.
const ollamaFingerprint = "fp_ollama"

// errMalformed is the model's doing. Were it tried again or left out, a pass rate would flatter the model.
var errMalformed = fmt.Errorf("%w: it wrote a tool call that its server could not read; choose a more capable model",
	run.ErrStuck)

var unreadableCall = regexp.MustCompile(
	`(?i)pars\w+ (the )?tool.?call|tool.?call pars|failed to parse JSON|XML syntax error|unexpected end of JSON input`)

// checkFit refuses a reply to a conversation that Ollama has had to cut.
func (m *Model) checkFit(ctx context.Context, request harness.Request, usage run.Usage) error {
	sent, room := estimateTokens(request), m.contextLength(ctx)
	size := max(sent, usage.Input) + usage.Output
	isFull := room > 0 && size >= room
	lostHalf := usage.Input > 0 && usage.Input < sent/2 // all that can be told where the server will not give its room
	if isFull || lostHalf {
		return failure(fmt.Sprintf("has too small a context for this conversation of about %d tokens, "+
			"and cuts it without saying so; /clear it, or start Ollama with a larger OLLAMA_CONTEXT_LENGTH", size))
	}
	return nil
}

// contextLength asks how many tokens the loaded model has room for. It is 0 if the server does not say.
func (m *Model) contextLength(ctx context.Context) int {
	address := *m.endpoint.url
	address.Path = strings.TrimSuffix(address.Path, "/v1") + "/api/ps"
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return 0
	}
	response, err := direct.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	var loaded struct {
		Models []struct {
			Name   string `json:"name"`
			Length int    `json:"context_length"`
		} `json:"models"`
	}
	_ = json.NewDecoder(http.MaxBytesReader(nil, response.Body, maxReplyBytes)).Decode(&loaded) // It then lists none.
	for _, model := range loaded.Models {
		if strings.EqualFold(strings.TrimSuffix(model.Name, ":latest"), strings.TrimSuffix(m.Name(), ":latest")) {
			return model.Length
		}
	}
	return 0
}

var tokenLike = regexp.MustCompile(`\pL{1,8}|\d{1,3}|[^\s\pL\d]{1,3}`)

// estimateTokens sizes a request: by the server's own last count, and a guess at what has been added since.
func estimateTokens(request harness.Request) int {
	guess := func(text string) int { return len(tokenLike.FindAllStringIndex(text, -1)) }
	tokens := 0
	for _, message := range slices.Backward(request.Messages) {
		tokens += guess(message.Text)
		for _, call := range message.Calls {
			tokens += guess(call.Tool + string(call.Input))
		}
		if message.Preceded > 0 {
			return message.Preceded + tokens
		}
	}
	for _, tool := range request.Tools {
		tokens += guess(tool.Name + tool.Description + string(tool.Schema))
	}
	return tokens + guess(request.Instructions+request.Project)
}
