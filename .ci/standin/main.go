// Standin answers Claude Code's requests to the Messages API with the offline
// model, so that the real program can be tried with no account and no network.
//
// A prompt or a task that is one of these orders is obeyed instead:
//
//	CALL Tool {"input": ...}   make that call
//	FAIL 500                   answer with that status
//	HANG                       never answer
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync/atomic"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline"
	"example.com/scopelab/tissue/histology"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: standin PORT")
	}
	var requests atomic.Int64
	http.HandleFunc("POST /v1/messages", func(w http.ResponseWriter, r *http.Request) { answer(w, r, requests.Add(1)) })
	log.Fatal(http.ListenAndServe("127.0.0.1:"+os.Args[1], nil))
}

func answer(w http.ResponseWriter, r *http.Request, serial int64) {
	var body apiRequest
	if err := json.NewDecoder(r.Body).Decode(&body); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	request := body.translate()
	var prompt string
	for _, m := range request.Messages {
		if m.Role == harness.User {
			prompt = m.Text
		}
	}
	last := request.Messages[len(request.Messages)-1]
	var response harness.Response
	switch order, rest, _ := strings.Cut(prompt, " "); {
	case order == "HANG":
		<-r.Context().Done()
		return
	case order == "FAIL":
		status, _ := strconv.Atoi(rest)
		w.Header().Set("X-Should-Retry", "false")
		http.Error(w, `{"type":"error","error":{"type":"api_error","message":"a made-up failure"}}`, status)
		return
	case last.Role == harness.ToolResult && (order == "CALL" || strings.HasPrefix(last.Text, "Async agent launched")):
		response.Text = "The call returned: " + last.Text
	case order == "CALL":
		tool, input, _ := strings.Cut(rest, " ")
		response.Calls = []harness.ToolCall{{Tool: tool, Input: json.RawMessage(input)}}
	case order == notification:
		response.Text = rest
	default:
		model := offline.Model{Vocabulary: histology.Cases().Vocabulary}
		response, _ = model.Respond(r.Context(), request) // It never fails.
	}
	stream(w, response, serial, r.ContentLength)
}

func stream(w http.ResponseWriter, response harness.Response, serial, requestBytes int64) {
	const bytesPerToken = 4
	w.Header().Set("Content-Type", "text/event-stream")
	event := func(kind, fields string, values ...any) {
		fmt.Fprintf(w, "event: %s\ndata: {\"type\":%q%s}\n\n", kind, kind, fmt.Sprintf(fields, values...))
	}
	index, written := 0, 0
	block := func(start, deltaKind, key, text string) {
		event("content_block_start", `,"index":%d,"content_block":%s`, index, start)
		event(
			"content_block_delta",
			`,"index":%d,"delta":{"type":%q,%q:%s}`,
			index,
			deltaKind,
			key,
			harness.Input(text),
		)
		event("content_block_stop", `,"index":%d`, index)
		index, written = index+1, written+len(text)
	}
	event("message_start", `,"message":{"id":"msg_%d","type":"message","role":"assistant","model":"stand-in",`+
		`"content":[],"usage":{"input_tokens":%d,"output_tokens":1}}`,
		serial, requestBytes/bytesPerToken)
	if response.Text != "" {
		block(`{"type":"text","text":""}`, "text_delta", "text", response.Text)
	}
	reason := "end_turn"
	for _, call := range response.Calls {
		reason = "tool_use"
		start := fmt.Sprintf(`{"type":"tool_use","id":"toolu_%d_%d","name":%q,"input":{}}`, serial, index, call.Tool)
		block(start, "input_json_delta", "partial_json", string(call.Input))
	}
	event("message_delta", `,"delta":{"stop_reason":%q},"usage":{"output_tokens":%d}`, reason, written/bytesPerToken)
	event("message_stop", "")
}
