package diff

import (
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/live/livetest"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/suite"
	"example.com/scopelab/scenarios/trial/trialtest"
)

const cite = "Quote the line that you rely on."

// reviewRequest compares two agents that only read a file. The model quotes
// when it is told to, and otherwise by chance, on every ninth report.
func reviewRequest(t *testing.T) (r Request, calls *atomic.Int64) {
	t.Helper()
	calls = new(atomic.Int64)
	var reports atomic.Int64
	server := livetest.Serve(func(e livetest.Exchange) {
		calls.Add(1)
		brief, last := e.Chat.Messages[0].Content, e.Last()
		switch isMain := strings.Contains(brief, "You are the main agent"); {
		case isMain && last.Role == "user":
			e.Call("Agent", `{"subagent_type": "reviewer", "description": "review", "prompt": "Review notes.md"}`)
		case isMain:
			e.Say(last.Content)
		case last.Role == "user":
			e.Call("Read", `{"file_path": "notes.md"}`)
		case strings.Contains(brief, cite) || reports.Add(1)%9 == 0:
			e.Say("It says: " + last.Content)
		default:
			e.Say("It is fine.")
		}
	})
	t.Cleanup(server.Close)
	options, err := bench.Options{}.WithModel("openai:stand-in", server.URL)
	if err != nil {
		t.Fatal(err)
	}
	text := "scenarios: [{prompt: Review notes.md, checks: [report: {has: [pipette]}]}]"
	scenarios, err := suite.Parse("s.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	return Request{
		Workspace: store.Scratch(fstest.MapFS{"notes.md": {Data: []byte("The pipette leaks.")}}),
		Options:   options, Suite: scenarios,
		Old: trialtest.Agent("reviewer", "Read the file.", "Be kind.", "Report."),
		New: trialtest.Agent("reviewer", "Read the whole file.", "Be kind.", cite, "Report."),
	}, calls
}

func TestALiveDifferenceIsTracedToItsLine(t *testing.T) {
	r, _ := reviewRequest(t)
	r.Repeat, r.MaxCalls = 8, 1000
	c, err := Compare(t.Context(), r)
	if err != nil || len(c.Causes) != 1 || c.Causes[0].Text != cite || c.Note != "" {
		t.Errorf("causes %+v, note %q, error %v", c.Causes, c.Note, err)
	}
}

func TestTracingKeepsToItsCap(t *testing.T) {
	const callsPerRun = 4
	r, calls := reviewRequest(t)
	r.Repeat, r.MaxCalls = 8, 10
	c, err := Compare(t.Context(), r)
	if err != nil || len(c.Causes) > 0 || !strings.Contains(c.Note, "cap of 10 calls") {
		t.Errorf("causes %+v, note %q, error %v", c.Causes, c.Note, err)
	}
	if traced := calls.Load() - 2*8*callsPerRun; traced != 10 {
		t.Errorf("tracing made %d calls", traced)
	}
}

func TestTooFewRunsNameNoCause(t *testing.T) {
	r, _ := reviewRequest(t)
	r.Repeat, r.MaxCalls = 2, 1000
	c, err := Compare(t.Context(), r)
	if err != nil || len(c.Causes)+len(c.Effects) > 0 || !strings.Contains(c.Note, "more than chance") {
		t.Errorf("causes %+v, note %q, error %v", c.Causes, c.Note, err)
	}
}
