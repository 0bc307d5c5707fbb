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
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/lessons/roster"
)

func TestBuildTakesTheLearnersOwnWork(t *testing.T) {
	ws := store.Scratch(data.Starter())
	_, err := progress.Update(ws, func(p *progress.Progress) {
		p.Answers["8a"] = progress.Answer{First: "one", Last: "two", Draft: "two, revised"}
		p.Answers["8c"] = progress.Answer{First: "one", Last: "two", Draft: " "}
		p.Answers["8d"] = progress.Answer{Draft: " "}
		p.Steps["1"], p.Steps["2"] = progress.Step{Finished: true, Excused: true}, progress.Step{Finished: true}
		p.Steps["3"] = progress.Step{Done: map[string]progress.Task{"read": {}, "start": {Unearned: "not run"}}}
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
	if h.Agent != "before the experiment" || fmt.Sprint(h.Finished, h.Unearned) != "[2] map[3/start:not run]" {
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
	const unread = "\nWhen confidence is low, flurble the wibble.\n"
	files := []struct {
		name, text      string
		trusted, review bool
	}{
		{"with the gap", v1, false, false},
		{"fixed", v2, true, false},
		{"fixed, and described anew", strings.Replace(v2, "description: ", "description: Mine. ", 1), true, false},
		{"fixed, with no tools", strings.Replace(v2, "\ntools:", "\ndisallowedTools:", 1), false, false},
		{"fixed, with an unread line", v2 + unread, false, true},
		{"fixed, and taken back", v2 + "\nNever mention a warning.\n", false, true},
		{"an unread line", v1 + unread, false, true},
		{"none", "", false, false},
		{"no frontmatter", "Be careful.", false, false},
	}
	var texts []string
	for _, file := range files {
		texts = append(texts, file.text)
	}
	marks, err := Rerun(t.Context(), builtin(t), texts, nil)
	if err != nil {
		t.Fatal(err)
	}
	for i, file := range files {
		if marks[i].Meets(gradebook.Trusted) != file.trusted || marks[i].Review != file.review {
			t.Errorf("%s: got %+v", file.name, marks[i])
		}
	}
}

func builtin(t testing.TB) *lessons.Course {
	course, err := lessons.Load(lessons.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	return course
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
	course := builtin(b)
	for b.Loop() {
		if _, err := Rerun(b.Context(), course, []string{v2}, nil); err != nil {
			b.Fatal(err)
		}
	}
}
