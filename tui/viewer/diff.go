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
func Diff(env Env, older, newer compare.Version) Viewer {
	return &diffScreen{
		frame: frame[compare.Comparison]{Env: env, stage: working},
		older: older, newer: newer,
		tray: tray{slide: data.SlidePath(compare.DefaultCase)},
		done: map[string]compare.Comparison{},
	}
}

func (s *diffScreen) Init() tea.Cmd { return s.StartQuick(listSlides(s.Workspace)) }

func (s *diffScreen) load() tea.Cmd {
	s.pagers = [diffParts]screen.Pager{}
	env, older, newer, slide := s.Env, s.older, s.newer, s.tray.slide
	if c, ok := s.done[slide]; ok {
		s.Abandon()
		s.result, s.stage = c, ready
		s.layOut()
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
	return s.update(msg, s)
}

func (s *diffScreen) arrived() { s.done[s.tray.slide] = s.result }

func (s *diffScreen) showsBoth() bool { return s.Size.Height >= bothPartsHeight }

// hasNextPart reports whether some of the changes are yet to be seen.
func (s *diffScreen) hasNextPart() bool {
	return s.part == reportsPart && (!s.showsBoth() || s.pagers[changesPart].HasMore())
}

func (s *diffScreen) press(msg tea.KeyMsg) tea.Cmd {
	if s.turn(msg, s.hasNextPart()) {
		return s.Pop()
	}
	return nil
}

func (s *diffScreen) Keys() []key.Binding {
	next := func() string { return s.enterDoes("what changed", s.hasNextPart()) }
	return s.hints(next, keys.As(keys.Left, "other slides"), keys.Tab, keys.Up)
}

func (s *diffScreen) View() []string {
	t := s.Theme
	slide := compare.CaseName(s.tray.slide)
	if s.stage != ready {
		return s.notReady("Diff on "+slide+s.tray.position(), "Running both versions")
	}
	heading := theme.Wrap(t.Bold, " Diff on "+slide, s.Size.Width)[0] + t.Faint.Render(s.tray.position())
	var tabs []string
	for part, name := range [diffParts]string{"reports", "changes"} {
		if part == s.part {
			tabs = append(tabs, t.Accent.Render(theme.Pointer+" "+name))
		} else {
			tabs = append(tabs, t.Faint.Render("  "+name))
		}
	}
	rows := []string{theme.Ends(heading, strings.Join(tabs, "  ")+" ", s.Size.Width)}
	for part := range s.pagers {
		if part != s.part && !s.showsBoth() {
			continue
		}
		rows = append(rows, s.pagers[part].View(t)...)
	}
	return rows
}

func (s *diffScreen) layOut() {
	c := s.result
	_, whole := s.Size.Stack(1)
	left, right := whole.Split(whole.Width / 2)
	reports := []screen.Box{
		s.box("old: "+c.Old, s.trial(c.Cases[0].Old, left.Inside().Width), left),
		s.box("new: "+c.New, s.trial(c.Cases[0].New, right.Inside().Width), right),
	}
	changes := s.box(c.Old+" → "+c.New, nil, whole)
	if s.showsBoth() {
		height := min(max(len(reports[0].Lines), len(reports[1].Lines))+2, whole.Height/2)
		reports[0].Size.Height, reports[1].Size.Height, changes.Size.Height = height, height, whole.Height-height
	}
	changes.Lines = changeLines(s.Theme, c, changes.Size.Inside())
	s.pagers[reportsPart].Fill(reports...)
	s.pagers[changesPart].Fill(changes)
}

// trial shows a score at a glance, then the report, then what is wrong with it.
func (s *diffScreen) trial(trial compare.Trial, width int) []string {
	t := s.Theme
	unread := unreadLines(t, trial.Unread, width)
	if trial.Score == nil {
		return theme.Paragraphs(theme.Wrap(t.Warn, compare.Unscored, width), unread, marked(t, trial.Report, nil, width))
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
	return append(glance, theme.Paragraphs(unread, marked(t, trial.Report, shown, width), faults)...)
}
