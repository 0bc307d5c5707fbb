package viewer

import (
	"context"
	"fmt"
	"io/fs"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/tui/screen"
)

// A tray holds the cases that left and right go through, and knows the one on view by its name or its subject.
type tray struct {
	set   *cases.Set
	shown cases.Case
	all   []cases.Case
}

type listedMsg []cases.Case

func (t *tray) list(project fs.FS) screen.Work {
	return func(context.Context) tea.Msg {
		// With no list there is just the case on view, whose own error says what is wrong.
		listed, _ := t.set.Source.List(project)
		return listedMsg(listed)
	}
}

func (t *tray) index() int {
	return slices.IndexFunc(t.all, func(c cases.Case) bool {
		return c.Name == t.shown.Name || t.shown.Name == "" && c.Subject == t.shown.Subject
	})
}

// update reports whether a message calls for the case on view to be loaded.
func (t *tray) update(msg tea.Msg) bool {
	if listed, ok := msg.(listedMsg); ok {
		if t.all = listed; t.shown.Subject != "" && t.index() < 0 {
			t.all = append([]cases.Case{t.shown}, listed...)
		}
		return true
	}
	step := sideways(msg)
	if step == 0 || len(t.all) < 2 {
		return false
	}
	t.shown = t.all[around(max(t.index(), 0), step, len(t.all))]
	return true
}

// position returns " · 2 of 7", to follow a title.
func (t *tray) position() string {
	if len(t.all) < 2 || t.index() < 0 {
		return ""
	}
	return fmt.Sprintf(" · %d of %d", t.index()+1, len(t.all))
}

// othersInWords tells plain mode how to reach the other cases.
func (t *tray) othersInWords(project fs.FS) string {
	const most = 12
	listed, _ := t.set.Source.List(project) // The case that was asked for has been found without it.
	var names []string
	for _, c := range listed {
		names = append(names, c.Name)
	}
	return "Add a name to the command for another: " + wording.Some(names, most) + "."
}
