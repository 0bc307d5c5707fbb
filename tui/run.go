package tui

import (
	"context"
	"errors"
	"os"

	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/tui/screen"
)

// Run shows the workbench on this process's terminal until the learner quits or ctx ends.
func Run(ctx context.Context, config Config) error {
	config.Renderer = lipgloss.NewRenderer(os.Stdout)
	workbench, err := Open(ctx, config)
	if err != nil {
		return err
	}
	return errors.Join(screen.Show(ctx, workbench), rescue(workbench.Close()))
}
