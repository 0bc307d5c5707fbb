package lessons_test

import (
	"testing"

	"example.com/scopelab/lessons"
)

func TestGoingOnWithoutAGuessRecordsNone(t *testing.T) {
	p := sit(t, nil, "3")
	p.must(p.Reach(t.Context(), func(s lessons.State) bool { return s.Phase == lessons.Predicting }))
	if state := p.must(p.Pick(lessons.NoGuess)); state.Phase != lessons.Working || state.Record().Prediction != "" {
		t.Errorf("phase %v, prediction %q", state.Phase, state.Record().Prediction)
	}
}

func TestTheLastFailedTryIsKeptUntilTheTaskIsDone(t *testing.T) {
	const prompt = "Read CLAUDE.md"
	p := sit(t, nil, "3")
	p.must(p.Reach(t.Context(), func(s lessons.State) bool { return s.Action == lessons.Run }))
	if record := p.must(p.Ask(t.Context(), prompt, nil)).Record(); record.Tried != prompt || record.Saw == "" {
		t.Errorf("after a miss: %+v", record)
	}
	if record := p.must(p.Try(t.Context(), nil)).Record(); record.Tried+record.Saw != "" {
		t.Errorf("after a tick: %+v", record)
	}
}
