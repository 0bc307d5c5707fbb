// Package plain keeps text from files, models and learners from acting on a terminal.
package plain

import (
	"strings"
	"unicode"
)

// Text returns s with CRLF as LF, and with every character that could move the
// cursor, start an escape sequence or reverse the line shown as U+FFFD.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(s, "\r\n", "\n"))
}

// Line is [Text] on one line, with each run of white space as one space.
func Line(s string) string {
	return strings.Join(strings.Fields(Text(s)), " ")
}
