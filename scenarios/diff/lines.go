package diff

import (
	"slices"
	"strings"
	"unicode"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// An Edit says what became of some text between the old version and the new.
type Edit int

// The edits. Only a whole line can be Reworded.
const (
	Kept Edit = iota
	Removed
	Added
	Reworded
)

// Sign returns the character that stands for the edit in a margin.
func (e Edit) Sign() string {
	return [...]string{Kept: " ", Removed: "-", Added: "+", Reworded: "~"}[e]
}

// A Line is a line of either version, or of both.
type Line struct {
	Edit Edit
	// Old and New count from 1. They are 0 in a version that lacks the line.
	Old, New         int
	OldText, NewText string
}

// Number returns the line's place in the new version or, if it was removed, in the old.
func (l Line) Number() int {
	if l.Edit == Removed {
		return l.Old
	}
	return l.New
}

// Text returns what stands at [Line.Number].
func (l Line) Text() string {
	if l.Edit == Removed {
		return l.OldText
	}
	return l.NewText
}

// Changed reports whether the line differs between the versions by more than being blank.
func (l Line) Changed() bool { return l.Edit != Kept && l.Text() != "" }

// A Piece is a run of a line's words that share one fate.
type Piece struct {
	Edit Edit
	Text string
}

// String brackets a changed piece as git diff --word-diff does.
func (p Piece) String() string {
	switch p.Edit {
	case Removed:
		return "[-" + p.Text + "-]"
	case Added:
		return "{+" + p.Text + "+}"
	default:
		return p.Text
	}
}

// Pieces compares the two sides of a line word by word.
func (l Line) Pieces() []Piece {
	if l.Edit != Reworded {
		return []Piece{{l.Edit, l.Text()}}
	}
	before, after := words(l.OldText), words(l.NewText)
	var pieces []Piece
	add := func(edit Edit, words []string) {
		if len(words) > 0 {
			pieces = append(pieces, Piece{edit, strings.Join(words, "")})
		}
	}
	at := 0
	for _, d := range phrases(lcs.DiffLines(before, after), before) {
		add(Kept, before[at:d.Start])
		add(Removed, before[d.Start:d.End])
		add(Added, after[d.ReplStart:d.ReplEnd])
		at = d.End
	}
	add(Kept, before[at:])
	return pieces
}

// phrases joins the differences that only a space divides, which read better as one.
func phrases(diffs []lcs.Diff, before []string) []lcs.Diff {
	var joined []lcs.Diff
	for _, d := range diffs {
		last := len(joined) - 1
		if last >= 0 && strings.TrimSpace(strings.Join(before[joined[last].End:d.Start], "")) == "" {
			joined[last].End, joined[last].ReplEnd = d.End, d.ReplEnd
		} else {
			joined = append(joined, d)
		}
	}
	return joined
}

// words cuts a line wherever a space begins or ends.
func words(line string) []string {
	var cut []string
	for line != "" {
		end := strings.IndexFunc(line, unicode.IsSpace)
		if end == 0 {
			end = len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace))
		} else if end < 0 {
			end = len(line)
		}
		cut, line = append(cut, line[:end]), line[end:]
	}
	return cut
}

// align lays two versions side by side, line by line.
func align(oldText, newText string) []Line {
	a := aligner{before: splitLines(oldText), after: splitLines(newText)}
	for _, d := range lcs.DiffLines(a.before, a.after) {
		a.take(Kept, d.Start-a.old)
		for a.old < d.End {
			if skip := slices.IndexFunc(a.after[a.new:min(d.ReplEnd, a.new+lookAhead)], a.resemblesNext); skip >= 0 {
				a.take(Added, skip)
				a.take(Reworded, 1)
			} else {
				a.take(Removed, 1)
			}
		}
		a.take(Added, d.ReplEnd-a.new)
	}
	a.take(Kept, len(a.before)-a.old)
	return a.lines
}

// lookAhead is how many new lines are searched for the rewording of an old one.
const lookAhead = 8

// An aligner has dealt with the first old lines of before, and the first new lines of after.
type aligner struct {
	before, after []string
	old, new      int
	lines         []Line
}

func (a *aligner) take(edit Edit, count int) {
	for range count {
		line := Line{Edit: edit}
		if edit != Added {
			line.Old, line.OldText = a.old+1, a.before[a.old]
			a.old++
		}
		if edit != Removed {
			line.New, line.NewText = a.new+1, a.after[a.new]
			a.new++
		}
		a.lines = append(a.lines, line)
	}
}

// resemblesNext reports whether a line and the next old one are the same field
// of the frontmatter, or have half the words of the shorter in common.
func (a *aligner) resemblesNext(line string) bool {
	before, after := strings.Fields(a.before[a.old]), strings.Fields(line)
	if len(before) == 0 || len(after) == 0 {
		return false
	}
	shared := len(before)
	for _, d := range lcs.DiffLines(before, after) {
		shared -= d.End - d.Start
	}
	sameField := before[0] == after[0] && strings.HasSuffix(before[0], ":")
	return sameField || shared > 1 && 2*shared >= min(len(before), len(after))
}

// splitLines drops what an editor adds unseen, which is no change to the instructions.
func splitLines(text string) []string {
	lines := strings.Split(strings.TrimRightFunc(strings.TrimPrefix(text, "\ufeff"), unicode.IsSpace), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	return lines
}
