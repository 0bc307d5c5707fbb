package background_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/git/gittest"
	"example.com/scopelab/agents/labs/background"
	"example.com/scopelab/agents/live/livetest"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
)

const recordPath = ".scopelab/background/survey/run.json"

// TestMain lets the test program stand in for scopelab as the detached process.
func TestMain(m *testing.M) {
	if len(os.Args) != 4 || os.Args[1] != "serve" {
		os.Exit(m.Run())
	}
	ws, err := store.Open(os.Args[2])
	if err == nil {
		options := func(*store.Workspace, string) (bench.Options, error) {
			return bench.Options{ModelChoice: bench.ModelChoice{Model: "openai:stand-in", BaseURL: os.Args[3]}}, nil
		}
		err = background.Serve(context.Background(), ws, "survey", options, os.Stdout, func(e run.Event) {
			if e.Kind == run.Returned {
				fmt.Fprintln(os.Stderr, e.Call.Outcome)
			}
		})
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}

func project(t *testing.T) *store.Workspace {
	ws, err := store.Open(gittest.New(t, fstest.MapFS{"CLAUDE.md": {Data: []byte("notes")}}))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { ws.Close() })
	return ws
}

func job(t *testing.T, ws *store.Workspace, model func(livetest.Exchange), allow ...string) background.Job {
	t.Setenv("SCOPELAB_API_KEY", "")
	server := livetest.Serve(model)
	t.Cleanup(server.Close)
	return background.Job{Name: "survey", Prompt: "Work.", Allow: allow, Args: []string{"serve", ws.Dir(), server.URL}}
}

func start(t *testing.T, ws *store.Workspace, model func(livetest.Exchange), allow ...string) {
	if _, _, err := background.Start(t.Context(), ws, job(t, ws, model, allow...)); err != nil {
		t.Fatal(err)
	}
}

func neverAnswers(e livetest.Exchange) { <-e.Request.Context().Done() }

// expect demands a status, after waiting for the end unless it is Running, and returns the log.
func expect(t *testing.T, ws *store.Workspace, want background.Status) (r background.Run, log string) {
	t.Helper()
	r, err := background.Log(t.Context(), ws, "survey", want != background.Running, func(lines string) { log += lines })
	if err != nil || r.Status != want {
		t.Fatalf("got %+v (%v), want %s\n%s", r, err, want, log)
	}
	return r, log
}

func TestARunningRunIsRemovedOnlyByForce(t *testing.T) {
	ws := project(t)
	start(t, ws, neverAnswers)
	if err := background.Remove(t.Context(), ws, "survey", false); !errors.Is(err, background.ErrRefused) {
		t.Errorf("got %v, want a refusal", err)
	}
	expect(t, ws, background.Running)
	if err := background.Remove(t.Context(), ws, "survey", true); err != nil {
		t.Fatal(err)
	}
	runs, err := background.List(t.Context(), ws)
	if len(runs) > 0 || err != nil || store.Exists(ws.FS(), ".scopelab/worktrees/survey") {
		t.Errorf("got %v (%v), want nothing left", runs, err)
	}
}

func TestAKilledRunIsCrashedEvenIfItsProcessIDLivesAgain(t *testing.T) {
	ws := project(t)
	start(t, ws, neverAnswers)
	r, _ := expect(t, ws, background.Running)
	process, err := os.FindProcess(r.PID)
	if err != nil || process.Kill() != nil {
		t.Fatalf("cannot kill process %d: %v", r.PID, err)
	}
	expect(t, ws, background.Crashed)

	text, _ := ws.ReadText(recordPath)
	gittest.Write(t, ws.Dir(), recordPath,
		strings.Replace(text, fmt.Sprint(`"pid": `, r.PID), fmt.Sprint(`"pid": `, os.Getpid()), 1))
	if r, _ := expect(t, ws, background.Crashed); r.PID != os.Getpid() {
		t.Errorf("the record names process %d, want this one", r.PID)
	}
	if err := background.Remove(t.Context(), ws, "survey", false); err != nil {
		t.Error(err)
	}
}

func TestAStoppedRunHasFailed(t *testing.T) {
	ws := project(t)
	start(t, ws, neverAnswers)
	r, err := background.Stop(t.Context(), ws, "survey")
	if err != nil || r.Status != background.Failed || r.Error != "it was stopped" {
		t.Errorf("got %+v (%v)", r, err)
	}
}

func TestOnlyOneOfTwoStartsGetsAName(t *testing.T) {
	ws := project(t)
	same, results := job(t, ws, func(e livetest.Exchange) { e.Say("Done.") }), make(chan error)
	for range 2 {
		go func() {
			_, _, err := background.Start(t.Context(), ws, same)
			results <- err
		}()
	}
	if first, second := <-results, <-results; (first == nil) == (second == nil) {
		t.Errorf("got %v and %v, want one error", first, second)
	}
	expect(t, ws, background.Done)
}

func TestAllowApprovesWhatItCoversAndNoDeniedCall(t *testing.T) {
	ws := project(t)
	gittest.Write(t, ws.Dir(), ".claude/settings.local.json",
		`{"permissions": {"deny": ["Edit(notes/secret.md)"], "allow": ["Bash"]}}`)
	calls := [][2]string{
		{"Write", `{"file_path": "notes/a.md", "content": "a"}`},
		{"Write", `{"file_path": "notes/../b.md", "content": "b"}`},
		{"Write", `{"file_path": "notes/secret.md", "content": "c"}`},
		{"Bash", `{"command": "echo hello"}`},
		{"Bash", `{"command": "echo hello; mkdir d"}`},
	}
	start(t, ws, func(e livetest.Exchange) {
		if made := len(e.Chat.Messages)/2 - 1; made < len(calls) {
			e.Call(calls[made][0], calls[made][1])
		} else {
			e.Say("Done.")
		}
	}, "Edit(notes/**)", "Bash(echo *)")
	r, log := expect(t, ws, background.Done)
	if want := "ok\ndenied\ndenied\nok\ndenied\n"; log != want {
		t.Errorf("got %q, want %q", log, want)
	}
	if work, err := r.Tree(ws).Unsaved(t.Context()); work.String() != "notes/a.md" {
		t.Errorf("the run left %q (%v), want its one note", work, err)
	}
}

func TestRecordsAreReadByTheirFormat(t *testing.T) {
	sample, err := os.ReadFile(filepath.Join("testdata", "run-format-1.json"))
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct{ name, old, replacement, want string }{
		{"the sample", "", "", "failed: it was stopped [Edit(NOTES.md)] lab/ 5s"},
		{"a newer format", `"format": 1`, `"format": 2`, "update scopelab"},
		{"cut short", "}", "", "crashed: " + recordPath + " is missing or damaged"},
		{"an option for a commit", `"3f1c`, `"--all`, "damaged"},
		{"a folder outside", "lab/", "../", "damaged"},
	} {
		dir := t.TempDir()
		gittest.Write(t, dir, recordPath, strings.Replace(string(sample), tc.old, tc.replacement, 1))
		ws, err := store.Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		r, err := background.Find(t.Context(), ws, "survey")
		got := fmt.Sprintf("%s: %s %v %s %v %v", r.Status, r.Error, r.Allow, r.Prefix, r.Ended.Sub(r.Started), err)
		if !strings.Contains(got, tc.want) {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
		ws.Close()
	}
}
