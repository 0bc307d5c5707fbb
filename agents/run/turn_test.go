package run_test

import (
	"reflect"
	"testing"

	"example.com/scopelab/agents/run"
)

func gather(events ...run.Event) (turn run.Turn) {
	for _, e := range events {
		turn.Add(e)
	}
	return turn
}

func TestTurnSortsEventsIntoContexts(t *testing.T) {
	cause, unread := []run.Line{{Number: 11}}, []run.Line{{Number: 12}}
	turn := gather(
		run.Event{Kind: run.Prompted, Context: run.Main, Text: "/go"},
		run.Event{Kind: run.Noted, Context: run.Main, Text: "a.md has no name"},
		run.Event{Kind: run.Expanded, Context: run.Main, Text: "go on"},
		run.Event{Kind: run.Delegated, Context: "c1", Parent: run.Main, Agent: "helper", Text: "task"},
		run.Event{Kind: run.Briefed, Context: "c1", Text: "brief", Tools: []string{"Read"}},
		run.Event{Kind: run.Said, Context: "c1", Text: "report", Causes: cause, Unread: unread},
		run.Event{Kind: run.Counted, Context: "c1", Usage: run.Usage{Input: 90, Output: 9}},
		run.Event{Kind: run.Reported, Context: "c1", Text: "report"},
		run.Event{Kind: run.Said, Context: "never opened", Text: "stray"},
		run.Event{Kind: run.Typing, Context: run.Main, Text: "re"},
		run.Event{Kind: run.Said, Context: run.Main, Text: "reply"},
		run.Event{Kind: run.Counted, Context: run.Main, Usage: run.Usage{Input: 40, Output: 2}},
	)
	if len(turn.Events) != 11 {
		t.Errorf("kept %d events, want all 11 that are not Typing", len(turn.Events))
	}
	turn.Events = nil
	want := run.Turn{
		Prompt: "/go", Expanded: "go on", Reply: "reply", Notices: []string{"a.md has no name"}, Tokens: 42,
		Delegations: []run.Delegation{{
			Context: "c1", Agent: "helper", Task: "task", Report: "report", Briefing: "brief",
			Tools: []string{"Read"}, Causes: cause, Unread: unread, Tokens: 99,
		}},
	}
	if !reflect.DeepEqual(turn, want) {
		t.Errorf("got  %+v\nwant %+v", turn, want)
	}
}

func TestAnOutcomeFindsItsCallEvenIfIDsRepeat(t *testing.T) {
	event := func(kind run.Kind, context string, outcome run.Outcome) run.Event {
		return run.Event{Kind: kind, Context: context, Call: &run.Call{ID: "1", Context: context, Outcome: outcome}}
	}
	turn := gather(
		event(run.Called, run.Main, ""),
		event(run.Called, "c1", ""),
		event(run.Returned, "c1", run.Denied),
		event(run.Called, "c1", ""),
		event(run.Returned, "c1", run.Absent),
		event(run.Returned, run.Main, run.OK),
	)
	var got []run.Outcome
	for _, call := range turn.Calls {
		got = append(got, call.Outcome)
	}
	if want := []run.Outcome{run.OK, run.Denied, run.Absent}; !reflect.DeepEqual(got, want) {
		t.Errorf("outcomes %v, want %v", got, want)
	}
	if inner := turn.CallsIn("c1"); len(inner) != 2 || len(turn.Calls) != 3 {
		t.Errorf("CallsIn gave %d of %d calls, want 2 of 3", len(inner), len(turn.Calls))
	}
}

func TestACallIsKnownByItsFullOrShortName(t *testing.T) {
	call := run.Call{Tool: "mcp__lab__count__cells"}
	for name, want := range map[string]bool{call.Tool: true, "count__cells": true, "cells": false, "lab": false} {
		if call.Is(name) != want {
			t.Errorf("Is(%q) = %v, want %v", name, !want, want)
		}
	}
}
