package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/english"
)

// A source is the body of an agent file. Offsets count from the start of the body, and lines from the top of the file.
type source struct {
	body      string
	starts    []int // of each line, and then the end of the body
	firstLine int
}

func newSource(body string, firstLine int) source {
	s := source{body: body, starts: []int{0}, firstLine: firstLine}
	for line := range strings.Lines(body) {
		s.starts = append(s.starts, s.starts[len(s.starts)-1]+len(line))
	}
	return s
}

func (s source) lastLine() int { return s.firstLine + len(s.starts) - 2 }

func (s source) lineAt(offset int) int {
	after, _ := slices.BinarySearch(s.starts, offset+1)
	return min(s.firstLine+after-1, s.lastLine())
}

func (s source) start(line int) int { return s.starts[line-s.firstLine] }

func (s source) text(line int) string {
	return strings.TrimRight(s.body[s.start(line):s.start(line+1)], " \t\r\n")
}

// linesOf returns the lines on which tokens stand, and those that define a name among them.
func (s source) linesOf(tokens []token) []int {
	var lines []int
	for _, t := range tokens {
		for line, last := s.lineAt(t.Start), s.lineAt(max(t.Start, t.End-1)); line <= last; line++ {
			if !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
		lines = append(lines, t.definedOn...)
	}
	return lines
}

// A passage is text with the offset at which it stands.
type passage struct {
	text  string
	start int
}

func (p passage) slice(from, to int) passage { return passage{p.text[from:to], p.start + from} }
func (p passage) from(i int) passage         { return p.slice(i, len(p.text)) }
func (p passage) end() int                   { return p.start + len(p.text) }

// lines finds where each line of a block stands. Only its first can follow the marker of a list or a heading.
func (s source) lines(block english.Block) []passage {
	var lines []passage
	for i, text := range strings.Split(block.Text, "\n") {
		line := min(block.Line+i, s.lastLine())
		from := max(s.start(line), block.Start)
		written, text := s.body[from:s.start(line+1)], strings.TrimLeft(text, " \t")
		word, _, _ := strings.Cut(text, " ")
		lines = append(lines, passage{text, from + max(0, strings.Index(written, word))})
	}
	return lines
}

// indent returns how far along its line a passage stands.
func (s source) indent(p passage) int { return p.start - s.start(s.lineAt(p.start)) }

// joinLines makes one passage of several, with blanks in place of the markers between them.
func joinLines(lines []passage) passage {
	var text strings.Builder
	for i, line := range lines {
		if i > 0 {
			text.WriteString("\n" + strings.Repeat(" ", max(0, line.start-lines[i-1].end()-1)))
		}
		text.WriteString(line.text)
	}
	return passage{text.String(), lines[0].start}
}
