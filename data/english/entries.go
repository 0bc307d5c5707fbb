package english

import (
	"iter"
	"strings"
)

// Entries yields each phrase of a vocabulary file, after the heading that it stands under.
//
// A heading is a line in brackets, and a line that begins with "#" is a comment. Other
// lines hold phrases, parted by ", ", in which {a|b|} gives a choice of words.
func Entries(file string) iter.Seq2[string, string] {
	return func(yield func(heading, phrase string) bool) {
		var heading string
		for line := range strings.Lines(file) {
			switch line = strings.TrimSpace(line); {
			case line == "" || line[0] == '#':
			case line[0] == '[':
				heading = strings.Trim(line, "[]")
			default:
				for pattern := range strings.SplitSeq(line, ", ") {
					if !expand(pattern, func(phrase string) bool { return yield(heading, phrase) }) {
						return
					}
				}
			}
		}
	}
}

// expand yields every phrase that a pattern's choices make, and reports whether more are wanted.
func expand(pattern string, yield func(string) bool) bool {
	before, rest, _ := strings.Cut(pattern, "{")
	choices, after, _ := strings.Cut(rest, "}")
	if !strings.Contains(choices, "|") {
		return yield(pattern)
	}
	for choice := range strings.SplitSeq(choices, "|") {
		if !expand(before+choice+after, yield) {
			return false
		}
	}
	return true
}
