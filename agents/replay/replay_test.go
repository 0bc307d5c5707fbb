package replay

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/wording"
)

// counter numbers its replies, so that each can be told from the others.
type counter struct{ replies int }

func (c *counter) Clear() {}

func (c *counter) Run(_ context.Context, prompt string, emit func(run.Event)) error {
	switch prompt {
	case "outage":
		return errors.New("HTTP 500")
	case "loop":
		return fmt.Errorf("%w: in circles", run.ErrStuck)
	}
	c.replies++
	emit(run.MainEvent(run.Noted, "trying again"))
	emit(run.MainEvent(run.Said, fmt.Sprint(prompt, c.replies)))
	return nil
}

func ask(t testing.TB, runner run.Runner, prompt string) (run.Turn, error) {
	var turn run.Turn
	err := runner.Run(t.Context(), prompt, turn.Add)
	return turn, err
}

func TestATurnIsPlayedOnlyInItsOwnScene(t *testing.T) {
	path := filepath.Join(t.TempDir(), "demo.jsonl")
	recorder, err := NewRecorder(path)
	if err != nil {
		t.Fatal(err)
	}
	var scene Scene
	now := func() Scene { return scene }
	watched := recorder.Watch(&counter{}, "small", now)
	v1, v2, again := Scene{Setup: "v1"}, Scene{Setup: "v2"}, Scene{Setup: "v1", Take: 1}
	named := Scene{Setup: "v1", Scenario: "named"}
	for _, c := range []struct {
		scene   Scene
		prompts string
	}{{v1, "a why"}, {v1, "b why"}, {v2, "a outage loop"}, {again, "a"}, {named, "a d"}} {
		watched.Clear()
		scene = c.scene
		for prompt := range strings.FieldsSeq(c.prompts) {
			_, _ = ask(t, watched, prompt) // Two are meant to fail.
		}
	}
	if _, err := NewRecorder(path); err == nil {
		t.Error("a second recorder took over the file")
	}

	recording, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		scene         Scene
		prompts, want string
	}{
		{v1, " a\n", "a1[]"}, {v2, "a", "a5[]"}, {again, "a", "a6[]"}, {named, "a", "a7[]"}, {v1, "a,d", "d8[]"},
		{v1, "a,why", "why2[]"}, {v1, "b,why", "why4[]"},
		{v1, "why", "why4[This answer was recorded after other prompts"},
		{v2, "b", "other agent files"}, {again, "b", "no run 2"}, {v1, "c", "not in the recording"},
		{v2, "outage", "not in the recording"}, {v2, "loop", "the model is stuck: in circles"},
	} {
		scene = tc.scene
		player := recording.Play(now)
		var turn run.Turn
		for prompt := range strings.SplitSeq(tc.prompts, ",") {
			turn, err = ask(t, player, prompt)
		}
		if got := fmt.Sprintf("%s%v %v", turn.Reply, turn.Notices, err); !strings.Contains(got, tc.want) {
			t.Errorf("%q in %v: got %s, want %s", tc.prompts, tc.scene, got, tc.want)
		}
		unlabelled := err == nil && !strings.HasPrefix(turn.Replay, "small, recorded on 2")
		if unlabelled || errors.Is(err, run.ErrStuck) != (tc.prompts == "loop") {
			t.Errorf("%q: marked as %q, with error %v", tc.prompts, turn.Replay, err)
		}
	}
}

func sample(t testing.TB) string {
	content, err := os.ReadFile("testdata/format1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestTheSampleIsReadHoweverItWasSaved(t *testing.T) {
	text := sample(t)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, saved := range map[string]string{
		"as written": text, "UTF-16": wide, "joined": text + text, "torn by a crash": text + text[:200],
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(text, "\n", " \r\n\r\n"),
	} {
		r, err := read(strings.NewReader(saved), name)
		if err != nil {
			t.Fatal(err)
		}
		turn, err := ask(t, r.Play(func() Scene { return r.turns[wording.OneLine(r.first)][0].Scene }), r.first)
		if err != nil || len(turn.Delegations) != 1 || turn.Delegations[0].Report == "" ||
			r.Label() != "replay of smollm2" {
			t.Errorf("%s: %s gave %+v (%v)", name, r.Label(), turn, err)
		}
	}
}

func TestABadFileIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "no finished turn",
		"# Notes":                  "not a recording",
		`{"format":1,"agent":"x"}`: "not a recording",
		`{"format":2,"events":{}}`: "newer scopelab",
		sample(t) + "oops\n":       "turn 2 of f is damaged",
		sample(t) + `{"format":1,"model":"m","prompt":"p","events":[{"kind":"called"}]}`: "turn 2 of f is damaged",
	} {
		if _, err := read(strings.NewReader(text), "f"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v, want %q", text, err, want)
		}
	}
}

func FuzzWhateverLoadsPlays(f *testing.F) {
	f.Add(`{"format":1,"model":"m","prompt":"p",` +
		`"events":[{"kind":"called","call":{}},{"kind":"said","context":"main"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		r, err := read(strings.NewReader(text), "f")
		if err != nil {
			return
		}
		scene := func() Scene { return r.turns[wording.OneLine(r.first)][0].Scene }
		if _, err := ask(t, r.Play(scene), r.first); err != nil && !errors.Is(err, run.ErrStuck) {
			t.Error(err)
		}
	})
}
