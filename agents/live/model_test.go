package live

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sashabaranov/go-openai"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/live/livetest"
	"example.com/scopelab/agents/run"
)

const madeUpKey = "made-up-key"

func serve(t *testing.T, answer func(livetest.Exchange)) *Model {
	t.Helper()
	setKeys(t, "made-up-anthropic", "made-up-openai", madeUpKey)
	server := livetest.Serve(answer)
	t.Cleanup(server.Close)
	m, err := New("openai:small", server.URL)
	if err != nil {
		t.Fatal(err)
	}
	m.patience.firstWait = time.Millisecond
	return m
}

func hello() harness.Request {
	return harness.Request{Messages: []harness.Message{{Role: harness.User, Text: "hello"}}}
}

func call(tool, input string) harness.ToolCall {
	return harness.ToolCall{Tool: tool, Input: []byte(input)}
}

func TestAReplyIsGatheredFromItsPieces(t *testing.T) {
	piece := livetest.CallPiece
	for name, calls := range map[string][]string{
		"interleaved": {
			piece(0, "a", "Read", `{"x"`), piece(1, "b", "Glob", `{"y"`),
			piece(0, "", "", `:1}`), piece(1, "", "", `:2}`),
		},
		"numbered from 1": {piece(1, "a", "Read", `{"x":1}`), piece(2, "b", "Glob", `{"y":2}`)},
		"all numbered 0": {
			piece(0, "a", "Read", `{"x":1}`), piece(0, "b", "Glob", `{"y"`), piece(0, "", "", `:2}`),
		},
		"named in each part": {
			piece(0, "a", "Read", `{"x"`), piece(0, "a", "Read", `:1}`), piece(1, "b", "Glob", `{"y":2}`),
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := serve(t, func(e livetest.Exchange) {
				e.Send(livetest.Text("Let me "), livetest.Text("look."))
				e.Send(calls...)
				e.Send(livetest.Finish("tool_calls"), livetest.Usage(31, 7), "[DONE]")
			})
			var typed []string
			request := hello()
			request.OnText = func(piece string) { typed = append(typed, piece) }
			got, err := m.Respond(t.Context(), request)
			want := harness.Response{
				Text: "Let me look.", Usage: run.Usage{Input: 31, Output: 7},
				Calls: []harness.ToolCall{call("Read", `{"x":1}`), call("Glob", `{"y":2}`)},
			}
			if err != nil || !reflect.DeepEqual(got, want) || !slices.Equal(typed, []string{"Let me ", "look."}) {
				t.Errorf("got %+v in pieces %q (%v), want %+v", got, typed, err, want)
			}
		})
	}
}

func TestTheContextIsSentInAFormThatServersAccept(t *testing.T) {
	m := serve(t, func(e livetest.Exchange) {
		seen := []string{
			e.Request.URL.Path, e.Request.Header.Get("Authorization"), e.Chat.Model, e.Chat.Tools[0].Function.Name,
		}
		for _, message := range e.Chat.Messages {
			seen = append(seen, message.Role+message.ToolCallID+": "+message.Content)
			for _, c := range message.ToolCalls {
				seen = append(seen, c.ID+c.Function.Arguments)
			}
		}
		e.Say(strings.Join(seen, "|"))
	})
	got, err := m.Respond(t.Context(), harness.Request{
		Instructions: "Be brief.", Project: "Notes.",
		Tools: []harness.Tool{{Name: "Read", Schema: []byte(`{"type":"object"}`)}},
		Messages: []harness.Message{
			{Role: harness.User, Text: "go"},
			{Role: harness.Assistant, Calls: []harness.ToolCall{
				{ID: "1", Tool: "Read", Input: []byte(`{"file`)}, {ID: "2", Tool: "Read", Input: []byte(`{"a":1}`)},
			}},
			{Role: harness.ToolResult, CallID: "1", Text: "not JSON", IsError: true},
			{Role: harness.ToolResult, CallID: "2"},
		},
	})
	want := "/v1/chat/completions|Bearer made-up-key|small|Read|system: Be brief.\n\n" +
		"The project's notes, from CLAUDE.md:\n\nNotes.|" +
		`user: go|assistant: |1{}|2{"a":1}|tool1: Error: not JSON|tool2: (empty)`
	if err != nil || got.Text != want {
		t.Errorf("the server saw %q (%v), want %q", got.Text, err, want)
	}
}

func TestEachFailureNamesItsCauseAndGivesNoReply(t *testing.T) {
	refuse := func(status int, message string) func(livetest.Exchange) {
		return func(e livetest.Exchange) { e.Refuse(status, message) }
	}
	send := func(events ...string) func(livetest.Exchange) {
		return func(e livetest.Exchange) { e.Send(events...) }
	}
	half := livetest.Text("The label is")
	for name, tc := range map[string]struct {
		answer   func(livetest.Exchange)
		want     string
		requests int32
	}{
		"401": {refuse(401, "wrong key made-up…"), "refused the key (HTTP 401); check SCOPELAB_API_KEY", 1},
		"400": {refuse(400, "no tools for "+madeUpKey), "no tools for [key]", 1},
		"404": {refuse(404, "unknown"), "has no model small", 1},
		"429": {refuse(429, "slow down"), "limiting requests after 4 tries", 4},
		"500": {refuse(500, "oops"), "still failing after 4 tries (HTTP 500): “oops”", 4},
		"bare 502": {func(e livetest.Exchange) {
			http.Error(e, "bad gateway", http.StatusBadGateway)
		}, "“bad gateway”", 4},
		"long wait": {func(e livetest.Exchange) {
			e.Header().Set("Retry-After", "3600")
			e.Refuse(529, "")
		}, "a wait of 1h0m0s", 1},
		"redirect": {func(e livetest.Exchange) {
			http.Redirect(e, e.Request, "/elsewhere", http.StatusTemporaryRedirect)
		}, "does not follow", 1},
		"hung up":       {func(livetest.Exchange) { panic(http.ErrAbortHandler) }, "cannot be reached", 4},
		"web page":      {func(e livetest.Exchange) { fmt.Fprintln(e, "<html>") }, "usually ends in /v1", 1},
		"cut":           {send(half), "broke off", 1},
		"cut but done":  {send(half, "[DONE]"), "broke off", 1},
		"cut in a call": {send(livetest.CallPiece(0, "a", "Read", `{"fi`)), "broke off", 1},
		"dropped":       {func(e livetest.Exchange) { e.Send(half); panic(http.ErrAbortHandler) }, "broke off", 1},
		"garbled":       {send(half, "{nonsense"), "broke off", 1},
		"late error":    {send(half, `{"error":{"message":"overloaded"}}`), "middle of a reply: “overloaded”", 1},
		"out of room":   {send(half, livetest.Finish("length")), "limit of tokens", 1},
		"filtered":      {send(livetest.Finish("content_filter")), "content filter", 1},
	} {
		t.Run(name, func(t *testing.T) {
			var requests atomic.Int32
			m := serve(t, func(e livetest.Exchange) { requests.Add(1); tc.answer(e) })
			got, err := m.Respond(t.Context(), hello())
			message := fmt.Sprint(err)
			if !strings.Contains(message, tc.want) || strings.Contains(message, "made-up") ||
				errors.Is(err, run.ErrStuck) {
				t.Errorf("error %v, want %q, no key, and no blame on the agent", err, tc.want)
			}
			if got.Text != "" || got.Calls != nil || requests.Load() != tc.requests {
				t.Errorf("got %+v after %d requests, want nothing after %d", got, requests.Load(), tc.requests)
			}
		})
	}
}

func TestAStoppedServerIsNamed(t *testing.T) {
	setKeys(t, "", "", "")
	server := livetest.Serve(nil)
	server.Close()
	m, err := New("ollama:small", server.URL)
	if err == nil {
		_, err = m.Respond(t.Context(), hello())
	}
	if err == nil || !strings.Contains(err.Error(), "start the model's server") {
		t.Errorf("error %v", err)
	}
}

func TestRetryAfterOutweighsTheUsualWait(t *testing.T) {
	var requests atomic.Int32
	m := serve(t, func(e livetest.Exchange) {
		if requests.Add(1) == 1 {
			e.Header().Set("Retry-After", "0")
			e.Refuse(529, "overloaded")
			return
		}
		e.Say(e.Last().Content)
	})
	m.patience.firstWait = 30 * time.Second
	var told string
	request := hello()
	request.OnWait = func(why string) { told = why }
	got, err := m.Respond(t.Context(), request)
	if err != nil || got.Text != "hello" || !strings.HasSuffix(told, "HTTP 529; trying again in 0s.") {
		t.Errorf("got %q (%v) after %q", got.Text, err, told)
	}
}

func TestCancellingEndsAStreamOrAWait(t *testing.T) {
	for name, answer := range map[string]func(livetest.Exchange){
		"stream": func(e livetest.Exchange) { e.Send(livetest.Text("The")); <-e.Request.Context().Done() },
		"wait":   func(e livetest.Exchange) { e.Header().Set("Retry-After", "60"); e.Refuse(429, "") },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		request := hello()
		request.OnText = func(string) { cancel() }
		request.OnWait = request.OnText
		if _, err := serve(t, answer).Respond(ctx, request); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: error %v, want it cancelled", name, err)
		}
	}
}

func TestSilenceTimesOut(t *testing.T) {
	m := serve(t, func(e livetest.Exchange) { e.Send(livetest.Text("The")); <-e.Request.Context().Done() })
	m.patience.silence = 20 * time.Millisecond
	_, err := m.Respond(t.Context(), hello())
	if err == nil || !strings.Contains(err.Error(), "sent nothing for too long") {
		t.Errorf("error %v", err)
	}
}

func TestAnEndlessReplyIsStopped(t *testing.T) {
	m := serve(t, func(e livetest.Exchange) {
		for e.Request.Context().Err() == nil {
			e.Send(livetest.Text(strings.Repeat("again ", 1000)))
		}
	})
	if _, err := m.Respond(t.Context(), hello()); !errors.Is(err, run.ErrStuck) {
		t.Errorf("error %v", err)
	}
}

func TestOnlyARunOfIdenticalRoundsIsALoop(t *testing.T) {
	// A letter is a round with that result, and a space a new prompt.
	for rounds, want := range map[string]bool{
		"aaa": false, "aaaa": true, "baaaa": true, "aaaab": false, "aabaa": false, "aaa a": false,
	} {
		var messages []harness.Message
		for i, result := range rounds {
			if result == ' ' {
				messages = append(messages, harness.Message{Role: harness.User, Text: "again"})
				continue
			}
			messages = append(messages,
				harness.Message{Role: harness.Assistant, Calls: []harness.ToolCall{{ID: fmt.Sprint(i), Tool: "Read"}}},
				harness.Message{Role: harness.ToolResult, Text: string(result)})
		}
		if err := checkProgress(messages); errors.Is(err, run.ErrStuck) != want {
			t.Errorf("%q: %v, want a loop: %v", rounds, err, want)
		}
	}
}

func TestAReasoningModelThatRefusesToolsIsAskedNotToReason(t *testing.T) {
	m := serve(t, func(e livetest.Exchange) { e.Say(e.Chat.ReasoningEffort) })
	request := hello()
	request.Tools = []harness.Tool{{Name: "Read", Schema: []byte(`{}`)}}
	m.endpoint.model = openai.GPT6Sol
	if got, err := m.Respond(t.Context(), request); err != nil || got.Text != "none" {
		t.Errorf("effort %q (%v), want none", got.Text, err)
	}
	m.endpoint.model = openai.GPT6Astra
	if _, err := m.Respond(t.Context(), request); err == nil || !strings.Contains(err.Error(), "cannot call tools") {
		t.Errorf("error %v", err)
	}
}
