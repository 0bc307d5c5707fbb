package tui

import (
	"context"
	"errors"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
)

// Run shows the workbench on this process's terminal until the learner quits or ctx ends.
func Run(ctx context.Context, config Config) error {
	config.Renderer = lipgloss.NewRenderer(os.Stdout)
	workbench, err := Open(ctx, config)
	if err != nil {
		return err
	}
	return errors.Join(Show(ctx, workbench), workbench.Close())
}

// Show runs a root model on this process's terminal until it quits or ctx ends.
func Show(ctx context.Context, model tea.Model) error {
	_, err := tea.NewProgram(model, tea.WithContext(ctx), tea.WithAltScreen(), tea.WithoutSignalHandler()).Run()
	if ctx.Err() != nil {
		return nil // A signal is one more way to quit.
	}
	return err
}
