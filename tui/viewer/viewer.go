// Package viewer holds the screens that show rather than teach: a slide, the
// scoreboard, the diff of two agent files and the map of an agent's gaps.
//
// On each, Esc closes, and Enter shows the next most useful thing until there is
// none and then closes. None of them changes the workspace.
package viewer

import (
	"context"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tui/theme"
)

// Env is what a screen works with.
type Env struct {
	// Context ends the screen's work when its program has stopped.
	Context   context.Context
	Theme     *theme.Theme
	Workspace *store.Workspace
	Options   bench.Options
}
