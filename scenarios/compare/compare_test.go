package compare

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

var offline = bench.Options{}

func workspace() *store.Workspace { return store.Scratch(data.Starter()) }

func load(t testing.TB, file string) Version {
	t.Helper()
	v, err := Load(workspace(), file)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// edited returns a version with each of some texts replaced by the one that follows it.
func edited(t testing.TB, v Version, pairs ...string) Version {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(v.Text, pair[0]) {
			t.Fatalf("%s has no %q", v.Name, pair[0])
		}
		v.Text = strings.Replace(v.Text, pair[0], pair[1], 1)
	}
	return Version{Name: "edited.md", Text: v.Text}
}

func withRule(t testing.TB, rule string) Version {
	t.Helper()
	return Version{Name: "mine.md", Text: load(t, data.V1Path).Text + "\n" + rule + "\n"}
}

func contents(t *testing.T, ws *store.Workspace) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(ws.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(ws.FS(), name)
		files[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestNothingChangesTheWorkspace(t *testing.T) {
	ws, options := workspace(), bench.Options{Transcripts: true}
	before := contents(t, ws)
	v1, v2 := load(t, data.V1Path), load(t, data.V2Path)
	if _, err := Diff(t.Context(), ws, options, v1, v2); err != nil {
		t.Fatal(err)
	}
	if _, err := Sweep(t.Context(), ws, options, v1.Text); err != nil {
		t.Fatal(err)
	}
	if after := contents(t, ws); !maps.Equal(before, after) {
		t.Errorf("the workspace now holds %v", slices.Sorted(maps.Keys(after)))
	}
}

func TestACaseIsANameOrAPath(t *testing.T) {
	ws := workspace()
	for name, want := range map[string]string{
		"necrosis":                data.SlidePath("necrosis"),
		"case_necrosis_histology": data.SlidePath("necrosis"),
		"003":                     "data/case_003.pgm",
		"case_003.pgm":            "data/case_003.pgm",
		`.\data\case_003.pgm`:     "data/case_003.pgm",
	} {
		if got, err := findSlide(ws, name); got != want {
			t.Errorf("findSlide(%q) = %q, %v; want %q", name, got, err, want)
		}
	}
	if _, err := findSlide(ws, "fold"); err == nil || !strings.Contains(err.Error(), "fold_artifact") {
		t.Errorf("an unknown case should list the known ones, got %v", err)
	}
}

func TestASlideOfAnyNameIsRun(t *testing.T) {
	ws := workspace()
	pgm, err := fs.ReadFile(ws.FS(), "data/case_003.pgm")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"data/my slide 2.pgm", "data/Rat-7.PGM"} {
		if err := ws.Save(name, pgm); err != nil {
			t.Fatal(err)
		}
		trials, err := Try(t.Context(), ws, offline, load(t, data.V2Path), name)
		if err != nil || !trials[0].Classified {
			t.Errorf("%s: %+v, %v", name, trials, err)
		}
	}
}

func TestCurrentPrefersAStandIn(t *testing.T) {
	v2 := load(t, data.V2Path)
	other := edited(t, v2, "name: tissue-analyst", "name: other")
	got, err := Current(workspace(), bench.Options{AgentFiles: map[string]string{"a.md": v2.Text, "b.md": other.Text}})
	if err != nil || got.Text != v2.Text {
		t.Errorf("Current = %s, %v; want a.md", got.Name, err)
	}
}
