package viewer

import (
	"context"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data"
	"example.com/scopelab/scenarios/compare"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// The two parts of the diff. A tall window shows both at once.
const (
	reportsPart = iota
	changesPart
	diffParts

	bothPartsHeight = 40
)

type diffScreen struct {
	frame[compare.Comparison]
	older, newer compare.Version
	tray         tray
	// done holds each slide's comparison, so that coming back to it costs no runs.
	done map[string]compare.Comparison
	twoParts
}

// Diff runs two versions of an agent on the fold slide, and shows both reports,
// both scores, the changed instructions and the lines that made the difference.
func Diff(env Env, older, newer compare.Version) screen.Screen {
	return &diffScreen{
		frame: frame[compare.Comparison]{Env: env, stage: working},
		older: older, newer: newer,
		tray: tray{slide: data.SlidePath(compare.DefaultCase)},
		done: map[string]compare.Comparison{},
	}
}

func (s *diffScreen) Init() tea.Cmd { return tea.Batch(s.load(), listSlides(s.Workspace)) }

func (s *diffScreen) load() tea.Cmd {
	s.pagers = [diffParts]pager{}
	env, older, newer, slide := s.Env, s.older, s.newer, s.tray.slide
	if c, ok := s.done[slide]; ok {
		s.abandon()
		s.result, s.stage = c, ready
		return nil
	}
	return s.begin(compare.DiffRuns(older, newer, 1), func(ctx context.Context) (compare.Comparison, error) {
		return compare.Diff(ctx, env.Workspace, env.Options, older, newer, slide)
	})
}

func (s *diffScreen) Update(msg tea.Msg) tea.Cmd {
	if s.tray.update(msg) {
		return s.load()
	}
	return s.update(msg, func() { s.done[s.tray.slide] = s.result }, s.press)
}

func (s *diffScreen) showsBoth() bool { return s.size.Height >= bothPartsHeight }

// hasNextPart reports whether some of the changes are yet to be seen.
func (s *diffScreen) hasNextPart() bool {
	return s.part == reportsPart && (!s.showsBoth() || s.pagers[changesPart].hasMore(s.boxes()[changesPart]...))
}

func (s *diffScreen) press(msg tea.KeyMsg) tea.Cmd {
	return s.turn(msg, s.hasNextPart, s.boxes()[s.part]...)
}

func (s *diffScreen) Keys() []key.Binding {
	next := func() string { return s.enterDoes("what changed", s.hasNextPart, s.boxes()[s.part]...) }
	return s.hints(next, keys.As(keys.Left, "other slides"), keys.Tab, keys.Up)
}

func (s *diffScreen) View() []string {
	t := s.Theme
	slide := compare.CaseName(s.tray.slide)
	if s.stage != ready {
		return s.notReady("Diff on "+slide+s.tray.position(), "Running both versions")
	}
	heading := theme.Wrap(t.Bold, " Diff on "+slide, s.size.Width)[0] + t.Faint.Render(s.tray.position())
	var tabs []string
	for part, name := range [diffParts]string{"reports", "changes"} {
		if part == s.part {
			tabs = append(tabs, t.Accent.Render(theme.Pointer+" "+name))
		} else {
			tabs = append(tabs, t.Faint.Render("  "+name))
		}
	}
	rows := []string{theme.Ends(heading, strings.Join(tabs, "  ")+" ", s.size.Width)}
	for part, boxes := range s.boxes() {
		if part != s.part && !s.showsBoth() {
			continue
		}
		rows = append(rows, s.pagers[part].draw(t, boxes...)...)
	}
	return rows
}

func (s *diffScreen) boxes() [diffParts][]box {
	c := s.result
	_, whole := stacked(s.size, 1)
	left, right := whole.Split(whole.Width / 2)
	reports := []box{
		{title: "old: " + c.Old, lines: s.trial(c.Cases[0].Old, left.Inside().Width), size: left},
		{title: "new: " + c.New, lines: s.trial(c.Cases[0].New, right.Inside().Width), size: right},
	}
	changes := box{title: c.Old + " → " + c.New, size: whole}
	if s.showsBoth() {
		height := min(max(len(reports[0].lines), len(reports[1].lines))+2, whole.Height/2)
		reports[0].size.Height, reports[1].size.Height, changes.size.Height = height, height, whole.Height-height
	}
	changes.lines = changeLines(s.Theme, c, changes.size.Inside())
	return [diffParts][]box{reports, {changes}}
}

// trial shows a score at a glance, then the report, then what is wrong with it.
func (s *diffScreen) trial(trial compare.Trial, width int) []string {
	t := s.Theme
	unread := unreadLines(t, trial.Unread, width)
	if trial.Score == nil {
		return paragraphs(theme.Wrap(t.Warn, compare.Unscored, width), unread, marked(t, trial.Report, nil, width))
	}
	var verdicts, glance []string
	for _, q := range score.Questions() {
		verdicts = append(verdicts, theme.Fit(t.Verdict(trial.Score.Verdict(q))+" "+t.Bold.Render(string(q)), 12))
	}
	perLine := 2
	if width >= 12*len(verdicts) {
		perLine = len(verdicts)
	}
	for line := range slices.Chunk(verdicts, perLine) {
		glance = append(glance, strings.Join(line, ""))
	}
	glance = append(glance, t.Border.Render(strings.Repeat("─", width)))

	var faults []string
	shown := failures(*trial.Score)
	for _, finding := range shown {
		faults = append(faults, theme.Item(t.Verdict(false), t.Bad, finding.Text, width)...)
	}
	if trial.Score.Warning == score.Leads {
		shown = append(shown, trial.Score.Evidence(score.Trust)...)
	}
	return append(glance, paragraphs(unread, marked(t, trial.Report, shown, width), faults)...)
}
