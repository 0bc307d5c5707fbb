package viewer

import (
	"context"
	"fmt"
	"slices"

	"example.com/scopelab/scenarios/compare"
	"example.com/scopelab/tui/theme"
)

func (*slideScreen) Runs() int { return 0 }

func (s *slideScreen) InWords(ctx context.Context, subject string, _ int) ([]string, error) {
	slide, others, err := s.tray.choose(s.Workspace, subject)
	if err != nil {
		return nil, err
	}
	picture, err := readPicture(ctx, s.Workspace, slide)
	if err != nil {
		return nil, err
	}
	lines := []string{"The slide " + slide + "."}
	for _, l := range layers {
		lines = append(lines, l.about)
	}
	return slices.Concat(lines, describePicture(picture), others), nil
}

func (s *scoresScreen) Runs() int { return len(s.rows) }

func (s *scoresScreen) InWords(ctx context.Context, _ string, width int) ([]string, error) {
	var slides []string
	for _, row := range s.rows {
		slides = append(slides, row.Slide)
	}
	entries, err := tryAgent(ctx, s.Env, slides)
	var lines []string
	for i, e := range entries {
		lines = append(lines, trialInWords(s.Theme, "The report on "+s.rows[i].Case, e.Trial, width)...)
	}
	return lines, err
}

func trialInWords(t *theme.Theme, heading string, trial compare.Trial, width int) []string {
	body := append(marked(t, trial.Report, nil, width), compare.Unscored)
	if trial.Score != nil {
		body = Evidence(t, trial.Report, *trial.Score, width)
	}
	return slices.Concat([]string{heading + ":"}, body, unreadLines(t, trial.Unread, width), []string{""})
}

func (s *diffScreen) Runs() int { return compare.DiffRuns(s.older, s.newer, 1) }

func (s *diffScreen) InWords(ctx context.Context, subject string, width int) ([]string, error) {
	slide, others, err := s.tray.choose(s.Workspace, subject)
	if err != nil {
		return nil, err
	}
	c, err := compare.Diff(ctx, s.Workspace, s.Options, s.older, s.newer, slide)
	if err != nil {
		return nil, err
	}
	lines := slices.Concat(
		trialInWords(s.Theme, "On "+c.Cases[0].Name+", the report of "+c.Old, c.Cases[0].Old, width),
		trialInWords(s.Theme, "The report of "+c.New, c.Cases[0].New, width),
		compare.Describe(c.Effects), []string{c.Note})
	verbs := map[compare.Edit]string{compare.Added: "is new", compare.Removed: "is gone", compare.Reworded: "is reworded"}
	for _, line := range c.Lines {
		verb := verbs[line.Edit]
		if c.IsCause(line) {
			verb += ", and makes the difference"
		}
		if line.Changed() {
			lines = append(lines, fmt.Sprintf("Line %d %s: %s", line.Number(), verb, line.Text()))
		}
		if line.Edit == compare.Reworded {
			lines = append(lines, "  It was: "+line.OldText)
		}
	}
	return append(lines, others...), nil
}

func (s *gapsScreen) Runs() int { return compare.SweepRuns(s.Options) }

func (s *gapsScreen) InWords(ctx context.Context, _ string, width int) (lines []string, err error) {
	if s.result, err = sweep(ctx, s.Env); err != nil {
		return nil, err
	}
	s.example = s.result.first
	lines = append([]string{s.result.Summary()}, unreadLines(s.Theme, s.result.Unread, width)...)
	if s.result.Trusted() {
		return lines, nil
	}
	return slices.Concat(lines, []string{"The simplest slide that fails:"},
		describePicture(s.result.pictures[s.example]), s.report(width)), nil
}
