package screen

import (
	"context"
	"runtime"

	tea "github.com/charmbracelet/bubbletea"
)

// Show runs a root model on this process's terminal until it quits or ctx ends.
func Show(ctx context.Context, model tea.Model, options ...tea.ProgramOption) error {
	if runtime.GOOS == "windows" {
		model = &pasteMarker{Model: model}
	}
	options = append(options, tea.WithContext(ctx), tea.WithAltScreen(), tea.WithoutSignalHandler())
	_, err := tea.NewProgram(model, options...).Run()
	if ctx.Err() != nil {
		return nil //nolint:nilerr // A signal is one more way to quit.
	}
	return err
}
