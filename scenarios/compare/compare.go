// Package compare judges agent files by what they do. [Diff] runs two versions
// side by side and finds the lines that make the difference; [Sweep] looks for
// the slides on which one version cannot be trusted.
//
// Every run is a fresh conversation in a scratch copy of the workspace, with the
// version in the place of the course's agent. Only [Map.SaveSimplest] writes.
package compare

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/score"
)

// DefaultCase is the slide on which versions are compared unless others are named.
const DefaultCase = "fold_artifact"

// A Version is the text of an agent file, and what to call it on a screen.
type Version struct{ Name, Text string }

// Load reads a version from the workspace.
func Load(ws *store.Workspace, file string) (Version, error) {
	text, err := ws.ReadText(file)
	return Version{Name: path.Base(file), Text: text}, err
}

// Current returns the course's agent as a conversation with these options would find it.
func Current(ws *store.Workspace, options bench.Options) (Version, error) {
	for _, file := range slices.Backward(slices.Sorted(maps.Keys(options.AgentFiles))) {
		if agent, _ := agents.Parse(file, options.AgentFiles[file]); agent.Name == data.AgentName {
			return Version{Name: path.Base(file), Text: options.AgentFiles[file]}, nil
		}
	}
	return Load(ws, data.AgentPath)
}

// Slides returns the paths of the workspace's slides: those of the expected table, then the rest by name.
func Slides(ws *store.Workspace) ([]string, error) {
	entries, err := fs.ReadDir(ws.FS(), slideDir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var known, others []string
	for _, entry := range entries {
		if !entry.IsDir() && strings.EqualFold(path.Ext(entry.Name()), ".pgm") {
			others = append(others, path.Join(slideDir, entry.Name()))
		}
	}
	for _, row := range score.Expected() {
		if i := slices.Index(others, row.Slide); i >= 0 {
			known, others = append(known, row.Slide), slices.Delete(others, i, i+1)
		}
	}
	if len(known)+len(others) == 0 {
		return nil, errors.New("there is no .pgm slide in data/; scopelab init puts the course's slides back")
	}
	return append(known, others...), nil
}

const slideDir = "data"

// CaseName returns a slide's short name: "necrosis" for data/case_necrosis_histology.pgm.
func CaseName(slide string) string {
	name := strings.TrimSuffix(path.Base(slide), path.Ext(slide))
	return strings.TrimSuffix(strings.TrimPrefix(name, "case_"), "_histology")
}

// findSlides turns cases, each a short name or a path, into paths.
func findSlides(ws *store.Workspace, cases []string) ([]string, error) {
	var found []string
	for _, name := range cases {
		slide, err := findSlide(ws, name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(found, slide) {
			found = append(found, slide)
		}
	}
	return found, nil
}

func findSlide(ws *store.Workspace, name string) (string, error) {
	if file, err := ws.Resolve(name); err == nil && path.Ext(file) != "" && store.Exists(ws.FS(), file) {
		return file, nil
	}
	slides, err := Slides(ws)
	if err != nil {
		return "", err
	}
	names := make([]string, len(slides))
	for i, slide := range slides {
		if names[i] = CaseName(slide); names[i] == name || path.Base(slide) == name || path.Base(slide) == name+".pgm" {
			return slide, nil
		}
	}
	return "", fmt.Errorf("the workspace has no slide %q; choose from %s", name, strings.Join(names, ", "))
}
