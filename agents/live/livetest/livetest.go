// Package livetest stands in for a model's server in tests, on loopback.
package livetest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"

	"github.com/sashabaranov/go-openai"
)

// An Exchange is one request, and the means to answer it.
type Exchange struct {
	http.ResponseWriter
	Request *http.Request
	// Body is the request as it was sent, and Chat the same as the library reads it.
	Body []byte
	Chat openai.ChatCompletionRequest
}

// Serve starts a server. The caller closes it.
func Serve(answer func(Exchange)) *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		e := Exchange{ResponseWriter: w, Request: r}
		e.Body, _ = io.ReadAll(r.Body) // What is missing shows below.
		if err := json.Unmarshal(e.Body, &e.Chat); err != nil && r.Method == http.MethodPost {
			e.Refuse(http.StatusBadRequest, err.Error())
			return
		}
		answer(e)
	}))
}

// Last returns the request's last message.
func (e Exchange) Last() openai.ChatCompletionMessage { return e.Chat.Messages[len(e.Chat.Messages)-1] }

// Send streams events, each a line of JSON.
func (e Exchange) Send(events ...string) {
	for _, event := range events {
		fmt.Fprintf(e, "data: %s\n\n", event)
	}
	_ = http.NewResponseController(e.ResponseWriter).Flush() // The client may have gone.
}

// Say streams a whole reply in words.
func (e Exchange) Say(text string) { e.Send(Text(text), Finish("stop"), Usage(100, 10), "[DONE]") }

// Call streams a whole reply that calls one tool. Like some servers, it always gives the same id.
func (e Exchange) Call(tool, arguments string) {
	e.Send(CallPiece(0, "call_0", tool, arguments), Finish("tool_calls"), Usage(100, 10), "[DONE]")
}

// Refuse answers with an error.
func (e Exchange) Refuse(status int, message string) {
	e.WriteHeader(status)
	fmt.Fprintf(e, `{"error":{"message":%s}}`, quote(message))
}

// Text returns the event for a piece of text.
func Text(piece string) string { return `{"choices":[{"delta":{"content":` + quote(piece) + `}}]}` }

// CallPiece returns the event for a piece of a tool call.
func CallPiece(index int, id, tool, arguments string) string {
	return fmt.Sprintf(`{"choices":[{"delta":{"tool_calls":[`+
		`{"index":%d,"id":%s,"function":{"name":%s,"arguments":%s}}]}}]}`,
		index, quote(id), quote(tool), quote(arguments))
}

// Finish returns the event that ends a reply.
func Finish(reason string) string {
	return `{"choices":[{"delta":{},"finish_reason":` + quote(reason) + `}]}`
}

// Usage returns the event that counts a request's tokens.
func Usage(input, output int) string {
	return fmt.Sprintf(`{"choices":[],"usage":{"prompt_tokens":%d,"completion_tokens":%d}}`, input, output)
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // Any string can be encoded.
	return string(quoted)
}
