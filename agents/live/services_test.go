package live

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/live/livetest"
	"example.com/scopelab/agents/run"
)

func withTool() harness.Request {
	request := hello()
	request.Tools = []harness.Tool{{Name: "Read", Schema: []byte(`{"type":"object"}`)}}
	return request
}

func TestReasoningIsSwitchedOffOnceAServerAsks(t *testing.T) {
	var requests atomic.Int32
	m := serve(t, func(e livetest.Exchange) {
		if requests.Add(1); e.Chat.ReasoningEffort == "none" {
			e.Say("done")
		} else {
			e.Refuse(http.StatusBadRequest, "Tools cannot be used with this reasoning_effort.")
		}
	})
	for range 2 {
		if got, err := m.Respond(t.Context(), withTool()); got.Text != "done" {
			t.Fatalf("got %+v, %v", got, err)
		}
	}
	if requests.Load() != 3 {
		t.Errorf("two replies took %d requests", requests.Load())
	}
}

func TestWhatAModelAttachesToACallIsSentBack(t *testing.T) {
	const extra = `"extra_content":{"google":{"thought_signature":"c2ln"}}`
	m := serve(t, func(e livetest.Exchange) {
		if e.Last().Role == "tool" {
			e.Say(fmt.Sprint(strings.Contains(string(e.Body), extra)))
			return
		}
		piece := strings.Replace(livetest.CallPiece(0, "a", "Read", "{}"), `"index"`, extra+`,"index"`, 1)
		e.Send(piece, livetest.Finish("stop"), "[DONE]")
	})
	request := withTool()
	first, err := m.Respond(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	request.Messages = append(request.Messages,
		harness.Message{Role: harness.Assistant, Calls: first.Calls},
		harness.Message{Role: harness.ToolResult, Text: "ok"})
	if got, err := m.Respond(t.Context(), request); got.Text != "true" {
		t.Errorf("the server saw its signature: %s (%v)", got.Text, err)
	}
}

func TestOnlyAnthropicIsToldTheWorkspace(t *testing.T) {
	server := livetest.Serve(func(e livetest.Exchange) { e.Say("in " + e.Request.Header.Get(workspaceHeader)) })
	defer server.Close()
	setKeys(t, "", "", "")
	t.Setenv(workspaceVariable, "made-up")
	for choice, want := range map[string]string{"anthropic:a": "in made-up", "openai:a": "in"} {
		m, err := New(choice, server.URL)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := m.Respond(t.Context(), hello()); got.Text != want {
			t.Errorf("%s: %q, %v", choice, got.Text, err)
		}
	}
}

const fromOllama = `{"system_fingerprint":"fp_ollama","choices":[{"delta":{"content":"So"}}]}`

func TestACallThatTheServerCannotReadCountsAgainstTheModel(t *testing.T) {
	for name, answer := range map[string]func(livetest.Exchange){
		"a 500": func(e livetest.Exchange) {
			e.Refuse(http.StatusInternalServerError, "error parsing tool call: raw='{'")
		},
		"a cut stream": func(e livetest.Exchange) { e.Send(fromOllama) },
	} {
		var requests atomic.Int32
		m := serve(t, func(e livetest.Exchange) {
			requests.Add(1)
			answer(e)
		})
		if _, err := m.Respond(t.Context(), withTool()); !errors.Is(err, run.ErrStuck) || requests.Load() != 1 {
			t.Errorf("%s: %v, after %d requests", name, err, requests.Load())
		}
	}
}

func TestAConversationThatOllamaCutsIsStopped(t *testing.T) {
	for _, tc := range []struct {
		room, earlier, counted int
		cut                    bool
	}{{4096, 3000, 3210, false}, {4096, 3950, 4020, true}, {0, 9000, 2051, true}, {0, 3950, 4020, false}} {
		m := serve(t, func(e livetest.Exchange) {
			if e.Request.URL.Path == "/api/ps" {
				fmt.Fprintf(e, `{"models": [{"name": "small:latest", "context_length": %d}]}`, tc.room)
				return
			}
			e.Send(fromOllama, livetest.Finish("stop"), livetest.Usage(tc.counted, 5), "[DONE]")
		})
		request := hello()
		request.Messages = append(request.Messages, harness.Message{Role: harness.Assistant, Preceded: tc.earlier},
			harness.Message{Role: harness.User, Text: strings.Repeat("word ", 200)})
		_, err := m.Respond(t.Context(), request)
		cut := err != nil && strings.Contains(err.Error(), "too small a context")
		if cut != tc.cut || errors.Is(err, run.ErrStuck) {
			t.Errorf("%+v: %v", tc, err)
		}
	}
}
