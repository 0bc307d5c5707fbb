package exhibit

import (
	"context"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
	"example.com/scopelab/tui/viewer"
)

// Screen returns one of the viewers, opened on what the state is about.
func Screen(ctx context.Context, t *theme.Theme, ws *store.Workspace, state lessons.State, name lessons.Screen) screen.Screen {
	env := viewer.Env{Context: ctx, Theme: t, Workspace: ws, Options: state.Options}
	switch name {
	case lessons.ScoresScreen:
		return viewer.Scores(env, state.Covered...)
	case lessons.GapsScreen:
		return viewer.Gaps(env)
	case lessons.DiffScreen:
		return viewer.Diff(env, state.Old, state.New)
	}
	return viewer.Slide(env, state.Slide)
}
