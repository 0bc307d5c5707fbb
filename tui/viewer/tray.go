package viewer

import (
	"context"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/scenarios/compare"
	"example.com/scopelab/tui/screen"
)

// A tray holds the slides that left and right go through, and knows the one on view.
type tray struct {
	slide string
	all   []string
}

type listedMsg []string

func listSlides(ws *store.Workspace) screen.Work {
	return func(context.Context) tea.Msg {
		// With no list there is just the slide on view, whose own error says what is wrong.
		slides, _ := compare.Slides(ws)
		return listedMsg(slides)
	}
}

// update reports whether a message put a slide on view.
func (t *tray) update(msg tea.Msg) bool {
	if listed, ok := msg.(listedMsg); ok {
		t.all = listed
		if t.slide != "" && !slices.Contains(listed, t.slide) {
			t.all = append([]string{t.slide}, listed...)
		}
		return true
	}
	step := sideways(msg)
	if step == 0 || len(t.all) < 2 {
		return false
	}
	t.slide = t.all[around(slices.Index(t.all, t.slide), step, len(t.all))]
	return true
}

// position returns " · 2 of 7", to follow a title.
func (t *tray) position() string {
	if len(t.all) < 2 {
		return ""
	}
	return fmt.Sprintf(" · %d of %d", slices.Index(t.all, t.slide)+1, len(t.all))
}

// choose returns the slide with a name or, given "", the one on view, and a line that lists the names.
func (t *tray) choose(ws *store.Workspace, name string) (slide string, others []string, err error) {
	slides, err := compare.Slides(ws)
	var names []string
	for _, slide := range slides {
		names = append(names, compare.CaseName(slide))
	}
	others = []string{"Add a name to the command for another: " + wording.Commas(names) + "."}
	switch i := slices.Index(names, compare.CaseName(name)); {
	case err != nil || name == "":
		return t.slide, others, err
	case i < 0:
		return "", nil, fmt.Errorf("there is no %q; choose from %s", name, wording.Commas(names))
	default:
		return slides[i], others, nil
	}
}
