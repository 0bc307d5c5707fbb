package handin

import (
	"os"
	"strings"
	"testing"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/lessons/roster"
)

func TestBuildTakesTheLearnersOwnWork(t *testing.T) {
	ws := store.Scratch(data.Starter())
	_, err := progress.Update(ws, func(p *progress.Progress) {
		p.Answers["8a"] = progress.Answer{First: "one", Last: "two", Draft: "thr"}
		p.Answers["8b"] = progress.Answer{Draft: "never submitted"}
		p.Experiment = &progress.Experiment{Files: map[string][]byte{data.AgentPath: []byte("before the experiment")}}
	})
	if err != nil {
		t.Fatal(err)
	}
	h, err := Build(ws.FS(), roster.Person{Name: "../../CON"})
	if err != nil || h.Answers["8a"] != (Answer{"one", "two"}) || h.Answers["8b"].Last != "never submitted" || h.Agent != "before the experiment" {
		t.Errorf("got %+v, %v", h, err)
	}
	if name := h.fileName(); !strings.HasPrefix(name, "handin-con-") {
		t.Errorf("file name %q", name)
	}
}

func TestRead(t *testing.T) {
	sample, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	if h, err := Read(strings.NewReader("\ufeff" + string(sample))); err != nil || h.Learner.ID != "s01" || h.Answers["8a"].Last != "None of them." {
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
		{"mended", v2, true, false},
		{"unread line", v1 + "\nWhen confidence is low, flurble the wibble.\n", false, true},
		{"no frontmatter", "Be careful.", false, false},
	} {
		if got, err := Rerun(t.Context(), tc.text); err != nil || got.Criteria[0].Met != tc.trusted || got.Review != tc.review {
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
