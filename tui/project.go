package tui

import (
	"context"
	"errors"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/lessons/project"
	"example.com/scopelab/tui/chat"
	projectscreen "example.com/scopelab/tui/project"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// RunProject is [Run] in a user's own project. It uses no course, and adds none.
func RunProject(ctx context.Context, config Config) error { return show(ctx, config, OpenProject) }

// OpenProject is [Open] in a user's own project.
func OpenProject(ctx context.Context, config Config) (*Workbench, error) {
	t, err := theme.New(config.Renderer, config.Theme)
	if err != nil {
		return nil, err
	}
	var main *projectscreen.Screen
	config.Options.Approve = func(ctx context.Context, question bench.Approval) bench.Answer {
		return chat.Approve(ctx, &main.Base, question)
	}
	b, err := project.Open(config.Workspace, config.Options)
	if err != nil {
		return nil, err
	}
	main = projectscreen.New(t, b)
	finish := func() error {
		unsaved, err := main.SaveEdits()
		return withUnsaved(errors.Join(err, b.Close()), unsaved)
	}
	return &Workbench{Stack: screen.NewStack(ctx, t, main.Header, main), finish: finish}, nil
}
