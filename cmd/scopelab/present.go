package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/charmbracelet/lipgloss"
	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/talk"
	"example.com/scopelab/tui/present"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

type presentFlags struct {
	minutes                    int
	step, theme, replay, class string
	notes, print               bool
}

func (a *app) presentCommand() *cobra.Command {
	var f presentFlags
	cmd := &cobra.Command{
		Use:   "present",
		Short: "Show the course on a projector",
		Long: `Present moves through the course with one key: the idea, the question to the room,
the prompt, the run one event at a time, and the reveal. Every step starts from a
clean workspace in memory, so your own progress and files are never touched.`,
		Example: `  scopelab present --minutes 45 --theme light
  scopelab present --notes
  scopelab present --minutes 45 --print > notes.md`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if f.notes {
				return a.followNotes(cmd.Context(), f.theme)
			}
			return a.present(cmd.Context(), f)
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&f.minutes, "minutes", 0, "keep only the steps that fit in this time (default: the class's, or all)")
	flags.StringVar(&f.step, "step", "", "begin at this `step`")
	flags.StringVar(&f.theme, "theme", "", "dark, light or contrast")
	flags.StringVar(&f.replay, "replay", "", "a recording to fall back on, in this `file`")
	flags.StringVar(&f.class, "class", "", "show the predictions and the fixes of the class in this `folder`")
	flags.BoolVar(&f.notes, "notes", false, "show notes, answers and a clock that follow a talk in another terminal")
	flags.BoolVar(&f.print, "print", false, "print the notes as Markdown")
	cmd.MarkFlagsMutuallyExclusive("notes", "print")
	a.modelFlags(cmd)
	a.courseFlag(cmd)
	return cmd
}

func (a *app) present(ctx context.Context, f presentFlags) error {
	course, err := a.loadCourse()
	if err != nil {
		return err
	}
	if f.minutes < 0 {
		return errMinutes
	}
	config := present.Config{Course: course, Theme: f.theme, Renderer: lipgloss.NewRenderer(a.stdout)}
	if f.class != "" {
		room, err := class.Open(f.class)
		if err != nil {
			return err
		}
		defer room.Close()
		config.Predictions, config.Fixes = room.Predictions, class.NewFixes(room, course)
		planned, err := room.Minutes()
		if err != nil {
			return err
		}
		f.minutes = cmp.Or(f.minutes, planned)
	}
	config.Plan = talk.Fit(course, f.minutes)
	a.noteWarnings(config.Plan.Warnings())
	if f.print {
		handout, err := talk.Handout(course, config.Plan)
		a.printf("%s", handout)
		return err
	}
	config.First = config.Plan.Steps[0]
	if f.step != "" {
		if config.First, err = course.Step(f.step); err != nil {
			return err
		}
	}
	if config.Models, err = a.modelAndFallbacks(f.replay); err != nil {
		return err
	}
	return a.showTalk(ctx, config)
}

func (a *app) modelAndFallbacks(recording string) ([]bench.Options, error) {
	chosen, err := a.benchOptions()
	if err != nil {
		return nil, err
	}
	models, offline := []bench.Options{chosen}, bench.Options{AgentFiles: chosen.AgentFiles}
	if recording != "" {
		replay, err := offline.WithModel("replay:"+recording, "")
		if err != nil {
			return nil, err
		}
		models = append(models, replay)
	}
	if !models[len(models)-1].Offline() {
		models = append(models, offline)
	}
	return models, nil
}

func (a *app) showTalk(ctx context.Context, config present.Config) error {
	if err := a.needTerminal("present", "--print gives the notes without one"); err != nil {
		return err
	}
	// A talk goes ahead even where no second terminal could follow it.
	if cues, err := openUserState(); err == nil {
		defer cues.Close()
		config.Cues = cues
	}
	model, err := present.New(ctx, config)
	if err != nil {
		return err
	}
	return errors.Join(screen.Show(ctx, model), model.Close())
}

func (a *app) followNotes(ctx context.Context, themeName string) error {
	if err := a.needTerminal("--notes", "--print gives the notes without one"); err != nil {
		return err
	}
	t, err := theme.New(lipgloss.NewRenderer(a.stdout), themeName)
	if err != nil {
		return err
	}
	cues, err := openUserState()
	if err != nil {
		return err
	}
	defer cues.Close()
	return screen.Show(ctx, present.NewNotes(ctx, t, cues.FS()))
}
