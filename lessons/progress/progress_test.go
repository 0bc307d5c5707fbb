package progress

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/scopelab/data/store"
)

func holding(content string) *store.Workspace {
	return store.Scratch(fstest.MapFS{Path: {Data: []byte(content)}})
}

func TestFormat1OpensWhole(t *testing.T) {
	sample, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	p, err := Load(holding(string(sample)).FS())
	if err != nil {
		t.Fatal(err)
	}
	saved, err := store.EncodeJSON(p)
	if err != nil {
		t.Fatal(err)
	}
	var before, after map[string]any
	if err := errors.Join(json.Unmarshal(sample, &before), json.Unmarshal(saved, &after)); err != nil {
		t.Fatal(err)
	}
	if before["format"] = float64(format); !reflect.DeepEqual(before, after) {
		t.Errorf("the sample came back as\n%s", saved)
	}
}

func TestAnUnreadableFileIsNeverOverwritten(t *testing.T) {
	for content, cause := range map[string]string{
		`{"format": 3, "steps": []}`: "newer scopelab",
		`{"format": 1, "answers": {`: "damaged",
		"":                           "damaged",
		"\x00\x00\x00":               "damaged",
	} {
		ws := holding(content)
		_, err := Update(ws, func(p *Progress) { p.Step = "3" })
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Update on %s: error %v, want %q", content, err, cause)
		}
		if now, _ := ws.ReadText(Path); now != content {
			t.Errorf("the file became %s", now)
		}
	}
}

func TestUpdateKeepsWhatAnotherCopyWrote(t *testing.T) {
	ws := store.Scratch(fstest.MapFS{})
	for _, question := range []string{"8a", "8b"} {
		if _, err := Update(ws, func(p *Progress) { p.Answers[question] = Answer{Draft: question} }); err != nil {
			t.Fatal(err)
		}
	}
	if p, err := Load(ws.FS()); err != nil || p.Answers["8a"].Final() != "8a" || p.Answers["8b"].Final() != "8b" {
		t.Errorf("Load = %+v, %v", p, err)
	}
}

func TestAnUpdateThatChangesNothingKeepsTheTime(t *testing.T) {
	sample, err := store.EncodeJSON(Progress{
		Format: format, Steps: map[string]Step{}, Answers: map[string]Answer{}, Updated: time.Unix(1e9, 0).UTC(),
	})
	if err != nil {
		t.Fatal(err)
	}
	for step, wantKept := range map[string]bool{"": true, "3": false} {
		p, err := Update(holding(string(sample)), func(p *Progress) { p.Step = step })
		if kept := p.Updated.Unix() == 1e9; err != nil || kept != wantKept {
			t.Errorf("moving to %q: updated %v, %v", step, p.Updated, err)
		}
	}
}

func TestTheFinalAnswerIsTheLatestText(t *testing.T) {
	for answer, want := range map[Answer]string{
		{Draft: "revised", Last: "submitted"}: "revised",
		{Draft: " \n", Last: "submitted"}:     "submitted",
		{Draft: " "}:                          "",
	} {
		if got := answer.Final(); got != want {
			t.Errorf("%+v gives %q, want %q", answer, got, want)
		}
	}
}

func TestAFileRepairedInNotepadOpens(t *testing.T) {
	if p, err := Load(holding("\ufeff{\r\n\"format\": 1, \"step\": \"8\"}\r\n").FS()); err != nil || p.Step != "8" {
		t.Errorf("Load = %+v, %v", p, err)
	}
}

func FuzzWhateverLoadsCanBeUpdated(f *testing.F) {
	sample, _ := os.ReadFile("testdata/format-1.json")
	f.Add(string(sample))
	f.Add(`{"steps": {"8": null}, "answers": null}`)
	f.Fuzz(func(t *testing.T, content string) {
		ws := holding(content)
		if _, err := Load(ws.FS()); err != nil {
			return
		}
		finish := func(s *Step) { s.Done["task"], s.Finished = Task{}, true }
		_, err := Update(ws, func(p *Progress) { p.ChangeStep("8", finish) })
		if p, loadErr := Load(ws.FS()); err != nil || loadErr != nil || !p.Steps["8"].Finished {
			t.Errorf("after an update: %+v, %v, %v", p, err, loadErr)
		}
	})
}
