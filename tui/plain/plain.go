// Package plain keeps text from files, models and learners from acting on a terminal.
package plain

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/scopelab/data/wording"
)

// Text returns s with CRLF as LF, and with every character that could move the
// cursor, start an escape sequence or reverse the line shown as U+FFFD.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		if acts(r) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(s, "\r\n", "\n"))
}

// Untabbed is [Text] with four spaces for each tab, so that its width can be measured.
func Untabbed(s string) string { return strings.ReplaceAll(Text(s), "\t", "    ") }

// Line is [Text] on one line, with each run of white space as one space.
func Line(s string) string {
	return wording.OneLine(Text(s))
}

// JSON returns a JSON text with those characters escaped, which changes no value. Encoders escape only the first 32.
func JSON(s string) string {
	var escaped strings.Builder
	for at := strings.IndexFunc(s, acts); at >= 0; at = strings.IndexFunc(s, acts) {
		r, size := utf8.DecodeRuneInString(s[at:])
		fmt.Fprintf(&escaped, `%s\u%04x`, s[:at], r)
		s = s[at+size:]
	}
	return escaped.String() + s
}

func acts(r rune) bool {
	if r > unicode.MaxLatin1 {
		return unicode.Is(unicode.Bidi_Control, r)
	}
	return unicode.IsControl(r) && r != '\n' && r != '\t'
}
