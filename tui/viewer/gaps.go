package viewer

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/scenarios/compare"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

const gapsTitle = "Where can the report be trusted?"

// The two parts of the screen. A large window shows both at once.
const (
	mapPart = iota
	examplePart
)

// A survey is a sweep with the slides that are worth a look: the gaps or, if there is none, all.
type survey struct {
	compare.Map
	examples []compare.Point
	pictures []tissue.Picture
	first    int
}

type gapsScreen struct {
	frame[survey]
	example int
	twoParts
}

// Gaps sweeps drawn slides through the workspace's agent, and shows the map of
// its faults and the simplest slide that it gets wrong.
func Gaps(env Env) Viewer {
	return &gapsScreen{frame: frame[survey]{Env: env, stage: working}}
}

func (s *gapsScreen) Init() tea.Cmd {
	env := s.Env
	return s.begin(compare.SweepRuns(env.Options), func(ctx context.Context) (survey, error) { return sweep(ctx, env) })
}

func sweep(ctx context.Context, env Env) (survey, error) {
	agent, err := compare.Current(env.Workspace, env.Options)
	if err != nil {
		return survey{}, err
	}
	m, err := compare.Sweep(ctx, env.Workspace, env.Options, agent.Text)
	if err != nil {
		return survey{}, err
	}
	s := survey{Map: m, examples: m.Points}
	// With no gap to show, the faintest fold is the slide that most rules miss.
	isFirst := func(p compare.Point) bool { return p.Measurement.LowConfidence }
	if simplest, ok := m.Simplest(); ok {
		s.examples = m.Gaps()
		isFirst = func(p compare.Point) bool { return p.Measurement == simplest.Measurement }
	}
	s.first = max(slices.IndexFunc(s.examples, isFirst), 0)
	for _, p := range s.examples {
		picture, err := tissue.Map(bytes.NewReader(p.PGM), tissue.Defaults())
		if err != nil {
			return survey{}, err
		}
		s.pictures = append(s.pictures, picture)
	}
	return s, nil
}

func (s *gapsScreen) Update(msg tea.Msg) tea.Cmd {
	return s.update(msg, s)
}

func (s *gapsScreen) arrived() { s.example = s.result.first }

func (s *gapsScreen) showsBoth() bool { return s.Size.Width >= 120 && s.Size.Height >= 36 }

func (s *gapsScreen) hasNextPart() bool {
	return s.part == mapPart && !s.result.Trusted() && (!s.showsBoth() || s.pagers[examplePart].HasMore())
}

func (s *gapsScreen) press(msg tea.KeyMsg) tea.Cmd {
	if step := sideways(msg); step != 0 {
		s.example, s.pagers[examplePart] = around(s.example, step, len(s.result.examples)), screen.Pager{}
		return nil
	}
	if s.turn(msg, s.hasNextPart()) {
		return s.Pop()
	}
	return nil
}

func (s *gapsScreen) Keys() []key.Binding {
	next := func() string { return s.enterDoes("see this slide", s.hasNextPart()) }
	return s.hints(next, keys.As(keys.Left, "other slides"), keys.Tab, keys.Up)
}

func (s *gapsScreen) View() []string {
	if s.stage != ready {
		return s.notReady(gapsTitle, fmt.Sprintf("Running your agent on %d new slides", s.runs))
	}
	t := s.Theme
	chart, report := s.pagers[mapPart].View(t), s.pagers[examplePart].View(t)
	if !s.showsBoth() && s.part == mapPart {
		return chart
	}
	_, size := s.Size.Split(ansi.StringWidth(report[0]))
	var title string
	switch {
	case s.result.Trusted():
		title = "A slide that it handles rightly"
	case s.example == s.result.first:
		title = "The simplest slide that fails"
	default:
		title = fmt.Sprintf("Gap %d of %d", s.example+1, len(s.result.examples))
	}
	picture := s.box(title, Picture(t, s.result.pictures[s.example], size.Inside()), size).View(t)
	if s.showsBoth() {
		return theme.Beside(append(chart, report...), picture)
	}
	return theme.Beside(picture, report)
}

func (s *gapsScreen) layOut() {
	const leastMapWidth = 62
	chartSize := s.Size
	_, reportSize := s.Size.Split(min(s.Size.Width/2, squareWidth(s.Size)))
	if s.showsBoth() {
		chartSize.Width = max(leastMapWidth, s.Size.Width*2/5, s.Size.Width-squareWidth(s.Size))
	}
	chart := s.chart(chartSize.Inside().Width)
	if s.showsBoth() {
		chartSize, reportSize = chartSize.Stack(min(len(chart)+2, s.Size.Height*2/3))
	}
	s.pagers[mapPart].Fill(s.box(gapsTitle, chart, chartSize))
	s.pagers[examplePart].Fill(s.box("Its report", s.report(reportSize.Inside().Width), reportSize))
}

func (s *gapsScreen) chart(width int) []string {
	t, m := s.Theme, s.result.Map
	style := func(f compare.Fault) lipgloss.Style {
		if f == compare.Right {
			return t.Good
		}
		return t.Bad.Bold(true)
	}
	chart := m.Chart(
		func(p compare.Point) string {
			return selected(t, style(p.Fault).Render(p.Fault.Mark()), p.Measurement == s.result.examples[s.example].Measurement)
		},
		func(text string) string { return t.Faint.Render(text) })

	var legend []span
	for _, f := range m.Faults() {
		// Each entry stays on one line.
		legend = append(legend, span{f.Mark(), style(f)}, span{strings.ReplaceAll(" "+f.Legend(), " ", "\u00a0") + "   ", t.Text})
	}
	width = min(width, readingWidth)
	return theme.Paragraphs(
		theme.Item(t.Verdict(m.Trusted()), t.Text, m.Summary(), width),
		unreadLines(t, m.Unread, width),
		chart,
		wrapSpans(t, legend, width))
}

func (s *gapsScreen) report(width int) []string {
	t, p := s.Theme, s.result.examples[s.example]
	var warning []score.Finding
	if p.Score != nil && p.Score.Warning != score.Missing {
		warning = p.Score.Evidence(score.Trust)
	}
	verdict := slices.Concat(
		theme.Item(t.Verdict(p.Fault == compare.Right), t.Bold, p.Fault.Legend(), width),
		theme.Item(" ", t.Faint, p.Describe(), width))
	return theme.Paragraphs(verdict, marked(t, p.Report, warning, width))
}
