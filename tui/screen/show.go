package screen

import (
	"context"
	"runtime"

	tea "github.com/charmbracelet/bubbletea"
)

// framesPerSecond is Bubble Tea's highest. The first frame, and the answer to each
// key, wait for its next tick; a tick at which nothing has changed writes nothing.
const framesPerSecond = 120

// Show runs a root model on this process's terminal until it quits or ctx ends.
func Show(ctx context.Context, model tea.Model, options ...tea.ProgramOption) error {
	if runtime.GOOS == "windows" {
		model = &pasteMarker{Model: model}
	}
	options = append(options,
		tea.WithContext(ctx), tea.WithAltScreen(), tea.WithFPS(framesPerSecond), tea.WithoutSignalHandler())
	_, err := tea.NewProgram(model, options...).Run()
	if ctx.Err() != nil {
		return nil //nolint:nilerr // A signal is one more way to quit.
	}
	return err
}
