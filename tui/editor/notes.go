package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/lint"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/theme"
)

// weight orders the notes on one line, the most pressing first.
type weight int

const (
	broken weight = iota
	unread
	doubtful
	understood
)

type note struct {
	line   int
	weight weight
	// text is short enough for the margin; advice says what to do about it.
	text, advice string
	// leftover are the words of the line to underline.
	leftover []english.Span
	source   string
}

// notes are those of one text, held so that drawing a row costs the same however many there are.
type notes struct {
	// byLine has each line's notes, sorted by weight.
	byLine map[int][]note
	// pressing are the first few that need attention, in the same order.
	pressing []note
}

// IsAgent reports whether a file defines an agent, or is the draft of one.
func IsAgent(path string) bool {
	return strings.HasPrefix(path, agents.Dir+"/") || strings.HasPrefix(path, "drafts/")
}

// frontmatterEnd returns the number of the line that closes the frontmatter, or 0. The file need not load.
func frontmatterEnd(text string) int {
	number := 0
	for line := range strings.Lines(text) {
		if number++; number > 1 && strings.TrimSpace(line) == "---" {
			return number
		}
	}
	return 0
}

func annotate(project *lint.Project, vocabulary *cases.Vocabulary, path, text string) notes {
	all := notes{byLine: map[int][]note{}}
	for _, n := range findNotes(project, vocabulary, path, text) {
		all.byLine[n.line] = append(all.byLine[n.line], n)
		if n.weight != understood && len(all.pressing) < detailHeight {
			all.pressing = append(all.pressing, n)
		}
	}
	return all
}

// findNotes returns what lint and the offline model say of a text, sorted by weight.
func findNotes(project *lint.Project, vocabulary *cases.Vocabulary, path, text string) []note {
	var all []note
	agent, err := agents.Parse(path, text)
	readable := IsAgent(path) && err == nil && vocabulary != nil
	// Cases serve their tools, so an agent that holds those runs here even where its server is not set up.
	served := readable && slices.ContainsFunc(vocabulary.ToolNames(), func(tool string) bool {
		return slices.Contains(agent.Tools, tool)
	})
	if IsAgent(path) || strings.HasSuffix(path, ".json") {
		for _, finding := range project.Check(path, text).Findings {
			if served && slices.Contains(unserved, finding.Rule) {
				continue
			}
			w := doubtful
			if finding.Severity == lint.Error {
				w = broken
			}
			all = append(all, note{line: finding.Line, weight: w, text: finding.Problem, advice: finding.Remedy})
		}
	}
	if readable {
		all = append(all, readings(reader.Read(agent.Body, agent.BodyLine, vocabulary))...)
	}
	slices.SortStableFunc(all, func(a, b note) int { return cmp.Compare(a.weight, b.weight) })
	return all
}

func readings(plan reader.Plan) []note {
	var all []note
	for _, line := range plan.Lines() {
		switch line.Status {
		case reader.Unread:
			n := note{line: line.Number, weight: unread, text: line.Problem, leftover: line.Leftover, source: line.Text}
			n.advice = line.Followed()
			all = append(all, n)
		case reader.Understood:
			all = append(all, note{line: line.Number, weight: understood, text: line.Reading})
		}
	}
	return all
}

// marked returns the note on a line that the offline model does not follow in full.
func (all notes) marked(line int) (note, bool) {
	i := slices.IndexFunc(all.byLine[line], func(n note) bool { return n.weight == unread })
	if i < 0 {
		return note{}, false
	}
	return all.byLine[line][i], true
}

// underline underlines the leftover words in the rows of the field, where a line may be wrapped over several.
func (all notes) underline(t *theme.Theme, rows []string, numbers []int) {
	var n note
	from := 0 // how much of its line the rows above have shown
	for i, row := range rows {
		if numbers[i] > 0 {
			n, _ = all.marked(numbers[i])
			from = 0
		}
		if n.leftover == nil {
			continue
		}
		shown := ansi.Strip(row)
		words := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(shown), strconv.Itoa(numbers[i])+" "))
		start := strings.Index(n.source[from:], words)
		if start < 0 {
			continue
		}
		start, from = from+start, from+start+len(words)
		column := func(offset int) int {
			return ansi.StringWidth(shown[:strings.LastIndex(shown, words)+min(max(offset, start), from)-start])
		}
		for _, span := range n.leftover {
			left, right := column(span.Start), column(span.End)
			if left < right {
				rows[i] = ansi.Cut(rows[i], 0, left) + underlined(t, ansi.Cut(rows[i], left, right)) +
					ansi.TruncateLeft(rows[i], right, "")
			}
		}
	}
}

// underlined leaves alone words that have the cursor, which is drawn in reverse.
func underlined(t *theme.Theme, words string) string {
	if _, after, ok := strings.Cut(words, "\x1b[7m"); ok && after != "" && !strings.HasPrefix(after, "\x1b") {
		return words
	}
	return t.Warn.Underline(true).Render(ansi.Strip(words))
}

func (n note) look(t *theme.Theme) (mark string, style theme.Style) {
	switch n.weight {
	case broken:
		return t.Bad.Render(theme.Cross), t.Bad
	case unread:
		return t.Warn.Render("?"), t.Warn
	case doubtful:
		return t.Warn.Render(theme.Alert), t.Warn
	}
	return t.Good.Render(theme.Tick), t.Faint
}

// margin returns what stands beside each row, given its line's number. A note may run on down to the next note.
func (all notes) margin(t *theme.Theme, numbers []int, width int) []string {
	margin := make([]string, len(numbers))
	for i, line := range numbers {
		if line == 0 || all.byLine[line] == nil {
			continue
		}
		n := all.byLine[line][0]
		mark, style := n.look(t)
		lines := []string{mark}
		if width > 1 {
			lines = theme.Item(mark, style, plain.Line(n.text), width)
		}
		room := 1
		for i+room < len(numbers) && (numbers[i+room] == 0 || all.byLine[numbers[i+room]] == nil) {
			room++
		}
		if len(lines) > room {
			lines = append(lines[:room-1], ansi.Truncate(lines[room-1], width-1, "")+style.Render("…"))
		}
		copy(margin[i:], lines)
	}
	return margin
}

// detail explains the cursor's line in full and then, if there is room, whatever else needs attention.
func (all notes) detail(t *theme.Theme, line int, guidance, offer string, width int) theme.Pane {
	var lines []string
	for _, n := range all.byLine[line] {
		mark, _ := n.look(t)
		text := n.String()
		if n.weight == unread {
			text = fmt.Sprintf("%s. Press %s to settle it. %s %s", n.text, buildKey.Help().Key, offer, n.advice)
		}
		lines = append(lines, theme.Item(mark, t.Text, wording.OneLine(text), width)...)
	}
	if lines == nil {
		lines = theme.Wrap(t.Faint, guidance, width)
	}
	for _, n := range all.pressing { // The pane does not scroll, so each of the others gets one row.
		if mark, _ := n.look(t); n.line != line && len(lines) < detailHeight-2 {
			text := wording.Shorten(fmt.Sprintf("line %d: %s", n.line, n), width-2)
			lines = append(lines, mark+" "+theme.Line(t.Faint, text))
		}
	}
	return theme.Pane{Title: t.Bold.Render(fmt.Sprintf("how line %d is read", line)), Lines: lines}
}

func (n note) String() string {
	return strings.TrimSuffix(n.text, ".") + ". " + wording.Capitalised(n.advice)
}

// unserved are the findings that only say that an agent's server is not set up.
var unserved = []lint.Rule{lint.NoUsableTools, lint.UnknownServer, lint.StandInServer}
