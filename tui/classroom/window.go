package classroom

import (
	"context"
	"errors"
	"io"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"example.com/scopelab/tui"
)

// A client can claim any size of window, and a frame costs its area.
const widest, tallest = 320, 120

// A window is where a learner sees the full-screen workbench.
type window struct {
	// sizes holds the latest size that the workbench has yet to take.
	sizes chan tea.WindowSizeMsg
	drawn func(frame string)
}

func newWindow() window { return window{sizes: make(chan tea.WindowSizeMsg, 1)} }

// resize never waits. Call it from one goroutine at a time.
func (w window) resize(width, height int) {
	select {
	case <-w.sizes:
	default:
	}
	// The workbench takes 0 for a size that the client does not know.
	w.sizes <- tea.WindowSizeMsg{Width: min(max(width, 0), widest), Height: min(max(height, 0), tallest)}
}

// run shows the workbench until the learner quits or ctx ends, and saves their work.
func (w window) run(ctx context.Context, config tui.Config, options ...tea.ProgramOption) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	workbench, err := tui.Open(ctx, config)
	if err != nil {
		return err
	}
	model := &rationedModel{Workbench: workbench, done: ctx.Done(), drawn: w.drawn}
	program := tea.NewProgram(model, append(options, tea.WithContext(ctx), tea.WithoutSignalHandler())...)
	go func() {
		for {
			select {
			case size := <-w.sizes:
				program.Send(size)
			case <-ctx.Done():
				return
			}
		}
	}()
	if _, err = program.Run(); ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		err = nil
	}
	return errors.Join(err, workbench.Close())
}

func newRenderer(profile termenv.Profile) *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	return renderer
}
