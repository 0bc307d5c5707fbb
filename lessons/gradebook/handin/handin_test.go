package handin

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/lessons/roster"
)

func TestBuildTakesTheLearnersOwnWork(t *testing.T) {
	ws := store.Scratch(data.Starter())
	_, err := progress.Update(ws, func(p *progress.Progress) {
		p.Answers["8a"] = progress.Answer{First: "one", Last: "two", Draft: "two, revised"}
		p.Answers["8c"] = progress.Answer{First: "one", Last: "two", Draft: " "}
		p.Answers["8d"] = progress.Answer{Draft: " "}
		p.Steps["1"], p.Steps["2"] = progress.Step{}, progress.Step{Finished: true}
		p.Answers["8b"] = progress.Answer{Draft: "never submitted"}
		p.Experiment = &progress.Experiment{Files: map[string][]byte{data.AgentPath: []byte("before the experiment")}}
	})
	if err != nil {
		t.Fatal(err)
	}
	h, err := Build(ws.FS(), roster.Person{Name: "../../CON"})
	want := map[string]Answer{
		"8a": {First: "one", Last: "two, revised", Entered: "two"},
		"8b": {First: "never submitted", Last: "never submitted"},
		"8c": {First: "one", Last: "two"},
	}
	if err != nil || !maps.Equal(h.Answers, want) {
		t.Errorf("got %+v, %v", h, err)
	}
	if h.Agent != "before the experiment" || fmt.Sprint(h.Finished) != "[2]" {
		t.Errorf("got %+v", h)
	}
	if name := h.fileName(); !strings.HasPrefix(name, "handin-con-") {
		t.Errorf("file name %q", name)
	}
}

func TestSubmissionKeepsEveryAttempt(t *testing.T) {
	h := HandIn{Written: time.Now(), Answers: map[string]Answer{
		"longer":  {First: "one", Entered: "two", Last: "two more"},
		"shorter": {First: "one", Entered: "two", Last: "t"},
		"once":    {First: "one\r\n", Last: "one"},
	}}
	s := h.Submission([]string{"longer", "shorter", "once", "blank"})
	for question, want := range map[string]string{
		"longer": "[one two] two more false", "shorter": "[one two] t true",
		"once": "[] one false", "blank": "[]  false",
	} {
		r, asked := s.Answers[question]
		if got := fmt.Sprintf("%v %s %v", r.Earlier, r.Text, r.Doubt != ""); got != want || !asked {
			t.Errorf("%s: got %s, want %s", question, got, want)
		}
	}
	if !s.Sent.At.Equal(h.Written) {
		t.Errorf("it is dated %s", s.Sent)
	}
	if h.Written = h.Written.AddDate(1, 0, 0); !h.Submission(nil).Sent.At.IsZero() {
		t.Error("a date in the future was believed")
	}
}

func TestRead(t *testing.T) {
	sample, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	h, err := Read(strings.NewReader("\ufeff" + string(sample)))
	if err != nil || h.Learner.ID != "s01" || h.Answers["8a"].Last != "None of them." {
		t.Errorf("format 1: %+v, %v", h, err)
	}
	for content, want := range map[string]string{
		`[]`: "not a hand-in", string(sample[:60]): "damaged",
		`{"kind": "scopelab hand-in", "format": 2, "answers": 1}`: "newer",
		`{"kind": "scopelab hand-in", "format": 1}`:               "whose",
	} {
		if _, err := Read(strings.NewReader(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", content, err, want)
		}
	}
}

func TestRerun(t *testing.T) {
	v1, _ := store.ReadText(data.Starter(), data.V1Path)
	v2, _ := store.ReadText(data.Starter(), data.V2Path)
	for _, tc := range []struct {
		name, text      string
		trusted, review bool
	}{
		{"with the gap", v1, false, false},
		{"fixed", v2, true, false},
		{"unread line", v1 + "\nWhen confidence is low, flurble the wibble.\n", false, true},
		{"fixed, with an unread line", v2 + "\nWhen confidence is low, flurble the wibble.\n", false, true},
		{"none", "", false, false},
		{"no frontmatter", "Be careful.", false, false},
	} {
		got, err := Rerun(t.Context(), tc.text)
		if err != nil || got.Criteria[0].Met != tc.trusted || got.Review != tc.review {
			t.Errorf("%s: got %+v, %v", tc.name, got, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	sample, _ := os.ReadFile("testdata/format-1.json")
	f.Add(string(sample))
	f.Fuzz(func(t *testing.T, text string) {
		h, err := Read(strings.NewReader(text))
		if err != nil {
			return
		}
		h.Submission([]string{"8a"})
		if name := h.fileName(); strings.ContainsAny(name, `/\:`) || h.Learner.Key() == "" {
			t.Errorf("%+v is accepted, under the name %q", h.Learner, name)
		}
	})
}

func BenchmarkRerun(b *testing.B) {
	v2, _ := store.ReadText(data.Starter(), data.V2Path)
	for b.Loop() {
		if _, err := Rerun(b.Context(), v2); err != nil {
			b.Fatal(err)
		}
	}
}
